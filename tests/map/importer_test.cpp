// Standard of Iron maps.
#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "base/maths.h"
#include "ground/outline.h"
#include "support/reading.h"

namespace veld::test {
namespace {

std::string iron(const std::string& keys) {
    return R"({"grid": {"width": 100, "height": 80}, "wildlife": {}, )" + keys + "}";
}

/// A map's ground, as a sheep finds it.
class Land {
public:
    explicit Land(Map map) : map_(std::move(map)), world_(must(World::create(map_))) {}
    explicit Land(const std::string& keys) : Land(map_of(iron(keys))) {}

    [[nodiscard]] bool open(double x, double z) const { return world_.ground().is_open(body(), {x, 0, z}); }
    [[nodiscard]] Surface at(double x, double z) const { return world_.ground().surface({x, 0, z}); }
    [[nodiscard]] bool joins(Vec2 from, Vec2 to) const {
        return world_.ground().connected(body(), at_height(from, 0), at_height(to, 0));
    }
    [[nodiscard]] bool walks_straight(Vec2 from, Vec2 to) const {
        return open(from.x, from.z) && world_.ground().free_run(body(), at_height(from, 0), to - from) >= 1;
    }

    [[nodiscard]] std::vector<Feature> all(FeatureKind kind) const {
        std::vector<Feature> found = map_.terrain.features;
        std::erase_if(found, [&](const Feature& feature) { return feature.kind != kind; });
        return found;
    }

private:
    [[nodiscard]] const Passability& body() const { return map_.find_species("sheep")->passability; }

