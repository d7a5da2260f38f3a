// Making a world that has just been loaded follow its map as that is now. Call these after `derive`.
#pragma once

#include "saves/changes.h"
#include "saves/migration.h"
#include "world/population/source_plans.h"

namespace veld {

/// Works out the ledger of a save from simulation version 1, which has none, from its groups. `edited` is
/// whether the map may have changed since. False if memory runs out.
[[nodiscard]] bool infer_ledger(WorldState& state, const SaveHeader& header,
                                std::span<const SourcePlan> plans, bool edited, Changes& changes);

/// How a warning names it.
[[nodiscard]] std::string source_in_words(const WorldState& state, const Source& source);

/// Brings the ledger, the groups and the waves into line with the map's. False if memory runs out.
[[nodiscard]] bool reconcile_sources(WorldState& state, std::span<const SourcePlan> plans, Changes& changes);

/// Replaces the homes that the ground has closed or cut off.
void reconcile_homes(WorldState& state, Changes& changes);

/// Carries the counts over to the map's regions and counted species. `map` must have the world's seed.
Status reconcile_counts(WorldState& state, const Map& map, const SaveHeader& header, Changes& changes);

}  // namespace veld
