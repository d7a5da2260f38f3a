// A save from simulation version 1 does not say which entry of the map a group came from. But that version
// founded the map's groups first and in the map's order, and each group remembers its first home.
#include <algorithm>
#include <map>

#include "base/sorting.h"
#include "saves/reconciling.h"
#include "world/population/rehoming.h"
#include "world/population/source_plans.h"
#include "world/store/state.h"

namespace veld {
namespace {

/// Metres by which settling on the ground may have shifted a home.
constexpr double settling_shift = 1.5;
/// How far from where it was asked for a home may have been put: metres beyond a placed group's radius, and
/// times an area's radius.
constexpr double placed_home_slack = 10;
constexpr double widest_area = 3;

/// Metres from its centre within which a source's group was founded.
double reach_of(const Source& source, bool widely) {
    if (source.kind == SourceKind::placed)
        return settling_shift + (widely ? source.radius + placed_home_slack : 0);
    return settling_shift + (widely ? widest_area : 1) * source.radius;
}

class LedgerInference {
public:
    LedgerInference(WorldState& state, const SaveHeader& header, std::span<const SourcePlan> plans,
                    bool edited, Changes& changes)
        : state_(state),
          header_(header),
          plans_(plans),
          edited_(edited),
          changes_(changes),
          found_(plans.size(), none) {
        for (std::uint32_t index = 0; index < state.groups.size(); ++index) {
            Group& group = state.groups[index];
            // The earliest saves have no origins.
            if (group.origin == state.frame().spot(header.origin)) group.origin = group.home.spot();
            if (group.lifetime == GroupLifetime::settled || group.lifetime == GroupLifetime::passing)
                unclaimed_[group.species].insert(index);
        }
    }

    bool run() {
        if (!state_.ledger.sources.reserve(plans_.size() + state_.groups.size())) return false;
        const auto starts = [&](std::uint32_t plan) { return plans_[plan].source.kind != SourceKind::wave; };
        const auto is_wave = [&](std::uint32_t plan) { return !starts(plan); };
        claim_by_place(starts);
        choose_fired_waves(is_wave);
        claim(starts, [&](const SourcePlan& plan, const Group& group) {
            const bool surely_there = plan.source.has_area() && (group.respawn_delay >= 0 || !edited_);
            return plan.source.derived
                       ? has_its_settings(plan, group) || surely_there
                       : edited_ && has_its_settings(plan, group) && has_its_size(plan, group);
        });
        vacancies_ = static_cast<std::uint32_t>(std::ranges::count_if(
            state_.groups, [](const Group& group) { return group.lifetime != GroupLifetime::settled; }));
        for (const std::uint32_t group : found_)
            vacancies_ -= group != none && state_.groups[group].lifetime != GroupLifetime::settled ? 1 : 0;
        for (std::uint32_t plan = 0; plan < plans_.size(); ++plan) enter(plan);
        if (edited_) enter_lost_herds();
        state_.waves_fired = 0;
        return true;
    }

private:
    [[nodiscard]] double distance(const SourcePlan& plan, const Group& group) const {
        return length(state_.frame().metres(group.origin) - plan.source.centre);
    }

    [[nodiscard]] bool has_its_settings(const SourcePlan& plan, const Group& group) const {
        const bool has_births = state_.species_table[group.species].breeding.policy != Births::none;
        return hash_of(group.traits) == hash_of(plan.traits) &&
               (has_births || group.respawn_delay == plan.source.respawn_delay);
    }

    [[nodiscard]] static bool has_its_size(const SourcePlan& plan, const Group& group) {
        const std::uint32_t size = group.full_size + group.away;
        return size >= plan.source.least && size <= plan.source.most;
    }

    /// Gives each plan that `applies` the first unclaimed group of its species that `fits`.
    template <class Applies, class Fits>
    void claim(const Applies& applies, const Fits& fits) {
        for (std::uint32_t plan = 0; plan < plans_.size(); ++plan) {
            if (found_[plan] != none || !applies(plan)) continue;
            std::set<std::uint32_t>& groups = unclaimed_[plans_[plan].source.species];
            const auto group = std::ranges::find_if(groups, [&](std::uint32_t index) {
                const Group& each = state_.groups[index];
                // A disabled entry had a group only if a patch has disabled it, and it matters only if that
                // respawns.
                return (plans_[plan].source.enabled || (edited_ && each.respawn_delay >= 0)) &&
                       fits(plans_[plan], each);
            });
            if (group == groups.end()) continue;
            found_[plan] = *group;
            groups.erase(group);
        }
    }

    /// The surest first: in the very place and with the same settings.
    template <class Applies>
    void claim_by_place(const Applies& applies) {
        for (const bool alike : {true, false}) {
            for (const bool widely : {false, true}) {
                claim(applies, [&](const SourcePlan& plan, const Group& group) {
                    const Source& source = plan.source;
                    return !source.derived && distance(plan, group) <= reach_of(source, widely) &&
                           (!alike || has_its_settings(plan, group));
                });
            }
        }
    }

