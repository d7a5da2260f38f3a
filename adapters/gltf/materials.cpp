// Specular-glossiness, and the set of coordinates that a texture transform names.
#include "materials.h"

#include <algorithm>

#include "extensions.h"

namespace veld::gltf {
namespace {

int index_in(const tinygltf::Value& value, int fallback) {
    return static_cast<int>(std::clamp(number(value, fallback), -1e9, 1e9));
}

}  // namespace

void fold_in_extensions(tinygltf::Material& material) {
    tinygltf::PbrMetallicRoughness& usual = material.pbrMetallicRoughness;
    tinygltf::TextureInfo& texture = usual.baseColorTexture;
    const tinygltf::Value& glossy = extension(material.extensions, "KHR_materials_pbrSpecularGlossiness");
    if (glossy.IsObject()) {
        const tinygltf::Value::Array& factor = items(member(glossy, "diffuseFactor"));
        usual.baseColorFactor.assign(4, 1);
        for (std::size_t channel = 0; channel < std::min<std::size_t>(factor.size(), 4); ++channel)
            usual.baseColorFactor[channel] = number(factor[channel], 1);
        const tinygltf::Value& diffuse = member(glossy, "diffuseTexture");
        texture.index = index_in(member(diffuse, "index"), -1);
        texture.texCoord = index_in(member(diffuse, "texCoord"), 0);
        texture.extensions = {
            {transform_extension, member(member(diffuse, "extensions"), transform_extension)}};
    }
    texture.texCoord =
        index_in(member(extension(texture.extensions, transform_extension), "texCoord"), texture.texCoord);
}

}  // namespace veld::gltf
