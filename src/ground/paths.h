// The corners of the next stretch of a way. A search of regions gives the general way, as the places where it
// crosses from tile to tile, and a search of cells the corners. Distances here are in cells.
#pragma once

#include "ground/cell_search.h"
#include "ground/region_search.h"

namespace veld {

/// The two ends of a way.
struct Trip {
    Stand from;
    Stand to;
    std::optional<NavNode> start;  ///< Nothing if the body is where it cannot be.
    NavNode goal;
    bool goal_open = false;   ///< If not, `goal` is an open node close by, or else the closed one.
    bool goal_found = false;  ///< Whether `goal` is open.
};

/// What the tiles around a body tell of its way.
struct NearWay {
    enum class Kind : std::uint8_t {
        found,     ///< The crossings lead to the goal.
        onward,    ///< They lead straight on toward it, and out of those tiles.
        hopeless,  ///< There is no way.
        unknown,   ///< It takes a far search to tell.
    };

    Kind kind = Kind::unknown;
    std::uint32_t count = 0;
    std::array<NavNode, 64> crossings;

    [[nodiscard]] std::span<const NavNode> way() const { return std::span(crossings).first(count); }
};

/// It looks only at the body's tile and the eight around it.
[[nodiscard]] NearWay search_nearby(Walker& walker, const Trip& trip);

/// Joins a route from the tiles around a body. The crossings lead to the route's node `joined`, and the
/// kind is `unknown` if none can be reached.
[[nodiscard]] NearWay join_route(Walker& walker, NavNode from, std::span<const NavNode> route,
                                 std::size_t& joined);

struct Corners {
    static constexpr std::uint32_t most = 32;

    Path path;
    std::array<Stand, most> points;
};

/// One search runs at a time.
class PathFinder {
public:
    /// Cells within which a goal is near enough to go straight to, or to search for by cells.
    static constexpr double stretch = 56;

    struct Limits {
        std::uint32_t corners = Corners::most;
        std::uint32_t nodes = CellSearch::most_settled;
    };

    /// Nothing unless the goal is near, and in line.
    [[nodiscard]] static std::optional<Corners> straight(Walker& walker, const Stand& from, const Stand& to);
    /// Along crossings, and to the goal if they are `complete`. It gives no corner if the way is shut.
    /// `strictly` keeps it to their regions, so that the next stretch can start from where this one ends.
    [[nodiscard]] Corners follow(Walker& walker, const Trip& trip, std::span<const NavNode> crossings,
                                 bool complete, bool strictly, Limits limits);
    /// As near as it can come to a goal that it cannot reach.
    [[nodiscard]] Corners approach(Walker& walker, const Trip& trip, Limits limits);

private:
    CellSearch cells_;
};

}  // namespace veld
