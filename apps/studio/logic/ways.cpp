// The searches that an animal spreads over many ticks are all made at once.
#include "studio/logic/ways.h"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "scenario/geometry.h"

namespace veld::studio {

Footing footing_at(const Ground& ground, const Passability& body, Vec3 at) {
    if (ground.is_open(body, at)) return Footing::open;
    const Surface surface = ground.surface(at);
    if (!surface.loaded) return Footing::off_the_map;
    if (surface.water_depth < body.least_depth) return Footing::too_dry;
    if (surface.obstacle > 0) return Footing::solid;
    if (body.least_depth == 0 && body.draught == 0 && surface.water_depth > body.wading_depth)
        return Footing::too_deep;
    if (surface.forest && !body.forest) return Footing::forest;
    Passability climber = body;
    climber.slope = 1.5F;
    return ground.is_open(climber, at) ? Footing::too_steep : Footing::solid;
}

const char* words_for(Footing footing) {
    constexpr std::array words{"open ground", "no ground",          "solid or blocked",
                               "too deep",    "dry or too shallow", "forest, which it shuns",
                               "too steep"};
    return words[static_cast<std::size_t>(footing)];
}

FoundWay way_between(const Ground& ground, const Passability& body, Vec3 from, Vec3 to) {
    constexpr std::uint32_t budget = 400000;
    // Each search gives the next stretch, of some tens of metres.
    constexpr int most_searches = 400;
    FoundWay way;
    std::array<Vec3, 256> corners{};
    for (int search = 0; search < most_searches; ++search) {
        const Path path = ground.find_path(body, from, to, budget, corners);
        const double before = way.length;
        for (const Vec3 corner : std::span(corners).first(path.points)) {
            way.length += scenario::distance(std::exchange(from, corner), corner);
            way.corners.push_back(scenario::flat(corner));
        }
        way.arrives = path.kind == PathKind::whole;
        if (path.kind != PathKind::partial || way.length == before) return way;
    }
    way.unfinished = true;
    return way;
}

WayTest test_way(const Ground& ground, const Passability& body, Vec3 from, Vec3 to) {
    if (const Footing start = footing_at(ground, body, from); start != Footing::open)
        return {{}, fmt::format("It cannot be at the start: {}.", words_for(start))};
    WayTest test{way_between(ground, body, from, to)};
    const Vec2 end = test.way.corners.empty() ? scenario::flat(from) : test.way.corners.back();
    const Footing goal = footing_at(ground, body, to);
    test.way.arrives = test.way.arrives && goal == Footing::open;
    if (test.way.arrives) {
        test.verdict = fmt::format("The way is {:.0f} m, for {:.0f} m in a straight line.", test.way.length,
                                   scenario::distance(from, to));
    } else if (test.way.unfinished && goal == Footing::open) {
        test.verdict =
            fmt::format("The way is still open after {:.0f} m. Test the rest from there.", test.way.length);
    } else {
        test.verdict = fmt::format(
            "No way there{}{}. It comes within {:.0f} m.", goal == Footing::open ? "" : ": ",
            goal == Footing::open ? "" : words_for(goal), scenario::distance(end, scenario::flat(to)));
    }
    return test;
}

}  // namespace veld::studio
