// Finding somewhere for a body to stand.
#include "ground/open_ground.h"

#include <algorithm>

#include "base/maths.h"

namespace veld {

SweepResult settle(const Ground& ground, const Passability& body, Vec3 at) {
    const Sweep sweep{&body, at, {}};
    SweepResult result;
    ground.sweep({&sweep, 1}, {&result, 1});
    return result;
}

std::optional<Vec3> nearest_open(const Ground& ground, const Passability& body, Vec3 at, double spacing,
                                 double reach) {
    if (ground.is_open(body, at)) return at;
    // Far out, the rings and their points spread in proportion, which keeps the work logarithmic in `reach`.
    constexpr double spread = 1.0 / 16;
    double radius = spacing;
    while (radius <= reach) {
        const double gap = std::max(spacing, radius * spread);
        const auto count = static_cast<std::int32_t>(std::ceil(2 * pi * radius / gap));
        for (std::int32_t i = 0; i < count; ++i) {
            const double angle = 2 * pi * i / count;
            const Vec3 point{at.x + radius * sine(angle), at.y, at.z + radius * cosine(angle)};
            if (ground.is_open(body, point)) return point;
        }
        radius += gap;
    }
    return std::nullopt;
}

}  // namespace veld
