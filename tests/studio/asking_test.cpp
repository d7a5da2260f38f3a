// Asking why: explanations, marks, colours on the land and biota.
#include <set>

#include <gmock/gmock.h>

#include "scenario/builtin_maps.h"
#include "studio/logic/explanation.h"
#include "studio/logic/overlays.h"

namespace veld::studio {
namespace {

using testing::HasSubstr;

std::uint8_t opacity_at(const render::Drape& drape, Vec2 at) {
    const auto rows = static_cast<std::uint32_t>(drape.pixels.size() / 4 / drape.columns);
    return drape.pixels.at(4 * Lattice{drape.bounds, drape.columns, rows}.cell_at(at).value_or(UINT32_MAX) +
                           3);
}

TEST(Explanation, GivesEachRowItsOwnReasonInTheOrderOfAThink) {
    Map map;
    map.species[scenario::species_index(map, "sheep")].brain = {
        {.behaviour = "drift", .priority = Priority::ambient},
        {.behaviour = "sleep", .light = {0, 0.2F}},
        {.behaviour = "regroup", .health = {0, 0.5F}},
        {.behaviour = "flee", .priority = Priority::survival, .targets = {"actor"}},
        {.behaviour = "follow_path", .last = true, .points = {{50, 50}, {80, 80}}}};
    map.animals = {PlacedGroup::of(*map.find_species("sheep"), {50, 50}, 1)};
    map.animals[0].radius = 0;
    map.staging.actors = {{.name = "100% {}", .position = {10, 50}}};
    scenario::Stage stage = *scenario::Stage::open(map);
    ASSERT_TRUE(stage.step());
    const std::uint64_t hash = stage.world().hash();

    const Explanation why = explain(stage, (*stage.world().animals().begin()).id).value_or(Explanation());
    std::vector<std::string> lines(why.rows.size());
    std::ranges::transform(why.rows, lines.begin(),
                           [](const RowReport& each) { return each.row.behaviour + ": " + each.reason; });
    EXPECT_THAT(lines, testing::ElementsAre(
                           HasSubstr("flee: The nearest target, 100% {} at 40 m, is beyond its range of "),
                           HasSubstr("sleep: Needs light 0 to 0.2, but it is 0.9"),
                           "regroup: Needs health 0 to 0.5, but it is 1.00.",
                           "follow_path: ", "drift: Not reached: follow_path ends the visit."));
    EXPECT_EQ(stage.world().hash(), hash);
    EXPECT_FALSE(explain(stage, 9999));
}

/// Why a wolf does not stalk a sheep that is 12 m off, in a pen of this kind.
std::string why_no_stalk(FeatureKind kind) {
    Map map;
    map.species[scenario::species_index(map, "wolf")].brain = {{.behaviour = "stalk", .targets = {"sheep"}}};
    map.terrain.features = {{.kind = kind,
                             .shape = Shape::line({{44, 44}, {56, 44}, {56, 56}, {44, 56}, {44, 44}}, 2),
                             .height = 4}};
    map.animals = {PlacedGroup::of(*map.find_species("wolf"), {38, 50}, 1),
                   PlacedGroup::of(*map.find_species("sheep"), {50, 50}, 1)};
    for (PlacedGroup& group : map.animals) group.radius = 0;
    scenario::Stage stage = *scenario::Stage::open(map);
    EXPECT_TRUE(stage.step());
    const AnimalRange animals = stage.world().animals();
    const Animal wolf = *std::ranges::find(animals, scenario::species_index(map, "wolf"), &Animal::species);
    return explain(stage, wolf.id).value_or(Explanation()).rows.at(0).reason;
}

TEST(Explanation, TellsAnUnseenTargetFromOneWithNoPath) {
    EXPECT_THAT(why_no_stalk(FeatureKind::wall),
                HasSubstr("at 12 m, is unseen behind something solid, and there is no path to it."));
    EXPECT_THAT(why_no_stalk(FeatureKind::block),
                HasSubstr("at 12 m, is noticed, but there is no path to it."));
}

TEST(Marks, ShowFearAndTheRememberedDangerOfAHuntedHerd) {
    scenario::Stage stage = *scenario::Stage::open(*scenario::open_map("wildlife_wolf_hunt"));
    EXPECT_TRUE(mark_animals(stage, {.fear = true, .memories = true}, {}).overlay.discs.empty());
    while (stage.world().counters().bites == 0 && stage.world().time() < 60) ASSERT_TRUE(stage.step());
    EXPECT_THAT(mark_animals(stage, {.fear = true}, {}).overlay.discs,
                testing::Contains(testing::Field(&render::Overlay::Disc::colour, mark_colour::danger)));
    EXPECT_THAT(mark_animals(stage, {.memories = true}, {}).captions,
                testing::Contains(testing::Field(&Caption::text, "Sheep: danger")));
}

TEST(Marks, ShowThePlacesThatAMapMarks) {
    Map map;
    map.wildlife.enabled = false;
    map.terrain.features = {{.kind = FeatureKind::den, .shape = Shape::circle({20, 20}, 3)},
                            {.kind = FeatureKind::rock, .shape = Shape::circle({30, 20}, 1)},
                            {.kind = FeatureKind::water_hole, .shape = Shape::circle({40, 20}, 1)}};
    EXPECT_THAT(mark_animals(*scenario::Stage::open(map), {.needs = true}, {}).captions,
                testing::ElementsAre(testing::Field(&Caption::text, "Den"),
                                     testing::Field(&Caption::text, "Water hole")));
}

TEST(Marks, ShowRingSlotsInAHuntAndNothingUnderFog) {
    scenario::Stage stage = *scenario::Stage::open(*scenario::open_map("wildlife_pack_takedown"));
    Marks rings;
    while (rings.overlay.discs.size() < 4 && stage.world().time() < 20) {
        ASSERT_TRUE(stage.step());
        rings = mark_animals(stage, {.rings = true}, {});
    }
    EXPECT_GE(rings.overlay.discs.size(), 4U);
    EXPECT_TRUE(mark_animals(stage, {}, {}).overlay.lines.empty());
    EXPECT_EQ(mark_animals(stage, {.labels = true}, {}).captions.size(), stage.world().animals().size());
    const render::FogOfWar fog = render::FogOfWar::over(stage.world().ground().bounds());
    EXPECT_TRUE(mark_animals(stage, {.senses = true}, {}, {}, &fog).overlay.lines.empty());
}

TEST(Marks, PathsFollowTheGround) {
    scenario::Stage stage = *scenario::Stage::open(*scenario::open_map("wildlife_wolf_hunt"));
    for (int tick = 0; tick < 60; ++tick) ASSERT_TRUE(stage.step());
    EXPECT_GT(std::ranges::count(mark_animals(stage, {.paths = true}, {}).overlay.lines, true,
                                 &render::Overlay::Line::draped),
              0);
}

TEST(Tints, HeatLiesWhereTheAnimalsAreAndAReplayAddsNone) {
    const auto timeline = *Timeline::open(*scenario::open_map("valley"));
    for (int tick = 0; tick < 150; ++tick) ASSERT_TRUE(timeline->step());
    const LandTint heat = heat_tint(timeline->census(), HeatKind::presence);
    const Vec3 at = (*timeline->stage().world().animals().begin()).position;
    EXPECT_GT(opacity_at(heat.drape, {at.x, at.z}), 100);
    EXPECT_EQ(opacity_at(heat.drape, {107, 48}), 0) << "the river";
    EXPECT_EQ(heat_tint(timeline->census(), HeatKind::kills).legend.high, "none yet");

    const std::vector<double> routes = timeline->census().heat(HeatKind::routes);
    ASSERT_TRUE(timeline->seek(0));
    for (int tick = 0; tick < 150; ++tick) ASSERT_TRUE(timeline->step());
    EXPECT_EQ(timeline->census().heat(HeatKind::routes), routes);
}

TEST(Tints, PlacementSaysWhyASpotIsRejectedOrWhatItScores) {
    const Map map = *scenario::open_map("valley");
    const World world = *World::create(map);
    const PlacementView view = *view_placement(map, world.ground(), "wolf");
    const auto words_at = [&](Vec2 at) {
        return words_for(view.cells.at(view.lattice.cell_at(at).value_or(UINT32_MAX)));
    };
    EXPECT_THAT(words_at({107, 48}), HasSubstr("Rejected\n• within 3.5 m of water"));
    EXPECT_THAT(words_at({40, 30}), HasSubstr("among trees"));
    EXPECT_THAT(view.tint.legend.classes, testing::Contains(testing::Key("Within 24 m of a structure")));
    EXPECT_FALSE(view.lattice.cell_at({-1, 5}));
}

TEST(BiotaMap, ListsEachCellOfTheMapsClimateWithDuplicatesAddedUp) {
    const Map map = *scenario::open_map("continent");
    const World world = *World::create(map);
    BiotaMap shown = *BiotaMap::create(map, world.ground(), map.regions.biota);
    Biota biota = *Biota::create(map.regions.climate.value_or(ClimateGrid()).climate, map.regions.biota);
    shown.generate(5);
    biota.generate(5);
    ASSERT_EQ(shown.lattice().size(), biota.cell_count());
    std::size_t duplicates = 0;
    for (std::uint32_t cell = 0; cell < biota.cell_count(); ++cell) {
        std::size_t slots = 0;
        std::size_t lines = 0;
        for (const CellLife::Kingdom& kingdom : shown.life_in(cell).kingdoms) {
            EXPECT_LE(kingdom.spent, kingdom.budget);
            lines += kingdom.lines.size();
            for (const BiotaLine& line : kingdom.lines) {
                slots += line.count;
                duplicates += line.count > 1 ? 1 : 0;
                EXPECT_EQ(line.label.starts_with(std::to_string(line.count) + " × "), line.count > 1);
            }
        }
        EXPECT_EQ(slots, biota.slots(cell).size());
        EXPECT_EQ(lines, std::set(biota.slots(cell).begin(), biota.slots(cell).end()).size());
    }
    EXPECT_GT(duplicates, 0U);
}

TEST(BiotaMap, AMapWithNoClimateGetsOneFromItsLand) {
    const Map map = *scenario::open_map("savanna");
    const World world = *World::create(map);
    BiotaMap biota = *BiotaMap::create(map, world.ground(), {}, {24, 0.3F});
    biota.generate(1);
    const auto life_at = [&](Vec2 at) { return biota.life_in(biota.lattice().cell_at(at).value_or(0)); };
    EXPECT_EQ(life_at({5, 5}).biome, Biome::water);
    EXPECT_FALSE(life_at({400, 300}).kingdoms[0].lines.empty());
    EXPECT_GT(life_at({170, 160}).kingdoms[0].density, life_at({400, 300}).kingdoms[0].density) << "the wood";
}

TEST(Overlays, FollowAnEditToTheMap) {
    Map map;
    Session session;
    ASSERT_TRUE(session.open(map));
    Overlays overlays;
    overlays.start(session);
    overlays.land = LandLayer::placement;
    ASSERT_TRUE(overlays.refresh(session));
    const std::size_t reasons = overlays.tint()->legend.classes.size();
    map.terrain.features.push_back({.kind = FeatureKind::keep_out, .shape = Shape::circle({50, 50}, 10)});
    ASSERT_TRUE(session.rebuild(map));
    ASSERT_TRUE(overlays.refresh(session));
    EXPECT_EQ(overlays.tint()->legend.classes.size(), reasons + 1);

    ASSERT_TRUE(overlays.generate_biota(session));
    ASSERT_TRUE(overlays.refresh(session));
    EXPECT_EQ(overlays.tint()->legend.title, "Density of flora");
    EXPECT_EQ(overlays.biota_seed(), map.wildlife.seed);
    EXPECT_TRUE(overlays.cell);
}

}  // namespace
}  // namespace veld::studio
