// The third dimension: keeping fliers above the ground and swimmers between the bed and the surface.
#include <algorithm>

#include "ground/open_ground.h"
#include "ground/volume.h"
#include "world/phases.h"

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
constexpr Offset banked{0.643F, 0.766F};
constexpr float beside_home = 3;        ///< Metres.
constexpr float touching_down = 0.02F;  ///< Metres.
constexpr double toes = 0.1;            ///< Metres above its feet at which it feels for solids.

/// Metres that the highest floor over the next stretch lies above the body.
float floor_ahead(const WorldState& state, std::uint32_t row, Offset way, float here) {
    const Vec3 at = state.position(row);
    const float reach = std::max(1.0F, state.animals.speed[row] * look_ahead);
    float highest = here;
    for (const float distance : {std::min(0.6F, reach / 2), reach / 2, reach}) {
        const auto room = room_at(*state.ground, state.breed(row).passability,
                                  at_height(from_above(at) + widened(way * distance), at.y));
        if (room && room->ceiling > room->floor)
            highest = std::max(highest, static_cast<float>(room->floor - at.y));
    }
    return highest;
}

/// With nowhere to go it spirals down to land, or flies home if it cannot land here.
Drift come_down(const WorldState& state, std::uint32_t row, float height) {
    const Animals& animals = state.animals;
    const Group& group = state.groups[animals.mind[row].group];
    const float speed = group.traits.move_speed;
    if (!can_alight(*state.ground, state.breed(row).passability, state.position(row))) {
        // Beside its home it flies on, or a crowd that is there would hold it in the air.
        const Offset home = group.home.spot() - animals.spot(row);
        const Offset way = length(home) > beside_home ? direction_of(home) : animals.heading(row);
        return {way * speed, levelling * (clearance + floor_ahead(state, row, way, -height))};
    }
    return {turned(animals.heading(row), banked) * (stalling_share * speed * saturate(height / 3 - 0.5F)),
            -std::min(speed / 2, 0.5F + 1.5F * height)};
}

/// It can neither get on nor hang in the air, so it sinks, and glides on if it can.
Drift break_off(const WorldState& state, std::uint32_t row) {
    const float speed = state.groups[state.animals.mind[row].group].traits.move_speed;
    return {state.animals.heading(row) * (stalling_share * speed), -std::max(1.0F, speed / 3)};
}

Drift fly(const WorldState& state, std::uint32_t row, Drift wanted, bool chasing, float height) {
    const Animals& animals = state.animals;
    const Mind& mind = animals.mind[row];
    const Traits& traits = state.groups[mind.group].traits;
    // Once it is beside the body that draws it, it lands there or flies on.
    const bool idle = chasing && !animals.has(row, flag::bites) && length(wanted) < 1;
    if (length(wanted) == 0 || idle)
        return animals.has(row, flag::airborne) ? come_down(state, row, height) : Drift{};

    const Offset heading = animals.heading(row);
    const Offset way = direction_of(wanted.flat, heading);
    const float ahead = floor_ahead(state, row, way, -height);
    if (chasing) {
        // Only what lies on the way need be cleared, and not the ground that its quarry stands on.
        const float near_floor = floor_ahead(state, row, way * 0.25F, -height);
        if (near_floor > 0) wanted.up = std::max(wanted.up, 4 * near_floor);
        return wanted;
    }
    if (animals.has(row, flag::landing) && mind.travel == Travel::walking) {
        const float left = length(mind.goal - animals.spot(row));
        const float level = std::min(traits.flight_height, glide_slope * left) + (left > 4 ? ahead : -height);
        return {at_most(wanted.flat, 1 + left), 2 * levelling * level};
    }
    wanted.up +=
        std::clamp(levelling * (ahead + traits.flight_height), -traits.move_speed / 3, traits.move_speed / 2);
    wanted.up = std::max(wanted.up, 2 * (ahead + clearance));
    const float speed = std::max(length(wanted.flat), stalling_share * traits.move_speed);
    const bool sharp = animals.has(row, flag::airborne) && dot(way, heading) < banked.z;
    wanted.flat =
        (sharp ? turned(heading, {cross(heading, way) < 0 ? -banked.x : banked.x, banked.z}) : way) * speed;
    return wanted;
}

