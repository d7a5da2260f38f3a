// From samples and outlines to a tile's bytes.
#include "ground/land.h"

#include <algorithm>
#include <limits>

namespace veld {
namespace {

static_assert(sizeof(Plot) == 8 && sizeof(Land) == 16 + sizeof(EdgeBins) + sizeof(Plots));

/// Cells. An outline that only abuts a cell, to within rounding, does not touch it.
constexpr double graze = 1e-4;

/// Rounded up, so that shallow water and low walls never vanish.
template <class Whole>
Whole quantised(float metres, float unit) {
    constexpr float rounding_slack = 1e-3F;
    constexpr float most = std::numeric_limits<Whole>::max();
    if (metres <= 0) return 0;
    return static_cast<Whole>(std::ceil(std::clamp(metres / unit - rounding_slack, 0.0F, most)));
}

bool spans_water(const Sample& sample) {
    return (sample.marks & mark::bridge) != 0 && sample.water > sample.bed;
}

inline Plot plot_of(const Sample& sample, float height) {
    return {height, quantised<std::uint16_t>(sample.water - height, Plot::depth_unit),
            quantised<std::uint8_t>(sample.obstacle, Plot::obstacle_unit), sample.marks};
}

bool touches(const Edge& edge, Cell at) {
    constexpr double half_diagonal = 0.7072;
    const Vec2 low{static_cast<double>(at.x), static_cast<double>(at.z)};
    const Vec2 out = edge.away(low + Vec2{0.5, 0.5});
    if (dot(out, out) > square(edge.radius + half_diagonal)) return false;
    return dot(out, out) <= square(edge.radius + 0.5) ||
           distance_to_box(grown({low, low + Vec2{1, 1}}, graze), widened(edge.from), widened(edge.to)) <=
               edge.radius;
}

void sum_up(Land& land, std::span<const Edge> edges) {
    const auto& plots = land.top.all;
    unsigned marks = 0;
    std::uint8_t obstacles = 0;
    float summit = plots[0].height;
    std::uint32_t deepest = 0;
    std::uint32_t shallowest = UINT32_MAX;
    const auto rise = [&](std::size_t at, std::size_t back) {
        return std::abs(plots[at].height - plots[at - back].height);
    };
    // Each column has its own greatest, so that no cell waits for the one before it.
    std::array<float, padded_side> rises{};
    for (std::size_t row = 0; row < padded_cells; row += padded_side) {
        for (std::size_t x = 1; x < padded_side; ++x) rises[x] = std::max(rises[x], rise(row + x, 1));
        for (std::size_t x = 0; x < padded_side && row > 0; ++x)
            rises[x] = std::max(rises[x], rise(row + x, padded_side));
    }
    const float steepest = std::ranges::max(rises);
    for (const Plot& plot : plots) {
        marks |= plot.marks;
        obstacles = std::max(obstacles, plot.obstacle);
        summit = std::max(summit, plot.height);
        deepest = std::max<std::uint32_t>(deepest, plot.depth);
        shallowest = std::min<std::uint32_t>(shallowest, plot.depth);
    }
    land.flat = !land.bridged && steepest == 0 && deepest == shallowest;
    land.plain = land.flat && obstacles == 0;
    land.any_marks = static_cast<std::uint8_t>(marks);
    land.deepest = deepest;
    land.steepest = steepest;
    float tallest = obstacles > 0 ? static_cast<float>(obstacles + 1) * Plot::obstacle_unit : 0;
    for (const Edge& edge : edges) tallest = std::max(tallest, edge.height + Plot::obstacle_unit);
    land.highest = summit + tallest;
}

}  // namespace

void LandMaker::mark_edges(std::span<const Edge> edges, std::uint8_t marks) {
    for (const Edge& edge : edges) {
        edge.each_square(edge.radius + graze, 1, 0, tile_side - 1, [&](Cell at) {
            if (!touches(edge, at)) return;
            Sample& touched = sample(at);
            touched.marks |= marks;
            // A side that runs along a cell's border has no part of its solid in the cell outside it.
            const Vec2 low{static_cast<double>(at.x), static_cast<double>(at.z)};
            if (edge.radius > 0 || distance_to_box(grown({low, low + Vec2{1, 1}}, -graze), widened(edge.from),
                                                   widened(edge.to)) == 0)
                touched.obstacle = std::max(touched.obstacle, edge.height);
        });
    }
}

void LandMaker::mark_inside(const Stamp& solid, Cell first, double cell) {
    const auto index = [&](double metres, std::int32_t from) {
        return floor_of(std::clamp<double>(metres / cell - from, 0, tile_side - 1));
    };
    const Bounds box = grown(solid.bounds, -cell);
    for (std::int32_t z = index(box.low.z, first.z); z <= index(box.high.z, first.z); ++z) {
        for (std::int32_t x = index(box.low.x, first.x); x <= index(box.high.x, first.x); ++x) {
            const std::optional<double> height = solid_height_at(
                landscape_->stamps(), solid, Vec2{first.x + x + 0.5, first.z + z + 0.5} * cell);
            if (!height) continue;
            Sample& inside = sample({x, z});
            inside.marks |= mark::filled;
            inside.obstacle = std::max(inside.obstacle, static_cast<float>(*height));
        }
    }
}

LandMaker::Outcome LandMaker::make(Cell tile, Cell extent, double cell) {
    const Cell first{tile.x * tile_side, tile.z * tile_side};
    if (!landscape_->rasterise(first - Cell{tile_apron, tile_apron}, padded_side, samples_))
        return Outcome::not_loaded;
    tracer_.begin(tile, cell, 1);
    for (const std::uint32_t number : landscape_->stamps().over(tracer_.box())) {
        const Stamp& solid = landscape_->stamps()[number];
        if (!stands(solid)) continue;
        const std::size_t before = tracer_.edges().size();
        tracer_.trace(solid);
        // A capsule covers all of its own area, and only an outline without a radius has an inside.
        const std::span<const Edge> own = tracer_.edges().subspan(before);
        const bool hollow = solid.shape != ShapeKind::line && (own.empty() || own.front().radius == 0);
        mark_edges(own, hollow ? mark::edged | mark::filled : mark::edged);
        if (hollow) mark_inside(solid, first, cell);
    }

    EdgeBins bins;
    bins.count(tracer_.edges(), graze);
    const bool bridged = std::ranges::any_of(samples_, spans_water);
    const std::size_t head = sizeof(Land) + (bridged ? sizeof(Plots) : 0);
    if (!tracer_.whole() || !bytes_.resize(head + bins.total() * sizeof(Edge))) return Outcome::out_of_memory;
    auto* land = new (bytes_.data()) Land{.bridged = bridged, .bins = bins, .top = {}};
    auto* under = bridged ? new (land + 1) Plots : nullptr;
    bins.fill(tracer_.edges(), graze, reinterpret_cast<Edge*>(bytes_.data() + head));
    each_cell(tile_apron, [&](Cell at) {
        Sample& from = sample(at);
        const Cell whole = first + at;
        if (std::min(whole.x, whole.z) < 0 || whole.x >= extent.x || whole.z >= extent.z)
            from.marks |= mark::barred;
        land->top.all[Plots::index(at)] = plot_of(from, from.height);
        if (bridged) under->all[Plots::index(at)] = plot_of(from, spans_water(from) ? from.bed : from.height);
    });
    sum_up(*land, tracer_.edges());
    return Outcome::made;
}

}  // namespace veld
