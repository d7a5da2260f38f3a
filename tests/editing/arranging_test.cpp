// Edits to several things at once, to a species' colour, and to land that is stretched.
#include "editing/arranging.h"

#include <gmock/gmock.h>

#include "editing/clipboard.h"
#include "editing/findings.h"
#include "editing/land_picture.h"
#include "editing/look_edits.h"
#include "editing/samples.h"
#include "editing/snapping.h"
#include "editing/species_edits.h"
#include "support/folder.h"
#include "veld/model.h"

namespace veld::test {
namespace {

using namespace editing;

const std::string hamlet = R"({"size": [200, 200], "features": [
    {"kind": "structure", "rect": [10, 10, 20, 14]},
    {"kind": "wall", "line": [[40, 10], [60, 10]], "width": 0.4},
    {"kind": "gate", "name": "gate_1", "line": [[48, 10], [52, 10]], "width": 0.4}],
    "wildlife": {"sheep": {"groups": 2, "spawn_areas": [{"x": 50, "z": 30, "radius": 6}, {"x": 20, "z": 30, "radius": 6}]}}})";

std::vector<Element> all_of(const MapDocument& document) {
    return elements_of(document.texts(), document.map());
}

std::vector<double> coordinates_of(const MapDocument& document) {
    std::vector<double> all;
    for (const Element& element : all_of(document)) {
        for (const Vec2 point : element.points) all.insert(all.end(), {point.x, point.z});
    }
    return all;
}

TEST(Arranging, FourRightAnglesComeFullCircleAndARectThatIsAslantBecomesAPolygon) {
    MapDocument document = document_of(hamlet);
    const std::vector<double> before = coordinates_of(document);
    const auto rotate = [&](double degrees) {
        must(document.edit("Rotate",
                           [&](Draft& draft) { rotate_elements(draft, all_of(document), degrees); }));
    };
    rotate(90);
    EXPECT_EQ(all_of(document)[1].points[0].x, all_of(document)[1].points[1].x);
    for (int turn = 0; turn < 3; ++turn) rotate(90);
    EXPECT_THAT(coordinates_of(document), testing::Pointwise(testing::DoubleNear(0.02), before));
    const Vec2 house = all_of(document)[0].centre();
    rotate(30);
    EXPECT_EQ(all_of(document)[0].figure, Figure::polygon);
    for (const double degrees : {15, 15, -60}) rotate(degrees);
    EXPECT_NEAR(all_of(document)[0].centre().x, house.x, 0.05);
    EXPECT_NEAR(all_of(document)[0].centre().z, house.z, 0.05);
}

TEST(Arranging, WhatIsPastedIntoAnyMapKeepsItsLayoutAndGetsNamesAndGroupsOfItsOwn) {
    const MapDocument source = document_of(hamlet);
    const std::string copied = must(copy_elements(source.texts(), source.map(), all_of(source)));
    MapDocument document = document_of(R"({"size": [200, 200], "wildlife": {}})");
    const Vec2 middle = middle_of(all_of(source));
    for (const double shift : {0, 100}) {
        must(document.edit(
            "Paste", [&](Draft& draft) { paste_elements(draft, copied, {middle.x + shift, middle.z}); }));
        if (shift == 0) {
            EXPECT_EQ(coordinates_of(document), coordinates_of(source));
        }
    }
    EXPECT_EQ(document.map().terrain.features.at(5).name, "gate_2");
    EXPECT_EQ(document.map().terrain.features.at(5).shape.points[0].x, 148);
    EXPECT_EQ(document.map().wildlife.populations.at(0).stocking.groups, 4U);
    EXPECT_THAT(
        describe(document.edit("Paste", [](Draft& draft) { paste_elements(draft, "hello", {}); }).error()),
        testing::HasSubstr("nothing that was copied from a map"));
    must(document.edit("Erase", [&](Draft& draft) { erase_elements(draft, all_of(document)); }));
    EXPECT_THAT(all_of(document), testing::IsEmpty());
    EXPECT_EQ(must(World::create(document.map())).animals().size(), 0U);
}

