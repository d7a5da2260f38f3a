// Where one class of body can go in a tile.
//
// Slopes, water and barred ground close whole cells. Solids close nothing: the mover meets their exact edges.
// For paths, a cell that a solid comes near is split into four nodes, joined where the body fits between
// them.
#pragma once

#include "ground/edges.h"
#include "veld/ground.h"

namespace veld {

/// Whether two bodies can go to the same places.
[[nodiscard]] inline bool same_class(const Passability& a, const Passability& b) {
    return a.radius == b.radius && a.step_up == b.step_up && a.drop == b.drop && a.slope == b.slope &&
           a.wading_depth == b.wading_depth && a.forest == b.forest && a.least_depth == b.least_depth &&
           a.draught == b.draught && a.jump == b.jump;
}

/// Metres that a body's centre keeps from solids. Its radius allows for its length, so its flanks may come
/// nearer than that.
[[nodiscard]] inline double clearance_of(const Passability& body) {
    return std::max(0.75 * body.radius, 0.015);
}

/// Cells from a cell's centre to the farthest quarter that lies next to the cell. A cell is split unless the
/// body can go straight to all of those.
inline constexpr double split_reach = 1.07;
/// Cells beyond a bin within which its edges hold all that a body could touch.
inline constexpr double bin_margin = 1;

/// One cell as a class of body finds it.
struct Footing {
    static constexpr std::uint16_t split_bit = 0x8000;

    /// None where the cell is closed. A corner is open if all four ways round it are.
    std::uint8_t exits = 0;
    std::uint8_t room = 0;   ///< Rings of cells around this one that are free, if it is.
    std::uint16_t mark = 0;  ///< Its region; or `split_bit` and the number of its Quarters.

    [[nodiscard]] bool leads(unsigned way) const { return ((exits >> way) & 1U) != 0; }
    [[nodiscard]] bool split() const { return (mark & split_bit) != 0; }
    /// Whether it has all of its exits, and no solid near.
    [[nodiscard]] bool free() const { return exits == all_exits && !split(); }
};

struct Quarters {
    std::array<std::uint8_t, 4> exits{};
    std::array<std::uint16_t, 4> regions{};
};

/// The exits that a quarter of a cell has if no solid is in the way.
[[nodiscard]] constexpr std::uint8_t quarter_exits(std::uint8_t cell_exits, std::size_t quarter) {
    if (cell_exits == 0 || cell_exits == all_exits) return cell_exits;
    unsigned exits = 0;
    for (unsigned way = 0; way < neighbours.size(); ++way) {
        const Cell to =
            NavNode{static_cast<std::int32_t>(quarter & 1U), static_cast<std::int32_t>(quarter >> 1U)}
                .beside(way)
                .cell();
        const auto cell_way = std::ranges::find(neighbours, to) - neighbours.begin();
        if (to == Cell{} || ((cell_exits >> cell_way) & 1U) != 0) exits |= 1U << way;
    }
    return static_cast<std::uint8_t>(exits);
}

/// An unbroken stretch of a tile's border that can be crossed.
struct Portal {
    std::uint8_t first = 0;  ///< In nodes along the side, from its low end.
    std::uint8_t last = 0;
    std::uint16_t side = 0;
    std::uint16_t region = 0;

    /// Within the tile.
    [[nodiscard]] static constexpr NavNode border_node(unsigned side, std::int32_t along) {
        const std::int32_t across = side < 2 ? 2 * tile_side - 1 : 0;
        return side % 2 == 0 ? NavNode{across, along} : NavNode{along, across};
    }
};

/// The head of one block of memory, which is followed by its edges, quarters and portals. It has no padding.
/// A region, numbered from 1, is the nodes that can reach each other inside the tile.
struct Passage {
    std::uint16_t split_count = 0;
    std::uint16_t free_count = 0;  ///< Cells that the body can leave in every direction, with no solid near.
    std::uint16_t portal_count = 0;
    /// The region that has nearly all of the border, if no long barrier crosses the tile; else 0.
    std::uint16_t open_region = 0;
    EdgeBins bins;
    std::array<Footing, tile_cells> footings{};

    [[nodiscard]] const Footing& at(Cell within_tile) const {
        return footings[within_tile.z * tile_side + within_tile.x];
    }
    /// Their radii include the body's clearance, so that it meets them as a point.
    [[nodiscard]] std::span<const Edge> edges_near(Cell within_tile) const {
        return bins.near(edges(), within_tile);
    }
    [[nodiscard]] const Quarters& quarters_of(Footing split) const {
        return quarters()[split.mark & ~unsigned{Footing::split_bit}];
    }
    [[nodiscard]] std::span<const Portal> portals() const {
        return {reinterpret_cast<const Portal*>(quarters() + split_count), portal_count};
    }
    /// 0 where the body cannot be.
    [[nodiscard]] std::uint16_t region(NavNode node) const {
        const Footing footing = at(node.cell().within_tile());
        return footing.split() ? quarters_of(footing).regions[node.quarter()] : footing.mark;
    }

private:
    [[nodiscard]] const Edge* edges() const { return reinterpret_cast<const Edge*>(this + 1); }
    [[nodiscard]] const Quarters* quarters() const {
        return reinterpret_cast<const Quarters*>(edges() + bins.total());
    }
};

}  // namespace veld
