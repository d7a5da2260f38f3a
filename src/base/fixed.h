// Fixed-point positions, which round in the same way everywhere in a world.
#pragma once

#include <algorithm>
#include <cstdint>

#include "base/maths.h"

namespace veld {

inline constexpr std::int32_t units_per_metre = 8192;
inline constexpr float metres_per_unit = 1.0F / units_per_metre;

/// The longest side of a map in metres. With the margin, any two positions differ by less than 2³¹ units.
inline constexpr double max_extent = 200000;
/// Metres beyond the largest map's edges at which outside positions are held.
inline constexpr double extent_margin = 25000;
/// Metres above and below 0 at which heights are held.
inline constexpr double max_altitude = 100000;

/// A position seen from above, in units from the world's origin.
struct Fixed2 {
    std::int32_t x = 0;
    std::int32_t z = 0;

    bool operator==(const Fixed2&) const = default;

    static void list(auto& self, auto& visit) {
        visit("x", self.x);
        visit("z", self.z);
    }
};

struct Fixed3 {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t z = 0;

    [[nodiscard]] constexpr Fixed2 spot() const { return {x, z}; }

    static void list(auto& self, auto& visit) {
        visit("x", self.x);
        visit("y", self.y);
        visit("z", self.z);
    }
};

constexpr std::int32_t to_units(double metres) {
    return nearest(metres * units_per_metre);
}
constexpr float to_metres(std::int32_t units) {
    return static_cast<float>(units) * metres_per_unit;
}

constexpr Vec2f operator-(Fixed2 a, Fixed2 b) {
    return {to_metres(a.x - b.x), to_metres(a.z - b.z)};
}

/// Units along one axis, held within the range that positions may have.
constexpr std::int32_t held(std::int64_t units) {
    return static_cast<std::int32_t>(
        std::clamp<std::int64_t>(units, to_units(-extent_margin), to_units(max_extent + extent_margin)));
}

constexpr Fixed2 operator+(Fixed2 a, Vec2f b) {
    return {held(std::int64_t{a.x} + to_units(b.x)), held(std::int64_t{a.z} + to_units(b.z))};
}

/// Converts between the host's metres and a world's units. From units and back is exact.
class Frame {
public:
    Frame() = default;
    explicit Frame(Vec2 origin) : origin_{snapped(origin.x), snapped(origin.z)} {}

    [[nodiscard]] Vec2 origin() const { return origin_; }

    [[nodiscard]] Fixed2 spot(Vec2 at) const { return {across(at.x - origin_.x), across(at.z - origin_.z)}; }

    [[nodiscard]] Fixed3 point(Vec3 at) const {
        const Fixed2 flat = spot(from_above(at));
        return {flat.x, to_units(std::clamp(at.y, -max_altitude, max_altitude)), flat.z};
    }

    [[nodiscard]] Vec2 metres(Fixed2 at) const { return {origin_.x + at.x * unit, origin_.z + at.z * unit}; }
    [[nodiscard]] Vec3 metres(Fixed3 at) const { return at_height(metres(at.spot()), at.y * unit); }

private:
    static constexpr double unit = 1.0 / units_per_metre;

    static double snapped(double metres) { return std::floor(metres * units_per_metre) * unit; }
    static std::int32_t across(double metres) {
        return to_units(std::clamp(metres, -extent_margin, max_extent + extent_margin));
    }

    Vec2 origin_;
};

}  // namespace veld
