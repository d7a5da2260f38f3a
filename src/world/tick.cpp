// One tick, phase by phase. docs/internals/architecture.md says why they come in this order.
#include "world/tick.h"

#include <cassert>
#include <chrono>

#include "world/brain/drives.h"
#include "world/brain/think.h"
#include "world/life/carcasses.h"
#include "world/life/combat.h"
#include "world/life/company.h"
#include "world/life/vitals.h"
#include "world/move/confinement.h"
#include "world/move/ground_upkeep.h"
#include "world/move/motion.h"
#include "world/move/riding.h"
#include "world/move/travel.h"
#include "world/ops/compaction.h"
#include "world/ops/hunting_pressure.h"
#include "world/ops/indexing.h"
#include "world/ops/invariants.h"
#include "world/ops/leaving_signs.h"
#include "world/ops/membership.h"
#include "world/ops/rebase.h"
#include "world/ops/shrinking.h"
#include "world/ops/tagging.h"
#include "world/population/population.h"
#include "world/population/raids.h"
#include "world/population/regions.h"
#include "world/population/roaming.h"
#include "world/population/tiers.h"

namespace veld {
namespace {

class PhaseClock {
public:
    explicit PhaseClock(WorldState& state) : times_(state.times_phases ? &state.phase_times : nullptr) {
        if (times_ != nullptr) last_ = std::chrono::steady_clock::now();
    }

    /// Adds the time since the last call to a phase.
    void end(double PhaseTimes::* phase) {
        if (times_ == nullptr) return;
        const auto now = std::chrono::steady_clock::now();
        times_->*phase += std::chrono::duration<double>(now - std::exchange(last_, now)).count();
    }

private:
    PhaseTimes* times_;
    std::chrono::steady_clock::time_point last_;
};

}  // namespace

void tick(WorldState& state) {
    PhaseClock clock(state);
    remove_dead(state);  // Those that the host killed since the last tick.
    if (state.now >= rebase_at) rebase(state);
    ++state.now;
    state.read_clock();
    state.slept_ticks += state.animals.size() - state.animals.awake();
    if (state.age() % state.tick_rate == 0) {
        compact(state);
        shrink(state);
        forget_hunts(state);
    }
    clock.end(&PhaseTimes::upkeep);

    follow_actors(state);
    review_groups(state);
    state.lookups.awake_moved = true;  // A stalled animal may have been moved clear.
    clock.end(&PhaseTimes::tiers);
    update_vitals(state);
    if (state.age() % state.tick_rate == 0) update_trust(state);
    clock.end(&PhaseTimes::vitals);
    update_regions(state);
    clock.end(&PhaseTimes::regions);
    update_drives(state);
    update_raids(state);
    clock.end(&PhaseTimes::think);
    index_bodies(state);
    update_carcasses(state);
    clock.end(&PhaseTimes::index);
    think(state);
    steer_mounts(state);
    clock.end(&PhaseTimes::think);
    check_for_traps(state);
    route(state);
    clock.end(&PhaseTimes::route);
    steer_and_move(state);
    carry_riders(state);
    update_signs(state);
    clock.end(&PhaseTimes::move);
    state.lookups.awake_moved = true;
    make_contact(state);
    remove_dead(state);
    clock.end(&PhaseTimes::contact);
    update_population(state);
    roam(state);
    clock.end(&PhaseTimes::population);
    update_ground(state);
    // After a load or a restore they are made again only once something searches them.
    if (!state.lookups.forgotten) update_lookups(state);
    clock.end(&PhaseTimes::upkeep);
    assert(is_consistent(state));
}

}  // namespace veld
