// Overlays and the fog of war, as data.
#include "render/frame.h"

#include "render/gl/maths.h"

namespace veld::render {
namespace {

/// Cells along each side, for each metre.
dvec2 cells_per_metre(const FogOfWar& fog) {
    return dvec2(fog.columns, fog.cells.size() / fog.columns) / Box::of(fog.bounds).size();
}

}  // namespace

void Overlay::add(const DebugDrawing& drawing) {
    for (const DebugLine& line : drawing.lines) lines.push_back({line.from, line.to, line.colour});
    for (const DebugCircle& circle : drawing.circles)
        discs.push_back({circle.centre, circle.radius, circle.colour});
}

void Overlay::clear() {
    lines.clear();
    discs.clear();
}

FogOfWar FogOfWar::over(const Bounds& bounds) {
    constexpr double most_cells = 1024;
    const dvec2 size = Box::of(bounds).size();
    const dvec2 cells =
        glm::max(glm::ceil(size / std::max({1.0, size.x / most_cells, size.y / most_cells})), 1.0);
    return {bounds, static_cast<std::uint32_t>(cells.x),
            std::vector<std::uint8_t>(static_cast<std::size_t>(cells.x * cells.y), unexplored)};
}

void FogOfWar::fade() {
    for (std::uint8_t& cell : cells) cell = std::min(cell, explored);
}

void FogOfWar::reveal(Vec2 centre, double radius) {
    if (columns == 0 || cells.size() < columns) return;
    const dvec2 scale = cells_per_metre(*this);
    const dvec2 middle = to_glm(centre) - to_glm(bounds.low);
    const Box grid{{0, 0}, dvec2(columns - 1, cells.size() / columns - 1)};
    const glm::ivec2 first(grid.nearest((middle - radius) * scale));
    const glm::ivec2 last(grid.nearest((middle + radius) * scale));
    // The rim fades over two cells, and never less than the cell that holds the centre is seen.
    const double cell = 1 / std::min(scale.x, scale.y);
    for (int z = first.y; z <= last.y; ++z) {
        for (int x = first.x; x <= last.x; ++x) {
            const double within =
                std::max(radius, 2 * cell) - glm::distance((dvec2(x, z) + 0.5) / scale, middle);
            std::uint8_t& seen = cells[static_cast<std::size_t>(z) * columns + x];
            seen = std::max(seen,
                            static_cast<std::uint8_t>(in_sight * std::clamp(within / cell + 0.5, 0.0, 1.0)));
        }
    }
}

bool FogOfWar::shows(Vec3 position) const {
    const dvec2 at(position.x, position.z);
    if (columns == 0 || cells.size() < columns || !Box::of(bounds).holds(at)) return true;
    const glm::uvec2 cell((at - to_glm(bounds.low)) * cells_per_metre(*this));
    return cells[std::min(std::size_t{cell.y} * columns + cell.x, cells.size() - 1)] > explored;
}

}  // namespace veld::render
