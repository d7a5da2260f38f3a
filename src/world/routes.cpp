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
/// Tiles that a search may enter in the quick lane.
constexpr std::uint32_t quick_tiles = 192;

bool is_near_terrain(NavNode node) {
    return std::max(std::abs(double{1} * node.x), std::abs(double{1} * node.z)) <= 4 * max_cells_per_side;
}

bool is_body(const Passability& body) {
    return check_fields(size_fields, body, "") && check_fields(habitat_fields, body, "");
}

void begin_search(RouteSearch& search, const TileCache& tiles, NavNode to) {
    search.active = true;
    search.changed = false;
    search.regions.begin(Walker(tiles, search.body), search.from, to);
}

void end_search(RouteSearch& search) {
    search.active = search.changed = search.repeated = false;
    FarSearch& regions = search.regions;
    regions.nodes.clear();
    regions.frontier.clear();
    regions.buckets.fill(0);
    regions.best = 0;
    regions.nodes.shrink_to(usual_nodes / 2);
    regions.frontier.shrink_to(usual_nodes);
}

/// `to` must have ended.
void move_search(RouteSearch& from, RouteSearch& to) {
    to.regions.nodes.swap(from.regions.nodes);
    to.regions.frontier.swap(from.regions.frontier);
    to.regions.buckets = from.regions.buckets;
    to.regions.goal = from.regions.goal;
    to.regions.limit = from.regions.limit;
    to.regions.tiles = from.regions.tiles;
    to.regions.best = from.regions.best;
    to.regions.cut_short = from.regions.cut_short;
    to.body = from.body;
    to.from = from.from;
    to.active = true;
    to.changed = from.changed;
    to.repeated = from.repeated;
}

bool search_is_sound(const RouteSearch& search) {
    const FarSearch& regions = search.regions;
    const std::uint32_t settled = regions.nodes.size();
    for (std::uint32_t index = 0; index < settled; ++index) {
        const RegionNode& node = regions.nodes[index];
        if (!is_near_terrain(node.entry) || node.parent >= std::max(index, 1U) || node.chained > index)
            return false;
    }
    const auto is_waiting = [&](const RegionNode& node) {
        return is_near_terrain(node.entry) && node.parent < std::max(settled, 1U);
    };
    return std::ranges::all_of(regions.frontier, is_waiting) &&
           std::ranges::max(regions.buckets) <= settled && regions.best < std::max(settled, 1U) &&
           is_near_terrain(regions.goal) && is_near_terrain(search.from) && is_body(search.body);
}

}  // namespace

Routes::Routes(Memory& memory) : routes_(memory), nodes_(memory), quick_(memory), slow_(memory) {
    // A refusal is counted, and fails the making of the world.
    static_cast<void>(routes_.reserve(usual_routes) && nodes_.reserve(usual_nodes));
    for (RouteSearch* search : {&quick_, &slow_})
        static_cast<void>(search->regions.nodes.reserve(usual_nodes / 2) &&
                          search->regions.frontier.reserve(usual_nodes));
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

void Routes::ground_changed(Cell low, Cell high) {
    // A route runs along its barrier, so a way through that opens beside it.
    constexpr std::int32_t reach = 2 * tile_side;
    const auto is_beside = [&](NavNode node) {
        const Cell at = node.cell();
        return at.x >= low.x - reach && at.x <= high.x + reach && at.z >= low.z - reach &&
               at.z <= high.z + reach;
    };
    for (Route& route : routes_)
        route.stale = route.stale || !route.reaches || std::ranges::any_of(nodes_of(route), is_beside);
    for (RouteSearch* search : {&quick_, &slow_}) search->changed = search->active;
}

void Routes::clear() {
    routes_.clear();
    nodes_.clear();
    end_search(quick_);
    end_search(slow_);
}

void Routes::request(const TileCache& tiles, const Passability& body, NavNode from, NavNode to) {
    const bool under_way = slow_.active && same_class(slow_.body, body) &&
                           distance_between(slow_.from, from) < 2 * tile_side &&
                           distance_between(slow_.regions.goal, to) < tile_side;
    if (quick_.active || under_way) return;
    quick_.body = body;
    quick_.from = from;
    begin_search(quick_, tiles, to);
}

bool Routes::run(RouteSearch& search, const TileCache& tiles, std::uint32_t until, std::uint64_t age,
                 std::uint32_t& work) {
    Walker walker(tiles, search.body, Use::passing);
    FarSearch& regions = search.regions;
    Progress progress = Progress::searching;
    while (search.active && progress == Progress::searching && work < until) {
        const std::uint32_t entered = regions.tiles;
        progress = advance(regions, walker);
        work += region_work +
                (regions.tiles - entered) * (tiles.is_small() ? small_terrain_tile_work : tile_work);
    }
    if (progress == Progress::searching) return false;
    const bool found = progress == Progress::found;
    if (!found && search.changed && !std::exchange(search.repeated, true)) {
        // A way may have opened where it had already looked.
        begin_search(search, tiles, regions.goal);
        return false;
    }
    const std::uint32_t last = found ? regions.nodes.size() - 1 : regions.best;
    const std::span<NavNode> nodes =
        add({search.body, regions.goal, {}, age, age, found, !found && search.changed},
            regions.depth_of(last) + 1);
    if (!nodes.empty()) {
        nodes[0] = search.from;
        regions.trace(last, nodes.subspan(1));
    }
    end_search(search);
    return true;
}

bool Routes::search(const TileCache& tiles, std::uint32_t budget, std::uint64_t age, std::uint32_t& work) {
    const std::uint32_t until = work + budget;
    bool ended = run(quick_, tiles, slow_.active ? until - budget / 2 : until, age, work);
    if (quick_.active && quick_.regions.tiles > quick_tiles && !tiles.is_small()) {
        // If the slow lane is taken, it must start again later.
        if (!slow_.active) move_search(quick_, slow_);
        end_search(quick_);
        ended = true;
    }
    return run(slow_, tiles, until, age, work) || ended;
}

bool Routes::is_sound() const {
    std::uint64_t next = 0;
    for (const Route& route : routes_) {
        if (route.nodes.first != next || route.nodes.count == 0 || !is_near_terrain(route.goal) ||
            !is_body(route.body))
            return false;
        next += route.nodes.count;
    }
    return next == nodes_.size() && routes_.size() <= most_routes &&
           std::ranges::all_of(nodes_, is_near_terrain) && search_is_sound(quick_) && search_is_sound(slow_);
}

}  // namespace veld
