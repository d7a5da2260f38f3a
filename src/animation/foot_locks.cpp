// Holds the feet of a keyed pose. A foot is down while the clip has it low and not coming forward; it then
// stays where it landed, and the leg is bent to reach it. In the air it goes back to where the clip has it.
#include "anatomy/waves.h"
#include "animation/progress.h"

namespace veld::motions {
namespace {

// In hip heights.
constexpr float low_share = 0.07F;
constexpr float farthest = 0.5F;
constexpr float farthest_standing = 0.2F;
/// Seconds by which a lifted foot lags behind its clip, and for which one that was pulled up stays up.
constexpr float return_lag = 0.05F;
constexpr float recovery = 0.14F;

/// A leg as a pose has it.
struct PosedLeg {
    LegShape shape;
    std::array<Quaternion, 3> parents;  ///< The turn of each bone's parent, in model space.

    PosedLeg() = default;
    PosedLeg(const ClipSet& clip_set, std::size_t leg, std::span<const Transform> joints) {
        const RigLeg& roles = clip_set.rig.legs[leg];
        std::array<Float3, 4> points;
        Transform bone;
        JointIndex above = no_joint;
        std::size_t index = 0;
        for (const JointIndex joint : {roles.upper, roles.lower, roles.foot}) {
            bone = compose(bone, in_model_space(clip_set.rig, joints, joint, above));
            parents[index] = bone.rotation * reversed(joints[at(joint)].rotation);
            points[index++] = bone.translation;
            above = joint;
        }
        points[3] =
            transform_point(compose(bone, inverse(clip_set.build.joints[at(roles.foot)].rest)), roles.toe);
        const BuiltLeg& built = clip_set.build.legs[leg];
        shape = LegShape::of(points, -built.fold);
        // A clip may straighten a knee, but it must never be folded the wrong way.
        if (dot(shape.hinge, built.shape.hinge) < 0) shape.hinge = -shape.hinge;
    }
};

/// How far the feet belong to the ground.
float grounding(const Animation& animation) {
    using enum Clip;
    float share = 1;
    for (const Clip clip :
         {flap, glide, swim, jump, sleep, rest, sit, lie_down, get_up, pounce, kick, death, collapse})
        share -= animation.weights[at(clip)];
    return saturate(share);
}

class FootLocker {
public:
    FootLocker(const ClipSet& clip_set, Animation& animation, Progress& progress, const Floor& floor)
        : build_(clip_set.build),
          animation_(animation),
          progress_(progress),
          floor_(floor),
          share_(grounding(animation)) {}

    void move(std::size_t leg, const LegShape& shape) {
        Lock& lock = progress_.locks[leg];
        const auto bit = static_cast<std::uint8_t>(1U << leg);
        const Vec2f place{shape.toe.x, shape.toe.z};
        const float rest = build_.legs[leg].shape.toe.y;
        const float height = shape.toe.y - rest - low_share * build_.size;
        if (progress_.locks_begun == 0) lock = {.last = place};
        const bool was_held = progress_.locks_begun != 0 && (progress_.held & bit) != 0;
        bool held = was_held;
        if (progress_.seconds > 0 || progress_.locks_begun == 0)
            held = wants_down(lock, place, height, was_held);

        Float3 toe;
        if (held && was_held) {
            toe = to_model(animation_, lock.anchor);
            lock.offset = Vec2f{toe.x, toe.z} - place;
            held = can_hold(lock, shape, toe);
            if (!held) lock.rest = recovery;
        } else {
            lock.offset = lock.offset * (1 - catch_up(progress_.seconds, return_lag));
            const Vec2f ground = place + lock.offset;
            // A foot that has a way to go back is lifted over it.
            const float clearing = held ? 0 : std::min(0.3F * length(lock.offset), 0.1F * build_.size);
            lock.anchor = from_model(animation_, {ground.x, 0, ground.z});
            lock.anchor.y = floor_at(floor_, animation_, lock.anchor) +
                            (rest + std::max(height, clearing)) * animation_.scale;
            toe = to_model(animation_, lock.anchor);
            held = held && reaches(shape, toe);
        }
        if (length(lock.offset) < 1e-6F) lock.offset = {};
        progress_.held = static_cast<std::uint8_t>(held ? progress_.held | bit : progress_.held & ~bit);
        progress_.holds[leg] = {.toe = mix(shape.toe, toe, share_),
                                .load = held ? 1 : 1 - ramp(height, 0, low_share * build_.size)};
        drops_[leg] =
            progress_.holds[leg].load * drop_to_reach(shape.hip, progress_.holds[leg].toe, shape.reach);
        const bool landed = held && (progress_.seconds > 0 ? !was_held && progress_.locks_begun != 0
                                                           : animation_.feet[leg].landed);
        animation_.feet[leg] = {beside(animation_.position, from_model(animation_, progress_.holds[leg].toe)),
                                held, landed};
    }

