// Grounds that the host supplies: land a patch at a time, answers through callbacks, or voxels.
#include <array>

#include "convert.h"
#include "veld/voxels.h"

#ifdef VELD_C_HAS_DETOUR
#include "veld/detour.h"
#endif

using namespace veld;
using namespace veld::api;

struct VeldVoxels {
    std::shared_ptr<Voxels> voxels;
};

namespace {

static_assert(cover::forest == VELD_COVER_FOREST && cover::road == VELD_COVER_ROAD &&
              cover::blocked == VELD_COVER_BLOCKED);
static_assert(constant(Block::barrier) == VELD_BLOCK_BARRIER && sizeof(Block) == sizeof(VeldBlock));

/// The host's hooks, which hear when they are needed no more.
template <class Table>
struct Borrowed : Table {
    explicit Borrowed(const Table& table) : Table(table) {}
    Borrowed(const Borrowed&) = delete;
    Borrowed& operator=(const Borrowed&) = delete;
    ~Borrowed() {
        if (Table::finished != nullptr) Table::finished(Table::user);
    }
};

bool fill_land(void* user, const LandPatch* patch) {
    const auto* source = static_cast<const Borrowed<VeldLandSource>*>(user);
    const VeldLandPatch asked{patch->column,  patch->row,          patch->columns,   patch->rows,
                              patch->heights, patch->water_depths, patch->obstacles, patch->cover};
    return source->fill(source->user, &asked) != 0;
}

class HostGround final : public Ground {
public:
    explicit HostGround(const VeldHostGround& host) : host_(host) {}

    [[nodiscard]] Bounds bounds() const override { return from_c(host_.bounds); }
    [[nodiscard]] bool thread_safe() const override { return host_.thread_safe != 0; }
    [[nodiscard]] std::uint64_t content_hash() const override { return host_.content_hash; }
    [[nodiscard]] double default_level() const override { return host_.default_level; }

    [[nodiscard]] Surface surface(Vec3 near) const override {
        const VeldVec3 at = to_c(near);
        VeldSurface found{};
        host_.surface(host_.user, &at, &found);
        if (found.loaded == 0) return {};
        return {true,
                found.height,
                found.water_depth,
                found.obstacle,
                found.forest != 0,
                found.road != 0,
                found.bridge != 0,
                found.blocked != 0};
    }

    void sweep(std::span<const Sweep> sweeps, std::span<SweepResult> results) const override {
        for (std::size_t i = 0; i < sweeps.size(); ++i) {
            const VeldSweep asked{to_c(*sweeps[i].body), to_c(sweeps[i].from), to_c(sweeps[i].step)};
            VeldSweepResult end{};
            host_.sweep(host_.user, &asked, &end);
            const Vec3 position = end.loaded != 0 ? from_c(end.position) : sweeps[i].from;
            results[i] = {end.loaded != 0, end.touched != 0, position, end.clear, end.rise_x, end.rise_z};
        }
    }

    [[nodiscard]] bool is_open(const Passability& body, Vec3 at) const override {
        if (host_.is_open == nullptr) return Ground::is_open(body, at);
        const VeldSweep asked{to_c(body), to_c(at), {}};
        return host_.is_open(host_.user, &asked.body, &asked.from) != 0;
    }

    [[nodiscard]] double free_run(const Passability& body, Vec3 from, Vec2 step) const override {
        if (host_.free_run == nullptr) return Ground::free_run(body, from, step);
        const VeldSweep asked{to_c(body), to_c(from), to_c(step)};
        const double share = host_.free_run(host_.user, &asked);
        return share > 0 ? std::min(share, 1.0) : 0;
    }

    [[nodiscard]] bool sees(Vec3 eye, Vec3 target) const override {
        if (host_.sees == nullptr) return Ground::sees(eye, target);
        const VeldVec3 from = to_c(eye);
        const VeldVec3 to = to_c(target);
        return host_.sees(host_.user, &from, &to) != 0;
    }

