// Watches a run, through the public API alone, for the two things that must never happen: an animal where it
// may not be, and one that is going somewhere and getting nowhere.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "scenario/stage.h"

namespace veld::scenario {

/// On open ground, in the water or above the ground, as its species should be.
[[nodiscard]] bool is_in_its_element(const Ground& ground, const Species& species, Vec3 at);

/// Times how long each animal stays within 0.25 m of one spot while it should be getting somewhere.
class StallTimer {
public:
    [[nodiscard]] static bool is_travelling(const Animal& animal) {
        // A crouch with no quarry, as a herder's at its post, is bound nowhere.
        const bool stalks = animal.action == Action::crouch && (animal.target.animal || animal.target.actor);
        return animal.action == Action::travel || stalks;
    }

    /// Call after every tick. Returns the seconds so far.
    double observe(const Animal& animal, double time, bool bound_somewhere);
    void forget(std::uint64_t id) { progress_.erase(id); }

private:
    struct Progress {
        Vec3 position;
        double time = 0;
        std::string behaviour;  ///< Empty while it is bound nowhere.
        /// Where it first changed its mind since. A slow one that turns back there gets on all the same.
        std::optional<Vec3> changed_at;
    };

    std::unordered_map<std::uint64_t, Progress> progress_;
};

class Audit {
public:
    /// Seconds.
    static constexpr double longest_allowed_stall = 3;

    /// Call after every tick.
    void observe(const Stage& stage);

    /// How often, summed over animals and ticks, one stood where its species cannot.
    [[nodiscard]] std::uint64_t trespasses() const { return trespasses_; }
    /// The most seconds that any travelling animal spent within 0.25 m of one spot.
    [[nodiscard]] double longest_stall() const { return longest_stall_; }
    [[nodiscard]] bool passed() const { return trespasses_ == 0 && longest_stall_ <= longest_allowed_stall; }

private:
    StallTimer stalls_;
    std::uint64_t trespasses_ = 0;
    double longest_stall_ = 0;
};

}  // namespace veld::scenario
