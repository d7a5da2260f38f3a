// Where a group goes: one scorer for every kind of place.
#pragma once

#include "behaviour/behaviour.h"

namespace veld {

/// What a place is wanted for.
struct Errand {
    float cover = 0;           ///< Liking.
    float relief = 0;          ///< Liking.
    float leg = 0;             ///< Metres from the group's centre that would be best.
    Vec2f onward{};            ///< The way that it would rather go, as long as that matters.
    bool seeks_cover = false;  ///< Whether it would leave its range for that.
};

/// The best of some places in its range, and outside it where danger or cover calls for that.
[[nodiscard]] Vec2f choose_place(const Thought& thought, const Errand& errand);
/// Cover, its burrow or its water, to run to from `danger`.
[[nodiscard]] std::optional<Vec2f> choose_refuge(const Thought& thought, Vec2f danger);
/// The one that a designer has marked, or else that its group has settled on.
[[nodiscard]] std::optional<Vec2f> shelter_of(const Thought& thought);
/// The same, and with neither it settles on one.
[[nodiscard]] Vec2f find_shelter(const Thought& thought);

/// Whether a place lies too near to a danger or a death that its group remembers.
[[nodiscard]] bool is_shunned(const Thought& thought, Vec2f place);
/// Has its group remember a danger, and move off if it is too near.
void shun(const Thought& thought, Vec2f danger);

/// Ask this before `Senses::lie`, which on a large map may have to rasterise a tile.
[[nodiscard]] inline bool may_lie_in(const Thought& thought, FeatureKind kind, Vec2f place) {
    constexpr float thereabouts = 5;  // Metres.
    return thought.senses.may_have(kind, place, thereabouts);
}

}  // namespace veld
