// What is true of each clip, whatever body plays it.
#pragma once

#include "veld/model.h"

namespace veld::motions {

struct ClipFacts {
    ClipKind kind;
    Clip stand_in;
    float head_freedom;  ///< The share of a turn toward what it attends to that the clip leaves its head.
};

/// In the order of `Clip`.
inline constexpr auto clip_facts = std::to_array<ClipFacts>({
    {ClipKind::standing, Clip::idle, 1},     {ClipKind::standing, Clip::graze, 0},
    {ClipKind::standing, Clip::alert, 1},    {ClipKind::standing, Clip::crouch, 1},
    {ClipKind::lying, Clip::sleep, 0},       {ClipKind::standing, Clip::peck, 0},
    {ClipKind::gait, Clip::walk, 1},         {ClipKind::gait, Clip::stalk, 1},
    {ClipKind::gait, Clip::trot, 1},         {ClipKind::gait, Clip::run, 0.35F},
    {ClipKind::gait, Clip::hop, 1},          {ClipKind::aloft, Clip::flap, 1},
    {ClipKind::aloft, Clip::glide, 1},       {ClipKind::aloft, Clip::swim, 1},
    {ClipKind::overlay, Clip::bite, 1},      {ClipKind::overlay, Clip::startle, 1},
    {ClipKind::overlay, Clip::death, 0},     {ClipKind::lying, Clip::sleep, 0.8F},  // rest
    {ClipKind::standing, Clip::graze, 0},                                           // drink
    {ClipKind::standing, Clip::graze, 0},                                           // eat
    {ClipKind::standing, Clip::alert, 0.3F},                                        // call
    {ClipKind::passage, Clip::run, 0},                                              // jump
    {ClipKind::gait, Clip::walk, 0.6F},                                             // limp
    {ClipKind::standing, Clip::idle, 1},                                            // sit
    {ClipKind::passage, Clip::sleep, 0.3F},                                         // lie_down
    {ClipKind::passage, Clip::idle, 0.3F},                                          // get_up
    {ClipKind::gait, Clip::walk, 1},                                                // turn_left
    {ClipKind::gait, Clip::walk, 1},                                                // turn_right
    {ClipKind::passage, Clip::idle, 0},                                             // shake
    {ClipKind::passage, Clip::idle, 0},                                             // groom
    {ClipKind::overlay, Clip::bite, 1},                                             // pounce
    {ClipKind::overlay, Clip::startle, 1},                                          // kick
    {ClipKind::overlay, Clip::death, 0},                                            // collapse
});
static_assert(clip_facts.size() == clip_count);

[[nodiscard]] constexpr std::size_t at(Clip clip) {
    return static_cast<std::size_t>(clip);
}

/// A value that is no clip is taken for `idle`.
[[nodiscard]] constexpr const ClipFacts& facts_of(Clip clip) {
    return clip_facts[at(clip) < clip_count ? at(clip) : 0];
}

[[nodiscard]] constexpr bool is_gait(Clip clip) {
    return facts_of(clip).kind == ClipKind::gait;
}
[[nodiscard]] constexpr bool is_lying(Clip clip) {
    return facts_of(clip).kind == ClipKind::lying;
}
[[nodiscard]] constexpr bool is_overlay(Clip clip) {
    return facts_of(clip).kind == ClipKind::overlay;
}
[[nodiscard]] constexpr bool is_one_shot(Clip clip) {
    return facts_of(clip).kind >= ClipKind::passage;
}
[[nodiscard]] constexpr bool is_death(Clip clip) {
    return facts_of(clip).stand_in == Clip::death;
}
[[nodiscard]] constexpr bool is_turn(Clip clip) {
    return clip == Clip::turn_left || clip == Clip::turn_right;
}
/// Whether it is one of the gaits among which speed alone chooses.
[[nodiscard]] constexpr bool is_speed_gait(Clip clip) {
    return is_gait(clip) && facts_of(clip).stand_in == clip && clip != Clip::stalk;
}

/// How an animal dies, if its species has both ways.
[[nodiscard]] constexpr Clip death_of(std::uint64_t id) {
    return (id * 0x9E3779B97F4A7C15) >> 63U == 0 ? Clip::death : Clip::collapse;
}

}  // namespace veld::motions
