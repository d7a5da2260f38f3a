// The host taking a hand with one animal: adopting, moving, ordering and removing it.
#include "base/float_mode.h"
#include "world/input_checks.h"
#include "world/input_log.h"
#include "world/phases.h"

namespace veld {
namespace {

constexpr Range order_speed_range{0, 1000};
constexpr Range following_range{0.1, 1000};

void hand_over(WorldState& state, std::uint32_t row, Control control) {
    Animals& animals = state.animals;
    animals.set(row, flag::hosted, control.mover != Mover::veld);
    animals.set(row, flag::host_routes, control.mover == Mover::host_orders);
    animals.set(row, flag::host_damage, control.host_damage);
    animals.clear[row] = 0;
}

void put_at(WorldState& state, std::uint32_t row, Vec3 position) {
    const Point at = state.frame().point(position);
    state.animals.x[row] = at.x;
    state.animals.y[row] = at.y;
    state.animals.z[row] = at.z;
    state.animals.clear[row] = 0;
    note_moved(state, row);
}

void face(WorldState& state, std::uint32_t row, float yaw) {
    const Offset heading = facing(yaw);
    state.animals.heading_x[row] = heading.x;
    state.animals.heading_z[row] = heading.z;
}

/// The host may put its own animals anywhere.
Result<Vec3> landing_place(const WorldState& state, std::uint16_t species, Vec3 position, bool hosted) {
    if (!is_position(position)) return bad_position();
    const std::optional<Vec3> open = hosted ? position : place_near(state, species, position);
    if (!open) return bad_value("position", "a place within 10 m of open ground");
    return *open;
}

Status check_control(Control control) {
    return control.mover <= Mover::host_orders ? Status() : bad_value("mover", "a known mover");
}

Status check_order(const WorldState& state, AnimalHandle animal, const Order& order) {
    if (order.kind > OrderKind::follow) return bad_value("kind", "a known order");
    if (!is_position(order.position)) return bad_position();
    if (order.kind == OrderKind::follow) {
        const bool found =
            order.actor ? actor_row(state, order.actor) != none : living_row(state, order.animal) != none;
        if (!found) return stale("leader");
        if (!order.actor && order.animal == animal) return bad_value("animal", "another animal to follow");
    }
    if (Status valid = check_number(order.speed, order_speed_range, "speed"); !valid) return valid;
    return check_number(order.distance, following_range, "distance");
}

}  // namespace

bool make_charge(WorldState& state, std::uint32_t slot) {
    return slot < state.charges.size() || state.charges.resize(slot + 1);
}

std::uint32_t woken(WorldState& state, AnimalHandle animal) {
    rouse(state, state.animals.mind[living_row(state, animal)].group, 0);
    return living_row(state, animal);
}

Result<AnimalHandle> World::adopt(const Adoption& adoption) {
    const StandardFloats floats;
    WorldState& state = *state_;
    const Result<std::uint16_t> species = ground_species(state, adoption.species);
    if (!species) return species.error();
    const float full_health = state.breeds[*species].physique.health;
    for (const Status& status :
         {check_number(adoption.yaw, yaw_range, "yaw"), check_control(adoption.control),
          check_number(adoption.health.value_or(full_health), {1e-6, full_health}, "health"),
          check_number(state.animals.size() + 1, {0, max_animals}, "animals")}) {
        if (!status) return status.error();
    }
    if (adoption.group > state.groups.size() ||
        (adoption.group > 0 && (state.groups[adoption.group - 1].species != *species ||
                                state.groups[adoption.group - 1].tenure == Tenure::disbanded))) {
        return bad_value("group", "0, or a group of " + in_quotes(adoption.species));
    }
    const bool hosted = adoption.control.mover != Mover::veld;
    const Result<Vec3> place = landing_place(state, *species, adoption.position, hosted);
    if (!place) return place.error();
    if (!make_room_for(state, *species, 1, adoption.group == 0 ? 1 : 0) ||
        !state.charges.reserve(state.animals.slots().size() + 1) ||
        !state.proposals.reserve(state.hosted + 1) || !state.events.reserve_more(1)) {
        return out_of_memory();
    }

    const std::uint32_t row = take_in(state, *species, adoption.group - 1, *place);
    const Ref ref = state.animals.ref(row);
    static_cast<void>(make_charge(state, ref.slot));  // There is room.
    state.charges[ref.slot].user = state.events.back().subject.user = adoption.user;
    state.animals.mind[row].health = adoption.health.value_or(full_health);
    face(state, row, adoption.yaw);
    if (hosted) put_at(state, row, *place);
    state.hosted += hosted ? 1 : 0;
    hand_over(state, row, adoption.control);
    record(state, Input::adopt, adoption);
    return AnimalHandle{ref.slot, ref.generation};
}

Status World::remove_animal(AnimalHandle animal) {
    const StandardFloats floats;
    WorldState& state = *state_;
    if (living_row(state, animal) == none) return stale("animal");
    if (!state.events.reserve_more(1)) return out_of_memory();
    const std::uint32_t row = woken(state, animal);
    report(state, row, none, {.kind = EventKind::removed});
    ++state.counters.removals;
    give_up_member(state, row);
    return record(state, Input::remove_animal, animal);
}

Status World::teleport(AnimalHandle animal, Vec3 position, float yaw) {
    const StandardFloats floats;
    WorldState& state = *state_;
    std::uint32_t row = living_row(state, animal);
    if (row == none) return stale("animal");
    if (Status valid = check_number(yaw, yaw_range, "yaw"); !valid) return valid;
    const bool hosted = state.animals.has(row, flag::hosted);
    const Result<Vec3> place = landing_place(state, state.animals.species[row], position, hosted);
    if (!place) return place.error();

    row = woken(state, animal);
    set_down(state, row, *place);
    note_moved(state, row);
    if (hosted) put_at(state, row, *place);
    face(state, row, yaw);
    state.animals.speed[row] = 0;
    state.animals.set(row, flag::in_reach, false);
    halt(state, row, Travel::still);
    prompt(state, row, Haste::now);
    return record(state, Input::teleport, animal, position, yaw);
}

Status World::set_user_value(AnimalHandle animal, std::uint64_t user) {
    WorldState& state = *state_;
    if (living_row(state, animal) == none) return stale("animal");
    if (!make_charge(state, animal.index)) return out_of_memory();
    state.charges[animal.index].user = user;
    return record(state, Input::set_user_value, animal, user);
}

Status World::give_order(AnimalHandle animal, const Order& order) {
    const StandardFloats floats;
    WorldState& state = *state_;
    if (living_row(state, animal) == none) return stale("animal");
    if (Status valid = check_order(state, animal, order); !valid) return valid;
    if (!make_charge(state, animal.index)) return out_of_memory();

    Charge& charge = state.charges[animal.index];
    charge.order = order.kind;
    charge.place = order.position;
    charge.leader = order.actor ? ref_to(order.actor) : Ref{order.animal.index, order.animal.generation};
    charge.speed = order.speed;
    charge.distance = order.distance;
    charge.fearless = order.fearless;
    const std::uint32_t row = woken(state, animal);
    state.animals.set(row, flag::ordered, order.kind != OrderKind::release);
    halt(state, row, Travel::still);
    state.animals.think_at[row] = state.now;
    return record(state, Input::give_order, animal, order);
}

Status World::set_control(AnimalHandle animal, Control control) {
    const StandardFloats floats;
    WorldState& state = *state_;
    std::uint32_t row = living_row(state, animal);
    if (row == none) return stale("animal");
    if (Status valid = check_control(control); !valid) return valid;
    const bool was_hosted = state.animals.has(row, flag::hosted);
    const bool hosted = control.mover != Mover::veld;
    const Result<Vec3> place =
        landing_place(state, state.animals.species[row], state.position(row), hosted || !was_hosted);
    if (!place) return place.error();
    if (!state.proposals.reserve(state.hosted + 1) || !make_charge(state, animal.index))
        return out_of_memory();

    row = woken(state, animal);
    state.hosted = state.hosted + (hosted ? 1 : 0) - (was_hosted ? 1 : 0);
    hand_over(state, row, control);
    if (was_hosted && !hosted) set_down(state, row, *place);
    note_moved(state, row);
    state.animals.set(row, flag::bumped, true);  // Its way is planned again, by whoever plans it now.
    return record(state, Input::set_control, animal, control);
}

std::span<const MoveProposal> World::move_proposals() const {
    return state_->proposals.part(0, state_->proposals.size());
}

Status World::report_moves(std::span<const MoveReport> reports) {
    const StandardFloats floats;
    WorldState& state = *state_;
    for (const MoveReport& move : reports) {
        const std::uint32_t row = state.animals.find({move.animal.index, move.animal.generation});
        if (row == none) return stale("animal");
        if (!state.animals.has(row, flag::hosted)) return bad_value("animal", "one that the host moves");
        if (move.outcome > MoveOutcome::unreachable) return bad_value("outcome", "a known outcome");
        if (!is_position(move.position)) return bad_position();
    }
    for (const MoveReport& move : reports) {
        if (living_row(state, move.animal) == none) continue;  // Killed since it was proposed.
        const std::uint32_t row = woken(state, move.animal);
        put_at(state, row, move.position);
        Mind& mind = state.animals.mind[row];
        if (move.outcome == MoveOutcome::arrived && mind.travel == Travel::walking)
            finish(state, row, Travel::arrived);
        if (move.outcome == MoveOutcome::unreachable && mind.travelling()) {
            finish(state, row, Travel::blocked);
            mind.stall = Stall::released;
        }
    }
    return record(state, Input::report_moves, reports);
}

void propose_moves(WorldState& state) {
    state.proposals.clear();
    if (state.hosted == 0) return;
    const Animals& animals = state.animals;
    for (const std::uint32_t row : state.flagged(flag::hosted)) {
        const Mind& mind = animals.mind[row];
        const Party party = party_of(state, row);
        const Spot goal = mind.travel == Travel::circling ? animals.aim(row) : mind.goal;
        MoveProposal& proposal = state.proposals.push({.animal = party.animal,
                                                       .user = party.user,
                                                       .velocity = widened(velocity_of(state, row)),
                                                       .yaw = yaw_of(animals.heading(row)),
                                                       .has_goal = mind.travelling(),
                                                       .order = state.charges[mind.slot].goals,
                                                       .climb = drift_of(state, row).up});
        if (!proposal.has_goal) continue;
        proposal.goal = at_height(state.frame().metres(goal), goal_height(state, row));
        proposal.speed = mind.goal_speed;
        // Beside its quarry it aims at the quarry itself, and must stop short.
        proposal.arrival_radius =
            animals.has(row, flag::facing) ? length(mind.goal - Spot{}) : mind.goal_arrival;
    }
}

}  // namespace veld
