// Expanding regions, and the bounds on each kind of search.
#include "ground/region_search.h"

#include <algorithm>
#include <tuple>

#include "base/heap.h"

namespace veld {
namespace {

/// Times the distance left. The search settles far fewer regions for overestimating it.
constexpr float region_greed = 2;
/// Metres that are charged for leaving the line to the goal, by how many open tiles lie behind it. A barrier
/// that runs along the borders of tiles may be two away from the next that it crosses.
constexpr std::array straying_penalties{0.0, 0.0, 60.0, 400.0, 5000.0};
constexpr std::uint32_t most_far_regions = 32768;
/// A yard that lies across the corners of tiles has four.
constexpr std::uint32_t yard_tiles = 5;
/// With cells of a metre or more. Finer cells make smaller tiles, and it may then enter more.
constexpr double nearby_tiles = 20;
constexpr double most_nearby_tiles = 96;

bool comes_before(const RegionNode& a, const RegionNode& b) {
    return std::tuple(a.estimate, a.entry.z, a.entry.x, a.parent) <
           std::tuple(b.estimate, b.entry.z, b.entry.x, b.parent);
}

/// Where a line leaves a tile that it starts in.
struct Leaving {
    /// For each side: the node along it at which the line crosses it, or else that is nearest to its start.
    std::array<std::int32_t, side_count> along{};
    unsigned side = 0;

