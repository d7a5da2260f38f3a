// Dogs and people driving flocks, and livestock going home.
#include <map>
#include <numeric>

#include <gmock/gmock.h>

#include "people/support.h"

namespace veld::test {
namespace {

using ::testing::HasSubstr;

/// Scattered sheep about (-50, 0), and a pen at (50, 0) with something in between.
struct Trial {
    explicit Trial(const Layout& layout, int count = 20) : at(layout), sheep(count) {
        at.centre = scenario::along(at.centre, {50, 50}, 1);
        pen = {at.seed, at.angle + (at.seed % 2 == 0 ? 1.7 * static_cast<double>(at.seed) : 0),
               at.place(50, 0)};
    }

    [[nodiscard]] std::string obstacles() const {
        switch (at.seed % 5) {
            case 0:
                return fmt::format(R"(, {{"kind": "wall", "line": [{}, {}], "width": 0.4}})", at.pair(0, -30),
                                   at.pair(5, 25));
            case 1: return "";
            case 2:
                return fmt::format(R"(, {{"kind": "water", "circle": [{}, {}, 16], "depth": 2}})",
                                   at.centre.x, at.centre.z);
            case 3:
                return fmt::format(R"(, {{"kind": "wall", "line": [{}, {}], "width": 0.3}},
                                        {{"kind": "wall", "line": [{}, {}], "width": 0.3}})",
                                   at.pair(0, -140), at.pair(0, 18), at.pair(0, 21), at.pair(0, 140));
            default: break;
        }
        std::string rocks;
        for (int rock = 0; rock < 70; ++rock) {
            const Vec2 place = at.place(-70 + std::fmod(rock * 64.9, 105), -35 + std::fmod(rock * 29.3, 70));
            rocks += fmt::format(R"(, {{"kind": "rock", "circle": [{}, {}, {}]}})", place.x, place.z,
                                 0.4 + 0.3 * (rock % 7));
        }
        return rocks;
    }

    [[nodiscard]] std::string flock() const {
        if (at.seed % 3 == 0)
            return fmt::format(R"({{"species": "sheep", {}, "count": {}, "radius": 30, "roam_radius": 30}})",
                               at.keys(-50, 0), sheep);
        std::string loners;
        for (int number = 0; number < sheep; ++number) {
            loners +=
                fmt::format(R"({}{{"species": "sheep", {}}})", number > 0 ? ", " : "",
                            at.keys(-85 + std::fmod(number * 43.3, 70), -35 + std::fmod(number * 29.1, 70)));
        }
        return loners;
    }

    [[nodiscard]] std::string map(int dogs = 1, bool open = true) const {
        return fmt::format(R"({{"size": [300, 300], "features": [
            {{"kind": "wall", "line": [{0}, {1}, {2}, {3}, {0}], "width": 0.2, "height": 1.2}},
            {{"kind": "gate", "name": "pen", "line": [{4}, {5}], "width": 0.2, "height": 1.2, "open": {6}}} {7}],
            "animals": [{8}, {{"species": "dog", {9}, "count": {10}}}],
            "script": [{{"at": 1, "order": {{"species": "dog", "kind": "herd", "target": "sheep", {11}}}}}]}})",
                           pen.pair(-5, 5), pen.pair(5, 5), pen.pair(5, -5), pen.pair(-5, -5),
                           pen.pair(-5, -1.25), pen.pair(-5, 1.25), open, obstacles(), flock(),
                           at.keys(40, 15), dogs, pen.keys(0, 0));
    }

    [[nodiscard]] std::ptrdiff_t penned(const Scene& scene) const {
        return std::ranges::count_if(scene.animals("sheep"), [&](const Animal& animal) {
            return std::abs(pen.local(animal.position).x) < 5 && std::abs(pen.local(animal.position).z) < 5;
        });
    }

    Layout at;
    Layout pen;
    int sheep;
};

