// Taking in a level's colliders, and making a terrain of them.
#include "veld/level.h"

#include <algorithm>

#include "base/float_mode.h"
#include "base/hasher.h"
#include "map/level/floors.h"
#include "map/tables.h"

namespace veld {

struct LevelState {
    std::vector<level::Collider> colliders;
    std::vector<level::Collider> walkables;
    std::vector<Vec3> starts;
    Terrain terrain;
    LevelTriangles laid;
};

namespace level {
namespace {

constexpr std::size_t most_hull_points = 1024;
constexpr std::size_t most_samples = std::size_t{8193} * 8193;
/// Cells in a level: at most, and when the cell is picked for it.
constexpr double most_level_cells = 4100.0 * 4100;
constexpr double usual_level_cells = 2100.0 * 2100;
/// Metres across, up to which a level gets cells of half a metre.
constexpr double small_level = 130;

Error bad_level(const char* key, const std::string& expected) {
    return {ErrorCode::bad_input, "expected " + expected, {{}, 0, key}};
}

bool is_place(Vec3 at) {
    return is_coordinate(from_above(at)) && altitude_range.holds(at.y);
}

Status add_triangles(std::vector<Collider>& to, std::span<const Vec3> vertices,
                     std::span<const std::uint32_t> indices) {
    if (!std::ranges::all_of(vertices, is_place)) return bad_level("vertices", "finite coordinates");
    if (indices.empty() || indices.size() % 3 != 0 || std::ranges::max(indices) >= vertices.size())
        return bad_level("indices", "triangles: three indices of vertices for each");
    to.push_back({.mesh = {{vertices.begin(), vertices.end()}, {indices.begin(), indices.end()}}});
    return {};
}

std::optional<Bounds> bounds_of(const LevelState& state) {
    std::optional<Bounds> bounds;
    for (const Collider& collider : state.walkables.empty() ? state.colliders : state.walkables) {
        collider.each_triangle([&](const Triangle& corners) {
            for (const Vec3 at : corners) {
                const auto [low, high] = bounds.value_or(Bounds{from_above(at), from_above(at)});
                bounds = {{std::min(low.x, at.x), std::min(low.z, at.z)},
                          {std::max(high.x, at.x), std::max(high.z, at.z)}};
            }
        });
    }
    return bounds;
}

double cell_for(Vec2 size) {
    double cell = std::max(size.x, size.z) <= small_level ? 0.5 : 1;
    while ((size.x / cell + 2) * (size.z / cell + 2) > usual_level_cells) cell *= 2;
    return cell;
}

struct LevelLand {
    std::uint32_t columns = 0;
    std::vector<float> heights;
    std::vector<std::uint8_t> cover;

