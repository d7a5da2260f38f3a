// The keys of the file formats, as tables and as schemas.
#include "veld/settings_tables.h"

#include "convert.h"
#include "veld/schema.h"

using namespace veld;
using namespace veld::api;

struct VeldSettingsTables {
    std::vector<SettingsTable> all;
};

namespace {

static_assert(constant(SettingKind::other) == VELD_SETTING_KIND_OTHER);

const SettingsTable& table_named(const VeldSettingsTables* tables, const char* table) {
    const std::vector<SettingsTable>& all = need(tables, "tables").all;
    const std::string name(required_text(table, "table"));
    const auto found = std::ranges::find(all, name, &SettingsTable::name);
    if (found == all.end()) refuse("table", "the name of a table, but found \"" + name + '"');
    return *found;
}

VeldSettingInfo info_of(const SettingInfo& setting) {
    return {.key = text_of(setting.key),
            .kind = constant(setting.kind),
            .list = flag(setting.list),
            .meaning = text_of(setting.meaning),
            .takes = text_of(setting.takes),
            .unit = text_of(setting.unit),
            .fallback = text_of(setting.fallback),
            .low = setting.low,
            .high = setting.high,
            .table = text_of(setting.table),
            .count = setting.count,
            .needed = flag(setting.needed)};
}

}  // namespace

VeldStatus veld_settings_tables_create(const VeldBehaviours* behaviours, VeldSettingsTables** tables,
                                       VeldError* error) {
    return guard(error, [&] {
        VeldSettingsTables*& result = output(tables, "tables");
        result = new VeldSettingsTables{must(settings_tables(list_of(behaviours)))};
    });
}

void veld_settings_tables_destroy(VeldSettingsTables* tables) {
    delete tables;
}

VeldStatus veld_settings_tables_list(const VeldSettingsTables* tables, VeldSettingsTable* list,
                                     uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    const auto convert = [](const SettingsTable& table) {
        return VeldSettingsTable{text_of(table.name), text_of(table.about)};
    };
    return guard(error, [&] {
        results(list, stride, capacity, count).fill(need(tables, "tables").all, convert, "list");
    });
}

VeldStatus veld_settings_tables_settings(const VeldSettingsTables* tables, const char* table,
                                         VeldSettingInfo* settings, uint32_t stride, uint32_t capacity,
                                         uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(settings, stride, capacity, count)
            .fill(table_named(tables, table).settings, info_of, "settings");
    });
}

VeldStatus veld_settings_tables_choices(const VeldSettingsTables* tables, const char* table, const char* key,
                                        VeldSettingChoice* choices, uint32_t stride, uint32_t capacity,
                                        uint32_t* count, VeldError* error) {
    const auto convert = [](const SettingChoice& one) {
        return VeldSettingChoice{text_of(one.word), text_of(one.meaning)};
    };
    return guard(error, [&] {
        const SettingInfo* setting = table_named(tables, table).find(required_text(key, "key"));
        if (setting == nullptr) refuse("key", "a key of that table, but found \"" + std::string(key) + '"');
        results(choices, stride, capacity, count).fill(setting->choices, convert, "choices");
    });
}

VeldStatus veld_population_key(const char* species, VeldBytes** key, VeldError* error) {
    return give_bytes(key, "key", error, [&] { return population_key(required_text(species, "species")); });
}

VeldStatus veld_schema(VeldSchemaKind kind, const VeldBehaviours* behaviours, VeldBytes** schema,
                       VeldError* error) {
    return give_bytes(schema, "schema", error, [&] {
        check_choice(kind, VELD_SCHEMA_KIND_RIG_MAP, "kind");
        if (kind == VELD_SCHEMA_KIND_RIG_MAP) return must(rig_map_schema());
        return must((kind == VELD_SCHEMA_KIND_MAP ? map_schema : species_schema)(list_of(behaviours)));
    });
}

VeldStatus veld_reference_page(VeldBytes** page, VeldError* error) {
    return give_bytes(page, "page", error, reference_page);
}
