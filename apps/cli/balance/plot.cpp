// Lays out a chart's axes and marks.
#include "cli/balance/plot.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace veld::cli::sweep {
namespace {

// In the units of the view box.
constexpr double plot_width = 340;
constexpr double plot_height = 170;
constexpr double plot_left = 50;
constexpr double plot_right = 316;
constexpr double plot_top = 10;
constexpr double plot_floor = 148;

constexpr std::size_t most_dots = 25;
constexpr std::size_t most_labels = 6;

/// The least of 1, 2 or 5 times a power of ten that is at least `value`, and at least 1.
double round_step(double value) {
    double power = 1;
    while (5 * power < value) power *= 10;
    return power * (power >= value ? 1 : 2 * power >= value ? 2 : 5);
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

std::string ink_of(std::uint32_t colour) {
    colour &= 0xFFFFFFU;
    const bool dark = 3 * (colour >> 16U) + 6 * (colour >> 8U & 0xFFU) + (colour & 0xFFU) < 1100;
    return fmt::format("#{:06x}", dark ? (colour >> 1U & 0x7F7F7FU) + 0x707070 : colour);
}

Plot::Plot(std::vector<double> xs, double top, std::string_view x_unit, std::string_view y_unit)
    : xs_(std::move(xs)) {
    const double step = round_step(top / 5);
    const int steps = std::max(1, static_cast<int>(std::ceil(top / step)));
    top_ = steps * step;
    for (int i = 0; i <= steps; ++i) {
        marks_ += fmt::format(
            R"(<path class="rule" d="M{0} {1:.1f}H{2}"/><text class="y" x="{3}" y="{1:.1f}">{4:.0f}{5}</text>)",
            plot_left, down(i * step), plot_right, plot_left - 6, i * step, y_unit);
    }
    constexpr double label_width = 42;
    const std::size_t labels = std::min(most_labels, xs_.size());
    double free_from = 0;
    for (std::size_t i = 0; i < labels; ++i) {
        const double x = xs_[i * (xs_.size() - 1) / std::max<std::size_t>(1, labels - 1)];
        if (left(x) < free_from) continue;
        free_from = left(x) + label_width;
        marks_ +=
            fmt::format(R"(<text x="{:.1f}" y="{}">{:.5g}{}</text>)", left(x), plot_floor + 16, x, x_unit);
    }
}

double Plot::left(double x) const {
    const double width = xs_.back() - xs_.front();
    return plot_left + (plot_right - plot_left) * (width > 0 ? (x - xs_.front()) / width : 0.5);
}

double Plot::down(double y) const {
    return plot_floor - (plot_floor - plot_top) * y / top_;
}

void Plot::band(std::span<const double> low, std::span<const double> high, std::uint32_t colour,
                double opacity) {
    std::string points;
    for (std::size_t i = 0; i < xs_.size(); ++i)
        points += fmt::format("{:.1f},{:.1f} ", left(xs_[i]), down(high[i]));
    for (std::size_t i = xs_.size(); i-- > 0;)
        points += fmt::format("{:.1f},{:.1f} ", left(xs_[i]), down(low[i]));
    marks_ +=
        fmt::format(R"(<polygon fill="{}" opacity="{}" points="{}"/>)", ink_of(colour), opacity, points);
}

void Plot::line(std::span<const double> ys, std::uint32_t colour) {
    std::string path;
    for (std::size_t i = 0; i < xs_.size(); ++i) {
        if (std::isnan(ys[i])) continue;
        path += fmt::format("{}{:.1f} {:.1f}", i == 0 || std::isnan(ys[i - 1]) ? 'M' : 'L', left(xs_[i]),
                            down(ys[i]));
        if (xs_.size() > most_dots) continue;
        marks_ += fmt::format(
            R"(<circle cx="{:.1f}" cy="{:.1f}" r="3" fill="{}"><title>{:.4g} at {}</title></circle>)",
            left(xs_[i]), down(ys[i]), ink_of(colour), ys[i], xs_[i]);
    }
    if (!path.empty())
        marks_ += fmt::format(R"(<path class="line" stroke="{}" d="{}"/>)", ink_of(colour), path);
}

std::string Plot::figure(std::string_view caption) const {
    return fmt::format(
        R"(<figure><figcaption>{0}</figcaption><svg viewBox="0 0 {1} {2}" role="img" aria-label="{0}">{3}</svg></figure>)"
        "\n",
        html_text(caption), plot_width, plot_height, marks_);
}

}  // namespace veld::cli::sweep
