// Putting pictures and words together on a page.
#pragma once

#include <string_view>

#include "render/canvas.h"

namespace veld::render {

struct Type {
    float size = 15;  ///< Pixels.
    bool bold = false;
    std::uint32_t colour = 0x2A3038;
};

[[nodiscard]] Image blank_image(int width, int height, std::uint32_t colour);
/// `picture` must fit.
void paste(Image& page, const Image& picture, int left, int top);
/// Writes UTF-8 from `left`, and cuts it off at `right`. Returns where it ended.
int write_text(Image& page, std::string_view text, int left, int right, int baseline, const Type& type);

}  // namespace veld::render
