// Cues, animators, and the animations of any number of animals at once.
#pragma once

#include <array>

#include "c_api/calls/models.h"
#include "c_api/calls/worlds.h"

namespace veld::c_api {

inline constexpr auto cue_of_body = [](const auto& body) { return cue_of(body); };

inline auto world_cues(const VeldWorld& world) {
    return Mapped{world.cpp.animals(), cue_of_body};
}

inline auto world_carcass_cues(VeldWorld& world) {
    std::vector<Carcass>& all = world_carcasses(world);
    std::erase_if(all, [](const Carcass& carcass) { return !carcass.species; });
    return Mapped{std::span(all), cue_of_body};
}

inline auto ambience_cues(const VeldAmbience& ambience) {
    return Mapped{ambience.cpp.creatures(), cue_of_body};
}

inline auto animator_create(const VeldMap& map, std::uint16_t species, const VeldModel& model,
                            const AnimatorSettings& settings) {
    return then(Animator::create(map.cpp.species[species], model.cpp, settings), [&](Animator animator) {
        return std::make_shared<VeldAnimator::Shared>(
            VeldAnimator::Shared{std::move(animator), model_bind_poses(model)});
    });
}

inline VeldAnimation animation_create(const VeldAnimator& animator) {
    return {animator.shared};
}

inline void animation_reset(VeldAnimation& animation) {
    animation.cpp = {};
}

inline void animation_copy(VeldAnimation& animation, const VeldAnimation& from) {
    animation = from;
}

/// The first `count` of a fixed array, so that nothing is allocated.
struct Blends {
    std::array<VeldBlend, clip_count> all{};
    std::size_t count = 0;

    [[nodiscard]] const VeldBlend* begin() const { return all.data(); }
    [[nodiscard]] const VeldBlend* end() const { return all.data() + count; }
    [[nodiscard]] std::size_t size() const { return count; }
};

inline Blends animation_blends(const VeldAnimation& animation) {
    Blends blends;
    for (std::size_t clip = 0; clip < clip_count; ++clip) {
        const float weight = animation.cpp.weights[clip];
        if (weight > 0)
            blends.all[blends.count++] = {static_cast<VeldClip>(clip), weight, animation.cpp.phases[clip]};
    }
    return blends;
}

inline auto animation_feet(const VeldAnimation& animation) {
    return std::span(animation.cpp.feet).first(animation.shared->animator.rig().legs.size());
}

inline Result<Seat> animation_seat(const VeldAnimation& animation, std::span<const Transform> joints) {
    return animation.shared->animator.seat(animation.cpp, joints);
}

using Animations = std::span<VeldAnimation* const>;

/// `source` must outlive it.
inline Floor floor_of(const VeldFloorSource& source) {
    if (source.height == nullptr)
        return source.world == nullptr ? Floor() : floor_under(source.world->cpp.ground());
    return {[](const void* user, Vec3 point) {
                const auto* own = static_cast<const VeldFloorSource*>(user);
                return own->height(own->user, point.x, point.y, point.z);
            },
            &source};
}

inline Status animations_advance(Animations animations, Strided<VeldCue> cues, float seconds,
                                 const VeldFloorSource& source) {
    Status first;
    for (std::size_t index = 0; index < animations.size(); ++index) {
        VeldAnimation& each = *animations[index];
        Checks checks;
        const auto cue =
            read_older<Cue>(checks, {"cue"}, element(cues.array, cues.stride, index), cues.stride);
        const Status moved =
            checks ? each.shared->animator.advance(each.cpp, cue, seconds, floor_of(source)) : checks.error();
        if (!moved && first)
            first = Error{
                moved.error().code, describe(moved.error()), {{}, 0, "cues[" + std::to_string(index) + "]"}};
    }
    return first;
}

inline auto animations_motions(Animations animations) {
    return Mapped{animations, [](const VeldAnimation* each) {
                      const Animation& own = each->cpp;
                      auto motion = as_c<VeldMotion>(own);
                      for (std::size_t leg = 0; leg < most_legs; ++leg) {
                          if (own.feet[leg].planted) motion.planted |= 1U << leg;
                          if (own.feet[leg].landed) motion.landed |= 1U << leg;
                      }
                      return motion;
                  }};
}

/// Calls `work` with each animation and a copy of its part of `joints`, which is then written back.
Status for_each_pose(Animations animations, std::span<VeldJointPose> joints, const auto& work) {
    std::size_t needed = 0;
    for (const VeldAnimation* each : animations) needed += each->shared->bind_poses.size();
    if (joints.size() < needed)
        return expected({"joint_count"}, "at least " + std::to_string(needed) + ", but found " +
                                             std::to_string(joints.size()));
    std::array<Transform, most_joints> buffer;
    for (VeldAnimation* each : animations) {
        const std::span pose = std::span(buffer).first(each->shared->bind_poses.size());
        std::ranges::transform(joints.first(pose.size()), pose.begin(), as_cpp<Transform, VeldJointPose>);
        if (Status status = work(*each, pose); !status) return status;
        std::ranges::transform(pose, joints.begin(), as_c<VeldJointPose, Transform>);
        joints = joints.subspan(pose.size());
    }
    return {};
}

inline Status animator_sample(const VeldAnimator& animator, Clip clip, float phase,
                              std::span<VeldJointPose> joints) {
    VeldAnimation still{animator.shared};
    return for_each_pose(std::array{&still}, joints,
                         [&](const VeldAnimation& /*still*/, std::span<Transform> pose) {
                             return animator.cpp.sample(clip, phase, pose);
                         });
}

inline Status animations_pose(Animations animations, VeldPoseSpace space, std::span<VeldJointPose> joints) {
    return for_each_pose(animations, joints, [&](const VeldAnimation& each, std::span<Transform> pose) {
        const auto& [animator, bind_poses] = *each.shared;
        Status status = animator.pose(each.cpp, pose);
        if (space != VELD_POSE_SPACE_PARENT) to_model_space(animator.rig(), pose);
        if (space == VELD_POSE_SPACE_SKIN) std::ranges::transform(pose, bind_poses, pose.begin(), compose);
        return status;
    });
}

inline Status animations_lock_feet(Animations animations, std::span<VeldJointPose> joints,
                                   const VeldFloorSource& source) {
    return for_each_pose(animations, joints, [&](VeldAnimation& each, std::span<Transform> pose) {
        return each.shared->animator.lock_feet(each.cpp, pose, floor_of(source));
    });
}

inline void pose_to_engine(const Axes& axes, std::span<VeldJointPose> joints) {
    for (VeldJointPose& joint : joints) to_c(joint, transform_to_engine(axes, as_cpp<Transform>(joint)));
}

inline void pose_from_engine(const Axes& axes, std::span<VeldJointPose> joints) {
    for (VeldJointPose& joint : joints) to_c(joint, transform_from_engine(axes, as_cpp<Transform>(joint)));
}

}  // namespace veld::c_api
