// The left half of a body as a distance field: tapered masses, melted together.
#pragma once

#include <optional>
#include <vector>

#include "anatomy/geometry.h"

namespace veld::skin {

struct Knot {
    Float3 at{};
    float radius = 0;
    JointIndex joint = 0;  ///< What moves the stretch from here to the next knot.
};

struct Plane {
    Float3 through{};
    Float3 normal{};

    [[nodiscard]] float above(Float3 point) const { return dot(point - through, normal); }
};

/// A ball, or a chain of tapered capsules.
struct Mass {
    std::vector<Knot> knots{};
    float blend = 0;             ///< The gap across which it melts into the masses before it.
    float width = 1;             ///< Times its radius, from side to side.
    float squareness = 0;        ///< 0 is round, and 1 a box with soft corners.
    float care = 1;              ///< How much detail it keeps, against other masses of its radius.
    std::optional<Plane> cut{};  ///< What lies above this is left off.
};

/// A mass, made ready to be measured from.
class Solid {
public:
    /// No radius is less than `finest`.
    explicit Solid(const Mass& mass, float finest = 0);

    struct Nearest {
        float distance = 1e9F;  ///< Negative inside.
        float radius = 0;
        JointIndex joint = 0;
        float care = 1;
    };
    [[nodiscard]] Nearest nearest(Float3 point) const;
    float operator()(Float3 point) const { return nearest(point).distance; }

private:
    friend class Sdf;

    /// With x divided by the width.
    struct Stretch {
        Float3 from;
        Float3 along;
        float length;
        float radius;
        float taper;  ///< Radius gained for each unit of length.
        float lean;   ///< How far along the nearest ball moves, for each unit from the axis.
        JointIndex joint;
    };

    [[nodiscard]] bool farther_than(Float3 point, float distance) const;

    std::vector<Stretch> stretches_;
    float blend_;
    float narrowing_;
    float squareness_;
    float care_;
    float bevel_;
    std::optional<Plane> cut_;
    Float3 low_{1e9F, 1e9F, 1e9F};
    Float3 high_{-1e9F, -1e9F, -1e9F};
};

class Sdf {
public:
    /// Nothing is thinner than `finest` in radius.
    explicit Sdf(const std::vector<Mass>& masses, float finest = 0);

    /// About the distance to the surface, and negative inside.
    float operator()(Float3 point) const;
    /// Of the one mass that is nearest.
    [[nodiscard]] Solid::Nearest nearest(Float3 point) const;
    /// Outward, over a span of twice `step`.
    [[nodiscard]] Float3 normal(Float3 point, float step) const;
    /// Where a line from a point inside comes out. A point outside stays where it is.
    [[nodiscard]] Float3 surface(Float3 inside, Float3 way) const;

    /// Corners of a box that holds it.
    Float3 low{1e9F, 1e9F, 1e9F};
    Float3 high{-1e9F, -1e9F, -1e9F};

private:
    std::vector<Solid> solids_;
};

}  // namespace veld::skin
