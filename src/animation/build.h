// The measures of a model that its motions are scaled by. All are in model space, at rest.
#pragma once

#include <vector>

#include "anatomy/postures.h"
#include "animation/legs.h"

namespace veld::motions {

struct BuiltLeg {
    LegShape shape{};
    Float3 fold{};          ///< The level way that its ankle goes from its toe as it folds.
    bool fore = false;      ///< Whether it is of the front pair, of two or more.
    bool flat = false;      ///< Whether its last bone lies along the ground.
    bool on_loins = false;  ///< Whether it goes with the hindquarters as the back bends.
    bool folds =
        true;  ///< Whether its foot moves as it lies down. A bird's, a flat or a sprawling one stays.
    bool tucks = false;         ///< Whether its foot then points back.
    JointIndex paw = no_joint;  ///< One on its foot, which keeps the toes level as it lies.
    float thickness = 0;        ///< Of its foot, from the toe.
    float half_width = 0;       ///< Of its foot.
    float padding = 0;          ///< From its last bone to the skin that is under it as it lies.
};

/// Four of those, side by side.
struct BuiltBank {
    LegBank shapes;
    Lanes3 down;
    Lanes3 fold;
    Lanes curling;  ///< How far a curl tips the last bone.
    Lanes flat;     ///< 0 or 1, as is the next.
    Lanes on_loins;
};

/// A joint's place, and how a turn in model axes becomes one in its parent's.
struct BuiltJoint {
    Transform rest{};
    Quaternion from_model{};
};

struct Build : Carriage {
    std::vector<BuiltJoint> joints{};
    std::vector<BuiltLeg> legs{};
    std::array<BuiltBank, 2> banks{};
    bool plain = true;  ///< Whether no joint is turned at rest.
    float half_width = 0.2F;
    Float3 neck_root{};
    Float3 mouth{};  ///< The end of its muzzle.
    Transform into_body_parent{};
    Float3 tail_axis{0, 1, 0};  ///< About which the tail swings to the left.
    std::array<Float3, 2> ear_axes{};
    float ear_room = 0;  ///< Radians by which its ears can be laid back.
};

/// Says which joint, role, vertex or clip of a model is not sound.
Status check_model(const Model& model);

/// The model must be sound.
[[nodiscard]] Build measure_build(const Model& model, const Manner& manner = {});

/// The lighter mesh, if there is one.
[[nodiscard]] inline const Mesh& hull_of(const Model& model) {
    return model.minimal.vertices.empty() ? model.full : model.minimal;
}

[[nodiscard]] inline std::size_t at(JointIndex joint) {
    return static_cast<std::size_t>(joint);
}

/// One joint of a pose in parents' space, in model space or in that of a joint above it.
[[nodiscard]] inline Transform in_model_space(const Rig& rig, std::span<const Transform> joints,
                                              JointIndex joint, JointIndex top = no_joint) {
    Transform whole;
    for (; joint != top; joint = rig.joints[at(joint)].parent) whole = compose(joints[at(joint)], whole);
    return whole;
}

/// Whether it is of something too soft to hold a body off the ground.
[[nodiscard]] bool gives_way(const Model& model, const Vertex& vertex);

/// Whether `joint` is `top` or hangs from it.
[[nodiscard]] bool hangs_from(const Rig& rig, JointIndex joint, JointIndex top);

}  // namespace veld::motions
