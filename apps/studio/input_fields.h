// The controls that hold a value. Each has its label on the left, and returns whether the value changed in
// this frame.
//
// All are typed into in one way: click, type, and press Enter or Tab or click elsewhere. Only then does the
// value change, and Esc leaves it as it was. A number can also be dragged.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "studio/logic/typed_values.h"

namespace veld::studio {

/// Writes a label in the left part of the line, and makes the next control fill the rest.
void field_label(std::string_view label, std::string_view help = {});

bool number_field(const char* label, double& value, const Quantity& quantity);
/// For a number that has no value yet. Returns the one that was typed.
std::optional<double> empty_number_field(const char* label, const Quantity& quantity);
/// For a number whose whole range is of use. A bar shows where in that it is.
bool slider(const char* label, double& value, const Quantity& quantity);
/// Several on one line.
bool numbers_field(const char* label, std::span<double> values, const Quantity& quantity);
/// 0xRRGGBB.
bool colour_field(const char* label, std::uint32_t& colour, std::string_view help);
bool words_field(const char* label, std::string& words, std::string_view help);
/// Unlike the others it changes at each key, for a search or for a dialog's answer.
bool text_field(const char* label, std::string& value, std::string_view help);
bool flag_field(const char* label, bool& value, std::string_view help);
bool choice(const char* label, std::size_t& chosen, std::span<const std::string> options,
            std::string_view help);
/// A list that drops down. If it returns true, fill it with `list_line` and end it with `ImGui::EndCombo`.
[[nodiscard]] bool begin_choice(const char* label, const std::string& shown, std::string_view help);

/// Ends any typing as Enter would, and leaves this frame's keys free. Call it before the fields are drawn.
void finish_typing();
/// Whether a field has had the keyboard in this frame, other than a `text_field`.
[[nodiscard]] bool is_typing_a_value();

}  // namespace veld::studio
