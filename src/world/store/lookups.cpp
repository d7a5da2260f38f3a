// Keeping the indexes by place and by id up to date, and searching them.
#include "world/store/lookups.h"

#include "base/sorting.h"
#include "world/store/nearby.h"

namespace veld {
namespace {

/// Enough for a search of a small box not to allocate.
constexpr std::uint32_t usually_found = 64;

auto ids_by_slot(const Animals& animals) {
    return [&animals](std::uint32_t slot) { return animals.records[animals.slots().index_of(slot)].id; };
}

void enter(WorldState& state, std::uint32_t index) {
    const Animals& animals = state.animals;
    const CellKey cell = CellIndex::cell_of(animals.spot(index));
    const CellKey before = std::exchange(animals.cell[index], cell);
    if (cell == before) return;
    const AnimalRecord& record = animals.records[index];
    if (before == no_cell) {
        state.lookups.ids.insert(record.id, record.slot);
    } else {
        state.lookups.places.remove(record.slot, before);
    }
    state.lookups.places.insert(record.slot, cell);
}

void enter_moved(WorldState& state) {
    const Slots& slots = state.animals.slots();
    for (const std::uint32_t slot :
         std::span(state.lookups.moved).first(std::exchange(state.lookups.moved_count, 0))) {
        if (slots.in_use(slot)) enter(state, slots.index_of(slot));
    }
}

/// Few have changed cell, so they are tested a batch at a time, in a loop that the compiler vectorises.
void enter_awake(WorldState& state) {
    constexpr std::uint32_t batch = 32;
    const Animals& animals = state.animals;
    std::uint32_t first = 0;
    for (; first + batch <= animals.awake(); first += batch) {
        const std::int32_t* x = animals.x + first;
        const std::int32_t* z = animals.z + first;
        const CellKey* cell = animals.cell + first;
        CellKey changes = 0;
        for (std::size_t i = 0; i < batch; ++i) changes |= CellIndex::cell_of({x[i], z[i]}) ^ cell[i];
        for (std::uint32_t i = 0; i < batch && changes != 0; ++i) {
            if (CellIndex::cell_of({x[i], z[i]}) != cell[i]) enter(state, first + i);
        }
    }
    for (; first < animals.awake(); ++first) enter(state, first);
}

void enter_all(WorldState& state) {
    Lookups& lookups = state.lookups;
    lookups.places.reset(lookups.indices, lookups.slots);
    lookups.ids.reset(lookups.indices);
    std::fill_n(state.animals.cell, state.animals.size(), no_cell);
    for (std::uint32_t index = 0; index < state.animals.size(); ++index) enter(state, index);
    lookups.moved_count = 0;
    lookups.awake_moved = false;
    lookups.forgotten = false;
}

}  // namespace

bool fit_lookups(WorldState& state) {
    Lookups& lookups = state.lookups;
    const std::uint32_t indices = state.animals.index_capacity();
    const std::uint32_t slots = state.animals.capacity();
    if (!lookups.listed_groups.resize(state.groups.capacity())) return false;
    if (indices == lookups.indices && slots <= lookups.slots) return true;
    if (!lookups.places.reserve(indices, slots) || !lookups.ids.reserve(indices) ||
        !lookups.found.reserve(usually_found))
        return false;
    lookups.indices = indices;
    lookups.slots = slots;
    enter_all(state);
    return true;
}

void shrink_lookups(WorldState& state) {
    Lookups& lookups = state.lookups;
    if (lookups.indices == none) return;
    lookups.indices = std::min(lookups.indices, state.animals.index_capacity());
    lookups.slots = std::min(lookups.slots, state.animals.capacity());
    enter_all(state);
    lookups.places.shrink_to_fit();
    lookups.ids.shrink_to_fit();
    lookups.found.cut_to(usually_found);
    lookups.listed_groups.cut_to(state.groups.capacity());
}

void update_lookups(WorldState& state) {
    if (state.lookups.forgotten) return enter_all(state);
    enter_moved(state);
    if (std::exchange(state.lookups.awake_moved, false)) enter_awake(state);
}

void forget_lookups(WorldState& state) {
    state.lookups.forgotten = state.lookups.indices != none;
}

void note_moved(WorldState& state, std::uint32_t index) {
    Lookups& lookups = state.lookups;
    if (lookups.forgotten) return;
    if (lookups.moved_count == lookups.moved.size()) enter_moved(state);
    lookups.moved[lookups.moved_count++] = state.animals.records[index].slot;
}

void note_removed(WorldState& state, std::uint32_t index) {
    const Animals& animals = state.animals;
    if (state.lookups.forgotten || animals.cell[index] == no_cell) return;
    state.lookups.places.remove(animals.records[index].slot, std::exchange(animals.cell[index], no_cell));
    state.lookups.ids.remove(animals.records[index].slot, ids_by_slot(animals));
}

std::uint32_t slot_with_id(WorldState& state, std::uint64_t id) {
    update_lookups(state);
    return state.lookups.ids.find(id, ids_by_slot(state.animals));
}

std::span<const std::uint32_t> slots_in(WorldState& state, const Bounds& box) {
    update_lookups(state);
    const auto each_inside = [&](const auto& visit) {
        each_animal_in(state, box, [&](std::uint32_t index) {
            if (contains(box, state.frame().metres(state.animals.spot(index)))) visit(index);
        });
    };
    std::uint32_t count = 0;
    each_inside([&](std::uint32_t /*index*/) { ++count; });
    const std::span found(
        state.lookups.found.resize(count) ? state.lookups.found.data() : state.scratch.data(), count);
    count = 0;
    each_inside([&](std::uint32_t index) { found[count++] = state.animals.records[index].slot; });
    sort_range(found);
    return found;
}

std::span<const std::uint32_t> groups_near(WorldState& state, Fixed2 centre, float radius) {
    update_lookups(state);
    const Animals& animals = state.animals;
    Buffer<bool>& listed = state.lookups.listed_groups;
    std::uint32_t count = 0;
    each_animal_near(
        state, state.frame().metres(centre), double{radius} + state.widest_body, [&](std::uint32_t index) {
            const Vec2f way = animals.spot(index) - centre;
            if (dot(way, way) > square(radius + animals.radius[index])) return;
            if (const std::uint32_t group = animals.records[index].group; !std::exchange(listed[group], true))
                state.scratch[count++] = group;
        });
    const std::span groups(state.scratch.data(), count);
    for (const std::uint32_t group : groups) listed[group] = false;
    sort_range(groups);
    return groups;
}

}  // namespace veld
