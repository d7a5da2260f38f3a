// One animal alone on a marked floor, at one phase of a clip.
#pragma once

#include "render/canvas.h"
#include "render/gl/shadows.h"
#include "render/skins.h"
#include "scenario/animated_scene.h"

namespace veld::render {

enum class Side : std::uint8_t { side, quarter, front };

/// Who is drawn, doing what, and from where.
struct PreviewPose {
    const scenario::AnimatedModel* animated = nullptr;
    ClipInfo clip{};
    Side side = Side::quarter;
    std::uint32_t palette = 0;
    bool minimal = false;
    bool loops = false;  ///< Whether the last picture must lead into the first, so that it cannot turn round.
};

/// It needs a current `Context`, and models that outlive it.
class Portraits {
public:
    Portraits(int width, int height) : width_(width), height_(height), canvas_(width, height) {}

    /// Aims the camera so that the whole of the clip is in the picture.
    Status seat(const PreviewPose& posed);
    /// After `seat`: looks from any side, from a distance that holds the whole clip from all of them.
    void look_from(double yaw);
    /// Call it before a model that has been seated is destroyed.
    void forget_models() { skins_.forget(); }
    /// The floor slides by the clip's stride in each cycle, so a planted foot stays on its mark.
    [[nodiscard]] Result<Image> draw(float phase);

private:
    void light_the_floor(const View& view);

    int width_;
    int height_;
    Canvas canvas_;
    Painter painter_;
    Target target_;
    ShadowMap shadows_;
    Skins skins_;
    PreviewPose sitting_;
    Camera camera_;
    dvec3 middle_{};
    float reach_ = 1;  ///< Metres from the middle that hold every pose.
    float floor_ = 0;
    float turn_ = 0;  ///< Radians to its left in a cycle.
};

}  // namespace veld::render
