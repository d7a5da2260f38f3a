// Stepping between nodes, and pulling a path taut.
#include "ground/cell_search.h"

#include <algorithm>
#include <functional>

namespace veld {
namespace {

// Costs are in twentieths of a cell.
constexpr std::uint32_t straight_cost = 10;  ///< For half a cell.
constexpr std::uint32_t diagonal_cost = 14;
constexpr std::uint32_t wall_side_cost = 6;
/// A search that cannot succeed looks only this far for the nearest approach.
constexpr std::uint32_t hopeless_budget = 1024;
/// It stops when it has come no nearer in this many nodes, and 3 more for each cell left to go.
constexpr std::uint32_t least_patience = 24;

/// A cell that is not split has one node, which goes by its first quarter.
NavNode canonical(Footing footing, NavNode node) {
    return footing.split() ? node : NavNode::first_of(node.cell());
}

}  // namespace

Stand stand_at(Walker& walker, NavNode node) {
    if (!walker.at(node.cell()).split()) return {node.cell()};
    return {node.cell(), {0.25 + 0.5 * (node.x & 1), 0.25 + 0.5 * (node.z & 1)}};
}

std::optional<NavNode> node_near(Walker& walker, const Stand& stand) {
    const std::int32_t farthest_ring = 6 + floor_of(walker.clearance() / 4);
    const Footing footing = walker.at(stand.cell);
    if (footing.exits == 0) return std::nullopt;
    const NavNode first = NavNode::first_of(stand.cell);
    if (!footing.split()) return first;
    const NavNode own{first.x + (stand.within.x < 0.5 ? 0 : 1), first.z + (stand.within.z < 0.5 ? 0 : 1)};
    std::optional<NavNode> found;
    double least = 0;
    for (std::int32_t ring = 0; ring <= farthest_ring && !found; ++ring) {
        for (std::int32_t z = -ring; z <= ring; ++z) {
            for (std::int32_t x = -ring; x <= ring; x += std::abs(z) == ring ? 1 : 2 * ring) {
                const NavNode node{own.x + x, own.z + z};
                const Vec2 way = stand_at(walker, node) - stand;
                if (walker.region(node) == 0 || (found && dot(way, way) >= least) ||
                    barriers_along(walker, stand, way).first() < 1)
                    continue;
                found = canonical(walker.at(node.cell()), node);
                least = dot(way, way);
            }
        }
    }
    return found;
}

bool fits_between(Walker& walker, const Stand& from, const Stand& to) {
    const Vec2 step = to - from;
    const double distance = length(step);
    if (distance == 0) return true;
    // The line of its centre is held to its clearance from solids, but not to its margin from closed cells.
    const Vec2 aside = Vec2{step.z, -step.x} * (0.9 * walker.margin() / distance);
    return barriers_along(walker, from, step).first() >= 1 &&
           barriers_along(walker, from.moved(aside), step, BarrierFilter::cells).closed >= 1 &&
           barriers_along(walker, from.moved(aside * -1), step, BarrierFilter::cells).closed >= 1;
}

/// Where a node is in the table, or would go. Nodes that are near each other lie near each other there.
std::uint32_t CellSearch::slot_of(NavNode node) const {
    constexpr std::uint32_t odd_stride = 5 * table_side + 33;
    std::uint32_t slot = (static_cast<std::uint32_t>(node.z) % table_side) * table_side +
                         static_cast<std::uint32_t>(node.x) % table_side;
    while (table_[slot] != 0 && visits_[table_[slot] - 1].node != node)
        slot = (slot + odd_stride) % table_.size();
    return slot;
}

bool CellSearch::has_reached(Walker& walker, NavNode node) const {
    return table_[slot_of(canonical(walker.at(node.cell()), node))] != 0;
}

/// A third over the distance: the search settles far fewer nodes, and its path is pulled taut anyway. The
/// octile distance is quicker, but by it the nearest approach to a far place could be a long walk away.
std::uint32_t CellSearch::remaining(NavNode from) const {
    constexpr std::uint32_t straight = 13;
    constexpr std::uint32_t aside = 6;
    if (hopeless_) return static_cast<std::uint32_t>(2 * straight * distance_between(from, target_));
    const auto across = static_cast<std::uint32_t>(std::abs(target_.x - from.x));
    const auto along = static_cast<std::uint32_t>(std::abs(target_.z - from.z));
    return straight * std::max(across, along) + aside * std::min(across, along);
}

void CellSearch::open(NavNode node, std::uint32_t cost, std::uint32_t parent) {
    const std::uint32_t slot = slot_of(node);
    const bool known = table_[slot] != 0;
    if (known && (hopeless_ || visits_[table_[slot] - 1].settled || visits_[table_[slot] - 1].cost <= cost))
        return;
    if (waiting_ == frontier_.size() || (!known && visit_count_ == most_visited)) return;
    if (!known) table_[slot] = static_cast<std::uint16_t>(++visit_count_);
    const std::uint32_t index = table_[slot] - 1;
    visits_[index] = {node, cost, static_cast<std::uint16_t>(parent), static_cast<std::uint16_t>(slot),
                      false};
    // With no way to the target, only nearness matters. Heeding the cost would flood all the ground on the
    // way.
    frontier_[waiting_++] = std::uint64_t{(hopeless_ ? cost / 8 : cost) + remaining(node)} << 32U | index;
    std::push_heap(frontier_.begin(), frontier_.begin() + waiting_, std::greater());
}

bool CellSearch::in_corridor(Cell tile, std::uint16_t region) const {
    return corridor_size_ == 0 ||
           std::ranges::count(std::span(corridor_).first(corridor_size_), std::pair(tile, region)) > 0;
}

void CellSearch::step_to(Walker& walker, NavNode node, std::uint32_t parent, std::uint32_t cost) {
    const Footing footing = walker.at(node.cell());
    if (footing.exits != 0 && (corridor_size_ == 0 || in_corridor(node.tile(), walker.region(node))))
        open(canonical(footing, node), cost, parent);
}

void CellSearch::expand(Walker& walker, std::uint32_t index) {
    const NavNode node = visits_[index].node;
    const Footing footing = walker.at(node.cell());
    const unsigned exits = footing.split()
                               ? walker.passage(node.cell())->quarters_of(footing).exits[node.quarter()]
                               : footing.exits;
    const std::uint32_t cost = visits_[index].cost + (exits == all_exits ? 0 : wall_side_cost);
    for (unsigned way = 0; way < neighbours.size(); ++way) {
        if ((exits >> way & 1U) == 0) continue;
        const std::uint32_t stride = way < side_count ? straight_cost : diagonal_cost;
        const Cell step = neighbours[way];
        if (footing.room > 0) {
            open({node.x + 2 * step.x, node.z + 2 * step.z}, cost + 2 * stride, index);
        } else if (footing.split()) {
            step_to(walker, node.beside(way), index, cost + stride);
        } else {
            step_to(walker, {node.x + (step.x > 0 ? 2 : step.x), node.z + (step.z > 0 ? 2 : step.z)}, index,
                    cost + 2 * stride);
        }
    }
}

NavNode CellSearch::run(Walker& walker, const Query& query, std::uint32_t& work) {
    for (const Visit& visit : std::span(visits_).first(visit_count_)) table_[visit.slot] = 0;
    visit_count_ = waiting_ = corridor_size_ = 0;
    for (const NavNode node : query.corridor.first(std::min(query.corridor.size(), corridor_.size() - 1)))
        corridor_[corridor_size_++] = {node.tile(), walker.region(node)};
    if (corridor_size_ > 0) corridor_[corridor_size_++] = {query.from.tile(), walker.region(query.from)};
    hopeless_ = query.hopeless;
    target_ = query.hopeless ? query.target : canonical(walker.at(query.target.cell()), query.target);

    const std::uint32_t most = std::min(query.budget, query.hopeless ? hopeless_budget : most_settled);
    const auto patience = [&](NavNode at) {
        return query.hopeless ? least_patience + remaining(at) / 8 : most;
    };
    NavNode best = query.from;
    std::uint32_t budget = std::min(most, patience(best));
    open(query.from, 0, 0);
    for (std::uint32_t spent = 0; waiting_ > 0 && spent < budget && best != target_; ++work) {
        std::pop_heap(frontier_.begin(), frontier_.begin() + waiting_, std::greater());
        const auto index = static_cast<std::uint32_t>(frontier_[--waiting_] & UINT32_MAX);
        Visit& visit = visits_[index];
        if (visit.settled) continue;
        visit.settled = true;
        ++spent;
        if (remaining(visit.node) < remaining(best)) {
            best = visit.node;
            budget = std::min(most, spent + patience(best));
        }
        expand(walker, index);
    }
    return best;
}

std::uint32_t CellSearch::pull_taut(Walker& walker, const Stand& from, NavNode last, const Stand& end,
                                    std::span<Stand> corners, std::uint32_t& work) {
    // The search is over, so its heap can hold the way, from the last node back to the first.
    std::uint32_t count = 0;
    for (std::uint32_t index = table_[slot_of(canonical(walker.at(last.cell()), last))] - 1;;
         index = visits_[index].parent) {
        frontier_[count++] = index;
        if (index == 0) break;
    }
    const auto place = [&](std::uint32_t step) {
        return step == count ? end : stand_at(walker, visits_[frontier_[count - 1 - step]].node);
    };
    std::uint32_t written = 0;
    Stand at = from;
    for (std::uint32_t next = 0; next <= count; ++next) {
        // It looks twice as far each time, and then half as far, to find the farthest that is in line.
        bool growing = true;
        for (std::uint32_t leap = 1; leap > 0 && next < count; leap = growing ? 2 * leap : leap / 2) {
            const std::uint32_t tried = std::min(next + leap, count);
            const Stand there = place(tried);
            work += 1 + static_cast<std::uint32_t>(length(there - at) / 4);
            const bool in_line = fits_between(walker, at, there);
            growing = growing && in_line;
            if (in_line) next = tried;
        }
        const Stand corner = place(next);
        if (length(std::exchange(at, corner) - corner) == 0) continue;
        if (written == corners.size()) return written + 1;
        corners[written++] = corner;
    }
    return written;
}

}  // namespace veld
