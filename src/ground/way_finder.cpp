// Weighted A* over hashed cells, and pulling its path taut.
#include "ground/way_finder.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

#include "base/maths.h"

namespace veld {
namespace {

/// The search settles far fewer nodes for overestimating, and its path is pulled taut anyway.
constexpr double greed = 1.3;
/// Cells from the goal within which a straight walk to it is tried.
constexpr double last_leg = 1.5;
/// Nodes for a search that tries every way. The rest of a budget goes on following barriers.
constexpr std::uint32_t thorough_budget = 4096;
constexpr std::uint32_t longest_leg = 48;  ///< Nodes.

double distance(Vec3 a, Vec3 b) {
    return std::sqrt(square(a.x - b.x) + square(a.y - b.y) + square(a.z - b.z));
}

}  // namespace

bool WayFinder::open(const Lattice& lattice, Vec3 at, Vec3 goal, float cost, std::uint16_t parent) {
    const Vec2 cell = (from_above(at) - lattice.origin) * (1 / lattice.spacing);
    // Rounded, so that floors a whole number of cells apart never share a key.
    const Key key{floor_of(cell.x), floor_of(at.y / lattice.spacing + 0.37), floor_of(cell.z)};
    std::uint32_t slot = 0;
    for (const std::int32_t part : key) slot = (slot + static_cast<std::uint32_t>(part)) * 0x9E3779B1U;
    slot = (slot >> 16U) % table_size;
    while (table_[slot] != 0 && nodes_[table_[slot] - 1].key != key) slot = (slot + 1) % table_size;

    const bool known = table_[slot] != 0;
    if (known && (nodes_[table_[slot] - 1].settled || nodes_[table_[slot] - 1].cost <= cost)) return true;
    if (waiting_ == frontier_.size() || (!known && node_count_ == most_nodes)) return false;
    if (!known) table_[slot] = static_cast<std::uint16_t>(++node_count_);
    const std::uint32_t index = table_[slot] - 1;
    nodes_[index] = {at, key, cost, parent, static_cast<std::uint16_t>(slot), false};
    // Floats that are not negative sort as their bits do.
    const auto estimate = static_cast<float>(cost + greed * distance(at, goal));
    frontier_[waiting_++] = std::uint64_t{std::bit_cast<std::uint32_t>(estimate)} << 32U | index;
    std::push_heap(frontier_.begin(), frontier_.begin() + waiting_, std::greater());
    return true;
}

bool WayFinder::expand(Lattice& lattice, std::uint16_t index, Vec3 to, bool hugging) {
    Node& node = nodes_[index];
    const Lattice::Steps steps = lattice.steps(node.at);
    const bool in_open = index > 0 && std::ranges::all_of(steps, &std::optional<Vec3>::has_value);
    node.open_run = in_open ? static_cast<std::uint8_t>(std::min(nodes_[node.link].open_run + 1, 2)) : 0;
    const auto left = [&](const std::optional<Vec3>& next) { return next ? distance(*next, to) : 1e30; };
    const auto* onward =
        hugging && node.open_run == 2 ? &*std::ranges::min_element(steps, {}, left) : nullptr;
    bool room = true;
    for (const std::optional<Vec3>& next : steps) {
        if (!next || (onward != nullptr && &next != onward)) continue;
        room =
            open(lattice, *next, to, node.cost + static_cast<float>(distance(node.at, *next)), index) && room;
    }
    return room;
}

WayFinder::Ending WayFinder::search(Lattice& lattice, Vec3 from, Vec3 to, bool hugging, std::uint32_t budget,
                                    std::uint32_t& work) {
    for (const Node& node : std::span(nodes_).first(node_count_)) table_[node.slot] = 0;
    node_count_ = 0;
    waiting_ = 0;
    bool room = open(lattice, from, to, 0, 0);
    std::uint16_t best = 0;
    while (waiting_ > 0 && room && work < budget) {
        std::pop_heap(frontier_.begin(), frontier_.begin() + waiting_, std::greater());
        const auto index = static_cast<std::uint16_t>(frontier_[--waiting_]);
        Node& node = nodes_[index];
        if (std::exchange(node.settled, true)) continue;
        ++work;
        if (length(from_above(to) - from_above(node.at)) <= last_leg * lattice.spacing &&
            lattice.walks(node.at, to))
            return {PathKind::whole, index};
        if (distance(node.at, to) < distance(nodes_[best].at, to)) best = index;
        room = expand(lattice, index, to, hugging);
    }
    return {waiting_ == 0 && room && !hugging ? PathKind::unreachable : PathKind::partial, best};
}

void WayFinder::pull_taut(Lattice& lattice, std::uint16_t end, Vec3 to, std::span<Vec3> corners, Path& path) {
    std::uint16_t onward = end;
    for (std::uint16_t node = end; node != 0;)
        node = std::exchange(nodes_[node].link, std::exchange(onward, node));
    nodes_[0].link = onward;

    const bool whole = path.kind == PathKind::whole;
    for (std::uint16_t at = 0; whole || at != end;) {
        if (path.points == corners.size()) {
            path.kind = PathKind::partial;
            return;
        }
        std::array<std::uint16_t, longest_leg> ahead{};
        std::uint32_t reach = 0;
        std::uint16_t last = at;
        while (last != end && reach < longest_leg) last = ahead[reach++] = nodes_[last].link;
        if (whole && last == end && (at == end || lattice.walks(nodes_[at].at, to))) {
            corners[path.points++] = to;
            return;
        }
        for (; reach > 1 && !lattice.walks(nodes_[at].at, nodes_[ahead[reach - 1]].at); ++path.work)
            reach = reach * 3 / 4;
        at = ahead[reach - 1];
        corners[path.points++] = nodes_[at].at;
    }
}

Path WayFinder::find(Lattice& lattice, Vec3 from, Vec3 to, std::uint32_t budget, std::span<Vec3> corners) {
    if (lattice.walks(from, to)) {
        if (!corners.empty()) corners[0] = to;
        return {PathKind::whole, corners.empty() ? 0U : 1U, 1};
    }
    const std::scoped_lock lock(searching_);
    Path path;
    Ending ending = search(lattice, from, to, false, std::min(budget, thorough_budget), path.work);
    if (ending.kind == PathKind::partial && budget > thorough_budget)
        ending = search(lattice, from, to, true, budget, path.work);
    path.kind = ending.kind;
    if (corners.empty()) return path;
    pull_taut(lattice, ending.node, to, corners, path);
    // To ask again from where it stands would only give the same answer.
    if (path.points == 0) path.kind = PathKind::unreachable;
    return path;
}

}  // namespace veld
