// Keeping the rasterised ground, and the routes over it, to what is in use.

#include "world/move/ground_upkeep.h"

namespace veld {

void update_ground(WorldState& state) {
    if (!state.own_ground) state.terrain.drop_unused(1.0 / state.tick_rate);
    constexpr std::uint64_t route_life = 300;  // Seconds.
    const std::uint64_t life = route_life * state.tick_rate;
    if (state.age() % state.tick_rate != 0 || state.age() <= life) return;
    state.routes.drop_unused(state.age() - life);
    state.ground_routes.drop_unused(state.age() - life);
}

}  // namespace veld
