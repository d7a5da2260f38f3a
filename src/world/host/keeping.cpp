// The host's calls about animals that people keep: feeding, trust, their home, and riding.
#include "base/float_mode.h"
#include "world/host/commands.h"
#include "world/host/control.h"
#include "world/host/input_checks.h"
#include "world/life/vitals.h"
#include "world/ops/capacity.h"
#include "world/ops/components.h"
#include "world/ops/membership.h"
#include "world/ops/orders.h"
#include "world/ops/placing.h"
#include "world/ops/taming.h"
#include "world/population/rehoming.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

/// A change of owner is two, and one for its young.
constexpr std::size_t most_trust_events = 4;

std::string this_animal(const WorldState& state, std::uint32_t index) {
    return "this " + in_quotes(state.species_table.id(state.animals.species[index]));
}

Status check_mount(const WorldState& state, std::uint32_t index, std::uint32_t actor) {
    const SpeciesRuntime& spec = state.species_of(index);
    if (!spec.riding.rideable || spec.aloft())
        return bad_value("animal",
                         "a walker with `riding.rideable`, which " + this_animal(state, index) + " is not");
    if (state.vitals_of(index).growth < 1)
        return bad_value("animal", "a grown one, but this one is too young to ride");
    if (state.animals.has(index, flag::hosted))
        return bad_value("animal", "one that Veld moves, and not the host");
    if (rider_of(state, index) != none) return is_ridden();
    if (state.animals.find(state.actors.records[actor].ride.mount) != none)
        return bad_value("rider", "one who is not riding already");
    if (!will_carry(state, index, actor))
        return bad_value("rider", "one whom " + this_animal(state, index) + " trusts, to at least " +
                                      spelled(spec.riding.trust));
    return {};
}

/// The index of the actor who rides it.
Result<std::uint32_t> find_rider(const WorldState& state, AnimalHandle animal) {
    const std::uint32_t index = living_index(state, animal);
    if (index == none) return stale("animal");
    const std::uint32_t rider = rider_of(state, index);
    if (rider == none) return bad_value("animal", "one that has a rider");
    return rider;
}

}  // namespace

Status World::feed(AnimalHandle animal, ActorHandle by, float food) {
    const StandardFloats floats;
    WorldState& state = *state_;
    if (living_index(state, animal) == none) return stale("animal");
    if (actor_index(state, by) == none) return stale("actor");
    if (Status valid = check_number(food, {1e-6, 1e6}, "food"); !valid) return valid;
    const bool tames = is_tameable(state.species_of(living_index(state, animal)));
    if (tames && !(make_room(state, 0, 1, 0) && state.events.reserve_more(most_trust_events) &&
                   state.trusts.reserve(state.animals.slots().size()) &&
                   state.host_data.reserve(state.animals.slots().size())))
        return out_of_memory();
    const std::uint32_t index = wake_animal(state, animal);
    nourish(state, index, food);
    credit_food(state, index, ref_to(by), food);
    if (tames) update_tameness(state, index);
    return log_command<&World::feed>(state, animal, by, food);
}

Status World::set_trust(AnimalHandle animal, ActorHandle person, float trust) {
    const StandardFloats floats;
    WorldState& state = *state_;
    const std::uint32_t index = living_index(state, animal);
    if (index == none) return stale("animal");
    if (actor_index(state, person) == none) return stale("actor");
    if (Status valid = check_number(trust, share_range, "trust"); !valid) return valid;
    if (!is_tameable(state.species_of(index)))
        return bad_value("animal",
                         "one that can be tamed, but " + this_animal(state, index) + " has no `taming.food`");
    if (!state.events.reserve_more(most_trust_events) || !add_trust(state, animal.index))
        return out_of_memory();
    replace_trust(state, wake_animal(state, animal), ref_to(person), trust);
    return log_command<&World::set_trust>(state, animal, person, trust);
}

Status World::set_home(AnimalHandle animal, Vec3 position) {
    const StandardFloats floats;
    WorldState& state = *state_;
    const std::uint32_t index = living_index(state, animal);
    if (index == none) return stale("animal");
    if (!is_position(position)) return bad_position();
    const std::optional<Vec3> open = place_near(state, state.animals.species[index], position);
    if (!open) return bad_value("position", "a place within 10 m of open ground");
    const std::uint32_t group = state.animals.records[index].group;
    give_home(state, group, *open);
    state.groups[group].has_fold = true;
    // Its bout, and its den, were about the old one.
    GroupMind& mind = state.groups[group].mind;
    mind.bout = Bout::undecided;
    mind.ends = mind.recall(Recall::shelter).until = 0;
    return log_command<&World::set_home>(state, animal, position);
}

Status World::mount(AnimalHandle animal, ActorHandle rider) {
    const StandardFloats floats;
    WorldState& state = *state_;
    const std::uint32_t actor = actor_index(state, rider);
    if (living_index(state, animal) == none) return stale("animal");
    if (actor == none) return stale("actor");
    if (Status valid = check_mount(state, living_index(state, animal), actor); !valid) return valid;
    if (!make_room(state, 0, 1, 0) || !add_host_data(state, animal.index)) return out_of_memory();
    const std::uint32_t index = wake_animal(state, animal);
    static_cast<void>(go_own_way(state, index));  // There is room.
    set_order(state, index, OrderKind::hold, ref_to(rider));
    state.actors.records[actor].ride = {.mount = state.animals.ref(index)};
    seat_rider(state, actor, index);
    return log_command<&World::mount>(state, animal, rider);
}

bool World::can_mount(AnimalHandle animal, ActorHandle rider) const {
    const std::uint32_t index = living_index(*state_, animal);
    const std::uint32_t actor = actor_index(*state_, rider);
    return index != none && actor != none && check_mount(*state_, index, actor);
}

Status World::ride(AnimalHandle animal, const Reins& reins) {
    const StandardFloats floats;
    const Result<std::uint32_t> rider = find_rider(*state_, animal);
    if (!rider) return rider.error();
    if (!is_coordinate(reins.direction)) return bad_value("direction", "finite numbers");
    if (Status valid = check_number(reins.speed, {0, 1000}, "speed"); !valid) return valid;
    Ride& ride = state_->actors.records[*rider].ride;
    ride.way = direction_of(narrowed(reins.direction), {});
    ride.speed = reins.speed;
    return log_command<&World::ride>(*state_, animal, reins);
}

Result<Vec3> World::dismount(AnimalHandle animal) {
    const StandardFloats floats;
    WorldState& state = *state_;
    const Result<std::uint32_t> rider = find_rider(state, animal);
    if (!rider) return rider.error();
    wake_animal(state, animal);
    end_ride(state, *rider);
    log_command<&World::dismount>(state, animal);
    return state.frame().metres(state.actors.point(*rider));
}

}  // namespace veld
