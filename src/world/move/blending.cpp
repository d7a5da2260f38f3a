// Blending an animal's goal and forces into one velocity.
#include "world/move/blending.h"

#include <algorithm>

#include "behaviour/pulls.h"
#include "world/move/fly_swim.h"
#include "world/move/travel.h"
#include "world/sense/perception.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

/// The share of its calm speed below which the gentle forces do not move it.
constexpr float dead_zone = 0.2F;
/// Forces whose sum is less than this share of their sizes are in balance, and it stands.
constexpr float balance = 0.15F;
/// Metres within which a flier that does not mean to bite comes down to a body that draws it.
constexpr float final_approach = 6;
/// Radians off the wanted way that are tried in turn, to either side.
constexpr std::array feelers{0.45F, 0.95F, 1.5F, 2.1F, 2.7F};
constexpr std::uint32_t aiming_flags = flag::through | flag::facing;

struct Sum {
    Vec3f velocity;
    float fastest = 0;
    float sizes = 0;
    float nearest_draw = -1;  ///< Metres to the nearest body that draws it; negative for none.

    void add(Vec3f wanted, float weight) {
        velocity = velocity + wanted * weight;
        fastest = std::max(fastest, length(wanted));
        sizes += length(wanted) * weight;
    }
};

void add_pulls(const WorldState& state, std::uint32_t index, const Forces& forces, Sum& sum) {
    const Animals& animals = state.animals;
    const float upward = animals.has(index, flag::aloft) ? 1 : 0;
    for (const Pull& pull : std::span(forces.pulls).first(forces.pull_count)) {
        const std::uint32_t body = find_body(state, pull.body);
        if (body == none) continue;
        const Fixed3 at = point_of(state, body);
        const Vec3f velocity = velocity3_of(state, body);
        const Encounter encounter{
            .way = {at.spot() - animals.spot(index), to_metres(at.y - animals.y[index]) * upward},
            .velocity = {velocity.flat(), velocity.y * upward},
            .own_velocity = velocity3_of(state, index),
            .heading = animals.heading(index),
            .touching = animals.radius[index] + radius_of(state, body),
            .acceleration = animals.acceleration[index],
            .seconds = state.tick_seconds()};
        sum.add(wanted_by(pull, encounter), pull.weight);
        const float distance = length(encounter.way.flat());
        const bool draws = pull.kind != PullKind::evade && pull.kind != PullKind::avoid;
        if (draws && (sum.nearest_draw < 0 || distance < sum.nearest_draw)) sum.nearest_draw = distance;
    }
}

float clear_share(const WorldState& state, std::uint32_t index, Vec2f step) {
    const float share = open_share(state, index, step);
    if (!state.own_ground || !state.animals.has(index, flag::airborne)) return share;
    // It flies over whatever a heightfield has, but another ground may have a roof to keep it down.
    const auto sees = [&](float height, Vec2f way) {
        const Vec3 from = above(state, index, height);
        return state.ground->sees(from, at_height(from_above(from) + widened(way), from.y));
    };
    // A tall one may see over a ledge that stops its feet.
    constexpr float feet = 0.1F;
    const float middle = height_of(state, index) / 2;
    return sees(middle, step) && (middle <= 2 * feet || sees(feet, at_most(step, 1))) ? share : 0;
}

/// Turns `wanted` to the nearest way that is open for `reach` metres, or else to the most open one.
Vec2f round_obstacles(const WorldState& state, std::uint32_t index, Vec2f wanted, float reach) {
    const Vec2f probe = direction_of(wanted) * reach;
    float most = clear_share(state, index, probe);
    if (most >= 1) return wanted;
    Vec2f best = wanted;
    // The side that it already leans to comes first, and gets further, or it would dither before a wall.
    const float side = cross(wanted, state.animals.heading(index)) < 0 ? -1.0F : 1.0F;
    constexpr std::size_t head_start = 2;
    for (std::size_t turn = 0; turn < feelers.size() + head_start; ++turn) {
        for (const std::size_t number : {turn, turn - head_start}) {
            if (number >= feelers.size()) continue;
            const Vec2f veer = facing(feelers[number] * (number == turn ? side : -side));
            const float share = clear_share(state, index, turned(probe, veer));
            if (share >= 1) return turned(wanted, veer);
            if (share <= most) continue;
            most = share;
            best = turned(wanted, veer);
        }
    }
    return most * reach > 0.5F ? best * most : Vec2f{};
}

/// Metres ahead that it feels for obstacles: room to brake or turn, but no farther than it means to go.
float feeling_reach(const WorldState& state, std::uint32_t index, float speed, float nearest_draw) {
    const Animals& animals = state.animals;
    const bool flies = state.species_of(index).body.flies;
    float reach =
        std::max(state.steerings[animals.records[index].slot].forces.lookahead,
                 animals.radius[index] + 0.3F + speed * (0.2F + speed / (4 * animals.acceleration[index])));
    if (flies) {
        // If it felt so far that every way left the map, it would turn from one to another on the spot.
        const Bounds map = state.ground->bounds();
        const auto room = static_cast<float>(std::min(map.high.x - map.low.x, map.high.z - map.low.z) / 3);
        reach = std::min(reach + speed / animals.turn_rate[index], room);
    }
    if (nearest_draw >= 0) reach = std::min(reach, nearest_draw);
    const bool stops_at_aim = animals.pace[index] > 0 && (!flies || animals.has(index, flag::landing));
    return stops_at_aim ? std::min(reach, length(animals.aim(index) - animals.spot(index))) : reach;
}

