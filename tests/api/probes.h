// For every function of the C API that has a status: a call that works, for the prober to spoil.
#pragma once

#include "api/prober.h"
#include "support/folder.h"
#include "veld/authoring.h"

namespace veld::test {

#define CALL(function, ...) probe(#function, false, function, __VA_ARGS__, nullptr)
/// For one that answers a wrong value with nothing, or leaves it to `veld_world_create`.
#define ASK(function, ...) probe(#function, true, function, __VA_ARGS__, nullptr)
#define ONE out, room
#define MANY out, room, 1, out

class CMisuse : public Prober {
protected:
    void probe_maps();
    void probe_editors();
    void probe_stocking();
    void probe_grounds();
    void probe_actors();
    void probe_animals();
    void probe_brains();
    void probe_keeping();
    void probe_surroundings();
    void probe_views();
    void probe_ambience();
    void probe_saves();
    void probe_biota();
    void probe_census();
    VeldModel* probe_models();
    void probe_animation(const VeldModel* model);
    void probe_crowds();
    void probe_levels();
};

inline constexpr VeldVec3 yard{20, 0, 20};
inline constexpr VeldBounds paddock{{0, 0}, {60, 60}};
inline constexpr VeldPassability plain_body{0.4F, 1, 0.5F, 0.8F, 0.66F, 0.3F, 1, 0};
inline constexpr std::string_view climate_text = "x,z,temperature,moisture\n0,0,20,0.5\n";

inline VeldFileSource disk() {
    VeldFileSource files = defaults(veld_file_source_defaults);
    files.read = [](void* /*user*/, const char* path, VeldFileContents* contents) -> VeldBool {
        static std::string kept;
        const Result<std::string> bytes = read_file(path);
        kept = bytes ? *bytes : "";
        *contents = {kept.data(), kept.size()};
        return bytes ? 1 : 0;
    };
    return files;
}

}  // namespace veld::test
