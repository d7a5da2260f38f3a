// Weighted A* over a lattice, one node at a time, so that it can be put down, saved and taken up again. It
// keeps levels apart, so a way may pass over or under itself.
#pragma once

#include "base/memory.h"
#include "ground/far_search.h"
#include "ground/lattice.h"

namespace veld {

class LatticeSearch {
public:
    enum class Spread : std::uint8_t {
        everywhere,
        /// It keeps to the line to the goal and to the sides of barriers, so that it finds a long way round
        /// with few nodes. If that fails, as it does over a cave, it spreads out for a while.
        along_barriers,
    };

    explicit LatticeSearch(Memory& memory) : nodes_(memory), frontier_(memory), buckets_(memory) {}

    /// With this much room, a search of that many nodes allocates nothing.
    [[nodiscard]] bool reserve(std::uint32_t nodes);
    /// Both ends must lie on the surface.
    void begin(const Lattice& lattice, Vec3 from, Vec3 to, Spread spread, std::uint32_t most_nodes);
    /// Settles one more node.
    Progress advance(Lattice& lattice);
    /// Gives back its memory.
    void clear();
    void swap(LatticeSearch& other) noexcept;

    [[nodiscard]] Vec3 goal() const { return goal_; }
    [[nodiscard]] std::uint32_t size() const { return nodes_.size(); }
    /// After it has failed: whether there is surely no way.
    [[nodiscard]] bool tried_every_way() const { return !cut_short_ && !is_hugging(); }

    /// The nodes on the best way so far, the start included.
    [[nodiscard]] std::uint32_t way_length() const;
    /// Writes the first of them.
    void trace(std::span<Vec3> way) const;

    /// For a state that came from outside.
    [[nodiscard]] bool is_sound() const;

    static void list(auto& self, auto& visit) {
        visit("nodes", self.nodes_);
        visit("frontier", self.frontier_);
        visit("buckets", self.buckets_);
        visit("goal", self.goal_);
        visit("most_nodes", self.most_nodes_);
        visit("best", self.best_);
        visit("spread", self.spread_);
        visit("widened", self.widened_);
        visit("cut_short", self.cut_short_);
    }

private:
    struct Node {
        Vec3 at;
        float cost = 0;     ///< Metres from the start.
        float nearest = 0;  ///< The least distance to the goal on the way here, since it last set out afresh.
        std::uint32_t parent = 0;
        std::uint32_t chained = 0;  ///< An earlier node in the same bucket, plus one; or 0.
        bool settled = false;
        bool reopened = false;      ///< Whether it is to be expanded again. Its cost and its parent stay.
        std::uint8_t open_run = 0;  ///< How many nodes in a row, up to this one, have nothing beside them.

        static void list(auto& self, auto& visit) {
            visit("at", self.at);
            visit("cost", self.cost);
            visit("nearest", self.nearest);
            visit("parent", self.parent);
            visit("chained", self.chained);
            visit("settled", self.settled);
            visit("reopened", self.reopened);
            visit("open_run", self.open_run);
        }
    };

    void open(const Lattice& lattice, Vec3 at, float cost, std::uint32_t parent);
    void enqueue(std::uint32_t index);
    void expand(Lattice& lattice, std::uint32_t index);
    /// Goes back to the nodes whose neighbours were left untried.
    void widen();
    [[nodiscard]] bool is_hugging() const { return spread_ == Spread::along_barriers && !widened_; }
    [[nodiscard]] double remoteness(const Node& node) const;

    Buffer<Node> nodes_;
    Buffer<std::uint64_t> frontier_;  ///< A heap of estimate, then node.
    Buffer<std::uint32_t> buckets_;   ///< Each is its latest node plus one, or 0.
    Vec3 goal_;
    std::uint32_t most_nodes_ = 0;
    std::uint32_t best_ = 0;  ///< The node beside the goal, or else the one to make for.
    Spread spread_ = Spread::everywhere;
    bool widened_ = false;
    bool cut_short_ = false;  ///< Whether a way was left untried.
};

/// Whether a point that came from outside is one that a search could have reached.
[[nodiscard]] bool is_lattice_point(Vec3 at);

}  // namespace veld
