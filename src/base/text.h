// Small tools for messages and for matching what people type.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace veld {

/// Equal but for the case of ASCII letters.
[[nodiscard]] bool same_word(std::string_view a, std::string_view b);

/// The shortest decimal that reads back as `value`.
[[nodiscard]] std::string spelled(double value);
[[nodiscard]] std::string spelled(float value);

/// In double quotes, cut short if long, with control characters made harmless.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// `a, b or c`.
[[nodiscard]] std::string listed(std::span<const std::string_view> words);

/// `; did you mean "word"?` for the nearest of `words`, or nothing if none is near.
[[nodiscard]] std::string suggestion(std::string_view typed, std::span<const std::string_view> words);

}  // namespace veld
