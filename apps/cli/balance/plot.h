// A small chart as SVG, with lines and bands over a floor of zero.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace veld::cli::sweep {

/// Safe as an element's text, or as an attribute in quotes.
[[nodiscard]] std::string html_text(std::string_view text);

/// A species' colour for CSS, lightened where it would be lost on the dark page.
[[nodiscard]] std::string ink_of(std::uint32_t colour);

class Plot {
public:
    /// `xs` rise. The y axis ends at a round number that is at least `top`. The units follow each label.
    Plot(std::vector<double> xs, double top, std::string_view x_unit, std::string_view y_unit);

    /// Both have a value for each x.
    void band(std::span<const double> low, std::span<const double> high, std::uint32_t colour,
              double opacity);
    /// NaN leaves a gap. A few values get a dot each.
    void line(std::span<const double> ys, std::uint32_t colour);

    [[nodiscard]] std::string figure(std::string_view caption) const;

private:
    [[nodiscard]] double left(double x) const;
    [[nodiscard]] double down(double y) const;

    std::vector<double> xs_;
    double top_ = 1;
    std::string marks_;
};

}  // namespace veld::cli::sweep