bool run_to_arrival(Scene& scene, double seconds) {
    const std::size_t before = scene.events(EventKind::arrived).size();
    for (; seconds > 0 && scene.events(EventKind::arrived).size() == before; --seconds) scene.run(1);
    return seconds > 0;
}

TEST(Herding, ADogPensTwentyScatteredSheepWithinFiveMinutesAndKeepsThemThere) {
    int succeeded = 0;
    double longest = 0;
    const std::vector<Layout> all = layouts(10);
    for (const Layout& at : all) {
        const Trial trial(at);
        Scene scene(trial.map(), at.varied_settings());
        if (!run_to_arrival(scene, 300) || trial.penned(scene) < 20) continue;
        ++succeeded;
        longest = std::max(longest, scene.time());
        EXPECT_EQ(scene.events(EventKind::arrived)[0].amount, 20) << at.name();
        scene.run(60);
        EXPECT_EQ(trial.penned(scene), 20) << at.name();
        EXPECT_TRUE(scene.events(EventKind::flee).empty()) << at.name();
    }
    fmt::print("{} of {} penned, the slowest in {:.0f} s\n", succeeded, all.size(), longest);
    EXPECT_GE(succeeded, 0.9 * static_cast<double>(all.size()));
}

/// The measures of Jadhav and others, as means over a drive.
struct FlockMeasures {
    double from_centre = 0;
    double from_neighbour = 0;
    double alignment = 0;
    double from_dog = 0;
    double samples = 0;
    std::vector<double> speeds;

    void add(const std::vector<Animal>& flock, const Animal& dog) {
        const auto count = static_cast<double>(flock.size());
        scenario::Centroid centre;
        Vec2 facing;
        for (const Animal& sheep : flock) centre.add(sheep.position);
        const auto nearest = [&](const Animal& to) {
            double least = 1e9;
            for (const Animal& other : flock)
                least = other.id == to.id ? least : std::min(least, distance(other.position, to.position));
            return least;
        };
        for (const Animal& sheep : flock) {
            from_centre += distance(sheep.position, centre.mean()) / count;
            from_neighbour += nearest(sheep) / count;
            facing = scenario::along(facing, {std::sin(sheep.yaw), std::cos(sheep.yaw)}, 1 / count);
            speeds.push_back(sheep.speed);
        }
        alignment += scenario::size_of(facing);
        from_dog += nearest(dog);
        ++samples;
    }
};

TEST(Herding, DrivenSheepAreCloseAndAlignedAtSmoothlyVaryingSpeeds) {
    FlockMeasures flock;
    double sharpest = 0;
    for (const Layout& at : layouts(3)) {
        Scene scene(fmt::format(R"({{"size": [500, 500], "animals": [{{"species": "sheep", {}, "count": 14}},
            {{"species": "dog", {}}}], "script": [{{"at": 0, "order": {{"species": "dog", "kind": "herd",
            "target": "sheep", "x": 400, "z": 300}}}}]}})",
                                at.keys(0, 0), at.keys(20, 0)),
                    at.settings());
        scene.run(30);
        double before = -1;
        for (int sample = 0; sample < 240; ++sample) {
            scene.run(0.5);
            flock.add(scene.animals("sheep"), scene.first("dog"));
            const double mean = std::accumulate(flock.speeds.end() - 14, flock.speeds.end(), 0.0) / 14;
            if (before >= 0) sharpest = std::max(sharpest, std::abs(mean - before));
            before = mean;
        }
    }
    std::ranges::sort(flock.speeds);
    std::map<long, double> shares;
    for (const double speed : flock.speeds)
        shares[std::lround(10 * speed)] += 1.0 / static_cast<double>(flock.speeds.size());
    const double commonest =
        std::ranges::max_element(shares, {}, [](const auto& share) { return share.second; })->second;
    const double slow = flock.speeds[flock.speeds.size() / 50];
    const double fast = flock.speeds[flock.speeds.size() * 49 / 50];
    fmt::print(
        "centre {:.2f} m, neighbour {:.2f} m, alignment {:.3f}, dog {:.2f} m, {:.2f} to {:.2f} m/s, {:.0f}% "
        "at one speed, "
        "{:.2f} m/s in half a second\n",
        flock.from_centre / flock.samples, flock.from_neighbour / flock.samples,
        flock.alignment / flock.samples, flock.from_dog / flock.samples, slow, fast, 100 * commonest,
        sharpest);
    // Bodies are discs a metre across, so no two can be nearer than that.
    EXPECT_LT(flock.from_centre / flock.samples, 1.6);
    EXPECT_LT(flock.from_neighbour / flock.samples, 1.1);
    EXPECT_GT(flock.alignment / flock.samples, 0.95);
    EXPECT_NEAR(flock.from_dog / flock.samples, 3.6, 0.5);
    EXPECT_NEAR(slow, 0.4, 0.25);
    EXPECT_NEAR(fast, 2.2, 0.3);
    EXPECT_LT(commonest, 0.12);
    EXPECT_LT(sharpest, 0.4);
}

