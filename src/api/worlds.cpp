// A world's life: its hooks, making and running it, and keeping it in saves, snapshots and logs.
#include "convert.h"
#include "veld/saves.h"

using namespace veld;
using namespace veld::api;

namespace {

static_assert(constant(LogLevel::error) == VELD_LOG_LEVEL_ERROR);

void write_log(void* user, LogLevel level, const char* message) {
    const auto* hooks = static_cast<const VeldWorldSettings*>(user);
    hooks->log(hooks->log_user, constant(level), message);
}

}  // namespace

Hooks veld::api::read_hooks(const VeldWorldSettings* settings) {
    Hooks hooks = std::make_unique<VeldWorldSettings>();
    if (settings == nullptr) {
        veld_world_settings_defaults(hooks.get(), sizeof(VeldWorldSettings));
    } else {
        *hooks = read_settings(settings, veld_world_settings_defaults, "settings");
    }
    return hooks;
}

WorldSettings veld::api::settings_of(VeldWorldSettings& hooks) {
    return {.tick_rate = hooks.tick_rate,
            .path_budget = hooks.path_budget,
            .max_catch_up = hooks.max_catch_up,
            .simd = optional_text(hooks.simd),
            .allocator = {hooks.allocate, hooks.release, hooks.allocator_user},
            .tasks = {hooks.run_tasks, hooks.tasks_user},
            .log = {hooks.log == nullptr ? nullptr : write_log, &hooks}};
}

void veld_world_settings_defaults(VeldWorldSettings* settings, uint32_t size) {
    const WorldSettings plain;
    VeldWorldSettings defaults{};
    defaults.tick_rate = plain.tick_rate;
    defaults.path_budget = plain.path_budget;
    defaults.max_catch_up = plain.max_catch_up;
    write_defaults(settings, size, defaults);
}

VeldStatus veld_simd_targets(VeldBytes** names, VeldError* error) {
    return give_bytes(names, "names", error, [&] {
        std::string lines;
        for (const std::string& name : simd_targets()) lines += name + '\n';
        return lines;
    });
}

VeldStatus veld_world_create(const VeldMap* map, const VeldWorldSettings* settings, VeldWorld** world,
                             VeldError* error) {
    return guard(error, [&] {
        VeldWorld*& result = output(world, "world");
        Hooks hooks = read_hooks(settings);
        std::vector<Warning> warnings;
        World made = must(World::create(map_of(map), settings_of(*hooks), &warnings));
        result = new VeldWorld{std::move(hooks), map->land,           map->thinkers,
                               std::move(made),  map_of(map).species, lines_of(warnings)};
    });
}

void veld_world_destroy(VeldWorld* world) {
    delete world;
}

const char* veld_world_warnings(const VeldWorld* world) {
    return world == nullptr ? "" : world->warnings.c_str();
}

VeldStatus veld_world_step(VeldWorld* world, VeldError* error) {
    return guard(error, [&] { must(world_of(world).step()); });
}

VeldStatus veld_world_advance(VeldWorld* world, double seconds, VeldError* error) {
    return guard(error, [&] { must(world_of(world).advance(seconds)); });
}

VeldStatus veld_world_reload_species(VeldWorld* world, const VeldMap* map, VeldError* error) {
    return guard(error, [&] {
        std::vector<Species> species = map_of(map).species;
        must(world_of(world).reload_species(species));
        world->species = std::move(species);
    });
}

VeldStatus veld_world_info(const VeldWorld* world, VeldWorldInfo* info, uint32_t size, VeldError* error) {
    return guard(error, [&] {
        const World& from = world_of(world);
        write_struct(info, size,
                     {.ticks = from.ticks(),
                      .time = from.time(),
                      .tick_rate = from.tick_rate(),
                      .animals = static_cast<std::uint32_t>(from.animals().size()),
                      .memory_used = from.memory_used(),
                      .bounds = to_c(from.ground().bounds()),
                      .seed = from.seed()},
                     "info");
    });
}

VeldStatus veld_world_counters(const VeldWorld* world, VeldCounters* counters, uint32_t size,
                               VeldError* error) {
    return guard(error, [&] {
        const Counters from = world_of(world).counters();
        write_struct(counters, size,
                     {from.near_thinks, from.far_thinks, from.dormant_skips, from.flee_events,
                      from.hunt_events, from.bites, from.spawns, from.respawns, from.deaths, from.removals,
                      from.waves, from.stall_releases, from.path_searches, from.path_work, from.despawns,
                      from.births, from.kills, from.starvations},
                     "counters");
    });
}

VeldStatus veld_world_hash(const VeldWorld* world, uint64_t* hash, VeldError* error) {
    return guard(error, [&] { output(hash, "hash") = world_of(world).hash(); });
}

