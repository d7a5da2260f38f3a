// A world built in code, laid out at an angle, in which animals are ordered about.
#pragma once

#include <set>

#include "base/maths.h"
#include "support/layout.h"

namespace veld::test {

class Course {
public:
    /// The map is a square of `side` metres, with the layout's centre about in its middle.
    explicit Course(Layout layout, double side = 200, double cell = 1) : at(layout) {
        at.centre = at.centre + Vec2{side / 2 - 100, side / 2 - 100};
        map.terrain = {.size = {side, side}, .cell = cell};
        map.wildlife.seed = at.seed;
    }

    [[nodiscard]] Vec3 place(double x, double z) const { return at_height(at.place(x, z), 0); }
    [[nodiscard]] Shape line(Vec2 from, Vec2 to, double width) const {
        return Shape::line({at.place(from.x, from.z), at.place(to.x, to.z)}, width);
    }
    [[nodiscard]] Shape box(Vec2 low, Vec2 high) const {
        return Shape::polygon({at.place(low.x, low.z), at.place(high.x, low.z), at.place(high.x, high.z),
                               at.place(low.x, high.z)});
    }
    [[nodiscard]] Shape ring(double half, double width) const {
        return Shape::line({at.place(-half, -half), at.place(half, -half), at.place(half, half),
                            at.place(-half, half), at.place(-half, -half)},
                           width);
    }
    void add(const Feature& feature) { map.terrain.features.push_back(feature); }
    void add_herd(const std::string& species, Vec2 home, std::uint32_t count = 1, float radius = 0) {
        map.animals.emplace_back(PlacedGroup::of(*map.find_species(species), at.place(home.x, home.z), count))
            .radius = radius;
    }
    [[nodiscard]] World world(const WorldSettings& settings = {}) const {
        return must(World::create(map, settings));
    }
    [[nodiscard]] const Passability& body(const std::string& species) const {
        return map.find_species(species)->passability;
    }

    Layout at;
    Map map;
};

struct Journey {
    std::size_t arrived = 0;
    std::size_t unreachable = 0;
};

inline void send_all(World& world, Vec3 to, float speed = 0) {
    for (const Animal& animal : world.animals())
        must(world.give_order(animal.handle,
                              {.kind = OrderKind::go, .position = to, .speed = speed, .fearless = true}));
}

/// Runs until every animal has told how its order ended, or the time is up.
inline Journey await_all(World& world, double seconds, const std::function<void()>& each_tick = {}) {
    Journey journey;
    for (const double end = world.time() + seconds;
         world.time() < end && journey.arrived + journey.unreachable < world.animals().size();) {
        must(world.step());
        journey.arrived += std::ranges::count(world.events(), EventKind::arrived, &Event::kind);
        journey.unreachable += std::ranges::count(world.events(), EventKind::unreachable, &Event::kind);
        if (each_tick) each_tick();
    }
    return journey;
}

inline bool all_get_to(World& world, Vec3 to, double seconds, float speed = 0) {
    send_all(world, to, speed);
    return await_all(world, seconds).arrived == world.animals().size();
}

inline Animal first_of(const World& world) {
    return *world.animals().begin();
}

}  // namespace veld::test
