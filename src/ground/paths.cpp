// Looking ahead, joining a route, and following one.
#include "ground/paths.h"

#include <algorithm>

namespace veld {
namespace {

/// Nodes that an approach is charged however soon it ends, which spreads a rush of them over many ticks.
constexpr std::uint32_t approach_work = 2048;
/// Cells. Toward a goal that it cannot reach, a straight run this long is made before any search.
constexpr double worthwhile_run = 4;
/// Nodes that a search which may leave its crossings' regions tries first.
constexpr std::uint32_t free_search = 1536;

bool is_around(NavNode centre, NavNode node) {
    const Cell apart = node.tile() - centre.tile();
    return std::max(std::abs(apart.x), std::abs(apart.z)) <= 1;
}

NearWay way_of(const NearSearch& search, NearWay::Kind kind) {
    NearWay nearby;
    const std::uint32_t depth = search.depth_of(search.nodes.size() - 1);
    if (depth > nearby.crossings.size()) return nearby;
    nearby.kind = kind;
    nearby.count = depth;
    search.trace(search.nodes.size() - 1, nearby.crossings);
    return nearby;
}

/// Whether each crossing is nearer to the goal than the last, and the way is no great bend. Only such a way
/// can be planned afresh from anywhere along it without turning back.
bool is_direct(const NearSearch& search) {
    constexpr float longest_share = 1.5F;
    const auto left = [&](const RegionNode& node) { return distance_between(node.entry, search.goal); };
    for (const RegionNode* node = &search.next(); node != &search.nodes[0];
         node = &search.nodes[node->parent]) {
        if (left(*node) >= left(search.nodes[node->parent])) return false;
    }
    return search.next().cost <= longest_share * (left(search.nodes[0]) - left(search.next()));
}

Corners one_corner(PathKind kind, const Stand& corner, std::uint32_t work) {
    Corners found;
    found.path = {kind, 1, work};
    found.points[0] = corner;
    return found;
}

}  // namespace

NearWay search_nearby(Walker& walker, const Trip& trip) {
    NearWay nearby;
    const bool near = trip.start && is_around(*trip.start, trip.goal);
    // On a small terrain a far goal's tiles are at hand too.
    const bool goal_at_hand = near || (trip.goal_found && walker.has_every_tile());
    if (!trip.start ||
        (goal_at_hand && (!trip.goal_found || is_sealed_from(walker, trip.goal, *trip.start)))) {
        nearby.kind = NearWay::Kind::hopeless;
        return nearby;
    }
    NearSearch search;
    search.begin(walker, *trip.start, trip.goal);
    while (!search.exhausted()) {
        if (is_around(*trip.start, search.next().entry)) {
            if (search.settle(walker) && search.is_at(walker, trip.goal))
                return way_of(search, NearWay::Kind::found);
        } else if (near) {
            search.skip();
        } else {
            // It stops short of the next tile, which may be a dead end that only a far search can tell.
            const std::uint32_t parent = search.next().parent;
            if (parent == 0 || !is_direct(search)) return nearby;
            nearby.kind = NearWay::Kind::onward;
            nearby.count = std::min<std::uint32_t>(search.depth_of(parent), nearby.crossings.size() - 1);
            search.trace(parent, nearby.crossings);
            const NavNode beyond = search.next().entry;
            const NavNode corner = NavNode::first_of(search.nodes[parent].entry.cell() -
                                                     search.nodes[parent].entry.cell().within_tile());
            nearby.crossings[nearby.count++] = {std::clamp(beyond.x, corner.x, corner.x + 2 * tile_side - 1),
                                                std::clamp(beyond.z, corner.z, corner.z + 2 * tile_side - 1)};
            return nearby;
        }
    }
    if (!search.cut_short) nearby.kind = NearWay::Kind::hopeless;
    return nearby;
}

NearWay join_route(Walker& walker, NavNode from, std::span<const NavNode> route, std::size_t& joined) {
    std::optional<NavNode> nearest_node;
    for (const NavNode node : route) {
        if (is_around(from, node) &&
            (!nearest_node || distance_between(from, node) < distance_between(from, *nearest_node)))
            nearest_node = node;
    }
    if (!nearest_node) return {};
    NearSearch search;
    search.begin(walker, from, *nearest_node);
    while (!search.exhausted()) {
        if (!is_around(from, search.next().entry)) {
            search.skip();
        } else if (search.settle(walker)) {
            for (joined = route.size(); joined-- > 0;) {
                if (search.is_at(walker, route[joined])) return way_of(search, NearWay::Kind::found);
            }
        }
    }
    return {};
}

std::optional<Corners> PathFinder::straight(Walker& walker, const Stand& from, const Stand& to) {
    if (length(to - from) > stretch || walker.at(from.cell).exits == 0 || !fits_between(walker, from, to))
        return std::nullopt;
    return one_corner(PathKind::whole, to, 1);
}

Corners PathFinder::follow(Walker& walker, const Trip& trip, std::span<const NavNode> crossings,
                           bool complete, bool strictly, Limits limits) {
    constexpr std::size_t most_crossings = 15;
    Corners found;
    if (!trip.start) return found;
    const auto within_reach = [&](NavNode node) { return distance_between(*trip.start, node) <= stretch; };
    std::size_t count = std::min<std::size_t>(crossings.size(), 1);
    while (count < std::min(crossings.size(), most_crossings) && within_reach(crossings[count])) ++count;
    const bool to_goal = complete && count == crossings.size() && (count == 0 || within_reach(trip.goal));
    const NavNode target = to_goal ? trip.goal : crossings[count - 1];
    // With no crossing it keeps to the region that it is in.
    const std::span<const NavNode> corridor = count > 0 ? crossings.first(count) : std::span(&trip.goal, 1);

    const auto reaches = [&](NavNode aim, std::span<const NavNode> regions, std::uint32_t budget) {
        cells_.run(walker, {*trip.start, aim, std::min(budget, limits.nodes), regions}, found.path.work);
        return cells_.has_reached(walker, aim);
    };
    if (!to_goal && fits_between(walker, trip.from, stand_at(walker, target)))
        return one_corner(PathKind::partial, stand_at(walker, target), tile_side);
    NavNode last = target;
    if (!((!strictly && reaches(target, {}, free_search)) ||
          reaches(target, corridor, CellSearch::most_settled))) {
        // The nearest node may be a dead end, but a crossing is always on the way.
        while (count > 0 && !cells_.has_reached(walker, crossings[count - 1])) --count;
        if (count == 0 &&
            (crossings.empty() || !reaches(crossings[0], crossings.first(1), CellSearch::most_settled)))
            return found;
        last = crossings[std::max<std::size_t>(count, 1) - 1];
    }
    const bool arrives = to_goal && last == target;
    const Stand end = arrives && trip.goal_open ? trip.to : stand_at(walker, last);
    const std::uint32_t points = cells_.pull_taut(
        walker, trip.from, last, end, std::span(found.points).first(limits.corners), found.path.work);
    found.path.points = std::min(points, limits.corners);
    if (!arrives || points > limits.corners) {
        found.path.kind = PathKind::partial;
    } else if (trip.goal_open) {
        found.path.kind = PathKind::whole;
    }
    return found;
}

Corners PathFinder::approach(Walker& walker, const Trip& trip, Limits limits) {
    Corners found;
    if (!trip.start) return found;
    const Vec2 way =
        (trip.to - trip.from) * std::min(1.0, stretch / std::max(length(trip.to - trip.from), 1.0));
    const double run = barriers_along(walker, trip.from, way).first() * length(way) - worthwhile_run / 2;
    if (run >= worthwhile_run)
        return one_corner(PathKind::partial, trip.from.moved(way * (run / length(way))), approach_work / 2);
    found.path.work = approach_work;
    const NavNode last = cells_.run(walker,
                                    {.from = *trip.start,
                                     .target = NavNode::first_of(trip.to.cell),
                                     .budget = limits.nodes,
                                     .hopeless = true},
                                    found.path.work);
    if (last == *trip.start) return found;
    const std::uint32_t points =
        cells_.pull_taut(walker, trip.from, last, stand_at(walker, last),
                         std::span(found.points).first(limits.corners), found.path.work);
    found.path.points = std::min(points, limits.corners);
    if (points > limits.corners) found.path.kind = PathKind::partial;
    return found;
}

}  // namespace veld
