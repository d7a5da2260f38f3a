// Homes and starting places.
#include "ecology/homes.h"

#include <algorithm>

#include "ground/open_ground.h"

namespace veld {
namespace {

constexpr int tries = 8;
constexpr double search_spacing = 0.5;
/// Metres beyond a placed group's radius within which its home may be moved to open ground.
constexpr double placed_slack = 10;

Vec3 on_surface(const Ground& ground, Vec2 at, std::optional<double> level = {}) {
    const Vec3 hint = at_height(at, level.value_or(ground.default_level()));
    const Surface surface = ground.surface(hint);
    return surface.loaded ? at_height(at, surface.height) : hint;
}

/// Whether it is more than a nook between obstacles.
bool has_room(const Ground& ground, const Passability& body, Vec3 at) {
    constexpr double room = 3;
    return std::ranges::count_if(std::initializer_list<Vec2>{{room, 0}, {-room, 0}, {0, room}, {0, -room}},
                                 [&](Vec2 step) { return ground.free_run(body, at, step) >= 1; }) >= 2;
}

/// The end of a free step, on the level that it leads to.
Vec3 walked(const Ground& ground, const Passability& body, Vec3 from, Vec2 step) {
    const Sweep sweep{&body, from, step};
    SweepResult result;
    ground.sweep({&sweep, 1}, {&result, 1});
    return at_height(from_above(from) + step, result.loaded ? result.position.y : from.y);
}

std::optional<Vec3> settled(const Ground& ground, const Passability& body, const std::optional<Vec3>& at) {
    if (!at) return std::nullopt;
    return settle(ground, body, *at).position;
}

}  // namespace

std::optional<Vec3> find_home(const Ground& ground, const Passability& body, Vec2 centre, float radius,
                              Random& random) {
    for (const float widening : {1.0F, 1.8F, 3.0F}) {
        std::optional<Vec3> nook;
        for (int attempt = 0; attempt < tries; ++attempt) {
            const Vec3 at = on_surface(ground, centre + widened(random.within(radius * widening)));
            if (!ground.is_open(body, at)) continue;
            if (has_room(ground, body, at)) return settled(ground, body, at);
            nook = at;
        }
        if (nook) return settled(ground, body, nook);
    }
    return settled(ground, body,
                   nearest_open(ground, body, on_surface(ground, centre), search_spacing, 3 * radius));
}

std::optional<Vec3> find_placed_home(const Ground& ground, const Passability& body,
                                     const PlacedGroup& group) {
    return settled(ground, body,
                   nearest_open(ground, body, on_surface(ground, group.home, group.y), search_spacing,
                                group.radius + placed_slack));
}

Vec3 member_place(const Ground& ground, const Passability& body, Vec3 home, float radius, std::uint32_t index,
                  std::uint32_t count, Random& random) {
    // A sunflower's spiral spreads any number evenly. A little noise hides it.
    constexpr double golden_share = 0.3819660112501051;
    const double turns = index * golden_share;
    const float share = std::sqrt(static_cast<float>(index) / static_cast<float>(count));
    Vec2f offset = facing(static_cast<float>(turns - std::floor(turns)) * full_turn) * (radius * share);
    if (index > 0)
        offset =
            at_most(offset + random.within(0.3F * radius / std::sqrt(static_cast<float>(count))), radius);
    for (int attempt = 0; attempt < 2 * tries; ++attempt) {
        const Vec3 at{home.x + offset.x, home.y, home.z + offset.z};
        // In sight of home at first, so that a wall with a far gap does not split the group from the start.
        const bool fits = attempt < tries ? ground.free_run(body, home, widened(offset)) >= 1
                                          : ground.connected_nearby(body, home, at);
        if (fits) return attempt < tries ? walked(ground, body, home, widened(offset)) : at;
        offset = random.within(radius);
    }
    const Vec2 step = widened(offset);
    return walked(ground, body, home, step * ground.free_run(body, home, step));
}

}  // namespace veld
