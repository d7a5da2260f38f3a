// The calls of the C API on maps, their editors, levels and biota.
#include "api/probes.h"

namespace veld::test {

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
    const VeldFeature feature = disc(VELD_FEATURE_KIND_WATER, centre);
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

void CMisuse::probe_levels() {
    const std::array<VeldVec3, 4> corners{{{0, 0, 0}, {0, 0, 19}, {19, 0, 0}, {1, -1, 1}}};
    const std::array<std::uint32_t, 3> triangle{0, 1, 2};
    const std::array<float, 4> heights{};
    const VeldVec2 centre{5, 5};
    const VeldFeature feature = disc(VELD_FEATURE_KIND_WATER, centre);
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

}  // namespace veld::test
