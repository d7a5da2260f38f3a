// What each kind of feature does to the ground.
#include "ground/landscape.h"

#include <algorithm>
#include <array>

#include "base/fixed.h"

namespace veld {
namespace {

constexpr float no_water = -2 * max_altitude;
constexpr double default_solid_height = 2;

constexpr bool is_solid(FeatureKind kind) {
    return kind == FeatureKind::wall || kind == FeatureKind::gate || kind == FeatureKind::structure ||
           kind == FeatureKind::rock || kind == FeatureKind::tree;
}

void lift(Sample& sample, unsigned marks) {
    sample.marks = static_cast<std::uint8_t>(sample.marks & ~marks);
}

void set_height(Sample& sample, double height) {
    sample.height = static_cast<float>(std::clamp(height, -max_altitude, max_altitude));
}

bool covers_solid(const Stamp& stamp, const Outline& outline, Vec2 centre, double cell,
                  const Sample& sample) {
    const Vec2 corner = centre - Vec2{cell / 2, cell / 2};
    if (stamp.kind != FeatureKind::rock && stamp.kind != FeatureKind::tree) {
        return (stamp.kind != FeatureKind::gate || !stamp.open) && outline.touches(corner, cell);
    }
    const Vec2 heart = outline.centre() - corner;
    if (heart.x >= 0 && heart.x < cell && heart.z >= 0 && heart.z < cell) return true;
    return (sample.marks & mark::road) == 0 && outline.inset(centre) >= 0;
}

void fill(const Stamp& stamp, double weight, Sample& sample) {
    // A pond is level with the lowest point of its bank. A stream follows its banks downhill.
    const double bank =
        stamp.shape == ShapeKind::line ? std::max(sample.height, sample.water) : stamp.start_level;
    set_height(sample,
               std::min<double>(sample.height, mix<double>(sample.height, bank - stamp.depth, weight)));
    sample.water = std::max(sample.water, static_cast<float>(bank));
    if (sample.water > sample.height) lift(sample, mark::forest | mark::road | mark::bridge | mark::graded);
}

void build_way(const Stamp& stamp, const Outline& outline, Vec2 at, double weight, Sample& sample) {
    const bool bridge = stamp.kind == FeatureKind::bridge;
    double level = std::max(sample.height, sample.water);
    if (stamp.shape == ShapeKind::line) {
        const double along = outline.progress(at);
        if (along < 0 || along > 1) return;
        level = mix(stamp.start_level, stamp.end_level, along);
        if (bridge) level = std::max<double>(level + stamp.height * 4 * along * (1 - along), sample.water);
    }
    set_height(sample, bridge ? level : mix<double>(sample.height, level, s_curve(weight)));
    if (!bridge && weight < 1) return;
    lift(sample, mark::barred | (bridge ? mark::forest : 0U));
    sample.marks |= bridge ? mark::graded | mark::bridge : mark::graded;
}

void heap_up(const Stamp& stamp, const Outline& outline, Vec2 at, Sample& sample) {
    const double outer = outline.reach(at, stamp.radii);
    double rise = 1 - outer;
    bool crown = false;
    if (stamp.crown.x > 0 && stamp.crown.z > 0) {
        const double inner = outline.reach(at, stamp.crown);
        crown = inner <= 1;
        rise = crown ? 1 : saturate(inner * (1 - outer) / (inner - outer));
    }
    const double height = stamp.start_level + stamp.height * s_curve(rise);
    if (height < sample.height) return;
    set_height(sample, height);
    lift(sample, mark::barred | mark::graded);
    if (!crown) sample.marks |= mark::barred;
}

void press(const Stamp& stamp, const Outline& outline, Vec2 at, double cell, Sample& sample) {
    if (is_solid(stamp.kind)) {
        if (!covers_solid(stamp, outline, at, cell, sample)) return;
        sample.marks |= mark::solid;
        sample.obstacle = std::max(sample.obstacle, static_cast<float>(stamp.height));
        return;
    }
    const double inset = outline.inset(at);
    if (inset < 0) return;
    const double weight = stamp.edge > 0 ? saturate(inset / stamp.edge) : 1;
    switch (stamp.kind) {
        case FeatureKind::forest: sample.marks |= mark::forest; break;
        case FeatureKind::road:
            lift(sample, mark::forest);
            sample.marks |= mark::road;
            break;
        case FeatureKind::water: fill(stamp, weight, sample); break;
        case FeatureKind::bridge:
        case FeatureKind::ramp: build_way(stamp, outline, at, weight, sample); break;
        case FeatureKind::raise: set_height(sample, sample.height + stamp.height * weight); break;
        case FeatureKind::level:
            set_height(sample, mix<double>(sample.height, stamp.start_level, s_curve(weight)));
            if (stamp.open && weight >= 0.5) lift(sample, mark::barred);
            break;
        case FeatureKind::hill: heap_up(stamp, outline, at, sample); break;
        case FeatureKind::block: sample.marks |= mark::barred; break;
        default: break;
    }
}

}  // namespace

bool Landscape::load(const Terrain& terrain, Vec2 origin, Cell extent) {
    host_ = HostLand(terrain.source, extent);
    origin_ = origin;
    size_ = terrain.size;
    cell_ = terrain.cell;
    index_.set_grain(tile_side * cell_ / 2);
    sea_level_ = static_cast<float>(terrain.sea_level.value_or(no_water));
    height_columns_ = terrain.heightmap.columns;
    if (!heights_.append(terrain.heightmap.heights) || !stamps_.reserve(terrain.features.size()))
        return false;
    if (!std::ranges::all_of(terrain.features, [&](const Feature& feature) { return add(feature); }))
        return false;
    authored_ = stamps_.size();
    return true;
}

bool Landscape::add(const Feature& feature) {
    const Shape& shape = feature.shape;
    const auto name = names_.intern(feature.kind == FeatureKind::gate ? std::string_view(feature.name) : "");
    if (!name || !stamps_.reserve_more(1) || !points_.reserve_more(shape.points.size()) ||
        !index_.reserve(stamps_.capacity()) || !found_.reserve(stamps_.capacity())) {
        return false;
    }

    Stamp stamp;
    stamp.kind = feature.kind;
    stamp.shape = shape.kind;
    stamp.open = stamp.first_open = feature.open;
    stamp.name = *name;
    stamp.points = {points_.size(), static_cast<std::uint32_t>(shape.points.size())};
    stamp.radii = shape.radii;
    stamp.axis = Outline::of(shape).axis;
    stamp.crown = feature.crown;
    stamp.width = shape.width;
    stamp.height = feature.height.value_or(is_solid(feature.kind) ? default_solid_height : 0);
    stamp.has_height = feature.height.has_value();
    stamp.depth = feature.depth;
    stamp.edge = feature.edge;
    for (const Vec2 point : shape.points) points_.push(point - origin_);
    stamp.bounds = grown(outline(stamp).bounds(), cell_);
    find_levels(stamp, stamps_.size());
    stamps_.push(stamp);
    index_.push(stamp.bounds);
    return true;
}

void Landscape::find_levels(Stamp& stamp, std::uint32_t earlier) const {
    const Outline shape = outline(stamp);
    stamp.measured = true;
    const auto measure = [&](Vec2 at, std::uint32_t stamps) {
        const std::optional<Sample> found = sample(at, stamps);
        stamp.measured = stamp.measured && found;
        return found.value_or(Sample());
    };
    const auto footing = [&](Vec2 at) -> double {
        const Sample found = measure(at, earlier);
        return std::max(found.height, found.water);
    };
    const auto lowest = [&](std::span<const Vec2> points) {
        double least = max_altitude;
        for (const Vec2 point : points) least = std::min(least, footing(point));
        return least;
    };
    if (stamp.kind == FeatureKind::bridge || stamp.kind == FeatureKind::ramp) {
        stamp.start_level = footing(shape.points.front());
        stamp.end_level = footing(shape.points.back());
    } else if (stamp.kind == FeatureKind::hill) {
        stamp.start_level = measure(shape.points.front(), 0).height;
    } else if (stamp.kind == FeatureKind::level) {
        stamp.start_level = stamp.has_height ? stamp.height : lowest(shape.points);
    } else if (stamp.kind == FeatureKind::water && stamp.shape == ShapeKind::polygon) {
        stamp.start_level = lowest(shape.points);
    } else if (stamp.kind == FeatureKind::water && stamp.shape == ShapeKind::ellipse) {
        std::array<Vec2, 16> bank;
        for (std::size_t i = 0; i < bank.size(); ++i) {
            const double angle = 2 * pi * static_cast<double>(i) / bank.size();
            bank[i] = shape.points.front() + stamp.axis * (stamp.radii.x * cosine(angle)) +
                      Vec2{-stamp.axis.z, stamp.axis.x} * (stamp.radii.z * sine(angle));
        }
        stamp.start_level = lowest(bank);
    }
}

bool Landscape::keeps_out(Vec2 at, double radius) const {
    bool found = false;
    index_.each_near(grown({at, at}, radius), [&](std::uint32_t number) {
        const Stamp& stamp = stamps_[number];
        found = found || (stamp.kind == FeatureKind::keep_out && outline(stamp).inset(at) >= -radius);
    });
    return found;
}

bool Landscape::clear_of_solids(Vec2 from, Vec2 to) const {
    constexpr double grazing = 0.02;  // Metres.
    const double distance = length(to - from);
    bool explained = false;
    bool clear = true;
    index_.each_near({from, from}, [&](std::uint32_t number) {
        const Stamp& stamp = stamps_[number];
        if (!is_solid(stamp.kind) || (stamp.kind == FeatureKind::gate && stamp.open) ||
            !contains(stamp.bounds, from))
            return;
        explained = true;
        // Nothing of it is nearer than its outline, so each stride can be that long.
        for (double along = 0; clear && along <= distance;) {
            const double gap =
                -outline(stamp).inset(from + (to - from) * (distance > 0 ? along / distance : 0));
            clear = gap >= grazing;
            along += gap;
        }
    });
    return explained && clear;
}

bool Landscape::is_gate(const Stamp& stamp, std::string_view name) const {
    return stamp.kind == FeatureKind::gate && names_[stamp.name] == name;
}

Outline Landscape::outline(const Stamp& stamp) const {
    return {stamp.shape, points_.part(stamp.points.first, stamp.points.count), stamp.radii, stamp.axis,
            stamp.width};
}

std::span<const std::uint32_t> Landscape::stamps_over(const Bounds& box) const {
    found_.clear();
    index_.each_near(box, [&](std::uint32_t number) {
        if (overlap(stamps_[number].bounds, box)) found_.push(number);
    });
    std::ranges::sort(found_);
    return found_.part(0, found_.size());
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

std::optional<Sample> Landscape::sample(Vec2 at, std::uint32_t stamps) const {
    Sample found = bare(at);
    const Cell cell{floor_of(std::clamp(at.x, 0.0, size_.x) / cell_),
                    floor_of(std::clamp(at.z, 0.0, size_.z) / cell_)};
    if (host_.present() && !host_.pull(cell, 1, {&found, 1})) return std::nullopt;
    for (const std::uint32_t number : stamps_over({at, at})) {
        if (number >= stamps) break;
        const Stamp& stamp = stamps_[number];
        if (!stamp.measured) return std::nullopt;
        press(stamp, outline(stamp), at, cell_, found);
    }
    return found;
}

bool Landscape::rasterise(std::int32_t column, std::int32_t row, std::int32_t side,
                          std::span<Sample> samples) const {
    const auto centre = [&](std::int32_t x, std::int32_t z) {
        return Vec2{(column + x + 0.5) * cell_, (row + z + 0.5) * cell_};
    };
    const auto at = [&](std::int32_t x, std::int32_t z) -> Sample& { return samples[z * side + x]; };
    for (std::int32_t z = 0; z < side; ++z) {
        for (std::int32_t x = 0; x < side; ++x) at(x, z) = bare(centre(x, z));
    }
    if (host_.present() && !host_.pull({column, row}, side, samples)) return false;

    const Bounds box = grown({centre(0, 0), centre(side - 1, side - 1)}, cell_);
    for (const std::uint32_t number : stamps_over(box)) {
        const Stamp& stamp = stamps_[number];
        if (stamp.kind == FeatureKind::keep_out) continue;
        if (!stamp.measured) return false;
        Outline shape = outline(stamp);
        const bool needs_whole = stamp.kind == FeatureKind::bridge || stamp.kind == FeatureKind::ramp ||
                                 stamp.kind == FeatureKind::rock || stamp.kind == FeatureKind::tree;
        if (shape.kind == ShapeKind::line && !needs_whole) shape = shape.clipped(box);
        if (shape.points.empty()) continue;
        const auto index = [&](double metres, std::int32_t first) {
            return floor_of(std::clamp<double>(metres / cell_ - first, 0, side - 1));
        };
        for (std::int32_t z = index(stamp.bounds.low.z, row); z <= index(stamp.bounds.high.z, row); ++z) {
            for (std::int32_t x = index(stamp.bounds.low.x, column); x <= index(stamp.bounds.high.x, column);
                 ++x) {
                press(stamp, shape, centre(x, z), cell_, at(x, z));
            }
        }
    }
    return true;
}

}  // namespace veld
