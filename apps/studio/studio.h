// `veld studio`: the viewer and editor. docs/start/studio.md is the manual.
#pragma once

#include <cstdint>
#include <string>

#include "veld/result.h"

namespace veld::studio {

struct Options {
    std::string map = "valley";
    int width = 0;  ///< With 0 the window takes most of the display.
    int height = 0;
    std::string mode = "watch";
    std::string camera = "follow";
    std::string quality = "auto";
    bool paused = false;
    std::uint32_t frames = 0;     ///< Above 0, it ends after this many and prints how long they took.
    bool verbose = false;         ///< Whether it prints where the view and the map are, for scripts.
    bool print_controls = false;  ///< Whether it prints each frame's controls and words, for scripts.
};

/// Returns when the user quits.
[[nodiscard]] Status run(const Options& options);

}  // namespace veld::studio
