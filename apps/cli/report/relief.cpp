// Works out light, steepness and shore for each plot, and blends them between plots so that no cell shows.
#include "cli/report/relief.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "cli/report/scatter.h"

namespace veld::cli::report {
namespace {

constexpr Paint meadow = Paint::of(0x8FB267);
constexpr Paint dry_meadow = Paint::of(0xA6BB6E);
constexpr Paint upland = Paint::of(0xC4C283);
constexpr Paint scree = Paint::of(0xA39A85);

/// What is known of a plot, in terms that can be blended.
enum Measure : std::uint8_t { height, depth, wet, barred, light, slope, dryness, measure_count };
using Reading = std::array<float, measure_count>;

/// Smooth noise from 0 to 1 with a wavelength of about 2. The coordinates are not negative.
double mottle(double x, double z) {
    const auto column = static_cast<std::uint64_t>(x);
    const auto row = static_cast<std::uint64_t>(z);
    const auto eased = [](double share) { return share * share * (3 - 2 * share); };
    const auto along_row = [&](std::uint64_t which) {
        const double left = scatter_share(column, which);
        return left + (scatter_share(column + 1, which) - left) * eased(x - static_cast<double>(column));
    };
    const double near = along_row(row);
    return near + (along_row(row + 1) - near) * eased(z - static_cast<double>(row));
}

Reading mixed(const Reading& a, const Reading& b, float share) {
    Reading result{};
    for (std::size_t i = 0; i < result.size(); ++i) result[i] = a[i] + (b[i] - a[i]) * share;
    return result;
}

/// Blurs by one plot either way along the rows, or along the columns.
void soften(std::vector<Reading>& readings, const Grid& grid, int across, int down) {
    const std::vector<Reading> sharp = readings;
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            const Reading& before = sharp[grid.index(std::max(column - across, 0), std::max(row - down, 0))];
            const Reading& after = sharp[grid.index(std::min(column + across, grid.columns - 1),
                                                    std::min(row + down, grid.rows - 1))];
            Reading& reading = readings[grid.index(column, row)];
            reading = mixed(reading, mixed(before, after, 0.5F), 0.6F);
        }
    }
}

std::vector<Reading> read_plots(const Survey& survey) {
    const Grid& grid = survey.grid;
    const double patch = std::max(grid.size().x, grid.size().z) / 14;
    const auto level = [&](int column, int row) {
        const SurveyCell& cell = survey.cells[grid.index(std::clamp(column, 0, grid.columns - 1),
                                                         std::clamp(row, 0, grid.rows - 1))];
        return cell.height + cell.depth;
    };
    std::vector<Reading> readings(grid.count());
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            const std::size_t i = grid.index(column, row);
            const SurveyCell& cell = survey.cells[i];
            const double east = (level(column + 1, row) - level(column - 1, row)) / (2 * grid.pixel.x);
            const double south = (level(column, row + 1) - level(column, row - 1)) / (2 * grid.pixel.z);
            const double steepness = std::sqrt(east * east + south * south);
            readings[i] = {
                level(column, row),
                cell.depth,
                cell.depth > 0 ? 1.0F : 0.0F,
                cell.barred ? 1.0F : 0.0F,
                static_cast<float>((0.6 * east + 0.8 * south) / (0.45 + steepness)),
                static_cast<float>(steepness),
                static_cast<float>(mottle(column * grid.pixel.x / patch, row * grid.pixel.z / patch))};
        }
    }
    soften(readings, grid, 1, 0);
    soften(readings, grid, 0, 1);
    return readings;
}

/// What the colours are scaled to.
struct Scales {
    double lowest = 0;     ///< Metres.
    double range = 1;      ///< Metres from there to the highest ground.
    double contour = 0;    ///< Metres between contours; 0 for none.
    double pixel = 1;      ///< Metres.
    double sharpness = 1;  ///< Of a shore: how fast it fades for a change in wetness.
};

Paint colour_of(const Reading& here, const Scales& scales) {
    // The gradient at which a body with the default passability stops.
    constexpr double too_steep = 0.78;
    const double above = here[height] - scales.lowest;
    Paint land = meadow.under(dry_meadow, 0.7 * here[dryness]).under(upland, above / scales.range);
    const double closed = std::max((here[barred] - 0.5) * 3, (here[slope] - too_steep) * 4) + 0.5;
    land = land.under(scree, 0.55 * std::clamp(closed, 0.0, 1.0));
    land = here[light] > 0 ? land.under(palette::sunlight, 0.5 * here[light])
                           : land.under(palette::shadow, -0.6 * here[light]);
    if (scales.contour > 0 && here[slope] > 0.02 && above > scales.contour / 2) {
        const double metres = std::abs(above - scales.contour * std::floor(above / scales.contour + 0.5));
        land = land.under(palette::shadow, 0.11 * (1 - metres / here[slope] / scales.pixel));
    }
    if (here[wet] == 0) return land;
    const Paint water = palette::shallows.under(palette::deeps, here[depth] / (here[depth] + 6) * 1.15);
    return land.under(palette::sand, 3 * here[wet]).under(water, (here[wet] - 0.5) * scales.sharpness + 0.5);
}

}  // namespace

std::vector<Paint> paint_relief(const Survey& survey, const Grid& grid, bool contours) {
    // Metres. Less relief than this does not reach the colour of the uplands.
    constexpr double least_range = 16;
    constexpr double contour_count = 10;
    const Grid& cells = survey.grid;
    const std::vector<Reading> readings = read_plots(survey);
    const auto [low, high] =
        std::ranges::minmax(readings, {}, [](const Reading& each) { return each[height]; });
    const double range = std::max<double>(high[height] - low[height], least_range);
    const Scales scales{low[height], range, contours ? range / contour_count : 0, grid.pixel.x,
                        std::max(2.0, 2.5 * cells.pixel.x / grid.pixel.x)};

    std::vector<Paint> pixels(grid.count());
    std::vector<Reading> line(cells.columns);
    for (int row = 0; row < grid.rows; ++row) {
        const double z = std::max(0.0, (row + 0.5) * cells.rows / grid.rows - 0.5);
        const int upper = static_cast<int>(z);
        for (int column = 0; column < cells.columns; ++column) {
            line[column] = mixed(readings[cells.index(column, upper)],
                                 readings[cells.index(column, std::min(upper + 1, cells.rows - 1))],
                                 static_cast<float>(z - upper));
        }
        for (int column = 0; column < grid.columns; ++column) {
            const double x = std::max(0.0, (column + 0.5) * cells.columns / grid.columns - 0.5);
            const int left = static_cast<int>(x);
            pixels[grid.index(column, row)] = colour_of(
                mixed(line[left], line[std::min(left + 1, cells.columns - 1)], static_cast<float>(x - left)),
                scales);
        }
    }
    return pixels;
}

}  // namespace veld::cli::report
