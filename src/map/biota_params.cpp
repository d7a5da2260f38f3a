// Every parameter of biota, declared once.
#include "map/biota_params.h"

#include <algorithm>
#include <array>

#include "base/float_mode.h"
#include "document/settings.h"

namespace veld {
namespace {

constexpr Range slot_range{0, max_biota_slots};
constexpr Range point_range{0, 1000};
constexpr Range ample_moisture_range{0.001, 10};

constexpr auto biota_fields = std::to_array<Field<BiotaSettings>>({
    {&BiotaSettings::flora_temperature_min,
     {"flora_temperature_min", "Celsius", temperature_range, "At or below this, no flora grows"}},
    {&BiotaSettings::flora_temperature_best,
     {"flora_temperature_best", "Celsius", temperature_range, "From this up, cold does not limit flora"}},
    {&BiotaSettings::flora_moisture,
     {"flora_moisture", "", ample_moisture_range, "From this moisture up, drought does not limit flora"}},
    {&BiotaSettings::fauna_productivity,
     {"fauna_productivity", "", {0, 10}, "Fauna density for each unit of flora density"}},
    {&BiotaSettings::carnivore_prey_min,
     {"carnivore_prey_min", "", {0, 1}, "The least nearby prey that a carnivore needs"}},
    {&BiotaSettings::carnivore_scale,
     {"carnivore_scale", "", {0, 10}, "Multiplies a carnivore's chance of being drawn"}},
    {&BiotaSettings::funga_moisture,
     {"funga_moisture", "", ample_moisture_range, "From this moisture up, drought does not limit funga"}},
    {&BiotaSettings::funga_flora_weight,
     {"funga_flora_weight", "", {0, 1}, "How far funga depends on flora"}},
    {&BiotaSettings::funga_temperature_min,
     {"funga_temperature_min", "Celsius", {temperature_range.low, 0}, "Below this, no funga grows"}},
    {&BiotaSettings::region_bonus,
     {"region_bonus",
      "",
      {0, 100},
      "Weight added for each neighbour of the same biome that has the archetype"}},
    {&BiotaSettings::flora_slots, {"flora_slots", "", slot_range, "The most flora in a cell"}},
    {&BiotaSettings::fauna_slots, {"fauna_slots", "", slot_range, "The most fauna in a cell"}},
    {&BiotaSettings::funga_slots, {"funga_slots", "", slot_range, "The most funga in a cell"}},
    {&BiotaSettings::flora_points, {"flora_points", "", point_range, "Points for flora at a density of 1"}},
    {&BiotaSettings::fauna_points, {"fauna_points", "", point_range, "Points for fauna at a density of 1"}},
    {&BiotaSettings::funga_points, {"funga_points", "", point_range, "Points for funga at a density of 1"}},
});

}  // namespace

Table<BiotaSettings> biota_table() {
    return biota_fields;
}

Status check_biota_settings(const BiotaSettings& settings) {
    if (Status fields = check_fields<BiotaSettings>(biota_fields, settings, "biota"); !fields) return fields;
    if (settings.flora_temperature_best > settings.flora_temperature_min) return {};
    return Error{ErrorCode::bad_input,
                 "expected more than flora_temperature_min, which is " +
                     spelled(settings.flora_temperature_min) + ", but found " +
                     spelled(settings.flora_temperature_best),
                 {{}, 0, "biota.flora_temperature_best"}};
}

void read_biota_settings(Members& members, BiotaSettings& settings) {
    read_fields<BiotaSettings>(members, biota_fields, settings);
    if (const Status checked = check_biota_settings(settings); !checked) {
        const Value best = members["flora_temperature_best"];
        if (best) {
            members.reader().fail(best.place(), checked.error().message);
        } else {
            members.reader().expected(
                members["flora_temperature_min"],
                "less than flora_temperature_best, which is " + spelled(settings.flora_temperature_best));
        }
    }
}

BiotaSettings read_biota_settings(Reader& reader, Value object) {
    BiotaSettings settings;
    Members members(reader, object);
    read_biota_settings(members, settings);
    members.warn_of_unread();
    return settings;
}

Result<BiotaSettings> parse_biota_settings(std::string_view json, const std::string& file,
                                           std::vector<Warning>* warnings) {
    const StandardFloats floats;
    const Result<Document> document = Document::parse(json, file);
    if (!document) return document.error();
    std::vector<Warning> unwanted;
    Reader reader(warnings == nullptr ? unwanted : *warnings);
    const BiotaSettings settings = read_biota_settings(reader, document->root());
    if (!reader.status()) return reader.status().error();
    return settings;
}

std::vector<BiotaParam> biota_params(const BiotaSettings& settings) {
    std::vector<BiotaParam> params;
    for (const Field<BiotaSettings>& field : biota_fields) {
        const Setting& setting = field.setting;
        params.push_back({setting.key, setting.meaning, setting.range.low, setting.range.high,
                          held_value(field, settings)});
    }
    return params;
}

Status set_biota_param(BiotaSettings& settings, std::string_view key, std::string_view value) {
    const StandardFloats floats;
    std::vector<std::string_view> keys;
    keys.reserve(biota_fields.size());
    for (const Field<BiotaSettings>& field : biota_fields) keys.push_back(field.setting.key);
    const auto found =
        std::ranges::find_if(keys, [&](std::string_view known) { return same_word(known, key); });
    if (found == keys.end())
        return Error{ErrorCode::bad_input, "there is no parameter " + in_quotes(key) + suggestion(key, keys)};

    // As a document of one key, so that a value is read and refused as it is in a file.
    std::string text(value);
    std::ranges::replace_if(text, [](char c) { return c < ' ' || c > '~' || c == '"' || c == '\\'; }, '?');
    const Result<Document> document =
        Document::parse("{\"" + std::string(*found) + "\": \"" + text + "\"}", {});
    if (!document) return document.error();
    std::vector<Warning> unwanted;
    Reader reader(unwanted);
    Members members(reader, document->root());
    BiotaSettings changed = settings;
    read_fields<BiotaSettings>(members, biota_fields, changed);
    if (!reader.status())
        return Error{ErrorCode::bad_input, reader.status().error().message, {{}, 0, std::string(*found)}};
    settings = changed;
    return {};
}

}  // namespace veld
