// The mover: a disc that slides along closed cells and solids, and rolls round their ends.
#include "ground/walking.h"

#include <algorithm>

namespace veld {
namespace {

constexpr double longest_stride = 0.25;
constexpr double shortest_stride = 0.02;
constexpr double most_strides = 8192;
/// Shares of its clearance by which a body may be too near a solid: when a stride ends, and along a line that
/// counts as straight.
constexpr double stride_tolerance = 0.05;
constexpr double line_tolerance = 0.03;
/// Pushes out of solids in one stride. A body that is wedged between two needs several.
constexpr int most_pushes = 4;

/// In a split cell a body must be able to stand at the centre of any quarter.
double margin_in(Footing footing, double margin) {
    return footing.split() ? std::min(margin, 0.25) : margin;
}

struct Contact {
    double gap = bin_margin;
    Vec2 away;  ///< From the edge's segment, as far as the body is.
};

Contact nearest_solid(Walker& walker, const Stand& stand) {
    Contact nearest;
    const Passage* passage = walker.passage(stand.cell);
    if (passage == nullptr) return nearest;
    const Vec2 at = stand.in_tile();
    for (const Edge& edge : passage->edges_near(stand.cell.within_tile())) {
        const Vec2 away = edge.away(at);
        const double within = nearest.gap + edge.radius;
        if (within > 0 && dot(away, away) < square(within)) nearest = {length(away) - edge.radius, away};
    }
    return nearest;
}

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

/// Moves a body by at most a stride, with no regard for solids. Returns whether a closed cell pushed it.
bool step_over_cells(Walker& walker, Stand& stand, Vec2 stride, double margin) {
    Footing footing = walker.at(stand.cell);
    Vec2 within = stand.within + stride;
    cross_edge(walker, footing, stand.cell, within.x, 0);
    cross_edge(walker, footing, stand.cell, within.z, 1);
    const bool pushed = keep_margin(footing, within, margin_in(footing, margin));
    stand.within = within;
    return pushed;
}

/// Pushes a body out of the solids that it overlaps. Returns whether it overlapped any.
bool push_out(Walker& walker, Stand& stand, double margin, int pushes) {
    constexpr double touching = -1e-6;
    for (int push = 0; push < pushes; ++push) {
        const Contact contact = nearest_solid(walker, stand);
        const double distance = length(contact.away);
        if (contact.gap >= touching || distance == 0) return push > 0;
        step_over_cells(walker, stand, contact.away * (std::min(-contact.gap, longest_stride) / distance),
                        margin);
    }
    return true;
}

/// Returns whether it touched anything.
bool take_stride(Walker& walker, Stand& stand, Vec2 stride, double margin) {
    const Stand before = stand;
    bool touched = step_over_cells(walker, stand, stride, margin);
    const bool near_solid = walker.at(stand.cell).split();
    touched = (near_solid && push_out(walker, stand, margin, most_pushes)) || touched;
    if (!touched) return false;
    stand = held_to_stride(before, stand, stride);
    // Where it does not fit it stays, unless it is on its way out of a solid.
    const double gap = near_solid ? gap_to_solids(walker, stand) : 0;
    if (gap < -stride_tolerance * walker.clearance() && gap < gap_to_solids(walker, before)) stand = before;
    return true;
}

/// Sets a body down, as far out of any solid as it takes.
bool settle_down(Walker& walker, Stand& stand, double margin) {
    const Stand before = stand;
    const double gap = gap_to_solids(walker, stand);
    const bool touched = step_over_cells(walker, stand, {}, margin);
    if (!walker.at(stand.cell).split()) return touched;
    const bool pushed =
        push_out(walker, stand, margin, 2 * most_pushes + floor_of(std::max(-gap, 0.0) / longest_stride));
    // A margin may be wider than a small body's clearance, and must not carry it over a thin wall.
    const bool through =
        gap > -walker.clearance() && barriers_along(walker, before, stand - before).solid < 1;
    if (through || gap_to_solids(walker, stand) < std::min(gap, -stride_tolerance * walker.clearance()))
        stand = before;
    return touched || pushed;
}

/// The share of `step` at which a body first touches a solid near `cell`. `tried` is the list of edges that
/// was looked at last, which is passed over. Equal tiles share their lists, so it holds only within a tile.
double first_solid(Walker& walker, Cell cell, const Stand& from, Vec2 step, const Edge*& tried) {
    const std::span<const Edge> edges = walker.passage(cell)->edges_near(cell.within_tile());
    double first = Barriers().solid;
    if (std::exchange(tried, edges.data()) == edges.data()) return first;
    const Vec2 start = from - Stand{cell - cell.within_tile(), {}};
    const double slack = line_tolerance * walker.clearance();
    for (const Edge& edge : edges)
        first = std::min(first, edge.first_contact(start, step, edge.radius - slack));
    return first;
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
        if (std::abs(at.x - post.x) >= margin || std::abs(at.z - post.z) >= margin) continue;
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

double gap_to_solids(Walker& walker, const Stand& stand) {
    return nearest_solid(walker, stand).gap;
}

double clear_distance(Walker& walker, const Stand& stand) {
    /// Every point of a cell that is not split is this far from touching a solid.
    constexpr double solid_margin = split_reach - 0.7072;
    const Footing footing = walker.at(stand.cell);
    if (footing.exits != all_exits) return 0;
    const double beyond = 1 - walker.margin();
    if (footing.split()) return std::clamp(gap_to_solids(walker, stand), 0.0, beyond);
    return footing.room + std::min(beyond, solid_margin);
}

bool slide(Walker& walker, Stand& stand, Vec2 step) {
    const Footing footing = walker.at(stand.cell);
    if (footing.exits == 0) return true;
    const double margin = walker.margin();
    const double distance = length(step);
    if (distance == 0) return !footing.free() && settle_down(walker, stand, margin);
    if (footing.free() && distance <= clear_distance(walker, stand)) {
        stand = stand.moved(step);
        return false;
    }
    // No stride is as long as its clearance, so none can take it past the middle of a solid.
    const double longest =
        std::min(std::clamp(margin / 2, shortest_stride, longest_stride), 0.8 * walker.clearance());
    const double wanted = std::max(1.0, std::ceil(distance / longest));
    const Vec2 stride = step * (1 / wanted);
    bool touched = wanted > most_strides;
    for (auto left = static_cast<std::int32_t>(std::min(wanted, most_strides)); left > 0; --left)
        touched = take_stride(walker, stand, stride, margin) || touched;
    return touched;
}

Barriers barriers_along(Walker& walker, Stand from, Vec2 step, BarrierFilter heeding) {
    const double distance = length(step);
    CellLine line(from, step);
    Barriers found;
    const Edge* tried = nullptr;
    for (double reached = 0; reached < found.solid;) {
        const Cell cell = line.cell();
        const Footing footing = walker.at(cell);
        if (footing.exits == 0) return {reached, found.solid};
        if (footing.room > 0) {
            if (footing.room >= distance * (1 - reached)) break;
            // In open country it goes straight on into the tile's last cell.
            const bool open = walker.passage(cell)->free_count == tile_cells;
            const double beyond = open ? line.tile_exit() : 0;
            if (beyond >= 1) break;
            reached = std::max(reached + footing.room / distance, beyond - 0.25 / distance);
            line.jump_to(reached);
            continue;
        }
        if (footing.split() && heeding == BarrierFilter::all)
            found.solid = std::min(found.solid, first_solid(walker, cell, from, step, tried));
        const auto [share, side] = line.exit();
        if (share >= 1) break;
        reached = std::max(reached, share);
        if (!footing.leads(side)) return {reached, found.solid};
        line.cross(side);
        if (line.cell().tile() != cell.tile()) tried = nullptr;
    }
    return found;
}

}  // namespace veld
