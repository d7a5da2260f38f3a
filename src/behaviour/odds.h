// How much opposition a hunter will face, and what it will hunt. All its rows judge these alike.
#pragma once

#include <algorithm>

#include "behaviour/behaviour.h"

namespace veld {

struct OddsParams {
    float nerve = 0;
    float daring = 0;
};

template <class Params>
inline constexpr Param nerve_param = param<Params>(
    &Params::nerve, {"nerve", "", {0, 1000}, "Strength that is too much at aggression 0"}, 1.5F);
template <class Params>
inline constexpr Param daring_param = param<Params>(
    &Params::daring, {"daring", "", {0, 1000}, "Further strength that it faces at aggression 1"}, 3.5F);

/// The strength of the actors within the alert radius of `place`, as a share of what is too much.
inline float odds_at(const Thought& thought, const OddsParams& params, Vec2f place) {
    const Traits& traits = *thought.self.traits;
    const float too_much = params.nerve + params.daring * traits.aggression;
    const float strength = thought.senses.strength_near(place, traits.alert_radius);
    return strength > 0 ? strength / std::max(too_much, 1e-3F) : 0;
}

inline constexpr Setting least_herd_setting{
    "least_herd", "", {0, 1000}, "Fewest that a group must have to be worth hunting"};

/// Neither a mere thing, nor one of a group of fewer than `least_herd`.
inline bool is_fair_game(const Thought& thought, const Body& body, float least_herd) {
    if (body.is_actor()) return body.strength > 0;
    return least_herd <= 1 || static_cast<float>(thought.senses.group_info(body).size) >= least_herd;
}

}  // namespace veld
