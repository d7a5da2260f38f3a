// Weighted A* in a window of cells, and pulling its path taut.
#include "ground/paths.h"

#include <algorithm>
#include <functional>

namespace veld {
namespace {

constexpr std::uint32_t straight_cost = 10;
constexpr std::uint32_t diagonal_cost = 14;
constexpr std::uint32_t wall_side_cost = 3;
/// A search that cannot succeed looks only this far for the nearest approach.
constexpr std::uint32_t hopeless_budget = 1024;
/// It stops when it has come no nearer in this many cells, and 6 more for each cell left to go.
constexpr std::uint32_t least_patience = 32;
/// Cells. Toward a goal that it cannot reach, a straight run this long is made before any search.
constexpr double worthwhile_run = 4;

/// A fifth over the octile distance: the search settles far fewer cells, and its path is pulled taut anyway.
std::uint32_t remaining(Cell from, Cell to) {
    const auto across = static_cast<std::uint32_t>(std::abs(to.x - from.x));
    const auto along = static_cast<std::uint32_t>(std::abs(to.z - from.z));
    return 12 * std::max(across, along) + 5 * std::min(across, along);
}

/// Whether the body's sides clear a straight line that its centre does.
bool flanks_fit(Walker& walker, Stand from, Stand to, double margin) {
    const Vec2 step = to - from;
    const double distance = length(step);
    if (distance == 0) return true;
    const Vec2 aside = Vec2{step.z, -step.x} * (0.9 * margin / distance);
    return first_barrier(walker, from.moved(aside), step) >= 1 &&
           first_barrier(walker, from.moved(aside * -1), step) >= 1;
}

bool fits(Walker& walker, Stand from, Stand to, double margin) {
    return first_barrier(walker, from, to - from) >= 1 && flanks_fit(walker, from, to, margin);
}

}  // namespace

bool PathFinder::in_window(Cell cell, std::int32_t border) const {
    const Cell at = cell - corner_;
    return std::min(at.x, at.z) >= border && std::max(at.x, at.z) < window_side - border;
}

PathFinder::Node& PathFinder::node(Cell cell) {
    return nodes_[(cell.z - corner_.z) * window_side + cell.x - corner_.x];
}

bool PathFinder::was_reached(Cell cell) {
    return in_window(cell) && node(cell).search == search_;
}

/// The goal, or the last crossing up to which every tile on the way lies wholly in the window.
Cell PathFinder::next_target(const Crossings& crossings, Cell goal) const {
    for (std::uint32_t i = 1; i < crossings.count; ++i) {
        if (!in_window(crossings.cells[i], tile_side)) return crossings.cells[i - 1];
    }
    return crossings.whole ? goal : crossings.cells.back();
}

void PathFinder::begin(Cell from) {
    corner_ = from - Cell{window_side / 2, window_side / 2};
    waiting_ = 0;
    if (++search_ == 0) {
        nodes_.fill({});
        search_ = 1;
    }
}

void PathFinder::open(Cell cell, Cell target, std::uint32_t cost, unsigned way) {
    if (!in_window(cell) || waiting_ == frontier_size || cost > UINT16_MAX) return;
    Node& known = node(cell);
    if (known.search == search_ && (known.settled || known.cost <= cost)) return;
    known = {search_, static_cast<std::uint16_t>(cost), static_cast<std::uint8_t>(way), false};
    frontier_[waiting_++] = std::uint64_t{cost + remaining(cell, target)} << 32U |
                            static_cast<std::uint64_t>(&known - nodes_.data());
    std::push_heap(frontier_.begin(), frontier_.begin() + waiting_, std::greater());
}

Cell PathFinder::search(Walker& walker, Cell from, Cell target, std::uint32_t budget, bool hopeless,
                        std::uint32_t& work) {
    const std::uint32_t most = hopeless ? std::min(budget, hopeless_budget) : budget;
    Cell best = from;
    if (hopeless) budget = std::min(most, least_patience + remaining(best, target) / 2);
    open(from, target, 0, 0);
    for (std::uint32_t spent = 0; waiting_ > 0 && spent < budget && best != target; ++spent, ++work) {
        std::pop_heap(frontier_.begin(), frontier_.begin() + waiting_, std::greater());
        const auto index = static_cast<std::int32_t>(frontier_[--waiting_] & UINT32_MAX);
        const Cell cell = corner_ + Cell{index % window_side, index / window_side};
        if (std::exchange(node(cell).settled, true)) continue;
        if (remaining(cell, target) < remaining(best, target)) {
            best = cell;
            if (hopeless) budget = std::min(most, spent + least_patience + remaining(best, target) / 2);
        }
        const Footing footing = walker.at(cell);
        const std::uint32_t cost = node(cell).cost + (footing.exits == all_exits ? 0 : wall_side_cost);
        for (unsigned way = 0; way < neighbours.size(); ++way) {
            if (!footing.leads(way)) continue;
            open(cell + neighbours[way], target, cost + (way < side_count ? straight_cost : diagonal_cost),
                 way);
        }
    }
    return best;
}

/// Makes each node from `from` to `end` point at the next one instead of telling how it was reached.
void PathFinder::turn_round(Cell from, Cell end) {
    std::uint8_t onward = node(end).way;
    for (Cell cell = end; cell != from;) {
        cell = cell - neighbours[onward];
        onward = std::exchange(node(cell).way, onward);
    }
}

bool PathFinder::pull_taut(Walker& walker, Stand from, Stand end, double margin, std::uint32_t corners,
                           Found& found) {
    const auto after = [&](Cell cell) {
        const Cell next = cell + neighbours[node(cell).way];
        return next == end.cell ? end : Stand{next};
    };
    for (Stand at = from; at.cell != end.cell;) {
        if (found.path.points == corners) return false;
        Stand reach = after(at.cell);
        while (reach.cell != end.cell && fits(walker, at, after(reach.cell), margin)) {
            reach = after(reach.cell);
            ++found.path.work;
        }
        at = found.corners[found.path.points++] = reach;
    }
    return true;
}

PathFinder::Found PathFinder::find(Walker& walker, Stand from, Stand to, double margin, std::uint32_t budget,
                                   std::uint32_t corners) {
    Found found;
    corners = std::min(corners, most_corners);
    if (corners == 0 || walker.at(from.cell).exits == 0) return found;
    const Vec2 way = to - from;
    const double open_share = first_barrier(walker, from, way);
    if (from.cell == to.cell || (open_share >= 1 && flanks_fit(walker, from, to, margin))) {
        found.path = {PathKind::whole, 1, 1};
        found.corners[0] = to;
        return found;
    }

    const Crossings crossings = find_crossings(walker, from.cell, to.cell);
    found.path.work = crossings.work;
    if (!crossings.connected) {
        // It is charged in full however soon it ends, which spreads a rush of them over many ticks.
        found.path.work += hopeless_budget;
        const double run = open_share * length(way) - worthwhile_run / 2;
        if (run >= worthwhile_run) {
            found.path = {PathKind::partial, 1, found.path.work};
            found.corners[0] = from.moved(way * (run / length(way)));
            return found;
        }
    }
    begin(from.cell);
    const Cell target = crossings.connected ? next_target(crossings, to.cell) : to.cell;
    Cell end = search(walker, from.cell, target, budget, !crossings.connected, found.path.work);
    if (end != target) {
        // The nearest cell may be a dead end, but a crossing is always on the way.
        for (const Cell crossing :
             std::span(crossings.cells).first(crossings.connected ? crossings.count : 0)) {
            if (was_reached(crossing)) end = crossing;
        }
    }
    turn_round(from.cell, end);
    const bool complete = pull_taut(walker, from, end == to.cell ? to : Stand{end}, margin, corners, found);
    if (complete && end == to.cell) {
        found.path.kind = PathKind::whole;
    } else if (crossings.connected || !complete) {
        found.path.kind = PathKind::partial;
    }
    return found;
}

}  // namespace veld
