// Lets events through as far as one frame can tell them apart.
#include "studio/window/input.h"

#include <algorithm>

#include "studio/window/imgui_sdl.h"

namespace veld::studio {

void Input::take(const SDL_Event& event, Requests& requests) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    switch (event.type) {
        case SDL_QUIT: requests.quit = true; break;
        case SDL_DROPFILE:
            requests.dropped.emplace_back(event.drop.file);
            SDL_free(event.drop.file);
            break;
        case SDL_DROPTEXT: SDL_free(event.drop.file); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: modifiers_ = event.key.keysym.mod; break;
        case SDL_MOUSEMOTION:
            mouse_ = {static_cast<float>(event.motion.x), static_cast<float>(event.motion.y)};
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: {
            constexpr std::array<Uint8, 3> in_imguis_order{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT,
                                                           SDL_BUTTON_MIDDLE};
            for (std::size_t index = 0; index < buttons_.size(); ++index) {
                if (in_imguis_order[index] == event.button.button)
                    buttons_[index] = event.type == SDL_MOUSEBUTTONDOWN;
            }
            mouse_ = {static_cast<float>(event.button.x), static_cast<float>(event.button.y)};
            second_click_ = event.button.clicks > 1;
            break;
        }
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE && std::ranges::count(buttons_, true) == 0)
                mouse_ = {-FLT_MAX, -FLT_MAX};
            break;
        default: break;
    }
}

Requests Input::feed() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        // ImGui repeats a held key itself, and the system's repeats would come faster than frames do.
        if (event.type != SDL_KEYDOWN || event.key.repeat == 0) waiting_.push_back(event);
    }
    Requests requests;
    std::vector<SDL_Scancode> changed;
    bool key_went_down = false;
    bool dragged = false;
    for (bool clicked = false; !waiting_.empty() && !clicked; waiting_.pop_front()) {
        const SDL_Event& event = waiting_.front();
        clicked = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
        if ((clicked && (dragged || key_went_down)) || (event.type == SDL_MOUSEMOTION && key_went_down))
            break;
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            const SDL_Keysym& key = event.key.keysym;
            if (std::ranges::count(changed, key.scancode) > 0 || (key_went_down && key.mod != modifiers_))
                break;
            changed.push_back(key.scancode);
            key_went_down = key_went_down || event.type == SDL_KEYDOWN;
        }
        dragged = dragged || (event.type == SDL_MOUSEMOTION && std::ranges::count(buttons_, true) > 0);
        take(event, requests);
    }

    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 19000
    io.ConfigInputTrickleEventQueue = false;  // They have been spread over frames already.
    io.AddMousePosEvent(mouse_[0], mouse_[1]);
#else
    io.MousePos = {mouse_[0], mouse_[1]};
    std::ranges::copy(buttons_, io.MouseDown);
    io.KeyCtrl = (modifiers_ & KMOD_CTRL) != 0;
    io.KeyShift = (modifiers_ & KMOD_SHIFT) != 0;
    io.KeyAlt = (modifiers_ & KMOD_ALT) != 0;
#endif
    // The system has timed the clicks. ImGui would time them by frames.
    constexpr float patient = 3;
    io.MouseDoubleClickTime = second_click_ ? patient : 0;
    return requests;
}

}  // namespace veld::studio
