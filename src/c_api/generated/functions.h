// Made by scripts/bindings.sh from the C headers. Do not edit.

using namespace veld;
using namespace veld::c_api;

const char* veld_version(void) {
    return c_api::version();
}

const char* veld_bytes_data(const VeldBytes* bytes) {
    return c_api::bytes_data(bytes);
}

size_t veld_bytes_length(const VeldBytes* bytes) {
    return c_api::bytes_length(bytes);
}

void veld_bytes_destroy(VeldBytes* bytes) {
    delete bytes;
}

VeldStatus veld_read_file(const char* path, VeldBytes** bytes, VeldError* error) {
    Checks checks;
    clear(checks, {"bytes"}, bytes);
    checks.require({"path"}, path != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::read_file(path); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*bytes, std::move(returned));
    });
}

VeldStatus veld_write_file(const char* path, const void* data, size_t length, VeldError* error) {
    Checks checks;
    checks.require({"path"}, path != nullptr);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::write_file(path, data_read); };
    return finish(call, error);
}

void veld_actor_defaults(VeldActor* actor, uint32_t size) {
    write_defaults(actor, size, defaults_of<veld::Actor>());
}

void veld_hurt_defaults(VeldHurt* hurt, uint32_t size) {
    write_defaults(hurt, size, defaults_of<veld::Hurt>());
}

VeldStatus veld_world_add_actor(VeldWorld* world, const VeldActor* actor, VeldActorHandle* handle, VeldError* error) {
    Checks checks;
    clear(checks, {"handle"}, handle);
    checks.require({"world"}, world != nullptr);
    const auto actor_read = read_settings<veld::Actor>(checks, {"actor"}, actor);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.add_actor(actor_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*handle, std::move(returned));
    });
}

VeldStatus veld_world_remove_actor(VeldWorld* world, VeldActorHandle actor, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto actor_read = read_value<veld::ActorHandle>(checks, {"actor"}, actor);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.remove_actor(actor_read); };
    return finish(call, error);
}

VeldStatus veld_world_update_actor(VeldWorld* world, VeldActorHandle handle, const VeldActor* actor, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto handle_read = read_value<veld::ActorHandle>(checks, {"handle"}, handle);
    const auto actor_read = read_settings<veld::Actor>(checks, {"actor"}, actor);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.update_actor(handle_read, actor_read); };
    return finish(call, error);
}

VeldStatus veld_world_report_attack(VeldWorld* world, VeldActorHandle victim, VeldActorHandle by, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto victim_read = read_value<veld::ActorHandle>(checks, {"victim"}, victim);
    const auto by_read = read_value<veld::ActorHandle>(checks, {"by"}, by);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.report_attack(victim_read, by_read); };
    return finish(call, error);
}

VeldStatus veld_world_actor_position(const VeldWorld* world, VeldActorHandle actor, VeldVec3* position, VeldError* error) {
    Checks checks;
    clear(checks, {"position"}, position);
    checks.require({"world"}, world != nullptr);
    const auto actor_read = read_value<veld::ActorHandle>(checks, {"actor"}, actor);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.actor_position(actor_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*position, std::move(returned));
    });
}

VeldStatus veld_world_move_actor(VeldWorld* world, VeldActorHandle actor, VeldVec3 position, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto actor_read = read_value<veld::ActorHandle>(checks, {"actor"}, actor);
    const auto position_read = read_value<veld::Vec3>(checks, {"position"}, position);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.move_actor(actor_read, position_read); };
    return finish(call, error);
}

VeldStatus veld_world_move_actors(VeldWorld* world, const VeldActorMove* moves, uint32_t stride, uint32_t count, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto moves_read = read_array_again<veld::ActorMove>(world, checks, {"moves"}, moves, stride, checks ? std::uint64_t{1} * count : 0);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.move_actors(moves_read); };
    return finish(call, error);
}

VeldStatus veld_world_is_legal_target(const VeldWorld* world, VeldAnimalHandle animal, VeldEngagement engagement, VeldBool* legal, VeldError* error) {
    Checks checks;
    clear(checks, {"legal"}, legal);
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    checks.choice({"engagement"}, engagement, VELD_ENGAGEMENT_AUTOMATIC);
    const auto engagement_read = read_value<veld::Engagement>(checks, {"engagement"}, engagement);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.is_legal_target(animal_read, engagement_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*legal, std::move(returned));
    });
}

VeldStatus veld_world_hurt(VeldWorld* world, VeldAnimalHandle animal, const VeldHurt* hurt, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    const auto hurt_read = read_settings<veld::Hurt>(checks, {"hurt"}, hurt);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.hurt(animal_read, hurt_read); };
    return finish(call, error);
}

VeldStatus veld_world_make_noise(VeldWorld* world, VeldVec3 position, float radius, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto position_read = read_value<veld::Vec3>(checks, {"position"}, position);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.make_noise(position_read, radius); };
    return finish(call, error);
}

void veld_roaming_defaults(VeldRoaming* roaming, uint32_t size) {
    write_defaults(roaming, size, defaults_of<veld::Roaming>());
}

VeldStatus veld_world_spawn_proposals(const VeldWorld* world, VeldSpawnProposal* proposals, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"proposals"}, proposals, stride, capacity);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.spawn_proposals(); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(proposals, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_world_veto_spawn(VeldWorld* world, uint64_t number, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.veto_spawn(number); };
    return finish(call, error);
}

VeldStatus veld_world_set_exclusions(VeldWorld* world, const VeldExclusion* exclusions, uint32_t stride, uint32_t count, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto exclusions_read = read_array_again<veld::Exclusion>(world, checks, {"exclusions"}, exclusions, stride, checks ? std::uint64_t{1} * count : 0);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.set_exclusions(exclusions_read); };
    return finish(call, error);
}

VeldStatus veld_world_set_persistent(VeldWorld* world, VeldAnimalHandle animal, VeldBool persistent, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    const auto persistent_read = read_value<bool>(checks, {"persistent"}, persistent);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.set_persistent(animal_read, persistent_read); };
    return finish(call, error);
}

VeldStatus veld_map_species(const VeldMap* map, VeldSpecies* species, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"species"}, species, stride, capacity);
    checks.require({"map"}, map != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_species(*map); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(species, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_map_add_species(VeldMap* map, const void* data, size_t length, const char* path, VeldBytes** warnings, VeldError* error) {
    Checks checks;
    if (warnings != nullptr) clear(checks, {"warnings"}, warnings);
    checks.require({"map"}, map != nullptr);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    checks.require({"path"}, path != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_add_species(*map, data_read, path); };
    return finish(call, error, [&](auto&& returned) {
        if (warnings != nullptr) to_c(*warnings, std::move(returned));
    });
}

VeldStatus veld_is_species_file(const void* data, size_t length, VeldBool* answer, VeldError* error) {
    Checks checks;
    clear(checks, {"answer"}, answer);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::is_species_file(data_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*answer, std::move(returned));
    });
}

VeldStatus veld_map_species_tags(const VeldMap* map, uint32_t species, VeldText* tags, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"tags"}, tags, stride, capacity);
    checks.require({"map"}, map != nullptr);
    const auto species_read = read_species_index(checks, map, species);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_species_tags(*map, species_read); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(tags, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_map_species_setting(const VeldMap* map, uint32_t species, const char* key, double* value, VeldError* error) {
    Checks checks;
    clear(checks, {"value"}, value);
    checks.require({"map"}, map != nullptr);
    const auto species_read = read_species_index(checks, map, species);
    checks.require({"key"}, key != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_species_setting(*map, species_read, key); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*value, std::move(returned));
    });
}

VeldStatus veld_map_set_species_setting(VeldMap* map, uint32_t species, const char* key, double value, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    const auto species_read = read_species_index(checks, map, species);
    checks.require({"key"}, key != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_set_species_setting(*map, species_read, key, value); };
    return finish(call, error);
}

VeldStatus veld_map_passability(const VeldMap* map, uint32_t species, VeldPassability* body, VeldError* error) {
    Checks checks;
    clear(checks, {"body"}, body);
    checks.require({"map"}, map != nullptr);
    const auto species_read = read_species_index(checks, map, species);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_passability(*map, species_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*body, std::move(returned));
    });
}

void veld_map_settings_defaults(VeldMapSettings* settings, uint32_t size) {
    write_defaults(settings, size, defaults_of<VeldMapSettings>());
}

void veld_feature_defaults(VeldFeature* feature, uint32_t size) {
    write_defaults(feature, size, defaults_of<veld::Feature>());
}

void veld_group_defaults(VeldGroup* group, uint32_t size) {
    write_defaults(group, size, defaults_of<VeldGroup>());
}

void veld_population_defaults(VeldPopulation* population, uint32_t size) {
    write_defaults(population, size, defaults_of<VeldPopulation>());
}

void veld_wave_defaults(VeldWave* wave, uint32_t size) {
    write_defaults(wave, size, defaults_of<veld::Wave>());
}

VeldStatus veld_map_load(const char* path, VeldMap** map, VeldError* error) {
    Checks checks;
    clear(checks, {"map"}, map);
    checks.require({"path"}, path != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_load(path); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*map, std::move(returned));
    });
}

VeldStatus veld_map_parse(const void* data, size_t length, const char* path, VeldMap** map, VeldError* error) {
    Checks checks;
    clear(checks, {"map"}, map);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    checks.require({"path"}, path != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_parse(data_read, path); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*map, std::move(returned));
    });
}

VeldStatus veld_map_load_with(const char* path, const VeldBehaviours* behaviours, VeldMap** map, VeldError* error) {
    Checks checks;
    clear(checks, {"map"}, map);
    checks.require({"path"}, path != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_load_with(path, behaviours); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*map, std::move(returned));
    });
}

VeldStatus veld_map_parse_with(const void* data, size_t length, const char* path, const VeldBehaviours* behaviours, VeldMap** map, VeldError* error) {
    Checks checks;
    clear(checks, {"map"}, map);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    checks.require({"path"}, path != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_parse_with(data_read, path, behaviours); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*map, std::move(returned));
    });
}

VeldStatus veld_map_parse_with_overrides(const void* data, size_t length, const char* path, const VeldBehaviours* behaviours, const VeldNumberOverride* overrides, uint32_t stride, uint32_t count, VeldMap** map, VeldError* error) {
    Checks checks;
    clear(checks, {"map"}, map);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    checks.require({"path"}, path != nullptr);
    const auto overrides_read = read_array<veld::NumberOverride>(checks, {"overrides"}, overrides, stride, checks ? std::uint64_t{1} * count : 0);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_parse_with_overrides(data_read, path, behaviours, overrides_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*map, std::move(returned));
    });
}

VeldStatus veld_map_create(const VeldMapSettings* settings, VeldMap** map, VeldError* error) {
    Checks checks;
    clear(checks, {"map"}, map);
    const auto settings_read = read_settings<VeldMapSettings>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_create(settings_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*map, std::move(returned));
    });
}

void veld_map_destroy(VeldMap* map) {
    delete map;
}

VeldStatus veld_map_set_seed(VeldMap* map, uint64_t seed, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_set_seed(*map, seed); };
    return finish(call, error);
}

VeldStatus veld_map_set_heights(VeldMap* map, const float* heights, uint32_t columns, uint32_t rows, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    const auto heights_read = read_array<float>(checks, {"heights"}, heights, sizeof *heights, checks ? std::uint64_t{1} * columns * rows : 0);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_set_heights(*map, heights_read, columns, rows); };
    return finish(call, error);
}

VeldStatus veld_map_add_feature(VeldMap* map, const VeldFeature* feature, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    const auto feature_read = read_settings<veld::Feature>(checks, {"feature"}, feature);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_add_feature(*map, feature_read); };
    return finish(call, error);
}

VeldStatus veld_map_add_group(VeldMap* map, const char* species, const VeldGroup* group, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    checks.require({"species"}, species != nullptr);
    const auto group_read = read_settings<VeldGroup>(checks, {"group"}, group);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_add_group(*map, species, group_read); };
    return finish(call, error);
}

VeldStatus veld_map_set_population(VeldMap* map, const char* species, const VeldPopulation* population, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    checks.require({"species"}, species != nullptr);
    const auto population_read = read_settings<VeldPopulation>(checks, {"population"}, population);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_set_population(*map, species, population_read); };
    return finish(call, error);
}

VeldStatus veld_map_add_wave(VeldMap* map, const char* species, const VeldWave* wave, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    checks.require({"species"}, species != nullptr);
    const auto wave_read = read_settings<veld::Wave>(checks, {"wave"}, wave);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_add_wave(*map, species, wave_read); };
    return finish(call, error);
}

VeldStatus veld_map_content_hash(const VeldMap* map, uint64_t* hash, VeldError* error) {
    Checks checks;
    clear(checks, {"hash"}, hash);
    checks.require({"map"}, map != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::content_hash(map->cpp); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*hash, std::move(returned));
    });
}

VeldStatus veld_map_check(const VeldMap* map, VeldBytes** warnings, VeldError* error) {
    Checks checks;
    clear(checks, {"warnings"}, warnings);
    checks.require({"map"}, map != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::check_map(map->cpp); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*warnings, std::move(returned));
    });
}

VeldStatus veld_map_place_wildlife(const VeldMap* map, VeldMap** placed, VeldBytes** warnings, VeldError* error) {
    Checks checks;
    clear(checks, {"placed"}, placed);
    if (warnings != nullptr) clear(checks, {"warnings"}, warnings);
    checks.require({"map"}, map != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_place_wildlife(*map); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*placed, std::get<0>(std::move(returned)));
        if (warnings != nullptr) to_c(*warnings, std::get<1>(std::move(returned)));
    });
}

