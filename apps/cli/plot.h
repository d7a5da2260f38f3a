// The chart of every page that Veld writes: SVG that fills any box, with lines and bands over a floor of
// zero.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace veld::cli {

/// Safe as an element's text, or as an attribute in quotes.
[[nodiscard]] std::string html_text(std::string_view text);

/// A colour to draw each of these coats' species in, on the dark page. The first twelve are all easy to tell
/// apart, and each is as like its coat as that allows. Later ones go round again.
[[nodiscard]] std::vector<std::uint32_t> distinct_inks(std::span<const std::uint32_t> coats);
/// As CSS.
[[nodiscard]] std::string css_colour(std::uint32_t colour);

/// For any page that has a plot. Each plot fills a parent that is positioned, and that has a height.
inline constexpr std::string_view plot_style = R"(
.plot { position: absolute; top: 8px; left: 46px; width: calc(100% - 70px); height: calc(100% - 26px); }
.plot, .plot svg { overflow: visible; }
.plot text { fill: #9cada3; font-size: 11px; text-anchor: middle; user-select: none; }
.plot .y { text-anchor: end; dominant-baseline: middle; }
.plot .rule { stroke: #2e3d38; shape-rendering: crispEdges; }
.plot .flag { fill: #f0c05a; }
.plot path { fill: none; stroke-width: 1.75; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
)";

struct PlotAxes {
    std::vector<double> xs;  ///< They rise. Every line and band has a value for each.
    bool over_time = false;  ///< Whether `xs` are seconds, to be labelled as a clock.
    double top = 1;          ///< The y axis ends at a round number that is at least this.
    double least_step = 1;   ///< Between two labels of the y axis: a power of ten.
    std::string_view y_unit{};
    bool logarithmic = false;  ///< If true, heights follow log(1 + y), so that zero is still the floor.
};

class Plot {
public:
    explicit Plot(PlotAxes axes);

    void band(std::span<const double> low, std::span<const double> high, std::uint32_t colour,
              double opacity);
    /// NaN leaves a gap. Unless it is over time, a few values get a dot each.
    void line(std::span<const double> ys, std::uint32_t colour);
    /// Each value holds until the next.
    void steps(std::span<const double> ys, std::uint32_t colour);
    /// A mark along the top.
    void flag(double x);

    [[nodiscard]] std::string svg(std::string_view label) const;

private:
    /// Percent of its width, and of its height.
    [[nodiscard]] double left(double x) const;
    [[nodiscard]] double down(double y) const;
    void rule_heights();
    void label_values();
    void label_times();
    void add_label(double x, std::string_view text);
    void add_path(std::string_view path, std::uint32_t colour);

    PlotAxes axes_;
    std::string marks_;      ///< Placed in percent, so that they keep their size.
    std::string stretched_;  ///< In a box of 100 by 100 that is stretched over the plot.
};

}  // namespace veld::cli
