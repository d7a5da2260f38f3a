// What can be done to all that is selected, from the menu, the keys and the inspector.
#pragma once

#include <span>

#include "studio/edit/editor_state.h"

namespace veld::studio::edit {

/// Degrees by which a key or a button turns things, and to which a drag snaps.
inline constexpr double rotation_step = 15;

/// Its label if there is one, or such as `3 things`.
[[nodiscard]] std::string label_of(std::span<const Element> elements);
void erase_all(EditorState& editor, std::vector<Element> elements);

/// Its part of the Edit menu.
void selection_menu(EditorState& editor);
void selection_keys(EditorState& editor);
void selection_buttons(EditorState& editor);

}  // namespace veld::studio::edit
