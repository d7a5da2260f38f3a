// A small anti-aliasing rasteriser.
#include "cli/report/rasteriser.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "scenario/geometry.h"

namespace veld::cli::report {
namespace {

using scenario::along;
using scenario::between;

double distance_to_segment(Vec2 from, Vec2 to, Vec2 at) {
    const Vec2 way = between(from, to);
    const Vec2 offset = between(from, at);
    const double squared = way.x * way.x + way.z * way.z;
    const double share = squared > 0 ? (offset.x * way.x + offset.z * way.z) / squared : 0;
    return scenario::distance(along(from, way, std::clamp(share, 0.0, 1.0)), at);
}

/// The pixel that holds a coordinate, or the nearest one.
int pixel_at(double coordinate, int pixels) {
    return static_cast<int>(std::clamp(coordinate, 0.0, pixels - 1.0));
}

}  // namespace

Figure figure_of(const Shape& shape, Vec2 origin) {
    constexpr int ellipse_corners = 64;
    constexpr double thinnest_line = 0.05;
    Figure figure = shifted({shape.points}, between(origin, {}));
    if (shape.kind == ShapeKind::line) figure.width = std::max(shape.width, thinnest_line);
    if (shape.kind != ShapeKind::ellipse) return figure;
    if (shape.radii.x == shape.radii.z) return {figure.points, 2 * shape.radii.x};

    const Vec2 centre = figure.points.front();
    const Vec2 axis{std::cos(shape.rotation), std::sin(shape.rotation)};
    figure.points.clear();
    for (int i = 0; i < ellipse_corners; ++i) {
        const double angle = 2 * std::numbers::pi * i / ellipse_corners;
        figure.points.push_back(along(along(centre, axis, shape.radii.x * std::cos(angle)), {-axis.z, axis.x},
                                      shape.radii.z * std::sin(angle)));
    }
    return figure;
}

Figure rim_of(Figure figure, double margin) {
    if (figure.width == 0) figure.points.push_back(figure.points.front());
    figure.width += 2 * margin;
    return figure;
}

Figure shifted(Figure figure, Vec2 by) {
    for (Vec2& point : figure.points) point = along(point, by, 1);
    return figure;
}

double inset(const Figure& figure, Vec2 at) {
    const std::vector<Vec2>& points = figure.points;
    double nearest =
        distance_to_segment(points.front(), figure.width > 0 ? points.front() : points.back(), at);
    for (std::size_t i = 1; i < points.size(); ++i) {
        nearest = std::min(nearest, distance_to_segment(points[i - 1], points[i], at));
    }
    return figure.width > 0 ? std::max(0.0, figure.width / 2 - nearest) : nearest;
}

Grid Grid::over(Vec2 size, double pixels) {
    const double scale = pixels / std::max(size.x, size.z);
    const int columns = std::max(1, static_cast<int>(std::lround(size.x * scale)));
    const int rows = std::max(1, static_cast<int>(std::lround(size.z * scale)));
    return {columns, rows, {size.x / columns, size.z / rows}};
}

void Rasteriser::cut(const Figure& figure) {
    std::vector<Vec2> points = figure.points;
    for (Vec2& point : points) point = {point.x / grid_.pixel.x, point.z / grid_.pixel.z};
    if (figure.width == 0) return cut_polygon(points);
    for (std::size_t i = points.size() > 1 ? 1 : 0; i < points.size(); ++i) {
        cut_segment(points[i > 0 ? i - 1 : 0], points[i], figure.width / 2 / grid_.pixel.x);
    }
}

void Rasteriser::cut_polygon(std::span<const Vec2> corners) {
    constexpr int lines_per_row = 4;
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Vec2::z);
    const int end = (pixel_at(bottom.z, grid_.rows) + 1) * lines_per_row;
    std::vector<double> crossings;
    for (int line = pixel_at(top.z, grid_.rows) * lines_per_row; line < end; ++line) {
        const double z = (line + 0.5) / lines_per_row;
        crossings.clear();
        Vec2 from = corners.back();
        for (const Vec2 to : corners) {
            if ((from.z < z) != (to.z < z)) {
                crossings.push_back(from.x + (to.x - from.x) * (z - from.z) / (to.z - from.z));
            }
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 1; i < crossings.size(); i += 2) {
            cut_span(line / lines_per_row, crossings[i - 1], crossings[i], 1.0 / lines_per_row);
        }
    }
}

void Rasteriser::cut_span(int row, double from, double to, double weight) {
    for (int column = pixel_at(from, grid_.columns); column <= pixel_at(to, grid_.columns); ++column) {
        const double share = std::min(to, column + 1.0) - std::max<double>(from, column);
        const std::size_t index = grid_.index(column, row);
        raise(index, cover_[index] + weight * share);
    }
}

void Rasteriser::cut_segment(Vec2 from, Vec2 to, double radius) {
    const double reach = radius + 1;
    const double rise = to.z - from.z;
    const int last_row = pixel_at(std::max(from.z, to.z) + reach, grid_.rows);
    for (int row = pixel_at(std::min(from.z, to.z) - reach, grid_.rows); row <= last_row; ++row) {
        // Only the part of the segment within reach of this row matters.
        const auto x_at = [&](double z, double if_level) {
            return rise == 0 ? if_level : std::lerp(from.x, to.x, std::clamp((z - from.z) / rise, 0.0, 1.0));
        };
        const double a = x_at(row + 0.5 - reach, from.x);
        const double b = x_at(row + 0.5 + reach, to.x);
        const int last = pixel_at(std::max(a, b) + reach, grid_.columns);
        for (int column = pixel_at(std::min(a, b) - reach, grid_.columns); column <= last; ++column) {
            const double cover = radius + 0.5 - distance_to_segment(from, to, {column + 0.5, row + 0.5});
            raise(grid_.index(column, row), std::min(cover, 2 * radius));
        }
    }
}

void Rasteriser::raise(std::size_t index, double cover) {
    const auto value = static_cast<float>(cover);
    if (value <= cover_[index]) return;
    if (cover_[index] == 0) touched_.push_back(index);
    cover_[index] = value;
}

}  // namespace veld::cli::report
