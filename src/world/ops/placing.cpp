// Finding open ground near an animal, and setting it down there.
#include "world/ops/placing.h"

#include <algorithm>

#include "ground/open_ground.h"
#include "ground/volume.h"
#include "world/ops/crossing.h"
#include "world/ops/think_requests.h"
#include "world/ops/traits.h"
#include "world/ops/waking.h"
#include "world/store/slowdown.h"

namespace veld {
namespace {

/// A cell of deep water may hold a corner of a steep bank, but never at its centre.
Vec3 off_the_bank(const WorldState& state, std::uint32_t index, Vec3 at) {
    const SpeciesRuntime& spec = state.species_of(index);
    if (state.own_ground || !spec.swims() || !state.ground->is_open(spec.passability, at)) return at;
    const Surface surface = state.ground->surface(at);
    if (surface.water_depth > 0 || surface.bridge) return at;
    const std::optional<Vec2> centre =
        state.terrain.nearest_open_cell(spec.passability, from_above(at), tile_side * state.terrain.cell());
    return centre ? at_height(*centre, at.y) : at;
}

/// Metres of rise for each metre, beyond which a slope may be a bank.
constexpr float bank_slope = 0.3F;

/// A sheer bank goes under water within the last dry cell, so one that floats looks down it for the water.
float water_over_bank(const WorldState& state, const SweepResult& result) {
    const Vec2f rise{result.rise_x, result.rise_z};
    if (std::abs(rise.x) + std::abs(rise.z) <= bank_slope) return 0;
    for (const double cells : {0.0, 0.75}) {
        const Vec2 ahead =
            from_above(result.position) - widened(direction_of(rise)) * (cells * state.terrain.cell());
        const Surface below = state.terrain.surface(at_height(ahead, result.position.y));
        if (below.water_depth > 0)
            return std::max(static_cast<float>(below.height - result.position.y) + below.water_depth, 0.0F);
    }
    return 0;
}

/// Slows a wader, and floats a walker that swims once the water is over its draught.
void meet_water(WorldState& state, std::uint32_t index, const SweepResult& result) {
    constexpr float unchecked = 0.2F;  // Metres.
    Animals& animals = state.animals;
    const SpeciesRuntime& spec = state.species_of(index);
    // A ground of the host's need not tell of water in a sweep, nor end what is clear at the shore.
    const bool asks = state.own_ground && spec.floats();
    float water = asks ? state.ground->surface(result.position).water_depth : result.water_depth;
    if (water <= 0 && !asks && spec.floats()) water = water_over_bank(state, result);
    const float buoyed = spec.floats() ? water - spec.swimming.draught * scale_of(state, index) : 0;
    // Unchecked, one that wades down a bank would follow the bed under water.
    const float slope = std::abs(result.rise_x) + std::abs(result.rise_z);
    if (asks || (buoyed < 0 && slope > 0))
        animals.clear[index] = std::min(animals.clear[index], unchecked / std::max(1.0F, 4 * slope));
    const float depth = spec.aloft() ? 0 : water / spec.passability.height;
    const bool was_afloat = animals.is_afloat(index);
    animals.set(index, flag::wading, depth > slowdown::puddle && buoyed <= 0);
    animals.set(index, flag::wading_deep, depth > slowdown::deep || buoyed > 0);
    if (was_afloat != (buoyed > 0)) update_traits(state, index);
    if (buoyed <= 0) return;
    animals.y[index] =
        state.frame().point(at_height(from_above(result.position), result.position.y + buoyed)).y;
    animals.rise_x[index] = animals.rise_z[index] = 0;
    animals.speed[index] = std::min(animals.speed[index], spec.body.swim_speed);
}

void resettle_one(WorldState& state, std::uint32_t index, const Bounds& box) {
    Animals& animals = state.animals;
    const Vec3 at = state.position(index);
    if (contains(grown(box, longest_clear), from_above(at)))
        animals.set(index, flag::hopeful, animals.has(index, flag::trapped));
    // What was called clear, or a jump, may reach into the box from outside it.
    const Jump* jump = jump_of(state, index);
    const float ahead = jump != nullptr ? length(jump->span.flat()) : animals.clear[index];
    if (!contains(grown(box, ahead + animals.radius[index]), from_above(at)) ||
        animals.has(index, flag::hosted))
        return;
    if (jump != nullptr) {
        if (can_finish(state, index, *jump)) return;
        end_jump(state, index);
    }
    // Where the ground has been unloaded it waits for it to come back.
    animals.clear[index] = 0;
    if (!state.ground->surface(at).loaded) return;
    const Bounds map = state.ground->bounds();
    if (animals.has(index, flag::airborne) && contains(map, from_above(at))) return lift(state, index, at.y);
    // Metres. One that has no place this near, as a fish whose pond is gone, stays where it is.
    const double reach =
        std::min(length(map.high - map.low), std::clamp(length(box.high - box.low), 256.0, 1024.0));
    set_down(state, index, way_clear(state, index, reach).value_or(at));
    animals.set(index, flag::bumped, true);
}

}  // namespace

void stand_on(WorldState& state, std::uint32_t index, const SweepResult& result) {
    const Animals& animals = state.animals;
    const Fixed3 at = state.frame().point(result.position);
    animals.x[index] = at.x;
    animals.y[index] = at.y;
    animals.z[index] = at.z;
    // It follows the slope unchecked for as far as is clear, and its height must stay in range.
    constexpr float most_climb = 0.2 * max_altitude;
    const float slope = std::abs(result.rise_x) + std::abs(result.rise_z);
    animals.clear[index] =
        std::min(slope * result.clear > most_climb ? most_climb / slope : result.clear, longest_clear);
    animals.rise_x[index] = result.rise_x;
    animals.rise_z[index] = result.rise_z;
    if (result.water_depth > 0 || animals.has(index, flag::wading | flag::wading_deep) ||
        ((state.own_ground || slope > bank_slope) && state.species_of(index).floats()))
        meet_water(state, index, result);
}

bool is_buried(const WorldState& state, Vec3 at, double height) {
    return state.own_ground &&
           !state.ground->sees(at_height(from_above(at), at.y + std::min(toes, height / 2)),
                               at_height(from_above(at), at.y + std::max(toes, height / 2)));
}

void lift(WorldState& state, std::uint32_t index, double height) {
    /// Metres under the surface, at most, at which a swimmer that was given no depth starts.
    constexpr double first_depth = 4;
    constexpr double thickest_roof = 64;  // Metres.
    Animals& animals = state.animals;
    const SpeciesRuntime& spec = state.species_of(index);
    animals.clear[index] = animals.rise_x[index] = animals.rise_z[index] = 0;
    const std::optional<Room> room = room_at(*state.ground, spec.passability, state.position(index));
    if (!room) return;
    if (spec.swims() && (height < room->floor || height > room->ceiling))
        height = std::max((room->floor + room->ceiling) / 2, room->ceiling - first_depth);
    const bool airborne = height > room->floor + 0.5;
    if (!airborne && !spec.swims() && !state.own_ground) height = room->floor;
    Vec3 at = at_height(from_above(state.position(index)), std::max(height, room->floor + metres_per_unit));
    const double first = at.y;
    while (!spec.swims() && at.y < first + thickest_roof && is_buried(state, at, spec.passability.height))
        at.y += toes;
    // Out of the top of that and of any water on it, and not only its toes.
    if (at.y > first) {
        at.y += toes;
        at.y = std::max(at.y, room_at(*state.ground, spec.passability, at).value_or(*room).floor);
    }
    animals.y[index] = state.frame().point(at).y;
    animals.set(index, flag::airborne, !spec.swims() && (airborne || at.y > first));
}

std::optional<Vec3> place_near(const WorldState& state, std::uint16_t species, Vec3 at) {
    constexpr double reach = 10;  // Metres.
    const SpeciesRuntime& spec = state.species_table[species];
    if (spec.body.flies && contains(state.ground->bounds(), from_above(at))) return at;
    return nearest_open(*state.ground, spec.passability, at, state.search_spacing(), reach);
}

std::optional<Vec3> way_clear(const WorldState& state, std::uint32_t index, double reach) {
    const Passability& body = state.species_of(index).swimming;
    const Vec3 at = state.position(index);
    if (!state.own_ground && !state.ground->is_open(body, at)) {
        const Vec3 pushed = at_height(from_above(settle(*state.ground, body, at).position), at.y);
        if (state.ground->is_open(body, pushed)) return pushed;
    }
    const std::optional<Vec3> open = nearest_open(*state.ground, body, at, state.search_spacing(), reach);
    if (open || state.own_ground) return open;
    // That search thins out with distance, and can miss the last puddle.
    constexpr double most_probed_cells = 512;
    const std::optional<Vec2> cell = state.terrain.nearest_open_cell(
        body, from_above(at), std::min(reach, most_probed_cells * state.terrain.cell()));
    return cell ? std::optional(at_height(*cell, at.y)) : std::nullopt;
}

void set_down(WorldState& state, std::uint32_t index, Vec3 at) {
    end_jump(state, index);
    at = off_the_bank(state, index, at);
    // From the point that it would be stored as, so that rounding cannot carry it over an edge afterward.
    const Passability& body = state.species_of(index).swimming;
    const Vec3 rounded = state.frame().metres(state.frame().point(at));
    const Vec3 before = state.position(index);
    const SweepResult result =
        settle(*state.ground, body, state.ground->is_open(body, rounded) ? rounded : at);
    stand_on(state, index, result.loaded ? result : SweepResult{.position = at});
    if (state.species_of(index).aloft()) lift(state, index, at.y);
    if (!state.ticking) note_moved(state, index);
    state.animals.set(index, flag::hopeful, state.animals.has(index, flag::trapped));
    // It shows until the end of the next frame that runs a tick.
    if (length(from_above(at) - from_above(before)) > 0) state.animals.jump[index] = state.ticking ? 1 : 2;
}

bool move_clear(WorldState& state, std::uint32_t index) {
    constexpr double reach = 16;  // Metres.
    const Passability& body = state.species_of(index).swimming;
    const Vec3 at = state.position(index);
    // A flier gets clear on its wings.
    if (state.animals.has(index, flag::hosted) || state.species_of(index).body.flies ||
        jump_of(state, index) != nullptr || state.ground->is_open(body, at) ||
        !state.ground->surface(at).loaded) {
        return false;
    }
    if (const auto open = way_clear(state, index, reach)) set_down(state, index, *open);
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
        resettle_one(state, animals.slots().index_of(slot), box);
    const Vec2 middle = (box.low + box.high) * 0.5;
    for (const std::uint32_t group :
         groups_near(state, state.frame().spot(middle), static_cast<float>(length(box.high - middle)))) {
        wake_group(state, group, 1);
        each_member(animals, state.groups[group],
                    [&](std::uint32_t index) { request_think(state, index, ThinkUrgency::soon); });
    }
}

}  // namespace veld
