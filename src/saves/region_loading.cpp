// Putting an unloaded region back. The world's records say who comes back, and the bytes in what condition.
// So after a crash between a save and a region's bytes, no animal is doubled and none is lost.
#include <algorithm>
#include <map>
#include <set>

#include "base/float_mode.h"
#include "saves/field_tree.h"
#include "saves/migration.h"
#include "saves/region_bytes.h"
#include "species/brain_file.h"
#include "world/host/commands.h"
#include "world/host/input_checks.h"
#include "world/ops/capacity.h"
#include "world/ops/components.h"
#include "world/ops/crossing.h"
#include "world/ops/halting.h"
#include "world/ops/membership.h"
#include "world/ops/placing.h"
#include "world/ops/tagging.h"
#include "world/ops/traits.h"
#include "world/ops/waking.h"
#include "world/store/bodies.h"
#include "world/store/state.h"

namespace veld {
namespace {

/// Metres within which one whose place has been built over is moved clear.
constexpr double clearing_reach = 1000;

/// What a load is to do, worked out before anything is changed.
struct RegionLoad {
    std::vector<UnloadedAnimal> animals;
    std::vector<UnloadedCarcass> carcasses;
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
void put_in_its_place(WorldState& state, std::uint32_t index, Vec3 position) {
    constexpr double same_level = 0.1;  // Metres.
    Animals& animals = state.animals;
    const SpeciesRuntime& spec = state.species_of(index);
    const bool hosted = animals.has(index, flag::hosted);
    if (!hosted) position = onto_map(state, position);
    const Fixed3 at = state.frame().point(position);
    animals.x[index] = at.x;
    animals.y[index] = at.y;
    animals.z[index] = at.z;
    animals.jump[index] = 2;
    if (!spec.body.flies) animals.set(index, flag::airborne, false);
    if (spec.aloft() && !hosted) {
        lift(state, index, position.y);
        position.y = state.position(index).y;  // That may be on another level.
    }
    const Surface surface = state.ground->surface(position);
    if (hosted || animals.has(index, flag::airborne) || !surface.loaded) return;
    const bool on_its_feet = spec.swims()
                                 ? surface.water_depth > 0 || surface.bridge
                                 : spec.aloft() || std::abs(surface.height - position.y) <= same_level;
    end_jump(state, index);
    if (on_its_feet && state.ground->is_open(spec.passability, position) &&
        !(spec.floats() && surface.water_depth > 0))
        return;
    const std::optional<Vec3> open = way_clear(state, index, clearing_reach);
    set_down(state, index, open.value_or(position));
}

void put_back(WorldState& state, const UnloadedAnimal& stored, Tick written_at) {
    Animals& animals = state.animals;
    const std::uint32_t group_index = stored.record.group;
    wake_group(state, group_index, 0);
    Group& group = state.groups[group_index];
    --group.away;
    --state.away[group.species];
    if (!breeds_freely(state, group)) ++group.full_size;

    const std::uint32_t index = animals.add(stored.record.slot);
    const SpeciesRuntime& spec = state.species_table[group.species];
    AnimalRecord& record = animals.records[index] = stored.record;
    if (record.slot >= state.minds.size())
        static_cast<void>(state.minds.resize(record.slot + 1));  // There is room.
    state.minds[record.slot] = stored.mind;
    each_timer_of(state, index, [&](Tick& timer) { timer = from_now(state, timer, written_at); });
    record.health = std::min(record.health, spec.body.health);
    record.rule = record.goal_rule = no_rule;
    join_group(state, index, group_index);
    animals.species[index] = group.species;
    animals.flags[index] = stored.flags & lasting_flags;
    animals.set(index, flag::hopeful, animals.has(index, flag::trapped));
    animals.heading_x[index] = stored.heading_x;
    animals.heading_z[index] = stored.heading_z;
    animals.think_at[index] = state.now;
    // There is room for each of these.
    if (stored.has_host_data && add_host_data(state, record.slot)) state.host_data[record.slot] = stored.host;
    static_cast<void>(add_components(state, index));
    if (spec.vital()) state.vitals[record.slot] = stored.vitals;
    group.has_young = group.has_young || stored.vitals.growth < 1;
    for (const NamedMemory& note : stored.behaviour_memory) {
        const Behaviour* behaviour = state.registry.find(note.behaviour);
        if (behaviour != nullptr && behaviour->custom != none)
            state.memory_of(record.slot)[behaviour->custom] = note.state;
    }
    apply_species(state, index);
    halt(state, index, Travel::still);
    state.hosted += animals.has(index, flag::hosted) ? 1 : 0;

    put_in_its_place(state, index, stored.position);
}

/// A checksum cannot vouch for this.
bool blob_is_sound(const RegionBlob& blob) {
    const auto is_animal = [](const UnloadedAnimal& stored) {
        return is_position(stored.position) && record_is_sound(stored.record) && stored.vitals.is_sound() &&
               stored.mind.is_sound() && length(Vec2f{stored.heading_x, stored.heading_z}) <= 1.01F &&
               (stored.has_host_data || (stored.flags & (flag::hosted | flag::ordered)) == 0);
    };
    const auto is_carcass = [](const UnloadedCarcass& stored) {
        return is_position(stored.position) && stored.carcass.is_sound();
    };
    return std::ranges::all_of(blob.animals, is_animal) && std::ranges::all_of(blob.carcasses, is_carcass);
}

/// An animal as the world remembers it, with no plans.
UnloadedAnimal from_record(WorldState& state, const UnloadedRecord& entry, Tick written_at) {
    UnloadedAnimal stored;
    stored.position = entry.position;
    stored.flags = entry.flags;
    stored.record.id = entry.id;
    stored.record.health = entry.health;
    stored.record.postpone(written_at);
    if (entry.slot < state.vitals.size()) stored.vitals = state.vitals[entry.slot];
    if (entry.slot < state.minds.size()) stored.mind = state.minds[entry.slot];
    stored.mind.fear = 0;
    stored.mind.each_timer([&](Tick& timer) { timer = written_at; });
    stored.has_host_data = entry.slot < state.host_data.size();
    if (stored.has_host_data) stored.host = state.host_data[entry.slot];
    stored.brain_override = packed(state.overrides.read(stored.host.brain_override));
    return stored;
}

/// Later bytes give its place and condition. What the host attached to it is the save's, as the host's own
/// state is, and the bytes' handles may mean others here.
void take_condition(UnloadedAnimal& stored, const UnloadedAnimal& later) {
    stored.position = later.position;
    stored.heading_x = later.heading_x;
    stored.heading_z = later.heading_z;
    stored.flags = (stored.flags & ~flag::airborne) | (later.flags & flag::airborne);
    stored.record.health = later.record.health;
    stored.record.draws = later.record.draws;
    stored.vitals = later.vitals;
}

void gather_box(WorldState& state, const RegionBlob& blob, std::uint32_t index, RegionLoad& coming) {
    const Unloaded& unloaded = state.unloaded;
    const auto [animals, carcasses] = runs_of(unloaded, index);
    std::map<std::uint64_t, const UnloadedAnimal*> by_id;
    for (const UnloadedAnimal& stored : blob.animals) by_id[stored.record.id] = &stored;
    for (const UnloadedRecord& entry : unloaded.animals.part(animals.first, animals.count)) {
        const auto found = by_id.find(entry.id);
        // After a crash one id may have been given out twice.
        const UnloadedAnimal* written =
            found != by_id.end() && found->second->record.slot == entry.slot ? found->second : nullptr;
        UnloadedAnimal& stored = coming.animals.emplace_back(
            written != nullptr && coming.own_bytes ? *written : from_record(state, entry, blob.at));
        if (written != nullptr && !coming.own_bytes && blob.serial >= unloaded.boxes[index].serial)
            take_condition(stored, *written);
        stored.record.slot = entry.slot;
        stored.record.group = entry.group;
    }
    const std::span<const std::uint64_t> ids = unloaded.carcasses.part(carcasses.first, carcasses.count);
    std::set<std::uint64_t> expected(ids.begin(), ids.end());
    for (const UnloadedCarcass& stored_carcass : blob.carcasses) {
        if (expected.erase(stored_carcass.carcass.id) > 0) coming.carcasses.push_back(stored_carcass);
    }
    coming.boxes.push_back(index);
}

/// Whether these are newer or older bytes of that box.
bool can_stand_in(const WorldState& state, const RegionBlob& blob, const UnloadedBox& box) {
    if (box.superseded) return false;
    if (blob.serial > 0) return blob.game == state.unloaded.game && is_same_box(blob.box, box.box);
    // Bytes from version 1 say neither their game nor their box, and come before any that do.
    const auto is_inside = [&](Vec3 at) { return box_holds(box.box, at); };
    return state.unloaded.last_v1_id > 0 && !blob.animals.empty() &&
           std::ranges::all_of(blob.animals, is_inside, &UnloadedAnimal::position);
}

/// For regions that simulation version 1 unloaded, of which the world knows only slots and numbers.
void gather_unrecorded(const WorldState& state, const RegionBlob& blob, RegionLoad& coming) {
    std::vector<std::uint32_t> away = unrecorded_away(state);
    const std::vector<std::uint32_t> parked = unrecorded_parked_slots(state);
    std::set<std::uint32_t> slots(parked.begin(), parked.end());
    std::set<std::uint64_t> known(state.unloaded.carcasses.begin(), state.unloaded.carcasses.end());
    for (const UnloadedRecord& entry : state.unloaded.animals) known.insert(entry.id);
    for (const CarcassRecord& carcass : state.carcasses) known.insert(carcass.id);
    for (std::uint32_t index = 0; index < state.animals.size(); ++index)
        known.insert(state.animals.records[index].id);
    const auto is_new_here = [&](std::uint64_t id) {
        return id > 0 && id <= state.unloaded.last_v1_id && known.insert(id).second;
    };
    // First those whose slots are waiting. The slots of the rest went with a species that the map has lost.
    for (const bool any_slot : {false, true}) {
        for (const UnloadedAnimal& stored : blob.animals) {
            const AnimalRecord& record = stored.record;
            const auto slot = any_slot && coming.own_bytes ? slots.begin() : slots.find(record.slot);
            if (slot == slots.end() || record.group >= away.size() || away[record.group] == 0 ||
                !is_new_here(record.id))
                continue;
            --away[record.group];
            coming.animals.emplace_back(stored).record.slot = *slot;
            slots.erase(slot);
        }
    }
    if (!coming.own_bytes && coming.animals.empty()) return;
    for (const UnloadedCarcass& stored_carcass : blob.carcasses) {
        if (is_new_here(stored_carcass.carcass.id)) coming.carcasses.push_back(stored_carcass);
    }
}

RegionLoad plan_homecoming(WorldState& state, const RegionBlob& blob) {
    const Buffer<UnloadedBox>& boxes = state.unloaded.boxes;
    const UnloadedBox* own = std::ranges::find(boxes, blob.ticket, &UnloadedBox::ticket);
    RegionLoad coming;
    coming.own_bytes = own != boxes.end() || std::ranges::count(state.tickets, blob.ticket) > 0;
    if (own != boxes.end()) gather_box(state, blob, static_cast<std::uint32_t>(own - boxes.begin()), coming);
    for (std::uint32_t index = 0; index < boxes.size() && !coming.own_bytes; ++index) {
        if (can_stand_in(state, blob, boxes[index])) gather_box(state, blob, index, coming);
    }
    if (coming.boxes.empty() && !state.tickets.empty() && (blob.serial == 0 || blob.seed == state.seed))
        gather_unrecorded(state, blob, coming);
    return coming;
}

Status make_room_for_homecoming(WorldState& state, RegionLoad& coming) {
    const std::uint32_t slots = state.animals.slots().size();
    if (!make_room_for_carcasses(state, state.carcasses.size() + coming.carcasses.size()) ||
        !state.proposals.reserve(state.hosted + coming.animals.size())) {
        return out_of_memory();
    }
    for (UnloadedAnimal& stored : coming.animals) {
        Unpacker bytes(stored.brain_override);
        const auto brain_override = bytes.next<BrainOverride>();
        if (!bytes.sound() || brain_override.tags.size() > max_own_tags)
            return damaged(region_format, "an animal's own rows make no sense");
        if (Status valid =
                brain_override.rows ? check_brain(*brain_override.rows, state.registry, "brain") : Status();
            !valid)
            return valid;
        if (!make_room_for(state, state.groups[stored.record.group].species, 0, 0) ||
            !state.host_data.reserve(stored.has_host_data ? slots : 0) ||
            !state.steerings.reserve(brain_override.rows ? slots : 0)) {
            return out_of_memory();
        }
        const Result<std::uint32_t> number =
            state.overrides.add(brain_override, state.species_table, state.registry);
        if (!number) return number.error();
        stored.host.brain_override = *number;
    }
    return {};
}

/// A box for which other bytes have stood in is kept, so that its own are still welcome.
void settle_records(WorldState& state, const RegionBlob& blob, const RegionLoad& coming) {
    Unloaded& unloaded = state.unloaded;
    if (coming.own_bytes && coming.boxes.empty())
        state.tickets.remove(
            static_cast<std::uint32_t>(std::ranges::find(state.tickets, blob.ticket) - state.tickets.begin()),
            1);
    if (coming.own_bytes && !coming.boxes.empty()) return forget_box(unloaded, coming.boxes.front());
    for (const std::uint32_t index : coming.boxes) {
        const auto [animals, carcasses] = runs_of(unloaded, index);
        UnloadedBox& box = unloaded.boxes[index];
        unloaded.animals.remove(animals.first, std::exchange(box.animals, 0));
        for (std::uint32_t at = carcasses.first + carcasses.count; at-- > carcasses.first;) {
            const auto is_it = [&](const UnloadedCarcass& back) {
                return back.carcass.id == unloaded.carcasses[at];
            };
            if (std::ranges::none_of(coming.carcasses, is_it)) continue;
            unloaded.carcasses.remove(at, 1);
            --box.carcasses;
        }
        box.superseded = true;
    }
}

void put_back(WorldState& state, const UnloadedCarcass& stored_carcass, Tick written_at) {
    const std::optional<std::uint16_t> species = state.species_table.find(stored_carcass.species);
    // It goes with a species that the map has lost.
    if (!stored_carcass.species.empty() && (!species || state.species_table[*species].ambient)) return;
    CarcassRecord& back = state.carcasses.push(stored_carcass.carcass);
    back.at = state.frame().point(stored_carcass.position);
    back.species = species.value_or(CarcassRecord::bait);
    if (!back.kept) back.rots_at = from_now(state, back.rots_at, written_at);
    state.carcass_index.stale = true;
}

}  // namespace

Status World::load_region(std::string_view bytes) {
    const StandardFloats floats;
    WorldState& state = *state_;
    const Result<Container> file = Container::open(region_format, bytes);
    if (!file) return file.error();
    RegionBlob blob;
    if (!FieldTree::read((*file)["region"], blob) || !blob_is_sound(blob))
        return damaged(region_format, "its contents make no sense");
    if (blob.map != state.texts[0] && std::ranges::count(state.unloaded.former_maps, hash_of(blob.map)) == 0)
        return Error{ErrorCode::mismatch, "this region is of another map: " + in_quotes(blob.map)};
    RegionLoad coming = plan_homecoming(state, blob);
    if (!coming.own_bytes && coming.boxes.empty() && coming.animals.empty()) {
        if (blob.animals.empty() && blob.carcasses.empty()) return {};
        return Error{ErrorCode::mismatch, "this region is loaded already, or was unloaded from another game"};
    }
    const std::uint32_t tags = state.species_table.sought_tags();
    const std::uint32_t overrides = state.overrides.size();
    if (Status room = make_room_for_homecoming(state, coming); !room) {
        std::vector<std::uint32_t> kept(state.overrides.size() + 1);
        std::fill_n(kept.begin(), overrides + 1, 1);
        state.overrides.keep_only(kept);
        static_cast<void>(state.overrides.compile(state.species_table, state.registry));  // Less always fits.
        return room;
    }
    if (state.species_table.sought_tags() != tags) retag(state);

    settle_records(state, blob, coming);
    for (const UnloadedAnimal& stored : coming.animals) put_back(state, stored, blob.at);
    for (const UnloadedCarcass& stored_carcass : coming.carcasses) put_back(state, stored_carcass, blob.at);
    return log_command<&World::load_region>(state, bytes);
}

}  // namespace veld
