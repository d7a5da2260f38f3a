// Building a navmesh as a ground, and changing the features on it.
#include <algorithm>
#include <bit>
#include <cmath>

#include "baking.h"
#include "veld/detour.h"

namespace veld {
namespace detour {
namespace {

/// A 32-bit reference has 22 bits for the tile and the polygon; this leaves 10 for the polygon.
constexpr int most_tiles = 4096;
constexpr int reference_bits = 22;
/// Metres by which Recast's heights may be out.
constexpr float height_error = 0.6F;

Error refusal(const char* message) {
    return {ErrorCode::bad_input, message};
}

Status check(std::span<const Vec3> vertices, std::span<const std::uint32_t> indices,
             const NavmeshSettings& settings) {
    const auto within = [](double value, double low, double high) { return value >= low && value <= high; };
    if (!within(settings.radius, 0, 5) || !within(settings.height, 0.1, 20) ||
        !within(settings.step_up, 0, 10) || !within(settings.slope, 0.01, 1.5) ||
        !within(settings.cell, 0.05, 2)) {
        return refusal(
            "expected a radius from 0 to 5, a height from 0.1 to 20, a step_up from 0 to 10, a slope from "
            "0.01 to 1.5 and a cell from 0.05 to 2");
    }
    if (indices.empty() || indices.size() % 3 != 0 || std::ranges::max(indices) >= vertices.size())
        return refusal("expected triangles: three indices of vertices for each");
    if (!std::ranges::all_of(vertices, [&](Vec3 at) {
            return within(at.x, -1e9, 1e9) && within(at.y, -1e5, 1e5) && within(at.z, -1e9, 1e9);
        }))
        return refusal("expected vertices within 1000000 km of 0, and within 100 km of it in height");
    return {};
}

Point local(Vec3 at, Vec3 origin) {
    return {static_cast<float>(at.x - origin.x), static_cast<float>(at.y - origin.y),
            static_cast<float>(at.z - origin.z)};
}

Occluders occluders_of(std::span<const Vec3> vertices, std::span<const std::uint32_t> indices, Vec3 origin) {
    std::vector<Point> points;
    points.reserve(vertices.size());
    for (const Vec3 at : vertices) points.push_back(local(at, origin));
    return {std::move(points), {indices.begin(), indices.end()}};
}

bool sees_past(void* user, Vec3 eye, Vec3 target) {
    const BakedLevel& level = *static_cast<const BakedLevel*>(user);
    const Point from = local(eye, level.origin);
    const Point to = local(target, level.origin);
    const auto blocks = [&](const Volume& volume) {
        return volume.kind == VolumeKind::solid && volume.blocks(from, to);
    };
    return !(level.solids ? *level.solids : level.walked).blocks(from, to) &&
           std::ranges::none_of(level.volumes, blocks);
}

void refine_surface(void* user, Vec3 at, Surface& surface) {
    const BakedLevel& level = *static_cast<const BakedLevel*>(user);
    Point floor = local(at, level.origin);
    // A greater error is corrected less and less, so that the height never jumps.
    const float error = level.walked.height_near(floor, 2 * height_error) - floor[1];
    floor[1] += std::copysign(std::min(std::abs(error), 2 * height_error - std::abs(error)), error);
    surface.height = level.origin.y + floor[1];
    surface.water_depth = 0;
    for (const Volume& volume : level.volumes) {
        if (volume.kind == VolumeKind::water && volume.holds(floor))
            surface.water_depth = volume.top - floor[1];
    }
}

Result<std::shared_ptr<BakedLevel>> bake_level(std::span<const Vec3> vertices,
                                               std::span<const std::uint32_t> indices,
                                               const LevelTriangles& solids,
                                               const NavmeshSettings& settings) {
    if (const Status valid = check(vertices, indices, settings); !valid) return valid.error();
    Vec3 low = vertices[indices[0]];
    Vec3 high = low;
    for (const std::uint32_t index : indices) {
        const Vec3 at = vertices[index];
        low = {std::min(low.x, at.x), std::min(low.y, at.y), std::min(low.z, at.z)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y), std::max(high.z, at.z)};
    }
    const float tile_side = tile_cells * settings.cell;
    const double columns = std::floor((high.x - low.x) / tile_side) + 1;
    const double rows = std::floor((high.z - low.z) / tile_side) + 1;
    if (columns * rows > most_tiles)
        return refusal(
            "the mesh is too large for its `cell`; use a larger one, or check that it is in metres");

