// Text and numbers as Veld's own readers take them, for decoders and tools.
#pragma once

#include <charconv>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "veld/result.h"

namespace veld {

/// A file's bytes as UTF-8, with no byte-order mark. They may be UTF-8, UTF-16 or UTF-32.
[[nodiscard]] Result<std::string> to_utf8(std::string_view bytes);

/// All of the text as a finite decimal number, such as `-1.5e3`, in any locale.
[[nodiscard]] std::optional<double> parse_decimal(std::string_view text);

/// The same for any type of number. A whole one has no point, and no sign unless its type has.
template <class Number>
[[nodiscard]] std::optional<Number> parse_number(std::string_view text) {
    if constexpr (std::is_floating_point_v<Number>) {
        const std::optional<double> number = parse_decimal(text);
        if (!number || *number < std::numeric_limits<Number>::lowest() ||
            *number > std::numeric_limits<Number>::max())
            return std::nullopt;
        return static_cast<Number>(*number);
    } else {
        Number number{};
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                        : std::nullopt;
    }
}

}  // namespace veld
