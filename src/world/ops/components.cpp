// Each of these walks `WorldState::each_component`.
#include "world/ops/components.h"

#include <algorithm>

namespace veld {

bool reserve_components(WorldState& state, const SpeciesRuntime& spec) {
    bool room = true;
    WorldState::each_component(state, [&](auto& table, const Component& component) {
        if (component.serves(spec, spec.brain))
            room = room && table.reserve(std::size_t{state.animals.capacity()} * component.per_slot);
    });
    return room;
}

bool add_components(WorldState& state, std::uint32_t index) {
    const std::size_t slots = state.animals.records[index].slot + 1;
    bool room = true;
    WorldState::each_component(state, [&](auto& table, const Component& component) {
        if (table.size() < slots * component.per_slot &&
            component.serves(state.species_of(index), state.brain(index)))
            room = room && table.resize(slots * component.per_slot);
    });
    return room;
}

bool add_host_data(WorldState& state, std::uint32_t slot) {
    return slot < state.host_data.size() || state.host_data.resize(slot + 1);
}

bool components_are_sound(const WorldState& state) {
    bool sound = true;
    WorldState::each_component(state, [&](const auto& table, const Component& /*component*/) {
        if constexpr (requires { table[0].is_sound(); })
            sound = sound && std::ranges::all_of(table, [](const auto& entry) { return entry.is_sound(); });
    });
    return sound;
}

void clear_components(WorldState& state, std::uint32_t slot, Departure departure) {
    WorldState::each_component(state, [&](auto& table, const Component& component) {
        const std::size_t first = std::size_t{slot} * component.per_slot;
        if (first + component.per_slot > table.size() ||
            (departure == Departure::unloaded && component.outlasts_unloading))
            return;
        for (std::size_t at = first; at < first + component.per_slot; ++at) table[at] = {};
    });
}

void trim_components(WorldState& state) {
    WorldState::each_component(state, [&](auto& table, const Component& component) {
        table.truncate(std::size_t{state.animals.slots().size()} * component.per_slot);
    });
}

void shrink_components(WorldState& state) {
    WorldState::each_component(state, [&](auto& table, const Component& component) {
        table.shrink_to(table.empty() ? 0 : std::size_t{state.animals.capacity()} * component.per_slot);
    });
}

bool reserve_every_component(WorldState& state) {
    bool room = true;
    WorldState::each_component(state, [&](auto& table, const Component& component) {
        if (component.is_needed != nullptr)
            room = room && table.reserve(std::size_t{state.animals.capacity()} * component.per_slot);
    });
    return room;
}

}  // namespace veld