VeldStatus veld_map_write_spawn_areas(const VeldMap* placed, const void* data, size_t length, VeldBytes** written, VeldError* error) {
    Checks checks;
    clear(checks, {"written"}, written);
    checks.require({"placed"}, placed != nullptr);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_write_spawn_areas(*placed, data_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*written, std::move(returned));
    });
}

VeldStatus veld_map_write_species(const VeldMap* map, const char* species, VeldBytes** written, VeldError* error) {
    Checks checks;
    clear(checks, {"written"}, written);
    checks.require({"map"}, map != nullptr);
    checks.require({"species"}, species != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_write_species(*map, species); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*written, std::move(returned));
    });
}

void veld_order_defaults(VeldOrder* order, uint32_t size) {
    write_defaults(order, size, defaults_of<veld::Order>());
}

void veld_adoption_defaults(VeldAdoption* adoption, uint32_t size) {
    write_defaults(adoption, size, defaults_of<veld::Adoption>());
}

VeldStatus veld_world_spawn_group(VeldWorld* world, const char* species, const VeldGroup* group, uint32_t* number, VeldError* error) {
    Checks checks;
    clear(checks, {"number"}, number);
    checks.require({"world"}, world != nullptr);
    checks.require({"species"}, species != nullptr);
    const auto group_read = read_settings<VeldGroup>(checks, {"group"}, group);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_spawn_group(*world, species, group_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*number, std::move(returned));
    });
}

VeldStatus veld_world_adopt(VeldWorld* world, const char* species, const VeldAdoption* adoption, VeldAnimalHandle* handle, VeldError* error) {
    Checks checks;
    clear(checks, {"handle"}, handle);
    checks.require({"world"}, world != nullptr);
    checks.require({"species"}, species != nullptr);
    const auto adoption_read = read_settings<veld::Adoption>(checks, {"adoption"}, adoption);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_adopt(*world, species, adoption_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*handle, std::move(returned));
    });
}

VeldStatus veld_world_remove_animal(VeldWorld* world, VeldAnimalHandle animal, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.remove_animal(animal_read); };
    return finish(call, error);
}

VeldStatus veld_world_teleport(VeldWorld* world, VeldAnimalHandle animal, VeldVec3 position, float yaw, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    const auto position_read = read_value<veld::Vec3>(checks, {"position"}, position);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.teleport(animal_read, position_read, yaw); };
    return finish(call, error);
}

VeldStatus veld_world_set_user_value(VeldWorld* world, VeldAnimalHandle animal, uint64_t user, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.set_user_value(animal_read, user); };
    return finish(call, error);
}

VeldStatus veld_world_give_order(VeldWorld* world, VeldAnimalHandle animal, const VeldOrder* order, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    const auto order_read = read_settings<veld::Order>(checks, {"order"}, order);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.give_order(animal_read, order_read); };
    return finish(call, error);
}

VeldStatus veld_world_order(const VeldWorld* world, VeldAnimalHandle animal, VeldOrder* order, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"order"}, order, size, 1);
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.order(animal_read); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(order, size, std::move(returned));
    });
}

VeldStatus veld_world_set_control(VeldWorld* world, VeldAnimalHandle animal, VeldControl control, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    const auto control_read = read_value<veld::Control>(checks, {"control"}, control);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.set_control(animal_read, control_read); };
    return finish(call, error);
}

VeldStatus veld_world_move_proposals(const VeldWorld* world, VeldMoveProposal* proposals, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"proposals"}, proposals, stride, capacity);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.move_proposals(); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(proposals, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_world_report_moves(VeldWorld* world, const VeldMoveReport* reports, uint32_t stride, uint32_t count, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto reports_read = read_array_again<veld::MoveReport>(world, checks, {"reports"}, reports, stride, checks ? std::uint64_t{1} * count : 0);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.report_moves(reports_read); };
    return finish(call, error);
}

const char* veld_event_kind_name(VeldEventKind kind) {
    return c_api::event_kind_name(kind);
}

VeldStatus veld_world_animals(const VeldWorld* world, VeldAnimal* animals, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"animals"}, animals, stride, capacity);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.animals(); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(animals, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_world_animal(const VeldWorld* world, VeldAnimalHandle handle, VeldAnimal* animal, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"animal"}, animal, size, 1);
    checks.require({"world"}, world != nullptr);
    const auto handle_read = read_value<veld::AnimalHandle>(checks, {"handle"}, handle);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_animal(*world, handle_read); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(animal, size, std::move(returned));
    });
}

VeldStatus veld_world_alive(const VeldWorld* world, uint32_t species, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.require({"world"}, world != nullptr);
    const auto species_read = read_species_index(checks, world, species);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.alive(species_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*count, std::move(returned));
    });
}

VeldStatus veld_world_events(const VeldWorld* world, VeldEvent* events, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"events"}, events, stride, capacity);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.events(); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(events, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_world_find_animal(const VeldWorld* world, uint64_t id, VeldAnimalHandle* handle, VeldError* error) {
    Checks checks;
    clear(checks, {"handle"}, handle);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.find_animal(id); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*handle, std::move(returned));
    });
}

VeldStatus veld_world_find_in_radius(VeldWorld* world, VeldVec2 centre, double radius, VeldAnimalHandle* found, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"found"}, found, stride, capacity);
    checks.require({"world"}, world != nullptr);
    const auto centre_read = read_value<veld::Vec2>(checks, {"centre"}, centre);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_find_in_radius(*world, centre_read, radius, capacity); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(found, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_world_cast_ray(const VeldWorld* world, VeldVec3 origin, VeldVec3 direction, double reach, VeldRayHit* hit, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"hit"}, hit, size, 1);
    checks.require({"world"}, world != nullptr);
    const auto origin_read = read_value<veld::Vec3>(checks, {"origin"}, origin);
    const auto direction_read = read_value<veld::Vec3>(checks, {"direction"}, direction);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.cast_ray(origin_read, direction_read, reach); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(hit, size, std::move(returned));
    });
}

VeldStatus veld_world_pick(const VeldWorld* world, VeldVec3 origin, VeldVec3 direction, double reach, VeldRayHit* hit, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"hit"}, hit, size, 1);
    checks.require({"world"}, world != nullptr);
    const auto origin_read = read_value<veld::Vec3>(checks, {"origin"}, origin);
    const auto direction_read = read_value<veld::Vec3>(checks, {"direction"}, direction);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.pick(origin_read, direction_read, reach); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(hit, size, std::move(returned));
    });
}

VeldStatus veld_world_is_clear_shot(const VeldWorld* world, VeldVec3 from, VeldVec3 to, VeldBool* is_clear, VeldError* error) {
    Checks checks;
    clear(checks, {"is_clear"}, is_clear);
    checks.require({"world"}, world != nullptr);
    const auto from_read = read_value<veld::Vec3>(checks, {"from"}, from);
    const auto to_read = read_value<veld::Vec3>(checks, {"to"}, to);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.is_clear_shot(from_read, to_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*is_clear, std::move(returned));
    });
}

void veld_critter_trigger_defaults(VeldCritterTrigger* trigger, uint32_t size) {
    write_defaults(trigger, size, defaults_of<veld::CritterTrigger>());
}

VeldStatus veld_map_add_critter(VeldMap* map, const char* species, const VeldCritterTrigger* trigger, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    checks.require({"species"}, species != nullptr);
    const auto trigger_read = read_settings<veld::CritterTrigger>(checks, {"trigger"}, trigger);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_add_critter(*map, species, trigger_read); };
    return finish(call, error);
}

VeldStatus veld_map_add_waypoint(VeldMap* map, VeldVec2 position, float height, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    const auto position_read = read_value<veld::Vec2>(checks, {"position"}, position);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_add_waypoint(*map, position_read, height); };
    return finish(call, error);
}

VeldStatus veld_map_variants(const VeldMap* map, uint32_t species, VeldVariant* variants, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"variants"}, variants, stride, capacity);
    checks.require({"map"}, map != nullptr);
    const auto species_read = read_species_index(checks, map, species);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_variants(*map, species_read); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(variants, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_ambience_create(const VeldMap* map, const VeldWorld* world, VeldAmbience** ambience, VeldError* error) {
    Checks checks;
    clear(checks, {"ambience"}, ambience);
    checks.require({"map"}, map != nullptr);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::ambience_create(*map, *world); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*ambience, std::move(returned));
    });
}

void veld_ambience_destroy(VeldAmbience* ambience) {
    delete ambience;
}

const char* veld_ambience_warnings(const VeldAmbience* ambience) {
    return ambience == nullptr ? "" : ambience->warnings.c_str();
}

VeldStatus veld_ambience_advance(VeldAmbience* ambience, const VeldWorld* world, double seconds, VeldVec2 focus, VeldError* error) {
    Checks checks;
    checks.require({"ambience"}, ambience != nullptr);
    checks.require({"world"}, world != nullptr);
    const auto focus_read = read_value<veld::Vec2>(checks, {"focus"}, focus);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return ambience->cpp.advance(world->cpp, seconds, focus_read); };
    return finish(call, error);
}

VeldStatus veld_ambience_add_critter(VeldAmbience* ambience, const VeldWorld* world, const char* species, const VeldCritterTrigger* trigger, uint64_t* id, VeldError* error) {
    Checks checks;
    clear(checks, {"id"}, id);
    checks.require({"ambience"}, ambience != nullptr);
    checks.require({"world"}, world != nullptr);
    checks.require({"species"}, species != nullptr);
    const auto trigger_read = read_settings<veld::CritterTrigger>(checks, {"trigger"}, trigger);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::ambience_add_critter(*ambience, *world, species, trigger_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*id, std::move(returned));
    });
}

VeldStatus veld_ambience_remove_critter(VeldAmbience* ambience, uint64_t id, VeldError* error) {
    Checks checks;
    checks.require({"ambience"}, ambience != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return ambience->cpp.remove_critter(id); };
    return finish(call, error);
}

VeldStatus veld_ambience_creatures(const VeldAmbience* ambience, VeldCreature* creatures, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"creatures"}, creatures, stride, capacity);
    checks.require({"ambience"}, ambience != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return ambience->cpp.creatures(); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(creatures, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_ambience_visible_creatures(VeldAmbience* ambience, VeldVisibilityHook is_visible, void* user, VeldCreature* creatures, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"creatures"}, creatures, stride, capacity);
    checks.require({"ambience"}, ambience != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::ambience_visible_creatures(*ambience, is_visible, user); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(creatures, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_ambience_events(const VeldAmbience* ambience, VeldEvent* events, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"events"}, events, stride, capacity);
    checks.require({"ambience"}, ambience != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return ambience->cpp.events(); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(events, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_ambience_counters(const VeldAmbience* ambience, VeldAmbienceCounters* counters, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"counters"}, counters, size, 1);
    checks.require({"ambience"}, ambience != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return ambience->cpp.counters(); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(counters, size, std::move(returned));
    });
}

void veld_axes_defaults(VeldAxes* axes, uint32_t size) {
    write_defaults(axes, size, defaults_of<veld::Axes>());
}

VeldStatus veld_point_to_engine(const VeldAxes* axes, VeldVec3* point, VeldError* error) {
    Checks checks;
    const auto axes_read = read_settings<veld::Axes>(checks, {"axes"}, axes);
    const auto point_read = read_pointer<veld::Vec3>(checks, {"point"}, point);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::point_to_engine(axes_read, point_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*point, std::move(returned));
    });
}

VeldStatus veld_point_from_engine(const VeldAxes* axes, VeldVec3* point, VeldError* error) {
    Checks checks;
    const auto axes_read = read_settings<veld::Axes>(checks, {"axes"}, axes);
    const auto point_read = read_pointer<veld::Vec3>(checks, {"point"}, point);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::point_from_engine(axes_read, point_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*point, std::move(returned));
    });
}

VeldStatus veld_vector_to_engine(const VeldAxes* axes, VeldVec3* vector, VeldError* error) {
    Checks checks;
    const auto axes_read = read_settings<veld::Axes>(checks, {"axes"}, axes);
    const auto vector_read = read_pointer<veld::Vec3>(checks, {"vector"}, vector);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::vector_to_engine(axes_read, vector_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*vector, std::move(returned));
    });
}

VeldStatus veld_vector_from_engine(const VeldAxes* axes, VeldVec3* vector, VeldError* error) {
    Checks checks;
    const auto axes_read = read_settings<veld::Axes>(checks, {"axes"}, axes);
    const auto vector_read = read_pointer<veld::Vec3>(checks, {"vector"}, vector);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::vector_from_engine(axes_read, vector_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*vector, std::move(returned));
    });
}

VeldStatus veld_yaw_to_engine(const VeldAxes* axes, double* yaw, VeldError* error) {
    Checks checks;
    const auto axes_read = read_settings<veld::Axes>(checks, {"axes"}, axes);
    const auto yaw_read = read_pointer<double>(checks, {"yaw"}, yaw);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::yaw_to_engine(axes_read, yaw_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*yaw, std::move(returned));
    });
}

VeldStatus veld_yaw_from_engine(const VeldAxes* axes, double* yaw, VeldError* error) {
    Checks checks;
    const auto axes_read = read_settings<veld::Axes>(checks, {"axes"}, axes);
    const auto yaw_read = read_pointer<double>(checks, {"yaw"}, yaw);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::yaw_from_engine(axes_read, yaw_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*yaw, std::move(returned));
    });
}

