// The ways in which the user answers: the buttons that end a dialog, and a menu's items.
#pragma once

#include <cstdint>
#include <string_view>

namespace veld::studio::edit {

enum class Reply : std::uint8_t { none, yes, other, cancel };

struct ReplyButton {
    const char* label = nullptr;  ///< With none there is no button.
    const char* help = "";
};

/// Enter stands for `yes`, and Esc for `cancel`.
[[nodiscard]] Reply dialog_buttons(ReplyButton yes, ReplyButton other = {}, bool yes_allowed = true,
                                   ReplyButton cancel = {"Cancel", "Changes nothing."});

/// `keys` may be null.
bool menu_item(const char* label, const char* keys, std::string_view help, bool enabled = true);

}  // namespace veld::studio::edit
