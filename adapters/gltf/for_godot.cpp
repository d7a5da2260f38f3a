// A texture with a row for each coat, names that loop, and extras that survive the import.
#include "for_godot.h"

#include <algorithm>
#include <bit>

// Compiled in, and private to this file, so that a game's own copy of stb does not clash with it.
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace veld::gltf {
namespace {

/// Texels along the side of each colour. Texture compression works in blocks of 4, and then mixes no two.
constexpr std::size_t swatch = 16;

std::size_t swatches_for(std::size_t count) {
    return std::bit_ceil(count);
}

/// The coat that it wears is in the first row, and the others follow it round.
const Palette& coat_in_row(const Model& model, const BakeSettings& settings, std::size_t row) {
    return model.palettes[(settings.palette + row) % model.palettes.size()];
}

std::string coats_png(const Model& model, const BakeSettings& settings) {
    const std::size_t columns = swatch * swatches_for(model.roles.size());
    const std::size_t rows = swatch * swatches_for(model.palettes.size());
    std::vector<std::uint8_t> pixels;
    pixels.reserve(3 * columns * rows);
    for (std::size_t pixel = 0; pixel < columns * rows; ++pixel) {
        const std::uint32_t colour = coat_in_row(model, settings, pixel / columns / swatch)
                                         .colours[pixel % columns / swatch % model.roles.size()];
        for (const unsigned shift : {16U, 8U, 0U})
            pixels.push_back(static_cast<std::uint8_t>(colour >> shift));
    }
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    stbi_write_png_to_func(append, &bytes, static_cast<int>(columns), static_cast<int>(rows), 3,
                           pixels.data(), 0);
    return bytes;
}

void add_coat_materials(const Model& model, const BakeSettings& settings, Packer& packer,
                        tinygltf::Model& file) {
    tinygltf::Image& image = file.images.emplace_back();
    image.name = "coats";
    image.mimeType = "image/png";
    image.bufferView = packer.add_image(coats_png(model, settings));
    tinygltf::Sampler& sampler = file.samplers.emplace_back();
    sampler.magFilter = sampler.minFilter = TINYGLTF_TEXTURE_FILTER_NEAREST;
    tinygltf::Texture& texture = file.textures.emplace_back();
    texture.source = texture.sampler = 0;

    tinygltf::Material& skin = file.materials.emplace_back();
    skin.name = "coat";
    skin.pbrMetallicRoughness.baseColorTexture.index = 0;
    skin.pbrMetallicRoughness.metallicFactor = 0;
    skin.pbrMetallicRoughness.roughnessFactor = coat_roughness;
    if (std::ranges::none_of(model.roles, &ColourRole::glows)) return;
    tinygltf::Material glow = skin;
    glow.name = "glow";
    glow.emissiveTexture.index = 0;
    glow.emissiveFactor = {1, 1, 1};
    file.materials.push_back(glow);
}

}  // namespace

std::array<float, 2> coat_uv(const Model& model, std::size_t role) {
    return {(static_cast<float>(role) + 0.5F) / static_cast<float>(swatches_for(model.roles.size())),
            0.5F / static_cast<float>(swatches_for(model.palettes.size()))};
}

void suit_godot(const Model& model, const BakeSettings& settings, Packer& packer, tinygltf::Model& file) {
    using tinygltf::Value;
    add_coat_materials(model, settings, packer, file);
    Value::Object coats;
    for (std::size_t row = 0; row < model.palettes.size(); ++row) {
        coats[coat_in_row(model, settings, row).name] =
            Value(static_cast<double>(row) / static_cast<double>(swatches_for(model.palettes.size())));
    }
    Value::Object clips;
    for (tinygltf::Animation& animation : file.animations) {
        clips[animation.name] = animation.extras;
        if (animation.extras.Get("loop").Get<bool>()) animation.name += loop_suffix;
    }
    file.nodes[file.skins.front().skeleton].extras =
        Value(Value::Object{{"clips", Value(clips)}, {"coats", Value(coats)}});
    if (settings.shown != Shown::both) return;
    constexpr const char* visibility = "KHR_node_visibility";
    file.nodes.back().extensions[visibility] = Value(Value::Object{{"visible", Value(false)}});
    file.extensionsUsed.emplace_back(visibility);
}

}  // namespace veld::gltf