    [[nodiscard]] bool connected(const Passability& body, Vec3 from, Vec3 to) const override {
        if (host_.connected == nullptr) return Ground::connected(body, from, to);
        const VeldPathRequest asked{to_c(body), 0, to_c(from), to_c(to)};
        return host_.connected(host_.user, &asked.body, &asked.from, &asked.to) != 0;
    }

    [[nodiscard]] Path find_path(const Passability& body, Vec3 from, Vec3 to, std::uint32_t budget,
                                 std::span<Vec3> corners) const override {
        if (host_.find_path == nullptr) return Ground::find_path(body, from, to, budget, corners);
        const VeldPathRequest asked{to_c(body), budget, to_c(from), to_c(to)};
        std::array<VeldVec3, most_corners> way{};
        const auto capacity = static_cast<std::uint32_t>(std::min(corners.size(), way.size()));
        VeldPath found{};
        host_.find_path(host_.user, &asked, way.data(), capacity, &found);
        if (found.kind < 0 || found.kind > VELD_PATH_KIND_UNREACHABLE) return {};
        if (found.points > capacity) found = {VELD_PATH_KIND_PARTIAL, capacity, found.work};
        for (std::uint32_t i = 0; i < found.points; ++i) corners[i] = from_c(way[i]);
        return {static_cast<PathKind>(found.kind), found.points, found.work};
    }

private:
    static constexpr std::size_t most_corners = 256;

    Borrowed<VeldHostGround> host_;
};

void replace_ground(VeldMap& map, std::shared_ptr<const Ground> ground) {
    map.map.ground = std::move(ground);
    map.map.terrain.source = {};
    map.land.reset();
}

BlockIndex index_of(VeldBlockIndex index) {
    return {index.x, index.y, index.z};
}

BlockBox box_of(const VeldBlockBox* box) {
    return {index_of(need(box, "box").first), index_of(box->extent)};
}

Voxels& voxels_of(const VeldVoxels* voxels) {
    return *need(voxels, "voxels").voxels;
}

}  // namespace

void veld_land_source_defaults(VeldLandSource* source, uint32_t size) {
    write_defaults(source, size, {});
}

void veld_host_ground_defaults(VeldHostGround* ground, uint32_t size) {
    write_defaults(ground, size, {});
}

void veld_voxel_settings_defaults(VeldVoxelSettings* settings, uint32_t size) {
    const VoxelSettings plain;
    VeldVoxelSettings defaults{};
    defaults.extent = {plain.size.x, plain.size.y, plain.size.z};
    defaults.block = plain.block;
    write_defaults(settings, size, defaults);
}

VeldStatus veld_map_set_land(VeldMap* map, const VeldLandSource* source, VeldError* error) {
    return guard(error, [&] {
        VeldMap& target = need(map, "map");
        const VeldLandSource given = read_settings(source, veld_land_source_defaults, "source");
        if (given.fill == nullptr) refuse("source.fill", "a function, but found null");
        auto land = std::make_shared<Borrowed<VeldLandSource>>(given);
        replace_ground(target, nullptr);
        target.map.terrain.source = {fill_land, land.get(), given.thread_safe != 0, given.content_hash};
        target.land = std::move(land);
    });
}

VeldStatus veld_map_set_ground(VeldMap* map, const VeldHostGround* ground, VeldError* error) {
    return guard(error, [&] {
        VeldMap& target = need(map, "map");
        const VeldHostGround given = read_settings(ground, veld_host_ground_defaults, "ground");
        if (given.surface == nullptr || given.sweep == nullptr)
            refuse("ground", "both `surface` and `sweep`");
        const bool has_area =
            given.bounds.low.x < given.bounds.high.x && given.bounds.low.z < given.bounds.high.z;
        if (!has_area) refuse("ground.bounds", "`high` to lie beyond `low`");
        replace_ground(target, std::make_shared<HostGround>(given));
    });
}

