// The flocks that are being herded. Each is looked over a few times a second, and its herders and its members
// steer by what was seen then.
#pragma once

#include <array>

#include "base/reflect.h"
#include "base/slots.h"
#include "behaviour/senses.h"

namespace veld {

/// An animal's part in a drive.
struct DriveRole {
    std::uint32_t drive = 0;  ///< The drive's number, or 0 for none.
    std::uint8_t side = 0;    ///< Which of the drive's posts a herder takes.
    bool herds = false;
    bool roused = false;  ///< Whether a member has noticed a herder.

    [[nodiscard]] bool is_sound() const { return side < 2; }

    static void list(auto& self, auto& visit) {
        visit("drive", self.drive);
        visit("side", self.side);
        visit("herds", self.herds);
        visit("roused", self.roused);
    }
};

struct Drive {
    std::uint32_t number = 0;
    std::uint32_t size = 0;  ///< Members.
    Vec3 destination;
    Vec2 centre{};                    ///< Of the members that are together.
    Vec2 rally{};                     ///< Where the one nearest to that is, which is open ground.
    std::array<Vec2, 2> waypoints{};  ///< The next two on its way.
    std::array<Vec2, 2> posts{};      ///< Where its herders should be.
    Vec2 herder{};                    ///< Where the one that is nearest to the flock is.
    Vec2 mark{};                      ///< Where whatever it waits for was, when that last made progress.
    std::uint64_t progressed_at = 0;  ///< The world's age.
    std::uint64_t bolting_until = 0;  ///< The same. Up to then the flock goes on with no herder behind it.
    float radius = 0;                 ///< Metres from the centre that the flock fills, when it is packed.
    float pressure = 0;               ///< 0 to 1: how hard it is being pushed along.
    float range = 0;                  ///< Of the order that began it.
    DrivePhase phase = DrivePhase::gathering;
    bool told = false;  ///< Whether the host has heard that it can get no farther.

    static void list(auto& self, auto& visit) {
        visit("number", self.number);
        visit("size", self.size);
        visit("destination", self.destination);
        visit("centre", self.centre);
        visit("rally", self.rally);
        visit("waypoints", self.waypoints);
        visit("posts", self.posts);
        visit("herder", self.herder);
        visit("mark", self.mark);
        visit("progressed_at", self.progressed_at);
        visit("bolting_until", self.bolting_until);
        visit("radius", self.radius);
        visit("pressure", self.pressure);
        visit("range", self.range);
        visit("phase", self.phase);
        visit("told", self.told);
    }
};

}  // namespace veld
