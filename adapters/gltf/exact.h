// What libm would otherwise do, from operations that give the same bits everywhere. A hit shape is fitted to
// what is loaded, and two machines must agree on it.
#pragma once

#include <array>

#include "spaces.h"

namespace veld::gltf {

/// Of a number that is 0 or more.
inline double cube_root(double value) {
    if (!std::isnormal(value)) return value;
    int exponent = 0;
    static_cast<void>(std::frexp(value, &exponent));
    double root = std::ldexp(1.0, exponent / 3);
    for (int round = 0; round < 8; ++round) root = (2 * root + value / (root * root)) / 3;
    return root;
}

/// About the upright, to the left, by up to a whole turn.
inline Turn yawed(double degrees) {
    const double half = glm::radians(degrees) / 2;
    std::array<double, 2> sums{};  // The cosine's series, and the sine's.
    double term = 1;
    for (std::size_t power = 0; power < 32; ++power) {
        sums[power % 2] += power % 4 < 2 ? term : -term;
        term *= half / static_cast<double>(power + 1);
    }
    return glm::normalize(Turn(sums[0], 0, sums[1], 0));
}

/// Along the shorter arc, at an even pace: it is halved until a straight line will do.
inline Turn between(Turn from, Turn to, double share) {
    if (glm::dot(from, to) < 0) to = -to;
    for (int round = 0; round < 6; ++round) {
        const Turn middle = glm::normalize(from + to);
        (share < 0.5 ? to : from) = middle;
        share = share < 0.5 ? 2 * share : 2 * share - 1;
    }
    return glm::normalize(from * (1 - share) + to * share);
}

/// The shortest turn from one direction to another, which is not its opposite.
inline Turn swing(const Point& from, const Point& to) {
    const Point halfway = glm::normalize(glm::normalize(from) + glm::normalize(to));
    return {glm::dot(glm::normalize(from), halfway), glm::cross(glm::normalize(from), halfway)};
}

}  // namespace veld::gltf
