// What an animator remembers of one animal from one frame to the next, and the steps that move it on.
#pragma once

#include "animation/clip_set.h"
#include "animation/spring.h"

namespace veld::motions {

struct Step {
    Float3 anchor{};     ///< From the animal to the toe, in the world's axes.
    Vec2f from{};        ///< From its rest place to where it left the ground, in model space.
    float landing = 0;   ///< The phase at which it comes down.
    float progress = 0;  ///< Of its swing.
    std::uint8_t swinging = 0;
    std::uint8_t early = 0;  ///< Whether it has already taken this cycle's step.
};

/// A foot that is held over a keyed clip.
struct Lock {
    Float3 anchor{};  ///< As a step's.
    Vec2f offset{};   ///< From where the clip has it, in model space.
    Vec2f last{};     ///< Where the clip had it a frame ago.
    float rest = 0;   ///< Seconds before it may be held again.
};

/// How far the body has come down for its legs to reach, in model space.
struct Crouch {
    Spring depth{};
    float aim = 0;  ///< The most that it has needed of late.

    void follow(const Build& build, const Animation& animation, float needed, float seconds);
    /// Goes at least this deep at once.
    void reach(float needed) { depth.value = std::max(depth.value, needed); }
};

/// A one-shot that was cut short by another of its kind, and fades out.
struct FadingOneShot {
    float phase = 0;
    float weight = 0;
    std::uint8_t varied = 0;
};

/// What lies over the loops, from the lowest layer: the usual clip of each, and its variant.
inline constexpr std::array<std::array<Clip, 2>, 3> overlays{
    {{Clip::bite, Clip::pounce}, {Clip::startle, Clip::kick}, {Clip::death, Clip::collapse}}};

/// It lies in `Animation::memory`. Any bytes there are safe to read.
struct Progress {
    std::uint8_t begun = 0;
    std::uint8_t held = 0;  ///< A bit for each lock that holds.
    std::uint8_t locks_begun = 0;
    std::uint8_t playing = 0;  ///< A bit for each of `overlays`.
    std::uint8_t varied = 0;   ///< The same, for those that show their variant.
    float yaw = 0;
    float health = 0;
    float seconds = 0;  ///< Since the locks were last moved on.
    Float3 velocity{};  ///< Smoothed, in the world's axes.
    float turning = 0;  ///< Radians a second, smoothed.
    Spring pitch{};     ///< Of the ground under it, or of its path through air or water.
    Spring roll{};
    Spring lean{};         ///< Radians, into a turn to the left.
    Spring curve{};        ///< Radians by which a turn bends its back and its tail.
    Crouch crouch{};       ///< For its steps.
    Crouch lock_crouch{};  ///< For its locks.
    Vec2f slope{};         ///< Of the floor, as it was last measured.
    float staleness = 0;
    float fall = 0;       ///< Metres a second at which a dead flier drops.
    float linger = 0;     ///< Seconds for which a grazer keeps its head down, or a flier its wingbeat.
    float bout = 0;       ///< The phase of a flier's round of flapping and gliding, or of a walker's fidgets.
    float pace_bias = 0;  ///< Its own tempo for standing loops, against the species'.
    std::array<FadingOneShot, 2> echoes{};
    Posture posture{};
    std::array<Step, most_legs> steps{};
    std::array<Lock, most_legs> locks{};
    std::array<FootTarget, most_legs> holds{};
};

/// One frame of one animal.
struct Moment {
    const ClipSet& clip_set;
    const Cue& cue;
    const Floor& floor;
    Animation& animation;
    Progress& progress;
    float seconds = 0;
    bool fresh = false;  ///< Whether there is nothing to go on from.
    bool aloft = false;  ///< Whether it flies or swims.
    float turned = 0;    ///< The share of a cycle by which the gait has moved on.
    float yawed = 0;     ///< Radians by which it has turned to its left.
    Pace pace{};
};

/// The height of the floor at an offset from an animal, above the animal's own.
[[nodiscard]] float floor_at(const Floor& floor, const Animation& animation, Float3 offset);

/// From the world's axes about the animal into model space, and back.
[[nodiscard]] inline Float3 to_model(const Animation& animation, Float3 offset) {
    return rotated(reversed(animation.rotation), offset) * (1 / animation.scale);
}
[[nodiscard]] inline Float3 from_model(const Animation& animation, Float3 point) {
    return rotated(animation.rotation, point * animation.scale);
}

/// Metres that its feet go for each radian that it turns on the spot.
[[nodiscard]] inline float turning_radius(const Moment& moment) {
    return 0.2F * moment.clip_set.build.length * moment.cue.scale;
}

/// The time scale of a pendulum as long as its leg, in seconds: a large body does everything more slowly.
[[nodiscard]] inline float pendulum_seconds(const Build& build, const Animation& animation) {
    return std::sqrt(build.size * animation.scale / gravity);
}

[[nodiscard]] inline bool is_moving(const Animation& animation) {
    return is_gait(animation.base);
}

// motion_estimate.cpp
/// Speed and turning, from the change of place.
void track(Moment& moment);
/// The turn from model space to the world.
void orient(Moment& moment);
/// Where the head points.
void attend(Moment& moment);

// clip_selection.cpp
void choose_clips(Moment& moment);

// mixing.cpp
/// Moves the loops' phases on, and sets the pace.
void turn_phases(Moment& moment);
void mix_posture(Moment& moment);
/// The pose of a keyed animation, before its feet are held.
void mix_keyed_pose(const ClipSet& clip_set, const Animation& animation, const Progress& progress,
                    std::span<Transform> joints);

// stepping.cpp
void step_feet(Moment& moment);

// foot_locks.cpp
/// Decides which feet of a pose are down, and where each should be.
void move_locks(const ClipSet& clip_set, Animation& animation, Progress& progress,
                std::span<const Transform> joints, const Floor& floor);
void apply_locks(const ClipSet& clip_set, const Progress& progress, std::span<Transform> joints);

}  // namespace veld::motions
