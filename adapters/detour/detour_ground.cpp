// Answers the Ground's questions with Detour's queries, one at a time.
#include <algorithm>
#include <bit>
#include <cmath>
#include <mutex>

#include <DetourCommon.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include "occluders.h"
#include "veld/detour.h"

namespace veld {
namespace {

using detour::Point;

// Metres.
constexpr float on_mesh = 0.02F;  ///< How far beside a polygon a point is still on it.
constexpr float beside_mesh = 3;  ///< How far from the mesh a closed place still takes its height.
constexpr float any_height = 1e6F;
constexpr float longest_stride = 1;
constexpr float corner_room = 0.3F;

constexpr float most_strides = 4096;
constexpr int most_nodes = 8192;
constexpr int most_polygons = 512;  ///< Of a corridor.
constexpr int most_candidates = 128;
constexpr int most_corners = 64;
constexpr std::uint32_t island_budget = 1024;

/// A point on a polygon. With no polygon it is nowhere.
struct Foothold {
    dtPolyRef polygon = 0;
    Point at{};
};

float apart(const Point& a, const Point& b) {
    return dtVdist2D(a.data(), b.data());
}

/// `from`, moved level by `metres` toward `to`, or as far as `to`.
Point toward(const Point& from, const Point& to, float metres) {
    const float share = metres / std::max(apart(from, to), std::abs(metres));
    return {from[0] + (to[0] - from[0]) * share, from[1], from[2] + (to[2] - from[2]) * share};
}

class DetourGround final : public Ground {
public:
    DetourGround(const dtNavMesh& mesh, const DetourSettings& settings, const Bounds& bounds)
        : mesh_(&mesh), settings_(settings), bounds_(bounds) {}

    [[nodiscard]] bool open() { return dtStatusSucceed(query_.init(mesh_, most_nodes)); }
    [[nodiscard]] Bounds bounds() const override { return bounds_; }

    [[nodiscard]] std::uint64_t content_hash() const override {
        // A sum over the tiles, since their order depends on when each was added.
        std::uint64_t sum = 0;
        for (int index = 0; index < mesh_->getMaxTiles(); ++index) {
            const dtMeshTile& tile = *mesh_->getTile(index);
            if (tile.header == nullptr) continue;
            std::uint64_t hash = 0xCBF29CE484222325U;
            const auto add = [&](std::uint64_t value) {
                hash = std::rotl((hash ^ value) * 0x100000001B3U, 29);
            };
            for (const double part : {settings_.origin.x, settings_.origin.y, settings_.origin.z})
                add(std::bit_cast<std::uint64_t>(part));
            for (const float part : std::span(tile.verts, 3 * tile.header->vertCount))
                add(std::bit_cast<std::uint32_t>(part));
            for (const dtPoly& polygon : std::span(tile.polys, tile.header->polyCount)) add(polygon.flags);
            sum += hash;
        }
        return sum;
    }

    [[nodiscard]] Surface surface(Vec3 near) const override {
        const dtQueryFilter filter = filter_for(nullptr);
        const Foothold under = locate(filter, near, on_mesh);
        if (under.polygon == 0) {
            if (!is_loaded(near)) return {};
            const Foothold beside = locate(filter, near, beside_mesh);
            return {.loaded = true,
                    .height = beside.polygon == 0 ? settings_.origin.y : metres(beside.at).y,
                    .blocked = true};
        }
        unsigned short flags = 0;
        mesh_->getPolyFlags(under.polygon, &flags);
        Surface found{.loaded = true,
                      .height = metres(under.at).y,
                      .water_depth = (flags & settings_.water_flags) != 0 ? settings_.water_depth : 0,
                      .forest = (flags & settings_.forest_flags) != 0,
                      .road = (flags & settings_.road_flags) != 0};
        if (settings_.refine != nullptr) settings_.refine(settings_.user, metres(under.at), found);
        return found;
    }

    void sweep(std::span<const Sweep> sweeps, std::span<SweepResult> results) const override {
        const std::scoped_lock lock(asking_);
        for (std::size_t i = 0; i < sweeps.size(); ++i) results[i] = sweep_one(sweeps[i]);
    }

