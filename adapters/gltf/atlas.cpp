// A model has one texture, so its images are decoded and laid side by side.
#include <memory>

#include "parts.h"

// Compiled in, and private to this file, so that a game's own copy of stb does not clash with it.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#include <stb_image.h>

namespace veld::gltf {
namespace {

constexpr int longest_side = 8192;
constexpr std::uint32_t atlas_side = 4096;
constexpr std::size_t channels = 4;

std::span<const unsigned char> encoded_image(const Source& source, int index) {
    const std::string key = key_of("images", index);
    const tinygltf::Image* image = source.item(source->images, index, "textures");
    if (image == nullptr) return {};
    if (image->bufferView != -1) return source.view(image->bufferView, key);
    if (image->image.empty()) source.refuse(key, "cannot read \"" + image->uri + "\" beside the model");
    return image->image;
}

/// The longer side, in pixels.
std::uint32_t measure(const Source& source, int index) {
    const std::span<const unsigned char> bytes = encoded_image(source, index);
    int columns = 0;
    int rows = 0;
    if (bytes.empty() ||
        stbi_info_from_memory(bytes.data(), static_cast<int>(bytes.size()), &columns, &rows, nullptr) == 0)
        source.refuse(key_of("images", index), "expected a PNG or a JPEG image, but it is neither");
    if (std::max(columns, rows) > longest_side)
        source.refuse(key_of("images", index), "expected an image of at most 8192 pixels a side");
    return static_cast<std::uint32_t>(std::max(columns, rows));
}

Texture decode(const Source& source, int index) {
    Texture white{1, {255, 255, 255, 255}};
    if (index == -1 || source.failed()) return white;
    const std::span<const unsigned char> bytes = encoded_image(source, index);
    int columns = 0;
    int rows = 0;
    int stored = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(bytes.data(), static_cast<int>(bytes.size()), &columns, &rows, &stored,
                              channels),
        stbi_image_free);
    if (!pixels) {
        source.refuse(key_of("images", index), "the image is damaged or cut short");
        return white;
    }
    return {static_cast<std::uint32_t>(columns), {pixels.get(), pixels.get() + channels * columns * rows}};
}

/// Leaves each pixel wholly clear or wholly solid. A clear one takes the mean colour of the solid ones, so
/// that its own does not bleed into them at a distance.
Texture cut_out(Texture texture, const Picture& picture) {
    std::vector<std::uint8_t>& pixels = texture.pixels;
    std::uint8_t greatest = 0;
    for (std::size_t at = 3; at < pixels.size(); at += channels) greatest = std::max(greatest, pixels[at]);
    const double least = picture.cutoff * (picture.blended ? std::max<int>(greatest, 1) : 255);
    std::array<std::uint64_t, channels> sums{};
    for (std::size_t at = 0; at < pixels.size(); at += channels) {
        pixels[at + 3] = pixels[at + 3] >= least ? 255 : 0;
        for (std::size_t channel = 0; channel < channels && pixels[at + 3] != 0; ++channel)
            sums[channel] += pixels[at + channel];
    }
    for (std::size_t at = 0; at < pixels.size() && sums[3] > 0; at += channels) {
        for (std::size_t channel = 0; channel < 3 && pixels[at + 3] == 0; ++channel)
            pixels[at + channel] = static_cast<std::uint8_t>(255 * sums[channel] / sums[3]);
    }
    return texture;
}

/// Stretches an image over a square of the atlas.
void fill_cell(const Texture& image, std::size_t left, std::size_t top, std::size_t side, Texture& atlas) {
    const std::size_t rows = image.pixels.size() / channels / image.columns;
    for (std::size_t y = 0; y < side; ++y) {
        for (std::size_t x = 0; x < side; ++x) {
            const std::size_t from = y * rows / side * image.columns + x * image.columns / side;
            std::copy_n(&image.pixels[channels * from], channels,
                        &atlas.pixels[channels * ((top + y) * atlas.columns + left + x)]);
        }
    }
}

}  // namespace

Atlas::Atlas(const Source& source, std::vector<Picture> images, Texture& texture)
    : images_(std::move(images)) {
    for (const Picture& picture : images_) {
        if (picture.image != -1) cell_ = std::max(cell_, measure(source, picture.image));
    }
    if (source.failed()) return;
    if (images_.size() == 1) {
        texture = cut_out(decode(source, images_.front().image), images_.front());
        return;
    }
    while (std::size_t{across_} * across_ < images_.size()) ++across_;
    cell_ = std::min(cell_, atlas_side / across_);
    texture.columns = across_ * cell_;
    texture.pixels.assign(channels * texture.columns * texture.columns, 255);
    for (std::size_t cell = 0; cell < images_.size(); ++cell)
        fill_cell(cut_out(decode(source, images_[cell].image), images_[cell]), cell % across_ * cell_,
                  cell / across_ * cell_, cell_, texture);
}

void Atlas::place(const Picture& picture, std::span<Corner> triangle) const {
    if (images_.size() == 1) return;
    const auto cell = static_cast<std::uint32_t>(std::ranges::find(images_, picture) - images_.begin());
    const float inset = picture.image == -1 ? 0.5F : 0.5F / static_cast<float>(cell_);
    for (std::size_t axis = 0; axis < 2; ++axis) {
        // A cell cannot repeat, so the triangle is brought into the tile that its middle is in.
        float middle = 0;
        for (const Corner& corner : triangle) middle += corner.vertex.uv[axis] / 3;
        const std::uint32_t start = axis == 0 ? cell % across_ : cell / across_;
        for (Corner& corner : triangle) {
            float& part = corner.vertex.uv[axis];
            part = (static_cast<float>(start) + std::clamp(part - std::floor(middle), inset, 1 - inset)) /
                   static_cast<float>(across_);
        }
    }
}

}  // namespace veld::gltf
