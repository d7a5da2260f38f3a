// Asks the ground about a map of ordinary size, and estimates a vast one from its heightmap and features.
#include "cli/report/survey.h"

#include <algorithm>
#include <cmath>

namespace veld::cli::report {
namespace {

/// The ground makes and keeps a square tile of cells around each point that it is asked about.
constexpr double tile_cells = 32;
constexpr double most_tiles = 2048;
constexpr double most_cells_along = 1024;
constexpr double estimated_cells_along = 640;

void ask(const Terrain& terrain, const Ground& ground, Survey& survey) {
    for (std::size_t i = 0; i < survey.cells.size(); ++i) {
        const Vec2 at = survey.grid.centre(i);
        const Surface surface =
            ground.surface({terrain.origin.x + at.x, ground.default_level(), terrain.origin.z + at.z});
        survey.cells[i] = {.height = static_cast<float>(surface.height),
                           .depth = surface.water_depth,
                           .wooded = surface.forest && surface.obstacle == 0,
                           .bridge = surface.bridge,
                           .barred = !surface.loaded || (surface.blocked && surface.obstacle == 0)};
    }
}

float bare_height(const Terrain& terrain, Vec2 at) {
    const Heightmap& map = terrain.heightmap;
    if (map.heights.empty()) return 0;
    const std::size_t rows = map.heights.size() / map.columns;
    const double x = at.x / terrain.size.x * (map.columns - 1);
    const double z = at.z / terrain.size.z * static_cast<double>(rows - 1);
    const auto column = static_cast<std::size_t>(x);
    const auto along_row = [&](std::size_t row) {
        const float* heights = &map.heights[std::min(row, rows - 1) * map.columns];
        return std::lerp(heights[column], heights[std::min<std::size_t>(column + 1, map.columns - 1)],
                         x - std::floor(x));
    };
    const auto row = static_cast<std::size_t>(z);
    return static_cast<float>(std::lerp(along_row(row), along_row(row + 1), z - std::floor(z)));
}

void press(const Feature& feature, const Figure& figure, Vec2 at, SurveyCell& cell) {
    const auto rise = [&](double edge) {
        const double share = edge > 0 ? std::min(1.0, inset(figure, at) / edge) : 1;
        return static_cast<float>(feature.height.value_or(0) * share);
    };
    const Vec2 radii = feature.shape.radii;
    switch (feature.kind) {
        case FeatureKind::forest: cell.wooded = true; break;
        case FeatureKind::road:
        case FeatureKind::water: cell.wooded = false; break;
        case FeatureKind::raise: cell.height += rise(feature.edge); break;
        case FeatureKind::hill:
            cell.height += rise(std::min(radii.x - feature.crown.x, radii.z - feature.crown.z));
            break;
        case FeatureKind::block: cell.barred = true; break;
        default: break;
    }
}

void estimate(const Terrain& terrain, std::span<const Feature> features, Survey& survey) {
    for (std::size_t i = 0; i < survey.cells.size(); ++i) {
        survey.cells[i].height = bare_height(terrain, survey.grid.centre(i));
    }
    Rasteriser rasteriser(survey.grid);
    for (const Feature& feature : features) {
        const Figure figure = figure_of(feature.shape, terrain.origin);
        rasteriser.trace(figure, [&](std::size_t i, float cover) {
            if (cover >= 0.5F) press(feature, figure, survey.grid.centre(i), survey.cells[i]);
        });
    }
    if (!terrain.sea_level) return;
    const auto sea_level = static_cast<float>(*terrain.sea_level);
    for (SurveyCell& cell : survey.cells) cell.depth = std::max(0.0F, sea_level - cell.height);
}

}  // namespace

const SurveyCell& Survey::at(Vec2 point) const {
    return cells[grid.index(static_cast<int>(std::clamp(point.x / grid.pixel.x, 0.0, grid.columns - 1.0)),
                            static_cast<int>(std::clamp(point.z / grid.pixel.z, 0.0, grid.rows - 1.0)))];
}

Survey survey_ground(const Terrain& terrain, std::span<const Feature> features, const Ground& ground) {
    const Vec2 across{terrain.size.x / terrain.cell, terrain.size.z / terrain.cell};
    Survey survey;
    survey.exact = std::ceil(across.x / tile_cells) * std::ceil(across.z / tile_cells) <= most_tiles;
    survey.grid = Grid::over(terrain.size, std::min(std::max(across.x, across.z),
                                                    survey.exact ? most_cells_along : estimated_cells_along));
    survey.cells.resize(survey.grid.count());
    if (survey.exact) {
        ask(terrain, ground, survey);
    } else {
        estimate(terrain, features, survey);
    }
    return survey;
}

}  // namespace veld::cli::report
