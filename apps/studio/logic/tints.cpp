// From grids of values to drapes.
#include "studio/logic/tints.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "scenario/geometry.h"
#include "studio/logic/timeline.h"

namespace veld::studio {
namespace {

constexpr Ramp heat_ramp{0xFFF0A0, 0xF0782C, 0x9A1048};
constexpr Ramp score_ramp{0x14503C, 0x4CB84C, 0xF8F870};
/// By `Objection`.
constexpr std::array<std::uint32_t, 6> objection_colours{0x303038, 0x3878D8, 0xB08858,
                                                         0xD84838, 0xE080C8, 0x8850D0};

}  // namespace

std::uint32_t colour_on(const Ramp& ramp, double share) {
    const double along = 2 * std::clamp(share, 0.0, 1.0);
    const std::size_t step = along < 1 ? 0 : 1;
    std::uint32_t colour = 0;
    for (const unsigned shift : {16U, 8U, 0U}) {
        const double channel = std::lerp<double>(ramp[step] >> shift & 0xFFU, ramp[step + 1] >> shift & 0xFFU,
                                                 along - static_cast<double>(step));
        colour |= static_cast<std::uint32_t>(std::lround(channel)) << shift;
    }
    return colour;
}

void LandTint::add(std::uint32_t colour, double opacity) {
    for (const unsigned shift : {16U, 8U, 0U})
        drape.pixels.push_back(static_cast<std::uint8_t>(colour >> shift));
    drape.pixels.push_back(static_cast<std::uint8_t>(255 * opacity));
}

Lattice Lattice::over(const Bounds& bounds, std::uint32_t along_longer_side) {
    const Vec2 size = scenario::between(bounds.low, bounds.high);
    const auto cells = [&](double side) {
        return static_cast<std::uint32_t>(
            std::max(1L, std::lround(side / std::max(size.x, size.z) * along_longer_side)));
    };
    return {bounds, cells(size.x), cells(size.z)};
}

Bounds Lattice::box(std::uint32_t cell) const {
    const auto corner = [&](std::uint32_t column, std::uint32_t row) {
        return Vec2{std::lerp(bounds.low.x, bounds.high.x, 1.0 * column / columns),
                    std::lerp(bounds.low.z, bounds.high.z, 1.0 * row / rows)};
    };
    return {corner(cell % columns, cell / columns), corner(cell % columns + 1, cell / columns + 1)};
}

Vec2 Lattice::middle(std::uint32_t cell) const {
    const auto [low, high] = box(cell);
    return scenario::along(low, scenario::between(low, high), 0.5);
}

std::optional<std::uint32_t> Lattice::cell_at(Vec2 at) const {
    const double column = (at.x - bounds.low.x) / (bounds.high.x - bounds.low.x) * columns;
    const double row = (at.z - bounds.low.z) / (bounds.high.z - bounds.low.z) * rows;
    if (column >= 0 && column < columns && row >= 0 && row < rows)
        return static_cast<std::uint32_t>(row) * columns + static_cast<std::uint32_t>(column);
    return std::nullopt;
}

LandTint heat_tint(const Census& census, HeatKind kind) {
    constexpr std::array titles{"Mean animals", "Metres travelled", "Kills", "Mean kilograms"};
    const HeatGrid& grid = census.grid();
    const std::vector<double> values = census.heat(kind);
    const double most = values.empty() ? 0 : std::ranges::max(values);
    LandTint tint{
        {.bounds = {grid.origin,
                    scenario::along(grid.origin, {1.0 * grid.columns, 1.0 * grid.rows}, grid.cell)},
         .columns = grid.columns,
         .smooth = true},
        {fmt::format("{} in a cell of {:.3g} m", titles[static_cast<std::size_t>(kind)], grid.cell),
         heat_ramp, "0",
         most > 0 ? fmt::format("{:.{}f}", most, most < 10 && kind != HeatKind::kills ? 2 : 0) : "none yet"}};
    for (const double value : values) {
        // Values crowd into a few cells, and their square roots let the rest show.
        const double share = value > 0 ? std::sqrt(value / most) : 0;
        tint.add(colour_on(heat_ramp, share), value > 0 ? std::min(0.9, 0.45 + share) : 0);
    }
    return tint;
}

Result<PlacementView> view_placement(const Map& map, const Ground& ground, std::string_view species) {
    // Each cell asks about every feature, and on a large map it makes the ground work out a tile.
    constexpr double most_work = 1.5e6;
    constexpr double large = 2000;
    const double fine = std::sqrt(most_work / static_cast<double>(map.terrain.features.size() + 1));
    const double finest = scenario::distance(ground.bounds().low, ground.bounds().high) > large ? 32 : 110;
    const Lattice lattice =
        Lattice::over(ground.bounds(), static_cast<std::uint32_t>(std::clamp(fine, 24.0, finest)));
    std::vector<Vec2> points(lattice.size());
    for (std::uint32_t cell = 0; cell < lattice.size(); ++cell) points[cell] = lattice.middle(cell);
    Result<std::vector<SiteScore>> cells = score_sites(map, ground, species, points);
    if (!cells) return cells.error();
    Result<std::vector<PlacementCandidate>> candidates = survey_placement(map, ground, species);
    if (!candidates) return candidates.error();

    const auto [worst, best] = std::ranges::minmax(*cells, {}, &SiteScore::score);
    LandTint tint{{.bounds = lattice.bounds, .columns = lattice.columns},
                  {"Placement score for " + spoken(species), score_ramp, fmt::format("{:.2f}", worst.score),
                   fmt::format("{:.2f}", best.score)}};
    std::array<bool, objection_colours.size()> occurs{};
    for (const SiteScore& site : *cells) {
        if (site.objections.empty()) {
            tint.add(
                colour_on(score_ramp, (site.score - worst.score) / std::max(best.score - worst.score, 1e-6)),
                0.8);
        } else {
            const auto first = static_cast<std::size_t>(site.objections.front());
            occurs[first] = true;
            tint.add(objection_colours[first], 0.7);
        }
    }
    for (std::size_t rule = 0; rule < occurs.size(); ++rule) {
        if (occurs[rule]) {
            tint.legend.classes.emplace_back(spoken(describe(static_cast<Objection>(rule)), true),
                                             objection_colours[rule]);
        }
    }
    return PlacementView{std::move(tint), lattice, *std::move(cells), *std::move(candidates)};
}

std::string words_for(const SiteScore& site) {
    std::string words = site.objections.empty() ? fmt::format("Score {:.2f}", site.score) : "Rejected";
    for (const Objection objection : site.objections) words += fmt::format("\n• {}", describe(objection));
    if (!site.objections.empty()) return words;
    for (const auto& [name, term] : {std::pair{"among trees", site.terms.cover},
                                     {"beside trees", site.terms.fringe},
                                     {"on high ground", site.terms.relief},
                                     {"far from buildings and people", site.terms.room},
                                     {"by the shore", site.terms.shore}}) {
        if (term != 0) words += fmt::format("\n{:+.2f} {}", term, name);
    }
    return words;
}

std::string words_for(const PlacementCandidate& candidate) {
    constexpr std::array fates{"Chosen as a home. ", "", "Too near a better site. ",
                               "Every group had a better site. "};
    std::string words = fates[static_cast<std::size_t>(candidate.fate)] + words_for(candidate.site);
    if (candidate.fate == SiteFate::rejected) return words;
    return words + fmt::format("\nand {:+.2f} of luck from the seed", candidate.luck);
}

}  // namespace veld::studio
