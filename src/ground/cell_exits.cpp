// The rules for standing in a cell, and for crossing to the next.
#include "ground/cell_exits.h"

#include <algorithm>

namespace veld {
namespace {

/// The most that a walkable slope gains across one cell.
float rise_of(const Passability& body, double cell) {
    return static_cast<float>(cell * sine(body.slope) / cosine(body.slope));
}

unsigned closing_marks(const Passability& body) {
    return mark::solid | mark::barred | (body.forest ? 0 : mark::forest);
}

class Rules {
public:
    Rules(const Plots& plots, const Passability& body, double cell)
        : plots_(&plots),
          rise_(rise_of(body, cell)),
          // Taking the lesser makes every way two-way: nothing steps down where it could not climb back.
          ledge_(body.least_depth > 0 ? any_ledge : std::max(rise_, std::min(body.step_up, body.drop))),
          floats_(body.draught > 0) {
        each_cell(1, [&](Cell at) { open_[Plots::index(at)] = can_stand(at, body); });
    }

    [[nodiscard]] bool can_cross(Cell from, Cell to) const {
        if (!open_[Plots::index(from)] || !open_[Plots::index(to)]) return false;
        const Plot& a = plots_->at(from);
        const Plot& b = plots_->at(to);
        const float allowed = (a.marks & b.marks & mark::graded) != 0 ? graded_allowance * ledge_ : ledge_;
        return std::abs(a.height - b.height) <= allowed ||
               (floats_ && std::abs(a.water_level() - b.water_level()) <= allowed);
    }

private:
    /// Two ramps that overlap at different heights still leave a cliff.
    static constexpr float graded_allowance = 3;
    static constexpr float any_ledge = 1e9F;
    /// The share of the way to a closed neighbour's height that a body at the edge of its cell may stand.
    static constexpr float edge_share = 0.1F;

    /// The gentler of the rises on either side, so that the rim and the foot of a cliff count as level.
    [[nodiscard]] float rise_across(Cell at, Cell way) const {
        const float before = plots_->at(at).height - plots_->at(at - way).height;
        const float after = plots_->at(at + way).height - plots_->at(at).height;
        return before * after > 0 ? std::min(std::abs(before), std::abs(after)) : 0;
    }

    [[nodiscard]] float deepest_fall(Cell at) const {
        float fall = 0;
        for (const Cell way : neighbours)
            fall = std::max(fall, plots_->at(at).height - plots_->at(at + way).height);
        return fall;
    }

    [[nodiscard]] bool can_stand(Cell at, const Passability& body) const {
        const Plot& plot = plots_->at(at);
        if ((plot.marks & closing_marks(body)) != 0) return false;
        const float depth = static_cast<float>(plot.depth) * Plot::depth_unit;
        if (body.least_depth > 0) return depth >= body.least_depth;
        if (depth > 0 && depth + edge_share * deepest_fall(at) > body.wading_depth) return false;
        return (plot.marks & mark::graded) != 0 || (floats_ && depth > 0) ||
               square(rise_across(at, {1, 0})) + square(rise_across(at, {0, 1})) <= square(rise_);
    }

    const Plots* plots_;
    float rise_;
    float ledge_;  ///< The greatest difference between neighbours that can be crossed.
    bool floats_;  ///< If so it goes by the surface of water, and a steep bed is no bar.
    std::array<bool, padded_cells> open_{};
};

}  // namespace

bool find_exits(const Land& land, const Passability& body, double cell,
                std::span<Footing, tile_cells> footings) {
    const bool gentle = 2 * square(land.steepest) < 0.99F * square(rise_of(body, cell));
    if (gentle && body.least_depth <= 0 && land.deepest == 0 && (land.any_marks & closing_marks(body)) == 0) {
        std::ranges::fill(footings, Footing{.exits = all_exits});
        return true;
    }
    const Rules rules(land.plots_for(body), body, cell);
    // Each is 1 if the way from that cell to the next along x, or along z, is open.
    std::array<std::uint8_t, padded_cells> east{};
    std::array<std::uint8_t, padded_cells> south{};
    each_cell(1, [&](Cell at) {
        east[Plots::index(at)] = rules.can_cross(at, at + Cell{1, 0}) ? 1 : 0;
        south[Plots::index(at)] = rules.can_cross(at, at + Cell{0, 1}) ? 1 : 0;
    });
    each_cell(0, [&](Cell at) {
        footings[at.z * tile_side + at.x] = {
            .exits = exits_among(east.data(), south.data(), Plots::index(at), padded_side)};
    });
    return false;
}

}  // namespace veld
