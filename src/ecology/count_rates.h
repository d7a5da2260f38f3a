// The constants of the counts' rates. They stand for what a mean hides, such as the spread of hunger and the
// patchiness of grass, and are the same for every species. `veld_fit_rates` fits them to runs with
// individuals.
#pragma once

#include "ecology/dynamics.h"

namespace veld {

struct CountRates {
    /// Of a cell's mean forage: what a group gets for walking the width of one.
    double cell_yield = 1.06;
    /// Seconds that a group loses for each pack that passes within its alert radius.
    double fright_seconds = 36.5;
    /// Sprints by each hunter, for each group in the strip that its pack sweeps.
    double strike_share = 3.04;
    /// Of the looks that fall on a creeping hunter: those that cost it the attempt.
    double wariness = 0.206;
    /// Of a sprint and the recovery from it: the time that one attempt takes.
    double attempt_length = 0.182;
    /// Metres of lead at the end of a sprint that multiply the odds of a kill by e.
    double lead_scale = 14.8;
    /// Times the groups that a region was stocked with: those that outlast a crash.
    double lasting_groups = 2.31;
    /// Hunger by which animals differ from their mean.
    double hunger_scatter = 0.696;
    /// The mean hunger at which the hungriest are dying at half their full rate.
    double famine_hunger = 2.42;
    /// Hunger over which a famine sets in.
    double famine_scatter = 1.45;
    /// Times what is left of the mean animal's reserve: the span of hunger over which the starving are
    /// spread.
    double famine_reserve = 2.94;
    /// Of a species' `spread`: how much slower than the mean the survivors of a famine grow hungry.
    double hardiness = 0.613;
    /// Of a hunter's `least_herd`: the mean size of group at which none is worth hunting.
    double refuge_share = 0.481;
    /// How steeply groups become worth hunting as they outgrow that size.
    double refuge_power = 0.632;
    /// Seconds for which a pack that passes a group spoils it for the next.
    double spoilt_seconds = 25.2;
    /// The mean hunger at which half are eating.
    double half_sated = 1.29;
    /// Of the animals that are fed: those that are breeding.
    double breeding_share = 0.724;
    /// Of a species' `fed`: the mean hunger of parents.
    double parents_hunger = 0.669;
};

/// With other constants than those above, for fitting them.
void advance_counts(const CountRates& rates, std::span<CountedSpecies> kinds, const GrazingArea& land,
                    float seconds, std::span<Stock> stocks, float& standing);

}  // namespace veld
