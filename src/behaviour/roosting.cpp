// Finding somewhere to land.
#include "behaviour/roosting.h"

namespace veld {
namespace {

/// Metres to the rings of places that are tried, nearest first.
constexpr std::array roost_rings{6.0F, 12.0F, 24.0F, 48.0F};
constexpr int roosts_in_a_ring = 8;
constexpr float roost_arrival = 0.6F;

Offset find_roost(const Self& self, const Senses& senses) {
    for (const float distance : roost_rings) {
        for (int way = 0; way < roosts_in_a_ring; ++way) {
            const Offset ahead =
                turned(self.heading, facing(full_turn * static_cast<float>(way) / roosts_in_a_ring));
            // The ground must be open beyond the place too, or the bird might overshoot it.
            if (senses.is_open(ahead * distance) && senses.is_open(ahead * (distance + 2)))
                return ahead * (distance + 1);
        }
    }
    return self.home;
}

}  // namespace

void roost(const Self& self, const Senses& senses, Intent& intent) {
    if (senses.is_open({})) {
        intent.goal.kind = GoalKind::stay;
        return;
    }
    const bool has_site = self.under_way() && senses.is_open(self.goal);
    intent.goal = {.kind = GoalKind::go,
                   .place = has_site ? self.goal : find_roost(self, senses),
                   .speed = self.traits->move_speed,
                   .arrival = roost_arrival,
                   .landing = true};
}

}  // namespace veld
