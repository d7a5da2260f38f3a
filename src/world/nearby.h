// Visiting the animals near a place. The world's lookups must be up to date.
#pragma once

#include "world/state.h"

namespace veld {

/// Calls `visit(row)` once for each animal whose centre lies in a box, and for some others, in no particular
/// order.
template <class Visit>
void each_row_in(const WorldState& state, const Bounds& box, const Visit& visit) {
    const Animals& animals = state.animals;
    const CellIndex& places = state.lookups.places;
    const Bounds sought = grown(box, metres_per_unit);
    const CellBox cells = places.cells_in(state.frame().spot(sought.low), state.frame().spot(sought.high));
    if (cells.count() == 0) return;
    if (cells.count() > animals.size() || cells == places.extent()) {
        for (std::uint32_t row = 0; row < animals.size(); ++row) visit(row);
        return;
    }
    places.each_in(cells, [&](std::uint32_t slot, CellKey cell) {
        if (const std::uint32_t row = animals.slots().row(slot); animals.cell[row] == cell) visit(row);
    });
}

/// The same for a square about a point.
template <class Visit>
void each_row_near(const WorldState& state, Vec2 centre, double reach, const Visit& visit) {
    each_row_in(state, grown({centre, centre}, std::max(reach, 0.0)), visit);
}

}  // namespace veld
