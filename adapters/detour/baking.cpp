// Triangles to a tiled navmesh, through Recast.
#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include <DetourAlloc.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include "occluders.h"
#include "veld/detour.h"

namespace veld {
namespace {

using detour::Occluders;
using detour::Point;

constexpr int tile_cells = 128;
/// A 32-bit reference has 22 bits for the tile and the polygon; this leaves 10 for the polygon.
constexpr int most_tiles = 4096;
constexpr int reference_bits = 22;
constexpr float least_layer = 0.1F;  ///< Metres of vertical resolution.
constexpr float most_layers = 8000;
constexpr float least_island = 4;  ///< Square metres.
constexpr int merged_region_cells = 400;
constexpr int longest_edge_cells = 48;
constexpr float edge_error_cells = 1.1F;
constexpr float detail_spacing_cells = 4;

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// What a baked ground keeps alive.
struct Level {
    Occluders triangles;
    Vec3 origin;
    Owned<dtNavMesh> mesh{dtAllocNavMesh(), dtFreeNavMesh};
    std::shared_ptr<const Ground> ground{};
};

Error refusal(const char* message) {
    return {ErrorCode::bad_input, message};
}

class NavmeshBuilder {
public:
    NavmeshBuilder(const Occluders& triangles, const NavmeshSettings& settings, float top)
        : triangles_(&triangles),
          settings_(settings),
          top_(top + settings.height),
          layer_(std::max(least_layer, top_ / most_layers)),
          headroom_(std::max(3, static_cast<int>(std::ceil(settings.height / layer_)))),
          climb_(static_cast<int>(settings.step_up / layer_ + 0.01F)),
          erosion_(static_cast<int>(std::ceil(settings.radius / settings.cell))),
          border_(erosion_ + 3) {}

    /// Adds a tile, unless nothing in it can be walked. False if Recast or Detour fails.
    bool bake(int column, int row, dtNavMesh& mesh) {
        const Owned<rcCompactHeightfield> floors(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
        const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
        const Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
        const Owned<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
        const auto least_cells = static_cast<int>(least_island / (settings_.cell * settings_.cell));
        if (!floors || !contours || !polygons || !detail || !find_floors(column, row, *floors) ||
            !rcErodeWalkableArea(&context_, erosion_, *floors) || !rcBuildDistanceField(&context_, *floors) ||
            !rcBuildRegions(&context_, *floors, border_, least_cells, merged_region_cells) ||
            !rcBuildContours(&context_, *floors, edge_error_cells, longest_edge_cells, *contours)) {
            return false;
        }
        if (contours->nconts == 0) return true;
        return rcBuildPolyMesh(&context_, *contours, DT_VERTS_PER_POLYGON, *polygons) &&
               rcBuildPolyMeshDetail(&context_, *polygons, *floors, detail_spacing_cells * settings_.cell,
                                     layer_, *detail) &&
               (polygons->npolys == 0 || add_tile(column, row, *polygons, *detail, mesh));
    }

    [[nodiscard]] int tiles_added() const { return tiles_added_; }

private:
    bool find_floors(int column, int row, rcCompactHeightfield& floors) {
        const auto metres = [&](int tile, int cells) {
            return static_cast<float>(tile * tile_cells + cells) * settings_.cell;
        };
        const Point low{metres(column, -border_), 0, metres(row, -border_)};
        const Point high{metres(column + 1, border_), top_, metres(row + 1, border_)};
        const int side = tile_cells + 2 * border_;
        const Owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
        if (!solid || !rcCreateHeightfield(&context_, *solid, side, side, low.data(), high.data(),
                                           settings_.cell, layer_))
            return false;

        const std::vector<int> indices = triangles_->within(low, high);
        const auto count = static_cast<int>(indices.size() / 3);
        const float* vertices = triangles_->vertices().front().data();
        const auto vertex_count = static_cast<int>(triangles_->vertices().size());
        std::vector<unsigned char> areas(count, RC_NULL_AREA);
        rcMarkWalkableTriangles(&context_, settings_.slope * 180 / std::numbers::pi_v<float>, vertices,
                                vertex_count, indices.data(), count, areas.data());
        if (!rcRasterizeTriangles(&context_, vertices, vertex_count, indices.data(), areas.data(), count,
                                  *solid, climb_))
            return false;
        rcFilterLowHangingWalkableObstacles(&context_, climb_, *solid);
        rcFilterLedgeSpans(&context_, headroom_, climb_, *solid);
        rcFilterWalkableLowHeightSpans(&context_, headroom_, *solid);
        return rcBuildCompactHeightfield(&context_, headroom_, climb_, *solid, floors);
    }

    bool add_tile(int column, int row, const rcPolyMesh& polygons, const rcPolyMeshDetail& detail,
                  dtNavMesh& mesh) {
        const std::vector<unsigned short> flags(polygons.npolys, 1);
        dtNavMeshCreateParams tile{};
        tile.verts = polygons.verts;
        tile.vertCount = polygons.nverts;
        tile.polys = polygons.polys;
        tile.polyFlags = flags.data();
        tile.polyAreas = polygons.areas;
        tile.polyCount = polygons.npolys;
        tile.nvp = polygons.nvp;
        tile.detailMeshes = detail.meshes;
        tile.detailVerts = detail.verts;
        tile.detailVertsCount = detail.nverts;
        tile.detailTris = detail.tris;
        tile.detailTriCount = detail.ntris;
        tile.tileX = column;
        tile.tileY = row;
        std::ranges::copy(polygons.bmin, tile.bmin);
        std::ranges::copy(polygons.bmax, tile.bmax);
        tile.walkableHeight = settings_.height;
        tile.walkableRadius = settings_.radius;
        tile.walkableClimb = settings_.step_up;
        tile.cs = settings_.cell;
        tile.ch = layer_;
        tile.buildBvTree = true;
        unsigned char* data = nullptr;
        int size = 0;
        if (polygons.npolys > mesh.getParams()->maxPolys || !dtCreateNavMeshData(&tile, &data, &size))
            return false;
        if (dtStatusFailed(mesh.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr))) {
            dtFree(data);
            return false;
        }
        ++tiles_added_;
        return true;
    }

