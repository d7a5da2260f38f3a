// Answers the Ground's questions from blocks, converting between metres and blocks.
#include "veld/voxels.h"

#include "base/fixed.h"
#include "base/float_mode.h"
#include "base/hasher.h"
#include "ground/voxels/climber.h"
#include "ground/way_finder.h"

namespace veld {
namespace {

constexpr BlockIndex largest{262144, 4096, 262144};
constexpr std::uint32_t island_budget = 4096;
/// Nodes in which a goal on a pillar or in a pen shows itself, which spares a search from outside.
constexpr std::uint32_t pocket_budget = 96;

/// Where the blocks lie in the map.
struct Scale {
    Vec3 origin;
    double block = 1;

    /// No longer than any ground. NaN counts as far away.
    [[nodiscard]] double blocks(double metres) const {
        constexpr double limit = 2.0 * largest.x;
        return metres / block > -limit ? std::min(metres / block, limit) : -limit;
    }
    [[nodiscard]] Vec2 blocks(Vec2 step) const { return {blocks(step.x), blocks(step.z)}; }
    [[nodiscard]] Stand stand(Vec3 at) const {
        return Stand{{}, {}}.moved(blocks(from_above(at) - from_above(origin)));
    }
    [[nodiscard]] double height(Vec3 at) const { return blocks(at.y - origin.y); }
    /// For a point that is known to lie on a floor.
    [[nodiscard]] Perch perch(Vec3 at) const { return {stand(at), nearest(height(at))}; }
    [[nodiscard]] Vec3 metres(const Perch& perch) const {
        return at_height(from_above(origin) + (perch.stand - Stand{{}, {}}) * block,
                         origin.y + perch.level * block);
    }
};

class BlockLattice final : public Lattice {
public:
    BlockLattice(const Scale& scale, Climber& climber)
        : Lattice(from_above(scale.origin), scale.block), scale_(scale), climber_(&climber) {}

    Steps steps(Vec3 from) override {
        const Perch at = scale_.perch(from);
        const Climber::Ways ways = climber_->ways(at.stand.cell, at.level);
        Steps found;
        for (unsigned way = 0; way < neighbours.size(); ++way) {
            if (ways.footing.leads(way))
                found[way] = scale_.metres({{at.stand.cell + neighbours[way]}, ways.levels[way]});
        }
        return found;
    }

    bool walks(Vec3 from, Vec3 to) override { return climber_->walks(scale_.perch(from), scale_.perch(to)); }

private:
    Scale scale_;
    Climber* climber_;
};

Error bad(const char* key, const std::string& expected) {
    return {ErrorCode::bad_input, "expected " + expected, {{}, 0, key}};
}

class VoxelGround final : public Voxels {
public:
    explicit VoxelGround(const VoxelSettings& settings)
        : memory_(settings.allocator),
          scale_{settings.origin, settings.block},
          size_(settings.size),
          chunks_(memory_),
          ways_(settings.allocator) {}

    [[nodiscard]] bool prepare() { return ways_.prepare(); }

    Status fill(const BlockBox& box, Block block) override { return write(box, {&block, 1}); }

    Status set_blocks(const BlockBox& box, std::span<const Block> blocks) override {
        if (holds(box) && blocks.size() != static_cast<std::uint64_t>(box.size.x) * box.size.y * box.size.z)
            return bad("blocks", "one for each block in the box");
        return write(box, blocks);
    }

    [[nodiscard]] Block block(BlockIndex at) const override { return reader().at(at); }
    [[nodiscard]] std::size_t memory_used() const override { return memory_.used() + ways_.memory_used(); }
    [[nodiscard]] double search_cell() const override { return scale_.block; }
    [[nodiscard]] bool thread_safe() const override { return true; }
    [[nodiscard]] double default_level() const override { return scale_.metres({{}, size_.y}).y; }
    [[nodiscard]] Bounds bounds() const override { return outline({{}, size_}); }
    [[nodiscard]] Bounds bounds_of(const BlockBox& box) const override {
        return grown(outline(box), scale_.block);
    }

