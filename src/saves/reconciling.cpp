// Each group follows what a patch has done to the entry of the map that it came from.
#include "saves/reconciling.h"

#include <algorithm>
#include <cmath>

#include "saves/source_matching.h"
#include "world/ops/capacity.h"
#include "world/ops/components.h"
#include "world/ops/membership.h"
#include "world/ops/tagging.h"
#include "world/ops/traits.h"
#include "world/population/arrivals.h"
#include "world/population/rehoming.h"
#include "world/population/source_plans.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

std::string point_in_words(Vec2 at) {
    const auto tenths = [](double metres) { return spelled(std::floor(metres * 10 + 0.5) / 10); };
    return "(" + tenths(at.x) + ", " + tenths(at.z) + ")";
}

std::string time_in_words(const Source& wave) {
    return wave.hour >= 0 ? "hour " + spelled(wave.hour) : spelled(wave.timing) + " s";
}

bool has_moved(const Source& was, const Source& now) {
    // A placed group's radius only says where its members start.
    return length(was.centre - now.centre) > 0 ||
           (now.kind == SourceKind::placed ? was.level != now.level : was.radius != now.radius);
}

/// An area that Veld derived stays where it is, although the ground would now be scored differently.
Source carried_over(const Source& was, Source now) {
    now.stocked = was.stocked;
    now.left_behind = was.left_behind;
    if (was.has_area() && (!now.has_area() || (now.derived && was.stocked))) {
        now.centre = was.centre;
        now.radius = was.radius;
    }
    return now;
}

class SourceReconciler {
public:
    SourceReconciler(WorldState& state, std::span<const SourcePlan> plans, Changes& changes)
        : state_(state),
          plans_(plans),
          changes_(changes),
          saved_(state.ledger.sources.begin(), state.ledger.sources.end()) {}

    bool run() {
        std::vector<Source> wanted(plans_.size());
        std::ranges::transform(plans_, wanted.begin(), &SourcePlan::source);
        const std::vector<std::uint32_t> matches = match_sources(saved_, wanted);
        if (!rewrite_ledger(matches)) return false;
        for (std::uint32_t group_index = 0; group_index < plans_.size(); ++group_index) {
            if (matches[group_index] == none) {
                add(group_index);
            } else {
                update(group_index, saved_[matches[group_index]]);
            }
        }
        for (auto group_index = static_cast<std::uint32_t>(plans_.size()); group_index < groups_.size();
             ++group_index) {
            for (const std::uint32_t group : groups_[group_index]) set_respawning(group, -1);
        }
        relist_depleted();
        const auto done = std::ranges::remove(state_.ledger.arrivals, 0U, &Arrival::count);
        state_.ledger.arrivals.truncate(state_.ledger.arrivals.size() - done.size());
        // It passes over those that have fired.
        state_.waves_fired = 0;
        return room_;
    }

private:
    Source& source(std::uint32_t group_index) { return state_.ledger.sources[group_index]; }

    /// Puts the sources in the map's order, and has all that points at them follow.
    bool rewrite_ledger(std::span<const std::uint32_t> matches) {
        SpawnLedger& ledger = state_.ledger;
        if (!ledger.sources.reserve(plans_.size() + saved_.size())) return false;
        ledger.sources.clear();
        std::vector<std::uint32_t> numbers(saved_.size() + 1);
        for (std::uint32_t group_index = 0; group_index < plans_.size(); ++group_index) {
            const Source& now = plans_[group_index].source;
            ledger.sources.push(
                matches[group_index] == none ? now : carried_over(saved_[matches[group_index]], now));
            if (matches[group_index] != none) numbers[matches[group_index] + 1] = group_index + 1;
        }
        for (std::uint32_t group_index = 0; group_index < saved_.size(); ++group_index) {
            const Source& was = saved_[group_index];
            if (numbers[group_index + 1] != 0 || was.species == no_species) continue;
            if (!was.removed) note_removal(was);
            if (!was.stocked) continue;
            ledger.sources.push(was).removed = true;
            numbers[group_index + 1] = ledger.sources.size();
        }
        ledger.sources.shrink_to(ledger.sources.size());
        groups_.resize(ledger.sources.size());
        waiting_.resize(ledger.sources.size());
        for (std::uint32_t group_index = 0; group_index < state_.groups.size(); ++group_index) {
            std::uint32_t& number = state_.groups[group_index].source;
            number = numbers[number];
            if (number != 0) groups_[number - 1].push_back(group_index);
        }
        for (std::uint32_t group_index = 0; group_index < ledger.arrivals.size(); ++group_index) {
            Arrival& arrival = ledger.arrivals[group_index];
            const bool orphaned = arrival.source != 0 && numbers[arrival.source] == 0;
            arrival.source = numbers[arrival.source];
            if (arrival.source != 0) waiting_[arrival.source - 1].push_back(group_index);
            // A group that has yet to appear is queued again, as the map now has it.
            if (orphaned || arrival.kind == ArrivalKind::founding) arrival.count = 0;
        }
        return true;
    }

