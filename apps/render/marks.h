// What is laid over the solid world: soft spots of light and shade, and an overlay's lines and discs.
#pragma once

#include "render/frame.h"
#include "render/gl/view.h"
#include "render/land/relief.h"

namespace veld::render {

/// An instance of spot.glsl.
struct SpotInstance {
    vec3 centre{};
    vec3 across{};  ///< Half of each of its axes.
    vec3 along{};
    Bytes colour{};
};

class Marks {
public:
    /// A glow of this many metres, and never under a few pixels.
    void add_halo(const View& view, vec3 centre, float radius, vec3 colour, float strength);
    void add_shade(const SpotInstance& blot) { shades_.push_back(blot); }
    /// Each empties its list.
    void draw_shades(Painter& painter);
    void draw_halos(Painter& painter);

    void draw_overlay(Painter& painter, const View& view, const Relief& relief, const Overlay& overlay);

private:
    struct Dot {
        vec4 position;
        Bytes colour;
    };

    void draw_blots(Painter& painter, std::vector<SpotInstance>& blots, float tightness);
    void add_stroke(const View& view, dvec3 from, dvec3 to, float width, Bytes colour);
    void add_disc(const View& view, const Relief& relief, const Overlay::Disc& disc);

    std::vector<SpotInstance> shades_;
    std::vector<SpotInstance> halos_;
    Geometry blots_;
    std::vector<Dot> dots_;
    Geometry strokes_;
};

}  // namespace veld::render
