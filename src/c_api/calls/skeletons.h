// A rig as one array of joints, each with its role, in both directions.
#pragma once

#include "c_api/objects.h"

namespace veld::c_api {

inline std::vector<VeldJoint> model_joints(const VeldModel& model) {
    const Rig& rig = model.cpp.rig;
    std::vector<VeldJoint> joints;
    joints.reserve(rig.joints.size());
    for (const Joint& joint : rig.joints)
        joints.push_back({as_c<VeldText>(joint.name),
                          joint.parent,
                          as_c<VeldJointPose>(joint.rest),
                          VELD_JOINT_ROLE_NONE,
                          0,
                          {}});
    const auto assign = [&](JointIndex joint, VeldJointRole role, std::uint32_t limb = 0) {
        if (joint == no_joint) return;
        joints[joint].role = role;
        joints[joint].limb = limb;
    };
    assign(rig.body, VELD_JOINT_ROLE_BODY);
    assign(rig.neck, VELD_JOINT_ROLE_NECK);
    assign(rig.head, VELD_JOINT_ROLE_HEAD);
    assign(rig.jaw, VELD_JOINT_ROLE_JAW);
    for (std::uint32_t i = 0; i < rig.ears.size(); ++i) assign(rig.ears[i], VELD_JOINT_ROLE_EAR, i);
    for (std::uint32_t i = 0; i < rig.tail.size(); ++i) assign(rig.tail[i], VELD_JOINT_ROLE_TAIL, i);
    for (std::uint32_t i = 0; i < rig.legs.size(); ++i) {
        assign(rig.legs[i].upper, VELD_JOINT_ROLE_UPPER_LEG, i);
        assign(rig.legs[i].lower, VELD_JOINT_ROLE_LOWER_LEG, i);
        assign(rig.legs[i].foot, VELD_JOINT_ROLE_FOOT, i);
        to_c(joints[rig.legs[i].foot].toe, rig.legs[i].toe);
    }
    for (std::uint32_t i = 0; i < rig.wings.size(); ++i) {
        assign(rig.wings[i].root, VELD_JOINT_ROLE_WING, i);
        assign(rig.wings[i].tip, VELD_JOINT_ROLE_WING_TIP, i);
    }
    for (std::uint32_t i = 0; i < rig.arms.size(); ++i) {
        assign(rig.arms[i].root, VELD_JOINT_ROLE_ARM, i);
        assign(rig.arms[i].tip, VELD_JOINT_ROLE_ARM_TIP, i);
    }
    assign(rig.loins, VELD_JOINT_ROLE_LOINS);
    assign(rig.neck_base, VELD_JOINT_ROLE_NECK_BASE);
    assign(rig.eyelids, VELD_JOINT_ROLE_EYELIDS);
    assign(rig.folded_wings, VELD_JOINT_ROLE_FOLDED_WINGS);
    for (std::uint32_t i = 0; i < rig.trunk.size(); ++i) assign(rig.trunk[i], VELD_JOINT_ROLE_TRUNK, i);
    for (std::uint32_t i = 0; i < rig.spine.size(); ++i) assign(rig.spine[i], VELD_JOINT_ROLE_SPINE, i);
    return joints;
}

inline Result<std::vector<Joint>> skeleton_of(std::span<const VeldJoint> given) {
    std::vector<Joint> joints;
    Checks checks;
    for (const VeldJoint& joint : given) {
        if (joint.parent < no_joint || joint.parent >= std::ssize(joints))
            checks.refuse({"joints.parent"}, "-1 or an earlier joint, but joint " +
                                                 std::to_string(joints.size()) + " has " +
                                                 std::to_string(joint.parent));
        joints.push_back(
            {std::string(read_bytes(checks, {"joints.name"}, joint.name.data, joint.name.length)),
             static_cast<JointIndex>(joint.parent), as_cpp<Transform>(joint.rest)});
    }
    if (!checks) return checks.error();
    return joints;
}

/// Where a rig map names the joint that has this role.
inline Mention& mention_for(RigMap& map, const VeldJoint& joint) {
    const auto limb = [&](auto& list) -> auto& {
        list.resize(std::max<std::size_t>(list.size(), joint.limb + 1));
        return list[joint.limb];
    };
    switch (joint.role) {
        case VELD_JOINT_ROLE_BODY: return map.body;
        case VELD_JOINT_ROLE_NECK: return map.neck;
        case VELD_JOINT_ROLE_HEAD: return map.head;
        case VELD_JOINT_ROLE_JAW: return map.jaw;
        case VELD_JOINT_ROLE_EAR: return limb(map.ears);
        case VELD_JOINT_ROLE_TAIL: return limb(map.tail);
        case VELD_JOINT_ROLE_UPPER_LEG: return limb(map.legs).upper;
        case VELD_JOINT_ROLE_LOWER_LEG: return limb(map.legs).lower;
        case VELD_JOINT_ROLE_FOOT: return limb(map.legs).foot;
        case VELD_JOINT_ROLE_WING: return limb(map.wings).root;
        case VELD_JOINT_ROLE_WING_TIP: return limb(map.wings).tip;
        case VELD_JOINT_ROLE_ARM: return limb(map.arms).root;
        case VELD_JOINT_ROLE_LOINS: return map.loins;
        case VELD_JOINT_ROLE_NECK_BASE: return map.neck_base;
        case VELD_JOINT_ROLE_EYELIDS: return map.eyelids;
        case VELD_JOINT_ROLE_FOLDED_WINGS: return map.folded_wings;
        case VELD_JOINT_ROLE_TRUNK: return limb(map.trunk);
        case VELD_JOINT_ROLE_SPINE: return limb(map.spine);
        default: return limb(map.arms).tip;
    }
}

inline Result<VeldModel> bare_model(const RigMap& map, const std::vector<Joint>& joints,
                                    std::vector<Warning> warnings) {
    return then(tie_rig(map, joints, {}, &warnings), [&](Rig rig) {
        return VeldModel{{.rig = std::move(rig), .palettes = {{"default"}}}, lines_of(warnings)};
    });
}

inline Result<VeldModel> model_from_joints(Anatomy plan, std::span<const VeldJoint> given) {
    const Result<std::vector<Joint>> named = skeleton_of(given);
    if (!named) return named.error();
    // A rig map checks the roles. Its names are the joints' numbers, since the host's may be missing or
    // alike.
    std::vector<Joint> numbered = *named;
    RigMap map{plan};
    for (std::size_t index = 0; index < given.size(); ++index) {
        const std::string& name = numbered[index].name = std::to_string(index);
        if (given[index].role == VELD_JOINT_ROLE_NONE) continue;
        const std::size_t most = given[index].role >= VELD_JOINT_ROLE_TRUNK ? most_chain_joints : most_legs;
        if (Checks checks; given[index].role >= VELD_JOINT_ROLE_EAR &&
                           !checks.index({"joints.limb"}, given[index].limb, most))
            return checks.error();
        Mention& mention = mention_for(map, given[index]);
        if (!mention.name.empty())
            return expected({"joints.role"},
                            "each role once, but joints " + mention.name + " and " + name + " have the same");
        mention = {name, {{}, 0, "joints[" + name + "]"}};
    }
    Result<VeldModel> model = bare_model(map, numbered, {});
    if (!model) return model;
    model->cpp.rig.joints = *named;
    for (RigLeg& leg : model->cpp.rig.legs) {
        const VeldFloat3 toe = given[leg.foot].toe;
        if (toe.x != 0 || toe.y != 0 || toe.z != 0) leg.toe = as_cpp<Float3>(toe);
    }
    return model;
}

inline Result<VeldModel> model_from_rig_map(std::string_view bytes, const char* path,
                                            std::span<const VeldJoint> given) {
    std::vector<Warning> warnings;
    const Result<RigMap> map = parse_rig_map(bytes, path, &warnings);
    if (!map) return map.error();
    const Result<std::vector<Joint>> joints = skeleton_of(given);
    return joints ? bare_model(*map, *joints, warnings) : joints.error();
}

}  // namespace veld::c_api
