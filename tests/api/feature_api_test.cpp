// Adding, finding, changing and removing features from C.
#include <cstddef>

#include "api/fixture.h"

namespace veld::test {
namespace {

class CFeatures : public CApi {
protected:
    VeldSurface surface_at(VeldVec2 at) {
        VeldSurface surface{};
        ok(veld_world_surface(world, {at.x, 0, at.z}, &surface, sizeof surface, &error));
        return surface;
    }
};

TEST_F(CFeatures, AreFoundChangedAndRemovedByTheirHandles) {
    open(R"("animals": [], "features": [{"kind": "wall", "name": "fence", "circle": [20, 20, 3]}])");
    const VeldVec2 first{60, 60};
    const VeldVec2 second{90, 60};
    VeldFeature wall = disc(VELD_FEATURE_KIND_WALL, first);
    wall.name = "fence";
    VeldFeatureHandle added{};
    ok(veld_world_create_feature(world, &wall, &added, &error));
    const auto named = listed<VeldFeatureHandle>(veld_world_find_features, world, "fence");
    ASSERT_EQ(named.size(), 2U);
    EXPECT_EQ(named[1].id, added.id);
    const auto within =
        listed<VeldFeatureHandle>(veld_world_features_in, world, VeldBounds{{0, 0}, {30, 30}});
    ASSERT_EQ(within.size(), 1U);
    EXPECT_EQ(within[0].id, named[0].id);

    VeldFeature read{};
    ok(veld_world_feature(world, added, &read, sizeof read, &error));
    EXPECT_EQ(std::tuple(read.kind, read.points[0].x, std::string(read.name)),
              std::tuple(VELD_FEATURE_KIND_WALL, 60, "fence"));
    read.points = &second;
    ok(veld_world_change_feature(world, added, &read, &error));
    EXPECT_EQ(std::pair(surface_at(first).obstacle, surface_at(second).obstacle), std::pair(0.0F, 2.0F));

    for (const VeldFeatureHandle handle : listed<VeldFeatureHandle>(veld_world_find_features, world, "fence"))
        ok(veld_world_remove_feature(world, handle, &error));
    EXPECT_EQ(surface_at(second).obstacle + surface_at({20, 20}).obstacle, 0);
    stale(veld_world_remove_feature(world, added, &error), "feature");
    stale(veld_world_change_feature(world, added, &wall, &error), "feature");
    stale(veld_world_feature(world, added, &read, sizeof read, &error), "feature");
}

TEST_F(CFeatures, WaterIsDugUnlessACallerWhoKnowsOfDigSaysOtherwise) {
    open();
    const VeldVec2 dug{40, 40};
    VeldFeature older = disc(VELD_FEATURE_KIND_WATER, dug);
    older.size = offsetof(VeldFeature, dig);
    older.dig = 0;
    ok(veld_world_add_feature(world, &older, &error));
    EXPECT_LT(surface_at(dug).height, -1);

    const VeldVec2 declared{80, 40};
    VeldFeature flood = disc(VELD_FEATURE_KIND_WATER, declared);
    flood.dig = 0;
    flood.has_height = 1;
    flood.height = 0.5;
    VeldFeatureHandle handle{};
    ok(veld_world_create_feature(world, &flood, &handle, &error));
    EXPECT_NEAR(surface_at(declared).height, 0, 0.02);
    EXPECT_NEAR(surface_at(declared).water_depth, 0.5, 0.02);
    VeldFeature read = defaults(veld_feature_defaults);
    ok(veld_world_feature(world, handle, &read, offsetof(VeldFeature, dig), &error));
    EXPECT_EQ(read.dig, 1) << "an older, shorter struct was overrun";
    ok(veld_world_feature(world, handle, &read, sizeof read, &error));
    EXPECT_EQ(read.dig, 0);
}

}  // namespace
}  // namespace veld::test
