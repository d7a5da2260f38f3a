// One form of a species in a crowd: its model, its animator, and the table of poses that its far animals
// share.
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

/// A body that is whole, or eaten down to one stage, and those that are drawn with it in this frame.
struct CrowdStage {
    std::unique_ptr<const Model> eaten{};  ///< Null for the whole one, and until it is needed.
    std::uint32_t revision = 0;
    std::array<std::vector<CrowdInstance>, 2> instances{};  ///< By `Detail`.
};

/// The stage of a carcass of which this share is gone.
[[nodiscard]] std::uint8_t stage_of(float eaten);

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

    /// Makes the model of a stage, if it has none yet, and counts it in `revisions`.
    void prepare_stage(std::uint8_t stage, std::uint32_t& revisions);

    /// Drops the last frame's poses and instances.
    void begin_frame();
    /// Takes a pose in parents' space, which it uses up, and returns its index.
    std::uint32_t add_pose(std::span<Transform> pose);

    const Model model;
    const Animator animator;
    float size = 1;    ///< Metres across the box round it.
    float radius = 1;  ///< Of a ball about its origin that holds it in any pose.
    bool glows = false;
    std::array<CrowdStage, eaten_stages> stages;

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