    void note_removal(const Source& was) {
        const std::string subject = source_in_words(state_, was);
        if (was.kind == SourceKind::herd) {
            changes_.note(subject + " has lost groups, which live on but no longer refill");
        } else {
            changes_.note(subject + " has been removed from the map" +
                          (was.stocked ? "; any of its animals live on, but are not replaced" : ""));
        }
    }

    void note(std::uint32_t group_index, const std::string& what) {
        changes_.note(source_in_words(state_, source(group_index)) + what, *plans_[group_index].place);
    }

    /// For a setting that a wave takes from its population.
    void note_shared(std::uint32_t group_index, const std::string& what) {
        const Population* population = plans_[group_index].population;
        if (population == nullptr) return note(group_index, what);
        changes_.note(population_named(population->species) + what, population->place);
    }

    void add(std::uint32_t group_index) {
        const Source& now = source(group_index);
        if (!now.enabled) return;
        if (now.kind == SourceKind::wave)
            return note(group_index, now.hour < 0 && now.timing < state_.time()
                                         ? " is new, and fires now since its time has passed"
                                         : " is new");
        const char* gained = now.kind == SourceKind::herd ? " has gained groups" : " is new";
        const bool appears = queue_founding(group_index);
        note(group_index,
             gained + std::string(appears ? "; the animals appear out of view" : ", but has no open ground"));
    }

    /// Returns whether there is ground for it.
    bool queue_founding(std::uint32_t group_index) {
        const Source& now = source(group_index);
        Random random(state_.seed, group_index, Purpose::placement);
        const std::uint32_t count = random.whole(now.least, now.most);
        // Where the host's ground has not been streamed in, nobody can tell yet.
        const bool unknown = state_.own_ground && now.has_area() &&
                             !state_.ground->surface(at_height(now.centre, now.level)).loaded;
        if (!unknown && !find_source_home(state_, now, random)) return false;
        queue(group_index, {.home = {},
                            .source = group_index + 1,
                            .count = count,
                            .traits = plans_[group_index].traits,
                            .respawn_delay = now.respawn_delay,
                            .species = now.species});
        return true;
    }

    void queue(std::uint32_t group_index, const Arrival& arrival) {
        const SourcePlan& plan = plans_[group_index];
        room_ = queue_arrival(
                    state_, arrival,
                    {{plan.tags.begin(), plan.tags.end()}, {plan.circuit.begin(), plan.circuit.end()}}) &&
                room_;
    }

    void update(std::uint32_t group_index, const Source& was) {
        Source& now = source(group_index);
        const bool noted = note_differences(group_index, was);
        for (const std::uint32_t group : groups_[group_index]) follow(group_index, was, group);
        if (now.kind == SourceKind::wave) return;
        for (const std::uint32_t at : waiting_[group_index]) {
            Arrival& arrival = state_.ledger.arrivals[at];
            arrival.traits = plans_[group_index].traits;
            arrival.respawn_delay = arrival.lifetime == GroupLifetime::settled ? now.respawn_delay : -1;
        }
        if (!groups_[group_index].empty() && (was.least != now.least || was.most != now.most))
            resize(group_index, was);
        if (!now.enabled) return;
        // One that died out comes back only if this patch has made it refill.
        const bool resumes = now.respawn_delay >= 0 && (!was.active() || was.respawn_delay < 0);
        if (resumes && groups_[group_index].empty() && owed(group_index) == 0) now.stocked = false;
        if (!now.stocked && queue_founding(group_index) && !noted && waiting_[group_index].empty())
            note(group_index, " now has open ground; the animals appear out of view");
    }

