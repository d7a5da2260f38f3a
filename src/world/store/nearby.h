// Visiting the animals near a place. The world's lookups must be up to date.
#pragma once

#include "world/store/state.h"

namespace veld {

/// Calls `visit(index)` once for each animal whose centre lies in a box, and for some others, in no
/// particular order.
template <class Visit>
void each_animal_in(const WorldState& state, const Bounds& box, const Visit& visit) {
    const Animals& animals = state.animals;
    const CellIndex& places = state.lookups.places;
    const Bounds sought = grown(box, metres_per_unit);
    const CellBox cells = places.cells_in(state.frame().spot(sought.low), state.frame().spot(sought.high));
    if (cells.count() == 0) return;
    if (cells.count() > animals.size() || cells == places.extent()) {
        for (std::uint32_t index = 0; index < animals.size(); ++index) visit(index);
        return;
    }
    places.each_in(cells, [&](std::uint32_t slot, CellKey cell) {
        if (const std::uint32_t index = animals.slots().index_of(slot); animals.cell[index] == cell)
            visit(index);
    });
}

/// The same for a square about a point.
template <class Visit>
void each_animal_near(const WorldState& state, Vec2 centre, double reach, const Visit& visit) {
    each_animal_in(state, grown({centre, centre}, std::max(reach, 0.0)), visit);
}

}  // namespace veld
