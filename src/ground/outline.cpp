// The geometry of ellipses, polygons and wide lines.
#include "ground/outline.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace veld {
namespace {

constexpr double endless = std::numeric_limits<double>::max();

double distance_to_segment(Vec2 from, Vec2 to, Vec2 point) {
    return length(point - nearest_on_segment(from, to, point));
}

Vec2 nearest_in(const Bounds& box, Vec2 point) {
    return {std::clamp(point.x, box.low.x, box.high.x), std::clamp(point.z, box.low.z, box.high.z)};
}

std::array<Vec2, 4> corners_of(const Bounds& box) {
    return {box.low, Vec2{box.high.x, box.low.z}, box.high, Vec2{box.low.x, box.high.z}};
}

bool crosses(const Bounds& box, Vec2 from, Vec2 to) {
    if (!overlap(box, joined({from, from}, {to, to}))) return false;
    double enter = 0;
    double leave = 1;
    const auto clip = [&](double start, double span, double low, double high) {
        if (span == 0) return start >= low && start <= high;
        const double a = (low - start) / span;
        const double b = (high - start) / span;
        enter = std::max(enter, std::min(a, b));
        leave = std::min(leave, std::max(a, b));
        return enter <= leave;
    };
    return clip(from.x, to.x - from.x, box.low.x, box.high.x) &&
           clip(from.z, to.z - from.z, box.low.z, box.high.z);
}

bool passes_right_of(Vec2 from, Vec2 to, Vec2 point) {
    return (from.z > point.z) != (to.z > point.z) &&
           point.x < from.x + (point.z - from.z) * (to.x - from.x) / (to.z - from.z);
}

double polygon_inset(std::span<const Vec2> corners, Vec2 point) {
    double least = endless;
    bool inside = false;
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
        least = std::min(least, distance_to_segment(from, to, point));
        inside = inside != passes_right_of(from, to, point);
        from = to;
    }
    return inside ? least : -least;
}

}  // namespace

double distance_to_box(const Bounds& box, Vec2 from, Vec2 to) {
    if (crosses(box, from, to)) return 0;
    double least = std::min(length(from - nearest_in(box, from)), length(to - nearest_in(box, to)));
    for (const Vec2 corner : corners_of(box)) least = std::min(least, distance_to_segment(from, to, corner));
    return least;
}

Shape Shape::circle(Vec2 centre, double radius) {
    return ellipse(centre, {radius, radius}, 0);
}

Shape Shape::ellipse(Vec2 centre, Vec2 radii, double rotation) {
    return {.kind = ShapeKind::ellipse, .points = {centre}, .radii = radii, .rotation = rotation};
}

Shape Shape::rect(Vec2 corner, Vec2 opposite) {
    return polygon({corner, {opposite.x, corner.z}, opposite, {corner.x, opposite.z}});
}

Shape Shape::polygon(std::vector<Vec2> corners) {
    return {.kind = ShapeKind::polygon, .points = std::move(corners)};
}

Shape Shape::line(std::vector<Vec2> vertices, double width) {
    return {.kind = ShapeKind::line, .points = std::move(vertices), .width = width};
}

Outline Outline::of(const Shape& shape) {
    return {
        shape.kind, shape.points, shape.radii, {cosine(shape.rotation), sine(shape.rotation)}, shape.width};
}

Bounds Outline::bounds() const {
    Bounds box{points.front(), points.front()};
    for (const Vec2 point : points) {
        box = {{std::min(box.low.x, point.x), std::min(box.low.z, point.z)},
               {std::max(box.high.x, point.x), std::max(box.high.z, point.z)}};
    }
    if (kind == ShapeKind::ellipse) return grown(box, std::max(radii.x, radii.z));
    return kind == ShapeKind::line ? grown(box, width / 2) : box;
}

Vec2 Outline::centre() const {
    Vec2 sum;
    for (const Vec2 point : points) sum = sum + point;
    return sum * (1 / static_cast<double>(points.size()));
}

double Outline::reach(Vec2 point, Vec2 semi_axes) const {
    const Vec2 offset = point - points.front();
    return length(Vec2{dot(offset, axis) / semi_axes.x, dot(offset, {-axis.z, axis.x}) / semi_axes.z});
}

double Outline::inset(Vec2 point) const {
    if (kind == ShapeKind::ellipse) return (1 - reach(point, radii)) * std::min(radii.x, radii.z);
    if (kind == ShapeKind::polygon) return polygon_inset(points, point);
    double least = endless;
    for (std::size_t i = 1; i < points.size(); ++i) {
        least = std::min(least, distance_to_segment(points[i - 1], points[i], point));
    }
    return width / 2 - least;
}

bool Outline::holds(Vec2 point) const {
    if (kind != ShapeKind::polygon) return inset(point) >= 0;
    bool inside = false;
    Vec2 from = points.back();
    for (const Vec2 to : points) inside = inside != passes_right_of(std::exchange(from, to), to, point);
    return inside;
}

double Outline::nearest_vertex(Vec2 point) const {
    double least = endless;
    double found = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (const double distance = distance_to_segment(points[i - 1], points[i], point); distance < least) {
            least = distance;
            found = static_cast<double>(i - 1) + saturate(share_along(points[i - 1], points[i], point));
        }
    }
    return found;
}

double Outline::progress(Vec2 point) const {
    double least = endless;
    double found = 0;
    double total = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double size = length(points[i] - points[i - 1]);
        if (const double distance = distance_to_segment(points[i - 1], points[i], point); distance < least) {
            const double share = share_along(points[i - 1], points[i], point);
            const bool beyond = (i == 1 && share < 0) || (i + 1 == points.size() && share > 1);
            least = distance;
            found = total + size * (beyond ? share : saturate(share));
        }
        total += size;
    }
    return total > 0 ? found / total : 0;
}

Outline Outline::clipped(const Bounds& box) const {
    const Bounds reach_box = grown(box, width / 2);
    std::size_t first = points.size();
    std::size_t last = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (!crosses(reach_box, points[i - 1], points[i])) continue;
        first = std::min(first, i - 1);
        last = i;
    }
    Outline part = *this;
    part.points = last == 0 ? std::span<const Vec2>() : points.subspan(first, last - first + 1);
    return part;
}

}  // namespace veld