VeldStatus veld_map_set_engine_heights(VeldMap* map, const VeldAxes* axes, VeldVec3 corner, VeldVec3 extent, const float* samples, uint32_t count, uint32_t columns, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    const auto axes_read = read_settings<veld::Axes>(checks, {"axes"}, axes);
    const auto corner_read = read_value<veld::Vec3>(checks, {"corner"}, corner);
    const auto extent_read = read_value<veld::Vec3>(checks, {"extent"}, extent);
    const auto samples_read = read_array<float>(checks, {"samples"}, samples, sizeof *samples, checks ? std::uint64_t{1} * count : 0);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_set_engine_heights(*map, axes_read, corner_read, extent_read, samples_read, columns); };
    return finish(call, error);
}

void veld_keyed_clip_defaults(VeldKeyedClip* clip, uint32_t size) {
    write_defaults(clip, size, defaults_of<veld::KeyedClip>());
}

const char* veld_clip_name(VeldClip clip) {
    return c_api::clip_name(clip);
}

VeldClip veld_clip_stand_in(VeldClip clip) {
    return c_api::clip_stand_in(clip);
}

VeldStatus veld_model_create(const VeldMap* map, uint32_t species, VeldModel** model, VeldError* error) {
    Checks checks;
    clear(checks, {"model"}, model);
    checks.require({"map"}, map != nullptr);
    const auto species_read = read_species_index(checks, map, species);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::model_create(*map, species_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*model, std::move(returned));
    });
}

VeldStatus veld_model_create_in_form(const VeldMap* map, uint32_t species, VeldBodyForm form, VeldModel** model, VeldError* error) {
    Checks checks;
    clear(checks, {"model"}, model);
    checks.require({"map"}, map != nullptr);
    const auto species_read = read_species_index(checks, map, species);
    checks.choice({"form"}, form, VELD_BODY_FORM_YOUNG);
    const auto form_read = read_value<veld::BodyForm>(checks, {"form"}, form);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::model_create_in_form(*map, species_read, form_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*model, std::move(returned));
    });
}

VeldStatus veld_model_load(const char* path, const char* rig_map, VeldModel** model, VeldError* error) {
    Checks checks;
    clear(checks, {"model"}, model);
    checks.require({"path"}, path != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::model_load(path, or_empty(rig_map)); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*model, std::move(returned));
    });
}

VeldStatus veld_map_rig_model(const VeldMap* map, const char* path, VeldBytes** written, VeldError* error) {
    Checks checks;
    clear(checks, {"written"}, written);
    checks.require({"map"}, map != nullptr);
    checks.require({"path"}, path != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_rig_model(*map, path); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*written, std::move(returned));
    });
}

VeldStatus veld_model_from_joints(VeldAnatomy plan, const VeldJoint* joints, uint32_t stride, uint32_t count, VeldModel** model, VeldError* error) {
    Checks checks;
    clear(checks, {"model"}, model);
    checks.choice({"plan"}, plan, VELD_ANATOMY_SERPENT);
    const auto plan_read = read_value<veld::Anatomy>(checks, {"plan"}, plan);
    const auto joints_read = read_array<VeldJoint>(checks, {"joints"}, joints, stride, checks ? std::uint64_t{1} * count : 0);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::model_from_joints(plan_read, joints_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*model, std::move(returned));
    });
}

VeldStatus veld_model_from_rig_map(const void* data, size_t length, const char* path, const VeldJoint* joints, uint32_t stride, uint32_t count, VeldModel** model, VeldError* error) {
    Checks checks;
    clear(checks, {"model"}, model);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    const auto joints_read = read_array<VeldJoint>(checks, {"joints"}, joints, stride, checks ? std::uint64_t{1} * count : 0);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::model_from_rig_map(data_read, or_empty(path), joints_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*model, std::move(returned));
    });
}

void veld_model_destroy(VeldModel* model) {
    delete model;
}

const char* veld_model_warnings(const VeldModel* model) {
    return model == nullptr ? "" : model->warnings.c_str();
}

VeldStatus veld_model_set_clip(VeldModel* model, const VeldKeyedClip* clip, VeldError* error) {
    Checks checks;
    checks.require({"model"}, model != nullptr);
    const auto clip_read = read_settings<veld::KeyedClip>(checks, {"clip"}, clip);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::model_set_clip(*model, clip_read); };
    return finish(call, error);
}

VeldStatus veld_model_info(const VeldModel* model, VeldModelInfo* info, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"info"}, info, size, 1);
    checks.require({"model"}, model != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::model_info(*model); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(info, size, std::move(returned));
    });
}

VeldStatus veld_model_joints(const VeldModel* model, VeldJoint* joints, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"joints"}, joints, stride, capacity);
    checks.require({"model"}, model != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::model_joints(*model); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(joints, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_model_bind_poses(const VeldModel* model, VeldJointPose* poses, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"poses"}, poses, stride, capacity);
    checks.require({"model"}, model != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::model_bind_poses(*model); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(poses, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_model_vertices(const VeldModel* model, VeldDetail detail, VeldVertex* vertices, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"vertices"}, vertices, stride, capacity);
    checks.require({"model"}, model != nullptr);
    checks.choice({"detail"}, detail, VELD_DETAIL_MINIMAL);
    const auto detail_read = read_value<VeldDetail>(checks, {"detail"}, detail);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::model_vertices(*model, detail_read); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(vertices, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_model_triangles(const VeldModel* model, VeldDetail detail, VeldTriangle* triangles, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"triangles"}, triangles, stride, capacity);
    checks.require({"model"}, model != nullptr);
    checks.choice({"detail"}, detail, VELD_DETAIL_MINIMAL);
    const auto detail_read = read_value<VeldDetail>(checks, {"detail"}, detail);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::model_triangles(*model, detail_read); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(triangles, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_model_palettes(const VeldModel* model, VeldPalette* palettes, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"palettes"}, palettes, stride, capacity);
    checks.require({"model"}, model != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::model_palettes(*model); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(palettes, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_model_tints(const VeldModel* model, uint32_t palette, VeldTint* tints, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"tints"}, tints, stride, capacity);
    checks.require({"model"}, model != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::model_tints(*model, palette); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(tints, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_model_palette_of(const VeldModel* model, uint64_t id, uint32_t* palette, VeldError* error) {
    Checks checks;
    clear(checks, {"palette"}, palette);
    checks.require({"model"}, model != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::palette_of(model->cpp, id); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*palette, std::move(returned));
    });
}

VeldStatus veld_model_texture(const VeldModel* model, VeldBytes** pixels, VeldError* error) {
    Checks checks;
    clear(checks, {"pixels"}, pixels);
    checks.require({"model"}, model != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::model_texture(*model); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*pixels, std::move(returned));
    });
}

VeldStatus veld_model_bake(const VeldModel* model, const VeldMap* map, uint32_t species, VeldBytes** glb, VeldError* error) {
    Checks checks;
    clear(checks, {"glb"}, glb);
    checks.require({"model"}, model != nullptr);
    checks.require({"map"}, map != nullptr);
    const auto species_read = read_species_index(checks, map, species);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::model_bake(*model, *map, species_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*glb, std::move(returned));
    });
}

VeldStatus veld_rotation_to_engine(const VeldAxes* axes, VeldRotation* rotation, VeldError* error) {
    Checks checks;
    const auto axes_read = read_settings<veld::Axes>(checks, {"axes"}, axes);
    const auto rotation_read = read_pointer<veld::Quaternion>(checks, {"rotation"}, rotation);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::rotation_to_engine(axes_read, rotation_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*rotation, std::move(returned));
    });
}

VeldStatus veld_rotation_from_engine(const VeldAxes* axes, VeldRotation* rotation, VeldError* error) {
    Checks checks;
    const auto axes_read = read_settings<veld::Axes>(checks, {"axes"}, axes);
    const auto rotation_read = read_pointer<veld::Quaternion>(checks, {"rotation"}, rotation);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::rotation_from_engine(axes_read, rotation_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*rotation, std::move(returned));
    });
}

VeldStatus veld_pose_to_engine(const VeldAxes* axes, VeldJointPose* joints, uint32_t count, VeldError* error) {
    Checks checks;
    checks.array({"joints"}, joints, sizeof *joints, count);
    const auto axes_read = read_settings<veld::Axes>(checks, {"axes"}, axes);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::pose_to_engine(axes_read, std::span(joints, count)); };
    return finish(call, error);
}

VeldStatus veld_pose_from_engine(const VeldAxes* axes, VeldJointPose* joints, uint32_t count, VeldError* error) {
    Checks checks;
    checks.array({"joints"}, joints, sizeof *joints, count);
    const auto axes_read = read_settings<veld::Axes>(checks, {"axes"}, axes);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::pose_from_engine(axes_read, std::span(joints, count)); };
    return finish(call, error);
}

void veld_cue_defaults(VeldCue* cue, uint32_t size) {
    write_defaults(cue, size, defaults_of<veld::Cue>());
}

void veld_floor_source_defaults(VeldFloorSource* floor, uint32_t size) {
    write_defaults(floor, size, defaults_of<VeldFloorSource>());
}

void veld_animator_settings_defaults(VeldAnimatorSettings* settings, uint32_t size) {
    write_defaults(settings, size, defaults_of<veld::AnimatorSettings>());
}

VeldStatus veld_world_cues(const VeldWorld* world, VeldCue* cues, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"cues"}, cues, stride, capacity);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_cues(*world); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(cues, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_world_carcass_cues(VeldWorld* world, VeldCue* cues, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"cues"}, cues, stride, capacity);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_carcass_cues(*world); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(cues, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_ambience_cues(const VeldAmbience* ambience, VeldCue* cues, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"cues"}, cues, stride, capacity);
    checks.require({"ambience"}, ambience != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::ambience_cues(*ambience); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(cues, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_animator_create(const VeldMap* map, uint32_t species, const VeldModel* model, const VeldAnimatorSettings* settings, VeldAnimator** animator, VeldError* error) {
    Checks checks;
    clear(checks, {"animator"}, animator);
    checks.require({"map"}, map != nullptr);
    const auto species_read = read_species_index(checks, map, species);
    checks.require({"model"}, model != nullptr);
    const auto settings_read = settings == nullptr ? defaults_of<veld::AnimatorSettings>() : read_settings<veld::AnimatorSettings>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::animator_create(*map, species_read, *model, settings_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*animator, std::move(returned));
    });
}

void veld_animator_destroy(VeldAnimator* animator) {
    delete animator;
}

VeldStatus veld_animator_clips(const VeldAnimator* animator, VeldClipInfo* clips, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"clips"}, clips, stride, capacity);
    checks.require({"animator"}, animator != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return animator->cpp.clips(); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(clips, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_animator_sample(const VeldAnimator* animator, VeldClip clip, float phase, VeldJointPose* joints, uint32_t joint_count, VeldError* error) {
    Checks checks;
    checks.array({"joints"}, joints, sizeof *joints, joint_count);
    checks.require({"animator"}, animator != nullptr);
    checks.choice({"clip"}, clip, VELD_CLIP_COLLAPSE);
    const auto clip_read = read_value<veld::Clip>(checks, {"clip"}, clip);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::animator_sample(*animator, clip_read, phase, std::span(joints, joint_count)); };
    return finish(call, error);
}

VeldStatus veld_animation_create(const VeldAnimator* animator, VeldAnimation** animation, VeldError* error) {
    Checks checks;
    clear(checks, {"animation"}, animation);
    checks.require({"animator"}, animator != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::animation_create(*animator); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*animation, std::move(returned));
    });
}

void veld_animation_destroy(VeldAnimation* animation) {
    delete animation;
}

VeldStatus veld_animation_reset(VeldAnimation* animation, VeldError* error) {
    Checks checks;
    checks.require({"animation"}, animation != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::animation_reset(*animation); };
    return finish(call, error);
}

VeldStatus veld_animation_copy(VeldAnimation* animation, const VeldAnimation* from, VeldError* error) {
    Checks checks;
    checks.require({"animation"}, animation != nullptr);
    checks.require({"from"}, from != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::animation_copy(*animation, *from); };
    return finish(call, error);
}

VeldStatus veld_animation_blends(const VeldAnimation* animation, VeldBlend* blends, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"blends"}, blends, stride, capacity);
    checks.require({"animation"}, animation != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::animation_blends(*animation); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(blends, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_animation_feet(const VeldAnimation* animation, VeldFoot* feet, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"feet"}, feet, stride, capacity);
    checks.require({"animation"}, animation != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::animation_feet(*animation); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(feet, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_animation_seat(const VeldAnimation* animation, const VeldJointPose* joints, uint32_t joint_count, VeldSeat* seat, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"seat"}, seat, size, 1);
    checks.require({"animation"}, animation != nullptr);
    const auto joints_read = read_array<veld::Transform>(checks, {"joints"}, joints, sizeof *joints, checks ? std::uint64_t{1} * joint_count : 0);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::animation_seat(*animation, joints_read); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(seat, size, std::move(returned));
    });
}

VeldStatus veld_animations_advance(VeldAnimation* const* animations, uint32_t count, const VeldCue* cues, uint32_t stride, float seconds, const VeldFloorSource* floor, VeldError* error) {
    Checks checks;
    const auto animations_read = read_objects(checks, {"animations"}, animations, count);
    checks.array({"cues"}, cues, stride, checks ? std::uint64_t{1} * count : 0);
    const auto floor_read = floor == nullptr ? defaults_of<VeldFloorSource>() : read_settings<VeldFloorSource>(checks, {"floor"}, floor);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::animations_advance(animations_read, {cues, stride, count}, seconds, floor_read); };
    return finish(call, error);
}

VeldStatus veld_animations_motions(VeldAnimation* const* animations, uint32_t count, VeldMotion* motions, uint32_t stride, VeldError* error) {
    Checks checks;
    checks.array({"motions"}, motions, stride, count);
    const auto animations_read = read_objects(checks, {"animations"}, animations, count);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::animations_motions(animations_read); };
    return finish(call, error, [&](auto&& returned) {
        write_array(motions, stride, count, std::move(returned));
    });
}

