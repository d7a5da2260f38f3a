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
    bool turning = false;              ///< Whether it is on the handle that rotates the selection.
    const Element* beneath = nullptr;  ///< What a click on the selected element passes on to.
};

class ViewportTools {
public:
    /// Acts on the pointer and the keys.
    void handle(EditorState& editor);
    void draw(EditorState& editor) const;

private:
    /// From a press of the button to its release.
    struct Drag {
        enum class Kind : std::uint8_t { size_new, box, move, reshape, rotate };

        Kind kind = Kind::size_new;
        Vec3 from{};
        Pixel pressed_at{};
        std::vector<Element> elements{};  ///< As they were.
        editing::Handle handle{};
        std::optional<Element> clicked{};  ///< What is selected if it ends as a click.
        bool begun = false;                ///< Whether the pointer has moved enough to mean it.
        Vec2 reached{};
        double degrees = 0;
    };

    [[nodiscard]] Aim aim(const EditorState& editor) const;
    /// Off the map, this is level with where the drag began.
    [[nodiscard]] std::optional<Vec2> spot(const EditorState& editor) const;
    /// What the tool would place now.
    [[nodiscard]] editing::Placing proposal(const EditorState& editor) const;
    void keys(EditorState& editor);
    void press_with_tool(EditorState& editor);
    void press(EditorState& editor);
    void hold(EditorState& editor);
    void release(EditorState& editor);

    std::optional<Drag> drag_;
    std::optional<Pixel> last_click_;
    bool twice_ = false;  ///< Whether the last press was the second of a double-click.
    bool popup_was_open_ = false;
};

// Drawing.
void draw_elements(const EditorState& editor, const Aim& aim);
void draw_proposal(const EditorState& editor, const editing::Placing& placing);
/// Its crossings around a spot, if it is on.
void draw_grid(const EditorState& editor, Vec2 around);
/// Those of the selection that are far enough apart on the screen to be told from one another.
[[nodiscard]] std::vector<editing::Handle> usable_handles(const EditorState& editor, const Element& element);
/// Where the handle that rotates the selection is. Nothing if that cannot be rotated.
[[nodiscard]] std::optional<Vec2> turning_handle(const EditorState& editor);

}  // namespace veld::studio::edit
