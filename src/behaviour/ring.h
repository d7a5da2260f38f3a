// How a pack shares out the ground around one body.
#pragma once

#include "behaviour/behaviour.h"

namespace veld {

inline constexpr Setting orbit_setting{
    "orbit", "°", {0, 90}, "How far round its place moves with each think"};

/// The distance from a quarry's centre at which `attackers` stand: room for all, and all within reach.
[[nodiscard]] float ring_radius(float reach, std::uint32_t attackers);

/// Somewhere that the animal can get to and bite `body` from.
[[nodiscard]] std::optional<Vec2f> biting_place(const Thought& thought, const Body& body);

/// Sets the animal on `body`, and sends it to its own place on a ring around it. Places go by id, starting
/// from wherever the lowest stands. With no `standoff` the ring is for biting from.
bool close_on(const Thought& thought, const Body& body, float speed, float orbit,
              std::optional<float> standoff = std::nullopt);

}  // namespace veld
