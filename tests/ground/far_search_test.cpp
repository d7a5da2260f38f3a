// On voxels and on the host's own ground too, a long way round is found, a little in each tick.
#include <gtest/gtest.h>

#include "blocks.h"
#include "terrain/course.h"
#include "veld/saves.h"

namespace veld::test {
namespace {

/// The least that a host can write, which counts the sweeps that it is asked for.
struct CountingGround : Ground {
    explicit CountingGround(std::shared_ptr<const Ground> real) : inner(std::move(real)) {}

    [[nodiscard]] Bounds bounds() const override { return inner->bounds(); }
    [[nodiscard]] Surface surface(Vec3 at) const override { return inner->surface(at); }
    void sweep(std::span<const Sweep> sweeps, std::span<SweepResult> results) const override {
        swept += sweeps.size();
        inner->sweep(sweeps, results);
    }

    std::shared_ptr<const Ground> inner;
    mutable std::size_t swept = 0;
};

/// A plain of blocks, strewn with posts, that a wall crosses from edge to edge.
class WalledPlain {
public:
    WalledPlain(const Layout& layout, double width, double block) : course(layout, width), block_(block) {
        const auto blocks = static_cast<std::int32_t>(width / block);
        voxels = must(Voxels::create({.size = {blocks, 16, blocks}, .block = block}));
        must(voxels->fill({{0, 0, 0}, {blocks, 1, blocks}}, Block::solid));
        for (int post = 0; post < 3000; ++post)
            set(std::fmod(post * 0.618, 1) * width - width / 2, 8 + std::fmod(post * 7.549, 60),
                Block::barrier);
        for (int step = 0; step < 8 * blocks; ++step) set(step * block / 4 - width, 0, Block::barrier);
        course.map.ground = voxels;
    }

    void open_gap(double along) {
        for (int step = -30; step <= 30; ++step) set(along + step * 0.1, 0, Block::air);
    }

    [[nodiscard]] Vec3 place(double x, double z) const { return at_height(course.at.place(x, z), block_); }

    Course course;
    std::shared_ptr<Voxels> voxels;

private:
    /// What lies off the ground is refused, and left out.
    void set(double x, double z, Block block) {
        const Vec2 at = course.at.place(x, z) * (1 / block_);
        static_cast<void>(voxels->fill({{floor_of(at.x), 1, floor_of(at.z)}, {2, 8, 2}}, block));
    }

    double block_;
};

TEST(WayRoundOnBlocks, LeadsThroughAGapThatIsFarOff) {
    for (const Layout& at : layouts(6)) {
        SCOPED_TRACE(at.name());
        const bool fine = at.seed % 3 == 0;
        const double gap = (fine ? 300 : 1500) * (at.seed % 2 == 0 ? 1 : -1);
        WalledPlain plain(at, fine ? 800 : 3400, fine ? 0.25 : 1);
        plain.open_gap(gap);
        // The map's edge is nearer than the gap, and must not draw the search over all the plain.
        const double start = -0.9 * gap;
        plain.course.add_herd("wolf", {start, -12}, 4, 2);
        World world = plain.course.world({.tick_rate = 15});
        EXPECT_TRUE(all_get_to(world, plain.place(start, 80), std::abs(gap), 5));
    }
}

TEST(WayRoundOnBlocks, LeadsIntoACaveWhoseMouthIsOffTheLine) {
    for (const std::int32_t length : {30, 45, 70}) {
        SCOPED_TRACE(length);
        Course course(layouts()[0], 400);
        const auto voxels = must(Voxels::create({.size = {400, 16, 400}}));
        must(voxels->fill({{0, 0, 0}, {400, 8, 400}}, Block::solid));
        must(voxels->fill({{199, 2, 198}, {3, 3, length}}, Block::air));
        for (std::int32_t step = 0; step < 6; ++step)
            must(voxels->fill({{199, 2 + step, 198 + length + step}, {3, 8, 1}}, Block::air));
        course.map.ground = voxels;
        course.add_herd("wolf", {-20, -10});
        World world = course.world();
        EXPECT_TRUE(all_get_to(world, {200.5, 2, 200.5}, 120, 4));
        EXPECT_NEAR(first_of(world).position.y, 2, 0.01);
    }
}

TEST(WayRoundOnBlocks, TakesFewSweepsOfTheHostsGroundInAnyTick) {
    for (const Layout& at : layouts(3)) {
        SCOPED_TRACE(at.name());
        WalledPlain plain(at, 2000, 1);
        plain.open_gap(800);
        plain.course.add_herd("sheep", {0, -12}, 12, 4);
        const auto ground = std::make_shared<CountingGround>(plain.voxels);
        plain.course.map.ground = ground;
        World world = plain.course.world();
        ground->swept = 0;
        send_all(world, plain.place(0, 80), 3);
        const Journey journey =
            await_all(world, 900, [&] { ASSERT_LE(std::exchange(ground->swept, 0), 16000) << world.time(); });
        EXPECT_EQ(journey.arrived, 12);
    }
}

TEST(WayRoundOnBlocks, ThatIsNotThereIsGivenUpAtTheWallAndFoundOnceItIsDug) {
    for (const Layout& at : layouts(3)) {
        SCOPED_TRACE(at.name());
        WalledPlain plain(at, 1000, 1);
        plain.course.add_herd("wolf", {0, -40}, 3, 2);
        World world = plain.course.world();
        const std::size_t held = world.memory_used();
        send_all(world, plain.place(0, 80), 4);
        EXPECT_EQ(await_all(world, 60).unreachable, 3);
        for (const Animal& wolf : world.animals()) EXPECT_LT(distance(wolf.position, plain.place(0, 0)), 20);
        EXPECT_LT(world.memory_used(), held + 50000);

        plain.open_gap(350);
        must(world.ground_changed(plain.voxels->bounds()));
        EXPECT_TRUE(all_get_to(world, plain.place(0, 80), 400, 4));
    }
}

TEST(WayRoundOnBlocks, IsTheSameFromASaveOrASnapshotInMidSearch) {
    WalledPlain plain(layouts().back(), 2000, 1);
    plain.open_gap(800);
    plain.course.add_herd("wolf", {0, -12}, 2, 2);
    World world = plain.course.world();
    send_all(world, plain.place(0, 80), 4);
    World twin = plain.course.world();
    Snapshot snapshot;
    for (int tick = 0; tick < 200; ++tick) {
        if (tick % 10 == 0) twin = must(load_game(plain.course.map, must(save_game(world)))).world;
        if (tick % 10 == 5) {
            must(world.take_snapshot(snapshot));
            must(twin.restore(snapshot));
        }
        must(world.step());
        must(twin.step());
        ASSERT_EQ(world.hash(), twin.hash()) << tick;
    }
    EXPECT_GT(first_of(world).speed, 3);
}

}  // namespace
}  // namespace veld::test
