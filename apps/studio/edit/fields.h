// Controls made from the settings tables. Each shows a value of the map, and asks for an edit when it is
// changed.
#pragma once

#include <functional>
#include <string>

#include "studio/edit/editor_state.h"
#include "veld/settings_tables.h"

namespace veld::studio::edit {

/// An object in the map whose keys are being shown.
struct Scope {
    JsonPath path{};
    JsonValue own{};
    JsonValue inherited{};  ///< What a key that it lacks comes from, before the table's default.
    Edit prepare{};         ///< Done before any edit in it, such as writing out an inherited list.

    [[nodiscard]] Scope inside(const std::string& key) const;
    /// Its own, or else the inherited one, or else the default.
    [[nodiscard]] JsonValue value(const SettingInfo& setting) const;
};

using SettingFilter = std::function<bool(const SettingInfo&)>;

/// An empty `json` takes the key out.
void set_value(EditorState& editor, const Scope& scope, const std::string& key, const std::string& json);
/// With no `label`, it has the key's own words.
void setting_field(EditorState& editor, const Scope& scope, const SettingInfo& setting,
                   const char* label = nullptr);
/// The plain values first, and then each block, which unfolds.
void table_fields(EditorState& editor, const Scope& scope, const SettingsTable& table,
                  const SettingFilter& wanted = {});

/// A list of the species that `refusal` has nothing against. Returns whether another was picked.
bool species_field(const EditorState& editor, const char* label, std::string& id, std::string_view help,
                   const std::function<std::string(const std::string&)>& refusal = {});
/// The map's own first, and then the animals before the cosmetic ones.
[[nodiscard]] std::vector<const Species*> listed_species(const Map& map);
[[nodiscard]] bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);
/// A text, or a list of them, with commas between.
[[nodiscard]] std::string tags_in(const JsonValue& value);

}  // namespace veld::studio::edit
