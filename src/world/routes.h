// The long ways that animals are following over the terrain, and the searches for such ways that are under
// way. Animals of one class that are bound for one place share a route.
#pragma once

#include "base/listing.h"
#include "ground/region_search.h"

namespace veld {

template <>
struct Listing<Passability> {
    static void list(auto& self, auto& visit) {
        visit("radius", self.radius);
        visit("height", self.height);
        visit("step_up", self.step_up);
        visit("drop", self.drop);
        visit("slope", self.slope);
        visit("wading_depth", self.wading_depth);
        visit("forest", self.forest);
        visit("least_depth", self.least_depth);
    }
};

struct Route {
    Passability body;
    NavNode goal;
    Run nodes;                   ///< Its start, and then where it crosses into each tile.
    std::uint64_t found_at = 0;  ///< The world's age.
    std::uint64_t used_at = 0;   ///< The world's age.
    bool reaches = false;        ///< If not, it ends as near to the goal as the body can get.
    bool stale = false;          ///< Whether the ground has changed since it was found.

    static void list(auto& self, auto& visit) {
        visit("body", self.body);
        visit("goal", self.goal);
        visit("nodes", self.nodes);
        visit("found_at", self.found_at);
        visit("used_at", self.used_at);
        visit("reaches", self.reaches);
        visit("stale", self.stale);
    }
};

/// A far search that is under way.
struct RouteSearch {
    explicit RouteSearch(Memory& memory) : regions{Buffer<RegionNode>(memory), Buffer<RegionNode>(memory)} {}

    FarSearch regions;
    Passability body;
    NavNode from;
    bool active = false;
    bool changed = false;   ///< Whether the ground has changed since it began.
    bool repeated = false;  ///< Whether it has begun again for that.

    static void list(auto& self, auto& visit) {
        visit("regions", self.regions);
        visit("body", self.body);
        visit("from", self.from);
        visit("active", self.active);
        visit("changed", self.changed);
        visit("repeated", self.repeated);
    }
};

/// A search starts in the quick lane, and one that goes on for long moves to the slow lane, so that it holds
/// up no short one.
class Routes {
public:
    explicit Routes(Memory& memory);

    /// Oldest first.
    [[nodiscard]] std::span<Route> all() { return {routes_.data(), routes_.size()}; }
    [[nodiscard]] std::span<const NavNode> nodes_of(const Route& route) const {
        return nodes_.part(route.nodes.first, route.nodes.count);
    }
    /// Adds a route with room for this many nodes, and gives that room. Empty when memory runs out.
    std::span<NavNode> add(const Route& route, std::uint32_t nodes);
    void remove(const Route& route);
    void drop_unused(std::uint64_t since);
    /// Takes the corners of the change.
    void ground_changed(Cell low, Cell high);
    void clear();

    [[nodiscard]] bool searching() const { return quick_.active || slow_.active; }
    /// Begins a search, unless the quick lane is taken or the slow one is already looking for that way.
    void request(const TileCache& tiles, const Passability& body, NavNode from, NavNode to);
    /// Searches on until it has added about `budget` to `work`. Returns whether a search has ended or moved
    /// over. One that ends adds its route.
    bool search(const TileCache& tiles, std::uint32_t budget, std::uint64_t age, std::uint32_t& work);

    /// For a state that came from outside.
    [[nodiscard]] bool is_sound() const;

    static void list(auto& self, auto& visit) {
        visit("routes", self.routes_);
        visit("nodes", self.nodes_);
        visit("quick", self.quick_);
        visit("slow", self.slow_);
    }

private:
    /// Returns whether it has ended.
    bool run(RouteSearch& search, const TileCache& tiles, std::uint32_t until, std::uint64_t age,
             std::uint32_t& work);

    Buffer<Route> routes_;
    Buffer<NavNode> nodes_;
    RouteSearch quick_;
    RouteSearch slow_;
};

}  // namespace veld
