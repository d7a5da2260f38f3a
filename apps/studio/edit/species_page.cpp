// A species' brain and values, and making a new one.
#include <algorithm>

#include "editing/paths.h"
#include "editing/ranges.h"
#include "editing/species_edits.h"
#include "editing/tables.h"
#include "scenario/geometry.h"
#include "studio/edit/dialog_buttons.h"
#include "studio/edit/fields.h"
#include "studio/edit/panels.h"
#include "studio/input_fields.h"
#include "studio/widgets.h"

namespace veld::studio::edit {
namespace {

/// The one that was picked, if any.
std::optional<std::string> behaviour_list(const char* label, const std::string& shown,
                                          std::string_view help) {
    if (!begin_choice(label, shown, help)) return std::nullopt;
    std::vector<SettingChoice> choices = editing::table_named("row").find("do")->choices;
    std::ranges::sort(choices, {}, &SettingChoice::word);
    std::optional<std::string> picked;
    for (const SettingChoice& each : choices) {
        const std::string name = editing::in_words(each.word);
        if (list_line(name, name == shown, sentence(each.meaning))) picked = each.word;
    }
    ImGui::EndCombo();
    return picked;
}

void row_buttons(EditorState& editor, const std::string& id, std::size_t index, std::size_t count) {
    const float third = share_of_line(3);
    for (const bool up : {true, false}) {
        ImGui::BeginDisabled(up ? index == 0 : index + 1 == count);
        if (button(up ? "Up" : "Down", "Rows of one priority are visited from the top.", third)) {
            const std::size_t to = up ? index - 1 : index + 1;
            editor.apply("Move a row",
                         [=](Draft& draft) { draft.move(editing::own_brain(draft, id), index, to); });
            editor.unfold_row = to;
        }
        ImGui::EndDisabled();
        ImGui::SameLine();
    }
    if (!button("Remove", "Takes this row out of the brain.", third)) return;
    editor.apply("Remove a row", [=](Draft& draft) { draft.remove(editing::own_brain(draft, id) / index); });
    editor.unfold_row = SIZE_MAX;
}

void row_fields(EditorState& editor, const std::string& id, std::size_t index, const JsonValue& row) {
    const SettingsTable& own = editing::table_named("do_" + row["do"].text());
    const SettingsTable& common = editing::table_named("row");
    const Scope scope{editing::species_path(id) / "brain" / index, row, {}, [id](Draft& draft) {
                          editing::own_brain(draft, id);
                      }};
    note(sentence(own.about));
    if (const auto picked = behaviour_list("Do", editing::in_words(row["do"].text()), "Its behaviour.")) {
        editor.apply("Change a row",
                     [=](Draft& draft) { editing::change_behaviour(draft, id, index, *picked); });
    }
    const auto is_condition = [](const SettingInfo& setting) {
        return setting.kind == SettingKind::numbers || is_one_of(setting.key, {"exclude", "angle"});
    };
    for (const SettingInfo& setting : common.settings) {
        const SettingInfo* needed = own.find(setting.key);
        if (setting.key != "do" && !is_condition(setting))
            setting_field(editor, scope, needed != nullptr ? *needed : setting);
    }
    table_fields(editor, scope, own,
                 [&](const SettingInfo& setting) { return common.find(setting.key) == nullptr; });
    if (!section("Only when", "Conditions on the light, the animal's state and its view.")) return;
    table_fields(editor, scope, common, is_condition);
    ImGui::TreePop();
}

void brain_rows(EditorState& editor, const std::string& id, const Scope& species) {
    const Scope brain = species.inside("brain");
    const std::vector<JsonValue> rows = (brain.own ? brain.own : brain.inherited).children();
    const std::optional<std::size_t> unfold = std::exchange(editor.unfold_row, std::nullopt);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const JsonValue& row = rows[index];
        const std::string targets = tags_in(row["target"]);
        const std::string name =
            editing::in_words(row["do"].text()) + (targets.empty() ? "" : ": " + targets);
        const std::string priority = row["priority"] ? row["priority"].text() : "routine";
        ImGui::PushID(static_cast<int>(index));
        if (unfold) ImGui::SetNextItemOpen(index == *unfold);
        if (section(name + "###row", sentence(editing::table_named("do_" + row["do"].text()).about) +
                                         "\nPriority: " + priority)) {
            row_fields(editor, id, index, row);
            row_buttons(editor, id, index, rows.size());
            ImGui::TreePop();
        }
        ImGui::PopID();
    }
    if (const auto picked =
            behaviour_list("##add", "Add a row...", "A new row goes first among those of its priority.")) {
        editor.apply("Add a row", [=](Draft& draft) { editing::add_row(draft, id, 0, *picked); });
        editor.unfold_row = 0;
    }
}

/// One of its animals, or else one of its places.
std::optional<Vec2> whereabouts_of(const EditorState& editor, const std::string& id) {
    const scenario::Stage& stage = editor.shell().stage();
    for (const Animal& animal : stage.world().animals()) {
        if (stage.map().species[animal.species].id == id) return scenario::flat(animal.position);
    }
    const auto found = std::ranges::find(editor.elements(), id, &Element::species);
    return found == editor.elements().end() ? std::nullopt : std::optional(found->centre());
}

void species_buttons(EditorState& editor, const Species& species) {
    constexpr double close_up = 7;
    const std::string id = species.id;
    const float half = share_of_line(2);
    const std::optional<Vec2> place = whereabouts_of(editor, id);
    ImGui::BeginDisabled(!place);
    if (button("Show me", place ? "Brings the camera to one." : "There are none on the map.", half) && place)
        editor.shell().look_at(*place, close_up);
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (button("Place a range", "Takes the tool that gives it a home.", half)) editor.take_up(range_tool(id));
    if (editor.document().texts().iron()) return;

    if (button("Copy...", "Makes a new species that starts as this one.", half))
        editor.wants_new_species = true;
    ImGui::SameLine();
    static const Map bare;
    const bool built_in = bare.find_species(id) != nullptr;
    ImGui::BeginDisabled(!editor.at(editing::species_path(id)));
    if (button(built_in ? "Reset" : "Delete",
               built_in ? "Takes back all that this map changes in it." : "Takes it out of this map.",
               half)) {
        editor.apply((built_in ? "Reset " : "Delete ") + id,
                     [id](Draft& draft) { editing::remove_species(draft, id); });
    }
    ImGui::EndDisabled();
}

/// A value that the population sets again would otherwise seem to do nothing here.
void overridden(const EditorState& editor, const std::string& id) {
    std::string keys;
    for (const JsonValue& member :
         editor.at(editing::population_path(editor.at("wildlife"), id)).children()) {
        if (member.key() != "groups" && editing::table_named("species").find(member.key()) != nullptr)
            keys += (keys.empty() ? "" : ", ") + editing::in_words(member.key());
    }
    if (!keys.empty()) note("Its ranges here have their own: " + keys + ". Select one to change those.");
}

}  // namespace

