// Finding somewhere to land.
#include "behaviour/roosting.h"

namespace veld {
namespace {

/// Metres to the rings of places that are tried, nearest first.
constexpr std::array roost_rings{6.0F, 12.0F, 24.0F, 48.0F};
constexpr int roosts_in_a_ring = 8;
constexpr float roost_arrival = 0.6F;

/// With no land nearby or at home, it tries this many places at each think, up to 2⁷ times as far as the
/// rings.
constexpr int far_roosts = 4;
constexpr std::uint32_t far_doublings = 7;

/// The ground must be open beyond the place too, or the bird might overshoot it.
bool is_roost(const Senses& senses, Vec2f ahead, float distance) {
    return senses.is_open(ahead * distance) && senses.is_open(ahead * (distance + 2));
}

std::optional<Vec2f> find_roost(const Self& self, const Senses& senses, Random& random) {
    for (const float distance : roost_rings) {
        for (int way = 0; way < roosts_in_a_ring; ++way) {
            const Vec2f ahead =
                turned(self.heading, facing(full_turn * static_cast<float>(way) / roosts_in_a_ring));
            if (is_roost(senses, ahead, distance)) return ahead * (distance + 1);
        }
    }
    if (senses.is_open(self.home)) return self.home;
    for (int tried = 0; tried < far_roosts; ++tried) {
        const Vec2f ahead = facing(full_turn * random.unit());
        const float nearest =
            roost_rings.back() * static_cast<float>(1U << random.whole(0, far_doublings - 1));
        const float distance = nearest * random.between(1, 2);
        if (is_roost(senses, ahead, distance)) return ahead * (distance + 1);
    }
    return std::nullopt;
}

}  // namespace

void roost(const Self& self, const Senses& senses, Random& random, Intent& intent) {
    if (senses.is_open({})) {
        intent.goal.kind = GoalKind::stay;
        return;
    }
    const bool has_site = self.under_way() && senses.is_open(self.goal);
    const std::optional<Vec2f> site = has_site ? self.goal : find_roost(self, senses, random);
    // Until it has found one, it flies to and fro over its home.
    intent.goal = {
        .kind = GoalKind::go,
        .place = site.value_or(senses.inside(self.home + self.heading * roost_rings.back(), roost_rings[1])),
        .speed = self.traits->move_speed,
        .arrival = roost_arrival,
        .through = !site,
        .landing = site.has_value()};
}

}  // namespace veld
