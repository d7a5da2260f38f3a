// The inspector's fields for a wave: its time, and its raid.
#include <array>

#include "editing/shaping.h"
#include "editing/tables.h"
#include "editing/waves.h"
#include "studio/edit/fields.h"
#include "studio/edit/panels.h"
#include "studio/input_fields.h"
#include "studio/widgets.h"

namespace veld::studio::edit {
namespace {

/// One that is `needed` cannot be taken out with a right click.
void wave_field(EditorState& editor, const Scope& scope, const char* key, bool needed = false) {
    SettingInfo setting = *editing::table_named("wave").find(key);
    setting.needed = needed;
    setting_field(editor, scope, setting);
}

void time_fields(EditorState& editor, const Element& wave, const Scope& scope) {
    constexpr double usual_day = 1200;  // Seconds.
    const std::array<std::string, 2> ways{"After a time", "At an hour"};
    const bool by_hour = static_cast<bool>(scope.own["hour"]);
    if (std::size_t way = by_hour ? 1 : 0;
        choice("Comes", way, ways, "By seconds from the start, or when the clock reads an hour."))
        editor.apply("Time " + wave.label, [=](Draft& draft) { editing::time_wave(draft, wave, way == 1); });
    wave_field(editor, scope, by_hour ? "hour" : "timing", true);
    wave_field(editor, scope, "repeat");
    if (editor.map().clock.day_seconds > 0 || !(by_hour || scope.own["repeat"].flag())) return;
    text("This map's clock stands still.", ink::warning);
    if (button("Let the hours pass", "Gives the map a day of 20 minutes. Its Map page has the clock.", -1))
        editor.apply("Start the clock",
                     [=](Draft& draft) { draft.set("clock.day_seconds", to_json(usual_day)); });
}

void raid_fields(EditorState& editor, const Element& wave, const Scope& scope) {
    if (bool raids = wave.toward.has_value();
        flag_field("Raids a place", raids, "It marches there, stays a while, and goes back to its den.")) {
        editor.apply(raids ? "Add a raid" : "Remove a raid", [=](Draft& draft) {
            raids ? editing::start_raiding(draft, wave) : editing::stop_raiding(draft, wave);
        });
    }
    if (!wave.toward) return;
    std::array place{wave.toward->x, wave.toward->z};
    if (numbers_field("Toward", place, {-1e6, 1e6, "m", "Its x and z. Or drag the head of the arrow.", 1})) {
        editor.adjust(wave.path / "toward", "Aim " + wave.label, [=](Draft& draft) {
            draft.set(wave.path / "toward",
                      editing::written_point({place[0], place[1]}, draft.map().unit, false));
        });
    }
    wave_field(editor, scope, "stay");
}

}  // namespace

void wave_fields(EditorState& editor, const Element& wave) {
    const Scope scope{wave.path, editor.at(wave.path)};
    // Standard of Iron itself knows only a `timing`.
    if (editor.document().texts().iron() && !scope.own["hour"] && !wave.toward) {
        wave_field(editor, scope, "timing", true);
    } else {
        time_fields(editor, wave, scope);
        raid_fields(editor, wave, scope);
    }
    table_fields(editor, scope, editing::table_named("wave"), [](const SettingInfo& setting) {
        return !is_one_of(setting.key, {"x", "z", "radius", "timing", "hour", "repeat", "toward", "stay"});
    });
}

}  // namespace veld::studio::edit
