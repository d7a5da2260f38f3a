// Checks the values in a Map, whether a file or a program filled it in. The simulation trusts what passes.
#pragma once

#include "behaviour/registry.h"
#include "veld/map.h"

namespace veld {

[[nodiscard]] Status check_values(const Map& map);
[[nodiscard]] Status check_feature(const Feature& feature, const std::string& name);
/// All but its species.
[[nodiscard]] Status check_group(const PlacedGroup& group, const std::string& name);

[[nodiscard]] Status check_all_species(std::span<const Species> all, const BehaviourRegistry& registry);

}  // namespace veld
