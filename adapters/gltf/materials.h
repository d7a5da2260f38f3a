// The several ways in which a file can give a material's colour, as one.
#pragma once

#include <tiny_gltf.h>

namespace veld::gltf {

/// Moves what its extensions say of its base colour and that texture into its plain fields.
void fold_in_extensions(tinygltf::Material& material);

}  // namespace veld::gltf
