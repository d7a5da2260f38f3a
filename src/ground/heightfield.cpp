// Answers the Ground's questions from tiles, converting between metres and cells.
#include "ground/heightfield.h"

#include <algorithm>

namespace veld {
namespace {

/// The most of a cell that a body keeps from a closed edge, so that it fits through a gap of one cell.
constexpr double widest_margin = 0.45;
/// Cells that a body may go on the last slope that was measured.
constexpr double uneven_clearance = 0.2;
/// A cell has one height, so a sight line may dip this many cells under it on a slope and still be clear.
constexpr double sight_allowance = 0.5;

struct Slope {
    double height = 0;
    Vec2 rise;  ///< For each cell.
};

/// The rise to a neighbour, or 0 over a sheer edge: a big step that the ground on neither side continues.
double rise_toward(const Land& land, Cell at, Cell way, double cell) {
    const double rise = land.at(at + way).height - land.at(at).height;
    if (std::abs(rise) <= std::max(0.6, 0.75 * cell)) return rise;
    const double before = land.at(at).height - land.at(at - way).height;
    const double after = land.at(at + way + way).height - land.at(at + way).height;
    return std::max(before / rise, after / rise) > 0.4 ? rise : 0;
}

/// Bilinear between the centres of cells.
Slope slope_at(const Tile& tile, const Stand& stand, double cell) {
    const Cell at = stand.cell.within_tile();
    const double height = tile.land.at(at).height;
    if (tile.flat) return {height, {}};
    const Cell way{stand.within.x < 0.5 ? -1 : 1, stand.within.z < 0.5 ? -1 : 1};
    const Vec2 share{std::abs(stand.within.x - 0.5), std::abs(stand.within.z - 0.5)};
    const double along_x = rise_toward(tile.land, at, {way.x, 0}, cell);
    const double along_z = rise_toward(tile.land, at, {0, way.z}, cell);
    const double twist = rise_toward(tile.land, at, way, cell) - along_x - along_z;
    return {height + along_x * share.x + along_z * share.z + twist * share.x * share.z,
            {(along_x + twist * share.z) * way.x, (along_z + twist * share.x) * way.z}};
}

/// NaN gives `-limit`.
double bounded(double value, double limit) {
    return value > -limit ? std::min(value, limit) : -limit;
}

}  // namespace

bool Heightfield::load(const Terrain& terrain) {
    frame_ = Frame(terrain.origin);
    per_metre_ = 1 / terrain.cell;
    const auto count = [&](double metres) { return std::max(1, floor_of(metres * per_metre_ + 1e-6)); };
    const Cell extent{count(terrain.size.x), count(terrain.size.z)};
    return landscape_.load(terrain, frame_.origin(), extent) && tiles_.open(extent, terrain.cell);
}

std::optional<Bounds> Heightfield::add(const Feature& feature) {
    if (!landscape_.add(feature)) return std::nullopt;
    return forget(landscape_.stamps().back());
}

Bounds Heightfield::forget(const Stamp& stamp) {
    const Bounds box{stamp.bounds.low + frame_.origin(), stamp.bounds.high + frame_.origin()};
    tiles_.forget(stand(box.low).cell, stand(box.high).cell);
    return grown(box, tile_apron * cell());
}

Bounds Heightfield::forget(const Bounds& box) {
    tiles_.forget(stand(box.low).cell, stand(box.high).cell);
    Bounds affected = grown(box, tile_apron * cell());
    landscape_.remeasure({affected.low - frame_.origin(), affected.high - frame_.origin()},
                         [&](const Stamp& stamp) { affected = joined(affected, forget(stamp)); });
    return affected;
}

void Heightfield::revert() {
    landscape_.revert([&](const Stamp& stamp) { forget(stamp); });
}

void Heightfield::prepare(const Passability& body, Vec2 around) const {
    constexpr std::int64_t small_terrain = 768 * 768;  // Cells.
    Walker walker(tiles_, body);
    const Cell extent = tiles_.extent();
    const Cell reach =
        std::int64_t{extent.x} * extent.z <= small_terrain ? extent : Cell{tile_side, tile_side};
    const Cell middle = held_inside(stand(around)).cell;
    const Cell first = held_inside({middle - reach}).cell.tile();
    const Cell last = held_inside({middle + reach}).cell.tile();
    for (std::int32_t z = first.z; z <= last.z; ++z) {
        for (std::int32_t x = first.x; x <= last.x; ++x) walker.passage({x * tile_side, z * tile_side});
    }
}

Vec2 Heightfield::in_cells(Vec2 step) const {
    return {bounded(step.x * per_metre_, 2 * max_cells_per_side),
            bounded(step.z * per_metre_, 2 * max_cells_per_side)};
}

Stand Heightfield::stand(Vec2 at) const {
    return Stand{{}, {}}.moved(in_cells(at - frame_.origin()));
}

Vec2 Heightfield::metres(const Stand& stand) const {
    return frame_.origin() + (stand - Stand{{}, {}}) * cell();
}

Stand Heightfield::held_inside(Stand stand) const {
    const Cell inside{std::clamp(stand.cell.x, 0, tiles_.extent().x - 1),
                      std::clamp(stand.cell.z, 0, tiles_.extent().z - 1)};
    return inside == stand.cell ? stand : Stand{inside};
}

double Heightfield::margin(const Passability& body) const {
    // Toward a steep bank the bed rises out of the water before the edge of the last deep cell.
    return body.least_depth > 0 ? widest_margin : std::min(body.radius * per_metre_, widest_margin);
}

Bounds Heightfield::bounds() const {
    return {frame_.origin(), metres({tiles_.extent(), {}})};
}

Surface Heightfield::surface(Vec3 near) const {
    const Stand asked = stand(near);
    const Stand at = held_inside(asked);
    const Tile* tile = tiles_.tile(at.cell.tile());
    if (tile == nullptr) return {};
    const Plot& plot = tile->land.at(at.cell.within_tile());
    const double height = slope_at(*tile, at, cell()).height;
    const double level = plot.height + static_cast<float>(plot.depth) * Plot::depth_unit;
    return {.loaded = true,
            .height = height,
            .water_depth = plot.depth > 0 ? static_cast<float>(std::max(level - height, 0.0)) : 0,
            .obstacle = static_cast<float>(plot.obstacle) * Plot::obstacle_unit,
            .forest = (plot.marks & mark::forest) != 0,
            .road = (plot.marks & mark::road) != 0,
            .bridge = (plot.marks & mark::bridge) != 0,
            .blocked = (plot.marks & (mark::solid | mark::barred)) != 0 || at.cell != asked.cell};
}

SweepResult Heightfield::sweep_one(const Sweep& sweep) const {
    Walker walker(tiles_, *sweep.body);
    const double keep = margin(*sweep.body);
    Stand at = stand(sweep.from);
    const bool touched = slide(walker, at, in_cells(sweep.step), keep);
    const Footing footing = walker.at(at.cell);
    const Stand inside = held_inside(at);
    const Tile* tile = tiles_.tile(inside.cell.tile());
    if (tile == nullptr || !walker.loaded()) return {.position = sweep.from};

    const Slope slope = slope_at(*tile, inside, cell());
    double clear = footing.exits == all_exits ? footing.room + 1 - keep : 0;
    if (!tile->flat) clear = std::min(clear, uneven_clearance);
    return {.loaded = true,
            .touched = touched,
            .position = at_height(metres(at), slope.height),
            .clear = static_cast<float>(clear * cell()),
            .rise_x = static_cast<float>(slope.rise.x * per_metre_),
            .rise_z = static_cast<float>(slope.rise.z * per_metre_)};
}

void Heightfield::sweep(std::span<const Sweep> sweeps, std::span<SweepResult> results) const {
    for (std::size_t i = 0; i < sweeps.size(); ++i) results[i] = sweep_one(sweeps[i]);
}

bool Heightfield::is_open(const Passability& body, Vec3 at) const {
    return Walker(tiles_, body).at(stand(at).cell).exits != 0;
}

double Heightfield::free_run(const Passability& body, Vec3 from, Vec2 step) const {
    Walker walker(tiles_, body);
    const Vec2 cells = in_cells(step);
    const double share = first_barrier(walker, stand(from), cells);
    return share >= 1 || share <= 0 ? share : std::max(0.0, share - margin(body) / length(cells));
}

bool Heightfield::sees(Vec3 eye, Vec3 target) const {
    const Stand from = held_inside(stand(eye));
    const Stand to = held_inside(stand(target));
    const auto plain = [&](Cell at) {
        const Tile* tile = tiles_.tile(at);
        return tile != nullptr && tile->plain && tile->land.plots[0].height <= std::min(eye.y, target.y);
    };
    const Cell a = from.cell.tile();
    const Cell b = to.cell.tile();
    if (std::abs(a.x - b.x) <= 1 && std::abs(a.z - b.z) <= 1 && plain(a) && plain(b) && plain({a.x, b.z}) &&
        plain({b.x, a.z})) {
        return true;
    }

    double entered = 0;
    for (CellLine line(from, to - from); tiles_.covers(line.cell());) {
        const Tile* tile = tiles_.tile(line.cell().tile());
        if (tile == nullptr) return false;
        const Plot& plot = tile->land.at(line.cell().within_tile());
        const auto [left, side] = line.exit();
        const double lowest =
            std::min(mix(eye.y, target.y, entered), mix(eye.y, target.y, std::min(left, 1.0)));
        const double top =
            plot.obstacle > 0 ? plot.obstacle * double{Plot::obstacle_unit} : -sight_allowance * cell();
        // A wall marks every cell that it touches, so one who stands close by it is in such a cell, and yet
        // in view.
        const bool at_an_end = line.cell() == from.cell || line.cell() == to.cell;
        const auto passes_by = [&] {
            const Vec2 start = from - Stand{{}, {}};
            return landscape_.clear_of_solids((start + (to - from) * entered) * cell(),
                                              (start + (to - from) * std::min(left, 1.0)) * cell());
        };
        const bool beside_wall = plot.obstacle > 0 && at_an_end;
        if (lowest < plot.height + top && (!beside_wall || !passes_by())) return false;
        if (left >= 1) break;
        entered = left;
        line.cross(side);
    }
    return true;
}

bool Heightfield::connected(const Passability& body, Vec3 from, Vec3 to) const {
    Walker walker(tiles_, body);
    const Stand start = stand(from);
    const Stand end = stand(to);
    if (start.cell.tile() != end.cell.tile() && first_barrier(walker, start, end - start) >= 1) {
        return walker.at(end.cell).exits != 0;
    }
    return find_crossings(walker, start.cell, end.cell).connected;
}

Path Heightfield::find_path(const Passability& body, Vec3 from, Vec3 to, std::uint32_t budget,
                            std::span<Vec3> corners) const {
    const std::scoped_lock lock(searching_);
    Walker walker(tiles_, body);
    const auto room =
        static_cast<std::uint32_t>(std::min<std::size_t>(corners.size(), PathFinder::most_corners));
    const PathFinder::Found found = paths_.find(walker, stand(from), stand(to), margin(body), budget, room);
    for (std::uint32_t i = 0; i < found.path.points; ++i) {
        corners[i] = at_height(metres(found.corners[i]), from.y);
        corners[i].y = surface(corners[i]).height;
    }
    return found.path;
}

}  // namespace veld