VeldStatus veld_save_game(const VeldWorld* world, const VeldAmbience* ambience, const void* host,
                          size_t host_length, VeldBytes** save, VeldError* error) {
    return give_bytes(save, "save", error, [&] {
        const Ambience* birds = ambience == nullptr ? nullptr : &ambience->ambience;
        return must(save_game(world_of(world), birds, bytes_at(host, host_length, "host")));
    });
}

namespace {

VeldStatus load_with(const LoadOptions& options, const VeldMap* map, const void* data, size_t length,
                     const VeldWorldSettings* settings, VeldWorld** world, VeldAmbience** ambience,
                     VeldBytes** host, VeldError* error) {
    if (ambience != nullptr) *ambience = nullptr;
    if (host != nullptr) *host = nullptr;
    return guard(error, [&] {
        VeldWorld*& result = output(world, "world");
        Hooks hooks = read_hooks(settings);
        LoadedGame game =
            must(load_game(map_of(map), bytes_at(data, length, "data"), settings_of(*hooks), options));
        auto birds = std::make_unique<VeldAmbience>(VeldAmbience{std::move(game.ambience)});
        auto bytes = std::make_unique<VeldBytes>(VeldBytes{std::move(game.host)});
        result = new VeldWorld{std::move(hooks),      map->land,           map->thinkers,
                               std::move(game.world), map_of(map).species, lines_of(game.warnings)};
        if (ambience != nullptr) *ambience = birds.release();
        if (host != nullptr) *host = bytes.release();
    });
}

}  // namespace

VeldStatus veld_load_game(const VeldMap* map, const void* data, size_t length,
                          const VeldWorldSettings* settings, VeldWorld** world, VeldAmbience** ambience,
                          VeldBytes** host, VeldError* error) {
    return load_with({}, map, data, length, settings, world, ambience, host, error);
}

VeldStatus veld_load_game_any_map_id(const VeldMap* map, const void* data, size_t length,
                                     const VeldWorldSettings* settings, VeldWorld** world,
                                     VeldAmbience** ambience, VeldBytes** host, VeldError* error) {
    return load_with({.any_map_id = true}, map, data, length, settings, world, ambience, host, error);
}

VeldStatus veld_ambience_snapshot(const VeldAmbience* ambience, VeldBytes** snapshot, VeldError* error) {
    return give_bytes(snapshot, "snapshot", error,
                      [&] { return snapshot_ambience(need(ambience, "ambience").ambience); });
}

VeldStatus veld_ambience_restore(const VeldMap* map, const VeldWorld* world, const void* data, size_t length,
                                 VeldAmbience** ambience, VeldError* error) {
    return guard(error, [&] {
        VeldAmbience*& result = output(ambience, "ambience");
        result = new VeldAmbience{
            must(restore_ambience(map_of(map), world_of(world), bytes_at(data, length, "data")))};
    });
}

VeldStatus veld_snapshot_create(VeldSnapshot** snapshot, VeldError* error) {
    return guard(error, [&] {
        VeldSnapshot*& result = output(snapshot, "snapshot");
        result = new VeldSnapshot;
    });
}

void veld_snapshot_destroy(VeldSnapshot* snapshot) {
    delete snapshot;
}

VeldStatus veld_world_take_snapshot(const VeldWorld* world, VeldSnapshot* snapshot, VeldError* error) {
    return guard(error, [&] { must(world_of(world).take_snapshot(need(snapshot, "snapshot").snapshot)); });
}

VeldStatus veld_world_restore(VeldWorld* world, const VeldSnapshot* snapshot, VeldError* error) {
    return guard(error, [&] { must(world_of(world).restore(need(snapshot, "snapshot").snapshot)); });
}

VeldStatus veld_world_start_recording(VeldWorld* world, uint32_t hash_interval, VeldError* error) {
    return guard(error, [&] { must(world_of(world).start_recording(hash_interval)); });
}

VeldStatus veld_world_stop_recording(VeldWorld* world, VeldBytes** log, VeldError* error) {
    return give_bytes(log, "log", error, [&] { return must(world_of(world).stop_recording()); });
}

VeldStatus veld_replay(const VeldMap* map, const void* data, size_t length, const VeldWorldSettings* settings,
                       VeldReplay* replay, uint32_t size, VeldError* error) {
    return guard(error, [&] {
        const Hooks hooks = read_hooks(settings);
        const Replay end =
            must(veld::replay(map_of(map), bytes_at(data, length, "data"), settings_of(*hooks)));
        write_struct(
            replay, size,
            {end.ticks, end.hash, end.first_difference.value_or(0), flag(end.first_difference.has_value())},
            "replay");
    });
}
