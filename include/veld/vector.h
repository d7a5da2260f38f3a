// Points and directions: metres, Y up, right-handed, +Z forward. Every yaw is radians, from +Z toward +X.
#pragma once

namespace veld {

/// A point or direction seen from above.
struct Vec2 {
    double x = 0;
    double z = 0;
};

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;
};

/// An upright box of any height.
struct Bounds {
    Vec2 low{};
    Vec2 high{};
};

}  // namespace veld
