// Laying features on the land in order, and measuring those that take their levels from it.
#include "ground/landscape.h"

#include <algorithm>
#include <array>

#include "base/fixed.h"
#include "ground/shaping.h"
#include "ground/solids.h"

namespace veld {
namespace {

constexpr float no_water = -2 * max_altitude;

/// Whether features that come after it can depend on it.
bool bears_others(const Stamp& stamp) {
    return !stamp.is_solid() && stamp.kind != FeatureKind::forest && !stamp.is_mark() &&
           stamp.kind != FeatureKind::block;
}

std::array<Vec2, 16> rim_of(const Stamp& ellipse) {
    std::array<Vec2, 16> rim;
    for (std::size_t i = 0; i < rim.size(); ++i) {
        const double angle = 2 * pi * static_cast<double>(i) / rim.size();
        rim[i] = ellipse.first_point + ellipse.axis * (ellipse.radii.x * cosine(angle)) +
                 Vec2{-ellipse.axis.z, ellipse.axis.x} * (ellipse.radii.z * sine(angle));
    }
    return rim;
}

std::array<Vec2, 2> banks_of(const Stamp& stream, std::size_t vertex) {
    const std::span<const Vec2> points = stream.points();
    const Vec2 flow =
        points[std::min(vertex + 1, points.size() - 1)] - points[std::max<std::size_t>(vertex, 1) - 1];
    const Vec2 aside = Vec2{-flow.z, flow.x} * (length(flow) > 0 ? stream.width / 2 / length(flow) : 0);
    return {points[vertex] + aside, points[vertex] - aside};
}

}  // namespace

bool Landscape::load(const Terrain& terrain, Vec2 origin, Cell extent) {
    host_ = HostLand(terrain.source, extent);
    size_ = terrain.size;
    cell_ = terrain.cell;
    sea_level_ = static_cast<float>(terrain.sea_level.value_or(no_water));
    height_columns_ = terrain.heightmap.columns;
    if (!heights_.append(terrain.heightmap.heights) || !stamps_.load(terrain, origin, tile_side * cell_ / 2))
        return false;
    for (Stamp& stamp : stamps_.authored()) measure(stamp);
    return true;
}

Bounds Landscape::reach_of(const Stamp& stamp) const {
    return stamp.kind == FeatureKind::gate ? reach_of_gate(stamps_, stamp) : stamp.bounds;
}

Bounds Landscape::insert(const Stamp& made) {
    Stamp& stamp = stamps_.insert(made);
    measure(stamp);
    return bears_others(stamp) ? remeasure(stamp.bounds, &stamp) : reach_of(stamp);
}

Bounds Landscape::remove(Stamp& stamp) {
    const Stamp gone = stamp;
    const Bounds reach = reach_of(stamp);
    stamps_.remove(stamp);
    return bears_others(gone) ? remeasure(reach, &gone) : reach;
}

Bounds Landscape::set_open(Stamp& gate, bool open) {
    gate.open = open;
    return reach_of(gate);
}

void Landscape::revert(const std::function<void(const Bounds&)>& changed) {
    while (!stamps_.added().empty()) changed(remove(stamps_.added().back()));
    for (Stamp& stamp : stamps_.authored()) {
        if (stamp.open != stamp.first_open) changed(set_open(stamp, stamp.first_open));
        if (!std::exchange(stamp.removed, false)) continue;
        measure(stamp);
        changed(bears_others(stamp) ? remeasure(stamp.bounds, &stamp) : reach_of(stamp));
    }
}

Bounds Landscape::remeasure(Bounds box, const Stamp* last) {
    for (bool grew = true; std::exchange(grew, false);) {
        for (const std::uint32_t number : stamps_.kept(stamps_.over(box))) {
            Stamp& stamp = stamps_[number];
            if (last != nullptr && !last->applies_before(stamp)) continue;
            last = &stamp;
            if (!measure(stamp)) continue;
            grew =
                bears_others(stamp) && !(contains(box, stamp.bounds.low) && contains(box, stamp.bounds.high));
            box = joined(box, stamp.bounds);
            if (grew) break;
        }
    }
    return box;
}

bool Landscape::lies_on_road(const Stamp& rock) const {
    const Bounds box = rock.outline().bounds();
    const Vec2 half = (box.high - box.low) * 0.5;
    const double radius = rock.shape == ShapeKind::ellipse ? half.x : length(half);
    bool found = false;
    stamps_.each_over(box, [&](const Stamp& road) {
        found = found || (road.kind == FeatureKind::road && road.applies_before(rock) &&
                          road.outline().inset(box.low + half) > -radius);
    });
    return found;
}

bool Landscape::measure(Stamp& stamp) const {
    const Stamp before = stamp;
    bool banks_moved = false;
    stamp.measured = true;
    const auto ground_at = [&](Vec2 at, const Stamp* next) {
        const std::optional<Sample> found = sample(at, next);
        stamp.measured = stamp.measured && found;
        return found.value_or(Sample());
    };
    const auto lowest = [&](std::span<const Vec2> points) {
        double least = max_altitude;
        for (const Vec2 point : points) {
            const Sample found = ground_at(point, &stamp);
            least = std::min<double>(least, std::max(found.height, found.water));
        }
        return least;
    };
    const std::span<const Vec2> points = stamp.points();
    switch (stamp.kind) {
        case FeatureKind::bridge:
        case FeatureKind::ramp:
            stamp.start_level = lowest(points.first(1));
            stamp.end_level = lowest(points.last(1));
            break;
        case FeatureKind::hill: stamp.start_level = ground_at(points.front(), nullptr).height; break;
        case FeatureKind::level: stamp.start_level = stamp.has_height ? stamp.height : lowest(points); break;
        case FeatureKind::water:
            if (!stamp.dig && stamp.has_height) break;
            if (stamp.shape == ShapeKind::polygon) stamp.start_level = lowest(points);
            if (stamp.shape == ShapeKind::ellipse) stamp.start_level = lowest(rim_of(stamp));
            for (std::size_t i = 0; i < stamp.bank_levels().size(); ++i) {
                const double level = lowest(banks_of(stamp, i));
                banks_moved = std::exchange(stamp.bank_levels()[i], level) != level || banks_moved;
            }
            break;
        case FeatureKind::rock:
        case FeatureKind::tree: stamp.on_road = lies_on_road(stamp); break;
        default: break;
    }
    return banks_moved || stamp.measured != before.measured || stamp.on_road != before.on_road ||
           stamp.start_level != before.start_level || stamp.end_level != before.end_level;
}

bool Landscape::keeps_out(Vec2 at, double radius) const {
    bool found = false;
    stamps_.each_over(grown({at, at}, radius), [&](const Stamp& stamp) {
        found = found || (stamp.kind == FeatureKind::keep_out && stamp.outline().inset(at) >= -radius);
    });
    return found;
}

bool Landscape::may_have(FeatureKind kind, Vec2 at, double radius) const {
    bool found = host_.present() || (kind == FeatureKind::water && sea_level_ > no_water);
    if (found || !stamps_.has_had(kind)) return found;
    stamps_.each_over(grown({at, at}, radius), kind,
                      [&](const Stamp& stamp) { found = found || stamp.outline().inset(at) >= -radius; });
    return found;
}

std::optional<Vec2> Landscape::nearest_of(FeatureKind kind, Vec2 at, double radius) const {
    std::optional<Vec2> found;
    if (!stamps_.has_had(kind)) return found;
    std::pair best(radius, UINT64_MAX);
    stamps_.each_over(grown({at, at}, radius), kind, [&](const Stamp& stamp) {
        const Vec2 middle = stamp.outline().centre();
        if (const std::pair rank(length(middle - at), stamp.id); rank < best) {
            best = rank;
            found = middle;
        }
    });
    return found;
}

bool Landscape::is_inside_solid(Vec2 at) const {
    bool found = false;
    stamps_.each_over({at, at}, [&](const Stamp& stamp) {
        found = found || (stands(stamp) && solid_height_at(stamps_, stamp, at));
    });
    return found;
}

Sample Landscape::bare(Vec2 at) const {
    if (heights_.empty()) return {.water = sea_level_};
    const std::uint32_t rows = heights_.size() / height_columns_;
    const double x = saturate(at.x / size_.x) * (height_columns_ - 1);
    const double z = saturate(at.z / size_.z) * (rows - 1);
    const auto column = static_cast<std::uint32_t>(x);
    const auto row = static_cast<std::uint32_t>(z);
    const auto along_row = [&](std::uint32_t which) {
        const float* heights = &heights_[std::size_t{std::min(which, rows - 1)} * height_columns_];
        return mix<double>(heights[column], heights[std::min(column + 1, height_columns_ - 1)], x - column);
    };
    return {.height = static_cast<float>(mix(along_row(row), along_row(row + 1), z - row)),
            .water = sea_level_};
}

std::optional<Sample> Landscape::sample(Vec2 at, const Stamp* next) const {
    Sample found = bare(at);
    const Cell cell{floor_of(std::clamp(at.x, 0.0, size_.x) / cell_),
                    floor_of(std::clamp(at.z, 0.0, size_.z) / cell_)};
    if (host_.present() && !host_.pull(cell, 1, {&found, 1})) return std::nullopt;
    for (const std::uint32_t number : stamps_.over({at, at})) {
        const Stamp& stamp = stamps_[number];
        if (next == nullptr || !stamp.applies_before(*next)) break;
        if (!stamp.measured) return std::nullopt;
        press(stamp, stamp.outline(), at, stamp.outline().inset(at), cell_, found);
    }
    return found;
}

bool Landscape::is_blank(Cell first, std::int32_t side) const {
    if (!heights_.empty() || host_.present()) return false;
    const Vec2 low{first.x * cell_, first.z * cell_};
    bool blank = true;
    stamps_.each_over({low, low + Vec2{side * cell_, side * cell_}},
                      [&](const Stamp& /*stamp*/) { blank = false; });
    return blank;
}

void Landscape::press_all(const Stamp& stamp, const Outline& shape, Cell first, std::int32_t side,
                          std::span<Sample> samples) const {
    const auto index = [&](double metres, std::int32_t from) {
        return floor_of(std::clamp<double>(metres / cell_ - from, 0, side - 1));
    };
    const Cell low{index(stamp.bounds.low.x, first.x), index(stamp.bounds.low.z, first.z)};
    const Cell high{index(stamp.bounds.high.x, first.x), index(stamp.bounds.high.z, first.z)};
    // No place is nearer to the outline than the last one measured, less the way from there. That saves
    // measuring most of them.
    Vec2 measured_at = centre_of(first + low);
    double inset = shape.inset(measured_at);
    for (std::int32_t z = low.z; z <= high.z; ++z) {
        for (std::int32_t step = 0; step <= high.x - low.x; ++step) {
            const std::int32_t x = (z - low.z) % 2 == 0 ? low.x + step : high.x - step;
            const Vec2 at = centre_of(first + Cell{x, z});
            const double spare = (inset < 0 ? -inset : inset - stamp.edge) - cell_ / 64;
            if (spare <= 0 || dot(at - measured_at, at - measured_at) >= square(spare))
                inset = shape.inset(measured_at = at);
            press(stamp, shape, at, inset, cell_, samples[z * side + x]);
        }
    }
}

bool Landscape::rasterise(Cell first, std::int32_t side, std::span<Sample> samples) const {
    std::ranges::fill(samples.first(static_cast<std::size_t>(side) * side), Sample{.water = sea_level_});
    for (std::int32_t z = 0; z < side && !heights_.empty(); ++z) {
        for (std::int32_t x = 0; x < side; ++x)
            samples[z * side + x].height = bare(centre_of(first + Cell{x, z})).height;
    }
    if (host_.present() && !host_.pull(first, side, samples)) return false;

    const Bounds box = grown({centre_of(first), centre_of(first + Cell{side - 1, side - 1})}, cell_);
    for (const std::uint32_t number : stamps_.over(box)) {
        const Stamp& stamp = stamps_[number];
        if (stamp.is_mark() || (stamp.is_solid() && !stamp.on_road)) continue;
        if (!stamp.measured) return false;
        Outline shape = stamp.outline();
        const bool needs_whole =
            stamp.kind == FeatureKind::bridge || stamp.kind == FeatureKind::ramp || stamp.on_road;
        if (shape.kind == ShapeKind::line && !needs_whole) shape = shape.clipped(box);
        if (!shape.points.empty()) press_all(stamp, shape, first, side, samples);
    }
    return true;
}

}  // namespace veld
