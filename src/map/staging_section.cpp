// The actors and the expectations of a native map.
#include "map/critter_section.h"
#include "map/limits.h"
#include "map/script_section.h"
#include "map/sections.h"
#include "map/tables.h"
#include "species/clip_names.h"

namespace veld {
namespace {

constexpr std::array<std::string_view, 5> actor_names{"soldier", "player", "civilian", "campfire", "marker"};
constexpr std::array<std::string_view, 5> scenery_names{"temperate", "boreal", "savanna", "desert", "tundra"};
constexpr std::array actor_strengths{1.0F, 1.0F, 0.3F, 0.0F, 0.0F};
constexpr auto expectation_names = std::to_array<std::string_view>(
    {"grazing_observed", "flee_observed",     "hunt_observed",   "birds_scattered",  "bird_flyover_observed",
     "population_held",  "casualty_observed", "actor_hurt",      "frame_budget",     "eight_flown",
     "circle_flown",     "climb_observed",    "hover_observed",  "bobbing_observed", "waypoints_visited",
     "hops_observed",    "critters_fled",     "flock_held",      "flock_split",      "behaviour_observed",
     "event_observed",   "group_held",        "heights_spanned", "cycles_observed",  "clip_observed"});

ScriptedActor read_actor(Reader& reader, Value object, const Map& map) {
    Members members(reader, object);
    ScriptedActor actor = default_actor(static_cast<ActorKind>(reader.choice(members["kind"], actor_names)));
    actor.place = members.place();
    actor.name = reader.text(members["name"]);
    if (actor.name.empty())
        actor.name = name_of(actor.kind) + ("_" + std::to_string(map.staging.actors.size() + 1));
    actor.position = members.position();
    actor.path = reader.points(members["path"]);
    read_fields(members, actor_fields, actor);
    actor.height = static_cast<float>(reader.number(members["y"], critter_height_range));
    if (const Value tags = members["tags"]) {
        actor.tags = reader.words(tags);
        if (actor.tags.size() > most_actor_tags) reader.expected(tags, "at most 7 tags");
    }
    actor.chase = read_species_name(reader, members["chase"], map);
    actor.attack = read_species_name(reader, members["attack"], map);
    members.warn_of_unread();
    return actor;
}

Expectation read_expectation(Reader& reader, Value value, const NameSet& actors, const Map& map) {
    Expectation expectation{.place = value.place()};
    if (value.kind() == ValueKind::text) {
        expectation.kind = expectation_names[reader.choice(value, expectation_names)];
        return expectation;
    }
    Members members(reader, value);
    expectation.kind =
        expectation_names[reader.choice(members.need("kind", listed(expectation_names)), expectation_names)];
    expectation.species = read_species_name(reader, members["species"], map);
    expectation.actor = read_name_among(reader, members["actor"], actors, "an actor");
    if (expectation.kind == "behaviour_observed") {
        expectation.behaviour = reader.text(members.need("behaviour", "a behaviour's name"));
    } else if (expectation.kind == "event_observed") {
        expectation.behaviour =
            event_names[reader.choice(members.need("event", "a kind of event"), event_names)];
    } else if (expectation.kind == "clip_observed") {
        expectation.clip = clip_names[reader.choice(members.need("clip", "a clip's name"), clip_names)];
    } else if (expectation.kind == "cycles_observed") {
        members.need("species", "the prey's id");
        expectation.predator = read_species_name(reader, members.need("predator", "a species' id"), map);
    }
    expectation.metres =
        static_cast<float>(reader.number(members["metres"], distance_range, expectation.metres));
    if (const Value count = members["count"]) expectation.count = reader.whole(count, {1, max_animals});
    expectation.milliseconds = static_cast<float>(
        reader.number(members["milliseconds"], frame_budget_range, expectation.milliseconds));
    members.warn_of_unread();
    return expectation;
}

}  // namespace

// The names are literals, so each ends in a zero.
// NOLINTBEGIN(bugprone-suspicious-stringview-data-usage)
const char* name_of(ActorKind kind) {
    return actor_names[static_cast<std::size_t>(kind)].data();
}

// NOLINTEND(bugprone-suspicious-stringview-data-usage)

std::span<const std::string_view> sceneries() {
    return scenery_names;
}

std::span<const std::string_view> actor_kinds() {
    return actor_names;
}

std::span<const std::string_view> expectation_kinds() {
    return expectation_names;
}

ScriptedActor default_actor(ActorKind kind) {
    return {.kind = kind, .strength = actor_strengths[static_cast<std::size_t>(kind)]};
}

void read_staging(Members& root, Map& map) {
    Reader& reader = root.reader();
    Staging& staging = map.staging;
    NameSet actors;
    for (const Value item : list_within(reader, root["actors"], max_short_entries)) {
        const ScriptedActor& actor = staging.actors.emplace_back(read_actor(reader, item, map));
        if (!actors.insert(actor.name).second) {
            reader.fail(actor.place,
                        "expected a name that no other actor has, but found " + in_quotes(actor.name));
        }
    }
    for (const PlacedGroup& group : map.animals) {
        if (reader.status() && !group.owner.empty() && !actors.contains(group.owner))
            reader.fail(group.place, "expected the name of an actor for its `owner`" +
                                         but_found_name(group.owner, actors));
    }
    read_script(reader, root["script"], actors, map);
    for (const Value item : list_within(reader, root["expect"], max_short_entries))
        staging.expectations.push_back(read_expectation(reader, item, actors, map));
    if (const Value seconds = root["seconds"]) staging.seconds = reader.number(seconds, time_range);
    if (const Value rate = root["tick_rate"]) staging.tick_rate = reader.whole(rate, tick_rate_range);
    staging.scenery = static_cast<Scenery>(reader.choice(root["scenery"], scenery_names, 0));
}

}  // namespace veld
