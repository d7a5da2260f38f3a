// The script's steps that change features and give orders, and the features as they are then drawn.
#include <gtest/gtest.h>

#include "scenario/drawn_features.h"
#include "support/layout.h"
#include "support/reading.h"

namespace veld::test {
namespace {

std::string line_feature(const Layout& layout, const char* kind, const char* name, Vec2 from, Vec2 to,
                         double width = 0.4) {
    return fmt::format(R"({{"kind": "{}", "name": "{}", "line": [{}, {}], "width": {}}})", kind, name,
                       layout.pair(from.x, from.z), layout.pair(to.x, to.z), width);
}

bool is_solid_at(Scene& scene, Vec2 at) {
    return scene.world().ground().surface({at.x, 0, at.z}).obstacle > 0;
}

TEST(ScriptSteps, RemoveEveryFeatureOfANameAndChangeOthers) {
    for (const Layout& layout : layouts(4)) {
        const auto wall = [&](const char* name, double z) {
            return line_feature(layout, "wall", name, {-9, z}, {9, z});
        };
        const std::string map = Layout::map(fmt::format(
            R"("animals": [], "features": [{}, {}, {}, {}], "script": [{{"at": 1, "feature": {}}},
            {{"at": 2, "remove_feature": {{"name": "fence"}}}}, {{"at": 3, "change_feature": {}}},
            {{"at": 4, "feature": {}, "remove_feature": {{"name": "dyke"}}}}])",
            wall("fence", 0), wall("fence", 10), wall("dyke", 20), wall("dyke", 30), wall("fence", 40),
            wall("dyke", 50), wall("dyke", 60)));
        Scene scene(map, layout.varied_settings());
        const auto solids = [&](Scene& of) {
            std::string all;
            for (int z = 0; z <= 60; z += 10) all += is_solid_at(of, layout.place(0, z)) ? '#' : '.';
            return all;
        };
        scene.run(0.5);
        std::vector<std::pair<double, std::string>> saves;
        for (const char* expected : {"#####..", "..##...", ".....#.", "......#"}) {
            saves.emplace_back(scene.time(), must(scene.stage().save()));
            scene.run(1);
            EXPECT_EQ(solids(scene), expected) << layout.name();
        }
        for (const auto& [time, save] : saves) {
            Scene loaded(must(scenario::Stage::load(map_of(map), save)));
            while (loaded.world().ticks() < scene.world().ticks()) must(loaded.stage().step());
            EXPECT_EQ(loaded.world().hash(), scene.world().hash()) << layout.name() << " from " << time;
            EXPECT_EQ(solids(loaded), solids(scene));
        }
    }
}

TEST(ScriptSteps, OrderEveryAnimalOfASpeciesAndNoOther) {
    for (const Layout& layout : layouts(3)) {
        Scene scene(
            Layout::map(fmt::format(
                R"("animals": [{{"species": "sheep", "count": 2, {}}}, {{"species": "sheep", {}}}, {{"species": "deer", {}}}],
            "actors": [{{"name": "ann", "kind": "marker", {}}}],
            "script": [{{"at": 0, "order": {{"species": "sheep", "kind": "go", "speed": 4, {}}}}},
            {{"at": 12, "order": {{"species": "sheep", "kind": "follow", "target": "ann", "speed": 4}}}},
            {{"at": 24, "order": {{"species": "sheep", "kind": "hold"}}}},
            {{"at": 26, "order": {{"species": "sheep", "kind": "release"}}}}])",
                layout.keys(-20, 0), layout.keys(20, 0), layout.keys(0, -30), layout.keys(0, 30),
                layout.keys(0, 5))),
            layout.settings());
        const auto expect_all = [&](double z, bool ordered) {
            for (const Animal& sheep : scene.animals("sheep")) {
                EXPECT_LT(distance(flat(sheep.position), layout.place(0, z)), 5) << layout.name();
                EXPECT_EQ(sheep.behaviour == "order", ordered) << layout.name() << " at " << scene.time();
            }
            EXPECT_NE(scene.first("deer").behaviour, "order");
        };
        scene.run(11.5);
        expect_all(5, true);
        scene.run(12);
        expect_all(30, true);
        scene.run(2);
        expect_all(30, true);
        scene.run(1);
        expect_all(30, false);
    }
}

