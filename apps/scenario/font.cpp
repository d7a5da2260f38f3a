// Text through stb_truetype.
#include "scenario/font.h"

#include <algorithm>

#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

namespace veld::scenario {

int draw_text(std::string_view text, const TextStyle& style, const std::function<void(int, int, int)>& ink) {
    stbtt_fontinfo font{};
    const auto* bytes = reinterpret_cast<const unsigned char*>(font_files()[style.bold ? 1 : 0].bytes.data());
    if (stbtt_InitFont(&font, bytes, 0) == 0) return 0;
    const float scale = stbtt_ScaleForMappingEmToPixels(&font, style.size);
    float pen = 0;
    for (rapidjson::MemoryStream stream(text.data(), text.size()); stream.Tell() < text.size();) {
        unsigned decoded = 0;
        const int code = rapidjson::UTF8<>::Decode(stream, &decoded) ? std::max<int>(decoded, ' ') : '?';
        int advance = 0;
        stbtt_GetCodepointHMetrics(&font, code, &advance, nullptr);
        const float next = pen + static_cast<float>(advance) * scale;
        if (next > static_cast<float>(style.most_width)) break;
        if (ink) {
            const auto start = static_cast<int>(pen);
            int width = 0;
            int height = 0;
            int x = 0;
            int y = 0;
            unsigned char* cover = stbtt_GetCodepointBitmapSubpixel(
                &font, scale, scale, pen - static_cast<float>(start), 0, code, &width, &height, &x, &y);
            for (int index = 0; index < width * height; ++index)
                ink(start + x + index % width, y + index / width, cover[index]);
            stbtt_FreeBitmap(cover, nullptr);
        }
        pen = next;
    }
    return static_cast<int>(pen);
}

}  // namespace veld::scenario
