// A species as a file that needs no other.
#include <algorithm>

#include "authoring/json.h"
#include "authoring/look_schemas.h"
#include "base/float_mode.h"
#include "species/ambient.h"
#include "species/species_file.h"
#include "species/tables.h"
#include "veld/authoring.h"

namespace veld {
namespace {

template <class Owner>
JsonObject fields_of(Table<Owner> table, const Owner& owner) {
    JsonObject object;
    for (const Field<Owner>& field : table) object.add(field.setting.key, json_field(field, owner));
    return object;
}

std::string json_word(std::span<const std::string_view> names, auto word) {
    return json_text(names[static_cast<std::size_t>(word)]);
}

void add_interval(JsonObject& object, std::string_view key, Interval band, Range whole) {
    if (band.low != whole.low || band.high != whole.high)
        object.add(key, json_list({json_number(band.low), json_number(band.high)}));
}

/// Rows inherit nothing, so only what differs from a bare row is written.
std::string row_json(const BrainRow& row, const Behaviour& behaviour) {
    const BrainRow usual;
    JsonObject object;
    object.add("do", json_text(row.behaviour));
    if (row.priority != usual.priority) object.add("priority", json_word(priority_names, row.priority));
    if (!row.targets.empty() || behaviour.needs_target) object.add("target", json_texts(row.targets));
    if (!row.excluded.empty()) object.add("exclude", json_texts(row.excluded));
    if (row.range) object.add("range", json_number(*row.range));
    if (row.angle) object.add("angle", json_number(*row.angle, row_angle_setting.scale()));
    if (row.weight != usual.weight) object.add("weight", json_number(row.weight));
    for (const RowCondition& condition : row_conditions)
        add_interval(object, condition.key, row.*condition.member, condition.range);
    for (const Param& param : behaviour.params) {
        const auto given = std::ranges::find(row.parameters, param.setting.key, &Parameter::key);
        if (given == row.parameters.end()) continue;
        const bool flag =
            behaviour.custom == none && takes_flag(param.setting) && (given->value == 0 || given->value == 1);
        object.add(given->key,
                   flag ? json_flag(given->value != 0) : json_number(given->value, param.setting.scale()));
    }
    if (behaviour.needs_points) {
        std::vector<std::string> points;
        points.reserve(row.points.size());
        for (const Vec2 point : row.points) points.push_back(json_list({spelled(point.x), spelled(point.z)}));
        object.add("points", json_list(points));
    }
    if (row.last) object.add("last", "true");
    return object.json();
}

std::string flight_json(const Flight& flight) {
    JsonObject object = fields_of(flight_fields, flight).add("threats", json_texts(flight.threats));
    if (flight.murmuration)
        object.add("murmuration", fields_of(murmuration_fields, *flight.murmuration).json());
    return object.json();
}

std::string critter_json(const Critter& critter) {
    std::vector<std::string> variants;
    variants.reserve(critter.variants.size());
    for (const Variant& variant : critter.variants)
        variants.push_back(JsonObject()
                               .add("name", json_text(variant.name))
                               .add("weight", json_number(variant.weight))
                               .json());
    return JsonObject()
        .add("motion", json_word(motion_names, critter.motion))
        .add_all(fields_of(habit_fields, critter.habits))
        .add("watches", json_texts(critter.watches))
        .add("variants", json_list(variants))
        .json();
}

}  // namespace

Result<std::string> write_species(const Species& species, std::span<const CustomBehaviour> behaviours) {
    const StandardFloats floats;
    Memory memory;
    BehaviourRegistry registry(memory);
    if (const Status loaded = registry.load(behaviours); !loaded) return loaded.error();
    if (const Status valid = check_species(species, registry); !valid) return valid.error();

    JsonObject object;
    object.add("description", json_text(species.description))
        .add("replaceable", json_flag(species.replaceable))
        .add("tags", json_texts(species.tags))
        .add("colour", json_text(colour_text(species.colour)))
        .add_all(fields_of(trait_fields, species.traits))
        .add_all(fields_of(stocking_fields, species.stocking));
    std::vector<std::pair<std::string_view, JsonObject>> blocks;
    each_settings_block(species, [&](const SettingsBlock& block, const auto& table, const auto& values) {
        if (blocks.empty() || blocks.back().first != block.key) blocks.emplace_back(block.key, JsonObject());
        blocks.back().second.add_all(fields_of(table, values));
    });
    for (const auto& [key, block] : blocks) object.add(key, block.json());
    if (species.flight) object.add("flight", flight_json(*species.flight));
    if (species.critter) object.add("critter", critter_json(*species.critter));
    object.add("look", look_json(species.look));
    std::vector<std::string> rows;
    rows.reserve(species.brain.size());
    for (const BrainRow& row : species.brain) rows.push_back(row_json(row, *registry.find(row.behaviour)));
    return pretty_json(object.add("brain", json_list(rows)).json());
}

}  // namespace veld
