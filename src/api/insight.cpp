// What a debugger shows of one animal.
#include "veld/insight.h"

#include "convert.h"

using namespace veld;
using namespace veld::api;

VeldStatus veld_world_look_into(const VeldWorld* world, VeldAnimalHandle animal, VeldInsight* insight,
                                uint32_t size, VeldError* error) {
    return guard(error, [&] {
        const Insight seen = must(look_into(world_of(world), from_c(animal)));
        const VeldInsight whole{.traits = to_c(seen.traits),
                                .sight = seen.sight,
                                .smell = seen.smell,
                                .has_goal = flag(seen.goal.has_value()),
                                .has_ring_slot = flag(seen.ring_slot.has_value()),
                                .goal = to_c(seen.goal.value_or(Vec2())),
                                .ring_slot = to_c(seen.ring_slot.value_or(Vec2())),
                                .ring_radius = seen.ring_radius,
                                .group_size = seen.group.size,
                                .group_full_size = seen.group.full_size,
                                .group_resting = flag(seen.group.resting),
                                .group_home = to_c(seen.group.home),
                                .group_centre = to_c(seen.group.centre),
                                .group_alarm = to_c(seen.group.alarm.value_or(Vec2())),
                                .group_alarmed = flag(seen.group.alarm.has_value())};
        write_struct(insight, size, whole, "insight");
    });
}
