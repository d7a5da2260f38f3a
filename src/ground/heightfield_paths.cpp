// Islands and paths over a heightfield, answered at once.
#include <algorithm>

#include "ground/heightfield.h"

namespace veld {
namespace {

/// Runs a far search to its end.
Progress search_far(FarSearch& search, Walker& walker, NavNode from, NavNode to) {
    search.begin(walker, from, to);
    Progress progress = Progress::searching;
    while (progress == Progress::searching) progress = advance(search, walker);
    return progress;
}

}  // namespace

Trip Heightfield::trip(Walker& walker, Vec3 from, Vec3 to) const {
    /// Nodes from a closed goal within which an open one stands in for it.
    constexpr std::int32_t snap_cells = 3;
    Trip found{.from = stand(from), .to = stand(to), .start = {}, .goal = {}};
    found.start = node_near(walker, found.from);
    if (const std::optional<NavNode> goal =
            is_open(walker, found.to) ? node_near(walker, found.to) : std::nullopt) {
        found.goal = *goal;
        found.goal_open = found.goal_found = true;
        return found;
    }
    const NavNode middle = found.goal = NavNode::first_of(held_inside(found.to).cell);
    // Of two that are about as near, it takes the one on its own side.
    const Vec2 toward = (found.from - found.to) * (0.1 / std::max(length(found.from - found.to), 1.0));
    double least = snap_cells;
    for (std::int32_t z = -snap_cells; z <= snap_cells + 1; ++z) {
        for (std::int32_t x = -snap_cells; x <= snap_cells + 1; ++x) {
            const NavNode node{middle.x + x, middle.z + z};
            const Stand there = stand_at(walker, node);
            const double distance = length(there - found.to - toward);
            if (distance >= least || walker.region(node) == 0 || !is_open(walker, there)) continue;
            least = distance;
            found.goal = node;
            found.goal_found = true;
        }
    }
    return found;
}

std::optional<bool> Heightfield::is_plainly_connected(Walker& walker, Vec3 from, Vec3 to, Trip& found) const {
    const Stand start = stand(from);
    const Stand end = stand(to);
    if (!is_open(walker, end) || walker.at(start.cell).exits == 0) return false;
    const Footing here = walker.at(start.cell);
    const Footing there = walker.at(end.cell);
    if (start.cell.tile() == end.cell.tile() && !here.split() && here.mark == there.mark) return true;
    if (length(end - start) <= PathFinder::stretch && barriers_along(walker, start, end - start).first() >= 1)
        return true;
    found.start = node_near(walker, start);
    const std::optional<NavNode> goal = node_near(walker, end);
    if (!found.start || !goal) return false;
    found.goal = *goal;
    return std::nullopt;
}

bool Heightfield::connected_nearby(const Passability& body, Vec3 from, Vec3 to) const {
    Walker walker(tiles_, body);
    Trip found;
    if (const std::optional<bool> plainly = is_plainly_connected(walker, from, to, found)) return *plainly;
    return found.start && are_joined_nearby(walker, *found.start, found.goal);
}

bool Heightfield::leads_away(const Passability& body, Vec3 from, double range) const {
    Walker walker(tiles_, body);
    const Stand here = stand(from);
    const std::optional<NavNode> start = node_near(walker, here);
    // Along an axis it crosses the fewest tiles.
    const Cell side{here.cell.x < tiles_.extent().x / 2 ? tiles_.extent().x : 0, here.cell.z};
    return start && gets_away(walker, *start, NavNode::first_of(side), static_cast<float>(range / cell()));
}

bool Heightfield::connected(const Passability& body, Vec3 from, Vec3 to) const {
    Walker walker(tiles_, body, Use::passing);
    Trip found;
    if (const std::optional<bool> plainly = is_plainly_connected(walker, from, to, found)) return *plainly;
    if (!found.start || is_sealed_from(walker, found.goal, *found.start)) return false;
    // The world's count of its memory is not for several threads at once.
    const std::scoped_lock lock(searching_);
    Memory memory(memory_->allocator());
    FarSearch search{Buffer<RegionNode>(memory), Buffer<RegionNode>(memory)};
    return search_far(search, walker, *found.start, found.goal) == Progress::found;
}

Corners Heightfield::find_corners(Walker& walker, Vec3 from, Vec3 to, PathFinder::Limits limits) const {
    const Trip way = trip(walker, from, to);
    if (const auto direct = way.goal_open ? PathFinder::straight(walker, way.from, way.to) : std::nullopt)
        return *direct;
    if (!way.start || is_sealed_from(walker, way.goal, *way.start))
        return paths_.approach(walker, way, limits);
    Memory memory(memory_->allocator());
    FarSearch search{Buffer<RegionNode>(memory), Buffer<RegionNode>(memory)};
    const bool found = search_far(search, walker, *way.start, way.goal) == Progress::found;
    if (!found && search.best == 0) return paths_.approach(walker, way, limits);
    const std::uint32_t last = found ? search.nodes.size() - 1 : search.best;
    std::array<NavNode, 16> crossings;
    search.trace(last, crossings);
    const std::uint32_t depth = search.depth_of(last);
    return paths_.follow(walker, way,
                         std::span(crossings).first(std::min<std::size_t>(depth, crossings.size())),
                         found && depth <= crossings.size(), false, limits);
}

Path Heightfield::find_path(const Passability& body, Vec3 from, Vec3 to, std::uint32_t budget,
                            std::span<Vec3> corners) const {
    if (corners.empty()) return {};
    const std::scoped_lock lock(searching_);
    Walker walker(tiles_, body, Use::passing);
    const auto room = static_cast<std::uint32_t>(std::min<std::size_t>(corners.size(), Corners::most));
    const Corners found = find_corners(walker, from, to, {room, budget});
    for (std::uint32_t i = 0; i < found.path.points; ++i) {
        const Sweep none{&body, at_height(metres(found.points[i]), from.y), {}};
        corners[i] = at_height(from_above(none.from), sweep_one(none).position.y);
    }
    return found.path;
}

}  // namespace veld
