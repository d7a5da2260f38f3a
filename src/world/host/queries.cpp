// Picking animals out for the host, and drawing what they are up to.
#include <algorithm>

#include "base/float_mode.h"
#include "world/host/input_checks.h"
#include "world/host/view.h"
#include "world/store/bodies.h"
#include "world/store/nearby.h"
#include "world/store/state.h"

namespace veld {
namespace {

constexpr std::array<std::uint32_t, 3> tier_colours{0xFFFFFF, 0xA0C0FF, 0x707070};
constexpr std::uint32_t path_colour = 0x40E060;
constexpr std::uint32_t target_colour = 0xFF4030;
constexpr std::uint32_t senses_colour = 0xFFD040;
constexpr std::uint32_t range_colour = 0x40C0E0;

/// Calls `visit(index)` for each animal, asleep or awake, whose body reaches within `radius`.
template <class Visit>
void each_within(WorldState& state, Vec2 centre, double radius, const Visit& visit) {
    if (!is_coordinate(centre) || std::isnan(radius)) return;
    update_lookups(state);
    each_animal_near(state, centre, radius + state.widest_body, [&](std::uint32_t index) {
        const Vec2 offset = state.frame().metres(state.animals.spot(index)) - centre;
        const double reach = radius + state.animals.radius[index];
        if (reach >= 0 && dot(offset, offset) <= square(reach)) visit(index);
    });
}

/// The distances along a ray, seen from above, between which it is where any animal may be.
std::pair<double, double> stretch_among_animals(const WorldState& state, Vec2 from, Vec2 way, double reach) {
    const CellBox& cells = state.lookups.places.extent();
    const Bounds box = grown({state.frame().metres(CellIndex::centre_of(cells.west, cells.north)),
                              state.frame().metres(CellIndex::centre_of(cells.east, cells.south))},
                             CellIndex::cell_metres + state.widest_body);
    std::pair<double, double> stretch{0, reach};
    for (const double Vec2::* axis : {&Vec2::x, &Vec2::z}) {
        if (way.*axis == 0) continue;
        const double low = (box.low.*axis - from.*axis) / way.*axis;
        const double high = (box.high.*axis - from.*axis) / way.*axis;
        stretch = {std::max(stretch.first, std::min(low, high)),
                   std::min(stretch.second, std::max(low, high))};
    }
    return stretch;
}

/// Calls `visit(index)` at least once for each animal that a ray may meet within `reach`, a stretch at a time
/// from the nearest. `visit` may lessen `reach`.
template <class Visit>
void each_along(WorldState& state, Vec2 from, Vec2 way, const double& reach, const Visit& visit) {
    if (state.animals.size() == 0) return;
    update_lookups(state);
    if (length(way) * std::min(reach, 1e30) < CellIndex::cell_metres)
        return each_animal_near(state, from, length(way) * std::min(reach, 1e30) + state.widest_body, visit);
    const auto [first, last] = stretch_among_animals(state, from, way, reach);
    const double stride = CellIndex::cell_metres / length(way);
    const double stretches = (last - first) / stride;
    if (stretches > state.animals.size()) {
        for (std::uint32_t index = 0; index < state.animals.size(); ++index) visit(index);
        return;
    }
    for (std::uint32_t done = 0; done <= stretches && first + done * stride <= reach; ++done) {
        const Vec2 near = from + way * (first + done * stride);
        const Vec2 far = from + way * std::min(first + (done + 1) * stride, reach);
        const Bounds box{{std::min(near.x, far.x), std::min(near.z, far.z)},
                         {std::max(near.x, far.x), std::max(near.z, far.z)}};
        each_animal_in(state, grown(box, state.widest_body), visit);
    }
}

/// The distance along a ray at which it is first inside an upright cylinder that stands at the origin.
std::optional<double> enters(Vec3 from, Vec3 way, double radius, double height) {
    double first = 0;
    double last = 1e30;
    const double flat = dot(from_above(way), from_above(way));
    const double middle = flat > 0 ? -dot(from_above(from), from_above(way)) / flat : 0;
    const double room = square(radius) - square(length(from_above(from) + from_above(way) * middle));
    if (room < 0 || (way.y == 0 && (from.y < 0 || from.y > height))) return std::nullopt;
    const auto clip = [&](double a, double b) {
        first = std::max(first, std::min(a, b));
        last = std::min(last, std::max(a, b));
    };
    if (flat > 0) clip(middle - std::sqrt(room / flat), middle + std::sqrt(room / flat));
    if (way.y != 0) clip(-from.y / way.y, (height - from.y) / way.y);
    return first <= last ? std::optional(first) : std::nullopt;
}

/// `hit` is from the animal's feet.
Zone zone_at(const WorldState& state, std::uint32_t index, Vec3 hit) {
    const double forward =
        dot(from_above(hit), widened(state.animals.heading(index))) / state.animals.radius[index];
    const double up = hit.y / height_of(state, index);
    if (up < 0.4 && !state.species_of(index).aloft()) return Zone::legs;
    if (forward > 0.5 && up > 0.7) return Zone::head;
    return forward > 0 ? Zone::chest : Zone::belly;
}

void draw_way(const WorldState& state, std::uint32_t index, DebugDrawing& drawing) {
    const AnimalRecord& record = state.animals.records[index];
    if (record.travel != Travel::walking && record.travel != Travel::circling) return;
    Vec3 from = state.position(index);
    const auto line_to = [&](Fixed2 corner) {
        Vec3 to = at_height(state.frame().metres(corner), from.y);
        if (const Surface surface = state.ground->surface(to); surface.loaded) to.y = surface.height;
        drawing.lines.push_back({std::exchange(from, to), to, path_colour});
    };
    Fixed2 corner = state.animals.aim(index);
    line_to(corner);
    for (std::size_t leg = record.leg_count; leg-- > 0;) line_to(corner = corner + record.legs[leg].offset());
    if (record.travel == Travel::walking && corner != record.goal) line_to(record.goal);
}

}  // namespace

AnimalHandle World::find_animal(std::uint64_t id) const {
    const std::uint32_t slot = slot_with_id(*state_, id);
    return slot == none ? AnimalHandle() : AnimalHandle{slot, state_->animals.slots().generation(slot)};
}

std::size_t World::find_in_radius(Vec2 centre, double radius, std::span<AnimalHandle> found) const {
    const StandardFloats floats;
    const WorldState& state = *state_;
    const auto key = [&](AnimalHandle handle) {
        const std::uint32_t index = state.animals.slots().index_of(handle.index);
        return std::pair(length(from_above(state.position(index)) - centre), state.animals.records[index].id);
    };
    // A heap of the nearest so far, with the farthest of them on top.
    std::size_t count = 0;
    each_within(*state_, centre, radius, [&](std::uint32_t index) {
        const AnimalHandle handle = party_of(state, index).animal;
        const std::span<AnimalHandle> heap = found.first(std::min(++count, found.size()));
        if (count > found.size()) {
            if (heap.empty() || key(heap.front()) < key(handle)) return;
            std::ranges::pop_heap(heap, {}, key);
        }
        heap.back() = handle;
        std::ranges::push_heap(heap, {}, key);
    });
    std::ranges::sort_heap(found.first(std::min(count, found.size())), {}, key);
    return count;
}

std::optional<RayHit> World::cast_ray(Vec3 origin, Vec3 direction, double reach) const {
    const StandardFloats floats;
    const WorldState& state = *state_;
    const double size = std::sqrt(square(direction.x) + square(direction.y) + square(direction.z));
    if (!is_position(origin) || !is_position(direction) || size == 0 || !(reach >= 0)) return std::nullopt;
    const Vec3 way{direction.x / size, direction.y / size, direction.z / size};
    std::optional<RayHit> hit;
    each_along(*state_, from_above(origin), from_above(way), reach, [&](std::uint32_t index) {
        const Vec3 feet = state.position(index);
        const auto distance = enters({origin.x - feet.x, origin.y - feet.y, origin.z - feet.z}, way,
                                     state.animals.radius[index], height_of(state, index));
        if (!distance || *distance > reach) return;
        if (hit && *distance == reach && state.animals.records[index].slot >= hit->animal.index) return;
        reach = *distance;
        hit =
            RayHit{party_of(state, index).animal,
                   {origin.x + way.x * *distance, origin.y + way.y * *distance, origin.z + way.z * *distance},
                   *distance};
        hit->zone = zone_at(state, index,
                            {hit->position.x - feet.x, hit->position.y - feet.y, hit->position.z - feet.z});
    });
    return hit;
}

void World::draw(const DebugLayers& layers, Vec2 centre, double radius, DebugDrawing& drawing) const {
    const StandardFloats floats;
    const WorldState& state = *state_;
    drawing.lines.clear();
    drawing.circles.clear();
    drawing.labels.clear();
    std::vector<std::uint32_t> rows;
    each_within(*state_, centre, radius, [&](std::uint32_t index) { rows.push_back(index); });
    std::ranges::sort(rows);
    for (const std::uint32_t index : rows) {
        const AnimalRecord& record = state.animals.records[index];
        const Group& group = state.groups[record.group];
        const Vec3 at = state.position(index);
        const std::uint32_t colour = tier_colours[static_cast<std::size_t>(group.tier)];
        if (layers.bodies) {
            const float size = state.animals.radius[index];
            drawing.circles.push_back({at, size, colour});
            drawing.lines.push_back(
                {at, at_height(from_above(at) + widened(state.animals.heading(index) * (2 * size)), at.y),
                 colour});
        }
        if (layers.paths) draw_way(state, index, drawing);
        if (const std::uint32_t target = find_body(state, record.target); layers.targets && target != none) {
            drawing.lines.push_back({at, above(state, target, 0), target_colour});
        }
        if (layers.senses) drawing.circles.push_back({at, group.traits.alert_radius, senses_colour});
        if (layers.groups && group.first_member == record.slot) {
            drawing.circles.push_back(
                {state.frame().metres(group.home), group.traits.roam_radius, range_colour});
        }
        if (layers.labels)
            drawing.labels.push_back(
                {above(state, index, height_of(state, index)), behaviour_of(state, index), colour});
    }
}

}  // namespace veld
