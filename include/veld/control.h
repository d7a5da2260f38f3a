// Sharing an animal with the host: who moves it, who keeps its health, and orders.
//
// Veld never calls the host in a tick. It proposes, and the host answers before a later tick.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "veld/events.h"

namespace veld {

enum class Mover : std::uint8_t {
    veld,           ///< Veld moves it.
    host_velocity,  ///< Veld finds the way and proposes a velocity, for a character controller or physics.
    host_orders,    ///< Veld proposes a goal, for the host's own pathfinder.
};

struct Control {
    Mover mover = Mover::veld;
    /// If set, a bite on it is only a `bite` event. The host confirms with `hurt`, or refuses by doing
    /// nothing.
    bool host_damage = false;
};

/// What an animal that the host moves would like to do.
struct MoveProposal {
    AnimalHandle animal{};
    std::uint64_t user = 0;
    Vec2 velocity{};  ///< Metres a second for the coming tick, with its neighbours' push.
    float yaw = 0;
    bool has_goal = false;  ///< False when it wants to stand.
    Vec3 goal{};
    float speed = 0;           ///< Metres a second toward the goal.
    float arrival_radius = 0;  ///< Metres from the goal that count as there.
    std::uint32_t order = 0;   ///< Changes when the goal does, which is the time to plan again.
    float climb = 0;           ///< Metres a second upward, for a flier or a swimmer.
};

enum class MoveOutcome : std::uint8_t { moving, arrived, unreachable };

/// Where the host has put an animal.
struct MoveReport {
    AnimalHandle animal{};
    Vec3 position{};
    MoveOutcome outcome = MoveOutcome::moving;
};

enum class OrderKind : std::uint8_t {
    release,  ///< End any order, and follow its own brain again.
    go,       ///< Go to `position`, and then hold.
    hold,     ///< Stand still.
    follow,   ///< Keep near `actor`, or else `animal`. It is released when that one is gone.
    /// Gather `animal` and all of its species within `range` of it, drive them to `position`, and keep them
    /// there until the next order. They need a `give_way` row.
    herd,
    come,  ///< Run to within `distance` of `actor`, or else `animal`, and then hold.
    home,  ///< Go to its group's home, and then follow its own brain again.
};

/// An animal under orders stays awake.
struct Order {
    OrderKind kind = OrderKind::release;
    Vec3 position{};
    ActorHandle actor{};
    AnimalHandle animal{};
    float speed = 0;        ///< Metres a second. With 0 it walks, and runs to catch up with whom it follows.
    float distance = 2;     ///< Metres at which it follows.
    bool fearless = false;  ///< If set, not even its brain's survival rows come before the order.
    float range = 100;      ///< Metres from `animal` within which a flock is gathered.
};

/// What a rider asks of a mount. It holds until the next.
struct Reins {
    Vec2 direction{};  ///< Of any length. With none it keeps its heading.
    float speed = 0;   ///< Metres a second. With 0 it stops, and turns on the spot to `direction`.
};

struct Adoption {
    std::string species{};
    Vec3 position{};
    float yaw = 0;
    std::uint32_t group = 0;  ///< A group of that species to join, or 0 for a new one with its home here.
    std::optional<float> health{};  ///< The default is full.
    std::uint64_t user = 0;
    Control control{};
};

}  // namespace veld
