// Groups that appear around the players, out of their view, and leave when they are far off.
#include "world/population/roaming.h"

#include <algorithm>

#include "ecology/homes.h"
#include "world/move/confinement.h"
#include "world/ops/capacity.h"
#include "world/ops/membership.h"
#include "world/ops/waking.h"
#include "world/sense/sensing.h"

namespace veld {
namespace {

constexpr int places_tried = 4;
/// Metres beyond where its members stand that a newcomer keeps from views, exclusions and other bodies.
constexpr float berth = 1;

bool is_followed(const WorldState& state, const Roamer& roamer, std::uint32_t actor) {
    return std::ranges::any_of(state.actors.names[actor], [&](std::uint64_t name) {
        return name != 0 && std::ranges::count(roamer.around, name) > 0;
    });
}

bool any_followed_within(const WorldState& state, const Roamer& roamer, Fixed2 centre, float radius) {
    for (std::uint32_t actor = 0; actor < state.actors.size(); ++actor) {
        if (length(state.actors.spot(actor) - centre) < radius && is_followed(state, roamer, actor))
            return true;
    }
    return false;
}

bool is_shut_out(const WorldState& state, Vec3 at, float radius) {
    const auto holds = [&](const Exclusion& box) {
        return contains(grown({from_above(box.low), from_above(box.high)}, radius), from_above(at)) &&
               at.y >= box.low.y - radius && at.y <= box.high.y + radius;
    };
    return std::ranges::any_of(state.exclusions, holds) ||
           (!state.own_ground && state.terrain.keeps_out(from_above(at), radius));
}

/// How many of `wanted` may appear here now.
std::uint32_t allowed_at(WorldState& state, const Roamer& roamer, Vec3 at, std::uint32_t wanted) {
    const SpeciesRuntime& spec = state.species_table[roamer.species];
    const std::uint32_t count = std::min({wanted, room_under_caps(state, roamer.species),
                                          roamer.most - std::min(roamer.most, state.alive[roamer.species])});
    const Fixed2 centre = state.frame().point(at).spot();
    const float radius = starting_radius(state, roamer.species, wanted) + spec.passability.radius + berth;
    if (count == 0 || any_followed_within(state, roamer, centre, roamer.distance.low + radius) ||
        !is_vacant(state, roamer.species, at, radius))
        return 0;
    return is_enclosed(state, roamer.species, at, roamer.open_range) ? 0 : count;
}

void propose(WorldState& state, const Roamer& roamer, Random& random) {
    std::uint32_t chosen = none;
    for (std::uint32_t actor = 0, seen = 0; actor < state.actors.size(); ++actor) {
        if (is_followed(state, roamer, actor) && random.whole(0, seen++) == 0) chosen = actor;
    }
    const std::uint32_t wanted = random.whole(roamer.stocking.group_size_min, roamer.stocking.group_size_max);
    for (int attempt = 0; attempt < places_tried && chosen != none; ++attempt) {
        const Vec2f way = random.direction();
        const float reach = roamer.distance.low + starting_radius(state, roamer.species, wanted) + 2 * berth;
        const float distance = random.between(reach, std::max(reach, roamer.distance.high));
        const Vec3 from = state.frame().metres(state.actors.point(chosen));
        const std::optional<Vec3> at =
            ground_at(state, at_height(from_above(from) + widened(way * distance), from.y));
        if (!at) continue;
        const std::uint32_t count = allowed_at(state, roamer, *at, wanted);
        if (count == 0) continue;
        static_cast<void>(
            state.newcomers.append({++state.last_proposal, roamer.species, count, *at,
                                    state.age() + std::max<Tick>(1, state.ticks(roamer.notice))}));
        return;
    }
}

/// The players may have turned or moved since it was proposed.
void admit(WorldState& state, const Roamer& roamer, const SpawnProposal& newcomer) {
    const std::uint32_t count = allowed_at(state, roamer, newcomer.position, newcomer.count);
    if (count == 0 || !make_room_for(state, roamer.species, count, 1)) return;
    Random random(state.seed, newcomer.number, Purpose::group);
    found_group(state,
                {.species = roamer.species,
                 .traits = roamer.traits,
                 .size = count,
                 .home = newcomer.position,
                 .radius = starting_radius(state, roamer.species, count),
                 .lifetime = GroupLifetime::roaming},
                "roaming", random);
}

void see_off(WorldState& state, const Roamer& roamer, std::uint32_t group_index) {
    const Group& group = state.groups[group_index];
    bool leaves = false;
    each_member(state.animals, group,
                [&](std::uint32_t index) { leaves = leaves || !is_kept(state, index); });
    // Its centre may be a review out of date.
    const float radius =
        group.spread + group.traits.flee_speed + state.species_table[group.species].passability.radius;
    if (!leaves || any_followed_within(state, roamer, group.centre, roamer.leave + group.spread) ||
        in_view(state, group.centre, radius)) {
        return;
    }
    wake_group(state, group_index, 0);
    each_member(state.animals, group, [&](std::uint32_t index) {
        if (!is_kept(state, index)) despawn(state, index, "roaming");
    });
}

}  // namespace

std::optional<Vec3> ground_at(const WorldState& state, Vec3 near) {
    const Surface surface = state.ground->surface(near);
    if (!surface.loaded || !std::islessequal(std::abs(surface.height), max_altitude)) return std::nullopt;
    return at_height(from_above(near), surface.height);
}

bool is_vacant(WorldState& state, std::uint16_t species, Vec3 at, float radius) {
    const Fixed2 centre = state.frame().point(at).spot();
    if (!state.ground->is_open(state.species_table[species].passability, at) ||
        in_view(state, centre, radius) || is_shut_out(state, at, radius))
        return false;
    for (std::uint32_t actor = 0; actor < state.actors.size(); ++actor) {
        if (length(state.actors.spot(actor) - centre) < radius + state.actors.records[actor].radius)
            return false;
    }
    return groups_near(state, centre, radius).empty();
}

void roam(WorldState& state) {
    if (state.roamers.empty()) state.newcomers.clear();
    for (std::uint32_t number = 0; number < state.roamers.size(); ++number) {
        const Roamer& roamer = state.roamers[number];
        const SpawnProposal* pending =
            std::ranges::find(state.newcomers, roamer.species, &SpawnProposal::species);
        Random random(state.seed, state.stream_now(number), Purpose::roaming);
        if (pending == state.newcomers.end()) {
            const bool in_season = state.light >= roamer.light.low && state.light <= roamer.light.high;
            if (in_season && random.chance(state.tick_seconds() / roamer.interval))
                propose(state, roamer, random);
        } else if (pending->due <= state.age()) {
            admit(state, roamer, *pending);
            state.newcomers.remove(static_cast<std::uint32_t>(pending - state.newcomers.begin()), 1);
        }
        // Each group is looked at once a second.
        for (auto index = static_cast<std::uint32_t>(state.age() % state.tick_rate);
             index < state.groups.size(); index += state.tick_rate) {
            const Group& group = state.groups[index];
            if (group.lifetime == GroupLifetime::roaming && group.species == roamer.species)
                see_off(state, roamer, index);
        }
    }
}

}  // namespace veld
