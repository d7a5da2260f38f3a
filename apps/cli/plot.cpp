// Lays out a chart's axes and marks.
#include "cli/plot.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <tuple>

#include <fmt/format.h>

namespace veld::cli {
namespace {

constexpr std::size_t most_dots = 25;
constexpr std::size_t most_labels = 6;

constexpr std::array<std::uint32_t, 12> chart_inks{0xFFFFFF, 0xFFE119, 0xFF8C1A, 0xF0404A,
                                                   0xFFA8CF, 0xE040E0, 0x9A7BFF, 0x3D8BFF,
                                                   0x42E3F4, 0x2FB85A, 0xB5F58A, 0x9C9484};

/// The square of the distance between two colours.
int colour_gap(std::uint32_t one, std::uint32_t other) {
    int sum = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const int gap = static_cast<int>(one >> shift & 0xFFU) - static_cast<int>(other >> shift & 0xFFU);
        sum += gap * gap;
    }
    return sum;
}

/// The least of 1, 2 or 5 times a power of ten that is at least `value`, and at least `power`.
double round_step(double value, double power) {
    while (5 * power < value) power *= 10;
    return power * (power >= value ? 1 : 2 * power >= value ? 2 : 5);
}

std::string short_number(double value) {
    if (value >= 1e6) return fmt::format("{:.4g}M", value / 1e6);
    return value >= 1e4 ? fmt::format("{:.4g}k", value / 1e3) : fmt::format("{:.4g}", value);
}

std::string clock_label(std::int64_t seconds) {
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace

std::string html_text(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        if (std::string_view("&<>\"'").find(letter) != std::string_view::npos) {
            safe += fmt::format("&#{};", static_cast<int>(letter));
        } else {
            safe += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return safe;
}

std::vector<std::uint32_t> distinct_inks(std::span<const std::uint32_t> coats) {
    std::vector<std::uint32_t> inks(coats.size());
    for (std::size_t first = 0; first < coats.size(); first += chart_inks.size()) {
        // The closest pairs of coat and ink are settled first.
        std::vector<std::tuple<int, std::size_t, std::uint32_t>> pairs;
        for (std::size_t coat = first; coat < std::min(coats.size(), first + chart_inks.size()); ++coat) {
            for (const std::uint32_t ink : chart_inks)
                pairs.emplace_back(colour_gap(ink, coats[coat]), coat, ink);
        }
        std::ranges::sort(pairs);
        std::set<std::uint32_t> used;
        for (const auto& [gap, coat, ink] : pairs) {
            if (inks[coat] == 0 && used.insert(ink).second) inks[coat] = ink;
        }
    }
    return inks;
}

std::string css_colour(std::uint32_t colour) {
    return fmt::format("#{:06x}", colour & 0xFFFFFFU);
}

Plot::Plot(PlotAxes axes) : axes_(std::move(axes)) {
    rule_heights();
    axes_.over_time ? label_times() : label_values();
}

/// It also raises the top to the highest rule.
void Plot::rule_heights() {
    std::vector<double> heights{0};
    if (axes_.logarithmic) {
        // Up to here there is room for a rule between the powers of ten.
        constexpr double most_with_threes = 300;
        for (std::int64_t power = 1; heights.back() < axes_.top; power *= 10) {
            const auto height = static_cast<double>(power);
            if (power > 1) heights.push_back(height);
            if (height < axes_.top && (axes_.top <= most_with_threes || axes_.top <= 3 * height))
                heights.push_back(3 * height);
        }
    } else {
        const double step = round_step(axes_.top / 4, axes_.least_step);
        const int steps = std::max(1, static_cast<int>(std::ceil(axes_.top / step)));
        for (int i = 1; i <= steps; ++i) heights.push_back(i * step);
    }
    axes_.top = heights.back();
    for (const double height : heights) {
        marks_ += fmt::format(
            R"(<line class="rule" x2="100%" y1="{0:.2f}%" y2="{0:.2f}%"/><text class="y" x="-6" y="{0:.2f}%">{1}{2}</text>)",
            down(height), short_number(height), axes_.y_unit);
    }
}

void Plot::label_values() {
    constexpr double label_width = 15;  // Percent.
    const std::vector<double>& xs = axes_.xs;
    const std::size_t labels = std::min(most_labels, xs.size());
    double free_from = 0;
    for (std::size_t i = 0; i < labels; ++i) {
        const double x = xs[i * (xs.size() - 1) / std::max<std::size_t>(1, labels - 1)];
        if (left(x) < free_from) continue;
        free_from = left(x) + label_width;
        add_label(x, fmt::format("{:.5g}", x));
    }
}

void Plot::label_times() {
    constexpr std::array<double, 10> usual{1, 2, 5, 10, 30, 60, 120, 300, 600, 1800};
    const double least = (axes_.xs.back() - axes_.xs.front()) / (most_labels - 1);
    const auto fitting = std::ranges::lower_bound(usual, least);
    const std::int64_t step =
        std::llround(fitting != usual.end() ? *fitting : 3600 * std::ceil(least / 3600));
    for (std::int64_t time = (std::llround(std::ceil(axes_.xs.front())) + step - 1) / step * step;
         static_cast<double>(time) <= axes_.xs.back(); time += step)
        add_label(static_cast<double>(time), clock_label(time));
}

void Plot::add_label(double x, std::string_view text) {
    marks_ += fmt::format(R"(<text x="{:.2f}%" y="100%" dy="14">{}</text>)", left(x), text);
}

void Plot::add_path(std::string_view path, std::uint32_t colour) {
    if (!path.empty()) stretched_ += fmt::format(R"(<path stroke="{}" d="{}"/>)", css_colour(colour), path);
}

double Plot::left(double x) const {
    const double width = axes_.xs.back() - axes_.xs.front();
    return width > 0 ? 100 * (x - axes_.xs.front()) / width : 50;
}

double Plot::down(double y) const {
    return 100 - 100 * (axes_.logarithmic ? std::log1p(y) / std::log1p(axes_.top) : y / axes_.top);
}

void Plot::band(std::span<const double> low, std::span<const double> high, std::uint32_t colour,
                double opacity) {
    std::string points;
    for (std::size_t i = 0; i < high.size(); ++i)
        points += fmt::format("{:.1f},{:.1f} ", left(axes_.xs[i]), down(high[i]));
    for (std::size_t i = low.size(); i-- > 0;)
        points += fmt::format("{:.1f},{:.1f} ", left(axes_.xs[i]), down(low[i]));
    stretched_ +=
        fmt::format(R"(<polygon fill="{}" opacity="{}" points="{}"/>)", css_colour(colour), opacity, points);
}

void Plot::line(std::span<const double> ys, std::uint32_t colour) {
    std::string path;
    for (std::size_t i = 0; i < ys.size(); ++i) {
        if (std::isnan(ys[i])) continue;
        const double x = axes_.xs[i];
        path +=
            fmt::format("{}{:.2f} {:.1f}", i == 0 || std::isnan(ys[i - 1]) ? 'M' : 'L', left(x), down(ys[i]));
        if (ys.size() > most_dots || axes_.over_time) continue;
        marks_ += fmt::format(
            R"(<circle cx="{:.1f}%" cy="{:.1f}%" r="3" fill="{}"><title>{:.4g} at {}</title></circle>)",
            left(x), down(ys[i]), css_colour(colour), ys[i], x);
    }
    add_path(path, colour);
}

void Plot::steps(std::span<const double> ys, std::uint32_t colour) {
    std::string path = fmt::format("M{:.2f} {:.1f}", left(axes_.xs.front()), down(ys.front()));
    for (std::size_t i = 1; i < ys.size(); ++i) {
        if (ys[i] != ys[i - 1] || i + 1 == ys.size())
            path += fmt::format("H{:.2f}V{:.1f}", left(axes_.xs[i]), down(ys[i]));
    }
    add_path(path, colour);
}

void Plot::flag(double x) {
    marks_ += fmt::format(R"(<text class="flag" x="{:.2f}%">▾</text>)", left(x));
}

std::string Plot::svg(std::string_view label) const {
    return fmt::format(R"(<svg class="plot{}" role="img" aria-label="{}">{})"
                       R"(<svg viewBox="0 0 100 100" preserveAspectRatio="none">{}</svg></svg>)",
                       axes_.logarithmic ? " logarithmic" : "", html_text(label), marks_, stretched_);
}

}  // namespace veld::cli
