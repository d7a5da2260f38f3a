// Where every body was through a run, thinned as it goes to stay within a budget.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "scenario/stage.h"

namespace veld::cli::report {

constexpr double centimetres_per_metre = 100;

struct Pose {
    std::int32_t x = 0;  ///< Centimetres from the map's origin.
    std::int32_t z = 0;
    std::uint32_t health = 0;    ///< Tenths.
    std::uint16_t height = 0;    ///< Half metres above the ground, for a flier.
    std::uint8_t yaw = 0;        ///< 256ths of a turn.
    std::uint8_t behaviour = 0;  ///< An index into the recording's behaviours.
    Action action = Action::idle;

    bool operator==(const Pose&) const = default;
};

struct Key {
    std::uint64_t tick = 0;  ///< From the start of the recording.
    Pose pose;
};

enum class BodyKind : std::uint8_t { animal, critter, bird, actor };

struct Body {
    BodyKind kind = BodyKind::animal;
    std::uint64_t id = 0;  ///< For an actor, its index in the cast.
    std::uint32_t group = 0;
    std::uint16_t species = 0;

    auto operator<=>(const Body&) const = default;
};

/// Each body's keys in order. A spell of stillness has only its first and its last.
using Tracks = std::map<Body, std::vector<Key>>;

class Recording {
public:
    /// Records the first frame of a run that will last `ticks` more.
    Recording(const scenario::Stage& stage, std::uint64_t ticks);

    void observe(const scenario::Stage& stage);

    [[nodiscard]] const Tracks& tracks() const { return tracks_; }
    [[nodiscard]] const std::vector<std::string>& behaviours() const { return behaviours_; }
    [[nodiscard]] std::uint64_t first_tick() const { return first_tick_; }
    [[nodiscard]] std::uint64_t ticks() const { return ticks_; }
    /// Ticks from one frame to the next.
    [[nodiscard]] std::uint64_t interval() const { return interval_; }
    [[nodiscard]] bool frames_thinned() const { return interval_ > finest_interval_; }
    [[nodiscard]] bool bodies_thinned() const { return highest_rank_ < UINT32_MAX || bird_stride_ > 1; }

private:
    struct Sighting {
        Vec3 position;
        float yaw = 0;
        float health = 0;
        std::string_view behaviour;
        Action action = Action::idle;
        double height = 0;  ///< Metres above the ground.
    };

    void add(const Body& body, std::uint64_t tick, const Sighting& seen);
    std::uint8_t behaviour_index(std::string_view name);
    [[nodiscard]] bool can_spare_frames() const;
    void thin_frames();
    void thin_bodies();

    Vec2 origin_;
    std::uint64_t first_tick_;
    std::uint64_t ticks_;
    std::uint64_t finest_interval_;
    std::uint64_t interval_;
    std::uint32_t highest_rank_ = UINT32_MAX;  ///< Of the bodies that are kept.
    std::set<std::uint32_t> great_flocks_;
    std::uint32_t bird_stride_ = 1;  ///< Of a great flock, one bird in so many is kept.
    std::size_t keys_ = 0;
    Tracks tracks_;
    std::vector<std::string> behaviours_;
};

}  // namespace veld::cli::report
