// What is not clearly one value in range is refused, and nothing is guessed.
#include "studio/logic/typed_values.h"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "veld/text.h"

namespace veld::studio {
namespace {

constexpr std::string_view digits = "0123456789";

std::string_view trimmed(std::string_view words) {
    words.remove_prefix(std::min(words.find_first_not_of(" \t"), words.size()));
    return words.substr(0, words.find_last_not_of(" \t") + 1);
}

std::string with_unit(const std::string& number, std::string_view unit) {
    return fmt::format("{}{}{}", number, unit.empty() || unit == "°" ? "" : " ", unit);
}

/// As in `1,000`, which is a thousand in some countries and one in others.
bool may_group_thousands(std::string_view number) {
    constexpr std::size_t group = 3;
    const std::size_t first = number.find_first_of(digits);
    const std::size_t comma = number.find(',');
    return comma != std::string_view::npos && first < comma && number[first] != '0' &&
           comma - first <= group && number.size() == comma + 1 + group;
}

}  // namespace

std::string shown_number(double value, const Quantity& quantity) {
    return with_unit(fmt::format("{:.{}f}", value, quantity.decimals), quantity.unit);
}

std::string shown_range(const Quantity& quantity) {
    return with_unit(fmt::format("{:.7g} to {:.7g}", quantity.low, quantity.high), quantity.unit);
}

Result<double> typed_number(std::string_view words, const Quantity& quantity) {
    constexpr std::string_view minus_sign = "−";
    words = trimmed(words);
    const auto refuse = [words](std::string_view why) {
        return Error{ErrorCode::bad_input, fmt::format("\"{}\" {}", words, why)};
    };
    if (words.ends_with(quantity.unit)) words = trimmed(words.substr(0, words.size() - quantity.unit.size()));
    std::string number(words);
    if (number.starts_with(minus_sign)) number.replace(0, minus_sign.size(), "-");
    if (may_group_thousands(number)) return refuse("could be two numbers. Use a point, or no comma.");
    std::ranges::replace(number, ',', '.');
    if (number.starts_with('+') && !number.starts_with("+-")) number.erase(0, 1);
    const std::optional<double> value = parse_decimal(number);
    if (!value) return refuse("is not a number from " + shown_range(quantity) + ".");
    if (*value < quantity.low || *value > quantity.high)
        return refuse("is outside " + shown_range(quantity) + ".");
    return *value;
}

Result<std::uint32_t> typed_colour(std::string_view words) {
    words = trimmed(words);
    std::string hex(words.substr(words.starts_with('#') ? 1 : 0));
    if (hex.size() == 3) hex = {hex[0], hex[0], hex[1], hex[1], hex[2], hex[2]};
    std::uint32_t colour = 0;
    const char* end = hex.data() + hex.size();
    if (hex.size() == 6 && std::from_chars(hex.data(), end, colour, 16).ptr == end) return colour;
    return Error{ErrorCode::bad_input, fmt::format("\"{}\" is not a colour such as #c8b48c.", words)};
}

bool mentions(std::string_view words, std::string_view sought) {
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter + 'a' - 'A' : letter;
    };
    sought = trimmed(sought);
    return sought.empty() || !std::ranges::search(words, sought, {}, lower, lower).empty();
}

}  // namespace veld::studio