    [[nodiscard]] bool is_open(const Passability& body, Vec3 at) const override {
        return locate(filter_for(&body), at, on_mesh).polygon != 0;
    }

    [[nodiscard]] double free_run(const Passability& body, Vec3 from, Vec2 step) const override {
        const std::scoped_lock lock(asking_);
        const dtQueryFilter filter = filter_for(&body);
        return run(filter, locate(filter, from, on_mesh), local({from.x + step.x, from.y, from.z + step.z}));
    }

    [[nodiscard]] bool sees(Vec3 eye, Vec3 target) const override {
        if (settings_.sees != nullptr) return settings_.sees(settings_.user, eye, target);
        const std::scoped_lock lock(asking_);
        const dtQueryFilter filter = filter_for(nullptr);
        const Foothold end = locate(filter, target, beside_mesh);
        return end.polygon != 0 && run(filter, locate(filter, eye, beside_mesh), end.at) >= 1 &&
               Ground::sees(eye, target);
    }

    [[nodiscard]] bool connected(const Passability& body, Vec3 from, Vec3 to) const override {
        const std::scoped_lock lock(asking_);
        const dtQueryFilter filter = filter_for(&body);
        const Foothold start = locate(filter, from, on_mesh);
        const Foothold end = locate(filter, to, on_mesh);
        int length = 0;
        return start.polygon != 0 && end.polygon != 0 &&
               search(filter, start, end, island_budget, length).kind == PathKind::whole;
    }

    [[nodiscard]] Path find_path(const Passability& body, Vec3 from, Vec3 to, std::uint32_t budget,
                                 std::span<Vec3> corners) const override {
        const std::scoped_lock lock(asking_);
        const dtQueryFilter filter = filter_for(&body);
        const Foothold start = locate(filter, from, on_mesh);
        Foothold end = locate(filter, to, on_mesh);
        const bool closed = end.polygon == 0;
        if (closed) end = locate(filter, to, beside_mesh);
        if (start.polygon == 0 || end.polygon == 0 || corners.empty()) return {};
        int length = 0;
        Path path = search(filter, start, end, budget, length);
        if (length == 0) return {.work = path.work};
        if (path.kind == PathKind::whole && corridor_[length - 1] != end.polygon)
            path.kind = PathKind::partial;
        if (path.kind == PathKind::whole && closed) path.kind = PathKind::unreachable;
        write_corners(filter, start, nearest_on(corridor_[length - 1], end.at), length, corners, path);
        if (path.points == 0) path.kind = PathKind::unreachable;
        return path;
    }

private:
    [[nodiscard]] Point local(Vec3 at) const {
        // Detour turns a point into a tile's number, which must fit. NaN counts as far away.
        const auto part = [](double value) {
            return static_cast<float>(value > -any_height ? std::min<double>(value, any_height)
                                                          : -any_height);
        };
        return {part(at.x - settings_.origin.x), part(at.y - settings_.origin.y),
                part(at.z - settings_.origin.z)};
    }

    [[nodiscard]] Vec3 metres(const Point& at) const {
        return {settings_.origin.x + at[0], settings_.origin.y + at[1], settings_.origin.z + at[2]};
    }

    [[nodiscard]] dtQueryFilter filter_for(const Passability* body) const {
        std::uint16_t excluded = settings_.exclude_flags;
        if (body != nullptr && !body->forest) excluded |= settings_.forest_flags;
        const bool swims = body != nullptr && body->least_depth > 0;
        if (body != nullptr && !swims && body->wading_depth < settings_.water_depth)
            excluded |= settings_.water_flags;
        // A mesh alone has no volume to swim in.
        if (swims && settings_.refine == nullptr) excluded = UINT16_MAX;
        dtQueryFilter filter;
        filter.setIncludeFlags(swims ? settings_.water_flags : settings_.include_flags);
        filter.setExcludeFlags(excluded);
        return filter;
    }

    /// Beyond the bounds there is nothing to wait for.
    [[nodiscard]] bool is_loaded(Vec3 at) const {
        const bool inside = at.x >= bounds_.low.x && at.x <= bounds_.high.x && at.z >= bounds_.low.z &&
                            at.z <= bounds_.high.z;
        if (!inside) return true;
        int column = 0;
        int row = 0;
        mesh_->calcTileLoc(local(at).data(), &column, &row);
        const dtMeshTile* tile = nullptr;
        return mesh_->getTilesAt(column, row, &tile, 1) > 0;
    }