    [[nodiscard]] std::uint64_t content_hash() const override {
        const std::array<double, 7> frame{scale_.origin.x, scale_.origin.y, scale_.origin.z, scale_.block,
                                          1.0 * size_.x,   1.0 * size_.y,   1.0 * size_.z};
        return hash_bytes(frame.data(), sizeof frame, chunks_.hash());
    }

    [[nodiscard]] Surface surface(Vec3 near) const override {
        const Cell asked = scale_.stand(near).cell;
        const Cell at{std::clamp(asked.x, 0, size_.x - 1), std::clamp(asked.z, 0, size_.z - 1)};
        BlockReader blocks = reader();
        const std::optional<std::int32_t> level = nearest_floor(blocks, at, scale_.height(near));
        if (!level) return {};
        return {.loaded = true,
                .height = scale_.metres({{}, *level}).y,
                .water_depth = static_cast<float>(water_above(blocks, at, *level) * scale_.block),
                .forest = blocks.at({at.x, *level, at.z}) == Block::foliage,
                .blocked = at != asked || blocks.at({at.x, *level - 1, at.z}) == Block::barrier};
    }

    void sweep(std::span<const Sweep> sweeps, std::span<SweepResult> results) const override {
        for (std::size_t i = 0; i < sweeps.size(); ++i) results[i] = sweep_one(sweeps[i]);
    }

    [[nodiscard]] bool is_open(const Passability& body, Vec3 at) const override {
        Climber walker = climber(body);
        return perch(walker, at).has_value();
    }

    [[nodiscard]] double free_run(const Passability& body, Vec3 from, Vec2 step) const override {
        Climber walker = climber(body);
        std::optional<Perch> at = perch(walker, from);
        if (!at) return 0;
        const Vec2 blocks = scale_.blocks(step);
        const double share = walker.run(*at, blocks);
        return share >= 1 || share <= 0 ? share : std::max(0.0, share - walker.margin() / length(blocks));
    }

    [[nodiscard]] bool sees(Vec3 eye, Vec3 target) const override {
        BlockReader blocks = reader();
        const Stand from = scale_.stand(eye);
        const auto layer = [&](double share) {
            return floor_of(
                std::clamp<double>(mix(scale_.height(eye), scale_.height(target), share), -1, size_.y));
        };
        std::int32_t entered = layer(0);
        for (CellLine line(from, scale_.stand(target) - from);;) {
            const auto [share, side] = line.exit();
            const std::int32_t left = layer(saturate(share));
            for (std::int32_t y = std::min(entered, left); y <= std::max(entered, left); ++y) {
                if (blocks.stops({line.cell().x, y, line.cell().z})) return false;
            }
            if (share >= 1) return true;
            entered = left;
            line.cross(side);
        }
    }

    [[nodiscard]] bool connected(const Passability& body, Vec3 from, Vec3 to) const override {
        Climber walker = climber(body);
        const std::optional<Perch> start = perch(walker, from);
        const std::optional<Perch> end = perch(walker, to);
        if (!start || !end) return false;
        BlockLattice lattice(scale_, walker);
        const auto search = [&](const Perch& a, const Perch& b, std::uint32_t budget) {
            return ways_.find(lattice, scale_.metres(a), scale_.metres(b), budget, {}).kind;
        };
        const PathKind back = walker.two_way() ? search(*end, *start, pocket_budget) : PathKind::partial;
        return (back == PathKind::partial ? search(*start, *end, island_budget) : back) == PathKind::whole;
    }

