// Lines of sight over a heightfield.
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

}  // namespace

bool Heightfield::sees(Vec3 eye, Vec3 target) const {
    const Stand from = held_inside(stand(eye));
    const Stand to = held_inside(stand(target));
    const auto plain = [&](Cell at) {
        const Land* land = tiles_.land(at);
        return land != nullptr && land->plain && land->top.all[0].height <= std::min(eye.y, target.y);
    };
    const Cell a = from.cell.tile();
    const Cell b = to.cell.tile();
    if (std::abs(a.x - b.x) <= 1 && std::abs(a.z - b.z) <= 1 && plain(a) &&
        (a == b || (plain(b) && plain({a.x, b.z}) && plain({b.x, a.z})))) {
        return true;
    }

    const Vec2 step = to - from;
    Cell tile{-1, -1};
    const Land* land = nullptr;
    double entered = 0;
    for (CellLine line(from, step); tiles_.covers(line.cell());) {
        const Cell at = line.cell();
        if (std::exchange(tile, at.tile()) != at.tile()) land = tiles_.land(tile);
        if (land == nullptr) return false;
        const auto [share, side] = line.exit();
        const double left = std::min(share, 1.0);
        const auto [lowest, highest] =
            std::minmax({mix(eye.y, target.y, entered), mix(eye.y, target.y, left)});
        const Plot& plot = land->top.at(at.within_tile());
        const bool plainly_clear =
            lowest >= plot.height && plot.obstacle == 0 && (plot.marks & mark::edged) == 0;
        if (!plainly_clear &&
            stops(*land,
                  {at.within_tile(), from - Stand{at - at.within_tile(), {}} + step * entered,
                   step * (left - entered), lowest, highest},
                  cell()))
            return false;
        if (share >= 1) break;
        entered = share;
        line.cross(side);
    }
    return true;
}

}  // namespace veld
