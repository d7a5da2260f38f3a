// The outlines of what stands on a level's ground, where an animal's body would meet it.
#include <algorithm>
#include <set>

#include "map/level/floors.h"

namespace veld::level {
namespace {

// Metres. What is lower than this above the ground is stepped over.
constexpr double band_low = 0.45;
constexpr double edge_spacing = 0.2;
constexpr double thin_wall = 0.1;

constexpr double most_edge_points = 512;

/// The part of some triangles that is in the band, seen from above.
class Footprint {
public:
    explicit Footprint(const Floors& floors) : floors_(&floors) {}

    void add(const Triangle& corners) {
        for (std::size_t side = 0; side < 3; ++side) {
            const Vec3 way = way_between(corners[side], corners[(side + 1) % 3]);
            const std::int32_t steps =
                floor_of(std::min(std::sqrt(dot3(way, way)) / edge_spacing, most_edge_points)) + 1;
            for (std::int32_t step = 0; step < steps; ++step)
                add(moved(corners[side], way, static_cast<double>(step) / steps));
        }
    }

    [[nodiscard]] std::optional<Feature> feature(FeatureKind kind) const {
        std::vector<Vec2> outline = convex_outline(points_);
        if (outline.size() < 2 || length(outline[0] - outline[outline.size() / 2]) < thin_wall / 4)
            return std::nullopt;
        if (outline.size() > 2) return Feature{kind, Shape::polygon(std::move(outline)), height_};
        return Feature{FeatureKind::wall, Shape::line(std::move(outline), thin_wall), height_};
    }

private:
    void add(Vec3 point) {
        const std::optional<double> ground = floors_->ground_at(from_above(point));
        if (!ground) return;
        height_ = std::max(height_, point.y - *ground);
        if (point.y - *ground >= band_low && point.y - *ground <= band_high)
            points_.push_back(from_above(point));
    }

    const Floors* floors_;
    std::vector<Vec2> points_;
    double height_ = 0;
};

/// Such a triangle fills the space between the wall's sides.
bool is_top_of_wall(const Triangle& corners, const Floors& floors) {
    if (normal_of(corners).y <= 0 || !is_narrow(corners, widest_low_wall)) return false;
    const Vec3 middle = moved(moved(corners[0], way_between(corners[0], corners[1]), 1.0 / 3),
                              way_between(corners[0], corners[2]), 1.0 / 3);
    return middle.y - floors.ground_at(from_above(middle)).value_or(middle.y) >= band_low;
}

/// Adds the walls of a mesh.
void add_walls(const Floors& floors, const Collider& mesh, std::vector<Feature>& features) {
    const auto add = [&](const Triangle& corners) {
        Footprint footprint(floors);
        footprint.add(corners);
        std::optional<Feature> feature = footprint.feature(FeatureKind::wall);
        if (!feature) return false;
        features.push_back(*std::move(feature));
        return true;
    };
    const auto square_of = [&](Vec3 corner, int across, int along) {
        const Vec2 at = (from_above(corner) - floors.origin) * (2 / widest_low_wall);
        return std::pair(floor_of(at.x) + across, floor_of(at.z) + along);
    };
    // Coarse cells cannot tell a wall's top from the land's relief, so there its corners must be by a side's.
    const bool coarse = floors.cell > widest_low_wall;
    std::set<std::pair<std::int32_t, std::int32_t>> by_sides;
    std::vector<Triangle> tops;
    mesh.each_triangle([&](const Triangle& corners) {
        const Vec3 normal = normal_of(corners);
        if (length(from_above(normal)) <= steepest_floor * std::abs(normal.y)) {
            if (is_top_of_wall(corners, floors)) tops.push_back(corners);
        } else if (add(corners) && coarse) {
            for (int near = 0; near < 27; ++near)
                by_sides.insert(square_of(corners[near / 9], near / 3 % 3 - 1, near % 3 - 1));
        }
    });
    const auto is_by_side = [&](Vec3 corner) { return by_sides.contains(square_of(corner, 0, 0)); };
    for (const Triangle& corners : tops) {
        if (!coarse || std::ranges::all_of(corners, is_by_side)) add(corners);
    }
}

}  // namespace

bool is_narrow(const Collider& collider, double metres) {
    std::vector<Vec2> points(collider.mesh.vertices.size());
    std::ranges::transform(collider.mesh.vertices, points.begin(), from_above);
    const std::vector<Vec2> outline = convex_outline(std::move(points));
    double area = 0;
    double perimeter = 0;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const Vec2 from = outline[corner] - outline[0];
        const Vec2 to = outline[(corner + 1) % outline.size()] - outline[0];
        area += (from.x * to.z - from.z * to.x) / 2;
        perimeter += length(to - from);
    }
    return 2 * std::abs(area) <= metres * perimeter;
}

bool is_narrow(const Triangle& corners, double metres) {
    double longest = 0;
    for (std::size_t side = 0; side < 3; ++side)
        longest = std::max(longest, length(from_above(way_between(corners[side], corners[(side + 1) % 3]))));
    return std::abs(normal_of(corners).y) <= metres * longest;
}

std::vector<Feature> obstacles_on(const Floors& floors, std::span<const Collider> colliders) {
    std::vector<bool> walked_on(colliders.size());
    for (const GroundCell& cell : floors.ground) {
        if (cell.collider != none) walked_on[cell.collider] = true;
    }
    std::vector<Feature> features;
    for (std::size_t index = 0; index < colliders.size(); ++index) {
        const Collider& collider = colliders[index];
        if (collider.kind == ColliderKind::mesh) {
            add_walls(floors, collider, features);
        } else if (collider.kind == ColliderKind::convex &&
                   (!walked_on[index] || is_narrow(collider, floors.cell))) {
            Footprint footprint(floors);
            collider.each_triangle([&](const Triangle& corners) { footprint.add(corners); });
            if (std::optional<Feature> rock = footprint.feature(FeatureKind::rock))
                features.push_back(*std::move(rock));
        }
    }
    return features;
}

}  // namespace veld::level