    Leaving(NavNode from, NavNode to) {
        const Cell way{to.x - from.x, to.z - from.z};
        double first = 1e30;
        for (unsigned each = 0; each < side_count; ++each) {
            const bool across_x = each % 2 == 0;
            const double border = each < 2 ? 2 * tile_side - 0.5 : -0.5;
            const std::int32_t toward = across_x ? way.x : way.z;
            const double share = toward != 0 ? (border - (across_x ? from.x : from.z)) / toward : -1;
            const double drift = (across_x ? way.z : way.x) * std::clamp(share, 0.0, 1.0);
            along[each] = (across_x ? from.z : from.x) +
                          nearest(std::clamp<double>(drift, -2 * tile_side, 2 * tile_side));
            if (share < 0 || share >= first) continue;
            first = share;
            side = each;
        }
    }
};

}  // namespace

template <class Nodes, class Frontier, std::size_t Buckets>
void RegionSearch<Nodes, Frontier, Buckets>::begin(const Walker& walker, NavNode from, NavNode to) {
    nodes.truncate(0);
    frontier.truncate(0);
    buckets.fill(0);
    goal = to;
    const float estimate = region_greed * distance_between(from, to);
    limit = estimate + static_cast<float>(longest_detour / walker.cell());
    tiles = best = 0;
    cut_short = false;
    push({.entry = from, .estimate = estimate});
}

template <class Nodes, class Frontier, std::size_t Buckets>
void RegionSearch<Nodes, Frontier, Buckets>::push(const RegionNode& node) {
    if (node.estimate > limit || !heap_push(frontier, node, comes_before)) cut_short = true;
}

template <class Nodes, class Frontier, std::size_t Buckets>
void RegionSearch<Nodes, Frontier, Buckets>::skip() {
    heap_pop(frontier, comes_before);
    cut_short = true;
}

template <class Nodes, class Frontier, std::size_t Buckets>
auto RegionSearch<Nodes, Frontier, Buckets>::known(Walker& walker, NavNode place) const -> Known {
    Known found = Known::nothing;
    for (std::uint32_t link = buckets[bucket_of(place.tile())]; link != 0; link = nodes[link - 1].chained) {
        if (nodes[link - 1].entry.tile() != place.tile()) continue;
        if (nodes[link - 1].region == walker.region(place)) return Known::region;
        found = Known::tile;
    }
    return found;
}

template <class Nodes, class Frontier, std::size_t Buckets>
bool RegionSearch<Nodes, Frontier, Buckets>::settle(Walker& walker) {
    RegionNode node = heap_pop(frontier, comes_before);
    const Known seen = known(walker, node.entry);
    if (seen == Known::region) return false;
    tiles += seen == Known::nothing ? 1 : 0;
    const Passage* passage = walker.passage(node.entry.cell());
    node.region = passage != nullptr ? passage->region(node.entry) : 0;
    // Near the start and the goal it strays as it likes.
    const bool in_open = node.region != 0 && node.region == passage->open_region && nodes.size() > 0 &&
                         node.entry.tile() != goal.tile();
    node.open_run = in_open ? static_cast<std::uint8_t>(std::min<std::size_t>(nodes[node.parent].open_run + 1,
                                                                              straying_penalties.size() - 1))
                            : 0;
    std::uint32_t& bucket = buckets[bucket_of(node.entry.tile())];
    node.chained = bucket;
    if (!nodes.append(node)) {
        cut_short = true;
        return false;
    }
    bucket = nodes.size();
    if (node.region == 0) return false;
    const auto remoteness = [&](const RegionNode& each) {
        return distance_between(each.entry, goal) + each.cost / worth_of_nearness;
    };
    if (remoteness(node) < remoteness(nodes[best])) best = nodes.size() - 1;
    expand(walker, *passage);
    return true;
}

template <class Nodes, class Frontier, std::size_t Buckets>
void RegionSearch<Nodes, Frontier, Buckets>::expand(Walker& walker, const Passage& passage) {
    const std::uint32_t index = nodes.size() - 1;
    const RegionNode node = nodes[index];
    const NavNode corner = NavNode::first_of(node.entry.cell() - node.entry.cell().within_tile());
    const Leaving line({node.entry.x - corner.x, node.entry.z - corner.z},
                       {goal.x - corner.x, goal.z - corner.z});
    const auto penalty = static_cast<float>(straying_penalties[node.open_run] / walker.cell());
    for (const Portal& portal : passage.portals()) {
        if (portal.region != node.region) continue;
        // It keeps off the ends of a portal, where a body would scrape.
        const std::int32_t inset = std::min((portal.last - portal.first) / 2, 3);
        const std::int32_t along =
            std::clamp(line.along[portal.side], portal.first + inset, portal.last - inset);
        const NavNode border = Portal::border_node(portal.side, along);
        const NavNode entry = NavNode{corner.x + border.x, corner.z + border.z}.beside(portal.side);
        if (known(walker, entry) == Known::region) continue;
        const float cost =
            node.cost + distance_between(node.entry, entry) + (portal.side != line.side ? penalty : 0);
        push({entry, cost, cost + region_greed * distance_between(entry, goal), index});
    }
}

template <class Nodes, class Frontier, std::size_t Buckets>
std::uint32_t RegionSearch<Nodes, Frontier, Buckets>::depth_of(std::uint32_t node) const {
    std::uint32_t depth = 0;
    for (; node != 0; node = nodes[node].parent) ++depth;
    return depth;
}

template <class Nodes, class Frontier, std::size_t Buckets>
void RegionSearch<Nodes, Frontier, Buckets>::trace(std::uint32_t node, std::span<NavNode> crossings) const {
    for (std::uint32_t depth = depth_of(node); node != 0; node = nodes[node].parent) {
        if (--depth < crossings.size()) crossings[depth] = nodes[node].entry;
    }
}

template struct RegionSearch<FixedList<RegionNode, 192>, FixedList<RegionNode, 512>, 32>;
template struct RegionSearch<Buffer<RegionNode>, Buffer<RegionNode>, 256>;

Progress advance(FarSearch& search, Walker& walker) {
    if (search.exhausted() || search.nodes.size() >= most_far_regions) return Progress::failed;
    if (!search.settle(walker)) return Progress::searching;
    if (search.is_at(walker, search.goal)) return Progress::found;
    // Once it is beside a goal that is closed or shut in, it is as near as it need come.
    const NavNode here = search.last().entry;
    const bool beside = distance_between(here, search.goal) < tile_side;
    return beside && is_sealed_from(walker, search.goal, here) ? Progress::failed : Progress::searching;
}

bool is_sealed_from(Walker& walker, NavNode place, NavNode other) {
    const Passage* passage = walker.passage(place.cell());
    if (passage == nullptr || passage->region(place) == 0) return true;
    if (passage->region(place) == passage->open_region) return false;
    NearSearch search;
    search.begin(walker, place, other);
    while (!search.exhausted() && search.tiles <= yard_tiles) {
        if (search.settle(walker) && search.is_at(walker, other)) return false;
    }
    return search.exhausted() && !search.cut_short;
}

bool gets_away(Walker& walker, NavNode from, NavNode far, float range) {
    NearSearch search;
    search.begin(walker, from, far);
    while (!search.exhausted()) {
        if (distance_between(from, search.next().entry) > range) return true;
        search.settle(walker);
    }
    return false;
}

bool are_joined_nearby(Walker& walker, NavNode from, NavNode to) {
    if (from.tile() == to.tile() && walker.region(from) == walker.region(to)) return true;
    if (is_sealed_from(walker, to, from)) return false;
    const auto most_tiles =
        static_cast<std::uint32_t>(std::clamp(nearby_tiles / walker.cell(), nearby_tiles, most_nearby_tiles));
    // A place that is too far to tell about is taken on trust if nothing has stood in the way so far.
    const auto reach = static_cast<float>(most_tiles * tile_side);
    const float apart = distance_between(from, to);
    NearSearch search;
    search.begin(walker, from, to);
    const auto left = [&] { return distance_between(search.nodes[search.best].entry, to); };
    while (!search.exhausted() && search.tiles < most_tiles) {
        if (!search.settle(walker)) continue;
        if (search.is_at(walker, to) || (apart > reach && apart - left() > 0.15F * reach)) return true;
    }
    return !search.exhausted() && apart - left() > 0.4F * reach && left() > tile_side;
}

}  // namespace veld