    /// Returns whether there were any.
    bool note_differences(std::uint32_t group_index, const Source& was) {
        const Source& now = source(group_index);
        const bool herd = now.kind == SourceKind::herd;
        bool any = false;
        const auto differs = [&](bool different) {
            any = any || different;
            return different;
        };
        if (differs(was.active() && !now.enabled))
            note(group_index, " has been disabled, and no longer refills");
        if (differs(!was.active() && now.enabled))
            note(group_index,
                 was.removed ? (herd ? " has regained groups" : " is back in the map") : " has been enabled");
        if (differs(was.has_area() && has_moved(was, now)))
            note(group_index, herd ? " has new spawn areas, and its homes have followed"
                                   : " has moved from " + point_in_words(was.centre));
        if (differs(was.timing != now.timing || was.hour != now.hour))
            note(group_index,
                 " has been retimed from " + time_in_words(was) +
                     (now.stocked ? ", but has fired and does not again" : ", and has yet to fire"));
        if (differs(was.least != now.least || was.most != now.most))
            note(group_index, herd ? new_sizes
                                   : " has " + std::to_string(now.most) + " members in place of " +
                                         std::to_string(was.most));
        if (differs(was.respawn_delay != now.respawn_delay)) note_shared(group_index, new_respawning);
        if (differs(was.circuit != now.circuit)) note_shared(group_index, " has a new circuit");
        if (differs(was.tags != now.tags)) note(group_index, " has new tags");
        return any;
    }

    void follow(std::uint32_t group_index, const Source& was, std::uint32_t number) {
        const Source& now = source(group_index);
        const SourcePlan& plan = plans_[group_index];
        Group& group = state_.groups[number];
        set_respawning(number, now.enabled ? now.respawn_delay : -1);
        if (hash_of(group.traits) != hash_of(plan.traits)) {
            // A wave's den can widen its pack's range.
            if (now.kind != SourceKind::wave || was.radius == now.radius)
                note_shared(group_index, new_traits);
            group.traits = plan.traits;
            each_member(state_.animals, group, [&](std::uint32_t index) { update_traits(state_, index); });
        }
        if (was.circuit != now.circuit) {
            const std::optional<Run> circuit = store_circuit(state_.waypoints, plan.circuit);
            room_ = room_ && circuit;
            group.circuit = circuit.value_or(Run());
        }
        if (was.tags != now.tags) {
            const Result<std::uint32_t> tags = state_.overrides.add(
                {.tags = {plan.tags.begin(), plan.tags.end()}}, state_.species_table, state_.registry);
            group.tags = tags ? *tags : 0;
            each_member(state_.animals, group, [&](std::uint32_t index) { replace_tags(index, was, plan); });
        }
        const bool still_inside = now.kind != SourceKind::placed &&
                                  length(state_.frame().metres(group.origin) - now.centre) <= now.radius;
        if (!has_moved(was, now) || still_inside) return;
        Random random(state_.seed, number, Purpose::placement);
        move_home(state_, number,
                  find_source_home(state_, now, random).value_or(at_height(now.centre, now.level)));
    }

    /// Tags that the host has set since are left alone.
    void replace_tags(std::uint32_t index, const Source& was, const SourcePlan& plan) {
        const std::uint32_t slot = state_.animals.records[index].slot;
        room_ = add_host_data(state_, slot) && room_;
        if (!room_) return;
        BrainOverride brain_override = state_.overrides.read(state_.host_data[slot].brain_override);
        if (short_hash(brain_override.tags) != was.tags) return;
        brain_override.tags.assign(plan.tags.begin(), plan.tags.end());
        const Result<std::uint32_t> number =
            state_.overrides.add(brain_override, state_.species_table, state_.registry);
        if (!number) return;
        state_.host_data[slot].brain_override = *number;
        state_.animals.tags[index] = tags_of(state_, index);
    }

    void set_respawning(std::uint32_t number, float delay) {
        Group& group = state_.groups[number];

        // A species that breeds refills by births.
        if (group.lifetime != GroupLifetime::settled ||
            state_.species_table[group.species].breeding.policy != Births::none)
            delay = -1;
        const float before = std::exchange(group.respawn_delay, delay);
        if (delay < 0 || before == delay) return;
        group.full_size = std::max(group.full_size, group.size);
        group.respawn_at = before < 0 ? state_.after(delay) : std::min(group.respawn_at, state_.after(delay));
    }

