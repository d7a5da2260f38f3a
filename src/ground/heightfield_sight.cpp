// Lines of sight over a heightfield, and the height above which nothing is in the way.
#include <algorithm>

#include "ground/heightfield.h"

namespace veld {
namespace {

/// A cell has one height, so a sight line may dip this many cells under it on a slope and still be clear.
constexpr double sight_allowance = 0.5;
/// Cells. The side of a polygon counts as this thick, so that no line slips through by rounding.
constexpr double thinnest_edge = 1e-3;

/// The part of a sight line that lies in one cell.
struct SightPiece {
    Cell cell;   ///< Within its tile.
    Vec2 start;  ///< From the tile's corner.
    Vec2 step;
    double lowest = 0;
    double highest = 0;
};

bool stops(const Land& land, const SightPiece& piece, double cell) {
    const Plot& top = land.top.at(piece.cell);
    const Plot& plot = piece.highest < top.height ? land.under().at(piece.cell) : top;
    if (piece.lowest < plot.height - sight_allowance * cell) return true;
    if (plot.obstacle == 0 && (plot.marks & mark::edged) == 0) return false;
    if ((plot.marks & mark::solid) != 0 || (plot.marks & mark::edged) == 0)
        return piece.lowest < top.height + plot.obstacle * double{Plot::obstacle_unit};
    return std::ranges::any_of(land.edges_near(piece.cell), [&](const Edge& edge) {
        if (piece.lowest >= top.height + edge.height) return false;
        return edge.first_contact(piece.start, piece.step, std::max<double>(edge.radius, thinnest_edge)) < 1;
    });
}

/// Where a line crosses the borders of cells along one axis, as shares of its length.
struct Crossings {
    Crossings(double within, double step)
        : way(step > 0 ? 1 : -1),
          per_cell(1 / std::max(std::abs(step), shortest)),
          next(std::abs(step) < shortest ? never : (step > 0 ? 1 - within : within) * per_cell) {}

    static constexpr double never = 2;
    static constexpr double shortest = 1e-12;  ///< Cells.
    std::int32_t way;
    double per_cell;
    double next;
};

}  // namespace

std::optional<double> Heightfield::summit(const Bounds& box, std::uint32_t most_tiles) const {
    const auto [first, last] = tiles_under(stand(box.low), stand(box.high));
    if (std::int64_t{last.x - first.x + 1} * (last.z - first.z + 1) > most_tiles) return std::nullopt;
    double top = -max_altitude;
    for (std::int32_t z = first.z; z <= last.z; ++z) {
        for (std::int32_t x = first.x; x <= last.x; ++x) {
            const Land* land = tiles_.land({x, z});
            if (land == nullptr) return std::nullopt;
            top = std::max<double>(top, land->highest + static_cast<float>(land->deepest) * Plot::depth_unit);
        }
    }
    return top;
}

bool Heightfield::sees(Vec3 eye, Vec3 target) const {
    const Stand from = held_inside(stand(eye));
    const Stand to = held_inside(stand(target));
    Cell tile = from.cell.tile();
    const Land* land = tiles_.land(tile);
    const auto is_under = [&](const Land* some) {
        return some != nullptr && some->highest <= std::min(eye.y, target.y);
    };
    if (const Cell last = to.cell.tile();
        is_under(land) && std::abs(tile.x - last.x) <= 1 && std::abs(tile.z - last.z) <= 1 &&
        (tile == last || (is_under(tiles_.land(last)) && is_under(tiles_.land({tile.x, last.z})) &&
                          is_under(tiles_.land({last.x, tile.z}))))) {
        return true;
    }

    const Vec2 step = to - from;
    const double climb = target.y - eye.y;
    Crossings across(from.within.x, step.x);
    Crossings down(from.within.z, step.z);
    double entered = 0;
    for (Cell at = from.cell; tiles_.covers(at);) {
        if (at.tile() != tile) land = tiles_.land(tile = at.tile());
        if (land == nullptr) return false;
        const double left = std::min({across.next, down.next, 1.0});
        const double before = eye.y + climb * entered;
        const double after = eye.y + climb * left;
        const double lowest = std::min(before, after);
        const Plot& plot = land->top.at(at.within_tile());
        const bool plainly_clear = lowest >= plot.height && (plot.obstacle | (plot.marks & mark::edged)) == 0;
        if (!plainly_clear &&
            stops(*land,
                  {at.within_tile(), from - Stand{at - at.within_tile(), {}} + step * entered,
                   step * (left - entered), lowest, std::max(before, after)},
                  cell()))
            return false;
        if (left >= 1) break;
        entered = left;
        // With no branch, since which comes next cannot be foreseen.
        const std::int32_t sideways = across.next <= down.next ? 1 : 0;
        at = {at.x + sideways * across.way, at.z + (1 - sideways) * down.way};
        across.next += sideways * across.per_cell;
        down.next += (1 - sideways) * down.per_cell;
    }
    return true;
}

}  // namespace veld
