// Those who each follow one side of a group's life, second by second.
#pragma once

#include <map>

#include "scenario/ethogram/measures.h"
#include "scenario/geometry.h"
#include "scenario/stage.h"

namespace veld::scenario {

/// Metres a second above which an animal counts as moving.
inline constexpr float moving_speed = 0.3F;

/// One group at one second.
struct GroupSighting {
    const Stage& stage;
    const Species& species;
    std::span<const Animal> members;
    SpeciesRecord& record;
    double hour = 0;
    double day_seconds = 0;

    [[nodiscard]] double time() const { return stage.world().time(); }
    [[nodiscard]] double body_length() const { return 3.3 * species.passability.radius; }
    [[nodiscard]] Vec2 centre() const;
    [[nodiscard]] std::size_t count(AnimalActivity activity) const;
    [[nodiscard]] bool in_cover(const Animal& animal) const {
        return stage.world().ground().surface(animal.position).forest;
    }
    /// Whether none runs, hunts or has more than a trace of fear.
    [[nodiscard]] bool is_calm() const;
};

[[nodiscard]] inline bool is_resting(const Animal& animal) {
    return animal.activity == AnimalActivity::rest || animal.activity == AnimalActivity::sleep ||
           animal.activity == AnimalActivity::hidden;
}

/// Shares of the day, rests, drinks, and the young.
class DayWatcher {
public:
    void see(const GroupSighting& group);

private:
    struct Spells {
        int resting = 0;  ///< Seconds so far.
        int drinking = 0;
    };

    void see_lying_down(const GroupSighting& group);

    std::map<std::uint64_t, Spells> spells_;
    int some_lying_ = 0;
    int all_in_the_open_ = 0;
    bool all_have_lain_ = false;
};

/// Spacing, headings and speeds.
class SpacingWatcher {
public:
    void see(const GroupSighting& group);

private:
    struct Track {
        Vec2 start;
        Vec2 last;
        double path = 0;
        int seconds = 0;
    };

    std::map<std::uint64_t, Track> tracks_;
};

/// A threat from the first stare to the return to grazing.
class FlightWatcher {
public:
    void see(const GroupSighting& group);

private:
    enum class Phase : std::uint8_t { at_ease, running, recovering };

    void await_flight(const GroupSighting& group);
    void follow_flight(const GroupSighting& group);
    void await_ease(const GroupSighting& group);

    Phase phase_ = Phase::at_ease;
    double since_ = 0;
    int watched_ = 0;  ///< Seconds.
    double watch_distance_ = 0;
    bool all_ran_ = false;
    bool eased_ = false;
    std::optional<Vec2> threat_;
    Vec2 from_;
    std::vector<std::uint64_t> ran_;
};

/// Hunts, kills and meals.
class HuntWatcher {
public:
    void see(const GroupSighting& group);
    /// `struggle` is the seconds since the victim was first bitten.
    void see_kill(SpeciesRecord& record, Vec2 place, double struggle, bool frail);

private:
    void see_meal(const GroupSighting& group, Vec2 kill);

    bool hunting_ = false;
    int quiet_ = 0;  ///< Seconds.
    double run_ = 0;
    int kills_ = 0;      ///< In this hunt.
    int new_kills_ = 0;  ///< In the last second.
    std::optional<Vec2> kill_;
    int fed_ = 0;
    int rested_ = 0;
    int undisturbed_ = 0;
};

}  // namespace veld::scenario
