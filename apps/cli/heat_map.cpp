// Lays out and paints a heat map.
#include "cli/heat_map.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "cli/report/paint.h"
#include "scenario/font.h"
#include "veld/files.h"

namespace veld::cli {
namespace {

using report::Paint;

// In pixels.
constexpr int page_margin = 32;
constexpr int map_top = 96;
constexpr int swatch_side = 18;
constexpr int legend_step = 28;
constexpr int ramp_height = 280;
constexpr int title_height = 22;
constexpr int label_height = 11;

constexpr Paint paper = Paint::of(0xFBFAF6);
constexpr Paint ink = Paint::of(0x26323A);

/// `height` is that of a capital.
scenario::TextStyle style_of(int height) {
    constexpr float ems = 1.4F;
    return {ems * static_cast<float>(height), height == title_height};
}

class Sheet {
public:
    Sheet(int width, int height) : width_(width), pixels_(static_cast<std::size_t>(width) * height, paper) {}

    void fill(int left, int top, int width, int height, Paint paint, double opacity = 1) {
        for (int y = top; y < top + height; ++y) {
            for (int x = left; x < left + width; ++x) {
                Paint& pixel = pixels_[static_cast<std::size_t>(y) * width_ + x];
                pixel = pixel.under(paint, opacity);
            }
        }
    }

    /// A box with a thin line around it.
    void tile(int left, int top, int width, int height, Paint paint) {
        fill(left - 1, top - 1, width + 2, height + 2, ink, 0.45);
        fill(left, top, width, height, paint);
    }

    /// With a thin line around it.
    void disc(int left, int top, int radius, Paint paint) {
        for (int y = -radius - 1; y <= radius + 1; ++y) {
            for (int x = -radius - 1; x <= radius + 1; ++x) {
                const double inside = radius - std::hypot(x, y);
                fill(left + x, top + y, 1, 1, ink, std::clamp(inside + 1, 0.0, 1.0));
                fill(left + x, top + y, 1, 1, paint, std::clamp(inside, 0.0, 1.0));
            }
        }
    }

    void write(int left, int top, std::string_view text, int height, double opacity = 1) {
        scenario::draw_text(text, style_of(height), [&](int x, int y, int cover) {
            const int row = top + height + y;
            if (left + x >= 0 && left + x < width_ && row >= 0 && row < std::ssize(pixels_) / width_)
                fill(left + x, row, 1, 1, ink, opacity * cover / 255);
        });
    }