/// Whether its lower half is in a solid, which a ground with roofs may have above a floor.
bool is_buried(const WorldState& state, Vec3 at, double height) {
    return state.own_ground &&
           !state.ground->sees(at_height(from_above(at), at.y + std::min(toes, height / 2)),
                               at_height(from_above(at), at.y + std::max(toes, height / 2)));
}

/// Where the ground has several levels, a step may end on another than the one that it was tried on.
bool fits_its_level(const WorldState& state, const Breed& breed, Vec3 at) {
    if (!state.own_ground) return true;
    const std::optional<Room> room = room_at(*state.ground, breed.passability, at);
    return room && at.y >= room->floor && !is_buried(state, at, breed.passability.height) &&
           (!breed.swims() || state.ground->is_open(breed.passability, at));
}

/// A cell of deep water may hold a corner of a steep bank.
bool is_ashore(const WorldState& state, Vec3 at) {
    const Surface surface = state.ground->surface(at);
    return at.y > surface.height + surface.water_depth;
}

/// Where a step ends, if there is room there and nothing solid on the way.
std::optional<Vec3> try_step(const WorldState& state, std::uint32_t row, Vec2 step, double rise) {
    const Breed& breed = state.breed(row);
    const Vec3 from = state.position(row);
    Vec3 to = at_height(from_above(from) + step, from.y + rise);
    if (breed.swims() && length(step) > 0) {
        const Sweep sweep{&breed.passability, from, step};
        SweepResult result;
        state.ground->sweep({&sweep, 1}, {&result, 1});
        if (!result.loaded) return std::nullopt;
        to = at_height(from_above(result.position), to.y);
    }
    to = state.frame().metres(state.frame().point(to));
    const std::optional<Room> room =
        room_at(*state.ground, breed.passability, at_height(from_above(to), from.y));
    if (!room || room->floor > from.y + breed.physique.climb_rate * state.tick_seconds()) return std::nullopt;
    // Rounding to a unit must not take it under the floor.
    to.y = std::max(std::min(to.y, room->ceiling), room->floor + metres_per_unit);
    const bool grounded = breed.swims() && to.y > room->ceiling;
    if (grounded && is_ashore(state, to)) return std::nullopt;
    const double height = breed.passability.height;
    const bool may_pass_through =
        state.own_ground || (!breed.swims() && length(step) > state.terrain.cell() / 2);
    if (may_pass_through &&
        !state.ground->sees(at_height(from_above(from), from.y + height / 2),
                            at_height(from_above(to), to.y + (rise > 0 ? height : height / 2)))) {
        return std::nullopt;
    }
    if (!fits_its_level(state, breed, to)) return std::nullopt;
    const bool skims =
        length(step) > 0.5 * state.tick_seconds() && state.animals.mind[row].stall != Stall::pausing;
    if (!breed.swims()) state.animals.set(row, flag::airborne, to.y > room->floor + touching_down || skims);
    return to;
}

}  // namespace

Drift keep_aloft(const WorldState& state, std::uint32_t row, Drift wanted, bool chasing) {
    const Animals& animals = state.animals;
    const Breed& breed = state.breed(row);
    const Vec3 at = state.position(row);
    const std::optional<Room> room = room_at(*state.ground, breed.passability, at);
    if (!room) return {};
    const auto height = static_cast<float>(at.y - room->floor);
    const Mind& mind = animals.mind[row];
    const bool rests = mind.stall != Stall::no && !mind.travelling();
    // A goal has no height of its own, but a quarry has.
    if (const std::uint32_t target = find_body(state, mind.target);
        target != none && !rests && !animals.has(row, flag::steered)) {
        wanted.up += 2 * levelling * to_metres(point_of(state, target).y - animals.y[row]);
        chasing = animals.has(row, flag::bites);
    }
    if (breed.physique.flies && mind.stall == Stall::pausing) {
        wanted = animals.has(row, flag::airborne) ? break_off(state, row) : Drift{};
    } else if (breed.physique.flies) {
        wanted = fly(state, row, wanted, chasing, height);
    } else if (length(wanted.flat) > 0) {
        const float ahead = floor_ahead(state, row, animals.heading(row), -height);
        if (ahead > 0) wanted.up = std::max(wanted.up, 2 * ahead + 0.1F);
    }
    wanted.up = std::min(wanted.up, breed.physique.climb_rate);
    return at_most(wanted, animals.top_speed[row]);
}

