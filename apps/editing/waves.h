// When a wave comes, and what it raids.
#pragma once

#include "editing/elements.h"

namespace veld::editing {

/// Seconds from the start at which a new wave comes.
inline constexpr double wave_delay = 30;

/// Such as `wave at 30 s`, or `raid at 22:00, daily`.
[[nodiscard]] std::string wave_words(const JsonValue& wave);

/// Gives it an `hour` in place of its `timing`, or the other way round, since a map may not have both.
void time_wave(Draft& draft, const Element& wave, bool by_hour);
/// Gives it a `toward`: the nearest home of livestock, or else a place on the way to the middle of the map.
void start_raiding(Draft& draft, const Element& wave);
void stop_raiding(Draft& draft, const Element& wave);

}  // namespace veld::editing