    Map map_;
    World world_;
};

TEST(Importer, NeedsNothingButAGrid) {
    const Map map = map_of(R"({"grid": {}})");
    EXPECT_EQ(std::tuple(map.terrain.size.x, map.terrain.size.z, map.terrain.origin.x),
              std::tuple(50, 50, -0.5));
    EXPECT_EQ(map.wildlife.seed, 1337U ^ 0x57EE9AU);
    EXPECT_EQ(map.wildlife.populations.size(), 3U);
    EXPECT_EQ(map_of(iron(R"("biome": {"seed": 40})")).wildlife.seed, 41U);
}

TEST(Importer, ScalesPositionsAndOnlySomeRadiiByTheTile) {
    const Map map = map_of(R"({"grid": {"width": 60, "height": 40, "tile_size": 2},
        "forests": [{"x": 10, "z": 5, "radius": 4}], "roads": [{"start": [0, 30], "end": [59, 30], "width": 5}],
        "wildlife": {"sheep": {"spawn_areas": [{"x": 30, "z": 20, "radius": 6}]}}})");
    EXPECT_EQ(std::tuple(map.terrain.size.x, map.terrain.size.z, map.unit), std::tuple(120, 80, 2));
    const SpawnArea& area = map.wildlife.populations.at(0).spawn_areas.at(0);
    EXPECT_EQ(std::tuple(area.centre.x, area.centre.z, area.radius), std::tuple(60, 40, 12));
    const Land land(map);
    EXPECT_TRUE(land.at(26, 10).forest);
    EXPECT_FALSE(land.at(30, 10).forest);
    EXPECT_TRUE(land.at(50, 62).road);
    EXPECT_FALSE(land.at(50, 64).road);
}

TEST(Importer, CentresWorldCoordinatesOnTheMap) {
    const Land land(map_of(R"({"grid": {"width": 61, "height": 41, "tile_size": 2}, "coord_system": "world",
        "lakes": [{"x": -30, "z": -10, "radius": 6}]})"));
    EXPECT_FALSE(land.open(-30, -10));
    EXPECT_TRUE(land.open(-30, 0));
    EXPECT_TRUE(land.open(-54, 34));
    EXPECT_FALSE(land.open(-60, 0));
    EXPECT_FALSE(land.open(0, 44));
}

TEST(Importer, BlocksMoreOfARiverThanIsWetAndARoadDoesNotOpenIt) {
    const Land land(
        R"("rivers": [{"start": [50, -9], "waypoints": [[50, -9], [50, 40], [50, 99]], "end": [50, 99], "width": 10}],
        "roads": [{"start": [0, 40], "end": [99, 40]}])");
    EXPECT_GT(land.at(54, 40).water_depth, 0);
    EXPECT_EQ(land.at(57, 40).water_depth, 0);
    EXPECT_FALSE(land.open(58, 40));
    EXPECT_TRUE(land.open(60, 40));
    EXPECT_FALSE(land.joins({30, 40}, {70, 40}));
}

TEST(Importer, SquaresABridgeToItsRiver) {
    const Land land(
        R"("rivers": [{"start": [50, 0], "end": [50, 79], "width": 10}], "bridges": [{"start": [48, 38], "end": [52, 42], "width": 3}])");
    const Shape deck = land.all(FeatureKind::bridge).at(0).shape;
    EXPECT_NEAR(deck.points[0].z, 40, 1e-9);
    EXPECT_NEAR(deck.points[1].z, 40, 1e-9);
    EXPECT_NEAR(deck.width, 6.8, 1e-9);
    EXPECT_TRUE(land.walks_straight({30, 40}, {70, 40}));
    EXPECT_FALSE(land.open(50, 45));
}

TEST(Importer, MovesABridgeOntoARiverThatItMisses) {
    const Land land(
        R"("rivers": [{"start": [50, 0], "end": [50, 79], "width": 6}], "bridges": [{"start": [58, 20], "end": [64, 20]}])");
    EXPECT_TRUE(land.walks_straight({30, 20}, {70, 20}));
}

TEST(Importer, MakesABridgeAtABendReachBothBanks) {
    const Land land(
        R"("rivers": [{"start": [20, -9], "waypoints": [[60, 40]], "end": [20, 89], "width": 10}], "bridges": [{"start": [55, 39], "end": [65, 39]}])");
    EXPECT_TRUE(land.joins({15, 40}, {85, 40}));
}

TEST(Importer, LeadsUpAHillOnlyByItsRamp) {
    const Land land(
        R"("terrain": [{"type": "hill", "x": 50, "z": 40, "width": 40, "depth": 30, "height": 3, "entrances": [{"x": 70, "z": 40}]}])");
    EXPECT_NEAR(land.at(45, 40).height, 3, 0.01);
    EXPECT_FALSE(land.open(33, 40));
    EXPECT_FALSE(land.open(50, 53));
    EXPECT_TRUE(land.walks_straight({90, 40}, {50, 40}));
    EXPECT_TRUE(land.joins({10, 40}, {50, 40}));
}

TEST(Importer, GivesAHillWithNoEntranceOneAtTheStartOfItsWidth) {
    const Land land(
        R"("terrain": [{"type": "hill", "x": 50, "z": 45, "width": 40, "depth": 30, "rotation": 90}])");
    EXPECT_TRUE(land.walks_straight({50, 8}, {50, 45}));
    EXPECT_FALSE(land.open(50, 63));
}

TEST(Importer, PointsAMountainAtItsNeighbourAndLetsAFlatCutIt) {
    const Land land(
        R"("terrain": [{"type": "mountain", "x": 30, "z": 20, "radius": 10}, {"type": "mountain", "x": 30, "z": 60, "radius": 10},
        {"type": "flat", "x": 30, "z": 60, "radius": 22}, {"type": "mountain", "x": 85, "z": 40, "width": 20, "depth": 6}])");
    EXPECT_FALSE(land.open(30, 34));
    EXPECT_TRUE(land.open(38, 20));
    EXPECT_TRUE(land.open(30, 60));
    EXPECT_FALSE(land.open(77, 40));
    EXPECT_TRUE(land.open(85, 45));
}

