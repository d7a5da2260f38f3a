// A control for each kind of setting.
#include "studio/edit/fields.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "editing/arranging.h"
#include "editing/species_edits.h"
#include "editing/tables.h"
#include "studio/edit/day_curve.h"
#include "studio/input_fields.h"
#include "studio/widgets.h"

namespace veld::studio::edit {
namespace {

/// What a control shows.
struct Shown {
    std::string label;
    std::string help;
    JsonValue value;
};

/// The new value as JSON. An empty one takes the key out.
using Answer = std::optional<std::string>;

JsonValue parsed(std::string_view json) {
    const Result<JsonFile> file = JsonFile::parse(json);
    return file ? file->root() : JsonValue();
}

/// Enough to drag it finely, and to show all that it has.
int decimals_for(double value) {
    constexpr int most = 4;
    int decimals = std::abs(value) >= 100 ? 0 : std::abs(value) >= 10 ? 1 : 2;
    const auto fits = [&](double scaled) { return std::abs(scaled - std::round(scaled)) < 1e-4; };
    while (decimals < most && !fits(value * std::pow(10, decimals))) ++decimals;
    return decimals;
}

/// Without the last digits that a drag leaves.
double tidied(double value) {
    return std::round(value * 1e6) / 1e6;
}

Answer number_control(const SettingInfo& setting, const Shown& shown) {
    const bool whole = setting.kind == SettingKind::whole;
    const auto written = [&](double value) { return to_json(whole ? std::round(value) : tidied(value)); };
    if (!shown.value) {
        const std::optional<double> typed = empty_number_field(
            shown.label.c_str(), {setting.low, setting.high, setting.unit, shown.help, whole ? 0 : 2});
        return typed ? Answer(written(*typed)) : Answer();
    }
    double value = shown.value.number();
    const int decimals = whole ? 0 : decimals_for(value);
    if (!number_field(shown.label.c_str(), value,
                      {setting.low, setting.high, setting.unit, shown.help, decimals}))
        return {};
    return written(value);
}

Answer numbers_control(const SettingInfo& setting, const Shown& shown) {
    const bool band = setting.takes.starts_with("[low");
    std::vector<double> values(setting.count, std::max(setting.low, 0.0));
    if (band) values.back() = setting.high;
    const std::vector<JsonValue> given = shown.value.children();
    for (std::size_t i = 0; i < std::min(given.size(), values.size()); ++i) values[i] = given[i].number();
    int decimals = 0;
    for (const double value : values) decimals = std::max(decimals, decimals_for(value));
    const std::string help = shown.help + "\n" + setting.takes;
    const bool changed =
        numbers_field(shown.label.c_str(), values, {setting.low, setting.high, setting.unit, help, decimals});
    std::string json;
    for (const double value : values) json += (json.empty() ? "[" : ", ") + to_json(tidied(value));
    return changed ? Answer(json + "]") : Answer();
}

Answer word_control(const SettingInfo& setting, const Shown& shown) {
    std::vector<std::string> words;
    std::size_t chosen = SIZE_MAX;
    for (const SettingChoice& each : setting.choices) {
        if (each.word == shown.value.text()) chosen = words.size();
        words.push_back(editing::in_words(each.word));
    }
    return choice(shown.label.c_str(), chosen, words, shown.help)
               ? Answer(to_json(setting.choices[chosen].word))
               : Answer();
}

Answer colour_control(const Shown& shown) {
    if (!shown.value) {
        field_label(shown.label, shown.help);
        const bool clicked = button("not set", shown.help + "\nClick to give it a colour.", -1);
        return clicked ? Answer(R"("#c8b48c")") : Answer();
    }
    const Result<std::uint32_t> written = typed_colour(shown.value.text());
    std::uint32_t colour = written ? *written : 0;
    return colour_field(shown.label.c_str(), colour, shown.help) ? Answer(editing::written_colour(colour))
                                                                 : Answer();
}

std::optional<std::string> typed(const Shown& shown, std::string words, const std::string& how) {
    return words_field(shown.label.c_str(), words, shown.help + how) ? std::optional(words) : std::nullopt;
}

std::string tags_as_json(std::string_view words) {
    std::string json;
    for (std::size_t at = words.find_first_not_of(", "); at != std::string_view::npos;) {
        const std::size_t end = words.find_first_of(", ", at);
        json += (json.empty() ? "" : ", ") + to_json(words.substr(at, end - at));
        at = words.find_first_not_of(", ", end);
    }
    return "[" + json + "]";
}

Answer typed_control(const SettingInfo& setting, const Shown& shown) {
    if (setting.kind == SettingKind::tags) {
        const auto words = typed(shown, tags_in(shown.value), "\nWords, with commas between.");
        return words ? Answer(tags_as_json(*words)) : Answer();
    }
    if (setting.list || setting.kind != SettingKind::text)
        return typed(shown, shown.value.json(), "\n" + setting.takes);
    const auto words = typed(shown, shown.value.text(), "");
    return words ? Answer(words->empty() ? "" : to_json(*words)) : Answer();
}

Answer control_for(const EditorState& editor, const SettingInfo& setting, const Shown& shown) {
    switch (setting.list ? SettingKind::other : setting.kind) {
        case SettingKind::number:
        case SettingKind::whole: return number_control(setting, shown);
        case SettingKind::numbers: return numbers_control(setting, shown);
        case SettingKind::word: return word_control(setting, shown);
        case SettingKind::colour: return colour_control(shown);
        case SettingKind::flag: {
            bool on = shown.value.flag(shown.value.number() != 0);
            return flag_field(shown.label.c_str(), on, shown.help) ? Answer(on ? "true" : "false") : Answer();
        }
        case SettingKind::species: {
            std::string id = shown.value.text();
            return species_field(editor, shown.label.c_str(), id, shown.help) ? Answer(to_json(id))
                                                                              : Answer();
        }
        default: return typed_control(setting, shown);
    }
}

Edit writing(const Scope& scope, const JsonPath& path, const std::string& json) {
    return [prepare = scope.prepare, path, json](Draft& draft) {
        if (prepare) prepare(draft);
        json.empty() ? draft.remove(path) : draft.set(path, json);
        if (path == "size" || path == "origin") editing::follow_stretched_land(draft);
    };
}

/// A block that does something just by being there.
bool is_switch(const SettingInfo& setting) {
    return is_one_of(setting.key, {"roaming", "murmuration", "signs"});
}

bool is_block(const SettingInfo& setting) {
    return setting.kind == SettingKind::object && setting.key != "variants";
}

// NOLINTBEGIN(misc-no-recursion): bounded by the tables, none of which holds itself
void list_fields(EditorState& editor, const Scope& scope, const SettingInfo& setting) {
    const Scope list = scope.inside(setting.key);
    const JsonValue items = list.own ? list.own : list.inherited;
    // A list replaces the inherited one whole.
    const Edit own_it = writing(scope, list.path, items ? items.json() : "[]");
    const std::vector<JsonValue> all = items.children();
    for (std::size_t i = 0; i < all.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (section(editing::in_words(all[i]["name"].text()) + "###item",
                    editing::table_named(setting.table).about)) {
            const Scope item{list.path / i, all[i], {}, own_it};
            table_fields(editor, item, editing::table_named(setting.table));
            if (button("Remove", "Takes it out of the list", -1))
                editor.apply("Remove " + setting.table, writing(item, item.path, ""));
            ImGui::TreePop();
        }
        ImGui::PopID();
    }
    if (!button(("Add a " + setting.table).c_str(), editing::table_named(setting.table).about, -1)) return;
    const std::string item = fmt::format(R"({{"name": "{}_{}"}})", setting.table, all.size() + 1);
    editor.apply("Add a " + setting.table, [own_it, path = list.path, item](Draft& draft) {
        own_it(draft);
        draft.append(path, item);
    });
}

void block_fields(EditorState& editor, const Scope& scope, const SettingInfo& setting) {
    const Scope block = scope.inside(setting.key);
    const bool there = block.own || block.inherited;
    if (!there && is_one_of(setting.key, {"flight", "critter", "heightmap", "navmesh"})) return;
    const SettingsTable& table = editing::table_named(setting.table);
    if (!section(editing::in_words(setting.key), setting.meaning)) return;
    if (setting.list) {
        list_fields(editor, scope, setting);
    } else if (is_switch(setting) && !there) {
        note(table.about);
        if (button("Turn on", setting.meaning, -1))
            editor.apply("Turn on " + setting.key, writing(scope, block.path, "{}"));
    } else {
        if (setting.key == "day") day_curve(editor, block);
        table_fields(editor, block, table);
        if (is_switch(setting) && block.own && button("Turn off", "Takes these values out of the map", -1))
            editor.apply("Turn off " + setting.key, writing(scope, block.path, ""));
    }
    ImGui::TreePop();
}

}  // namespace

void table_fields(EditorState& editor, const Scope& scope, const SettingsTable& table,
                  const SettingFilter& wanted) {
    for (const bool blocks : {false, true}) {
        for (const SettingInfo& setting : table.settings) {
            if (is_block(setting) != blocks || setting.key == "$schema" || (wanted && !wanted(setting)))
                continue;
            blocks ? block_fields(editor, scope, setting) : setting_field(editor, scope, setting);
        }
    }
}
// NOLINTEND(misc-no-recursion)

Scope Scope::inside(const std::string& key) const {
    return {path / key, own[key], inherited[key], prepare};
}

JsonValue Scope::value(const SettingInfo& setting) const {
    if (own[setting.key]) return own[setting.key];
    return inherited[setting.key] || setting.fallback.empty() ? inherited[setting.key]
                                                              : parsed(setting.fallback);
}

void set_value(EditorState& editor, const Scope& scope, const std::string& key, const std::string& json) {
    const std::string label = (json.empty() ? "Reset " : "Set ") + editing::in_words(key);
    editor.adjust(scope.path / key, label, writing(scope, scope.path / key, json));
}

void setting_field(EditorState& editor, const Scope& scope, const SettingInfo& setting, const char* label) {
    const Scope place = scope.inside(setting.key);
    const bool resets = place.own && !setting.needed;
    Shown shown{label != nullptr ? label : editing::in_words(setting.key), sentence(setting.meaning),
                scope.value(setting)};
    if (resets) shown.help += "\nThe map sets this. Right-click to return to the default.";

    ImGui::PushID(place.path.written().c_str());
    Answer answer = control_for(editor, setting, shown);
    if (resets) {
        const ImVec2 corner = ImGui::GetItemRectMin();
        ImGui::GetWindowDrawList()->AddCircleFilled(
            {corner.x - em(0.3F), corner.y + ImGui::GetFrameHeight() / 2}, em(0.14F), paint(ink::accent));
        if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) answer = "";
    }
    ImGui::PopID();
    if (answer) set_value(editor, scope, setting.key, *answer);
}

bool species_field(const EditorState& editor, const char* label, std::string& id, std::string_view help,
                   const std::function<std::string(const std::string&)>& refusal) {
    if (!begin_choice(label, editing::in_words(id), help)) return false;
    const std::string before = id;
    for (const Species* species : listed_species(editor.map())) {
        if (refusal && !refusal(species->id).empty()) continue;
        swatch(species->colour);
        if (list_line(editing::in_words(species->id), species->id == before, species->description))
            id = species->id;
        if (species->id == before) ImGui::SetItemDefaultFocus();
    }
    ImGui::EndCombo();
    return id != before;
}

std::vector<const Species*> listed_species(const Map& map) {
    static const std::size_t built_in = builtin_species().size();
    std::vector<const Species*> all;
    all.reserve(map.species.size());
    for (const Species& species : map.species) all.push_back(&species);
    std::ranges::sort(all, {}, [&](const Species* species) {
        return std::tuple(species < map.species.data() + built_in, species->ambient(), species->id);
    });
    return all;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

std::string tags_in(const JsonValue& value) {
    std::string words = value.text();
    for (const JsonValue& tag : value.children()) words += (words.empty() ? "" : ", ") + tag.text();
    return words;
}

}  // namespace veld::studio::edit
