// What each edit does to a map and its animals, and what any run of edits leaves alone.
#include <random>

#include <gmock/gmock.h>

#include "editing/clipboard.h"
#include "editing/findings.h"
#include "editing/handles.h"
#include "editing/ranges.h"
#include "editing/samples.h"
#include "editing/shaping.h"
#include "editing/species_edits.h"
#include "scenario/geometry.h"
#include "support/folder.h"
#include "support/reading.h"
#include "veld/authoring.h"
#include "veld/settings_tables.h"

namespace veld::test {
namespace {

using namespace editing;

std::vector<Element> elements_in(const MapDocument& document) {
    std::vector<Element> all = elements_of(document.texts(), document.map());
    for (Element& range : derived_ranges(document.texts(), document.map())) all.push_back(std::move(range));
    return all;
}

Element element_at(const MapDocument& document, const JsonPath& path) {
    const std::vector<Element> all = elements_in(document);
    return all.at(static_cast<std::size_t>(std::ranges::find(all, path, &Element::path) - all.begin()));
}

/// Where the members of a species start.
std::vector<std::pair<double, double>> starts_of(const MapDocument& document, const std::string& species) {
    const World world = must(World::create(document.map()));
    std::vector<std::pair<double, double>> starts;
    for (const Animal& animal : world.animals()) {
        if (document.map().species[animal.species].id == species)
            starts.emplace_back(animal.position.x, animal.position.z);
    }
    std::ranges::sort(starts);
    return starts;
}

std::ptrdiff_t living_near(const MapDocument& document, const std::string& species, Vec2 at) {
    return std::ranges::count_if(starts_of(document, species), [&](const auto& start) {
        return scenario::distance({start.first, start.second}, at) < 14;
    });
}

const std::string empty_field = R"({"size": [200, 200], "wildlife": {}})";

TEST(Ranges, TheFirstEnablesItsSpeciesAndEachHasAGroup) {
    for (const char* wildlife :
         {"{}", R"({"enabled": false})", R"({"wolves": {"enabled": false}})", R"({"wolf": {"groups": 0}})"}) {
        MapDocument document =
            document_of(std::string(R"({"size": [200, 200], "wildlife": )") + wildlife + "}");
        for (const Vec2 at : {Vec2{30, 30}, Vec2{170, 30}, Vec2{100, 170}}) {
            placed(document, {ElementKind::range, "wolf", {at}});
            EXPECT_GE(living_near(document, "wolf", at), 3) << wildlife;
        }
        must(document.edit("Erase", [&](Draft& draft) { erase_element(draft, elements_in(document)[1]); }));
        EXPECT_EQ(living_near(document, "wolf", {170, 30}), 0);
        EXPECT_EQ(find_population(document.map(), "wolf")->stocking.groups, 2U);
        for (int left = 2; left > 0; --left)
            must(document.edit("Erase",
                               [&](Draft& draft) { erase_element(draft, elements_in(document)[0]); }));
        EXPECT_THAT(starts_of(document, "wolf"), testing::IsEmpty());
    }
}

TEST(Ranges, ASpareOneStaysSpareWhenAnotherIsPlaced) {
    MapDocument document = document_of(R"({"size": [200, 200], "wildlife": {"sheep": {"groups": 1,
        "spawn_areas": [{"x": 30, "z": 30, "radius": 4}, {"x": 170, "z": 30, "radius": 4}]}}})");
    placed(document, {ElementKind::range, "sheep", {{100, 170}}});
    EXPECT_GT(living_near(document, "sheep", {100, 170}), 0);
    EXPECT_EQ(living_near(document, "sheep", {170, 30}), 0);
    EXPECT_NE(elements_in(document)[2].idle, "");
    must(document.edit("Use", [](Draft& draft) { put_range_to_use(draft, "sheep", 2); }));
    EXPECT_GT(living_near(document, "sheep", {170, 30}), 0);
}

TEST(Ranges, TheDefaultPopulationStaysWhereItWasWhenWildlifeIsFirstAuthored) {
    for (const auto& [bytes, kind] : {std::pair(std::string(R"({"size": [160, 160]})"), ElementKind::group),
                                      std::pair(small_iron_map, ElementKind::wave)}) {
        MapDocument document = document_of(bytes);
        const auto sheep = starts_of(document, "sheep");
        ASSERT_GT(sheep.size(), 10U);
        placed(document, {kind, "wolf", {{100, 40}}});
        EXPECT_EQ(starts_of(document, "sheep"), sheep);
        EXPECT_THAT(document.take_notes(), testing::ElementsAre(testing::HasSubstr("default wildlife")));
    }
}

