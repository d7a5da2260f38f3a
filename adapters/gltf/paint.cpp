// Materials, their variants and vertex colours, as roles and palettes.
#include <map>

#include <glm/gtc/type_ptr.hpp>

#include "extensions.h"
#include "parts.h"

namespace veld::gltf {
namespace {

constexpr std::size_t most_palettes = 256;
constexpr std::size_t most_materials = 256;
constexpr std::size_t usual_roles = 64;  // Vertex colours are rounded until they need no more.
constexpr double faintest = 0.15;        // The opacity below which a blended surface is left out.
constexpr double blended_cutoff = 0.4;

/// Null for glTF's default one.
const tinygltf::Material* material_at(const Source& source, int index, const std::string& key) {
    return index == -1 ? nullptr : source.item(source->materials, index, key + ".material");
}

Point base_colour(const tinygltf::Material* material) {
    if (material == nullptr || material->pbrMetallicRoughness.baseColorFactor.size() < 3) return Point(1);
    return glm::make_vec3(material->pbrMetallicRoughness.baseColorFactor.data());
}

bool glows(const tinygltf::Material* material) {
    return material != nullptr && material->emissiveTexture.index == -1 &&
           std::ranges::any_of(material->emissiveFactor, [](double light) { return light > 0.1; });
}

double opacity_of(const tinygltf::Material& material) {
    const std::vector<double>& factor = material.pbrMetallicRoughness.baseColorFactor;
    return factor.size() < 4 ? 1 : factor[3];
}

/// Such as a clear shell over an eye.
bool is_unseen(const tinygltf::Material* material) {
    if (material == nullptr) return false;
    if (material->alphaMode == "MASK") return opacity_of(*material) < material->alphaCutoff;
    return material->alphaMode == "BLEND" && opacity_of(*material) < faintest;
}

Picture image_of(const Source& source, const Patch& patch) {
    const tinygltf::Material* material = material_at(source, patch.primitive->material, patch.key);
    if (material == nullptr || material->pbrMetallicRoughness.baseColorTexture.index == -1) return {};
    const tinygltf::Texture* texture =
        source.item(source->textures, material->pbrMetallicRoughness.baseColorTexture.index,
                    key_of("materials", patch.primitive->material) + ".baseColorTexture");
    if (texture == nullptr || texture->source == -1) return {};
    if (material->alphaMode == "BLEND") return {texture->source, blended_cutoff, true};
    const bool masked = material->alphaMode == "MASK" && material->alphaCutoff > 0;
    return {texture->source, masked ? material->alphaCutoff / opacity_of(*material) : 0};
}

void transform_uvs(const tinygltf::Material& material, Patch& patch) {
    const tinygltf::Value& transform =
        extension(material.pbrMetallicRoughness.baseColorTexture.extensions, transform_extension);
    if (!transform.IsObject()) return;
    const auto pair = [&](const char* name, double usual) {
        const tinygltf::Value::Array& parts = items(member(transform, name));
        return parts.size() == 2 ? glm::dvec2(number(parts[0], usual), number(parts[1], usual))
                                 : glm::dvec2(usual);
    };
    const glm::dvec2 offset = pair("offset", 0);
    const glm::dvec2 scale = pair("scale", 1);
    const double angle = number(member(transform, "rotation"), 0);
    const glm::dmat2 turn(std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle));
    for (Corner& corner : patch.corners) {
        const glm::dvec2 uv = glm::clamp(
            offset + turn * (scale * glm::dvec2(corner.vertex.uv[0], corner.vertex.uv[1])), -1e6, 1e6);
        corner.vertex.uv = {static_cast<float>(uv.x), static_cast<float>(uv.y)};
    }
}

void lay_out_texture(const Source& source, std::vector<Patch>& patches, Texture& texture) {
    std::vector<Picture> images;
    for (const Patch& patch : patches) {
        const Picture image = image_of(source, patch);
        if (std::ranges::find(images, image) == images.end()) images.push_back(image);
    }
    if (images == std::vector{Picture()}) return;
    const Atlas atlas(source, images, texture);
    for (Patch& patch : patches) {
        const Picture image = image_of(source, patch);
        if (image.image != -1) transform_uvs(source->materials[patch.primitive->material], patch);
        for (std::size_t first = 0; first < patch.corners.size(); first += 3)
            atlas.place(image, std::span(patch.corners).subspan(first, 3));
    }
}

std::vector<Palette> palettes_of(const Source& source) {
    std::vector<Palette> palettes;
    for (const tinygltf::Value& variant :
         items(member(extension(source->extensions, variants_extension), "variants"))) {
        if (palettes.size() == most_palettes) break;
        const tinygltf::Value& name = member(variant, "name");
        const double weight = number(member(member(variant, "extras"), "weight"), 1);
        palettes.push_back({name.IsString() ? name.Get<std::string>() : "",
                            static_cast<float>(std::clamp(weight, 0.0, 1e6))});
    }
    if (palettes.empty()) palettes.push_back({"default"});
    return palettes;
}

/// A patch's own material, and then the one that it has in each palette.
std::vector<int> materials_of(const Patch& patch, std::size_t palettes) {
    std::vector<int> materials(palettes + 1, patch.primitive->material);
    for (const tinygltf::Value& mapping :
         items(member(extension(patch.primitive->extensions, variants_extension), "mappings"))) {
        for (const tinygltf::Value& variant : items(member(mapping, "variants"))) {
            const double palette = number(variant, -1);
            if (palette >= 0 && palette < static_cast<double>(palettes))
                materials[static_cast<std::size_t>(palette) + 1] =
                    static_cast<int>(std::clamp(number(member(mapping, "material"), -1), -1.0, 1e9));
        }
    }
    return materials;
}

float brightness(Float3 colour) {
    return std::max({colour.x, colour.y, colour.z});
}

/// A triangle's vertex colour at full brightness, in sRGB with the lowest `coarseness` bits of each channel
/// set. How dark each corner is goes into its shade.
std::uint32_t hue_of(std::span<const Corner> triangle, unsigned coarseness) {
    Point sum(0);
    for (const Corner& corner : triangle) sum += point_of(corner.colour);
    const double top = std::max({sum.x, sum.y, sum.z});
    const std::uint32_t hue = top > 0 ? srgb(sum / top) : 0xFFFFFFU;
    return hue | ((1U << coarseness) - 1) * 0x010101U;
}

void add_role(const Source& source, const Patch& patch, const std::vector<int>& materials, std::uint32_t hue,
              Model& model) {
    const tinygltf::Material* own = material_at(source, materials.front(), patch.key);
    std::string name = own == nullptr || own->name.empty() ? "colour" : own->name;
    if (std::ranges::find(model.roles, name, &ColourRole::name) != model.roles.end())
        name += "_" + std::to_string(model.roles.size());
    model.roles.push_back({name, glows(own)});
    for (std::size_t palette = 0; palette < model.palettes.size(); ++palette) {
        const Point colour = base_colour(material_at(source, materials[palette + 1], patch.key));
        model.palettes[palette].colours.push_back(srgb(colour * linear_light(hue)));
    }
}

/// False if it would take more than `most` roles.
bool cast_roles(const Source& source, std::vector<Patch>& patches, unsigned coarseness, std::size_t most,
                Model& model) {
    model.roles.clear();
    model.palettes = palettes_of(source);
    std::map<std::vector<int>, std::map<std::uint32_t, std::uint16_t>> known;
    for (Patch& patch : patches) {
        const std::vector<int> materials = materials_of(patch, model.palettes.size());
        auto& hues = known[materials];
        for (std::size_t first = 0; first < patch.corners.size(); first += 3) {
            const std::span<Corner> triangle = std::span(patch.corners).subspan(first, 3);
            const auto [role, added] = hues.try_emplace(hue_of(triangle, coarseness), model.roles.size());
            if (added && model.roles.size() == most) return false;
            if (added) add_role(source, patch, materials, role->first, model);
            for (Corner& corner : triangle) {
                corner.vertex.role = role->second;
                corner.vertex.shade = brightness(corner.colour);
            }
        }
    }
    return true;
}

}  // namespace

void drop_unseen(const Source& source, std::vector<Patch>& patches) {
    const auto unseen = [&](const Patch& patch) {
        return is_unseen(material_at(source, patch.primitive->material, patch.key));
    };
    if (std::ranges::all_of(patches, [&](const Patch& patch) { return patch.minimal || unseen(patch); }))
        return source.refuse("materials", "every material is transparent, so there is nothing to draw");
    std::erase_if(patches, unseen);
}

void paint(const Source& source, std::vector<Patch>& patches, Model& model) {
    drop_unseen(source, patches);
    if (source.failed()) return;
    constexpr unsigned colourless = 8;
    unsigned coarseness = 0;
    while (!cast_roles(source, patches, coarseness,
                       coarseness < colourless - 1 ? usual_roles : most_materials, model)) {
        if (coarseness++ == colourless)
            return source.refuse("materials", "expected at most 256 materials in use");
    }
    lay_out_texture(source, patches, model.texture);
}

}  // namespace veld::gltf