VeldStatus veld_animations_pose(VeldAnimation* const* animations, uint32_t count, VeldPoseSpace space, VeldJointPose* joints, uint32_t joint_count, VeldError* error) {
    Checks checks;
    checks.array({"joints"}, joints, sizeof *joints, joint_count);
    const auto animations_read = read_objects(checks, {"animations"}, animations, count);
    checks.choice({"space"}, space, VELD_POSE_SPACE_SKIN);
    const auto space_read = read_value<VeldPoseSpace>(checks, {"space"}, space);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::animations_pose(animations_read, space_read, std::span(joints, joint_count)); };
    return finish(call, error);
}

VeldStatus veld_animations_lock_feet(VeldAnimation* const* animations, uint32_t count, VeldJointPose* joints, uint32_t joint_count, const VeldFloorSource* floor, VeldError* error) {
    Checks checks;
    checks.array({"joints"}, joints, sizeof *joints, joint_count);
    const auto animations_read = read_objects(checks, {"animations"}, animations, count);
    const auto floor_read = floor == nullptr ? defaults_of<VeldFloorSource>() : read_settings<VeldFloorSource>(checks, {"floor"}, floor);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::animations_lock_feet(animations_read, std::span(joints, joint_count), floor_read); };
    return finish(call, error);
}

void veld_brain_row_defaults(VeldBrainRow* row, uint32_t size) {
    write_defaults(row, size, defaults_of<veld::BrainRow>());
}

VeldStatus veld_brain_create(VeldBrain** brain, VeldError* error) {
    Checks checks;
    clear(checks, {"brain"}, brain);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return VeldBrain(); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*brain, std::move(returned));
    });
}

VeldStatus veld_brain_parse(const void* data, size_t length, const VeldBehaviours* behaviours, VeldBrain** brain, VeldError* error) {
    Checks checks;
    clear(checks, {"brain"}, brain);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::brain_parse(data_read, behaviours); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*brain, std::move(returned));
    });
}

void veld_brain_destroy(VeldBrain* brain) {
    delete brain;
}

const char* veld_brain_warnings(const VeldBrain* brain) {
    return brain == nullptr ? "" : brain->warnings.c_str();
}

VeldStatus veld_brain_rows(const VeldBrain* brain, VeldBrainRow* rows, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"rows"}, rows, stride, capacity);
    checks.require({"brain"}, brain != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::brain_rows(*brain); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(rows, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_brain_insert(VeldBrain* brain, uint32_t index, const VeldBrainRow* row, VeldError* error) {
    Checks checks;
    checks.require({"brain"}, brain != nullptr);
    const auto row_read = read_settings<veld::BrainRow>(checks, {"row"}, row);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::brain_insert(*brain, index, row_read); };
    return finish(call, error);
}

VeldStatus veld_brain_replace(VeldBrain* brain, uint32_t index, const VeldBrainRow* row, VeldError* error) {
    Checks checks;
    checks.require({"brain"}, brain != nullptr);
    const auto row_read = read_settings<veld::BrainRow>(checks, {"row"}, row);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::brain_replace(*brain, index, row_read); };
    return finish(call, error);
}

VeldStatus veld_brain_remove(VeldBrain* brain, uint32_t index, VeldError* error) {
    Checks checks;
    checks.require({"brain"}, brain != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::brain_remove(*brain, index); };
    return finish(call, error);
}

VeldStatus veld_brain_move(VeldBrain* brain, uint32_t from, uint32_t to, VeldError* error) {
    Checks checks;
    checks.require({"brain"}, brain != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::brain_move(*brain, from, to); };
    return finish(call, error);
}

VeldStatus veld_world_brain(const VeldWorld* world, VeldAnimalHandle animal, VeldBrain** brain, VeldError* error) {
    Checks checks;
    clear(checks, {"brain"}, brain);
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.brain(animal_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*brain, std::move(returned));
    });
}

VeldStatus veld_world_set_brain(VeldWorld* world, VeldAnimalHandle animal, const VeldBrain* brain, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    checks.require({"brain"}, brain != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_set_brain(*world, animal_read, *brain); };
    return finish(call, error);
}

VeldStatus veld_world_reset_brain(VeldWorld* world, VeldAnimalHandle animal, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.reset_brain(animal_read); };
    return finish(call, error);
}

VeldStatus veld_world_explain(VeldWorld* world, VeldAnimalHandle animal, VeldRowOutcome* outcomes, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"outcomes"}, outcomes, sizeof *outcomes, capacity);
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.explain(animal_read); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(outcomes, sizeof *outcomes, capacity, std::move(returned));
    });
}

VeldStatus veld_world_tags(VeldWorld* world, VeldAnimalHandle animal, VeldText* tags, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"tags"}, tags, stride, capacity);
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_tags(*world, animal_read); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(tags, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_world_set_tags(VeldWorld* world, VeldAnimalHandle animal, const char* const* tags, uint32_t count, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    const auto tags_read = read_array<std::string>(checks, {"tags"}, tags, sizeof *tags, checks ? std::uint64_t{1} * count : 0);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.set_tags(animal_read, tags_read); };
    return finish(call, error);
}

VeldStatus veld_world_set_owner(VeldWorld* world, VeldAnimalHandle animal, const VeldParty* owner, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    const auto owner_read = read_pointer<veld::Party>(checks, {"owner"}, owner);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.set_owner(animal_read, owner_read); };
    return finish(call, error);
}

void veld_custom_behaviour_defaults(VeldCustomBehaviour* behaviour, uint32_t size) {
    write_defaults(behaviour, size, defaults_of<VeldCustomBehaviour>());
}

VeldStatus veld_behaviours_create(VeldBehaviours** behaviours, VeldError* error) {
    Checks checks;
    clear(checks, {"behaviours"}, behaviours);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return VeldBehaviours(); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*behaviours, std::move(returned));
    });
}

void veld_behaviours_destroy(VeldBehaviours* behaviours) {
    delete behaviours;
}

VeldStatus veld_behaviours_add(VeldBehaviours* behaviours, const VeldCustomBehaviour* behaviour, VeldError* error) {
    Checks checks;
    checks.require({"behaviours"}, behaviours != nullptr);
    const auto behaviour_read = read_settings<VeldCustomBehaviour>(checks, {"behaviour"}, behaviour);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::behaviours_add(*behaviours, behaviour_read); };
    return finish(call, error);
}

VeldStatus veld_situation_targets(const VeldSituation* situation, VeldNeighbour* targets, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"targets"}, targets, stride, capacity);
    checks.require({"situation"}, situation != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::situation_targets(*situation); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(targets, stride, capacity, std::move(returned));
    });
}

void veld_biota_settings_defaults(VeldBiotaSettings* settings, uint32_t size) {
    write_defaults(settings, size, defaults_of<veld::BiotaSettings>());
}

VeldStatus veld_archetypes(VeldArchetype* archetypes, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"archetypes"}, archetypes, stride, capacity);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::archetypes(); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(archetypes, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_biota_create(const VeldCellClimate* cells, uint32_t stride, uint32_t count, const uint32_t* starts, const uint32_t* neighbours, const VeldBiotaSettings* settings, VeldBiota** biota, VeldError* error) {
    Checks checks;
    clear(checks, {"biota"}, biota);
    const auto cells_read = read_array<veld::CellClimate>(checks, {"cells"}, cells, stride, checks ? std::uint64_t{1} * count : 0);
    const auto starts_read = read_array<uint32_t>(checks, {"starts"}, starts, sizeof *starts, checks ? std::uint64_t{1} * count + 1 : 0);
    const auto neighbours_read = read_array<uint32_t>(checks, {"neighbours"}, neighbours, sizeof *neighbours, checks ? std::uint64_t{1} * starts[count] : 0);
    const auto settings_read = settings == nullptr ? defaults_of<veld::BiotaSettings>() : read_settings<veld::BiotaSettings>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::biota_create(cells_read, starts_read, neighbours_read, settings_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*biota, std::move(returned));
    });
}

VeldStatus veld_biota_create_grid(const VeldCellClimate* cells, uint32_t stride, uint32_t columns, uint32_t rows, const VeldBiotaSettings* settings, VeldBiota** biota, VeldError* error) {
    Checks checks;
    clear(checks, {"biota"}, biota);
    const auto cells_read = read_array<veld::CellClimate>(checks, {"cells"}, cells, stride, checks ? std::uint64_t{1} * columns * rows : 0);
    const auto settings_read = settings == nullptr ? defaults_of<veld::BiotaSettings>() : read_settings<veld::BiotaSettings>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::biota_create_grid(cells_read, columns, rows, settings_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*biota, std::move(returned));
    });
}

VeldStatus veld_biota_create_from_csv(const void* data, size_t length, const char* file, const VeldBiotaSettings* settings, VeldBiota** biota, VeldError* error) {
    Checks checks;
    clear(checks, {"biota"}, biota);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    const auto settings_read = settings == nullptr ? defaults_of<veld::BiotaSettings>() : read_settings<veld::BiotaSettings>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::biota_create_from_csv(data_read, or_empty(file), settings_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*biota, std::move(returned));
    });
}

void veld_biota_destroy(VeldBiota* biota) {
    delete biota;
}

const char* veld_biota_warnings(const VeldBiota* biota) {
    return biota == nullptr ? "" : biota->warnings.c_str();
}

VeldStatus veld_biota_places(const VeldBiota* biota, VeldGridPlace* places, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"places"}, places, stride, capacity);
    checks.require({"biota"}, biota != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::biota_places(*biota); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(places, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_biota_set_climate(VeldBiota* biota, uint32_t first, const VeldCellClimate* cells, uint32_t stride, uint32_t count, VeldError* error) {
    Checks checks;
    checks.require({"biota"}, biota != nullptr);
    const auto cells_read = read_array<veld::CellClimate>(checks, {"cells"}, cells, stride, checks ? std::uint64_t{1} * count : 0);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::biota_set_climate(*biota, first, cells_read); };
    return finish(call, error);
}

VeldStatus veld_biota_set_settings(VeldBiota* biota, const VeldBiotaSettings* settings, VeldError* error) {
    Checks checks;
    checks.require({"biota"}, biota != nullptr);
    const auto settings_read = read_settings<veld::BiotaSettings>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return biota->cpp.set_settings(settings_read); };
    return finish(call, error);
}

VeldStatus veld_biota_cells(const VeldBiota* biota, VeldBiotaCell* cells, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"cells"}, cells, stride, capacity);
    checks.require({"biota"}, biota != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::biota_cells(*biota); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(cells, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_biota_generate(VeldBiota* biota, uint64_t seed, VeldError* error) {
    Checks checks;
    checks.require({"biota"}, biota != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return biota->cpp.generate(seed); };
    return finish(call, error);
}

VeldBool veld_biota_has_population(const VeldBiota* biota) {
    return c_api::biota_has_population(biota);
}

VeldStatus veld_biota_inhabitants(VeldBiota* biota, uint32_t cell, VeldInhabitant* inhabitants, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"inhabitants"}, inhabitants, stride, capacity);
    checks.require({"biota"}, biota != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::biota_inhabitants(*biota, cell); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(inhabitants, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_biota_save(const VeldBiota* biota, VeldBytes** save, VeldError* error) {
    Checks checks;
    clear(checks, {"save"}, save);
    checks.require({"biota"}, biota != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return biota->cpp.save(); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*save, std::move(returned));
    });
}

VeldStatus veld_biota_load(VeldBiota* biota, const void* data, size_t length, VeldError* error) {
    Checks checks;
    checks.require({"biota"}, biota != nullptr);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return biota->cpp.load(data_read); };
    return finish(call, error);
}

void veld_census_settings_defaults(VeldCensusSettings* settings, uint32_t size) {
    write_defaults(settings, size, defaults_of<veld::CensusSettings>());
}

VeldStatus veld_census_create(const VeldMap* map, const VeldWorld* world, const char* filter, const VeldCensusSettings* settings, VeldCensus** census, VeldError* error) {
    Checks checks;
    clear(checks, {"census"}, census);
    checks.require({"map"}, map != nullptr);
    checks.require({"world"}, world != nullptr);
    const auto settings_read = settings == nullptr ? defaults_of<veld::CensusSettings>() : read_settings<veld::CensusSettings>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::census_create(*map, *world, or_empty(filter), settings_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*census, std::move(returned));
    });
}

void veld_census_destroy(VeldCensus* census) {
    delete census;
}

VeldStatus veld_census_count(VeldCensus* census, const VeldWorld* world, VeldCensusTally* total, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"total"}, total, size, 1);
    checks.require({"census"}, census != nullptr);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::census_count(*census, *world); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(total, size, std::move(returned));
    });
}

VeldStatus veld_census_members(const VeldCensus* census, VeldCensusMember* members, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"members"}, members, stride, capacity);
    checks.require({"census"}, census != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::census_members(*census); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(members, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_census_groups(const VeldCensus* census, VeldCensusGroup* groups, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"groups"}, groups, stride, capacity);
    checks.require({"census"}, census != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::census_groups(*census); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(groups, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_census_species(const VeldCensus* census, VeldCensusTally* tallies, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"tallies"}, tallies, stride, capacity);
    checks.require({"census"}, census != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::census_species(*census); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(tallies, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_census_observe(VeldCensus* census, const VeldWorld* world, VeldError* error) {
    Checks checks;
    checks.require({"census"}, census != nullptr);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return census->cpp.observe(world->cpp); };
    return finish(call, error);
}

VeldStatus veld_census_ratios(const VeldCensus* census, VeldRatioSample* samples, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"samples"}, samples, stride, capacity);
    checks.require({"census"}, census != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return census->cpp.ratios(); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(samples, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_census_grid(const VeldCensus* census, VeldHeatGrid* grid, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"grid"}, grid, size, 1);
    checks.require({"census"}, census != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return census->cpp.grid(); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(grid, size, std::move(returned));
    });
}

VeldStatus veld_census_heat(const VeldCensus* census, VeldHeatKind kind, double* values, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"values"}, values, stride, capacity);
    checks.require({"census"}, census != nullptr);
    checks.choice({"kind"}, kind, VELD_HEAT_KIND_MASS);
    const auto kind_read = read_value<veld::HeatKind>(checks, {"kind"}, kind);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return census->cpp.heat(kind_read); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(values, stride, capacity, std::move(returned));
    });
}

