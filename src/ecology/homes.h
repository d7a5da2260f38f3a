// Finding a group's home in its area, and places for its members around that home.
#pragma once

#include <optional>

#include "base/random.h"
#include "veld/ground.h"
#include "veld/map.h"

namespace veld {

/// An open point in the area, or else within three times its radius.
[[nodiscard]] std::optional<Vec3> find_home(const Ground& ground, const Passability& body, Vec2 centre,
                                            float radius, Random& random);

/// The open point nearest to where a designer put a group.
[[nodiscard]] std::optional<Vec3> find_placed_home(const Ground& ground, const Passability& body,
                                                   const PlacedGroup& group);

/// Where member `index` of `count` starts: within `radius` of `home`, on its island, and apart from the rest
/// where there is room. The first stands at home.
[[nodiscard]] Vec3 member_place(const Ground& ground, const Passability& body, Vec3 home, float radius,
                                std::uint32_t index, std::uint32_t count, Random& random);

}  // namespace veld
