// Every function of the C API that has a status: a call that works, for the prober to spoil.
#include <filesystem>

#include "api/prober.h"
#include "support/folder.h"
#include "veld/authoring.h"

namespace veld::test {
namespace {

#define CALL(function, ...) probe(#function, false, function, __VA_ARGS__, nullptr)
/// For one that answers a wrong value with nothing, or leaves it to `veld_world_create`.
#define ASK(function, ...) probe(#function, true, function, __VA_ARGS__, nullptr)
#define ONE out, room
#define MANY out, room, 1, out

class CMisuse : public Prober {
protected:
    void probe_maps();
    void probe_editors();
    void probe_stocking();
    void probe_grounds();
    void probe_actors();
    void probe_animals();
    void probe_brains();
    void probe_keeping();
    void probe_surroundings();
    void probe_views();
    void probe_ambience();
    void probe_saves();
    void probe_biota();
    void probe_census();
    VeldModel* probe_models();
    void probe_animation(const VeldModel* model);
    void probe_crowds();
    void probe_levels();
};

constexpr VeldVec3 yard{20, 0, 20};
constexpr VeldBounds paddock{{0, 0}, {60, 60}};
constexpr VeldPassability plain_body{0.4F, 1, 0.5F, 0.8F, 0.66F, 0.3F, 1, 0};
constexpr std::string_view climate_text = "x,z,temperature,moisture\n0,0,20,0.5\n";

VeldFeature pond_at(const VeldVec2& centre) {
    VeldFeature feature = defaults(veld_feature_defaults);
    feature.kind = VELD_FEATURE_KIND_WATER;
    feature.points = &centre;
    feature.point_count = 1;
    feature.radii = {2, 2};
    return feature;
}

VeldFileSource disk() {
    VeldFileSource files = defaults(veld_file_source_defaults);
    files.read = [](void* /*user*/, const char* path, VeldFileContents* contents) -> VeldBool {
        static std::string kept;
        const Result<std::string> bytes = read_file(path);
        kept = bytes ? *bytes : "";
        *contents = {kept.data(), kept.size()};
        return bytes ? 1 : 0;
    };
    return files;
}

void CMisuse::probe_maps() {
    const Folder folder;
    const std::string path = folder.path("hunt.json");
    CALL(veld_write_file, path.c_str(), hunt.data(), hunt.size());
    CALL(veld_read_file, path.c_str(), made(veld_bytes_destroy));
    CALL(veld_map_load, path.c_str(), made(veld_map_destroy));
    const VeldFileSource files = disk();
    CALL(veld_map_load_from, path.c_str(), &files, nullptr, made(veld_map_destroy));
    CALL(veld_map_set_files, map, &files);
    CALL(veld_map_load_with, path.c_str(), nullptr, made(veld_map_destroy));
    CALL(veld_map_parse, hunt.data(), hunt.size(), path.c_str(), made(veld_map_destroy));
    CALL(veld_map_parse_with, hunt.data(), hunt.size(), path.c_str(), nullptr, made(veld_map_destroy));
    const VeldMapSettings settings = defaults(veld_map_settings_defaults);
    CALL(veld_map_create, &settings, made(veld_map_destroy));
    CALL(veld_map_content_hash, map, out);
    CALL(veld_map_write_species, map, "wolf", made(veld_bytes_destroy));
    CALL(veld_map_check, map, made(veld_bytes_destroy));
    CALL(veld_map_place_wildlife, map, made(veld_map_destroy), nullptr);
    CALL(veld_map_write_spawn_areas, map, hunt.data(), hunt.size(), made(veld_bytes_destroy));
    CALL(veld_map_species, map, MANY);
    CALL(veld_map_species_setting, map, 0, "body.mass", out);
    CALL(veld_map_set_species_setting, map, 0, "body.mass", 40);
    CALL(veld_map_passability, map, 0, out);
    CALL(veld_map_species_tags, map, 0, MANY);
    CALL(veld_map_variants, map, index_of("butterfly"), MANY);
    CALL(veld_simd_targets, made(veld_bytes_destroy));
    CALL(veld_world_create, map, nullptr, made(veld_world_destroy));
    const VeldAxes axes = defaults(veld_axes_defaults);
    CALL(veld_point_to_engine, &axes, out);
    CALL(veld_point_from_engine, &axes, out);
    CALL(veld_vector_to_engine, &axes, out);
    CALL(veld_vector_from_engine, &axes, out);
    CALL(veld_yaw_to_engine, &axes, out);
    CALL(veld_yaw_from_engine, &axes, out);
}

void CMisuse::probe_editors() {
    VeldJsonFile** file = made(veld_json_file_destroy);
    const VeldJsonSetting setting{"name", "1"};
    CALL(veld_json_file_parse, hunt.data(), hunt.size(), nullptr, file);
    CALL(veld_json_file_copy, *file, made(veld_json_file_destroy));
    CALL(veld_json_file_bytes, *file, made(veld_bytes_destroy));
    CALL(veld_json_file_at, *file, "size", ONE);
    CALL(veld_json_file_children, *file, "size", MANY);
    CALL(veld_json_file_set, *file, "name", "2");
    CALL(veld_json_file_set_all, *file, &setting, sizeof setting, 1);
    CALL(veld_json_file_insert, *file, "size", 0, "3");
    CALL(veld_json_file_move, *file, "size", 0, 1);
    CALL(veld_json_file_remove, *file, "size");
    CALL(veld_text_to_json, "a", made(veld_bytes_destroy));
    CALL(veld_number_to_json, 1, made(veld_bytes_destroy));
    CALL(veld_path_beside, "a", "b", made(veld_bytes_destroy));

    VeldSettingsTables** tables = made(veld_settings_tables_destroy);
    CALL(veld_settings_tables_create, nullptr, tables);
    CALL(veld_settings_tables_list, *tables, MANY);
    CALL(veld_settings_tables_settings, *tables, "map", MANY);
    CALL(veld_settings_tables_choices, *tables, "feature", "kind", MANY);
    CALL(veld_population_key, "wolf", made(veld_bytes_destroy));
    CALL(veld_schema, VELD_SCHEMA_KIND_RIG_MAP, nullptr, made(veld_bytes_destroy));
    CALL(veld_reference_page, made(veld_bytes_destroy));

    const VeldVec2 site{5, 5};
    const VeldNumberOverride number{"animals[0].count", 2};
    CALL(veld_describe_objections, VELD_OBJECTIONS_ROAD, made(veld_bytes_destroy));
    CALL(veld_map_score_sites, map, world, "sheep", &site, 1, ONE);
    CALL(veld_map_survey_placement, map, world, "sheep", MANY);
    CALL(veld_map_info, map, ONE);
    CALL(veld_map_features, map, MANY);
    CALL(veld_map_groups, map, MANY);
    CALL(veld_map_spawn_areas, map, "sheep", MANY);
    CALL(veld_map_scripted_actors, map, MANY);
    CALL(veld_map_parse_with_overrides, hunt.data(), hunt.size(), "hunt.json", nullptr, &number,
         sizeof number, 1, made(veld_map_destroy));
    CALL(veld_is_species_file, hunt.data(), hunt.size(), out);
    CALL(veld_map_add_species, map, "{}", 2, "plain.json", nullptr);
}

void CMisuse::probe_stocking() {
    const std::array<float, 4> heights{};
    const VeldVec2 centre{5, 5};
    const VeldFeature feature = pond_at(centre);
    const VeldGroup group = defaults(veld_group_defaults);
    const VeldPopulation population = defaults(veld_population_defaults);
    const VeldWave wave = defaults(veld_wave_defaults);
    const VeldCritterTrigger trigger = defaults(veld_critter_trigger_defaults);
    const VeldForageSettings forage = defaults(veld_forage_settings_defaults);
    const VeldRegionSettings regions = defaults(veld_region_settings_defaults);
    CALL(veld_map_set_seed, map, 2);
    CALL(veld_map_set_heights, map, heights.data(), 2, 2);
    const VeldAxes axes = defaults(veld_axes_defaults);
    CALL(veld_map_set_engine_heights, map, &axes, {0, 0, 0}, {60, 1, 60}, heights.data(), 4, 2);
    CALL(veld_map_add_feature, map, &feature);
    CALL(veld_map_add_group, map, "sheep", &group);
    CALL(veld_map_set_population, map, "wolf", &population);
    CALL(veld_map_add_wave, map, "wolf", &wave);
    CALL(veld_map_add_critter, map, "frog", &trigger);
    CALL(veld_map_add_waypoint, map, centre, 1);
    CALL(veld_map_set_forage, map, &forage);
    CALL(veld_map_set_regions, map, &regions);
    CALL(veld_map_set_climate, map, climate_text.data(), climate_text.size(), nullptr, nullptr);
}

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
    CALL(veld_world_set_signs, world, &signs);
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
    const VeldFeature feature = pond_at(centre);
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

void CMisuse::probe_biota() {
    const VeldBiotaSettings settings = defaults(veld_biota_settings_defaults);
    const std::array<VeldCellClimate, 2> cells{{{20, 0.5F, 0, 0}, {10, 0.5F, 0, 0}}};
    const std::array<std::uint32_t, 3> starts{0, 1, 2};
    const std::array<std::uint32_t, 2> neighbours{1, 0};
    VeldBiota** biota = made(veld_biota_destroy);
    VeldBytes** save = made(veld_bytes_destroy);
    CALL(veld_archetypes, MANY);
    CALL(veld_biota_create, cells.data(), sizeof cells[0], 2, starts.data(), neighbours.data(), nullptr,
         biota);
    CALL(veld_biota_create_grid, cells.data(), sizeof cells[0], 2, 1, nullptr, made(veld_biota_destroy));
    CALL(veld_biota_create_from_csv, climate_text.data(), climate_text.size(), nullptr, nullptr,
         made(veld_biota_destroy));
    CALL(veld_biota_set_climate, *biota, 0, cells.data(), sizeof cells[0], 1);
    CALL(veld_biota_set_settings, *biota, &settings);
    CALL(veld_biota_generate, *biota, 1);
    CALL(veld_biota_places, *biota, MANY);
    CALL(veld_biota_cells, *biota, MANY);
    CALL(veld_biota_inhabitants, *biota, 0, MANY);
    CALL(veld_biota_save, *biota, save);
    CALL(veld_biota_load, *biota, veld_bytes_data(*save), veld_bytes_length(*save));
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

VeldModel* CMisuse::probe_models() {
    const std::uint32_t sheep = index_of("sheep");
    VeldModel** model = made(veld_model_destroy);
    VeldBytes** glb = made(veld_bytes_destroy);
    CALL(veld_model_create, map, sheep, model);
    CALL(veld_model_create_in_form, map, sheep, VELD_BODY_FORM_YOUNG, made(veld_model_destroy));
    CALL(veld_model_info, *model, ONE);
    CALL(veld_model_joints, *model, MANY);
    CALL(veld_model_bind_poses, *model, MANY);
    CALL(veld_model_vertices, *model, VELD_DETAIL_MINIMAL, MANY);
    CALL(veld_model_triangles, *model, VELD_DETAIL_MINIMAL, MANY);
    CALL(veld_model_palettes, *model, MANY);
    CALL(veld_model_tints, *model, 0, MANY);
    CALL(veld_model_palette_of, *model, 1, out);
    CALL(veld_model_texture, *model, made(veld_bytes_destroy));
    CALL(veld_model_bake, *model, map, sheep, glb);

    const std::vector<VeldJoint> joints = listed<VeldJoint>(veld_model_joints, *model);
    const auto count = static_cast<std::uint32_t>(joints.size());
    const VeldJoint& body = *std::ranges::find(joints, VELD_JOINT_ROLE_BODY, &VeldJoint::role);
    const std::string rig_map = R"({"plan": "fish", "body": ")" + string_of(body.name) + R"("})";
    const Folder folder;
    folder.write("sheep.glb", {veld_bytes_data(*glb), veld_bytes_length(*glb)});
    folder.write("sheep.rig.json", rig_map);
    VeldModel** own = made(veld_model_destroy);
    CALL(veld_model_load, folder.path("sheep.glb").c_str(), nullptr, made(veld_model_destroy));
    CALL(veld_map_rig_model, map, folder.path("sheep.glb").c_str(), made(veld_bytes_destroy));
    const VeldFileSource files = disk();
    CALL(veld_model_load_from, folder.path("sheep.glb").c_str(), nullptr, &files, made(veld_model_destroy));
    CALL(veld_model_from_joints, VELD_ANATOMY_QUADRUPED, joints.data(), sizeof(VeldJoint), count, own);
    CALL(veld_model_from_rig_map, rig_map.data(), rig_map.size(), nullptr, joints.data(), sizeof(VeldJoint),
         count, made(veld_model_destroy));
    const std::vector<VeldJointPose> frames(2 * joints.size(), body.rest);
    VeldKeyedClip clip = defaults(veld_keyed_clip_defaults);
    clip.frames = frames.data();
    clip.transform_count = 2 * count;
    CALL(veld_model_set_clip, *own, &clip);
    return *model;
}

void CMisuse::probe_animation(const VeldModel* model) {
    std::vector<VeldJointPose> pose(listed<VeldJoint>(veld_model_joints, model).size());
    const auto count = static_cast<std::uint32_t>(pose.size());
    const VeldCue cue = defaults(veld_cue_defaults);
    const VeldAxes axes = defaults(veld_axes_defaults);
    VeldAnimator** animator = made(veld_animator_destroy);
    VeldAnimation** animation = made(veld_animation_destroy);
    CALL(veld_world_cues, world, MANY);
    CALL(veld_world_carcass_cues, world, MANY);
    CALL(veld_ambience_cues, ambience, MANY);
    CALL(veld_animator_create, map, index_of("sheep"), model, nullptr, animator);
    CALL(veld_animator_clips, *animator, MANY);
    CALL(veld_animator_sample, *animator, VELD_CLIP_WALK, 0.5F, pose.data(), count);
    CALL(veld_animation_create, *animator, animation);
    CALL(veld_animations_advance, animation, 1, &cue, sizeof cue, 0.1F, nullptr);
    CALL(veld_animations_motions, animation, 1, ONE);
    CALL(veld_animations_pose, animation, 1, VELD_POSE_SPACE_PARENT, pose.data(), count);
    CALL(veld_animations_lock_feet, animation, 1, pose.data(), count, nullptr);
    CALL(veld_animation_seat, *animation, pose.data(), count, ONE);
    CALL(veld_animation_blends, *animation, MANY);
    CALL(veld_animation_feet, *animation, MANY);
    CALL(veld_animation_copy, *animation, *animation);
    CALL(veld_animation_reset, *animation);
    CALL(veld_rotation_to_engine, &axes, &pose[0].rotation);
    CALL(veld_rotation_from_engine, &axes, &pose[0].rotation);
    CALL(veld_pose_to_engine, &axes, pose.data(), count);
    CALL(veld_pose_from_engine, &axes, pose.data(), count);
}

void CMisuse::probe_crowds() {
    const VeldAnimal sheep = animal(adopt("sheep", yard));
    const VeldCrowdSettings settings = defaults(veld_crowd_settings_defaults);
    VeldCrowdCamera camera = defaults(veld_crowd_camera_defaults);
    camera.position = {20, 1, 15};
    VeldCrowd** crowd = made(veld_crowd_destroy);
    VeldModel** model = made(veld_model_destroy);
    VeldBytes** packets = made(veld_bytes_destroy);
    VeldCuePlayback** playback = made(veld_cue_playback_destroy);
    const VeldCue cue = defaults(veld_cue_defaults);
    CALL(veld_cue_packet_bytes, out);
    CALL(veld_world_pack_cues, world, nullptr, {20, 20}, 50, packets);
    CALL(veld_cue_playback_create, 0.25F, playback);
    CALL(veld_cue_playback_receive, *playback, veld_bytes_data(*packets), veld_bytes_length(*packets));
    CALL(veld_cue_playback_advance, *playback, 0.1);
    CALL(veld_cue_playback_cues, *playback, MANY);
    CALL(veld_crowd_create, map, crowd);
    CALL(veld_crowd_set_settings, *crowd, &settings);
    CALL(veld_crowd_set_visibility, *crowd, nullptr, nullptr);
    CALL(veld_crowd_reload_species, *crowd, map);
    CALL(veld_crowd_model, *crowd, sheep.species, model);
    CALL(veld_crowd_set_model, *crowd, sheep.species, *model);
    CALL(veld_crowd_update_from_cues, *crowd, &cue, sizeof cue, 1, &camera, 0.1, nullptr);
    CALL(veld_crowd_update_from_playback, *crowd, *playback, &camera, 0.1, nullptr);
    CALL(veld_crowd_clear, *crowd);
    CALL(veld_crowd_update, *crowd, world, nullptr, &camera, 0.1);
    CALL(veld_crowd_batches, *crowd, MANY);
    CALL(veld_crowd_instances, *crowd, 0, MANY);
    CALL(veld_crowd_batch_model, *crowd, 0, made(veld_model_destroy));
    CALL(veld_crowd_joints, *crowd, 0, 0, MANY);
    CALL(veld_crowd_footsteps, *crowd, MANY);
    std::vector<VeldJointPose> pose(listed<VeldJoint>(veld_model_joints, *model).size());
    CALL(veld_crowd_pose, *crowd, sheep.id, pose.data(), static_cast<std::uint32_t>(pose.size()));
    CALL(veld_crowd_seat, *crowd, sheep.id, ONE);
    ASK(veld_crowd_cast_ray, *crowd, yard, {1, 0, 0}, 5, ONE);
}

void CMisuse::probe_levels() {
    const std::array<VeldVec3, 4> corners{{{0, 0, 0}, {0, 0, 19}, {19, 0, 0}, {1, -1, 1}}};
    const std::array<std::uint32_t, 3> triangle{0, 1, 2};
    const std::array<float, 4> heights{};
    const VeldVec2 centre{5, 5};
    const VeldFeature feature = pond_at(centre);
    VeldLevel** level = made(veld_level_destroy);
    VeldNavmesh** navmesh = made(veld_navmesh_destroy);
    CALL(veld_level_create, level);
    CALL(veld_level_add_mesh, *level, corners.data(), 3, triangle.data(), 3);
    CALL(veld_level_add_convex, *level, corners.data(), 4);
    CALL(veld_level_add_heights, *level, {0, 0, 0}, {19, 0, 0}, {0, 0, 19}, heights.data(), 4, 2);
    CALL(veld_level_add_walkable, *level, corners.data(), 3, triangle.data(), 3);
    CALL(veld_level_add_start, *level, {3, 0, 3});
    CALL(veld_level_survey, *level, 0, ONE);
    CALL(veld_map_set_level, map, *level);
    CALL(veld_navmesh_create, *level, nullptr, navmesh);
    CALL(veld_navmesh_set_feature, *navmesh, 1, &feature, 0, out);
    CALL(veld_navmesh_remove_feature, *navmesh, 1, out);
    CALL(veld_map_use_navmesh, map, *navmesh);
}

#undef CALL
#undef ASK
#undef ONE
#undef MANY

std::vector<std::string> functions_with_a_status() {
    constexpr std::string_view mark = "VELD_API VeldStatus ";
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::recursive_directory_iterator(VELD_SOURCE_DIR "/include/veld")) {
        const std::string text =
            file.is_regular_file() ? must(read_file(file.path().string(), 1U << 20U)) : "";
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
            at += mark.size();
            names.push_back(text.substr(at, text.find('(', at) - at));
        }
    }
    return names;
}

TEST_F(CMisuse, EveryFunctionRefusesEachWrongArgumentAndChangesNothing) {
    open(R"("features": [{"kind": "gate", "name": "gate", "line": [[5, 50], [15, 50]], "width": 0.3}],
        "wildlife": {"deer": {"groups": 0, "roaming": {"interval": 1}}, "rabbit": {"groups": 0, "counted": 3}})");
    probe_actors();
    probe_animals();
    probe_brains();
    probe_keeping();
    probe_ambience();
    probe_surroundings();
    probe_views();
    probe_saves();
    probe_biota();
    probe_census();
    probe_animation(probe_models());
    probe_crowds();
    probe_maps();
    probe_editors();
    probe_stocking();
    probe_levels();
    probe_grounds();
    const std::vector<std::string> declared = functions_with_a_status();
    for (const std::string& name : declared) EXPECT_TRUE(probed.contains(name)) << name << " is not tried";
    EXPECT_EQ(declared.size(), probed.size());
}

}  // namespace
}  // namespace veld::test
