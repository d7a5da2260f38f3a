// The host rewiring one animal: its rows, its tags and its owner.
#include "base/float_mode.h"
#include "behaviour/obeying.h"
#include "species/brain_file.h"
#include "world/compaction.h"
#include "world/input_checks.h"
#include "world/input_log.h"
#include "world/phases.h"
#include "world/tagging.h"

namespace veld {
namespace {

/// Fittings that nobody has any longer are dropped whenever this many more have been made.
constexpr std::uint32_t tidying_interval = 128;

Fitting fitting_of(const WorldState& state, std::uint32_t row) {
    const Charge* charge = state.charge(row);
    return state.fittings.read(charge != nullptr ? charge->fitting : 0);
}

Status refit(WorldState& state, AnimalHandle animal, const Fitting& fitting, bool new_rows) {
    const StandardFloats floats;
    if (!state.charges.reserve(animal.index + 1) || !state.steerings.reserve(new_rows ? animal.index + 1 : 0))
        return out_of_memory();
    const std::uint32_t known = state.fittings.size();
    const Result<std::uint32_t> number = state.fittings.add(fitting, state.breeds, state.repertoire);
    if (!number) return number.error();

    const std::uint32_t row = woken(state, animal);
    static_cast<void>(make_charge(state, animal.index));  // There is room.
    state.charges[animal.index].fitting = *number;
    static_cast<void>(equip(state, row));
    if (*number > known && *number % tidying_interval == 0) drop_unused_fittings(state);
    tag_animal(state, row);
    if (!new_rows) return {};
    Mind& mind = state.animals.mind[row];
    if (mind.rule != order_rule) mind.rule = no_rule;
    mind.goal_rule = no_rule;
    mind.cursor = 0;
    state.animals.think_at[row] = state.now;
    return {};
}

}  // namespace

Result<std::vector<BrainRow>> World::brain(AnimalHandle animal) const {
    const std::uint32_t row = living_row(*state_, animal);
    if (row == none) return stale("animal");
    Fitting fitting = fitting_of(*state_, row);
    return fitting.rows ? *std::move(fitting.rows)
                        : state_->breeds.written_brain(state_->animals.species[row]);
}

Status World::set_brain(AnimalHandle animal, std::span<const BrainRow> rows) {
    const std::uint32_t row = living_row(*state_, animal);
    if (row == none) return stale("animal");
    if (Status valid = check_brain(rows, state_->repertoire, "brain"); !valid) return valid;
    Fitting fitting = fitting_of(*state_, row);
    fitting.rows.emplace(rows.begin(), rows.end());
    if (Status fitted = refit(*state_, animal, fitting, true); !fitted) return fitted;
    return record(*state_, Input::set_brain, animal, rows);
}

Status World::reset_brain(AnimalHandle animal) {
    const std::uint32_t row = living_row(*state_, animal);
    if (row == none) return stale("animal");
    if (Status fitted = refit(*state_, animal, {.tags = fitting_of(*state_, row).tags}, true); !fitted)
        return fitted;
    return record(*state_, Input::reset_brain, animal);
}

Result<std::vector<RowOutcome>> World::explain(AnimalHandle animal) {
    const StandardFloats floats;
    WorldState& state = *state_;
    const std::uint32_t row = living_row(state, animal);
    if (row == none) return stale("animal");
    std::vector<RowOutcome> outcomes(state.brain(row).rules.count, RowOutcome::not_reached);
    if (row >= state.animals.awake()) return outcomes;
    // The grid holds masks too, and the ambience reads it between ticks.
    if (state.breeds.masks_are_stale()) index_bodies(state);
    update_tags(state);
    update_lookups(state);
    if (state.larder.stale) index_carcasses(state);
    const std::span<const BehaviourState> own = state.notes_of(animal.index);
    std::vector<BehaviourState> notes(own.begin(), own.end());
    static_cast<void>(decide(state, row, notes, outcomes));
    return outcomes;
}

Result<std::vector<std::string>> World::tags(AnimalHandle animal) const {
    const std::uint32_t row = living_row(*state_, animal);
    if (row == none) return stale("animal");
    return fitting_of(*state_, row).tags;
}

Status World::set_tags(AnimalHandle animal, std::span<const std::string> tags) {
    const std::uint32_t row = living_row(*state_, animal);
    if (row == none) return stale("animal");
    if (tags.size() > max_own_tags) return bad_value("tags", "at most 8");
    Fitting fitting = fitting_of(*state_, row);
    fitting.tags.assign(tags.begin(), tags.end());
    if (Status fitted = refit(*state_, animal, fitting, false); !fitted) return fitted;
    return record(*state_, Input::set_tags, animal, tags);
}

Status World::set_owner(AnimalHandle animal, const Party& owner) {
    WorldState& state = *state_;
    if (living_row(state, animal) == none) return stale("animal");
    if (owner.actor ? actor_row(state, owner.actor) == none
                    : owner.animal && living_row(state, owner.animal) == none)
        return stale("owner");
    if (!owner.actor && owner.animal == animal) return bad_value("owner", "another than the animal itself");
    if (!make_charge(state, animal.index)) return out_of_memory();
    const Ref animal_owner = owner.animal ? Ref{owner.animal.index, owner.animal.generation} : Ref();
    state.charges[animal.index].owner = owner.actor ? ref_to(owner.actor) : animal_owner;
    if (state.brain(living_row(state, animal)).follows_owner) woken(state, animal);
    return record(state, Input::set_owner, animal, owner);
}

Status World::set_persistent(AnimalHandle animal, bool persistent) {
    const std::uint32_t row = living_row(*state_, animal);
    if (row == none) return stale("animal");
    state_->animals.set(row, flag::persistent, persistent);
    return record(*state_, Input::set_persistent, animal, persistent);
}

}  // namespace veld
