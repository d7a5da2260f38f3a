// Misspelt keys. The game has many that mean nothing to animals, so only a near miss of one that does is
// told.
#include <algorithm>

#include "map/advice.h"
#include "map/iron/importer.h"

namespace veld::iron {
namespace {

constexpr auto imported_sections = std::to_array<std::string_view>(
    {"biome", "bridges", "environment", "firecamps", "forests", "grid", "lakes", "rain", "rivers", "roads",
     "spawns", "structures", "terrain", "undead_zones", "world_props"});
constexpr auto other_imported_keys =
    std::to_array<std::string_view>({"coord_system", "name", "time_of_day", "wildlife"});
constexpr auto keys_in_sections = std::to_array<std::string_view>({"behavior",
                                                                   "day_length_seconds",
                                                                   "depth",
                                                                   "enabled",
                                                                   "end",
                                                                   "entrances",
                                                                   "height",
                                                                   "id",
                                                                   "intensity",
                                                                   "leash_radius",
                                                                   "patrol_waypoints",
                                                                   "radius",
                                                                   "rotation",
                                                                   "scale",
                                                                   "seed",
                                                                   "start",
                                                                   "start_time",
                                                                   "tile_size",
                                                                   "time_mode",
                                                                   "type",
                                                                   "waypoints",
                                                                   "width",
                                                                   "wind_direction",
                                                                   "wind_strength"});

void warn_of_slips_in(Reader& reader, Value object, std::span<const std::string_view> known) {
    if (object.kind() != ValueKind::object) return;
    for (const Value member : object.children()) {
        const auto meant = std::ranges::find_if(known, [&](std::string_view key) {
            return is_one_slip_from(member.key(), key) && !object.member(key);
        });
        if (meant != known.end())
            reader.warn(member.place(),
                        "this key is not known and is ignored; did you mean " + in_quotes(*meant) + "?");
    }
}

}  // namespace

void warn_of_slips(Reader& reader, Value root) {
    warn_of_slips_in(reader, root, imported_sections);
    warn_of_slips_in(reader, root, other_imported_keys);
    for (const std::string_view name : imported_sections) {
        const Value section = root.member(name);
        for (const Value entry :
             section.kind() == ValueKind::list ? section.children() : std::vector{section}) {
            warn_of_slips_in(reader, entry, keys_in_sections);
            for (const Value entrance : entry.member("entrances").children())
                warn_of_slips_in(reader, entrance, keys_in_sections);
        }
    }
}

}  // namespace veld::iron
