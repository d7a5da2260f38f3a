// Which figures are drawn, at which level of detail, and with what shade and glow.
#pragma once

#include "render/marks.h"
#include "render/renderer.h"
#include "render/skins.h"

namespace veld::render {

struct PosedFigures {
    const Frame& frame;
    const View& view;
    const Quality& quality;
    const Relief& relief;
    float night = 0;  ///< 0 to 1.
};

/// Poses those that survive culling, and counts the figures in `stats`.
void pose_figures(const PosedFigures& scene, Skins& skins, Marks& marks, Stats& stats);

}  // namespace veld::render