    /// The save says how many had fired. If as many are past, it is those; and else first those with a pack.
    template <class IsWave>
    void choose_fired_waves(const IsWave& is_wave) {
        std::vector<std::uint32_t> waves;
        std::uint32_t past = 0;
        for (const PendingWave& wave : state_.waves) {
            waves.push_back(wave.source - 1);
            past += wave.at <= state_.age() ? 1 : 0;
        }
        if (past != state_.waves_fired) {
            claim_by_place(is_wave);
            sort_range(waves, {}, [&](std::uint32_t plan) {
                return std::tuple(found_[plan] == none, plans_[plan].source.timing, plan);
            });
        }
        waves.resize(std::min<std::size_t>(waves.size(), state_.waves_fired));
        fired_.insert(waves.begin(), waves.end());
        for (const PendingWave& wave : state_.waves) {
            const bool fired = fired_.contains(wave.source - 1);
            if (!edited_ || fired == (wave.at <= state_.age())) continue;
            const SourcePlan& plan = plans_[wave.source - 1];
            changes_.note(source_in_words(state_, plan.source) +
                              (fired ? " has been retimed, but has fired and does not again"
                                     : " is new or has been retimed, and fires now"),
                          *plan.place);
        }
        claim_by_place([&](std::uint32_t plan) { return fired_.contains(plan); });
    }

    /// Whether an entry with no group was in the map all the same.
    bool had_its_turn(const Source& source) {
        const std::string_view species = state_.species_table.id(source.species);
        if (std::ranges::count(header_.species, species, &SavedSpecies::id) == 0) return false;
        // Only a group that breeds freely left no trace when it died out, but for a number used again.
        if (state_.species_table[source.species].breeding.policy == Births::free && vacancies_ > 0) {
            --vacancies_;
            return true;
        }
        return source.kind == SourceKind::herd && was_capped(source.species);
    }

    [[nodiscard]] bool was_capped(std::uint16_t species) const {
        std::uint64_t all = 0;
        std::uint64_t own = 0;
        for (const Group& group : state_.groups) {
            all += group.full_size + group.away;
            own += group.species == species ? group.full_size + group.away : 0;
        }
        return all >= state_.cap || std::ranges::any_of(state_.caps, [&](const Cap& cap) {
                   return cap.species == species && own >= cap.most;
               });
    }

    /// On an edited map, an entry that the save shows no sign of is left out, so that it counts as new.
    void enter(std::uint32_t index) {
        const SourcePlan& plan = plans_[index];
        Source source = plan.source;
        if (source.kind == SourceKind::wave && !fired_.contains(index)) {
            found_[index] = none;
            source.stocked = !source.enabled && source.timing <= state_.time();
        } else if (found_[index] != none) {
            source = as_its_group_shows(plan, state_.groups[found_[index]]);
        } else if (source.enabled) {
            Random random(state_.seed, index, Purpose::placement);
            const bool has_ground =
                source.kind == SourceKind::wave || find_source_home(state_, source, random);
            if (edited_ && has_ground && source.kind != SourceKind::wave && !had_its_turn(source)) return;
            source.stocked = has_ground;
        }
        state_.ledger.sources.push(source);
        if (found_[index] != none) state_.groups[found_[index]].source = state_.ledger.sources.size();
    }

    [[nodiscard]] Source as_its_group_shows(const SourcePlan& plan, const Group& group) const {
        Source source = plan.source;
        source.stocked = true;
        if (!edited_) return source;
        source.enabled = true;
        if (state_.species_table[group.species].breeding.policy == Births::none)
            source.respawn_delay = group.respawn_delay;
        // A home was put farther off only for want of open ground.
        const bool widely = !state_.ground->is_open(state_.species_table[group.species].passability,
                                                    at_height(source.centre, source.level));
        if (source.derived || distance(plan, group) > reach_of(source, widely)) {
            source.centre = state_.frame().metres(group.origin);
            source.radius = source.radius > 0 ? source.radius : group.traits.roam_radius / 2;
        }
        return source;
    }

    /// A group that respawns, and was founded before one of the map's, was the map's too. So was the next, if
    /// it is like a herd of the map's.
    void enter_lost_herds() {
        std::uint32_t end = 0;
        for (std::uint32_t plan = 0; plan < plans_.size(); ++plan) {
            const bool lasting =
                found_[plan] != none && state_.groups[found_[plan]].lifetime == GroupLifetime::settled;
            if (lasting && plans_[plan].source.kind != SourceKind::wave)
                end = std::max(end, found_[plan] + 1);
        }
        for (std::uint32_t index = 0; index < state_.groups.size(); ++index) {
            Group& group = state_.groups[index];
            const bool stray =
                group.source == 0 && group.lifetime == GroupLifetime::settled && group.respawn_delay >= 0;
            const auto is_its_kin = [&](const SourcePlan& plan) {
                return plan.source.kind == SourceKind::herd && plan.source.species == group.species &&
                       has_its_settings(plan, group) && has_its_size(plan, group);
            };
            if (index >= end && !(stray && std::ranges::any_of(plans_, is_its_kin))) return;
            if (!stray) continue;
            state_.ledger.sources.push({.centre = state_.frame().metres(group.origin),
                                        .radius = group.traits.roam_radius / 2,
                                        .least = std::max(1U, group.full_size + group.away),
                                        .most = std::max(1U, group.full_size + group.away),
                                        .respawn_delay = group.respawn_delay,
                                        .species = group.species,
                                        .stocked = true});
            group.source = state_.ledger.sources.size();
        }
    }

    WorldState& state_;
    const SaveHeader& header_;
    std::span<const SourcePlan> plans_;
    bool edited_;
    Changes& changes_;
    std::vector<std::uint32_t> found_;                            ///< Each plan's group, or `none`.
    std::map<std::uint16_t, std::set<std::uint32_t>> unclaimed_;  ///< Groups, by species.
    std::set<std::uint32_t> fired_;                               ///< Plans of waves.
    std::uint32_t vacancies_ = 0;  ///< Group numbers that may have belonged to groups that died out.
};

}  // namespace

bool infer_ledger(WorldState& state, const SaveHeader& header, std::span<const SourcePlan> plans, bool edited,
                  Changes& changes) {
    return LedgerInference(state, header, plans, edited, changes).run();
}

}  // namespace veld
