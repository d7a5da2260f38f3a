// Taking a part of the world out as bytes, and putting it back. Its groups stay behind, and keep its places.
#include <algorithm>

#include "base/float_mode.h"
#include "ground/open_ground.h"
#include "saves/container.h"
#include "saves/field_tree.h"
#include "saves/mending.h"
#include "species/brain_file.h"
#include "world/input_checks.h"
#include "world/input_log.h"
#include "world/phases.h"

namespace veld {
namespace {

constexpr Format region_format{"VELDPART", "region"};
constexpr std::uint32_t lasting_flags = flag::hosted | flag::host_routes | flag::host_damage | flag::ordered |
                                        flag::airborne | flag::persistent | flag::trapped;
/// Metres within which one whose place has been built over is moved clear.
constexpr double clearing_reach = 1000;

struct Note {
    std::string behaviour;
    BehaviourState state{};

    static void list(auto& self, auto& visit) {
        visit("behaviour", self.behaviour);
        visit("state", self.state);
    }
};

struct Absentee {
    Vec3 position;
    float heading_x = 0;
    float heading_z = 1;
    std::uint32_t flags = 0;
    Mind mind;
    Vitals vitals;
    bool charged = false;
    Charge charge;
    std::string fitting;  ///< Packed.
    std::vector<Note> notes;

    static void list(auto& self, auto& visit) {
        visit("position", self.position);
        visit("heading_x", self.heading_x);
        visit("heading_z", self.heading_z);
        visit("flags", self.flags);
        visit("mind", self.mind);
        visit("vitals", self.vitals);
        visit("charged", self.charged);
        visit("charge", self.charge);
        visit("fitting", self.fitting);
        visit("notes", self.notes);
    }
};

struct Leftover {
    Vec3 position;
    std::string species;  ///< Empty for bait.
    Carrion carcass;

    static void list(auto& self, auto& visit) {
        visit("position", self.position);
        visit("species", self.species);
        visit("carcass", self.carcass);
    }
};

struct Parcel {
    std::string map;
    std::uint64_t ticket = 0;  ///< 0 for an empty one, which may be loaded any number of times.
    Tick at = 0;
    std::vector<Absentee> animals;
    std::vector<Leftover> carcasses;

