// A body's poses through a run, and the edits that the replay makes to them.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "veld/brains.h"

namespace veld::cli::report {

constexpr double centimetres_per_metre = 100;

struct Pose {
    std::int32_t x = 0;  ///< Centimetres from the map's origin.
    std::int32_t z = 0;
    std::uint32_t health = 0;    ///< Tenths.
    std::uint32_t group = 0;     ///< The number of its herd or flock at this moment; 0 for none.
    std::uint16_t height = 0;    ///< Half metres above the ground, for a flier.
    std::uint8_t yaw = 0;        ///< 256ths of a turn.
    std::uint8_t behaviour = 0;  ///< An index into the recording's behaviours.
    Action action = Action::idle;
    AnimalActivity activity = AnimalActivity::idle;

    bool operator==(const Pose&) const = default;
};

struct Key {
    std::uint64_t tick = 0;  ///< From the start of the recording.
    Pose pose;
    bool after_gap = false;  ///< True if the body was not recorded between the key before and this one.
};

enum class BodyKind : std::uint8_t { animal, critter, bird, actor };

/// Who a track is of. None of this changes in a run.
struct Body {
    BodyKind kind = BodyKind::animal;
    std::uint64_t id = 0;  ///< For an actor, its index in the cast.
    std::uint16_t species = 0;

    auto operator<=>(const Body&) const = default;
};

struct Track {
    std::uint32_t rank = 0;  ///< Over budget, the tracks of highest rank are dropped first.
    std::vector<Key> keys;   ///< In order. A spell of stillness has only its first and its last.
};

using Tracks = std::map<Body, Track>;

/// Ignores a key that is not later than the last.
void append_key(std::vector<Key>& keys, const Key& key);
/// The keys at multiples of `interval`, and those at the two ends.
[[nodiscard]] std::vector<Key> resampled(const std::vector<Key>& keys, std::uint64_t interval);
/// Adds a key between the frames, which are `interval` ticks apart, unless its tick has one.
void insert_key(std::vector<Key>& keys, Key key, std::uint64_t interval);

}  // namespace veld::cli::report
