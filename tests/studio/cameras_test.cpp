// The cameras, picking, and the pace of time.
#include <numbers>
#include <random>

#include <gtest/gtest.h>

#include "scenario/builtin_maps.h"
#include "scenario/geometry.h"
#include "studio/logic/session.h"

namespace veld::studio {
namespace {

Lens lens_of(const Session& session) {
    return {session.cameras.camera(session.ground(), 1000, 600), {280, 30}};
}

/// Those in the view that are at least 25 pixels to the metre.
std::ptrdiff_t animals_in_sight(const Session& session) {
    const Lens lens = lens_of(session);
    return std::ranges::count_if(session.stage().world().animals(), [&](const Animal& animal) {
        const std::optional<Pixel> pixel = lens.project(animal.position);
        return pixel && lens.contains(*pixel) && lens.metres_per_pixel(animal.position) < 0.04;
    });
}

void let_pass(Session& session, double seconds) {
    for (int frame = 0; frame < seconds * 10; ++frame) ASSERT_TRUE(session.run(0.1));
}

/// The follow camera, once it has settled north of a subject.
render::Camera following(const Ground& ground, Vec3 subject, double distance, double pitch) {
    Cameras cameras;
    cameras.set_kind(CameraKind::follow, ground);
    cameras.glide_to({subject, distance, 0, pitch});
    for (int frame = 0; frame < 50; ++frame) cameras.update(0.1, ground, subject);
    return cameras.camera(ground, 1000, 600);
}

TEST(Cameras, RiseOverAHillAndDiveAfterAFish) {
    Map map;
    map.terrain.features = {
        {.kind = FeatureKind::raise, .shape = Shape::circle({30, 40}, 7), .height = 8, .edge = 6},
        {.kind = FeatureKind::water, .shape = Shape::circle({70, 70}, 15), .depth = 4}};
    const World world = *World::create(map);
    const Ground& ground = world.ground();
    constexpr Vec3 behind_the_hill{30, 0.5, 50};
    EXPECT_TRUE(ground.sees(following(ground, behind_the_hill, 25, 0.2).eye, behind_the_hill));
    EXPECT_DOUBLE_EQ(std::round(100 * following(ground, {10, 0.5, 50}, 25, 0.2).pitch), 20);
    const Vec3 fish = lifted(top_at(ground, {70, 70}), -2);
    EXPECT_TRUE(is_submerged(ground, following(ground, fish, 4, view_of({fish, 1}, ground).pitch).eye));
}

TEST(Cameras, StartOnAHerdAndStayOnIt) {
    Session session;
    ASSERT_TRUE(session.open(*scenario::open_map("valley")));
    for (int look = 0; look < 3; ++look) {
        EXPECT_GE(animals_in_sight(session), 5);
        let_pass(session, 10);
    }

    const AnimalRange animals = session.stage().world().animals();
    const Animal animal = *std::ranges::find(animals, session.followed().id, &Animal::group);
    const Lens lens = lens_of(session);
    const Pixel pixel = lens.project(lifted(animal.position, 0.45)).value_or(Pixel());
    EXPECT_EQ(pick(session.stage(), lens, pixel, 8), (Subject{Subject::Kind::animal, animal.id}));
    EXPECT_FALSE(pick(session.stage(), lens, pixel, 8, [](Vec3) { return false; }));
    EXPECT_FALSE(pick(session.stage(), lens, {pixel.x, -4000}, 8));

    const Vec3 target = session.cameras.viewpoint().target;
    ASSERT_TRUE(session.rebuild(*scenario::open_map("valley")));
    let_pass(session, 1);
    EXPECT_LT(scenario::distance(session.cameras.viewpoint().target, target), 1)
        << "an edit keeps the camera";
}

TEST(Cameras, TheTopOneShowsTheWholeMapWithNorthUp) {
    const World world = *World::create(*scenario::open_map("valley"));
    for (const int width : {400, 1600}) {
        Cameras cameras;
        cameras.look_over(world.ground(), width / 600.0);
        cameras.update(10, world.ground());
        const Lens lens{cameras.camera(world.ground(), width, 600)};
        const Pixel north_west = lens.project(top_at(world.ground(), {0, 0})).value_or(Pixel{-1, -1});
        const Pixel south_east = lens.project(top_at(world.ground(), {220, 160})).value_or(Pixel{-1, -1});
        EXPECT_TRUE(lens.contains(north_west) && lens.contains(south_east));
        EXPECT_GT(std::max((south_east.x - north_west.x) / width, (south_east.y - north_west.y) / 600), 0.8);
        EXPECT_GT(std::min(south_east.x - north_west.x, south_east.y - north_west.y), 0);
    }
}

TEST(Cameras, NoRunOfInputPutsTheEyeUnderTheGroundOrLosesTheMap) {
    const World world = *World::create(*scenario::open_map("valley"));
    std::mt19937 random(3);
    const auto spread = [&](double most) { return most * (static_cast<double>(random() % 2001) / 1000 - 1); };
    Cameras cameras;
    for (int step = 0; step < 3000; ++step) {
        if (random() % 40 == 0) cameras.set_kind(static_cast<CameraKind>(random() % 4), world.ground());
        cameras.turn(spread(1), spread(0.5));
        cameras.drag(spread(200), spread(200), 600);
        cameras.move(spread(20), spread(20), spread(20));
        cameras.zoom(std::exp(spread(1)), Vec3{110 + spread(110), 0, 80 + spread(80)});
        cameras.update(0.5 + spread(0.5), world.ground());
        const Vec3 eye = cameras.camera(world.ground(), 800, 600).eye;
        const Vec3 top = top_at(world.ground(), scenario::flat(eye));
        const bool dives = cameras.kind() == CameraKind::fly || cameras.kind() == CameraKind::follow;
        const Surface bed = world.ground().surface(top);
        ASSERT_GT(eye.y, dives && bed.loaded ? bed.height : top.y) << step;
        ASSERT_LT(std::hypot(eye.x, eye.y, eye.z), 5000) << step;
    }
}

TEST(Cameras, LeavingTheTopViewKeepsItsScale) {
    const World world = *World::create({});
    Cameras cameras;
    cameras.glide_to({{50, 0, 50}, 8, 1, 0.2});
    cameras.set_kind(CameraKind::top, world.ground());
    cameras.glide_to({{50, 0, 50}, 120});
    cameras.set_kind(CameraKind::orbit, world.ground());
    cameras.update(10, world.ground());
    const Vec3 eye = cameras.camera(world.ground(), 1, 1).eye;
    EXPECT_NEAR(std::hypot(eye.x - 50, eye.y, eye.z - 50), 60, 0.1);
    EXPECT_GT(eye.y, 30);
}

TEST(Cameras, FlyingTurnsAboutTheEye) {
    const World world = *World::create({});
    Cameras cameras;
    cameras.set_kind(CameraKind::fly, world.ground());
    const Vec3 before = cameras.camera(world.ground(), 1, 1).eye;
    cameras.turn(std::numbers::pi / 2, 0);
    const render::Camera after = cameras.camera(world.ground(), 1, 1);
    EXPECT_NEAR(scenario::distance(before, after.eye), 0, 1e-9);
    EXPECT_LT(after.forward().x, -0.9) << "to the right of +z is -x";
}

TEST(Pacing, RunsTicksByTheSpeedAtAnyFrameRate) {
    for (const int frames : {8, 60, 240}) {
        Pacing pacing;
        pacing.shift(2);
        std::uint32_t ticks = 0;
        for (int frame = 0; frame < frames; ++frame) ticks += pacing.advance(1.0 / frames, 30);
        EXPECT_NEAR(ticks, 120, 1);
        EXPECT_LE(pacing.advance(100, 30), 61U) << "a hitch is dropped";
        pacing.paused = true;
        EXPECT_EQ(pacing.advance(1, 30), 0U);
    }
}

TEST(Session, StepsOneTickEitherWay) {
    Session session;
    ASSERT_TRUE(session.open(*scenario::open_map("wildlife_grazing_herd")));
    ASSERT_TRUE(session.nudge(40));
    const std::uint64_t hash = session.stage().world().hash();
    ASSERT_TRUE(session.nudge(1));
    let_pass(session, 1);
    EXPECT_EQ(session.timeline().now(), 41U);
    ASSERT_TRUE(session.nudge(-1));
    EXPECT_EQ(session.stage().world().hash(), hash);
    EXPECT_GE(session.figures().size(), session.stage().world().animals().size());
    ASSERT_TRUE(session.nudge(-100));
    EXPECT_EQ(session.timeline().now(), 0U);
}

}  // namespace
}  // namespace veld::studio
