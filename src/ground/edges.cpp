// Casting a point against a capsule, and sorting edges into bins.
#include "ground/edges.h"

#include <algorithm>
#include <numeric>

namespace veld {
namespace {

/// The share of `step` at which a point outside a circle about the origin enters it; 1 if it does not.
double enters_circle(Vec2 start, Vec2 step, double radius) {
    const double closing = -dot(start, step);
    const double under_root = square(closing) - dot(step, step) * (dot(start, start) - square(radius));
    if (closing <= 0 || under_root < 0) return 1;
    return saturate((closing - std::sqrt(under_root)) / dot(step, step));
}

template <class Visit>
void each_bin(const Edge& edge, double margin, const Visit& visit) {
    edge.each_square(edge.radius + margin, 1 << EdgeBins::shift, 0, EdgeBins::side - 1,
                     [&](Cell bin) { visit(bin.z * EdgeBins::side + bin.x); });
}

}  // namespace

double Edge::first_contact(Vec2 start, Vec2 step, double reach) const {
    const Vec2 end = start + step;
    if (std::min(start.x, end.x) > std::max(from.x, to.x) + reach ||
        std::max(start.x, end.x) < std::min(from.x, to.x) - reach ||
        std::min(start.z, end.z) > std::max(from.z, to.z) + reach ||
        std::max(start.z, end.z) < std::min(from.z, to.z) - reach) {
        return 1;
    }
    // Along a line, the distance to a segment never falls again once it has begun to rise.
    const Vec2 out = away(start);
    if (dot(out, step) >= 0) return 1;
    if (dot(out, out) <= square(reach)) return 0;

    const Vec2 offset = start - widened(from);
    const Vec2 span = widened(to) - widened(from);
    const double round_end = enters_circle(offset, step, reach);
    if (dot(span, span) == 0) return round_end;
    const Vec2 normal = Vec2{-span.z, span.x} * (1 / length(span));
    const double gap = dot(offset, normal);
    const double closing = gap < 0 ? dot(step, normal) : -dot(step, normal);
    if (std::abs(gap) > reach && closing > 0) {
        const double share = (std::abs(gap) - reach) / closing;
        const double along = dot(offset + step * share, span);
        if (along >= 0 && along <= dot(span, span)) return std::min(share, 1.0);
    }
    return std::min(round_end, enters_circle(offset - span, step, reach));
}

void EdgeBins::count(std::span<const Edge> edges, double margin) {
    starts.fill(0);
    for (const Edge& edge : edges) each_bin(edge, margin, [&](std::int32_t bin) { ++starts[bin + 1]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
}

void EdgeBins::fill(std::span<const Edge> edges, double margin, Edge* listed) const {
    auto next = starts;
    for (const Edge& edge : edges)
        each_bin(edge, margin, [&](std::int32_t bin) { listed[next[bin]++] = edge; });
}

}  // namespace veld
