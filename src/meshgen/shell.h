// A mesh while it is being made, in its plan's units.
#pragma once

#include <array>
#include <vector>

#include "anatomy/geometry.h"
#include "species/look_tables.h"

namespace veld::skin {

/// How much each joint moves a point. No plan has more joints.
using Weights = std::array<float, 28>;

struct Point {
    Float3 at{};
    Float3 normal{};
    float care = 1;  ///< How much an error here counts, when the mesh is thinned.
    float shade = 1;
    Weights weights{};
};

struct Face {
    std::array<std::uint32_t, 3> corners{};
    Hue hue = Hue::coat;
};

struct Shell {
    std::vector<Point> points{};
    std::vector<Face> faces{};

    std::uint32_t add(const Point& point) {
        points.push_back(point);
        return static_cast<std::uint32_t>(points.size() - 1);
    }

    /// Outward, and twice as long as the face's area.
    [[nodiscard]] Float3 facing(const Face& face) const {
        const Float3 first = points[face.corners[0]].at;
        return cross(points[face.corners[1]].at - first, points[face.corners[2]].at - first);
    }

    /// Sets each normal from the faces round it.
    void smooth();
    /// Takes out the points that no face uses.
    void compact();
    void append(const Shell& other);
};

/// A point that follows one joint, or two equally.
[[nodiscard]] Point bound_to(Float3 at, JointIndex joint, JointIndex other = no_joint);
[[nodiscard]] Point between(const Point& from, const Point& to, float share);

/// The same on the other side. `across` gives each joint's twin.
[[nodiscard]] Shell mirrored(Shell shell, const std::vector<JointIndex>& across);

}  // namespace veld::skin
