// Finding animals by place.
#include "world/phases.h"

namespace veld {

std::span<const std::uint32_t> slots_in(WorldState& state, const Bounds& box) {
    Buffer<std::uint32_t>& found = state.lookups.found;
    found.clear();
    for (std::uint32_t row = 0; row < state.animals.size(); ++row) {
        if (contains(box, from_above(state.position(row))))
            static_cast<void>(found.append(state.animals.mind[row].slot));
    }
    std::ranges::sort(found);
    return found.part(0, found.size());
}

}  // namespace veld
