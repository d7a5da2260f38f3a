// The animator's calls: their checks, and the order of a frame.
#include <cstring>
#include <utility>

#include "animation/progress.h"
#include "base/random.h"
#include "species/species_file.h"

namespace veld {
using namespace motions;

namespace {

static_assert(sizeof(Progress) <= sizeof(Animation::memory) && std::is_trivially_copyable_v<Progress>);

/// Seconds. After a longer frame there is nothing to go on from.
constexpr float longest_frame = 1;
constexpr float largest = 1e9F;

Progress recall(const Animation& animation) {
    Progress progress;
    std::memcpy(static_cast<void*>(&progress), animation.memory.data(), sizeof progress);
    return progress;
}

void remember(const Progress& progress, Animation& animation) {
    std::memcpy(animation.memory.data(), &progress, sizeof progress);
}

Error refusal(const char* key, const std::string& message) {
    return {ErrorCode::bad_input, message, {{}, 0, key}};
}

/// The key of the first field that is out of range, or null.
const char* fault_in(const Cue& cue) {
    const auto within = [](double limit, auto... values) { return ((std::abs(values) <= limit) && ...); };
    if (!within(largest, cue.position.x, cue.position.y, cue.position.z)) return "cue.position";
    if (!within(largest, cue.attention.x, cue.attention.y, cue.attention.z)) return "cue.attention";
    if (!within(1e6, cue.velocity.x, cue.velocity.y, cue.velocity.z)) return "cue.velocity";
    if (!within(1e6, cue.yaw, cue.pitch, cue.roll)) return "cue.yaw, cue.pitch or cue.roll";
    if (!within(1e3, cue.action_phase, cue.cycle)) return "cue.action_phase or cue.cycle";
    if (!within(1e3, cue.jump_phase, cue.eaten)) return "cue.jump_phase or cue.eaten";
    if (!within(1e30, cue.health, cue.bleeding)) return "cue.health or cue.bleeding";
    return cue.scale >= 1e-3F && cue.scale <= 1e3F ? nullptr : "cue.scale";
}

/// No two animals breathe in step.
void begin(const Cue& cue, Animation& animation, Progress& progress) {
    animation = {};
    Random random(0, cue.id, Purpose::spawn);
    for (std::size_t clip = 0; clip < clip_count; ++clip)
        animation.phases[clip] = is_one_shot(static_cast<Clip>(clip)) ? 0 : random.unit();
    animation.phases[at(Clip::hop)] = 0;
    progress = {.bout = random.unit(), .pace_bias = random.spread(0.1F)};
}

void move_keyed_feet(const Moment& moment) {
    // Left unset, since clearing room for the largest rig would cost more than posing a usual one.
    alignas(Transform) std::array<std::byte, most_joints * sizeof(Transform)> room;
    const std::span joints(reinterpret_cast<Transform*>(room.data()), moment.clip_set.rig.joints.size());
    mix_keyed_pose(moment.clip_set, moment.animation, moment.progress, joints);
    move_locks(moment.clip_set, moment.animation, moment.progress, joints, moment.floor);
}

}  // namespace

Status motions::check_room(const Rig& rig, std::span<const Transform> joints) {
    if (joints.size() >= rig.joints.size()) return {};
    return refusal("joints", "expected room for " + std::to_string(rig.joints.size()) +
                                 " joints, but found " + std::to_string(joints.size()));
}

Status motions::check_cue(const Cue& cue) {
    const char* key = fault_in(cue);
    return key == nullptr ? Status()
                          : refusal(key, "expected finite numbers, and a scale from 0.001 to 1000");
}

Floor floor_under(const Ground& ground) {
    return {[](const void* user, Vec3 near) {
                const Surface surface = static_cast<const Ground*>(user)->surface(near);
                return surface.loaded ? surface.height : near.y;
            },
            &ground};
}

Result<Animator> Animator::create(const Species& species, const Model& model,
                                  const AnimatorSettings& settings) {
    if (const Status sound = check_all_but_brain(species); !sound) return sound.error();
    if (const Status sound = check_model(model); !sound) return sound.error();
    return Animator(new ClipSet(make_clip_set(species, model, settings)));
}

Animator::Animator(Animator&& other) noexcept : clip_set_(std::exchange(other.clip_set_, nullptr)) {}

Animator& Animator::operator=(Animator&& other) noexcept {
    std::swap(clip_set_, other.clip_set_);
    return *this;
}

Animator::~Animator() {
    delete clip_set_;
}

Status Animator::advance(Animation& animation, const Cue& cue, float seconds, const Floor& floor) const {
    if (!(seconds >= 0 && seconds <= largest))
        return refusal("seconds", "expected a finite time of 0 or more");
    if (Status sound = check_cue(cue); !sound) return sound;
    const ClipSet& clip_set = *clip_set_;
    Progress progress = recall(animation);
    // One that another species' animator has been moving begins again.
    if (progress.begun == 0 || at(animation.base) >= clip_count || is_overlay(animation.base) ||
        !clip_set.has(animation.base))
        begin(cue, animation, progress);

    Moment moment{clip_set, cue, floor, animation, progress, std::min(seconds, longest_frame)};
    moment.fresh = progress.begun == 0 || cue.teleported || seconds > longest_frame;
    moment.aloft = clip_set.is_aloft(cue);
    track(moment);
    orient(moment);
    choose_clips(moment);
    attend(moment);
    turn_phases(moment);
    if (clip_set.keyed) {
        move_keyed_feet(moment);
    } else {
        mix_posture(moment);
        step_feet(moment);
    }
    progress.begun = 1;
    remember(progress, animation);
    return {};
}

Status Animator::pose(const Animation& animation, std::span<Transform> joints) const {
    if (Status room = check_room(rig(), joints); !room) return room;
    const Progress progress = recall(animation);
    if (clip_set_->keyed) {
        mix_keyed_pose(*clip_set_, animation, progress, joints);
        apply_locks(*clip_set_, progress, joints);
    } else {
        write_pose(*clip_set_, progress.posture,
                   progress.begun != 0 ? progress.holds : standing_feet(clip_set_->build), joints);
    }
    return {};
}

Status Animator::lock_feet(Animation& animation, std::span<Transform> joints, const Floor& floor) const {
    if (Status room = check_room(rig(), joints); !room) return room;
    Progress progress = recall(animation);
    if (progress.begun == 0) return refusal("animation", "expected `advance` to have been called first");
    move_locks(*clip_set_, animation, progress, joints, floor);
    apply_locks(*clip_set_, progress, joints);
    remember(progress, animation);
    return {};
}

Result<Seat> Animator::seat(const Animation& animation, std::span<const Transform> joints) const {
    if (const Status room = check_room(rig(), joints); !room) return room.error();
    const std::optional<Seat> seat =
        posed_seat(clip_set_->seat, animation.position, {animation.rotation, {}, animation.scale},
                   [&](JointIndex joint) {
                       return compose(in_model_space(rig(), joints, joint),
                                      inverse(clip_set_->build.joints[at(joint)].rest));
                   });
    if (!seat) return refusal("model", "expected a body with a back to sit on, but this one stands upright");
    return *seat;
}

std::span<const ClipInfo> Animator::clips() const {
    return clip_set_->clips;
}

Status Animator::sample(Clip clip, float phase, std::span<Transform> joints) const {
    if (Status room = check_room(rig(), joints); !room) return room;
    if (at(clip) >= clip_count || !clip_set_->has(clip)) {
        std::string names;
        for (const ClipInfo& info : clips())
            names += (names.empty() ? "" : ", ") + std::string(name_of(info.clip));
        return refusal(
            "clip", "expected one of this species' clips (" + names + "), but found `" + name_of(clip) + "`");
    }
    if (!(phase >= 0 && phase <= 1)) return refusal("phase", "expected a number from 0 to 1");
    if (clip_set_->keyed) {
        mix_keys(*clip_set_, clip, phase, 1, joints);
    } else {
        write_clip(*clip_set_, clip, phase, joints);
    }
    return {};
}

const Rig& Animator::rig() const {
    return clip_set_->rig;
}

}  // namespace veld
