// What files and people call each `Clip`.
#pragma once

#include <array>
#include <string_view>

namespace veld {

inline constexpr auto clip_names = std::to_array<std::string_view>(
    {"idle",       "graze", "alert", "crouch", "sleep", "peck",    "walk",     "stalk",  "trot",
     "run",        "hop",   "flap",  "glide",  "swim",  "bite",    "startle",  "death",  "rest",
     "drink",      "eat",   "call",  "jump",   "limp",  "sit",     "lie_down", "get_up", "turn_left",
     "turn_right", "shake", "groom", "pounce", "kick",  "collapse"});

}  // namespace veld
