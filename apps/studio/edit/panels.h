// The editor's panels. Each draws into the window that is open.
#pragma once

#include "studio/edit/outliner.h"

namespace veld::studio::edit {

/// The tools and the layers.
void toolbox(EditorState& editor);
/// Takes up a tool whose key has been pressed.
void tool_keys(EditorState& editor);
[[nodiscard]] Tool range_tool(const std::string& species);
/// Places what the tool in hand has been given, and puts the tool down unless it is to be kept.
void put_down(EditorState& editor, const editing::Placing& placing);
/// The same for the points that have been clicked, if they are enough.
void finish_points(EditorState& editor);
/// What the tool in hand places, and how.
void tool_options(EditorState& editor);
/// How to use the tool in hand, in a line.
[[nodiscard]] std::string tool_hint(const Tool& tool);

/// The pages about the selection, a species, the map and its warnings.
void inspector(EditorState& editor, Outliner& outliner);
/// Those of an element's values that a double-click offers.
void species_and_radius(EditorState& editor, const Element& element);
/// When a wave comes, and what it raids.
void wave_fields(EditorState& editor, const Element& wave);
void species_page(EditorState& editor);
/// Call it in every frame, outside any window.
void new_species_dialog(EditorState& editor, std::string& name);

}  // namespace veld::studio::edit
