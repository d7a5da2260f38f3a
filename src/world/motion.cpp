// The steer and move phases. Only the ground's sweep, or a distance that it has called clear, moves an
// animal.
#include <algorithm>

#include "base/tasks.h"
#include "ground/open_ground.h"
#include "world/going.h"
#include "world/input_checks.h"
#include "world/phases.h"

namespace veld {
namespace {

constexpr std::uint32_t rows_per_task = 512;
constexpr std::uint32_t sweeps_per_call = 64;
/// Metres. An animal goes no farther unchecked, so a change to the ground concerns none that is farther off.
constexpr float longest_clear = 32;

using RowList = std::array<std::uint32_t, rows_per_task + list_overrun>;

void stand_on(const WorldState& state, std::uint32_t row, const SweepResult& result) {
    const Animals& animals = state.animals;
    const Point at = state.frame().point(result.position);
    animals.x[row] = at.x;
    animals.y[row] = at.y;
    animals.z[row] = at.z;
    // It follows the slope unchecked for as far as is clear, and its height must stay in range.
    constexpr float most_climb = 0.2 * max_altitude;
    const float slope = std::abs(result.rise_x) + std::abs(result.rise_z);
    animals.clear[row] =
        std::min(slope * result.clear > most_climb ? most_climb / slope : result.clear, longest_clear);
    if (result.water_depth > 0 || animals.has(row, flag::wading)) {
        const Breed& breed = state.breed(row);
        const float depth = breed.aloft() ? 0 : result.water_depth / breed.passability.height;
        animals.set(row, flag::wading, depth > going::puddle);
        animals.set(row, flag::wading_deep, depth > going::deep);
    }
    animals.rise_x[row] = result.rise_x;
    animals.rise_z[row] = result.rise_z;
}

void end_sweep(WorldState& state, std::uint32_t row, const SweepResult& result) {
    Animals& animals = state.animals;
    const Point from = animals.point(row);
    const Offset wanted = animals.step(row);
    if (result.loaded) stand_on(state, row, result);
    animals.step_x[row] = animals.x[row] - from.x;
    animals.step_y[row] = animals.y[row] - from.y;
    animals.step_z[row] = animals.z[row] - from.z;
    if (!result.loaded) {
        animals.speed[row] = 0;
        animals.mind[row].trail.count = 0;  // Frozen, which is no stall.
    } else if (result.touched && dot(animals.step(row), wanted) < 0.5F * dot(wanted, wanted)) {
        animals.set(row, flag::bumped, true);
    }
}

template <class Visit>
void each_flagged(const WorldState& state, std::uint32_t first, std::uint32_t end, std::uint32_t flags,
                  const Visit& visit) {
    RowList rows;
    const std::uint32_t count =
        state.kernels.find_flagged(state.animals.flags + first, end - first, flags, rows.data());
    for (const std::uint32_t offset : std::span(rows).first(count)) visit(first + offset);
}

void track_rows(WorldState& state, std::uint32_t first, std::uint32_t end) {
    const Animals& animals = state.animals;
    RowList offsets;
    const std::span trackers = std::span(offsets).first(
        state.kernels.find_flagged(animals.flags + first, end - first, flag::tracking, offsets.data()));
    for (const std::uint32_t offset : trackers) prefetch_whole(animals.mind[first + offset]);
    for (const std::uint32_t offset : trackers)
        prefetch_body(state, find_body(state, animals.mind[first + offset].target));
    for (const std::uint32_t offset : trackers) track(state, first + offset);
}

void sweep_rows(WorldState& state, std::span<const std::uint32_t> rows) {
    std::array<Sweep, sweeps_per_call> sweeps;
    std::array<SweepResult, sweeps_per_call> results;
    while (!rows.empty()) {
        const std::size_t count = std::min<std::size_t>(rows.size(), sweeps_per_call);
        for (std::size_t i = 0; i < count; ++i) {
            sweeps[i] = {&state.breed(rows[i]).passability, state.position(rows[i]),
                         widened(state.animals.step(rows[i]))};
        }
        state.ground->sweep(std::span(sweeps).first(count), std::span(results).first(count));
        for (std::size_t i = 0; i < count; ++i) end_sweep(state, rows[i], results[i]);
        rows = rows.subspan(count);
    }
}

/// A cell of deep water may hold a corner of a steep bank, but never at its centre.
Vec3 off_the_bank(const WorldState& state, std::uint32_t row, Vec3 at) {
    const Breed& breed = state.breed(row);
    if (state.own_ground || !breed.swims() || !state.ground->is_open(breed.passability, at)) return at;
    const Surface surface = state.ground->surface(at);
    if (surface.water_depth > 0 || surface.bridge) return at;
    const std::optional<Vec2> centre =
        state.terrain.nearest_open_cell(breed.passability, from_above(at), tile_side * state.terrain.cell());
    return centre ? at_height(*centre, at.y) : at;
}

void resettle_one(WorldState& state, std::uint32_t row, const Bounds& box) {
    Animals& animals = state.animals;
    const Vec3 at = state.position(row);
    if (contains(grown(box, longest_clear), from_above(at)))
        animals.set(row, flag::hopeful, animals.has(row, flag::trapped));
    // What was called clear may reach into the box from outside it.
    if (!contains(grown(box, animals.clear[row] + animals.radius[row]), from_above(at)) ||
        animals.has(row, flag::hosted))
        return;
    // Where the ground has been unloaded it waits for it to come back.
    animals.clear[row] = 0;
    if (!state.ground->surface(at).loaded) return;
    const Bounds map = state.ground->bounds();
    if (animals.has(row, flag::airborne) && contains(map, from_above(at))) return lift(state, row, at.y);
    // Metres. One that has no place this near, as a fish whose pond is gone, stays where it is.
    const double reach =
        std::min(length(map.high - map.low), std::clamp(length(box.high - box.low), 256.0, 1024.0));
    set_down(state, row, way_clear(state, row, reach).value_or(at));
    animals.set(row, flag::bumped, true);
}

}  // namespace

void steer_and_move(WorldState& state) {
    Animals& animals = state.animals;
    const Crowd crowd{&state.grid, &animals, state.actors.records.data(), state.widest_body,
                      std::min(separation_rate, static_cast<float>(state.tick_rate)) / 2};
    // These passes read where the others are, so nothing moves until they are over.
    for_chunks(state.tasks, animals.awake(), rows_per_task, [&](std::uint32_t first, std::uint32_t end) {
        std::fill(animals.push_x + first, animals.push_x + end, 0.0F);
        std::fill(animals.push_z + first, animals.push_z + end, 0.0F);
        track_rows(state, first, end);
    });
    for_chunks(state.tasks, state.grid.size(), most_separated,
               [&](std::uint32_t first, std::uint32_t end) { state.kernels.separate(crowd, first, end); });
    const std::uint32_t blended = state.steerings.empty() ? 0 : flag::steered | flag::aloft;
    for_chunks(state.ground_tasks(), blended != 0 ? animals.awake() : 0, rows_per_task,
               [&](std::uint32_t first, std::uint32_t end) {
                   each_flagged(state, first, end, blended, [&](std::uint32_t row) { blend(state, row); });
               });
    for_chunks(state.ground_tasks(), animals.awake(), rows_per_task,
               [&](std::uint32_t first, std::uint32_t end) {
                   RowList sweeps;
                   RowList arrivals;
                   Unfinished unfinished{sweeps.data(), 0, arrivals.data(), 0};
                   state.kernels.steer(animals, first, end, state.tick_seconds(), unfinished);
                   // One that the host moves has no clear distance, so its step is never taken here, only
                   // proposed.
                   const auto unswept = std::ranges::remove_if(
                       std::span(sweeps).first(unfinished.sweep_count),
                       [&](std::uint32_t row) { return animals.has(row, flag::hosted | flag::aloft); });
                   sweep_rows(state, std::span(sweeps).first(unfinished.sweep_count - unswept.size()));
                   each_flagged(state, first, blended != 0 ? end : first, blended, [&](std::uint32_t row) {
                       if (animals.has(row, flag::aloft)) move_aloft(state, row);
                       end_blend(state, row);
                   });
                   for (const std::uint32_t row : std::span(arrivals).first(unfinished.arrival_count))
                       arrive(state, row);
               });
}

std::optional<Vec3> place_near(const WorldState& state, std::uint16_t species, Vec3 at) {
    constexpr double reach = 10;  // Metres.
    const Breed& breed = state.breeds[species];
    if (breed.physique.flies && contains(state.ground->bounds(), from_above(at))) return at;
    return nearest_open(*state.ground, breed.passability, at, state.search_spacing(), reach);
}

std::optional<Vec3> way_clear(const WorldState& state, std::uint32_t row, double reach) {
    const Passability& body = state.breed(row).passability;
    const Vec3 at = state.position(row);
    if (!state.own_ground && !state.ground->is_open(body, at)) {
        const Vec3 pushed = at_height(from_above(settle(*state.ground, body, at).position), at.y);
        if (state.ground->is_open(body, pushed)) return pushed;
    }
    const std::optional<Vec3> open = nearest_open(*state.ground, body, at, state.search_spacing(), reach);
    if (open || state.own_ground) return open;
    // That search thins out with distance, and can miss the last puddle.
    constexpr double most_cells = 512;
    const std::optional<Vec2> cell = state.terrain.nearest_open_cell(
        body, from_above(at), std::min(reach, most_cells * state.terrain.cell()));
    return cell ? std::optional(at_height(*cell, at.y)) : std::nullopt;
}

void set_down(WorldState& state, std::uint32_t row, Vec3 at) {
    at = off_the_bank(state, row, at);
    // From the point that it would be stored as, so that rounding cannot carry it over an edge afterward.
    const Passability& body = state.breed(row).passability;
    const Vec3 rounded = state.frame().metres(state.frame().point(at));
    const Vec3 before = state.position(row);
    const SweepResult result =
        settle(*state.ground, body, state.ground->is_open(body, rounded) ? rounded : at);
    stand_on(state, row, result.loaded ? result : SweepResult{.position = at});
    if (state.breed(row).aloft()) lift(state, row, at.y);
    if (!state.ticking) note_moved(state, row);
    state.animals.set(row, flag::hopeful, state.animals.has(row, flag::trapped));
    // It shows until the end of the next frame that runs a tick.
    if (length(from_above(at) - from_above(before)) > 0) state.animals.jump[row] = state.ticking ? 1 : 2;
}

bool move_clear(WorldState& state, std::uint32_t row) {
    constexpr double reach = 16;  // Metres.
    const Passability& body = state.breed(row).passability;
    const Vec3 at = state.position(row);
    // A flier gets clear on its wings.
    if (state.animals.has(row, flag::hosted) || state.breed(row).physique.flies ||
        state.ground->is_open(body, at) || !state.ground->surface(at).loaded) {
        return false;
    }
    if (const auto open = way_clear(state, row, reach)) set_down(state, row, *open);
    return true;
}

void resettle(WorldState& state, const Bounds& box) {
    Animals& animals = state.animals;
    if (state.own_ground) {
        state.ground_routes.ground_changed(at_height(box.low, 0), at_height(box.high, 0));
    } else {
        state.routes.ground_changed(NavNode::first_of(state.terrain.stand(box.low).cell),
                                    NavNode::first_of(state.terrain.stand(box.high).cell));
    }
    for (const std::uint32_t slot : slots_in(state, grown(box, longest_clear + state.widest_body)))
        resettle_one(state, animals.slots().row(slot), box);
    const Vec2 middle = (box.low + box.high) * 0.5;
    for (const std::uint32_t group :
         groups_near(state, state.frame().spot(middle), static_cast<float>(length(box.high - middle)))) {
        rouse(state, group, 1);
        each_member(animals, state.groups[group],
                    [&](std::uint32_t row) { prompt(state, row, Haste::soon); });
    }
}

}  // namespace veld
