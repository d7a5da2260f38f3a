// Each pixel is the cell of the heightmap that it falls in, lit from the north-west.
#include "editing/land_picture.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "veld/ground.h"

namespace veld::editing {
namespace {

using Rgb = std::array<double, 3>;

constexpr Rgb shallows{110, 170, 200};
constexpr Rgb deeps{30, 75, 130};
constexpr Rgb lowland{105, 150, 80};
constexpr Rgb upland{205, 195, 150};
constexpr Rgb too_steep{205, 90, 70};

struct LandSample {
    double height = 0;
    Vec2 rise{};  ///< Metres for each metre along x and z.
};

/// `across` and `down` run from 0 to 1.
LandSample land_at(const NewMap& plan, double across, double down) {
    const std::size_t columns = plan.image->columns;
    const std::size_t rows = plan.image->samples.size() / columns;
    const auto height = [&](std::size_t column, std::size_t row) {
        return std::lerp(
            plan.low, plan.high,
            plan.image->samples[std::min(row, rows - 1) * columns + std::min(column, columns - 1)]);
    };
    const Vec2 cells{static_cast<double>(columns - 1), static_cast<double>(rows - 1)};
    const auto column = static_cast<std::size_t>(across * cells.x);
    const auto row = static_cast<std::size_t>(down * cells.z);
    const double east = across * cells.x - static_cast<double>(column);
    const double south = down * cells.z - static_cast<double>(row);
    const auto along_row = [&](std::size_t each) {
        return std::lerp(height(column, each), height(column + 1, each), east);
    };
    const auto along_column = [&](std::size_t each) {
        return std::lerp(height(each, row), height(each, row + 1), south);
    };
    return {std::lerp(along_row(row), along_row(row + 1), south),
            {(along_column(column + 1) - along_column(column)) * cells.x / plan.size.x,
             (along_row(row + 1) - along_row(row)) * cells.z / plan.size.z}};
}

}  // namespace

LandPicture picture_of(const NewMap& plan, int side) {
    const double columns = plan.image->columns;
    const double rows = static_cast<double>(plan.image->samples.size()) / columns;
    const auto pixels = [&](double samples) {
        return std::max(1, static_cast<int>(side * samples / std::max(columns, rows)));
    };
    LandPicture picture{pixels(columns), pixels(rows)};
    const double steepest = std::tan(Passability().slope);
    const double relief = std::max(std::abs(plan.high - plan.low), 1e-3);
    double dry = 0;
    double steep = 0;
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const LandSample land = land_at(plan, (x + 0.5) / picture.width, (y + 0.5) / picture.height);
            const auto add = [&](const Rgb& from, const Rgb& to, double share, double light) {
                for (std::size_t part = 0; part < from.size(); ++part) {
                    const double value = std::lerp(from[part], to[part], std::clamp(share, 0.0, 1.0)) * light;
                    picture.rgb.push_back(static_cast<std::uint8_t>(std::min(value, 255.0)));
                }
            };
            if (plan.sea_level && land.height < *plan.sea_level) {
                add(shallows, deeps, 3 * (*plan.sea_level - land.height) / relief, 1);
                continue;
            }
            const bool walkable = std::hypot(land.rise.x, land.rise.z) <= steepest;
            dry += 1;
            steep += walkable ? 0 : 1;
            add(walkable ? lowland : too_steep, walkable ? upland : too_steep,
                (land.height - std::min(plan.low, plan.high)) / relief,
                std::clamp(0.95 + 0.5 * (land.rise.x + land.rise.z), 0.5, 1.3));
        }
    }
    picture.dry_share = dry / (picture.width * picture.height);
    picture.steep_share = steep / std::max(dry, 1.0);
    return picture;
}

}  // namespace veld::editing
