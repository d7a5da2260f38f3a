// The keys of a map that stand in for a game: actors, a script and expectations.
#include "authoring/forms.h"
#include "map/script_section.h"
#include "map/sections.h"
#include "map/tables.h"
#include "species/ambient.h"
#include "species/clip_names.h"

namespace veld {
namespace {

Form actor_form() {
    const ScriptedActor usual;
    Form form{"actor", "A person or a thing that the stage moves straight along a path."};
    form.add("kind", takes::word(actor_kinds()), "Also its tag", json_text(name_of(usual.kind)));
    form.add("name", takes::text(), "Its kind and a number by default");
    form.need_position("Where it starts");
    form.add("y", takes::number(critter_height_range, "m"), "Above the ground", spelled(usual.height));
    form.add("path", takes::list(takes::point()), "Where it walks");
    form.add_fields(actor_fields, usual);
    FormKey& strength = *form.find("strength");
    strength.fallback.clear();
    strength.meaning += "; its kind's by default";
    form.add("tags", takes::tags(most_actor_tags), "Besides its kind");
    form.add("chase", takes::species_id(), "It walks at the nearest of these");
    form.add("attack", takes::species_id(), "It hunts these on orders");
    return form;
}

Form order_form() {
    Form form{"order", "Gives an order to every living animal of a species."};
    form.need("species", takes::species_id(), "Of the animals");
    form.need("kind", takes::word(order_kinds()), "What they do; `release` hands them back to their brains");
    form.add("x", takes::number(coordinate_range, "m"), "For `go`, where to");
    form.add("z", takes::number(coordinate_range, "m"), "For `go`, where to");
    form.add("target", takes::text(), "For `follow`, the name of the actor");
    form.add_fields(scripted_order_fields, Order());
    form.rules.add("allOf", json_list({rule_when("kind", {"go"}, rule_having({"x", "z"})),
                                       rule_when("kind", {"follow"}, rule_having({"target"}))}));
    return form;
}

std::vector<Form> step_forms() {
    const ScriptStep usual;
    Form step{"step", "One or more things that happen at one time."};
    step.need("at", takes::number(time_range, "s"), "From the start");
    step.add("noise", takes::form("noise"), "Makes a noise");
    step.add("gate", takes::form("gate"), "Opens or shuts a gate");
    step.add("feature", takes::form("feature"), "Changes the land");
    step.add("change_feature", takes::form("feature"), "Replaces the features that have its `name`");
    step.add("remove_feature", takes::form("remove_feature"), "Takes features away");
    step.add("order", takes::form("order"), "Orders a species");
    step.add("hurt", takes::form("hurt"), "Hurts an animal");
    step.add("add_critter", takes::form("trigger"), "Places a critter, as a game would");
    step.add("remove_critters", takes::form("remove_critters"), "Takes critters away");
    step.rules.add("minProperties", "2");
    step.rules.add("allOf",
                   R"([{"properties": {"change_feature": {"type": "object", "required": ["name"]}}}])");

    Form noise{"noise", "Alarms the groups that hear it."};
    noise.need_position("Its source");
    noise.add("radius", takes::number(distance_range, "m"), "How far it carries", spelled(usual.radius));
    Form gate{"gate", "Opens or shuts a gate."};
    gate.need("name", takes::text(), "Of a `gate` feature");
    gate.need("open", takes::flag(), "Whether it stands open afterward");
    Form hurt{"hurt", "Hurts the member of a species that is nearest to an actor."};
    hurt.need("species", takes::species_id(), "Of the victim");
    hurt.add("amount", takes::number(damage_range), "Health that it takes", spelled(usual.amount));
    hurt.add("by", takes::text(), "The name of the actor");
    Form removal{"remove_critters", "Takes away all the critters of a species."};
    removal.need("species", takes::species_id(), "Of the critters");
    Form demolition{"remove_feature", "Takes away every feature that has a name."};
    demolition.need("name", takes::text(), "Of the map's features, or of those that earlier steps added");
    return {step, noise, gate, demolition, order_form(), hurt, removal};
}

Form expectation_form() {
    const Expectation usual;
    Form form{"expectation", "What `veld scenario` must see. A kind alone, as text, takes the defaults."};
    form.need("kind", takes::word(expectation_kinds()), "What is counted");
    form.add("species", takes::species_id(), "Whose doings count; for `cycles_observed`, the prey");
    form.add("actor", takes::text(), "The name of the actor that counts");
    form.add("count", takes::whole({1, max_animals}), "The least that will do");
    form.add("behaviour", takes::text(), "For `behaviour_observed`, the one that must lead");
    form.add("event", takes::word(event_names), "For `event_observed`");
    form.add("clip", takes::word(clip_names), "For `clip_observed`");
    form.add("predator", takes::species_id(), "For `cycles_observed`");
    form.add("metres", takes::number(distance_range, "m"), "For `group_held` and `heights_spanned`",
             spelled(usual.metres));
    form.add("milliseconds", takes::number(frame_budget_range, "ms"), "For `frame_budget`",
             spelled(usual.milliseconds));
    form.rules.add("allOf",
                   json_list({rule_when("kind", {"behaviour_observed"}, rule_having({"behaviour"})),
                              rule_when("kind", {"event_observed"}, rule_having({"event"})),
                              rule_when("kind", {"clip_observed"}, rule_having({"clip"})),
                              rule_when("kind", {"cycles_observed"}, rule_having({"species", "predator"}))}));
    return form;
}

}  // namespace

std::vector<Form> staging_forms(Form& map) {
    map.add("actors", takes::list(takes::form("actor")), "People and things that stand in for a game's");
    map.add("script", takes::list(takes::form("step")), "What happens at set times");
    Takes expectation = takes::either(takes::form("expectation"), takes::word(expectation_kinds()));
    expectation.words = takes::form("expectation").words;
    map.add("expect", takes::list(expectation), "Makes the map a scenario");
    map.add("seconds", takes::number(time_range, "s"), "How long a run lasts, unless it is told otherwise");
    map.add("tick_rate", takes::whole(tick_rate_range), "Ticks a second, unless a run is told otherwise");

    std::vector<Form> forms = step_forms();
    forms.insert(forms.begin(), actor_form());
    forms.push_back(expectation_form());
    return forms;
}

}  // namespace veld
