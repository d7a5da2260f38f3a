// The geometry of gates in walls.
#include "ground/gate_cuts.h"

#include <algorithm>
#include <array>

namespace veld {
namespace {

/// Metres by which a gate may miss its wall, as one that is drawn by hand does.
constexpr double drawing_slack = 0.25;
/// The cosine of the angle within which a gate lies along its wall, and not across it.
constexpr double along_cosine = 0.7;

TurnedBox turned_across(const TurnedBox& box) {
    return {box.centre, box.across(), {box.half.z, box.half.x}};
}

/// Metres from a point to where a ray from it has left the wall, with no regard for a gap under `slack`.
double way_out(const Outline& wall, Vec2 from, Vec2 way, double slack) {
    constexpr int most_strides = 64;
    constexpr double shortest_stride = 0.05;
    double gone = 0;
    for (int stride = 0; stride < most_strides; ++stride) {
        const double inset = wall.inset(from + way * gone);
        if (inset < 0 && gone >= slack) break;
        gone += std::max(inset, shortest_stride);
    }
    return std::min(gone, deepest_cut);
}

double allowance_for_slant(const TurnedBox& leaf) {
    return std::min(leaf.half.x, deepest_cut) / 2 + drawing_slack;
}

/// Its leaf, made as deep as the wall is thick at `probe`, and deeper for a wall that is aslant.
TurnedBox through(const TurnedBox& leaf, const Outline& wall, Vec2 probe) {
    const double slack = std::max(0.0, -wall.inset(probe)) * 2;
    const double ahead = way_out(wall, probe, leaf.across(), slack);
    const double behind = way_out(wall, probe, leaf.across() * -1, slack);
    return {leaf.centre + leaf.across() * (leaf.local(probe).z + (ahead - behind) / 2),
            leaf.axis,
            {leaf.half.x, (ahead + behind) / 2 + allowance_for_slant(leaf)}};
}

}  // namespace

Vec2 TurnedBox::corner(unsigned number) const {
    return centre + axis * (((number + 1) & 2U) != 0 ? half.x : -half.x) +
           across() * ((number & 2U) != 0 ? half.z : -half.z);
}

bool TurnedBox::holds(Vec2 point) const {
    const Vec2 at = local(point);
    return std::abs(at.x) < half.x && std::abs(at.z) < half.z;
}

Bounds TurnedBox::bounds() const {
    const Vec2 reach{std::abs(axis.x) * half.x + std::abs(axis.z) * half.z,
                     std::abs(axis.z) * half.x + std::abs(axis.x) * half.z};
    return {centre - reach, centre + reach};
}

std::optional<Stretch> TurnedBox::clip(Vec2 from, Vec2 to) const {
    Stretch inside;
    const auto narrow = [&](double start, double end, double limit) {
        if (start == end) return std::abs(start) <= limit;
        const double a = (-limit - start) / (end - start);
        const double b = (limit - start) / (end - start);
        inside = {std::max(inside.first, std::min(a, b)), std::min(inside.last, std::max(a, b))};
        return inside.first <= inside.last;
    };
    const Vec2 start = local(from);
    const Vec2 end = local(to);
    if (!narrow(start.x, end.x, half.x) || !narrow(start.z, end.z, half.z)) return std::nullopt;
    return inside;
}

std::uint32_t leaves_of(const Stamp& gate) {
    return gate.shape == ShapeKind::line ? gate.point_count - 1 : 1;
}

TurnedBox leaf_of(const Stamp& gate, std::uint32_t number) {
    const std::span<const Vec2> points = gate.points();
    if (gate.shape == ShapeKind::ellipse) {
        const TurnedBox box{points[0], gate.axis, gate.radii};
        return box.half.x >= box.half.z ? box : turned_across(box);
    }
    const auto unit = [](Vec2 span) { return length(span) > 0 ? span * (1 / length(span)) : Vec2{1, 0}; };
    if (gate.shape == ShapeKind::line) {
        const Vec2 span = points[number + 1] - points[number];
        return {points[number] + span * 0.5, unit(span), {length(span) / 2, gate.width / 2}};
    }
    Vec2 longest = points.front() - points.back();
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (length(points[i] - points[i - 1]) > length(longest)) longest = points[i] - points[i - 1];
    }
    const TurnedBox frame{points[0], unit(longest), {}};
    Bounds extent;
    for (const Vec2 point : points) extent = joined(extent, {frame.local(point), frame.local(point)});
    const TurnedBox box = TurnedBox::of(extent);
    return {frame.centre + frame.axis * box.centre.x + frame.across() * box.centre.z, frame.axis, box.half};
}

std::optional<Stretch> cut_in_line(const TurnedBox& leaf, Vec2 from, Vec2 to, double width) {
    // The wall's new ends are round, and must not reach into the opening.
    const double cap = width / 2;
    if (std::abs(dot(to - from, leaf.axis)) >= along_cosine * length(to - from)) {
        const TurnedBox touching{leaf.centre, leaf.axis, leaf.half + Vec2{cap, cap + drawing_slack}};
        // A gate that is aslant to its wall lies on it all the same, if it does in the middle.
        const TurnedBox middle{leaf.centre, leaf.axis, {leaf.half.x / 2, touching.half.z}};
        const double slant = middle.clip(from, to) ? leaf.half.x : 0;
        return TurnedBox{leaf.centre, leaf.axis, touching.half + Vec2{0, slant}}.clip(from, to);
    }
    // Walls that it only runs between, as across a lane, stay whole.
    if (!TurnedBox{leaf.centre, leaf.axis, {leaf.half.x / 2, leaf.half.z / 2}}.clip(from, to) ||
        leaf.half.z < drawing_slack) {
        return std::nullopt;
    }
    return TurnedBox{leaf.centre, leaf.axis, leaf.half + Vec2{cap, cap}}.clip(from, to);
}

std::optional<TurnedBox> cut_in_area(const TurnedBox& leaf, const Outline& wall) {
    Vec2 probe = leaf.centre;
    if (wall.inset(probe) < -(leaf.half.z + drawing_slack)) {
        // It may lie over the joint of two walls. One that only fills a gap between them cuts neither.
        const std::array ends{probe - leaf.axis * (0.7 * leaf.half.x),
                              probe + leaf.axis * (0.7 * leaf.half.x)};
        probe = std::ranges::max(ends, {}, [&](Vec2 end) { return wall.inset(end); });
        if (wall.inset(probe) < 0) return std::nullopt;
    }
    const TurnedBox along = through(leaf, wall, probe);
    const TurnedBox across = through(turned_across(leaf), wall, probe);
    const auto thickness = [](const TurnedBox& cut) {
        return cut.half.z - allowance_for_slant(cut) + drawing_slack;
    };
    const bool crosses = leaf.half.z >= drawing_slack && thickness(across) < thickness(along) / 2;
    return crosses ? across : along;
}

Bounds reach_of_gate(const Stamps& stamps, const Stamp& gate) {
    Bounds reach = gate.bounds;
    stamps.each_over(grown(gate.bounds, drawing_slack), [&](const Stamp& wall) {
        if (wall.kind != FeatureKind::wall) return;
        for (std::uint32_t number = 0; number < leaves_of(gate); ++number) {
            const TurnedBox leaf = leaf_of(gate, number);
            if (wall.shape == ShapeKind::line) {
                reach = joined(reach, grown(leaf.bounds(), leaf.half.x + 2 * (wall.width + drawing_slack)));
            } else if (const std::optional<TurnedBox> cut = cut_in_area(leaf, wall.outline())) {
                reach = joined(reach, cut->bounds());
            }
        }
    });
    return reach;
}

}  // namespace veld
