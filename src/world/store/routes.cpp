// Keeping routes, and spreading a far search over ticks.
#include "world/store/routes.h"

#include <algorithm>

#include "map/tables.h"

namespace veld {
namespace {

constexpr std::uint32_t most_routes = 1024;

bool is_body(const Passability& body) {
    return check_fields(size_fields, body, "") && check_fields(habitat_fields, body, "");
}

}  // namespace

template <class Search>
void Routes<Search>::Lane::begin(const Land& land, Node to) {
    active = true;
    changed = false;
    search.begin(land, body, from, to);
}

template <class Search>
void Routes<Search>::Lane::end() {
    active = changed = repeated = false;
    search.end();
}

template <class Search>
Routes<Search>::Routes(Memory& memory)
    : routes_(memory), nodes_(memory), quick_{Search(memory)}, slow_{Search(memory)} {
    // A refusal is counted, and fails the making of the world.
    static_cast<void>(routes_.reserve(Search::usual_routes) && nodes_.reserve(Search::usual_nodes));
}

template <class Search>
auto Routes<Search>::add(const Route<Node>& route, std::uint32_t nodes) -> std::span<Node> {
    if (routes_.size() == most_routes) remove(*std::ranges::min_element(routes_, {}, &Route<Node>::used_at));
    const std::uint32_t first = nodes_.size();
    if (!routes_.reserve_more(1) || !nodes_.resize(first + nodes)) return {};
    routes_.push(route).nodes = {first, nodes};
    return {nodes_.data() + first, nodes};
}

template <class Search>
void Routes<Search>::remove(const Route<Node>& route) {
    const auto index = static_cast<std::uint32_t>(&route - routes_.data());
    const Run gone = route.nodes;
    nodes_.remove(gone.first, gone.count);
    routes_.remove(index, 1);
    for (Route<Node>& later : all().subspan(index)) later.nodes.first -= gone.count;
}

template <class Search>
void Routes<Search>::drop_unused(std::uint64_t since) {
    for (std::uint32_t index = routes_.size(); index-- > 0;) {
        if (routes_[index].used_at < since) remove(routes_[index]);
    }
    if (!routes_.empty()) return;
    routes_.shrink_to(Search::usual_routes);
    nodes_.shrink_to(Search::usual_nodes);
}

template <class Search>
void Routes<Search>::ground_changed(Node low, Node high) {
    const auto is_beside = [&](Node node) { return Search::is_beside(node, low, high); };
    for (Route<Node>& route : routes_)
        route.stale = route.stale || !route.reaches || std::ranges::any_of(nodes_of(route), is_beside);
    for (Lane* lane : {&quick_, &slow_}) lane->changed = lane->active;
}

template <class Search>
void Routes<Search>::clear() {
    routes_.clear();
    nodes_.clear();
    quick_.end();
    slow_.end();
}

template <class Search>
void Routes<Search>::request(const Land& land, const Passability& body, Node from, Node to) {
    const bool under_way = slow_.active && same_class(slow_.body, body) &&
                           Search::are_close(slow_.from, from) && Search::are_close(slow_.search.goal(), to);
    if (quick_.active || under_way) return;
    quick_.body = body;
    quick_.from = from;
    quick_.begin(land, to);
}

template <class Search>
bool Routes<Search>::run(Lane& lane, const Land& land, std::uint32_t until, std::uint64_t age,
                         std::uint32_t& work) {
    const Progress progress =
        lane.active ? lane.search.run(land, lane.body, until, work) : Progress::searching;
    if (progress == Progress::searching) return false;
    const bool found = progress == Progress::found;
    if (!found && lane.changed && !std::exchange(lane.repeated, true)) {
        // A way may have opened where it had already looked.
        lane.begin(land, lane.search.goal());
        return false;
    }
    const std::span<Node> nodes =
        add({lane.body, lane.search.goal(), {}, age, age, found, !found && lane.changed},
            lane.search.way_length(found) + 1);
    if (!nodes.empty()) {
        nodes[0] = lane.from;
        lane.search.trace(found, nodes.subspan(1));
    }
    lane.end();
    return true;
}

template <class Search>
bool Routes<Search>::search(const Land& land, std::uint32_t budget, std::uint64_t age, std::uint32_t& work) {
    const std::uint32_t until = work + budget;
    bool ended = run(quick_, land, slow_.active ? until - budget / 2 : until, age, work);
    if (quick_.active && quick_.search.is_long(land)) {
        // If the slow lane is taken, it must start again later.
        if (!slow_.active) {
            slow_.search.swap(quick_.search);
            slow_.body = quick_.body;
            slow_.from = quick_.from;
            slow_.active = true;
            slow_.changed = quick_.changed;
            slow_.repeated = quick_.repeated;
        }
        quick_.end();
        ended = true;
    }
    return run(slow_, land, until, age, work) || ended;
}

template <class Search>
bool Routes<Search>::is_sound() const {
    std::uint64_t next = 0;
    for (const Route<Node>& route : routes_) {
        if (route.nodes.first != next || route.nodes.count == 0 || !Search::is_sound(route.goal) ||
            !is_body(route.body))
            return false;
        next += route.nodes.count;
    }
    const auto lane_is_sound = [](const Lane& lane) {
        return lane.search.is_sound() && Search::is_sound(lane.from) && is_body(lane.body);
    };
    return next == nodes_.size() && routes_.size() <= most_routes &&
           std::ranges::all_of(nodes_, [](Node node) { return Search::is_sound(node); }) &&
           lane_is_sound(quick_) && lane_is_sound(slow_);
}

template class Routes<TerrainSearch>;
template class Routes<GroundSearch>;

}  // namespace veld
