// The third dimension: keeping fliers above the ground and swimmers between the bed and the surface.
#include "world/move/fly_swim.h"

#include <algorithm>

#include "ground/open_ground.h"
#include "ground/volume.h"
#include "world/move/stuck_detection.h"
#include "world/ops/placing.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

/// Metres a second of climb for each metre that it is out of its height.
constexpr float levelling = 0.8F;
constexpr float look_ahead = 1.2F;  ///< Seconds.
/// Metres that a flier keeps above what lies ahead, unless it is landing or striking.
constexpr float clearance = 1.5F;
constexpr float glide_slope = 0.45F;
/// Of its calm speed: the least at which it stays up.
constexpr float stalling_share = 0.6F;
/// The most that a flier in the open wants to be off its heading, as a unit vector: 40°.
constexpr Vec2f banked{0.643F, 0.766F};
constexpr float beside_home = 3;        ///< Metres.
constexpr float touching_down = 0.02F;  ///< Metres.

std::optional<Room> room_for(const WorldState& state, const Passability& body, Vec2 at, double y) {
    return state.own_ground ? room_at(*state.ground, body, at_height(at, y))
                            : state.terrain.room(body, at, y);
}

/// Metres that the highest floor over the next stretch lies above the body.
float floor_ahead(const WorldState& state, std::uint32_t index, Vec2f way, float here) {
    const Vec3 at = state.position(index);
    const float reach = std::max(1.0F, state.animals.speed[index] * look_ahead);
    const Passability& body = state.species_of(index).passability;
    float highest = here;
    for (const float distance : {std::min(0.6F, reach / 2), reach / 2, reach}) {
        const auto room = room_for(state, body, from_above(at) + widened(way * distance), at.y);
        if (room && room->ceiling > room->floor)
            highest = std::max(highest, static_cast<float>(room->floor - at.y));
    }
    return highest;
}

/// With nowhere to go it spirals down to land, or flies home if it cannot land here.
Vec3f come_down(const WorldState& state, std::uint32_t index, float height) {
    const Animals& animals = state.animals;
    const Group& group = state.groups[animals.records[index].group];
    const float speed = group.traits.move_speed;
    if (!can_alight(*state.ground, state.species_of(index).passability, state.position(index))) {
        // Beside its home it flies on, or a crowd that is there would hold it in the air.
        const Vec2f home = group.home.spot() - animals.spot(index);
        const Vec2f way = length(home) > beside_home ? direction_of(home) : animals.heading(index);
        return {way * speed, levelling * (clearance + floor_ahead(state, index, way, -height))};
    }
    return {turned(animals.heading(index), banked) * (stalling_share * speed * saturate(height / 3 - 0.5F)),
            -std::min(speed / 2, 0.5F + 1.5F * height)};
}

/// It can neither get on nor hang in the air, so it sinks, and glides on if it can.
Vec3f break_off(const WorldState& state, std::uint32_t index) {
    const float speed = state.groups[state.animals.records[index].group].traits.move_speed;
    return {state.animals.heading(index) * (stalling_share * speed), -std::max(1.0F, speed / 3)};
}