    static void list(auto& self, auto& visit) {
        visit("map", self.map);
        visit("ticket", self.ticket);
        visit("at", self.at);
        visit("animals", self.animals);
        visit("carcasses", self.carcasses);
    }
};

bool holds(const Bounds& box, Vec3 at) {
    return at.x >= box.low.x && at.x < box.high.x && at.z >= box.low.z && at.z < box.high.z;
}

Absentee take_out(WorldState& state, std::uint32_t row) {
    Animals& animals = state.animals;
    const Charge* charge = state.charge(row);
    Absentee absentee{state.position(row),
                      animals.heading_x[row],
                      animals.heading_z[row],
                      animals.flags[row] & lasting_flags,
                      animals.mind[row],
                      state.vitals_of(row),
                      charge != nullptr,
                      charge != nullptr ? *charge : Charge(),
                      {},
                      {}};
    absentee.fitting = packed(state.fittings.read(absentee.charge.fitting));
    for (const Behaviour& behaviour : state.repertoire.custom())
        absentee.notes.push_back(
            {std::string(behaviour.name), state.notes_of(absentee.mind.slot)[behaviour.custom]});
    ++state.groups[absentee.mind.group].away;
    ++state.away[animals.species[row]];
    leave_group(state, row, false);
    forget(state, row);
    animals.remove(row, true);
    return absentee;
}

void put_back(WorldState& state, const Absentee& absentee, Tick absence) {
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
    mind.postpone(absence);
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

    const Point at = state.frame().point(absentee.position);
    animals.x[row] = at.x;
    animals.y[row] = at.y;
    animals.z[row] = at.z;
    animals.jump[row] = 2;
    if (breed.aloft() && !animals.has(row, flag::hosted)) lift(state, row, absentee.position.y);
    const Surface surface = state.ground->surface(absentee.position);
    if (animals.has(row, flag::hosted | flag::airborne) || !surface.loaded) return;
    // The ground may have been built up or dug away while it was gone.
    constexpr double same_level = 0.1;  // Metres.
    const bool on_its_feet = breed.aloft() || std::abs(surface.height - absentee.position.y) <= same_level;
    if (on_its_feet && state.ground->is_open(breed.passability, absentee.position)) return;
    const auto open = nearest_open(*state.ground, breed.passability, absentee.position,
                                   state.search_spacing(), clearing_reach);
    set_down(state, row, open.value_or(absentee.position));
}

/// A checksum cannot vouch that it belongs with the world as that now is.
bool fits(const WorldState& state, const Parcel& parcel) {
    std::vector<std::uint32_t> slots;
    std::vector<std::uint32_t> groups;
    for (const Absentee& absentee : parcel.animals) {
        const Mind& mind = absentee.mind;
        if (!state.animals.slots().is_parked(mind.slot) || mind.group >= state.groups.size() ||
            !is_position(absentee.position) || !mind_is_sound(mind) || !vitals_are_sound(absentee.vitals) ||
            length(Offset{absentee.heading_x, absentee.heading_z}) > 1.01F ||
            (!absentee.charged && (absentee.flags & (flag::hosted | flag::ordered)) != 0)) {
            return false;
        }
        slots.push_back(mind.slot);
        groups.push_back(mind.group);
    }
    std::ranges::sort(slots);
    std::ranges::sort(groups);
    const auto expected = [&](std::uint32_t group) {
        return std::ranges::equal_range(groups, group).size() <= state.groups[group].away;
    };
    return std::ranges::adjacent_find(slots) == slots.end() && std::ranges::all_of(groups, expected) &&
           std::ranges::all_of(parcel.carcasses, is_position, &Leftover::position);
}

Status make_room_for_parcel(WorldState& state, Parcel& parcel) {
    const std::uint32_t slots = state.animals.slots().size();
    if (!make_room_for_carcasses(state, state.carcasses.size() + parcel.carcasses.size()) ||
        !state.proposals.reserve(state.hosted + parcel.animals.size())) {
        return out_of_memory();
    }
    for (Absentee& absentee : parcel.animals) {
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

}  // namespace

Result<std::string> World::unload_region(const Bounds& box) {
    const StandardFloats floats;
    WorldState& state = *state_;
    if (!is_coordinate(box.low) || !is_coordinate(box.high) || box.low.x > box.high.x ||
        box.low.z > box.high.z)
        return bad_value("box", "finite corners, the low one first");
    if (!state.tickets.reserve_more(1)) return out_of_memory();

    Parcel parcel{.map = std::string(state.texts[0]), .at = state.now, .animals = {}, .carcasses = {}};
    std::vector<AnimalHandle> leaving;
    for (std::uint32_t row = 0; row < state.animals.size(); ++row) {
        if (holds(box, state.position(row)) && !state.animals.has(row, flag::dying))
            leaving.push_back(party_of(state, row).animal);
    }
    for (const AnimalHandle animal : leaving) parcel.animals.push_back(take_out(state, woken(state, animal)));
    const auto taken = std::ranges::remove_if(state.carcasses, [&](const Carrion& carcass) {
        const Vec3 at = state.frame().metres(carcass.at);
        if (holds(box, at))
            parcel.carcasses.push_back(
                {at, carcass.species == Carrion::bait ? "" : std::string(state.breeds.id(carcass.species)),
                 carcass});
        return holds(box, at);
    });
    state.carcasses.truncate(state.carcasses.size() - taken.size());
    state.larder.stale = true;
    if (!parcel.animals.empty() || !parcel.carcasses.empty()) {
        // Its contents are in it, so that a world that has been rolled back knows its own from another's.
        parcel.ticket = state.tickets.push(hash_of(state.seed, ++state.last_ticket, parcel) | 1U);
    }
    index_bodies(state);
    propose_moves(state);
    record(state, Input::unload_region, box);
    const std::string body = FieldTree::write(parcel);
    return seal(region_format, std::array{Section{"region", 1, body}});
}

Status World::load_region(std::string_view bytes) {
    const StandardFloats floats;
    WorldState& state = *state_;
    const Result<Container> file = Container::open(region_format, bytes);
    if (!file) return file.error();
    Parcel parcel;
    if (!FieldTree::read((*file)["region"], parcel))
        return damaged(region_format, "its contents make no sense");
    if (parcel.map != state.texts[0])
        return Error{ErrorCode::mismatch, "this region is of another map: " + in_quotes(parcel.map)};
    if (parcel.animals.empty() && parcel.carcasses.empty()) return {};
    const std::uint64_t* ticket = std::ranges::find(state.tickets, parcel.ticket);
    if (ticket == state.tickets.end())
        return Error{ErrorCode::mismatch, "this region is loaded already, or was unloaded from another game"};
    if (!fits(state, parcel)) return damaged(region_format, "it does not fit this world");
    const std::uint32_t tags = state.breeds.sought_tags();
    const std::uint32_t fittings = state.fittings.size();
    if (Status room = make_room_for_parcel(state, parcel); !room) {
        std::vector<std::uint32_t> kept(state.fittings.size() + 1);
        std::fill_n(kept.begin(), fittings + 1, 1);
        state.fittings.keep_only(kept);
        static_cast<void>(state.fittings.compile(state.breeds, state.repertoire));  // Less always fits.
        return room;
    }
    if (state.breeds.sought_tags() != tags) retag(state);

    state.tickets.remove(static_cast<std::uint32_t>(ticket - state.tickets.begin()), 1);
    const Tick absence = state.now - std::min(state.now, parcel.at);
    for (const Absentee& absentee : parcel.animals) put_back(state, absentee, absence);
    for (const auto& [position, species, carcass] : parcel.carcasses) {
        Carrion& back = state.carcasses.push(carcass);
        back.at = state.frame().point(position);
        back.species = state.breeds.find(species).value_or(Carrion::bait);
        back.rots_at += back.kept ? 0 : absence;
    }
    state.larder.stale = true;
    return record(state, Input::load_region, bytes);
}

}  // namespace veld
