// From a feature to prisms, and the tests of a point and a sight line against one.
#include "volumes.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace veld::detour {
namespace {

// Metres.
constexpr double usual_height = 2;
/// How far below its base a feature still stands on a floor, as on a slope.
constexpr double footing = 1.5;
constexpr double forest_height = 8;

std::optional<VolumeKind> volume_kind(const Feature& feature) {
    switch (feature.kind) {
        case FeatureKind::forest: return VolumeKind::forest;
        case FeatureKind::water: return VolumeKind::water;
        case FeatureKind::gate: return feature.open ? VolumeKind::open_gate : VolumeKind::solid;
        case FeatureKind::wall:
        case FeatureKind::structure:
        case FeatureKind::rock:
        case FeatureKind::tree: return VolumeKind::solid;
        default: return std::nullopt;
    }
}

constexpr Vec2 turned(Vec2 a, Vec2 by) {
    return {a.x * by.x - a.z * by.z, a.x * by.z + a.z * by.x};
}

/// The cosine and the sine, by doubling a small angle.
Vec2 direction_at(double radians) {
    constexpr int doublings = 16;
    const double small = radians / (1 << doublings);
    Vec2 way{1 - small * small / 2, small - small * small * small / 6};
    for (int round = 0; round < doublings; ++round) way = turned(way, way);
    return way;
}

std::vector<std::vector<Vec2>> outlines_of(const Shape& shape, double thinnest) {
    if (shape.kind == ShapeKind::polygon) return {shape.points};
    std::vector<std::vector<Vec2>> outlines;
    if (shape.kind == ShapeKind::ellipse && shape.points.size() == 1) {
        // Sixteen corners, with no sine from the C library, whose last bit differs between machines.
        constexpr Vec2 step{0.9238795325112867, 0.3826834323650898};
        const Vec2 axis = direction_at(shape.rotation);
        std::vector<Vec2>& outline = outlines.emplace_back();
        for (Vec2 way{1, 0}; outline.size() < 16; way = turned(way, step)) {
            const Vec2 at = turned({way.x * std::max(shape.radii.x, thinnest / 2),
                                    way.z * std::max(shape.radii.z, thinnest / 2)},
                                   axis);
            outline.push_back({shape.points[0].x + at.x, shape.points[0].z + at.z});
        }
    }
    for (std::size_t end = 1; shape.kind == ShapeKind::line && end < shape.points.size(); ++end) {
        const Vec2 from = shape.points[end - 1];
        const Vec2 to = shape.points[end];
        const Vec2 span{to.x - from.x, to.z - from.z};
        const double scale = std::max(shape.width, thinnest) / 2 /
                             std::max(std::sqrt(span.x * span.x + span.z * span.z), 1e-9);
        const Vec2 half{span.x * scale, span.z * scale};
        outlines.push_back({{from.x - half.x - half.z, from.z - half.z + half.x},
                            {from.x - half.x + half.z, from.z - half.z - half.x},
                            {to.x + half.x + half.z, to.z + half.z - half.x},
                            {to.x + half.x - half.z, to.z + half.z + half.x}});
    }
    return outlines;
}

}  // namespace

bool Volume::holds(Point at) const {
    bool inside = false;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const Point& a = outline[corner];
        const Point& b = outline[(corner + 1) % outline.size()];
        if ((a[2] > at[2]) != (b[2] > at[2]) && at[0] < a[0] + (b[0] - a[0]) * (at[2] - a[2]) / (b[2] - a[2]))
            inside = !inside;
    }
    return inside && at[1] >= bottom && at[1] <= top;
}

bool Volume::blocks(Point from, Point to) const {
    const auto side_of = [](const Point& a, const Point& b, const Point& at) {
        return (b[0] - a[0]) * (at[2] - a[2]) - (b[2] - a[2]) * (at[0] - a[0]);
    };
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const Point& a = outline[corner];
        const Point& b = outline[(corner + 1) % outline.size()];
        const float before = side_of(a, b, from);
        const float after = side_of(a, b, to);
        if ((before > 0) == (after > 0) || (side_of(from, to, a) > 0) == (side_of(from, to, b) > 0)) continue;
        const float height = from[1] + (to[1] - from[1]) * before / (before - after);
        if (height >= bottom && height <= top) return true;
    }
    return false;
}

std::vector<Volume> volumes_of(std::uint64_t id, const Feature& feature, double y, Vec3 origin,
                               double thinnest) {
    const std::optional<VolumeKind> kind = volume_kind(feature);
    if (!kind) return {};
    double bottom = y - footing;
    double top = y + feature.height.value_or(kind == VolumeKind::forest ? forest_height : usual_height);
    if (kind == VolumeKind::water) {
        bottom -= feature.depth;
        top = y;
    }
    std::vector<Volume> volumes;
    for (const std::vector<Vec2>& outline : outlines_of(feature.shape, thinnest)) {
        Volume& volume = volumes.emplace_back(
            Volume{id, *kind, {}, static_cast<float>(bottom - origin.y), static_cast<float>(top - origin.y)});
        for (const Vec2 at : outline)
            volume.outline.push_back(
                {static_cast<float>(at.x - origin.x), 0, static_cast<float>(at.z - origin.z)});
    }
    return volumes;
}

}  // namespace veld::detour
