// The root of a map, and the keys that put life on it.
#include "authoring/forms.h"
#include "map/critter_section.h"
#include "map/sections.h"
#include "map/tables.h"

namespace veld {
namespace {

Form wildlife_form() {
    Form form{"wildlife",
              "Populations that keep up their numbers. Any species' id is a key, and holds a "
              "[population](#population). `wolves` stands for `wolf`, and `birds` for `songbird`."};
    form.add("seed", {JsonObject().add("type", R"("integer")"), "whole, of 64 bits"},
             "Of all chance; 0 takes the default", std::to_string(default_seed));
    form.add_fields(wildlife_fields, Wildlife());
    for (const Species& species : builtin_species()) {
        form.add(species.id, takes::form("population"), species.description).listed = false;
        if (const std::string_view key = wildlife_key(species.id); key != species.id)
            form.add(key, takes::form("population"), species.description).listed = false;
    }
    form.other_keys = takes::form("population").schema.json();
    return form;
}

void add_circuit(Form& form) {
    form.add("circuit", takes::list(takes::point(), 0, max_circuit),
             "Waypoints for a `circuit` row; with none they are derived");
}

Form population_form() {
    Form form{"population",
              "The groups of one species. It may set again any number or flag that stands directly in a "
              "[species](#species). A cosmetic species takes only those, `enabled` and `spawn_areas`."};
    form.add("enabled", takes::flag(), "Whether its groups are placed; waves come either way",
             json_flag(Population().enabled));
    form.add("spawn_areas", takes::list(takes::form("spawn_area")),
             "Homes that groups take in turn; with none they are derived");
    form.add("waves", takes::list(takes::form("wave")), "Groups released at set times");
    form.add("roaming", takes::form("roaming"),
             "Groups that appear around players; with it or `counted`, `groups` is 0 by default");
    add_circuit(form);
    form.add_fields(population_fields, Population());
    form.add_overrides<Traits>(trait_fields);
    form.add_overrides<Stocking>(stocking_fields);
    return form;
}

std::vector<Form> arrival_forms() {
    const auto add_radius = [](Form& form) {
        form.add("radius", takes::number(area_radius_range, "m"),
                 "Of the disc; the population's `roam_radius` by default");
    };
    Form area{"spawn_area", "A disc in which a group makes its home."};
    area.need_position("Its centre");
    add_radius(area);

    Form wave{"wave", "A group that is released once."};
    wave.need("timing", takes::number(time_range, "s"), "From the start");
    wave.need_position("The centre of its den");
    for (FormKey& key : std::span(wave.keys).last(2)) {
        key.needed = false;
        key.fallback = "0";
    }
    add_radius(wave);
    wave.add("pack_size", takes::whole(pack_size_range), "Members", std::to_string(Wave().pack_size));
    wave.add("label", takes::text(), "What announces it");

    Form roaming{
        "roaming",
        "Groups that appear out of sight around moving actors, and leave when far off. `nearest`, `farthest` "
        "and `leave` rise in that order, and those left out follow those given."};
    roaming.add("around", takes::tags(max_own_tags), "The actors that they appear around",
                json_texts(Roaming().around));
    roaming.add("light", takes::band(share_range), "Light in which they appear");
    roaming.add_fields(roaming_fields, Roaming());
    return {area, wave, roaming};
}

Form group_form() {
    Form form{
        "group",
        "One group, put exactly where it is wanted. It may set again a [species](#species)' `move_speed`, "
        "`flee_speed`, `alert_radius`, `roam_radius`, `aggression` and `flight_height`."};
    form.need("species", takes::species_id(), "Of its members");
    form.need_position("Its home");
    form.add("y", takes::number(altitude_range, "m"),
             "Where the ground has several levels, a height near its own");
    form.add_fields(placed_group_fields, PlacedGroup());
    FormKey& delay = *form.find(respawn_delay_setting.key);
    delay.fallback.clear();
    delay.meaning += "; the species' by default";
    add_circuit(form);
    form.add("tags", takes::tags(max_own_tags), "Each member's own, besides its species'");
    form.add("owner", takes::text(), "The name of the actor that owns them");
    form.add_overrides<Traits>(trait_fields);
    return form;
}

Form trigger_form() {
    constexpr Range any = coordinate_range;
    Form form{"trigger", "Where a critter lives. What it leaves out comes from the species, or from chance."};
    form.need("species", takes::species_id(), "One with a `critter` block");
    form.need_position("Its place");
    for (const TriggerField& field : trigger_fields) form.add(field.setting);
    Takes& direction = form.find(trigger_direction_setting.key)->takes;
    direction.schema = takes::either(direction, takes::either(takes::numbers("[x, z]", {any, any}),
                                                              takes::numbers("[x, y, z]", {any, any, any})))
                           .schema;
    form.add("variant", takes::either(takes::text(), takes::whole({0, most_variants - 1})),
             "A look's name or index");
    return form;
}

}  // namespace

std::vector<Form> map_forms() {
    constexpr Range any = coordinate_range;
    Form map{"map",
             "A map. With none of `wildlife`, `animals` and `climate` it gets sheep, wolves and birds by its "
             "area."};
    map.add("$schema", takes::text(), "Where an editor finds the schema");
    map.add("veld", takes::whole({1, format_version}), "The format's version",
            std::to_string(format_version));
    map.add("name", takes::text(), "For people; the file's name by default");
    map.add("id", takes::text(), "What saves know it by; its name by default");
    map.add("description", takes::text(), "For people");
    std::vector<Form> forms = land_forms(map);

    const Takes one = takes::either(takes::form("species"), takes::text());
    map.add("species",
            {JsonObject().add("type", R"("object")").add("additionalProperties", one.schema.json()),
             "object of [species](#species), by id"},
            "New species, and changes to built-in ones; text in place of one names its file");
    map.add("tags", takes::tags(),
            "Those that the game gives out or looks for, so that they are not warned of");
    map.add("wildlife", takes::form("wildlife"), "Populations, by species");
    map.add("animals", takes::list(takes::form("group")), "Groups in set places");
    map.add("critters", takes::list(takes::form("trigger")), "Small cosmetic life");
    map.add("waypoints",
            takes::list(takes::either(takes::numbers("[x, z]", {any, any}),
                                      takes::numbers("[x, y, z]", {any, critter_height_range, any}))),
            "Points that critters go between; y is a flier's height above the ground");
    for (const std::vector<Form>& part : {std::vector{wildlife_form(), population_form()}, arrival_forms(),
                                          std::vector{group_form(), trigger_form()}, staging_forms(map)}) {
        forms.insert(forms.end(), part.begin(), part.end());
    }
    forms.insert(forms.begin(), map);
    return forms;
}

}  // namespace veld
