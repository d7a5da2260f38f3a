// Reading decimals. Apple's and Emscripten's standard libraries have no `from_chars` for them.
#include <algorithm>
#include <cfenv>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "base/float_mode.h"
#include "veld/text.h"

namespace veld {
namespace {

/// Takes the digits at the start of the text.
std::string_view take_digits(std::string_view& text) {
    const std::string_view digits(
        text.begin(), std::ranges::find_if(text, [](char letter) { return letter < '0' || letter > '9'; }));
    text.remove_prefix(digits.size());
    return digits;
}

bool take_any(std::string_view& text, std::string_view letters) {
    const bool found = !text.empty() && letters.find(text.front()) != std::string_view::npos;
    text.remove_prefix(found ? 1 : 0);
    return found;
}

/// The digits of both parts, times ten to the `exponent`, where one division of two exact doubles gives that.
std::optional<double> by_division(std::string_view whole, std::string_view fraction, std::int64_t exponent) {
    constexpr std::size_t exact_digits = 15;
    constexpr std::int64_t exact_powers = 22;
    if (whole.size() + fraction.size() > exact_digits || exponent > 0 || exponent < -exact_powers)
        return std::nullopt;
    std::int64_t digits = 0;
    for (const std::string_view part : {whole, fraction}) {
        for (const char digit : part) digits = 10 * digits + (digit - '0');
    }
    double power = 1;
    for (; exponent < 0; ++exponent) power *= 10;
    const StandardFloats floats;
    // Volatile, so that the compiler keeps the division between setting the mode and restoring it.
    volatile auto number = static_cast<double>(digits);
    number = number / power;
    return double{number};
}

/// The same for any digits and exponent, and several times slower.
std::optional<double> by_strtod(std::string_view whole, std::string_view fraction, std::int64_t exponent) {
    const std::string digits = std::string(whole).append(fraction);
    // With no decimal point in it, the locale cannot matter.
    const std::string text = digits + 'e' + std::to_string(exponent);
    // The C library may round as the x87 unit does, which `StandardFloats` leaves alone.
    std::fenv_t hosts{};
    std::fegetenv(&hosts);
    std::fesetenv(FE_DFL_ENV);
    const double number = std::strtod(text.c_str(), nullptr);
    std::fesetenv(&hosts);
    if (!std::isfinite(number) || (number == 0 && digits.find_first_not_of('0') != std::string::npos))
        return std::nullopt;
    return number;
}

}  // namespace

std::optional<double> parse_decimal(std::string_view text) {
    const bool negative = take_any(text, "-");
    const std::string_view whole = take_digits(text);
    const std::string_view fraction = take_any(text, ".") ? take_digits(text) : "";

    std::optional<std::int32_t> exponent = 0;
    if (take_any(text, "eE")) {
        if (!text.starts_with("+-")) take_any(text, "+");
        exponent = parse_number<std::int32_t>(std::exchange(text, ""));
    }
    if ((whole.empty() && fraction.empty()) || !exponent || !text.empty()) return std::nullopt;
    const std::int64_t power = *exponent - static_cast<std::int64_t>(fraction.size());
    std::optional<double> size = by_division(whole, fraction, power);
    if (!size) size = by_strtod(whole, fraction, power);
    if (size && negative) return -*size;
    return size;
}

}  // namespace veld
