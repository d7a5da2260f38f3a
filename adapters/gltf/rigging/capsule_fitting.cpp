// Least squares on the reaches, by moving one number at a time.
#include "rigging/capsule_fitting.h"

#include <limits>

namespace veld::gltf {
namespace {

constexpr std::size_t width_slot = 8;

/// To the points on the surface of a cube of 5 by 5 by 5. Each one's opposite is as far from the other end.
std::array<Point, Reaches().size()> make_directions() {
    std::array<Point, Reaches().size()> all{};
    std::size_t count = 0;
    for (int index = 0; index < 125; ++index) {
        const glm::ivec3 point = glm::ivec3(index / 25, index / 5 % 5, index % 5) - 2;
        if (std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}) == 2)
            all[count++] = glm::normalize(Point(point));
    }
    return all;
}

const std::array<Point, Reaches().size()>& directions() {
    static const auto all = make_directions();
    return all;
}

Point end_of(const Solid& solid, std::size_t first) {
    return {solid.numbers[first], solid.numbers[first + 1], solid.numbers[first + 2]};
}

double misfit_of(const Solid& solid, const Reaches& hull) {
    const auto& numbers = solid.numbers;
    if (std::min(numbers[3], numbers[7]) < 0 || numbers[width_slot] < 0.15 || numbers[width_slot] > 8)
        return std::numeric_limits<double>::max();
    const double stretch = numbers[width_slot] * numbers[width_slot] - 1;
    const Point from = end_of(solid, 0);
    const Point to = end_of(solid, 4);
    const auto& ways = directions();
    double sum = 0;
    for (std::size_t index = 0; index < hull.size(); ++index) {
        const Point& way = ways[index];
        const double bulge = std::sqrt(1 + stretch * way.x * way.x);
        const double error =
            std::max(glm::dot(from, way) + numbers[3] * bulge, glm::dot(to, way) + numbers[7] * bulge) -
            hull[index];
        sum += error * error;
    }
    return sum;
}

/// Along one direction, as thick as the hull is at its thinnest.
Solid first_guess(const Reaches& hull, std::size_t along) {
    Point middle(0);
    double thinnest = std::numeric_limits<double>::max();
    const auto extent = [&](std::size_t index) { return hull[index] + hull[hull.size() - 1 - index]; };
    for (std::size_t index = 0; index < hull.size(); ++index) {
        middle += directions()[index] * (3 * hull[index] / static_cast<double>(hull.size()));
        thinnest = std::min(thinnest, extent(index));
    }
    const double radius = std::max(thinnest, 0.1 * extent(along)) / 2;
    const Point half = directions()[along] * (extent(along) / 2 - 0.9 * radius);
    const Point from = middle - half;
    const Point to = middle + half;
    return {{from.x, from.y, from.z, radius, to.x, to.y, to.z, radius, 1}};
}

}  // namespace

Reaches hull_around(std::span<const Point> points) {
    Reaches reaches;
    reaches.fill(std::numeric_limits<double>::lowest());
    const auto& ways = directions();
    for (const Point& point : points) {
        for (std::size_t index = 0; index < reaches.size(); ++index)
            reaches[index] = std::max(reaches[index], glm::dot(point, ways[index]));
    }
    return reaches;
}

Solid Solid::fitted_to(const Reaches& hull) {
    std::pair longest{0.0, std::size_t{0}};
    for (std::size_t index = 0; index < hull.size() / 2; ++index)
        longest = std::max(longest, {hull[index] + hull[hull.size() - 1 - index], index});
    Solid solid = first_guess(hull, longest.second);
    double least = misfit_of(solid, hull);
    std::array<double, 9> steps{};
    steps.fill(longest.first / 16);
    steps[width_slot] = 0.15;
    for (std::size_t trial = 0; trial < 36 * steps.size(); ++trial) {
        const std::size_t slot = trial % steps.size();
        Solid moved = solid;
        moved.numbers[slot] += steps[slot];
        const double misfit = misfit_of(moved, hull);
        steps[slot] *= misfit < least ? 1.3 : -0.7;
        if (misfit < least) solid = moved;
        least = std::min(least, misfit);
    }
    return solid;
}

double Solid::gap_to(const Point& point) const {
    const Point squeeze(1 / numbers[width_slot], 1, 1);
    const Point axis = (end_of(*this, 4) - end_of(*this, 0)) * squeeze;
    const Point offset = (point - end_of(*this, 0)) * squeeze;
    const double share = std::clamp(glm::dot(offset, axis) / (glm::dot(axis, axis) + 1e-30), 0.0, 1.0);
    const Point out = offset - axis * share;
    return std::abs(1 - glm::mix(numbers[3], numbers[7], share) / (glm::length(out) + 1e-30)) *
           glm::length(out / squeeze);
}

}  // namespace veld::gltf
