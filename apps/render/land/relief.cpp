// Asking the ground, and carrying it on past the map's edge.
#include "render/land/relief.h"

namespace veld::render {
namespace {

constexpr double widest_cell = 100;
constexpr double far_below = -1e4;
/// Metres that a road which reaches the map's edge runs on.
constexpr double road_overrun = 90;

/// By `Scenery`.
constexpr std::array<CellClimate, 5> stand_in_climates{
    {{11, 0.58F}, {2, 0.7F}, {24, 0.33F}, {27, 0.05F}, {-3, 0.3F}}};
constexpr CellClimate inland = stand_in_climates.front();

bool shapes_the_land(FeatureKind kind) {
    using enum FeatureKind;
    return kind == forest || kind == road || kind == water || kind == raise || kind == level ||
           kind == hill || kind == ramp;
}

Feature run_on(Feature road, const Box& bounds) {
    std::vector<Vec2>& points = road.shape.points;
    if (road.shape.kind != ShapeKind::line || points.size() < 2) return road;
    for (int end = 0; end < 2; ++end) {
        const dvec2 last = to_glm(points.back());
        const dvec2 way = last - to_glm(points[points.size() - 2]);
        if (!bounds.grown(-2).holds(last) && glm::length(way) > 0) {
            const dvec2 next = last + glm::normalize(way) * road_overrun;
            if (!bounds.grown(road_overrun / 3).holds(next)) points.push_back({next.x, next.y});
        }
        std::ranges::reverse(points);
    }
    return road;
}

}  // namespace

Relief::Relief(const Map& map, std::span<const Feature> features)
    : terrain_(map.terrain),
      own_ground_(map.ground),
      climate_(map.regions.climate),
      scenery_(map.staging.scenery) {
    bounds_ = own_ground_ ? Box::of(own_ground_->bounds())
                          : Box{to_glm(terrain_.origin), to_glm(terrain_.origin) + to_glm(terrain_.size)};
    terrain_.features.assign(features.begin(), features.end());
    for (const Feature& feature : terrain_.features) {
        traces_.emplace_back(feature);
        using enum FeatureKind;
        // The shore of water that is not dug follows the ground, as the sea's does, and not its outline.
        const bool dug = feature.kind == water && feature.dig;
        if (feature.kind != road && !dug && feature.kind != structure && feature.kind != wall) continue;
        for (Trace& piece : Trace(feature.kind == road ? run_on(feature, bounds_) : feature).pieces())
            markings_.push_back(std::move(piece));
    }
    std::erase_if(terrain_.features, [](const Feature& feature) { return !shapes_the_land(feature.kind); });

    if (climate_ && !climate_->places.empty()) {
        const auto [west, east] = std::ranges::minmax(climate_->places, {}, &GridPlace::x);
        climate_places_ = {dvec2(west.x, climate_->places.front().z),
                           dvec2(east.x, climate_->places.back().z)};
    }
    float lowest = 1e9F;
    for (int index = 0; index < soundings; ++index) {
        const double angle = full_turn * static_cast<double>(index) / soundings;
        const dvec2 place = bounds_.middle() + dvec2(std::cos(angle), std::sin(angle)) * bounds_.size();
        const float height = within(place, glm::length(bounds_.size()) / soundings).height;
        edge_heights_[static_cast<std::size_t>(index)] = height;
        edge_height_ += height / soundings;
        lowest = std::min(lowest, height);
    }
    if (own_ground_) edge_height_ = lowest;
}

bool Relief::matches(const Map& map, std::span<const Feature> features) const {
    const Terrain& other = map.terrain;
    if (map.ground != own_ground_ || other.source.fill != nullptr || terrain_.source.fill != nullptr ||
        to_glm(other.size) != to_glm(terrain_.size) || to_glm(other.origin) != to_glm(terrain_.origin) ||
        other.cell != terrain_.cell || other.sea_level != terrain_.sea_level ||
        map.staging.scenery != scenery_ || climate_ || map.regions.climate ||
        other.heightmap.columns != terrain_.heightmap.columns ||
        other.heightmap.heights != terrain_.heightmap.heights)
        return false;
    return std::ranges::equal(traces_, features, same_features, &Trace::feature);
}

void Relief::ground_changed(const Bounds& box) {
    if (std::optional<Result<World>>& world = worlds_.front(); world && *world) (*world)->ground_changed(box);
}

double Relief::horizon() const {
    return glm::length(bounds_.size()) * 1.6 + 2200;
}

const Ground* Relief::ground_for(double step) const {
    if (own_ground_) return own_ground_.get();
    constexpr double few_cells = 1024 * 1024;
    std::size_t rung = 0;
    double cell = terrain_.cell;
    while (rung + 1 < worlds_.size() && terrain_.source.fill == nullptr &&
           4 * cell <= std::min(step, widest_cell) &&
           terrain_.size.x * terrain_.size.z > few_cells * cell * cell) {
        ++rung;
        cell *= 4;
    }
    std::optional<Result<World>>& world = worlds_[rung];
    if (!world) {
        Map empty{.terrain = terrain_, .species = {}};
        empty.terrain.cell = cell;
        world = World::create(empty);
    }
    return *world ? &(*world)->ground() : nullptr;
}

Spot Relief::within(dvec2 place, double step) const {
    const Ground* ground = ground_for(step);
    place = bounds_.grown(-0.01).nearest(place);
    const Surface surface = ground != nullptr ? ground->surface({place.x, far_below, place.y}) : Surface();
    if (!surface.loaded) return {.bare = true};
    const bool hosts = own_ground_ || terrain_.source.fill != nullptr;
    return {.height = static_cast<float>(surface.height) + surface.obstacle,
            .water =
                surface.water_depth > 0 ? static_cast<float>(surface.height) + surface.water_depth : no_water,
            .forest = surface.forest,
            .road = hosts && surface.road,
            .bare = hosts && surface.blocked};
}

float Relief::mirrored_heightmap(dvec2 place) const {
    const Heightmap& map = terrain_.heightmap;
    const glm::ivec2 last(map.columns - 1, map.heights.size() / map.columns - 1);
    const dvec2 folded = 1.0 - glm::abs(glm::mod((place - bounds_.low) / bounds_.size(), 2.0) - 1.0);
    const dvec2 cell = folded * dvec2(last);
    const auto sample = [&](int x, int z) {
        const glm::ivec2 at = glm::min(glm::ivec2(cell) + glm::ivec2(x, z), last);
        return map.heights[static_cast<std::size_t>(at.y) * map.columns + at.x];
    };
    const vec2 share(glm::fract(cell));
    return glm::mix(glm::mix(sample(0, 0), sample(1, 0), share.x),
                    glm::mix(sample(0, 1), sample(1, 1), share.x), share.y);
}

float Relief::far_height(dvec2 place) const {
    constexpr int spread = 4;
    if (own_ground_ || !terrain_.sea_level) return edge_height_;
    const dvec2 way = (place - bounds_.middle()) / bounds_.size();
    const double bays = 5 * (patches(place, glm::length(bounds_.size()) / 2, 19) - 0.5);
    const double at = soundings * (1 + std::atan2(way.y, way.x) / full_turn) + bays;
    float nearby = 0;
    for (int index = static_cast<int>(at) - spread + 1; index <= static_cast<int>(at) + spread; ++index) {
        const auto weight = static_cast<float>((spread - std::abs(index - at)) / (spread * spread));
        nearby += weight * edge_heights_[static_cast<std::size_t>(index % soundings)];
    }
    return glm::mix(edge_height_, nearby - 2, ramp(sea_level() + 0.5, sea_level() - 0.5, nearby));
}

Spot Relief::beyond(dvec2 place, double step) const {
    const double outside = glm::distance(place, bounds_.nearest(place));
    const double scale = std::max(1.0, glm::length(bounds_.size()) / 1500);
    const double away = outside / scale;
    const dvec2 outward = (place - bounds_.nearest(place)) / outside;
    const double meander = (noise(place / (70 * scale), 11) - 0.5) * 50 * scale * ramp(0, 80, away);
    // A level that was built by hand has no natural edge to carry on, and stands on a plain.
    const dvec2 aside = place + dvec2(-outward.y, outward.x) * meander;
    const Spot edge = own_ground_ ? Spot{edge_height_} : within(aside, step);
    const float sea = sea_level();
    const float stream = edge.wet() && edge.water > sea + 0.2F ? edge.water - edge.height : 0;
    float height = edge.height + stream;
    // The bumps along a heightmap's edge would be drawn out into ridges, so its land is folded over the edge.
    if (!own_ground_ && !terrain_.heightmap.heights.empty() && stream == 0)
        height += mirrored_heightmap(aside) - mirrored_heightmap(bounds_.nearest(aside));
    height = glm::mix(height, far_height(place), ramp(10, 260, away));

    const float rolling = patches(place, 190 * scale, 13);
    const float ridge = 1 - std::abs(2 * patches(place, 900 * scale, 15) - 1);
    const float hills = 26 * rolling * rolling * ramp(15, 240, away) +
                        (170 * ridge * ridge + 40 * rolling) * ramp(350, 1700, away);
    height += hills * static_cast<float>(std::sqrt(scale)) * ramp(sea - 1, sea + 3, height);

    const float depth = stream * (1 + 2 * ramp(0, 40, away)) * ramp(260, 220, away);
    Spot spot{.height = height - depth,
              .water = depth > 0.05F ? height : no_water,
              .outside = static_cast<float>(outside)};
    if (spot.height < sea) spot.water = sea;
    const float woods = patches(place, 120 * scale, 17) +
                        (edge.forest ? 0.6F * ramp(70, 10, away) : -0.4F * ramp(70, 20, away));
    spot.forest = !own_ground_ && !spot.wet() && spot.height > sea + 1.5F && woods > 0.56F;
    if (spot.forest && climate_) {
        const CellClimate climate = climate_at(place);
        spot.forest = woods * ramp(-6, 0, climate.temperature) * ramp(0.15, 0.4, climate.moisture) > 0.56F;
    }
    return spot;
}

Spot Relief::at(dvec2 place, double step) const {
    return bounds_.grown(1e-3).holds(place) ? within(place, step) : beyond(place, step);
}

std::optional<float> Relief::upper_floor(dvec2 place) const {
    if (!own_ground_ || !bounds_.holds(place)) return std::nullopt;
    const Surface top = own_ground_->surface({place.x, -far_below, place.y});
    if (!top.loaded || top.blocked || top.height < within(place, 0).height + 0.8) return std::nullopt;
    return static_cast<float>(top.height);
}

CellClimate Relief::climate_at(dvec2 place) const {
    if (!climate_ || climate_->places.empty()) return stand_in_climates[static_cast<std::size_t>(scenery_)];
    const dvec2 cell = climate_places_.nearest(
        climate_places_.low - 0.5 + (place - bounds_.low) / bounds_.size() * (climate_places_.size() + 1.0));
    vec3 sum(inland.temperature * 1e-3F, inland.moisture * 1e-3F, 1e-3F);
    for (int corner = 0; corner < 4; ++corner) {
        const glm::ivec2 index = glm::ivec2(glm::floor(cell)) + glm::ivec2(corner % 2, corner / 2);
        const std::optional<std::uint32_t> found = climate_->find({index.x, index.y});
        if (!found) continue;
        const dvec2 nearness = 1.0 - glm::abs(cell - dvec2(index));
        const CellClimate& there = climate_->climate.cells[*found];
        sum += vec3(there.temperature, there.moisture, 1) * static_cast<float>(nearness.x * nearness.y);
    }
    return {sum.x / sum.z, sum.y / sum.z};
}

}  // namespace veld::render
