// PNG, through stb.
#include <climits>
#include <cstdlib>
#include <memory>
#include <numeric>

#include "veld/files.h"

namespace {

/// stb inflates all that a file holds, though it be a thousand times what its picture needs.
thread_local std::size_t most_inflated = SIZE_MAX;

}  // namespace

// NOLINTBEGIN(cppcoreguidelines-no-malloc): stb frees them
#define STBI_MALLOC(size) std::malloc(size)
#define STBI_REALLOC(block, size) ((size) > most_inflated ? nullptr : std::realloc(block, size))
#define STBI_FREE(block) std::free(block)
// NOLINTEND(cppcoreguidelines-no-malloc)

// Compiled in, and private to this file, so that a game's own copy of stb does not clash with it.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace veld {
namespace {

constexpr std::uint64_t most_pixels = std::uint64_t{8193} * 8193;

Error bad_image(const std::string& why) {
    return {ErrorCode::bad_input, "expected a PNG image, but " + why};
}

}  // namespace

Result<GreyImage> decode_png(std::span<const char> bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(std::min<std::size_t>(bytes.size(), INT_MAX));
    int columns = 0;
    int rows = 0;
    int channels = 0;
    // stb calls a picture that is too large for it no picture, so the header is read here.
    constexpr std::size_t width_at = 16;
    if (bytes.size() < width_at + 8 || !std::string_view(bytes.data(), bytes.size()).starts_with("\x89PNG"))
        return bad_image("it is not one");
    const auto number_at = [&](std::size_t at) {
        return std::accumulate(data + at, data + at + 4, std::uint64_t{0},
                               [](std::uint64_t sum, stbi_uc byte) { return 256 * sum + byte; });
    };
    const std::uint64_t count = number_at(width_at) * number_at(width_at + 4);
    if (count > most_pixels) return bad_image("it has more than 8193 x 8193 pixels");
    // A pixel has up to 8 bytes and a row one more, and stb doubles its buffers.
    constexpr std::size_t slack = 1U << 16U;
    most_inflated = 2 * std::max(9 * static_cast<std::size_t>(count), bytes.size()) + slack;
    const std::unique_ptr<stbi_us, void (*)(void*)> pixels(
        stbi_load_16_from_memory(data, size, &columns, &rows, &channels, 1), stbi_image_free);
    if (!pixels) return bad_image("it is damaged or cut short");

    GreyImage image{.columns = static_cast<std::uint32_t>(columns)};
    image.samples.assign(pixels.get(), pixels.get() + static_cast<std::size_t>(columns) * rows);
    for (float& sample : image.samples) sample /= UINT16_MAX;
    return image;
}

std::string encode_png(std::span<const std::uint8_t> rgb, std::uint32_t columns) {
    std::string bytes;
    const auto append = [](void* out, void* data, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
    };
    const auto width = static_cast<int>(columns);
    if (width > 0)
        stbi_write_png_to_func(append, &bytes, width, static_cast<int>(rgb.size() / 3 / columns), 3,
                               rgb.data(), 3 * width);
    return bytes;
}

Loaders file_loaders() {
    return {.image = decode_png};
}

}  // namespace veld
