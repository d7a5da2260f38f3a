// Reads an axis, and numbers the points of a sweep.
#include "cli/balance/sweep.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "veld/text.h"

namespace veld::cli::sweep {
namespace {

/// Nothing if any part is not a finite number.
std::vector<double> numbers_parted_by(std::string_view text, char separator) {
    std::vector<double> numbers;
    for (std::size_t at = 0; at <= text.size();) {
        const std::size_t end = std::min(text.find(separator, at), text.size());
        const std::optional<double> value = parse_decimal(text.substr(at, end - at));
        if (!value) return {};
        numbers.push_back(*value);
        at = end + 1;
    }
    return numbers;
}

/// Evenly spaced, and rounded so that a third of the way from 0.1 to 0.4 is 0.2.
std::vector<double> spaced_evenly(double from, double to, std::size_t count) {
    std::vector<double> values;
    for (std::size_t i = 0; i < count; ++i) {
        const auto ahead = static_cast<double>(i);
        const auto steps = static_cast<double>(count - 1);
        const double value = (from * (steps - ahead) + to * ahead) / steps;
        const std::vector<double> rounded = numbers_parted_by(fmt::format("{:.12g}", value), ',');
        values.push_back(rounded.empty() ? value : rounded.front());
    }
    return values;
}

}  // namespace

Result<Axis> parse_axis(std::string_view text) {
    const auto refusal = [&](std::string_view what) {
        return Error{ErrorCode::bad_input,
                     fmt::format("expected {}, but found \"{}\"", what, text),
                     {{}, 0, "--vary"}};
    };
    const std::size_t equals = text.rfind('=');
    if (equals == 0 || equals == std::string_view::npos) return refusal("KEY=FROM:TO:COUNT or KEY=A,B,C");
    const std::string_view values = text.substr(equals + 1);
    const bool range = values.find(':') != std::string_view::npos;
    Axis axis{std::string(text.substr(0, equals)), numbers_parted_by(values, range ? ':' : ',')};
    if (axis.values.empty() || (range && axis.values.size() != 3))
        return refusal("numbers after the key, as FROM:TO:COUNT or A,B,C");
    if (range) {
        const double count = axis.values[2];
        if (count < 2 || count > most_points || count != std::floor(count))
            return refusal(fmt::format("a whole COUNT from 2 to {} in FROM:TO:COUNT", most_points));
        axis.values = spaced_evenly(axis.values[0], axis.values[1], static_cast<std::size_t>(count));
    }
    std::ranges::sort(axis.values);
    if (std::ranges::adjacent_find(axis.values) != axis.values.end()) return refusal("each value once");
    return axis;
}

std::vector<std::size_t> Sweep::choices(std::size_t point) const {
    std::vector<std::size_t> chosen(axes.size());
    for (std::size_t axis = axes.size(); axis-- > 0;) {
        chosen[axis] = point % axes[axis].values.size();
        point /= axes[axis].values.size();
    }
    return chosen;
}

std::vector<NumberOverride> Sweep::overrides(std::size_t point) const {
    std::vector<NumberOverride> all;
    for (const std::size_t choice : choices(point)) {
        const Axis& axis = axes[all.size()];
        all.push_back({axis.key, axis.values[choice]});
    }
    return all;
}

std::string Sweep::label(std::size_t point) const {
    std::string text;
    for (const auto& [key, value] : overrides(point))
        text += fmt::format("{}{}={}", text.empty() ? "" : " ", key, value);
    return text.empty() ? "the map as it is" : text;
}

std::uint64_t digest_of(std::string_view text) {
    std::uint64_t digest = 0xCBF29CE484222325;
    for (const char letter : text) digest = (digest ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
    return digest;
}

}  // namespace veld::cli::sweep
