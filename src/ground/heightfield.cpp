// Answers the Ground's questions about places and steps from tiles, converting between metres and cells.
#include "ground/heightfield.h"

#include <algorithm>

namespace veld {
namespace {

/// The share of its clearance by which a body may be too near a solid, and still stand on open ground.
constexpr double open_tolerance = 0.1;
/// Cells that a body may go on the last slope that was measured.
constexpr double uneven_clearance = 0.2;

struct Slope {
    double height = 0;
    Vec2 rise;  ///< For each cell.
};

/// A big step is a sheer edge, and counts for nothing, unless the ground on one side continues it.
double big_rise(const Plots& plots, Cell at, Cell way, double rise) {
    const double before = plots.at(at).height - plots.at(at - way).height;
    const double after = plots.at(at + way + way).height - plots.at(at + way).height;
    return std::max(before / rise, after / rise) > 0.4 ? rise : 0;
}

inline double rise_toward(const Plots& plots, Cell at, Cell way, double cell) {
    const double rise = plots.at(at + way).height - plots.at(at).height;
    if (std::abs(rise) <= std::max(0.6, 0.75 * cell)) [[likely]]
        return rise;
    return big_rise(plots, at, way, rise);
}

/// Bilinear between the centres of cells.
inline Slope slope_at(const Plots& plots, const Stand& stand, double cell) {
    const Cell at = stand.cell.within_tile();
    const double height = plots.at(at).height;
    const Cell way{1 - 2 * static_cast<std::int32_t>(stand.within.x < 0.5),
                   1 - 2 * static_cast<std::int32_t>(stand.within.z < 0.5)};
    const Vec2 share{std::abs(stand.within.x - 0.5), std::abs(stand.within.z - 0.5)};
    const double along_x = rise_toward(plots, at, {way.x, 0}, cell);
    const double along_z = rise_toward(plots, at, {0, way.z}, cell);
    const double twist = rise_toward(plots, at, way, cell) - along_x - along_z;
    return {height + along_x * share.x + along_z * share.z + twist * share.x * share.z,
            {(along_x + twist * share.z) * way.x, (along_z + twist * share.x) * way.z}};
}

Slope slope_at(const Land& land, const Plots& plots, const Stand& stand, double cell) {
    return land.flat ? Slope{plots.all[0].height, {}} : slope_at(plots, stand, cell);
}

float water_above(const Plot& plot, double height) {
    return plot.depth > 0 ? static_cast<float>(std::max(plot.water_level() - height, 0.0)) : 0;
}

/// Cells that a body which floats may go before the water over it could be at another level.
double run_at_one_level(const Plots& plots, const Stand& stand) {
    const Cell at = stand.cell.within_tile();
    const Plot& own = plots.at(at);
    const double to_edge = 0.5 - std::max(std::abs(stand.within.x - 0.5), std::abs(stand.within.z - 0.5));
    for (const std::int32_t z : {-1, 0, 1}) {
        for (const std::int32_t x : {-1, 0, 1}) {
            const Plot& next = plots.at(at + Cell{x, z});
            if (next.depth > 0 &&
                (own.depth == 0 || next.water_level() > own.water_level() + 2 * Plot::depth_unit))
                return to_edge;
        }
    }
    return to_edge + 1;
}

}  // namespace

bool Heightfield::load(const Terrain& terrain) {
    frame_ = Frame(terrain.origin);
    per_metre_ = 1 / terrain.cell;
    const auto count = [&](double metres) { return std::max(1, floor_of(metres * per_metre_ + 1e-6)); };
    const Cell extent{count(terrain.size.x), count(terrain.size.z)};
    return landscape_.load(terrain, frame_.origin(), extent) && tiles_.open(extent, terrain.cell);
}

Bounds Heightfield::drop_tiles(const Bounds& box) {
    const Bounds placed{box.low + frame_.origin(), box.high + frame_.origin()};
    tiles_.forget(stand(placed.low).cell, stand(placed.high).cell);
    return grown(placed, tile_apron * cell());
}

Bounds Heightfield::forget(const Bounds& box) {
    return drop_tiles(
        landscape_.land_changed(grown({box.low - frame_.origin(), box.high - frame_.origin()}, cell())));
}

void Heightfield::revert() {
    landscape_.revert([&](const Bounds& box) { drop_tiles(box); });
}

void Heightfield::prepare(const Passability& body, Vec2 around) const {
    Walker walker(tiles_, body);
    const Cell reach = tiles_.is_small() ? tiles_.extent() : Cell{};
    const Cell middle = held_inside(stand(around)).cell;
    const auto [first, last] = tiles_under({middle - reach}, {middle + reach});
    for (std::int32_t z = first.z; z <= last.z; ++z) {
        for (std::int32_t x = first.x; x <= last.x; ++x) walker.passage({x * tile_side, z * tile_side});
    }
}

Vec2 Heightfield::metres(const Stand& stand) const {
    return frame_.origin() + (stand - Stand{{}, {}}) * cell();
}

Bounds Heightfield::bounds() const {
    return {frame_.origin(), metres({tiles_.extent(), {}})};
}

bool Heightfield::is_inside_solid(const Plot& plot, const Stand& at) const {
    if ((plot.marks & mark::filled) == 0) return false;
    return (plot.marks & mark::edged) == 0 || landscape_.is_inside_solid((at - Stand{{}, {}}) * cell());
}

Surface Heightfield::surface(Vec3 near) const {
    constexpr double under_bed = 0.05;  // Metres.
    const Stand asked = stand(near);
    const Stand at = held_inside(asked);
    const Land* land = tiles_.land(at.cell.tile());
    if (land == nullptr) return {};
    const Cell within = at.cell.within_tile();
    const Plot& below = land->under().at(within);
    const bool spanned = (below.marks & mark::bridge) != 0 && below.depth > 0;
    // A swimmer beside a bridge finds the bed as it is under the bridge too, and not sloping up to the deck.
    const double bed = land->bridged ? slope_at(land->under(), at, cell()).height : 0;
    const bool submerged =
        land->bridged && below.depth > 0 &&
        (!spanned || (near.y < below.water_level() - Plot::depth_unit && near.y >= bed - under_bed));
    const Plot& plot = submerged ? below : land->top.at(within);
    const double height = submerged ? bed : slope_at(*land, land->top, at, cell()).height;
    const auto covers = [&](const Edge& edge) { return length(edge.away(at.in_tile())) < edge.radius; };
    const bool in_solid =
        is_inside_solid(plot, at) ||
        ((plot.marks & mark::edged) != 0 && std::ranges::any_of(land->edges_near(within), covers));
    return {.loaded = true,
            .height = height,
            .water_depth = water_above(plot, height),
            .obstacle = static_cast<float>(plot.obstacle) * Plot::obstacle_unit,
            .forest = (plot.marks & mark::forest) != 0,
            .road = (plot.marks & mark::road) != 0,
            .bridge = (plot.marks & mark::bridge) != 0 && !submerged,
            .blocked = (plot.marks & (mark::solid | mark::barred)) != 0 || in_solid || at.cell != asked.cell,
            .headroom = spanned && !submerged ? static_cast<float>(height - below.water_level()) : 0};
}

std::optional<Room> Heightfield::room(const Passability& body, Vec2 at, double y) const {
    const Stand there = stand(at);
    const Land* land = tiles_.covers(there.cell) ? tiles_.land(there.cell.tile()) : nullptr;
    if (land == nullptr || (land->any_marks & mark::bridge) != 0)
        return room_at(*this, body, at_height(at, y));
    const Plot& plot = land->top.at(there.cell.within_tile());
    const double height = land->flat ? plot.height : slope_at(land->top, there, cell()).height;
    return room_over(body, {.height = height,
                            .water_depth = water_above(plot, height),
                            .obstacle = static_cast<float>(plot.obstacle) * Plot::obstacle_unit});
}

SweepResult Heightfield::sweep_one(const Sweep& sweep) const {
    Walker walker(tiles_, *sweep.body);
    Stand at = stand(sweep.from);
    const bool touched = slide(walker, at, in_cells(sweep.step));
    double clear = clear_distance(walker, at);
    const Stand inside = held_inside(at);
    const Land* land = tiles_.land(inside.cell.tile());
    if (land == nullptr || !walker.loaded()) return {.position = sweep.from};

    const Plots& plots = land->plots_for(*sweep.body);
    const Slope slope = slope_at(*land, plots, inside, cell());
    if (sweep.body->draught > 0 && land->deepest > 0)
        clear = std::min(clear, run_at_one_level(plots, inside));
    // A swimmer does not follow the bed.
    if (!land->flat && sweep.body->least_depth <= 0) clear = std::min(clear, uneven_clearance);
    return {.loaded = true,
            .touched = touched,
            .position = at_height(metres(at), slope.height),
            .clear = static_cast<float>(clear * cell()),
            .rise_x = static_cast<float>(slope.rise.x * per_metre_),
            .rise_z = static_cast<float>(slope.rise.z * per_metre_),
            .water_depth = land->deepest > 0 || land->bridged
                               ? water_above(plots.at(inside.cell.within_tile()), slope.height)
                               : 0};
}

void Heightfield::sweep(std::span<const Sweep> sweeps, std::span<SweepResult> results) const {
    for (std::size_t i = 0; i < sweeps.size(); ++i) results[i] = sweep_one(sweeps[i]);
}

bool Heightfield::is_open(Walker& walker, const Stand& at) const {
    const Footing footing = walker.at(at.cell);
    if (footing.exits == 0 ||
        (footing.split() && gap_to_solids(walker, at) < -open_tolerance * walker.clearance()))
        return false;
    const Land* land = tiles_.land(at.cell.tile());
    return land->plain || !is_inside_solid(land->top.at(at.cell.within_tile()), at);
}

bool Heightfield::is_open(const Passability& body, Vec3 at) const {
    Walker walker(tiles_, body);
    return is_open(walker, stand(at));
}

std::optional<Vec2> Heightfield::nearest_open_cell(const Passability& body, Vec2 at, double reach) const {
    Walker walker(tiles_, body, Use::passing);
    const auto [first, last] = tiles_under(stand(at - Vec2{reach, reach}), stand(at + Vec2{reach, reach}));
    std::optional<Vec2> found;
    const auto look_in = [&](Cell corner) {
        const Passage* passage = walker.passage(corner);
        for (std::int32_t index = 0; passage != nullptr && index < tile_cells; ++index) {
            if (passage->footings[index].exits == 0) continue;
            const Stand centre{corner + Cell{index % tile_side, index / tile_side}};
            const double distance = length(metres(centre) - at);
            if (distance >= reach || !is_open(walker, centre)) continue;
            found = metres(centre);
            reach = distance;
        }
    };
    for (std::int32_t z = first.z; z <= last.z; ++z) {
        for (std::int32_t x = first.x; x <= last.x; ++x) look_in({x * tile_side, z * tile_side});
    }
    return found;
}

double Heightfield::free_run(const Passability& body, Vec3 from, Vec2 step) const {
    Walker walker(tiles_, body);
    const Vec2 cells = in_cells(step);
    const Barriers barriers = barriers_along(walker, stand(from), cells);
    if (barriers.closed >= 1 || barriers.closed <= 0) return barriers.first();
    return std::clamp(barriers.closed - walker.margin() / length(cells), 0.0, barriers.solid);
}

}  // namespace veld
