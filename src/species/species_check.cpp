// Checks a species that a program filled in, by the same tables that its file is read by.
#include <algorithm>

#include "species/ambient.h"
#include "species/look_file.h"
#include "species/species_file.h"
#include "species/tables.h"

namespace veld {
namespace {

Status check_row(const BrainRow& row, const Repertoire& repertoire, const std::string& name) {
    const auto refuse = [&](const std::string& message) {
        return Error{ErrorCode::bad_input, message, {{}, 0, name}};
    };
    const Behaviour* behaviour = repertoire.find(row.behaviour);
    if (behaviour == nullptr)
        return refuse("expected a behaviour's name, but found " + in_quotes(row.behaviour) +
                      suggestion(row.behaviour, repertoire.names()));
    if (row.priority > Priority::ambient) return refuse("expected a known priority");
    if (!row_weight_setting.allows(row.weight)) return row_weight_setting.refusal(row.weight, name);
    const auto is_band = [](Band band, Range range) {
        return range.holds(band.low) && range.holds(band.high) && band.low <= band.high;
    };
    if (!is_band(row.light, share_range) || !is_band(row.health, share_range) ||
        !is_band(row.aggression, share_range) || !is_band(row.hunger, hunger_range)) {
        return refuse("expected each band to be [low, high], from 0 to 1, or to 10 for hunger");
    }
    if (row.range && !row_range_setting.allows(*row.range))
        return row_range_setting.refusal(*row.range, name);
    if (row.angle && !row_angle_setting.allows(*row.angle))
        return row_angle_setting.refusal(*row.angle, name);
    if (behaviour->needs_points && row.points.empty()) return refuse("expected at least one point");
    if (!std::ranges::all_of(row.points, is_coordinate))
        return refuse("expected points with finite coordinates");
    for (const Parameter& parameter : row.parameters) {
        const auto knob = std::ranges::find(behaviour->knobs, parameter.key,
                                            [](const Knob& each) { return each.setting.key; });
        if (knob == behaviour->knobs.end()) {
            return refuse(in_quotes(row.behaviour) + " has no parameter " + in_quotes(parameter.key));
        }
        if (!knob->setting.allows(parameter.value)) return knob->setting.refusal(parameter.value, name);
    }
    return {};
}

}  // namespace

Status check_all_but_brain(const Species& species) {
    const std::string name = "species." + species.id;
    for (const Status& status : {check_fields(trait_fields, species.traits, name),
                                 check_fields(stocking_fields, species.stocking, name),
                                 check_fields(physique_fields, species.physique, name + ".body"),
                                 check_fields(size_fields, species.passability, name + ".body"),
                                 check_fields(habitat_fields, species.passability, name + ".habitat"),
                                 check_fields(bite_fields, species.bite, name + ".bite"),
                                 check_fields(acuity_fields, species.acuity, name + ".senses"),
                                 check_fields(needs_fields, species.needs, name + ".needs"),
                                 check_fields(breeding_fields, species.breeding, name + ".breeding"),
                                 check_fields(wounds_fields, species.wounds, name + ".wounds"),
                                 check_fields(remains_fields, species.remains, name + ".carcass"),
                                 check_fields(preference_fields, species.preferences, name + ".placement"),
                                 check_ambient(species), check_look(species.look, name + ".look")}) {
        if (!status) return status;
    }
    bool known = species.breeding.policy <= Births::free;
    each_class(species.classes, [&](std::string_view /*key*/, const auto& names, auto word) {
        known = known && static_cast<std::size_t>(word) < names.size();
    });
    if (!known)
        return Error{ErrorCode::bad_input, "expected known classes and a known policy", {{}, 0, name}};
    if (species.physique.flies && species.passability.least_depth > 0)
        return Error{ErrorCode::bad_input,
                     "expected a flier or a swimmer, but not both",
                     {{}, 0, name + ".body.flies"}};
    return {};
}

Status check_species(const Species& species, const Repertoire& repertoire) {
    if (Status sound = check_all_but_brain(species); !sound) return sound;
    return check_brain(species.brain, repertoire, "species." + species.id + ".brain");
}

Status check_brain(std::span<const BrainRow> rows, const Repertoire& repertoire, const std::string& name) {
    if (rows.size() > max_rows)
        return Error{
            ErrorCode::bad_input, "expected at most " + std::to_string(max_rows) + " rows", {{}, 0, name}};
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (Status status = check_row(rows[index], repertoire, name + "[" + std::to_string(index) + "]");
            !status)
            return status;
    }
    return {};
}

}  // namespace veld
