// What each kind of far search is charged, and how far it may go.
#include "world/store/route_searches.h"

#include "ground/heightfield.h"
#include "map/tables.h"

namespace veld {
namespace {

/// The work that a search is charged for entering a tile. That is what it costs to rasterise one, whether or
/// not it is at hand, so that no result depends on what is cached. A small terrain has all of them at hand.
constexpr std::uint32_t tile_work = 1000;
constexpr std::uint32_t small_terrain_tile_work = 100;
constexpr std::uint32_t region_work = 10;
/// Tiles that a search may enter in the quick lane.
constexpr std::uint32_t quick_tiles = 192;

/// Cells that a search of another ground may open in the quick lane, and in all.
constexpr std::uint32_t quick_cells = 16384;
constexpr std::uint32_t most_cells = 262144;
constexpr double nearby_metres = 32;

}  // namespace

TerrainSearch::TerrainSearch(Memory& memory)
    : regions_{Buffer<RegionNode>(memory), Buffer<RegionNode>(memory)} {
    // A refusal is counted, and fails the making of the world.
    static_cast<void>(regions_.nodes.reserve(usual_nodes / 2) && regions_.frontier.reserve(usual_nodes));
}

void TerrainSearch::begin(const Land& land, const Passability& body, Node from, Node to) {
    regions_.begin(Walker(land, body), from, to);
}

Progress TerrainSearch::run(const Land& land, const Passability& body, std::uint32_t until,
                            std::uint32_t& work) {
    Walker walker(land, body, Use::passing);
    Progress progress = Progress::searching;
    while (progress == Progress::searching && work < until) {
        const std::uint32_t entered = regions_.tiles;
        progress = advance(regions_, walker);
        work += region_work +
                (regions_.tiles - entered) * (land.is_small() ? small_terrain_tile_work : tile_work);
    }
    return progress;
}

void TerrainSearch::end() {
    regions_.nodes.clear();
    regions_.frontier.clear();
    regions_.buckets.fill(0);
    regions_.best = 0;
    regions_.nodes.shrink_to(usual_nodes / 2);
    regions_.frontier.shrink_to(usual_nodes);
}

void TerrainSearch::swap(TerrainSearch& other) noexcept {
    regions_.nodes.swap(other.regions_.nodes);
    regions_.frontier.swap(other.regions_.frontier);
    std::swap(regions_.buckets, other.regions_.buckets);
    std::swap(regions_.goal, other.regions_.goal);
    std::swap(regions_.limit, other.regions_.limit);
    std::swap(regions_.tiles, other.regions_.tiles);
    std::swap(regions_.best, other.regions_.best);
    std::swap(regions_.cut_short, other.regions_.cut_short);
}

bool TerrainSearch::is_long(const Land& land) const {
    return regions_.tiles > quick_tiles && !land.is_small();
}

bool TerrainSearch::is_beside(Node node, Node low, Node high) {
    // A route runs along its barrier, so a way through that opens beside it.
    constexpr std::int32_t reach = 2 * tile_side;
    const Cell at = node.cell();
    return at.x >= low.cell().x - reach && at.x <= high.cell().x + reach && at.z >= low.cell().z - reach &&
           at.z <= high.cell().z + reach;
}

bool TerrainSearch::is_sound(Node node) {
    return std::max(std::abs(double{1} * node.x), std::abs(double{1} * node.z)) <= 4 * max_cells_per_side;
}

bool TerrainSearch::is_sound() const {
    const std::uint32_t settled = regions_.nodes.size();
    for (std::uint32_t index = 0; index < settled; ++index) {
        const RegionNode& node = regions_.nodes[index];
        if (!is_sound(node.entry) || node.parent >= std::max(index, 1U) || node.chained > index) return false;
    }
    const auto is_waiting = [&](const RegionNode& node) {
        return is_sound(node.entry) && node.parent < std::max(settled, 1U);
    };
    return std::ranges::all_of(regions_.frontier, is_waiting) &&
           std::ranges::max(regions_.buckets) <= settled && regions_.best < std::max(settled, 1U) &&
           is_sound(regions_.goal);
}

void GroundSearch::begin(const Land& land, const Passability& body, Node from, Node to) {
    cells_.begin(SweptLattice(land, body), from, to, LatticeSearch::Spread::along_barriers, most_cells);
}

Progress GroundSearch::run(const Land& land, const Passability& body, std::uint32_t until,
                           std::uint32_t& work) {
    SweptLattice lattice(land, body);
    Progress progress = Progress::searching;
    for (; progress == Progress::searching && work < until; work += node_work)
        progress = cells_.advance(lattice);
    return progress;
}

bool GroundSearch::is_long(const Land& /*land*/) const {
    return cells_.size() > quick_cells;
}

bool GroundSearch::are_close(Node a, Node b) {
    return length(from_above(a) - from_above(b)) < nearby_metres;
}

bool GroundSearch::is_beside(Node node, Node low, Node high) {
    return contains(grown({from_above(low), from_above(high)}, nearby_metres), from_above(node));
}

}  // namespace veld
