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
/// A drag in the studio reads the map at every step, and so does each run of a sweep.
Result<std::vector<HitPose>> remembered_hit_shape(const Species& species, const FileSource& files) {
    constexpr std::size_t most_kept = 64;
    static thread_local std::map<std::string, std::vector<HitPose>> kept;
    Result<std::string> key = write_species(species);
    if (!key) return key.error();
    for (const std::string& path : {species.look.model, species.look.rig_map}) {
        if (const Result<std::string> bytes = read_file(files, path))
            *key += std::to_string(std::hash<std::string>()(*bytes));
    }
    if (const auto known = kept.find(*key); known != kept.end()) return known->second;
    if (kept.size() == most_kept) kept.clear();
    Result<std::vector<HitPose>> shape = load_hit_shape(species, files);
    if (shape) kept[*key] = *shape;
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
