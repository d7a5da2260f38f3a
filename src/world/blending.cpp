// Blending an animal's goal and forces into one velocity, afresh every tick.
#include <algorithm>

#include "behaviour/pulls.h"
#include "world/phases.h"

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
    Drift velocity;
    float fastest = 0;
    float sizes = 0;
    float nearest_draw = -1;  ///< Metres to the nearest body that draws it; negative for none.

    void add(Drift wanted, float weight) {
        velocity = velocity + wanted * weight;
        fastest = std::max(fastest, length(wanted));
        sizes += length(wanted) * weight;
    }
};

void add_pulls(const WorldState& state, std::uint32_t row, const Forces& forces, Sum& sum) {
    const Animals& animals = state.animals;
    const float upward = animals.has(row, flag::aloft) ? 1 : 0;
    for (const Pull& pull : std::span(forces.pulls).first(forces.pull_count)) {
        const std::uint32_t body = find_body(state, pull.body);
        if (body == none) continue;
        const Point at = point_of(state, body);
        const Drift velocity = drift_of(state, body);
        const Encounter encounter{
            .way = {at.spot() - animals.spot(row), to_metres(at.y - animals.y[row]) * upward},
            .velocity = {velocity.flat, velocity.up * upward},
            .own_velocity = drift_of(state, row),
            .heading = animals.heading(row),
            .touching = animals.radius[row] + radius_of(state, body),
            .acceleration = animals.acceleration[row],
            .seconds = state.tick_seconds()};
        sum.add(wanted_by(pull, encounter), pull.weight);
        const float distance = length(encounter.way.flat);
        const bool draws = pull.kind != PullKind::evade && pull.kind != PullKind::avoid;
        if (draws && (sum.nearest_draw < 0 || distance < sum.nearest_draw)) sum.nearest_draw = distance;
    }
}

float clear_share(const WorldState& state, std::uint32_t row, Offset step) {
    const float share = open_share(state, row, step);
    if (!state.own_ground || !state.animals.has(row, flag::airborne)) return share;
    // It flies over whatever a heightfield has, but another ground may have a roof to keep it down.
    const auto sees = [&](float height, Offset way) {
        const Vec3 from = above(state, row, height);
        return state.ground->sees(from, at_height(from_above(from) + widened(way), from.y));
    };
    // A tall one may see over a ledge that stops its feet.
    constexpr float feet = 0.1F;
    const float middle = height_of(state, row) / 2;
    return sees(middle, step) && (middle <= 2 * feet || sees(feet, at_most(step, 1))) ? share : 0;
}

/// Turns `wanted` to the nearest way that is open for `reach` metres, or else to the most open one.
Offset round_obstacles(const WorldState& state, std::uint32_t row, Offset wanted, float reach) {
    const Offset probe = direction_of(wanted) * reach;
    float most = clear_share(state, row, probe);
    if (most >= 1) return wanted;
    Offset best = wanted;
    // The side that it already leans to comes first, and gets further, or it would dither before a wall.
    const float side = cross(wanted, state.animals.heading(row)) < 0 ? -1.0F : 1.0F;
    constexpr std::size_t head_start = 2;
    for (std::size_t turn = 0; turn < feelers.size() + head_start; ++turn) {
        for (const std::size_t index : {turn, turn - head_start}) {
            if (index >= feelers.size()) continue;
            const Offset veer = facing(feelers[index] * (index == turn ? side : -side));
            const float share = clear_share(state, row, turned(probe, veer));
            if (share >= 1) return turned(wanted, veer);
            if (share <= most) continue;
            most = share;
            best = turned(wanted, veer);
        }
    }
    return most * reach > 0.5F ? best * most : Offset{};
}

