// Figures, and how much of each pixel of a grid they cover.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "veld/terrain.h"

namespace veld::cli::report {

/// A filled polygon, or a line with round ends. A line of one point is a disc.
struct Figure {
    std::vector<Vec2> points;  ///< Metres from the map's origin.
    double width = 0;          ///< Metres; 0 for a polygon.
};

[[nodiscard]] Figure figure_of(const Shape& shape, Vec2 origin);
/// A line along a polygon's edge, or a line made wider, that reaches `margin` metres beyond the figure.
[[nodiscard]] Figure rim_of(Figure figure, double margin);
[[nodiscard]] Figure shifted(Figure figure, Vec2 by);
/// Metres from a point within the figure to its edge.
[[nodiscard]] double inset(const Figure& figure, Vec2 at);

/// Pixels laid over the whole map, row by row from its origin.
struct Grid {
    int columns = 1;
    int rows = 1;
    Vec2 pixel{1, 1};  ///< Metres.

    /// With `pixels` along the longer side.
    [[nodiscard]] static Grid over(Vec2 size, double pixels);

    [[nodiscard]] Vec2 size() const { return {columns * pixel.x, rows * pixel.z}; }
    [[nodiscard]] std::size_t count() const { return index(0, rows); }
    [[nodiscard]] std::size_t index(int column, int row) const {
        return static_cast<std::size_t>(row) * columns + column;
    }
    [[nodiscard]] Vec2 centre(std::size_t at) const {
        const std::size_t row = at / columns;
        return {(static_cast<double>(at % columns) + 0.5) * pixel.x,
                (static_cast<double>(row) + 0.5) * pixel.z};
    }
};

class Rasteriser {
public:
    explicit Rasteriser(const Grid& grid) : grid_(grid), cover_(grid.count()) {}

    /// Calls `visit(index, cover)` once for each pixel that the figure touches. Cover runs from 0 to 1.
    template <class Visit>
    void trace(const Figure& figure, const Visit& visit) {
        cut(figure);
        for (const std::size_t index : touched_) {
            visit(index, cover_[index] < 1 ? cover_[index] : 1.0F);
            cover_[index] = 0;
        }
        touched_.clear();
    }

private:
    void cut(const Figure& figure);
    void cut_polygon(std::span<const Vec2> corners);
    void cut_span(int row, double from, double to, double weight);
    void cut_segment(Vec2 from, Vec2 to, double radius);
    void raise(std::size_t index, double cover);

    Grid grid_;
    std::vector<float> cover_;
    std::vector<std::size_t> touched_;
};

}  // namespace veld::cli::report
