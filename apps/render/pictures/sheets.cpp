// Pasting pictures and text onto a page.
#include "render/pictures/sheets.h"

#include <algorithm>

#include "scenario/font.h"

namespace veld::render {
namespace {

std::uint8_t channel_of(std::uint32_t colour, std::size_t channel) {
    return static_cast<std::uint8_t>(colour >> (16 - 8 * channel));
}

void ink(Image& page, int x, int y, std::uint32_t colour, int cover) {
    if (x < 0 || y < 0 || x >= page.width || y >= page.height) return;
    std::uint8_t* pixel = &page.rgb[(static_cast<std::size_t>(y) * page.width + x) * 3];
    for (std::size_t channel = 0; channel < 3; ++channel)
        pixel[channel] = static_cast<std::uint8_t>(
            pixel[channel] + (channel_of(colour, channel) - pixel[channel]) * cover / 255);
}

}  // namespace

Image blank_image(int width, int height, std::uint32_t colour) {
    Image image{width, height, std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height * 3)};
    for (std::size_t index = 0; index < image.rgb.size(); ++index)
        image.rgb[index] = channel_of(colour, index % 3);
    return image;
}

void paste(Image& page, const Image& picture, int left, int top) {
    const auto stride = static_cast<std::size_t>(picture.width) * 3;
    for (int row = 0; row < picture.height; ++row)
        std::copy_n(&picture.rgb[row * stride], stride,
                    &page.rgb[(static_cast<std::size_t>(top + row) * page.width + left) * 3]);
}

int write_text(Image& page, std::string_view text, int left, int right, int baseline, const Type& type) {
    return left +
           scenario::draw_text(text, {type.size, type.bold, right - left}, [&](int x, int y, int cover) {
               ink(page, left + x, baseline + y, type.colour, cover);
           });
}

}  // namespace veld::render
