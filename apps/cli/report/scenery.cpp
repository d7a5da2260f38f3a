// How each kind of feature looks.
#include "cli/report/scenery.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "cli/report/scatter.h"
#include "scenario/geometry.h"

namespace veld::cli::report {
namespace {

using scenario::along;
using scenario::between;

/// Over all marks. Each is about 30 bytes of the page.
constexpr std::size_t most_points = 60000;
constexpr double most_forest_trees = 5000;

constexpr Paint forest_floor = Paint::of(0x3E6B45);
constexpr Paint dark_leaves = Paint::of(0x386B48);
constexpr Paint light_leaves = Paint::of(0x63924E);
constexpr Paint verge = Paint::of(0xA9A26E);
constexpr Paint road = Paint::of(0xE0CFA0);
constexpr Paint timber = Paint::of(0x6F5137);
constexpr Paint planks = Paint::of(0xC39F6E);
constexpr Paint stone = Paint::of(0xB9B5A8);
constexpr Paint dark_stone = Paint::of(0x75736B);
constexpr Paint shaded_roof = Paint::of(0x9E523B);
constexpr Paint lit_roof = Paint::of(0xCF7D57);

/// Where a shadow falls, for a sun at the top left.
Vec2 cast(double metres) {
    return {metres, metres};
}

Vec2 midway(Vec2 a, Vec2 b) {
    return along(a, between(a, b), 0.5);
}

/// A feature, ready to draw.
struct Piece {
    const Feature* feature = nullptr;
    Figure figure;
    double since = 0;
    double until = never;
};

class SceneryPainter {
public:
    SceneryPainter(const Map& map, std::span<const scenario::DrawnFeature> features, const Survey& survey)
        : survey_(&survey), pixel_(std::max(map.terrain.size.x, map.terrain.size.z) / picture_side) {
        Rasteriser rasteriser(survey.grid);
        for (const scenario::DrawnFeature& drawn : features) {
            const Feature& feature = drawn.feature;
            Piece piece{&feature, figure_of(feature.shape, map.terrain.origin), drawn.since, drawn.until};
            // The relief is of the ground at the end, so it has none of the water that was drained.
            if (feature.kind == FeatureKind::water && drawn.remains() &&
                has_islands(piece.figure, rasteriser))
                continue;
            pieces_.push_back(std::move(piece));
        }
    }

    Scenery draw() && {
        each({FeatureKind::forest}, [&](const Piece& piece) { mark(piece.figure, forest_floor, 0.42); });
        each({FeatureKind::road}, [&](const Piece& piece) { mark(rim_of(piece.figure, 0.3), verge); });
        each({FeatureKind::road}, [&](const Piece& piece) { mark(piece.figure, road); });
        draw_water();
        each({FeatureKind::bridge}, [&](const Piece& piece) { draw_bridge(piece.figure); });
        each({FeatureKind::wall}, [&](const Piece& piece) { draw_wall(piece); });
        each({FeatureKind::gate}, [&](const Piece& piece) { draw_wall(piece); });
        each({FeatureKind::structure}, [&](const Piece& piece) { draw_building(piece); });
        each({FeatureKind::rock}, [&](const Piece& piece) { draw_rock(piece.figure); });
        each({FeatureKind::tree}, [&](const Piece& piece) {
            const Figure& trunk = piece.figure;
            draw_tree(trunk.points.front(), std::max(1.6, trunk.width), 0.7);
        });
        draw_woods();
        return std::move(scenery_);
    }

private:
    template <class Draw>
    void each(std::initializer_list<FeatureKind> kinds, const Draw& draw_piece) {
        for (const Piece& piece : pieces_) {
            since_ = piece.since;
            until_ = piece.until;
            if (std::ranges::find(kinds, piece.feature->kind) != kinds.end()) draw_piece(piece);
        }
        since_ = 0;
        until_ = never;
    }

    void mark(Figure figure, Paint paint, double opacity = 1) {
        if (points_ + figure.points.size() > most_points) {
            scenery_.thinned = true;
            return;
        }
        points_ += figure.points.size();
        scenery_.marks.push_back({std::move(figure), paint, opacity, since_, until_});
    }

    /// Water that later features have partly filled in is left to the relief, which has its true outline.
    [[nodiscard]] bool has_islands(const Figure& water, Rasteriser& rasteriser) const {
        constexpr double most_dry_share = 0.02;
        if (!survey_->exact) return false;
        double cells = 0;
        double dry = 0;
        rasteriser.trace(water, [&](std::size_t i, float cover) {
            if (cover < 1) return;
            ++cells;
            if (survey_->cells[i].depth == 0 && !survey_->cells[i].bridge) ++dry;
        });
        return dry > most_dry_share * cells;
    }

    /// Each tone is laid on all the water before the next, so that rivers join without a seam.
    void draw_water() {
        constexpr int tones = 6;
        each({FeatureKind::water}, [&](const Piece& piece) { mark(rim_of(piece.figure, 1), palette::sand); });
        for (int tone = 0; tone < tones; ++tone) {
            each({FeatureKind::water}, [&](const Piece& piece) {
                Shape shape = piece.feature->shape;
                if (tone > 0 && shape.kind == ShapeKind::polygon) return;
                const double share = 0.11 * tone;
                const double shelf = share * std::min(shape.radii.x, shape.radii.z);
                shape.points = piece.figure.points;
                if (shape.kind == ShapeKind::ellipse && shape.points.size() > 1) {
                    shape.points = {midway(shape.points.front(), shape.points[shape.points.size() / 2])};
                }
                shape.radii = {shape.radii.x - shelf, shape.radii.z - shelf};
                shape.width *= 1 - share;
                const double depth = shape.kind == ShapeKind::polygon ? 0.5 : 0.14 * tone;
                mark(figure_of(shape, {}), palette::shallows.under(palette::deeps, depth));
            });
        }
    }

