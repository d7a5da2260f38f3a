// Starting a map: flat, from a heightmap or from a mesh. It has no animals until some are placed.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "editing/map_document.h"

namespace veld::editing {

enum class LandFrom : std::uint8_t { nothing, heightmap, mesh };

struct NewMap {
    LandFrom land = LandFrom::nothing;
    std::string file{};  ///< The PNG or the OBJ.
    std::string name = "Untitled";
    // Metres. A mesh has its own.
    Vec2 size{160, 120};
    double low = 0;    ///< The height of black.
    double high = 20;  ///< The height of white.
    std::optional<double> sea_level{};
    std::string scenery{};                     ///< As a map spells it. If empty it is left out.
    std::shared_ptr<const GreyImage> image{};  ///< Of a heightmap.
};

/// What a file's extension makes it.
[[nodiscard]] LandFrom land_in(const std::string& file);
/// Values that suit a PNG or an OBJ: its name, and for an image its proportions.
[[nodiscard]] Result<NewMap> plan_from(const std::string& file);
/// Metres: just above a heightmap's commonest height, which on a coast is the sea or the shelf under it. It
/// leaves at least a third of the map dry.
[[nodiscard]] double likely_sea_level(const NewMap& plan);
[[nodiscard]] Result<MapDocument> make_map(const NewMap& plan);

}  // namespace veld::editing
