// All that an animator knows of its species.
#pragma once

#include <optional>

#include "animation/gaits.h"
#include "veld/animator.h"

namespace veld::motions {

[[nodiscard]] constexpr std::size_t at(Clip clip) {
    return static_cast<std::size_t>(clip);
}

[[nodiscard]] constexpr bool is_gait(Clip clip) {
    return clip >= Clip::walk && clip <= Clip::hop;
}

[[nodiscard]] constexpr bool is_one_shot(Clip clip) {
    return clip >= Clip::bite;
}

/// What keeps one clip of one body out of the ground.
struct ClipFit {
    static constexpr std::size_t spans = 32;

    float depth = 1;                           ///< How far into its bow or crouch it can go, 0 to 1.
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
    [[nodiscard]] bool swims() const { return build.style.swims; }
};

/// The model must be sound.
[[nodiscard]] ClipSet make_clip_set(const Species& species, const Model& model,
                                    const AnimatorSettings& settings);

// loops.cpp, strides.cpp and one_shots.cpp: the motions themselves.
[[nodiscard]] Posture loop_posture(const Build& build, Clip clip, float phase, float depth);
[[nodiscard]] Posture travel_posture(const Build& build, Clip clip, float phase, const Pace& pace);
[[nodiscard]] Posture one_shot_posture(const Build& build, Clip clip, float phase, float contact);

// posing.cpp
/// Any clip, clear of the ground.
[[nodiscard]] Posture posture_of(const ClipSet& clip_set, Clip clip, float phase, const Pace& pace);
/// How far the body must come down for a leg to reach its toehold.
[[nodiscard]] std::array<float, most_legs> drops_for(const Build& build, const Posture& posture,
                                                     const Toeholds& holds);
/// Brings the body down for them all.
void settle(const Build& build, const std::array<float, most_legs>& drops, Posture& posture);
/// How far it may.
[[nodiscard]] inline float deepest_drop(const Build& build) {
    return 0.14F * build.size;
}
/// How far a foot has left the ground to go with the body.
[[nodiscard]] inline float carried(const BuiltLeg& leg, const Posture& posture) {
    return saturate(posture[channel::carry] + (leg.fore ? posture[channel::rear] : 0));
}
void write_pose(const ClipSet& clip_set, const Posture& posture, const Toeholds& holds,
                std::span<Transform> joints);
/// Adds a turn, given in model axes, to a joint of a pose.
void turn_joint(const Build& build, JointIndex joint, Quaternion turn, std::span<Transform> joints);
/// One worked-out clip, alone.
void write_clip(const ClipSet& clip_set, Clip clip, float phase, std::span<Transform> joints);

// clip_fitting.cpp
void fit_to_ground(const Model& model, ClipSet& clip_set);

// keys.cpp
/// Takes on a model's own clips, and keys the worked-out ones that it lacks.
void adopt_clips(const Model& model, float top_speed, ClipSet& clip_set);
/// Mixes `share` of a keyed clip into a pose.
void mix_keys(const ClipSet& clip_set, Clip clip, float phase, float share, std::span<Transform> joints);

}  // namespace veld::motions
