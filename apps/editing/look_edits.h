// Changing how a species looks: its colour, and a model of the designer's own.
#pragma once

#include <string>
#include <vector>

#include "editing/draft.h"

namespace veld::editing {

/// The main colour of its generated body, as 0xRRGGBB.
[[nodiscard]] std::uint32_t coat_colour(const Species& species);
/// Gives every animal of a species a coat of this colour, and charts the same. What was paler or darker than
/// the coat stays so; eyes, horns and the like do not change.
void recolour_species(Draft& draft, const std::string& id, std::uint32_t colour);

[[nodiscard]] bool is_model_file(const std::string& path);

struct RiggedSpecies {
    std::string id{};
    std::vector<std::string> findings{};  ///< What was worked out, and how surely: a line for each.
};

/// Rigs a glTF model as `veld rig` does, and adds a species that wears it.
RiggedSpecies add_model(Draft& draft, const std::string& path);

}  // namespace veld::editing
