// The host taking a hand with one animal: adopting, moving, ordering and removing it.
#include "world/host/control.h"

#include "base/float_mode.h"
#include "world/brain/drives.h"
#include "world/host/commands.h"
#include "world/host/input_checks.h"
#include "world/move/travel.h"
#include "world/ops/capacity.h"
#include "world/ops/components.h"
#include "world/ops/events.h"
#include "world/ops/halting.h"
#include "world/ops/leaving_signs.h"
#include "world/ops/membership.h"
#include "world/ops/orders.h"
#include "world/ops/placing.h"
#include "world/ops/think_requests.h"
#include "world/ops/waking.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

constexpr Range order_speed_range{0, 1000};
constexpr Range following_range{0.1, 1000};
constexpr Range gathering_range{0, 1000};

void hand_over(WorldState& state, std::uint32_t index, Control control) {
    Animals& animals = state.animals;
    animals.set(index, flag::hosted, control.mover != Mover::veld);
    animals.set(index, flag::host_routes, control.mover == Mover::host_orders);
    animals.set(index, flag::host_damage, control.host_damage);
    animals.clear[index] = 0;
}

void put_at(WorldState& state, std::uint32_t index, Vec3 position) {
    const Fixed3 at = state.frame().point(position);
    state.animals.x[index] = at.x;
    state.animals.y[index] = at.y;
    state.animals.z[index] = at.z;
    state.animals.clear[index] = 0;
    note_moved(state, index);
}

void face(WorldState& state, std::uint32_t index, float yaw) {
    const Vec2f heading = facing(yaw);
    state.animals.heading_x[index] = heading.x;
    state.animals.heading_z[index] = heading.z;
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

Status check_flock(const WorldState& state, AnimalHandle herder, const Order& order) {
    const std::uint32_t member = living_index(state, order.animal);
    if (member == none) return stale("animal to herd");
    if (order.animal == herder) return bad_value("animal", "another animal to herd");
    if (!state.brain(member).gives_way)
        return bad_value("animal", "one that can be herded, but the brain of this " +
                                       in_quotes(state.species_table.id(state.animals.species[member])) +
                                       " has no `give_way` row");
    return check_number(order.range, gathering_range, "range");
}

Status check_order(const WorldState& state, AnimalHandle animal, const Order& order) {
    if (order.kind > OrderKind::home) return bad_value("kind", "a known order");
    if (rider_of(state, living_index(state, animal)) != none) return is_ridden();
    if (!is_position(order.position)) return bad_position();
    if (Status valid = order.kind == OrderKind::herd ? check_flock(state, animal, order) : Status(); !valid)
        return valid;
    if (order.kind == OrderKind::follow || order.kind == OrderKind::come) {
        const bool found =
            order.actor ? actor_index(state, order.actor) != none : living_index(state, order.animal) != none;
        if (!found) return stale("leader");
        if (!order.actor && order.animal == animal) return bad_value("animal", "another animal to follow");
    }
    if (Status valid = check_number(order.speed, order_speed_range, "speed"); !valid) return valid;
    return check_number(order.distance, following_range, "distance");
}

}  // namespace

std::uint32_t wake_animal(WorldState& state, AnimalHandle animal) {
    wake_group(state, state.animals.records[living_index(state, animal)].group, 0);
    return living_index(state, animal);
}

