// Works out a tile's exits, room, regions and portals for one class of body.
#include "ground/tile.h"

#include <algorithm>

#include "base/maths.h"
#include "ground/landscape.h"

namespace veld {
namespace {

constexpr bool inside(Cell cell) {
    return cell.x >= 0 && cell.x < tile_side && cell.z >= 0 && cell.z < tile_side;
}

template <class Visit>
void each_cell(std::int32_t margin, const Visit& visit) {
    for (std::int32_t z = -margin; z < tile_side + margin; ++z) {
        for (std::int32_t x = -margin; x < tile_side + margin; ++x) visit(Cell{x, z});
    }
}

class Rules {
public:
    Rules(const Land& land, const Passability& body, double cell)
        : land_(&land),
          rise_(static_cast<float>(cell * sine(body.slope) / cosine(body.slope))),
          // Taking the lesser makes every way two-way: nothing steps down where it could not climb back.
          ledge_(body.least_depth > 0 ? any_ledge : std::max(rise_, std::min(body.step_up, body.drop))) {
        each_cell(1, [&](Cell at) { open_[index(at)] = can_stand(at, body); });
    }

    [[nodiscard]] bool can_cross(Cell from, Cell to) const {
        if (!open_[index(from)] || !open_[index(to)]) return false;
        const Plot& a = land_->at(from);
        const Plot& b = land_->at(to);
        const float allowed = (a.marks & b.marks & mark::graded) != 0 ? graded_allowance * ledge_ : ledge_;
        return std::abs(a.height - b.height) <= allowed;
    }

private:
    /// Two ramps that overlap at different heights still leave a cliff.
    static constexpr float graded_allowance = 3;
    static constexpr float any_ledge = 1e9F;
    /// The share of the way to a closed neighbour's height that a body at the edge of its cell may stand.
    static constexpr float edge_share = 0.1F;

    static std::size_t index(Cell at) { return (at.z + tile_apron) * padded_side + at.x + tile_apron; }

    /// The gentler of the rises on either side, so that the rim and the foot of a cliff count as level.
    [[nodiscard]] float rise_across(Cell at, Cell way) const {
        const float before = land_->at(at).height - land_->at(at - way).height;
        const float after = land_->at(at + way).height - land_->at(at).height;
        return before * after > 0 ? std::min(std::abs(before), std::abs(after)) : 0;
    }

    [[nodiscard]] float deepest_fall(Cell at) const {
        float fall = 0;
        for (const Cell way : neighbours)
            fall = std::max(fall, land_->at(at).height - land_->at(at + way).height);
        return fall;
    }

    [[nodiscard]] bool can_stand(Cell at, const Passability& body) const {
        const Plot& plot = land_->at(at);
        if ((plot.marks & (mark::solid | mark::barred | (body.forest ? 0 : mark::forest))) != 0) return false;
        const float depth = static_cast<float>(plot.depth) * Plot::depth_unit;
        if (body.least_depth > 0) return depth >= body.least_depth;
        if (depth > 0 && depth + edge_share * deepest_fall(at) > body.wading_depth) return false;
        return (plot.marks & mark::graded) != 0 ||
               square(rise_across(at, {1, 0})) + square(rise_across(at, {0, 1})) <= square(rise_);
    }

    const Land* land_;
    float rise_;   ///< The most that a walkable slope gains across one cell.
    float ledge_;  ///< The greatest difference between neighbours that can be crossed.
    std::array<bool, padded_cells> open_{};
};

std::uint8_t exits_from(const Rules& rules, Cell at) {
    unsigned exits = 0;
    for (unsigned side = 0; side < side_count; ++side) {
        if (rules.can_cross(at, at + neighbours[side])) exits |= 1U << side;
    }
    for (unsigned side = 0; side < side_count; ++side) {
        const unsigned next = (side + 1) % side_count;
        const Cell corner = at + neighbours[side_count + side];
        if ((exits >> side & exits >> next & 1U) != 0 && rules.can_cross(at + neighbours[side], corner) &&
            rules.can_cross(at + neighbours[next], corner)) {
            exits |= 1U << (side_count + side);
        }
    }
    return static_cast<std::uint8_t>(exits);
}

/// A two-pass distance transform, in which everything beyond the tile counts as closed.
void measure_room(Passage& passage) {
    const auto room_beside = [&](Cell at) {
        return inside(at) && passage.at(at).exits == all_exits ? passage.at(at).room + 1 : 0;
    };
    const auto shrink = [&](Cell at, std::int32_t way) {
        Footing& footing = passage.at(at);
        footing.room = static_cast<std::uint8_t>(
            std::min({int{footing.room}, room_beside(at + Cell{way, 0}), room_beside(at + Cell{way, way}),
                      room_beside(at + Cell{0, way}), room_beside(at + Cell{-way, way})}));
    };
    for (Footing& footing : passage.footings) footing.room = footing.exits == all_exits ? tile_side : 0;
    each_cell(0, [&](Cell at) { shrink(at, -1); });
    each_cell(0, [&](Cell at) { shrink(Cell{tile_side - 1, tile_side - 1} - at, 1); });
}

void label_regions(Passage& passage) {
    std::array<Cell, tile_cells> frontier;
    std::uint16_t regions = 0;
    each_cell(0, [&](Cell seed) {
        if (passage.at(seed).exits == 0 || passage.at(seed).region != 0) return;
        passage.at(seed).region = ++regions;
        std::size_t waiting = 0;
        frontier[waiting++] = seed;
        while (waiting > 0) {
            const Cell at = frontier[--waiting];
            for (unsigned side = 0; side < side_count; ++side) {
                const Cell next = at + neighbours[side];
                if (!passage.at(at).leads(side) || !inside(next) || passage.at(next).region != 0) continue;
                passage.at(next).region = regions;
                frontier[waiting++] = next;
            }
        }
    });
}

void find_portals(Passage& passage) {
    constexpr std::int32_t last = tile_side - 1;
    constexpr std::array<Cell, side_count> first_cells{{{last, 0}, {last, last}, {0, last}, {0, 0}}};
    for (unsigned side = 0; side < side_count; ++side) {
        const Cell along = neighbours[(side + 1) % side_count];
        const auto border = [&](std::int32_t i) {
            return first_cells[side] + Cell{along.x * i, along.z * i};
        };
        for (std::int32_t i = 0; i < tile_side; ++i) {
            if (!passage.at(border(i)).leads(side)) continue;
            const std::int32_t start = i;
            // While the corner ahead is open, the cells on both sides of the border stay in their regions.
            while (i < last && passage.at(border(i)).leads(side_count + side)) ++i;
            const Cell middle = border((start + i) / 2);
            passage.portals[passage.portal_count++] = {static_cast<std::uint8_t>(middle.x),
                                                       static_cast<std::uint8_t>(middle.z),
                                                       static_cast<std::uint8_t>(side)};
        }
    }
}

}  // namespace

void find_passage(const Land& land, const Passability& body, double cell, Passage& passage) {
    const Rules rules(land, body, cell);
    each_cell(0, [&](Cell at) { passage.at(at).exits = exits_from(rules, at); });
    measure_room(passage);
    label_regions(passage);
    find_portals(passage);
}

}  // namespace veld
