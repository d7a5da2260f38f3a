// The long ways that animals are following over the terrain, and the one search for such a way that is under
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
    Run nodes;                  ///< Its start, and then where it crosses into each tile.
    std::uint64_t used_at = 0;  ///< The world's age.
    bool reaches = false;       ///< If not, it ends as near to the goal as the body can get.
    bool stale = false;         ///< Whether the ground has changed since it was found.

    static void list(auto& self, auto& visit) {
        visit("body", self.body);
        visit("goal", self.goal);
        visit("nodes", self.nodes);
        visit("used_at", self.used_at);
        visit("reaches", self.reaches);
        visit("stale", self.stale);
    }
};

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
    void ground_changed();
    void clear();

    [[nodiscard]] bool searching() const { return searching_; }
    void begin_search(const TileCache& tiles, const Passability& body, NavNode from, NavNode to);
    /// Searches on for about `budget` of work, and returns how much it did. A search that ends adds its
    /// route.
    std::uint32_t search(const TileCache& tiles, std::uint32_t budget, std::uint64_t age);

    /// For a state that came from outside.
    [[nodiscard]] bool is_sound() const;

    static void list(auto& self, auto& visit) {
        visit("routes", self.routes_);
        visit("nodes", self.nodes_);
        visit("search", self.search_);
        visit("body", self.body_);
        visit("from", self.from_);
        visit("searching", self.searching_);
        visit("changed", self.changed_);
        visit("repeated", self.repeated_);
    }

private:
    void end_search();

    Buffer<Route> routes_;
    Buffer<NavNode> nodes_;
    FarSearch search_;
    Passability body_;
    NavNode from_;
    bool searching_ = false;
    bool changed_ = false;   ///< Whether the ground has changed since the search began.
    bool repeated_ = false;  ///< Whether the search has begun again for that.
};

}  // namespace veld
