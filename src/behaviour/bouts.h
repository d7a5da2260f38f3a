// A group's day: choosing its next bout, and going together to where that takes it.
#pragma once

#include "behaviour/behaviour.h"

namespace veld {

/// The share of its time that a group is up and about at this hour, or over a whole day.
[[nodiscard]] float activity_at(const DaySettings& day, std::optional<float> hour);

/// Plans the group's next bout if its last is over. Whichever member thinks first does so for all.
void plan_day(std::span<const Rule> rules, Thought& thought);

/// Seconds that its group's present rest lasts.
[[nodiscard]] float length_of_rest(const Thought& thought);

/// Takes the animal to its own spot at the place of its group's bout. Returns how far it has got: it has set
/// a goal only if that is `going`. The first to get there starts a stay of `seconds`.
Step go_together(const Thought& thought, float pace, float file, float seconds);

/// The hunger above which a `prowl` row takes its group out of its range.
[[nodiscard]] float famine_of(const Rule& prowl);

/// Where a `circuit` row would take its group next. Nothing if it can get to no such place.
[[nodiscard]] std::optional<Vec2f> next_waypoint(const Thought& thought);

}  // namespace veld
