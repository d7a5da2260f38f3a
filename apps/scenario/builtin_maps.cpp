// Opening a map by its name or its path.
#include "scenario/builtin_maps.h"

#include <algorithm>

#include "scenario/model_files.h"
#include "veld/authoring.h"
#include "veld/files.h"

#ifdef VELD_HAS_DETOUR
#include "veld/detour.h"
#endif

namespace veld::scenario {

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
