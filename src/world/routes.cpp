// Keeping routes, and spreading a far search over ticks.
#include "world/routes.h"

#include <algorithm>

#include "ground/heightfield.h"
#include "map/tables.h"

namespace veld {
namespace {

constexpr std::uint32_t most_routes = 1024;
// The room that is always held, so that the ways round ordinary walls take no more.
constexpr std::uint32_t usual_routes = 32;
constexpr std::uint32_t usual_nodes = 256;

/// The work that a search is charged for entering a tile. That is what it costs to rasterise one, whether or
/// not it is at hand, so that no result depends on what is cached. A small terrain has all of them at hand.
constexpr std::uint32_t tile_work = 1000;
constexpr std::uint32_t small_terrain_tile_work = 100;
constexpr std::uint32_t region_work = 10;

bool is_near_terrain(NavNode node) {
    return std::max(std::abs(double{1} * node.x), std::abs(double{1} * node.z)) <= 4 * max_cells_per_side;
}

bool is_body(const Passability& body) {
    return check_fields(size_fields, body, "") && check_fields(habitat_fields, body, "");
}

}  // namespace

Routes::Routes(Memory& memory)
    : routes_(memory), nodes_(memory), search_{Buffer<RegionNode>(memory), Buffer<RegionNode>(memory)} {
    // A refusal is counted, and fails the making of the world.
    static_cast<void>(routes_.reserve(usual_routes) && nodes_.reserve(usual_nodes) &&
                      search_.nodes.reserve(usual_nodes / 2) && search_.frontier.reserve(usual_nodes));
}

std::span<NavNode> Routes::add(const Route& route, std::uint32_t nodes) {
    if (routes_.size() == most_routes) remove(*std::ranges::min_element(routes_, {}, &Route::used_at));
    const std::uint32_t first = nodes_.size();
    if (!routes_.reserve_more(1) || !nodes_.resize(first + nodes)) return {};
    routes_.push(route).nodes = {first, nodes};
    return {nodes_.data() + first, nodes};
}

void Routes::remove(const Route& route) {
    const auto index = static_cast<std::uint32_t>(&route - routes_.data());
    const Run gone = route.nodes;
    nodes_.remove(gone.first, gone.count);
    routes_.remove(index, 1);
    for (Route& later : all().subspan(index)) later.nodes.first -= gone.count;
}

void Routes::drop_unused(std::uint64_t since) {
    for (std::uint32_t index = routes_.size(); index-- > 0;) {
        if (routes_[index].used_at < since) remove(routes_[index]);
    }
    if (!routes_.empty()) return;
    routes_.shrink_to(usual_routes);
    nodes_.shrink_to(usual_nodes);
}

void Routes::ground_changed() {
    for (Route& route : routes_) route.stale = true;
    changed_ = searching_;
}

void Routes::clear() {
    routes_.clear();
    nodes_.clear();
    end_search();
}

void Routes::end_search() {
    searching_ = changed_ = repeated_ = false;
    search_.nodes.clear();
    search_.frontier.clear();
    search_.buckets.fill(0);
    search_.best = 0;
    search_.nodes.shrink_to(usual_nodes / 2);
    search_.frontier.shrink_to(usual_nodes);
}

void Routes::begin_search(const TileCache& tiles, const Passability& body, NavNode from, NavNode to) {
    body_ = body;
    from_ = from;
    searching_ = true;
    changed_ = false;
    search_.begin(Walker(tiles, body_), from, to);
}

std::uint32_t Routes::search(const TileCache& tiles, std::uint32_t budget, std::uint64_t age) {
    Walker walker(tiles, body_, Use::passing);
    std::uint32_t work = 0;
    Progress progress = Progress::searching;
    while (progress == Progress::searching && work < budget) {
        const std::uint32_t entered = search_.tiles;
        progress = advance(search_, walker);
        work += region_work +
                (search_.tiles - entered) * (tiles.is_small() ? small_terrain_tile_work : tile_work);
    }
    if (progress == Progress::searching) return work;
    const bool found = progress == Progress::found;
    if (!found && changed_ && !std::exchange(repeated_, true)) {
        // A way may have opened where it had already looked.
        begin_search(tiles, body_, from_, search_.goal);
        return work;
    }
    const std::uint32_t last = found ? search_.nodes.size() - 1 : search_.best;
    const std::span<NavNode> nodes =
        add({body_, search_.goal, {}, age, found, changed_}, search_.depth_of(last) + 1);
    if (!nodes.empty()) {
        nodes[0] = from_;
        search_.trace(last, nodes.subspan(1));
    }
    end_search();
    return work;
}

bool Routes::is_sound() const {
    std::uint64_t next = 0;
    for (const Route& route : routes_) {
        if (route.nodes.first != next || route.nodes.count == 0 || !is_near_terrain(route.goal) ||
            !is_body(route.body))
            return false;
        next += route.nodes.count;
    }
    const std::uint32_t settled = search_.nodes.size();
    for (std::uint32_t index = 0; index < settled; ++index) {
        const RegionNode& node = search_.nodes[index];
        if (!is_near_terrain(node.entry) || node.parent >= std::max(index, 1U) || node.chained > index)
            return false;
    }
    const auto is_waiting = [&](const RegionNode& node) {
        return is_near_terrain(node.entry) && node.parent < std::max(settled, 1U);
    };
    return next == nodes_.size() && routes_.size() <= most_routes &&
           std::ranges::all_of(nodes_, is_near_terrain) &&
           std::ranges::all_of(search_.frontier, is_waiting) &&
           std::ranges::max(search_.buckets) <= settled && search_.best < std::max(settled, 1U) &&
           is_near_terrain(search_.goal) && is_near_terrain(from_) && is_body(body_);
}

}  // namespace veld
