// The two kinds of far search, in the form that `Routes` runs them.
#pragma once

#include "ground/lattice_search.h"
#include "ground/region_search.h"

namespace veld {

/// Over the regions of a terrain's tiles. Its route has a node where it crosses into each tile.
class TerrainSearch {
public:
    using Land = TileCache;
    using Node = NavNode;
    /// The room for routes that is always held, so that the ways round ordinary walls take no more.
    static constexpr std::uint32_t usual_routes = 32;
    static constexpr std::uint32_t usual_nodes = 256;

    explicit TerrainSearch(Memory& memory);

    void begin(const Land& land, const Passability& body, Node from, Node to);
    /// Searches on until it ends, or `work` has reached `until`.
    Progress run(const Land& land, const Passability& body, std::uint32_t until, std::uint32_t& work);
    void end();
    void swap(TerrainSearch& other) noexcept;

    [[nodiscard]] Node goal() const { return regions_.goal; }
    /// Whether it has gone on for so long that it belongs in the slow lane.
    [[nodiscard]] bool is_long(const Land& land) const;
    /// The nodes of its way, after the start.
    [[nodiscard]] std::uint32_t way_length(bool found) const { return regions_.depth_of(last(found)); }
    void trace(bool found, std::span<Node> way) const { regions_.trace(last(found), way); }

    /// Whether two places are so near that one search serves for both.
    [[nodiscard]] static bool are_close(Node a, Node b) { return distance_between(a, b) < tile_side; }
    /// Whether a change to the ground between two corners may bear on a route through a node.
    [[nodiscard]] static bool is_beside(Node node, Node low, Node high);
    [[nodiscard]] static bool is_sound(Node node);
    [[nodiscard]] bool is_sound() const;

    static void list(auto& self, auto& visit) { visit("regions", self.regions_); }

private:
    [[nodiscard]] std::uint32_t last(bool found) const {
        return found ? regions_.nodes.size() - 1 : regions_.best;
    }

    FarSearch regions_;
};

/// Over any other ground, by its sweeps. Its route has a node in each cell. The calls are as above.
class GroundSearch {
public:
    using Land = Ground;
    using Node = Vec3;
    static constexpr std::uint32_t usual_routes = 0;
    static constexpr std::uint32_t usual_nodes = 0;
    /// The work that a node is charged at, since it takes a sweep to each of its neighbours.
    static constexpr std::uint32_t node_work = 12;

    explicit GroundSearch(Memory& memory) : cells_(memory) {}

    void begin(const Land& land, const Passability& body, Node from, Node to);
    Progress run(const Land& land, const Passability& body, std::uint32_t until, std::uint32_t& work);
    void end() { cells_.clear(); }
    void swap(GroundSearch& other) noexcept { cells_.swap(other.cells_); }

    [[nodiscard]] Node goal() const { return cells_.goal(); }
    [[nodiscard]] bool is_long(const Land& land) const;
    [[nodiscard]] std::uint32_t way_length(bool /*found*/) const { return cells_.way_length(); }
    void trace(bool /*found*/, std::span<Node> way) const { cells_.trace(way); }

    [[nodiscard]] static bool are_close(Node a, Node b);
    [[nodiscard]] static bool is_beside(Node node, Node low, Node high);
    [[nodiscard]] static bool is_sound(Node node) { return is_lattice_point(node); }
    [[nodiscard]] bool is_sound() const { return cells_.is_sound(); }

    static void list(auto& self, auto& visit) { visit("cells", self.cells_); }

private:
    LatticeSearch cells_;
};

}  // namespace veld
