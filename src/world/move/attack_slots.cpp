// Keeping a place beside a moving body, worked out afresh every tick.
#include "world/move/attack_slots.h"

#include <algorithm>

#include "world/ops/halting.h"
#include "world/ops/think_requests.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

/// Metres outside the ring within which a biter faces its quarry and steps sideways.
constexpr float ring_depth = 0.35F;
/// Metres outside the ring at which it runs round to a place on the far side.
constexpr float outer_lane = 1.1F;
/// Metres inside the ring at which it slips past those who are already in their places.
constexpr float inner_lane = 0.75F;
/// Metres a second above which a quarry is chased, and not surrounded.
constexpr float bolting_speed = 1.5F;
constexpr float fastest_sidestep = 2;
/// Metres a second for each metre that it is out of place.
constexpr float sidestep_gain = 1.5F;
constexpr float closing_gain = 4;
/// The farthest round the ring that it aims at once, as unit vectors: 52°, and 29° behind a bolting quarry.
constexpr Vec2f wide_turn{0.788F, 0.616F};
constexpr Vec2f narrow_turn{0.485F, 0.875F};

/// Where an animal stands on the ring around its target.
struct SlotPlacement {
    Fixed2 target;
    Vec2f velocity;  ///< The target's.
    Vec2f side;      ///< From the target toward the animal.
    float distance = 0;
    Vec2f place;  ///< From the target toward the animal's place.
    float radius = 0;

    [[nodiscard]] bool bolting() const { return dot(velocity, velocity) > square(bolting_speed); }
    [[nodiscard]] bool far_round() const { return dot(side, place) < wide_turn.z; }
    [[nodiscard]] float way_round() const { return cross(side, place) < 0 ? -1 : 1; }
};

void run_to_place(const Animals& animals, std::uint32_t index, const SlotPlacement& bearing, float speed) {
    const Vec2f limit = bearing.bolting() ? narrow_turn : wide_turn;
    const bool near_enough = dot(bearing.side, bearing.place) >= limit.z;
    const Vec2f side =
        near_enough ? bearing.place : turned(bearing.side, {limit.x * bearing.way_round(), limit.z});
    const float lane =
        bearing.radius +
        (near_enough || bearing.bolting() || !animals.has(index, flag::bites) ? 0 : outer_lane);
    const float lead = std::min(std::max(bearing.distance - bearing.radius, 0.0F) / speed + 0.2F, 1.0F);
    animals.aim_at(index, bearing.target + (bearing.velocity * lead + side * lane));
    animals.pace[index] = speed;
    animals.set(index, flag::facing, false);
    animals.set(index, flag::through, bearing.bolting());
}

void hold_the_ring(const Animals& animals, std::uint32_t index, const SlotPlacement& bearing, float speed) {
    const Vec2f along{bearing.side.z, -bearing.side.x};
    const bool lunging = animals.has(index, flag::biting) && !animals.has(index, flag::landed);
    const bool passing = bearing.far_round() && !bearing.bolting();
    const float out_of_place =
        dot(bearing.side, bearing.place) > 0 ? cross(bearing.side, bearing.place) : bearing.way_round();
    const float sidestep = lunging ? 0
                                   : std::clamp(out_of_place * bearing.radius * sidestep_gain,
                                                -fastest_sidestep, fastest_sidestep);
    const float lane = bearing.radius - (passing ? inner_lane : 0);
    const float closing = dot(bearing.velocity, bearing.side) * -1 + (bearing.distance - lane) * closing_gain;

    const Vec2f push = along * (sidestep + dot(bearing.velocity, along)) +
                       bearing.side * std::clamp(-closing, 0.0F, fastest_sidestep);
    animals.push_x[index] += push.x;
    animals.push_z[index] += push.z;
    animals.aim_at(index, bearing.target);
    animals.pace[index] = std::clamp(closing, 0.0F, speed);
    animals.set(index, flag::facing | flag::through, true);
}

}  // namespace

void update_attack_slot(WorldState& state, std::uint32_t index) {
    Animals& animals = state.animals;
    AnimalRecord& record = animals.records[index];
    const std::uint32_t target = find_body(state, record.target);
    if (target == none) {
        animals.set(index, flag::has_target | flag::in_reach, false);
        halt(state, index, Travel::still);
        request_think(state, index, ThinkUrgency::soon);
        return;
    }
    const Fixed2 at = point_of(state, target).spot();
    const Vec2f away = animals.spot(index) - at;
    const float distance = length(away);
    const bool bites = animals.has(index, flag::bites);
    animals.set(index, flag::in_reach,
                bites && distance <= state.species_of(index).bite.reach + radius_of(state, target));
    if (record.travel != Travel::circling) return;

    const Vec2f place = record.goal - Fixed2{};
    const SlotPlacement bearing{
        at,       velocity_of(state, target), direction_of(away, -animals.heading(index)),
        distance, direction_of(place),        length(place)};
    // Alongside a bolting quarry it must turn in to bite before its place is reached, or it never would.
    const bool on_ring = distance <= bearing.radius + ring_depth * (bearing.bolting() ? 3.0F : 1.0F);
    if (bites && (on_ring || (animals.has(index, flag::biting) && !animals.has(index, flag::landed)))) {
        hold_the_ring(animals, index, bearing, record.goal_speed);
    } else {
        run_to_place(animals, index, bearing, record.goal_speed);
    }
}

}  // namespace veld
