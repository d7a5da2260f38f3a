// The room that the members of a group at peace leave one another.
#pragma once

#include "behaviour/behaviour.h"

namespace veld {

/// Metres from rump to nose.
inline float body_length(const Self& self) {
    return 3.3F * self.radius;
}

/// Metres from its centre within which a group at peace keeps.
inline float group_radius(const Self& self) {
    return 0.57F * self.day->spacing * std::sqrt(static_cast<float>(self.group_size));
}

/// Metres a second. Any slower, it would seem to be stuck.
inline float slowest_walk(const Self& self) {
    return std::min(self.traits->move_speed, 0.25F);
}

/// The nearest that a straight walk of `step` comes to a point.
inline float berth_of(Vec2f step, Vec2f point) {
    return length(narrowed(nearest_on_segment({}, widened(step), widened(point))) - point);
}

/// Whether a walk of `step` heads for a point, and passes within `room` of it.
inline bool brushes(Vec2f step, Vec2f point, float room) {
    return dot(point, step) > 0 && berth_of(step, point) < room;
}

/// Whether it could stand at a place without being in the way of any grown one of its group.
[[nodiscard]] bool is_roomy(const Thought& thought, Vec2f place);
/// Whether it could walk straight to a place without brushing against one.
[[nodiscard]] bool is_clear_of_mates(const Thought& thought, Vec2f place);
/// If it is too close to one, it takes a step or two away. Returns whether it does.
bool makes_room(const Thought& thought);

}  // namespace veld
