// A wave's time and its raid.
#include "editing/waves.h"

#include <gmock/gmock.h>

#include "editing/arranging.h"
#include "editing/clipboard.h"
#include "editing/handles.h"
#include "editing/samples.h"

namespace veld::test {
namespace {

using namespace editing;

const std::string raided_farm = R"({"size": [200, 200], "clock": {"day_seconds": 600},
    "wildlife": {"wolf": {"groups": 0, "waves": [{"timing": 45, "x": 20, "z": 30, "radius": 5}]}},
    "animals": [{"species": "deer", "x": 50, "z": 30}, {"species": "sheep", "x": 120, "z": 30}]})";

Element first_wave(const MapDocument& document) {
    const std::vector<Element> all = elements_of(document.texts(), document.map());
    return *std::ranges::find(all, ElementKind::wave, &Element::kind);
}

/// The x and z of each wave's den, and of what it raids.
std::vector<double> raid_coordinates(const MapDocument& document) {
    std::vector<double> all;
    for (const Population& population : document.map().wildlife.populations) {
        for (const Wave& wave : population.waves) {
            const Vec2 toward = wave.toward.value_or(Vec2{-1, -1});
            all.insert(all.end(), {wave.den.centre.x, wave.den.centre.z, toward.x, toward.z});
        }
    }
    return all;
}

TEST(WaveEdits, AnHourTakesThePlaceOfATimingAndTheLabelTells) {
    MapDocument document = document_of(raided_farm);
    const auto label_after = [&](const std::function<void(Draft&, const Element&)>& edit) {
        must(document.edit("Edit", [&](Draft& draft) { edit(draft, first_wave(document)); }));
        return first_wave(document).label;
    };
    EXPECT_EQ(first_wave(document).label, "Wolf wave at 45 s");
    EXPECT_EQ(label_after([](Draft& draft, const Element& wave) { time_wave(draft, wave, true); }),
              "Wolf wave at 21:00");
    EXPECT_EQ(label_after([](Draft& draft, const Element& wave) {
                  start_raiding(draft, wave);
                  draft.set(wave.path / "hour", "5.5");
                  draft.set(wave.path / "repeat", "true");
              }),
              "Wolf raid at 05:30, daily");
    EXPECT_EQ(label_after([](Draft& draft, const Element& wave) {
                  stop_raiding(draft, wave);
                  time_wave(draft, wave, false);
              }),
              "Wolf wave at 30 s, daily");
}

TEST(WaveEdits, ARaidsArrowIsPickedDraggedMovedTurnedAndPasted) {
    using testing::ElementsAre;
    MapDocument document = document_of(raided_farm);
    const auto after = [&](const std::function<void(Draft&, const std::vector<Element>&)>& edit) {
        must(document.edit("Edit", [&](Draft& draft) { edit(draft, {first_wave(document)}); }));
        return raid_coordinates(document);
    };
    EXPECT_THAT(after([](Draft& draft, const auto& wave) { start_raiding(draft, wave[0]); }),
                ElementsAre(20, 30, 120, 30))
        << "It makes for the livestock.";
    const std::vector<Element> alone{first_wave(document)};
    EXPECT_EQ(pick(alone, {80, 30.5}, 1, [](const Element&) { return true; }).size(), 1U);
    EXPECT_THAT(after([](Draft& draft, const auto& wave) {
                    drag_handle(draft, wave[0], handles_of(wave[0]).back(), {70, 30});
                }),
                ElementsAre(20, 30, 70, 30));
    EXPECT_THAT(after([](Draft& draft, const auto& wave) { move_elements(draft, wave, {5, 10}); }),
                ElementsAre(25, 40, 75, 40));
    EXPECT_THAT(after([](Draft& draft, const auto& wave) { rotate_elements(draft, wave, 90); }),
                ElementsAre(25, 40, 25, 90));
    EXPECT_THAT(after([](Draft& draft, const auto& wave) {
                    paste_elements(draft, must(copy_elements(draft.texts(), draft.map(), wave)), {100, 100});
                }),
                ElementsAre(25, 40, 25, 90, 100, 100, 100, 150));
}

}  // namespace
}  // namespace veld::test
