// The lower level of pathfinding: weighted A* over cells, and over their quarters near solids.
#pragma once

#include <span>

#include "ground/walking.h"

namespace veld {

/// The node that a body can go straight to from where it stands; nothing if there is none close by.
[[nodiscard]] std::optional<NavNode> node_near(Walker& walker, const Stand& stand);
[[nodiscard]] Stand stand_at(Walker& walker, NavNode node);
/// Whether a body can go straight from one place to another.
[[nodiscard]] bool fits_between(Walker& walker, const Stand& from, const Stand& to);

/// Holds a search's working memory, so that no search allocates. One search runs at a time.
class CellSearch {
public:
    /// Nodes that one search may settle. A tile has 4,096 at most.
    static constexpr std::uint32_t most_settled = 4608;

    struct Query {
        NavNode from;
        NavNode target;
        std::uint32_t budget = most_settled;
        /// If there are any, it keeps to the regions of these nodes and of `from`.
        std::span<const NavNode> corridor{};
        /// For a target that it cannot reach: it stops soon after it has ceased to come nearer.
        bool hopeless = false;
    };

    /// Returns the settled node that is nearest to the target, and adds the nodes that it visits to `work`.
    NavNode run(Walker& walker, const Query& query, std::uint32_t& work);

    [[nodiscard]] bool has_reached(Walker& walker, NavNode node) const;

    /// Writes the corners of the taut way to a node that was reached, and on to `end`. Returns how many,
    /// which is one more than there is room for if they do not all fit.
    std::uint32_t pull_taut(Walker& walker, const Stand& from, NavNode last, const Stand& end,
                            std::span<Stand> corners, std::uint32_t& work);

private:
    static constexpr std::uint32_t most_visited = 8192;
    static constexpr std::uint32_t table_side = 128;

    struct Visit {
        NavNode node;
        std::uint32_t cost = 0;
        std::uint16_t parent = 0;
        std::uint16_t slot : 15 = 0;
        bool settled : 1 = false;
    };

    [[nodiscard]] std::uint32_t slot_of(NavNode node) const;
    [[nodiscard]] std::uint32_t remaining(NavNode from) const;
    void open(NavNode node, std::uint32_t cost, std::uint32_t parent);
    void expand(Walker& walker, std::uint32_t index);
    void step_to(Walker& walker, NavNode node, std::uint32_t parent, std::uint32_t cost);
    [[nodiscard]] bool in_corridor(Cell tile, std::uint16_t region) const;

    NavNode target_;
    bool hopeless_ = false;
    std::uint32_t visit_count_ = 0;
    std::uint32_t waiting_ = 0;
    std::uint32_t corridor_size_ = 0;
    std::array<std::pair<Cell, std::uint16_t>, 16> corridor_{};  ///< Tiles and regions.
    std::array<Visit, most_visited> visits_{};
    /// Each is a visit's index plus one, or 0.
    std::array<std::uint16_t, std::size_t{table_side} * table_side> table_{};
    std::array<std::uint64_t, most_visited> frontier_{};  ///< A heap of estimate, then visit.
};

}  // namespace veld
