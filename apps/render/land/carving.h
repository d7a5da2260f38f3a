// Flat-shaded meshes for prop.glsl and grass.glsl, put together from simple solids.
#pragma once

#include <vector>

#include "render/gl/objects.h"
#include "render/land/plot.h"

namespace veld::render {

struct Ring {
    float y = 0;
    float radius = 0;  ///< 0 closes the solid.
    float shade = 1;
};

class Carving {
public:
    /// A colour that takes the instance's tint, this much brighter.
    [[nodiscard]] static vec4 tinted(float shade = 1) { return {vec3(shade / 2), 1}; }
    [[nodiscard]] static vec4 plain(std::uint32_t colour, float shade = 1) {
        return {rgb(colour) * shade, 0};
    }
    /// Dark by day, and lit from within at night. prop.glsl knows it by its lack of any colour.
    [[nodiscard]] static vec4 window() { return vec4(0); }

    std::uint32_t add(vec3 position, vec4 colour);
    void join(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        indices_.insert(indices_.end(), {a, b, c});
    }
    /// A flat, convex face.
    void face(std::initializer_list<vec3> corners, vec4 colour);
    /// A box along a line, of this width and thickness.
    void beam(vec3 from, vec3 to, vec2 section, vec4 colour);
    /// A solid round an upright axis, from the bottom up. Each ring is turned half a side from the last, and
    /// its corners stray by `roughness` of its radius.
    void lathe(vec3 foot, std::initializer_list<Ring> rings, int sides, float roughness, vec4 colour);

    [[nodiscard]] bool empty() const { return indices_.empty(); }
    [[nodiscard]] Geometry upload() const;

private:
    struct Corner {
        vec3 position;
        Bytes colour;
    };

    std::vector<Corner> corners_;
    std::vector<std::uint32_t> indices_;
};

void set_stands(Geometry& geometry, std::span<const Stand> stands);

inline constexpr std::size_t plant_details = 3;

/// flora.cpp: about a unit tall. `detail` 0 is the finest.
[[nodiscard]] Carving carve_plant(PlantKind kind, std::size_t detail);

/// buildings.cpp: adds a house, a wall, a gate or a bridge, in metres from `origin`.
void carve_building(Carving& carving, const Relief& relief, const Trace& trace, dvec2 origin, bool open);

}  // namespace veld::render
