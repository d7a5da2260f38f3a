// The `critters` and `waypoints` of a map.
#pragma once

#include "map/tables.h"
#include "species/ambient.h"

namespace veld {

/// A number that a trigger may leave out.
struct TriggerField {
    std::optional<float> CritterTrigger::* member;
    Setting setting;
};

inline constexpr Setting trigger_direction_setting{
    "direction", "°", {-360, 360}, "In which it sets off: 0 is +z and 90 is +x. Or [x, z]."};

inline constexpr auto trigger_fields = std::to_array<TriggerField>({
    {&CritterTrigger::height, {"y", "m", critter_height_range, "Above the ground"}},
    {&CritterTrigger::speed, {"speed", "m/s", critter_speed_range, "In place of the species' own"}},
    {&CritterTrigger::direction, trigger_direction_setting},
    {&CritterTrigger::radius, critter_radius_setting},
    {&CritterTrigger::climb, critter_climb_setting},
    {&CritterTrigger::roam,
     {"roam", "m", {0, 10000}, "Within which it picks its own spots, and no waypoints"}},
    {&CritterTrigger::level, {"level", "m", altitude_range, "Height near which its ground lies"}},
});

void read_critters(Members& root, Map& map);
[[nodiscard]] CritterTrigger read_trigger(Reader& reader, Value object, const Map& map);

[[nodiscard]] Status check_critters(const Map& map);
/// `name` leads the key in the error. `looks` is how many variants its species has.
[[nodiscard]] Status check_trigger(const CritterTrigger& trigger, Motion motion, std::size_t looks,
                                   const std::string& name);

}  // namespace veld
