// Putting an unloaded region back. The world's records say who comes back, and the bytes in what condition.
// So after a crash between a save and a region's bytes, no animal is doubled and none is lost.
#include <algorithm>
#include <map>
#include <set>

#include "base/float_mode.h"
#include "saves/field_tree.h"
#include "saves/mending.h"
#include "saves/region_bytes.h"
#include "species/brain_file.h"
#include "world/input_checks.h"
#include "world/input_log.h"
#include "world/phases.h"

namespace veld {
namespace {

/// Metres within which one whose place has been built over is moved clear.
constexpr double clearing_reach = 1000;

/// What a load is to do, worked out before anything is changed.
struct Homecoming {
    std::vector<Absentee> animals;
    std::vector<Leftover> carcasses;
    std::vector<std::uint32_t> boxes;  ///< That it answers for, in rising order.
    bool own_bytes = false;            ///< Whether they are the very bytes that the world waits for.
};

/// A deadline that is as far from now as this one was from `then`.
Tick from_now(const WorldState& state, Tick deadline, Tick then) {
    return static_cast<Tick>(
        std::clamp<std::int64_t>(std::int64_t{deadline} - then + state.now, 0, UINT32_MAX));
}

/// The ground may have been built up or dug away while it was gone, and a patch may have made the map
/// smaller.
void put_in_its_place(WorldState& state, std::uint32_t row, Vec3 position) {
    constexpr double same_level = 0.1;  // Metres.
    Animals& animals = state.animals;
    const Breed& breed = state.breed(row);
    const bool hosted = animals.has(row, flag::hosted);
    if (!hosted) position = onto_map(state, position);
    const Point at = state.frame().point(position);
    animals.x[row] = at.x;
    animals.y[row] = at.y;
    animals.z[row] = at.z;
    animals.jump[row] = 2;
    if (!breed.physique.flies) animals.set(row, flag::airborne, false);
    if (breed.aloft() && !hosted) {
        lift(state, row, position.y);
        position.y = state.position(row).y;  // That may be on another level.
    }
    const Surface surface = state.ground->surface(position);
    if (hosted || animals.has(row, flag::airborne) || !surface.loaded) return;
    const bool on_its_feet = breed.swims()
                                 ? surface.water_depth > 0 || surface.bridge
                                 : breed.aloft() || std::abs(surface.height - position.y) <= same_level;
    if (on_its_feet && state.ground->is_open(breed.passability, position)) return;
    const std::optional<Vec3> open = way_clear(state, row, clearing_reach);
    set_down(state, row, open.value_or(position));
}

void put_back(WorldState& state, const Absentee& absentee, Tick written_at) {
    Animals& animals = state.animals;
    const std::uint32_t index = absentee.mind.group;
    rouse(state, index, 0);
    Group& group = state.groups[index];
    --group.away;
    --state.away[group.species];
    if (!breeds_freely(state, group)) ++group.full_size;

    const std::uint32_t row = animals.add(absentee.mind.slot);
    const Breed& breed = state.breeds[group.species];
    Mind& mind = animals.mind[row] = absentee.mind;
    mind.each_timer([&](Tick& timer) { timer = from_now(state, timer, written_at); });
    mind.health = std::min(mind.health, breed.physique.health);
    mind.rule = mind.goal_rule = no_rule;
    join_group(state, row, index);
    animals.species[row] = group.species;
    animals.flags[row] = absentee.flags & lasting_flags;
    animals.set(row, flag::hopeful, animals.has(row, flag::trapped));
    animals.heading_x[row] = absentee.heading_x;
    animals.heading_z[row] = absentee.heading_z;
    animals.think_at[row] = state.now;
    // There is room for each of these.
    if (absentee.charged && make_charge(state, mind.slot)) state.charges[mind.slot] = absentee.charge;
    static_cast<void>(equip(state, row));
    if (breed.vital()) state.vitals[mind.slot] = absentee.vitals;
    for (const Note& note : absentee.notes) {
        const Behaviour* behaviour = state.repertoire.find(note.behaviour);
        if (behaviour != nullptr && behaviour->custom != none)
            state.notes_of(mind.slot)[behaviour->custom] = note.state;
    }
    take_after_species(state, row);
    halt(state, row, Travel::still);
    state.hosted += animals.has(row, flag::hosted) ? 1 : 0;

    put_in_its_place(state, row, absentee.position);
}

/// A checksum cannot vouch for this.
bool parcel_is_sound(const Parcel& parcel) {
    const auto is_animal = [](const Absentee& absentee) {
        return is_position(absentee.position) && mind_is_sound(absentee.mind) &&
               vitals_are_sound(absentee.vitals) &&
               length(Offset{absentee.heading_x, absentee.heading_z}) <= 1.01F &&
               (absentee.charged || (absentee.flags & (flag::hosted | flag::ordered)) == 0);
    };
    return std::ranges::all_of(parcel.animals, is_animal) &&
           std::ranges::all_of(parcel.carcasses, is_position, &Leftover::position);
}

/// An animal as the world remembers it, with no plans.
Absentee from_record(WorldState& state, const UnloadedAnimal& record, Tick written_at) {
    Absentee absentee;
    absentee.position = record.position;
    absentee.flags = record.flags;
    absentee.mind.id = record.id;
    absentee.mind.health = record.health;
    absentee.mind.postpone(written_at);
    if (record.slot < state.vitals.size()) absentee.vitals = state.vitals[record.slot];
    absentee.charged = record.slot < state.charges.size();
    if (absentee.charged) absentee.charge = state.charges[record.slot];
    absentee.fitting = packed(state.fittings.read(absentee.charge.fitting));
    return absentee;
}

/// Later bytes give its place and condition. What the host attached to it is the save's, as the host's own
/// state is, and the bytes' handles may mean others here.
void take_condition(Absentee& absentee, const Absentee& later) {
    absentee.position = later.position;
    absentee.heading_x = later.heading_x;
    absentee.heading_z = later.heading_z;
    absentee.flags = (absentee.flags & ~flag::airborne) | (later.flags & flag::airborne);
    absentee.mind.health = later.mind.health;
    absentee.mind.draws = later.mind.draws;
    absentee.vitals = later.vitals;
}

void gather_box(WorldState& state, const Parcel& parcel, std::uint32_t index, Homecoming& coming) {
    const Unloaded& unloaded = state.unloaded;
    const auto [animals, carcasses] = runs_of(unloaded, index);
    std::map<std::uint64_t, const Absentee*> by_id;
    for (const Absentee& absentee : parcel.animals) by_id[absentee.mind.id] = &absentee;
    for (const UnloadedAnimal& record : unloaded.animals.part(animals.first, animals.count)) {
        const auto found = by_id.find(record.id);
        // After a crash one id may have been given out twice.
        const Absentee* written =
            found != by_id.end() && found->second->mind.slot == record.slot ? found->second : nullptr;
        Absentee& absentee = coming.animals.emplace_back(
            written != nullptr && coming.own_bytes ? *written : from_record(state, record, parcel.at));
        if (written != nullptr && !coming.own_bytes && parcel.serial >= unloaded.boxes[index].serial)
            take_condition(absentee, *written);
        absentee.mind.slot = record.slot;
        absentee.mind.group = record.group;
    }
    const std::span<const std::uint64_t> ids = unloaded.carcasses.part(carcasses.first, carcasses.count);
    std::set<std::uint64_t> expected(ids.begin(), ids.end());
    for (const Leftover& leftover : parcel.carcasses) {
        if (expected.erase(leftover.carcass.id) > 0) coming.carcasses.push_back(leftover);
    }
    coming.boxes.push_back(index);
}

/// Whether these are newer or older bytes of that box.
bool can_stand_in(const WorldState& state, const Parcel& parcel, const UnloadedBox& box) {
    if (box.superseded) return false;
    if (parcel.serial > 0) return parcel.game == state.unloaded.game && is_same_box(parcel.box, box.box);
    // Bytes from version 1 say neither their game nor their box, and come before any that do.
    const auto is_inside = [&](Vec3 at) { return box_holds(box.box, at); };
    return state.unloaded.last_v1_id > 0 && !parcel.animals.empty() &&
           std::ranges::all_of(parcel.animals, is_inside, &Absentee::position);
}

/// For regions that simulation version 1 unloaded, of which the world knows only slots and numbers.
void gather_unrecorded(const WorldState& state, const Parcel& parcel, Homecoming& coming) {
    std::vector<std::uint32_t> away = unrecorded_away(state);
    const std::vector<std::uint32_t> parked = unrecorded_parked_slots(state);
    std::set<std::uint32_t> slots(parked.begin(), parked.end());
    std::set<std::uint64_t> known(state.unloaded.carcasses.begin(), state.unloaded.carcasses.end());
    for (const UnloadedAnimal& record : state.unloaded.animals) known.insert(record.id);
    for (const Carrion& carcass : state.carcasses) known.insert(carcass.id);
    for (std::uint32_t row = 0; row < state.animals.size(); ++row) known.insert(state.animals.mind[row].id);
    const auto is_new_here = [&](std::uint64_t id) {
        return id <= state.unloaded.last_v1_id && known.insert(id).second;
    };
    // First those whose slots are waiting. The slots of the rest went with a species that the map has lost.
    for (const bool any_slot : {false, true}) {
        for (const Absentee& absentee : parcel.animals) {
            const Mind& mind = absentee.mind;
            const auto slot = any_slot && coming.own_bytes ? slots.begin() : slots.find(mind.slot);
            if (slot == slots.end() || mind.group >= away.size() || away[mind.group] == 0 ||
                !is_new_here(mind.id))
                continue;
            --away[mind.group];
            coming.animals.emplace_back(absentee).mind.slot = *slot;
            slots.erase(slot);
        }
    }
    if (!coming.own_bytes && coming.animals.empty()) return;
    for (const Leftover& leftover : parcel.carcasses) {
        if (is_new_here(leftover.carcass.id)) coming.carcasses.push_back(leftover);
    }
}

Homecoming plan_homecoming(WorldState& state, const Parcel& parcel) {
    const Buffer<UnloadedBox>& boxes = state.unloaded.boxes;
    const UnloadedBox* own = std::ranges::find(boxes, parcel.ticket, &UnloadedBox::ticket);
    Homecoming coming;
    coming.own_bytes = own != boxes.end() || std::ranges::count(state.tickets, parcel.ticket) > 0;
    if (own != boxes.end())
        gather_box(state, parcel, static_cast<std::uint32_t>(own - boxes.begin()), coming);
    for (std::uint32_t index = 0; index < boxes.size() && !coming.own_bytes; ++index) {
        if (can_stand_in(state, parcel, boxes[index])) gather_box(state, parcel, index, coming);
    }
    if (coming.boxes.empty() && !state.tickets.empty() && (parcel.serial == 0 || parcel.seed == state.seed))
        gather_unrecorded(state, parcel, coming);
    return coming;
}

Status make_room_for_homecoming(WorldState& state, Homecoming& coming) {
    const std::uint32_t slots = state.animals.slots().size();
    if (!make_room_for_carcasses(state, state.carcasses.size() + coming.carcasses.size()) ||
        !state.proposals.reserve(state.hosted + coming.animals.size())) {
        return out_of_memory();
    }
    for (Absentee& absentee : coming.animals) {
        Unpacker bytes(absentee.fitting);
        const auto fitting = bytes.next<Fitting>();
        if (!bytes.sound() || fitting.tags.size() > max_own_tags)
            return damaged(region_format, "an animal's own rows make no sense");
        if (Status valid = fitting.rows ? check_brain(*fitting.rows, state.repertoire, "brain") : Status();
            !valid)
            return valid;
        if (!make_room_for(state, state.groups[absentee.mind.group].species, 0, 0) ||
            !state.charges.reserve(absentee.charged ? slots : 0) ||
            !state.steerings.reserve(fitting.rows ? slots : 0)) {
            return out_of_memory();
        }
        const Result<std::uint32_t> number = state.fittings.add(fitting, state.breeds, state.repertoire);
        if (!number) return number.error();
        absentee.charge.fitting = *number;
    }
    return {};
}

/// A box for which other bytes have stood in is kept, so that its own are still welcome.
void settle_records(WorldState& state, const Parcel& parcel, const Homecoming& coming) {
    Unloaded& unloaded = state.unloaded;
    if (coming.own_bytes && coming.boxes.empty())
        state.tickets.remove(static_cast<std::uint32_t>(std::ranges::find(state.tickets, parcel.ticket) -
                                                        state.tickets.begin()),
                             1);
    if (coming.own_bytes && !coming.boxes.empty()) return forget_box(unloaded, coming.boxes.front());
    for (const std::uint32_t index : coming.boxes) {
        const auto [animals, carcasses] = runs_of(unloaded, index);
        UnloadedBox& box = unloaded.boxes[index];
        unloaded.animals.remove(animals.first, std::exchange(box.animals, 0));
        for (std::uint32_t at = carcasses.first + carcasses.count; at-- > carcasses.first;) {
            const auto is_it = [&](const Leftover& back) {
                return back.carcass.id == unloaded.carcasses[at];
            };
            if (std::ranges::none_of(coming.carcasses, is_it)) continue;
            unloaded.carcasses.remove(at, 1);
            --box.carcasses;
        }
        box.superseded = true;
    }
}

void put_back(WorldState& state, const Leftover& leftover, Tick written_at) {
    const std::optional<std::uint16_t> species = state.breeds.find(leftover.species);
    // It goes with a species that the map has lost.
    if (!leftover.species.empty() && (!species || state.breeds[*species].ambient)) return;
    Carrion& back = state.carcasses.push(leftover.carcass);
    back.at = state.frame().point(leftover.position);
    back.species = species.value_or(Carrion::bait);
    if (!back.kept) back.rots_at = from_now(state, back.rots_at, written_at);
    state.larder.stale = true;
}

}  // namespace

Status World::load_region(std::string_view bytes) {
    const StandardFloats floats;
    WorldState& state = *state_;
    const Result<Container> file = Container::open(region_format, bytes);
    if (!file) return file.error();
    Parcel parcel;
    if (!FieldTree::read((*file)["region"], parcel) || !parcel_is_sound(parcel))
        return damaged(region_format, "its contents make no sense");
    if (parcel.map != state.texts[0] &&
        std::ranges::count(state.unloaded.former_maps, hash_of(parcel.map)) == 0)
        return Error{ErrorCode::mismatch, "this region is of another map: " + in_quotes(parcel.map)};
    Homecoming coming = plan_homecoming(state, parcel);
    if (!coming.own_bytes && coming.boxes.empty() && coming.animals.empty()) {
        if (parcel.animals.empty() && parcel.carcasses.empty()) return {};
        return Error{ErrorCode::mismatch, "this region is loaded already, or was unloaded from another game"};
    }
    const std::uint32_t tags = state.breeds.sought_tags();
    const std::uint32_t fittings = state.fittings.size();
    if (Status room = make_room_for_homecoming(state, coming); !room) {
        std::vector<std::uint32_t> kept(state.fittings.size() + 1);
        std::fill_n(kept.begin(), fittings + 1, 1);
        state.fittings.keep_only(kept);
        static_cast<void>(state.fittings.compile(state.breeds, state.repertoire));  // Less always fits.
        return room;
    }
    if (state.breeds.sought_tags() != tags) retag(state);

    settle_records(state, parcel, coming);
    for (const Absentee& absentee : coming.animals) put_back(state, absentee, parcel.at);
    for (const Leftover& leftover : coming.carcasses) put_back(state, leftover, parcel.at);
    return record(state, Input::load_region, bytes);
}

}  // namespace veld
