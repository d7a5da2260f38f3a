// Floors, headroom, jumps and drops.
#include "ground/voxels/climber.h"

#include <utility>

namespace veld {
namespace {

/// The most of a block that a body keeps from a wall. A wider body is kept out of gaps by `has_width`.
constexpr double widest_margin = 0.45;
constexpr double longest_stride = 0.2;
constexpr double most_strides = 8192;
/// So that a float that stands for a whole number of blocks counts as that number.
constexpr double rounding_slack = 1e-4;
constexpr double most_blocks = 4096;
constexpr std::int32_t swimmers_ledge = 32;
constexpr std::int32_t widest_body = 16;  ///< Blocks.

std::int32_t whole_blocks(double blocks) {
    return floor_of(saturate((blocks + rounding_slack) / most_blocks) * most_blocks);
}

}  // namespace

std::optional<std::int32_t> nearest_floor(BlockReader& blocks, Cell column, double height) {
    const auto is_floor = [&](std::int32_t level) {
        return blocks.stops({column.x, level - 1, column.z}) && !blocks.stops({column.x, level, column.z});
    };
    const std::int32_t top = blocks.size().y;
    const double hint = saturate(height / top) * top;
    std::int32_t below = floor_of(hint);
    // Whatever is in the water is over its bed, however near the top of a roof may be.
    if (blocks.at({column.x, below, column.z}) == Block::water) {
        std::int32_t bed = below;
        while (blocks.at({column.x, bed - 1, column.z}) == Block::water) --bed;
        if (is_floor(bed)) return bed;
    }
    for (std::int32_t above = below + 1; below > 0 || above <= top;) {
        const bool up = below <= 0 || (above <= top && above - hint <= hint - below);
        const std::int32_t level = up ? above++ : below--;
        if (is_floor(level)) return level;
    }
    return std::nullopt;
}

std::int32_t water_above(BlockReader& blocks, Cell column, std::int32_t level) {
    std::int32_t depth = 0;
    while (blocks.at({column.x, level + depth, column.z}) == Block::water) ++depth;
    return depth;
}

Climber::Climber(BlockReader blocks, const Passability& body, double block)
    : blocks_(blocks),
      margin_(std::min(body.radius / block, widest_margin)),
      width_(std::min(whole_blocks(2 * clearance_of(body) / block - 2 * rounding_slack) + 1, widest_body)),
      headroom_(whole_blocks(body.height / block - 2 * rounding_slack) + 1),
      rise_(body.least_depth > 0 ? swimmers_ledge : std::max(1, whole_blocks(body.step_up / block))),
      drop_(body.least_depth > 0 ? swimmers_ledge : std::max(1, whole_blocks(body.drop / block))),
      wading_(whole_blocks(body.least_depth > 0 ? most_blocks : body.wading_depth / block)),
      least_water_(body.least_depth > 0 ? whole_blocks(body.least_depth / block - 2 * rounding_slack) + 1
                                        : 0),
      forest_(body.forest) {}

bool Climber::is_clear(Cell column, std::int32_t low, std::int32_t high) {
    for (std::int32_t y = low; y < high; ++y) {
        if (blocks_.stops({column.x, y, column.z})) return false;
    }
    return true;
}

bool Climber::has_width(Cell column, std::int32_t level, Cell axis) {
    std::int32_t found = 1;
    for (const Cell way : {axis, Cell{} - axis}) {
        // A slope beside it is no wall, so each column may be a step higher than the last.
        std::int32_t entry = level;
        for (Cell at = column + way; found < width_; at = at + way, ++found) {
            const std::int32_t highest = entry + rise_;
            while (entry <= highest && !is_clear(at, entry, entry + headroom_)) ++entry;
            if (entry > highest) break;
        }
    }
    return found == width_;
}

bool Climber::can_stand(Cell column, std::int32_t level) {
    const std::int32_t water = water_above(blocks_, column, level);
    return blocks_.at({column.x, level - 1, column.z}) == Block::solid &&
           is_clear(column, level, level + headroom_) && water >= least_water_ && water <= wading_ &&
           (forest_ || blocks_.at({column.x, level, column.z}) != Block::foliage) &&
           (width_ == 1 || (has_width(column, level, {1, 0}) && has_width(column, level, {0, 1})));
}

std::optional<Perch> Climber::perch(Stand stand, double height) {
    const std::optional<std::int32_t> level = nearest_floor(blocks_, stand.cell, height);
    if (!level || !can_stand(stand.cell, *level)) return std::nullopt;
    return Perch{stand, *level};
}

std::optional<std::int32_t> Climber::cross(Cell from, std::int32_t level, unsigned side) {
    const Cell to = from + neighbours[side];
    // It goes in at the lowest height at which it fits, having jumped to that, and then falls.
    std::int32_t entry = level;
    while (!is_clear(to, entry, entry + headroom_)) {
        if (entry == level + rise_ || blocks_.stops({from.x, entry + headroom_, from.z})) return std::nullopt;
        ++entry;
    }
    while (entry > level - drop_ && !blocks_.stops({to.x, entry - 1, to.z})) --entry;
    if (!can_stand(to, entry)) return std::nullopt;
    return entry;
}

Climber::Ways Climber::ways(Cell column, std::int32_t level) {
    Ways found;
    const auto open = [&](unsigned way, std::int32_t landing) {
        found.footing.exits |= 1U << way;
        found.levels[way] = landing;
    };
    for (unsigned side = 0; side < side_count; ++side) {
        if (const auto landing = cross(column, level, side)) open(side, *landing);
    }
    for (unsigned side = 0; side < side_count; ++side) {
        const unsigned next = (side + 1) % side_count;
        if (!found.footing.leads(side) || !found.footing.leads(next)) continue;
        const auto landing = cross(column + neighbours[side], found.levels[side], next);
        if (landing && landing == cross(column + neighbours[next], found.levels[next], side))
            open(side_count + side, *landing);
    }
    return found;
}

void Climber::cross_edge(Perch& perch, Ways& here, double& coordinate, unsigned forward_side) {
    if (coordinate >= 0 && coordinate < 1) return;
    const bool forward = coordinate >= 1;
    const unsigned side = forward ? forward_side : forward_side + 2;
    if (!here.footing.leads(side)) {
        coordinate = saturate(coordinate);
        return;
    }
    coordinate += forward ? -1 : 1;
    perch.stand.cell = perch.stand.cell + neighbours[side];
    perch.level = here.levels[side];
    here = ways(perch.stand.cell, perch.level);
}

bool Climber::slide(Perch& perch, Vec2 step) {
    Ways here = ways(perch.stand.cell, perch.level);
    const double wanted = std::max(1.0, std::ceil(length(step) / longest_stride));
    const Vec2 stride = step * (1 / wanted);
    bool touched = wanted > most_strides;
    Vec2& within = perch.stand.within;
    for (auto left = static_cast<std::int32_t>(std::min(wanted, most_strides)); left > 0; --left) {
        const Perch before = perch;
        within = within + stride;
        cross_edge(perch, here, within.x, 0);
        cross_edge(perch, here, within.z, 1);
        if (!keep_margin(here.footing, within, margin_)) continue;
        touched = true;
        const Stand held = held_to_stride(before.stand, perch.stand, stride);
        if (std::exchange(perch.stand, held).cell == held.cell) continue;
        perch.level = before.level;
        here = ways(held.cell, perch.level);
    }
    return touched;
}

double Climber::run(Perch& perch, Vec2 step) {
    for (CellLine line(perch.stand, step);;) {
        const auto [share, side] = line.exit();
        if (share >= 1) return 1;
        const std::optional<std::int32_t> landing = cross(line.cell(), perch.level, side);
        if (!landing) return std::max(share, 0.0);
        perch.level = *landing;
        line.cross(side);
    }
}

bool Climber::walks(Perch from, Perch to) {
    const Vec2 step = to.stand - from.stand;
    Perch middle = from;
    if (run(middle, step) < 1 || middle.level != to.level) return false;
    if (from.stand.cell == to.stand.cell) return true;
    const Vec2 aside = Vec2{step.z, -step.x} * (0.9 * margin_ / length(step));
    return std::ranges::all_of(std::array{aside, aside * -1}, [&](Vec2 offset) {
        Perch flank = from;
        if (run(flank, offset) < 1) return false;
        flank.stand = from.stand.moved(offset);
        return run(flank, step) >= 1;
    });
}

}  // namespace veld
