// A model file in the place of a species or of a map.
#pragma once

#include <string>

#include "veld/map.h"

namespace veld::scenario {

/// Whether it ends in `.glb` or `.gltf`.
[[nodiscard]] bool names_model_file(const std::string& path);

/// The species that wears it, with the rig map beside it or else one that is worked out.
[[nodiscard]] Result<Species> species_of_model(const std::string& path, const Map& among,
                                               std::vector<Warning>* warnings);

/// A small map, as if it lay beside the model, on which a few of that species live.
[[nodiscard]] Result<std::string> paddock_for(const std::string& path);

}  // namespace veld::scenario
