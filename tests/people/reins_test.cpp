// A mount under a rider: its answer to the reins, its footing and its nerve.
#include <gmock/gmock.h>

#include "people/support.h"
#include "veld/crowd.h"
#include "veld/insight.h"

namespace veld::test {
namespace {

using ::testing::HasSubstr;

/// A horse at (-80, 0) that faces along x.
struct Hack {
    explicit Hack(const Layout& layout, const std::string& members = R"("features": [])",
                  std::uint32_t tick_rate = 30)
        : at(layout),
          scene(at.map(members + R"(, "animals": [])"), at.settings(tick_rate)),
          world(scene.world()),
          horse(must(
              world.adopt({.species = "horse",
                           .position = on_the_flat(at.place(-80, 0)),
                           .yaw = static_cast<float>(std::atan2(std::cos(at.angle), std::sin(at.angle)))}))),
          rider(must(world.add_actor({}))) {
        must(world.mount(horse, rider));
    }

    void ask(Vec2 way, float speed) {
        must(world.ride(horse, {scenario::between(at.centre, at.place(way.x, way.z)), speed}));
    }
    [[nodiscard]] Animal now() { return now_of(scene, horse); }
    [[nodiscard]] Vec2 place() { return at.local(now().position); }

    Layout at;
    Scene scene;
    World& world;
    AnimalHandle horse;
    ActorHandle rider;
};

std::string barrier(const Layout& at, const char* kind, const char* keys) {
    return fmt::format(R"("features": [{{"kind": "{}", "line": [{}, {}], {}}}])", kind, at.pair(0, -150),
                       at.pair(0, 150), keys);
}

TEST(Reins, AHorseAnswersWithinAFractionOfASecondAtEveryGait) {
    for (const std::uint32_t rate : {15U, 30U, 60U}) {
        for (const float speed : {1.5F, 4.0F, 8.0F, 12.0F}) {
            Hack hack(layouts(1)[0], R"("features": [])", rate);
            const double answer = std::floor(0.15 * rate) / rate;
            hack.ask({1, 0}, speed);
            hack.scene.run(answer);
            EXPECT_GT(hack.now().speed, 0.6);
            hack.scene.run(3);
            EXPECT_NEAR(hack.now().speed, speed, 0.01);
            const float yaw = hack.now().yaw;
            hack.ask({1, 1}, speed);
            hack.scene.run(answer);
            EXPECT_GT(yaw - hack.now().yaw, 0.025) << speed;
            hack.scene.run(2);
            EXPECT_NEAR(hack.now().yaw, std::numbers::pi / 4, 0.01);
            hack.ask({}, 0);
            hack.scene.run(answer);
            EXPECT_LT(hack.now().speed, speed - 0.6);
        }
    }
}

TEST(Reins, AHorseTurnsWiderTheFasterItGoesAndOnTheSpotWhenItStands) {
    Hack hack(layouts(1)[0]);
    hack.ask({-1, 0.1}, 0);
    hack.scene.run(2);
    EXPECT_LT(distance(hack.place(), {-80, 0}), 0.01);
    EXPECT_LT(std::sin(hack.now().yaw), -0.98);
    hack.ask({1, 0}, 13);
    hack.scene.run(6);
    hack.ask({-1, 0.1}, 13);
    Animal before = hack.now();
    hack.scene.run(5, [&] {
        const double turn = std::abs(std::remainder(hack.now().yaw - before.yaw, 2 * std::numbers::pi)) * 30;
        ASSERT_LE(turn * std::exchange(before, hack.now()).speed, 9.1);
    });
    EXPECT_LT(hack.now().velocity.x, -10);
}

TEST(Reins, AHorseTiresAtAGallopAndNotAtATrot) {
    for (const float speed : {4.0F, 13.0F}) {
        Hack hack(layouts(1)[0]);
        hack.scene.run(70, [&] {
            const Vec2 at = hack.place();
            hack.ask({-at.z + at.x * (70 - scenario::size_of(at)) / 70,
                      at.x + at.z * (70 - scenario::size_of(at)) / 70},
                     speed);
        });
        EXPECT_NEAR(hack.now().speed, std::min(speed, 6.5F), 0.3);
    }
}

TEST(Reins, AHorseJumpsALowFenceAndRefusesAHighOneAndACliff) {
    for (const Layout& at : layouts(4)) {
        for (const float speed : {1.5F, 4.0F, 8.0F, 13.0F}) {
            Hack low(at, barrier(at, "wall", R"("width": 0.2, "height": 0.9)"));
            low.ask({1, 0}, speed);
            bool jumped = false;
            EXPECT_TRUE(low.scene.run_until(70,
                                            [&] {
                                                jumped = jumped || low.now().jump_phase > 0;
                                                return low.place().x > 10;
                                            }) &&
                        jumped)
                << at.name() << " at " << speed;
            EXPECT_TRUE(low.scene.events(EventKind::refuse).empty());
            for (const std::string& land :
                 {barrier(at, "wall", R"("width": 0.2, "height": 1.6)"),
                  barrier(at, "raise", R"("width": 12, "height": -8, "edge": 0)")}) {
                Hack hack(at, land);
                hack.ask({1, 0}, speed);
                float before = 0;  // It brakes at 12 m/s², which positions of 0.12 mm blur by 0.3.
                hack.scene.run(80 / speed + 6, [&] {
                    ASSERT_LT((std::exchange(before, hack.now().speed) - hack.now().speed) * 30, 12.3)
                        << at.name() << land;
                });
                EXPECT_LT(hack.place().x, -1) << at.name();
                EXPECT_LT(hack.now().speed, 0.05) << at.name() << land;
                EXPECT_NEAR(hack.now().position.y, 0, 0.1);
                EXPECT_EQ(hack.scene.events(EventKind::refuse).size(), 1) << at.name() << land << speed;
            }
        }
    }
}

TEST(Reins, AHorseGoesRoundATreeAndAlongAWallWithoutSlowingMuch) {
    const Layout at = layouts(3).back();
    Hack tree(at, fmt::format(R"("features": [{{"kind": "tree", "circle": [{}, {}, 0.5]}}])", at.centre.x,
                              at.centre.z));
    Hack wall(at, barrier(at, "wall", R"("width": 0.3, "height": 2)"));
    must(wall.world.teleport(wall.horse, on_the_flat(at.place(-20, -80)), wall.now().yaw));
    tree.ask({1, 0}, 8);
    wall.ask({0.4, 1}, 8);
    for (Hack* hack : {&tree, &wall}) {
        hack->scene.run(3);
        hack->scene.run(12, [&] { ASSERT_GT(hack->now().speed, 6); });
    }
}

std::string rough_country(std::uint64_t seed) {
    std::string features =
        R"("features": [{"kind": "water", "circle": [150, 60, 18], "depth": 3, "edge": 6})";
    for (std::uint64_t number = 1; number <= 45; ++number) {
        const double x = 20 + std::fmod(static_cast<double>(number * seed) * 61.7, 160);
        const double z = 20 + std::fmod(static_cast<double>(number) * 43.9, 160);
        features += std::array{
            fmt::format(R"(, {{"kind": "raise", "circle": [{}, {}, 24], "height": 7, "edge": 22}})", x, z),
            fmt::format(R"(, {{"kind": "raise", "circle": [{}, {}, 5], "height": -4, "edge": 0}})", x, z),
            fmt::format(R"(, {{"kind": "rock", "circle": [{}, {}, 1.5]}})", x, z),
            fmt::format(R"(, {{"kind": "wall", "line": [[{}, {}], [{}, {}]], "width": 0.2, "height": 0.9}})",
                        x, z, x + 14, z + 6),
            fmt::format(R"(, {{"kind": "tree", "circle": [{}, {}, 0.4]}})", x, z)}[number % 5];
    }
    return features + "]";
}

/// Changes its mind every few seconds, and leans toward the middle.
void ride_at_whim(Hack& hack) {
    const auto spell = std::floor(hack.world.time() / 2.5);
    const double bearing = spell * spell * 0.9 + static_cast<double>(hack.at.seed);
    hack.ask(scenario::along({std::sin(bearing), std::cos(bearing)}, hack.place(), -0.012),
             std::array{1.5F, 4.0F, 13.0F, 8.0F, 0.0F, 13.0F, 8.0F}[static_cast<std::size_t>(spell) % 7]);
}

TEST(Reins, AHorseNeverLeavesWalkableGroundWhateverItIsAsked) {
    for (const Layout& at : layouts(6)) {
        Hack hack(at, rough_country(at.seed), at.varied_settings().tick_rate);
        const Passability body = must(path_passability(hack.world, hack.now().species));
        double ridden = 0;
        hack.scene.run(240, [&] {
            ride_at_whim(hack);
            const Animal horse = hack.now();
            ridden += horse.speed / static_cast<float>(hack.world.tick_rate());
            if (horse.jump_phase > 0 || horse.swimming) return;
            ASSERT_TRUE(hack.world.ground().is_open(body, horse.position)) << at.name();
            ASSERT_NEAR(horse.position.y, hack.world.ground().surface(horse.position).height, 0.1)
                << at.name();
        });
        EXPECT_GT(ridden, 500) << at.name();
    }
}

TEST(Reins, ARiddenHorseKeepsItsFeetPlantedAndItsRiderSeated) {
    double slid = 0;
    double jolt = 0;
    double steepest = 0;
    for (const Layout& at : layouts(3)) {
        Hack hack(at,
                  R"("features": [{"kind": "raise", "circle": [100, 100, 70], "height": 20, "edge": 62}])");
        Crowd crowd(hack.scene.stage().map());
        std::array<Foot, most_legs> feet{};
        std::array<Vec3, 2> seats{};
        for (int frame = 0; frame < 60 * 60; ++frame) {
            ride_at_whim(hack);
            must(hack.world.advance(1.0 / 60));
            const Animal horse = hack.now();
            const Vec3 body = horse.smooth_position;
            must(crowd.update(hack.world, nullptr, {.position = {body.x, body.y + 1, body.z - 6}}, 1.0 / 60));
            const Animation* animation = crowd.animation(horse.id);
            ASSERT_NE(animation, nullptr);
            const Vec3 drawn = crowd.seat(horse.id).value_or(Seat()).position;
            const Vec3 seat{drawn.x - body.x, drawn.y - body.y, drawn.z - body.z};
            ASSERT_TRUE(std::hypot(seat.x, seat.z) < 0.8 && seat.y > 0.8 && seat.y < 1.9) << frame;
            if (frame > 30)
                jolt = std::max(jolt, std::hypot(seat.x - 2 * seats[0].x + seats[1].x,
                                                 seat.y - 2 * seats[0].y + seats[1].y,
                                                 seat.z - 2 * seats[0].z + seats[1].z));
            seats = {seat, seats[0]};
            if (horse.speed > 1)
                steepest = std::max(steepest,
                                    std::abs(hack.world.ground()
                                                 .surface(on_the_flat(scenario::along(
                                                     flat(horse.position), horse.velocity, 1 / horse.speed)))
                                                 .height -
                                             horse.position.y));
            for (std::size_t leg = 0; leg < 4; ++leg) {
                const Foot was = std::exchange(feet[leg], animation->feet[leg]);
                if (was.planted && feet[leg].planted && !horse.teleported)
                    slid = std::max(slid, distance(was.position, feet[leg].position));
            }
        }
    }
    fmt::print("a planted foot slid {:.4f} m, the seat jolted {:.3f} m, on grades up to {:.2f}\n", slid, jolt,
               steepest);
    EXPECT_LT(slid, 0.005);
    EXPECT_LT(jolt, 0.05);
    EXPECT_GT(steepest, 0.35);
}

TEST(Reins, AHorseMayShyAtAFrightAndThenAnswersAgain) {
    for (const int shy : {0, 1}) {
        Hack hack(layouts(1)[0], fmt::format(R"("species": {{"horse": {{"riding": {{"shy": {}}}}}}})", shy));
        hack.ask({1, 0}, 4);
        hack.scene.run(5);
        must(hack.world.make_noise(on_the_flat(hack.at.place(hack.place().x + 5, 4)), 30));
        hack.scene.run(5);
        EXPECT_EQ(hack.scene.events(EventKind::shy).size(), shy);
        EXPECT_EQ(hack.place().z < -1.5, shy == 1);
        EXPECT_NEAR(hack.now().velocity.x, 4, 0.05);
    }
}

TEST(Reins, TheRiderGoesWithTheMountAndIsSetDownBesideIt) {
    Hack hack(layouts(1)[0]);
    const AnimalHandle dog = must(hack.world.adopt({.species = "dog", .position = hack.now().position}));
    must(hack.world.set_owner(dog, {.actor = hack.rider}));
    EXPECT_EQ(hack.now().rider, hack.rider);
    hack.ask({1, 0}, 4);
    hack.scene.run(30, [&] { must(hack.world.move_actor(hack.rider, {})); });
    EXPECT_EQ(hack.now().behaviour, "ridden");
    EXPECT_EQ(distance(must(hack.world.actor_position(hack.rider)), hack.now().position), 0);
    EXPECT_NEAR(hack.place().x, 38, 2);
    EXPECT_LT(distance(now_of(hack.scene, dog).position, hack.now().position), 8);
    expect_to_survive_a_save(hack.scene.stage().map(), hack.world, 30);
    hack.ask({}, 0);
    hack.scene.run(2);
    const Vec3 stood = hack.now().position;
    EXPECT_NEAR(distance(must(hack.world.dismount(hack.horse)), stood), 1.15, 0.01);
    hack.scene.run(20);
    EXPECT_FALSE(hack.now().rider);
    EXPECT_LT(distance(hack.now().position, stood), 1.5);
}

TEST(Reins, AMountLeavesItsHerdAtPeaceAndRejoinsItAtHome) {
    Scene scene(
        R"({"size": [400, 200], "animals": [{"species": "horse", "x": 50, "z": 100, "count": 3, "respawn": true, "respawn_delay": 5}]})");
    World& world = scene.world();
    const std::vector<Animal> herd = scene.animals();
    must(world.mount(herd[0].handle, must(world.add_actor({}))));
    must(world.ride(herd[0].handle, {{1, 0}, 5}));
    scene.run(50);
    EXPECT_LT(now_of(scene, herd[1].handle).position.x, 85);
    must(world.dismount(herd[0].handle));
    must(world.give_order(herd[0].handle, {.kind = OrderKind::home}));
    must(world.add_actor({.position = {50, 0, 120}, .perceptible = false}));
    scene.run(90);
    EXPECT_EQ(now_of(scene, herd[0].handle).group, herd[1].group);
    EXPECT_EQ(scene.animals().size(), 3);
}

TEST(Reins, ARideEndsWithTheMountOrTheRiderOrItsTrust) {
    Hack hack(layouts(1)[0]);
    World& world = hack.world;
    const AnimalHandle zebra = must(world.adopt({.species = "zebra", .position = {150, 0, 150}}));
    EXPECT_THAT(refusal_of(world.mount(zebra, hack.rider)), HasSubstr("not riding already"));
    EXPECT_THAT(refusal_of(world.give_order(hack.horse, {})), HasSubstr("dismount first"));
    must(world.hurt(hack.horse, {.amount = 1000}));
    hack.scene.run(0.1);
    EXPECT_EQ(must(world.actor_position(hack.rider)).y, 0);
    EXPECT_FALSE(world.can_mount(zebra, hack.rider));
    EXPECT_THAT(refusal_of(world.mount(zebra, hack.rider)), HasSubstr("trusts"));
    EXPECT_THAT(
        refusal_of(world.mount(must(world.adopt({.species = "cat", .position = {9, 0, 9}})), hack.rider)),
        HasSubstr("`riding.rideable`"));
    must(world.set_trust(zebra, hack.rider, 1));
    must(world.mount(zebra, hack.rider));
    must(world.set_trust(zebra, hack.rider, 0.2F));
    hack.scene.run(0.1);
    EXPECT_EQ(hack.scene.events(EventKind::shy).at(0).detail, "threw");
    EXPECT_THAT(refusal_of(world.ride(zebra, {})), HasSubstr("has a rider"));

    must(world.set_trust(zebra, hack.rider, 1));
    hack.scene.run(30);
    EXPECT_TRUE(world.can_mount(zebra, hack.rider));
    must(world.mount(zebra, hack.rider));
    must(world.ride(zebra, {{1, 0}, 5}));
    hack.scene.run(2);
    must(world.remove_actor(hack.rider));
    hack.scene.run(2);
    EXPECT_EQ(now_of(hack.scene, zebra).speed, 0);
}

}  // namespace
}  // namespace veld::test
