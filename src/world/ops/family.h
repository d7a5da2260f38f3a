// Sex, and the bond between a mother and her young one.
#pragma once

#include "world/store/state.h"

namespace veld {

[[nodiscard]] Sex sex_of(const WorldState& state, std::uint32_t index);
[[nodiscard]] Sex sex_of(const WorldState& state, const CarcassRecord& carcass);

/// Who is in a group.
struct Makeup {
    std::uint32_t females = 0;
    std::uint32_t males = 0;
    std::uint32_t grown_males = 0;
    std::uint32_t young = 0;
};

[[nodiscard]] Makeup makeup_of(const WorldState& state, const Group& group);
/// Gives a group's newest member the sex that keeps it nearest to its species' share of males.
void choose_sex(WorldState& state, std::uint32_t index);

/// Its mother, or else its young one, while that is still growing and both are in one group. Else `none`.
[[nodiscard]] std::uint32_t bonded_to(const WorldState& state, std::uint32_t index);
/// Whether it is a grown female with no young one.
[[nodiscard]] bool is_free_mother(const WorldState& state, std::uint32_t index);
/// Makes an animal the young one of a female in its group.
void make_young(WorldState& state, std::uint32_t index, std::uint32_t mother, float growth);
/// If its group is short of young, makes a new member the young one of a female within `range` metres.
void adopt(WorldState& state, std::uint32_t index, std::uint32_t group_size, float range);

}  // namespace veld
