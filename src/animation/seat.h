// Where a rider sits on a model, and where a pose takes that.
#pragma once

#include <optional>
#include <vector>

#include "anatomy/waves.h"
#include "animation/build.h"
#include "veld/animator.h"

namespace veld::motions {

/// One joint's part in moving the seat.
struct SeatInfluence {
    JointIndex joint = no_joint;
    Float3 point{};     ///< In model space at rest.
    float weight = 0;   ///< They add up to 1.
    bool turns = true;  ///< False for a neck or a leg, which pulls at the skin but does not tip the rider.
};

/// A point of the back, skinned as the triangle that it lies in is.
struct SeatBinding {
    std::vector<SeatInfluence> influences{};  ///< None for a body with no back.
    JointIndex body = no_joint;               ///< It turns the seat if no influence does.
    float half_width = 0;                     ///< Metres in model space.
};

[[nodiscard]] SeatBinding bind_seat(const Model& model, const Build& build);

/// `skin_of(joint)` takes a vertex at rest to its place in model space. `body` takes that to the world's
/// axes, from `origin`.
[[nodiscard]] std::optional<Seat> posed_seat(const SeatBinding& binding, Vec3 origin, const Transform& body,
                                             const auto& skin_of) {
    if (binding.influences.empty()) return std::nullopt;
    Float3 point;
    Quaternion turn;
    float total = 0;
    for (const SeatInfluence& influence : binding.influences) {
        const Transform skin = skin_of(influence.joint);
        point = point + transform_point(skin, influence.point) * influence.weight;
        if (!influence.turns) continue;
        total += influence.weight;
        turn = blend(turn, skin.rotation, influence.weight / total);
    }
    if (total == 0) turn = skin_of(binding.body).rotation;
    return Seat{beside(origin, transform_point(body, point)), normalised(body.rotation * turn),
                binding.half_width * body.scale};
}

}  // namespace veld::motions
