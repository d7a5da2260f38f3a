// Cells are joined where the body can walk from one's middle to the next's. The ground's own search has the
// last word on the islands that this leaves, since a gap may be narrower than a cell, or outside the window.
#include "studio/logic/reach.h"

#include <algorithm>
#include <cmath>

#include "scenario/geometry.h"
#include "studio/logic/projection.h"
#include "studio/logic/timeline.h"

namespace veld::studio {
namespace {

constexpr std::uint32_t reached_colour = 0x3CD264;
constexpr std::uint32_t cut_off_colour = 0xF2C230;
/// By `Footing`.
constexpr std::array<std::uint32_t, 7> footing_colours{0,        0,        0x28282E, 0x2860D0,
                                                       0x5A4028, 0x8850D0, 0xE04434};

using Island = std::vector<std::uint32_t>;

std::vector<Island> islands_of(const Ground& ground, const Passability& body, const ReachView& view,
                               std::span<const Vec3> middles) {
    const std::uint32_t columns = view.lattice.columns;
    std::vector<bool> taken(middles.size());
    std::vector<Island> islands;
    for (std::uint32_t first = 0; first < middles.size(); ++first) {
        if (taken[first] || view.footings[first] != Footing::open) continue;
        Island& island = islands.emplace_back(Island{first});
        taken[first] = true;
        for (std::size_t next = 0; next < island.size(); ++next) {
            const std::uint32_t cell = island[next];
            const auto join = [&](bool there, std::uint32_t other) {
                if (!there || taken[other] || view.footings[other] != Footing::open) return;
                const Vec2 step =
                    scenario::between(scenario::flat(middles[cell]), scenario::flat(middles[other]));
                if (ground.free_run(body, middles[cell], step) < 1) return;
                taken[other] = true;
                island.push_back(other);
            };
            join(cell % columns > 0, cell - 1);
            join(cell % columns + 1 < columns, cell + 1);
            join(cell >= columns, cell - columns);
            join(cell + columns < middles.size(), cell + columns);
        }
    }
    return islands;
}

void mark_reached(const Ground& ground, const Passability& body, std::span<const Vec3> starts,
                  std::span<const Vec3> middles, ReachView& view) {
    constexpr std::size_t most_searched = 48;
    std::vector<Island> islands = islands_of(ground, body, view, middles);
    std::ranges::stable_sort(islands, std::greater(), &Island::size);
    for (std::size_t index = 0; index < islands.size(); ++index) {
        const Island& island = islands[index];
        const auto joins = [&](Vec3 start) {
            const std::uint32_t nearest = std::ranges::min(
                island, {}, [&](std::uint32_t cell) { return scenario::distance(middles[cell], start); });
            return ground.connected(body, middles[nearest], start);
        };
        // A speck is searched from only if it is where an animal stands.
        const auto holds = [&](Vec3 start) {
            return std::ranges::count(island, view.lattice.cell_at(scenario::flat(start))) > 0;
        };
        const bool searched = index < most_searched || std::ranges::any_of(starts, holds);
        if (!starts.empty() && !(searched && std::ranges::any_of(starts, joins))) continue;
        for (const std::uint32_t cell : island) view.reached[cell] = true;
    }
}

}  // namespace

Bounds reach_window(const Bounds& map, Vec2 centre, double distance) {
    constexpr double least_side = 300;
    constexpr double most_side = 1200;
    double side = least_side;
    while (side < most_side && side < 3 * distance) side *= 2;
    const auto span = [&](double low, double high, double at) {
        const double step = side / 4;
        const double from =
            std::clamp(std::round(at / step) * step - side / 2, low, std::max(low, high - side));
        return std::pair(from, std::min(high, from + side));
    };
    const auto [west, east] = span(map.low.x, map.high.x, centre.x);
    const auto [north, south] = span(map.low.z, map.high.z, centre.z);
    return {{west, north}, {east, south}};
}

ReachView view_reach(const Ground& ground, const Passability& body, const Bounds& window,
                     std::span<const Vec3> starts) {
    constexpr double most_cells = 384;
    constexpr double finest = 0.5;
    const double side = std::max(window.high.x - window.low.x, window.high.z - window.low.z);
    const Lattice lattice =
        Lattice::over(window, static_cast<std::uint32_t>(std::min(most_cells, side / finest)));
    ReachView view{
        {{.bounds = window, .columns = lattice.columns}}, lattice, {}, std::vector<bool>(lattice.size())};
    std::vector<Vec3> middles;
    middles.reserve(lattice.size());
    for (std::uint32_t cell = 0; cell < lattice.size(); ++cell) {
        const Vec2 at = lattice.middle(cell);
        middles.push_back({at.x, ground.surface({at.x, ground.default_level(), at.z}).height, at.z});
        view.footings.push_back(footing_at(ground, body, middles.back()));
    }
    mark_reached(ground, body, starts, middles, view);

    for (std::uint32_t cell = 0; cell < lattice.size(); ++cell) {
        const Footing footing = view.footings[cell];
        const std::uint32_t open = view.reached[cell] ? reached_colour : cut_off_colour;
        view.tint.add(footing == Footing::open ? open : footing_colours[static_cast<std::size_t>(footing)],
                      footing == Footing::off_the_map ? 0 : 0.6);
    }
    auto& classes = view.tint.legend.classes;
    classes.emplace_back(starts.empty() ? "It can be here" : "It can get here", reached_colour);
    if (!starts.empty()) classes.emplace_back("Cut off", cut_off_colour);
    for (const Footing footing :
         {Footing::solid, Footing::too_deep, Footing::too_dry, Footing::forest, Footing::too_steep}) {
        if (std::ranges::count(view.footings, footing) > 0)
            classes.emplace_back(spoken(words_for(footing), true),
                                 footing_colours[static_cast<std::size_t>(footing)]);
    }
    return view;
}

}  // namespace veld::studio
