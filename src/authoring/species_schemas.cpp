// The keys of a species, of a row of its brain, and of each behaviour.
#include "authoring/look_schemas.h"
#include "authoring/object_schema.h"
#include "species/ambient.h"
#include "species/species_file.h"
#include "species/tables.h"

namespace veld {
namespace {

template <class Owner>
ObjectSchema block_schema(std::string name, std::string about, Table<Owner> table, const Owner& usual) {
    ObjectSchema spec{std::move(name), std::move(about)};
    spec.add_fields(table, usual);
    return spec;
}

/// Those that stand directly in a species, each under its own name.
std::vector<ObjectSchema> block_schemas(const Species& usual) {
    std::vector<ObjectSchema> blocks;
    each_settings_block(usual, [&](const SettingsBlock& block, const auto& table, const auto& values) {
        if (blocks.empty() || blocks.back().name != block.key)
            blocks.push_back({std::string(block.key), std::string(block.about)});
        blocks.back().add_fields(table, values);
    });

    ObjectSchema flight =
        block_schema("flight", "Makes it a cosmetic bird that lives in flocks.", flight_fields, Flight());
    flight.add("threats", accepts::tags(), "What scatters the flock");
    flight.add("murmuration", accepts::object("murmuration"), "Makes a resident flock wheel as one cloud");

    ObjectSchema critter{"critter", "Lets a map's `critters` place it as small cosmetic life."};
    critter.add("motion", accepts::word(motion_names), "How it moves; required unless it is inherited");
    critter.add("watches", accepts::tags(), "What it shuns, flees or faces");
    critter.add("variants",
                accepts::list(accepts::either(accepts::text(), accepts::object("variant")), 0, most_variants),
                "Its looks");
    critter.add_fields(habit_fields, Habits());

    blocks.insert(blocks.end(), {flight, critter});
    return blocks;
}

std::string behaviour_schema_name(std::string_view behaviour) {
    // A game's name may hold anything, and this one goes into a reference.
    std::string name = "do_";
    for (const char letter : behaviour) {
        const bool plain = (letter >= 'a' && letter <= 'z') || letter == '_';
        name += plain ? std::string(1, letter) : "-" + std::to_string(static_cast<unsigned char>(letter));
    }
    return name;
}

}  // namespace

std::vector<ObjectSchema> species_schemas() {
    const Species usual;
    ObjectSchema species{
        "species",
        "A species, in a file of its own or in a map's `species`. What it leaves out comes from the species "
        "that it extends, or else from the built-in one of the same id, or else from the defaults. Blocks "
        "merge key by key, and lists replace."};
    species.add("$schema", accepts::text(), "Where an editor finds the schema");
    species.add("extends", accepts::species_id(),
                "The species that it starts from, whose id becomes one of its tags");
    species.add("description", accepts::text(), "For people");
    species.add("tags", accepts::tags(),
                "What others know it by, besides its id; these replace all the inherited ones");
    species.add("replaceable", accepts::flag(),
                "Whether a definition with the same id, no `extends`, and a `brain`, `flight` or `critter` "
                "of its own starts from the defaults, and not from this one",
                json_flag(usual.replaceable));
    species.add("colour", schema_of_colour(), "In maps and charts", json_text(colour_text(usual.colour)));
    species.add("brain", accepts::list(accepts::object("row"), 0, max_rows), "What it does");
    species.add_fields(trait_fields, usual.traits);
    species.add_fields(stocking_fields, usual.stocking);

    std::vector<ObjectSchema> schemas = block_schemas(usual);
    const std::vector<ObjectSchema> looks = look_schemas();
    schemas.push_back(looks.front());
    for (const ObjectSchema& block : schemas)
        species.add(block.name, accepts::object(block.name), block.about.substr(0, block.about.find('.')));
    schemas.insert(schemas.begin(), species);
    schemas.insert(schemas.end(), looks.begin() + 1, looks.end());

    ObjectSchema variant{"variant", "One of a critter's looks. A name alone has a weight of 1."};
    variant.need("name", accepts::text(), "What a trigger picks it by");
    variant.add(variant_weight_setting, Variant().weight);
    schemas.push_back(variant);
    schemas.push_back(block_schema("murmuration", "How each bird of a great flock follows its neighbours.",
                                   murmuration_fields, Murmuration()));
    return schemas;
}

ObjectSchema row_schema(const BehaviourRegistry& registry) {
    const BrainRow usual;
    ObjectSchema row{"row",
                     "One line of a brain. Rows are visited by priority, and then in the order written."};
    std::vector<std::string> choices;
    std::vector<std::string> own_keys;
    for (const std::string_view name : registry.names()) {
        choices.push_back(JsonObject()
                              .add("const", json_text(name))
                              .add("description", json_text(registry.find(name)->meaning))
                              .json());
        own_keys.push_back(
            rule_when("do", {name}, accepts::object(behaviour_schema_name(name)).schema.json()));
    }
    row.need("do", {JsonObject().add("anyOf", json_list(choices)), "a [behaviour](#behaviours)"},
             "What it does, which says what other keys the row has");
    row.add("priority", accepts::word(priority_names), "When it is visited, from first to last",
            json_text(priority_names[static_cast<std::size_t>(usual.priority)]));
    row.add(
        "target", accepts::tags(),
        "What it looks for: a species' id or tag, an actor's kind or tag, `animal`, `actor`, `bait`, `kin`, "
        "`attacker`, `owner` or `owner_attacker`");
    row.add("exclude", accepts::tags(), "What is never a target");
    row.add(row_range_setting).meaning += "; `alert_radius` unless the behaviour says otherwise";
    row.add(row_angle_setting).meaning += "; `senses.angle` by default";
    row.add(row_weight_setting, usual.weight);
    for (const RowCondition& condition : row_conditions)
        row.add(condition.key, accepts::band(condition.range), condition.meaning);
    row.add("last", accepts::flag(), "Whether its firing ends the visit", json_flag(usual.last));
    row.other_keys = "true";
    row.rules.add("allOf", json_list(own_keys));
    return row;
}

ObjectSchema behaviour_schema(const Behaviour& behaviour, const ObjectSchema& row) {
    ObjectSchema spec{behaviour_schema_name(behaviour.name), std::string(behaviour.meaning)};
    for (const SchemaKey& key : row.keys) {
        spec.keys.push_back({.name = key.name,
                             .takes = {},
                             .meaning = {},
                             .needed = key.name == "target" && behaviour.needs_target,
                             .listed = false});
    }
    if (behaviour.needs_points)
        spec.need("points", accepts::list(accepts::point(), 1), "The line that it follows");
    for (const Param& param : behaviour.params) {
        SchemaKey& key = spec.add(param.setting);
        key.fallback = spelled(param.fallback);
        if (!takes_flag(param.setting)) continue;
        key.takes = {accepts::either(accepts::flag(), key.takes).schema, accepts::flag().words};
        if (behaviour.custom == none) key.fallback = json_flag(param.fallback != 0);
    }
    return spec;
}

}  // namespace veld
