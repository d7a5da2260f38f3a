// A grid of values as a PNG, with a title and a legend.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace veld::cli {

struct Swatch {
    std::string name;
    std::uint32_t colour = 0;  ///< 0xRRGGBB.
};

struct HeatMap {
    std::string title{};
    std::string caption{};  ///< Smaller, under the title.
    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
    /// Row by row from the top. NaN is a cell with no value. Each cell gets at least one pixel.
    std::vector<float> values{};
    Swatch blank{"no data", 0xD5E4EC};  ///< For cells with no value. Without a name it is not in the legend.

    /// Two or more colours, evenly spaced from `low` to `high`.
    std::vector<std::uint32_t> ramp{0xFCF4D6, 0xF4B95F, 0xD9563B, 0x7A1F4F};
    double low = 0;
    double high = 1;
    /// If there are any, a value is an index into these, and the legend lists those that occur.
    std::vector<Swatch> classes{};

    int side = 880;  ///< Pixels. The map is enlarged by whole steps, up to this.
    /// For values that crowd into a few cells: colours follow their square roots, and no line rims them.
    bool field = false;
    /// For counts of rare things: each cell with a value is a disc that is never too small to see.
    bool spots = false;
    std::string footnote{};  ///< Under the map.
};

[[nodiscard]] std::string heat_map_png(const HeatMap& map);

}  // namespace veld::cli
