// Object schemas as data for an editor. What a key takes is read from its schema, so the two cannot differ.
#include "veld/settings_tables.h"

#include <algorithm>

#include "authoring/object_schema.h"
#include "base/float_mode.h"
#include "map/sections.h"
#include "veld/editing.h"

namespace veld {
namespace {

bool is_tags(const JsonValue& schema) {
    return schema.at("anyOf[0].type").text() == "string" &&
           schema.at("anyOf[1].items.type").text() == "string";
}

/// Of several ways to give a value.
JsonValue first_way(JsonValue schema) {
    while (!is_tags(schema) && schema["anyOf"] && !schema.at("anyOf[0].const"))
        schema = schema.at("anyOf[0]");
    return schema;
}

bool is_numbers(const JsonValue& schema) {
    const JsonValue items = schema["items"];
    return schema["minItems"] && schema["minItems"].text() == schema["maxItems"].text() &&
           (items.kind() == JsonKind::list || items["minimum"]);
}

SettingKind kind_of(const JsonValue& schema) {
    const std::string type = schema["type"].text();
    if (is_tags(schema)) return SettingKind::tags;
    if (schema["enum"] || schema["anyOf"]) return SettingKind::word;
    if (schema["$ref"]) return SettingKind::object;
    if (is_numbers(schema)) return SettingKind::numbers;
    if (type == "number") return SettingKind::number;
    if (type == "integer" && schema["minimum"]) return SettingKind::whole;
    if (type == "boolean") return SettingKind::flag;
    if (type != "string") return SettingKind::other;
    if (schema["examples"]) return SettingKind::species;
    return schema["pattern"].text().starts_with("^#") ? SettingKind::colour : SettingKind::text;
}

void read_takes(const JsonValue& whole, SettingInfo& info) {
    JsonValue schema = first_way(whole);
    info.list = schema["items"] && !is_numbers(schema);
    if (info.list) schema = first_way(schema["items"]);
    info.kind = kind_of(schema);

    std::vector<JsonValue> ranges{schema};
    if (info.kind == SettingKind::numbers) {
        info.count = static_cast<std::uint32_t>(schema["minItems"].number());
        const JsonValue items = schema["items"];
        ranges = items.kind() == JsonKind::list ? items.children() : std::vector{items};
    }
    info.low = ranges.front()["minimum"].number();
    info.high = ranges.front()["maximum"].number();
    for (const JsonValue& range : ranges) {
        info.low = std::min(info.low, range["minimum"].number());
        info.high = std::max(info.high, range["maximum"].number());
    }
    for (const JsonValue& word : schema["enum"].children()) info.choices.push_back({word.text()});
    for (const JsonValue& way : schema["anyOf"].children()) {
        if (way["const"]) info.choices.push_back({way["const"].text(), way["description"].text()});
    }
    const std::string reference = schema["$ref"].text();
    info.table = reference.substr(reference.rfind('/') + 1);
}

/// Markdown's links and code, as plain text.
std::string without_marks(std::string text) {
    for (std::size_t link = text.find("](#"); link != std::string::npos; link = text.find("](#")) {
        text.erase(link, text.find(')', link) + 1 - link);
        text.erase(text.rfind('[', link), 1);
    }
    std::erase(text, '`');
    return text;
}

SettingsTable table_of(const ObjectSchema& spec) {
    SettingsTable table{spec.name, without_marks(spec.about)};
    for (const SchemaKey& key : spec.keys) {
        SettingInfo info{.key = key.name,
                         .meaning = without_marks(key.meaning),
                         .takes = without_marks(key.takes.words),
                         .unit = key.takes.unit,
                         .fallback = key.fallback,
                         .needed = key.needed};
        // A behaviour's form names the keys of every row, but leaves them to `row` to describe.
        if (info.takes.empty() && !key.needed) continue;
        if (const Result<JsonFile> schema = JsonFile::parse(key.takes.schema.json()))
            read_takes(schema->root(), info);
        table.settings.push_back(std::move(info));
    }
    return table;
}

}  // namespace

const SettingInfo* SettingsTable::find(std::string_view key) const {
    const auto found =
        std::ranges::find_if(settings, [&](const SettingInfo& each) { return same_word(each.key, key); });
    return found == settings.end() ? nullptr : &*found;
}

Result<std::vector<SettingsTable>> settings_tables(std::span<const CustomBehaviour> behaviours) {
    const StandardFloats floats;
    Memory memory;
    BehaviourRegistry registry(memory);
    if (const Status loaded = registry.load(behaviours); !loaded) return loaded.error();

    std::vector<SettingsTable> tables;
    for (const ObjectSchema& spec : map_schemas()) tables.push_back(table_of(spec));
    for (const ObjectSchema& spec : species_schemas()) tables.push_back(table_of(spec));
    const ObjectSchema row = row_schema(registry);
    const SettingsTable every_row = table_of(row);
    tables.push_back(every_row);
    for (const std::string_view name : registry.names()) {
        SettingsTable& table = tables.emplace_back(table_of(behaviour_schema(*registry.find(name), row)));
        table.name = "do_" + std::string(name);
        for (SettingInfo& info : table.settings) {
            if (!info.takes.empty()) continue;
            info = *every_row.find(info.key);
            info.needed = true;
        }
    }
    return tables;
}

std::string population_key(std::string_view species) {
    return std::string(wildlife_key(species));
}

}  // namespace veld
