// From a small record of each animal to its motion and its pose. It needs no `World` and changes no result,
// so a network client can use it alone. docs/guides/animation.md is the manual.
//
//   motion only    call `advance`, and drive your own blend tree from the `Animation`;
//   foot locking   pose your own clips from it, and then call `lock_feet`;
//   whole pose     call `advance`, and then `pose`.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "veld/cues.h"
#include "veld/model.h"

namespace veld {

/// What feet stand on. With no function it is the level plane through the animal's position.
struct Floor {
    /// The height of the surface nearest to a point, or the point's own y where that is not known.
    double (*height)(const void* user, Vec3 at) = nullptr;
    const void* user = nullptr;
};

/// `ground` must outlive it.
[[nodiscard]] Floor floor_under(const Ground& ground);

struct Foot {
    Vec3 position{};  ///< The toe's position in the world.
    bool planted = false;
    bool landed = false;  ///< Whether it came down in the last `advance`: the cue for a footstep.
};

/// One animal's motion. The host keeps one for each, and may copy it; a default one has not begun.
struct Animation {
    Clip clip = Clip::idle;  ///< The one selected: a one-shot if any is playing, and else `base`.
    Clip base = Clip::idle;  ///< The gait, the standing loop, or a passage such as `lie_down`.
    float speed = 0;         ///< Metres a second, smoothed. It drives both the gait and its phase.
    /// How much of each clip shows, by `Clip`. They add up to 1, but for those of the kind `overlay`.
    std::array<float, clip_count> weights{};
    std::array<float, clip_count> phases{};  ///< 0 to 1.
    float look_yaw = 0;                      ///< Radians that the head is turned to its left.
    float look_pitch = 0;                    ///< Radians that it is lifted.
    /// From model space to the world: scale, turn, and then move to `position`.
    Vec3 position{};
    Quaternion rotation{};
    float scale = 1;
    std::array<Foot, most_legs> feet{};       ///< One foot. They come in the order of the rig's legs.
    std::array<std::uint64_t, 106> memory{};  ///< The animator's own.
};

/// Where a rider's hips go: on the skin of the posed back, between the shoulders and the hips.
struct Seat {
    Vec3 position{};        ///< In the world.
    Quaternion rotation{};  ///< Takes +Y to the back's up and +Z to its forward, in the world.
    float half_width = 0;   ///< Metres from the spine to the flank, for placing the rider's legs.
};

struct ClipInfo {
    Clip clip = Clip::idle;
    bool loop = true;
    float seconds = 1;
    float speed = 0;    ///< A gait's: metres a second at which it plays as `sample` gives it.
    float stride = 0;   ///< A gait's: metres that the body travels in one cycle.
    float stance = 0;   ///< A gait's: share of the cycle that a foot is planted.
    float contact = 0;  ///< A bite's: the phase at which the jaws close.
};

struct AnimatorSettings {
    /// Set this if you play clips yourself, baked or your own: each gait then keeps the one stride of its
    /// `ClipInfo`. If not, strides lengthen with speed.
    bool fixed_strides = false;
};

namespace motions {
struct ClipSet;
}

/// How one species moves. It never changes once it is made, so any number of threads may share it. Only
/// making it allocates.
class Animator {
public:
    /// With the model's own clips if it has any, and else with motions worked out for its rig. It keeps no
    /// reference to either. The meshes, which may be empty, tell it how near the ground the body can come.
    [[nodiscard]] static Result<Animator> create(const Species& species, const Model& model,
                                                 const AnimatorSettings& settings = {});

    Animator(Animator&& other) noexcept;
    Animator& operator=(Animator&& other) noexcept;
    ~Animator();

    /// Moves an animation on by `seconds`, to a new cue. A cue or a time that is not finite changes nothing.
    Status advance(Animation& animation, const Cue& cue, float seconds, const Floor& floor = {}) const;

    /// Writes every joint in its parent's space. It has no side effect, so it can be drawn twice.
    [[nodiscard]] Status pose(const Animation& animation, std::span<Transform> joints) const;

    /// Bends the legs of a pose from your own clips, so that a foot that is down stays where it landed, on
    /// the floor. Call it after each `advance`.
    Status lock_feet(Animation& animation, std::span<Transform> joints, const Floor& floor = {}) const;

    /// The seat on a pose in parents' space: the one from `pose`, or your own after `lock_feet`. It is an
    /// error for a body that stands upright, which has no back to sit on.
    [[nodiscard]] Result<Seat> seat(const Animation& animation, std::span<const Transform> joints) const;

    /// The clips that this species plays.
    [[nodiscard]] std::span<const ClipInfo> clips() const;
    /// One of them alone, in place on the plane y = 0, for baking and previews.
    [[nodiscard]] Status sample(Clip clip, float phase, std::span<Transform> joints) const;

    [[nodiscard]] const Rig& rig() const;

private:
    friend class CrowdModel;
    explicit Animator(const motions::ClipSet* clip_set) : clip_set_(clip_set) {}

    const motions::ClipSet* clip_set_;
};

}  // namespace veld
