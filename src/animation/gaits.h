// The gaits of a species, and the path of a foot in each.
#pragma once

#include <vector>

#include "anatomy/posture.h"
#include "animation/build.h"

namespace veld::motions {

/// Lengths are metres in model space.
struct GaitPlan {
    Clip clip = Clip::walk;
    float speed = 1;   ///< Its usual one.
    float stride = 1;  ///< At that speed.
    float stance = 0.6F;
    float step_height = 0.1F;
    float onset = 0;         ///< The speed from which an animal of the usual size takes it up,
    float latest_onset = 0;  ///< and from which one of any size does, so that it can be reached.
    std::array<float, most_legs> landings{};  ///< The phase at which each foot comes down.
};

struct GaitTable {
    std::vector<GaitPlan> gaits{};  ///< From the slowest, and then those that speed alone does not choose.
    float longest_sweep = 0;        ///< That the legs reach.
    bool fixed_strides = false;

    [[nodiscard]] const GaitPlan* find(Clip clip) const;
};

[[nodiscard]] GaitTable plan_gaits(const Species& species, const Build& build);
/// Sets each onset between the usual speeds of neighbouring gaits.
void space_onsets(GaitTable& table, float top_speed);

[[nodiscard]] Pace pace_of(const GaitTable& table, const GaitPlan& gait, float speed, float scale);

/// The left forefoot of one that limps is down for less of the time.
[[nodiscard]] Pace pace_of_leg(Pace pace, std::size_t leg);

/// How far the body comes down for the legs to reach the ends of a sweep.
[[nodiscard]] float crouch_for(const Build& build, float sweep);

/// A foot in the air, `progress` of the way between two places that are given from its rest place. The toe's
/// y is its height above the ground.
[[nodiscard]] FootTarget swinging_foot(const BuiltLeg& leg, const Pace& pace, const Posture& posture,
                                       Vec2f from, Vec2f to, float progress, float size);

/// The feet of a steady gait on level ground.
[[nodiscard]] Toeholds steady_feet(const Build& build, const GaitPlan& gait, const Pace& whole,
                                   const Posture& posture, float phase);
[[nodiscard]] Toeholds standing_feet(const Build& build);

}  // namespace veld::motions
