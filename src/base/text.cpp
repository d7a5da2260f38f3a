// Small tools for messages, and the wording of errors.
#include "base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <vector>

#include "veld/result.h"

namespace veld {
namespace {

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> costs(b.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t i = 1; i <= b.size(); ++i) {
            const std::size_t replace = diagonal + (lower(letter) == lower(b[i - 1]) ? 0 : 1);
            diagonal = costs[i];
            costs[i] = std::min({replace, costs[i] + 1, costs[i - 1] + 1});
        }
    }
    return costs.back();
}

/// The library's fixed format would do, but its tables are a seventh of the WebAssembly that a page fetches.
std::string without_exponent(const std::string& scientific) {
    const std::size_t sign = scientific.starts_with('-') ? 1 : 0;
    const std::size_t mark = scientific.find('e');
    std::string digits = scientific.substr(sign, mark - sign);
    std::erase(digits, '.');
    std::size_t power = 0;
    std::from_chars(scientific.data() + mark + 2, scientific.data() + scientific.size(), power);
    if (scientific[mark + 1] == '-') {
        digits.insert(0, power, '0');
        power = 0;
    }
    if (digits.size() > power + 1) {
        digits.insert(power + 1, 1, '.');
    } else {
        digits.resize(power + 1, '0');
    }
    return scientific.substr(0, sign) + digits;
}

template <class Number>
std::string shortest(Number value) {
    std::array<char, 64> digits{};
    std::string text(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                                  std::chars_format::scientific)
                                        .ptr);
    const Number size = std::abs(value);
    return size == 0 || (size > Number(1e-6) && size < Number(1e15)) ? without_exponent(text) : text;
}

/// With no control characters, which a terminal would obey.
std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, ' ');
    return text;
}

std::string located(const Place& place, const std::string& message) {
    std::string text = place.file;
    if (place.line > 0) text += (text.empty() ? "line " : ":") + std::to_string(place.line);
    if (!text.empty()) text += ": ";
    if (!place.key.empty()) text += place.key + ": ";
    return printable(text + message);
}

}  // namespace

bool same_word(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return lower(x) == lower(y); });
}

std::string spelled(double value) {
    return shortest(value);
}

std::string spelled(float value) {
    return shortest(value);
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    if (text.size() <= longest) return '"' + printable(std::string(text)) + '"';
    std::size_t cut = longest;
    while (cut > 0 && (static_cast<unsigned char>(text[cut]) & 0xC0U) == 0x80) --cut;  // Not inside a letter.
    return '"' + printable(std::string(text.substr(0, cut))) + "...\"";
}

std::string listed(std::span<const std::string_view> words) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) text += i + 1 == words.size() ? " or " : ", ";
        text += words[i];
    }
    return text;
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> words) {
    constexpr std::size_t longest = 64;
    if (typed.size() > longest) return {};
    std::size_t least = typed.size() / 3 + 2;
    std::string_view best;
    for (const std::string_view word : words) {
        const std::size_t distance = edit_distance(typed, word);
        if (distance < least && distance < typed.size()) {
            least = distance;
            best = word;
        }
    }
    return best.empty() ? std::string() : "; did you mean " + in_quotes(best) + "?";
}

std::string describe(const Error& error) {
    return located(error.place, error.message);
}

std::string describe(const Warning& warning) {
    return located(warning.place, warning.message);
}

}  // namespace veld
