// Detail follows interest: groups think at full rate, at a quarter or not at all, by their nearest anchor
// and by whether an actor can see them.
#include "world/population/tiers.h"

#include <algorithm>
#include <atomic>

#include "base/prefetch.h"
#include "base/sorting.h"
#include "base/tasks.h"
#include "world/move/stuck_detection.h"
#include "world/ops/compaction.h"
#include "world/ops/think_requests.h"
#include "world/ops/waking.h"
#include "world/population/wakefulness.h"

namespace veld {
namespace {

/// Seconds in which every awake group is looked over once.
constexpr float review_period = 0.25F;
constexpr std::uint32_t groups_per_task = 64;
/// Metres that an anchor moves before it looks for sleepers again.
constexpr float search_step = 2;
/// Metres beyond the far radius at which a group falls asleep, so that an anchor on the line does not flick
/// it.
constexpr float sleep_margin = 2 * search_step;
/// The same two for the radians that an actor with a view turns.
constexpr float search_angle = 0.1F;
constexpr float sleep_angle = 2 * search_angle;
constexpr float velocity_smoothing = 0.2F;
/// Metres a second. A faster move is a jump, and says nothing of where the actor will be next.
constexpr float fastest_actor = 30;

void put_to_sleep(WorldState& state, std::uint32_t group_index) {
    Animals& animals = state.animals;
    Group& group = state.groups[group_index];
    group.tier = Tier::dormant;
    group.slept_at = state.now;
    each_member(animals, group, [&](std::uint32_t index) {
        animals.speed[index] = 0;
        animals.step_x[index] = 0;
        animals.step_z[index] = 0;
        note_moved(state, index);
        animals.put_to_sleep(index);
    });
    state.sleepers.insert(group_index, group.centre);
    state.widest_sleeper = std::max(state.widest_sleeper, group.spread);
}

/// Wakes the sleeping groups that pass a test, of those that may have a member within `radius`.
template <class Test>
void wake_among(WorldState& state, Fixed2 centre, float radius, const Test& test) {
    if (state.sleepers.size() == 0) return;
    std::uint32_t count = 0;
    state.sleepers.each_near(centre, radius + state.widest_sleeper, [&](std::uint32_t index) {
        if (test(state.groups[index])) state.scratch[count++] = index;
    });
    sort_range(std::span(state.scratch.begin(), count));
    for (const std::uint32_t index : state.scratch.part(0, count)) wake(state, index);
}

void wake_near(WorldState& state, Fixed2 centre, float radius) {
    wake_among(state, centre, radius,
               [&](const Group& group) { return length(group.centre - centre) - group.spread <= radius; });
}

bool is_in(const WorldState& state, const ActorView& view, const Group& group, float margin) {
    return view.touches(group.centre,
                        group.spread + state.species_table[group.species].passability.radius + margin);
}

/// Wakes all that an actor could come to see before it next looks for sleepers, and keeps them awake.
void follow_view(WorldState& state, ActorRecord& actor, Fixed2 at) {
    const View view = actor.view;
    state.actors.views.push({at, actor.yaw, view.angle + sleep_angle, view.range});
    const Vec2f moved = at - actor.looked_from;
    if (actor.looked_range == view.range && dot(moved, moved) < square(search_step) &&
        std::abs(actor.yaw - actor.looked_yaw) < search_angle)
        return;
    actor.looked_from = at;
    actor.looked_yaw = actor.yaw;
    actor.looked_range = view.range;
    const ActorView cone(at, actor.yaw, view.angle + search_angle, view.range);
    wake_among(state, at, view.range + state.widest_body + sleep_margin,
               [&](const Group& group) { return is_in(state, cone, group, search_step); });
}

/// It changes nothing but the group and its members, and adds those that have stalled to `stalls`.
void measure(WorldState& state, Group& group, std::atomic<std::uint32_t>& stalls) {
    if (group.size == 0) {
        group.centre = group.home.spot();
        group.spread = 0;
        return;
    }
    std::int64_t sum_x = 0;
    std::int64_t sum_z = 0;
    Fixed2 low{INT32_MAX, INT32_MAX};
    Fixed2 high{INT32_MIN, INT32_MIN};
    each_member(state.animals, group, [&](std::uint32_t index) {
        const Fixed2 at = state.animals.spot(index);
        sum_x += at.x;
        sum_z += at.z;
        low = {std::min(low.x, at.x), std::min(low.z, at.z)};
        high = {std::max(high.x, at.x), std::max(high.z, at.z)};
        if (check_for_stall(state, index)) ++stalls;
        if (state.animals.has(index, flag::ordered))
            group.wakeful_until = std::max(group.wakeful_until, state.now + 1);
    });
    const Fixed2 centre{static_cast<std::int32_t>(sum_x / group.size),
                        static_cast<std::int32_t>(sum_z / group.size)};
    group.centre = centre;
    group.spread = length(Vec2f{to_metres(std::max(high.x - centre.x, centre.x - low.x)),
                                to_metres(std::max(high.z - centre.z, centre.z - low.z))});
}

/// The last of these groups is next. A group's members are mostly at the indices before its first one's.
void send_for_review(const WorldState& state, std::span<const std::uint32_t> groups) {
    constexpr std::size_t lead = 2;
    if (groups.size() < 2 * lead) return;
    prefetch_whole(state.groups[groups[groups.size() - 2 * lead]]);
    const Group& group = state.groups[groups[groups.size() - lead]];
    if (group.size == 0) return;
    constexpr std::uint32_t most = 12;
    const std::uint32_t index = state.animals.slots().index_of(group.first_member);
    for (std::uint32_t back = 0; back < std::min({group.size, index + 1, most}); ++back)
        prefetch_whole(state.animals.records[index - back]);
}

Tier tier_due(const WorldState& state, const Group& group) {
    if (state.anchors.size() == 0) return Tier::near_anchor;
    const auto any_within = [&](float radius) {
        bool found = false;
        state.anchors.each_within(group.centre, radius + group.spread, 1,
                                  [&](std::uint32_t /*body*/, Vec2f /*offset*/) {
                                      found = true;
                                      return false;
                                  });
        return found;
    };
    if (any_within(state.near_radius)) return Tier::near_anchor;
    const bool awake = state.now < group.wakeful_until || any_within(state.far_radius + sleep_margin) ||
                       std::ranges::any_of(
                           state.actors.views,
                           [&](const ActorView& view) { return is_in(state, view, group, sleep_margin); });
    return awake ? Tier::far_from_anchor : Tier::dormant;
}

/// Gives an awake group the tier that is due. Returns whether it is still awake.
bool review(WorldState& state, std::uint32_t group_index) {
    Group& group = state.groups[group_index];
    if (is_spent(group)) {
        disband(state, group_index);
        return false;
    }
    Tier tier = tier_due(state, group);
    if (tier != Tier::dormant) {
        note_wanted(state, group_index);
    } else if (wind_down(state, group_index)) {
        put_to_sleep(state, group_index);
        return false;
    } else {
        tier = Tier::far_from_anchor;
    }
    if (std::exchange(group.tier, tier) == Tier::far_from_anchor && tier == Tier::near_anchor) {
        const Tick latest = state.after(state.species_table[group.species].body.think_interval);
        each_member(state.animals, group, [&](std::uint32_t index) {
            if (state.animals.think_at[index] > latest) request_think(state, index, ThinkUrgency::soon);
        });
    }
    return true;
}

}  // namespace

void follow_actors(WorldState& state) {
    Actors& actors = state.actors;
    const float blend = std::min(1.0F, state.tick_seconds() / velocity_smoothing);
    actors.views.clear();
    for (std::uint32_t index = 0; index < actors.size(); ++index) {
        ActorRecord& actor = actors.records[index];
        const Fixed2 at = actors.spot(index);
        const Vec2f velocity =
            (at - std::exchange(actor.last_spot, at)) * static_cast<float>(state.tick_rate);
        const bool jumped = dot(velocity, velocity) > square(fastest_actor);
        actor.velocity = jumped ? Vec2f{} : actor.velocity + (velocity - actor.velocity) * blend;
        // Left to decay it would become denormal, which is slow.
        if (dot(actor.velocity, actor.velocity) < 1e-8F) actor.velocity = {};

        if (actor.view.range > 0) follow_view(state, actor, at);
        const Vec2f moved = at - actor.searched;
        if (actors.anchors[index] == 0 || (actor.has_searched && dot(moved, moved) < square(search_step)))
            continue;
        actor.searched = at;
        actor.has_searched = true;
        wake_near(state, at, state.far_radius);
    }
    if (std::exchange(state.anchors_moved, false)) {
        const Landmarks& fixed = state.landmarks;
        const std::array<BodyColumns, 2> sources{
            {{actors.x.data(), actors.z.data(), actors.anchors.data(), actors.size(), 0},
             {fixed.x.data(), fixed.z.data(), fixed.anchors.data(), fixed.x.size(), 0}}};
        state.anchors.rebuild(sources);
    }
    if (state.anchors.size() == 0) wake_near(state, {}, 2 * max_extent);
    wake_pets(state);
}

void review_groups(WorldState& state) {
    Buffer<std::uint32_t>& awake = state.awake_groups;
    // The first tick reviews them all, so that none starts in the wrong tier.
    const std::uint64_t period = state.age() == 1 ? 1 : std::max(1U, state.ticks(review_period));
    const std::uint64_t phase = state.now % period;
    const auto first = static_cast<std::uint32_t>(awake.size() * phase / period);
    const auto end = static_cast<std::uint32_t>(awake.size() * (phase + 1) / period);
    std::atomic<std::uint32_t> stalls = 0;
    for_chunks(state.ground_tasks(), end - first, groups_per_task, [&](std::uint32_t from, std::uint32_t to) {
        for (std::uint32_t at = first + to; at-- > first + from;) {
            send_for_review(state, awake.part(first + from, at - first - from));
            measure(state, state.groups[awake[at]], stalls);
        }
    });
    state.counters.stall_releases += stalls;
    for (std::uint32_t at = end; at-- > first;) {
        if (!review(state, awake[at])) awake.remove_unordered(at);
    }
}

}  // namespace veld
