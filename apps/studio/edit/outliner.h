// A list of all that is on the map.
#pragma once

#include <string>

#include "studio/edit/editor_state.h"

namespace veld::studio::edit {

class Outliner {
public:
    void draw(EditorState& editor);

private:
    void choose(EditorState& editor, std::span<const Element* const> listed, std::size_t index);

    std::string sought_;
    JsonPath anchor_;    ///< Where a run that is selected with Shift begins.
    JsonPath in_sight_;  ///< What the list was last scrolled to.
};

}  // namespace veld::studio::edit
