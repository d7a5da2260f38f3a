// A map's features as they are to be drawn while its script adds, changes and removes them.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "veld/staging.h"

namespace veld::scenario {

/// Metres. A wall that is no wider than this is drawn as a fence.
inline constexpr float widest_fence = 0.2F;

/// A feature, or a piece of a wall beside a gate, and the seconds between which it stands.
struct DrawnFeature {
    Feature feature;
    double since = 0;
    double until = std::numeric_limits<double>::infinity();

    /// Whether it is still there after the last step.
    [[nodiscard]] bool remains() const { return until == std::numeric_limits<double>::infinity(); }
};

[[nodiscard]] bool changes_features(const ScriptStep& step);

/// All that stands at any time during `steps`, in the order in which it applies. Gates cut the walls that
/// they lie on. `added` are the game's own features, which the script does not touch.
[[nodiscard]] std::vector<DrawnFeature> drawn_features(std::span<const Feature> of_map,
                                                       std::span<const ScriptStep> steps,
                                                       std::span<const Feature> added = {});

/// Those that stand after the last step.
[[nodiscard]] std::vector<Feature> remaining_features(std::span<const DrawnFeature> drawn);

}  // namespace veld::scenario
