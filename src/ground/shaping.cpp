// Digging, filling, raising and marking a sample.
#include "ground/shaping.h"

#include <algorithm>

#include "base/fixed.h"

namespace veld {
namespace {

void lift(Sample& sample, unsigned marks) {
    sample.marks = static_cast<std::uint8_t>(sample.marks & ~marks);
}

void set_height(Sample& sample, double height) {
    sample.height = static_cast<float>(std::clamp(height, -max_altitude, max_altitude));
}

/// A rock on a road closes the cell that it stands in, and those that it covers beside the road.
void place_rock(const Stamp& stamp, const Outline& outline, Vec2 at, double cell, Sample& sample) {
    const Vec2 heart = outline.centre() - at + Vec2{cell / 2, cell / 2};
    const bool at_heart = heart.x >= 0 && heart.x < cell && heart.z >= 0 && heart.z < cell;
    if (!at_heart && ((sample.marks & mark::road) != 0 || !outline.holds(at))) return;
    sample.marks |= mark::solid;
    sample.obstacle = std::max(sample.obstacle, static_cast<float>(stamp.height));
}

/// A pond is level with the lowest point of its bank. A stream follows its banks downhill.
double water_level(const Stamp& stamp, const Outline& outline, Vec2 at, const Sample& sample) {
    if (!stamp.dig && stamp.has_height) return stamp.height;
    if (stamp.shape != ShapeKind::line) return stamp.start_level;
    if (stamp.dig) return std::max(sample.height, sample.water);
    const std::span<const double> levels =
        stamp.bank_levels().subspan(outline.points.data() - stamp.points().data());
    const double vertex = outline.nearest_vertex(at);
    const auto before = std::min(static_cast<std::size_t>(vertex), levels.size() - 2);
    return mix(levels[before], levels[before + 1], vertex - static_cast<double>(before));
}

void fill(const Stamp& stamp, double bank, double weight, Sample& sample) {
    if (stamp.dig)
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
    if (bridge && (sample.marks & mark::bridge) == 0) sample.bed = sample.height;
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

}  // namespace

void press(const Stamp& stamp, const Outline& outline, Vec2 at, double inset, double cell, Sample& sample) {
    if (stamp.is_solid()) {
        if (stamp.on_road) place_rock(stamp, outline, at, cell, sample);
        return;
    }
    if (inset < 0) return;
    const double weight = stamp.edge > 0 ? saturate(inset / stamp.edge) : 1;
    switch (stamp.kind) {
        case FeatureKind::forest: sample.marks |= mark::forest; break;
        case FeatureKind::road:
            lift(sample, mark::forest);
            sample.marks |= mark::road;
            break;
        case FeatureKind::water: fill(stamp, water_level(stamp, outline, at, sample), weight, sample); break;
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

}  // namespace veld
