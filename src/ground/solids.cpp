// Tracing outlines, and what gates take out of them.
#include "ground/solids.h"

#include <algorithm>

#include "base/sorting.h"

namespace veld {
namespace {

constexpr double open_cut = -1;
/// Metres that the polygon which stands for an ellipse may lie outside it.
constexpr double ellipse_error = 0.02;

/// Calls `visit(leaf, height)` for each leaf of the gates that may cut a wall within a box.
template <class Visit>
void each_leaf(const Stamps& stamps, const Stamp& wall, const Bounds& box, const Visit& visit) {
    if (wall.kind != FeatureKind::wall) return;
    const Bounds within = grown(box, 2 * (deepest_cut + wall.width));
    const Bounds near{
        {std::max(within.low.x, wall.bounds.low.x), std::max(within.low.z, wall.bounds.low.z)},
        {std::min(within.high.x, wall.bounds.high.x), std::min(within.high.z, wall.bounds.high.z)}};
    stamps.each_over(near, [&](const Stamp& gate) {
        for (std::uint32_t number = 0; gate.kind == FeatureKind::gate && number < leaves_of(gate); ++number) {
            const std::optional<TurnedBox> leaf = wall.shape == ShapeKind::line
                                                      ? leaf_of(gate, number)
                                                      : cut_in_area(leaf_of(gate, number), wall.outline());
            if (leaf) visit(*leaf, gate.open ? open_cut : gate.height);
        }
    });
}

}  // namespace

bool is_narrow(const Stamp& solid, double breadth) {
    constexpr std::size_t most_corners = 8;
    if (solid.shape == ShapeKind::line) return solid.width <= breadth;
    if (solid.shape == ShapeKind::ellipse) {
        const double across = 2 * std::min(solid.radii.x, solid.radii.z);
        return across <= breadth && across <= std::max(solid.radii.x, solid.radii.z);
    }
    const std::span<const Vec2> corners = solid.points();
    for (std::size_t i = 0; i < corners.size() && corners.size() <= most_corners; ++i) {
        const Vec2 side = corners[(i + 1) % corners.size()] - corners[i];
        const auto beside = [&](Vec2 corner) { return dot(corner - corners[i], Vec2{-side.z, side.x}); };
        const auto [least, most] = std::ranges::minmax(corners, {}, beside);
        if (length(side) > 0 && beside(most) - beside(least) <= breadth * length(side)) return true;
    }
    return false;
}

std::optional<double> solid_height_at(const Stamps& stamps, const Stamp& solid, Vec2 point) {
    if (solid.shape == ShapeKind::line || !solid.outline().holds(point)) return std::nullopt;
    std::optional<double> filling;
    each_leaf(stamps, solid, {point, point}, [&](const TurnedBox& doorway, double height) {
        if (doorway.holds(point)) filling = std::min(filling.value_or(height), height);
    });
    return filling == open_cut ? std::nullopt : std::optional(filling.value_or(solid.height));
}

void EdgeTracer::begin(Cell tile, double cell, double reach) {
    corner_ = Vec2{static_cast<double>(tile.x), static_cast<double>(tile.z)} * (tile_side * cell);
    per_metre_ = 1 / cell;
    box_ = grown({corner_, corner_ + Vec2{tile_side * cell, tile_side * cell}}, reach * cell);
    whole_ = true;
    edges_.clear();
}

void EdgeTracer::drop_low(std::size_t first, float height) {
    const auto low = std::ranges::remove_if(edges().subspan(first),
                                            [&](const Edge& edge) { return edge.height <= height; });
    edges_.cut_to(edges_.size() - low.size());
}

void EdgeTracer::add_clipped(Vec2 from, Vec2 to, double radius, double height) {
    const std::optional<Stretch> inside = TurnedBox::of(grown(box_, radius)).clip(from, to);
    if (!inside || height < 0) return;
    const auto local = [&](double share) {
        return narrowed((from + (to - from) * share - corner_) * per_metre_);
    };
    add({local(inside->first), local(inside->last), static_cast<float>(radius * per_metre_),
         static_cast<float>(height)});
}

void EdgeTracer::add_around_cuts(Vec2 from, Vec2 to, double radius, double height) {
    if (cuts_.empty()) return add_clipped(from, to, radius, height);
    const auto add_part = [&](double first, double last, double part_height) {
        if (first < last)
            add_clipped(from + (to - from) * first, from + (to - from) * last, radius, part_height);
    };
    // Where an open gate and a shut one overlap, the wall is gone and the shut gate stands alone.
    sort_range(cuts_, {},
               [](const Cut& cut) { return std::array{cut.stretch.first, cut.stretch.last, cut.height}; });
    double done = 0;
    for (const Cut& cut : cuts_) {
        add_part(done, cut.stretch.first, height);
        double last = cut.stretch.last;
        for (const Cut& other : cuts_) {
            if (other.height == open_cut && other.stretch.first >= cut.stretch.first)
                last = std::min(last, other.stretch.first);
        }
        add_part(std::max(done, cut.stretch.first), last, cut.height);
        done = std::max(done, cut.stretch.last);
    }
    add_part(done, 1, height);
}

void EdgeTracer::find_leaves(const Stamp& wall) {
    leaves_.clear();
    each_leaf(*stamps_, wall, box_, [&](const TurnedBox& leaf, double height) {
        whole_ = leaves_.append({leaf, height}) && whole_;
    });
    // The order in which they are found goes by the history of edits.
    sort_range(leaves_, {}, [](const Leaf& leaf) {
        const TurnedBox& box = leaf.box;
        return std::array{box.centre.x, box.centre.z, box.half.x, box.half.z,
                          box.axis.x,   box.axis.z,   leaf.height};
    });
}

void EdgeTracer::trace_line(const Stamp& solid) {
    const std::span<const Vec2> points = solid.outline().clipped(box_).points;
    for (std::size_t i = 1; i < points.size(); ++i) {
        cuts_.clear();
        for (const Leaf& leaf : leaves_) {
            if (const auto cut = cut_in_line(leaf.box, points[i - 1], points[i], solid.width))
                whole_ = cuts_.append({*cut, leaf.height}) && whole_;
        }
        add_around_cuts(points[i - 1], points[i], solid.width / 2, solid.height);
    }
}

std::span<const Vec2> EdgeTracer::corners_of(const Stamp& solid) {
    if (solid.shape == ShapeKind::polygon) return solid.points();
    constexpr double fewest = 12;
    constexpr double most = 4096;
    const double widest = std::max(solid.radii.x, solid.radii.z);
    const auto count =
        static_cast<std::int32_t>(std::clamp(pi * std::sqrt(widest / (2 * ellipse_error)), fewest, most));
    const Vec2 radii = solid.radii * (1 / cosine(pi / count));
    corners_.clear();
    for (std::int32_t i = 0; i < count; ++i) {
        const double angle = 2 * pi * i / count;
        whole_ = corners_.append(solid.first_point + solid.axis * (radii.x * cosine(angle)) +
                                 Vec2{-solid.axis.z, solid.axis.x} * (radii.z * sine(angle))) &&
                 whole_;
    }
    return corners_.part(0, corners_.size());
}

/// Adds the parts of one side of a doorway that lie inside the wall.
void EdgeTracer::trace_jambs(const Stamp& wall, Vec2 from, Vec2 to, const Leaf& own) {
    const std::span<const Vec2> corners = corners_of(wall);
    const Vec2 span = to - from;
    const auto side_of = [&](Vec2 point) {
        return span.x * (point.z - from.z) - span.z * (point.x - from.x);
    };
    for (double start = 0; start < 1 && !corners.empty();) {
        double end = 1;
        Vec2 before = corners.back();
        for (const Vec2 corner : corners) {
            const double a = side_of(before);
            const double b = side_of(corner);
            const double share =
                (a > 0) != (b > 0) ? share_along(from, to, before + (corner - before) * (a / (a - b))) : 1;
            if (share > start) end = std::min(end, share);
            before = corner;
        }
        const Vec2 middle = from + span * ((start + end) / 2);
        const auto swallows = [&](const Leaf& other) {
            return &other != &own && other.height == open_cut && other.box.holds(middle);
        };
        if (Outline{.kind = ShapeKind::polygon, .points = corners, .radii = {}}.holds(middle) &&
            std::ranges::none_of(leaves_, swallows))
            add_clipped(from + span * start, from + span * end, 0, wall.height);
        start = end;
    }
}

void EdgeTracer::trace_area(const Stamp& solid) {
    const std::span<const Vec2> corners = corners_of(solid);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 from = corners[(i + corners.size() - 1) % corners.size()];
        cuts_.clear();
        for (const Leaf& leaf : leaves_) {
            if (const auto cut = leaf.box.clip(from, corners[i]))
                whole_ = cuts_.append({*cut, leaf.height}) && whole_;
        }
        add_around_cuts(from, corners[i], 0, solid.height);
    }
    for (const Leaf& leaf : leaves_) {
        for (unsigned side = 0; side < 4; ++side)
            trace_jambs(solid, leaf.box.corner(side), leaf.box.corner(side + 1), leaf);
    }
}

void EdgeTracer::trace(const Stamp& solid) {
    find_leaves(solid);
    if (solid.shape == ShapeKind::line) {
        trace_line(solid);
    } else if (solid.shape == ShapeKind::ellipse && solid.radii.x == solid.radii.z && leaves_.empty()) {
        add_clipped(solid.first_point, solid.first_point, solid.radii.x, solid.height);
    } else {
        trace_area(solid);
    }
}

}  // namespace veld