    [[nodiscard]] Path find_path(const Passability& body, Vec3 from, Vec3 to, std::uint32_t budget,
                                 std::span<Vec3> corners) const override {
        Climber walker = climber(body);
        const std::optional<Perch> start = perch(walker, from);
        if (!start || corners.empty()) return {};
        const std::optional<Perch> end = perch(walker, to);
        BlockLattice lattice(scale_, walker);
        Path path = ways_.find(lattice, scale_.metres(*start), scale_.metres(end.value_or(scale_.perch(to))),
                               end ? budget : std::min(budget, WayFinder::hopeless_budget), corners);
        if (!end && path.points < corners.size()) path.kind = PathKind::unreachable;
        return path;
    }

private:
    [[nodiscard]] BlockReader reader() const { return {chunks_, size_}; }
    [[nodiscard]] Climber climber(const Passability& body) const { return {reader(), body, scale_.block}; }
    [[nodiscard]] std::optional<Perch> perch(Climber& walker, Vec3 at) const {
        return walker.perch(scale_.stand(at), scale_.height(at));
    }

    [[nodiscard]] Bounds outline(const BlockBox& box) const {
        const Vec2 low = from_above(scale_.metres({{{box.first.x, box.first.z}, {}}, 0}));
        return {low, low + Vec2{box.size.x * scale_.block, box.size.z * scale_.block}};
    }

    [[nodiscard]] bool holds(const BlockBox& box) const {
        const auto fits = [](std::int32_t first, std::int32_t count, std::int32_t side) {
            return first >= 0 && count > 0 && count <= side - first;
        };
        return fits(box.first.x, box.size.x, size_.x) && fits(box.first.y, box.size.y, size_.y) &&
               fits(box.first.z, box.size.z, size_.z);
    }

    Status write(const BlockBox& box, std::span<const Block> blocks) {
        if (!holds(box)) return bad("box", "at least one block, and all of them inside the ground");
        if (std::ranges::max(blocks) > Block::barrier) return bad("blocks", "known kinds of block");
        if (!chunks_.write(box, blocks)) return out_of_memory();
        return {};
    }

    [[nodiscard]] SweepResult sweep_one(const Sweep& sweep) const {
        Climber walker = climber(*sweep.body);
        std::optional<Perch> at = perch(walker, sweep.from);
        if (!at) {
            const bool loaded = surface(sweep.from).loaded;
            return {.loaded = loaded, .touched = loaded, .position = sweep.from};
        }
        const bool touched = walker.slide(*at, scale_.blocks(sweep.step));
        BlockReader blocks = reader();
        return {
            .loaded = true,
            .touched = touched,
            .position = scale_.metres(*at),
            .water_depth = static_cast<float>(water_above(blocks, at->stand.cell, at->level) * scale_.block)};
    }

    Memory memory_;
    Scale scale_;
    BlockIndex size_;
    Chunks chunks_;
    mutable WayFinder ways_;
};

}  // namespace

Result<std::shared_ptr<Voxels>> Voxels::create(const VoxelSettings& settings) {
    const StandardFloats floats;
    const BlockIndex size = settings.size;
    const Vec3 origin = settings.origin;
    if (std::isnan(settings.block) || settings.block < 0.1 || settings.block > 16)
        return bad("block", "a number from 0.1 to 16");
    if (std::min({size.x, size.y, size.z}) < 1 || size.x > largest.x || size.y > largest.y ||
        size.z > largest.z || std::max(size.x, size.z) * settings.block > max_extent) {
        return bad("size",
                   "1 to 262144 blocks and at most 200 km along x and z, and 1 to 4096 blocks along y");
    }
    const bool in_range =
        length(from_above(origin)) <= 1e9 && std::abs(origin.y) + size.y * settings.block <= max_altitude;
    if (!in_range)
        return bad("origin", "x and z within 1000000 km of 0, and every block within 100 km of it in height");
    if ((settings.allocator.allocate == nullptr) != (settings.allocator.release == nullptr))
        return bad("allocator", "both functions or neither");
    auto ground = std::make_shared<VoxelGround>(settings);
    if (!ground->prepare()) return out_of_memory();
    return std::shared_ptr<Voxels>(std::move(ground));
}

}  // namespace veld