/// Metres ahead that it feels for obstacles: room to brake or turn, but no farther than it means to go.
float feeling_reach(const WorldState& state, std::uint32_t row, float speed, float nearest_draw) {
    const Animals& animals = state.animals;
    const bool flies = state.breed(row).physique.flies;
    float reach =
        std::max(state.steerings[animals.mind[row].slot].forces.lookahead,
                 animals.radius[row] + 0.3F + speed * (0.2F + speed / (4 * animals.acceleration[row])));
    if (flies) {
        // If it felt so far that every way left the map, it would turn from one to another on the spot.
        const Bounds map = state.ground->bounds();
        const auto room = static_cast<float>(std::min(map.high.x - map.low.x, map.high.z - map.low.z) / 3);
        reach = std::min(reach + speed / animals.turn_rate[row], room);
    }
    if (nearest_draw >= 0) reach = std::min(reach, nearest_draw);
    const bool stops_at_aim = animals.pace[row] > 0 && (!flies || animals.has(row, flag::landing));
    return stops_at_aim ? std::min(reach, length(animals.aim(row) - animals.spot(row))) : reach;
}

}  // namespace

void blend(WorldState& state, std::uint32_t row) {
    Animals& animals = state.animals;
    const Mind& mind = animals.mind[row];
    Steering& steering = state.steerings[mind.slot];
    const Forces& forces = steering.forces;
    // The gentle forces would turn it from a victim that it could bite.
    Sum sum;
    if (!animals.has(row, flag::in_reach)) sum = {forces.steady, forces.steady_speed, length(forces.steady)};
    add_pulls(state, row, forces, sum);
    const bool forced = length(sum.velocity) > 0;
    const bool has_goal = animals.pace[row] > 0;
    const Offset to_aim = animals.aim(row) - animals.spot(row);
    if (has_goal) {
        const float braked = std::min(std::sqrt(animals.acceleration[row] * length(to_aim)),
                                      length(to_aim) / state.tick_seconds());
        const float pace =
            animals.has(row, flag::through) ? animals.pace[row] : std::min(animals.pace[row], braked);
        sum.add({direction_of(to_aim) * pace}, forced ? forces.goal_weight : 1);
    }
    Drift wanted = at_most(sum.velocity, sum.fastest);
    const float calm = state.groups[mind.group].traits.move_speed;
    const bool listless = !has_goal && forces.pull_count == 0 && length(wanted) < dead_zone * calm;
    if (listless || length(sum.velocity) < balance * sum.sizes) wanted = {};
    const bool chasing =
        sum.nearest_draw >= 0 && (animals.has(row, flag::bites) || sum.nearest_draw < final_approach);
    if (animals.has(row, flag::aloft)) wanted = keep_aloft(state, row, wanted, chasing);
    steering.wanted_climb = wanted.up;
    const bool flies = state.breed(row).physique.flies;
    if (!forced && !flies && (has_goal || sum.nearest_draw < 0)) return;

    const float speed = length(wanted.flat);
    if (speed > 0)
        wanted.flat =
            round_obstacles(state, row, wanted.flat, feeling_reach(state, row, speed, sum.nearest_draw));

    steering.overridden = true;
    steering.aim = animals.aim(row);
    steering.pace = std::exchange(animals.pace[row], length(wanted.flat));
    steering.arrival = std::exchange(animals.arrival[row], -1);
    steering.flags = animals.flags[row] & aiming_flags;
    if (animals.pace[row] > 0) {
        // Far enough that no turn toward it is too tight.
        animals.aim_at(row, animals.spot(row) + direction_of(wanted.flat) * std::max(4.0F, 2 * speed));
        animals.set(row, flag::through, true);
        animals.set(row, flag::facing, false);
    } else if (const std::uint32_t target = find_body(state, mind.target); target != none) {
        animals.aim_at(row, point_of(state, target).spot());
        animals.set(row, flag::facing, true);
    }
}

void end_blend(WorldState& state, std::uint32_t row) {
    Animals& animals = state.animals;
    Steering& steering = state.steerings[animals.mind[row].slot];
    if (!std::exchange(steering.overridden, false)) return;
    animals.aim_at(row, steering.aim);
    animals.pace[row] = steering.pace;
    animals.arrival[row] = steering.arrival;
    animals.flags[row] = (animals.flags[row] & ~aiming_flags) | steering.flags;
    if (animals.mind[row].travel == Travel::walking) arrive(state, row);
}

}  // namespace veld
