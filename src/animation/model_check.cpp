// Whether a model, which a host may have filled in, can be animated.
#include <algorithm>

#include "animation/clip_set.h"
#include "species/look_tables.h"

namespace veld::motions {
namespace {

/// Metres. No part of a model lies farther from its origin.
constexpr float largest = 1e6F;

Error unsound(const std::string& key, const std::string& message) {
    return {ErrorCode::bad_input, message, {{}, 0, key}};
}

std::string indexed(const char* list, std::size_t index) {
    return std::string(list) + "[" + std::to_string(index) + "]";
}

bool is_sound(Float3 point) {
    return std::abs(point.x) <= largest && std::abs(point.y) <= largest && std::abs(point.z) <= largest;
}

bool is_sound(const Transform& transform) {
    const Quaternion& q = transform.rotation;
    return is_sound(transform.translation) &&
           std::abs(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w - 1) < 0.01F &&
           transform.scale >= 1 / largest && transform.scale <= largest;
}

constexpr const char* sound_transform = "expected a finite translation, a unit rotation and a scale above 0";

Status check_joints(const Rig& rig) {
    if (rig.joints.empty() || rig.joints.size() > most_joints)
        return unsound("rig.joints",
                       "expected 1 to 256 joints, but found " + std::to_string(rig.joints.size()));
    for (std::size_t index = 0; index < rig.joints.size(); ++index) {
        const Joint& joint = rig.joints[index];
        const std::string key = indexed("rig.joints", index);
        if (joint.parent < no_joint || joint.parent >= static_cast<JointIndex>(index))
            return unsound(key, "expected the parent of `" + joint.name + "` to come before it");
        if (!is_sound(joint.rest)) return unsound(key, sound_transform + (" for `" + joint.name + "`"));
    }
    if (!std::ranges::all_of(rest_pose(rig), [](const Transform& joint) { return is_sound(joint); }))
        return unsound("rig.joints", "expected a rest pose within 1,000 km, whose scales do not vanish");
    return {};
}

struct Role {
    std::string key;
    JointIndex joint;
    JointIndex above;
    bool needed;
};

std::vector<Role> roles_of(const Rig& rig) {
    const auto first_of = [](JointIndex one, JointIndex other) { return one == no_joint ? other : one; };
    const JointIndex above_head = first_of(rig.neck, rig.body);
    std::vector<Role> roles{{"rig.body", rig.body, no_joint, true},
                            {"rig.neck", rig.neck, rig.body, false},
                            {"rig.head", rig.head, above_head, false},
                            {"rig.jaw", rig.jaw, first_of(rig.head, above_head), false},
                            {"rig.loins", rig.loins, rig.body, false},
                            {"rig.neck_base", rig.neck_base, rig.body, false},
                            {"rig.eyelids", rig.eyelids, rig.body, false},
                            {"rig.folded_wings", rig.folded_wings, rig.body, false}};
    for (const auto& [list, chain] : {std::pair{"rig.trunk", &rig.trunk}, {"rig.spine", &rig.spine}}) {
        for (std::size_t i = 0; i < chain->size(); ++i)
            roles.push_back({indexed(list, i), (*chain)[i], i == 0 ? rig.body : (*chain)[i - 1], true});
    }
    for (std::size_t i = 0; i < rig.ears.size(); ++i)
        roles.push_back({indexed("rig.ears", i), rig.ears[i], rig.body, true});
    for (std::size_t i = 0; i < rig.tail.size(); ++i)
        roles.push_back({indexed("rig.tail", i), rig.tail[i], i == 0 ? rig.body : rig.tail[i - 1], true});
    for (std::size_t i = 0; i < rig.legs.size(); ++i) {
        const RigLeg& leg = rig.legs[i];
        roles.push_back({indexed("rig.legs", i) + ".upper", leg.upper, rig.body, true});
        roles.push_back({indexed("rig.legs", i) + ".lower", leg.lower, leg.upper, true});
        roles.push_back({indexed("rig.legs", i) + ".foot", leg.foot, leg.lower, true});
    }
    for (const auto& [list, limbs] : {std::pair{"rig.wings", &rig.wings}, {"rig.arms", &rig.arms}}) {
        for (std::size_t i = 0; i < limbs->size(); ++i) {
            roles.push_back({indexed(list, i) + ".root", (*limbs)[i].root, rig.body, true});
            roles.push_back({indexed(list, i) + ".tip", (*limbs)[i].tip, (*limbs)[i].root, false});
        }
    }
    return roles;
}

Status check_roles(const Rig& rig) {
    if (!is_known(rig.plan)) return unsound("rig.plan", "expected a body plan");
    if (rig.legs.size() > most_legs || rig.legs.size() % 2 != 0)
        return unsound("rig.legs",
                       "expected 0, 2, 4 or 6 legs, but found " + std::to_string(rig.legs.size()));
    if (rig.ears.size() > 2 || rig.tail.size() > 4 || rig.wings.size() > 4 || rig.arms.size() > 2)
        return unsound("rig", "expected at most 2 ears, 4 joints of a tail, 4 wings and 2 arms");
    if (std::max(rig.trunk.size(), rig.spine.size()) > most_chain_joints)
        return unsound("rig", "expected at most 32 joints of a trunk or a spine");
    for (const Role& role : roles_of(rig)) {
        if (role.joint == no_joint && !role.needed) continue;
        if (role.joint < 0 || at(role.joint) >= rig.joints.size())
            return unsound(role.key, "expected a joint, but found " + std::to_string(role.joint));
        if (role.above != no_joint &&
            (role.joint == role.above || !hangs_from(rig, role.joint, role.above))) {
            return unsound(role.key, "expected a joint below `" + rig.joints[at(role.above)].name +
                                         "`, but found `" + rig.joints[at(role.joint)].name + "`");
        }
    }
    const std::vector<Transform> rest = rest_pose(rig);
    for (std::size_t i = 0; i < rig.legs.size(); ++i) {
        const RigLeg& leg = rig.legs[i];
        if (!is_sound(leg.toe) || length(leg.toe - rest[at(leg.upper)].translation) < 1e-4F)
            return unsound(indexed("rig.legs", i) + ".toe",
                           "expected a finite point away from the leg's upper joint");
    }
    return {};
}

Status check_mesh(const Mesh& mesh, const char* list, std::size_t joints) {
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        const Vertex& vertex = mesh.vertices[i];
        if (!is_sound(vertex.position) || std::ranges::max(vertex.joints) >= joints ||
            !std::ranges::all_of(vertex.weights, [](float weight) { return weight >= 0 && weight <= 1.01F; }))
            return unsound(indexed(list, i),
                           "expected a finite position, joints of the rig, and weights from 0 to 1");
    }
    return {};
}

Status check_clips(const Model& model) {
    const std::size_t joints = model.rig.joints.size();
    std::array<bool, clip_count> seen{};
    for (std::size_t i = 0; i < model.clips.size(); ++i) {
        const KeyedClip& clip = model.clips[i];
        const std::string key = indexed("clips", i);
        if (at(clip.clip) >= clip_count || std::exchange(seen[at(clip.clip)], true))
            return unsound(key, "expected a kind of clip that no earlier one has");
        if (!(clip.seconds >= 1e-3F && clip.seconds <= largest &&
              (clip.stride == 0 || (clip.stride >= 1e-4F && clip.stride <= largest))))
            return unsound(key, "expected a length of at least 1 ms, and a stride of 0 or at least 0.1 mm");
        if (clip.frames.size() < 2 * joints || clip.frames.size() % joints != 0)
            return unsound(key, "expected two or more frames of " + std::to_string(joints) + " joints each");
        if (!std::ranges::all_of(clip.frames, [](const Transform& joint) { return is_sound(joint); }))
            return unsound(key, sound_transform);
    }
    return {};
}

}  // namespace

Status check_model(const Model& model) {
    const std::size_t joints = model.rig.joints.size();
    Status sound = check_joints(model.rig);
    if (sound) sound = check_roles(model.rig);
    if (sound) sound = check_mesh(model.full, "full.vertices", joints);
    if (sound) sound = check_mesh(model.minimal, "minimal.vertices", joints);
    return sound ? check_clips(model) : sound;
}

}  // namespace veld::motions
