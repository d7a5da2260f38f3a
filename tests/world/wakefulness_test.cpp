// What stays awake far from every anchor: whatever is in view, fliers, runners and pets.
#include <numbers>

#include <gtest/gtest.h>

#include "support/layout.h"
#include "veld/saves.h"

namespace veld::test {
namespace {

/// The same layout in the middle of a map of 1,000 m.
Layout on_a_plain(Layout layout) {
    layout.centre = {layout.centre.x + 400, layout.centre.z + 400};
    return layout;
}

std::string plain_with(const std::string& members) {
    return R"({"size": [1000, 1000], )" + members + "}";
}

Vec3 on_the_ground(Vec2 at) {
    return {at.x, 0, at.z};
}

float yaw_toward(Vec2 from, Vec2 to) {
    return static_cast<float>(std::atan2(to.x - from.x, to.z - from.z));
}

bool is_dormant(const Animal& animal) {
    return animal.tier == Tier::dormant;
}

TEST(View, KeepsAHawkFlyingAndAHerdWalkingFarBeyondTheFarRadius) {
    for (const Layout& small : layouts(4)) {
        const Layout layout = on_a_plain(small);
        SCOPED_TRACE(layout.name());
        Scene scene(plain_with(fmt::format(
                        R"("animals": [{{"species": "hawk", {}}}, {{"species": "zebra", {}, "count": 8}}])",
                        layout.keys(200, 0), layout.keys(220, 20))),
                    layout.varied_settings());
        must(scene.world().add_actor({.position = on_the_ground(layout.place(0, 0)),
                                      .yaw = yaw_toward(layout.place(0, 0), layout.place(1, 0)),
                                      .view = {1, 400}}));
        double walked = 0;
        double flown = 0;
        scene.run(90, [&] {
            ASSERT_TRUE(std::ranges::none_of(scene.animals(), is_dormant));
            walked += scene.first("zebra").speed / scene.world().tick_rate();
            flown += scene.first("hawk").speed / scene.world().tick_rate();
        });
        EXPECT_GT(walked, 3);
        EXPECT_GT(flown, 100);
    }
}

TEST(View, WakesWhatAnActorTurnsToFaceAndLetsTheRestSleep) {
    for (const Layout& small : layouts(6)) {
        const Layout layout = on_a_plain(small);
        SCOPED_TRACE(layout.name());
        std::string herds;
        for (int herd = 0; herd < 12; ++herd) {
            const double range = 130 + 25 * herd;
            herds += fmt::format(R"({}{{"species": "sheep", {}, "count": 3}})", herd > 0 ? ", " : "",
                                 layout.keys(range * std::cos(2.4 * herd), range * std::sin(2.4 * herd)));
        }
        Scene scene(plain_with(R"("animals": [)" + herds + "]"), layout.varied_settings());
        World& world = scene.world();
        const Vec3 eye = on_the_ground(layout.centre);
        must(world.add_actor({.position = eye}));
        const View view{0.1F * static_cast<float>(1 + layout.seed % 6), 350};
        const ActorHandle scout = must(world.add_actor({.position = eye, .anchor = false, .view = view}));
        float yaw = 0;
        std::size_t seen = 0;
        std::size_t asleep = 0;
        for (int tick = 0; tick < 600; ++tick) {
            yaw += tick % 50 == 0 ? 2.5F : 0.013F;
            must(world.move_actors(std::array{ActorMove{scout, eye, yaw}}));
            must(world.step());
            for (const Animal& animal : world.animals()) {
                const double off = std::remainder(yaw_toward(layout.centre, flat(animal.position)) - yaw,
                                                  2 * std::numbers::pi);
                const bool in_sight =
                    std::abs(off) <= view.angle && distance(animal.position, eye) <= view.range;
                ASSERT_FALSE(in_sight && is_dormant(animal)) << "tick " << tick;
                seen += in_sight ? 1 : 0;
                asleep += is_dormant(animal) ? 1 : 0;
            }
        }
        EXPECT_GT(seen, 100);
        EXPECT_GT(asleep, 600 * 18);
    }
}

TEST(View, ThatIsLengthenedWakesWhatItNowReaches) {
    Scene scene(plain_with(R"("animals": [{"species": "sheep", "x": 500, "z": 800}])"));
    Actor player{.position = {500, 0, 500}, .view = {0.3F, 100}};
    const ActorHandle handle = must(scene.world().add_actor(player));
    scene.run(2);
    EXPECT_TRUE(is_dormant(scene.first("sheep")));
    player.view.range = 500;
    must(scene.world().update_actor(handle, player));
    must(scene.world().step());
    EXPECT_FALSE(is_dormant(scene.first("sheep")));
}

TEST(Fliers, LandBeforeTheyFallDormantAndFlyAgainWhenTheyWake) {
    for (const Layout& small : layouts(6)) {
        const Layout layout = on_a_plain(small);
        SCOPED_TRACE(layout.name());
        const std::string lake =
            fmt::format(R"("features": [{{"kind": "water", "circle": [{}, {}, 40], "depth": 3}}], )",
                        layout.place(46, 0).x, layout.place(46, 0).z);
        Scene scene(plain_with(fmt::format(
                        R"({}"animals": [{{"species": "hawk", {}}}, {{"species": "dove", {}, "count": 12}}])",
                        layout.seed % 2 == 0 ? lake : "", layout.keys(0, 0), layout.keys(0, 70))),
                    layout.varied_settings());
        World& world = scene.world();
        const ActorHandle camera =
            must(world.add_actor({.position = on_the_ground(layout.centre), .perceptible = false}));
        const auto soars = [&] { return scene.first("hawk").position.y > 15; };
        ASSERT_TRUE(scene.run_until(120, soars));
        must(world.move_actor(camera, {10, 0, 10}));
        EXPECT_TRUE(scene.run_until(90, [&] { return std::ranges::all_of(scene.animals(), is_dormant); }));
        EXPECT_TRUE(std::ranges::none_of(scene.animals(), &Animal::airborne));
        EXPECT_TRUE(scene.all_on_open_ground());
        must(world.move_actor(camera, on_the_ground(layout.centre)));
        EXPECT_TRUE(scene.run_until(120, soars));
    }
}

TEST(Fliers, OverOpenWaterFlyOnUntilTheyFindLand) {
    for (const Layout& small : layouts(4)) {
        const Layout layout = on_a_plain(small);
        SCOPED_TRACE(layout.name());
        Scene scene(plain_with(fmt::format(R"("animals": [{{"species": "hawk", {}}}])", layout.keys(0, 0))),
                    layout.varied_settings());
        World& world = scene.world();
        const ActorHandle camera =
            must(world.add_actor({.position = on_the_ground(layout.centre), .perceptible = false}));
        ASSERT_TRUE(scene.run_until(120, [&] { return scene.first("hawk").position.y > 15; }));
        const Feature flood{.kind = FeatureKind::water, .shape = Shape::rect({-20, -20}, {1020, 1020})};
        const FeatureHandle sea = must(world.add_feature(flood));
        must(world.move_actor(camera, {10, 0, 10}));
        scene.run(300, [&] {
            ASSERT_FALSE(is_dormant(scene.first("hawk")));
            ASSERT_GT(scene.first("hawk").speed, 1);
        });

        must(world.change_feature(sea,
                                  {.kind = FeatureKind::water, .shape = Shape::circle(layout.centre, 350)}));
        EXPECT_TRUE(scene.run_until(400, [&] { return is_dormant(scene.first("hawk")); }));
        EXPECT_FALSE(scene.first("hawk").airborne);
        EXPECT_TRUE(scene.all_on_open_ground());
    }
}

TEST(Runners, FallDormantOnlyOnceTheyHaveStopped) {
    for (const Layout& small : layouts(6)) {
        const Layout layout = on_a_plain(small);
        SCOPED_TRACE(layout.name());
        // `evade` raises no alarm, which would keep the group awake by itself.
        Scene scene(
            plain_with(fmt::format(
                R"("species": {{"sheep": {{"brain": [{{"do": "evade", "target": "actor", "range": 60}}]}}}},
                           "animals": [{{"species": "sheep", {}, "radius": 0.1}}])",
                layout.keys(80, 0))),
            layout.varied_settings());
        World& world = scene.world();
        must(world.add_actor({.position = on_the_ground(layout.centre), .perceptible = false}));
        must(world.add_actor({.position = on_the_ground(layout.place(76, 0)), .anchor = false}));
        double last_speed = 0;
        EXPECT_TRUE(scene.run_until(120, [&] {
            const Animal sheep = scene.first("sheep");
            if (!is_dormant(sheep)) last_speed = sheep.speed;
            return is_dormant(sheep);
        }));
        EXPECT_LT(last_speed, 1);
        EXPECT_GT(layout.local(scene.first("sheep").position).x, 120);
    }
}

TEST(Pet, CatchesUpWithAnOwnerWhoOutranIt) {
    for (const Layout& small : layouts(4)) {
        const Layout layout = on_a_plain(small);
        SCOPED_TRACE(layout.name());
        Scene scene(plain_with(fmt::format(
                        R"("features": [{{"kind": "wall", "line": [{}, {}], "width": 0.5, "height": 3}}],
                        "animals": [{{"species": "automaton", {}, "radius": 1, "owner": "p"}}],
                        "actors": [{{"name": "p", "kind": "player", {}, "path": [{}], "speed": {}}}])",
                        layout.pair(100, -15), layout.pair(100, 15), layout.keys(-200, 0),
                        layout.keys(-198, 0), layout.pair(260, 0), 5 + 2 * (1 + layout.seed % 4))),
                    layout.varied_settings());
        scene.run(115);
        EXPECT_LT(distance(scene.first("automaton").position, on_the_ground(layout.place(260, 0))), 8);
    }
}

