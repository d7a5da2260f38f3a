// Keeping the indexes by place and by id up to date, and searching them.
#include "world/nearby.h"
#include "world/phases.h"

namespace veld {
namespace {

/// Enough for a search of a small box not to allocate.
constexpr std::uint32_t usually_found = 64;

auto ids_by_slot(const Animals& animals) {
    return [&animals](std::uint32_t slot) { return animals.mind[animals.slots().row(slot)].id; };
}

void enter(WorldState& state, std::uint32_t row) {
    const Animals& animals = state.animals;
    const CellKey cell = CellIndex::cell_of(animals.spot(row));
    const CellKey before = std::exchange(animals.cell[row], cell);
    if (cell == before) return;
    const Mind& mind = animals.mind[row];
    if (before == no_cell) {
        state.lookups.ids.insert(mind.id, mind.slot);
    } else {
        state.lookups.places.remove(mind.slot, before);
    }
    state.lookups.places.insert(mind.slot, cell);
}

void enter_moved(WorldState& state) {
    const Slots& slots = state.animals.slots();
    for (const std::uint32_t slot :
         std::span(state.lookups.moved).first(std::exchange(state.lookups.moved_count, 0))) {
        if (slots.in_use(slot)) enter(state, slots.row(slot));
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
    lookups.places.reset(lookups.rows, lookups.slots);
    lookups.ids.reset(lookups.rows);
    std::fill_n(state.animals.cell, state.animals.size(), no_cell);
    for (std::uint32_t row = 0; row < state.animals.size(); ++row) enter(state, row);
    lookups.moved_count = 0;
    lookups.awake_moved = false;
    lookups.forgotten = false;
}

}  // namespace

bool fit_lookups(WorldState& state) {
    Lookups& lookups = state.lookups;
    const std::uint32_t rows = state.animals.row_capacity();
    const std::uint32_t slots = state.animals.capacity();
    if (!lookups.listed_groups.resize(state.groups.capacity())) return false;
    if (rows == lookups.rows && slots <= lookups.slots) return true;
    if (!lookups.places.reserve(rows, slots) || !lookups.ids.reserve(rows) ||
        !lookups.found.reserve(usually_found))
        return false;
    lookups.rows = rows;
    lookups.slots = slots;
    enter_all(state);
    return true;
}

void shrink_lookups(WorldState& state) {
    Lookups& lookups = state.lookups;
    if (lookups.rows == none) return;
    lookups.rows = std::min(lookups.rows, state.animals.row_capacity());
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
    state.lookups.forgotten = state.lookups.rows != none;
}

void note_moved(WorldState& state, std::uint32_t row) {
    Lookups& lookups = state.lookups;
    if (lookups.forgotten) return;
    if (lookups.moved_count == lookups.moved.size()) enter_moved(state);
    lookups.moved[lookups.moved_count++] = state.animals.mind[row].slot;
}

void note_removed(WorldState& state, std::uint32_t row) {
    const Animals& animals = state.animals;
    if (state.lookups.forgotten || animals.cell[row] == no_cell) return;
    state.lookups.places.remove(animals.mind[row].slot, std::exchange(animals.cell[row], no_cell));
    state.lookups.ids.remove(animals.mind[row].slot, ids_by_slot(animals));
}

std::uint32_t slot_with_id(WorldState& state, std::uint64_t id) {
    update_lookups(state);
    return state.lookups.ids.find(id, ids_by_slot(state.animals));
}

std::span<const std::uint32_t> slots_in(WorldState& state, const Bounds& box) {
    update_lookups(state);
    const auto each_inside = [&](const auto& visit) {
        each_row_in(state, box, [&](std::uint32_t row) {
            if (contains(box, state.frame().metres(state.animals.spot(row)))) visit(row);
        });
    };
    std::uint32_t count = 0;
    each_inside([&](std::uint32_t /*row*/) { ++count; });
    const std::span found(state.lookups.found.resize(count) ? state.lookups.found.data() : state.rows.data(),
                          count);
    count = 0;
    each_inside([&](std::uint32_t row) { found[count++] = state.animals.mind[row].slot; });
    std::ranges::sort(found);
    return found;
}

std::span<const std::uint32_t> groups_near(WorldState& state, Spot centre, float radius) {
    update_lookups(state);
    const Animals& animals = state.animals;
    Buffer<bool>& listed = state.lookups.listed_groups;
    std::uint32_t count = 0;
    each_row_near(
        state, state.frame().metres(centre), double{radius} + state.widest_body, [&](std::uint32_t row) {
            const Offset way = animals.spot(row) - centre;
            if (dot(way, way) > square(radius + animals.radius[row])) return;
            if (const std::uint32_t group = animals.mind[row].group; !std::exchange(listed[group], true))
                state.rows[count++] = group;
        });
    const std::span groups(state.rows.data(), count);
    for (const std::uint32_t group : groups) listed[group] = false;
    std::ranges::sort(groups);
    return groups;
}

}  // namespace veld
