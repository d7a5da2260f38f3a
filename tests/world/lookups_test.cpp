// Searches by place and by id give what a scan of every animal would, and go through only what is near.
#include <random>

#include <gtest/gtest.h>

#include "saves/internals.h"
#include "support/layout.h"
#include "world/ops/indexing.h"
#include "world/sense/perception.h"
#include "world/store/nearby.h"

namespace veld::test {
namespace {

class Searches : public testing::Test {
protected:
    double any(double low, double high) {
        return low + (high - low) * static_cast<double>(random()) / std::mt19937::max();
    }
    Vec2 anywhere() { return {any(5, 495), any(5, 495)}; }

    void change(World& world, Snapshot& snapshot) {
        const std::vector<Animal> all(world.animals().begin(), world.animals().end());
        const AnimalHandle one = all.at(random() % all.size()).handle;
        const char* species = std::array{"sheep", "wolf", "hawk", "hippo"}[random() % 4];
        const std::uint32_t choice = random() % 20;
        if (choice < 3)
            must(world.spawn_group(
                PlacedGroup::of(*map.find_species(species), anywhere(), 1 + random() % 80)));
        if (choice >= 3 && choice < 7) static_cast<void>(world.teleport(one, at_height(anywhere(), 0), 0));
        if (choice >= 7 && choice < 10) static_cast<void>(world.remove_animal(one));
        if (choice == 10) static_cast<void>(world.hurt(one, {.amount = 1e4F}));
        if (choice == 11) must(world.make_noise(at_height(anywhere(), 0), 150));
        if (choice == 12) must(world.take_snapshot(snapshot));
        if (choice == 13) must(world.restore(snapshot));
        if (choice == 14)
            must(world.load_region(must(world.unload_region(grown({anywhere(), {500, 500}}, 0)))));
        if (choice > 14) must(world.advance(0.25));
    }

    void check_radius(const World& world, Vec2 centre, double radius) const {
        const auto reaches = [&](const Animal& animal) {
            return length(from_above(animal.position) - centre) <=
                   radius + map.species[animal.species].passability.radius;
        };
        ASSERT_EQ(world.find_in_radius(centre, radius, {}), std::ranges::count_if(world.animals(), reaches));
    }

    static void check_box(World& world, const Bounds& box) {
        std::vector<std::uint32_t> expected;
        for (const Animal& animal : world.animals()) {
            if (contains(box, from_above(animal.position))) expected.push_back(animal.handle.index);
        }
        ASSERT_TRUE(std::ranges::equal(slots_in(Internals::of(world), box), expected));
    }

    /// A level ray at the height of a sheep's flank meets what short rays past each animal in turn would.
    static void check_ray(const World& world, Vec2 from, Vec2 way, double reach) {
        constexpr double height = 0.5;
        constexpr double body = 2;
        double nearest = reach;
        const auto try_past = [&](Vec3 position) {
            const double start = std::max(dot(from_above(position) - from, way) - body, 0.0);
            if (const auto hit =
                    world.pick(at_height(from + way * start, height), at_height(way, 0), 2 * body))
                nearest = std::min(nearest, start + hit->distance);
        };
        for (const Animal& animal : world.animals()) try_past(animal.position);
        std::vector<Carcass> carcasses(world.carcasses({}));
        carcasses.resize(world.carcasses(carcasses));
        for (const Carcass& carcass : carcasses) try_past(carcass.position);
        const std::optional<RayHit> hit = world.pick(at_height(from, height), at_height(way, 0), reach);
        ASSERT_NEAR(hit ? hit->distance : reach, nearest, 1e-3);
    }