TEST(Herding, TwoDogsWorkOneFlock) {
    const Trial trial(layouts(3)[1]);
    Scene scene(trial.map(2));
    ASSERT_TRUE(run_to_arrival(scene, 300));
    EXPECT_EQ(trial.penned(scene), 20);
    EXPECT_EQ(scene.events(EventKind::arrived).size(), 2);
}

TEST(Herding, ADogTellsOfAShutGateOnceAndGoesOnWhenItOpens) {
    const Trial trial(layouts(1)[0], 8);
    Scene scene(trial.map(1, false));
    EXPECT_FALSE(run_to_arrival(scene, 260));
    EXPECT_EQ(scene.events(EventKind::unreachable).size(), 1);
    must(scene.world().set_gate("pen", true));
    ASSERT_TRUE(run_to_arrival(scene, 60));
    EXPECT_EQ(trial.penned(scene), 8);
}

TEST(Herding, ADogLeavesAStrayThatCannotComeAndSaysHowManyItBrought) {
    Scene scene(
        R"({"size": [200, 100], "features": [{"kind": "wall", "line": [[10, 10], [20, 10], [20, 20], [10, 20], [10, 10]], "width": 0.3}],
        "animals": [{"species": "sheep", "x": 15, "z": 15}, {"species": "sheep", "x": 50, "z": 50, "count": 6}, {"species": "dog", "x": 70, "z": 50}],
        "script": [{"at": 0, "order": {"species": "dog", "kind": "herd", "target": "sheep", "x": 120, "z": 50}}]})");
    ASSERT_TRUE(run_to_arrival(scene, 200));
    EXPECT_EQ(scene.events(EventKind::arrived)[0].amount, 6);
}

TEST(Herding, AFlockThatIsScatteredOnTheWayIsGatheredAgain) {
    const Trial trial(layouts(1)[0], 12);
    Scene scene(trial.map());
    scene.run(70);
    must(scene.world().make_noise(scene.first("sheep").position, 10));
    ASSERT_TRUE(run_to_arrival(scene, 230));
    EXPECT_FALSE(scene.events(EventKind::flee).empty());
    EXPECT_EQ(trial.penned(scene), 12);
}

TEST(Herding, AFlockStaysWhereItWasLeftAndTheWorldKeepsNothingOfTheDrive) {
    Scene scene(
        R"({"size": [200, 100], "animals": [{"species": "sheep", "x": 40, "z": 50, "count": 8}, {"species": "dog", "x": 20, "z": 50}],
        "script": [{"at": 0, "order": {"species": "dog", "kind": "herd", "target": "sheep", "x": 140, "z": 50}}]})");
    scene.run(30);
    expect_to_survive_a_save(scene.stage().map(), scene.world(), 300);
    ASSERT_TRUE(run_to_arrival(scene, 200));
    must(scene.world().give_order(scene.first("dog").handle, {}));
    scene.run(200);
    for (const Animal& sheep : scene.animals("sheep")) {
        EXPECT_NE(sheep.behaviour, "give_way");
        EXPECT_LT(distance(flat(sheep.position), {140, 50}), 25);
    }
}

