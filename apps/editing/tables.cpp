// Made once, when the first is asked for.
#include "editing/tables.h"

#include <algorithm>

#include "veld/editing.h"

namespace veld::editing {
namespace {

SettingsTable iron_table() {
    const auto number = [](const char* key, const char* meaning, const char* unit, double low, double high) {
        return SettingInfo{.key = key,
                           .kind = SettingKind::number,
                           .meaning = meaning,
                           .takes = to_json(low) + " to " + to_json(high) + " " + unit,
                           .unit = unit,
                           .low = low,
                           .high = high};
    };
    const auto text = [](const char* key, const char* meaning) {
        return SettingInfo{.key = key, .kind = SettingKind::text, .meaning = meaning, .takes = "text"};
    };
    SettingInfo player = number("player_id", "The player that it belongs to", "", -1, 99);
    player.kind = SettingKind::whole;
    return {"iron",
            "A thing in a Standard of Iron map.",
            {text("type", "What the game takes it for"), text("id", "What the game knows it by"), player,
             number("height", "Of the land, the water or the arch", "m", -5000, 5000),
             number("rotation", "Turning its width from +x toward +z", "°", -360, 360),
             number("scale", "Times its usual size", "", 0.01, 100),
             text("behavior", "guard, hold or patrol; only a patrol walks its waypoints")}};
}

std::vector<SettingsTable> all_tables() {
    Result<std::vector<SettingsTable>> built_in = settings_tables();
    std::vector<SettingsTable> all = built_in ? *std::move(built_in) : std::vector<SettingsTable>();
    all.push_back(iron_table());
    return all;
}

}  // namespace

const SettingsTable& table_named(std::string_view name) {
    static const std::vector<SettingsTable> all = all_tables();
    static const SettingsTable none;
    const auto found = std::ranges::find(all, name, &SettingsTable::name);
    return found == all.end() ? none : *found;
}

}  // namespace veld::editing
