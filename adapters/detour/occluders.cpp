// Filing triangles by cell, and testing a segment against those along it.
#include "occluders.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace veld::detour {
namespace {

constexpr float least_cell = 2;
constexpr float most_cells = 256;
constexpr std::uint64_t free_filings = 1U << 20U;

Point minus(Point a, Point b) {
    return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}

Point cross(Point a, Point b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

float dot(Point a, Point b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

}  // namespace

Occluders::Occluders(std::vector<Point> vertices, std::vector<int> indices)
    : vertices_(std::move(vertices)), indices_(std::move(indices)) {
    float extent = 0;
    for (const int index : indices_) extent = std::max({extent, vertices_[index][0], vertices_[index][2]});
    const auto range = [&](std::size_t first, std::size_t axis) {
        const auto corner = [&](std::size_t i) { return cell_of(vertices_[indices_[first + i]][axis]); };
        return std::minmax({corner(0), corner(1), corner(2)});
    };
    // Long triangles lie in many cells each, so a mesh of them gets larger cells.
    for (cell_ = std::max(least_cell, extent / most_cells);; cell_ *= 2) {
        side_ = static_cast<int>(extent / cell_) + 1;
        std::uint64_t filed = 0;
        for (std::size_t first = 0; first < indices_.size(); first += 3) {
            const auto [west, east] = range(first, 0);
            const auto [south, north] = range(first, 2);
            filed +=
                static_cast<std::uint64_t>(east - west + 1) * static_cast<std::uint64_t>(north - south + 1);
        }
        if (filed <= free_filings + 2 * indices_.size()) break;
    }
    cells_.resize(static_cast<std::size_t>(side_) * side_);
    for (std::size_t first = 0; first < indices_.size(); first += 3) {
        const auto [west, east] = range(first, 0);
        const auto [south, north] = range(first, 2);
        for (int z = south; z <= north; ++z) {
            for (int x = west; x <= east; ++x) cells_[z * side_ + x].push_back(first);
        }
    }
}

int Occluders::cell_of(float metres) const {
    return metres > 0 ? static_cast<int>(std::min(metres / cell_, static_cast<float>(side_ - 1))) : 0;
}

float Occluders::pierces(std::size_t triangle, Point from, Point span) const {
    const Point corner = vertices_[indices_[triangle]];
    const Point first = minus(vertices_[indices_[triangle + 1]], corner);
    const Point second = minus(vertices_[indices_[triangle + 2]], corner);
    const Point start = minus(from, corner);
    // Cramer's rule for start + t span = u first + v second.
    const float volume = dot(first, cross(span, second));
    if (volume == 0) return 0;
    const float u = dot(start, cross(span, second)) / volume;
    const float v = dot(span, cross(start, first)) / volume;
    const float t = dot(second, cross(start, first)) / volume;
    return u >= 0 && v >= 0 && u + v <= 1 && t > 0 && t < 1 ? t : 0;
}

bool Occluders::blocks(Point from, Point to) const {
    const Point span = minus(to, from);
    const auto [south, north] = std::minmax({from[2], to[2]});
    for (int row = cell_of(south); row <= cell_of(north); ++row) {
        const auto x_at = [&](int edge, float level_end) {
            const float z = std::clamp(static_cast<float>(edge) * cell_, south, north);
            return span[2] == 0 ? level_end : from[0] + span[0] * (z - from[2]) / span[2];
        };
        const auto [west, east] = std::minmax({cell_of(x_at(row, from[0])), cell_of(x_at(row + 1, to[0]))});
        for (int column = west; column <= east; ++column) {
            if (std::ranges::any_of(cells_[row * side_ + column],
                                    [&](std::size_t triangle) { return pierces(triangle, from, span) > 0; }))
                return true;
        }
    }
    return false;
}

float Occluders::height_near(Point at, float reach) const {
    float nearest = reach;
    for (const std::size_t triangle : cells_[cell_of(at[2]) * side_ + cell_of(at[0])]) {
        const float offset =
            reach * (2 * pierces(triangle, {at[0], at[1] - reach, at[2]}, {0, 2 * reach, 0}) - 1);
        if (std::abs(offset) < std::abs(nearest)) nearest = offset;
    }
    return nearest == reach ? at[1] : at[1] + nearest;
}

std::vector<int> Occluders::within(Point low, Point high) const {
    std::vector<std::size_t> triangles;
    for (int z = cell_of(low[2]); z <= cell_of(high[2]); ++z) {
        for (int x = cell_of(low[0]); x <= cell_of(high[0]); ++x) {
            const std::vector<std::size_t>& cell = cells_[z * side_ + x];
            triangles.insert(triangles.end(), cell.begin(), cell.end());
        }
    }
    std::ranges::sort(triangles);
    triangles.erase(std::ranges::unique(triangles).begin(), triangles.end());
    std::vector<int> indices;
    for (const std::size_t first : triangles)
        indices.insert(indices.end(), {indices_[first], indices_[first + 1], indices_[first + 2]});
    return indices;
}

}  // namespace veld::detour