void veld_crowd_camera_defaults(VeldCrowdCamera* camera, uint32_t size) {
    write_defaults(camera, size, defaults_of<veld::CrowdCamera>());
}

void veld_crowd_settings_defaults(VeldCrowdSettings* settings, uint32_t size) {
    write_defaults(settings, size, defaults_of<veld::CrowdSettings>());
}

VeldStatus veld_crowd_create(const VeldMap* map, VeldCrowd** crowd, VeldError* error) {
    Checks checks;
    clear(checks, {"crowd"}, crowd);
    checks.require({"map"}, map != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::crowd_create(*map); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*crowd, std::move(returned));
    });
}

void veld_crowd_destroy(VeldCrowd* crowd) {
    delete crowd;
}

VeldStatus veld_crowd_set_settings(VeldCrowd* crowd, const VeldCrowdSettings* settings, VeldError* error) {
    Checks checks;
    checks.require({"crowd"}, crowd != nullptr);
    const auto settings_read = read_settings<veld::CrowdSettings>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return crowd->cpp.set_settings(settings_read); };
    return finish(call, error);
}

VeldStatus veld_crowd_set_visibility(VeldCrowd* crowd, VeldVisibilityHook is_visible, void* user, VeldError* error) {
    Checks checks;
    checks.require({"crowd"}, crowd != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::crowd_set_visibility(*crowd, is_visible, user); };
    return finish(call, error);
}

VeldStatus veld_crowd_reload_species(VeldCrowd* crowd, const VeldMap* map, VeldError* error) {
    Checks checks;
    checks.require({"crowd"}, crowd != nullptr);
    checks.require({"map"}, map != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::crowd_reload_species(*crowd, *map); };
    return finish(call, error);
}

VeldStatus veld_crowd_model(VeldCrowd* crowd, uint32_t species, VeldModel** model, VeldError* error) {
    Checks checks;
    clear(checks, {"model"}, model);
    checks.require({"crowd"}, crowd != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::crowd_model(*crowd, species); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*model, std::move(returned));
    });
}

VeldStatus veld_crowd_batch_model(const VeldCrowd* crowd, uint32_t batch, VeldModel** model, VeldError* error) {
    Checks checks;
    clear(checks, {"model"}, model);
    checks.require({"crowd"}, crowd != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::crowd_batch_model(*crowd, batch); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*model, std::move(returned));
    });
}

VeldStatus veld_crowd_set_model(VeldCrowd* crowd, uint32_t species, const VeldModel* model, VeldError* error) {
    Checks checks;
    checks.require({"crowd"}, crowd != nullptr);
    checks.require({"model"}, model != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::crowd_set_model(*crowd, species, *model); };
    return finish(call, error);
}

VeldStatus veld_crowd_update(VeldCrowd* crowd, const VeldWorld* world, const VeldAmbience* ambience, const VeldCrowdCamera* camera, double seconds, VeldError* error) {
    Checks checks;
    checks.require({"crowd"}, crowd != nullptr);
    checks.require({"world"}, world != nullptr);
    const auto camera_read = read_settings<veld::CrowdCamera>(checks, {"camera"}, camera);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::crowd_update(*crowd, *world, ambience, camera_read, seconds); };
    return finish(call, error);
}

VeldStatus veld_crowd_update_from_cues(VeldCrowd* crowd, const VeldCue* cues, uint32_t stride, uint32_t count, const VeldCrowdCamera* camera, double seconds, const VeldWorld* world, VeldError* error) {
    Checks checks;
    checks.require({"crowd"}, crowd != nullptr);
    checks.array({"cues"}, cues, stride, checks ? std::uint64_t{1} * count : 0);
    const auto camera_read = read_settings<veld::CrowdCamera>(checks, {"camera"}, camera);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::crowd_update_from_cues(*crowd, {cues, stride, count}, camera_read, seconds, world); };
    return finish(call, error);
}

VeldStatus veld_crowd_clear(VeldCrowd* crowd, VeldError* error) {
    Checks checks;
    checks.require({"crowd"}, crowd != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return crowd->cpp.clear(); };
    return finish(call, error);
}

VeldStatus veld_crowd_batches(const VeldCrowd* crowd, VeldCrowdBatch* batches, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"batches"}, batches, stride, capacity);
    checks.require({"crowd"}, crowd != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return crowd->cpp.batches(); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(batches, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_crowd_instances(const VeldCrowd* crowd, uint32_t batch, VeldCrowdInstance* instances, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"instances"}, instances, stride, capacity);
    checks.require({"crowd"}, crowd != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::crowd_instances(*crowd, batch); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(instances, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_crowd_joints(const VeldCrowd* crowd, uint32_t batch, uint32_t first_pose, VeldJointPose* joints, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"joints"}, joints, stride, capacity);
    checks.require({"crowd"}, crowd != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::crowd_joints(*crowd, batch, first_pose); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(joints, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_crowd_footsteps(const VeldCrowd* crowd, VeldFootstep* footsteps, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"footsteps"}, footsteps, stride, capacity);
    checks.require({"crowd"}, crowd != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return crowd->cpp.footsteps(); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(footsteps, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_crowd_pose(const VeldCrowd* crowd, uint64_t id, VeldJointPose* joints, uint32_t joint_count, VeldError* error) {
    Checks checks;
    checks.array({"joints"}, joints, sizeof *joints, joint_count);
    checks.require({"crowd"}, crowd != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::crowd_pose(*crowd, id, std::span(joints, joint_count)); };
    return finish(call, error);
}

VeldStatus veld_crowd_seat(const VeldCrowd* crowd, uint64_t id, VeldSeat* seat, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"seat"}, seat, size, 1);
    checks.require({"crowd"}, crowd != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return crowd->cpp.seat(id); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(seat, size, std::move(returned));
    });
}

VeldStatus veld_crowd_cast_ray(const VeldCrowd* crowd, VeldVec3 origin, VeldVec3 direction, double reach, VeldCrowdHit* hit, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"hit"}, hit, size, 1);
    checks.require({"crowd"}, crowd != nullptr);
    const auto origin_read = read_value<veld::Vec3>(checks, {"origin"}, origin);
    const auto direction_read = read_value<veld::Vec3>(checks, {"direction"}, direction);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return crowd->cpp.cast_ray(origin_read, direction_read, reach); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(hit, size, std::move(returned));
    });
}

void veld_debug_layers_defaults(VeldDebugLayers* layers, uint32_t size) {
    write_defaults(layers, size, defaults_of<veld::DebugLayers>());
}

VeldStatus veld_world_draw(VeldWorld* world, const VeldDebugLayers* layers, VeldVec2 centre, double radius, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto layers_read = read_settings<veld::DebugLayers>(checks, {"layers"}, layers);
    const auto centre_read = read_value<veld::Vec2>(checks, {"centre"}, centre);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_draw(*world, layers_read, centre_read, radius); };
    return finish(call, error);
}

VeldStatus veld_world_debug_lines(const VeldWorld* world, VeldDebugLine* lines, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"lines"}, lines, stride, capacity);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_debug_lines(*world); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(lines, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_world_debug_circles(const VeldWorld* world, VeldDebugCircle* circles, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"circles"}, circles, stride, capacity);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_debug_circles(*world); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(circles, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_world_debug_labels(const VeldWorld* world, VeldDebugLabel* labels, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"labels"}, labels, stride, capacity);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_debug_labels(*world); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(labels, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_json_file_parse(const void* data, size_t length, const char* name, VeldJsonFile** file, VeldError* error) {
    Checks checks;
    clear(checks, {"file"}, file);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::JsonFile::parse(data_read, or_empty(name)); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*file, std::move(returned));
    });
}

VeldStatus veld_json_file_copy(const VeldJsonFile* file, VeldJsonFile** copy, VeldError* error) {
    Checks checks;
    clear(checks, {"copy"}, copy);
    checks.require({"file"}, file != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::json_file_copy(*file); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*copy, std::move(returned));
    });
}

void veld_json_file_destroy(VeldJsonFile* file) {
    delete file;
}

VeldStatus veld_json_file_bytes(const VeldJsonFile* file, VeldBytes** bytes, VeldError* error) {
    Checks checks;
    clear(checks, {"bytes"}, bytes);
    checks.require({"file"}, file != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return file->cpp.bytes(); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*bytes, std::move(returned));
    });
}

VeldStatus veld_json_file_at(VeldJsonFile* file, const char* path, VeldJsonValue* value, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"value"}, value, size, 1);
    checks.require({"file"}, file != nullptr);
    checks.require({"path"}, path != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::json_file_at(*file, path); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(value, size, std::move(returned));
    });
}

VeldStatus veld_json_file_children(VeldJsonFile* file, const char* path, VeldJsonValue* values, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"values"}, values, stride, capacity);
    checks.require({"file"}, file != nullptr);
    checks.require({"path"}, path != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::json_file_children(*file, path); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(values, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_json_file_set(VeldJsonFile* file, const char* path, const char* json, VeldError* error) {
    Checks checks;
    checks.require({"file"}, file != nullptr);
    checks.require({"path"}, path != nullptr);
    checks.require({"json"}, json != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return file->cpp.set(path, json); };
    return finish(call, error);
}

VeldStatus veld_json_file_set_all(VeldJsonFile* file, const VeldJsonSetting* settings, uint32_t stride, uint32_t count, VeldError* error) {
    Checks checks;
    checks.require({"file"}, file != nullptr);
    const auto settings_read = read_array<veld::JsonSetting>(checks, {"settings"}, settings, stride, checks ? std::uint64_t{1} * count : 0);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return file->cpp.set(settings_read); };
    return finish(call, error);
}

VeldStatus veld_json_file_insert(VeldJsonFile* file, const char* list, uint32_t index, const char* json, VeldError* error) {
    Checks checks;
    checks.require({"file"}, file != nullptr);
    checks.require({"list"}, list != nullptr);
    checks.require({"json"}, json != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return file->cpp.insert(list, index, json); };
    return finish(call, error);
}

VeldStatus veld_json_file_remove(VeldJsonFile* file, const char* path, VeldError* error) {
    Checks checks;
    checks.require({"file"}, file != nullptr);
    checks.require({"path"}, path != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return file->cpp.remove(path); };
    return finish(call, error);
}

VeldStatus veld_json_file_move(VeldJsonFile* file, const char* list, uint32_t from, uint32_t to, VeldError* error) {
    Checks checks;
    checks.require({"file"}, file != nullptr);
    checks.require({"list"}, list != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return file->cpp.move(list, from, to); };
    return finish(call, error);
}

VeldStatus veld_text_to_json(const char* text, VeldBytes** json, VeldError* error) {
    Checks checks;
    clear(checks, {"json"}, json);
    checks.require({"text"}, text != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::to_json(text); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*json, std::move(returned));
    });
}

VeldStatus veld_number_to_json(double number, VeldBytes** json, VeldError* error) {
    Checks checks;
    clear(checks, {"json"}, json);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::number_to_json(number); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*json, std::move(returned));
    });
}

VeldStatus veld_path_beside(const char* file, const char* name, VeldBytes** path, VeldError* error) {
    Checks checks;
    clear(checks, {"path"}, path);
    checks.require({"file"}, file != nullptr);
    checks.require({"name"}, name != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::path_beside(file, name); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*path, std::move(returned));
    });
}

void veld_file_source_defaults(VeldFileSource* source, uint32_t size) {
    write_defaults(source, size, defaults_of<VeldFileSource>());
}

VeldStatus veld_map_load_from(const char* path, const VeldFileSource* files, const VeldBehaviours* behaviours, VeldMap** map, VeldError* error) {
    Checks checks;
    clear(checks, {"map"}, map);
    checks.require({"path"}, path != nullptr);
    const auto files_read = read_settings<VeldFileSource>(checks, {"files"}, files);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_load_from(path, files_read, behaviours); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*map, std::move(returned));
    });
}

VeldStatus veld_map_set_files(VeldMap* map, const VeldFileSource* files, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    const auto files_read = read_settings<VeldFileSource>(checks, {"files"}, files);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_set_files(*map, files_read); };
    return finish(call, error);
}

VeldStatus veld_model_load_from(const char* path, const char* rig_map, const VeldFileSource* files, VeldModel** model, VeldError* error) {
    Checks checks;
    clear(checks, {"model"}, model);
    checks.require({"path"}, path != nullptr);
    const auto files_read = read_settings<VeldFileSource>(checks, {"files"}, files);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::model_load_from(path, or_empty(rig_map), files_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*model, std::move(returned));
    });
}

void veld_bait_defaults(VeldBait* bait, uint32_t size) {
    write_defaults(bait, size, defaults_of<veld::Bait>());
}

void veld_forage_settings_defaults(VeldForageSettings* settings, uint32_t size) {
    write_defaults(settings, size, defaults_of<veld::Forage>());
}

