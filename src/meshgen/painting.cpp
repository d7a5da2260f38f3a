// Colour regions with crisp borders: the mesh is cut along them.
#include <algorithm>
#include <map>

#include "meshgen/stages.h"

namespace veld::skin {

void paint(Shell& shell, const Region& region, Hue hue) {
    std::vector<float> depths;
    depths.reserve(shell.points.size());
    for (const Point& point : shell.points) depths.push_back(region(point.at));

    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> cuts;
    const auto cut = [&](std::uint32_t one, std::uint32_t other) {
        const auto [found, fresh] = cuts.try_emplace({std::min(one, other), std::max(one, other)});
        if (fresh) {
            const float share = std::clamp(depths[one] / (depths[one] - depths[other]), 0.03F, 0.97F);
            found->second = shell.add(between(shell.points[one], shell.points[other], share));
        }
        return found->second;
    };
    const auto is_inside = [&](std::uint32_t point) { return depths[point] < 0; };

    for (std::size_t index = 0, count = shell.faces.size(); index < count; ++index) {
        Face face = shell.faces[index];
        const auto inside = std::ranges::count_if(face.corners, is_inside);
        if (inside == 3) shell.faces[index].hue = hue;
        if (inside % 3 == 0) continue;
        while (is_inside(face.corners[0]) != (inside == 1))
            std::ranges::rotate(face.corners, face.corners.begin() + 1);
        const auto [alone, next, last] = face.corners;
        const std::uint32_t first = cut(alone, next);
        const std::uint32_t second = cut(alone, last);
        const Hue rest = inside == 1 ? face.hue : hue;
        shell.faces[index] = {{alone, first, second}, inside == 1 ? hue : face.hue};
        shell.faces.push_back({{first, next, last}, rest});
        shell.faces.push_back({{first, last, second}, rest});
    }
}

}  // namespace veld::skin