TEST(Ranges, ADerivedOneIsWrittenOutWhenItIsDragged) {
    MapDocument document = document_of(R"({"size": [200, 200], "wildlife": {"sheep": {"groups": 3}}})");
    const std::vector<Element> before = elements_in(document);
    ASSERT_EQ(before.size(), 3U);
    must(document.edit("Move", [&](Draft& draft) { move_element(draft, before[1], {2, 0}); }));
    const std::vector<Element> moved = elements_in(document);
    for (std::size_t i = 0; i < 3; ++i) {
        EXPECT_TRUE(before[i].derived && !moved.at(i).derived);
        EXPECT_NEAR(moved[i].points[0].x - before[i].points[0].x, i == 1 ? 2 : 0, 1e-6);
    }
}

TEST(Ranges, ARoostHasResidentBirdsButLeavesAuthoredFlyoversAlone) {
    MapDocument fresh = document_of(empty_field);
    const JsonPath roost = placed(fresh, {ElementKind::range, "songbird", {{50, 50}}});
    EXPECT_EQ(roost.written(), "wildlife.birds.spawn_areas[0]");
    EXPECT_EQ(element_at(fresh, roost).idle, "");

    MapDocument valley = must(MapDocument::open("valley"));
    placed(valley, {ElementKind::range, "songbird", {{50, 50}}});
    EXPECT_EQ(valley.texts().at("wildlife.birds.flyover_interval_max").number(), 50);
    EXPECT_THAT(element_at(valley, roost).idle, testing::HasSubstr("fly over"));
}

TEST(Ranges, ChangeSpeciesAndKeepTheirPlaceAndRadius) {
    MapDocument document = document_of(quirky_map);
    const Element den = element_at(document, "wildlife.wolf.spawn_areas[0]");
    JsonPath path;
    must(document.edit("Change", [&](Draft& draft) { path = change_species(draft, den, "deer"); }));
    const Element range = element_at(document, path);
    EXPECT_EQ(std::tuple(range.species, range.points[0].x, range.points[0].z, range.radii.x),
              std::tuple("deer", 40, 90, 26));
    EXPECT_THAT(starts_of(document, "wolf"), testing::IsEmpty());
    EXPECT_THAT(starts_of(document, "deer"), testing::Not(testing::IsEmpty()));
}

TEST(Elements, AreWrittenInAStandardOfIronMapsOwnCoordinatesAndStyle) {
    MapDocument document = document_of(small_iron_map);
    placed(document, {ElementKind::feature, "Forest", {{100, 50}}, 10});
    EXPECT_THAT(bytes_of(document),
                testing::HasSubstr("        },\n        {\n            \"x\": 50,\n            "
                                   "\"z\": 25,\n            \"radius\": 5\n        }\n    ],"));
    const Element river = element_at(document, "rivers[0]");
    must(document.edit("Move", [&](Draft& draft) { move_point(draft, river, 0, {0, 110}); }));
    EXPECT_THAT(bytes_of(document),
                testing::HasSubstr(R"("start": [0, 55], "end": [79, 64], "waypoints": [[0, 55],)"));
    placed(document, {ElementKind::range, "zebra", {{120, 40}}, 4});
    EXPECT_GT(living_near(document, "zebra", {120, 40}), 0);
    EXPECT_NE(why_not_place(document.texts(), document.map(), ElementKind::critter, "frog"), "");
}

TEST(Elements, EveryKindCanBePlacedWhereItIsAskedFor) {
    const std::vector<Vec2> points{{60, 60}, {80, 60}, {70, 90}};
    std::vector<Placing> all{{ElementKind::range, "deer", points},     {ElementKind::wave, "wolf", points},
                             {ElementKind::circuit, "zebra", points},  {ElementKind::group, "hawk", points},
                             {ElementKind::critter, "beetle", points}, {ElementKind::waypoint, "", points},
                             {ElementKind::actor, "soldier", points}};
    for (const FeatureStock& feature : feature_stock())
        all.push_back({ElementKind::feature, feature.name, points});
    for (const std::string& bytes : {empty_field, small_iron_map}) {
        for (const Placing& placing : all) {
            MapDocument document = document_of(bytes);
            if (document.texts().iron() &&
                !why_not_place(document.texts(), document.map(), placing.kind, placing.what).empty())
                continue;
            const Element element = element_at(document, placed(document, placing));
            // The game has a gate by its middle.
            const int x = document.texts().iron() && placing.what == "Gate" ? 70 : 60;
            EXPECT_EQ(std::tuple(element.kind, element.points[0].x, element.points[0].z),
                      std::tuple(placing.kind, x, 60))
                << placing.what;
        }
    }
}