    [[nodiscard]] std::string png() const {
        std::vector<std::uint8_t> bytes;
        bytes.reserve(3 * pixels_.size());
        for (const Paint& pixel : pixels_) {
            for (const float part : {pixel.red, pixel.green, pixel.blue})
                bytes.push_back(static_cast<std::uint8_t>(std::lround(part)));
        }
        return encode_png(bytes, static_cast<std::uint32_t>(width_));
    }

private:
    int width_;
    std::vector<Paint> pixels_;
};

Paint ramp_at(const HeatMap& map, double share) {
    const double along = std::clamp(share, 0.0, 1.0) * static_cast<double>(map.ramp.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(along), map.ramp.size() - 2);
    return Paint::of(map.ramp[stop]).under(Paint::of(map.ramp[stop + 1]), along - static_cast<double>(stop));
}

Paint paint_of(const HeatMap& map, float value) {
    if (std::isnan(value)) return Paint::of(map.blank.colour);
    if (!map.classes.empty()) return Paint::of(map.classes.at(static_cast<std::size_t>(value)).colour);
    const double share = map.high > map.low ? (value - map.low) / (map.high - map.low) : 0;
    return ramp_at(map, map.field ? std::sqrt(std::max(0.0, share)) : share);
}

/// The cells, with a line where those that have a value meet those that have none.
void paint_cells(Sheet& sheet, const HeatMap& map, int scale) {
    constexpr int least_outlined_scale = 3;
    for (std::size_t cell = 0; cell < map.values.size(); ++cell) {
        const int x = page_margin + static_cast<int>(cell % map.columns) * scale;
        const int y = map_top + static_cast<int>(cell / map.columns) * scale;
        sheet.fill(x, y, scale, scale, paint_of(map, map.values[cell]));
        if (map.field || scale < least_outlined_scale) continue;
        const auto parts = [&](std::size_t other) {
            return std::isnan(map.values[cell]) != std::isnan(map.values[other]);
        };
        if (cell % map.columns > 0 && parts(cell - 1)) sheet.fill(x, y, 1, scale, ink, 0.55);
        if (cell >= map.columns && parts(cell - map.columns)) sheet.fill(x, y, scale, 1, ink, 0.55);
    }
}

/// The highest values go on top.
void paint_spots(Sheet& sheet, const HeatMap& map, int scale) {
    constexpr int radius = 8;  // Less than the page's margin.
    std::vector<std::size_t> cells;
    for (std::size_t cell = 0; cell < map.values.size(); ++cell) {
        if (!std::isnan(map.values[cell])) cells.push_back(cell);
    }
    std::ranges::stable_sort(cells, {}, [&](std::size_t cell) { return map.values[cell]; });
    for (const std::size_t cell : cells) {
        sheet.disc(page_margin + static_cast<int>(cell % map.columns) * scale + scale / 2,
                   map_top + static_cast<int>(cell / map.columns) * scale + scale / 2, radius,
                   paint_of(map, map.values[cell]));
    }
}

std::vector<Swatch> swatches_in_use(const HeatMap& map) {
    std::vector<Swatch> swatches;
    for (std::size_t index = 0; index < map.classes.size(); ++index) {
        if (std::ranges::count(map.values, static_cast<float>(index)) > 0)
            swatches.push_back(map.classes[index]);
    }
    if (!map.blank.name.empty() &&
        std::ranges::any_of(map.values, [](float value) { return std::isnan(value); }))
        swatches.push_back(map.blank);
    return swatches;
}

int width_of(std::string_view text, int height) {
    return scenario::draw_text(text, style_of(height));
}

}  // namespace

std::string heat_map_png(const HeatMap& map) {
    constexpr int ramp_steps = 4;
    const int scale = std::max(1, map.side / static_cast<int>(std::max({map.columns, map.rows, 1U})));
    const int map_width = static_cast<int>(map.columns) * scale;
    const int map_height = static_cast<int>(map.rows) * scale;
    const std::vector<Swatch> swatches = swatches_in_use(map);
    std::vector<std::string> ticks;  // From the top.
    for (int step = ramp_steps; map.classes.empty() && step >= 0; --step) {
        const double share = static_cast<double>(step) / ramp_steps;
        ticks.push_back(
            fmt::format("{:.4g}", map.low + (map.high - map.low) * (map.field ? share * share : share)));
    }

    int widest = 0;
    for (const Swatch& swatch : swatches) widest = std::max(widest, width_of(swatch.name, label_height));
    for (const std::string& tick : ticks) widest = std::max(widest, width_of(tick, label_height));
    const int legend_left = 2 * page_margin + map_width;
    const int label_left = legend_left + legend_step;
    int swatch_top = map_top + (ticks.empty() ? 0 : ramp_height + legend_step);
    const int right = std::max({label_left + widest, page_margin + width_of(map.title, title_height),
                                page_margin + width_of(map.caption, label_height),
                                page_margin + width_of(map.footnote, label_height)});
    const int bottom =
        std::max(map_top + map_height, swatch_top + legend_step * static_cast<int>(swatches.size()));

    Sheet sheet(right + page_margin, bottom + page_margin);
    sheet.write(page_margin, page_margin, map.title, title_height);
    sheet.write(page_margin, page_margin + title_height + 14, map.caption, label_height, 0.75);
    sheet.write(page_margin, bottom + 10, map.footnote, label_height, 0.75);
    sheet.tile(page_margin, map_top, map_width, map_height, paper);
    paint_cells(sheet, map, scale);
    if (map.spots) paint_spots(sheet, map, scale);
    if (!ticks.empty()) {
        sheet.tile(legend_left, map_top, swatch_side, ramp_height, paper);
        for (int y = 0; y < ramp_height; ++y)
            sheet.fill(legend_left, map_top + y, swatch_side, 1, ramp_at(map, 1 - y / (ramp_height - 1.0)));
        for (int step = 0; step <= ramp_steps; ++step) {
            const int y = map_top + step * (ramp_height - 1) / ramp_steps;
            sheet.fill(legend_left + swatch_side, y, 5, 1, ink, 0.6);
            sheet.write(label_left, y - label_height / 2, ticks[step], label_height);
        }
    }
    for (const Swatch& swatch : swatches) {
        sheet.tile(legend_left, swatch_top, swatch_side, swatch_side, Paint::of(swatch.colour));
        sheet.write(label_left, swatch_top + (swatch_side - label_height) / 2, swatch.name, label_height);
        swatch_top += legend_step;
    }
    return sheet.png();
}

}  // namespace veld::cli