    rcContext context_{false};
    const Occluders* triangles_;
    NavmeshSettings settings_;
    float top_;
    float layer_;
    int headroom_;
    int climb_;
    int erosion_;
    int border_;
    int tiles_added_ = 0;
};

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

bool sees_past(void* user, Vec3 eye, Vec3 target) {
    const Level& level = *static_cast<const Level*>(user);
    return !level.triangles.blocks(local(eye, level.origin), local(target, level.origin));
}

}  // namespace

Result<std::shared_ptr<const Ground>> build_navmesh(std::span<const Vec3> vertices,
                                                    std::span<const std::uint32_t> indices,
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
    std::vector<Point> points;
    points.reserve(vertices.size());
    for (const Vec3 at : vertices) points.push_back(local(at, low));
    const auto level =
        std::make_shared<Level>(Level{Occluders(std::move(points), {indices.begin(), indices.end()}), low});

    const auto tiles = static_cast<int>(std::bit_ceil(static_cast<unsigned>(columns * rows)));
    const dtNavMeshParams layout{{0, 0, 0}, tile_side, tile_side, tiles, (1 << reference_bits) / tiles};
    if (!level->mesh || dtStatusFailed(level->mesh->init(&layout)))
        return Error{ErrorCode::out_of_memory, "out of memory"};
    NavmeshBuilder oven(level->triangles, settings, local(high, low)[1]);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (!oven.bake(column, row, *level->mesh))
                return refusal("Recast could not build this mesh; try another `cell`");
        }
    }
    if (oven.tiles_added() == 0)
        return refusal(
            "nothing in the mesh can be walked on; check that y is up, that its faces point up and that it "
            "is in metres");

    const auto ground = detour_ground(*level->mesh, {.origin = low,
                                                     .bounds = Bounds{{low.x, low.z}, {high.x, high.z}},
                                                     .sees = sees_past,
                                                     .user = level.get()});
    if (!ground) return ground.error();
    level->ground = *ground;
    return std::shared_ptr<const Ground>(level, level->ground.get());
}

}  // namespace veld