    [[nodiscard]] Foothold nearest_on(dtPolyRef polygon, const Point& to) const {
        Foothold found{polygon, to};
        query_.closestPointOnPoly(polygon, to.data(), found.at.data(), nullptr);
        return found;
    }

    /// The nearest point of those polygons that come within `reach` seen from above. Detour's own search
    /// would take a near edge on the hint's level over the polygon that lies under the point.
    [[nodiscard]] Foothold locate(const dtQueryFilter& filter, Vec3 near, float reach) const {
        const Point at = local(near);
        const Point half{reach, 2 * any_height, reach};
        std::array<dtPolyRef, most_candidates> polygons{};
        int count = 0;
        query_.queryPolygons(at.data(), half.data(), &filter, polygons.data(), &count, most_candidates);
        Foothold best;
        float least = 0;
        for (const dtPolyRef polygon : std::span(polygons).first(count)) {
            Point edge = at;
            query_.closestPointOnPolyBoundary(polygon, at.data(), edge.data());
            if (apart(edge, at) > reach) continue;
            const Foothold found = nearest_on(polygon, edge);
            const float distance = dtVdistSqr(found.at.data(), at.data());
            if (best.polygon != 0 && distance >= least) continue;
            best = found;
            least = distance;
        }
        return best;
    }

    [[nodiscard]] Foothold slide(const dtQueryFilter& filter, const Foothold& from, const Point& to) const {
        std::array<dtPolyRef, most_candidates> visited{};
        int count = 0;
        Point end = from.at;
        query_.moveAlongSurface(from.polygon, from.at.data(), to.data(), &filter, end.data(), visited.data(),
                                &count, most_candidates);
        return count == 0 ? from : nearest_on(visited[count - 1], end);
    }

    [[nodiscard]] SweepResult sweep_one(const Sweep& sweep) const {
        const dtQueryFilter filter = filter_for(sweep.body);
        Foothold hold = locate(filter, sweep.from, on_mesh);
        if (hold.polygon == 0) {
            const bool loaded = is_loaded(sweep.from);
            return {.loaded = loaded, .touched = loaded, .position = sweep.from};
        }
        const Point start = local(sweep.from);
        const Point aim = local({sweep.from.x + sweep.step.x, sweep.from.y, sweep.from.z + sweep.step.z});
        const float strides = std::max(1.0F, std::ceil(apart(start, aim) / longest_stride));
        for (auto left = static_cast<int>(std::min(strides, most_strides)); left > 0; --left) {
            hold = slide(filter, hold,
                         {hold.at[0] + (aim[0] - start[0]) / strides, hold.at[1],
                          hold.at[2] + (aim[2] - start[2]) / strides});
        }
        const Vec3 end = metres(hold.at);
        Surface found{.height = end.y};
        if (settings_.refine != nullptr) settings_.refine(settings_.user, end, found);
        return {.loaded = true,
                .touched = apart(hold.at, aim) > on_mesh / 10,
                .position = {end.x, found.height, end.z},
                .water_depth = found.water_depth};
    }

    [[nodiscard]] double run(const dtQueryFilter& filter, const Foothold& from, const Point& to) const {
        const dtMeshTile* tile = nullptr;
        const dtPoly* polygon = nullptr;
        if (dtStatusFailed(mesh_->getTileAndPolyByRef(from.polygon, &tile, &polygon))) return 0;
        // A ray from the very edge of a polygon can miss it.
        Point middle{};
        dtCalcPolyCenter(middle.data(), polygon->verts, polygon->vertCount, tile->verts);
        const Point start = toward(from.at, middle, on_mesh / 2);
        dtRaycastHit hit{};
        query_.raycast(from.polygon, start.data(), to.data(), &filter, 0, &hit);
        return hit.t >= 1 ? 1 : std::max(0.0F, hit.t - on_mesh / std::max(apart(start, to), on_mesh));
    }

