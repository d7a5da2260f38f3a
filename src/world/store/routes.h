// The long ways that animals are following, and the searches for such ways that are under
// way. Animals of one class that are bound for one place share a route.
#pragma once

#include "base/reflect.h"
#include "world/store/route_searches.h"

namespace veld {

template <>
struct Reflect<Passability> {
    static void list(auto& self, auto& visit) {
        visit("radius", self.radius);
        visit("height", self.height);
        visit("step_up", self.step_up);
        visit("drop", self.drop);
        visit("slope", self.slope);
        visit("wading_depth", self.wading_depth);
        visit("forest", self.forest);
        visit("least_depth", self.least_depth);
        visit("draught", self.draught);
        visit("jump", self.jump);
    }
};

template <class Node>
struct Route {
    Passability body;
    Node goal;
    Run nodes;                   ///< The first is its start.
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

/// A search starts in the quick lane, and one that goes on for long moves to the slow lane, so that it holds
/// up no short one.
template <class Search>
class Routes {
public:
    using Land = typename Search::Land;
    using Node = typename Search::Node;

    explicit Routes(Memory& memory);

    /// Oldest first.
    [[nodiscard]] std::span<Route<Node>> all() { return {routes_.data(), routes_.size()}; }
    [[nodiscard]] std::span<const Node> nodes_of(const Route<Node>& route) const {
        return nodes_.part(route.nodes.first, route.nodes.count);
    }
    /// Adds a route with room for this many nodes, and gives that room. Empty when memory runs out.
    std::span<Node> add(const Route<Node>& route, std::uint32_t nodes);
    void drop_unused(std::uint64_t since);
    /// Takes the corners of the change.
    void ground_changed(Node low, Node high);
    void clear();

    [[nodiscard]] bool searching() const { return quick_.active || slow_.active; }
    /// Begins a search, unless the quick lane is taken or the slow one is already looking for that way.
    void request(const Land& land, const Passability& body, Node from, Node to);
    /// Searches on until it has added about `budget` to `work`. Returns whether a search has ended or moved
    /// over. One that ends adds its route.
    bool search(const Land& land, std::uint32_t budget, std::uint64_t age, std::uint32_t& work);

    /// For a state that came from outside.
    [[nodiscard]] bool is_sound() const;

    static void list(auto& self, auto& visit) {
        visit("routes", self.routes_);
        visit("nodes", self.nodes_);
        visit("quick", self.quick_);
        visit("slow", self.slow_);
    }

private:
    struct Lane {
        Search search;
        Passability body{};
        Node from{};
        bool active = false;
        bool changed = false;   ///< Whether the ground has changed since its search began.
        bool repeated = false;  ///< Whether that has begun again because of it.

        void begin(const Land& land, Node to);
        void end();

        static void list(auto& self, auto& visit) {
            Search::list(self.search, visit);
            visit("body", self.body);
            visit("from", self.from);
            visit("active", self.active);
            visit("changed", self.changed);
            visit("repeated", self.repeated);
        }
    };

    void remove(const Route<Node>& route);
    /// Returns whether its search has ended.
    bool run(Lane& lane, const Land& land, std::uint32_t until, std::uint64_t age, std::uint32_t& work);

    Buffer<Route<Node>> routes_;
    Buffer<Node> nodes_;
    Lane quick_;
    Lane slow_;
};

extern template class Routes<TerrainSearch>;
extern template class Routes<GroundSearch>;

}  // namespace veld
