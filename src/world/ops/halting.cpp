// Clearing the columns and flags of a journey.
#include "world/ops/halting.h"

#include <algorithm>

#include "world/ops/think_requests.h"

namespace veld {

void halt(WorldState& state, std::uint32_t index, Travel outcome) {
    Animals& animals = state.animals;
    animals.records[index].travel = outcome;
    animals.records[index].leg_count = 0;
    animals.pace[index] = 0;
    animals.arrival[index] = -1;
    animals.set(index, flag::through | flag::facing | flag::routing | flag::awaiting_route | flag::rerouted,
                false);
}

void finish(WorldState& state, std::uint32_t index, Travel outcome) {
    halt(state, index, outcome);
    AnimalRecord& record = state.animals.records[index];
    record.stall = Stall::no;
    record.stalls = 0;
    // Only forces or its wings can keep it under way once it has arrived.
    if (outcome == Travel::arrived && !state.animals.has(index, flag::steered | flag::airborne))
        record.history.count = 0;
    if (outcome == Travel::arrived && state.animals.has(index, flag::goal_through)) {
        request_think(state, index, ThinkUrgency::now);
        return;
    }
    // However fast it came in, it does not coast on past.
    Animals& animals = state.animals;
    animals.speed[index] = std::min(animals.speed[index], std::sqrt(2 * animals.acceleration[index] *
                                                                    std::min(record.goal_arrival, 1.0F)));
    if (state.groups[record.group].tier == Tier::near_anchor) request_think(state, index, ThinkUrgency::soon);
}

}  // namespace veld
