// The actors, the script and the expectations of a native map.
#include <algorithm>
#include <set>

#include "map/critter_section.h"
#include "map/limits.h"
#include "map/sections.h"
#include "map/tables.h"
#include "species/clip_names.h"

namespace veld {
namespace {

constexpr std::array<std::string_view, 5> actor_names{"soldier", "player", "civilian", "campfire", "marker"};
constexpr std::array actor_strengths{1.0F, 1.0F, 0.3F, 0.0F, 0.0F};
constexpr std::array<std::string_view, 6> step_names{"noise", "gate",        "feature",
                                                     "hurt",  "add_critter", "remove_critters"};
constexpr std::array<std::string_view, 25> expectation_names{
    "grazing_observed", "flee_observed",     "hunt_observed",   "birds_scattered",  "bird_flyover_observed",
    "population_held",  "casualty_observed", "actor_hurt",      "frame_budget",     "eight_flown",
    "circle_flown",     "climb_observed",    "hover_observed",  "bobbing_observed", "waypoints_visited",
    "hops_observed",    "critters_fled",     "flock_held",      "flock_split",      "behaviour_observed",
    "event_observed",   "group_held",        "heights_spanned", "cycles_observed",  "clip_observed"};

std::string species_id(Reader& reader, Value value, const Map& map) {
    const Species* species = read_species_id(reader, value, map);
    return species == nullptr ? std::string() : species->id;
}

using NameSet = std::set<std::string, std::less<>>;

/// What steps and expectations may refer to.
struct KnownNames {
    NameSet actors;
    NameSet gates;

    void note(const Feature& feature) {
        if (feature.kind == FeatureKind::gate) gates.insert(feature.name);
    }
};

std::string but_found(const std::string& name, const NameSet& names) {
    return ", but found " + in_quotes(name) +
           suggestion(name, std::vector<std::string_view>(names.begin(), names.end()));
}

/// The one of `names` that the value gives, or nothing if it is absent.
std::string one_of(Reader& reader, Value value, const NameSet& names, const std::string& what) {
    std::string name = reader.text(value);
    if (value && reader.status() && !names.contains(name))
        reader.fail(value.place(), "expected the name of " + what + but_found(name, names));
    return name;
}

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
    actor.chase = species_id(reader, members["chase"], map);
    actor.attack = species_id(reader, members["attack"], map);
    members.warn_of_unread();
    return actor;
}

void read_step_body(Reader& reader, Value value, const Map& map, const KnownNames& names, ScriptStep& step) {
    if (step.kind == StepKind::feature) {
        step.feature = read_feature(reader, value);
        return;
    }
    if (step.kind == StepKind::add_critter) {
        step.critter = read_trigger(reader, value, map);
        return;
    }
    Members body(reader, value);
    if (step.kind == StepKind::noise) {
        step.position = body.position();
        step.radius = static_cast<float>(reader.number(body["radius"], distance_range, step.radius));
    } else if (step.kind == StepKind::gate) {
        step.name = one_of(reader, body.need("name", "the name of a gate"), names.gates, "a gate");
        step.open = reader.flag(body.need("open", "true or false"), true);
    } else if (step.kind == StepKind::remove_critters) {
        step.critter.species = species_id(reader, body.need("species", "a species' id"), map);
    } else {
        step.species = species_id(reader, body.need("species", "a species' id"), map);
        step.amount = static_cast<float>(reader.number(body["amount"], damage_range, step.amount));
        step.name = one_of(reader, body["by"], names.actors, "an actor");
    }
    body.warn_of_unread();
}

/// One entry may hold several things to do at the same time.
void read_steps(Reader& reader, Value object, KnownNames& names, Map& map) {
    Members members(reader, object);
    const double at = reader.number(members.need("at", "seconds from the start"), time_range);
    const std::size_t before = map.staging.script.size();
    for (std::size_t kind = 0; kind < step_names.size(); ++kind) {
        const Value value = members[step_names[kind]];
        if (!value) continue;
        ScriptStep step{.at = at, .kind = static_cast<StepKind>(kind), .place = value.place()};
        read_step_body(reader, value, map, names, step);
        names.note(step.feature);
        map.staging.script.push_back(std::move(step));
    }
    if (map.staging.script.size() == before)
        reader.fail(members.place(), "expected a step: " + listed(step_names));
    members.warn_of_unread();
}

Expectation read_expectation(Reader& reader, Value value, const KnownNames& names, const Map& map) {
    Expectation expectation{.place = value.place()};
    if (value.kind() == ValueKind::text) {
        expectation.kind = static_cast<ExpectationKind>(reader.choice(value, expectation_names));
        return expectation;
    }
    Members members(reader, value);
    expectation.kind = static_cast<ExpectationKind>(
        reader.choice(members.need("kind", listed(expectation_names)), expectation_names));
    expectation.species = species_id(reader, members["species"], map);
    expectation.actor = one_of(reader, members["actor"], names.actors, "an actor");
    if (expectation.kind == ExpectationKind::behaviour_observed) {
        expectation.behaviour = reader.text(members.need("behaviour", "a behaviour's name"));
    } else if (expectation.kind == ExpectationKind::event_observed) {
        expectation.behaviour =
            event_names[reader.choice(members.need("event", "a kind of event"), event_names)];
    } else if (expectation.kind == ExpectationKind::clip_observed) {
        expectation.clip = clip_names[reader.choice(members.need("clip", "a clip's name"), clip_names)];
    } else if (expectation.kind == ExpectationKind::cycles_observed) {
        members.need("species", "the prey's id");
        expectation.predator = species_id(reader, members.need("predator", "a species' id"), map);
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

const char* name_of(ExpectationKind kind) {
    return expectation_names[static_cast<std::size_t>(kind)].data();
}
// NOLINTEND(bugprone-suspicious-stringview-data-usage)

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
    KnownNames names;
    for (const Feature& feature : map.terrain.features) names.note(feature);
    for (const Value item : list_within(reader, root["actors"], max_short_entries)) {
        const ScriptedActor& actor = staging.actors.emplace_back(read_actor(reader, item, map));
        if (!names.actors.insert(actor.name).second) {
            reader.fail(actor.place,
                        "expected a name that no other actor has, but found " + in_quotes(actor.name));
        }
    }
    for (const PlacedGroup& group : map.animals) {
        if (reader.status() && !group.owner.empty() && !names.actors.contains(group.owner))
            reader.fail(group.place, "expected the name of an actor for its `owner`" +
                                         but_found(group.owner, names.actors));
    }
    for (const Value item : list_within(reader, root["script"], max_entries))
        read_steps(reader, item, names, map);
    std::ranges::stable_sort(staging.script, {}, &ScriptStep::at);
    for (const Value item : list_within(reader, root["expect"], max_short_entries))
        staging.expectations.push_back(read_expectation(reader, item, names, map));
    if (const Value seconds = root["seconds"]) staging.seconds = reader.number(seconds, time_range);
    if (const Value rate = root["tick_rate"]) staging.tick_rate = reader.whole(rate, tick_rate_range);
}

}  // namespace veld
