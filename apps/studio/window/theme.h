// The fonts and the style, at the size that suits the window.
#pragma once

#include <imgui.h>

namespace veld::studio {

/// 1 in a window of 1280 by 720 points, and more in a larger one. `zoom` is the user's own factor.
[[nodiscard]] float scale_for(int width, int height, float zoom);

/// Call between frames. `density` is pixels to a point.
void apply_theme(float scale, float density);

[[nodiscard]] ImFont* bold_font();
[[nodiscard]] ImFont* small_font();
[[nodiscard]] ImFont* title_font();
/// Pixels in this many at a scale of 1.
[[nodiscard]] float scaled(float pixels);

}  // namespace veld::studio
