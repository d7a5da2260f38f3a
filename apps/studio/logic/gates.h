// A map's gates, as they stand in the running world.
#pragma once

#include <vector>

#include "scenario/stage.h"

namespace veld::studio {

struct Gateway {
    FeatureHandle handle{};
    Feature feature{};

    /// Halfway between its ends.
    [[nodiscard]] Vec2 middle() const;
};

[[nodiscard]] std::vector<Gateway> gates_of(const scenario::Stage& stage);
/// Opens a gate that is shut, or shuts one that is open, and with it any others of its name.
Status swing_gate(World& world, FeatureHandle gate);

}  // namespace veld::studio
