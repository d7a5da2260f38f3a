// How many ticks each frame runs.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace veld::studio {

class Pacing {
public:
    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0};
    /// Seconds. A longer frame is a hitch, and the rest of it is dropped.
    static constexpr double longest_frame = 0.5;

    bool paused = false;

    [[nodiscard]] double speed() const { return speeds[static_cast<std::size_t>(gear_)]; }
    void shift(int gears) { gear_ = std::clamp(gear_ + gears, 0, static_cast<int>(speeds.size()) - 1); }
    void reset_speed() { gear_ = normal_gear; }

    /// The ticks that are due after a frame of this many real seconds.
    [[nodiscard]] std::uint32_t advance(double seconds, std::uint32_t tick_rate) {
        if (paused) return 0;
        owed_ += std::min(seconds, longest_frame) * speed() * tick_rate;
        const auto due = static_cast<std::uint32_t>(owed_);
        owed_ -= due;
        return due;
    }
    /// How far the moment to draw is from the tick before the last to the last, 0 to 1.
    [[nodiscard]] double share() const { return paused ? 1 : owed_; }

private:
    static constexpr int normal_gear = 3;

    int gear_ = normal_gear;
    double owed_ = 0;
};

}  // namespace veld::studio