    void draw_bridge(const Figure& figure) {
        constexpr double most_planks = 40;
        if (figure.width == 0 || figure.points.size() == 1) return mark(figure, planks);
        for (std::size_t i = 1; i < figure.points.size(); ++i) {
            const Vec2 span = between(figure.points[i - 1], figure.points[i]);
            const double length = scenario::size_of(span);
            if (length == 0) continue;
            const auto edge = [&](double share, double side) {
                return along(along(figure.points[i - 1], span, share), {-span.z, span.x},
                             side * figure.width / 2 / length);
            };
            const Figure deck{{edge(0, -1), edge(1, -1), edge(1, 1), edge(0, 1)}};
            mark(shifted(deck, cast(0.6)), palette::shadow, 0.3);
            mark(deck, planks);
            const int count = static_cast<int>(std::min(length, most_planks));
            for (int plank = 1; plank < count; ++plank) {
                const double share = static_cast<double>(plank) / count;
                mark({{edge(share, -1), edge(share, 1)}, 0.1}, timber, 0.5);
            }
            for (const double side : {-1.0, 1.0}) mark({{edge(0, side), edge(1, side)}, 0.45}, timber);
        }
    }

    void draw_wall(const Piece& piece) {
        const bool gate = piece.feature->kind == FeatureKind::gate;
        Figure wall = piece.figure;
        if (wall.width > 0) wall.width = std::max(wall.width, 0.45);
        mark(shifted(wall, cast(0.5)), palette::shadow, 0.3);
        mark(rim_of(wall, 0.16), gate ? timber : dark_stone);
        mark(wall, gate ? planks : stone);
    }

    void draw_building(const Piece& piece) {
        const double shadow = std::clamp(0.25 * piece.feature->height.value_or(2), 0.3, 2.0);
        mark(shifted(piece.figure, cast(shadow)), palette::shadow, 0.32);
        mark(rim_of(piece.figure, 0.15), timber);
        mark(piece.figure, shaded_roof);
        std::vector<Vec2> eaves = piece.figure.points;
        if (piece.figure.width > 0 || eaves.size() != 4) return;

        // The ridge runs the long way, and the pitch toward the sun is the lighter.
        if (scenario::distance(eaves[0], eaves[1]) < scenario::distance(eaves[1], eaves[2])) {
            std::ranges::rotate(eaves, eaves.begin() + 1);
        }
        if (eaves[0].x + eaves[0].z > eaves[3].x + eaves[3].z) std::ranges::reverse(eaves);
        mark({{eaves[0], eaves[1], midway(eaves[1], eaves[2]), midway(eaves[0], eaves[3])}}, lit_roof);
    }

    void draw_rock(const Figure& figure) {
        const double size = std::max(figure.width, 0.5);
        mark(shifted(figure, cast(0.15 * size)), palette::shadow, 0.3);
        mark(figure, dark_stone.under(stone, 0.35));
        mark(shifted({figure.points, figure.width * 0.65}, cast(-0.1 * size)), stone);
    }

    /// `tone` runs from 0 (dark) to 1.
    void draw_tree(Vec2 at, double radius, double tone) {
        const Paint leaves = dark_leaves.under(light_leaves, tone);
        mark(shifted({{at}, 2 * radius}, cast(0.3 * radius)), palette::shadow, 0.3);
        mark({{at}, 2 * radius}, leaves);
        mark(shifted({{at}, 1.2 * radius}, cast(-0.22 * radius)), leaves.under(Paint::of(0xC5DC7C), 0.2));
    }

    void draw_woods() {
        // Metres between trees. Woods too wide to fill at the greater spacing show only their floor.
        constexpr double closest = 3.4;
        constexpr double farthest = 16;
        const Grid& grid = survey_->grid;
        const auto cells = static_cast<double>(std::ranges::count(survey_->cells, true, &SurveyCell::wooded));
        const double spacing = std::max(
            {closest, 7 * pixel_, std::sqrt(cells * grid.pixel.x * grid.pixel.z / most_forest_trees)});
        if (spacing > farthest) return;
        for (std::uint64_t row = 0; static_cast<double>(row) * spacing < grid.size().z; ++row) {
            for (std::uint64_t column = 0; static_cast<double>(column) * spacing < grid.size().x; ++column) {
                const auto chance = [&](std::uint64_t which) {
                    return scatter_share(row, 4 * column + which);
                };
                const double stagger = row % 2 == 0 ? 0 : 0.5;
                const Vec2 at{(static_cast<double>(column) + stagger + 0.7 * chance(0)) * spacing,
                              (static_cast<double>(row) + 0.7 * chance(1)) * spacing};
                const SurveyCell& cell = survey_->at(at);
                if (cell.wooded && cell.depth == 0)
                    draw_tree(at, (0.42 + 0.24 * chance(2)) * spacing, chance(3));
            }
        }
    }

    const Survey* survey_;
    double pixel_;  ///< Metres in one pixel of the picture.
    std::vector<Piece> pieces_;
    Scenery scenery_;
    std::size_t points_ = 0;
    double since_ = 0;  ///< Of the piece being drawn, as is the next.
    double until_ = never;
};

}  // namespace

Scenery draw_scenery(const Map& map, std::span<const scenario::DrawnFeature> features, const Survey& survey) {
    return SceneryPainter(map, features, survey).draw();
}

}  // namespace veld::cli::report