void species_page(EditorState& editor) {
    species_field(editor, "##species", editor.species, "The species to edit.");
    const Species* species = editor.map().find_species(editor.species);
    if (species == nullptr) return;
    const std::string id = species->id;
    const editing::Texts& texts = editor.document().texts();
    note(species->description);
    if (const std::string file = texts.file_of(id); !file.empty())
        note("It is written in " + editing::file_name(file) + ", which is saved with the map.");
    species_buttons(editor, *species);
    if (const std::string refusal = editing::why_not_edit_species(texts); !refusal.empty())
        return note(refusal);

    const Scope scope{editing::species_path(id), editor.at(editing::species_path(id)), editor.values_of(id)};
    const SettingsTable& table = editing::table_named("species");
    ImGui::PushID(id.c_str());
    heading("Appearance");
    if (std::uint32_t colour = editing::coat_colour(*species);
        species->look.model.empty() &&
        colour_field("Colour", colour, "Of its coat. Look has one for each part.")) {
        editor.adjust(scope.path / "look", "Set Colour",
                      [=](Draft& draft) { editing::recolour_species(draft, id, colour); });
    }
    setting_field(editor, scope, *table.find("colour"), "Colour in charts");
    table_fields(editor, scope, table, [](const SettingInfo& each) { return each.key == "look"; });
    if (!species->ambient()) {
        heading("Brain");
        brain_rows(editor, id, scope);
    }
    heading("Values");
    const auto is_stocking = [](const SettingInfo& setting) {
        return setting.key.starts_with("group") || setting.key.starts_with("respawn") ||
               setting.key.starts_with("flyover");
    };
    const auto suits = [&](const SettingInfo& setting) {
        if (setting.key.starts_with("flyover")) return species->flight.has_value();
        if (setting.key == "flight_height") return species->habitat() == Habitat::air;
        return !is_one_of(setting.key, {"brain", "extends", "look", "colour"});
    };
    overridden(editor, id);
    table_fields(editor, scope, table,
                 [&](const SettingInfo& each) { return suits(each) && !is_stocking(each); });
    if (section("Numbers", "How many there are, and how they come back. A change starts the world again.")) {
        table_fields(editor, scope, table,
                     [&](const SettingInfo& each) { return suits(each) && is_stocking(each); });
        ImGui::TreePop();
    }
    ImGui::PopID();
}

void new_species_dialog(EditorState& editor, std::string& name) {
    constexpr const char* dialog = "New species";
    const auto usual_name = [&] {
        return editing::in_words(editing::unused_species_id(editor.map(), "my_" + editor.species));
    };
    if (std::exchange(editor.wants_new_species, false)) {
        name = usual_name();
        ImGui::OpenPopup(dialog);
    }
    if (!begin_dialog(dialog, 24)) return;
    note("It starts with the body, the brain and the values of another, and keeps only what you change.");
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    text_field("Name", name, "What the map and the game know it by.");
    const bool named = name != usual_name();
    if (species_field(editor, "Copy of", editor.species, "The species that it starts as.") && !named)
        name = usual_name();
    const std::string id = editing::species_id_from(name);
    const std::string refusal = editing::why_not_species_id(editor.map(), id);
    text(refusal.empty() ? "Its id will be " + id + "." : refusal,
         refusal.empty() || id.empty() ? ink::dim : ink::warning);

    const Reply reply =
        dialog_buttons({"Create", "Makes it, and takes the tool that gives it a home."}, {}, refusal.empty());
    if (reply == Reply::yes) {
        editor.apply("New species " + id, [&editor, original = editor.species, id](Draft& draft) {
            editing::copy_species(draft, original, id);
            if (!draft.status()) return;
            editor.species = id;
            editor.take_up(range_tool(id));
            draft.note("Click on the map to give it a home. The Species tab has its look and its brain.");
        });
    }
    if (reply != Reply::none) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace veld::studio::edit
