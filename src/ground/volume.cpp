// Floors and ceilings, from the ground's surface.
#include "ground/volume.h"

#include <algorithm>

#include "base/maths.h"

namespace veld {
namespace {

constexpr int looks_below = 3;

/// The surface nearest in height may be the top of a roof, so it looks on down for one beneath.
Surface surface_under(const Ground& ground, Vec3 at, const Surface& nearest) {
    Vec3 hint = at;
    for (int look = 0; look < looks_below && nearest.loaded && nearest.height > at.y + room_skin; ++look) {
        hint.y -= (nearest.height - at.y) * (1 << (2 * look));
        const Surface lower = ground.surface(hint);
        if (lower.loaded && lower.height <= at.y + room_skin) return lower;
    }
    return nearest;
}

/// A swimmer passes under a bridge.
Surface surface_for_swimmer(const Ground& ground, Vec3 at) {
    const Surface surface = surface_under(ground, at, ground.surface(at));
    return surface.bridge
               ? ground.surface(at_height(from_above(at), surface.height - surface.headroom - room_skin))
               : surface;
}

/// A flier goes over one, since nothing would keep it from rising through the deck.
Surface surface_for_flier(const Ground& ground, Vec3 at) {
    Surface surface = ground.surface(at);
    if (const double water = surface.height + surface.water_depth; surface.water_depth > 0 && at.y < water) {
        const Surface above = ground.surface(at_height(from_above(at), water + room_skin));
        if (above.bridge) surface = above;
    }
    return surface.bridge ? surface : surface_under(ground, at, surface);
}

}  // namespace

std::optional<Room> room_at(const Ground& ground, const Passability& body, Vec3 at) {
    if (!contains(ground.bounds(), from_above(at))) return std::nullopt;
    const Surface surface =
        body.least_depth > 0 ? surface_for_swimmer(ground, at) : surface_for_flier(ground, at);
    if (!surface.loaded) return std::nullopt;
    return room_over(body, surface);
}

bool can_alight(const Ground& ground, const Passability& body, Vec3 at) {
    return ground.is_open(body, at) && ground.surface(at).obstacle <= 0;
}

Vec2 held_inside(const Bounds& bounds, double margin, Vec2 at) {
    const auto along = [&](double low, double high, double value) {
        const double keep = std::min(margin, (high - low) / 4);
        return std::clamp(value, low + keep, high - keep);
    };
    return {along(bounds.low.x, bounds.high.x, at.x), along(bounds.low.z, bounds.high.z, at.z)};
}

double share_inside(const Bounds& bounds, double margin, Vec2 from, Vec2 step) {
    const Vec2 low = held_inside(bounds, margin, bounds.low);
    const Vec2 high = held_inside(bounds, margin, bounds.high);
    return std::min(step.x == 0 ? 1 : saturate(((step.x > 0 ? high.x : low.x) - from.x) / step.x),
                    step.z == 0 ? 1 : saturate(((step.z > 0 ? high.z : low.z) - from.z) / step.z));
}

}  // namespace veld
