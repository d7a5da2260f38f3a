// Each limb is turned from its rest pose to point a given way. The hips go on the seat.
#include "render/rider_pose.h"

#include <glm/gtc/quaternion.hpp>

#include "render/skins.h"

namespace veld::render {
namespace {

Quaternion to_quaternion(glm::quat turn) {
    return {turn.x, turn.y, turn.z, turn.w};
}

/// Joints that take the rest pose to another, in model space. Parents are turned before their children.
class LimbTurner {
public:
    explicit LimbTurner(const Rig& rig) : rig_(&rig), rest_(rest_pose(rig)), joints_(rig.joints.size()) {}

    [[nodiscard]] vec3 at_rest(JointIndex joint) const { return to_glm(rest_[joint].translation); }

    /// About its own place, with all that hangs from it.
    void turn(JointIndex joint, glm::quat by) {
        const vec3 pivot = to_glm(transform_point(joints_[joint], rest_[joint].translation));
        const Transform about{to_quaternion(by), to_float3(pivot - by * pivot)};
        for (std::size_t each = 0; each < joints_.size(); ++each) {
            auto above = static_cast<JointIndex>(each);
            while (above > joint) above = rig_->joints[above].parent;
            if (above == joint) joints_[each] = compose(about, joints_[each]);
        }
    }

    /// Turns it until `end`, a point at rest, lies that way from it.
    void aim(JointIndex joint, vec3 end, vec3 way) {
        const vec3 now = to_glm(transform_point({joints_[joint].rotation}, to_float3(end - at_rest(joint))));
        turn(joint, glm::quat(glm::normalize(now), glm::normalize(way)));
    }

    [[nodiscard]] const std::vector<Transform>& joints() const { return joints_; }

private:
    const Rig* rig_;
    std::vector<Transform> rest_;
    std::vector<Transform> joints_;
};

/// The knee goes out to the flank, and the shin hangs along it.
void straddle(LimbTurner& body, const RigLeg& leg, float half_width) {
    constexpr float clearance = 0.04F;  // Metres.
    constexpr float widest = 0.85F;     // Of the thigh's length.
    const vec3 hip = body.at_rest(leg.upper);
    const vec3 knee = body.at_rest(leg.lower);
    const float side = hip.x < 0 ? -1 : 1;
    const float out =
        std::clamp((half_width + clearance - std::abs(hip.x)) / glm::distance(hip, knee), 0.2F, widest);
    const float rest = std::sqrt(1 - out * out);
    body.aim(leg.upper, knee, {side * out, -0.72F * rest, 0.7F * rest});
    // On a back that is too broad for the thigh, the shin lies along its curve.
    const float beyond_knee = half_width - std::abs(hip.x) - out * glm::distance(hip, knee);
    body.aim(leg.lower, body.at_rest(leg.foot),
             {side * glm::mix(0.2F, 1.1F, ramp(0, 0.25, beyond_knee)), -1, -0.22F});
    body.aim(leg.foot, body.at_rest(leg.foot) + vec3(0, 0, 1), {side * 0.2F, 0, 1});
}

void reach_for_reins(LimbTurner& body, const RigLimb& arm) {
    if (arm.tip == no_joint) return;
    const vec3 elbow = body.at_rest(arm.tip);
    const float side = elbow.x < 0 ? -1 : 1;
    body.aim(arm.root, elbow, {side * 0.15F, -1, 0.4F});
    body.aim(arm.tip, elbow - vec3(0, 1, 0), {side * -0.35F, -0.3F, 1});
}

}  // namespace

SeatedRider seat_rider(const Rig& rig, const Seat& seat, Vec3 origin, float speed) {
    constexpr float most_lean = 0.5F;  // Radians.
    constexpr float haunches = 0.07F;  // Metres from the hip joints down to what is sat on.
    constexpr vec3 sideways(1, 0, 0);
    LimbTurner body(rig);
    const float lean = most_lean * ramp(1, 13, speed);
    const vec3 hips = body.at_rest(rig.body);
    body.turn(rig.body, glm::angleAxis(lean, sideways));
    if (rig.neck != no_joint) body.turn(rig.neck, glm::angleAxis(-0.7F * lean, sideways));
    for (const RigLeg& leg : rig.legs) straddle(body, leg, seat.half_width);
    for (const RigLimb& arm : rig.arms) reach_for_reins(body, arm);

    // A rider takes up half of the back's pitch and roll.
    const glm::quat back(seat.rotation.w, seat.rotation.x, seat.rotation.y, seat.rotation.z);
    const vec3 up = back * vec3(0, 1, 0);
    const glm::quat turn = glm::quat(up, glm::normalize(up + vec3(0, 1, 0))) * back;
    const vec3 place(to_glm(seat.position) - to_glm(origin));
    return {{to_quaternion(turn), to_float3(place - turn * (hips - vec3(0, haunches, 0)))}, body.joints()};
}

}  // namespace veld::render
