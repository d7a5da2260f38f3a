// A world's life: making, reading, saving and replaying it.
#pragma once

#include "c_api/calls/stocking.h"

template <>
inline VeldWorldSettings veld::defaults_of() {
    const WorldSettings plain;
    VeldWorldSettings settings{};
    settings.tick_rate = plain.tick_rate;
    settings.path_budget = plain.path_budget;
    settings.max_catch_up = plain.max_catch_up;
    return settings;
}

namespace veld::c_api {

inline const char* version() {
    return VELD_VERSION_TEXT;
}

inline const char* event_kind_name(VeldEventKind kind) {
    return kind >= 0 && kind <= VELD_EVENT_KIND_REFUSE ? name_of(static_cast<EventKind>(kind)) : "unknown";
}

/// `hooks` must outlive the world.
inline WorldSettings settings_of(VeldWorldSettings& hooks) {
    const auto log = [](void* user, LogLevel level, const char* message) {
        const auto* own = static_cast<const VeldWorldSettings*>(user);
        own->log(own->log_user, static_cast<VeldLogLevel>(level), message);
    };
    return {.tick_rate = hooks.tick_rate,
            .path_budget = hooks.path_budget,
            .max_catch_up = hooks.max_catch_up,
            .simd = or_empty(hooks.simd),
            .allocator = {hooks.allocate, hooks.release, hooks.allocator_user},
            .tasks = {hooks.run_tasks, hooks.tasks_user},
            .log = {hooks.log == nullptr ? nullptr : +log, &hooks},
            .time_phases = hooks.time_phases != 0};
}

inline Result<VeldWorld> world_create(const VeldMap& map, const VeldWorldSettings& settings) {
    auto hooks = std::make_unique<VeldWorldSettings>(settings);
    std::vector<Warning> warnings;
    return then(World::create(map.cpp, settings_of(*hooks), &warnings), [&](World world) {
        return VeldWorld{std::move(hooks), map.behaviours, std::move(world), map.cpp.species,
                         lines_of(warnings)};
    });
}

inline Status world_reload_species(VeldWorld& world, const VeldMap& map) {
    Status status = world.cpp.reload_species(map.cpp.species);
    if (status) world.species = map.cpp.species;
    return status;
}

inline VeldWorldInfo world_info(const VeldWorld& world) {
    const World& from = world.cpp;
    return {from.ticks(),       from.time(),
            from.tick_rate(),   static_cast<std::uint32_t>(from.animals().size()),
            from.memory_used(), as_c<VeldBounds>(from.ground().bounds()),
            from.seed()};
}

inline VeldAnimal world_animal(const VeldWorld& world, AnimalHandle handle) {
    auto animal = as_c<VeldAnimal>(world.cpp.animal(handle));
    animal.behaviour.data = or_empty(animal.behaviour.data);
    return animal;
}

/// The nearest `capacity` of them, with the number of all.
struct Nearest : std::span<const AnimalHandle> {
    std::size_t total = 0;
    [[nodiscard]] std::size_t size() const { return total; }
};

inline Nearest world_find_in_radius(VeldWorld& world, Vec2 centre, double radius, std::uint32_t capacity) {
    std::vector<AnimalHandle>& found = world.array<AnimalHandle>();
    found.resize(std::min<std::size_t>(capacity, world.cpp.animals().size()));
    const std::size_t total = world.cpp.find_in_radius(centre, radius, found);
    return {{found.data(), std::min(total, found.size())}, total};
}

inline Result<std::uint32_t> world_spawn_group(VeldWorld& world, const char* species,
                                               const VeldGroup& group) {
    const Result<PlacedGroup> placed = group_of(world.species, species, group);
    return placed ? world.cpp.spawn_group(*placed) : placed.error();
}

inline Result<AnimalHandle> world_adopt(VeldWorld& world, const char* species, Adoption adoption) {
    adoption.species = species;
    return world.cpp.adopt(adoption);
}

inline Status world_reset_light(VeldWorld& world) {
    return world.cpp.set_light(std::nullopt);
}

inline std::vector<Carcass>& world_carcasses(VeldWorld& world) {
    std::vector<Carcass>& all = world.array<Carcass>();
    all.resize(world.cpp.carcasses({}));
    static_cast<void>(world.cpp.carcasses(all));
    return all;
}

inline Result<RegionInfo> world_region(const VeldWorld& world, std::uint32_t index, std::uint16_t species) {
    if (Checks checks; !checks.index({"index"}, index, world.cpp.region_count())) return checks.error();
    return world.cpp.region(index, species).value_or(RegionInfo());
}

inline void world_draw(VeldWorld& world, const DebugLayers& layers, Vec2 centre, double radius) {
    world.cpp.draw(layers, centre, radius, world.drawing);
}

inline const auto& world_debug_lines(const VeldWorld& world) {
    return world.drawing.lines;
}

inline const auto& world_debug_circles(const VeldWorld& world) {
    return world.drawing.circles;
}

inline const auto& world_debug_labels(const VeldWorld& world) {
    return world.drawing.labels;
}

inline Result<std::string> save_game(const VeldWorld& world, const VeldAmbience* ambience,
                                     std::string_view host) {
    return veld::save_game(world.cpp, ambience == nullptr ? nullptr : &ambience->cpp, host);
}

inline auto load_game(const VeldMap& map, std::string_view bytes, const VeldWorldSettings& settings,
                      const LoadOptions& options = {}) {
    auto hooks = std::make_unique<VeldWorldSettings>(settings);
    return then(veld::load_game(map.cpp, bytes, settings_of(*hooks), options), [&](LoadedGame game) {
        return std::tuple(VeldWorld{std::move(hooks), map.behaviours, std::move(game.world), map.cpp.species,
                                    lines_of(game.warnings)},
                          std::move(game.ambience), std::move(game.host));
    });
}

inline auto load_game_any_map_id(const VeldMap& map, std::string_view bytes,
                                 const VeldWorldSettings& settings) {
    return load_game(map, bytes, settings, {.any_map_id = true});
}

inline Result<Replay> replay(const VeldMap& map, std::string_view log, VeldWorldSettings settings) {
    return veld::replay(map.cpp, log, settings_of(settings));
}

}  // namespace veld::c_api
