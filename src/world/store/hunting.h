// What hunters have done to a world: the lures that are playing, and the ground that they have hunted.
#pragma once

#include "base/maths.h"
#include "base/reflect.h"

namespace veld {

/// Its times are the world's age.
struct LureRecord {
    Vec2 at;
    std::uint64_t played_at = 0;
    std::uint64_t ends_at = 0;
    float radius = 0;
    std::uint16_t species = 0;

    static void list(auto& self, auto& visit) {
        visit("at", self.at);
        visit("played_at", self.played_at);
        visit("ends_at", self.ends_at);
        visit("radius", self.radius);
        visit("species", self.species);
    }
};

/// A disc about the place where people first hurt game. Its times are the world's age.
struct HuntedGround {
    static constexpr float radius = 70;  ///< Metres.
    static constexpr float hard = 2.5F;  ///< The pressure from which it is shunned.

    Vec2 centre;
    std::uint64_t hunted_at = 0;
    std::uint64_t hard_at = 0;  ///< When it was last hunted hard, if it has been.
    float pressure = 0;         ///< As it was at `hunted_at`.
    bool was_hard = false;

    static void list(auto& self, auto& visit) {
        visit("centre", self.centre);
        visit("hunted_at", self.hunted_at);
        visit("hard_at", self.hard_at);
        visit("pressure", self.pressure);
        visit("was_hard", self.was_hard);
    }
};

}  // namespace veld
