// The studio's look: its colours, and the controls that every panel shares. Text is always shown as it is,
// never read as a format.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include <imgui.h>

#include "studio/shell.h"

namespace veld::studio {

/// 0xRRGGBB.
namespace ink {
inline constexpr std::uint32_t text = 0xE9E6DC;
inline constexpr std::uint32_t dim = 0x9AA39B;
inline constexpr std::uint32_t accent = 0xE6B450;
inline constexpr std::uint32_t good = 0x8CCB6E;
inline constexpr std::uint32_t warning = 0xF0A04B;
inline constexpr std::uint32_t error = 0xF2766B;
inline constexpr std::uint32_t cool = 0x6FB7D9;
inline constexpr std::uint32_t panel = 0x1B201E;
inline constexpr std::uint32_t bar = 0x141817;
inline constexpr std::uint32_t field = 0x2A312E;
inline constexpr std::uint32_t rule = 0x39423E;
}  // namespace ink

[[nodiscard]] ImU32 paint(std::uint32_t colour, float opacity = 1);
[[nodiscard]] std::uint32_t ink_of(Tone tone);
/// Pixels in this many heights of the font. Give every size in these, so that it scales with the display.
[[nodiscard]] float em(float count = 1);

/// These wrap.
void text(std::string_view words, std::uint32_t colour = ink::text);
void note(std::string_view words);
void title(std::string_view words);
/// Of a section in a panel.
void heading(std::string_view words);
/// For the last item, even a disabled one.
void tip(std::string_view words);
/// Beside the mouse, for this frame.
void tooltip(std::string_view words);
/// A name on the left and a value on the right.
void fact(std::string_view name, std::string_view value, std::string_view help = {});
/// A round chip of colour, after which the line goes on.
void swatch(std::uint32_t colour);

/// `width` is in pixels: 0 fits the label, and below 0 fills the line.
bool button(const char* label, std::string_view help, float width = 0, bool lit = false);
/// The width of one of `count` buttons that share a line.
[[nodiscard]] float share_of_line(int count);
bool checkbox(const char* label, bool& value, std::string_view help);
/// A line of a list.
bool list_line(std::string_view words, bool chosen, std::string_view help = {});
/// If it returns true, end it with `ImGui::EndMenu`.
[[nodiscard]] bool begin_menu(const char* label);
/// `keys` may be null.
bool menu_item(const char* label, const char* keys, std::string_view help, bool enabled = true,
               bool ticked = false);
/// A header that unfolds. If it returns true, end it with `ImGui::TreePop`.
bool section(const std::string& label, std::string_view help, bool open = false);
/// Without the part from `##` on, which only tells it from others.
[[nodiscard]] std::string_view shown_part(std::string_view label);

struct Box {
    ImVec2 corner;
    ImVec2 size;
};

/// A window over the view, fitted to its contents, with its `pivot` at that corner of the view. End it with
/// `ImGui::End`.
void begin_card(const char* name, const Box& view, ImVec2 pivot, float width, ImGuiWindowFlags flags = 0);

/// An image in a panel.
class Picture {
public:
    Picture() = default;
    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;
    ~Picture();

    /// Three bytes for each pixel, row by row from the top.
    void fill(int width, int height, std::span<const std::uint8_t> rgb);
    /// As an item that can be dragged.
    void show(const char* name, ImVec2 size) const;

private:
    unsigned texture_ = 0;
};

/// False while text is being typed or a dialog is open.
[[nodiscard]] bool keys_are_free();
/// Whether a key, given as an `SDL_Scancode`, went down in this frame with just these modifiers, while the
/// keys are free.
[[nodiscard]] bool pressed(int scancode, bool ctrl = false, bool shift = false);
/// Whether the keys for New, Open, Save or Quit went down, even while text is being typed.
[[nodiscard]] bool pressed_a_file_key();
/// Lists and pickers too. Call it last in a frame.
void close_menus_at_escape();
/// Whether a key was pressed in this frame, even in a dialog. One that ends the typing of a value does not
/// count.
[[nodiscard]] bool went_down(int scancode);
/// A modal in the middle of the window, `width` ems wide, opened by `ImGui::OpenPopup(name)`. If it returns
/// true, end it with `ImGui::EndPopup`.
[[nodiscard]] bool begin_dialog(const char* name, float width);

}  // namespace veld::studio