TEST(Elements, ThePointerPicksAnOutlineBeforeAnAreaAndASmallAreaBeforeALargeOne) {
    MapDocument document = document_of(quirky_map);
    const JsonPath pasture = placed(document, {ElementKind::range, "deer", {{30, 35}}, 6});
    const std::vector<Element> all = elements_of(document.texts(), document.map());
    const auto at = [&](Vec2 point) {
        const std::vector<const Element*> found = pick(all, point, 1, [](const Element&) { return true; });
        return found.empty() ? "" : found.front()->path.written();
    };
    EXPECT_EQ(at({32, 35}), pasture.written());
    EXPECT_EQ(at({30, 50}), "features[0]");
    EXPECT_EQ(at({31, 61}), "features[1]");
    EXPECT_EQ(at({104, 23}), "features[2]");
    EXPECT_EQ(at({5, 4}), "features[3]");
    EXPECT_EQ(at({7.5, 9}), "waypoints[1]");
    EXPECT_EQ(at({150, 110}), "");
}

TEST(Elements, EachHandleEndsWhereItIsDragged) {
    for (const std::string& bytes : {quirky_map, small_iron_map}) {
        const MapDocument original = document_of(bytes);
        for (const Element& element : elements_of(original.texts(), original.map())) {
            for (const Handle& handle : handles_of(element)) {
                MapDocument document = original;
                const Vec2 outward = scenario::between(element.points[0], handle.at);
                const Vec2 to = handle.grip == Grip::radius ? scenario::along(handle.at, outward, 0.5)
                                                            : scenario::along(handle.at, {2, 1}, 1);
                must(document.edit("Drag", [&](Draft& draft) { drag_handle(draft, element, handle, to); }));
                EXPECT_TRUE(
                    std::ranges::any_of(handles_of(element_at(document, element.path)),
                                        [&](const Handle& now) { return distance(now.at, to) < 0.1; }))
                    << element.path.written() << " " << handle.index;
            }
        }
    }
}

TEST(Editing, ADragIsOneStepAndACancelledOneIsNone) {
    MapDocument document = document_of(quirky_map);
    const Element wood = element_at(document, "features[0]");
    const auto drag = [&] {
        document.begin_gesture();
        for (const double by : {1.0, 2.0, 3.0})
            must(document.edit("Move", [&](Draft& draft) { move_element(draft, wood, {0, by}); }));
    };
    static_cast<void>(document.take_change());
    drag();
    EXPECT_EQ(document.take_change(), Change::none);
    document.cancel_gesture();
    EXPECT_EQ(document.history().next(true), nullptr);
    drag();
    document.end_gesture();
    EXPECT_EQ(document.take_change(), Change::world);
    EXPECT_THAT(bytes_of(document), testing::HasSubstr("[30.50,43,1.8E1]"));
    must(document.undo());
    EXPECT_EQ(bytes_of(document), quirky_map);
    EXPECT_FALSE(document.modified());
}

TEST(Editing, AnEditThatWouldBreakTheMapIsRefused) {
    MapDocument document = document_of(quirky_map);
    const Status status =
        document.edit("Set", [](Draft& draft) { draft.set("features[0].kind", R"("lava")"); });
    EXPECT_THAT(describe(status.error()), testing::HasSubstr("features[0].kind: expected forest"));
    EXPECT_EQ(bytes_of(document), quirky_map);
}

TEST(Editing, AWarningKnowsItsSpotOrItsSpecies) {
    MapDocument document = must(MapDocument::open("valley"));
    const JsonPath wet = placed(document, {ElementKind::range, "deer", {{107, 48}}});
    must(document.edit("Set", [](Draft& draft) { draft.set("species.lion.move_speed", "99"); }));
    const std::vector<Finding> findings =
        findings_of(document.texts(), document.map(), elements_in(document));
    ASSERT_EQ(findings.size(), 2U);
    EXPECT_EQ(findings[0].species, "lion");
    EXPECT_THAT(findings[1].warning.message, testing::HasSubstr("in water"));
    EXPECT_TRUE(findings[1].element.value_or(Element()).path == wet);
}

