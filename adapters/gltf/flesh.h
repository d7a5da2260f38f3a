// How much of a skin each joint carries, and where.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "spaces.h"

namespace veld::gltf {

struct Box {
    Point low{std::numeric_limits<double>::max()};
    Point high{std::numeric_limits<double>::lowest()};

    void add(const Point& point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] Point middle() const { return (low + high) / 2.0; }
    [[nodiscard]] Point size() const { return empty() ? Point(0) : high - low; }
    [[nodiscard]] double height() const { return size().y; }
};

[[nodiscard]] Box box_of(const Mesh& mesh);
[[nodiscard]] double area_of(const Mesh& mesh, std::size_t first_corner);

/// The skin of a joint, or of several.
struct Lump {
    double share = 0;  ///< Of the whole skin's area.
    Point moment{0};
    Box box{};  ///< Of the vertices that it holds most strongly.

    void add(const Lump& other);
    [[nodiscard]] Point centre() const { return share > 0 ? moment / share : Point(0); }
};

/// Below this share a joint has only stray weights.
inline constexpr double least_flesh = 1e-4;

[[nodiscard]] std::vector<Lump> lumps_of(const Mesh& mesh, std::size_t joints);

/// Joints by their parents, in any order. A root's is -1.
struct Tree {
    std::vector<int> parents{};

    [[nodiscard]] static Tree of(std::span<const Joint> joints);
    [[nodiscard]] int size() const { return static_cast<int>(parents.size()); }
    /// Whether `one` is `other` or lies below it. Neither may be -1.
    [[nodiscard]] bool within(int one, int other) const;
    [[nodiscard]] std::vector<int> children(int joint) const;
    /// From `top` down to `joint`, with both. It is empty if that is not below it.
    [[nodiscard]] std::vector<int> path(int top, int joint) const;
    /// Each joint's with all below it.
    [[nodiscard]] std::vector<Lump> totals(std::span<const Lump> lumps) const;
};

/// Hangs each branch that carries skin but lies outside `body`, as an IK foot or a rigid leg does, on the
/// joint whose skin it joins.
void graft_strays(Tree& tree, int body, const Mesh& mesh, std::span<const Transform> rest);

}  // namespace veld::gltf
