// The posture of a body in each clip. Poses are made from these, and so are the solids that rays hit.
#pragma once

#include "anatomy/motion_style.h"
#include "anatomy/posture.h"
#include "anatomy/waves.h"
#include "veld/brains.h"

namespace veld::motions {

inline constexpr float gravity = 9.81F;

[[nodiscard]] constexpr std::size_t at(Clip clip) {
    return static_cast<std::size_t>(clip);
}

[[nodiscard]] constexpr bool is_gait(Clip clip) {
    return clip >= Clip::walk && clip <= Clip::hop;
}

[[nodiscard]] constexpr bool is_one_shot(Clip clip) {
    return clip >= Clip::bite;
}

/// The measures of a body that its postures follow. All are in model space, at rest.
struct Carriage {
    MotionStyle style{};
    std::size_t leg_count = 0;
    bool laden = false;  ///< Whether it has a tail or wings, and so cannot lie on its back.
    float size = 1;      ///< The height of its hips, or with no legs a third of its length.
    float length = 1;
    float half_span = 0;  ///< Of its wings.
    Float3 pivot{};       ///< About which the body turns.
    Float3 eyes{};
    float neck_elevation = 0;  ///< Radians above the level.
    float head_elevation = 0;
    float tail_elevation = 0;
};

/// A gait at one speed.
struct Pace {
    float stride = 0;
    float stance = 0;
    float sweep = 0;  ///< How far a planted foot goes back under the body.
    float step_height = 0;
    float vigour = 0;  ///< How much the body moves with it; 1 at the usual speed.
    float crouch = 0;  ///< Metres that it comes down for the legs to reach the ends of the sweep.
    float hop = 0;     ///< 1 in a hop.
};

/// Where a posture puts the trunk.
struct Trunk {
    Quaternion turn;
    Float3 pivot;
    Float3 place;

    Trunk(const Carriage& build, const Posture& p)
        : turn(attitude(p[channel::yaw], p[channel::pitch], p[channel::roll])),
          pivot(build.pivot),
          place(build.pivot + Float3{p[channel::sway], p[channel::lift] + p[channel::leap_up],
                                     p[channel::surge] + p[channel::leap_ahead]} *
                                  build.size) {}

    [[nodiscard]] Float3 posed(Float3 rest) const { return place + rotated(turn, rest - pivot); }
};

/// `depth` is how far into its bow or crouch it goes, 0 to 1.
[[nodiscard]] Posture loop_posture(const Carriage& build, Clip clip, float phase, float depth);
[[nodiscard]] Posture travel_posture(const Carriage& build, Clip clip, float phase, const Pace& pace);
/// `depth` is how far, 0 to 1, a dead one's head rolls over with its body.
[[nodiscard]] Posture one_shot_posture(const Carriage& build, Clip clip, float phase, float contact,
                                       float depth);
/// That of one whose antlers would prop it off the ground.
inline constexpr float antlered_depth = 0.2F;

/// The loop of one that stands, if its species has that.
[[nodiscard]] Clip standing_loop(Action action, Mood mood, bool pecks);

/// Radians that a head turns to its left, and lifts.
struct HeadTurn {
    float yaw = 0;
    float pitch = 0;
};

/// Toward a point in model space. With its back to that, it is `otherwise`.
[[nodiscard]] HeadTurn head_turn_toward(const Carriage& build, Float3 point, HeadTurn otherwise = {});
/// The share of that turn which a clip leaves it.
[[nodiscard]] constexpr float head_freedom(Clip clip) {
    if (clip == Clip::graze || clip == Clip::peck || clip == Clip::sleep || clip == Clip::death) return 0;
    return clip == Clip::run ? 0.35F : 1;
}
void turn_head(HeadTurn turn, Posture& p);

}  // namespace veld::motions