TEST(ScriptSteps, ANameThatNothingHasThenIsRefusedWithTheNearest) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"at": 1, "remove_feature": {"name": "fenec"}})",
         R"(script[0].remove_feature.name: expected the name of a feature that stands at 1 s, but found "fenec"; did you mean "fence"?)"},
        {R"({"at": 1, "remove_feature": {"name": ""}})", "expected the name of a feature"},
        {R"({"at": 1, "remove_features": {"name": "fence"}})", R"(did you mean "remove_feature"?)"},
        {R"({"at": 1, "change_feature": {"name": "fense", "kind": "rock", "circle": [1, 1, 1]}})",
         R"(did you mean "fence"?)"},
        {R"({"at": 1, "change_feature": {"kind": "rock", "circle": [1, 1, 1]}})",
         "change_feature.name: expected"},
        {R"({"at": 5, "feature": {"name": "hut", "kind": "rock", "circle": [1, 1, 1]}}, {"at": 1, "remove_feature": {"name": "hut"}})",
         "script[1].remove_feature.name"},
        {R"({"at": 5, "gate": {"name": "door", "open": true}}, {"at": 1, "remove_feature": {"name": "door"}})",
         R"(an earlier step removes "door")"},
        {R"({"at": 1, "gate": {"name": "fence", "open": true}})", "another kind of feature"},
        {R"({"at": 1, "order": {"species": "shep", "kind": "hold"}})", R"(did you mean "sheep"?)"},
        {R"({"at": 1, "order": {"species": "butterfly", "kind": "hold"}})", "a species that takes orders"},
        {R"({"at": 1, "order": {"species": "sheep", "kind": "folow"}})", R"(did you mean "follow"?)"},
        {R"({"at": 1, "order": {"species": "sheep", "kind": "go", "x": 4}})", "order.z: expected"},
        {R"({"at": 1, "order": {"species": "sheep", "kind": "follow", "target": "anne"}})",
         R"(did you mean "ann"?)"}};
    const auto with_script = [](const std::string& steps) {
        return Layout::map(
            R"("actors": [{"name": "ann", "x": 1, "z": 1}], "features": [{"kind": "rock", "circle": [5, 5, 1]},
            {"kind": "wall", "name": "fence", "circle": [9, 9, 1]}, {"kind": "gate", "name": "door", "circle": [9, 20, 1]}],
            "script": [)" +
            steps + "]");
    };
    for (const auto& [steps, words] : cases) EXPECT_PRED2(has, refusal_of(with_script(steps)), words);
    // It is the order in time that counts, and not the order in the file.
    EXPECT_EQ(refusal_of(with_script(R"({"at": 5, "remove_feature": {"name": "hut"}},
        {"at": 1, "feature": {"name": "hut", "kind": "rock", "circle": [1, 1, 1]}})")),
              "");
}

TEST(ScriptSteps, OnlyWaterCanBeLeftUndug) {
    const auto with = [](const std::string& keys) {
        return Layout::map(R"("features": [{"circle": [9, 9, 4], )" + keys + "}]");
    };
    const Feature pond =
        map_of(with(R"("kind": "water", "dig": false, "height": -2)")).terrain.features.at(0);
    EXPECT_EQ(std::pair(pond.dig, pond.height), std::pair(false, std::optional(-2.0)));
    EXPECT_TRUE(map_of(with(R"("kind": "water")")).terrain.features.at(0).dig);
    EXPECT_PRED2(
        has, in_words(must(parse_map(with(R"("kind": "raise", "height": -1, "dig": false)"), "a")).warnings),
        "dig: only a `water` feature");
}

/// Whether a wall is drawn at a point. A line ends square, as the renderer builds it.
bool is_wall_drawn(const std::vector<scenario::DrawnFeature>& drawn, Vec2 at, double time) {
    const auto holds = [&](const Shape& shape) {
        const bool line = shape.kind == ShapeKind::line;
        bool inside = false;
        for (std::size_t i = line ? 1 : 0; i < shape.points.size(); ++i) {
            const Vec2 from = shape.points[(i + shape.points.size() - 1) % shape.points.size()];
            const Vec2 run = scenario::between(from, shape.points[i]);
            const Vec2 way = scenario::between(from, at);
            const double share = (way.x * run.x + way.z * run.z) / (run.x * run.x + run.z * run.z);
            if (line && share >= 0 && share <= 1 &&
                distance(scenario::along(from, run, share), at) <= shape.width / 2)
                return true;
            if (!line && (way.z < 0) != (way.z < run.z) && way.x < run.x * way.z / run.z) inside = !inside;
        }
        return inside;
    };
    return std::ranges::any_of(drawn, [&](const scenario::DrawnFeature& each) {
        return each.feature.kind == FeatureKind::wall && each.since <= time && time < each.until &&
               holds(each.feature.shape);
    });
}

