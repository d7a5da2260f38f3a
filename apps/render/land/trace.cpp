// Distances to ellipses, polygons and wide lines.
#include "render/land/trace.h"

#include <limits>

namespace veld::render {
namespace {

bool same_places(Vec2 one, Vec2 other) {
    return one.x == other.x && one.z == other.z;
}

double gap_to(dvec2 from, dvec2 to, dvec2 at) {
    const dvec2 run = to - from;
    return glm::distance(
        at, from + run * std::clamp(glm::dot(at - from, run) / (glm::dot(run, run) + 1e-12), 0.0, 1.0));
}

}  // namespace

Trace::Trace(const Feature& of)
    : feature(of), axis_(std::cos(of.shape.rotation), std::sin(of.shape.rotation)) {
    for (const Vec2 point : of.shape.points) points.push_back(to_glm(point));
    if (points.empty()) points.emplace_back(0);
    box = {points.front(), points.front()};
    for (const dvec2 point : points) box = {glm::min(box.low, point), glm::max(box.high, point)};
    if (of.shape.kind == ShapeKind::line) box = box.grown(of.shape.width / 2);
    if (of.shape.kind == ShapeKind::ellipse) box = box.grown(std::max(of.shape.radii.x, of.shape.radii.z));
}

double Trace::inset(dvec2 at) const {
    if (feature.shape.kind == ShapeKind::ellipse) {
        const dvec2 radii = to_glm(feature.shape.radii);
        const dvec2 way = at - points.front();
        const dvec2 shares = dvec2(glm::dot(way, axis_), way.y * axis_.x - way.x * axis_.y) / radii;
        const double reach = glm::length(shares);
        return reach < 1e-9 ? std::min(radii.x, radii.y) : (1 - reach) * reach / glm::length(shares / radii);
    }
    const bool closed = feature.shape.kind == ShapeKind::polygon;
    double gap = std::numeric_limits<double>::max();
    int crossings = 0;
    dvec2 last = closed ? points.back() : points.front();
    for (const dvec2 next : points) {
        gap = std::min(gap, gap_to(last, next, at));
        if ((last.y > at.y) != (next.y > at.y))
            crossings += at.x < glm::mix(last.x, next.x, (at.y - last.y) / (next.y - last.y)) ? 1 : 0;
        last = next;
    }
    if (!closed) return feature.shape.width / 2 - gap;
    return crossings % 2 == 1 ? gap : -gap;
}

std::vector<dvec2> Trace::corners(int round_an_ellipse) const {
    if (feature.shape.kind != ShapeKind::ellipse) return points;
    std::vector<dvec2> ring;
    for (int step = 0; step < round_an_ellipse; ++step) {
        const double angle = full_turn * static_cast<double>(step) / round_an_ellipse;
        ring.push_back(points.front() + axis_ * (feature.shape.radii.x * std::cos(angle)) +
                       dvec2(-axis_.y, axis_.x) * (feature.shape.radii.z * std::sin(angle)));
    }
    return ring;
}

std::vector<Trace> Trace::pieces() const {
    const Shape& shape = feature.shape;
    if (shape.kind != ShapeKind::line || shape.points.size() < 3) return {*this};
    std::vector<Trace> stretches;
    Feature stretch = feature;
    for (std::size_t index = 1; index < shape.points.size(); ++index) {
        stretch.shape.points = {shape.points[index - 1], shape.points[index]};
        stretches.emplace_back(stretch);
    }
    return stretches;
}

bool same_features(const Feature& one, const Feature& other) {
    return one.kind == other.kind && one.height == other.height && one.depth == other.depth &&
           one.edge == other.edge && one.open == other.open && one.dig == other.dig &&
           same_places(one.crown, other.crown) && one.shape.kind == other.shape.kind &&
           one.shape.width == other.shape.width && one.shape.rotation == other.shape.rotation &&
           same_places(one.shape.radii, other.shape.radii) &&
           std::ranges::equal(one.shape.points, other.shape.points, same_places);
}

}  // namespace veld::render
