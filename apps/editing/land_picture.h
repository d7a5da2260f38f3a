// A shaded picture of a heightmap's land and sea, to judge a new map by before it is made.
#pragma once

#include <cstdint>
#include <vector>

#include "editing/new_maps.h"

namespace veld::editing {

struct LandPicture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb{};  ///< Three bytes for each pixel, row by row from the north.
    double dry_share = 0;
    double steep_share = 0;  ///< Of the dry land: what most animals cannot walk.
};

/// `plan` must have an image. `side` is the pixels along the image's longer side.
[[nodiscard]] LandPicture picture_of(const NewMap& plan, int side);

}  // namespace veld::editing