    // From its own corner, so that floats are as exact far from the map's origin as near it.
    const auto level = std::make_shared<BakedLevel>(
        BakedLevel{occluders_of(vertices, indices, low), std::nullopt, low, local(high, low), settings});
    if (!solids.indices.empty()) level->solids = occluders_of(solids.vertices, solids.indices, low);
    const auto tiles = static_cast<int>(std::bit_ceil(static_cast<unsigned>(columns * rows)));
    const dtNavMeshParams layout{{0, 0, 0}, tile_side, tile_side, tiles, (1 << reference_bits) / tiles};
    if (!level->mesh || dtStatusFailed(level->mesh->init(&layout)))
        return Error{ErrorCode::out_of_memory, "out of memory"};
    const std::optional<int> floored = bake_tiles(*level, {}, level->size);
    if (!floored) return refusal("Recast could not build this mesh; try another `cell`");
    if (*floored == 0)
        return refusal(
            "nothing in the mesh can be walked on; check that y is up, that its faces point up and that it "
            "is in metres");

    const auto ground = detour_ground(*level->mesh, {.origin = low,
                                                     .bounds = Bounds{{low.x, low.z}, {high.x, high.z}},
                                                     .forest_flags = forest_flag,
                                                     .water_flags = water_flag,
                                                     .sees = sees_past,
                                                     .refine = refine_surface,
                                                     .user = level.get()});
    if (!ground) return ground.error();
    level->ground = *ground;
    return level;
}

/// Puts volumes in place of those that a feature had.
Result<Bounds> replace_volumes(BakedLevel& level, std::uint64_t id, const std::vector<Volume>& volumes) {
    Point low = level.size;
    Point high{};
    const auto cover = [&] {
        for (const Volume& volume : level.volumes) {
            for (const Point& at :
                 volume.id == id ? std::span<const Point>(volume.outline) : std::span<const Point>()) {
                low = {std::min(low[0], at[0]), 0, std::min(low[2], at[2])};
                high = {std::max(high[0], at[0]), 0, std::max(high[2], at[2])};
            }
        }
    };
    cover();
    if (std::erase_if(level.volumes, [&](const Volume& volume) { return volume.id == id; }) == 0 &&
        volumes.empty())
        return Error{ErrorCode::stale_handle, "this feature is gone, or never was"};
    level.volumes.insert(level.volumes.end(), volumes.begin(), volumes.end());
    std::ranges::stable_sort(level.volumes, {},
                             [](const Volume& volume) { return std::pair(volume.kind, volume.id); });
    cover();
    if (!bake_tiles(level, low, high)) return refusal("Recast could not build the mesh round this feature");
    const double margin = level.settings.radius + 2 * level.settings.cell;
    return Bounds{{level.origin.x + low[0] - margin, level.origin.z + low[2] - margin},
                  {level.origin.x + high[0] + margin, level.origin.z + high[2] + margin}};
}

}  // namespace
}  // namespace detour

Result<std::shared_ptr<const Ground>> build_navmesh(std::span<const Vec3> vertices,
                                                    std::span<const std::uint32_t> indices,
                                                    const NavmeshSettings& settings) {
    const auto level = detour::bake_level(vertices, indices, {}, settings);
    if (!level) return level.error();
    return std::shared_ptr<const Ground>(*level, (*level)->ground.get());
}

Result<Navmesh> Navmesh::create(const Level& level, const NavmeshSettings& settings) {
    const LevelTriangles solids = level.triangles();
    const LevelTriangles& walkable = level.walkable();
    auto baked = walkable.indices.empty()
                     ? detour::bake_level(solids.vertices, solids.indices, {}, settings)
                     : detour::bake_level(walkable.vertices, walkable.indices, solids, settings);
    if (!baked) return baked.error();
    return Navmesh(*std::move(baked));
}

std::shared_ptr<const Ground> Navmesh::ground() const {
    return {level_, level_->ground.get()};
}

Result<Bounds> Navmesh::set_feature(std::uint64_t id, const Feature& feature, double y) {
    using detour::Volume;
    const std::vector<Volume> volumes =
        detour::volumes_of(id, feature, y, level_->origin, 1.5 * level_->settings.cell);
    const auto is_sound = [](const Volume& volume) {
        const auto is_near = [](detour::Point at) { return std::abs(at[0]) + std::abs(at[2]) < 1e6F; };
        return volume.outline.size() >= 3 && std::ranges::all_of(volume.outline, is_near) &&
               is_near({volume.bottom, 0, volume.top});
    };
    if (volumes.empty() || !std::ranges::all_of(volumes, is_sound))
        return detour::refusal(
            "expected a solid, a gate, water or forest, with a whole shape and finite numbers");
    return detour::replace_volumes(*level_, id, volumes);
}

Result<Bounds> Navmesh::remove_feature(std::uint64_t id) {
    return detour::replace_volumes(*level_, id, {});
}

}  // namespace veld
