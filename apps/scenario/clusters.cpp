// A flood fill over the cubes that hold a point.
#include "scenario/clusters.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace veld::scenario {

std::vector<double> cluster_shares(std::span<const Vec3> points) {
    constexpr double side = 3;
    using Cube = std::array<double, 3>;
    std::map<Cube, int> cubes;
    for (const Vec3 at : points)
        ++cubes[{std::floor(at.x / side), std::floor(at.y / side), std::floor(at.z / side)}];
    std::vector<double> shares;
    std::vector<Cube> open;
    while (!cubes.empty()) {
        int held = 0;
        const auto take = [&](Cube cube) {
            if (const auto node = cubes.extract(cube)) {
                held += node.mapped();
                open.push_back(cube);
            }
        };
        take(cubes.begin()->first);
        while (!open.empty()) {
            const Cube cube = open.back();
            open.pop_back();
            for (const double x : {-1, 0, 1}) {
                for (const double y : {-1, 0, 1}) {
                    for (const double z : {-1, 0, 1}) take({cube[0] + x, cube[1] + y, cube[2] + z});
                }
            }
        }
        shares.push_back(held / static_cast<double>(points.size()));
    }
    std::ranges::sort(shares, std::greater());
    shares.resize(std::max<std::size_t>(shares.size(), 2));
    return shares;
}

}  // namespace veld::scenario
