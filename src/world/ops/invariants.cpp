// Each assert names one invariant. The cost follows what is awake, as a tick's does.
#include "world/ops/invariants.h"

#include <cassert>

namespace veld {
namespace {

void check_animal([[maybe_unused]] const WorldState& state, [[maybe_unused]] std::uint32_t index,
                  [[maybe_unused]] std::uint32_t group) {
    [[maybe_unused]] const Animals& animals = state.animals;
    [[maybe_unused]] const AnimalRecord& record = animals.records[index];
    assert(index < animals.awake());
    assert(animals.slots().index_of(record.slot) == index);
    assert(record.group == group);
    assert(record.id > 0 && record.id <= state.last_id);
    assert(animals.species[index] == state.groups[group].species);
    assert(!animals.has(index, flag::dying));
    assert(record.leg_count <= record.legs.size());
    assert(std::isfinite(animals.speed[index]) && std::isfinite(record.health));
    assert(!animals.has(index, flag::hosted | flag::ordered) || record.slot < state.host_data.size());
    assert(!animals.has(index, flag::steered | flag::aloft) || record.slot < state.steerings.size());
    assert(!state.species_of(index).vital() || record.slot < state.vitals.size());
}

}  // namespace

bool is_consistent(const WorldState& state) {
    [[maybe_unused]] std::uint32_t awake = 0;
    for (const std::uint32_t number : state.awake_groups) {
        const Group& group = state.groups[number];
        assert(group.tier != Tier::dormant && group.lifetime != GroupLifetime::disbanded);
        std::uint32_t members = 0;
        each_member(state.animals, group, [&](std::uint32_t index) {
            check_animal(state, index, number);
            ++members;
        });
        assert(members == group.size);
        awake += members;
    }
    assert(awake == state.animals.awake());
    assert(state.awake_groups.size() + state.sleepers.size() + state.disbanded_groups.size() ==
           state.groups.size());
    assert(state.scratch.size() >=
           std::max(state.animals.size() + state.actors.size(), state.groups.size()) + list_overrun);
    return true;
}

}  // namespace veld