    Map map = map_of(R"({"size": [500, 500], "wildlife": {"sheep": {"groups": 40, "respawn_delay": 1}}})");
    std::mt19937 random{1};  // NOLINT(cert-*): tests are seeded.
};

TEST_F(Searches, AgreeWithAScanAfterEveryKindOfChange) {
    for (const Layout& layout : layouts(3)) {
        random.seed(static_cast<std::uint32_t>(layout.seed));
        World world = must(World::create(map));
        must(world.add_actor({.position = {250, 0, 250}}));
        Snapshot snapshot;
        must(world.take_snapshot(snapshot));
        for (int round = 0; round < 250 && !HasFailure(); ++round) {
            change(world, snapshot);
            check_radius(world, anywhere(), round % 10 == 0 ? 1e9 : any(0, 120));
            const Vec2 corner = anywhere();
            check_box(world, grown({corner, corner}, any(0, 150)));
            const double angle = any(0, 2 * pi);
            const Vec2 way{std::cos(angle), std::sin(angle)};
            check_ray(world, anywhere() - way * (round % 4 == 0 ? 3000 : 0), way,
                      round % 2 == 0 ? 1e12 : any(0, 300));
            std::uint64_t last_id = 0;
            for (const Animal& animal : world.animals()) {
                ASSERT_EQ(world.find_animal(animal.id), animal.handle);
                ASSERT_GE(world.find_in_radius(from_above(animal.position), 0, {}), 1);
                last_id = std::max(last_id, animal.id);
            }
            std::size_t found = 0;
            for (std::uint64_t id = 0; id <= last_id + 5; ++id) found += world.find_animal(id) ? 1 : 0;
            ASSERT_EQ(found, world.animals().size());
        }
    }
}

TEST_F(Searches, FindThoseThatANewBuildingHasMovedClear) {
    for (const Layout& layout : layouts(4)) {
        World world = must(World::create(map_of(Layout::map(fmt::format(
            R"("animals": [{{"species": "sheep", {}, "count": 60, "radius": 30}}])", layout.keys(0, 0))))));
        if (layout.seed % 2 == 0) must(world.add_actor({.position = {-500, 0, -500}}));
        must(world.step());
        const Bounds site = grown({layout.centre, layout.centre}, 25);
        must(world.add_feature({.kind = FeatureKind::rock, .shape = Shape::rect(site.low, site.high)}));
        for (const Animal& animal : world.animals())
            ASSERT_GE(world.find_in_radius(from_above(animal.position), 0, {}), 1);
    }
}

TEST_F(Searches, GoThroughOnlyWhatIsNear) {
    World world =
        must(World::create(map_of(R"({"size": [2000, 2000], "wildlife": {"sheep": {"groups": 0}}})")));
    for (int group = 0; group < 4000; ++group)
        must(world.spawn_group(PlacedGroup::of(*map.find_species("sheep"), anywhere() * 4, 10)));
    must(world.step());
    std::size_t visited = 0;
    for (int search = 0; search < 100; ++search)
        each_animal_near(Internals::of(world), anywhere() * 4, 10, [&](std::uint32_t /*row*/) { ++visited; });
    // One animal has 100 m² to itself, and such a search covers a square of at most 48 m.
    EXPECT_LT(visited, 100 * 23);
}

TEST(Look, InACrowdTakesInExactlyTheNearest) {
    for (const Layout& layout : layouts(4)) {
        Scene scene(
            Layout::map(fmt::format(R"("animals": [{{"species": "chicken", {0}, "count": {1}, "radius": 9}},
                                                           {{"species": "rabbit", {2}, "count": 700, "radius": 6}}])",
                                    layout.keys(0, 0), 300 * (1 + layout.seed % 4), layout.keys(10, 0))),
            layout.settings());
        WorldState& state = Internals::of(scene.world());
        index_bodies(state);
        update_lookups(state);
        const std::array hens{hash_of(std::string_view("chicken"))};
        for (std::uint32_t row = 0; row < state.animals.size(); row += 17) {
            const ViewCone cone{.range = 15, .bounded = true, .most = row % 2 == 0 ? 11 : most_seen};
            const Targets targets =
                row % 3 == 0 ? Targets{.roles = role::kin} : Targets{.tags = state.species_table.query(hens)};
            std::vector<float> expected;
            for (std::uint32_t other = 0; other < state.animals.size(); ++other) {
                const bool wanted =
                    state.animals.species[other] == state.animals.species[row % 3 == 0 ? row : 0];
                const float gap = length(state.animals.spot(other) - state.animals.spot(row));
                if (other != row && wanted && gap <= cone.range) expected.push_back(gap);
            }
            std::ranges::sort(expected);
            expected.resize(std::min<std::size_t>(expected.size(), cone.most));
            for (const bool between_ticks : {false, true}) {
                Perception senses(state, row, {}, between_ticks);
                const std::span<Body> seen = senses.look(cone, targets, 0);
                std::ranges::sort(seen, nearer);
                ASSERT_TRUE(std::ranges::equal(seen, expected, {}, &Body::distance)) << "row " << row;
            }
        }
    }
}

TEST(Crush, OfHundredsInOneCellComesApart) {
    Scene scene(R"({"size": [100, 100], "species": {"chicken": {"brain": []}},
                    "animals": [{"species": "chicken", "x": 50, "z": 50, "count": 600, "radius": 0.5}]})");
    scene.run(30);
    const double radius = scene.stage().map().find_species("chicken")->passability.radius;
    for (const Animal& hen : scene.animals())
        ASSERT_EQ(scene.world().find_in_radius(flat(hen.position), radius / 2, {}), 1);
}

}  // namespace
}  // namespace veld::test