    [[nodiscard]] std::uint32_t owed(std::uint32_t group_index) const {
        std::uint32_t sum = 0;
        for (const std::uint32_t at : waiting_[group_index]) sum += state_.ledger.arrivals[at].count;
        return sum;
    }

    /// No animal vanishes for it: a group that is too large shrinks as it loses members.
    void resize(std::uint32_t group_index, const Source& was) {
        const Source& now = source(group_index);
        const std::uint32_t number = groups_[group_index].front();
        Group& group = state_.groups[number];
        const bool free = breeds_freely(state_, group);
        const std::int64_t size =
            free ? group.full_size
                 : std::int64_t{group.full_size} + group.away + owed(group_index) - group.surplus;
        const std::int64_t wanted = now.kind == SourceKind::herd
                                        ? std::clamp<std::int64_t>(size, now.least, now.most)
                                        : std::max<std::int64_t>(0, size + now.most - was.most);
        auto change = static_cast<std::uint32_t>(std::abs(wanted - size));
        const auto offset_against = [&](std::uint32_t& opposite) {
            const std::uint32_t both = std::min(change, opposite);
            opposite -= both;
            change -= both;
        };
        if (free) group.full_size = static_cast<std::uint32_t>(wanted);
        if (wanted < size) {
            for (const std::uint32_t at : waiting_[group_index])
                offset_against(state_.ledger.arrivals[at].count);
            group.surplus += change;
            if (!free) shed_surplus(group);
            return;
        }
        offset_against(group.surplus);
        // A group that has died out for good stays so.
        if (change > 0 && (group.size + group.away > 0 || group.respawn_delay >= 0))
            queue(group_index, arrival_for(state_, number, change, ArrivalKind::growth));
    }

    /// Those that stay on the list keep their order, which is that in which they respawn.
    void relist_depleted() {
        const auto is_depleted = [&](std::uint32_t group_index) {
            const Group& group = state_.groups[group_index];
            return group.respawn_delay >= 0 && group.size < group.full_size;
        };
        Buffer<std::uint32_t>& depleted = state_.depleted_groups;
        const auto full = std::ranges::remove_if(depleted, std::not_fn(is_depleted));
        depleted.truncate(depleted.size() - full.size());
        const std::set<std::uint32_t> listed(depleted.begin(), depleted.end());
        for (std::uint32_t group_index = 0; group_index < state_.groups.size(); ++group_index) {
            if (is_depleted(group_index) && !listed.contains(group_index))
                room_ = depleted.append(group_index) && room_;
        }
    }

    WorldState& state_;
    std::span<const SourcePlan> plans_;
    Changes& changes_;
    std::vector<Source> saved_;
    std::vector<std::vector<std::uint32_t>> groups_;   ///< By source.
    std::vector<std::vector<std::uint32_t>> waiting_;  ///< By source: its places in the queue of arrivals.
    bool room_ = true;
};

}  // namespace

std::string source_in_words(const WorldState& state, const Source& source) {
    const std::string_view species = state.species_table.id(source.species);
    if (source.kind == SourceKind::herd) return population_named(species);
    if (source.kind == SourceKind::wave)
        return "the wave of " + in_quotes(species) + " at " + time_in_words(source);
    return "the group of " + in_quotes(species) + " at " + point_in_words(source.centre);
}

bool reconcile_sources(WorldState& state, std::span<const SourcePlan> plans, Changes& changes) {
    return SourceReconciler(state, plans, changes).run();
}

void reconcile_homes(WorldState& state, Changes& changes) {
    for (std::uint32_t index = 0; index < state.groups.size(); ++index) {
        const Group& group = state.groups[index];
        const bool lives_on =
            group.size + group.away > 0 || (group.respawn_delay >= 0 && group.full_size > 0);
        if (!lives_on || (group.source == 0 && group.lifetime != GroupLifetime::settled)) continue;
        const Vec2 before = state.frame().metres(group.home.spot());
        const HomeFault fault = replace_bad_home(state, index);
        if (fault == HomeFault::sound) continue;
        changes.note("the home of a group of " + in_quotes(state.species_table.id(group.species)) + " at " +
                     point_in_words(before) +
                     (fault == HomeFault::closed ? " is no longer open ground" : " is cut off") +
                     ", and has moved to " + point_in_words(state.frame().metres(group.home.spot())));
    }
}

}  // namespace veld
