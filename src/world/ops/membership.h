// Founding groups, and adding and removing their members.
#pragma once

#include "world/ops/components.h"
#include "world/store/state.h"

namespace veld {

/// Metres from home within which the members of a new group appear.
[[nodiscard]] float starting_radius(const WorldState& state, std::uint16_t species, std::uint32_t size);
/// How many more of a species the caps allow.
[[nodiscard]] std::uint32_t room_under_caps(const WorldState& state, std::uint16_t species);
/// Each of these needs room. A new member's group must be awake.
std::uint32_t found_group(WorldState& state, const GroupSpec& founding, std::string_view why, Random& random);
std::uint32_t add_member(WorldState& state, std::uint32_t group, Vec3 at, const Event& arrival);
/// Adds one animal to a group, or to a new one if that is `none`, and returns its index.
std::uint32_t take_in(WorldState& state, std::uint16_t species, std::uint32_t group, Vec3 at);
/// Moves an awake animal from its group to another of its species, which must be awake.
void transfer(WorldState& state, std::uint32_t index, std::uint32_t group);
/// Puts an awake animal and its young in a group of their own, with the same home, so that the rest neither
/// follow it nor alarm it. It may move `scratch`. Returns false for want of memory.
[[nodiscard]] bool go_own_way(WorldState& state, std::uint32_t index);
/// The reverse: it joins a group close by that has its species and its owner, if there is one.
void rejoin_kin(WorldState& state, std::uint32_t index);
void leave_group(WorldState& state, std::uint32_t index, bool replaced);
void join_group(WorldState& state, std::uint32_t index, std::uint32_t group);
/// Takes an awake animal that has left its group out of the counts and the side tables.
void forget(WorldState& state, std::uint32_t index, Departure departure);
/// Removes an awake animal that is not to be replaced.
void give_up_member(WorldState& state, std::uint32_t index);
/// Takes an awake animal out of the world, and tells the host.
void despawn(WorldState& state, std::uint32_t index, std::string_view why);
/// Whether the host has taken an interest in an animal, which must then not vanish.
[[nodiscard]] bool is_kept(const WorldState& state, std::uint32_t index);
/// Removes the animals that have been killed.
void remove_dead(WorldState& state);
/// Rasterises the terrain that a new group will need, so that no tick has to.
void prepare_ground(const WorldState& state, std::uint16_t species, Vec2 around);
/// Lets a group that a patch has made smaller shrink by the members that it lacks.
void shed_surplus(Group& group);

}  // namespace veld
