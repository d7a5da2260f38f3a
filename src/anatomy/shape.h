// A look's numbers, with every default filled in.
#pragma once

#include "species/look_tables.h"
#include "veld/species.h"

namespace veld {

struct BodyShape : Proportions {
    Anatomy plan = Anatomy::quadruped;
    Parts parts{};
    float height = 1;  ///< Metres to the top of its head or its back.
    bool eats_meat = false;
    bool walks = true;  ///< False for what is seen mostly on the wing.
};

/// Fails if the look or the height is out of range.
[[nodiscard]] Result<BodyShape> shape_of(const Species& species);

}  // namespace veld
