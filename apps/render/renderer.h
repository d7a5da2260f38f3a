// Draws a map and its life with OpenGL 3.3. docs/guides/rendering.md is the manual.
//
//   auto context = Context::open_window({});
//   auto renderer = Renderer::create(Quality::high());
//   renderer->set_scene(stage.map(), stage.world().ground());
//   ...and for each frame:
//   Frame frame = renderer->follow(stage);
//   frame.camera = camera;
//   frame.figures = scene.figures();
//   frame.wardrobe = &wardrobe;
//   renderer->draw(frame);
#pragma once

#include <cstdint>
#include <memory>

#include "render/frame.h"
#include "render/quality.h"

namespace veld::render {

/// Of the last frame.
struct Stats {
    std::uint32_t draw_calls = 0;
    std::uint32_t figure_draw_calls = 0;  ///< Those of them that drew figures, or their shadows.
    std::uint64_t triangles = 0;
    std::uint32_t full_figures = 0;
    std::uint32_t minimal_figures = 0;
    std::uint32_t out_of_view = 0;  ///< Figures outside the frustum, or too small to see.
    std::uint32_t under_fog = 0;    ///< Figures that the fog of war hid.
    std::uint32_t decals = 0;       ///< Signs and bait.
    std::uint32_t chunks = 0;       ///< Squares of land.
    std::uint32_t chunks_due = 0;   ///< Those that a later frame will make.
};

/// A `Context` must be current whenever it is used, and when it is destroyed.
class Renderer {
public:
    [[nodiscard]] static Result<Renderer> create(const Quality& quality);

    Renderer(Renderer&& other) noexcept;
    Renderer& operator=(Renderer&& other) noexcept;
    ~Renderer();

    Status set_quality(const Quality& quality);
    [[nodiscard]] const Quality& quality() const;

    /// It copies what it needs, and keeps no reference to either. `ground` says which gates are open. It
    /// forgets the models that it has drawn.
    void set_scene(const Map& map, const Ground& ground);
    /// Call it before drawing figures from a new model library in the same scene.
    void forget_models();
    /// For a change to the host's own ground: the land in this box is made again.
    void ground_changed(const Bounds& box);
    /// For a feature that was added to the world after the scene was set.
    void add_feature(const Feature& feature);

    /// Takes in a stage's gates and the features that its script has added, changed or removed, also after a
    /// rewind. Gives a frame with the stage's hour, weather, time, campfires, signs and bait.
    [[nodiscard]] Frame follow(const scenario::Stage& stage);

    /// Into the framebuffer that is bound, which needs no depth buffer and may not be multisampled. It leaves
    /// that framebuffer bound, with the depth test, blending and culling off.
    Status draw(const Frame& frame);
    [[nodiscard]] const Stats& stats() const;

private:
    struct Parts;
    explicit Renderer(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace veld::render