Result<AnimalHandle> World::adopt(const Adoption& adoption) {
    const StandardFloats floats;
    WorldState& state = *state_;
    const Result<std::uint16_t> species = ground_species(state, adoption.species);
    if (!species) return species.error();
    const float full_health = state.species_table[*species].body.health;
    for (const Status& status :
         {check_number(adoption.yaw, yaw_range, "yaw"), check_control(adoption.control),
          check_number(adoption.health.value_or(full_health), {1e-6, full_health}, "health"),
          check_number(state.animals.size() + 1, {0, max_animals}, "animals")}) {
        if (!status) return status.error();
    }
    if (adoption.group > state.groups.size() ||
        (adoption.group > 0 && (state.groups[adoption.group - 1].species != *species ||
                                state.groups[adoption.group - 1].lifetime == GroupLifetime::disbanded))) {
        return bad_value("group", "0, or a group of " + in_quotes(adoption.species));
    }
    const bool hosted = adoption.control.mover != Mover::veld;
    const Result<Vec3> place = landing_place(state, *species, adoption.position, hosted);
    if (!place) return place.error();
    if (!make_room_for(state, *species, 1, adoption.group == 0 ? 1 : 0) ||
        !state.host_data.reserve(state.animals.slots().size() + 1) ||
        !state.proposals.reserve(state.hosted + 1) || !state.events.reserve_more(1)) {
        return out_of_memory();
    }

    const std::uint32_t index = take_in(state, *species, adoption.group - 1, *place);
    const Ref ref = state.animals.ref(index);
    static_cast<void>(add_host_data(state, ref.slot));  // There is room.
    state.host_data[ref.slot].user = state.events.back().subject.user = adoption.user;
    state.animals.records[index].health = adoption.health.value_or(full_health);
    face(state, index, adoption.yaw);
    if (hosted) put_at(state, index, *place);
    state.hosted += hosted ? 1 : 0;
    hand_over(state, index, adoption.control);
    log_command<&World::adopt>(state, adoption);
    return AnimalHandle{ref.slot, ref.generation};
}

Status World::remove_animal(AnimalHandle animal) {
    const StandardFloats floats;
    WorldState& state = *state_;
    if (living_index(state, animal) == none) return stale("animal");
    if (!state.events.reserve_more(1)) return out_of_memory();
    const std::uint32_t index = wake_animal(state, animal);
    report(state, index, none, {.kind = EventKind::removed});
    ++state.counters.removals;
    give_up_member(state, index);
    return log_command<&World::remove_animal>(state, animal);
}

Status World::teleport(AnimalHandle animal, Vec3 position, float yaw) {
    const StandardFloats floats;
    WorldState& state = *state_;
    std::uint32_t index = living_index(state, animal);
    if (index == none) return stale("animal");
    if (Status valid = check_number(yaw, yaw_range, "yaw"); !valid) return valid;
    const bool hosted = state.animals.has(index, flag::hosted);
    const Result<Vec3> place = landing_place(state, state.animals.species[index], position, hosted);
    if (!place) return place.error();

    index = wake_animal(state, animal);
    set_down(state, index, *place);
    note_moved(state, index);
    if (hosted) put_at(state, index, *place);
    face(state, index, yaw);
    state.animals.speed[index] = 0;
    state.animals.set(index, flag::in_reach, false);
    halt(state, index, Travel::still);
    request_think(state, index, ThinkUrgency::now);
    return log_command<&World::teleport>(state, animal, position, yaw);
}

Status World::set_user_value(AnimalHandle animal, std::uint64_t user) {
    WorldState& state = *state_;
    if (living_index(state, animal) == none) return stale("animal");
    if (!add_host_data(state, animal.index)) return out_of_memory();
    state.host_data[animal.index].user = user;
    return log_command<&World::set_user_value>(state, animal, user);
}

Status World::give_order(AnimalHandle animal, const Order& order) {
    const StandardFloats floats;
    WorldState& state = *state_;
    if (living_index(state, animal) == none) return stale("animal");
    if (Status valid = check_order(state, animal, order); !valid) return valid;
    const bool herds = order.kind == OrderKind::herd;
    if ((herds && !make_room_for_drive(state)) || !add_host_data(state, animal.index)) return out_of_memory();
    if (herds) wake_animal(state, order.animal);
    const std::uint32_t index = wake_animal(state, animal);
    set_order(state, index, order.kind,
              order.actor ? ref_to(order.actor) : Ref{order.animal.index, order.animal.generation});
    HostData& host = state.host_data[animal.index];
    host.place = order.position;
    host.speed = order.speed;
    host.distance = order.distance;
    host.fearless = order.fearless;
    if (order.kind == OrderKind::home) {
        Group& group = state.groups[state.animals.records[index].group];
        group.home = {group.origin.x, group.home.y, group.origin.z};
        host.place = state.frame().metres(group.home);
    }
    if (herds) start_drive(state, index, living_index(state, order.animal), order);
    return log_command<&World::give_order>(state, animal, order);
}

