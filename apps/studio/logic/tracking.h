// The player as a tracker: signs, and lures.
#pragma once

#include "studio/logic/player.h"

namespace veld::studio {

[[nodiscard]] bool keeps_signs(const World& world);
/// Starts keeping signs, by the map's own settings if it has any, or stops and forgets them.
Status switch_signs(Timeline& timeline);

/// The nearest within `reach` metres. A print gives way to any other kind of sign.
[[nodiscard]] std::optional<Sign> sign_at(const World& world, Vec2 at, double reach);
/// Such as `Print of deer 12, trotting north-east, 40 s old`.
[[nodiscard]] std::string reading_of(const Sign& sign, const Map& map);
/// Where the animal that left a sign went from there, by its later prints within `reach` metres.
[[nodiscard]] std::vector<Vec2> trail_from(const World& world, const Sign& sign, double reach);

/// The ids of the species whose call some animal of this world answers. Those that the nearest answer come
/// first.
[[nodiscard]] std::vector<std::string> lures_for(const scenario::Stage& stage, Vec2 at);
/// Where the player stands. For a `species` that none answers, it is the first of `lures_for`.
Status play_lure(Timeline& timeline, std::string species);

}  // namespace veld::studio
