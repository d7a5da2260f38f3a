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
/// Writes a label in the left part of the line, and makes the next control fill the rest.
void field_label(std::string_view label, std::string_view help = {});

struct Quantity {
    double low = 0;
    double high = 1;
    std::string_view unit{};
    std::string_view help{};  ///< The tooltip adds the range and the unit.
    int decimals = 2;
};

// Each has its label on the left, and returns whether the value changed in this frame.
// `ImGui::IsItemDeactivatedAfterEdit` then tells when the change is over.
bool slider(const char* label, double& value, const Quantity& quantity);
/// Drag it, or double-click and type. It keeps to the range.
bool number_field(const char* label, double& value, const Quantity& quantity);
bool text_field(const char* label, std::string& value, std::string_view help);
bool choice(const char* label, std::size_t& chosen, std::span<const std::string> options,
            std::string_view help);

/// False while text is being typed or a dialog is open.
[[nodiscard]] bool keys_are_free();
/// Whether a key, given as an `SDL_Scancode`, went down in this frame with just these modifiers, while the
/// keys are free.
[[nodiscard]] bool pressed(int scancode, bool ctrl = false, bool shift = false);
/// Whether a key was pressed in this frame, even while a field or a dialog has the keyboard.
[[nodiscard]] bool went_down(int scancode);
/// A modal in the middle of the window, `width` ems wide, opened by `ImGui::OpenPopup(name)`. If it returns
/// true, end it with `ImGui::EndPopup`.
[[nodiscard]] bool begin_dialog(const char* name, float width);

}  // namespace veld::studio
