// How much opposition a hunter will face, and what it will hunt. All its rows judge these alike.
#pragma once

#include <algorithm>

#include "behaviour/behaviour.h"

namespace veld {

inline constexpr Knob nerve_knob{{"nerve", "", {0, 1000}, "Strength that is too much at aggression 0"}, 1.5F};
inline constexpr Knob daring_knob{{"daring", "", {0, 1000}, "Further strength that it faces at aggression 1"},
                                  3.5F};

/// The strength of the actors within the alert radius of `place`, as a share of what is too much.
/// The row's first two knobs are the nerve and the daring.
inline float odds_at(const Thought& thought, Offset place) {
    const Traits& traits = *thought.self.traits;
    const float too_much = thought.rule.values[0] + thought.rule.values[1] * traits.aggression;
    const float strength = thought.senses.strength_near(place, traits.alert_radius);
    return strength > 0 ? strength / std::max(too_much, 1e-3F) : 0;
}

inline constexpr Knob least_herd_knob{
    {"least_herd", "", {0, 1000}, "Fewest that a group must have to be worth hunting"}, 0};

/// Neither a mere thing, nor one of a group of fewer than `least_herd`.
inline bool is_fair_game(const Thought& thought, const Body& body, float least_herd) {
    if (body.is_actor()) return body.strength > 0;
    return least_herd <= 1 || static_cast<float>(thought.senses.company(body).size) >= least_herd;
}

}  // namespace veld
