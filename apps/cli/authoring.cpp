// `veld check` and `veld place`.
#include "veld/authoring.h"

#include <set>

#include <fmt/format.h>

#include "cli/atomic_files.h"
#include "cli/commands.h"
#include "cli/models.h"
#include "scenario/builtin_maps.h"

namespace veld::cli {

int check(const std::string& map_name) {
    const Result<Map> map = scenario::open_map(map_name);
    if (!map) return refuse(map.error());
    Result<std::vector<Warning>> warnings = check_map(*map);
    if (!warnings) return refuse(warnings.error(), map_name);
    if (const Status sound = check_models(map->species, *warnings); !sound)
        return refuse(sound.error(), map_name);
    // Whatever would stop a run at its start should be found here.
    std::vector<Warning> at_start;
    if (const Result<scenario::Stage> stage = scenario::Stage::open(*map, {}, &at_start); !stage)
        return refuse(stage.error(), map_name);
    std::set<std::string> said;
    for (const Warning& warning : *warnings) said.insert(describe(warning));
    for (const Warning& warning : at_start) {
        if (said.insert(describe(warning)).second) warnings->push_back(warning);
    }
    warn(*warnings);
    print_line(fmt::format("{}: valid, with {} warning{}", map_name, warnings->size(),
                           warnings->size() == 1 ? "" : "s"));
    return exit_done;
}

int place(const std::string& map_name, const std::string& out) {
    AtomicFiles::announce_stops();
    Inputs inputs;
    const Result<std::string> bytes = scenario::read_map_bytes(map_name);
    if (!bytes) return refuse(bytes.error());
    const Result<Map> map = parse_map(*bytes, map_name, scenario::map_loaders());
    if (!map) return refuse(map.error());
    inputs.add_models_of(map->species);
    if (const Status free = inputs.check_output(native_path(out), map_name); !free)
        return refuse(free.error());
    std::vector<Warning> warnings = map->warnings;
    const Result<Map> placed = place_wildlife(*map, &warnings);
    if (!placed) return refuse(placed.error(), map_name);
    const Result<std::string> edited = write_spawn_areas(*bytes, *placed);
    if (!edited) return refuse(edited.error(), map_name);
    if (const Result<Map> moved = parse_map(*edited, out, scenario::map_loaders()); !moved) {
        warnings.push_back(
            {moved.error().message + "; copy the map's files beside the new one", moved.error().place});
    }
    warn(warnings);

    AtomicFiles outputs(inputs);
    outputs.open(native_path(out), map_name) << *edited;
    if (const Status written = outputs.commit(); !written) return refuse(written.error());
    std::size_t added = 0;
    for (std::size_t i = 0; i < map->wildlife.populations.size(); ++i) {
        added += placed->wildlife.populations[i].spawn_areas.size() -
                 map->wildlife.populations[i].spawn_areas.size();
    }
    print_line(fmt::format("{}: {} spawn area{} added", out, added, added == 1 ? "" : "s"));
    return exit_done;
}

}  // namespace veld::cli
