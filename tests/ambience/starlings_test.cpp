// A murmuration: its neighbours, its cohesion, the hawk and the ground.
#include <gtest/gtest.h>

#include "ambience/neighbourhood.h"
#include "base/random.h"
#include "glade.h"
#include "scenario/clusters.h"

namespace veld::test {
namespace {

std::string starlings(int count) {
    return fmt::format(R"("animals": [{{"species": "starling", "x": 0, "z": 0, "count": {}}}])", count);
}

std::vector<Vec3> places_in(const Glade& glade) {
    std::vector<Vec3> places;
    for (const Creature& bird : glade.ambience.creatures()) places.push_back(bird.position);
    return places;
}

Vec3 middle_of(const Glade& glade) {
    scenario::Centroid centre;
    for (const Creature& bird : glade.ambience.creatures()) centre.add(bird.position);
    return centre.mean();
}

TEST(Neighbours, AreTheSevenNearestWhateverTheDistance) {
    Random random(1, 1, Purpose::starling);
    Memory memory;
    for (const float scale : {0.0F, 0.1F, 8.0F, 3000.0F}) {
        std::vector<Boid> boids(300);
        for (Boid& boid : boids)
            boid.place = Vec3f{random.spread(1), random.spread(1), random.spread(1)} * scale;
        boids[5].place.x += 900;
        Neighbourhood neighbourhood(memory);
        ASSERT_TRUE(neighbourhood.reserve(300));
        neighbourhood.rebuild(boids, 2.4F);
        for (std::uint32_t i = 0; i < boids.size(); i += 5) {
            std::vector<std::pair<float, std::uint32_t>> all;
            for (std::uint32_t other = 0; other < boids.size(); ++other) {
                const Vec3f gap = boids[other].place - boids[i].place;
                if (other != i) all.emplace_back(dot(gap, gap), other);
            }
            std::ranges::sort(all);
            Neighbours found{};
            for (int pass = 0; pass < 2; ++pass) {
                neighbourhood.find(boids, i, 7, found);
                for (std::size_t rank = 0; rank < 7; ++rank)
                    ASSERT_EQ(found[rank], all[rank].second) << scale;
            }
        }
    }
}

TEST(Murmuration, OfTenThousandHoldsTogetherThenSplitsAroundAHawkAndJoinsAgain) {
    Glade glade(starlings(10000));
    for (int look = 0; look < 3; ++look) {
        glade.run(4);
        ASSERT_GT(scenario::cluster_shares(places_in(glade))[0], 0.999);
    }
    const std::vector<Vec3> places = places_in(glade);
    double nearest_sum = 0;
    for (std::size_t i = 0; i < 20; ++i) {
        double nearest = 1e9;
        for (std::size_t other = 20; other < places.size(); ++other)
            nearest = std::min(nearest, gap_between(places[i], places[other]));
        nearest_sum += nearest;
    }
    EXPECT_NEAR(nearest_sum / 20, 1.2, 0.4) << "they neither pile up nor thin out";

    // It dives from above and behind, through the middle.
    const ActorHandle hawk = glade.add("hawk", {0, 500, 0});
    double along = -70;
    glade.run(5, [&] {
        const Vec3 middle = middle_of(glade);
        along += 1;
        must(glade.world.move_actor(hawk, {middle.x + along, middle.y - along / 4, middle.z}));
        must(glade.world.step());
    });
    EXPECT_GT(scenario::cluster_shares(places_in(glade))[1], 0.25);
    EXPECT_EQ(glade.ambience.counters().scatter_events, 1);
    glade.world.remove_actor(hawk);
    glade.run(20);
    EXPECT_GT(scenario::cluster_shares(places_in(glade))[0], 0.99);
}

TEST(Murmuration, MindsOnlyItsThreatsAndOnlyNearItsOwnHeight) {
    for (const auto& [tag, above, scatters] :
         {std::tuple{"hawk", 0, true}, {"hawk", 40, false}, {"hawk", -33, false}, {"player", 0, false}}) {
        Glade glade(starlings(100));
        const Vec3 middle = middle_of(glade);
        glade.add(tag, {middle.x, middle.y + above, middle.z});
        glade.run(1);
        EXPECT_EQ(glade.ambience.counters().scatter_events > 0, scatters) << tag << above;
    }
}

TEST(Murmuration, ClearsCliffsWithoutJumpingAndStaysNearItsRoost) {
    Glade glade(starlings(60) +
                R"(, "features": [{"kind": "raise", "rect": [25, -100, 100, 100], "height": 45, "edge": 0},
        {"kind": "raise", "circle": [-40, 0, 30], "height": 50, "edge": 25}])");
    std::vector<Vec3> last = places_in(glade);
    int jumps = 0;
    glade.run(120, [&] {
        const std::vector<Vec3> places = places_in(glade);
        for (std::size_t i = 0; i < places.size(); ++i) {
            ASSERT_GT(places[i].y, glade.world.ground().surface(places[i]).height);
            ASSERT_LT(distance(flat(places[i]), {}), 100);
            jumps += gap_between(places[i], last[i]) > 1 ? 1 : 0;
        }
        last = places;
    });
    EXPECT_EQ(jumps, 0);
}

TEST(Murmuration, ComesFromWildlifeAndInAnySize) {
    Scene scene(R"({"size": [300, 300], "wildlife": {"starling": {"groups": 2}}})");
    EXPECT_GE(scene.stage().ambience().creatures().size(), 96);
    EXPECT_EQ(scene.stage().ambience().creatures().back().group, 2);
    for (const int count : {1, 2, 7, 8}) {
        Glade glade(starlings(count));
        glade.run(30);
        for (const Creature& bird : glade.ambience.creatures()) {
            EXPECT_LT(gap_between(bird.position, middle_of(glade)), 6);
            EXPECT_NEAR(bird.speed, 10, 5.01);
        }
    }
}

}  // namespace
}  // namespace veld::test
