// Triangles and volumes to the tiles of a navmesh, through Recast.
#include "baking.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <DetourAlloc.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

namespace veld::detour {
namespace {

constexpr float least_layer = 0.1F;  ///< Metres of vertical resolution.
constexpr float most_layers = 8000;
constexpr float least_island = 4;  ///< Square metres.
constexpr int merged_region_cells = 400;
constexpr int longest_edge_cells = 48;
constexpr float edge_error_cells = 1.1F;
constexpr float detail_spacing_cells = 4;

constexpr unsigned char forest_area = 1;
constexpr unsigned char water_area = 2;
constexpr unsigned char solid_area = 3;

class NavmeshBuilder {
public:
    explicit NavmeshBuilder(const BakedLevel& level)
        : triangles_(&level.walked),
          volumes_(level.volumes),
          settings_(level.settings),
          top_(level.size[1] + settings_.height),
          layer_(std::max(least_layer, top_ / most_layers)),
          headroom_(std::max(3, static_cast<int>(std::ceil(settings_.height / layer_)))),
          climb_(static_cast<int>(settings_.step_up / layer_ + 0.01F)),
          erosion_(static_cast<int>(std::ceil(settings_.radius / settings_.cell))),
          border_(erosion_ + 3) {}

    /// Adds a tile, unless nothing in it can be walked. False if Recast or Detour fails.
    bool bake(int column, int row, dtNavMesh& mesh) {
        mesh.removeTile(mesh.getTileRefAt(column, row, 0), nullptr, nullptr);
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
    /// Metres beyond a tile that shape it.
    [[nodiscard]] float border() const { return static_cast<float>(border_) * settings_.cell; }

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
        if (!rcBuildCompactHeightfield(&context_, headroom_, climb_, *solid, floors)) return false;
        mark_volumes(floors);
        return true;
    }

    void mark_volumes(rcCompactHeightfield& floors) {
        constexpr std::array<unsigned char, 4> areas{forest_area, water_area, solid_area, RC_WALKABLE_AREA};
        for (const Volume& volume : volumes_) {
            rcMarkConvexPolyArea(&context_, volume.outline.front().data(),
                                 static_cast<int>(volume.outline.size()), volume.bottom,
                                 volume.top - (volume.kind == VolumeKind::water ? closing_depth : 0),
                                 areas[static_cast<std::size_t>(volume.kind)], floors);
        }
        // Only now, since Recast marks nothing over a closed floor, and an open gate has to.
        std::ranges::replace(std::span(floors.areas, floors.spanCount), solid_area, RC_NULL_AREA);
    }

    bool add_tile(int column, int row, const rcPolyMesh& polygons, const rcPolyMeshDetail& detail,
                  dtNavMesh& mesh) {
        std::vector<unsigned short> flags(polygons.npolys);
        std::ranges::transform(std::span(polygons.areas, polygons.npolys), flags.begin(),
                               [](unsigned char area) {
                                   return floor_flag | (area == forest_area ? forest_flag : 0) |
                                          (area == water_area ? water_flag : 0);
                               });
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
    std::span<const Volume> volumes_;
    NavmeshSettings settings_;
    float top_;
    float layer_;
    int headroom_;
    int climb_;
    int erosion_;
    int border_;
    int tiles_added_ = 0;
};

}  // namespace

std::optional<int> bake_tiles(BakedLevel& level, Point low, Point high) {
    NavmeshBuilder builder(level);
    const auto tile_at = [&](float metres, std::size_t axis) {
        return static_cast<int>(std::clamp(metres, 0.0F, level.size[axis]) /
                                (tile_cells * level.settings.cell));
    };
    for (int row = tile_at(low[2] - builder.border(), 2); row <= tile_at(high[2] + builder.border(), 2);
         ++row) {
        for (int column = tile_at(low[0] - builder.border(), 0);
             column <= tile_at(high[0] + builder.border(), 0); ++column) {
            if (!builder.bake(column, row, *level.mesh)) return std::nullopt;
        }
    }
    return builder.tiles_added();
}

}  // namespace veld::detour
