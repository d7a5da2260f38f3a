// The measures of a model that its motions are scaled by. All are in model space, at rest.
#pragma once

#include <vector>

#include "animation/legs.h"
#include "animation/motion_style.h"

namespace veld::motions {

struct BuiltLeg {
    LegShape shape{};
    Float3 fold{};        ///< The level way that its ankle goes from its toe as it folds.
    bool fore = false;    ///< Whether it is of the front pair, of two or more.
    bool flat = false;    ///< Whether its last bone lies along the ground.
    float thickness = 0;  ///< Of its foot, from the toe.
};

/// Four of those, side by side.
struct BuiltBank {
    LegBank shapes;
    Lanes3 down;
    Lanes3 fold;
    Lanes curling;  ///< How far a curl tips the last bone.
    Lanes flat;     ///< 0 or 1.
};

/// A joint's place, and how a turn in model axes becomes one in its parent's.
struct BuiltJoint {
    Transform rest{};
    Quaternion from_model{};
};

struct Build {
    MotionStyle style{};
    std::vector<BuiltJoint> joints{};
    std::vector<BuiltLeg> legs{};
    std::array<BuiltBank, 2> banks{};
    bool plain = true;   ///< Whether no joint is turned at rest.
    bool laden = false;  ///< Whether it has a tail or wings, and so cannot lie on its back.
    float size = 1;      ///< The height of its hips, or with no legs a third of its length.
    float length = 1;
    float half_width = 0.2F;
    float half_span = 0;  ///< Of its wings.
    Float3 pivot{};       ///< About which the body turns.
    Float3 eyes{};
    Transform into_body_parent{};
    float neck_elevation = 0;  ///< Radians above the level.
    float head_elevation = 0;
    float tail_elevation = 0;
    Float3 tail_axis{0, 1, 0};  ///< About which the tail swings to the left.
    std::array<Float3, 2> ear_axes{};
};

/// Says which joint, role, vertex or clip of a model is not sound.
Status check_model(const Model& model);

/// The model must be sound.
[[nodiscard]] Build measure_build(const Model& model);

/// The lighter mesh, if there is one.
[[nodiscard]] inline const Mesh& hull_of(const Model& model) {
    return model.minimal.vertices.empty() ? model.full : model.minimal;
}

[[nodiscard]] inline std::size_t at(JointIndex joint) {
    return static_cast<std::size_t>(joint);
}

/// Whether `joint` is `top` or hangs from it.
[[nodiscard]] bool hangs_from(const Rig& rig, JointIndex joint, JointIndex top);

}  // namespace veld::motions
