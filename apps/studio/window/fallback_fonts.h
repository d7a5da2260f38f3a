// Glyphs that the built-in font lacks, such as those of a Chinese file name, from the system's fonts.
#pragma once

#include <string_view>

namespace veld::studio {

/// Asks for the glyphs of this UTF-8 text. Any that are new can be drawn once the theme is applied again.
void request_glyphs(std::string_view text);

/// True if a glyph has been requested since the fonts were made.
[[nodiscard]] bool glyphs_pending();

/// Merges the requested glyphs into the font that was last added to ImGui's atlas.
void merge_fallback_fonts(float pixels);

}  // namespace veld::studio