TEST(DrawnFeatures, AGateCutsTheWallThatItLiesOnForAsLongAsItStands) {
    for (const Layout& layout : layouts()) {
        const auto at = [&](double x, double z) { return layout.pair(x, z); };
        for (const std::string& shape :
             {fmt::format(R"("line": [{}, {}, {}, {}], "width": 1.5)", at(-9, 9), at(-9, 0), at(1, 0),
                          at(9, 0)),
              fmt::format(R"("polygon": [{}, {}, {}, {}])", at(-9, -1), at(-9, 1), at(9, 1), at(9, -1)),
              fmt::format(R"("polygon": [{}, {}, {}, {}, {}])", at(-9, -2), at(9, -2), at(10, 0), at(9, 0.2),
                          at(-9, 0.2))}) {
            const Map map = map_of(Layout::map(fmt::format(
                R"("features": [{}, {{"kind": "wall", "name": "fence", {}}}], "script": [{{"at": 1, "feature": {}}},
                {{"at": 2, "remove_feature": {{"name": "door"}}}}, {{"at": 3, "remove_feature": {{"name": "fence"}}}}])",
                line_feature(layout, "gate", "lane", {6, 0}, {6, 8}), shape,
                line_feature(layout, "gate", "door", {-2, 0.05}, {2, 0.05}, 0.6))));
            const auto drawn = scenario::drawn_features(map.terrain.features, map.staging.script);
            std::string seen;
            for (const double time : {0.5, 1.5, 2.5, 3.5}) {
                for (const double x : {-8.0, -2.1, -1.9, 0.0, 1.9, 2.1, 6.0})
                    seen += is_wall_drawn(drawn, layout.place(x, -0.15), time) ? '#' : '.';
                seen += ' ';
            }
            EXPECT_EQ(seen, "####### ##...## ####### ....... ") << layout.name() << shape;
        }
    }
}

TEST(DrawnFeatures, HaveAGatewayWhereTheGroundHasOne) {
    for (const Layout& layout : layouts()) {
        for (const auto& [from, to, width] :
             std::vector<std::tuple<Vec2, Vec2, double>>{{{-4, 0}, {4, 0}, 0.2},
                                                         {{-4, 0.5}, {4, 0.5}, 0.4},
                                                         {{-4, -1.5}, {4, 1.5}, 0.4},
                                                         {{0, -5}, {0, 5}, 6},
                                                         {{-4, 4}, {4, 4}, 0.4},
                                                         {{0, 0}, {0, 8}, 0.4}}) {
            const Map map =
                map_of(Layout::map(fmt::format(R"("animals": [], "features": [{}, {}],
                "script": [{{"at": 0, "gate": {{"name": "door", "open": true}}}}])",
                                               line_feature(layout, "wall", "fence", {-20, 0}, {20, 0}),
                                               line_feature(layout, "gate", "door", from, to, width))));
            Scene scene(map);
            scene.run(0.1);
            const auto drawn = scenario::drawn_features(map.terrain.features, {});
            for (const double x : {-7.0, -1.0, 0.0, 1.0, 7.0}) {
                EXPECT_EQ(is_wall_drawn(drawn, layout.place(x, 0), 0), is_solid_at(scene, layout.place(x, 0)))
                    << layout.name() << " at " << x << ", the gate from " << from.x << ", " << from.z;
            }
        }
    }
}

TEST(DrawnFeatures, AChangedOneKeepsItsPlaceInTheOrder) {
    const Map map = map_of(Layout::map(R"("features": [{"kind": "road", "name": "a", "circle": [9, 9, 4]},
        {"kind": "forest", "circle": [9, 9, 4]}, {"kind": "rock", "name": "a", "circle": [9, 9, 4]}],
        "script": [{"at": 0, "change_feature": {"kind": "water", "name": "a", "circle": [9, 9, 4]}}])"));
    std::vector<FeatureKind> kinds;
    for (const auto& each : scenario::drawn_features(map.terrain.features, map.staging.script))
        kinds.push_back(each.feature.kind);
    EXPECT_EQ(kinds, (std::vector{FeatureKind::water, FeatureKind::forest}));
}

}  // namespace
}  // namespace veld::test
