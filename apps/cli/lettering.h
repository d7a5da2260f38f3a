// Capitals and digits as pen strokes, so that pictures need no font file.
#pragma once

#include <string_view>
#include <vector>

namespace veld::cli {

/// A straight stroke, in pixels from the top left of the text.
struct PenStroke {
    double x0 = 0;
    double y0 = 0;
    double x1 = 0;
    double y1 = 0;
};

struct Lettering {
    std::vector<PenStroke> strokes;
    double width = 0;
};

/// `height` is that of a capital. Small letters become capitals, and what has no glyph a space.
[[nodiscard]] Lettering letter(std::string_view text, double height);

}  // namespace veld::cli
