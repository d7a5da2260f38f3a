// A species as a file that needs no other.
#include <algorithm>

#include "authoring/json.h"
#include "authoring/look_forms.h"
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

void add_band(JsonObject& object, std::string_view key, Band band, Range whole) {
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
    add_band(object, "light", row.light, share_range);
    add_band(object, "health", row.health, share_range);
    add_band(object, "aggression", row.aggression, share_range);
    add_band(object, "hunger", row.hunger, hunger_range);
    for (const Knob& knob : behaviour.knobs) {
        const auto given = std::ranges::find(row.parameters, knob.setting.key, &Parameter::key);
        if (given == row.parameters.end()) continue;
        const bool flag =
            behaviour.custom == none && takes_flag(knob.setting) && (given->value == 0 || given->value == 1);
        object.add(given->key,
                   flag ? json_flag(given->value != 0) : json_number(given->value, knob.setting.scale()));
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
    Repertoire repertoire(memory);
    if (const Status loaded = repertoire.load(behaviours); !loaded) return loaded.error();
    if (const Status valid = check_species(species, repertoire); !valid) return valid.error();

    JsonObject census;
    each_class(species.classes, [&](std::string_view key, const auto& names, auto word) {
        census.add(key, json_word(names, word));
    });
    JsonObject object;
    object.add("description", json_text(species.description))
        .add("tags", json_texts(species.tags))
        .add("colour", json_text(colour_text(species.colour)))
        .add_all(fields_of(trait_fields, species.traits))
        .add_all(fields_of(stocking_fields, species.stocking))
        .add("body", fields_of(size_fields, species.passability)
                         .add_all(fields_of(physique_fields, species.physique))
                         .json())
        .add("habitat", fields_of(habitat_fields, species.passability).json())
        .add("senses", fields_of(acuity_fields, species.acuity).json())
        .add("bite", fields_of(bite_fields, species.bite).json())
        .add("placement", fields_of(preference_fields, species.preferences).json())
        .add("needs", fields_of(needs_fields, species.needs).json())
        .add("breeding", JsonObject()
                             .add("policy", json_word(births_names, species.breeding.policy))
                             .add_all(fields_of(breeding_fields, species.breeding))
                             .json())
        .add("wounds", fields_of(wounds_fields, species.wounds).json())
        .add("carcass", fields_of(remains_fields, species.remains).json())
        .add("census", census.json());
    if (species.flight) object.add("flight", flight_json(*species.flight));
    if (species.critter) object.add("critter", critter_json(*species.critter));
    object.add("look", look_json(species.look));
    std::vector<std::string> rows;
    rows.reserve(species.brain.size());
    for (const BrainRow& row : species.brain) rows.push_back(row_json(row, *repertoire.find(row.behaviour)));
    return pretty_json(object.add("brain", json_list(rows)).json());
}

}  // namespace veld
