// Saving and loading. docs/guides/saves.md gives the format.
#include "veld/saves.h"

#include "base/float_mode.h"
#include "saves/ambience_section.h"
#include "saves/container.h"
#include "saves/field_writer.h"
#include "saves/internals.h"
#include "saves/migration.h"
#include "world/host/derived.h"
#include "world/host/ground.h"
#include "world/ops/capacity.h"
#include "world/ops/membership.h"
#include "world/store/state.h"

namespace veld {
namespace {

constexpr Format save_format{"VELDSAVE", "save"};

SaveHeader header_of(const WorldState& state) {
    SaveHeader header;
    header.simulation = simulation_version;
    header.map = state.texts[0];
    header.rules = rules_and_ground(state);
    header.seed = state.seed;
    header.tick_rate = state.tick_rate;
    header.origin = state.frame().origin();
    header.size = state.ground->bounds().high - state.ground->bounds().low;
    header.settings = settings_of(state);
    header.animals = state.animals.size();
    header.animal_slots = state.animals.slots().size();
    header.groups = state.groups.size();
    header.actor_slots = state.actors.slots.size();
    for (std::uint32_t index = 0; index < state.species_table.size(); ++index) {
        const auto species = static_cast<std::uint16_t>(index);
        header.species.push_back({std::string(state.species_table.id(species)),
                                  state.species_table[species].traits, state.species_hashes[species]});
    }
    for (const Behaviour& behaviour : state.registry.custom()) header.behaviours.emplace_back(behaviour.name);
    return header;
}

Result<SaveHeader> read_header(const Container& save, const Map& map, const LoadOptions& options) {
    SaveHeader header;
    const std::size_t most = save["world"].size();
    if (!FieldTree::read(save["header"], header) || header.animals > header.animal_slots ||
        !is_coordinate(header.origin) || !is_coordinate(header.size) ||
        std::max({header.animal_slots, header.groups, header.actor_slots}) > most) {
        return damaged(save_format, "its header makes no sense");
    }
    if (header.simulation > simulation_version) {
        return Error{ErrorCode::too_new, "this save has simulation version " +
                                             std::to_string(header.simulation) + ", and needs a newer Veld"};
    }
    if (header.map != map.id && !options.any_map_id) {
        return Error{ErrorCode::mismatch,
                     "this save is of another map: " + in_quotes(header.map) + ", and not " +
                         in_quotes(map.id) + "; if it is the same map, give it the `id` " +
                         in_quotes(header.map) + ", or load with `LoadOptions::any_map_id`"};
    }
    return header;
}

/// What the host has set stays.
void follow_skies(Skies& skies, const Skies& mapped, Changes& changes) {
    const auto follow = [&](auto& saved, const auto& now, const char* name) {
        if (hash_of(std::exchange(saved, now)) != hash_of(now)) changes.note(setting_changed(name));
    };
    if (!skies.clock_set) follow(skies.clock, mapped.clock, clock_setting);
    if (!skies.weather_set) follow(skies.weather, mapped.weather, weather_setting);
}

Status read_world(std::string_view bytes, const SaveHeader& header, WorldState& state, Changes& changes) {
    if (!make_room(state, header.animal_slots, header.groups, header.actor_slots) ||
        !state.proposals.reserve(header.animals))
        return out_of_memory();
    state.animals.prepare_to_read(header.animals);
    const Skies mapped = state.skies;
    const SignSettings mapped_signs = state.signs.settings;
    bool read = FieldTree::read(bytes, state);
    if (const Status fitted = read ? state.overrides.compile(state.species_table, state.registry) : Status();
        !fitted) {
        if (fitted.error().code != ErrorCode::damaged) return fitted;
        read = false;
    }
    read = read && is_valid_state(state, header);
    follow_skies(state.skies, mapped, changes);
    if (!read || !redo_edits(state))
        return state.memory.refusals() > 0 ? out_of_memory()
                                           : damaged(save_format, "its contents do not fit together");
    if (!state.signs.configure(state.signs.set_by_host ? state.signs.settings : mapped_signs))
        return out_of_memory();
    if (Status renumbered = renumber(state, header, changes); !renumbered) return renumbered;
    derive(state);
    state.proposals.shrink_to(state.hosted + 1);
    if (header.simulation == 1) state.unloaded.last_v1_id = state.last_id;
    return {};
}

Status follow_map(WorldState& state, const Map& map, const SaveHeader& header, Changes& changes) {
    if (header.map != map.id) {
        changes.note("this save is of the map " + in_quotes(header.map) + ", and has been loaded into " +
                     in_quotes(map.id));
        Buffer<std::uint64_t>& former = state.unloaded.former_maps;
        const std::uint64_t name = hash_of(header.map);
        if (std::ranges::count(former, name) == 0 && !former.append(name)) return out_of_memory();
    }
    if (Status fitted = fit_to_map(state, map, header, changes); !fitted) return fitted;
    const auto is_entered = [&](const PendingWave& wave) {
        return wave.source <= state.ledger.sources.size();
    };
    if (!std::ranges::all_of(state.waves, is_entered) || !std::ranges::all_of(state.hourly_waves, is_entered))
        return damaged(save_format, "its waves do not fit the map");
    state.waves_fired = std::min(state.waves_fired, state.waves.size());
    for (const Group& group : state.groups) {
        if (group.lifetime != GroupLifetime::disbanded)
            prepare_ground(state, group.species, state.frame().metres(group.centre));
    }
    return state.memory.refusals() == 0 ? Status() : out_of_memory();
}

}  // namespace

Result<std::string> save_game(const World& world, const Ambience* ambience, std::string_view host) {
    const WorldState& state = Internals::of(world);
    const std::string header = FieldWriter(header_of(state)).bytes();
    const FieldWriter body(state);
    const std::string birds = ambience == nullptr ? std::string() : write_ambience(Internals::of(*ambience));
    if (std::max(body.size(), host.size()) > UINT32_MAX)
        return Error{ErrorCode::bad_input, "expected each part of a save to be under 4 GiB"};
    return seal(save_format, std::array{Section{"header", 1, header}, Section{"world", 1, {}, &body},
                                        Section{"ambience", 1, birds}, Section{"host", 1, host}});
}

Result<LoadedGame> load_game(const Map& map, std::string_view bytes, const WorldSettings& settings,
                             const LoadOptions& options) {
    const StandardFloats floats;
    const Result<Container> save = Container::open(save_format, bytes);
    if (!save) return save.error();
    const Result<SaveHeader> header = read_header(*save, map, options);
    if (!header) return header.error();

    WorldSettings as_saved = settings;
    as_saved.tick_rate = header->tick_rate;
    Result<World> world = Internals::empty_world(map, as_saved);
    if (!world) return world.error();
    WorldState& state = Internals::of(*world);
    Changes changes;
    if (const Status read = read_world((*save)["world"], *header, state, changes); !read) return read.error();
    Map seeded = map;
    seeded.wildlife.seed = header->seed;
    if (const Status followed = follow_map(state, seeded, *header, changes); !followed)
        return followed.error();

    const bool differs = header->rules != rules_and_ground(state);
    const bool comparable = header->simulation == simulation_version;
    const auto is_of_a_species = [](const Warning& warning) {
        return warning.message.ends_with(species_changed);
    };
    const bool edited = differs && (comparable || !std::ranges::all_of(changes.warnings(), is_of_a_species));
    if (differs && !comparable) changes.note(unrecorded_changes);
    Result<Ambience> ambience = Ambience::create(seeded, *world);
    if (!ambience) return ambience.error();
    if (!read_ambience((*save)["ambience"], edited, Internals::of(*ambience)))
        return damaged(save_format, "its birds do not fit together");

    for (const Warning& warning : changes.warnings()) state.log(LogLevel::warning, describe(warning).c_str());
    return LoadedGame{*std::move(world), *std::move(ambience), std::string((*save)["host"]),
                      changes.warnings()};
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
