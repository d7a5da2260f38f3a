// Cutting a mesh's face into triangles.
#pragma once

#include "veld/files.h"

namespace veld::files {

/// Adds the triangles of a face, which may be concave, and empties `corners`.
void add_polygon(std::vector<std::uint32_t>& corners, TriangleMesh& mesh);

}  // namespace veld::files
