// Reading and setting a species' numbers by their keys.
#include <cmath>

#include "base/float_mode.h"
#include "species/tables.h"
#include "veld/settings_tables.h"

namespace veld {
namespace {

/// Calls `visit(setting, value)` with the setting that `key` names.
Status visit_setting(auto& species, std::string_view key, const auto& visit) {
    std::vector<std::string> others;
    std::optional<Status> outcome;
    const auto search = [&](const std::string& prefix, const auto& table, auto& values) {
        for (const auto& field : table) {
            if (others.emplace_back(prefix + std::string(field.setting.key)) != key) continue;
            visit_member(field, values, [&](auto& value) { outcome = visit(field.setting, value); });
        }
    };
    search("", trait_fields, species.traits);
    search("", stocking_fields, species.stocking);
    each_settings_block(species, [&](const SettingsBlock& block, const auto& table, auto& values) {
        search(std::string(block.key) + '.', table, values);
    });
    if (outcome) return *outcome;
    const std::vector<std::string_view> keys(others.begin(), others.end());
    return Error{ErrorCode::bad_input,
                 "expected a setting of a species, but found " + in_quotes(key) + suggestion(key, keys),
                 {{}, 0, "key"}};
}

}  // namespace

Result<double> species_setting(const Species& species, std::string_view key) {
    double found = 0;
    const Status status = visit_setting(species, key, [&](const Setting& setting, auto held) {
        found = static_cast<float>(static_cast<double>(held) / setting.scale());
        return Status();
    });
    if (!status) return status.error();
    return found;
}

Status set_species_setting(Species& species, std::string_view key, double value) {
    const StandardFloats floats;
    return visit_setting(species, key, [&]<class Held>(const Setting& setting, Held& held) -> Status {
        const bool whole = std::is_integral_v<Held>;
        const double scaled = value * setting.scale();
        // A limit that was read back has been rounded to a float.
        const bool in_range = setting.range.holds(value) || setting.allows(scaled);
        if (!in_range || (whole && value != std::floor(value))) {
            return Error{ErrorCode::bad_input,
                         "expected " + setting.range.words() + (whole ? " with no fraction" : "") +
                             ", but found " + spelled(value),
                         {{}, 0, "species." + species.id + '.' + std::string(key)}};
        }
        held = static_cast<Held>(scaled);
        return {};
    });
}

}  // namespace veld
