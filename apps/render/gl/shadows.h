// The shadow map: a fine square near what the camera looks at, and a coarse one round it, side by side.
#pragma once

#include <functional>

#include "render/gl/view.h"

namespace veld::render {

/// The ball within which one square of the map casts shadows.
struct Cascade {
    dvec3 centre{};
    float radius = 1;
};

class ShadowMap {
public:
    /// Calls `draw` for each cascade, with the painter set to write only depth. Then the painter's uniforms
    /// are ready for drawing with shadows, but for `commit`.
    void cast(Painter& painter, const View& view, std::span<const Cascade> cascades, int side,
              const std::function<void(std::size_t)>& draw);

private:
    void resize(int side);

    int side_ = 0;
    TextureObject depths_;
    Framebuffer framebuffer_;
};

}  // namespace veld::render
