// What a hunter reads and uses: the signs that animals leave, and lures. docs/games/hunting.md is the manual.
#pragma once

#include <cstdint>
#include <string>

#include "veld/vector.h"

namespace veld {

enum class SignKind : std::uint8_t { print, droppings, bed, blood };
[[nodiscard]] const char* name_of(SignKind kind);

/// How an animal was moving when it left a sign.
enum class SignGait : std::uint8_t { stand, walk, trot, run, limp };
[[nodiscard]] const char* name_of(SignGait gait);

/// A mark that an animal has left on the ground.
struct Sign {
    SignKind kind = SignKind::print;
    SignGait gait = SignGait::stand;
    std::uint16_t species = 0;  ///< An index into the map's species.
    std::uint64_t id = 0;       ///< The id of the animal that left it.
    Vec3 position{};
    float yaw = 0;        ///< The way that the animal was going: 0 faces +z and π/2 faces +x.
    float scale = 1;      ///< The animal's size against its species'.
    double time = 0;      ///< Seconds, as `World::time` counts them, at which it was left.
    float age = 0;        ///< Seconds since then.
    float freshness = 1;  ///< From 1 when it is new to 0, at which it is gone. Rain wears it down faster.
};

/// How many signs a world keeps, and how long each kind lasts in dry weather.
struct SignSettings {
    /// Prints get five eighths of this room, and each other kind an eighth. When a kind's room is full its
    /// oldest goes. With 0 none is kept.
    std::uint32_t most = 8192;
    float print_seconds = 1200;
    float dropping_seconds = 7200;
    float bed_seconds = 3600;
    float blood_seconds = 1800;
    float rain_wear = 8;  ///< Times as fast that all of them fade in a downpour.
};

/// An imitation of an animal's call. Animals that have an `answer` row for that species come to it.
struct Lure {
    Vec3 position{};
    std::string species{};  ///< The id of the species that it imitates.
    float radius = 150;     ///< Metres that it carries, times each animal's hearing.
    float seconds = 120;    ///< Seconds for which they go on looking for the caller.
};

}  // namespace veld
