// Reading and checking critters and their waypoints.
#include "map/critter_section.h"

#include <algorithm>

#include "map/limits.h"
#include "map/sections.h"

namespace veld {
namespace {

/// The yaw of `[x, z]` or `[x, y, z]`.
float read_bearing(Reader& reader, Value value) {
    const std::vector<double> way =
        reader.numbers(value, value.children().size() == 3 ? "[x, y, z]" : "[x, z]");
    if (way.front() == 0 && way.back() == 0) reader.expected(value, "a direction with some x or z");
    return static_cast<float>(arc_tangent(way.front(), way.back()));
}

/// By its name, or by its index.
std::uint32_t read_look(Reader& reader, Value value, const std::vector<Variant>& variants) {
    if (value.kind() != ValueKind::text || variants.empty())
        return reader.whole(value, {0, std::max(0.0, static_cast<double>(variants.size()) - 1)});
    std::vector<std::string_view> names;
    names.reserve(variants.size());
    for (const Variant& variant : variants) names.emplace_back(variant.name);
    return static_cast<std::uint32_t>(reader.choice(value, names));
}

Waypoint read_waypoint(Reader& reader, Value value) {
    if (value.kind() == ValueKind::list && value.children().size() == 3) {
        const std::vector<double> point = reader.numbers(value, "[x, y, z]");
        return {{point[0], point[2]},
                static_cast<float>(reader.number(value.children()[1], critter_height_range))};
    }
    if (value.kind() != ValueKind::list || value.children().size() != 2)
        reader.expected(value, "[x, z] or [x, y, z]");
    return {reader.point(value)};
}

std::string not_a_critter(const std::string& species) {
    return "expected a species with a `critter` block, but found " + in_quotes(species);
}

void warn_of_idle_trigger(Reader& reader, const CritterTrigger& trigger, const Critter& critter,
                          const Map& map) {
    const Habits& habits = critter.habits;
    const auto serves = [&](const Waypoint& waypoint) {
        const double gap = length(waypoint.position - trigger.position);
        return gap < habits.start_within || (gap >= habits.leg_min && gap <= habits.leg_max);
    };
    if (habits.game_only) {
        reader.warn(trigger.place, "only the game places " + in_quotes(trigger.species) +
                                       ", so this is ignored; a script's `add_critter` step can");
    } else if (!contains({map.terrain.origin, map.terrain.origin + map.terrain.size}, trigger.position)) {
        reader.warn(trigger.place, "this critter lies outside the map");
    } else if (critter.motion == Motion::waypoints && trigger.roam.value_or(0) == 0 &&
               std::ranges::none_of(map.waypoints, serves)) {
        reader.warn(trigger.place,
                    "no waypoint lies " + spelled(habits.leg_min) + " to " + spelled(habits.leg_max) +
                        " m from this critter, so it stays put; add `waypoints`, or give it `roam`");
    }
}

Status check_grouped(const Map& map, const std::string& id, const Place& place) {
    const Species* species = map.find_species(id);
    if (species == nullptr || !species->ambient() || species->flight || !species->critter ||
        !species->critter->habits.game_only)
        return {};
    return Error{ErrorCode::bad_input,
                 "expected a species that a map can place, but only the game places " + in_quotes(id), place};
}

}  // namespace

CritterTrigger read_trigger(Reader& reader, Value object, const Map& map) {
    Members members(reader, object);
    const Value id = members.need("species", "a species' id");
    const Species* species = read_species_id(reader, id, map);
    if (species == nullptr) return {};
    if (!species->critter) {
        reader.fail(id.place(), not_a_critter(species->id));
        return {};
    }
    CritterTrigger trigger{.species = species->id, .position = members.position(), .place = members.place()};
    for (const auto& [member, setting] : trigger_fields) {
        const Value value = members[setting.key];
        if (!value) continue;
        trigger.*member = member == &CritterTrigger::direction && value.kind() == ValueKind::list
                              ? read_bearing(reader, value)
                              : static_cast<float>(reader.number(value, setting.range) * setting.scale());
    }
    if (!suits(species->critter->motion, trigger.speed.value_or(0)))
        reader.fail(members["speed"].place(), unsuited_speed);
    if (const Value variant = members["variant"])
        trigger.variant = read_look(reader, variant, species->critter->variants);
    members.warn_of_unread();
    return trigger;
}

void read_critters(Members& root, Map& map) {
    Reader& reader = root.reader();
    for (const Value item : list_within(reader, root["waypoints"], max_short_entries))
        map.waypoints.push_back(read_waypoint(reader, item));
    for (const Value item : list_within(reader, root["critters"], max_entries)) {
        const CritterTrigger& trigger = map.critters.emplace_back(read_trigger(reader, item, map));
        const Species* species = map.find_species(trigger.species);
        if (species != nullptr && species->critter)
            warn_of_idle_trigger(reader, trigger, *species->critter, map);
    }
}

Status check_trigger(const CritterTrigger& trigger, Motion motion, std::size_t looks,
                     const std::string& name) {
    const auto refuse = [&](const char* key, const std::string& message) {
        return Error{ErrorCode::bad_input, message, {{}, 0, name + key}};
    };
    if (!is_coordinate(trigger.position)) return refuse(".position", "expected finite coordinates");
    for (const auto& [member, setting] : trigger_fields) {
        const std::optional<float> value = trigger.*member;
        if (value && !setting.allows(*value)) return setting.refusal(*value, name);
    }
    if (!suits(motion, trigger.speed.value_or(0))) return refuse(".speed", unsuited_speed);
    looks = std::max<std::size_t>(looks, 1);
    if (trigger.variant.value_or(0) >= looks)
        return refuse(".variant", "expected a variant below " + std::to_string(looks));
    return {};
}

Status check_critters(const Map& map) {
    for (std::size_t i = 0; i < map.critters.size(); ++i) {
        const CritterTrigger& trigger = map.critters[i];
        const std::string name = "critters[" + std::to_string(i) + "]";
        const Species* species = map.find_species(trigger.species);
        if (species == nullptr || !species->critter)
            return Error{ErrorCode::bad_input, not_a_critter(trigger.species), {{}, 0, name + ".species"}};
        if (Status status =
                check_trigger(trigger, species->critter->motion, species->critter->variants.size(), name);
            !status)
            return status;
    }
    for (std::size_t i = 0; i < map.waypoints.size(); ++i) {
        const Waypoint& waypoint = map.waypoints[i];
        if (is_coordinate(waypoint.position) && critter_height_range.holds(waypoint.height.value_or(0)))
            continue;
        return Error{ErrorCode::bad_input,
                     "expected finite coordinates, and a height that is " + critter_height_range.words(),
                     {{}, 0, "waypoints[" + std::to_string(i) + "]"}};
    }
    for (const PlacedGroup& group : map.animals) {
        if (Status status = check_grouped(map, group.species, group.place); !status) return status;
    }
    for (const Population& population : map.wildlife.populations) {
        if (Status status = check_grouped(map, population.species, population.place); !status) return status;
    }
    return {};
}

}  // namespace veld
