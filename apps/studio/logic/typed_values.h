// Numbers, colours and searches, as people type them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "veld/result.h"

namespace veld::studio {

struct Quantity {
    double low = 0;
    double high = 1;
    std::string_view unit{};
    std::string_view help{};  ///< The tooltip adds the range and the unit.
    int decimals = 2;
};

/// Such as `12.5 m`.
[[nodiscard]] std::string shown_number(double value, const Quantity& quantity);
/// Such as `0 to 20 m/s`.
[[nodiscard]] std::string shown_range(const Quantity& quantity);
/// It may have a decimal comma, and end with its unit.
[[nodiscard]] Result<double> typed_number(std::string_view words, const Quantity& quantity);
/// `#rrggbb` or `#rgb`, with or without the `#`.
[[nodiscard]] Result<std::uint32_t> typed_colour(std::string_view words);
/// Whatever the case of the letters A to Z.
[[nodiscard]] bool mentions(std::string_view words, std::string_view sought);

}  // namespace veld::studio
