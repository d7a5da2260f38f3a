// Carcasses and bait: what lies on the ground to be eaten.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "veld/events.h"
#include "veld/life.h"
#include "veld/vector.h"

namespace veld {

struct Carcass {
    std::uint64_t id = 0;                    ///< The animal's own. Bait gets a new one.
    std::optional<std::uint16_t> species{};  ///< Nothing for bait.
    Vec3 position{};
    float yaw = 0;
    float mass = 0;  ///< Kilograms that are left.
    float food = 0;  ///< Hunger that it can take away, at an `appetite` of 1.
    float seconds_left = 0;
    bool kept = false;  ///< True if the carcass never rots and is never eaten.
    float scale = 1;    ///< The size that the animal had, against its species'.
    Sex sex = Sex::none;
    float growth = 1;  ///< How grown the animal was, 0 to 1.
    float eaten = 0;   ///< The share of its mass that is gone, 0 to 1.
};

/// A `feed` row finds it by the tag `bait`, or by its own.
struct Bait {
    Vec3 position{};
    float food = 5;       ///< How much there is to eat, in the units of a carcass's `food`.
    float seconds = 600;  ///< Seconds until it is gone.
    std::string tag{};
    ActorHandle by{};  ///< Who offers it, if anyone. An animal that eats it comes to trust them.
    float appeal = 1;  ///< Times the usual trust that its food wins.
};

}  // namespace veld
