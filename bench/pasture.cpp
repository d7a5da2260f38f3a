// Builds the benchmark's scene.
#include "pasture.h"

#include <cmath>
#include <random>

namespace veld::bench {

double pasture_side(std::uint32_t animals) {
    return std::round(std::sqrt(100.0 * animals));
}

std::vector<Vec2> scattered_homes(std::uint32_t count, double side) {
    constexpr double margin = 5;
    std::mt19937 random(count);
    const auto coordinate = [&] {
        return margin + (side - 2 * margin) * static_cast<double>(random()) / std::mt19937::max();
    };
    std::vector<Vec2> homes(count);
    for (Vec2& home : homes) home = {coordinate(), coordinate()};
    return homes;
}

Map pasture(std::uint32_t animals) {
    constexpr std::uint32_t pack_size = 4;
    constexpr std::uint32_t herds_to_a_pack = 5;
    Map map;
    const double side = pasture_side(animals);
    map.terrain.size = {side, side};
    std::uint32_t placed = 0;
    for (const Vec2 home : scattered_homes(animals / pack_size, side)) {
        if (placed == animals) break;
        const bool wolves = map.animals.size() % (herds_to_a_pack + 1) == herds_to_a_pack;
        const std::uint32_t count = std::min(wolves ? pack_size : herd_size, animals - placed);
        PlacedGroup& group = map.animals.emplace_back(
            PlacedGroup::of(*map.find_species(wolves ? "wolf" : "sheep"), home, count));
        group.respawn = true;
        group.respawn_delay = 1;
        placed += count;
    }
    return map;
}

}  // namespace veld::bench
