// The root of a map, and the keys that put life on it.
#include "authoring/object_schema.h"
#include "map/critter_section.h"
#include "map/sections.h"
#include "map/tables.h"

namespace veld {
namespace {

ObjectSchema wildlife_schema() {
    ObjectSchema spec{"wildlife",
                      "Populations that keep up their numbers. Any species' id is a key, and holds a "
                      "[population](#population). `wolves` stands for `wolf`, and `birds` for `songbird`."};
    spec.add("seed", {JsonObject().add("type", R"("integer")"), "whole, of 64 bits"},
             "Of all chance; 0 takes the default", std::to_string(default_seed));
    spec.add_fields(wildlife_fields, Wildlife());
    for (const Species& species : builtin_species()) {
        spec.add(species.id, accepts::object("population"), species.description).listed = false;
        if (const std::string_view key = wildlife_key(species.id); key != species.id)
            spec.add(key, accepts::object("population"), species.description).listed = false;
    }
    spec.other_keys = accepts::object("population").schema.json();
    return spec;
}

void add_circuit(ObjectSchema& spec) {
    spec.add("circuit", accepts::list(accepts::point(), 0, max_circuit),
             "Waypoints for a `circuit` row; with none they are derived");
}

ObjectSchema population_schema() {
    ObjectSchema spec{
        "population",
        "The groups of one species. It may set again any number or flag that stands directly in a "
        "[species](#species). A cosmetic species takes only those, `enabled` and `spawn_areas`."};
    spec.add("enabled", accepts::flag(), "Whether its groups are placed; waves come either way",
             json_flag(Population().enabled));
    spec.add("spawn_areas", accepts::list(accepts::object("spawn_area")),
             "Homes that groups take in turn; with none they are derived");
    spec.add("waves", accepts::list(accepts::object("wave")), "Groups released at set times");
    spec.add("roaming", accepts::object("roaming"),
             "Groups that appear around players; with it or `counted`, `groups` is 0 by default");
    add_circuit(spec);
    spec.add_fields(population_fields, Population());
    spec.add_overrides<Traits>(trait_fields);
    spec.add_overrides<Stocking>(stocking_fields);
    return spec;
}

std::vector<ObjectSchema> arrival_schemas() {
    const auto add_radius = [](ObjectSchema& spec) {
        spec.add("radius", accepts::number(area_radius_range, "m"),
                 "Of the disc; the population's `roam_radius` by default");
    };
    ObjectSchema area{"spawn_area", "A disc in which a group makes its home."};
    area.need_position("Its centre");
    add_radius(area);

    ObjectSchema wave{"wave", "A group that is released at a set time. It needs `timing` or `hour`."};
    wave.add("timing", accepts::number(time_range, "s"), "From the start");
    wave.add("hour", accepts::number(hour_range, "h"), "It comes when the clock next reads this");
    wave.rules.add("oneOf", json_list({rule_having({"timing"}), rule_having({"hour"})}));
    wave.need_position("The centre of its den");
    for (SchemaKey& key : std::span(wave.keys).last(2)) {
        key.needed = false;
        key.fallback = "0";
    }
    add_radius(wave);
    wave.add("pack_size", accepts::whole(pack_size_range), "Members", std::to_string(Wave().pack_size));
    wave.add("label", accepts::text(), "What announces it");
    wave.add("toward", accepts::point(), "The place that it raids, before it goes back to its den");
    wave.add_fields(wave_fields, Wave());

    ObjectSchema roaming{
        "roaming",
        "Groups that appear out of sight around moving actors, and leave when far off. `nearest`, `farthest` "
        "and `leave` rise in that order, and those left out follow those given."};
    roaming.add("around", accepts::tags(max_own_tags), "The actors that they appear around",
                json_texts(Roaming().around));
    roaming.add("light", accepts::band(share_range), "Light in which they appear");
    roaming.add_fields(roaming_fields, Roaming());
    return {area, wave, roaming};
}

ObjectSchema group_schema() {
    ObjectSchema spec{
        "group",
        "One group, put exactly where it is wanted. It may set again a [species](#species)' `move_speed`, "
        "`flee_speed`, `alert_radius`, `roam_radius`, `aggression` and `flight_height`."};
    spec.need("species", accepts::species_id(), "Of its members");
    spec.need_position("Its home");
    spec.add("y", accepts::number(altitude_range, "m"),
             "Where the ground has several levels, a height near its own");
    spec.add_fields(placed_group_fields, PlacedGroup());
    SchemaKey& delay = *spec.find(respawn_delay_setting.key);
    delay.fallback.clear();
    delay.meaning += "; the species' by default";
    add_circuit(spec);
    spec.add("tags", accepts::tags(max_own_tags), "Each member's own, besides its species'");
    spec.add("owner", accepts::text(), "The name of the actor that owns them");
    spec.add_overrides<Traits>(trait_fields);
    return spec;
}

ObjectSchema trigger_schema() {
    constexpr Range any = coordinate_range;
    ObjectSchema spec{"trigger",
                      "Where a critter lives. What it leaves out comes from the species, or from chance."};
    spec.need("species", accepts::species_id(), "One with a `critter` block");
    spec.need_position("Its place");
    for (const TriggerField& field : trigger_fields) spec.add(field.setting);
    ValueSchema& direction = spec.find(trigger_direction_setting.key)->takes;
    direction.schema =
        accepts::either(direction, accepts::either(accepts::numbers("[x, z]", {any, any}),
                                                   accepts::numbers("[x, y, z]", {any, any, any})))
            .schema;
    spec.add("variant", accepts::either(accepts::text(), accepts::whole({0, most_variants - 1})),
             "A look's name or index");
    return spec;
}

}  // namespace

std::vector<ObjectSchema> map_schemas() {
    constexpr Range any = coordinate_range;
    ObjectSchema map{
        "map",
        "A map. With none of `wildlife`, `animals` and `climate` it gets sheep, wolves and birds by its "
        "area."};
    map.add("$schema", accepts::text(), "Where an editor finds the schema");
    map.add("veld", accepts::whole({1, format_version}), "The format's version",
            std::to_string(format_version));
    map.add("name", accepts::text(), "For people; the file's name by default");
    map.add("id", accepts::text(), "What saves know it by; its name by default");
    map.add("description", accepts::text(), "For people");
    std::vector<ObjectSchema> schemas = land_schemas(map);

    const ValueSchema one = accepts::either(accepts::object("species"), accepts::text());
    map.add("species",
            {JsonObject().add("type", R"("object")").add("additionalProperties", one.schema.json()),
             "object of [species](#species), by id"},
            "New species, and changes to built-in ones; text in place of one names its file");
    map.add("tags", accepts::tags(),
            "Those that the game gives out or looks for, so that they are not warned of");
    map.add("wildlife", accepts::object("wildlife"), "Populations, by species");
    map.add("animals", accepts::list(accepts::object("group")), "Groups in set places");
    map.add("critters", accepts::list(accepts::object("trigger")), "Small cosmetic life");
    map.add("waypoints",
            accepts::list(accepts::either(accepts::numbers("[x, z]", {any, any}),
                                          accepts::numbers("[x, y, z]", {any, critter_height_range, any}))),
            "Points that critters go between; y is a flier's height above the ground");
    for (const std::vector<ObjectSchema>& part :
         {std::vector{wildlife_schema(), population_schema()}, arrival_schemas(),
          std::vector{group_schema(), trigger_schema()}, staging_schemas(map)}) {
        schemas.insert(schemas.end(), part.begin(), part.end());
    }
    schemas.insert(schemas.begin(), map);
    return schemas;
}

}  // namespace veld
