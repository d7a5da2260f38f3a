// Carrying out the host's orders.
#pragma once

#include "behaviour/behaviour.h"

namespace veld {

/// Leads in place of a row when an animal is doing as it was told.
inline constexpr std::uint8_t order_rule = 254;
/// The same for one that marches to or from a raid.
inline constexpr std::uint8_t raid_rule = 253;

struct OrderView {
    OrderKind kind = OrderKind::hold;
    Vec2f place;
    std::optional<Body> leader;
    float speed = 0;
    float distance = 0;
    bool grazes = false;  ///< Whether it puts its head down while it waits.
};

/// `leading` is whether the errand led the last think too.
void obey(const OrderView& errand, bool leading, const Self& self, Intent& intent);

/// Takes a raider to a place at a trot, abreast of its group.
void march(Vec2f place, bool leading, const Self& self, Intent& intent);

}  // namespace veld
