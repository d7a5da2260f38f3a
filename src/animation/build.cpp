// Measures a model.
#include "animation/build.h"

#include "anatomy/waves.h"

namespace veld::motions {
namespace {

/// From a joint to the middle of the flesh that it and those below it move, or else `fallback`.
Float3 way_of_flesh(const Model& model, const Build& build, JointIndex joint, Float3 fallback) {
    if (joint == no_joint) return fallback;
    Float3 sum;
    for (const Vertex& vertex : model.full.vertices) {
        if (vertex.weights[0] > 0.5F && hangs_from(model.rig, vertex.joints[0], joint))
            sum = sum + (vertex.position - build.joints[at(joint)].rest.translation);
    }
    return unit(sum, fallback);
}

void bank_leg(const BuiltLeg& leg, const Manner& manner, std::size_t lane, BuiltBank& bank) {
    bank.shapes.set(lane, leg.shape);
    bank.down.set(lane, leg.shape.down);
    bank.fold.set(lane, leg.fold);
    // A leg like a pillar hardly folds.
    bank.curling.of[lane] = (leg.fore ? 1.9F : 0.7F) * (manner.flex == 0 ? 0.3F : 1);
    bank.flat.of[lane] = leg.flat ? 1 : 0;
    bank.on_loins.of[lane] = leg.on_loins ? 1 : 0;
}

void measure_legs(const Rig& rig, Build& build) {
    const auto place = [&](JointIndex joint) { return build.joints[at(joint)].rest.translation; };
    Float3 hips;
    float size = 0;
    for (const RigLeg& leg : rig.legs) {
        const bool fore = rig.legs.size() > 2 && build.legs.size() < 2;
        const LegShape shape = LegShape::of({place(leg.upper), place(leg.lower), place(leg.foot), leg.toe},
                                            {0, 0, fore ? -1.0F : 1.0F});
        const Float3 knee = cross(shape.hinge, shape.down);
        const bool flat = shape.ways[2].y > -0.7F;
        build.legs.push_back({.shape = shape,
                              .fold = unit({-knee.x, 0, -knee.z}, {0, 0, -1}),
                              .fore = fore,
                              .flat = flat,
                              .on_loins = hangs_from(rig, leg.upper, rig.loins),
                              .folds = !flat && !build.style.perches && std::abs(shape.down.x) < 0.35F &&
                                       build.manner.sprawl < 0.5F,
                              .tucks = fore && build.manner.hoofed});
        bank_leg(build.legs.back(), build.manner, (build.legs.size() - 1) % lane_count,
                 build.banks[(build.legs.size() - 1) / lane_count]);
        hips = hips + shape.hip;
        // A sprawling or folded leg is longer than its hip is high.
        size += std::max(shape.hip.y - leg.toe.y, 0.6F * shape.reach);
    }
    if (rig.legs.empty()) return;
    const float share = 1 / static_cast<float>(rig.legs.size());
    build.size = size * share;
    if (rig.legs.size() > 2) build.pivot = hips * share;
    if (rig.legs.size() == 4)
        build.wheelbase = std::max(build.legs[0].shape.hip.z - build.pivot.z, 0.0F) / build.size;
}

/// The only joint that hangs from a foot, if it is near the toe.
JointIndex paw_of(const Rig& rig, const Build& build, std::size_t index) {
    const BuiltLeg& leg = build.legs[index];
    const JointIndex foot = rig.legs[index].foot;
    if (build.manner.hoofed || std::ranges::count(rig.joints, foot, &Joint::parent) != 1) return no_joint;
    const auto paw =
        static_cast<JointIndex>(std::ranges::find(rig.joints, foot, &Joint::parent) - rig.joints.begin());
    const float apart = length(build.joints[at(paw)].rest.translation - leg.shape.toe);
    return apart < 0.9F * leg.shape.lengths[2] ? paw : no_joint;
}

void measure_feet(const Model& model, Build& build) {
    for (std::size_t i = 0; i < build.legs.size(); ++i) {
        BuiltLeg& leg = build.legs[i];
        leg.paw = paw_of(model.rig, build, i);
        const Float3 bone = leg.shape.ways[2];
        leg.padding = 0.03F * build.size;
        for (const Vertex& vertex : model.full.vertices) {
            if (!hangs_from(model.rig, vertex.joints[0], model.rig.legs[i].foot)) continue;
            const Float3 off = vertex.position - leg.shape.toe;
            leg.padding =
                std::max(leg.padding, (off - bone * dot(off, bone)).z * (leg.tucks ? 1.0F : -1.15F));
            // A frog's spread toes give way.
            if (!build.style.hops && std::abs(dot(off, bone)) < 0.3F * leg.shape.lengths[2])
                leg.half_width = std::max(leg.half_width, std::abs(off.x));
            if (!leg.flat && vertex.position.y < leg.shape.toe.y + 0.3F * leg.shape.lengths[2])
                leg.thickness = std::max(leg.thickness, dot(vertex.position - leg.shape.toe, leg.fold));
        }
    }
}

void measure_head(const Model& model, Build& build) {
    const Rig& rig = model.rig;
    build.neck_root = rig.neck == no_joint ? build.eyes : build.joints[at(rig.neck)].rest.translation;
    if (rig.head != no_joint && rig.neck != no_joint)
        build.neck_elevation = elevation_of(build.eyes - build.neck_root);
    // Ears, horns and manes would tilt the middle of the whole head.
    const Float3 way = way_of_flesh(model, build, rig.jaw, {0, -0.3F, 1});
    build.head_elevation = std::min(0.0F, elevation_of(way));
    build.mouth = build.eyes;
    for (const Vertex& vertex : model.full.vertices) {
        if (vertex.joints[0] == (rig.jaw == no_joint ? rig.head : rig.jaw) &&
            dot(vertex.position - build.mouth, way) > 0)
            build.mouth = {0, vertex.position.y, vertex.position.z};
    }
}

void measure_extent(const Model& model, Build& build) {
    float front = 0;
    float back = 0;
    float trunk = 0;
    const auto include = [&](Float3 point) {
        front = std::max(front, point.z);
        back = std::min(back, point.z);
        build.half_span = std::max(build.half_span, std::abs(point.x));
    };
    for (const BuiltJoint& joint : build.joints) include(joint.rest.translation);
    for (const Vertex& vertex : hull_of(model).vertices) {
        include(vertex.position);
        if (vertex.joints[0] == model.rig.body || vertex.joints[0] == model.rig.loins)
            trunk = std::max(trunk, std::abs(vertex.position.x));
    }
    build.length = std::max(front - back, 1e-3F);
    build.size = build.length / 3;
    build.half_width = trunk > 0 ? trunk : build.length / 8;
}

}  // namespace

bool gives_way(const Model& model, const Vertex& vertex) {
    const Rig& rig = model.rig;
    if (std::ranges::find(rig.ears, vertex.joints[0]) != rig.ears.end()) {
        // An ear that hangs or sticks out would prop up a head that lies on its cheek.
        Float3 root;
        for (JointIndex joint = vertex.joints[0]; joint != no_joint; joint = rig.joints[at(joint)].parent)
            root = transform_point(rig.joints[at(joint)].rest, root);
        return vertex.position.y - root.y < std::abs(vertex.position.x - root.x);
    }
    if (vertex.role >= model.roles.size()) return false;
    const std::string& role = model.roles[vertex.role].name;
    return role == "udder" || role == "whisker" || (role == "mane" && rig.legs.size() == 4);
}

bool hangs_from(const Rig& rig, JointIndex joint, JointIndex top) {
    while (joint > top) joint = rig.joints[at(joint)].parent;
    return joint == top && top != no_joint;
}

Build measure_build(const Model& model, const Manner& manner) {
    const Rig& rig = model.rig;
    const std::vector<Transform> rest = rest_pose(rig);
    Build build{{
        .style = motion_style_of(rig.plan),
        .manner = manner,
        .leg_count = rig.legs.size(),
    }};
    for (std::size_t joint = 0; joint < rest.size(); ++joint) {
        const JointIndex parent = rig.joints[joint].parent;
        build.joints.push_back(
            {rest[joint], parent == no_joint ? Quaternion() : reversed(rest[at(parent)].rotation)});
        build.plain = build.plain && rest[joint].rotation.w == 1;
    }
    if (const JointIndex parent = rig.joints[at(rig.body)].parent; parent != no_joint)
        build.into_body_parent = inverse(rest[at(parent)]);
    build.pivot = rest[at(rig.body)].translation;
    build.eyes = rest[at(rig.head == no_joint ? rig.body : rig.head)].translation;
    if (rig.loins != no_joint) build.loins = rest[at(rig.loins)].translation;
    build.manner.has_trunk = !rig.trunk.empty();
    measure_extent(model, build);
    measure_legs(rig, build);
    measure_feet(model, build);
    measure_head(model, build);

    const Float3 tail = way_of_flesh(model, build, rig.tail.empty() ? no_joint : rig.tail[0], {0, 0, -1});
    build.tail_elevation = elevation_of(tail);
    build.tail_axis = unit(cross(tail, {1, 0, 0}), {0, -1, 0});
    for (std::size_t ear = 0; ear < rig.ears.size(); ++ear) {
        const Float3 way = unit(way_of_flesh(model, build, rig.ears[ear], {0, 1, 0}));
        const Float3 axis = cross(way, {0, 0, -1});
        build.ear_axes[ear] = unit(axis, {-1, 0, 0});
        // As far as the neck, or as a mane lets them.
        build.ear_room = manner.maned ? 0.12F
                                      : yaw_of(Vec2f{length(axis), -way.z}) -
                                            (manner.has_trunk ? -0.4F : 0.15F + 0.5F * std::max(way.y, 0.0F));
    }
    return build;
}

}  // namespace veld::motions