VeldStatus veld_map_set_forage(VeldMap* map, const VeldForageSettings* settings, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    const auto settings_read = read_settings<veld::Forage>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_set_forage(*map, settings_read); };
    return finish(call, error);
}

VeldStatus veld_world_forage(const VeldWorld* world, VeldVec2 at, float* food, VeldError* error) {
    Checks checks;
    clear(checks, {"food"}, food);
    checks.require({"world"}, world != nullptr);
    const auto at_read = read_value<veld::Vec2>(checks, {"at"}, at);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.forage(at_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*food, std::move(returned));
    });
}

VeldStatus veld_world_carcasses(VeldWorld* world, VeldCarcass* carcasses, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"carcasses"}, carcasses, stride, capacity);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_carcasses(*world); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(carcasses, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_world_harvest(VeldWorld* world, uint64_t carcass, float mass, float* taken, VeldError* error) {
    Checks checks;
    clear(checks, {"taken"}, taken);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.harvest(carcass, mass); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*taken, std::move(returned));
    });
}

VeldStatus veld_world_keep_carcass(VeldWorld* world, uint64_t carcass, VeldBool keep, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto keep_read = read_value<bool>(checks, {"keep"}, keep);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.keep_carcass(carcass, keep_read); };
    return finish(call, error);
}

VeldStatus veld_world_move_carcass(VeldWorld* world, uint64_t carcass, VeldVec3 position, float yaw, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto position_read = read_value<veld::Vec3>(checks, {"position"}, position);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.move_carcass(carcass, position_read, yaw); };
    return finish(call, error);
}

VeldStatus veld_world_remove_carcass(VeldWorld* world, uint64_t carcass, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.remove_carcass(carcass); };
    return finish(call, error);
}

VeldStatus veld_world_place_bait(VeldWorld* world, const VeldBait* bait, uint64_t* id, VeldError* error) {
    Checks checks;
    clear(checks, {"id"}, id);
    checks.require({"world"}, world != nullptr);
    const auto bait_read = read_settings<veld::Bait>(checks, {"bait"}, bait);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.place_bait(bait_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*id, std::move(returned));
    });
}

VeldStatus veld_world_ground_changed(VeldWorld* world, VeldBounds box, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto box_read = read_value<veld::Bounds>(checks, {"box"}, box);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.ground_changed(box_read); };
    return finish(call, error);
}

VeldStatus veld_world_add_feature(VeldWorld* world, const VeldFeature* feature, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto feature_read = read_settings<veld::Feature>(checks, {"feature"}, feature);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.add_feature(feature_read); };
    return finish(call, error);
}

VeldStatus veld_world_create_feature(VeldWorld* world, const VeldFeature* feature, VeldFeatureHandle* handle, VeldError* error) {
    Checks checks;
    clear(checks, {"handle"}, handle);
    checks.require({"world"}, world != nullptr);
    const auto feature_read = read_settings<veld::Feature>(checks, {"feature"}, feature);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.add_feature(feature_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*handle, std::move(returned));
    });
}

VeldStatus veld_world_remove_feature(VeldWorld* world, VeldFeatureHandle handle, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto handle_read = read_value<veld::FeatureHandle>(checks, {"handle"}, handle);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.remove_feature(handle_read); };
    return finish(call, error);
}

VeldStatus veld_world_change_feature(VeldWorld* world, VeldFeatureHandle handle, const VeldFeature* feature, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto handle_read = read_value<veld::FeatureHandle>(checks, {"handle"}, handle);
    const auto feature_read = read_settings<veld::Feature>(checks, {"feature"}, feature);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.change_feature(handle_read, feature_read); };
    return finish(call, error);
}

VeldStatus veld_world_set_gate(VeldWorld* world, const char* name, VeldBool open, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    checks.require({"name"}, name != nullptr);
    const auto open_read = read_value<bool>(checks, {"open"}, open);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.set_gate(name, open_read); };
    return finish(call, error);
}

VeldStatus veld_world_feature(VeldWorld* world, VeldFeatureHandle handle, VeldFeature* feature, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"feature"}, feature, size, 1);
    checks.require({"world"}, world != nullptr);
    const auto handle_read = read_value<veld::FeatureHandle>(checks, {"handle"}, handle);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_feature(*world, handle_read); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(feature, size, std::move(returned));
    });
}

VeldStatus veld_world_find_features(const VeldWorld* world, const char* name, VeldFeatureHandle* found, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"found"}, found, stride, capacity);
    checks.require({"world"}, world != nullptr);
    checks.require({"name"}, name != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.find_features(name); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(found, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_world_features_in(const VeldWorld* world, VeldBounds box, VeldFeatureHandle* found, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"found"}, found, stride, capacity);
    checks.require({"world"}, world != nullptr);
    const auto box_read = read_value<veld::Bounds>(checks, {"box"}, box);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_features_in(*world, box_read); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(found, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_world_surface(const VeldWorld* world, VeldVec3 at, VeldSurface* surface, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"surface"}, surface, size, 1);
    checks.require({"world"}, world != nullptr);
    const auto at_read = read_value<veld::Vec3>(checks, {"at"}, at);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_surface(*world, at_read); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(surface, size, std::move(returned));
    });
}

VeldStatus veld_world_is_open(const VeldWorld* world, const VeldPassability* body, VeldVec3 at, VeldBool* open, VeldError* error) {
    Checks checks;
    clear(checks, {"open"}, open);
    checks.require({"world"}, world != nullptr);
    const auto body_read = read_pointer<veld::Passability>(checks, {"body"}, body);
    const auto at_read = read_value<veld::Vec3>(checks, {"at"}, at);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_is_open(*world, body_read, at_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*open, std::move(returned));
    });
}

VeldStatus veld_world_sweep(const VeldWorld* world, const VeldSweep* sweep, VeldSweepResult* result, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"result"}, result, size, 1);
    checks.require({"world"}, world != nullptr);
    const auto sweep_read = read_pointer<VeldSweep>(checks, {"sweep"}, sweep);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_sweep(*world, sweep_read); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(result, size, std::move(returned));
    });
}

VeldStatus veld_world_free_run(const VeldWorld* world, const VeldSweep* sweep, double* share, VeldError* error) {
    Checks checks;
    clear(checks, {"share"}, share);
    checks.require({"world"}, world != nullptr);
    const auto sweep_read = read_pointer<VeldSweep>(checks, {"sweep"}, sweep);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_free_run(*world, sweep_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*share, std::move(returned));
    });
}

VeldStatus veld_world_sees(const VeldWorld* world, VeldVec3 eye, VeldVec3 target, VeldBool* sees, VeldError* error) {
    Checks checks;
    clear(checks, {"sees"}, sees);
    checks.require({"world"}, world != nullptr);
    const auto eye_read = read_value<veld::Vec3>(checks, {"eye"}, eye);
    const auto target_read = read_value<veld::Vec3>(checks, {"target"}, target);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_sees(*world, eye_read, target_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*sees, std::move(returned));
    });
}

VeldStatus veld_world_connected(const VeldWorld* world, const VeldPassability* body, VeldVec3 from, VeldVec3 to, VeldBool* connected, VeldError* error) {
    Checks checks;
    clear(checks, {"connected"}, connected);
    checks.require({"world"}, world != nullptr);
    const auto body_read = read_pointer<veld::Passability>(checks, {"body"}, body);
    const auto from_read = read_value<veld::Vec3>(checks, {"from"}, from);
    const auto to_read = read_value<veld::Vec3>(checks, {"to"}, to);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_connected(*world, body_read, from_read, to_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*connected, std::move(returned));
    });
}

VeldStatus veld_world_find_path(VeldWorld* world, const VeldPathRequest* request, VeldVec3* corners, uint32_t stride, uint32_t capacity, VeldPath* path, VeldError* error) {
    Checks checks;
    checks.array({"corners"}, corners, stride, capacity);
    clear(checks, {"path"}, path);
    checks.require({"world"}, world != nullptr);
    const auto request_read = read_pointer<VeldPathRequest>(checks, {"request"}, request);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_find_path(*world, request_read, capacity); };
    return finish(call, error, [&](auto&& returned) {
        write_array(corners, stride, capacity, std::get<0>(std::move(returned)));
        to_c(*path, std::get<1>(std::move(returned)));
    });
}

void veld_world_settings_defaults(VeldWorldSettings* settings, uint32_t size) {
    write_defaults(settings, size, defaults_of<VeldWorldSettings>());
}

VeldStatus veld_simd_targets(VeldBytes** names, VeldError* error) {
    Checks checks;
    clear(checks, {"names"}, names);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::simd_targets(); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*names, std::move(returned));
    });
}

VeldStatus veld_world_create(const VeldMap* map, const VeldWorldSettings* settings, VeldWorld** world, VeldError* error) {
    Checks checks;
    clear(checks, {"world"}, world);
    checks.require({"map"}, map != nullptr);
    const auto settings_read = settings == nullptr ? defaults_of<VeldWorldSettings>() : read_settings<VeldWorldSettings>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_create(*map, settings_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*world, std::move(returned));
    });
}

void veld_world_destroy(VeldWorld* world) {
    delete world;
}

const char* veld_world_warnings(const VeldWorld* world) {
    return world == nullptr ? "" : world->warnings.c_str();
}

VeldStatus veld_world_step(VeldWorld* world, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.step(); };
    return finish(call, error);
}

VeldStatus veld_world_advance(VeldWorld* world, double seconds, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.advance(seconds); };
    return finish(call, error);
}

VeldStatus veld_world_reload_species(VeldWorld* world, const VeldMap* map, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    checks.require({"map"}, map != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_reload_species(*world, *map); };
    return finish(call, error);
}

VeldStatus veld_world_info(const VeldWorld* world, VeldWorldInfo* info, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"info"}, info, size, 1);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_info(*world); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(info, size, std::move(returned));
    });
}

VeldStatus veld_world_counters(const VeldWorld* world, VeldCounters* counters, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"counters"}, counters, size, 1);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.counters(); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(counters, size, std::move(returned));
    });
}

VeldStatus veld_world_phase_times(const VeldWorld* world, VeldPhaseTimes* times, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"times"}, times, size, 1);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.phase_times(); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(times, size, std::move(returned));
    });
}

VeldStatus veld_world_hash(const VeldWorld* world, uint64_t* hash, VeldError* error) {
    Checks checks;
    clear(checks, {"hash"}, hash);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.hash(); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*hash, std::move(returned));
    });
}

void veld_navmesh_settings_defaults(VeldNavmeshSettings* settings, uint32_t size) {
    write_defaults(settings, size, defaults_of<veld::NavmeshSettings>());
}

void veld_land_source_defaults(VeldLandSource* source, uint32_t size) {
    write_defaults(source, size, defaults_of<VeldLandSource>());
}

void veld_host_ground_defaults(VeldHostGround* ground, uint32_t size) {
    write_defaults(ground, size, defaults_of<VeldHostGround>());
}

void veld_voxel_settings_defaults(VeldVoxelSettings* settings, uint32_t size) {
    write_defaults(settings, size, defaults_of<veld::VoxelSettings>());
}

VeldStatus veld_map_set_land(VeldMap* map, const VeldLandSource* source, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    const auto source_read = read_settings<VeldLandSource>(checks, {"source"}, source);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_set_land(*map, source_read); };
    return finish(call, error);
}

VeldStatus veld_map_set_ground(VeldMap* map, const VeldHostGround* ground, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    const auto ground_read = read_settings<VeldHostGround>(checks, {"ground"}, ground);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_set_ground(*map, ground_read); };
    return finish(call, error);
}

VeldStatus veld_map_set_voxels(VeldMap* map, const VeldVoxels* voxels, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    checks.require({"voxels"}, voxels != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_set_voxels(*map, *voxels); };
    return finish(call, error);
}

VeldStatus veld_map_set_navmesh(VeldMap* map, const VeldVec3* vertices, uint32_t vertex_count, const uint32_t* indices, uint32_t index_count, const VeldNavmeshSettings* settings, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    const auto vertices_read = read_array<veld::Vec3>(checks, {"vertices"}, vertices, sizeof *vertices, checks ? std::uint64_t{1} * vertex_count : 0);
    const auto indices_read = read_array<uint32_t>(checks, {"indices"}, indices, sizeof *indices, checks ? std::uint64_t{1} * index_count : 0);
    const auto settings_read = settings == nullptr ? defaults_of<veld::NavmeshSettings>() : read_settings<veld::NavmeshSettings>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_set_navmesh(*map, vertices_read, indices_read, settings_read); };
    return finish(call, error);
}

VeldStatus veld_voxels_create(const VeldVoxelSettings* settings, VeldVoxels** voxels, VeldError* error) {
    Checks checks;
    clear(checks, {"voxels"}, voxels);
    const auto settings_read = read_settings<veld::VoxelSettings>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::Voxels::create(settings_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*voxels, std::move(returned));
    });
}

void veld_voxels_destroy(VeldVoxels* voxels) {
    delete voxels;
}

VeldStatus veld_voxels_fill(VeldVoxels* voxels, const VeldBlockBox* box, VeldBlock block, VeldError* error) {
    Checks checks;
    checks.require({"voxels"}, voxels != nullptr);
    const auto box_read = read_pointer<veld::BlockBox>(checks, {"box"}, box);
    checks.choice({"block"}, block, VELD_BLOCK_BARRIER);
    const auto block_read = read_value<veld::Block>(checks, {"block"}, block);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return voxels->cpp.fill(box_read, block_read); };
    return finish(call, error);
}