TEST(Importer, ReadsTheTerrainTypesAndKeysThatNoMapUses) {
    const Land land(R"("terrain": [{"type": "forest", "x": 20, "z": 20}, {"type": "lake", "x": 40, "z": 20},
        {"type": "river", "x": 60, "z": 20}, {"type": "mesa", "x": 80, "z": 20, "height": 1}],
        "lakes": [{"x": 30, "z": 55, "width": 30, "depth": 6, "rotation": 90, "height": -1}],
        "rivers": [{"start": [70, 50], "end": [90, 50], "height": -0.5}])");
    EXPECT_TRUE(land.at(20, 20).forest);
    EXPECT_FALSE(land.open(40, 20));
    EXPECT_FALSE(land.open(60, 20));
    EXPECT_NEAR(land.at(80, 20).height, 1, 0.01);
    EXPECT_NEAR(land.at(30, 66).height, -1.1, 0.02);
    EXPECT_TRUE(land.open(38, 55));
    EXPECT_NEAR(land.at(80, 50).height, -0.6, 0.02);
}

TEST(Importer, BlocksBuildingsWallsGatesAndProps) {
    const Land land(
        R"("structures": [{"type": "farm", "x": 20, "z": 20}, {"type": "wall_segment", "start": [40, 10], "end": [60, 10]},
        {"type": "wall_gate", "x": 80, "z": 20, "rotation": 90}, {"type": "wall_gate", "start": [80, 56], "end": [80, 64]}],
        "world_props": [{"type": "olive_tree", "x": 20, "z": 60, "scale": 3}, {"type": "plant", "x": 30, "z": 60}, {"type": "kite", "x": 35, "z": 60}],
        "firecamps": [{"x": 50, "z": 60, "radius": 9}])");
    for (const Vec2 at : {Vec2{27, 20}, {50, 10}, {80, 24}, {80, 64}, {22, 60}, {50, 60}})
        EXPECT_FALSE(land.open(at.x, at.z)) << at.x << ", " << at.z;
    for (const Vec2 at : {Vec2{29, 20}, {50, 13}, {84, 20}, {84, 60}, {30, 60}, {35, 60}, {53, 60}})
        EXPECT_TRUE(land.open(at.x, at.z)) << at.x << ", " << at.z;
}

TEST(Importer, TurnsSpawnsIntoActorsOfWhomOnlyPatrolsWalk) {
    const Map map = map_of(iron(R"("spawns": [{"type": "builder", "x": 5, "z": 6},
        {"type": "healer", "x": 9, "z": 9, "behavior": "patrol", "patrol_waypoints": [{"x": 20, "z": 9}]},
        {"type": "archer", "x": 9, "z": 9, "behavior": "hold", "patrol_waypoints": [{"x": 20, "z": 9}]}])"));
    const std::vector<ScriptedActor>& people = map.staging.actors;
    EXPECT_EQ(people.at(0).kind, ActorKind::civilian);
    EXPECT_EQ(people.at(1).kind, ActorKind::soldier);
    EXPECT_EQ(people.at(1).path.at(0).x, 20);
    EXPECT_TRUE(people.at(2).path.empty());
}

TEST(Importer, ReadsTheSky) {
    EXPECT_EQ(map_of(iron(R"("time_of_day": "night")")).clock.hour, 22);
    const Map map = map_of(iron(
        R"("time_of_day": "night", "environment": {"start_time": 5.5, "time_mode": "continuous"}, "rain": {"enabled": true, "intensity": "heavy"})"));
    EXPECT_EQ(std::tuple(map.clock.hour, map.clock.day_seconds, map.weather.rain),
              std::tuple(5.5, 1800, 0.9F));
    const Map other = map_of(
        iron(R"("environment": {"time_mode": "scripted"}, "rain": {"enabled": true, "intensity": 0.25})"));
    EXPECT_EQ(std::tuple(other.clock.day_seconds, other.weather.rain), std::tuple(0, 0.25));
}

TEST(Importer, FiresAWaveWithNoTimingAtOnceIfAnySpeciesLives) {
    const std::string start =
        R"({"grid": {}, "wildlife": {"wolves": {"enabled": false, "waves": [{"x": 20, "z": 20}]})";
    Scene scene(start + R"(, "birds": {}}})");
    scene.run(0.1);
    EXPECT_EQ(scene.animals("wolf").size(), 4U);
    EXPECT_PRED2(has, in_words(must(parse_map(start + "}}", "test.json")).warnings), "waves do not fire");
}

