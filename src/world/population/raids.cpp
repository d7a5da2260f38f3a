// On the march a raider runs only its survival rows. At the place it runs them all, with its home there.
#include "world/population/raids.h"

#include <algorithm>

#include "behaviour/orders.h"
#include "world/ops/think_requests.h"
#include "world/ops/waking.h"

namespace veld {
namespace {

/// It spends a phase neither resting nor on its way to anywhere else.
void begin_phase(WorldState& state, Raid& raid, RaidPhase phase) {
    constexpr float dawdling = 3;      // Times as long as a straight walk would take.
    constexpr float setting_off = 30;  // Seconds.
    Group& group = state.groups[raid.group];
    const Vec2 place = phase == RaidPhase::homeward ? from_above(raid.den) : raid.toward;
    const auto metres = static_cast<float>(length(place - state.frame().metres(group.centre)));
    const float seconds = phase == RaidPhase::raiding
                              ? std::min(raid.stay, state.skies.day_seconds() / 4)
                              : setting_off + dawdling * metres / group.traits.move_speed;
    raid.phase = phase;
    raid.ends_at = state.age_after(seconds);
    // One that a wall has kept out makes its raid from where it is.
    const Fixed2 home = phase == RaidPhase::raiding && metres > group.traits.roam_radius
                            ? group.centre
                            : state.frame().spot(place);
    group.home = {home.x, phase == RaidPhase::homeward ? state.frame().point(raid.den).y : group.home.y,
                  home.z};
    group.rest_until = 0;
    group.mind.bout = Bout::feed;
    group.mind.place = home;
    group.mind.began = state.now;
    group.mind.ends = state.after(seconds);
    each_member(state.animals, group, [&](std::uint32_t index) {
        if (phase == RaidPhase::raiding) state.mind_of(index).keen_at = 0;
        request_think(state, index, ThinkUrgency::soon);
    });
}

/// Whether the group has got to a place, or as near as it can.
bool has_marched_to(const WorldState& state, const Group& group, Vec2 place) {
    constexpr float there = 8;  // Metres.
    bool stopped = true;
    each_member(state.animals, group, [&](std::uint32_t index) {
        const AnimalRecord& record = state.animals.records[index];
        stopped = stopped && (record.rule == raid_rule || state.animals.has(index, flag::ordered)) &&
                  !record.travelling();
    });
    const bool has_set_off = state.now - group.mind.began > state.ticks(2 * settling_time);
    return length(group.centre - state.frame().spot(place)) < there || (stopped && has_set_off);
}

/// Returns whether it goes on.
bool follow_raid(WorldState& state, Raid& raid) {
    Group& group = state.groups[raid.group];
    if (group.size == 0) return false;
    wake_group(state, raid.group, 2);
    const bool over = state.age() >= raid.ends_at;
    if (raid.phase == RaidPhase::outward && (over || has_marched_to(state, group, raid.toward))) {
        begin_phase(state, raid, RaidPhase::raiding);
    } else if (raid.phase == RaidPhase::raiding && over) {
        begin_phase(state, raid, RaidPhase::homeward);
    } else if (raid.phase == RaidPhase::homeward &&
               (over || has_marched_to(state, group, from_above(raid.den)))) {
        group.mind.ends = state.now;
        return false;
    }
    return true;
}

}  // namespace

void start_raid(WorldState& state, std::uint32_t group, Vec3 den, const PendingWave& wave) {
    Raid* raid = std::ranges::find(state.raids, group, &Raid::group);
    if (raid == state.raids.end()) raid = &state.raids.push({});
    *raid = {.den = den, .toward = wave.toward.value_or(wave.den), .group = group, .stay = wave.stay};
    begin_phase(state, *raid, RaidPhase::outward);
}

void update_raids(WorldState& state) {
    if (state.age() % state.tick_rate != 0) return;
    for (std::uint32_t at = state.raids.size(); at-- > 0;) {
        if (!follow_raid(state, state.raids[at])) state.raids.remove(at, 1);
    }
}

}  // namespace veld
