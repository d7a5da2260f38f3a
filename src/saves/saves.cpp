// Saving and loading. docs/saves.md gives the format.
#include "veld/saves.h"

#include "base/float_mode.h"
#include "saves/ambience_section.h"
#include "saves/container.h"
#include "saves/field_tree.h"
#include "saves/internals.h"
#include "saves/mending.h"
#include "world/phases.h"

namespace veld {
namespace {

constexpr Format save_format{"VELDSAVE", "save"};

/// A ground of the host's own counts as it is now, since the host edits it as the game goes on.
std::uint64_t rules_and_ground(const WorldState& state) {
    return state.own_ground ? hash_of(state.rules(), state.own_ground->content_hash()) : state.rules();
}

SaveHeader header_of(const WorldState& state) {
    SaveHeader header;
    header.simulation = simulation_version;
    header.map = state.texts[0];
    header.rules = rules_and_ground(state);
    header.seed = state.seed;
    header.tick_rate = state.tick_rate;
    header.origin = state.frame().origin();
    header.animals = state.animals.size();
    header.animal_slots = state.animals.slots().size();
    header.groups = state.groups.size();
    header.actor_slots = state.actors.slots.size();
    for (std::uint32_t index = 0; index < state.breeds.size(); ++index) {
        const auto species = static_cast<std::uint16_t>(index);
        header.species.push_back({std::string(state.breeds.id(species)), state.breeds[species].traits});
    }
    for (const Behaviour& behaviour : state.repertoire.custom())
        header.behaviours.emplace_back(behaviour.name);
    return header;
}

Result<SaveHeader> read_header(const Container& save, const Map& map) {
    SaveHeader header;
    const std::size_t most = save["world"].size();
    if (!FieldTree::read(save["header"], header) || header.animals > header.animal_slots ||
        !is_coordinate(header.origin) ||
        std::max({header.animal_slots, header.groups, header.actor_slots}) > most) {
        return damaged(save_format, "its header makes no sense");
    }
    if (header.simulation > simulation_version) {
        return Error{ErrorCode::too_new, "this save has simulation version " +
                                             std::to_string(header.simulation) + ", and needs a newer Veld"};
    }
    if (header.map != map.id) {
        return Error{ErrorCode::mismatch, "this save is of another map: " + in_quotes(header.map) +
                                              ", and not " + in_quotes(map.id)};
    }
    return header;
}

Status read_world(std::string_view bytes, const SaveHeader& header, WorldState& state) {
    if (!make_room(state, header.animal_slots, header.groups, header.actor_slots) ||
        !state.proposals.reserve(header.animals))
        return out_of_memory();
    state.animals.prepare_to_read(header.animals);
    const Skies mapped = state.skies;
    bool read = FieldTree::read(bytes, state);
    if (const Status fitted = read ? state.fittings.compile(state.breeds, state.repertoire) : Status();
        !fitted) {
        if (fitted.error().code != ErrorCode::damaged) return fitted;
        read = false;
    }
    read = read && is_coherent(state, header);
    if (!state.skies.clock_set) state.skies.clock = mapped.clock;
    if (!state.skies.weather_set) state.skies.weather = mapped.weather;
    if (!read || !redo_edits(state))
        return state.memory.refusals() > 0 ? out_of_memory()
                                           : damaged(save_format, "its contents do not fit together");
    if (Status renumbered = renumber(state, header); !renumbered) return renumbered;
    derive(state);
    state.proposals.shrink_to(state.hosted + 1);
    if (header.rules != rules_and_ground(state)) fit_to_map(state, header);
    state.waves_fired = std::min(state.waves_fired, state.waves.size());
    for (const Group& group : state.groups) {
        if (group.tenure != Tenure::disbanded)
            prepare_ground(state, group.species, state.frame().metres(group.centre));
    }
    return state.memory.refusals() == 0 ? Status() : out_of_memory();
}

}  // namespace

Result<std::string> save_game(const World& world, const Ambience* ambience, std::string_view host) {
    const WorldState& state = Internals::of(world);
    const std::string header = FieldTree::write(header_of(state));
    const std::string body = FieldTree::write(state);
    const std::string birds = ambience == nullptr ? std::string() : write_ambience(Internals::of(*ambience));
    if (std::max(body.size(), host.size()) > UINT32_MAX)
        return Error{ErrorCode::bad_input, "expected each part of a save to be under 4 GiB"};
    return seal(save_format, std::array{Section{"header", 1, header}, Section{"world", 1, body},
                                        Section{"ambience", 1, birds}, Section{"host", 1, host}});
}

Result<LoadedGame> load_game(const Map& map, std::string_view bytes, const WorldSettings& settings) {
    const StandardFloats floats;
    const Result<Container> save = Container::open(save_format, bytes);
    if (!save) return save.error();
    const Result<SaveHeader> header = read_header(*save, map);
    if (!header) return header.error();

    WorldSettings as_saved = settings;
    as_saved.tick_rate = header->tick_rate;
    Result<World> world = Internals::empty_world(map, as_saved);
    if (!world) return world.error();
    WorldState& state = Internals::of(*world);
    if (const Status read = read_world((*save)["world"], *header, state); !read) return read.error();

    const bool edited = header->rules != rules_and_ground(state);
    // A map may have gained its regions since.
    if (const Status stocked = edited && state.country.tracts.empty() ? stock_regions(state, map) : Status();
        !stocked)
        return stocked.error();
    Map seeded = map;
    seeded.wildlife.seed = header->seed;
    Result<Ambience> ambience = Ambience::create(seeded, *world);
    if (!ambience) return ambience.error();
    if (!read_ambience((*save)["ambience"], edited, Internals::of(*ambience)))
        return damaged(save_format, "its birds do not fit together");

    std::vector<Warning> warnings;
    if (edited)
        warnings.push_back(
            {"the map or its species have changed since this was saved, so the animals were fitted to them"});
    for (const Warning& warning : warnings) state.log(LogLevel::warning, warning.message.c_str());
    return LoadedGame{*std::move(world), *std::move(ambience), std::string((*save)["host"]),
                      std::move(warnings)};
}

std::string snapshot_ambience(const Ambience& ambience) {
    return write_ambience(Internals::of(ambience));
}

Result<Ambience> restore_ambience(const Map& map, const World& world, std::string_view bytes) {
    const StandardFloats floats;
    Result<Ambience> ambience = Ambience::create(map, world);
    if (ambience && !read_ambience(bytes, false, Internals::of(*ambience)))
        return Error{ErrorCode::damaged, "these bytes are not a snapshot of an ambience"};
    return ambience;
}

}  // namespace veld