TEST(Pet, WaitsNearAnOwnerThatItCannotReach) {
    for (const Layout& small : layouts(6)) {
        const Layout layout = on_a_plain(small);
        SCOPED_TRACE(layout.name());
        const double half = 3.0 * static_cast<double>(1 + layout.seed % 6);
        Scene scene(
            plain_with(fmt::format(
                R"("features": [{{"kind": "wall", "line": [{0}, {1}, {2}, {3}, {0}], "width": 0.5, "height": 3}}],
                        "animals": [{{"species": "automaton", {4}, "radius": 1}}])",
                layout.pair(-half, -half), layout.pair(half, -half), layout.pair(half, half),
                layout.pair(-half, half), layout.keys(-150, 10))),
            layout.varied_settings());
        World& world = scene.world();
        const Vec3 hut = on_the_ground(layout.centre);
        const ActorHandle owner = must(world.add_actor({.position = hut}));
        must(world.set_owner(scene.first("automaton").handle, {.actor = owner}));
        scene.run(45);
        const std::uint64_t searches = world.counters().path_searches;
        scene.run(60, [&] { ASSERT_LT(distance(scene.first("automaton").position, hut), half + 8); });
        EXPECT_LT(world.counters().path_searches - searches, 5);
        const Vec3 outside = on_the_ground(layout.place(half + 20, 0));
        must(world.move_actor(owner, outside));
        scene.run(30);
        EXPECT_LT(distance(scene.first("automaton").position, outside), 8);
    }
}

TEST(Pet, OfAnAnimalSleepsAndWakesWithIt) {
    Scene scene(plain_with(
        R"("animals": [{"species": "automaton", "x": 500, "z": 500}, {"species": "automaton", "x": 505, "z": 500}])"));
    World& world = scene.world();
    must(world.add_actor({.position = {10, 0, 10}}));
    const AnimalHandle leader = scene.animals()[0].handle;
    const AnimalHandle pet = scene.animals()[1].handle;
    must(world.set_owner(pet, {.animal = leader}));
    must(world.set_owner(leader, {.animal = pet}));
    scene.run(10);
    EXPECT_TRUE(std::ranges::all_of(scene.animals(), is_dormant));
    must(world.give_order(leader, {.kind = OrderKind::go, .position = {700, 0, 500}, .speed = 4}));
    scene.run(60);
    EXPECT_LT(distance(scene.animals()[1].position, Vec3{700, 0, 500}), 8);
    must(world.give_order(leader, {}));
    scene.run(10);
    EXPECT_TRUE(std::ranges::all_of(scene.animals(), is_dormant));
}

}  // namespace
}  // namespace veld::test
