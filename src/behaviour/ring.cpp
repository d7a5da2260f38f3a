// Ring slots by id.
#include "behaviour/ring.h"

#include <algorithm>

namespace veld {
namespace {

/// Metres of the ring that each attacker needs.
constexpr float shoulder_room = 0.95F;
constexpr float nearest_share_of_reach = 0.82F;
constexpr float farthest_share_of_reach = 0.92F;
/// The most that a place strays from even spacing, as a share of that spacing.
constexpr float slot_jitter = 0.175F;

}  // namespace

float ring_radius(float reach, std::uint32_t attackers) {
    return std::clamp(shoulder_room * static_cast<float>(attackers) / full_turn,
                      nearest_share_of_reach * reach, farthest_share_of_reach * reach);
}

std::optional<Vec2f> biting_place(const Thought& thought, const Body& body) {
    return thought.senses.approach(body, ring_radius(thought.self.bite->reach + body.radius, 1));
}

bool close_on(const Thought& thought, const Body& body, float speed, float orbit,
              std::optional<float> standoff) {
    const Self& self = thought.self;
    thought.intent.target = body.index;
    thought.intent.bites = !standoff;
    const float reach = self.bite->reach + body.radius;
    if (!thought.senses.straight_to(body)) {
        const Vec2f place = biting_place(thought, body).value_or(body.offset);
        // At the edge of where it can go, it stands and bites from there.
        const bool at_edge =
            length(place - body.offset) > 0 && body.distance <= farthest_share_of_reach * reach;
        thought.intent.watch = body.offset;
        return thought.choose({.kind = at_edge ? GoalKind::stay : GoalKind::go,
                               .place = place,
                               .speed = speed,
                               .arrival = 0.1F,
                               .through = true});
    }

    std::uint32_t attackers = 1;
    std::uint32_t rank = 0;
    Mate first{.id = self.id};
    for (const Mate& mate : thought.senses.mates()) {
        if (mate.target != body.index) continue;
        ++attackers;
        rank += mate.id < self.id ? 1 : 0;
        if (mate.id < first.id) first = mate;
    }
    const float stray = rank == 0 ? 0 : Random(0, self.id, Purpose::ring).spread(slot_jitter);
    const float turn = orbit + (static_cast<float>(rank) + stray) * full_turn / static_cast<float>(attackers);
    const float radius = standoff ? *standoff : ring_radius(reach, attackers);
    const Vec2f own_side = direction_of(-body.offset, -self.heading);
    Vec2f bearing =
        self.stalled ? -own_side : turned(direction_of(first.offset - body.offset, own_side), facing(turn));
    if (!thought.senses.can_reach(body.offset + bearing * radius)) bearing = own_side;
    return thought.choose({.kind = GoalKind::circle, .place = bearing * radius, .speed = speed});
}

}  // namespace veld
