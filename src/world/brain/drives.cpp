// Who has a part in which drive. A drive lasts for as long as it has a herder and a member.
#include "world/brain/drives.h"

#include <algorithm>

#include "world/brain/drive_plan.h"
#include "world/ops/events.h"
#include "world/ops/orders.h"
#include "world/ops/waking.h"

namespace veld {
namespace {

/// Seconds between looks at a drive.
constexpr float drive_period = 0.2F;

/// Calls `visit(index, role)` for each animal with a part in a drive. It may give animals other indices.
template <class Visit>
void each_in_drive(WorldState& state, std::uint32_t number, const Visit& visit) {
    for (std::uint32_t slot = 0; slot < state.drive_roles.size(); ++slot) {
        if (state.drive_roles[slot].drive == number && state.animals.slots().in_use(slot))
            visit(state.animals.slots().index_of(slot), state.drive_roles[slot]);
    }
}

struct DriveParty {
    std::span<const std::uint32_t> members;
    std::span<const std::uint32_t> herders;
};

/// Wakes them all, and lists them in `scratch`.
DriveParty muster(WorldState& state, std::uint32_t number) {
    each_in_drive(state, number, [&](std::uint32_t index, const DriveRole& /*role*/) {
        wake_group(state, state.animals.records[index].group, 1);
    });
    std::uint32_t count = 0;
    const auto enlist = [&](bool herders) {
        const std::uint32_t first = count;
        each_in_drive(state, number, [&](std::uint32_t index, const DriveRole& role) {
            if (role.herds == herders) state.scratch[count++] = index;
        });
        return state.scratch.part(first, count - first);
    };
    const std::span<const std::uint32_t> members = enlist(false);
    return {members, enlist(true)};
}

void end_drive(WorldState& state, std::uint32_t number) {
    each_in_drive(state, number, [&](std::uint32_t index, DriveRole& role) {
        if (!std::exchange(role, {}).herds || !state.animals.has(index, flag::ordered)) return;
        set_order(state, index, OrderKind::hold);
        report(state, index, none, {.kind = EventKind::unreachable});
    });
}

std::uint32_t free_drive_number(const WorldState& state) {
    std::uint32_t number = 1;
    while (std::ranges::count(state.drives, number, &Drive::number) > 0) ++number;
    return number;
}

}  // namespace

bool make_room_for_drive(WorldState& state) {
    return state.drives.reserve_more(1) && state.drive_roles.reserve(state.animals.slots().size());
}

void start_drive(WorldState& state, std::uint32_t herder, std::uint32_t member, const Order& order) {
    constexpr double same_pen = 1;  // Metres.
    const Animals& animals = state.animals;
    static_cast<void>(state.drive_roles.resize(animals.slots().size()));
    const auto role_of = [&](std::uint32_t index) -> DriveRole& {
        return state.drive_roles[animals.records[index].slot];
    };
    const Drive* running = std::ranges::find(state.drives, role_of(member).drive, &Drive::number);
    if (running != state.drives.end() && !role_of(member).herds &&
        length(from_above(running->destination) - from_above(order.position)) < same_pen) {
        const std::size_t helpers = std::ranges::count_if(state.drive_roles, [&](const DriveRole& role) {
            return role.drive == running->number && role.herds;
        });
        role_of(herder) = {
            .drive = running->number, .side = static_cast<std::uint8_t>(helpers % 2), .herds = true};
        return;
    }
    Drive& drive = state.drives.push({.number = free_drive_number(state),
                                      .destination = order.position,
                                      .progressed_at = state.age(),
                                      .range = order.range});
    const Vec2 at = from_above(state.position(member));
    for (const std::uint32_t slot : slots_in(state, grown({at, at}, order.range + 1))) {
        const std::uint32_t index = animals.slots().index_of(slot);
        if (animals.species[index] == animals.species[member] && state.brain(index).gives_way &&
            !animals.has(index, flag::ordered | flag::dying) &&
            length(animals.spot(index) - animals.spot(member)) <= order.range)
            state.drive_roles[slot] = {.drive = drive.number};
    }
    role_of(herder) = {.drive = drive.number, .herds = true};
    const DriveParty party = muster(state, drive.number);
    if (party.members.empty()) return;
    choose_rally(state, drive, party.members);
    plan_drive(state, drive, party.members, party.herders, 0);
}

void update_drives(WorldState& state) {
    const Tick period = std::max(1U, state.ticks(drive_period));
    for (std::uint32_t at = state.drives.size(); at-- > 0;) {
        Drive& drive = state.drives[at];
        if ((state.age() + drive.number) % period != 0) continue;
        const DriveParty party = muster(state, drive.number);
        if (!party.members.empty() && !party.herders.empty()) {
            plan_drive(state, drive, party.members, party.herders,
                       static_cast<float>(period) * state.tick_seconds());
            continue;
        }
        end_drive(state, drive.number);
        state.drives.remove(at, 1);
        if (state.drives.empty()) state.drive_roles.cut_to(0);
    }
}

}  // namespace veld