void move_aloft(WorldState& state, std::uint32_t row) {
    Animals& animals = state.animals;
    Steering& steering = state.steerings[animals.mind[row].slot];
    const float seconds = state.tick_seconds();
    const float change = 2 * animals.acceleration[row] * seconds;
    const float top = animals.top_speed[row];
    const float fastest_rise = std::min(top, state.breed(row).physique.climb_rate);
    const float climb =
        std::clamp(std::clamp(steering.wanted_climb, steering.climb - change, steering.climb + change), -top,
                   fastest_rise);
    const float spare = std::sqrt(std::max(0.0F, square(top) - square(length(animals.step(row)) / seconds)));
    steering.climb = std::clamp(climb, -spare, spare);
    if (animals.has(row, flag::hosted)) return;

    const Point from = animals.point(row);
    const Vec2 step = widened(animals.step(row));
    const double rise = steering.climb * seconds;
    std::optional<Vec3> to = try_step(state, row, step, rise);
    if (!to && rise != 0) to = try_step(state, row, step, 0);
    if (!to) {
        animals.speed[row] /= 2;
        // It has met something that it did not see ahead, and rises to clear that.
        const float hop = std::min(climb + 2 * change, fastest_rise);
        if (state.breed(row).physique.flies && length(step) > 0 && !is_breaking_off(animals, row))
            to = try_step(state, row, {}, hop * seconds);
        if (!to) to = try_step(state, row, {}, climb * seconds);
    }
    const Point at = to ? state.frame().point(*to) : from;
    animals.x[row] = at.x;
    animals.y[row] = at.y;
    animals.z[row] = at.z;
    animals.step_x[row] = at.x - from.x;
    animals.step_y[row] = at.y - from.y;
    animals.step_z[row] = at.z - from.z;
    steering.climb = to_metres(at.y - from.y) / seconds;
    if (dot(widened(animals.step(row)), step) < 0.5 * dot(step, step)) animals.set(row, flag::bumped, true);
}

void lift(WorldState& state, std::uint32_t row, double height) {
    /// Metres under the surface, at most, at which a swimmer that was given no depth starts.
    constexpr double first_depth = 4;
    constexpr double thickest_roof = 64;  // Metres.
    Animals& animals = state.animals;
    const Breed& breed = state.breed(row);
    animals.clear[row] = animals.rise_x[row] = animals.rise_z[row] = 0;
    const std::optional<Room> room = room_at(*state.ground, breed.passability, state.position(row));
    if (!room) return;
    if (breed.swims() && (height < room->floor || height > room->ceiling))
        height = std::max((room->floor + room->ceiling) / 2, room->ceiling - first_depth);
    const bool airborne = height > room->floor + 0.5;
    Vec3 at = at_height(from_above(state.position(row)), std::max(height, room->floor + metres_per_unit));
    const double first = at.y;
    while (!breed.swims() && at.y < first + thickest_roof && is_buried(state, at, breed.passability.height))
        at.y += toes;
    // Out of the top of that and of any water on it, and not only its toes.
    if (at.y > first) {
        at.y += toes;
        at.y = std::max(at.y, room_at(*state.ground, breed.passability, at).value_or(*room).floor);
    }
    animals.y[row] = state.frame().point(at).y;
    animals.set(row, flag::airborne, !breed.swims() && (airborne || at.y > first));
}

}  // namespace veld
