// How the ground slows a walker.
#pragma once

namespace veld::slowdown {

/// Its speed is along the ground. Uphill it is also divided by one plus this much of the grade, up to 45°.
inline constexpr float uphill = 0.5F;
/// A steeper grade counts as this one, so that it still gets up a ramp however steep.
inline constexpr float steepest = 3;
/// Shares of its speed that are left to it in water, and in water that is over `deep` of its height.
inline constexpr float wading = 0.8F;
inline constexpr float deep_wading = 0.6F;
inline constexpr float deep = 0.3F;
/// Metres a second below which neither a climb nor water slows it, or a slow walker would seem stuck.
inline constexpr float crawl = 0.4F;
/// The share of its height under which water does not slow it.
inline constexpr float puddle = 0.03F;

}  // namespace veld::slowdown