VeldStatus veld_map_set_voxels(VeldMap* map, const VeldVoxels* voxels, VeldError* error) {
    return guard(error, [&] { replace_ground(need(map, "map"), need(voxels, "voxels").voxels); });
}

void veld_navmesh_settings_defaults(VeldNavmeshSettings* settings, uint32_t size) {
    const NavmeshSettings usual;
    write_defaults(settings, size, {0, usual.radius, usual.height, usual.step_up, usual.slope, usual.cell});
}

VeldStatus veld_map_set_navmesh(VeldMap* map, const VeldVec3* vertices, uint32_t vertex_count,
                                const uint32_t* indices, [[maybe_unused]] uint32_t index_count,
                                const VeldNavmeshSettings* settings, VeldError* error) {
    return guard(error, [&] {
        [[maybe_unused]] VeldMap& own = need(map, "map");
        [[maybe_unused]] const VeldNavmeshSettings given =
            read_settings(settings, veld_navmesh_settings_defaults, "settings");
        std::vector<Vec3> points;
        read_array(vertices, sizeof(VeldVec3), vertex_count, "vertices", points,
                   [](VeldVec3 at) { return from_c(at); });
        check_pointer(indices, "indices");
#ifdef VELD_C_HAS_DETOUR
        replace_ground(
            own, must(build_navmesh(points, {indices, index_count},
                                    {given.radius, given.height, given.step_up, given.slope, given.cell})));
#else
        refuse("navmesh", "a library that was built with Recast");
#endif
    });
}

VeldStatus veld_voxels_create(const VeldVoxelSettings* settings, VeldVoxels** voxels, VeldError* error) {
    return guard(error, [&] {
        VeldVoxels*& result = output(voxels, "voxels");
        const VeldVoxelSettings given = read_settings(settings, veld_voxel_settings_defaults, "settings");
        const VoxelSettings read{from_c(given.origin),
                                 index_of(given.extent),
                                 given.block,
                                 {given.allocate, given.release, given.allocator_user}};
        result = new VeldVoxels{must(Voxels::create(read))};
    });
}

void veld_voxels_destroy(VeldVoxels* voxels) {
    delete voxels;
}

VeldStatus veld_voxels_fill(VeldVoxels* voxels, const VeldBlockBox* box, VeldBlock block, VeldError* error) {
    return guard(error,
                 [&] { must(voxels_of(voxels).fill(box_of(box), choice(block, Block::barrier, "block"))); });
}

VeldStatus veld_voxels_set_blocks(VeldVoxels* voxels, const VeldBlockBox* box, const VeldBlock* blocks,
                                  size_t count, VeldError* error) {
    return guard(error, [&] {
        check_pointer(blocks, "blocks");
        std::vector<Block> read(count);
        for (std::size_t i = 0; i < count; ++i) read[i] = choice(blocks[i], Block::barrier, "blocks");
        must(voxels_of(voxels).set_blocks(box_of(box), read));
    });
}

VeldStatus veld_voxels_block(const VeldVoxels* voxels, VeldBlockIndex at, VeldBlock* block,
                             VeldError* error) {
    return guard(error, [&] {
        output(block, "block") = static_cast<VeldBlock>(voxels_of(voxels).block(index_of(at)));
    });
}

VeldStatus veld_voxels_bounds_of(const VeldVoxels* voxels, const VeldBlockBox* box, VeldBounds* bounds,
                                 VeldError* error) {
    return guard(error, [&] { output(bounds, "bounds") = to_c(voxels_of(voxels).bounds_of(box_of(box))); });
}

VeldStatus veld_voxels_memory_used(const VeldVoxels* voxels, uint64_t* bytes, VeldError* error) {
    return guard(error, [&] { output(bytes, "bytes") = voxels_of(voxels).memory_used(); });
}
