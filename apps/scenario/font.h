// The typeface that is built in, and drawing text with it.
#pragma once

#include <functional>
#include <limits>
#include <span>
#include <string_view>

namespace veld::scenario {

struct FontFile {
    std::string_view name;
    std::string_view bytes;  ///< TrueType.
};

/// The regular weight, and then the bold.
[[nodiscard]] std::span<const FontFile> font_files();

struct TextStyle {
    float size = 14;  ///< Pixels in an em.
    bool bold = false;
    int most_width = std::numeric_limits<int>::max();  ///< Pixels. What does not fit is left off.
};

/// Calls `ink(x, y, cover)` for each pixel of UTF-8 text, counted from the start of its baseline, with a
/// cover from 0 to 255. Returns its width. With no `ink` it only measures.
int draw_text(std::string_view text, const TextStyle& style,
              const std::function<void(int, int, int)>& ink = {});

}  // namespace veld::scenario
