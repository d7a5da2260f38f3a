// What lies flat on the ground: the signs that animals have left, and bait.
#pragma once

#include "render/frame.h"
#include "render/gl/view.h"
#include "render/land/relief.h"

namespace veld::render {

class Decals {
public:
    /// Those of the frame's stage that are in view and large enough to see. Returns how many that is.
    std::uint32_t draw(Painter& painter, const View& view, const Relief& relief, const Frame& frame);

private:
    /// As decal.glsl numbers them.
    enum class Motif : std::uint8_t { cloven_hoof, round_hoof, paw, bird_foot, droppings, bed, blood, bait };

    struct Decal {
        Motif motif = Motif::paw;
        Vec3 position{};
        float yaw = 0;
        float radius = 1;  ///< Metres.
        float freshness = 1;
    };

    /// An instance of decal.glsl.
    struct DecalInstance {
        vec3 centre{};
        vec3 across{};  ///< Half of each of its axes.
        vec3 along{};
        vec2 look{};  ///< Its motif and its opacity.
    };

    [[nodiscard]] static Decal decal_of(const Sign& sign, const Species& species);
    void add(const View& view, const Relief& relief, const Frame& frame, const Decal& decal);

    std::vector<Carcass> carcasses_;
    std::vector<DecalInstance> instances_;
    Geometry geometry_;
};

}  // namespace veld::render
