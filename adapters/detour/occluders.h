// A level's triangles, sorted into a grid seen from above, for sight lines and for baking tiles.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace veld::detour {

/// Metres from the mesh's origin, laid out as Recast and Detour take a point.
using Point = std::array<float, 3>;

class Occluders {
public:
    /// No x or z may be negative.
    Occluders(std::vector<Point> vertices, std::vector<int> indices);

    /// Whether the segment passes through any triangle, from either side.
    [[nodiscard]] bool blocks(Point from, Point to) const;
    /// The height of the triangle that lies nearest above or below a point, within `reach`; or else the
    /// point's own.
    [[nodiscard]] float height_near(Point at, float reach) const;
    /// Three indices for each triangle that may reach into a box, in the order that they were given.
    [[nodiscard]] std::vector<int> within(Point low, Point high) const;

    [[nodiscard]] const std::vector<Point>& vertices() const { return vertices_; }

private:
    [[nodiscard]] int cell_of(float metres) const;
    /// The share of the span at which it does, or else 0.
    [[nodiscard]] float pierces(std::size_t triangle, Point from, Point span) const;

    std::vector<Point> vertices_;
    std::vector<int> indices_;
    float cell_ = 1;
    int side_ = 1;
    std::vector<std::vector<std::size_t>> cells_;  ///< Each has the first index of its triangles.
};

}  // namespace veld::detour
