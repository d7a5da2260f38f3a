// Reading decimals. Apple's and Emscripten's standard libraries have no `from_chars` for them.
#include <cfenv>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "veld/text.h"

namespace veld {
namespace {

/// Takes the digits at the start of the text.
std::string_view take_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

bool take_any(std::string_view& text, std::string_view letters) {
    const bool found = !text.empty() && letters.find(text.front()) != std::string_view::npos;
    text.remove_prefix(found ? 1 : 0);
    return found;
}

}  // namespace

std::optional<double> parse_decimal(std::string_view text) {
    const bool negative = take_any(text, "-");
    std::string digits(take_digits(text));
    const std::string_view fraction = take_any(text, ".") ? take_digits(text) : "";
    digits += fraction;
    std::optional<std::int32_t> exponent = 0;
    if (take_any(text, "eE")) {
        if (!text.starts_with("+-")) take_any(text, "+");
        exponent = parse_number<std::int32_t>(std::exchange(text, ""));
    }
    if (digits.empty() || !exponent || !text.empty()) return std::nullopt;
    const bool zero = digits.find_first_not_of('0') == std::string::npos;
    // With no decimal point left in it, the locale cannot matter.
    digits += 'e' + std::to_string(*exponent - static_cast<std::int64_t>(fraction.size()));
    // The C library may round as the x87 unit does, which `StandardFloats` leaves alone.
    std::fenv_t hosts{};
    std::fegetenv(&hosts);
    std::fesetenv(FE_DFL_ENV);
    const double size = std::strtod(digits.c_str(), nullptr);
    std::fesetenv(&hosts);
    if (!std::isfinite(size) || (size == 0 && !zero)) return std::nullopt;
    return negative ? -size : size;
}

}  // namespace veld