TEST(Herding, AnOrderToHerdWhatCannotBeHerdedNamesTheCause) {
    Scene scene(
        R"({"size": [90, 90], "animals": [{"species": "deer", "x": 20, "z": 20}, {"species": "dog", "x": 70, "z": 70}]})");
    const AnimalHandle dog = scene.first("dog").handle;
    EXPECT_THAT(refusal_of(scene.world().give_order(
                    dog, {.kind = OrderKind::herd, .animal = scene.first("deer").handle})),
                HasSubstr("no `give_way` row"));
    EXPECT_THAT(refusal_of(scene.world().give_order(dog, {.kind = OrderKind::herd})),
                HasSubstr("animal to herd"));
    EXPECT_THAT(refusal_of(parse_map(R"({"size": [9, 9], "script": [{"at": 0, "order":
        {"species": "dog", "kind": "herd", "target": "deer", "x": 1, "z": 1}}]})",
                                     "map.json")),
                HasSubstr("can be herded"));
}

TEST(Herding, ADogThatIsShutAwayFromTheFlockSoonSaysSo) {
    Scene scene(
        R"({"size": [160, 60], "features": [{"kind": "wall", "line": [[90, -1], [90, 61]], "width": 0.4, "height": 3}],
        "animals": [{"species": "sheep", "x": 20, "z": 30, "count": 20}, {"species": "dog", "x": 110, "z": 30}],
        "script": [{"at": 0, "order": {"species": "dog", "kind": "herd", "target": "sheep", "x": 140, "z": 30}}]})");
    EXPECT_TRUE(scene.run_until(150, [&] { return !scene.events(EventKind::unreachable).empty(); }));
}

TEST(Herding, AFlockArrivesAtTheEndOfAWindingLane) {
    Scene scene(R"({"size": [90, 60], "features": [
            {"kind": "wall", "line": [[54, 29], [58, 29], [58, 27], [61, 27], [61, 32], [54, 32]], "width": 0.3, "height": 2}],
        "animals": [{"species": "sheep", "x": 30, "z": 30, "count": 20}, {"species": "dog", "x": 15, "z": 30}],
        "script": [{"at": 0, "order": {"species": "dog", "kind": "herd", "target": "sheep", "x": 59.5, "z": 28.2}}]})");
    EXPECT_TRUE(scene.run_until(150, [&] { return !scene.events(EventKind::arrived).empty(); }));
    EXPECT_TRUE(scene.events(EventKind::unreachable).empty());
}

TEST(Herding, AnOrderReadsBackWithItsRange) {
    Scene scene(R"({"size": [90, 90], "animals": [{"species": "sheep", "x": 45, "z": 45, "count": 4},
        {"species": "dog", "x": 20, "z": 45}]})");
    const AnimalHandle dog = scene.first("dog").handle;
    must(scene.world().give_order(dog, {.kind = OrderKind::herd,
                                        .position = {70, 0, 45},
                                        .animal = scene.first("sheep").handle,
                                        .range = 35}));
    EXPECT_EQ(must(scene.world().order(dog)).range, 35);
}

