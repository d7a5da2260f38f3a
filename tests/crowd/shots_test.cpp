// Rays meet what is drawn, stop at the ground, and find carcasses.
#include <map>
#include <numbers>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/scene.h"
#include "veld/crowd.h"
#include "veld/saves.h"
#ifdef VELD_HAS_GLTF
#include "support/folder.h"
#include "veld/authoring.h"
#include "veld/editing.h"
#include "veld/gltf.h"
#include "veld/rigging.h"
#endif

namespace veld::test {
namespace {

/// How level rays from all round meet one body, by the world's capsules and by the mesh that is drawn.
struct Tally {
    double outline = 0;
    double outline_hit = 0;
    double head = 0;
    double head_hit = 0;
    double hits = 0;

    void add(const World& world, const Crowd& crowd, Vec3 at, double height, double bearing) {
        const Vec3 way{std::sin(bearing), 0, std::cos(bearing)};
        constexpr int steps = 22;
        for (int across = -steps; across <= steps; ++across) {
            for (int up = 0; up < steps; ++up) {
                const double aside = 1.25 * height * across / steps;
                const Vec3 from{at.x - 10 * way.x + aside * way.z, 1.2 * height * (up + 0.5) / steps,
                                at.z - 10 * way.z - aside * way.x};
                const std::optional<CrowdHit> drawn = crowd.cast_ray(from, way, 20);
                const std::optional<RayHit> hit = world.cast_ray(from, way, 20);
                const bool at_head = drawn && drawn->zone == Zone::head;
                hits += hit ? 1 : 0;
                outline += drawn ? 1 : 0;
                outline_hit += drawn && hit ? 1 : 0;
                head += at_head ? 1 : 0;
                head_hit += at_head && hit && hit->zone == Zone::head ? 1 : 0;
            }
        }
    }
};

/// One animal that only ever does one thing, and a crowd that draws it.
class Target {
public:
    Target(const std::string& species, const std::string& brain, const std::string& more = "")
        : map(map_of(R"({"size": [100, 100], "species": {")" + species + R"(": {"brain": [)" + brain +
                     R"(]}}, "animals": [{"species": ")" + species + R"(", "x": 50, "z": 50}])" + more +
                     "}")),
          world(must(World::create(map))),
          crowd(map) {}
    Target(Map made, ModelLoader loader)
        : map(std::move(made)), world(must(World::create(map))), crowd(map, loader) {}

    void run(double seconds) {
        for (const double end = world.time() + seconds; world.time() < end;) {
            must(world.step());
            must(crowd.update(world, nullptr,
                              {.position = {50, 9, 50}, .forward = {0, -1, 0}, .field_of_view = 3},
                              1.0 / 30));
        }
    }
    [[nodiscard]] Animal animal() const { return *world.animals().begin(); }

    Map map;

