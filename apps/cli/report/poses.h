// Turns animals, birds, critters, people and carcasses into the replay's poses.
#pragma once

#include <string>
#include <vector>

#include "cli/report/tracks.h"
#include "scenario/stage.h"

namespace veld::cli::report {

class PoseReader {
public:
    /// The stage must outlive it. Its present tick is the recording's first.
    explicit PoseReader(const scenario::Stage& stage);

    [[nodiscard]] Pose pose_of(const Animal& animal);
    [[nodiscard]] Pose pose_of(const Creature& creature);
    [[nodiscard]] Pose pose_of(const scenario::Person& person) const;
    /// On the ground, and doing nothing.
    [[nodiscard]] Pose pose_at(Vec3 position, float yaw) const;

    [[nodiscard]] std::uint64_t first_tick() const { return first_tick_; }
    /// Ticks from the first to now.
    [[nodiscard]] std::uint64_t now() const { return stage_->world().ticks() - first_tick_; }
    /// Ticks from the first to a time on the world's clock, or 0 for an earlier time.
    [[nodiscard]] std::uint64_t tick_at(double seconds) const;
    /// The names that poses refer to by index. The first is empty.
    [[nodiscard]] const std::vector<std::string>& behaviours() const { return behaviours_; }

private:
    [[nodiscard]] std::uint16_t height_of(Vec3 position) const;
    std::uint8_t behaviour_index(std::string_view name);

    const scenario::Stage* stage_;
    std::uint64_t first_tick_;
    std::vector<std::string> behaviours_{""};
};

}  // namespace veld::cli::report
