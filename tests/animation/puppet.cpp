// Nothing here trusts the animator's word for where a foot is: toes come from the joints.
#include "animation/puppet.h"

#include <algorithm>
#include <map>

#include "scenario/people_looks.h"
#include "support/scene.h"

namespace veld::test {

const Species& species_named(const std::string& id) {
    static const std::vector<Species> all = [] {
        std::vector<Species> species = builtin_species();
        species.push_back(scenario::figure_for(ActorKind::soldier));
        return species;
    }();
    return all.at(static_cast<std::size_t>(std::ranges::find(all, id, &Species::id) - all.begin()));
}

const scenario::AnimatedModel& costume_named(const std::string& id, scenario::Meshes meshes) {
    static std::map<std::pair<std::string, scenario::Meshes>, scenario::AnimatedModel> made;
    const auto found = made.find({id, meshes});
    if (found != made.end()) return found->second;
    return made.emplace(std::pair(id, meshes), must(scenario::AnimatedModel::of(species_named(id), meshes)))
        .first->second;
}

Float3 toe_in(const Rig& rig, std::span<const Transform> pose, std::size_t leg) {
    const auto foot = static_cast<std::size_t>(rig.legs[leg].foot);
    return transform_point(compose(pose[foot], inverse(rest_pose(rig)[foot])), rig.legs[leg].toe);
}

std::vector<Float3> skinned(const Rig& rig, const Mesh& mesh, std::span<const Transform> pose) {
    std::vector<Transform> skins = rest_pose(rig);
    for (std::size_t joint = 0; joint < skins.size(); ++joint)
        skins[joint] = compose(pose[joint], inverse(skins[joint]));
    std::vector<Float3> points;
    for (const Vertex& vertex : mesh.vertices) {
        Float3& point = points.emplace_back();
        for (std::size_t i = 0; i < 4; ++i) {
            if (vertex.weights[i] > 0)
                point = point + transform_point(skins[vertex.joints[i]], vertex.position) * vertex.weights[i];
        }
    }
    return points;
}

std::vector<Transform> sampled(const Animator& animator, Clip clip, float phase) {
    std::vector<Transform> pose(animator.rig().joints.size());
    must(animator.sample(clip, phase, pose));
    to_model_space(animator.rig(), pose);
    return pose;
}

float farthest_move(std::span<const Transform> from, std::span<const Transform> to) {
    float most = 0;
    for (std::size_t joint = 0; joint < from.size(); ++joint)
        most = std::max(most, length(to[joint].translation - from[joint].translation));
    return most;
}

Floor Puppet::floor() const {
    return {[](const void* user, Vec3 near) { return *static_cast<const double*>(user) * near.x; }, &rise_};
}

Vec3 Puppet::in_world(Float3 point) const {
    const Float3 offset = rotated(animation.rotation, point * animation.scale);
    return {animation.position.x + offset.x, animation.position.y + offset.y,
            animation.position.z + offset.z};
}

double Puppet::above_ground(Float3 point) const {
    return in_world(point).y - rise_ * in_world(point).x;
}

void Puppet::frame(float speed, float turning) {
    cue.yaw += turning * frame_seconds;
    const Vec2 place = from_above(cue.position) + widened(facing(cue.yaw) * (speed * frame_seconds));
    cue.position = at_height(place, cue.airborne ? cue.position.y : rise_ * place.x);
    must(animator_->advance(animation, cue, frame_seconds, floor()));
    pose.resize(animator_->rig().joints.size());
    if (poser) {
        poser(*this, pose);
    } else {
        must(animator_->pose(animation, pose));
    }
    to_model_space(animator_->rig(), pose);
    measure();
}

void Puppet::go(float time, float speed, float turning, const std::function<void()>& each) {
    for (int left = nearest(time / frame_seconds); left > 0; --left) {
        frame(speed, turning);
        if (each) each();
    }
}

void Puppet::measure() {
    const Rig& rig = animator_->rig();
    seconds += frame_seconds;
    for (std::size_t leg = 0; leg < rig.legs.size(); ++leg) {
        const Foot& foot = animation.feet[leg];
        if (foot.landed) footfalls.push_back(leg);
        if (!foot.planted || foot.landed) landings_[leg].reset();
        if (!foot.planted) continue;
        const Float3 toe = toe_in(rig, pose, leg);
        landings_[leg] = landings_[leg].value_or(in_world(toe));
        slip = std::max(slip, distance(in_world(toe), landings_[leg].value_or(Vec3())));
        hover = std::max(hover, std::abs(above_ground(toe) - rig.legs[leg].toe.y * animation.scale));
        planted += frame_seconds;
    }
    const std::vector<Transform> rest = rest_pose(rig);
    for (auto joint = static_cast<std::size_t>(rig.body) + 1; joint < rest.size(); ++joint) {
        const auto parent = static_cast<std::size_t>(rig.joints[joint].parent);
        const float bone = length(rest[joint].translation - rest[parent].translation);
        // Spread wings shrink away into the body as the folded ones take their place.
        const bool hides =
            rig.folded_wings != no_joint && std::ranges::any_of(rig.wings, [&](const RigLimb& wing) {
                return joint == static_cast<std::size_t>(wing.root) ||
                       joint == static_cast<std::size_t>(wing.tip);
            });
        if (bone > 1e-4F && !hides)
            stretch = std::max<double>(
                stretch, std::abs(length(pose[joint].translation - pose[parent].translation) / bone - 1));
    }
}

}  // namespace veld::test
