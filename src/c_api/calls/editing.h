// For editors: files, JSON by paths, and the settings tables.
#pragma once

#include <cmath>
#include <limits>

#include "c_api/calls/maps.h"

namespace veld::c_api {

inline const char* bytes_data(const VeldBytes* bytes) {
    return bytes == nullptr ? "" : bytes->bytes.c_str();
}

inline std::size_t bytes_length(const VeldBytes* bytes) {
    return bytes == nullptr ? 0 : bytes->bytes.size();
}

inline Result<std::string> read_file(const char* path) {
    return veld::read_file(path, INT32_MAX);  // A save of a large world is far larger than any map.
}

inline Result<std::string> map_write_spawn_areas(const VeldMap& placed, std::string_view bytes) {
    return write_spawn_areas(bytes, placed.cpp);
}

inline Result<std::string> map_write_species(const VeldMap& map, const char* id) {
    const Result<Species> species = look_up_species(map.cpp, id);
    return species ? write_species(*species, map.cpp.behaviours) : species.error();
}

inline JsonFile json_file_copy(const VeldJsonFile& file) {
    return file.cpp;
}

/// Forgets the texts of the last read only once `path`, which may be one of them, has been taken.
inline JsonValue begin_reading(VeldJsonFile& file, const char* path) {
    JsonValue value = file.cpp.at(path);
    file.texts.clear();
    return value;
}

inline VeldJsonValue lend(VeldJsonFile& file, const JsonValue& value) {
    const auto keep = [&](std::string text) {
        return as_c<VeldText>(file.texts.emplace_back(std::move(text)));
    };
    return {as_c<VeldJsonKind>(value.kind()),
            as_c<VeldBool>(value.flag()),
            value.number(std::numeric_limits<double>::quiet_NaN()),
            keep(value.key()),
            keep(value.text()),
            keep(value.json())};
}

inline VeldJsonValue json_file_at(VeldJsonFile& file, const char* path) {
    return lend(file, begin_reading(file, path));
}

inline auto json_file_children(VeldJsonFile& file, const char* path) {
    return Mapped{begin_reading(file, path).children(),
                  [&file](const JsonValue& child) { return lend(file, child); }};
}

inline Result<std::string> number_to_json(double number) {
    if (!std::isfinite(number)) return expected({"number"}, "a finite number");
    return to_json(number);
}

inline auto settings_tables_create(const VeldBehaviours* behaviours) {
    return settings_tables(list_of(behaviours));
}

inline const auto& settings_tables_list(const VeldSettingsTables& tables) {
    return tables.cpp;
}

inline Result<std::span<const SettingInfo>> settings_tables_settings(const VeldSettingsTables& tables,
                                                                     const std::string& table) {
    const auto found = std::ranges::find(tables.cpp, table, &SettingsTable::name);
    if (found == tables.cpp.end())
        return expected({"table"}, "the name of a table, but found \"" + table + '"');
    return std::span(found->settings);
}

inline Result<std::span<const SettingChoice>> settings_tables_choices(const VeldSettingsTables& tables,
                                                                      const char* table,
                                                                      const std::string& key) {
    const auto settings = settings_tables_settings(tables, table);
    if (!settings) return settings.error();
    const auto found = std::ranges::find(*settings, key, &SettingInfo::key);
    if (found == settings->end()) return expected({"key"}, "a key of that table, but found \"" + key + '"');
    return std::span(found->choices);
}

inline Result<std::string> schema(VeldSchemaKind kind, const VeldBehaviours* behaviours) {
    if (kind == VELD_SCHEMA_KIND_RIG_MAP) return rig_map_schema();
    return (kind == VELD_SCHEMA_KIND_MAP ? map_schema : species_schema)(list_of(behaviours));
}

}  // namespace veld::c_api
