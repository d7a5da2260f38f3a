// Crowds under orders: waiting a turn at a narrow place, and stopping at the rim of those who have arrived.
#include "world/move/queueing.h"

#include "world/move/pathfinding.h"
#include "world/ops/halting.h"
#include "world/sense/perception.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

/// Stalls in a row after which the place that it was ordered to counts as unreachable.
constexpr std::uint8_t most_stalls = 3;
/// The same for one that is pressing on a crowd, which gives way slowly.
constexpr std::uint8_t most_crowded_stalls = 15;
/// Metres between outlines within which another animal is in its way.
constexpr float elbow_room = 0.3F;
/// Metres within which it heeds the rest of a queue, and from its goal within which a crowd can fill that.
constexpr float queue_reach = 40;
/// The share of a disc that a crowd must cover to fill it. Each stall asks for less, as a crowd that is
/// against a wall covers no more than half.
constexpr float filled_share = 0.6F;
/// Metres between goals that count as one place.
constexpr float same_place = 3;

/// Calls `test(other, distance)` for the other animals near a place until it holds. Returns whether it did.
template <class Test>
bool any_animal_near(const WorldState& state, std::uint32_t index, Fixed2 centre, float radius,
                     const Test& test) {
    bool found = false;
    state.grid.each_within(centre, radius, animal_tag, [&](std::uint32_t body, Vec2f offset) {
        found = !is_actor(body) && body != index && test(body, length(offset));
        return !found;
    });
    return found;
}

bool is_hemmed_in(const WorldState& state, std::uint32_t index) {
    const float own = state.animals.radius[index] + elbow_room;
    return any_animal_near(
        state, index, state.animals.spot(index), own + state.widest_body,
        [&](std::uint32_t other, float distance) { return distance < own + state.animals.radius[other]; });
}

bool goal_is_full(const WorldState& state, std::uint32_t index) {
    const Fixed2 goal = state.animals.records[index].goal;
    const Vec2f way = goal - state.animals.spot(index);
    if (length(way) > queue_reach || open_share(state, index, way) < 1) return false;
    // In whole parts, so that the order of the sum does not matter.
    constexpr float parts = 4096;
    const float needed = filled_share * dot(way, way) * parts /
                         (1 + static_cast<float>(state.animals.records[index].stalls) / 4);
    std::int64_t covered = 0;
    return any_animal_near(state, index, goal, length(way), [&](std::uint32_t other, float /*distance*/) {
        covered += nearest(square(state.animals.radius[other]) * parts);
        return static_cast<float>(covered) >= needed;
    });
}

/// Whether others that are bound for the same place are getting on, so that its turn will come.
bool queue_is_moving(const WorldState& state, std::uint32_t index) {
    const Animals& animals = state.animals;
    return any_animal_near(state, index, animals.spot(index), queue_reach,
                           [&](std::uint32_t other, float /*distance*/) {
                               const AnimalRecord& record = animals.records[other];
                               const Vec2f velocity = velocity_of(state, other);
                               return record.travel == Travel::walking && record.stall == Stall::no &&
                                      record.history.count <= 2 &&
                                      length(record.goal - animals.records[index].goal) < same_place &&
                                      dot(velocity, direction_of(animals.aim(other) - animals.spot(other))) >
                                          record.goal_speed / 2;
                           });
}

}  // namespace

void judge_jams(WorldState& state) {
    for (const std::uint32_t index : state.flagged(flag::jammed)) {
        state.animals.set(index, flag::jammed, false);
        AnimalRecord& record = state.animals.records[index];
        if (record.stall == Stall::no) continue;
        const bool crowded = is_hemmed_in(state, index);
        // One that knew it could not get there gives up, as a new search might send it back the way it came.
        const bool hopeless = record.path == PathKind::unreachable;
        const bool queues = crowded && !hopeless;
        if (queues && goal_is_full(state, index)) {
            finish(state, index, Travel::arrived);
        } else if (queues && queue_is_moving(state, index)) {
            record.stalls = std::min<std::uint8_t>(record.stalls + 1, most_stalls - 1);
        } else if (hopeless || ++record.stalls >= (crowded ? most_crowded_stalls : most_stalls)) {
            finish(state, index, Travel::blocked);
        }
    }
}

}  // namespace veld