    /// Brings the body down for the feet that `move` has placed, and lets go of those that it cannot reach
    /// yet.
    void lower_body() {
        Crouch& crouch = progress_.lock_crouch;
        crouch.follow(build_, animation_, std::ranges::max(drops_), progress_.seconds);
        for (std::size_t leg = 0; leg < build_.legs.size(); ++leg) {
            Foot& foot = animation_.feet[leg];
            if (!foot.planted || drops_[leg] <= crouch.depth.value) continue;
            // Only a foot that has been standing pulls the body down with it.
            if (progress_.locks_begun == 0 || (!is_moving(animation_) && !foot.landed)) {
                crouch.reach(drops_[leg]);
                continue;
            }
            if (!foot.landed) progress_.locks[leg].rest = recovery;
            progress_.held = static_cast<std::uint8_t>(progress_.held & ~(1U << leg));
            foot.planted = foot.landed = false;
        }
    }

private:
    bool wants_down(Lock& lock, Vec2f place, float height, bool held) const {
        const float ahead = (place.z - std::exchange(lock.last, place).z) * animation_.scale;
        lock.rest = std::max(0.0F, lock.rest - progress_.seconds);
        const float ground = animation_.speed * progress_.seconds;
        const bool treading = !is_moving(animation_) || ahead <= (held ? 0.3F : -0.2F) * ground;
        return share_ >= 1 && height <= 0 && treading && lock.rest <= 0;
    }

    [[nodiscard]] bool can_hold(const Lock& lock, const LegShape& shape, Float3 toe) const {
        return length(lock.offset) < (is_moving(animation_) ? farthest : farthest_standing) * build_.size &&
               reaches(shape, toe);
    }

    [[nodiscard]] bool reaches(const LegShape& shape, Float3 toe) const {
        return drop_to_reach(shape.hip, toe, shape.reach) < deepest_drop(build_);
    }

    const Build& build_;
    Animation& animation_;
    Progress& progress_;
    const Floor& floor_;
    float share_;
    std::array<float, most_legs> drops_{};
};

}  // namespace

void move_locks(const ClipSet& clip_set, Animation& animation, Progress& progress,
                std::span<const Transform> joints, const Floor& floor) {
    FootLocker locker(clip_set, animation, progress, floor);
    for (std::size_t leg = 0; leg < clip_set.rig.legs.size(); ++leg)
        locker.move(leg, PosedLeg(clip_set, leg, joints).shape);
    locker.lower_body();
    progress.locks_begun = 1;
    progress.seconds = 0;
}

void apply_locks(const ClipSet& clip_set, const Progress& progress, std::span<Transform> joints) {
    const Rig& rig = clip_set.rig;
    if (rig.legs.empty() || progress.locks_begun == 0) return;
    std::array<PosedLeg, most_legs> legs;
    for (std::size_t leg = 0; leg < rig.legs.size(); ++leg) legs[leg] = PosedLeg(clip_set, leg, joints);
    const Float3 down{0, -std::clamp(progress.lock_crouch.depth.value, 0.0F, deepest_drop(clip_set.build)),
                      0};
    const Transform parent = in_model_space(rig, joints, rig.joints[at(rig.body)].parent);
    Float3& body = joints[at(rig.body)].translation;
    body = body + rotated(reversed(parent.rotation), down) * (1 / parent.scale);

    for (std::size_t first = 0; first < rig.legs.size(); first += lane_count) {
        const std::size_t count = std::min(lane_count, rig.legs.size() - first);
        LegBank bank;
        Lanes3 toes;
        for (std::size_t lane = 0; lane < count; ++lane) {
            bank.set(lane, legs[first + lane].shape);
            toes.set(lane, progress.holds[first + lane].toe - down);
        }
        const LegTurns turns = solve_legs(bank, toes, bank.ways[2] * -1);
        for (std::size_t lane = 0; lane < count; ++lane) {
            const RigLeg& roles = rig.legs[first + lane];
            const std::array bones{roles.upper, roles.lower, roles.foot};
            for (std::size_t bone = 0; bone < bones.size(); ++bone) {
                const Quaternion above = legs[first + lane].parents[bone];
                Quaternion& rotation = joints[at(bones[bone])].rotation;
                rotation = reversed(above) * turns[bone].lane(lane) * above * rotation;
            }
        }
    }
}

}  // namespace veld::motions