TEST(SpeciesEdits, ACopyLivesWithItsOwnValuesAndRows) {
    MapDocument document = document_of(empty_field);
    const std::string id = species_id_from(" Snow  Hare!");
    ASSERT_EQ(id, "snow_hare");
    EXPECT_NE(why_not_species_id(document.map(), "wolves"), "");
    EXPECT_NE(why_not_species_id(document.map(), "seed"), "");
    must(document.edit("Copy", [&](Draft& draft) { copy_species(draft, "rabbit", id); }));
    placed(document, {ElementKind::range, id, {{50, 50}}});
    EXPECT_GT(living_near(document, id, {50, 50}), 0);

    static_cast<void>(document.take_change());
    must(document.edit("Row", [&](Draft& draft) { add_row(draft, id, 0, "evade"); }));
    EXPECT_EQ(document.take_change(), Change::species);
    const std::size_t rows = document.map().find_species("rabbit")->brain.size();
    EXPECT_EQ(document.map().find_species(id)->brain.size(), rows + 1);
    must(document.edit("Set", [&](Draft& draft) { draft.set(species_path(id) / "group_size_max", "9"); }));
    EXPECT_EQ(document.take_change(), Change::world);
    EXPECT_FALSE(document.edit("Remove", [&](Draft& draft) { remove_species(draft, id); }));
}

TEST(SpeciesEdits, ARowCanBeGivenEveryBehaviour) {
    MapDocument document = document_of(empty_field);
    const std::vector<SettingsTable> tables = must(settings_tables());
    for (const SettingChoice& choice :
         std::ranges::find(tables, "row", &SettingsTable::name)->find("do")->choices) {
        must(document.edit("Row", [&](Draft& draft) { change_behaviour(draft, "sheep", 0, choice.word); }));
        EXPECT_EQ(document.map().find_species("sheep")->brain[0].behaviour, choice.word);
        EXPECT_THAT(test::in_words(document.map().warnings), testing::Not(testing::HasSubstr("not known")));
    }
}

/// Every scalar by its path, as it is spelled.
std::map<std::string, std::string> scalars_of(const JsonFile& file) {
    std::map<std::string, std::string> scalars;
    std::vector<std::pair<JsonPath, JsonValue>> open{{{}, file.root()}};
    while (!open.empty()) {
        const auto [path, value] = open.back();
        open.pop_back();
        if (value.kind() < JsonKind::list) scalars[path.written()] = value.json();
        std::size_t index = 0;
        for (const JsonValue& child : value.children())
            open.emplace_back(value.kind() == JsonKind::list ? path / index++ : path / child.key(), child);
    }
    return scalars;
}

/// Makes one edit of any sort, which may be refused.
void edit_at_random(MapDocument& document, std::mt19937& random) {
    const Map map = document.map();
    const std::vector<Element> all = elements_of(document.texts(), map);
    const auto any = [&](std::size_t count) { return random() % count; };
    const auto spot = [&] {
        return Vec2{map.terrain.origin.x + map.terrain.size.x * static_cast<double>(any(1000)) / 1000,
                    map.terrain.origin.z + map.terrain.size.z * static_cast<double>(any(1000)) / 1000};
    };
    const std::string species = map.species[any(map.species.size())].id;
    const Element element =
        all.empty() ? Element() : all[all.size() - 1 - any(std::min<std::size_t>(all.size(), 24))];
    const auto kind = static_cast<ElementKind>(any(8));
    const std::string what = kind == ElementKind::feature ? feature_stock()[any(feature_stock().size())].name
                             : kind == ElementKind::actor ? "soldier"
                                                          : species;
    static_cast<void>(document.edit("Edit", [&](Draft& draft) {
        switch (all.empty() ? 0 : any(13)) {
            case 1: return move_element(draft, element, {3.3, -1.7});
            case 2: return move_point(draft, element, any(element.points.size()), spot());
            case 3: return resize_element(draft, element, 0, static_cast<double>(any(300)));
            case 4: return erase_element(draft, element);
            case 5: return static_cast<void>(change_species(draft, element, species));
            case 6: return insert_point(draft, element, 1, spot());
            case 7: return remove_point(draft, element, 1);
            case 8: return static_cast<void>(duplicate_elements(draft, {&element, 1}));
            case 9: return copy_species(draft, species, "kind_" + std::to_string(any(3)));
            case 10: return add_row(draft, species, any(4), "wander");
            default: place(draft, {kind, what, {spot(), spot(), spot()}});
        }
    }));
}

