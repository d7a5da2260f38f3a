// Convex hulls, in three dimensions and in two.
#include <algorithm>
#include <set>

#include "base/sorting.h"
#include "map/level/colliders.h"

namespace veld::level {
namespace {

/// Metres by which a point must lie outside a hull to count.
constexpr double hull_tolerance = 1e-4;

using Face = std::array<std::uint32_t, 3>;

/// The point for which `measure` is greatest.
std::uint32_t most_by(std::span<const Vec3> points, const auto& measure) {
    return static_cast<std::uint32_t>(std::ranges::max_element(points, {}, measure) - points.begin());
}

/// Takes out the faces that see a point, and joins it to the rim that they leave.
void add_to_hull(std::span<const Vec3> points, std::uint32_t point, std::vector<Face>& faces) {
    std::set<std::pair<std::uint32_t, std::uint32_t>> rim;
    std::erase_if(faces, [&](const Face& face) {
        const Vec3 normal = normal_of({points[face[0]], points[face[1]], points[face[2]]});
        if (dot3(normal, way_between(points[face[0]], points[point])) <=
            hull_tolerance * std::sqrt(dot3(normal, normal)))
            return false;
        for (std::size_t side = 0; side < 3; ++side) {
            if (rim.erase({face[(side + 1) % 3], face[side]}) == 0)
                rim.emplace(face[side], face[(side + 1) % 3]);
        }
        return true;
    });
    for (const auto& [from, to] : rim) faces.push_back({from, to, point});
}

}  // namespace

LevelTriangles convex_hull(std::span<const Vec3> points) {
    LevelTriangles hull{{points.begin(), points.end()}};
    const auto size = [](Vec3 way) { return dot3(way, way); };
    const std::uint32_t a = most_by(points, [&](Vec3 at) { return size(way_between(points[0], at)); });
    const std::uint32_t b = most_by(points, [&](Vec3 at) { return size(way_between(points[a], at)); });
    const std::uint32_t c =
        most_by(points, [&](Vec3 at) { return size(normal_of({points[a], points[b], at})); });
    const Vec3 normal = normal_of({points[a], points[b], points[c]});
    if (size(normal) < square(square(hull_tolerance))) return hull;
    const auto height = [&](Vec3 at) {
        return dot3(normal, way_between(points[a], at)) / std::sqrt(size(normal));
    };
    std::uint32_t d = most_by(points, [&](Vec3 at) { return std::abs(height(at)); });
    if (std::abs(height(points[d])) < 10 * hull_tolerance) {
        d = static_cast<std::uint32_t>(points.size());
        const Vec3 middle =
            moved(moved(moved({}, points[a], 1.0 / 3), points[b], 1.0 / 3), points[c], 1.0 / 3);
        hull.vertices.push_back(
            moved(middle, normal, (normal.y > 0 ? -100 : 100) * hull_tolerance / std::sqrt(size(normal))));
    }
    std::vector<Face> faces{{a, b, c}, {a, c, b}};
    add_to_hull(hull.vertices, d, faces);
    // A hull of n points has at most 2n faces. Only rounding could make more.
    for (std::uint32_t point = 0; point < points.size() && faces.size() < 4 * hull.vertices.size(); ++point)
        add_to_hull(hull.vertices, point, faces);
    for (const Face& face : faces) hull.indices.insert(hull.indices.end(), face.begin(), face.end());
    return hull;
}

/// By Andrew's monotone chain.
std::vector<Vec2> convex_outline(std::vector<Vec2> points) {
    sort_range(points, {}, [](Vec2 at) { return std::pair(at.x, at.z); });
    std::vector<Vec2> outline;
    for (int chain = 0; chain < 2 && !points.empty(); ++chain) {
        const std::size_t first = outline.size();
        for (const Vec2 point : points) {
            while (outline.size() >= first + 2) {
                const Vec2 along = outline.back() - outline[outline.size() - 2];
                const Vec2 onward = point - outline.back();
                if (along.x * onward.z - along.z * onward.x > 0) break;
                outline.pop_back();
            }
            outline.push_back(point);
        }
        outline.pop_back();
        std::ranges::reverse(points);
    }
    // Points along one side leave corners that are only rounding.
    for (std::size_t corner = outline.size(); corner-- > 0 && outline.size() > 2;) {
        const Vec2 before = outline[(corner + outline.size() - 1) % outline.size()];
        const Vec2 after = outline[(corner + 1) % outline.size()];
        if (length(nearest_on_segment(before, after, outline[corner]) - outline[corner]) <
            50 * hull_tolerance)
            outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(corner));
    }
    return outline;
}

}  // namespace veld::level
