// What a baked file needs for Godot's importer, which has no variants, and drops an animation's extras.
#pragma once

#include "packer.h"
#include "veld/gltf.h"

namespace veld::gltf {

/// Godot makes an animation with this ending loop, and takes the ending off.
inline constexpr const char* loop_suffix = "_loop";

/// Where a role's colour lies in the texture of coats, in its first row.
[[nodiscard]] std::array<float, 2> coat_uv(const Model& model, std::size_t role);

/// For a file that has all but its materials: 0 for the skin, and 1 for what glows.
void suit_godot(const Model& model, const BakeSettings& settings, Packer& packer, tinygltf::Model& file);

}  // namespace veld::gltf
