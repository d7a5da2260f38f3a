// The stages by which distance field becomes a skin. Each works on the left half, which is open along x = 0.
#pragma once

#include <functional>

#include "anatomy/armature.h"
#include "meshgen/sdf.h"
#include "meshgen/shell.h"

namespace veld::skin {

/// The surface of the largest piece of `sdf`, found on a grid of cubes of side `cell`.
[[nodiscard]] Shell cast(const Sdf& sdf, float cell);

/// Gives each point to the joint of the nearest mass, and then spreads the weights along the surface, so that
/// they never cross a gap such as the mouth.
void weigh(Shell& shell, const Sdf& sdf, const Armature& armature, float cell);

/// Gives the hind half of the trunk to the loins, and the skin between the trunk and the neck to the neck's
/// base, where the rig has those.
/// A body that is not `soft` bends only at the joint of its neck.
void share_weights(Shell& shell, const Armature& armature, bool soft);

/// Negative inside a region, and near its border about the distance to that.
using Region = std::function<float(Float3)>;

/// Cuts the faces along the region's border, and colours those inside.
void paint(Shell& shell, const Region& region, Hue hue);

/// Collapses the edges that matter least until at most `faces` are left, or none can go. A border between
/// colours is held as a strip of surface `border` wide would be.
void thin(Shell& shell, std::size_t faces, float border);

}  // namespace veld::skin
