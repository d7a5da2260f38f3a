// Hands SDL's events to ImGui. ImGui sees only a state in each frame, so at a low frame rate it would miss a
// quick key or put a click in the wrong place. Here an event that would hide an earlier one waits a frame.
#pragma once

#include <array>
#include <deque>
#include <string>
#include <vector>

#include <SDL_events.h>

namespace veld::studio {

struct Requests {
    bool quit = false;
    std::vector<std::string> dropped;  ///< Paths.
};

class Input {
public:
    /// Call after the backend has begun its frame, and before ImGui does.
    Requests feed();

private:
    void take(const SDL_Event& event, Requests& requests);

    std::deque<SDL_Event> waiting_;
    std::array<float, 2> mouse_{-1e6F, -1e6F};
    std::array<bool, 3> buttons_{};
    unsigned modifiers_ = 0;
    bool second_click_ = false;
};

}  // namespace veld::studio
