// Carcasses and bait: their index, and their end.
#include "world/life/carcasses.h"

#include <algorithm>

#include "world/ops/capacity.h"
#include "world/ops/tagging.h"

namespace veld {

void index_carcasses(WorldState& state) {
    CarcassIndex& carcass_index = state.carcass_index;
    if (!make_room_for_carcasses(state, state.carcasses.size())) return;
    carcass_index.stale = false;
    carcass_index.x.clear();
    carcass_index.z.clear();
    carcass_index.tags.clear();
    for (const CarcassRecord& carcass : state.carcasses) {
        carcass_index.x.push(carcass.at.x);
        carcass_index.z.push(carcass.at.z);
        carcass_index.tags.push(carcass.kept ? 0 : tag_carcass(state, carcass));
    }
    state.species_table.update_rules();
    carcass_index.grid.rebuild(std::array{BodyColumns{carcass_index.x.data(), carcass_index.z.data(),
                                                      carcass_index.tags.data(), carcass_index.x.size(), 0}});
}

void update_carcasses(WorldState& state) {
    Buffer<CarcassRecord>& carcasses = state.carcasses;
    if (state.now % state.tick_rate == 0) {
        const auto gone = std::ranges::remove_if(carcasses, [&](const CarcassRecord& carcass) {
            const bool eaten = carcass.mass <= 0;
            if (carcass.kept || (!eaten && state.now < carcass.rots_at)) return false;
            static_cast<void>(state.events.append(
                {.kind = EventKind::carcass_gone,
                 .species = carcass.species == CarcassRecord::bait ? std::uint16_t{0} : carcass.species,
                 .time = state.time(),
                 .subject = {.id = carcass.id},
                 .position = state.frame().metres(carcass.at),
                 .detail = eaten ? "eaten" : "rotted"}));
            return true;
        });
        state.carcass_index.stale = state.carcass_index.stale || !gone.empty();
        carcasses.truncate(carcasses.size() - gone.size());
    }
    if (state.carcass_index.stale) index_carcasses(state);
}

}  // namespace veld
