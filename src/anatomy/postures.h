// The posture of a body in each clip. Poses are made from these, and so are the solids that rays hit.
#pragma once

#include <optional>

#include "anatomy/clip_facts.h"
#include "anatomy/manner.h"
#include "anatomy/motion_style.h"
#include "anatomy/posture.h"
#include "anatomy/waves.h"
#include "veld/brains.h"

namespace veld::motions {

inline constexpr float gravity = 9.81F;

/// The measures of a body that its postures follow. All are in model space, at rest.
struct Carriage {
    MotionStyle style{};
    Manner manner{};
    std::size_t leg_count = 0;
    float size = 1;  ///< The height of its hips, or with no legs a third of its length.
    float length = 1;
    float half_span = 0;            ///< Of its wings.
    Float3 pivot{};                 ///< About which the body turns.
    std::optional<Float3> loins{};  ///< About which its back bends, if it can.
    float wheelbase = 0;            ///< From the pivot to its shoulders, in its size.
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
    float lame = 0;    ///< 1 in a limp.
};

/// Where a posture puts the trunk.
struct Trunk {
    Quaternion turn;
    Float3 pivot;
    Float3 place;

    /// Its front half. Each half takes half of a bend in the back.
    Trunk(const Carriage& build, const Posture& p)
        : turn(attitude(p[channel::yaw], p[channel::pitch], p[channel::roll])),
          pivot(build.pivot),
          place(build.pivot + Float3{p[channel::sway], p[channel::lift] + p[channel::leap_up],
                                     p[channel::surge] + p[channel::leap_ahead]} *
                                  build.size) {
        if (flexes(build, p)) turn = turn * attitude(p[channel::bend] / 2, -p[channel::arch] / 2);
    }

    [[nodiscard]] static bool flexes(const Carriage& build, const Posture& p) {
        return build.loins && (p[channel::bend] != 0 || p[channel::arch] != 0);
    }
    /// The turn of the hindquarters against the front half.
    [[nodiscard]] static Quaternion flexion(const Posture& p) {
        return attitude(-p[channel::bend], p[channel::arch]);
    }
    [[nodiscard]] Trunk hindquarters(const Carriage& build, const Posture& p) const {
        Trunk hind = *this;
        if (!build.loins || !flexes(build, p)) return hind;
        hind.turn = turn * flexion(p);
        hind.pivot = *build.loins;
        hind.place = posed(hind.pivot);
        return hind;
    }

    [[nodiscard]] Float3 posed(Float3 rest) const { return place + rotated(turn, rest - pivot); }
};

/// How far each part goes down in a clip, so that it just meets the ground: 0 to 1.
struct Depths {
    float body = 1;
    float head = 1;
    float tail = 1;
    float rump = 0;  ///< Beyond the rest of its body, when a deep chest meets the ground first.
};

/// Whether a body with legs can stand, lie or fight in this way.
[[nodiscard]] bool suits(const Carriage& build, Clip clip);

/// All that a posture goes by, besides its body, its clip and its phase.
struct Playing {
    Depths depths{};
    Pace pace{};
    float contact = 0;  ///< The phase at which a bite lands.
};

[[nodiscard]] Posture posture_in(const Carriage& build, Clip clip, float phase, const Playing& playing);

/// The loop of one that stays where it is. Its species may have only its stand-in, or neither.
[[nodiscard]] Clip standing_loop(const Carriage& build, Action action, Mood mood);

/// The joints of a leg that is folded on the ground, in metres ahead of its hip.
struct FoldedLeg {
    float knee = 0;
    float knee_drop = 0;  ///< Below its hip.
    float ankle = 0;
    float toe = 0;
};

/// `height` is that of the hip above the last bone, which lies level. `knee_way` is 1 if the knee points
/// ahead, and else -1.
[[nodiscard]] FoldedLeg folded_leg(const Manner& manner, const std::array<float, 3>& lengths, float height,
                                   float knee_way, bool fore);

/// Radians that a head turns to its left, and lifts.
struct HeadTurn {
    float yaw = 0;
    float pitch = 0;
};

/// Toward a point in model space. With its back to that, it is `otherwise`.
[[nodiscard]] HeadTurn head_turn_toward(const Carriage& build, Float3 point, HeadTurn otherwise = {});
void turn_head(HeadTurn turn, Posture& p);

}  // namespace veld::motions