VeldStatus veld_voxels_set_blocks(VeldVoxels* voxels, const VeldBlockBox* box, const VeldBlock* blocks, size_t count, VeldError* error) {
    Checks checks;
    checks.require({"voxels"}, voxels != nullptr);
    const auto box_read = read_pointer<veld::BlockBox>(checks, {"box"}, box);
    const auto blocks_read = read_array<veld::Block>(checks, {"blocks"}, blocks, sizeof *blocks, checks ? std::uint64_t{1} * count : 0);
    for (const auto each : blocks_read) checks.choice({"blocks"}, static_cast<int>(each), VELD_BLOCK_BARRIER);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return voxels->cpp.set_blocks(box_read, blocks_read); };
    return finish(call, error);
}

VeldStatus veld_voxels_block(const VeldVoxels* voxels, VeldBlockIndex at, VeldBlock* block, VeldError* error) {
    Checks checks;
    clear(checks, {"block"}, block);
    checks.require({"voxels"}, voxels != nullptr);
    const auto at_read = read_value<veld::BlockIndex>(checks, {"at"}, at);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return voxels->cpp.block(at_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*block, std::move(returned));
    });
}

VeldStatus veld_voxels_bounds_of(const VeldVoxels* voxels, const VeldBlockBox* box, VeldBounds* bounds, VeldError* error) {
    Checks checks;
    clear(checks, {"bounds"}, bounds);
    checks.require({"voxels"}, voxels != nullptr);
    const auto box_read = read_pointer<veld::BlockBox>(checks, {"box"}, box);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return voxels->cpp.bounds_of(box_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*bounds, std::move(returned));
    });
}

VeldStatus veld_voxels_memory_used(const VeldVoxels* voxels, uint64_t* bytes, VeldError* error) {
    Checks checks;
    clear(checks, {"bytes"}, bytes);
    checks.require({"voxels"}, voxels != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return voxels->cpp.memory_used(); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*bytes, std::move(returned));
    });
}

VeldStatus veld_world_look_into(const VeldWorld* world, VeldAnimalHandle animal, VeldInsight* insight, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"insight"}, insight, size, 1);
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::look_into(world->cpp, animal_read); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(insight, size, std::move(returned));
    });
}

void veld_reins_defaults(VeldReins* reins, uint32_t size) {
    write_defaults(reins, size, defaults_of<veld::Reins>());
}

VeldStatus veld_world_feed(VeldWorld* world, VeldAnimalHandle animal, VeldActorHandle by, float food, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    const auto by_read = read_value<veld::ActorHandle>(checks, {"by"}, by);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.feed(animal_read, by_read, food); };
    return finish(call, error);
}

VeldStatus veld_world_set_trust(VeldWorld* world, VeldAnimalHandle animal, VeldActorHandle person, float trust, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    const auto person_read = read_value<veld::ActorHandle>(checks, {"person"}, person);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.set_trust(animal_read, person_read, trust); };
    return finish(call, error);
}

VeldStatus veld_world_set_home(VeldWorld* world, VeldAnimalHandle animal, VeldVec3 position, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    const auto position_read = read_value<veld::Vec3>(checks, {"position"}, position);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.set_home(animal_read, position_read); };
    return finish(call, error);
}

VeldStatus veld_world_mount(VeldWorld* world, VeldAnimalHandle animal, VeldActorHandle rider, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    const auto rider_read = read_value<veld::ActorHandle>(checks, {"rider"}, rider);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.mount(animal_read, rider_read); };
    return finish(call, error);
}

VeldStatus veld_world_can_mount(const VeldWorld* world, VeldAnimalHandle animal, VeldActorHandle rider, VeldBool* can, VeldError* error) {
    Checks checks;
    clear(checks, {"can"}, can);
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    const auto rider_read = read_value<veld::ActorHandle>(checks, {"rider"}, rider);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.can_mount(animal_read, rider_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*can, std::move(returned));
    });
}

VeldStatus veld_world_ride(VeldWorld* world, VeldAnimalHandle animal, const VeldReins* reins, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    const auto reins_read = read_settings<veld::Reins>(checks, {"reins"}, reins);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.ride(animal_read, reins_read); };
    return finish(call, error);
}

VeldStatus veld_world_dismount(VeldWorld* world, VeldAnimalHandle animal, VeldVec3* position, VeldError* error) {
    Checks checks;
    clear(checks, {"position"}, position);
    checks.require({"world"}, world != nullptr);
    const auto animal_read = read_value<veld::AnimalHandle>(checks, {"animal"}, animal);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.dismount(animal_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*position, std::move(returned));
    });
}

VeldStatus veld_level_create(VeldLevel** level, VeldError* error) {
    Checks checks;
    clear(checks, {"level"}, level);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return VeldLevel(); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*level, std::move(returned));
    });
}

void veld_level_destroy(VeldLevel* level) {
    delete level;
}

VeldStatus veld_level_add_mesh(VeldLevel* level, const VeldVec3* vertices, uint32_t vertex_count, const uint32_t* indices, uint32_t index_count, VeldError* error) {
    Checks checks;
    checks.require({"level"}, level != nullptr);
    const auto vertices_read = read_array<veld::Vec3>(checks, {"vertices"}, vertices, sizeof *vertices, checks ? std::uint64_t{1} * vertex_count : 0);
    const auto indices_read = read_array<uint32_t>(checks, {"indices"}, indices, sizeof *indices, checks ? std::uint64_t{1} * index_count : 0);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return level->cpp.add_mesh(vertices_read, indices_read); };
    return finish(call, error);
}

VeldStatus veld_level_add_convex(VeldLevel* level, const VeldVec3* points, uint32_t count, VeldError* error) {
    Checks checks;
    checks.require({"level"}, level != nullptr);
    const auto points_read = read_array<veld::Vec3>(checks, {"points"}, points, sizeof *points, checks ? std::uint64_t{1} * count : 0);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return level->cpp.add_convex(points_read); };
    return finish(call, error);
}

VeldStatus veld_level_add_heights(VeldLevel* level, VeldVec3 corner, VeldVec3 column_step, VeldVec3 row_step, const float* heights, uint32_t count, uint32_t columns, VeldError* error) {
    Checks checks;
    checks.require({"level"}, level != nullptr);
    const auto corner_read = read_value<veld::Vec3>(checks, {"corner"}, corner);
    const auto column_step_read = read_value<veld::Vec3>(checks, {"column_step"}, column_step);
    const auto row_step_read = read_value<veld::Vec3>(checks, {"row_step"}, row_step);
    const auto heights_read = read_array<float>(checks, {"heights"}, heights, sizeof *heights, checks ? std::uint64_t{1} * count : 0);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return level->cpp.add_heights(corner_read, column_step_read, row_step_read, heights_read, columns); };
    return finish(call, error);
}

VeldStatus veld_level_add_walkable(VeldLevel* level, const VeldVec3* vertices, uint32_t vertex_count, const uint32_t* indices, uint32_t index_count, VeldError* error) {
    Checks checks;
    checks.require({"level"}, level != nullptr);
    const auto vertices_read = read_array<veld::Vec3>(checks, {"vertices"}, vertices, sizeof *vertices, checks ? std::uint64_t{1} * vertex_count : 0);
    const auto indices_read = read_array<uint32_t>(checks, {"indices"}, indices, sizeof *indices, checks ? std::uint64_t{1} * index_count : 0);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return level->cpp.add_walkable(vertices_read, indices_read); };
    return finish(call, error);
}

VeldStatus veld_level_add_start(VeldLevel* level, VeldVec3 position, VeldError* error) {
    Checks checks;
    checks.require({"level"}, level != nullptr);
    const auto position_read = read_value<veld::Vec3>(checks, {"position"}, position);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return level->cpp.add_start(position_read); };
    return finish(call, error);
}

VeldStatus veld_level_survey(VeldLevel* level, double cell, VeldLevelInfo* info, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"info"}, info, size, 1);
    checks.require({"level"}, level != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return level->cpp.survey(cell); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(info, size, std::move(returned));
    });
}

VeldStatus veld_map_set_level(VeldMap* map, const VeldLevel* level, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    checks.require({"level"}, level != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_set_level(*map, *level); };
    return finish(call, error);
}

VeldStatus veld_navmesh_create(const VeldLevel* level, const VeldNavmeshSettings* settings, VeldNavmesh** navmesh, VeldError* error) {
    Checks checks;
    clear(checks, {"navmesh"}, navmesh);
    checks.require({"level"}, level != nullptr);
    const auto settings_read = settings == nullptr ? defaults_of<veld::NavmeshSettings>() : read_settings<veld::NavmeshSettings>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::navmesh_create(*level, settings_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*navmesh, std::move(returned));
    });
}

void veld_navmesh_destroy(VeldNavmesh* navmesh) {
    delete navmesh;
}

VeldStatus veld_map_use_navmesh(VeldMap* map, const VeldNavmesh* navmesh, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    checks.require({"navmesh"}, navmesh != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_use_navmesh(*map, *navmesh); };
    return finish(call, error);
}

VeldStatus veld_navmesh_set_feature(VeldNavmesh* navmesh, uint64_t id, const VeldFeature* feature, double y, VeldBounds* changed, VeldError* error) {
    Checks checks;
    clear(checks, {"changed"}, changed);
    checks.require({"navmesh"}, navmesh != nullptr);
    const auto feature_read = read_settings<veld::Feature>(checks, {"feature"}, feature);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return navmesh->cpp.set_feature(id, feature_read, y); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*changed, std::move(returned));
    });
}

VeldStatus veld_navmesh_remove_feature(VeldNavmesh* navmesh, uint64_t id, VeldBounds* changed, VeldError* error) {
    Checks checks;
    clear(checks, {"changed"}, changed);
    checks.require({"navmesh"}, navmesh != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return navmesh->cpp.remove_feature(id); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*changed, std::move(returned));
    });
}

VeldStatus veld_map_info(const VeldMap* map, VeldMapInfo* info, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"info"}, info, size, 1);
    checks.require({"map"}, map != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_info(*map); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(info, size, std::move(returned));
    });
}

VeldStatus veld_map_features(const VeldMap* map, VeldFeature* features, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"features"}, features, stride, capacity);
    checks.require({"map"}, map != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_features(*map); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(features, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_map_groups(const VeldMap* map, VeldPlacedGroup* groups, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"groups"}, groups, stride, capacity);
    checks.require({"map"}, map != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_groups(*map); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(groups, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_map_spawn_areas(const VeldMap* map, const char* species, VeldSpawnArea* areas, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"areas"}, areas, stride, capacity);
    checks.require({"map"}, map != nullptr);
    checks.require({"species"}, species != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_spawn_areas(*map, species); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(areas, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_map_scripted_actors(const VeldMap* map, VeldScriptedActor* actors, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"actors"}, actors, stride, capacity);
    checks.require({"map"}, map != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_scripted_actors(*map); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(actors, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_describe_objections(VeldObjections objections, VeldBytes** lines, VeldError* error) {
    Checks checks;
    clear(checks, {"lines"}, lines);
    const auto objections_read = read_value<VeldObjections>(checks, {"objections"}, objections);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::describe_objections(objections_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*lines, std::move(returned));
    });
}

VeldStatus veld_map_score_sites(const VeldMap* map, const VeldWorld* world, const char* species, const VeldVec2* points, uint32_t count, VeldSiteScore* scores, uint32_t stride, VeldError* error) {
    Checks checks;
    checks.array({"scores"}, scores, stride, count);
    checks.require({"map"}, map != nullptr);
    checks.require({"world"}, world != nullptr);
    checks.require({"species"}, species != nullptr);
    const auto points_read = read_array<veld::Vec2>(checks, {"points"}, points, sizeof *points, checks ? std::uint64_t{1} * count : 0);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_score_sites(*map, *world, species, points_read); };
    return finish(call, error, [&](auto&& returned) {
        write_array(scores, stride, count, std::move(returned));
    });
}

VeldStatus veld_map_survey_placement(const VeldMap* map, const VeldWorld* world, const char* species, VeldPlacementCandidate* candidates, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"candidates"}, candidates, stride, capacity);
    checks.require({"map"}, map != nullptr);
    checks.require({"world"}, world != nullptr);
    checks.require({"species"}, species != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_survey_placement(*map, *world, species); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(candidates, stride, capacity, std::move(returned));
    });
}

void veld_region_settings_defaults(VeldRegionSettings* settings, uint32_t size) {
    write_defaults(settings, size, defaults_of<veld::Regions>());
}

VeldStatus veld_map_set_regions(VeldMap* map, const VeldRegionSettings* settings, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    const auto settings_read = read_settings<veld::Regions>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_set_regions(*map, settings_read); };
    return finish(call, error);
}

VeldStatus veld_map_set_climate(VeldMap* map, const void* data, size_t length, const char* file, const VeldBiotaSettings* settings, VeldError* error) {
    Checks checks;
    checks.require({"map"}, map != nullptr);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    const auto settings_read = settings == nullptr ? defaults_of<veld::BiotaSettings>() : read_settings<veld::BiotaSettings>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::map_set_climate(*map, data_read, or_empty(file), settings_read); };
    return finish(call, error);
}

VeldStatus veld_world_counted(const VeldWorld* world, uint32_t species, double* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.require({"world"}, world != nullptr);
    const auto species_read = read_species_index(checks, world, species);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.counted(species_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*count, std::move(returned));
    });
}

VeldStatus veld_world_region_count(const VeldWorld* world, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.region_count(); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*count, std::move(returned));
    });
}

VeldStatus veld_world_region(const VeldWorld* world, uint32_t index, uint32_t species, VeldRegionInfo* region, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"region"}, region, size, 1);
    checks.require({"world"}, world != nullptr);
    const auto species_read = read_species_index(checks, world, species);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_region(*world, index, species_read); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(region, size, std::move(returned));
    });
}