Vec3f fly(const WorldState& state, std::uint32_t index, Vec3f wanted, bool chasing, float height) {
    const Animals& animals = state.animals;
    const AnimalRecord& record = animals.records[index];
    const Traits& traits = state.groups[record.group].traits;
    // Once it is beside the body that draws it, it lands there or flies on.
    const bool idle = chasing && !animals.has(index, flag::bites) && length(wanted) < 1;
    if (length(wanted) == 0 || idle)
        return animals.has(index, flag::airborne) ? come_down(state, index, height) : Vec3f{};

    const Vec2f heading = animals.heading(index);
    const Vec2f way = direction_of(wanted.flat(), heading);
    const float ahead = floor_ahead(state, index, way, -height);
    if (chasing) {
        // Only what lies on the way need be cleared, and not the ground that its quarry stands on.
        const float near_floor = floor_ahead(state, index, way * 0.25F, -height);
        if (near_floor > 0) wanted.y = std::max(wanted.y, 4 * near_floor);
        return wanted;
    }
    if (animals.has(index, flag::landing) && record.travel == Travel::walking) {
        const float left = length(record.goal - animals.spot(index));
        const float level = std::min(traits.flight_height, glide_slope * left) + (left > 4 ? ahead : -height);
        return {at_most(wanted.flat(), 1 + left), 2 * levelling * level};
    }
    wanted.y +=
        std::clamp(levelling * (ahead + traits.flight_height), -traits.move_speed / 3, traits.move_speed / 2);
    wanted.y = std::max(wanted.y, 2 * (ahead + clearance));
    const float speed = std::max(length(wanted.flat()), stalling_share * traits.move_speed);
    const bool sharp = animals.has(index, flag::airborne) && dot(way, heading) < banked.z;
    const Vec2f onward =
        sharp ? turned(heading, {cross(heading, way) < 0 ? -banked.x : banked.x, banked.z}) : way;
    return {onward * speed, wanted.y};
}

/// Where the ground has several levels, a step may end on another than the one that it was tried on.
bool fits_its_level(const WorldState& state, const SpeciesRuntime& spec, Vec3 at) {
    if (!state.own_ground) return true;
    const std::optional<Room> room = room_at(*state.ground, spec.passability, at);
    return room && at.y >= room->floor && !is_buried(state, at, spec.passability.height) &&
           (!spec.swims() || state.ground->is_open(spec.passability, at));
}

/// A cell of deep water may hold a corner of a steep bank.
bool is_ashore(const WorldState& state, Vec3 at) {
    const Surface surface = state.ground->surface(at);
    return at.y > surface.height + surface.water_depth;
}

/// Where a step ends, if there is room there and nothing solid on the way.
std::optional<Vec3> try_step(const WorldState& state, std::uint32_t index, Vec2 step, double rise,
                             bool is_clear = false) {
    const SpeciesRuntime& spec = state.species_of(index);
    const Vec3 from = state.position(index);
    Vec3 to = at_height(from_above(from) + step, from.y + rise);
    if (spec.swims() && !is_clear && dot(step, step) > 0) {
        const Sweep sweep{&spec.passability, from, step};
        SweepResult result;
        state.ground->sweep({&sweep, 1}, {&result, 1});
        if (!result.loaded) return std::nullopt;
        to = at_height(from_above(result.position), to.y);
        if (!state.own_ground) state.animals.clear[index] = std::min(result.clear, longest_clear);
    }
    to = state.frame().metres(state.frame().point(to));
    const std::optional<Room> room = room_for(state, spec.passability, from_above(to), from.y);
    if (!room || room->floor > from.y + spec.body.climb_rate * state.tick_seconds()) return std::nullopt;
    // Rounding to a unit must not take it under the floor.
    to.y = std::max(std::min(to.y, room->ceiling), room->floor + metres_per_unit);
    const bool grounded = spec.swims() && to.y > room->ceiling;
    if (grounded && is_ashore(state, to)) return std::nullopt;
    const double height = spec.passability.height;
    const bool may_pass_through =
        state.own_ground || (!spec.swims() && length(step) > state.terrain.cell() / 2);
    if (may_pass_through &&
        !state.ground->sees(at_height(from_above(from), from.y + height / 2),
                            at_height(from_above(to), to.y + (rise > 0 ? height : height / 2)))) {
        return std::nullopt;
    }
    if (!fits_its_level(state, spec, to)) return std::nullopt;
    const bool skims =
        length(step) > 0.5 * state.tick_seconds() && state.animals.records[index].stall != Stall::pausing;
    if (!spec.swims()) state.animals.set(index, flag::airborne, to.y > room->floor + touching_down || skims);
    return to;
}

}  // namespace