TEST(Arranging, CircuitsAreCutAndPastedWithTheirAnimals) {
    MapDocument document = document_of(R"({"size": [200, 200],
        "animals": [{"species": "sheep", "x": 20, "z": 20, "circuit": [[10, 10], [30, 10], [30, 30]]}],
        "wildlife": {"wolves": {"groups": 1, "spawn_areas": [{"x": 50, "z": 50}], "circuit": [[40, 40], [60, 60]]}}})");
    const std::vector<Element> all = all_of(document);
    std::vector<double> expected = coordinates_of(document);
    for (double& each : expected) each += 100;
    const std::string copied = must(copy_elements(document.texts(), document.map(), all));
    const auto circuit = std::ranges::find(all, JsonPath("animals[0].circuit"), &Element::path);
    EXPECT_FALSE(copy_elements(document.texts(), document.map(), {circuit, 1}));
    must(document.edit("Cut", [&](Draft& draft) { erase_elements(draft, all); }));
    const Vec2 to{middle_of(all).x + 100, middle_of(all).z + 100};
    must(document.edit("Paste", [&](Draft& draft) { paste_elements(draft, copied, to); }));
    EXPECT_EQ(coordinates_of(document), expected);
}

TEST(Arranging, APointSnapsToACornerBeforeALineAndToALineBeforeTheGrid) {
    const MapDocument document = document_of(hamlet);
    const auto snapped = [&](Vec2 at) {
        const Vec2 to = Snapping{.to_grid = true, .step = 5}.snapped(all_of(document), at, 1);
        return std::pair(to.x, to.z);
    };
    EXPECT_EQ(snapped({59.5, 10.5}), std::pair(60.0, 10.0));
    EXPECT_EQ(snapped({57.5, 10.5}), std::pair(57.5, 10.0));
    EXPECT_EQ(snapped({57, 13}), std::pair(55.0, 15.0));
}

TEST(Arranging, WhatIsPlacedOnAHeightmapMovesWithItsLand) {
    const Folder folder;
    folder.write("land.r16", std::string(8, '\1'));
    folder.write("map.json", R"({"size": [100, 100], "heightmap": {"file": "land.r16", "low": 0, "high": 4},
        "features": [{"kind": "structure", "rect": [10, 10, 20, 14]}, {"kind": "forest", "circle": [50, 50, 10]}],
        "animals": [{"species": "deer", "x": 80, "z": 20}]})");
    MapDocument document = must(MapDocument::open(folder.path("map.json")));
    must(document.edit("Size", [](Draft& draft) {
        draft.set("size", "[200, 200]");
        follow_stretched_land(draft);
    }));
    EXPECT_THAT(coordinates_of(document), testing::ElementsAre(25, 22, 35, 26, 100, 100, 160, 40));
    EXPECT_EQ(all_of(document)[1].radii.x, 20);
}

TEST(LookEdits, EveryAnimalOfACopiedWolfWearsItsNewColourAndItsRowsDrawNoWarning) {
    MapDocument document = document_of(hamlet);
    must(document.edit("Copy", [](Draft& draft) { copy_species(draft, "wolf", "red_wolf"); }));
    must(document.edit("Colour", [](Draft& draft) { recolour_species(draft, "red_wolf", 0xC03020); }));
    must(document.edit("Row", [](Draft& draft) { own_brain(draft, "red_wolf"); }));
    const Model model = must(build_model(*document.map().find_species("red_wolf")));
    for (const Palette& coat : model.palettes) EXPECT_THAT(coat.colours, testing::Contains(0xC03020U));
    EXPECT_THAT(findings_of(document.texts(), document.map(), all_of(document)), testing::IsEmpty());
}

TEST(LookEdits, MarkingsComeBackAfterBlackAndWhite) {
    for (const char* id : {"sheep", "copy"}) {
        const auto look_after = [&](std::initializer_list<std::uint32_t> colours) {
            MapDocument document = document_of(hamlet);
            must(document.edit("Copy", [](Draft& draft) { copy_species(draft, "sheep", "copy"); }));
            for (const std::uint32_t colour : colours)
                must(document.edit("Colour", [&](Draft& draft) { recolour_species(draft, id, colour); }));
            return values_of(*document.map().find_species(id))["look"].json();
        };
        EXPECT_EQ(look_after({0, 0xFFFFFF, 0xC03020}), look_after({0xC03020})) << id;
    }
}

TEST(LandPicture, ShowsTheSeaAndWhatIsTooSteep) {
    // From the west: sea bed, a gentle shore, and a cliff.
    NewMap plan{.size = {400, 100}, .high = 200};
    plan.image = std::make_shared<GreyImage>(GreyImage{5, {0, 0, 0.05F, 0.1F, 1, 0, 0, 0.05F, 0.1F, 1}});
    plan.sea_level = likely_sea_level(plan);
    const LandPicture picture = picture_of(plan, 200);
    EXPECT_NEAR(picture.dry_share, 0.73, 0.01);
    EXPECT_NEAR(picture.steep_share, 0.25 / 0.73, 0.01);
    EXPECT_GT(picture.rgb[2], picture.rgb[0]);
    EXPECT_GT(*(picture.rgb.end() - 3), picture.rgb.back());
}

}  // namespace
}  // namespace veld::test
