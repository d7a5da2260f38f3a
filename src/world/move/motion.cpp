// The steer and move phases. Only the ground's sweep, or a distance that it has called clear, moves an
// animal.
#include "world/move/motion.h"

#include <algorithm>
#include <atomic>
#include <bitset>

#include "base/tasks.h"
#include "ground/open_ground.h"
#include "world/move/attack_slots.h"
#include "world/move/blending.h"
#include "world/move/fly_swim.h"
#include "world/move/jumping.h"
#include "world/move/travel.h"
#include "world/ops/crossing.h"
#include "world/ops/placing.h"
#include "world/store/bodies.h"
#include "world/store/slowdown.h"

namespace veld {
namespace {

constexpr std::uint32_t animals_per_task = 512;
constexpr std::uint32_t sweeps_per_call = 64;

using IndexList = std::array<std::uint32_t, animals_per_task + list_overrun>;

void end_sweep(WorldState& state, std::uint32_t index, const SweepResult& result) {
    Animals& animals = state.animals;
    const Fixed3 from = animals.point(index);
    const Vec2f wanted = animals.step(index);
    if (result.loaded) stand_on(state, index, result);
    animals.step_x[index] = animals.x[index] - from.x;
    animals.step_y[index] = animals.y[index] - from.y;
    animals.step_z[index] = animals.z[index] - from.z;
    if (!result.loaded) {
        animals.speed[index] = 0;
        animals.records[index].history.count = 0;  // Frozen, which is no stall.
    } else if (result.touched && dot(animals.step(index), wanted) < 0.5F * dot(wanted, wanted)) {
        animals.set(index, flag::bumped, true);
    }
}

template <class Visit>
void each_flagged(const WorldState& state, std::uint32_t first, std::uint32_t end, std::uint32_t flags,
                  const Visit& visit) {
    IndexList indices;
    const std::uint32_t count =
        state.kernels.find_flagged(state.animals.flags + first, end - first, flags, indices.data());
    for (const std::uint32_t offset : std::span(indices).first(count)) visit(first + offset);
}

void update_attack_slots(WorldState& state, std::uint32_t first, std::uint32_t end) {
    const Animals& animals = state.animals;
    IndexList offsets;
    const std::span attackers = std::span(offsets).first(
        state.kernels.find_flagged(animals.flags + first, end - first, flag::has_target, offsets.data()));
    for (const std::uint32_t offset : attackers) prefetch_whole(animals.records[first + offset]);
    for (const std::uint32_t offset : attackers)
        prefetch_body(state, find_body(state, animals.records[first + offset].target));
    for (const std::uint32_t offset : attackers) update_attack_slot(state, first + offset);
}

void sweep_animals(WorldState& state, std::span<const std::uint32_t> indices) {
    std::array<Sweep, sweeps_per_call> sweeps;
    std::array<SweepResult, sweeps_per_call> results;
    while (!indices.empty()) {
        const std::size_t count = std::min<std::size_t>(indices.size(), sweeps_per_call);
        for (std::size_t i = 0; i < count; ++i) {
            sweeps[i] = {&body_to_move(state, indices[i]), state.position(indices[i]),
                         widened(state.animals.step(indices[i]))};
        }
        state.ground->sweep(std::span(sweeps).first(count), std::span(results).first(count));
        for (std::size_t i = 0; i < count; ++i) end_sweep(state, indices[i], results[i]);
        indices = indices.subspan(count);
    }
}

/// Its radii lie in `scratch`.
BodyCrowd measure_crowd(WorldState& state) {
    constexpr std::uint32_t entries_per_task = 8192;
    auto* radii = reinterpret_cast<std::int32_t*>(state.scratch.data());
    std::atomic<std::int32_t> widest = 0;
    for_chunks(state.tasks, state.grid.size(), entries_per_task, [&](std::uint32_t first, std::uint32_t end) {
        const std::uint32_t* bodies = state.grid.bodies();
        std::int32_t most = 0;
        for (std::uint32_t entry = first; entry < end; ++entry) {
            radii[entry] = static_cast<std::int32_t>(radius_of(state, bodies[entry]) * units_per_metre) + 1;
            most = std::max(most, radii[entry]);
        }
        for (std::int32_t seen = widest; seen < most && !widest.compare_exchange_weak(seen, most);) {
        }
    });
    return {&state.grid, &state.animals, state.actors.records.data(),
            radii,       widest,         std::min(separation_rate, static_cast<float>(state.tick_rate)) / 2};
}

}  // namespace

void steer_and_move(WorldState& state) {
    Animals& animals = state.animals;
    const BodyCrowd crowd = measure_crowd(state);
    // These passes read where the others are, so nothing moves until they are over.
    for_chunks(state.tasks, animals.awake(), animals_per_task, [&](std::uint32_t first, std::uint32_t end) {
        std::fill(animals.push_x + first, animals.push_x + end, 0.0F);
        std::fill(animals.push_z + first, animals.push_z + end, 0.0F);
        update_attack_slots(state, first, end);
    });
    for_chunks(state.tasks, state.grid.size(), most_separated,
               [&](std::uint32_t first, std::uint32_t end) { state.kernels.separate(crowd, first, end); });
    const std::uint32_t blended = state.steerings.empty() ? 0 : flag::steered | flag::aloft;
    for_chunks(state.ground_tasks(), blended != 0 ? animals.awake() : 0, animals_per_task,
               [&](std::uint32_t first, std::uint32_t end) {
                   each_flagged(state, first, end, blended,
                                [&](std::uint32_t index) { blend(state, index); });
               });
    for_chunks(
        state.ground_tasks(), animals.awake(), animals_per_task, [&](std::uint32_t first, std::uint32_t end) {
            IndexList sweeps;
            IndexList arrivals;
            Unfinished unfinished{sweeps.data(), 0, arrivals.data(), 0};
            state.kernels.steer(animals, first, end, state.tick_seconds(), unfinished);
            const std::span unmoved = std::span(sweeps).first(unfinished.sweep_count);
            std::bitset<animals_per_task> waits;
            for (const std::uint32_t index : unmoved) waits[index - first] = true;
            // One that the host moves has no clear distance, so its step is never taken here, only
            // proposed.
            const auto unswept = std::ranges::remove_if(
                unmoved, [&](std::uint32_t index) { return animals.has(index, flag::hosted | flag::aloft); });
            sweep_animals(state, unmoved.first(unmoved.size() - unswept.size()));
            each_flagged(state, first, blended != 0 ? end : first, blended, [&](std::uint32_t index) {
                if (animals.has(index, flag::aloft)) fly_swim_move(state, index, !waits[index - first]);
                end_blend(state, index);
            });
            for (const std::uint32_t index : std::span(arrivals).first(unfinished.arrival_count))
                arrive(state, index);
        });
    update_jumps(state);
}

}  // namespace veld
