// Noticing that a walker is shut in, as in a pit or a small pen, and that it has been let out.
#include "world/move/confinement.h"

#include <algorithm>

#include "world/ops/events.h"
#include "world/ops/placing.h"
#include "world/ops/think_requests.h"
#include "world/sense/perception.h"

namespace veld {
namespace {

/// Seconds in which every awake animal is looked at, unless that would take more than so many in a tick.
constexpr float inspection_period = 2;
constexpr std::uint32_t most_inspected = 8;
constexpr int ways_round = 16;
constexpr int straight_ways = 32;
/// Nodes of the paths' budget that finding an animal shut in is charged at.
constexpr std::uint32_t enclosure_work = 1000;

/// Straight runs settle it at once in the open, and find a gully that the ring of `is_enclosed` would miss.
bool can_get_away(const WorldState& state, std::uint32_t index, float range) {
    constexpr int stride = 13;  // So that each way is far round from the last.
    for (int way = 0; way < straight_ways; ++way) {
        const float turns = static_cast<float>(way * stride % straight_ways) / straight_ways;
        if (open_share(state, index, facing(turns * full_turn) * range) >= 1) return true;
    }
    return !is_enclosed(state, state.animals.species[index], state.position(index), range);
}

void inspect(WorldState& state, std::uint32_t index) {
    Animals& animals = state.animals;
    if (animals.has(index, flag::aloft | flag::hosted | flag::dying)) return;
    // The ground may have been built over while it could not be read.
    if (move_clear(state, index)) state.path_debt += enclosure_work;
    const bool trapped = animals.has(index, flag::trapped);
    if (trapped && !animals.has(index, flag::hopeful)) return;
    animals.set(index, flag::hopeful, false);
    // From nowhere in a trap can it get twice as far as from the middle, so walking about never frees it.
    if (can_get_away(state, index, trapped ? 2 * trap_range : trap_range)) {
        if (!trapped) return;
        animals.set(index, flag::trapped, false);
        animals.set(index, flag::freed, true);
        request_think(state, index, ThinkUrgency::soon);
        return;
    }
    state.path_debt += enclosure_work;
    if (trapped || !state.ground->surface(state.position(index)).loaded) return;
    animals.set(index, flag::trapped, true);
    animals.set(index, flag::freed, false);
    report(state, index, none, {.kind = EventKind::trapped});
}

}  // namespace

bool is_enclosed(const WorldState& state, std::uint16_t species, Vec3 at, float range) {
    if (state.species_table[species].body.flies) return false;
    const Bounds map = grown(state.ground->bounds(), -1);
    // On a small map it is enough to get nearly half way across.
    const double reach =
        std::min<double>(range, 0.45 * std::max(map.high.x - map.low.x, map.high.z - map.low.z));
    if (!state.own_ground && reach > tile_side * state.terrain.cell() &&
        state.terrain.leads_away(state.species_table[species].jumping_and_swimming, at, reach))
        return false;
    for (int way = 0; way < ways_round; ++way) {
        const Vec2 end =
            from_above(at) + widened(facing(full_turn * static_cast<float>(way) / ways_round)) * reach;
        if (contains(map, end) &&
            state.ground->connected_nearby(state.species_table[species].jumping_and_swimming, at,
                                           at_height(end, at.y)))
            return false;
    }
    return reach > 0;
}

void check_for_traps(WorldState& state) {
    const std::uint64_t awake = state.animals.awake();
    const std::uint64_t period =
        std::max<std::uint64_t>(state.ticks(inspection_period), awake / most_inspected + 1);
    const std::uint64_t phase = state.now % period;
    // Those whose turn comes when half of the budget has gone wait for the next round.
    for (auto index = static_cast<std::uint32_t>(awake * phase / period);
         index < awake * (phase + 1) / period && state.path_debt <= state.path_budget / 2; ++index)
        inspect(state, index);
}

}  // namespace veld
