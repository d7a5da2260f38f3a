// A quick look over JSON text before it is parsed, so that too much of it is refused before it takes memory.
#pragma once

#include <string>
#include <string_view>

namespace veld {

struct Outlook {
    std::size_t values = 0;  ///< Exact if the text is valid.
    /// Where the first value past the limit on values or on nesting begins. The look ends there.
    std::size_t excess = std::string_view::npos;
    /// Whether it has `True`, `FALSE` or the like.
    bool has_capitals = false;
};

[[nodiscard]] Outlook look_over(std::string_view text);

/// With its bare words in lower case and its carriage returns as line feeds. No offset changes.
[[nodiscard]] std::string standardised(std::string text);

}  // namespace veld
