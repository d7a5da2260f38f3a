// Picking animals out for the host, and drawing what they are up to.
#include <algorithm>

#include "base/float_mode.h"
#include "base/sorting.h"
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

void World::draw(const DebugLayers& layers, Vec2 centre, double radius, DebugDrawing& drawing) const {
    const StandardFloats floats;
    const WorldState& state = *state_;
    drawing.lines.clear();
    drawing.circles.clear();
    drawing.labels.clear();
    std::vector<std::uint32_t> rows;
    each_within(*state_, centre, radius, [&](std::uint32_t index) { rows.push_back(index); });
    sort_range(rows);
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
