// The buttons that end a dialog.
#pragma once

#include <cstdint>

namespace veld::studio::edit {

enum class Reply : std::uint8_t { none, yes, other, cancel };

struct ReplyButton {
    const char* label = nullptr;  ///< With none there is no button.
    const char* help = "";
};

/// Enter stands for `yes`, and Esc for `cancel`.
[[nodiscard]] Reply dialog_buttons(ReplyButton yes, ReplyButton other = {}, bool yes_allowed = true,
                                   ReplyButton cancel = {"Cancel", "Changes nothing."});

}  // namespace veld::studio::edit