Result<Order> World::order(AnimalHandle animal) const {
    const WorldState& state = *state_;
    const std::uint32_t index = living_index(state, animal);
    if (index == none) return stale("animal");
    if (!state.animals.has(index, flag::ordered)) return Order();
    const HostData& host = state.host_data[animal.index];
    const Ref leader = host.leader;
    const Party party =
        party_of(state, leader.is_actor() ? find_body(state, leader) : state.animals.find(leader));
    Order order{host.order, host.place, party.actor, party.animal, host.speed, host.distance, host.fearless};
    const DriveRole role = state.drive_role_of(index);
    if (const Drive* drive = std::ranges::find(state.drives, role.drive, &Drive::number);
        role.herds && drive != state.drives.end())
        order.range = drive->range;
    return order;
}

Status World::set_control(AnimalHandle animal, Control control) {
    const StandardFloats floats;
    WorldState& state = *state_;
    std::uint32_t index = living_index(state, animal);
    if (index == none) return stale("animal");
    if (Status valid = check_control(control); !valid) return valid;
    const bool was_hosted = state.animals.has(index, flag::hosted);
    const bool hosted = control.mover != Mover::veld;
    if (hosted && rider_of(state, index) != none) return is_ridden();
    const Result<Vec3> place =
        landing_place(state, state.animals.species[index], state.position(index), hosted || !was_hosted);
    if (!place) return place.error();
    if (!state.proposals.reserve(state.hosted + 1) || !add_host_data(state, animal.index))
        return out_of_memory();

    index = wake_animal(state, animal);
    state.hosted = state.hosted + (hosted ? 1 : 0) - (was_hosted ? 1 : 0);
    hand_over(state, index, control);
    if (was_hosted && !hosted) set_down(state, index, *place);
    note_moved(state, index);
    state.animals.set(index, flag::bumped, true);  // Its way is planned again, by whoever plans it now.
    return log_command<&World::set_control>(state, animal, control);
}

std::span<const MoveProposal> World::move_proposals() const {
    return state_->proposals.part(0, state_->proposals.size());
}

Status World::report_moves(std::span<const MoveReport> reports) {
    const StandardFloats floats;
    WorldState& state = *state_;
    for (const MoveReport& move : reports) {
        const std::uint32_t index = state.animals.find({move.animal.index, move.animal.generation});
        if (index == none) return stale("animal");
        if (!state.animals.has(index, flag::hosted)) return bad_value("animal", "one that the host moves");
        if (move.outcome > MoveOutcome::unreachable) return bad_value("outcome", "a known outcome");
        if (!is_position(move.position)) return bad_position();
    }
    for (const MoveReport& move : reports) {
        if (living_index(state, move.animal) == none) continue;  // Killed since it was proposed.
        const std::uint32_t index = wake_animal(state, move.animal);
        const Fixed2 from = state.animals.spot(index);
        put_at(state, index, move.position);
        if (leaves_signs(state)) leave_prints(state, index, from);
        AnimalRecord& record = state.animals.records[index];
        if (move.outcome == MoveOutcome::arrived && record.travel == Travel::walking)
            finish(state, index, Travel::arrived);
        if (move.outcome == MoveOutcome::unreachable && record.travelling()) {
            finish(state, index, Travel::blocked);
            record.stall = Stall::released;
        }
    }
    return log_command<&World::report_moves>(state, reports);
}

void propose_moves(WorldState& state) {
    state.proposals.clear();
    if (state.hosted == 0) return;
    const Animals& animals = state.animals;
    for (const std::uint32_t index : state.flagged(flag::hosted)) {
        const AnimalRecord& record = animals.records[index];
        const Party party = party_of(state, index);
        const Fixed2 goal = record.travel == Travel::circling ? animals.aim(index) : record.goal;
        MoveProposal& proposal = state.proposals.push({.animal = party.animal,
                                                       .user = party.user,
                                                       .velocity = widened(velocity_of(state, index)),
                                                       .yaw = yaw_of(animals.heading(index)),
                                                       .has_goal = record.travelling(),
                                                       .order = state.host_data[record.slot].goals,
                                                       .climb = velocity3_of(state, index).y});
        if (!proposal.has_goal) continue;
        proposal.goal = at_height(state.frame().metres(goal), goal_height(state, index));
        proposal.speed = record.goal_speed;
        // Beside its quarry it aims at the quarry itself, and must stop short.
        proposal.arrival_radius =
            animals.has(index, flag::facing) ? length(record.goal - Fixed2{}) : record.goal_arrival;
    }
}

}  // namespace veld
