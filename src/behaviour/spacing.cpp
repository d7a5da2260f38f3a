// Bodies collide as circles, which are shorter than they are, so animals keep clear of their own accord.
#include "behaviour/spacing.h"

#include <algorithm>

namespace veld {

bool is_roomy(const Thought& thought, Vec2f place) {
    return std::ranges::none_of(thought.senses.mates(), [&](const Mate& mate) {
        return !mate.is_young && length(mate.offset - place) < 1.15F * body_length(thought.self);
    });
}

bool is_clear_of_mates(const Thought& thought, Vec2f place) {
    return std::ranges::none_of(thought.senses.mates(), [&](const Mate& mate) {
        return brushes(place, mate.offset, 2.6F * thought.self.radius);
    });
}

bool makes_room(const Thought& thought) {
    const Self& self = thought.self;
    const float room = 1.15F * body_length(self);
    Vec2f away;
    for (const Mate& mate : thought.senses.mates()) {
        if (!mate.is_young && length(mate.offset) < room) away = away - direction_of(mate.offset);
    }
    const Vec2f step = direction_of(away + thought.random.within(0.5F)) * (0.7F * room);
    return length(away) > 0 && !self.stalled && thought.senses.free_run(step) >= 1 &&
           thought.choose({.kind = GoalKind::go, .place = step, .speed = 0.7F * self.traits->move_speed});
}

}  // namespace veld
