// The overlays that colour the land, each with its legend: heat maps and placement scores.
#pragma once

#include <array>

#include "render/frame.h"
#include "veld/census.h"
#include "veld/placement.h"

namespace veld::studio {

/// Colours, 0xRRGGBB, evenly spaced from the lowest value to the highest.
using Ramp = std::array<std::uint32_t, 3>;

[[nodiscard]] std::uint32_t colour_on(const Ramp& ramp, double share);

struct Legend {
    std::string title{};
    std::optional<Ramp> ramp{};
    std::string low{};
    std::string high{};
    std::vector<std::pair<std::string, std::uint32_t>> classes{};
};

struct LandTint {
    render::Drape drape{};
    Legend legend{};

    /// Appends the next cell.
    void add(std::uint32_t colour, double opacity);
};

/// Cells of about equal sides over a box, along x and then z.
struct Lattice {
    Bounds bounds{};
    std::uint32_t columns = 1;
    std::uint32_t rows = 1;

    [[nodiscard]] static Lattice over(const Bounds& bounds, std::uint32_t along_longer_side);
    [[nodiscard]] std::uint32_t size() const { return columns * rows; }
    [[nodiscard]] Bounds box(std::uint32_t cell) const;
    [[nodiscard]] Vec2 middle(std::uint32_t cell) const;
    [[nodiscard]] std::optional<std::uint32_t> cell_at(Vec2 at) const;
};

[[nodiscard]] LandTint heat_tint(const Census& census, HeatKind kind);

struct PlacementView {
    LandTint tint;
    Lattice lattice;
    std::vector<SiteScore> cells;
    std::vector<PlacementCandidate> candidates;
};

[[nodiscard]] Result<PlacementView> view_placement(const Map& map, const Ground& ground,
                                                   std::string_view species);
/// A line for each objection, or else the score and what it is made of.
[[nodiscard]] std::string words_for(const SiteScore& site);
[[nodiscard]] std::string words_for(const PlacementCandidate& candidate);

}  // namespace veld::studio