TEST(Importer, RefusesWhatTheGameRefuses) {
    EXPECT_PRED2(has, refusal_of(R"({"grid": {"width": 0}})"), "grid.width: expected a number from 1");
    EXPECT_PRED2(has, refusal_of(iron(R"("walls": [])")), "walls: expected these under `structures`");
    EXPECT_PRED2(has, refusal_of(iron(R"("spawns": [{"type": "wall_gate", "x": 1, "z": 1}])")),
                 "spawns[0].type: expected a unit");
}

using Cell = std::pair<int, int>;

/// Whether a walk from cell to cell, never more than `reach` from `centre` along either axis, leads from some
/// open spot that `is_start` to one that `is_goal`.
bool leads(const Land& land, Vec2 centre, int reach, const std::function<bool(Vec2)>& is_start,
           const std::function<bool(Vec2)>& is_goal) {
    const auto spot = [&](Cell cell) {
        return Vec2{std::round(centre.x) + cell.first, std::round(centre.z) + cell.second};
    };
    std::vector<Cell> frontier;
    for (int x = -reach; x <= reach; ++x) {
        for (int z = -reach; z <= reach; ++z) {
            if (is_start(spot({x, z}))) frontier.emplace_back(x, z);
        }
    }
    std::set<Cell> seen(frontier.begin(), frontier.end());
    while (!frontier.empty()) {
        const auto [x, z] = frontier.back();
        frontier.pop_back();
        for (const Cell& next : {Cell{x + 1, z}, {x - 1, z}, {x, z + 1}, {x, z - 1}}) {
            if (std::max(std::abs(next.first), std::abs(next.second)) > reach || seen.contains(next) ||
                !land.walks_straight(spot({x, z}), spot(next)))
                continue;
            if (is_goal(spot(next))) return true;
            seen.insert(next);
            frontier.push_back(next);
        }
    }
    return false;
}

TEST(RealMaps, ReadWithNoWarningAndEveryBridgeJoinsItsBanks) {
    std::size_t bridges = 0;
    for (const char* name : real_maps) {
        if (real_input(name).empty()) GTEST_SKIP() << no_real_maps;
        const Map map = must(load_map(real_input(name)));
        EXPECT_EQ(in_words(map.warnings), "");
        const Land land(map);
        for (const Feature& bridge : land.all(FeatureKind::bridge)) {
            const Vec2 from = bridge.shape.points.front();
            const Vec2 to = bridge.shape.points.back();
            const auto ashore_by = [&](Vec2 end) {
                return [&land, end](Vec2 at) { return length(at - end) < 5 && !land.at(at.x, at.z).bridge; };
            };
            EXPECT_TRUE(leads(land, (from + to) * 0.5, static_cast<int>(length(to - from) / 2) + 5,
                              ashore_by(from), ashore_by(to)))
                << name << ": " << from.x << ", " << from.z << " to " << to.x << ", " << to.z;
            ++bridges;
        }
    }
    EXPECT_EQ(bridges, 36U);
}

TEST(RealMaps, HaveAWayDownFromEveryCrown) {
    for (const char* name : real_maps) {
        if (real_input(name).empty()) GTEST_SKIP() << no_real_maps;
        Map map = must(load_map(real_input(name)));
        // Some crowns are forts, whose gates are shut to animals.
        std::erase_if(map.terrain.features,
                      [](const Feature& feature) { return feature.kind == FeatureKind::gate; });
        const Land land(map);
        for (const Feature& hill : land.all(FeatureKind::hill)) {
            if (hill.crown.x == 0) continue;
            const Outline outline = Outline::of(hill.shape);
            const Vec2 centre = outline.centre();
            const auto on_crown = [&](Vec2 at) { return outline.reach(at, hill.crown) < 0.9; };
            const auto below = [&](Vec2 at) { return outline.inset(at) < 0; };
            const auto reach = static_cast<int>(std::max(outline.radii.x, outline.radii.z)) + 3;
            EXPECT_TRUE(leads(land, centre, reach, on_crown, below))
                << name << ": " << centre.x << ", " << centre.z;
        }
    }
}

}  // namespace
}  // namespace veld::test
