// Features on a navmesh, as upright prisms.
#pragma once

#include <span>

#include "occluders.h"
#include "veld/terrain.h"

namespace veld::detour {

/// They are applied in this order.
enum class VolumeKind : std::uint8_t { forest, water, solid, open_gate };

struct Volume {
    std::uint64_t id = 0;  ///< Of its feature.
    VolumeKind kind = VolumeKind::solid;
    std::vector<Point> outline{};
    float bottom = 0;
    float top = 0;

    [[nodiscard]] bool holds(Point at) const;
    [[nodiscard]] bool blocks(Point from, Point to) const;
};

/// In metres from `origin`. No part is thinner than `thinnest`. Empty for a feature that a navmesh cannot
/// have.
[[nodiscard]] std::vector<Volume> volumes_of(std::uint64_t id, const Feature& feature, double y, Vec3 origin,
                                             double thinnest);

}  // namespace veld::detour
