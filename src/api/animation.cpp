// Animators, and the animations of any number of animals at once.
#include <array>
#include <memory>

#include "bodies.h"

using namespace veld;
using namespace veld::api;

namespace veld::api {

struct Performer {
    Animator animator;
    std::vector<Transform> bind_poses;
};

}  // namespace veld::api

struct VeldAnimator {
    std::shared_ptr<const Performer> performer;
};

struct VeldAnimation {
    std::shared_ptr<const Performer> performer;
    Animation animation{};

    [[nodiscard]] const Animator& animator() const { return performer->animator; }
};

namespace {

using Crowd = std::span<VeldAnimation* const>;
using PoseBuffer = std::array<Transform, most_joints>;

Crowd crowd_of(VeldAnimation* const* animations, std::uint32_t count) {
    if (count > 0) check_pointer(static_cast<const void*>(animations), "animations");
    const Crowd crowd(animations, count);
    for (const VeldAnimation* animation : crowd) check_pointer(animation, "animations");
    return crowd;
}

void check_room(const VeldJointPose* joints, std::uint32_t given, std::size_t needed) {
    check_array(joints, sizeof *joints, given, "joints");
    if (given < needed)
        refuse("joint_count", "at least " + std::to_string(needed) + ", but found " + std::to_string(given));
}

/// Calls `work` with each animation, a pose of its size, and its part of the caller's array. The pose is
/// then copied there.
template <class Work>
void for_each_pose(Crowd crowd, VeldJointPose* joints, std::uint32_t joint_count, const Work& work) {
    std::size_t needed = 0;
    for (const VeldAnimation* each : crowd) needed += each->performer->bind_poses.size();
    check_room(joints, joint_count, needed);
    PoseBuffer buffer;
    for (VeldAnimation* each : crowd) {
        const std::span<Transform> pose = std::span(buffer).first(each->performer->bind_poses.size());
        work(*each, pose, joints);
        for (const Transform& joint : pose) *joints++ = to_c(joint);
    }
}

/// Null stands for the defaults.
VeldFloorSource read_floor(const VeldFloorSource* floor) {
    return floor == nullptr ? VeldFloorSource{} : read_settings(floor, veld_floor_source_defaults, "floor");
}

/// `source` must outlive it.
Floor floor_of(const VeldFloorSource& source) {
    if (source.height == nullptr)
        return source.world == nullptr ? Floor() : floor_under(source.world->world.ground());
    return {[](const void* user, Vec3 point) {
                const auto* own = static_cast<const VeldFloorSource*>(user);
                return own->height(own->user, point.x, point.y, point.z);
            },
            &source};
}

VeldMotion motion_of(const Animation& animation) {
    VeldMotion motion{to_c(animation.position),
                      to_c(animation.rotation),
                      animation.scale,
                      constant(animation.clip),
                      constant(animation.base),
                      animation.phases[constant(animation.clip)],
                      animation.speed,
                      animation.look_yaw,
                      animation.look_pitch,
                      0,
                      0};
    for (std::size_t leg = 0; leg < most_legs; ++leg) {
        if (animation.feet[leg].planted) motion.planted |= 1U << leg;
        if (animation.feet[leg].landed) motion.landed |= 1U << leg;
    }
    return motion;
}

VeldClipInfo clip_info_of(const ClipInfo& clip) {
    return {constant(clip.clip), flag(clip.loop), clip.seconds, clip.speed,
            clip.stride,         clip.stance,     clip.contact};
}

}  // namespace

void veld_floor_source_defaults(VeldFloorSource* floor, uint32_t size) {
    write_defaults(floor, size, {});
}

void veld_animator_settings_defaults(VeldAnimatorSettings* settings, uint32_t size) {
    write_defaults(settings, size, {size, flag(AnimatorSettings().fixed_strides)});
}

VeldStatus veld_animator_create(const VeldMap* map, uint32_t species, const VeldModel* model,
                                const VeldAnimatorSettings* settings, VeldAnimator** animator,
                                VeldError* error) {
    return guard(error, [&] {
        VeldAnimator*& result = output(animator, "animator");
        AnimatorSettings read;
        if (settings != nullptr)
            read.fixed_strides =
                read_settings(settings, veld_animator_settings_defaults, "settings").fixed_strides != 0;
        Performer performer{must(Animator::create(species_at(map, species), model_of(model), read)),
                            rest_pose(model->model.rig)};
        for (Transform& joint : performer.bind_poses) joint = inverse(joint);
        result = new VeldAnimator{std::make_shared<Performer>(std::move(performer))};
    });
}

void veld_animator_destroy(VeldAnimator* animator) {
    delete animator;
}

VeldStatus veld_animator_clips(const VeldAnimator* animator, VeldClipInfo* clips, uint32_t stride,
                               uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(clips, stride, capacity, count)
            .fill(need(animator, "animator").performer->animator.clips(), clip_info_of, "clips");
    });
}

