// Checks a species that a program filled in, by the same tables that its file is read by.
#include <algorithm>

#include "species/ambient.h"
#include "species/look_file.h"
#include "species/species_file.h"
#include "species/tables.h"

namespace veld {
namespace {

Status check_row(const BrainRow& row, const BehaviourRegistry& registry, const std::string& name) {
    const auto refuse = [&](const std::string& message) {
        return Error{ErrorCode::bad_input, message, {{}, 0, name}};
    };
    const Behaviour* behaviour = registry.find(row.behaviour);
    if (behaviour == nullptr)
        return refuse("expected a behaviour's name, but found " + in_quotes(row.behaviour) +
                      suggestion(row.behaviour, registry.names()));
    if (row.priority > Priority::ambient) return refuse("expected a known priority");
    if (!row_weight_setting.allows(row.weight)) return row_weight_setting.refusal(row.weight, name);
    for (const RowCondition& condition : row_conditions) {
        const auto [low, high] = row.*condition.member;
        if (!condition.range.holds(low) || !condition.range.holds(high) || (low > high && !condition.wraps))
            return refuse("expected `" + std::string(condition.key) + "` to be [low, high], each " +
                          condition.range.words());
    }
    if (row.range && !row_range_setting.allows(*row.range))
        return row_range_setting.refusal(*row.range, name);
    if (row.angle && !row_angle_setting.allows(*row.angle))
        return row_angle_setting.refusal(*row.angle, name);
    if (behaviour->needs_points && row.points.empty()) return refuse("expected at least one point");
    if (!std::ranges::all_of(row.points, is_coordinate))
        return refuse("expected points with finite coordinates");
    for (const Parameter& parameter : row.parameters) {
        const auto param = std::ranges::find(behaviour->params, parameter.key,
                                             [](const Param& each) { return each.setting.key; });
        if (param == behaviour->params.end()) {
            return refuse(in_quotes(row.behaviour) + " has no parameter " + in_quotes(parameter.key));
        }
        if (!param->setting.allows(parameter.value)) return param->setting.refusal(parameter.value, name);
    }
    return {};
}

}  // namespace

Status check_all_but_brain(const Species& species) {
    const std::string name = "species." + species.id;
    Status blocks;
    each_settings_block(species, [&](const SettingsBlock& block, const auto& table, const auto& values) {
        if (blocks) blocks = check_fields(table, values, name + "." + std::string(block.key));
    });
    for (const Status& status : {check_fields(trait_fields, species.traits, name),
                                 check_fields(stocking_fields, species.stocking, name), blocks,
                                 check_ambient(species), check_look(species.look, name + ".look")}) {
        if (!status) return status;
    }
    if (species.body.flies && species.passability.least_depth > 0)
        return Error{ErrorCode::bad_input,
                     "expected a flier or a swimmer, but not both",
                     {{}, 0, name + ".body.flies"}};
    return {};
}

Status check_species(const Species& species, const BehaviourRegistry& registry) {
    if (Status sound = check_all_but_brain(species); !sound) return sound;
    return check_brain(species.brain, registry, "species." + species.id + ".brain");
}

Status check_brain(std::span<const BrainRow> rows, const BehaviourRegistry& registry,
                   const std::string& name) {
    if (rows.size() > max_rows)
        return Error{
            ErrorCode::bad_input, "expected at most " + std::to_string(max_rows) + " rows", {{}, 0, name}};
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (Status status = check_row(rows[index], registry, name + "[" + std::to_string(index) + "]");
            !status)
            return status;
    }
    return {};
}

}  // namespace veld
