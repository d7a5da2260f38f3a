// All that an animator knows of its species.
#pragma once

#include <optional>

#include "anatomy/depths.h"
#include "animation/gaits.h"
#include "animation/seat.h"
#include "veld/animator.h"

namespace veld::motions {

/// Seconds. A quicker flinch would show as a twitch, so its clip outlasts it.
inline constexpr float quickest_startle = 0.4F;

/// What keeps one clip of one body out of the ground.
struct ClipFit {
    static constexpr std::size_t spans = 32;

    Depths depths{};
    std::array<float, spans + 1> clearance{};  ///< What it is lifted by at even phases, in the build's size.
};

/// A clip as keys.
struct Keys {
    std::vector<Transform> frames{};
    float shift = 0;  ///< Added to the phase, so that the same foot leads in every gait.
};

struct ClipSet {
    Rig rig{};
    Build build{};
    GaitTable gaits{};
    SeatBinding seat{};
    std::vector<ClipInfo> clips{};
    std::array<std::optional<ClipInfo>, clip_count> by_clip{};
    std::array<ClipFit, clip_count> fits{};
    std::array<Keys, clip_count> keys{};
    bool keyed = false;  ///< Whether every clip is played from keys.

    bool flies = false;
    bool always_aloft = false;
    float cruise = 1;           ///< Its calm speed.
    float gliding_share = 0;    ///< Of level flight.
    float beats_per_cycle = 1;  ///< Wingbeats in one of a cue's cycles.

    [[nodiscard]] bool has(Clip clip) const { return by_clip[at(clip)].has_value(); }
    [[nodiscard]] float seconds_of(Clip clip) const { return by_clip[at(clip)].value_or(ClipInfo()).seconds; }
    [[nodiscard]] float contact() const { return by_clip[at(Clip::bite)].value_or(ClipInfo()).contact; }
    [[nodiscard]] Clip death_for(std::uint64_t id) const {
        return has(Clip::collapse) ? death_of(id) : Clip::death;
    }
    [[nodiscard]] bool swims() const { return build.style.swims; }
    [[nodiscard]] bool is_aloft(const Cue& cue) const {
        return swims() || always_aloft || (flies && cue.airborne);
    }
    /// Whether a walker is in a jump or afloat.
    [[nodiscard]] bool is_off_its_feet(const Cue& cue) const {
        return !cue.dead && !is_aloft(cue) &&
               ((cue.jump_phase > 0 && has(Clip::jump)) || (cue.swimming && has(Clip::swim)));
    }
};

/// The model must be sound.
[[nodiscard]] ClipSet make_clip_set(const Species& species, const Model& model,
                                    const AnimatorSettings& settings);

/// All that the choice of a gait or a standing loop goes by, besides the cue.
struct LoopChoice {
    Clip loop = Clip::idle;
    float speed = 0;   ///< Metres a second.
    float climb = 0;   ///< The same, upward.
    float linger = 0;  ///< As in `Progress`.
    float bout = 0;
    float passage = 0;   ///< The phase of `loop`, if that plays once.
    float turning = 0;   ///< The share of `speed` that comes of turning to the left; below 0 to the right.
    bool fresh = false;  ///< Whether there is nothing to go on from.
};

// clip_selection.cpp
void choose_loop(const ClipSet& clip_set, const Cue& cue, float seconds, LoopChoice& choice);

// animator.cpp
/// Says which field of a cue is out of range.
Status check_cue(const Cue& cue);
Status check_room(const Rig& rig, std::span<const Transform> joints);

/// The first of the channels in which an overlay takes the place of what lies under it, and is not added to
/// it.
[[nodiscard]] inline std::size_t first_replaced(Clip overlay) {
    if (is_death(overlay)) return 0;
    return facts_of(overlay).stand_in == Clip::bite ? channel::neck_yaw : channel::count;
}

// posing.cpp
/// Any clip, clear of the ground.
[[nodiscard]] Posture posture_of(const ClipSet& clip_set, Clip clip, float phase, const Pace& pace);
/// How far the body may come down for its legs to reach.
[[nodiscard]] inline float deepest_drop(const Build& build) {
    return 0.14F * build.size;
}
/// How far a foot has left the ground to go with the body.
[[nodiscard]] inline float carried(const BuiltLeg& leg, const Posture& posture) {
    const float alone = leg.fore && leg.shape.hip.x < 0 ? posture[channel::paw] : 0;
    return saturate(posture[channel::carry] + posture[leg.fore ? channel::rear : channel::buck] + alone);
}
/// How far a leg is folded for lying down.
[[nodiscard]] inline float folded(const BuiltLeg& leg, const Posture& posture) {
    return saturate(posture[leg.fore ? channel::kneel : channel::squat]);
}
void write_pose(const ClipSet& clip_set, const Posture& posture, const Toeholds& holds,
                std::span<Transform> joints);
/// Adds a turn, given in model axes, to a joint of a pose.
void turn_joint(const Build& build, JointIndex joint, Quaternion turn, std::span<Transform> joints);
/// The same for a joint that is at rest.
inline void set_joint(const Build& build, JointIndex joint, Quaternion turn, std::span<Transform> joints) {
    if (build.plain && joint != no_joint) {
        joints[at(joint)].rotation = turn;
    } else {
        turn_joint(build, joint, turn, joints);
    }
}
/// One worked-out clip, alone.
void write_clip(const ClipSet& clip_set, Clip clip, float phase, std::span<Transform> joints);

// leg_posing.cpp
/// How far the body must come down for a leg to reach its toehold.
[[nodiscard]] std::array<float, most_legs> drops_for(const Build& build, const Posture& posture,
                                                     const Toeholds& holds);
/// Brings the body down for them all.
void settle(const Build& build, const std::array<float, most_legs>& drops, Posture& posture);
void pose_legs(const ClipSet& clip_set, const Trunk& trunk, const Posture& posture, const Toeholds& holds,
               std::span<Transform> joints);

// followers.cpp
/// Poses the joints that follow from the others, which must be posed already.
void pose_followers(const ClipSet& clip_set, const Posture& posture, std::span<Transform> joints);

// clip_fitting.cpp
void fit_to_ground(const Model& model, ClipSet& clip_set);

// keys.cpp
/// Takes on a model's own clips, and keys the worked-out ones that it lacks.
void adopt_clips(const Model& model, float top_speed, ClipSet& clip_set);
/// Mixes `share` of a keyed clip into a pose.
void mix_keys(const ClipSet& clip_set, Clip clip, float phase, float share, std::span<Transform> joints);

}  // namespace veld::motions
