// Ear clipping. A convex face comes out as a fan about its first corner.
#include "polygon.h"

#include <algorithm>

namespace veld::files {
namespace {

/// Twice the triangle's area, along its normal.
Vec3 swept(Vec3 a, Vec3 b, Vec3 c) {
    const Vec3 u{b.x - a.x, b.y - a.y, b.z - a.z};
    const Vec3 v{c.x - a.x, c.y - a.y, c.z - a.z};
    return {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
}

class Face {
public:
    Face(const std::vector<Vec3>& vertices, const std::vector<std::uint32_t>& corners)
        : vertices_(&vertices), corners_(&corners) {
        for (std::size_t i = 2; i < corners.size(); ++i) {
            const Vec3 part = swept(at(0), at(i - 1), at(i));
            normal_ = {normal_.x + part.x, normal_.y + part.y, normal_.z + part.z};
        }
    }

    /// Above 0 where the outline turns the way that it winds.
    [[nodiscard]] double bend(std::size_t corner) const { return turn(before(corner), corner, corner + 1); }

    /// Whether the corner can be cut off with no other in it.
    [[nodiscard]] bool is_ear(std::size_t corner) const {
        if (!(bend(corner) > 0)) return false;
        for (std::size_t other = corner + 2; other < before(corner); ++other) {
            if (turn(before(corner), corner, other) > 0 && turn(corner, corner + 1, other) > 0 &&
                turn(corner + 1, before(corner), other) >= 0)
                return false;
        }
        return true;
    }

private:
    [[nodiscard]] std::size_t before(std::size_t corner) const { return corner + corners_->size() - 1; }
    [[nodiscard]] Vec3 at(std::size_t corner) const {
        return (*vertices_)[(*corners_)[corner % corners_->size()]];
    }

    [[nodiscard]] double turn(std::size_t a, std::size_t b, std::size_t c) const {
        const Vec3 area = swept(at(a), at(b), at(c));
        return area.x * normal_.x + area.y * normal_.y + area.z * normal_.z;
    }

    const std::vector<Vec3>* vertices_;
    const std::vector<std::uint32_t>* corners_;
    Vec3 normal_{};
};

void clip_ears(std::vector<std::uint32_t>& corners, TriangleMesh& mesh) {
    const Face face(mesh.vertices, corners);
    bool concave = false;
    for (std::size_t corner = 0; corner < corners.size(); ++corner)
        concave = concave || face.bend(corner) < 0;
    // An outline that crosses itself runs out of ears.
    for (std::size_t corner = 1, misses = 0; concave && corners.size() > 3 && misses < corners.size();) {
        const std::size_t count = corners.size();
        corner %= count;
        if (!face.is_ear(corner)) {
            ++corner;
            ++misses;
            continue;
        }
        mesh.indices.insert(mesh.indices.end(), {corners[(corner + count - 1) % count], corners[corner],
                                                 corners[(corner + 1) % count]});
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(corner));
        misses = 0;
    }
}

}  // namespace

void add_polygon(std::vector<std::uint32_t>& corners, TriangleMesh& mesh) {
    if (corners.size() > 3) clip_ears(corners, mesh);
    for (std::size_t i = 2; i < corners.size(); ++i)
        mesh.indices.insert(mesh.indices.end(), {corners[0], corners[i - 1], corners[i]});
    corners.clear();
}

}  // namespace veld::files
