// Choosing among a species' classes of passability.
#include "world/ops/crossing.h"

#include <algorithm>
#include <utility>

namespace veld {

const Jump* jump_of(const WorldState& state, std::uint32_t index) {
    if (state.jumps.empty() || state.animals.clear[index] > 0) return nullptr;
    const Jump* found = std::ranges::find(state.jumps, state.animals.ref(index), &Jump::animal);
    return found != state.jumps.end() ? found : nullptr;
}

bool can_finish(const WorldState& state, std::uint32_t index, const Jump& jump) {
    constexpr int samples = 32;
    constexpr double scraping = 0.1;  // Metres.
    const SpeciesRuntime& spec = state.species_of(index);
    const Vec3 from = state.position(index);
    Vec3 at = from;
    double middle_before = -max_altitude;
    for (int sample = 0; sample <= samples; ++sample) {
        const Vec3f way = jump.offset_at(mix(jump.phase, 1.0F, static_cast<float>(sample) / samples)) -
                          jump.offset_at(jump.phase);
        const double height_before = at.y;
        at = at_height(from_above(from) + widened(way.flat()), from.y + way.y);
        const Surface below = state.terrain.surface(at);
        if (at.y + (sample == 0 ? metres_per_unit : scraping) < below.height) return false;
        // A solid's face lies anywhere between two samples, and must be met in its upper half.
        const double middle = below.blocked ? below.height + below.obstacle / 2 : -max_altitude;
        if (std::min(at.y, height_before) + metres_per_unit <
            std::max(middle, std::exchange(middle_before, middle)))
            return false;
    }
    return state.terrain.is_open(spec.swimming, at) &&
           state.terrain.free_run(spec.jumping, from, from_above(at) - from_above(from)) >= 1;
}

void end_jump(WorldState& state, std::uint32_t index) {
    const Jump* found = std::ranges::find(state.jumps, state.animals.ref(index), &Jump::animal);
    if (found != state.jumps.end())
        state.jumps.remove(static_cast<std::uint32_t>(found - state.jumps.begin()), 1);
}

void balk_if_at_hurdle(WorldState& state, std::uint32_t index) {
    constexpr float touching = 0.5F;       // Metres.
    constexpr float balked_seconds = 300;  // Enough for a long way round.
    const SpeciesRuntime& spec = state.species_of(index);
    if (spec.jumping.jump <= 0 || state.own_ground || state.animals.has(index, flag::hosted)) return;
    const Vec3 at = state.position(index);
    const Vec2 ahead = widened(state.animals.heading(index) * touching);
    if (state.terrain.free_run(spec.swimming, at, ahead) <
        state.terrain.free_run(spec.jumping_and_swimming, at, ahead))
        state.groups[state.animals.records[index].group].balked_until = state.after(balked_seconds);
}

bool is_out_of_its_depth(const WorldState& state, std::uint32_t index) {
    const SpeciesRuntime& spec = state.species_of(index);
    if (!spec.floats()) return false;
    const Vec3 at = state.position(index);
    return !state.ground->is_open(spec.passability, at) && state.ground->is_open(spec.swimming, at);
}

const Passability& body_to_move(const WorldState& state, std::uint32_t index) {
    const SpeciesRuntime& spec = state.species_of(index);
    if (!spec.floats()) return spec.passability;
    const bool going = state.animals.records[index].travelling() || state.animals.has(index, flag::steered);
    return going || is_out_of_its_depth(state, index) ? spec.swimming : spec.passability;
}

const Passability& body_to_plan(const WorldState& state, std::uint32_t index, bool swims) {
    const SpeciesRuntime& spec = state.species_of(index);
    if ((spec.body.jump <= 0 && !spec.floats()) || state.animals.has(index, flag::hosted))
        return spec.passability;
    if (state.now < state.groups[state.animals.records[index].group].balked_until)
        return swims ? spec.swimming : spec.passability;
    return swims ? spec.jumping_and_swimming : spec.jumping;
}

const Passability& body_to_run(const WorldState& state, std::uint32_t index) {
    const bool swims = state.species_of(index).floats() &&
                       (state.now < state.groups[state.animals.records[index].group].alarm_until ||
                        is_out_of_its_depth(state, index));
    return body_to_plan(state, index, swims);
}

}  // namespace veld
