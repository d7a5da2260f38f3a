// Paths, and reading a file from its source.
#include "document/files.h"

#include <algorithm>

#include "document/document.h"

namespace veld {
namespace {

std::size_t name_start(const std::string& file) {
    const std::size_t slash = file.find_last_of("/\\");
    return slash == std::string::npos ? 0 : slash + 1;
}

}  // namespace

Error unreadable(const std::string& path, const std::string& why) {
    return {ErrorCode::file, "cannot read it: " + why, {path}};
}

Error too_large(const std::string& path, std::size_t most_bytes) {
    return unreadable(path, "expected a file of at most " + std::to_string(most_bytes >> 20U) + " MiB");
}

Result<std::string> read_file(const FileSource& files, const std::string& path, std::size_t most_bytes) {
    if (files.read == nullptr) return read_file(path, most_bytes);
    Result<std::string> bytes = files.read(files.user, path);
    if (!bytes) return unreadable(path, bytes.error().message);
    if (bytes->size() > most_bytes) return too_large(path, most_bytes);
    return bytes;
}

std::string path_beside(const std::string& file, std::string name) {
    std::ranges::replace(name, '\\', '/');
    const bool absolute =
        name.starts_with('/') || (name.size() > 1 && name[1] == ':') || name.find("://") != std::string::npos;
    return absolute ? name : file.substr(0, name_start(file)) + name;
}

std::string bare_name(const std::string& file) {
    const std::string name = file.substr(name_start(file));
    return name.substr(0, name.rfind('.'));
}

}  // namespace veld
