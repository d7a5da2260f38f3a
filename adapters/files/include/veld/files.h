// File formats that the library itself does not need. Link `veld::files` for them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "veld/map.h"

namespace veld {

/// A PNG of 8 or 16 bits, grey, colour or paletted, as brightness.
[[nodiscard]] Result<GreyImage> decode_png(std::span<const char> bytes);

/// `rgb` has three bytes for each pixel, row by row from the top.
[[nodiscard]] std::string encode_png(std::span<const std::uint8_t> rgb, std::uint32_t columns);

struct TriangleMesh {
    std::vector<Vec3> vertices{};
    std::vector<std::uint32_t> indices{};  ///< Three for each triangle, from 0.
};

/// The faces of a Wavefront OBJ, as triangles. An error has its line.
[[nodiscard]] Result<TriangleMesh> decode_obj(std::span<const char> bytes);

/// Everything here that `load_map` can use.
[[nodiscard]] Loaders file_loaders();

}  // namespace veld