TEST(Herding, APersonWhoWalksBehindAFlockDrivesItWithNoPanic) {
    for (const Layout& at : layouts(4)) {
        Scene scene(
            at.map(fmt::format(R"("animals": [{{"species": "sheep", {}, "count": 12}}])", at.keys(-30, 0))),
            at.settings());
        scene.run(20);
        Vec2 shepherd = at.place(-55, 0);
        const Vec2 goal = at.place(50, 0);
        const ActorHandle actor =
            must(scene.world().add_actor({.position = on_the_flat(shepherd), .strength = 0.3F}));
        const auto centre = [&] {
            scenario::Centroid all;
            for (const Animal& sheep : scene.animals()) all.add(sheep.position);
            return flat(all.mean());
        };
        const bool arrived = scene.run_until(150, [&] {
            const Vec2 behind =
                scenario::along(centre(), scenario::between(goal, centre()), 3 / distance(goal, centre()));
            shepherd = scenario::along(shepherd, scenario::between(shepherd, behind),
                                       1.2 / 30 / std::max(distance(shepherd, behind), 0.1));
            must(scene.world().move_actor(actor, on_the_flat(shepherd)));
            return distance(centre(), goal) < 5;
        });
        EXPECT_TRUE(arrived) << at.name();
        EXPECT_TRUE(scene.events(EventKind::flee).empty());
        for (const Animal& sheep : scene.animals())
            EXPECT_LT(distance(flat(sheep.position), goal), 10) << at.name();
    }
}

TEST(Herding, AStoopingPersonDrivesSheepInTheDark) {
    Scene scene(R"({"size": [90, 90], "clock": {"hour": 0},
        "animals": [{"species": "sheep", "x": 45, "z": 45, "count": 8}]})");
    const Vec3 first = scene.animals()[0].position;
    Vec3 at{first.x - 15, 0, first.z};
    const ActorHandle actor =
        must(scene.world().add_actor({.position = at, .strength = 0.3F, .stealth = 0.7F}));
    EXPECT_TRUE(scene.run_until(15, [&] {
        at.x += 1.2 / 30;
        must(scene.world().move_actor(actor, at));
        return scene.animals()[0].behaviour == "give_way";
    }));
}

TEST(Herding, APersonWhoStandsAmongSheepMovesNone) {
    Scene scene(R"({"size": [90, 90], "animals": [{"species": "sheep", "x": 45, "z": 45, "count": 8}],
        "actors": [{"kind": "civilian", "x": 46, "z": 45}]})");
    scene.run(60, [&] {
        for (const Animal& sheep : scene.animals()) ASSERT_NE(sheep.behaviour, "give_way");
    });
}

/// How far they get from a fold that is 45 m from where they start: by night, and in the day after.
std::pair<double, double> farthest_from_fold(const char* species, bool marked, bool given) {
    const Vec2 fold{150, 105};
    Scene scene(fmt::format(R"({{"size": [300, 300], "clock": {{"hour": 14, "day_seconds": 1800}},
        "features": [{}],
        "animals": [{{"species": "{}", "x": 150, "z": 150, "count": 6, "roam_radius": 70}}]}})",
                            marked ? R"({"kind": "bed", "circle": [150, 105, 2]})" : "", species),
                {.tick_rate = 10});
    if (given) must(scene.world().set_home(scene.animals()[0].handle, on_the_flat(fold)));
    const auto farthest_in = [&](double seconds) {
        double most = 0;
        scene.run(seconds, [&] {
            for (const Animal& animal : scene.animals())
                most = std::max(most, distance(flat(animal.position), fold));
        });
        return most;
    };
    scene.run(7 * 75);
    const double by_night = farthest_in(7.5 * 75);
    return {by_night, farthest_in(8 * 75)};
}

TEST(Livestock, GoesHomeAtDuskAndComesOutAtDawn) {
    for (const char* species : {"sheep", "cow", "horse", "goat", "pig"}) {
        const auto [by_night, by_day] = farthest_from_fold(species, true, false);
        EXPECT_LT(by_night, 28) << species;
        EXPECT_GT(by_day, 35) << species;
    }
    const auto [by_night, by_day] = farthest_from_fold("sheep", false, true);
    EXPECT_LT(by_night, 28);
    EXPECT_GT(by_day, 35);
}

}  // namespace
}  // namespace veld::test