Vec3f fly_swim_velocity(const WorldState& state, std::uint32_t index, Vec3f wanted, bool chasing) {
    const Animals& animals = state.animals;
    const SpeciesRuntime& spec = state.species_of(index);
    const Vec3 at = state.position(index);
    const std::optional<Room> room = room_for(state, spec.passability, from_above(at), at.y);
    if (!room) return {};
    const auto height = static_cast<float>(at.y - room->floor);
    const AnimalRecord& record = animals.records[index];
    const bool rests = record.stall != Stall::no && !record.travelling();
    // A goal has no height of its own, but a quarry has.
    if (const std::uint32_t target = find_body(state, record.target);
        target != none && !rests && !animals.has(index, flag::steered)) {
        wanted.y += 2 * levelling * to_metres(point_of(state, target).y - animals.y[index]);
        chasing = animals.has(index, flag::bites);
    }
    if (spec.body.flies && record.stall == Stall::pausing) {
        wanted = animals.has(index, flag::airborne) ? break_off(state, index) : Vec3f{};
    } else if (spec.body.flies) {
        wanted = fly(state, index, wanted, chasing, height);
    } else if (length(wanted.flat()) > 0) {
        const float ahead = floor_ahead(state, index, animals.heading(index), -height);
        if (ahead > 0) wanted.y = std::max(wanted.y, 2 * ahead + 0.1F);
    }
    wanted.y = std::min(wanted.y, spec.body.climb_rate);
    return at_most(wanted, animals.top_speed[index]);
}

void fly_swim_move(WorldState& state, std::uint32_t index, bool has_moved) {
    Animals& animals = state.animals;
    if (has_moved) {
        animals.x[index] -= animals.step_x[index];
        animals.z[index] -= animals.step_z[index];
    }
    Steering& steering = state.steerings[animals.records[index].slot];
    const float seconds = state.tick_seconds();
    const float change = 2 * animals.acceleration[index] * seconds;
    const float top = animals.top_speed[index];
    const float fastest_rise = std::min(top, state.species_of(index).body.climb_rate);
    const float climb =
        std::clamp(std::clamp(steering.wanted_climb, steering.climb - change, steering.climb + change), -top,
                   fastest_rise);
    const float spare =
        std::sqrt(std::max(0.0F, square(top) - square(length(animals.step(index)) / seconds)));
    steering.climb = std::clamp(climb, -spare, spare);
    if (animals.has(index, flag::hosted)) return;

    const Fixed3 from = animals.point(index);
    const Vec2 step = widened(animals.step(index));
    const double rise = steering.climb * seconds;
    if (rise == 0 && dot(step, step) == 0 && !state.own_ground && !animals.has(index, flag::airborne)) return;
    std::optional<Vec3> to = try_step(state, index, step, rise, has_moved);
    if (!to && rise != 0) to = try_step(state, index, step, 0, has_moved);
    if (!to) {
        animals.clear[index] = 0;
        animals.speed[index] /= 2;
        // It has met something that it did not see ahead, and rises to clear that.
        const float hop = std::min(climb + 2 * change, fastest_rise);
        if (state.species_of(index).body.flies && length(step) > 0 && !is_breaking_off(animals, index))
            to = try_step(state, index, {}, hop * seconds);
        if (!to) to = try_step(state, index, {}, climb * seconds);
    }
    const Fixed3 at = to ? state.frame().point(*to) : from;
    animals.x[index] = at.x;
    animals.y[index] = at.y;
    animals.z[index] = at.z;
    animals.step_x[index] = at.x - from.x;
    animals.step_y[index] = at.y - from.y;
    animals.step_z[index] = at.z - from.z;
    steering.climb = to_metres(at.y - from.y) / seconds;
    if (dot(widened(animals.step(index)), step) < 0.5 * dot(step, step))
        animals.set(index, flag::bumped, true);
}

}  // namespace veld
