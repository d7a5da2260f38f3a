// A short vector in three dimensions.
#pragma once

#include <algorithm>

#include "base/maths.h"

namespace veld {

struct Air {
    float x = 0;
    float y = 0;
    float z = 0;

    static void list(auto& self, auto& visit) {
        visit("x", self.x);
        visit("y", self.y);
        visit("z", self.z);
    }
};

constexpr Air operator+(Air a, Air b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Air operator-(Air a, Air b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Air operator*(Air a, float scale) {
    return {a.x * scale, a.y * scale, a.z * scale};
}
constexpr float dot(Air a, Air b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
inline float length(Air a) {
    return std::sqrt(dot(a, a));
}
inline Air capped(Air a, float limit) {
    return a * (limit / std::max(length(a), limit));
}
constexpr Air in_air(Offset a, float y = 0) {
    return {a.x, y, a.z};
}
constexpr Offset level_part(Air a) {
    return {a.x, a.z};
}

}  // namespace veld