    /// Leaves `length` polygons in the corridor.
    Path search(const dtQueryFilter& filter, const Foothold& from, const Foothold& to, std::uint32_t budget,
                int& length) const {
        int work = 0;
        dtStatus status =
            query_.initSlicedFindPath(from.polygon, to.polygon, from.at.data(), to.at.data(), &filter);
        if (dtStatusInProgress(status))
            status = query_.updateSlicedFindPath(
                static_cast<int>(std::min<std::uint32_t>(budget, most_nodes)), &work);
        const bool cut_short = dtStatusInProgress(status) || dtStatusDetail(status, DT_OUT_OF_NODES);
        status = query_.finalizeSlicedFindPath(corridor_.data(), &length, most_polygons);
        Path path{.work = static_cast<std::uint32_t>(work) + 1};
        if (dtStatusSucceed(status) && !dtStatusDetail(status, DT_PARTIAL_RESULT)) {
            path.kind = PathKind::whole;
        } else if (cut_short) {
            path.kind = PathKind::partial;
        }
        return path;
    }

    void write_corners(const dtQueryFilter& filter, const Foothold& from, const Foothold& to, int length,
                       std::span<Vec3> corners, Path& path) const {
        std::array<Point, most_corners> points{};
        std::array<dtPolyRef, most_corners> polygons{};
        int count = 0;
        query_.findStraightPath(from.at.data(), to.at.data(), corridor_.data(), length, points[0].data(),
                                nullptr, polygons.data(), &count, most_corners);
        if (count == 1 && path.kind == PathKind::whole) corners[path.points++] = metres(to.at);
        for (int i = 1; i < count && path.points < corners.size(); ++i) {
            Foothold corner = polygons[i] == 0 ? to : nearest_on(polygons[i], points[i]);
            if (i + 1 < count) {
                // Out from the wall, since an animal turns for the next corner before it has reached this
                // one.
                Point inward{};
                dtVlerp(inward.data(), toward(points[i], points[i - 1], on_mesh).data(),
                        toward(points[i], points[i + 1], on_mesh).data(), 0.5F);
                const float out = -corner_room / std::max(apart(points[i], inward), on_mesh / 100);
                dtVlerp(inward.data(), points[i].data(), inward.data(), out);
                corner = slide(filter, corner, inward);
            }
            corners[path.points++] = metres(corner.at);
        }
        if (count == most_corners || static_cast<int>(path.points) + 1 < count) path.kind = PathKind::partial;
    }

    const dtNavMesh* mesh_;
    DetourSettings settings_;
    Bounds bounds_;
    /// Worlds on several threads may share one ground, and Detour's searches keep their state in the query.
    mutable std::mutex asking_;
    mutable dtNavMeshQuery query_;
    mutable std::array<dtPolyRef, most_polygons> corridor_{};
};

std::optional<Bounds> bounds_of_tiles(const dtNavMesh& mesh, Vec3 origin) {
    std::optional<Bounds> all;
    for (int index = 0; index < mesh.getMaxTiles(); ++index) {
        const dtMeshHeader* tile = mesh.getTile(index)->header;
        if (tile == nullptr) continue;
        const Bounds box{{origin.x + tile->bmin[0], origin.z + tile->bmin[2]},
                         {origin.x + tile->bmax[0], origin.z + tile->bmax[2]}};
        const Bounds known = all.value_or(box);
        all = {{std::min(known.low.x, box.low.x), std::min(known.low.z, box.low.z)},
               {std::max(known.high.x, box.high.x), std::max(known.high.z, box.high.z)}};
    }
    return all;
}

}  // namespace

Result<std::shared_ptr<const Ground>> detour_ground(const dtNavMesh& mesh, const DetourSettings& settings) {
    if (mesh.getMaxTiles() == 0)
        return Error{ErrorCode::bad_input, "expected a navmesh on which `init` has been called"};
    const std::optional<Bounds> bounds =
        settings.bounds ? settings.bounds : bounds_of_tiles(mesh, settings.origin);
    if (!bounds) return Error{ErrorCode::bad_input, "expected a navmesh with a tile, or else its `bounds`"};
    auto ground = std::make_shared<DetourGround>(mesh, settings, *bounds);
    if (!ground->open()) return Error{ErrorCode::out_of_memory, "out of memory"};
    return std::shared_ptr<const Ground>(std::move(ground));
}

}  // namespace veld
