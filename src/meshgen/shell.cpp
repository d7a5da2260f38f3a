// Small operations on a shell.
#include "meshgen/shell.h"

#include <limits>
#include <utility>

namespace veld::skin {

void Shell::smooth() {
    for (Point& point : points) point.normal = {};
    for (const Face& face : faces) {
        // By the root of the area, so that neither slivers nor great faces rule.
        const Float3 out = facing(face);
        const Float3 share = unit(out, {}) * std::sqrt(length(out));
        for (const std::uint32_t corner : face.corners) points[corner].normal = points[corner].normal + share;
    }
    for (Point& point : points) point.normal = unit(point.normal);
}

void Shell::compact() {
    constexpr std::uint32_t unused = std::numeric_limits<std::uint32_t>::max();
    const std::vector<Point> before = std::exchange(points, {});
    std::vector<std::uint32_t> moved(before.size(), unused);
    for (Face& face : faces) {
        for (std::uint32_t& corner : face.corners) {
            if (moved[corner] == unused) moved[corner] = add(before[corner]);
            corner = moved[corner];
        }
    }
}

void Shell::append(const Shell& other) {
    const auto first = static_cast<std::uint32_t>(points.size());
    points.insert(points.end(), other.points.begin(), other.points.end());
    for (Face face : other.faces) {
        for (std::uint32_t& corner : face.corners) corner += first;
        faces.push_back(face);
    }
}

Point bound_to(Float3 at, JointIndex joint, JointIndex other) {
    Point point{at};
    for (const JointIndex each : {joint, other == no_joint ? joint : other})
        point.weights[static_cast<std::size_t>(each)] += 0.5F;
    return point;
}

Point between(const Point& from, const Point& to, float share) {
    Point point{mix(from.at, to.at, share), mix(from.normal, to.normal, share),
                mix(from.care, to.care, share), mix(from.shade, to.shade, share)};
    for (std::size_t joint = 0; joint < point.weights.size(); ++joint)
        point.weights[joint] = mix(from.weights[joint], to.weights[joint], share);
    return point;
}

Shell mirrored(Shell shell, const std::vector<JointIndex>& across) {
    for (Point& point : shell.points) {
        point.at.x = 0 - point.at.x;  // Keeps a zero positive.
        point.normal.x = 0 - point.normal.x;
        const Weights left = point.weights;
        for (std::size_t joint = 0; joint < across.size(); ++joint)
            point.weights[joint] = left[static_cast<std::size_t>(across[joint])];
    }
    for (Face& face : shell.faces) std::swap(face.corners[1], face.corners[2]);
    return shell;
}

}  // namespace veld::skin
