// The public account of placement.
#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "scenario/builtin_maps.h"
#include "veld/authoring.h"
#include "veld/placement.h"
#include "veld/world.h"

namespace veld {
namespace {

TEST(PlacementSurvey, ChoosesTheSitesThatAWorldWould) {
    Map map = *scenario::open_map("valley");
    for (Population& population : map.wildlife.populations) population.spawn_areas.clear();
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        map.wildlife.seed = seed;
        const World world = *World::create(map);
        const Map placed = *place_wildlife(map);
        for (const Population& population : placed.wildlife.populations) {
            const auto candidates = *survey_placement(map, world.ground(), population.species);
            std::vector<double> chosen;
            std::vector<double> derived;
            for (const PlacementCandidate& each : candidates) {
                EXPECT_EQ(each.fate == SiteFate::rejected, !each.site.objections.empty());
                if (each.fate == SiteFate::chosen)
                    chosen.insert(chosen.end(), {each.site.position.x, each.site.position.z});
            }
            for (const SpawnArea& area : population.spawn_areas)
                derived.insert(derived.end(), {area.centre.x, area.centre.z});
            EXPECT_FALSE(chosen.empty());
            EXPECT_EQ(chosen, derived);
        }
    }
}

TEST(PlacementSurvey, NamesEveryRuleThatASiteBreaks) {
    const Map map = *scenario::open_map("valley");
    const World world = *World::create(map);
    const std::vector<Vec2> points{{107, 48}, {34, 96}, {172, 62}, {40, 30}};
    const std::vector<SiteScore> sites = *score_sites(map, world.ground(), "wolf", points);
    EXPECT_THAT(sites[0].objections, testing::ElementsAre(Objection::water));
    EXPECT_THAT(sites[1].objections, testing::ElementsAre(Objection::road));
    EXPECT_THAT(sites[2].objections,
                testing::ElementsAre(Objection::road, Objection::structure, Objection::actor));
    EXPECT_THAT(sites[3].objections, testing::IsEmpty());
    const PlacementSettings& terms = sites[3].terms;
    EXPECT_GT(terms.cover, 0.5);
    EXPECT_NEAR(sites[3].score, terms.cover + terms.fringe + terms.relief + terms.room + terms.shore, 1e-5);
    EXPECT_EQ(describe(Objection::road), "within 2.5 m of a road");
}

TEST(PlacementSurvey, RefusesAnUnknownSpeciesAndAPointThatIsNoNumber) {
    const Map map;
    const World world = *World::create(map);
    EXPECT_THAT(survey_placement(map, world.ground(), "yeti").error().message, testing::HasSubstr("yeti"));
    const Vec2 nowhere{std::nan(""), 0};
    EXPECT_FALSE(score_sites(map, world.ground(), "wolf", {&nowhere, 1}));
}

}  // namespace
}  // namespace veld
