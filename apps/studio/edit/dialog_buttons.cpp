// Buttons of equal width, with the usual keys.
#include "studio/edit/dialog_buttons.h"

#include <SDL_scancode.h>

#include "studio/widgets.h"

namespace veld::studio::edit {

Reply dialog_buttons(ReplyButton yes, ReplyButton other, bool yes_allowed, ReplyButton cancel) {
    // The key that answered the last dialog must not answer this one too.
    const auto key = [](int scancode) { return !ImGui::IsWindowAppearing() && went_down(scancode); };
    const float width = share_of_line(other.label != nullptr ? 3 : 2);
    Reply reply = Reply::none;
    ImGui::Spacing();
    ImGui::BeginDisabled(!yes_allowed);
    const bool clicked = button(yes.label, std::string(yes.help) + "\nKey: Enter", width, yes_allowed);
    if (yes_allowed && (clicked || key(SDL_SCANCODE_RETURN) || key(SDL_SCANCODE_KP_ENTER)))
        reply = Reply::yes;
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (other.label != nullptr) {
        if (button(other.label, other.help, width)) reply = Reply::other;
        ImGui::SameLine();
    }
    if (button(cancel.label, std::string(cancel.help) + "\nKey: Esc", width) || key(SDL_SCANCODE_ESCAPE))
        reply = Reply::cancel;
    return reply;
}

}  // namespace veld::studio::edit
