// Distances seen from above. Only exact operations, so that the stage too is the same on every machine.
#pragma once

#include <cmath>

#include "veld/vector.h"

namespace veld::scenario {

constexpr Vec2 flat(Vec3 at) {
    return {at.x, at.z};
}
constexpr Vec2 between(Vec2 from, Vec2 to) {
    return {to.x - from.x, to.z - from.z};
}
constexpr Vec2 along(Vec2 from, Vec2 way, double share) {
    return {from.x + way.x * share, from.z + way.z * share};
}
inline double size_of(Vec2 way) {
    return std::sqrt(way.x * way.x + way.z * way.z);
}
inline double distance(Vec2 a, Vec2 b) {
    return size_of(between(a, b));
}
inline double distance(Vec3 a, Vec3 b) {
    return distance(flat(a), flat(b));
}

/// The mean of the points that have been added.
class Centroid {
public:
    void add(Vec3 at) {
        sum_ = {sum_.x + at.x, sum_.y + at.y, sum_.z + at.z};
        ++count_;
    }

    [[nodiscard]] double count() const { return count_; }
    [[nodiscard]] Vec3 mean() const { return {sum_.x / count_, sum_.y / count_, sum_.z / count_}; }

private:
    Vec3 sum_;
    double count_ = 0;
};

}  // namespace veld::scenario