    World world;
    Crowd crowd;
};

void expect_true_shots(Target& target, const std::string& species, Vec3 at) {
    Tally tally;

    for (int side = 0; side < 6; ++side) {
        target.run(0.7);
        tally.add(target.world, target.crowd, at, target.map.find_species(species)->passability.height,
                  0.3 + side * std::numbers::pi / 3);
    }
    fmt::print("{}: outline {:.3f}, head {:.3f}, air {:.3f}\n", species, tally.outline_hit / tally.outline,
               tally.head > 0 ? tally.head_hit / tally.head : 1, 1 - tally.outline_hit / tally.hits);
    EXPECT_GE(tally.outline_hit / tally.outline, 0.85);
    EXPECT_GE(tally.head_hit, 0.8 * tally.head);
    EXPECT_LT(1 - tally.outline_hit / tally.hits, 0.25);
}

class Shots : public ::testing::TestWithParam<std::string> {
protected:
    static Target posed(const std::string& brain, Action action) {
        Target target(GetParam(), brain);
        must(target.crowd.set_settings({.near_pixels = 0}));
        target.run(4);

        EXPECT_EQ(target.animal().action, action);
        return target;
    }
};

TEST_P(Shots, HitOneThatStands) {
    Target target = posed(R"({"do": "flee", "target": "actor"})", Action::idle);
    expect_true_shots(target, GetParam(), target.animal().position);
}

TEST_P(Shots, HitOneThatGrazes) {
    Target target =
        posed(R"({"do": "graze", "chance": 1, "seconds_min": 60, "seconds_max": 60})", Action::graze);
    expect_true_shots(target, GetParam(), target.animal().position);
}

TEST_P(Shots, HitOneThatLies) {
    Target target = posed(R"({"do": "sleep"})", Action::sleep);
    expect_true_shots(target, GetParam(), target.animal().position);
}

TEST_P(Shots, HitACarcass) {
    Target target = posed(R"({"do": "flee", "target": "actor"})", Action::idle);
    const Animal animal = target.animal();
    must(target.world.hurt(animal.handle, {.amount = 1e6}));
    target.run(3);
    expect_true_shots(target, GetParam(), animal.position);
}

INSTANTIATE_TEST_SUITE_P(Species, Shots, ::testing::Values("deer", "zebra", "hippo", "wolf", "sheep"),
                         [](const auto& each) { return each.param; });

#ifdef VELD_HAS_GLTF

/// A species from `rig_model` that lives as a deer does, and so has a deer's look.
Map map_wearing(const std::string& model, const std::string& brain) {
    const Rigging rigging = must(rig_model(model, {.like = "deer"}));
    JsonFile species = must(JsonFile::parse(must(write_rigged_species(rigging, model))));
    must(species.set("brain", "[" + brain + "]"));
    return map_of(
        R"({"size": [100, 100], "animals": [{"species": "worn", "x": 50, "z": 50}], "species": {"worn": )" +
        species.bytes() + "}}");
}

class ShotsAtModels : public ::testing::TestWithParam<std::string> {};

TEST_P(ShotsAtModels, HitOneThatStandsGrazesLiesOrHasFallen) {
    const Folder folder;
    std::string path = real_input("models/" + GetParam() + ".glb");
    if (GetParam() == "baked") {
        const Species hippo = must(look_up_species({}, "hippo"));
        folder.write("baked.glb", must(bake_model(hippo, must(build_model(hippo)))).glb);
        path = folder.path("baked.glb");
    }
    if (path.empty()) GTEST_SKIP() << "the models are not beside the checkout";
    for (const std::string_view brain :
         {R"({"do": "graze", "chance": 1, "seconds_min": 60, "seconds_max": 60})", R"({"do": "sleep"})",
          R"({"do": "flee", "target": "actor"})"}) {
        SCOPED_TRACE(brain);
        Target target(map_wearing(path, std::string(brain)), load_model);
        must(target.crowd.set_settings({.near_pixels = 0}));
        target.run(4);
        const Animal animal = target.animal();
        expect_true_shots(target, "worn", animal.position);
        if (animal.action != Action::idle) continue;
        must(target.world.hurt(animal.handle, {.amount = 1e6}));
        target.run(3);
        expect_true_shots(target, "worn", animal.position);
    }
}

INSTANTIATE_TEST_SUITE_P(Files, ShotsAtModels,
                         ::testing::Values("baked", "Fox", "quaternius/Wolf", "quaternius/Horse",
                                           "quaternius/Cow", "kenney/animal-dog"),
                         [](const auto& each) {
                             return each.param.substr(each.param.find_last_of("/-") + 1);
                         });

#endif

TEST(Shot, NamesTheZoneThatItHitsAndTheHurtTellsOfIt) {
    Scene scene(R"({"size": [200, 200], "animals": []})");
    World& world = scene.world();
    const AnimalHandle deer = must(world.adopt({.species = "deer", .position = {100, 0, 100}}));
    const auto zone = [&](double y, double z) {
        return world.cast_ray({90, y, 100 + z}, {1, 0, 0}, 50).value_or(RayHit()).zone;
    };
    // It is a doe, which is smaller than a stag.
    EXPECT_EQ(zone(1.08, 0.54), Zone::head);
    EXPECT_EQ(zone(0.75, 0.2), Zone::chest);
    EXPECT_EQ(zone(0.8, -0.2), Zone::belly);
    EXPECT_EQ(zone(0.2, 0.28), Zone::legs);
    EXPECT_EQ(zone(0.2, 0), Zone::unknown) << "between its legs";
    EXPECT_EQ(zone(1.2, -0.2), Zone::unknown) << "over its back";
    must(world.hurt(deer, {.amount = 1, .zone = Zone::legs}));
    must(world.step());
    EXPECT_EQ(std::ranges::find(world.events(), EventKind::hurt, &Event::kind)->zone, Zone::legs);
}

TEST(Shot, StopsAtABuildingOrAHillButAPickDoesNot) {
    for (const std::string feature :
         {R"({"kind": "structure", "rect": [40, 45, 44, 55], "height": 3})",
          R"({"kind": "raise", "circle": [40, 50, 6], "height": 0.9, "edge": 5})"}) {
        for (const std::string cell : {"0.5", "1", "2"}) {
            Scene scene(fmt::format(R"({{"size": [100, 100], "cell": {}, "animals": [], "features": [{}]}})",
                                    cell, feature));
            World& world = scene.world();
            const AnimalHandle deer = must(world.adopt({.species = "deer", .position = {50, 0, 50}}));
            EXPECT_FALSE(world.cast_ray({30, 0.75, 50}, {1, 0, 0}, 50)) << feature << cell;
            EXPECT_EQ(world.pick({30, 0.75, 50}, {1, 0, 0}, 50).value_or(RayHit()).animal, deer);
            EXPECT_EQ(world.cast_ray({70, 0.75, 50}, {-1, 0, 0}, 50).value_or(RayHit()).animal, deer);
            EXPECT_TRUE(world.cast_ray({-950, 1000.75, 50}, {1, -1, 0}, 5000)) << "from far outside the map";
        }
    }
}

TEST(Carcass, LooksLikeItsAnimalAndCanBeMovedThroughASaveAndAReplay) {
    const Map map = map_of(R"({"size": [100, 100], "species": {"deer": {"breeding": {"variation": 0.15}}},
                               "animals": [{"species": "deer", "x": 50, "z": 50, "count": 6}]})");
    World world = must(World::create(map));
    must(world.start_recording());
    std::map<std::uint64_t, Animal> animals;
    for (const Animal& animal : world.animals()) animals[animal.id] = animal;
    for (const auto& [id, animal] : animals) must(world.hurt(animal.handle, {.amount = 1e6}));
    must(world.step());
    must(world.move_carcass(1, {20, 0, 20}, 1));
    EXPECT_FALSE(world.move_carcass(99, {}, 0));
    EXPECT_FALSE(world.move_carcass(1, {NAN, 0, 0}, 0));
    must(world.step());
    EXPECT_FALSE(must(replay(map, must(world.stop_recording()))).first_difference);

    const LoadedGame game = must(load_game(map, must(save_game(world))));
    std::array<Carcass, 6> carcasses;
    ASSERT_EQ(game.world.carcasses(carcasses), 6);
    for (const Carcass& carcass : carcasses) {
        EXPECT_NE(carcass.scale, 1);
        EXPECT_EQ(cue_of(carcass).scale, animals[carcass.id].scale);
        EXPECT_EQ(carcass.sex, animals[carcass.id].sex);
    }
    EXPECT_NEAR(carcasses[0].yaw, 1, 1e-6);
    const RayHit hit = game.world.cast_ray({20, 5, 20.2}, {0, -1, 0}, 10).value_or(RayHit());
    EXPECT_EQ(game.world.cast_ray({10, 0.15, 20.2}, {1, 0, 0}, 20).value_or(hit).carcass, 1);
    EXPECT_FALSE(hit.animal);
}

}  // namespace
}  // namespace veld::test