VeldStatus veld_world_unload_region(VeldWorld* world, VeldBounds box, VeldBytes** bytes, VeldError* error) {
    Checks checks;
    clear(checks, {"bytes"}, bytes);
    checks.require({"world"}, world != nullptr);
    const auto box_read = read_value<veld::Bounds>(checks, {"box"}, box);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.unload_region(box_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*bytes, std::move(returned));
    });
}

VeldStatus veld_world_load_region(VeldWorld* world, const void* data, size_t length, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.load_region(data_read); };
    return finish(call, error);
}

VeldStatus veld_world_abandon_region(VeldWorld* world, VeldBounds box, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto box_read = read_value<veld::Bounds>(checks, {"box"}, box);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.abandon_region(box_read); };
    return finish(call, error);
}

VeldStatus veld_world_unloaded_regions(const VeldWorld* world, VeldUnloadedRegion* regions, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"regions"}, regions, stride, capacity);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.unloaded_regions(); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(regions, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_cue_packet_bytes(uint32_t* bytes, VeldError* error) {
    Checks checks;
    clear(checks, {"bytes"}, bytes);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::cue_packet_bytes(); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*bytes, std::move(returned));
    });
}

VeldStatus veld_world_pack_cues(const VeldWorld* world, const VeldAmbience* ambience, VeldVec2 centre, double radius, VeldBytes** packets, VeldError* error) {
    Checks checks;
    clear(checks, {"packets"}, packets);
    checks.require({"world"}, world != nullptr);
    const auto centre_read = read_value<veld::Vec2>(checks, {"centre"}, centre);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_pack_cues(*world, ambience, centre_read, radius); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*packets, std::move(returned));
    });
}

VeldStatus veld_cue_playback_create(float delay, VeldCuePlayback** playback, VeldError* error) {
    Checks checks;
    clear(checks, {"playback"}, playback);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::cue_playback_create(delay); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*playback, std::move(returned));
    });
}

void veld_cue_playback_destroy(VeldCuePlayback* playback) {
    delete playback;
}

VeldStatus veld_cue_playback_receive(VeldCuePlayback* playback, const void* data, size_t length, VeldError* error) {
    Checks checks;
    checks.require({"playback"}, playback != nullptr);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return playback->cpp.receive(data_read); };
    return finish(call, error);
}

VeldStatus veld_cue_playback_advance(VeldCuePlayback* playback, double seconds, VeldError* error) {
    Checks checks;
    checks.require({"playback"}, playback != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return playback->cpp.advance(seconds); };
    return finish(call, error);
}

VeldStatus veld_cue_playback_cues(const VeldCuePlayback* playback, VeldCue* cues, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"cues"}, cues, stride, capacity);
    checks.require({"playback"}, playback != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return playback->cpp.cues(); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(cues, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_crowd_update_from_playback(VeldCrowd* crowd, const VeldCuePlayback* playback, const VeldCrowdCamera* camera, double seconds, const VeldWorld* world, VeldError* error) {
    Checks checks;
    checks.require({"crowd"}, crowd != nullptr);
    checks.require({"playback"}, playback != nullptr);
    const auto camera_read = read_settings<veld::CrowdCamera>(checks, {"camera"}, camera);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::crowd_update_from_playback(*crowd, *playback, camera_read, seconds, world); };
    return finish(call, error);
}

VeldStatus veld_save_game(const VeldWorld* world, const VeldAmbience* ambience, const void* host, size_t host_length, VeldBytes** save, VeldError* error) {
    Checks checks;
    clear(checks, {"save"}, save);
    checks.require({"world"}, world != nullptr);
    const auto host_read = read_bytes(checks, {"host"}, host, host_length);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::save_game(*world, ambience, host_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*save, std::move(returned));
    });
}

VeldStatus veld_load_game(const VeldMap* map, const void* data, size_t length, const VeldWorldSettings* settings, VeldWorld** world, VeldAmbience** ambience, VeldBytes** host, VeldError* error) {
    Checks checks;
    clear(checks, {"world"}, world);
    if (ambience != nullptr) clear(checks, {"ambience"}, ambience);
    if (host != nullptr) clear(checks, {"host"}, host);
    checks.require({"map"}, map != nullptr);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    const auto settings_read = settings == nullptr ? defaults_of<VeldWorldSettings>() : read_settings<VeldWorldSettings>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::load_game(*map, data_read, settings_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*world, std::get<0>(std::move(returned)));
        if (ambience != nullptr) to_c(*ambience, std::get<1>(std::move(returned)));
        if (host != nullptr) to_c(*host, std::get<2>(std::move(returned)));
    });
}

VeldStatus veld_load_game_any_map_id(const VeldMap* map, const void* data, size_t length, const VeldWorldSettings* settings, VeldWorld** world, VeldAmbience** ambience, VeldBytes** host, VeldError* error) {
    Checks checks;
    clear(checks, {"world"}, world);
    if (ambience != nullptr) clear(checks, {"ambience"}, ambience);
    if (host != nullptr) clear(checks, {"host"}, host);
    checks.require({"map"}, map != nullptr);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    const auto settings_read = settings == nullptr ? defaults_of<VeldWorldSettings>() : read_settings<VeldWorldSettings>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::load_game_any_map_id(*map, data_read, settings_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*world, std::get<0>(std::move(returned)));
        if (ambience != nullptr) to_c(*ambience, std::get<1>(std::move(returned)));
        if (host != nullptr) to_c(*host, std::get<2>(std::move(returned)));
    });
}

VeldStatus veld_snapshot_create(VeldSnapshot** snapshot, VeldError* error) {
    Checks checks;
    clear(checks, {"snapshot"}, snapshot);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return VeldSnapshot(); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*snapshot, std::move(returned));
    });
}

void veld_snapshot_destroy(VeldSnapshot* snapshot) {
    delete snapshot;
}

VeldStatus veld_world_take_snapshot(const VeldWorld* world, VeldSnapshot* snapshot, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    checks.require({"snapshot"}, snapshot != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.take_snapshot(snapshot->cpp); };
    return finish(call, error);
}

VeldStatus veld_world_restore(VeldWorld* world, const VeldSnapshot* snapshot, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    checks.require({"snapshot"}, snapshot != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.restore(snapshot->cpp); };
    return finish(call, error);
}

VeldStatus veld_ambience_snapshot(const VeldAmbience* ambience, VeldBytes** snapshot, VeldError* error) {
    Checks checks;
    clear(checks, {"snapshot"}, snapshot);
    checks.require({"ambience"}, ambience != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::snapshot_ambience(ambience->cpp); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*snapshot, std::move(returned));
    });
}

VeldStatus veld_ambience_restore(const VeldMap* map, const VeldWorld* world, const void* data, size_t length, VeldAmbience** ambience, VeldError* error) {
    Checks checks;
    clear(checks, {"ambience"}, ambience);
    checks.require({"map"}, map != nullptr);
    checks.require({"world"}, world != nullptr);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::restore_ambience(map->cpp, world->cpp, data_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*ambience, std::move(returned));
    });
}

VeldStatus veld_world_start_recording(VeldWorld* world, uint32_t hash_interval, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.start_recording(hash_interval); };
    return finish(call, error);
}

VeldStatus veld_world_stop_recording(VeldWorld* world, VeldBytes** log, VeldError* error) {
    Checks checks;
    clear(checks, {"log"}, log);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.stop_recording(); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*log, std::move(returned));
    });
}

VeldStatus veld_replay(const VeldMap* map, const void* data, size_t length, const VeldWorldSettings* settings, VeldReplay* replay, uint32_t size, VeldError* error) {
    Checks checks;
    checks.array({"replay"}, replay, size, 1);
    checks.require({"map"}, map != nullptr);
    const auto data_read = read_bytes(checks, {"data"}, data, length);
    const auto settings_read = settings == nullptr ? defaults_of<VeldWorldSettings>() : read_settings<VeldWorldSettings>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::replay(*map, data_read, settings_read); };
    return finish(call, error, [&](auto&& returned) {
        write_struct(replay, size, std::move(returned));
    });
}

VeldStatus veld_settings_tables_create(const VeldBehaviours* behaviours, VeldSettingsTables** tables, VeldError* error) {
    Checks checks;
    clear(checks, {"tables"}, tables);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::settings_tables_create(behaviours); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*tables, std::move(returned));
    });
}

void veld_settings_tables_destroy(VeldSettingsTables* tables) {
    delete tables;
}

VeldStatus veld_settings_tables_list(const VeldSettingsTables* tables, VeldSettingsTable* list, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"list"}, list, stride, capacity);
    checks.require({"tables"}, tables != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::settings_tables_list(*tables); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(list, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_settings_tables_settings(const VeldSettingsTables* tables, const char* table, VeldSettingInfo* settings, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"settings"}, settings, stride, capacity);
    checks.require({"tables"}, tables != nullptr);
    checks.require({"table"}, table != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::settings_tables_settings(*tables, table); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(settings, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_settings_tables_choices(const VeldSettingsTables* tables, const char* table, const char* key, VeldSettingChoice* choices, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"choices"}, choices, stride, capacity);
    checks.require({"tables"}, tables != nullptr);
    checks.require({"table"}, table != nullptr);
    checks.require({"key"}, key != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::settings_tables_choices(*tables, table, key); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(choices, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_population_key(const char* species, VeldBytes** key, VeldError* error) {
    Checks checks;
    clear(checks, {"key"}, key);
    checks.require({"species"}, species != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::population_key(species); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*key, std::move(returned));
    });
}

VeldStatus veld_schema(VeldSchemaKind kind, const VeldBehaviours* behaviours, VeldBytes** schema, VeldError* error) {
    Checks checks;
    clear(checks, {"schema"}, schema);
    checks.choice({"kind"}, kind, VELD_SCHEMA_KIND_RIG_MAP);
    const auto kind_read = read_value<VeldSchemaKind>(checks, {"kind"}, kind);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::schema(kind_read, behaviours); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*schema, std::move(returned));
    });
}

VeldStatus veld_reference_page(VeldBytes** page, VeldError* error) {
    Checks checks;
    clear(checks, {"page"}, page);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return veld::reference_page(); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*page, std::move(returned));
    });
}

VeldStatus veld_world_set_light(VeldWorld* world, float light, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.set_light(light); };
    return finish(call, error);
}

VeldStatus veld_world_reset_light(VeldWorld* world, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return c_api::world_reset_light(*world); };
    return finish(call, error);
}

VeldStatus veld_world_set_clock(VeldWorld* world, VeldClock clock, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto clock_read = read_value<veld::Clock>(checks, {"clock"}, clock);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.set_clock(clock_read); };
    return finish(call, error);
}

VeldStatus veld_world_set_weather(VeldWorld* world, VeldWeather weather, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto weather_read = read_value<veld::Weather>(checks, {"weather"}, weather);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.set_weather(weather_read); };
    return finish(call, error);
}

VeldStatus veld_world_light(const VeldWorld* world, float* light, VeldError* error) {
    Checks checks;
    clear(checks, {"light"}, light);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.light(); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*light, std::move(returned));
    });
}

VeldStatus veld_world_clock(const VeldWorld* world, VeldClock* clock, VeldError* error) {
    Checks checks;
    clear(checks, {"clock"}, clock);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.clock(); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*clock, std::move(returned));
    });
}

VeldStatus veld_world_weather(const VeldWorld* world, VeldWeather* weather, VeldError* error) {
    Checks checks;
    clear(checks, {"weather"}, weather);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.weather(); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*weather, std::move(returned));
    });
}

void veld_sign_settings_defaults(VeldSignSettings* settings, uint32_t size) {
    write_defaults(settings, size, defaults_of<veld::SignSettings>());
}

void veld_lure_defaults(VeldLure* lure, uint32_t size) {
    write_defaults(lure, size, defaults_of<veld::Lure>());
}

VeldStatus veld_world_set_sign_settings(VeldWorld* world, const VeldSignSettings* settings, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto settings_read = read_settings<veld::SignSettings>(checks, {"settings"}, settings);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.set_sign_settings(settings_read); };
    return finish(call, error);
}

VeldStatus veld_world_find_signs(const VeldWorld* world, VeldVec2 centre, double radius, VeldSign* signs, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"signs"}, signs, stride, capacity);
    checks.require({"world"}, world != nullptr);
    const auto centre_read = read_value<veld::Vec2>(checks, {"centre"}, centre);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.find_signs(centre_read, radius); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(signs, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_world_new_signs(const VeldWorld* world, VeldSign* signs, uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    Checks checks;
    clear(checks, {"count"}, count);
    checks.array({"signs"}, signs, stride, capacity);
    checks.require({"world"}, world != nullptr);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.new_signs(); };
    return finish(call, error, [&](auto&& returned) {
        *count = write_array(signs, stride, capacity, std::move(returned));
    });
}

VeldStatus veld_world_play_lure(VeldWorld* world, const VeldLure* lure, VeldError* error) {
    Checks checks;
    checks.require({"world"}, world != nullptr);
    const auto lure_read = read_settings<veld::Lure>(checks, {"lure"}, lure);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.play_lure(lure_read); };
    return finish(call, error);
}

VeldStatus veld_world_hunting_pressure(const VeldWorld* world, VeldVec2 at, float* pressure, VeldError* error) {
    Checks checks;
    clear(checks, {"pressure"}, pressure);
    checks.require({"world"}, world != nullptr);
    const auto at_read = read_value<veld::Vec2>(checks, {"at"}, at);
    if (!checks) return report(checks.error(), error);
    const auto call = [&]() -> decltype(auto) { return world->cpp.hunting_pressure(at_read); };
    return finish(call, error, [&](auto&& returned) {
        to_c(*pressure, std::move(returned));
    });
}
