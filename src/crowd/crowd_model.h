// One species in a crowd: its model, its animator, and the table of poses that its far animals share.
#pragma once

#include "animation/clip_set.h"
#include "veld/crowd.h"

namespace veld {

/// A moment of a clip.
struct ClipTime {
    Clip clip = Clip::idle;
    float phase = 0;  ///< From 0 up to 1.
};

/// The animals in view that a crowd and each of its models have room for at first. Room then doubles.
inline constexpr std::uint32_t first_room = 256;

class CrowdModel {
public:
    CrowdModel(Model made, Animator of_it, std::uint32_t number);

    [[nodiscard]] const motions::ClipSet& clip_set() const { return *animator.clip_set_; }
    [[nodiscard]] std::uint32_t joint_count() const { return static_cast<std::uint32_t>(binds_.size()); }
    [[nodiscard]] std::uint32_t fixed_poses() const { return fixed_poses_; }
    [[nodiscard]] std::uint32_t pose_count() const {
        return static_cast<std::uint32_t>(skins_.size() / binds_.size());
    }
    [[nodiscard]] std::span<const Transform> skins() const { return skins_; }

    /// The fixed pose that is nearest before it.
    [[nodiscard]] std::uint32_t fixed_pose(ClipTime time) const {
        const Rows rows = rows_[motions::at(time.clip)];
        return rows.first + static_cast<std::uint32_t>(time.phase * rows.count);
    }
    /// Mixes `share` of a clip, between two of its fixed poses, into a pose in parents' space.
    void mix_in(ClipTime time, float share, std::span<Transform> pose) const;

    /// Drops the last frame's poses and instances.
    void begin_frame();
    /// Takes a pose in parents' space, which it uses up, and returns its index.
    std::uint32_t add_pose(std::span<Transform> pose);

    const Model model;
    const Animator animator;
    const std::uint32_t revision;
    float size = 1;    ///< Metres across the box round it.
    float radius = 1;  ///< Of a ball about its origin that holds it in any pose.
    bool glows = false;
    std::array<std::vector<CrowdInstance>, 2> instances;  ///< By `Detail`.

private:
    struct Rows {
        std::uint16_t first = 0;
        std::uint16_t count = 1;
    };

    void measure();

    std::vector<Transform> binds_;
    std::array<Rows, clip_count> rows_{};
    std::uint32_t fixed_poses_ = 0;
    std::vector<Transform> locals_;  ///< The fixed poses, in parents' space.
    std::vector<Transform> skins_;   ///< The same for a shader, and then this frame's.
};

}  // namespace veld
