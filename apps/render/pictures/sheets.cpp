// Pasting, and lettering through stb_truetype.
#include "render/pictures/sheets.h"

#include <algorithm>
#include <bit>

#include "render/font.h"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

namespace veld::render {
namespace {

std::uint8_t channel_of(std::uint32_t colour, std::size_t channel) {
    return static_cast<std::uint8_t>(colour >> (16 - 8 * channel));
}

/// Takes one character off the front. A control character becomes a space.
int take_character(std::string_view& text) {
    const auto lead = static_cast<std::uint8_t>(text.front());
    const auto ones = static_cast<std::size_t>(std::countl_one(lead));
    const std::size_t length = ones >= 2 && ones <= 4 ? std::min(ones, text.size()) : 1;
    unsigned code = lead & (0x7FU >> ones);
    for (std::size_t index = 1; index < length; ++index)
        code = code << 6U | (static_cast<std::uint8_t>(text[index]) & 0x3FU);
    text.remove_prefix(length);
    return static_cast<int>(std::max(code, unsigned{' '}));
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
    stbtt_fontinfo font{};
    const auto* bytes = reinterpret_cast<const unsigned char*>(font_files()[type.bold ? 1 : 0].bytes.data());
    if (stbtt_InitFont(&font, bytes, 0) == 0) return left;
    const float scale = stbtt_ScaleForMappingEmToPixels(&font, type.size);
    auto pen = static_cast<float>(left);
    while (!text.empty()) {
        const int code = take_character(text);
        int advance = 0;
        stbtt_GetCodepointHMetrics(&font, code, &advance, nullptr);
        if (pen + static_cast<float>(advance) * scale > static_cast<float>(right)) break;
        const auto start = static_cast<int>(pen);
        int width = 0;
        int height = 0;
        int x = 0;
        int y = 0;
        unsigned char* cover = stbtt_GetCodepointBitmapSubpixel(
            &font, scale, scale, pen - static_cast<float>(start), 0, code, &width, &height, &x, &y);
        for (int index = 0; index < width * height; ++index)
            ink(page, start + x + index % width, baseline + y + index / width, type.colour, cover[index]);
        stbtt_FreeBitmap(cover, nullptr);
        pen += static_cast<float>(advance) * scale;
    }
    return static_cast<int>(pen);
}

}  // namespace veld::render
