// Paths over cells. The islands give the general way, and a search in a window around the start gives the
// next stretch of it. Distances here are in cells.
#pragma once

#include <span>

#include "ground/islands.h"
#include "ground/walking.h"

namespace veld {

/// Holds a search's working memory, so that no search allocates. One search runs at a time.
class PathFinder {
public:
    static constexpr std::uint32_t most_corners = 32;

    struct Found {
        Path path;
        std::array<Stand, most_corners> corners;
    };

    /// `margin` is how far the body keeps from closed edges.
    Found find(Walker& walker, Stand from, Stand to, double margin, std::uint32_t budget,
               std::uint32_t corners);

private:
    static constexpr std::int32_t window_side = 6 * tile_side;
    static constexpr std::uint32_t window_cells = window_side * window_side;
    static constexpr std::uint32_t frontier_size = 8192;

    struct Node {
        std::uint16_t search = 0;  ///< The node is fresh unless this is the current one.
        std::uint16_t cost = 0;
        std::uint8_t way =
            0;  ///< The neighbour that it was reached as; later, the one that the path goes on to.
        bool settled = false;
    };

    [[nodiscard]] bool in_window(Cell cell, std::int32_t border = 0) const;
    [[nodiscard]] Node& node(Cell cell);
    [[nodiscard]] bool was_reached(Cell cell);
    [[nodiscard]] Cell next_target(const Crossings& crossings, Cell goal) const;
    void begin(Cell from);
    void open(Cell cell, Cell target, std::uint32_t cost, unsigned way);
    /// The settled cell that is nearest to `target`.
    Cell search(Walker& walker, Cell from, Cell target, std::uint32_t budget, bool hopeless,
                std::uint32_t& work);
    void turn_round(Cell from, Cell end);
    /// Whether the corners reach `end`.
    bool pull_taut(Walker& walker, Stand from, Stand end, double margin, std::uint32_t corners, Found& found);

    Cell corner_;
    std::uint16_t search_ = 0;
    std::uint32_t waiting_ = 0;
    std::array<Node, window_cells> nodes_{};
    std::array<std::uint64_t, frontier_size> frontier_{};  ///< A heap of estimate, then node.
};

}  // namespace veld
