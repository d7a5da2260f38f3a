// One table of commands, which the menu, the keys and the buttons all go by.
#include "studio/edit/selection.h"

#include <algorithm>
#include <array>

#include <SDL_scancode.h>
#include <fmt/format.h>

#include "editing/arranging.h"
#include "editing/clipboard.h"
#include "scenario/geometry.h"
#include "studio/widgets.h"

namespace veld::studio::edit {
namespace {

bool copy_selected(EditorState& editor) {
    const std::vector<Element> elements = editor.all_selected();
    const Result<std::string> copied =
        editing::copy_elements(editor.document().texts(), editor.map(), elements);
    if (copied) ImGui::SetClipboardText(copied->c_str());
    editor.shell().notify(copied ? "Copied " + label_of(elements) + "." : copied.error().message,
                          copied ? Tone::plain : Tone::error);
    return static_cast<bool>(copied);
}

/// For an edit that returns the paths of what it added.
void add_and_select(EditorState& editor, std::string label,
                    std::function<std::vector<JsonPath>(Draft&)> edit) {
    editor.apply(std::move(label), [&editor, edit = std::move(edit)](Draft& draft) {
        std::vector<JsonPath> paths = edit(draft);
        if (!draft.status()) return;
        editor.tool = {};
        editor.selected = std::move(paths);
        editor.turn_to = Page::item;
    });
}

/// At the pointer, or else in the middle of the view.
void paste(EditorState& editor) {
    const Shell& shell = editor.shell();
    const Ground& ground = shell.stage().world().ground();
    const render::Camera& camera = shell.lens().camera;
    const Vec3 middle = strike_ground(ground, {camera.eye, camera.forward()}).value_or(camera.eye);
    const Vec2 at = held_within(ground.bounds(), scenario::flat(shell.pointer().ground.value_or(middle)));
    const char* copied = ImGui::GetClipboardText();
    add_and_select(editor, "Paste",
                   [words = std::string(copied != nullptr ? copied : ""), at = editor.snapping.on_grid(at)](
                       Draft& draft) { return editing::paste_elements(draft, words, at); });
}

void duplicate(EditorState& editor) {
    const std::vector<Element> elements = editor.all_selected();
    add_and_select(editor, "Duplicate " + label_of(elements),
                   [elements](Draft& draft) { return editing::duplicate_elements(draft, elements); });
}

void rotate(EditorState& editor, int steps) {
    const std::vector<Element> elements = editor.all_selected();
    const double degrees = steps * (editing::stays_square(elements) ? 90 : rotation_step);
    editor.apply("Rotate " + label_of(elements),
                 [=](Draft& draft) { editing::rotate_elements(draft, elements, degrees); });
}

void select_all(EditorState& editor) {
    editor.take_up({});
    editor.selected.clear();
    editor.turn_to = Page::item;
    for (const Element& element : editor.elements()) {
        if (editor.shows(element)) editor.selected.push_back(element.path);
    }
}

enum class Needs : std::uint8_t { nothing, a_selection, something_to_turn };

struct SelectionCommand {
    const char* name;
    const char* keys;
    const char* help;
    Needs needs;
    int scancode;  ///< With Ctrl, and with Shift if `keys` has that.
    void (*run)(EditorState&);
};

constexpr auto selection_commands = std::to_array<SelectionCommand>({
    {"Cut", "Ctrl+X", "Copies what is selected, and takes it off the map.", Needs::a_selection,
     SDL_SCANCODE_X,
     [](EditorState& editor) {
         if (copy_selected(editor)) erase_all(editor, editor.all_selected());
     }},
    {"Copy", "Ctrl+C", "To paste into this map or another.", Needs::a_selection, SDL_SCANCODE_C,
     [](EditorState& editor) { copy_selected(editor); }},
    {"Paste", "Ctrl+V", "At the pointer, or else in the middle of the view.", Needs::nothing, SDL_SCANCODE_V,
     paste},
    {"Duplicate", "Ctrl+D", "Adds a copy beside it.", Needs::a_selection, SDL_SCANCODE_D, duplicate},
    {"Erase", "Delete", "Takes what is selected off the map.", Needs::a_selection, SDL_SCANCODE_UNKNOWN,
     [](EditorState& editor) { erase_all(editor, editor.all_selected()); }},
    {"Rotate left", "Ctrl+Shift+R", "By 15°, about its middle. The blue handle turns it too.",
     Needs::something_to_turn, SDL_SCANCODE_R, [](EditorState& editor) { rotate(editor, -1); }},
    {"Rotate right", "Ctrl+R", "By 15°, about its middle. The blue handle turns it too.",
     Needs::something_to_turn, SDL_SCANCODE_R, [](EditorState& editor) { rotate(editor, 1); }},
    {"Select all", "Ctrl+A", "All that is in the layers that are shown.", Needs::nothing, SDL_SCANCODE_A,
     select_all},
});

bool can_run(const SelectionCommand& command, const EditorState& editor, std::span<const Element> selected) {
    if (editor.shell().mode() != Mode::edit) return false;
    if (command.needs == Needs::nothing) return true;
    return !selected.empty() && (command.needs == Needs::a_selection || editing::can_rotate(selected));
}

}  // namespace

std::string label_of(std::span<const Element> elements) {
    return elements.size() == 1 ? elements.front().label : fmt::format("{} things", elements.size());
}

void erase_all(EditorState& editor, std::vector<Element> elements) {
    const std::string label = "Erase " + label_of(elements);
    editor.apply(label, [&editor, elements = std::move(elements)](Draft& draft) {
        editing::erase_elements(draft, elements);
        editor.selected.clear();
    });
}

void selection_menu(EditorState& editor) {
    const std::vector<Element> selected = editor.all_selected();
    for (const SelectionCommand& command : selection_commands) {
        if (menu_item(command.name, command.keys, command.help, can_run(command, editor, selected)))
            command.run(editor);
    }
}

void selection_keys(EditorState& editor) {
    for (const SelectionCommand& command : selection_commands) {
        const bool shifted = std::string_view(command.keys).starts_with("Ctrl+Shift");
        if (command.scancode != SDL_SCANCODE_UNKNOWN && pressed(command.scancode, true, shifted) &&
            can_run(command, editor, editor.all_selected()))
            command.run(editor);
    }
}

void selection_buttons(EditorState& editor) {
    const std::vector<Element> selected = editor.all_selected();
    const float third = share_of_line(3);
    if (button("Go to", "Brings the camera to it.", third)) editor.show(selected);
    int column = 1;
    for (const std::string_view name : {"Duplicate", "Erase", "Copy", "Rotate left", "Rotate right"}) {
        const SelectionCommand& command =
            *std::ranges::find(selection_commands, name, &SelectionCommand::name);
        if (column++ % 3 != 0) ImGui::SameLine();
        ImGui::BeginDisabled(!can_run(command, editor, selected));
        if (button(command.name, fmt::format("{}\nKey: {}", command.help, command.keys), third))
            command.run(editor);
        ImGui::EndDisabled();
    }
}

}  // namespace veld::studio::edit
