// JPEG through stb, and APNG from the PNG of each frame.
#include "render/pictures/encoding.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>

#include "veld/files.h"

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace veld::render {
namespace {

/// Above 90, stb keeps the colour of every pixel.
constexpr int jpeg_quality = 91;

std::string big_endian(std::size_t value, std::size_t bytes = 4) {
    std::string text;
    while (bytes-- > 0) text += static_cast<char>(value >> (8 * bytes) & 0xFFU);
    return text;
}

std::string png_chunk(const std::string& type, const std::string& data) {
    std::string body = type + data;
    return big_endian(data.size()) + body +
           big_endian(
               stbiw__crc32(reinterpret_cast<unsigned char*>(body.data()), static_cast<int>(body.size())));
}

std::string encode_apng(std::span<const Image> frames, double frames_a_second) {
    // stb writes the signature and IHDR, then one IDAT, then IEND.
    constexpr std::size_t head = 33;
    constexpr std::size_t tail = 12;
    constexpr std::size_t ticks_a_second = 10000;
    std::string file;
    std::size_t sequence = 0;
    for (const Image& frame : frames) {
        const std::string still = encode_png(frame.rgb, frame.width);
        const std::string pixels = still.substr(head + 8, still.size() - head - tail - 12);
        const bool first = file.empty();
        if (first)
            file = still.substr(0, head) + png_chunk("acTL", big_endian(frames.size()) + big_endian(0));
        file += png_chunk(
            "fcTL", big_endian(sequence++) + big_endian(frame.width) + big_endian(frame.height) +
                        std::string(8, '\0') +
                        big_endian(std::lround(std::min(ticks_a_second / frames_a_second, 65535.0)), 2) +
                        big_endian(ticks_a_second, 2) + std::string(2, '\0'));
        file += first ? png_chunk("IDAT", pixels) : png_chunk("fdAT", big_endian(sequence++) + pixels);
    }
    return file + png_chunk("IEND", {});
}

std::string encode_jpeg(const Image& image) {
    std::string file;
    const auto append = [](void* to, void* bytes, int count) {
        static_cast<std::string*>(to)->append(static_cast<char*>(bytes), count);
    };
    stbi_write_jpg_to_func(append, &file, image.width, image.height, 3, image.rgb.data(), jpeg_quality);
    return file;
}

}  // namespace

Result<Format> format_of(std::string_view path, bool moving) {
    std::string lower(path);
    std::ranges::transform(lower, lower.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
    if (lower.ends_with(".png") || lower.ends_with(".apng")) return Format::png;
    if (lower.ends_with(".gif")) return Format::gif;
    if (!moving && (lower.ends_with(".jpg") || lower.ends_with(".jpeg"))) return Format::jpeg;
    return Error{ErrorCode::bad_input,
                 moving ? "expected a name that ends in .gif, .png or .apng, for a picture that moves"
                        : "expected a name that ends in .png, .jpg or .gif",
                 {std::string(path)}};
}

Result<std::string> encode(std::span<const Image> frames, Format format, double frames_a_second) {
    if (frames.empty()) return Error{ErrorCode::bad_input, "expected a frame to write"};
    if (format == Format::gif) return encode_gif(frames, frames_a_second);
    if (format == Format::jpeg) return encode_jpeg(frames.front());
    return frames.size() > 1 ? encode_apng(frames, frames_a_second)
                             : encode_png(frames.front().rgb, frames.front().width);
}

}  // namespace veld::render
