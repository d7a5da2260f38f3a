// Between a model's plain numbers and GLM's, and between sRGB and linear light.
#pragma once

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/matrix.hpp>

#include "veld/model.h"

namespace veld::gltf {

using Point = glm::dvec3;
using Turn = glm::dquat;
using Matrix = glm::dmat4;

inline Point point_of(Float3 point) {
    return {point.x, point.y, point.z};
}

inline Float3 plain(const Point& point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)};
}

inline Turn turn_of(Quaternion turn) {
    return {turn.w, turn.x, turn.y, turn.z};
}

inline Quaternion plain(const Turn& turn) {
    return {static_cast<float>(turn.x), static_cast<float>(turn.y), static_cast<float>(turn.z),
            static_cast<float>(turn.w)};
}

inline Matrix matrix_of(const Point& translation, const Turn& rotation, const Point& scale) {
    Matrix matrix = glm::mat4_cast(rotation);
    for (int axis = 0; axis < 3; ++axis) matrix[axis] *= scale[axis];
    matrix[3] = {translation, 1};
    return matrix;
}

inline Matrix matrix_of(const Transform& transform) {
    return matrix_of(point_of(transform.translation), turn_of(transform.rotation), Point(transform.scale));
}

inline Matrix shift_of(const Point& translation) {
    return matrix_of(translation, Turn(1, 0, 0, 0), Point(1));
}

/// From 0xRRGGBB.
inline Point linear_light(std::uint32_t colour) {
    Point light;
    for (int channel = 0; channel < 3; ++channel) {
        const double value = ((colour >> (16 - 8 * channel)) & 0xFFU) / 255.0;
        light[channel] = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    }
    return light;
}

inline std::uint32_t srgb(const Point& light) {
    std::uint32_t colour = 0;
    for (int channel = 0; channel < 3; ++channel) {
        const double value = std::clamp(light[channel], 0.0, 1.0);
        const double coded = value <= 0.0031308 ? value * 12.92 : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
        colour = colour << 8U | static_cast<std::uint32_t>(std::lround(coded * 255));
    }
    return colour;
}

}  // namespace veld::gltf
