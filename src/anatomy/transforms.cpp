// Transforms, and poses as wholes.
#include <algorithm>

#include "anatomy/geometry.h"

namespace veld {

Float3 transform_point(const Transform& transform, Float3 point) {
    return transform.translation + rotated(transform.rotation, point * transform.scale);
}

Transform compose(const Transform& parent, const Transform& child) {
    return {parent.rotation * child.rotation, transform_point(parent, child.translation),
            parent.scale * child.scale};
}

Transform inverse(const Transform& transform) {
    const Quaternion back = reversed(transform.rotation);
    const float scale = 1 / transform.scale;
    return {back, rotated(back, transform.translation * -scale), scale};
}

void to_model_space(const Rig& rig, std::span<Transform> pose) {
    for (std::size_t joint = 0; joint < std::min(pose.size(), rig.joints.size()); ++joint) {
        const JointIndex parent = rig.joints[joint].parent;
        if (parent >= 0 && static_cast<std::size_t>(parent) < joint)
            pose[joint] = compose(pose[static_cast<std::size_t>(parent)], pose[joint]);
    }
}

std::vector<Transform> rest_pose(const Rig& rig) {
    std::vector<Transform> pose;
    pose.reserve(rig.joints.size());
    for (const Joint& joint : rig.joints) pose.push_back(joint.rest);
    to_model_space(rig, pose);
    return pose;
}

}  // namespace veld
