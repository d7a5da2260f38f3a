// Opening a map by its name or its path.
#include "scenario/builtin_maps.h"

#include <algorithm>
#include <map>

#include "scenario/model_files.h"
#include "veld/authoring.h"
#include "veld/files.h"

#ifdef VELD_HAS_DETOUR
#include "veld/detour.h"
#endif
#ifdef VELD_HAS_GLTF
#include "veld/rigging.h"
#endif

namespace veld::scenario {
namespace {

#ifdef VELD_HAS_GLTF
/// Nothing for a file that cannot be read.
std::optional<std::size_t> digest_of(const Result<std::string>& bytes) {
    return bytes ? std::optional(std::hash<std::string>()(*bytes)) : std::nullopt;
}

/// A fitted shape, with every file that was asked for on the way to it.
struct Fitting {
    const FileSource* files = nullptr;  ///< While it is being fitted.
    std::map<std::string, std::optional<std::size_t>> digests{};
    std::vector<HitPose> shape{};

    static Result<std::string> read(void* user, const std::string& path) {
        auto& self = *static_cast<Fitting*>(user);
        Result<std::string> bytes = read_file(*self.files, path);
        self.digests[path] = digest_of(bytes);
        return bytes;
    }
};

/// A drag in the studio reads the map at every step, and so does each run of a sweep.
Result<std::vector<HitPose>> remembered_hit_shape(const Species& species, const FileSource& files) {
    constexpr std::size_t most_kept = 64;
    static thread_local std::map<std::string, Fitting> kept;
    const Result<std::string> key = write_species(species);
    if (!key) return key.error();
    const auto unchanged = [&](const auto& file) {
        return digest_of(read_file(files, file.first)) == file.second;
    };
    const auto known = kept.find(*key);
    if (known != kept.end() && std::ranges::all_of(known->second.digests, unchanged))
        return known->second.shape;

    Fitting fitting{&files};
    Result<std::vector<HitPose>> shape = load_hit_shape(species, {Fitting::read, &fitting});
    // Then the error is in the words, and under the limits, of the files' own source.
    if (!shape) return load_hit_shape(species, files);
    if (kept.size() == most_kept) kept.clear();
    kept[*key] = {nullptr, std::move(fitting.digests), *shape};
    return shape;
}
#endif

}  // namespace

Loaders map_loaders() {
    Loaders loaders = file_loaders();
#ifdef VELD_HAS_DETOUR
    loaders.navmesh = [](std::span<const char> bytes,
                         const NavmeshSettings& settings) -> Result<std::shared_ptr<const Ground>> {
        const Result<TriangleMesh> mesh = decode_obj(bytes);
        if (!mesh) return mesh.error();
        return build_navmesh(mesh->vertices, mesh->indices, settings);
    };
#endif
#ifdef VELD_HAS_GLTF
    loaders.hit_shape = remembered_hit_shape;
#endif
    return loaders;
}

Result<std::string> read_map_bytes(const std::string& name) {
    if (names_model_file(name)) return paddock_for(name);
    Result<std::string> bytes = read_file(name);
    if (bytes) return bytes;
    const auto builtin = std::ranges::find(builtin_maps(), name, &BuiltinMap::name);
    if (builtin != builtin_maps().end()) return std::string(builtin->text);
    Error error = bytes.error();
    if (name.find_first_of("./\\") == std::string::npos)
        error.message += "; `veld scenario --list` names the built-in maps";
    return error;
}

Result<Map> open_map(const std::string& name) {
    const Result<std::string> bytes = read_map_bytes(name);
    if (!bytes) return bytes.error();
    return parse_map(*bytes, name, map_loaders());
}

}  // namespace veld::scenario
