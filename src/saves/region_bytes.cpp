// Keeping the records of what is unloaded.
#include "saves/region_bytes.h"

#include <algorithm>

#include "world/ops/components.h"

namespace veld {

bool box_holds(const Bounds& box, Vec3 at) {
    return at.x >= box.low.x && at.x < box.high.x && at.z >= box.low.z && at.z < box.high.z;
}

bool is_same_box(const Bounds& a, const Bounds& b) {
    return a.low.x == b.low.x && a.low.z == b.low.z && a.high.x == b.high.x && a.high.z == b.high.z;
}

UnloadedRuns runs_of(const Unloaded& unloaded, std::uint32_t box) {
    UnloadedRuns runs{{0, unloaded.boxes[box].animals}, {0, unloaded.boxes[box].carcasses}};
    for (const UnloadedBox& earlier : unloaded.boxes.part(0, box)) {
        runs.animals.first += earlier.animals;
        runs.carcasses.first += earlier.carcasses;
    }
    return runs;
}

void forget_box(Unloaded& unloaded, std::uint32_t box) {
    const auto [animals, carcasses] = runs_of(unloaded, box);
    if (animals.count > 0) unloaded.animals.remove(animals.first, animals.count);
    if (carcasses.count > 0) unloaded.carcasses.remove(carcasses.first, carcasses.count);
    unloaded.boxes.remove(box, 1);
}

std::vector<std::uint32_t> unrecorded_away(const WorldState& state) {
    std::vector<std::uint32_t> away(state.groups.size());
    std::ranges::transform(state.groups, away.begin(), &Group::away);
    for (const UnloadedRecord& animal : state.unloaded.animals) --away[animal.group];
    return away;
}

std::vector<std::uint32_t> unrecorded_parked_slots(const WorldState& state) {
    const Slots& slots = state.animals.slots();
    std::vector<bool> recorded(slots.size());
    for (const UnloadedRecord& animal : state.unloaded.animals) recorded[animal.slot] = true;
    std::vector<std::uint32_t> parked;
    for (std::uint32_t slot = 0; slot < slots.size(); ++slot) {
        if (slots.is_parked(slot) && !recorded[slot]) parked.push_back(slot);
    }
    return parked;
}

void release_parked_slot(WorldState& state, std::uint32_t slot) {
    clear_components(state, slot);
    // Every parked slot has room kept for its index.
    state.animals.remove(state.animals.add(slot));
}

}  // namespace veld
