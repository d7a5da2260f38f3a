// The calls of the C API on a running world.
#include "api/probes.h"

namespace veld::test {

void CMisuse::probe_grounds() {
    const VeldSweep sweep{plain_body, yard, {1, 0}};
    const VeldPathRequest request{plain_body, 100, yard, {30, 0, 20}};
    CALL(veld_world_surface, world, yard, ONE);
    CALL(veld_world_is_open, world, &plain_body, yard, out);
    CALL(veld_world_sweep, world, &sweep, ONE);
    CALL(veld_world_free_run, world, &sweep, out);
    CALL(veld_world_sees, world, yard, yard, out);
    CALL(veld_world_connected, world, &plain_body, yard, yard, out);
    CALL(veld_world_find_path, world, &request, MANY);

    const VeldVoxelSettings settings = defaults(veld_voxel_settings_defaults);
    const VeldBlockBox box{{0, 0, 0}, {1, 1, 1}};
    const VeldBlock block = VELD_BLOCK_SOLID;
    VeldVoxels** voxels = made(veld_voxels_destroy);
    CALL(veld_voxels_create, &settings, voxels);
    CALL(veld_voxels_fill, *voxels, &box, block);
    CALL(veld_voxels_set_blocks, *voxels, &box, &block, 1);
    CALL(veld_voxels_block, *voxels, box.first, out);
    CALL(veld_voxels_bounds_of, *voxels, &box, out);
    CALL(veld_voxels_memory_used, *voxels, out);
    CALL(veld_map_set_voxels, map, *voxels);

    const std::array<VeldVec3, 3> corners{{{0, 0, 0}, {0, 0, 9}, {9, 0, 0}}};
    const std::array<std::uint32_t, 3> triangle{0, 1, 2};
    CALL(veld_map_set_navmesh, map, corners.data(), 3, triangle.data(), 3, nullptr);

    VeldHostGround ground = defaults(veld_host_ground_defaults);
    ground.bounds = paddock;
    ground.surface = [](void* /*user*/, const VeldVec3* /*at*/, VeldSurface* /*surface*/) {};
    ground.sweep = [](void* /*user*/, const VeldSweep* /*sweep*/, VeldSweepResult* /*result*/) {};
    CALL(veld_map_set_ground, map, &ground);
    VeldLandSource land = defaults(veld_land_source_defaults);
    land.fill = [](void* /*user*/, const VeldLandPatch* /*patch*/) -> VeldBool { return 1; };
    CALL(veld_map_set_land, map, &land);
}

void CMisuse::probe_actors() {
    const VeldActor actor = actor_at(yard);
    const VeldActorMove move{add(actor), yard, 0, 0};
    const VeldHurt hurt = defaults(veld_hurt_defaults);
    CALL(veld_world_add_actor, world, &actor, out);
    CALL(veld_world_update_actor, world, move.actor, &actor);
    CALL(veld_world_report_attack, world, move.actor, add(actor));
    CALL(veld_world_move_actor, world, move.actor, yard);
    CALL(veld_world_move_actors, world, &move, sizeof move, 1);
    CALL(veld_world_remove_actor, world, move.actor);
    CALL(veld_world_hurt, world, adopt("sheep", yard), &hurt);
    CALL(veld_world_make_noise, world, yard, 5);
    ASK(veld_world_is_legal_target, world, adopt("sheep", yard), VELD_ENGAGEMENT_ORDERED, out);
}

void CMisuse::probe_animals() {
    const VeldGroup group = defaults(veld_group_defaults);
    const VeldAdoption adoption = defaults(veld_adoption_defaults);
    const VeldOrder order = defaults(veld_order_defaults);
    const VeldMoveReport report{adopt("sheep", yard), yard, VELD_MOVE_OUTCOME_MOVING};
    CALL(veld_world_spawn_group, world, "sheep", &group, out);
    CALL(veld_world_adopt, world, "sheep", &adoption, out);
    CALL(veld_world_teleport, world, report.animal, yard, 1);
    CALL(veld_world_set_user_value, world, report.animal, 1);
    CALL(veld_world_give_order, world, report.animal, &order);
    CALL(veld_world_set_control, world, report.animal, {VELD_MOVER_HOST_VELOCITY, 0});
    CALL(veld_world_report_moves, world, &report, sizeof report, 1);
    CALL(veld_world_set_persistent, world, report.animal, 1);
    CALL(veld_world_remove_animal, world, report.animal);
    CALL(veld_world_reload_species, world, map);
}

void CMisuse::probe_keeping() {
    const VeldAnimalHandle horse = adopt("horse", yard);
    const VeldActorHandle person = add(actor_at(yard));
    const VeldReins reins = defaults(veld_reins_defaults);
    const VeldSignSettings signs = defaults(veld_sign_settings_defaults);
    VeldLure lure = defaults(veld_lure_defaults);
    lure.species = "deer";
    CALL(veld_world_feed, world, horse, person, 1);
    CALL(veld_world_set_trust, world, horse, person, 1);
    CALL(veld_world_set_home, world, horse, yard);
    ASK(veld_world_can_mount, world, horse, person, out);
    CALL(veld_world_actor_position, world, person, out);
    CALL(veld_world_order, world, horse, out, sizeof(VeldOrder));
    CALL(veld_world_mount, world, horse, person);
    CALL(veld_world_ride, world, horse, &reins);
    CALL(veld_world_dismount, world, horse, out);
    CALL(veld_world_set_sign_settings, world, &signs);
    CALL(veld_world_find_signs, world, {20, 20}, 5, MANY);
    CALL(veld_world_new_signs, world, MANY);
    CALL(veld_world_play_lure, world, &lure);
    ASK(veld_world_hunting_pressure, world, {20, 20}, out);
}

void CMisuse::probe_brains() {
    const VeldAnimalHandle sheep = adopt("sheep", yard);
    VeldBrainRow row = defaults(veld_brain_row_defaults);
    row.behaviour = "graze";
    VeldBrain** brain = made(veld_brain_destroy);
    CALL(veld_brain_create, made(veld_brain_destroy));
    CALL(veld_brain_parse, "[]", 2, nullptr, made(veld_brain_destroy));
    CALL(veld_world_brain, world, sheep, brain);
    CALL(veld_brain_insert, *brain, 0, &row);
    CALL(veld_brain_replace, *brain, 0, &row);
    CALL(veld_brain_move, *brain, 0, 1);
    CALL(veld_brain_remove, *brain, 0);
    CALL(veld_brain_rows, *brain, MANY);
    CALL(veld_world_set_brain, world, sheep, *brain);
    CALL(veld_world_explain, world, sheep, out, 1, out);
    CALL(veld_world_look_into, world, sheep, ONE);
    CALL(veld_world_reset_brain, world, sheep);
    CALL(veld_world_set_tags, world, sheep, &row.behaviour, 1);
    CALL(veld_world_tags, world, sheep, MANY);
    const VeldParty nobody{};
    CALL(veld_world_set_owner, world, sheep, &nobody);

    VeldBehaviours** behaviours = made(veld_behaviours_destroy);
    VeldCustomBehaviour behaviour = defaults(veld_custom_behaviour_defaults);
    behaviour.name = "ponder";
    behaviour.think = [](void* /*user*/, const VeldSituation* /*situation*/, void* /*state*/,
                         VeldWish* /*wish*/) -> VeldBool { return 0; };
    const VeldSituation situation{};
    CALL(veld_behaviours_create, behaviours);
    CALL(veld_behaviours_add, *behaviours, &behaviour);
    CALL(veld_situation_targets, &situation, MANY);
}

void CMisuse::probe_surroundings() {
    const VeldVec2 centre{5, 5};
    const VeldFeature feature = disc(VELD_FEATURE_KIND_WATER, centre);
    const VeldExclusion exclusion{};
    const VeldBait bait = defaults(veld_bait_defaults);
    std::uint64_t id = 0;
    CALL(veld_world_step, world);
    CALL(veld_world_advance, world, 0.1);
    CALL(veld_world_ground_changed, world, paddock);
    CALL(veld_world_add_feature, world, &feature);
    VeldFeatureHandle pond{};
    CALL(veld_world_create_feature, world, &feature, &pond);
    CALL(veld_world_feature, world, pond, ONE);
    CALL(veld_world_find_features, world, "gate", MANY);
    CALL(veld_world_features_in, world, paddock, MANY);
    CALL(veld_world_change_feature, world, pond, &feature);
    CALL(veld_world_remove_feature, world, pond);
    CALL(veld_world_set_gate, world, "gate", 1);
    CALL(veld_world_set_light, world, 0.5F);
    CALL(veld_world_reset_light, world);
    CALL(veld_world_set_clock, world, {12, 0});
    CALL(veld_world_set_weather, world, {0.5F, {1, 1}});
    CALL(veld_world_place_bait, world, &bait, &id);
    CALL(veld_world_harvest, world, id, 0.1F, out);
    CALL(veld_world_keep_carcass, world, id, 1);
    CALL(veld_world_move_carcass, world, id, yard, 1);
    CALL(veld_world_remove_carcass, world, id);
    const char* const player = "player";
    add(actor_at({30, 0, 30}, &player));
    std::vector<VeldSpawnProposal> proposals;
    for (int tick = 0; tick < 300 && proposals.empty(); ++tick) {
        run(1);
        proposals = listed<VeldSpawnProposal>(veld_world_spawn_proposals, world);
    }
    CALL(veld_world_veto_spawn, world, proposals.at(0).number);
    CALL(veld_world_set_exclusions, world, &exclusion, sizeof exclusion, 1);
}

void CMisuse::probe_views() {
    const VeldDebugLayers layers = defaults(veld_debug_layers_defaults);
    CALL(veld_world_info, world, ONE);
    CALL(veld_world_phase_times, world, ONE);
    CALL(veld_world_counters, world, ONE);
    CALL(veld_world_hash, world, out);
    CALL(veld_world_animals, world, MANY);
    ASK(veld_world_animal, world, animals().at(0).handle, ONE);
    CALL(veld_world_alive, world, 0, out);
    CALL(veld_world_events, world, MANY);
    CALL(veld_world_move_proposals, world, MANY);
    CALL(veld_world_spawn_proposals, world, MANY);
    CALL(veld_world_carcasses, world, MANY);
    CALL(veld_world_find_animal, world, animals().at(0).id, out);
    ASK(veld_world_find_in_radius, world, {20, 20}, 5, MANY);
    ASK(veld_world_cast_ray, world, yard, {1, 0, 0}, 5, ONE);
    ASK(veld_world_pick, world, yard, {1, 0, 0}, 5, ONE);
    ASK(veld_world_is_clear_shot, world, yard, yard, out);
    ASK(veld_world_forage, world, {20, 20}, out);
    ASK(veld_world_draw, world, &layers, {20, 20}, 5);
    CALL(veld_world_debug_lines, world, MANY);
    CALL(veld_world_debug_circles, world, MANY);
    CALL(veld_world_debug_labels, world, MANY);
    CALL(veld_world_light, world, out);
    CALL(veld_world_clock, world, out);
    CALL(veld_world_weather, world, out);
    CALL(veld_world_counted, world, 0, out);
    CALL(veld_world_region_count, world, out);
    CALL(veld_world_region, world, 0, 0, ONE);
}

void CMisuse::probe_ambience() {
    const VeldCritterTrigger trigger = defaults(veld_critter_trigger_defaults);
    VeldAmbience** birds = made(veld_ambience_destroy);
    std::uint64_t id = 0;
    CALL(veld_ambience_create, map, world, birds);
    ambience = *birds;
    CALL(veld_ambience_advance, ambience, world, 0.1, {20, 20});
    CALL(veld_ambience_add_critter, ambience, world, "frog", &trigger, &id);
    CALL(veld_ambience_remove_critter, ambience, id);
    CALL(veld_ambience_creatures, ambience, MANY);
    CALL(veld_ambience_visible_creatures, ambience, nullptr, nullptr, MANY);
    CALL(veld_ambience_events, ambience, MANY);
    CALL(veld_ambience_counters, ambience, ONE);
}

void CMisuse::probe_saves() {
    VeldSnapshot** snapshot = made(veld_snapshot_destroy);
    VeldBytes** save = made(veld_bytes_destroy);
    VeldBytes** log = made(veld_bytes_destroy);
    VeldBytes** region = made(veld_bytes_destroy);
    CALL(veld_snapshot_create, snapshot);
    CALL(veld_world_take_snapshot, world, *snapshot);
    CALL(veld_world_restore, world, *snapshot);
    VeldBytes** flocks = made(veld_bytes_destroy);
    CALL(veld_ambience_snapshot, ambience, flocks);
    CALL(veld_ambience_restore, map, world, veld_bytes_data(*flocks), veld_bytes_length(*flocks),
         made(veld_ambience_destroy));
    CALL(veld_save_game, world, nullptr, "host", 4, save);
    CALL(veld_load_game, map, veld_bytes_data(*save), veld_bytes_length(*save), nullptr,
         made(veld_world_destroy), nullptr, nullptr);
    CALL(veld_load_game_any_map_id, map, veld_bytes_data(*save), veld_bytes_length(*save), nullptr,
         made(veld_world_destroy), nullptr, nullptr);
    CALL(veld_world_start_recording, world, 1);
    CALL(veld_world_stop_recording, world, log);
    CALL(veld_replay, map, veld_bytes_data(*log), veld_bytes_length(*log), nullptr, ONE);
    CALL(veld_world_unload_region, world, paddock, region);
    CALL(veld_world_load_region, world, veld_bytes_data(*region), veld_bytes_length(*region));
    VeldBytes* lost = nullptr;
    ok(veld_world_unload_region(world, paddock, &lost, &error));
    veld_bytes_destroy(lost);
    CALL(veld_world_unloaded_regions, world, MANY);
    CALL(veld_world_abandon_region, world, paddock);
}

void CMisuse::probe_census() {
    VeldCensus** census = made(veld_census_destroy);
    CALL(veld_census_create, map, world, nullptr, nullptr, census);
    CALL(veld_census_observe, *census, world);
    CALL(veld_census_count, *census, world, ONE);
    CALL(veld_census_members, *census, MANY);
    CALL(veld_census_groups, *census, MANY);
    CALL(veld_census_species, *census, MANY);
    CALL(veld_census_ratios, *census, MANY);
    CALL(veld_census_grid, *census, ONE);
    CALL(veld_census_heat, *census, VELD_HEAT_KIND_MASS, out, sizeof(double), 1, out);
}

}  // namespace veld::test
