// A plot, ready to draw.
#pragma once

#include "render/gl/view.h"
#include "render/land/carving.h"

namespace veld::render {

class Chunk {
public:
    Chunk(const Relief& relief, dvec2 corner, double step);

    /// Its middle and half its size, from the eye, with room for its trees.
    [[nodiscard]] std::pair<vec3, vec3> extent(const View& view) const;
    /// From the eye to the nearest point of its land.
    [[nodiscard]] vec3 gap(const View& view) const;
    [[nodiscard]] vec3 corner_from(const View& view) const {
        return view.from_eye({plot_.corner.x, 0, plot_.corner.y});
    }
    [[nodiscard]] const Plot& plot() const { return plot_; }
    [[nodiscard]] const std::vector<Plant>& trees() const { return trees_; }
    /// It is sown when it is first asked for.
    [[nodiscard]] const std::vector<Plant>& grass(const Relief& relief);

    /// Each needs its program to be in use.
    void draw_land(Painter& painter, const View& view) const;
    void draw_water(Painter& painter, const View& view) const;
    void draw_floors(Painter& painter, const View& view);

    bool stale = false;
    std::uint64_t last_used = 0;

private:
    void build_mesh();
    void build_floors(const Relief& relief);

    Plot plot_;
    std::vector<Plant> trees_;
    std::vector<Bytes> texels_;
    std::optional<std::vector<Plant>> grass_;
    float lowest_ = 1e9F;
    float highest_ = -1e9F;
    Geometry geometry_;
    std::size_t land_indices_ = 0;
    std::size_t water_indices_ = 0;
    TextureObject texture_;
    std::optional<Geometry> floors_;
};

}  // namespace veld::render