/// Only the numbers of its points change, and not a byte between them.
void expect_a_move_to_keep_the_rest(MapDocument& document, const Element& element) {
    const JsonFile before = document.texts().map;
    must(document.edit("Move", [&](Draft& draft) { move_element(draft, element, {4, 0}); }));
    std::vector<JsonSetting> back;
    for (const Spot& spot : element.spots) {
        EXPECT_NEAR(document.texts().at(spot.x).number(),
                    before.at(spot.x).number() + 4 / document.map().unit, 0.01);
        back.push_back({spot.x, before.at(spot.x).json()});
    }
    JsonFile restored = document.texts().map;
    must(restored.set(back));
    EXPECT_EQ(restored.bytes(), before.bytes());
}

/// Returns how many edits were made.
int expect_edits_to_lose_nothing(const std::string& bytes, std::uint32_t seed, int edits) {
    const Folder folder;
    folder.write("a.json", bytes);
    MapDocument document = must(MapDocument::open(folder.path("a.json")));
    folder.write("b/keep", "");
    must(document.save_as(folder.path("b/a.json"), SaveAs::same_map));
    EXPECT_EQ(folder.read("b/a.json"), bytes);

    std::mt19937 random(seed);
    if (const std::vector<Element> all = elements_of(document.texts(), document.map()); !all.empty())
        expect_a_move_to_keep_the_rest(document, all[random() % all.size()]);
    for (int edit = 0; edit < edits; ++edit) edit_at_random(document, random);
    const std::string edited = bytes_of(document);
    must(document.save());
    const MapDocument loaded = must(MapDocument::open(folder.path("b/a.json")));
    EXPECT_EQ(bytes_of(loaded), edited);
    EXPECT_EQ(content_hash(loaded.map()), content_hash(document.map()));

    int steps = 0;
    for (; document.history().next(true) != nullptr; ++steps) must(document.undo());
    EXPECT_EQ(bytes_of(document), bytes);
    while (document.history().next(false) != nullptr) must(document.redo());
    EXPECT_EQ(bytes_of(document), edited);
    EXPECT_FALSE(document.modified());
    return steps;
}

TEST(AnyEdits, OfABuiltInMapCanBeSavedAndUndone) {
    std::uint32_t seed = 0;
    std::size_t made = 0;
    for (const scenario::BuiltinMap& map : scenario::builtin_maps()) {
        SCOPED_TRACE(map.name);
        made += expect_edits_to_lose_nothing(std::string(map.text), ++seed, 4);
    }
    EXPECT_GT(made, 3 * scenario::builtin_maps().size());
}

TEST(AnyEdits, OfAnOddlyWrittenMapCanBeSavedAndUndone) {
    for (std::uint32_t seed = 0; seed < 2 * odd_maps().size(); ++seed) {
        SCOPED_TRACE(seed);
        EXPECT_GT(expect_edits_to_lose_nothing(odd_maps()[seed % odd_maps().size()], seed, 24), 6);
    }
}

TEST(AnyEdits, OfARealMapCanBeSavedAndUndone) {
    std::uint32_t seed = 0;
    for (const char* name : real_maps) {
        SCOPED_TRACE(name);
        if (real_input(name).empty()) GTEST_SKIP() << no_real_maps;
        EXPECT_GT(expect_edits_to_lose_nothing(must(read_file(real_input(name))), ++seed, 16), 3);
    }
}

TEST(AnyEdits, APastureInARealMapChangesNothingButItsPopulation) {
    for (const char* name : real_maps) {
        SCOPED_TRACE(name);
        if (real_input(name).empty()) GTEST_SKIP() << no_real_maps;
        MapDocument document = must(MapDocument::open(real_input(name)));
        const JsonFile before = document.texts().map;
        const JsonPath path = placed(document, {ElementKind::range, "sheep", {{20, 20}}});
        const std::map<std::string, std::string> now = scalars_of(document.texts().map);
        for (const auto& [key, value] : scalars_of(before)) {
            if (key.starts_with("wildlife.sheep.spawn_areas") || key == "wildlife.sheep.groups") continue;
            ASSERT_EQ(now.at(key), value) << key;
        }
        if (!before.at("wildlife.sheep.spawn_areas[0]")) continue;
        must(document.edit("Erase", [&](Draft& draft) { erase_element(draft, element_at(document, path)); }));
        EXPECT_EQ(bytes_of(document), before.bytes());
    }
}

}  // namespace
}  // namespace veld::test
