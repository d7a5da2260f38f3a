// A rig as one array of joints, each with its role, in both directions.
#include "bodies.h"
#include "veld/rig_map.h"

using namespace veld;
using namespace veld::api;

namespace {

std::vector<VeldJoint> joints_of(const Rig& rig) {
    std::vector<VeldJoint> joints;
    joints.reserve(rig.joints.size());
    for (const Joint& joint : rig.joints)
        joints.push_back({text_of(joint.name), joint.parent, to_c(joint.rest), VELD_JOINT_ROLE_NONE, 0, {}});
    const auto cast = [&](JointIndex joint, VeldJointRole role, std::uint32_t limb = 0) {
        if (joint == no_joint) return;
        joints[joint].role = role;
        joints[joint].limb = limb;
    };
    cast(rig.body, VELD_JOINT_ROLE_BODY);
    cast(rig.neck, VELD_JOINT_ROLE_NECK);
    cast(rig.head, VELD_JOINT_ROLE_HEAD);
    cast(rig.jaw, VELD_JOINT_ROLE_JAW);
    for (std::uint32_t i = 0; i < rig.ears.size(); ++i) cast(rig.ears[i], VELD_JOINT_ROLE_EAR, i);
    for (std::uint32_t i = 0; i < rig.tail.size(); ++i) cast(rig.tail[i], VELD_JOINT_ROLE_TAIL, i);
    for (std::uint32_t i = 0; i < rig.legs.size(); ++i) {
        cast(rig.legs[i].upper, VELD_JOINT_ROLE_UPPER_LEG, i);
        cast(rig.legs[i].lower, VELD_JOINT_ROLE_LOWER_LEG, i);
        cast(rig.legs[i].foot, VELD_JOINT_ROLE_FOOT, i);
        joints[rig.legs[i].foot].toe = to_c(rig.legs[i].toe);
    }
    for (std::uint32_t i = 0; i < rig.wings.size(); ++i) {
        cast(rig.wings[i].root, VELD_JOINT_ROLE_WING, i);
        cast(rig.wings[i].tip, VELD_JOINT_ROLE_WING_TIP, i);
    }
    for (std::uint32_t i = 0; i < rig.arms.size(); ++i) {
        cast(rig.arms[i].root, VELD_JOINT_ROLE_ARM, i);
        cast(rig.arms[i].tip, VELD_JOINT_ROLE_ARM_TIP, i);
    }
    return joints;
}

std::vector<VeldJoint> read_joints(const VeldJoint* joints, std::uint32_t stride, std::uint32_t count) {
    std::vector<VeldJoint> given;
    read_array(joints, stride, count, "joints", given, std::identity());
    return given;
}

std::vector<Joint> skeleton_of(std::span<const VeldJoint> given) {
    std::vector<Joint> joints;
    for (const VeldJoint& joint : given) {
        if (joint.parent < no_joint || joint.parent >= std::ssize(joints))
            refuse("joints.parent", "-1 or an earlier joint, but joint " + std::to_string(joints.size()) +
                                        " has " + std::to_string(joint.parent));
        joints.push_back({std::string(bytes_at(joint.name.data, joint.name.length, "joints.name")),
                          static_cast<JointIndex>(joint.parent), from_c(joint.rest)});
    }
    return joints;
}

/// Where a rig map names the joint that has this role.
Mention& mention_for(RigMap& map, const VeldJoint& joint) {
    const auto limb = [&](auto& list) -> auto& {
        check_index(joint.limb, most_legs, "joints.limb");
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
        default: return limb(map.arms).tip;
    }
}

VeldModel* bare_model(Rig rig, const std::vector<Warning>& warnings) {
    return new VeldModel{{.rig = std::move(rig), .palettes = {{"default"}}}, lines_of(warnings)};
}

}  // namespace

VeldStatus veld_model_from_joints(VeldAnatomy plan, const VeldJoint* joints, uint32_t stride, uint32_t count,
                                  VeldModel** model, VeldError* error) {
    return guard(error, [&] {
        VeldModel*& result = output(model, "model");
        const std::vector<VeldJoint> given = read_joints(joints, stride, count);
        const std::vector<Joint> named = skeleton_of(given);
        // A rig map checks the roles. Its names are the joints' numbers, since the host's may be missing or
        // alike.
        std::vector<Joint> numbered = named;
        RigMap map{choice(plan, Anatomy::figure, "plan")};
        for (std::size_t index = 0; index < given.size(); ++index) {
            numbered[index].name = std::to_string(index);
            check_choice(given[index].role, VELD_JOINT_ROLE_ARM_TIP, "joints.role");
            if (given[index].role == VELD_JOINT_ROLE_NONE) continue;
            Mention& mention = mention_for(map, given[index]);
            if (!mention.name.empty())
                refuse("joints.role", "each role once, but joints " + mention.name + " and " +
                                          numbered[index].name + " have the same");
            mention = {numbered[index].name, {{}, 0, "joints[" + numbered[index].name + "]"}};
        }
        std::vector<Warning> warnings;
        Rig rig = must(tie_rig(map, numbered, {}, &warnings));
        rig.joints = named;
        for (RigLeg& leg : rig.legs) {
            const VeldFloat3 toe = given[leg.foot].toe;
            if (toe.x != 0 || toe.y != 0 || toe.z != 0) leg.toe = from_c(toe);
        }
        result = bare_model(std::move(rig), warnings);
    });
}

VeldStatus veld_model_from_rig_map(const void* data, size_t length, const char* path, const VeldJoint* joints,
                                   uint32_t stride, uint32_t count, VeldModel** model, VeldError* error) {
    return guard(error, [&] {
        VeldModel*& result = output(model, "model");
        std::vector<Warning> warnings;
        const RigMap map =
            must(parse_rig_map(bytes_at(data, length, "data"), std::string(optional_text(path)), &warnings));
        Rig rig = must(tie_rig(map, skeleton_of(read_joints(joints, stride, count)), {}, &warnings));
        result = bare_model(std::move(rig), warnings);
    });
}

VeldStatus veld_model_joints(const VeldModel* model, VeldJoint* joints, uint32_t stride, uint32_t capacity,
                             uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(joints, stride, capacity, count)
            .fill(joints_of(model_of(model).rig), std::identity(), "joints");
    });
}
