// The host rewiring one animal: its rows, its tags and its owner.
#include "base/float_mode.h"
#include "behaviour/orders.h"
#include "species/brain_file.h"
#include "world/brain/evaluate.h"
#include "world/host/commands.h"
#include "world/host/control.h"
#include "world/host/input_checks.h"
#include "world/life/carcasses.h"
#include "world/ops/capacity.h"
#include "world/ops/compaction.h"
#include "world/ops/components.h"
#include "world/ops/indexing.h"
#include "world/ops/tagging.h"
#include "world/ops/taming.h"
#include "world/store/state.h"

namespace veld {
namespace {

/// Overrides that nobody has any longer are dropped whenever this many more have been made.
constexpr std::uint32_t tidying_interval = 128;

BrainOverride override_of(const WorldState& state, std::uint32_t index) {
    const HostData* host = state.host_data_of(index);
    return state.overrides.read(host != nullptr ? host->brain_override : 0);
}

Status set_override(WorldState& state, AnimalHandle animal, const BrainOverride& brain_override,
                    bool new_rows) {
    const StandardFloats floats;
    if (!state.host_data.reserve(animal.index + 1) ||
        !state.steerings.reserve(new_rows ? animal.index + 1 : 0))
        return out_of_memory();
    const std::uint32_t known = state.overrides.size();
    const Result<std::uint32_t> number =
        state.overrides.add(brain_override, state.species_table, state.registry);
    if (!number) return number.error();

    const std::uint32_t index = wake_animal(state, animal);
    static_cast<void>(add_host_data(state, animal.index));  // There is room.
    state.host_data[animal.index].brain_override = *number;
    static_cast<void>(add_components(state, index));
    if (*number > known && *number % tidying_interval == 0) drop_unused_overrides(state);
    tag_animal(state, index);
    if (!new_rows) return {};
    AnimalRecord& record = state.animals.records[index];
    if (record.rule < max_rows) record.rule = no_rule;
    record.goal_rule = no_rule;
    record.cursor = 0;
    state.animals.think_at[index] = state.now;
    return {};
}

}  // namespace

Result<std::vector<BrainRow>> World::brain(AnimalHandle animal) const {
    const std::uint32_t index = living_index(*state_, animal);
    if (index == none) return stale("animal");
    BrainOverride brain_override = override_of(*state_, index);
    return brain_override.rows ? *std::move(brain_override.rows)
                               : state_->species_table.written_brain(state_->animals.species[index]);
}

Status World::set_brain(AnimalHandle animal, std::span<const BrainRow> rows) {
    const std::uint32_t index = living_index(*state_, animal);
    if (index == none) return stale("animal");
    if (Status valid = check_brain(rows, state_->registry, "brain"); !valid) return valid;
    BrainOverride brain_override = override_of(*state_, index);
    brain_override.rows.emplace(rows.begin(), rows.end());
    if (Status overridden = set_override(*state_, animal, brain_override, true); !overridden)
        return overridden;
    return log_command<&World::set_brain>(*state_, animal, rows);
}

Status World::reset_brain(AnimalHandle animal) {
    const std::uint32_t index = living_index(*state_, animal);
    if (index == none) return stale("animal");
    if (Status overridden = set_override(*state_, animal, {.tags = override_of(*state_, index).tags}, true);
        !overridden)
        return overridden;
    return log_command<&World::reset_brain>(*state_, animal);
}

Result<std::vector<RowOutcome>> World::explain(AnimalHandle animal) {
    const StandardFloats floats;
    WorldState& state = *state_;
    const std::uint32_t index = living_index(state, animal);
    if (index == none) return stale("animal");
    std::vector<RowOutcome> outcomes(state.brain(index).rules.count, RowOutcome::not_reached);
    if (index >= state.animals.awake()) return outcomes;
    // The grid holds masks too, and the ambience reads it between ticks.
    if (state.species_table.masks_are_stale()) index_bodies(state);
    update_tags(state);
    update_lookups(state);
    if (state.carcass_index.stale) index_carcasses(state);
    const std::span<const BehaviourState> own = state.memory_of(animal.index);
    std::vector<BehaviourState> behaviour_memory(own.begin(), own.end());
    static_cast<void>(decide(state, index, behaviour_memory, outcomes));
    return outcomes;
}

Result<std::vector<std::string>> World::tags(AnimalHandle animal) const {
    const std::uint32_t index = living_index(*state_, animal);
    if (index == none) return stale("animal");
    return override_of(*state_, index).tags;
}

Status World::set_tags(AnimalHandle animal, std::span<const std::string> tags) {
    const std::uint32_t index = living_index(*state_, animal);
    if (index == none) return stale("animal");
    if (tags.size() > max_own_tags) return bad_value("tags", "at most 8");
    BrainOverride brain_override = override_of(*state_, index);
    brain_override.tags.assign(tags.begin(), tags.end());
    if (Status overridden = set_override(*state_, animal, brain_override, false); !overridden)
        return overridden;
    return log_command<&World::set_tags>(*state_, animal, tags);
}

Status World::set_owner(AnimalHandle animal, const Party& owner) {
    WorldState& state = *state_;
    if (living_index(state, animal) == none) return stale("animal");
    if (owner.actor ? actor_index(state, owner.actor) == none
                    : owner.animal && living_index(state, owner.animal) == none)
        return stale("owner");
    if (!owner.actor && owner.animal == animal) return bad_value("owner", "another than the animal itself");
    const StandardFloats floats;
    const std::uint32_t index = living_index(state, animal);
    const bool tames =
        owner.actor ? is_tameable(state.species_of(index)) : state.trust_of(index).stage == Tameness::owned;
    if (!(tames ? add_trust(state, animal.index) && state.events.reserve_more(2)
                : add_host_data(state, animal.index)))
        return out_of_memory();
    if (tames) {
        // One that is given up still tolerates whoever had it.
        const Ref person = owner.actor ? ref_to(owner.actor) : state.trust_of(index).person;
        replace_trust(state, wake_animal(state, animal), person,
                      owner.actor ? 1 : (Trust::tolerant_from + Trust::tolerant_until) / 2);
    }
    const Ref animal_owner = owner.animal ? Ref{owner.animal.index, owner.animal.generation} : Ref();
    state.host_data[animal.index].owner = owner.actor ? ref_to(owner.actor) : animal_owner;
    if (state.brain(living_index(state, animal)).follows_owner) wake_animal(state, animal);
    return log_command<&World::set_owner>(state, animal, owner);
}

Status World::set_persistent(AnimalHandle animal, bool persistent) {
    const std::uint32_t index = living_index(*state_, animal);
    if (index == none) return stale("animal");
    state_->animals.set(index, flag::persistent, persistent);
    return log_command<&World::set_persistent>(*state_, animal, persistent);
}

}  // namespace veld
