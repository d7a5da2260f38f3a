// Reading files through the host's hook.
#pragma once

#include "c_api/calls/maps.h"
#include "c_api/calls/models.h"

namespace veld::c_api {

inline Result<std::string> read_through(void* user, const std::string& path) {
    const auto* source = static_cast<const Borrowed<VeldFileSource>*>(user);
    VeldFileContents contents{};
    if (source->read(source->user, path.c_str(), &contents) == 0)
        return Error{ErrorCode::file, "there is no such file"};
    if (contents.data == nullptr) return std::string();
    return std::string(static_cast<const char*>(contents.data), contents.length);
}

/// Calls `use(files)`. If that fails, the host is not told that its source has finished.
auto with_files(const VeldFileSource& given, const auto& use) {
    const auto source = std::make_shared<Borrowed<VeldFileSource>>(given);
    auto result = use(FileSource{read_through, source.get(), source});
    if (!result) source->finished = nullptr;
    return result;
}

inline Result<VeldMap> map_load_from(const char* path, const VeldFileSource& given,
                                     const VeldBehaviours* behaviours) {
    return with_files(given, [&](const FileSource& files) {
        Loaders all = loaders(behaviours);
        all.files = files;
        return with_loans(load_map(path, all), behaviours);
    });
}

inline Status map_set_files(VeldMap& map, const VeldFileSource& given) {
    return with_files(given, [&](const FileSource& files) {
        map.cpp.files = files;
        return Status();
    });
}

inline Result<VeldModel> model_load_from(const char* path, const char* rig_map, const VeldFileSource& given) {
    return with_files(given, [&](const FileSource& files) { return model_load(path, rig_map, files); });
}

}  // namespace veld::c_api
