// Where a gate cuts the wall that it lies on.
#pragma once

#include <optional>

#include "ground/stamps.h"

namespace veld {

/// Metres to either side of a gate that a doorway may reach. A thicker wall is not cut through.
inline constexpr double deepest_cut = 16;

/// A stretch of a segment, as shares of its length.
struct Stretch {
    double first = 0;
    double last = 1;
};

/// A rectangle at any angle.
struct TurnedBox {
    Vec2 centre;
    Vec2 axis{1, 0};
    Vec2 half;  ///< Half of its size along its axis, and across it.

    [[nodiscard]] static TurnedBox of(const Bounds& box) {
        return {(box.low + box.high) * 0.5, {1, 0}, (box.high - box.low) * 0.5};
    }
    [[nodiscard]] Vec2 across() const { return {-axis.z, axis.x}; }
    [[nodiscard]] Vec2 local(Vec2 point) const {
        return {dot(point - centre, axis), dot(point - centre, across())};
    }
    [[nodiscard]] Vec2 corner(unsigned number) const;
    [[nodiscard]] bool holds(Vec2 point) const;
    [[nodiscard]] Bounds bounds() const;
    /// The part of a segment that lies inside it.
    [[nodiscard]] std::optional<Stretch> clip(Vec2 from, Vec2 to) const;
};

/// A line has one for each of its segments, and any other shape one in all.
[[nodiscard]] std::uint32_t leaves_of(const Stamp& gate);
[[nodiscard]] TurnedBox leaf_of(const Stamp& gate, std::uint32_t number);

/// The stretch of a wall's centre line that a leaf takes away, so that the opening is as wide as the leaf.
[[nodiscard]] std::optional<Stretch> cut_in_line(const TurnedBox& leaf, Vec2 from, Vec2 to, double width);
/// The doorway that a leaf makes through a wall that is a polygon or an ellipse.
[[nodiscard]] std::optional<TurnedBox> cut_in_area(const TurnedBox& leaf, const Outline& wall);

/// A box around a gate and all that it cuts.
[[nodiscard]] Bounds reach_of_gate(const Stamps& stamps, const Stamp& gate);

}  // namespace veld
