// The upper level of pathfinding: A* over the regions of tiles, joined by their portals, one region at a
// time.
//
// Across open country it keeps to the line to its goal, and it spreads out only along barriers. So its cost
// follows the length of a way round, and not the area that lies within that distance.
#pragma once

#include <optional>

#include "ground/far_search.h"
#include "ground/tile_cache.h"

namespace veld {

struct RegionNode {
    NavNode entry;   ///< Where the way comes into the region.
    float cost = 0;  ///< Cells, with the penalties for straying.
    float estimate = 0;
    std::uint32_t parent = 0;
    std::uint32_t chained = 0;  ///< An earlier node whose tile has the same hash, plus one; or 0.
    std::uint16_t region = 0;
    std::uint8_t open_run = 0;  ///< How many tiles in a row, up to this one, no barrier crosses.

    static void list(auto& self, auto& visit) {
        visit("entry", self.entry);
        visit("cost", self.cost);
        visit("estimate", self.estimate);
        visit("parent", self.parent);
        visit("chained", self.chained);
        visit("region", self.region);
        visit("open_run", self.open_run);
    }
};

/// A list with the calls of a Buffer, for a search that must not allocate.
template <class T, std::uint32_t Capacity>
class FixedList {
public:
    FixedList() {}  // NOLINT(modernize-use-equals-default): that would be deleted

    [[nodiscard]] bool append(const T& item) {
        if (size_ == Capacity) return false;
        std::construct_at(&items_[size_++], item);
        return true;
    }
    void truncate(std::uint32_t count) { size_ = std::min(size_, count); }
    [[nodiscard]] std::uint32_t size() const { return size_; }
    T& operator[](std::size_t index) { return items_[index]; }
    const T& operator[](std::size_t index) const { return items_[index]; }

private:
    std::uint32_t size_ = 0;
    union {
        // Left unset, since most of it is never used.
        std::array<T, Capacity> items_;  // NOLINT(readability-identifier-naming): it is private
    };
};

/// All of a search, so that it can be put down and taken up again, and saved.
template <class Nodes, class Frontier, std::size_t Buckets>
struct RegionSearch {
    Nodes nodes;        ///< The regions that are settled. The first is the start.
    Frontier frontier;  ///< A binary heap.
    std::array<std::uint32_t, Buckets> buckets{};
    NavNode goal{};
    float limit = 0;          ///< Of a node's estimate.
    std::uint32_t tiles = 0;  ///< That it has entered.
    std::uint32_t best = 0;   ///< The node to make for if there is no way.
    bool cut_short = false;   ///< Whether a way was left untried.

    static void list(auto& self, auto& visit) {
        visit("nodes", self.nodes);
        visit("frontier", self.frontier);
        visit("buckets", self.buckets);
        visit("goal", self.goal);
        visit("limit", self.limit);
        visit("tiles", self.tiles);
        visit("best", self.best);
        visit("cut_short", self.cut_short);
    }

    void begin(const Walker& walker, NavNode from, NavNode to);
    [[nodiscard]] bool exhausted() const { return frontier.size() == 0; }
    /// Where it would go next. It must not be exhausted.
    [[nodiscard]] const RegionNode& next() const { return frontier[0]; }
    /// Leaves that untried.
    void skip();
    /// Goes there. Returns whether that is a region which it had not been in, and is now the last node.
    bool settle(Walker& walker);
    /// Whether the last node is the region of a place.
    [[nodiscard]] bool is_at(Walker& walker, NavNode place) const {
        return last().entry.tile() == place.tile() && last().region == walker.region(place);
    }
    [[nodiscard]] const RegionNode& last() const { return nodes[nodes.size() - 1]; }

    /// How many tile borders the way to a node crosses.
    [[nodiscard]] std::uint32_t depth_of(std::uint32_t node) const;
    /// Writes where it crosses the first of them, each just inside the tile that is entered.
    void trace(std::uint32_t node, std::span<NavNode> crossings) const;

private:
    enum class Known : std::uint8_t { nothing, tile, region };

    [[nodiscard]] static std::size_t bucket_of(Cell tile) {
        return (static_cast<std::uint32_t>(tile.x) + static_cast<std::uint32_t>(tile.z) * 0x9E3779B1U) *
                       0x85EBCA6BU >>
                   16U &
               (Buckets - 1);
    }
    [[nodiscard]] Known known(Walker& walker, NavNode place) const;
    void push(const RegionNode& node);
    void expand(Walker& walker, const Passage& passage);
};

/// For questions that are answered at once.
using NearSearch = RegionSearch<FixedList<RegionNode, 192>, FixedList<RegionNode, 512>, 32>;
/// For ways of any length.
using FarSearch = RegionSearch<Buffer<RegionNode>, Buffer<RegionNode>, 256>;
extern template struct RegionSearch<FixedList<RegionNode, 192>, FixedList<RegionNode, 512>, 32>;
extern template struct RegionSearch<Buffer<RegionNode>, Buffer<RegionNode>, 256>;

/// Settles one more region of a far search, or passes over one way in.
Progress advance(FarSearch& search, Walker& walker);

/// Whether two places are on one island, as far as a few tiles can tell.
[[nodiscard]] bool are_joined_nearby(Walker& walker, NavNode from, NavNode to);
/// Whether a search toward `far` gets more than `range` cells from where it starts. It follows any barrier
/// only as far as that, so it enters few tiles.
[[nodiscard]] bool gets_away(Walker& walker, NavNode from, NavNode far, float range);
/// Whether `place` lies in a small yard that `other` is outside of.
[[nodiscard]] bool is_sealed_from(Walker& walker, NavNode place, NavNode other);

}  // namespace veld
