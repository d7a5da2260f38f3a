// Looking into extensions and extras, where any value may be missing or of another kind.
#pragma once

#include <tiny_gltf.h>

namespace veld::gltf {

inline constexpr const char* variants_extension = "KHR_materials_variants";
inline constexpr const char* transform_extension = "KHR_texture_transform";

inline const tinygltf::Value& no_value() {
    static const tinygltf::Value none;
    return none;
}

inline const tinygltf::Value& extension(const tinygltf::ExtensionMap& extensions, const char* name) {
    const auto found = extensions.find(name);
    return found == extensions.end() ? no_value() : found->second;
}

inline const tinygltf::Value& member(const tinygltf::Value& object, const char* key) {
    return object.IsObject() ? object.Get(key) : no_value();
}

/// Empty for anything but a list.
inline const tinygltf::Value::Array& items(const tinygltf::Value& list) {
    return list.Get<tinygltf::Value::Array>();
}

inline double number(const tinygltf::Value& value, double fallback) {
    return value.IsNumber() ? value.GetNumberAsDouble() : fallback;
}

}  // namespace veld::gltf
