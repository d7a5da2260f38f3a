// A sum of squared distances to planes, as in Garland and Heckbert's simplification.
#pragma once

#include <array>

#include "anatomy/geometry.h"

namespace veld::skin {

class Quadric {
public:
    void add_plane(Float3 normal, Float3 through, double weight) {
        const std::array<double, 4> plane{normal.x, normal.y, normal.z, -dot(normal, through)};
        std::size_t term = 0;
        for (std::size_t row = 0; row < 4; ++row) {
            for (std::size_t column = row; column < 4; ++column)
                terms_[term++] += weight * plane[row] * plane[column];
        }
    }

    void add_point(Float3 at, double weight) {
        for (const Float3 axis : {Float3{1, 0, 0}, Float3{0, 1, 0}, Float3{0, 0, 1}})
            add_plane(axis, at, weight);
    }

    Quadric operator+(Quadric other) const {
        for (std::size_t term = 0; term < terms_.size(); ++term) other.terms_[term] += terms_[term];
        return other;
    }

    /// The weight of all its planes.
    [[nodiscard]] double weight() const { return terms_[0] + terms_[4] + terms_[7]; }

    [[nodiscard]] double error(Float3 at) const {
        const auto [xx, xy, xz, xw, yy, yz, yw, zz, zw, ww] = terms_;
        return at.x * (xx * at.x + 2 * (xy * at.y + xz * at.z + xw)) +
               at.y * (yy * at.y + 2 * (yz * at.z + yw)) + at.z * (zz * at.z + 2 * zw) + ww;
    }

    /// The x at which the error is least. It must hold a point.
    [[nodiscard]] double best_x() const {
        const auto [xx, xy, xz, xw, yy, yz, yw, zz, zw, ww] = terms_;
        const double first = yy * zz - yz * yz;
        const double second = xz * yz - xy * zz;
        const double third = xy * yz - xz * yy;
        return -(xw * first + yw * second + zw * third) / (xx * first + xy * second + xz * third);
    }

    /// The place with this x at which the error is least.
    [[nodiscard]] Float3 best_at(double x) const {
        const auto [xx, xy, xz, xw, yy, yz, yw, zz, zw, ww] = terms_;
        const double up = -(yw + xy * x);
        const double ahead = -(zw + xz * x);
        const double scale = 1 / (yy * zz - yz * yz);
        return {static_cast<float>(x), static_cast<float>((up * zz - ahead * yz) * scale),
                static_cast<float>((ahead * yy - up * yz) * scale)};
    }

private:
    std::array<double, 10> terms_{};
};

}  // namespace veld::skin
