// Editing in the 3D view: what the pointer does there, and the outlines and handles that are drawn over it.
#pragma once

#include <optional>

#include "editing/handles.h"
#include "studio/edit/editor_state.h"

namespace veld::studio::edit {

/// What the pointer is on.
struct Aim {
    const Element* element = nullptr;
    std::optional<editing::Handle> handle{};
};

class ViewportTools {
public:
    /// Acts on the pointer and the keys.
    void handle(EditorState& editor);
    void draw(EditorState& editor) const;

private:
    /// From a press of the button to its release.
    struct Drag {
        Vec3 from{};
        std::optional<Element> element{};  ///< As it was. With none, a tool is sizing what it places.
        editing::Handle handle{};
        bool begun = false;  ///< Whether the pointer has moved enough to mean it.
        Vec2 reached{};
    };

    [[nodiscard]] Aim aim(const EditorState& editor) const;
    /// Off the map, this is level with where the drag began.
    [[nodiscard]] std::optional<Vec2> spot(const EditorState& editor) const;
    /// What the tool would place now.
    [[nodiscard]] editing::Placing proposal(const EditorState& editor) const;
    void keys(EditorState& editor);
    void press(EditorState& editor);
    void hold(EditorState& editor);
    void release(EditorState& editor);

    std::optional<Drag> drag_;
    bool twice_ = false;  ///< Whether the last press was the second of a double-click.
    bool popup_was_open_ = false;
};

// Drawing.
void draw_elements(const EditorState& editor, const Aim& aim);
void draw_proposal(const EditorState& editor, const editing::Placing& placing);
/// Those of the selection that are far enough apart on the screen to be told from one another.
[[nodiscard]] std::vector<editing::Handle> usable_handles(const EditorState& editor, const Element& element);

}  // namespace veld::studio::edit