    static bool fill(void* user, const LandPatch* patch) {
        const auto& land = *static_cast<const LevelLand*>(user);
        for (std::size_t row = 0; row < patch->rows; ++row) {
            const std::size_t first = (patch->row + row) * land.columns + patch->column;
            std::copy_n(&land.heights[first], patch->columns, patch->heights + row * patch->columns);
            std::copy_n(&land.cover[first], patch->columns, patch->cover + row * patch->columns);
        }
        return true;
    }
};

LandSource source_of(const Floors& floors) {
    const auto land = std::make_shared<LevelLand>();
    land->columns = floors.columns;
    // A hole takes the height of a neighbour, so that the ground does not slope into it.
    for (const GroundCell& cell : floors.ground) {
        const std::size_t index = land->heights.size();
        const bool hole = cell.collider == none;
        float height = cell.height;
        if (hole) {
            const Vec2 centre = floors.centre_of(static_cast<std::uint32_t>(index));
            const Vec2 corner = Vec2{floors.cell, floors.cell} * 0.5;
            const double last = index > 0 ? land->heights.back() : 0;
            height = static_cast<float>(
                floors.ground_at(centre - corner).value_or(floors.ground_at(centre + corner).value_or(last)));
        }
        land->heights.push_back(height);
        land->cover.push_back(hole || cell.buried ? cover::blocked : 0);
    }
    return {LevelLand::fill, land.get(), true, hash_of(land->heights, land->cover), land};
}

/// An engine's navigation mesh floats over the ground, and has large triangles. Each is split, and laid on
/// the floor.
void lay_on_floors(const Triangle& corners, const Floors& floors, LevelTriangles& laid) {
    constexpr double most_splits = 128;
    const Vec3 first = way_between(corners[0], corners[1]);
    const Vec3 second = way_between(corners[0], corners[2]);
    const double longest = std::sqrt(std::max(dot3(first, first), dot3(second, second)));
    const auto splits = static_cast<std::uint32_t>(std::min(longest / (2 * floors.cell), most_splits)) + 1;
    for (std::uint32_t row = 0; row <= splits; ++row) {
        for (std::uint32_t column = 0; row + column <= splits; ++column) {
            Vec3 at = moved(moved(corners[0], first, static_cast<double>(column) / splits), second,
                            static_cast<double>(row) / splits);
            at.y = floors.floor_under(at).value_or(at.y);
            const auto here = static_cast<std::uint32_t>(laid.vertices.size());
            const std::uint32_t next_row = here + splits - row + 1;
            laid.vertices.push_back(at);
            if (row + column < splits) laid.indices.insert(laid.indices.end(), {here, here + 1, next_row});
            if (row + column + 1 < splits)
                laid.indices.insert(laid.indices.end(), {here + 1, next_row + 1, next_row});
        }
    }
}

}  // namespace
}  // namespace level

Level::Level() : state_(std::make_unique<LevelState>()) {}
Level::Level(Level&& other) noexcept = default;
Level& Level::operator=(Level&& other) noexcept = default;
Level::~Level() = default;

Status Level::add_mesh(std::span<const Vec3> vertices, std::span<const std::uint32_t> indices) {
    return level::add_triangles(state_->colliders, vertices, indices);
}

Status Level::add_walkable(std::span<const Vec3> vertices, std::span<const std::uint32_t> indices) {
    return level::add_triangles(state_->walkables, vertices, indices);
}

Status Level::add_convex(std::span<const Vec3> points) {
    const StandardFloats floats;
    if (points.size() < 3 || points.size() > level::most_hull_points ||
        !std::ranges::all_of(points, level::is_place))
        return level::bad_level("points", "3 to 1024 points with finite coordinates");
    state_->colliders.push_back({level::ColliderKind::convex, level::convex_hull(points)});
    return {};
}

Status Level::add_heights(Vec3 corner, Vec3 column_step, Vec3 row_step, std::span<const float> heights,
                          std::uint32_t columns) {
    if (columns < 2 || heights.size() % columns != 0 || heights.size() / columns < 2 ||
        heights.size() > level::most_samples)
        return level::bad_level("heights", "whole rows, from 2 by 2 samples to 8193 by 8193");
    level::Collider collider{level::ColliderKind::heights,    {}, corner, column_step, row_step, columns,
                             {heights.begin(), heights.end()}};
    const std::size_t rows = heights.size() / columns;
    const Vec3 far =
        level::moved(level::moved(corner, column_step, columns), row_step, static_cast<double>(rows));
    if (!std::ranges::all_of(std::array{corner, column_step, row_step, far}, level::is_place))
        return level::bad_level("corner", "finite coordinates, and finite steps");
    for (float& height : collider.heights) height = altitude_range.holds(height) ? height : NAN;
    state_->colliders.push_back(std::move(collider));
    return {};
}

Status Level::add_start(Vec3 position) {
    if (!level::is_place(position)) return level::bad_level("position", "finite coordinates");
    state_->starts.push_back(position);
    return {};
}

Result<LevelInfo> Level::survey(double cell) {
    const StandardFloats floats;
    LevelState& state = *state_;
    const std::optional<Bounds> bounds = level::bounds_of(state);
    if (!bounds) return level::bad_level("level", "at least one collider");
    const Vec2 size = bounds->high - bounds->low;
    if (cell == 0) cell = level::cell_for(size);
    if (!cell_range.holds(cell) || (size.x / cell + 2) * (size.z / cell + 2) > level::most_level_cells) {
        return level::bad_level(
            "cell", cell_range.words() + ", and at most 4096 by 4096 cells, but the colliders span " +
                        spelled(std::round(size.x)) + " by " + spelled(std::round(size.z)) + " m");
    }
    // A heightmap's samples are the centres of cells, if it has the same spacing.
    const auto land =
        std::ranges::find(state.colliders, level::ColliderKind::heights, &level::Collider::kind);
    const Vec2 centre =
        land != state.colliders.end() ? from_above(land->corner) : bounds->low + Vec2{cell, cell} * 0.5;
    const auto before = [&](double low, double known) {
        return known + (std::ceil((low - known) / cell - 1e-6) - 0.5) * cell;
    };
    const Vec2 origin{before(bounds->low.x, centre.x), before(bounds->low.z, centre.z)};
    const auto count = [&](double metres) {
        return static_cast<std::uint32_t>(std::max(nearest(metres / cell + 1e-6), 2));
    };
    level::Floors floors(state.colliders, origin, cell, count(bounds->high.x - origin.x),
                         count(bounds->high.z - origin.z));
    const bool layered = floors.choose_ground(state.starts) || !state.walkables.empty();

    state.terrain = {.size = {floors.columns * cell, floors.rows * cell},
                     .origin = origin,
                     .cell = cell,
                     .features = level::obstacles_on(floors, state.colliders),
                     .source = level::source_of(floors)};
    state.laid = {};
    for (const level::Collider& walkable : state.walkables)
        walkable.each_triangle(
            [&](const level::Triangle& corners) { level::lay_on_floors(corners, floors, state.laid); });
    return LevelInfo{{origin, origin + state.terrain.size},
                     cell,
                     layered,
                     static_cast<std::uint32_t>(state.terrain.features.size())};
}

const Terrain& Level::terrain() const {
    return state_->terrain;
}

const LevelTriangles& Level::walkable() const {
    return state_->laid;
}

LevelTriangles Level::triangles() const {
    LevelTriangles all;
    for (const level::Collider& collider : state_->colliders) {
        const auto first = static_cast<std::uint32_t>(all.vertices.size());
        all.vertices.insert(all.vertices.end(), collider.mesh.vertices.begin(), collider.mesh.vertices.end());
        for (std::size_t index = 0; index < collider.heights.size(); ++index)
            all.vertices.push_back(std::isfinite(collider.heights[index]) ? collider.sample(index)
                                                                          : collider.corner);
        collider.each_face([&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
            all.indices.insert(all.indices.end(), {first + a, first + b, first + c});
        });
    }
    return all;
}

}  // namespace veld
