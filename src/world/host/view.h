// Animals as the host reads them.
#pragma once

#include "world/store/state.h"

namespace veld {

/// The name of the behaviour that leads.
[[nodiscard]] std::string_view behaviour_of(const WorldState& state, std::uint32_t index);

[[nodiscard]] Animal view_of(const WorldState& state, std::uint32_t index);

[[nodiscard]] Carcass view_of(const WorldState& state, const CarcassRecord& carcass);

/// The share of a tick by which what is drawn lags behind the last one.
inline double drawing_lag(const WorldState& state) {
    return state.smoothing ? 1 - saturate(state.unspent_seconds * state.tick_rate) : 0;
}

/// Where an animal is drawn. Its heading may be a little shorter than 1.
struct DrawnPlace {
    Vec3 position;
    Vec2f heading;
};

/// Takes it back toward the tick before, by `lag`.
inline DrawnPlace drawn_place(const WorldState& state, std::uint32_t index, float lag) {
    const Animals& animals = state.animals;
    DrawnPlace place{state.position(index), animals.heading(index)};
    if (index >= animals.awake() || animals.jump[index] > 0) return place;
    place.heading =
        place.heading + (Vec2f{animals.push_x[index], animals.push_z[index]} - place.heading) * lag;
    if (animals.has(index, flag::hosted)) return place;
    place.position = at_height(from_above(place.position) - widened(animals.step(index) * lag),
                               place.position.y - to_metres(animals.step_y[index]) * lag);
    return place;
}

}  // namespace veld