VeldStatus veld_animator_sample(const VeldAnimator* animator, VeldClip clip, float phase,
                                VeldJointPose* joints, uint32_t joint_count, VeldError* error) {
    return guard(error, [&] {
        const Animator& own = need(animator, "animator").performer->animator;
        PoseBuffer buffer;
        const std::span<Transform> pose = std::span(buffer).first(own.rig().joints.size());
        check_room(joints, joint_count, pose.size());
        must(own.sample(choice(clip, Clip::death, "clip"), phase, pose));
        std::ranges::transform(pose, joints, [](const Transform& joint) { return to_c(joint); });
    });
}

VeldStatus veld_animation_create(const VeldAnimator* animator, VeldAnimation** animation, VeldError* error) {
    return guard(error, [&] {
        VeldAnimation*& result = output(animation, "animation");
        result = new VeldAnimation{need(animator, "animator").performer};
    });
}

void veld_animation_destroy(VeldAnimation* animation) {
    delete animation;
}

VeldStatus veld_animation_reset(VeldAnimation* animation, VeldError* error) {
    return guard(error, [&] { need(animation, "animation").animation = {}; });
}

VeldStatus veld_animation_copy(VeldAnimation* animation, const VeldAnimation* from, VeldError* error) {
    return guard(error, [&] { need(animation, "animation") = need(from, "from"); });
}

VeldStatus veld_animation_blends(const VeldAnimation* animation, VeldBlend* blends, uint32_t stride,
                                 uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        const Animation& own = need(animation, "animation").animation;
        std::array<VeldBlend, clip_count> showing{};
        std::size_t found = 0;
        for (VeldClip clip = 0; clip <= VELD_CLIP_DEATH; ++clip) {
            if (own.weights[clip] > 0) showing[found++] = {clip, own.weights[clip], own.phases[clip]};
        }
        results(blends, stride, capacity, count)
            .fill(std::span(showing).first(found), std::identity(), "blends");
    });
}

VeldStatus veld_animation_feet(const VeldAnimation* animation, VeldFoot* feet, uint32_t stride,
                               uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        const std::size_t legs = need(animation, "animation").animator().rig().legs.size();
        const auto convert = [](const Foot& foot) {
            return VeldFoot{to_c(foot.position), flag(foot.planted), flag(foot.landed)};
        };
        results(feet, stride, capacity, count)
            .fill(std::span(animation->animation.feet).first(legs), convert, "feet");
    });
}

VeldStatus veld_animations_advance(VeldAnimation* const* animations, uint32_t count, const VeldCue* cues,
                                   uint32_t stride, float seconds, const VeldFloorSource* floor,
                                   VeldError* error) {
    return guard(error, [&] {
        const Crowd crowd = crowd_of(animations, count);
        check_array(cues, stride, count, "cues");
        const VeldFloorSource source = read_floor(floor);
        const Floor under = floor_of(source);
        Status first;
        for (std::size_t index = 0; index < crowd.size(); ++index) {
            const std::optional<Cue> cue = read_cue(cues, stride, index);
            const Status moved =
                cue ? crowd[index]->animator().advance(crowd[index]->animation, *cue, seconds, under)
                    : Error{ErrorCode::bad_input, "expected an action and a mood from among the constants"};
            if (!moved && first)
                first = Error{moved.error().code,
                              describe(moved.error()),
                              {{}, 0, "cues[" + std::to_string(index) + "]"}};
        }
        must(first);
    });
}

VeldStatus veld_animations_motions(VeldAnimation* const* animations, uint32_t count, VeldMotion* motions,
                                   uint32_t stride, VeldError* error) {
    return guard(error, [&] {
        std::uint32_t written = 0;
        const auto convert = [](const VeldAnimation* each) { return motion_of(each->animation); };
        results(motions, stride, count, &written).fill(crowd_of(animations, count), convert, "motions");
    });
}

VeldStatus veld_animations_pose(VeldAnimation* const* animations, uint32_t count, VeldPoseSpace space,
                                VeldJointPose* joints, uint32_t joint_count, VeldError* error) {
    return guard(error, [&] {
        check_choice(space, VELD_POSE_SPACE_SKIN, "space");
        const auto work = [&](const VeldAnimation& each, std::span<Transform> pose,
                              const VeldJointPose* /*given*/) {
            must(each.animator().pose(each.animation, pose));
            if (space != VELD_POSE_SPACE_PARENT) to_model_space(each.animator().rig(), pose);
            if (space == VELD_POSE_SPACE_SKIN)
                std::ranges::transform(pose, each.performer->bind_poses, pose.begin(), compose);
        };
        for_each_pose(crowd_of(animations, count), joints, joint_count, work);
    });
}

VeldStatus veld_animations_lock_feet(VeldAnimation* const* animations, uint32_t count, VeldJointPose* joints,
                                     uint32_t joint_count, const VeldFloorSource* floor, VeldError* error) {
    return guard(error, [&] {
        const VeldFloorSource source = read_floor(floor);
        const auto work = [&](VeldAnimation& each, std::span<Transform> pose, const VeldJointPose* given) {
            for (Transform& joint : pose) joint = from_c(*given++);
            must(each.animator().lock_feet(each.animation, pose, floor_of(source)));
        };
        for_each_pose(crowd_of(animations, count), joints, joint_count, work);
    });
}
