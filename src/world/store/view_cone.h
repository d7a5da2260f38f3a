// The part of the map that an actor can see.
#pragma once

#include "base/fixed.h"

namespace veld {

class ActorView {
public:
    /// `angle` is in radians to either side of `yaw`, and `range` in metres.
    ActorView(Fixed2 eye, float yaw, float angle, float range)
        : eye_(eye),
          ahead_(facing(yaw)),
          edge_(facing(angle)),
          range_(range),
          all_round_(angle >= full_turn / 2) {}

    /// Whether any of a disc may lie in it.
    [[nodiscard]] bool touches(Fixed2 centre, float radius) const {
        const Vec2f way = centre - eye_;
        const float distance_squared = dot(way, way);
        if (distance_squared > square(range_ + radius)) return false;
        if (all_round_ || distance_squared <= square(radius)) return true;
        // Mirrored to one side, and measured from that side's edge.
        const Vec2f local{std::abs(cross(ahead_, way)), dot(ahead_, way)};
        const float outside = local.x * edge_.z - local.z * edge_.x;
        return outside <= 0 || (outside <= radius && dot(local, edge_) > 0);
    }

private:
    Fixed2 eye_;
    Vec2f ahead_;
    Vec2f edge_;  ///< Of a cone that faces along z.
    float range_;
    bool all_round_;
};

}  // namespace veld
