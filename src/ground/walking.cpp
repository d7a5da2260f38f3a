// The mover: a disc that slides along closed edges and rolls round their ends.
#include "ground/walking.h"

#include <algorithm>

namespace veld {
namespace {

constexpr double longest_stride = 0.25;
constexpr double shortest_stride = 0.02;
constexpr double most_strides = 8192;

/// Carries one coordinate over its cell's edge if the way is open, and else holds it there.
void cross_edge(Walker& walker, Footing& footing, Cell& cell, double& coordinate, unsigned forward_side) {
    if (coordinate >= 0 && coordinate <= 1) return;
    const bool forward = coordinate > 1;
    const unsigned side = forward ? forward_side : forward_side + 2;
    if (!footing.leads(side)) {
        coordinate = saturate(coordinate);
        return;
    }
    cell = cell + neighbours[side];
    coordinate += forward ? -1 : 1;
    footing = walker.at(cell);
}

}  // namespace

bool keep_margin(Footing footing, Vec2& at, double margin) {
    if (footing.exits == all_exits) return false;
    const Vec2 before = at;
    if (!footing.leads(0)) at.x = std::min(at.x, 1 - margin);
    if (!footing.leads(1)) at.z = std::min(at.z, 1 - margin);
    if (!footing.leads(2)) at.x = std::max(at.x, margin);
    if (!footing.leads(3)) at.z = std::max(at.z, margin);
    for (unsigned way = side_count; way < neighbours.size(); ++way) {
        if (footing.leads(way)) continue;
        const Vec2 post{neighbours[way].x > 0 ? 1.0 : 0.0, neighbours[way].z > 0 ? 1.0 : 0.0};
        const double distance = length(at - post);
        if (distance >= margin) continue;
        const Vec2 away = distance > 0 ? at - post : Vec2{0.5, 0.5} - post;
        at = post + away * (margin / length(away));
    }
    return at.x != before.x || at.z != before.z;
}

Stand held_to_stride(const Stand& from, const Stand& to, Vec2 stride) {
    const Vec2 way = to - from;
    if (dot(way, way) <= dot(stride, stride) || dot(stride, stride) == 0) return to;
    const Stand held = from.moved(way * (length(stride) / length(way)));
    return held.cell == to.cell || held.cell == from.cell ? held : from;
}

bool slide(Walker& walker, Stand& stand, Vec2 step, double margin) {
    Footing footing = walker.at(stand.cell);
    if (footing.exits == 0) return true;
    const double distance = length(step);
    if (footing.exits == all_exits && distance <= footing.room + 1 - margin) {
        stand = stand.moved(step);
        return false;
    }
    const double longest = std::clamp(margin / 2, shortest_stride, longest_stride);
    const double wanted = std::max(1.0, std::ceil(distance / longest));
    const Vec2 stride = step * (1 / wanted);
    bool touched = wanted > most_strides;
    for (auto left = static_cast<std::int32_t>(std::min(wanted, most_strides)); left > 0; --left) {
        const Stand before = stand;
        stand.within = stand.within + stride;
        cross_edge(walker, footing, stand.cell, stand.within.x, 0);
        cross_edge(walker, footing, stand.cell, stand.within.z, 1);
        if (!keep_margin(footing, stand.within, margin)) continue;
        touched = true;
        stand = held_to_stride(before, stand, stride);
        footing = walker.at(stand.cell);
    }
    return touched;
}

double first_barrier(Walker& walker, Stand from, Vec2 step) {
    const double distance = length(step);
    CellLine line(from, step);
    double reached = 0;
    for (;;) {
        const Footing footing = walker.at(line.cell());
        if (footing.exits == 0) return reached;
        if (footing.room > 0) {
            if (footing.room >= distance * (1 - reached)) return 1;
            reached += footing.room / distance;
            line.jump_to(reached);
            continue;
        }
        const auto [share, side] = line.exit();
        if (share >= 1) return 1;
        reached = std::max(reached, share);
        if (!footing.leads(side)) return reached;
        line.cross(side);
    }
}

}  // namespace veld
