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
    const Fixed2 low = state.frame().spot(sought.low);
    const Fixed2 high = state.frame().spot(sought.high);
    const CellBox cells = places.cells_in(low, high);
    if (cells.count() == 0) return;
    // Reading down two columns costs about a tenth of following a cell's list.
    if (cells.count() > animals.size() || cells.count() > places.extent().count() / 10) {
        for (std::uint32_t index = 0; index < animals.size(); ++index) {
            const Fixed2 at = animals.spot(index);
            if (std::clamp(at.x, low.x, high.x) == at.x && std::clamp(at.z, low.z, high.z) == at.z)
                visit(index);
        }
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
