// The keys of a species, of a row of its brain, and of each behaviour.
#include "authoring/forms.h"
#include "authoring/look_forms.h"
#include "species/ambient.h"
#include "species/species_file.h"
#include "species/tables.h"

namespace veld {
namespace {

template <class Owner>
Form block_form(std::string name, std::string about, Table<Owner> table, const Owner& usual) {
    Form form{std::move(name), std::move(about)};
    form.add_fields(table, usual);
    return form;
}

Form census_form() {
    Form form{"census", "What a census sorts it by, and what matches it to an archetype of the biota."};
    const Classes usual;
    each_class(usual, [&](std::string_view key, const auto& names, auto word) {
        const std::string_view meaning = key == "body"     ? "How it is built"
                                         : key == "type"   ? "Its place in the food chain"
                                         : key == "diet"   ? "What it eats"
                                         : key == "social" ? "How it groups"
                                                           : "Its class of animal";
        form.add(key, takes::word(names), meaning, json_text(names[static_cast<std::size_t>(word)]));
    });
    return form;
}

/// Those that stand directly in a species, each under its own name.
std::vector<Form> block_forms(const Species& usual) {
    Form body = block_form("body", "Its size, toughness and agility.", size_fields, usual.passability);
    body.add_fields(physique_fields, usual.physique);

    Form breeding{"breeding", "Births and heredity. A species with births does not respawn."};
    breeding.add("policy", takes::word(births_names),
                 "`refill` makes up a group's losses; `free` follows the number of fed adults",
                 json_text(births_names[static_cast<std::size_t>(usual.breeding.policy)]));
    breeding.add_fields(breeding_fields, usual.breeding);

    Form flight =
        block_form("flight", "Makes it a cosmetic bird that lives in flocks.", flight_fields, Flight());
    flight.add("threats", takes::tags(), "What scatters the flock");
    flight.add("murmuration", takes::form("murmuration"), "Makes a resident flock wheel as one cloud");

    Form critter{"critter", "Lets a map's `critters` place it as small cosmetic life."};
    critter.add("motion", takes::word(motion_names), "How it moves; required unless it is inherited");
    critter.add("watches", takes::tags(), "What it shuns, flees or faces");
    critter.add("variants",
                takes::list(takes::either(takes::text(), takes::form("variant")), 0, most_variants),
                "Its looks");
    critter.add_fields(habit_fields, Habits());

    return {body,
            block_form("habitat", "Where it can go.", habitat_fields, usual.passability),
            block_form("senses", "How well it sees, hears and smells.", acuity_fields, usual.acuity),
            block_form("bite", "Its attack.", bite_fields, usual.bite),
            block_form("placement", "What it looks for in a home, when the map gives it none.",
                       preference_fields, usual.preferences),
            block_form("needs", "Hunger, which runs from 0 to 10, and endurance.", needs_fields, usual.needs),
            breeding,
            block_form("wounds", "What a hurt does besides taking health.", wounds_fields, usual.wounds),
            block_form("carcass", "What it leaves when it dies.", remains_fields, usual.remains),
            census_form(),
            flight,
            critter};
}

std::string behaviour_form_name(std::string_view behaviour) {
    // A game's name may hold anything, and this one goes into a reference.
    std::string name = "do_";
    for (const char letter : behaviour) {
        const bool plain = (letter >= 'a' && letter <= 'z') || letter == '_';
        name += plain ? std::string(1, letter) : "-" + std::to_string(static_cast<unsigned char>(letter));
    }
    return name;
}

}  // namespace

std::vector<Form> species_forms() {
    const Species usual;
    Form species{
        "species",
        "A species, in a file of its own or in a map's `species`. What it leaves out comes from the species "
        "that it extends, or else from the built-in one of the same id, or else from the defaults. Blocks "
        "merge key by key, and lists replace."};
    species.add("$schema", takes::text(), "Where an editor finds the schema");
    species.add("extends", takes::species_id(),
                "The species that it starts from, whose id becomes one of its tags");
    species.add("description", takes::text(), "For people");
    species.add("tags", takes::tags(),
                "What others know it by, besides its id; these replace all the inherited ones");
    species.add("colour", takes_colour(), "In maps and charts", json_text(colour_text(usual.colour)));
    species.add("brain", takes::list(takes::form("row"), 0, max_rows), "What it does");
    species.add_fields(trait_fields, usual.traits);
    species.add_fields(stocking_fields, usual.stocking);

    std::vector<Form> forms = block_forms(usual);
    const std::vector<Form> looks = look_forms();
    forms.push_back(looks.front());
    for (const Form& block : forms)
        species.add(block.name, takes::form(block.name), block.about.substr(0, block.about.find('.')));
    forms.insert(forms.begin(), species);
    forms.insert(forms.end(), looks.begin() + 1, looks.end());

    Form variant{"variant", "One of a critter's looks. A name alone has a weight of 1."};
    variant.need("name", takes::text(), "What a trigger picks it by");
    variant.add(variant_weight_setting, Variant().weight);
    forms.push_back(variant);
    forms.push_back(block_form("murmuration", "How each bird of a great flock follows its neighbours.",
                               murmuration_fields, Murmuration()));
    return forms;
}

Form row_form(const Repertoire& repertoire) {
    const BrainRow usual;
    Form row{"row", "One line of a brain. Rows are visited by priority, and then in the order written."};
    std::vector<std::string> choices;
    std::vector<std::string> own_keys;
    for (const std::string_view name : repertoire.names()) {
        choices.push_back(JsonObject()
                              .add("const", json_text(name))
                              .add("description", json_text(repertoire.find(name)->meaning))
                              .json());
        own_keys.push_back(rule_when("do", {name}, takes::form(behaviour_form_name(name)).schema.json()));
    }
    row.need("do", {JsonObject().add("anyOf", json_list(choices)), "a [behaviour](#behaviours)"},
             "What it does, which says what other keys the row has");
    row.add("priority", takes::word(priority_names), "When it is visited, from first to last",
            json_text(priority_names[static_cast<std::size_t>(usual.priority)]));
    row.add(
        "target", takes::tags(),
        "What it looks for: a species' id or tag, an actor's kind or tag, `animal`, `actor`, `bait`, `kin`, "
        "`attacker`, `owner` or `owner_attacker`");
    row.add("exclude", takes::tags(), "What is never a target");
    row.add(row_range_setting).meaning += "; `alert_radius` unless the behaviour says otherwise";
    row.add(row_angle_setting).meaning += "; `senses.angle` by default";
    row.add(row_weight_setting, usual.weight);
    row.add("light", takes::band(share_range), "Light in which it fires; 0 is night and 1 is noon");
    row.add("health", takes::band(share_range), "Share of full health at which it fires");
    row.add("aggression", takes::band(share_range), "Aggression at which it fires");
    row.add("hunger", takes::band(hunger_range), "Hunger at which it fires");
    row.add("last", takes::flag(), "Whether its firing ends the visit", json_flag(usual.last));
    row.other_keys = "true";
    row.rules.add("allOf", json_list(own_keys));
    return row;
}

Form behaviour_form(const Behaviour& behaviour, const Form& row) {
    Form form{behaviour_form_name(behaviour.name), std::string(behaviour.meaning)};
    for (const FormKey& key : row.keys) {
        form.keys.push_back({.name = key.name,
                             .takes = {},
                             .meaning = {},
                             .needed = key.name == "target" && behaviour.needs_target,
                             .listed = false});
    }
    if (behaviour.needs_points)
        form.need("points", takes::list(takes::point(), 1), "The line that it follows");
    for (const Knob& knob : behaviour.knobs) {
        FormKey& key = form.add(knob.setting);
        key.fallback = spelled(knob.fallback);
        if (!takes_flag(knob.setting)) continue;
        key.takes = {takes::either(takes::flag(), key.takes).schema, takes::flag().words};
        if (behaviour.custom == none) key.fallback = json_flag(knob.fallback != 0);
    }
    return form;
}

}  // namespace veld
