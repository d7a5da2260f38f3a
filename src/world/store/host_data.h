// What the host has attached to an animal. Only worlds that use this pay for it.
#pragma once

#include "base/slots.h"
#include "veld/control.h"

namespace veld {

struct HostData {
    std::uint64_t user = 0;
    Vec3 place;  ///< Of an order to go.
    Ref leader;  ///< Of an order to follow or to come; or its rider.
    Ref owner;
    std::uint32_t brain_override = 0;
    float speed = 0;
    float distance = 0;
    std::uint32_t goals = 0;  ///< How many it has proposed.
    OrderKind order = OrderKind::release;
    bool fearless = false;

    static void list(auto& self, auto& visit) {
        visit("user", self.user);
        visit("place", self.place);
        visit("leader", self.leader);
        visit("owner", self.owner);
        visit("fitting", self.brain_override);
        visit("speed", self.speed);
        visit("distance", self.distance);
        visit("goals", self.goals);
        visit("order", self.order);
        visit("fearless", self.fearless);
    }
};

}  // namespace veld
