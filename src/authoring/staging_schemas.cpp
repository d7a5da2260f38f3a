// The keys of a map that stand in for a game: actors, a script and expectations.
#include "authoring/object_schema.h"
#include "map/script_section.h"
#include "map/sections.h"
#include "map/tables.h"
#include "species/ambient.h"
#include "species/clip_names.h"

namespace veld {
namespace {

ObjectSchema actor_schema() {
    const ScriptedActor usual;
    ObjectSchema spec{"actor", "A person or a thing that the stage moves straight along a path."};
    spec.add("kind", accepts::word(actor_kinds()), "Also its tag", json_text(name_of(usual.kind)));
    spec.add("name", accepts::text(), "Its kind and a number by default");
    spec.need_position("Where it starts");
    spec.add("y", accepts::number(critter_height_range, "m"), "Above the ground", spelled(usual.height));
    spec.add("path", accepts::list(accepts::point()), "Where it walks");
    spec.add_fields(actor_fields, usual);
    SchemaKey& strength = *spec.find("strength");
    strength.fallback.clear();
    strength.meaning += "; its kind's by default";
    spec.add("tags", accepts::tags(most_actor_tags), "Besides its kind");
    spec.add("chase", accepts::species_id(), "It walks at the nearest of these");
    spec.add("attack", accepts::species_id(), "It hunts these on orders");
    return spec;
}

ObjectSchema order_schema() {
    ObjectSchema spec{"order", "Gives an order to every living animal of a species."};
    spec.need("species", accepts::species_id(), "Of the animals");
    spec.need("kind", accepts::word(order_kinds()),
              "What they do; `release` hands them back to their brains");
    spec.add("x", accepts::number(coordinate_range, "m"), "For `go` and `herd`, where to");
    spec.add("z", accepts::number(coordinate_range, "m"), "For `go` and `herd`, where to");
    spec.add("target", accepts::text(),
             "For `follow` and `come`, the name of the actor; for `herd`, the id of the species");
    spec.add_fields(scripted_order_fields, Order());
    spec.rules.add("allOf",
                   json_list({rule_when("kind", {"go", "herd"}, rule_having({"x", "z"})),
                              rule_when("kind", {"follow", "come", "herd"}, rule_having({"target"}))}));
    return spec;
}

std::vector<ObjectSchema> step_schemas() {
    const ScriptStep usual;
    ObjectSchema step{"step", "One or more things that happen at one time."};
    step.need("at", accepts::number(time_range, "s"), "From the start");
    step.add("noise", accepts::object("noise"), "Makes a noise");
    step.add("gate", accepts::object("gate"), "Opens or shuts a gate");
    step.add("feature", accepts::object("feature"), "Changes the land");
    step.add("change_feature", accepts::object("feature"), "Replaces the features that have its `name`");
    step.add("remove_feature", accepts::object("remove_feature"), "Takes features away");
    step.add("order", accepts::object("order"), "Orders a species");
    step.add("hurt", accepts::object("hurt"), "Hurts an animal");
    step.add("add_critter", accepts::object("trigger"), "Places a critter, as a game would");
    step.add("remove_critters", accepts::object("remove_critters"), "Takes critters away");
    step.rules.add("minProperties", "2");
    step.rules.add("allOf",
                   R"([{"properties": {"change_feature": {"type": "object", "required": ["name"]}}}])");

    ObjectSchema noise{"noise", "Alarms the groups that hear it."};
    noise.need_position("Its source");
    noise.add("radius", accepts::number(distance_range, "m"), "How far it carries", spelled(usual.radius));
    ObjectSchema gate{"gate", "Opens or shuts a gate."};
    gate.need("name", accepts::text(), "Of a `gate` feature");
    gate.need("open", accepts::flag(), "Whether it stands open afterward");
    ObjectSchema hurt{"hurt", "Hurts the member of a species that is nearest to an actor."};
    hurt.need("species", accepts::species_id(), "Of the victim");
    hurt.add("amount", accepts::number(damage_range), "Health that it takes", spelled(usual.amount));
    hurt.add("by", accepts::text(), "The name of the actor");
    ObjectSchema removal{"remove_critters", "Takes away all the critters of a species."};
    removal.need("species", accepts::species_id(), "Of the critters");
    ObjectSchema demolition{"remove_feature", "Takes away every feature that has a name."};
    demolition.need("name", accepts::text(), "Of the map's features, or of those that earlier steps added");
    return {step, noise, gate, demolition, order_schema(), hurt, removal};
}

ObjectSchema expectation_schema() {
    const Expectation usual;
    ObjectSchema spec{"expectation",
                      "What `veld scenario` must see. A kind alone, as text, takes the defaults."};
    spec.need("kind", accepts::word(expectation_kinds()), "What is counted");
    spec.add("species", accepts::species_id(), "Whose doings count; for `cycles_observed`, the prey");
    spec.add("actor", accepts::text(), "The name of the actor that counts");
    spec.add("count", accepts::whole({1, max_animals}), "The least that will do");
    spec.add("behaviour", accepts::text(), "For `behaviour_observed`, the one that must lead");
    spec.add("event", accepts::word(event_names), "For `event_observed`");
    spec.add("clip", accepts::word(clip_names), "For `clip_observed`");
    spec.add("predator", accepts::species_id(), "For `cycles_observed`");
    spec.add("metres", accepts::number(distance_range, "m"), "For `group_held` and `heights_spanned`",
             spelled(usual.metres));
    spec.add("milliseconds", accepts::number(frame_budget_range, "ms"), "For `frame_budget`",
             spelled(usual.milliseconds));
    spec.rules.add("allOf",
                   json_list({rule_when("kind", {"behaviour_observed"}, rule_having({"behaviour"})),
                              rule_when("kind", {"event_observed"}, rule_having({"event"})),
                              rule_when("kind", {"clip_observed"}, rule_having({"clip"})),
                              rule_when("kind", {"cycles_observed"}, rule_having({"species", "predator"}))}));
    return spec;
}

}  // namespace

std::vector<ObjectSchema> staging_schemas(ObjectSchema& map) {
    map.add("actors", accepts::list(accepts::object("actor")),
            "People and things that stand in for a game's");
    map.add("script", accepts::list(accepts::object("step")), "What happens at set times");
    ValueSchema expectation =
        accepts::either(accepts::object("expectation"), accepts::word(expectation_kinds()));
    expectation.words = accepts::object("expectation").words;
    map.add("expect", accepts::list(expectation), "Makes the map a scenario");
    map.add("seconds", accepts::number(time_range, "s"), "How long a run lasts, unless it is told otherwise");
    map.add("tick_rate", accepts::whole(tick_rate_range), "Ticks a second, unless a run is told otherwise");
    map.add(
        "scenery", accepts::word(sceneries()),
        "The grass and the trees that the renderer draws, unless it has a `climate`; it changes no result",
        json_text(sceneries().front()));

    std::vector<ObjectSchema> schemas = step_schemas();
    schemas.insert(schemas.begin(), actor_schema());
    schemas.push_back(expectation_schema());
    return schemas;
}

}  // namespace veld
