// The typeface that is built in.
#pragma once

#include <span>
#include <string_view>

namespace veld::render {

struct FontFile {
    std::string_view name;
    std::string_view bytes;  ///< TrueType.
};

/// The regular weight, and then the bold.
[[nodiscard]] std::span<const FontFile> font_files();

}  // namespace veld::render
