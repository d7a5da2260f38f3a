// Looking into one animal.
#include "veld/insight.h"

#include <gtest/gtest.h>

#include "scenario/builtin_maps.h"
#include "scenario/geometry.h"
#include "scenario/stage.h"

namespace veld {
namespace {

TEST(Insight, GivesEachHunterItsOwnSlotOnTheRingAroundItsQuarry) {
    scenario::Stage stage = *scenario::Stage::open(*scenario::open_map("wildlife_pack_takedown"));
    std::size_t most_slots = 0;
    while (stage.world().time() < 20) {
        ASSERT_TRUE(stage.step());
        std::size_t slots = 0;
        for (const Animal& animal : stage.world().animals()) {
            const Insight insight = *look_into(stage.world(), animal.handle);
            const std::optional<Animal> quarry = stage.world().animal(animal.target.animal);
            if (!insight.ring_slot || !quarry) continue;
            ++slots;
            EXPECT_GT(insight.ring_radius, 1);
            EXPECT_NEAR(scenario::distance(*insight.ring_slot, scenario::flat(quarry->position)),
                        insight.ring_radius, 1e-3);
        }
        most_slots = std::max(most_slots, slots);
    }
    EXPECT_GE(most_slots, 2U);
}

TEST(Insight, FollowsTheLightAndTheAlarm) {
    Map map;
    const Species sheep = *map.find_species("sheep");
    map.animals = {PlacedGroup::of(sheep, {50, 50}, 4)};
    World world = *World::create(map);
    const AnimalHandle animal = (*world.animals().begin()).handle;
    const Insight calm = *look_into(world, animal);
    EXPECT_EQ(calm.group.size, 4U);
    EXPECT_FALSE(calm.group.alarm);

    world.set_light(1.0F);
    world.step();
    EXPECT_FLOAT_EQ(look_into(world, animal)->sight, sheep.traits.alert_radius);
    world.set_light(0.0F);
    world.make_noise({45, 0, 50}, 30);
    world.step();
    const Insight dark = *look_into(world, animal);
    EXPECT_FLOAT_EQ(dark.sight, sheep.traits.alert_radius * sheep.senses.night);
    EXPECT_NEAR(dark.group.alarm.value_or(Vec2()).x, 45, 0.01);
    EXPECT_EQ(look_into(world, {}).error().code, ErrorCode::stale_handle);
}

}  // namespace
}  // namespace veld