/// It has none if it is left to make for its goal.
void choose_course(WorldState& state, std::uint32_t index) {
    const Animals& animals = state.animals;
    const AnimalRecord& record = animals.records[index];
    Steering& steering = state.steerings[record.slot];
    const Forces& forces = steering.forces;
    // The gentle forces would turn it from a victim that it could bite.
    Sum sum;
    if (!animals.has(index, flag::in_reach))
        sum = {forces.steady, forces.steady_speed, length(forces.steady)};
    add_pulls(state, index, forces, sum);
    const bool forced = length(sum.velocity) > 0;
    const bool has_goal = animals.pace[index] > 0;
    const Vec2f to_aim = animals.aim(index) - animals.spot(index);
    if (has_goal) {
        const float braked = std::min(std::sqrt(animals.acceleration[index] * length(to_aim)),
                                      length(to_aim) / state.tick_seconds());
        const float pace =
            animals.has(index, flag::through) ? animals.pace[index] : std::min(animals.pace[index], braked);
        sum.add(Vec3f(direction_of(to_aim) * pace), forced ? forces.goal_weight : 1);
    }
    Vec3f wanted = at_most(sum.velocity, sum.fastest);
    const float calm = state.groups[record.group].traits.move_speed;
    const bool listless = !has_goal && forces.pull_count == 0 && length(wanted) < dead_zone * calm;
    if (listless || length(sum.velocity) < balance * sum.sizes) wanted = {};
    const bool chasing =
        sum.nearest_draw >= 0 && (animals.has(index, flag::bites) || sum.nearest_draw < final_approach);
    if (animals.has(index, flag::aloft)) wanted = fly_swim_velocity(state, index, wanted, chasing);
    steering.wanted_climb = wanted.y;
    const bool flies = state.species_of(index).body.flies;
    const float speed = length(wanted.flat());
    steering.has_course = forced || flies || (!has_goal && sum.nearest_draw >= 0);
    steering.course = steering.has_course && speed > 0
                          ? round_obstacles(state, index, wanted.flat(),
                                            feeling_reach(state, index, speed, sum.nearest_draw))
                          : Vec2f{};
}

/// With no body and no place to steer by, a flier's or a swimmer's forces are steady until its next think.
bool is_cruising(const WorldState& state, std::uint32_t index, const Steering& steering) {
    const Animals& animals = state.animals;
    return animals.has(index, flag::aloft) && !animals.has(index, flag::has_target | flag::bumped) &&
           animals.pace[index] <= 0 && steering.forces.pull_count == 0;
}

}  // namespace

void blend(WorldState& state, std::uint32_t index) {
    /// Seconds between a cruiser's looks at the ground ahead. It feels farther than it goes in that time.
    constexpr float glance = 0.13F;
    Animals& animals = state.animals;
    const AnimalRecord& record = animals.records[index];
    Steering& steering = state.steerings[record.slot];
    const bool cruising = is_cruising(state, index, steering);
    if (cruising && steering.kept_for > 0) {
        --steering.kept_for;
    } else {
        choose_course(state, index);
        // One that sinks with no forces is coming down to land.
        const bool steady = cruising && (steering.wanted_climb >= 0 || animals.has(index, flag::steered));
        steering.kept_for = static_cast<std::uint8_t>(steady ? std::max(state.ticks(glance), 1U) - 1 : 0);
    }
    if (!steering.has_course) return;

    const float speed = length(steering.course);
    steering.overridden = true;
    steering.aim = animals.aim(index);
    steering.pace = std::exchange(animals.pace[index], speed);
    steering.arrival = std::exchange(animals.arrival[index], -1);
    steering.flags = animals.flags[index] & aiming_flags;
    if (animals.pace[index] > 0) {
        // Far enough that no turn toward it is too tight.
        animals.aim_at(index,
                       animals.spot(index) + direction_of(steering.course) * std::max(4.0F, 2 * speed));
        animals.set(index, flag::through, true);
        animals.set(index, flag::facing, false);
    } else if (const std::uint32_t target = find_body(state, record.target); target != none) {
        animals.aim_at(index, point_of(state, target).spot());
        animals.set(index, flag::facing, true);
    }
}

void end_blend(WorldState& state, std::uint32_t index) {
    Animals& animals = state.animals;
    Steering& steering = state.steerings[animals.records[index].slot];
    if (!std::exchange(steering.overridden, false)) return;
    animals.aim_at(index, steering.aim);
    animals.pace[index] = steering.pace;
    animals.arrival[index] = steering.arrival;
    animals.flags[index] = (animals.flags[index] & ~aiming_flags) | steering.flags;
    if (animals.records[index].travel == Travel::walking) arrive(state, index);
}

}  // namespace veld
