// The counts' rates. docs/internals/cycles.md derives them.
#include "ecology/dynamics.h"

#include <algorithm>
#include <bit>

#include "base/hasher.h"
#include "ecology/count_rates.h"

namespace veld {
namespace {

/// The odds of a kill when a sprint would end level with the quarry.
constexpr double level_odds = 0.5;
/// Seconds that count as the sprint of a hunter that never tires.
constexpr double longest_sprint = 60;
/// Of its prey's growth: what a steady predator at its capacity takes.
constexpr double steady_toll = 0.25;
constexpr double negligible = 1e-9;

/// Rises from 0 to 1, with a slope of a quarter at 0.
double soft_step(double value) {
    constexpr double far_out = 30;
    return 1 / (1 + exponential(-std::clamp(value, -far_out, far_out)));
}

Niche niche_of(const CountedSpecies& kind, std::span<const CountedSpecies> kinds) {
    const std::uint64_t actor = hash_of(std::string_view("actor"));
    Niche niche{.by_needs = kind.needs.starve > 0 && kind.breeding.policy == Births::free, .known = true};
    for (const Rule& rule : kind.rules) {
        niche.grazes =
            niche.grazes || rule.behaviour == &builtin::forage || rule.behaviour == &builtin::graze;
        niche.feeds = niche.feeds || rule.behaviour == &builtin::feed;
        if (rule.behaviour->hunts == nullptr || kind.traits.aggression <= 0) continue;
        for (const std::uint64_t tag : rule.targets.tags.names) {
            if (tag == actor) continue;
            if (niche.hunt == nullptr) niche.hunt = &rule;
            for (std::size_t other = 0; other < kinds.size(); ++other) {
                if (&kinds[other] != &kind && std::ranges::count(kinds[other].tags, tag) > 0)
                    niche.prey[other / Niche::word_bits] |= std::uint64_t{1} << (other % Niche::word_bits);
            }
        }
    }
    // Counts leave no carcasses, so one that only scavenges lives by what the land supports.
    niche.by_needs = niche.by_needs && (niche.grazes || niche.hunt != nullptr || !niche.feeds);
    return niche;
}

Ledger open_ledger(const CountRates& rates, const CountedSpecies& kind, const Stock& stock) {
    Ledger ledger;
    if (stock.count <= 0) return ledger;
    const double size = std::max(1.0F, kind.group_size);
    ledger.groups = std::min(
        stock.count / 2, (rates.lasting_groups * stock.capacity + stock.count / kind.breeding.split) / size);
    ledger.speed = kind.traits.move_speed * (1 + kind.needs.haste * stock.hunger / starved);
    return ledger;
}

/// The share of sprints that kill, from the metres that the hunter makes up before it tires.
double kill_chance(const CountRates& rates, const CountedSpecies& hunter, const Rule& hunt,
                   const CountedSpecies& prey) {
    if (hunter.bite.damage <= 0) return 0;
    const double speed = hunter.traits.flee_speed;
    const double full_speed_seconds = (hunter.needs.sprint > 0 ? hunter.needs.sprint : longest_sprint) / 2;
    const auto gap =
        mix<double>(prey.traits.alert_radius,
                    std::min(prey.traits.alert_radius,
                             hunt.behaviour->hunts(hunt).sprint.value_or(prey.traits.alert_radius)),
                    hunter.senses.stealth);
    const double start = prey.body.think_interval +
                         prey.traits.flee_speed / (2 * std::max<double>(prey.body.acceleration, negligible));
    const double lead = speed * start + (speed - prey.traits.flee_speed) * full_speed_seconds - gap;
    const double share = soft_step(lead / rates.lead_scale);
    return level_odds * share / (level_odds * share + 1 - share);
}

/// The share of groups that are large enough to hunt, from the mean size of group.
double worth_hunting(const CountRates& rates, double least_herd, double mean_size) {
    const double refuge = rates.refuge_share * least_herd / mean_size;
    return refuge > 0 ? saturate(1 - exponential(rates.refuge_power * logarithm(refuge))) : 1;
}

struct Community {
    std::span<CountedSpecies> kinds;
    std::span<Stock> stocks;
    double area;

    /// Calls `visit(other)` for each species that one hunts, in order.
    template <class Visit>
    void each_prey(std::size_t hunter, const Visit& visit) const {
        for (std::size_t first = 0; first < kinds.size(); first += Niche::word_bits) {
            for (std::uint64_t left = kinds[hunter].niche.prey[first / Niche::word_bits]; left != 0;
                 left &= left - 1)
                visit(first + static_cast<std::size_t>(std::countr_zero(left)));
        }
    }
};

/// A hunter searches, and then spends time on each attempt, whichever species it has found.
void hunt_by_needs(const CountRates& rates, const Community& community, std::size_t own) {
    const CountedSpecies& kind = community.kinds[own];
    const Stock& stock = community.stocks[own];
    Ledger& ledger = community.kinds[own].ledger;
    const Rule& hunt = *kind.niche.hunt;
    const double range =
        hunt.range.value_or(kind.traits.alert_radius) * (1 + kind.needs.keenness * stock.hunger / starved);
    const double sweep = rates.strike_share * 2 * range * ledger.speed / community.area;
    const HuntStyle style = hunt.behaviour->hunts(hunt);
    double all_meetings = 0;
    community.each_prey(own, [&](std::size_t other) {
        Ledger& theirs = community.kinds[other].ledger;
        theirs.meetings = 0;
        if (theirs.groups <= negligible) return;
        const double targets = theirs.groups * worth_hunting(rates, style.least_herd,
                                                             community.stocks[other].count / theirs.groups);
        const CountedSpecies& prey = community.kinds[other];
        const double creep =
            std::max(0.0, prey.traits.alert_radius - double{style.sprint.value_or(prey.traits.alert_radius)});
        const double sightings =
            (1 - kind.senses.stealth) * creep / (ledger.speed * prey.body.think_interval + negligible);
        const double passes = 2 * prey.traits.alert_radius * ledger.speed * ledger.groups / community.area;
        theirs.meetings =
            sweep * targets / ((1 + rates.wariness * sightings) * (1 + rates.spoilt_seconds * passes));
        all_meetings += theirs.meetings;
        theirs.frights += passes;
    });
    const double attempt =
        rates.attempt_length * (kind.needs.sprint + kind.needs.recovery * double{style.fresh}) +
        double{style.rest};
    const double searching =
        soft_step((stock.hunger - hunt.least_hunger()) / rates.hunger_scatter) / (1 + all_meetings * attempt);
    community.each_prey(own, [&](std::size_t other) {
        CountedSpecies& prey = community.kinds[other];
        if (prey.ledger.meetings <= 0) return;
        const double kills = searching * prey.ledger.meetings * kill_chance(rates, kind, hunt, prey);
        prey.ledger.killed += kills * stock.count / community.stocks[other].count;
        if (!kind.niche.feeds || prey.carcass.seconds <= 0) return;
        const double food = food_in(prey.carcass, prey.body.mass, community.stocks[other].hunger);
        // No more than fills a pack comes of one kill.
        ledger.fed += kills * std::min(food * kind.needs.appetite,
                                       stock.hunger * stock.count / std::max(ledger.groups, negligible));
    });
}

/// A hunter that lives by its capacity takes a share of its prey's growth.
void hunt_steadily(const Community& community, std::size_t own) {
    const double pressure = std::min(community.stocks[own].count / community.stocks[own].capacity, 3.0);
    community.each_prey(own, [&](std::size_t other) {
        Ledger& theirs = community.kinds[other].ledger;
        theirs.pressure = std::max(theirs.pressure, pressure);
        theirs.usual_toll = steady_toll;
    });
}

/// Returns the food that one animal gets in the step. A group strips a cell, and walks to the next.
double graze_by_needs(const CountRates& rates, const CountedSpecies& kind, const Stock& stock,
                      const Ledger& ledger, const Forage& forage, double standing, double seconds) {
    const double found = rates.cell_yield * standing * forage.capacity * ledger.speed / forage.cell *
                         ledger.groups / stock.count;
    const double rate =
        found * kind.needs.intake / (found + kind.needs.intake) / (1 + rates.fright_seconds * ledger.frights);
    return stock.hunger *
           std::min(rate * seconds / (stock.hunger + rates.half_sated), 1.0 / kind.needs.appetite);
}

/// Each second, for one animal of a group that is making good its losses.
double growth_rate(const CountedSpecies& kind) {
    const double interval =
        kind.breeding.policy == Births::none ? kind.respawn_delay : kind.breeding.interval;
    return 1 / (std::max(interval, double{census_step}) *
                (kind.breeding.policy == Births::free ? 1 : kind.group_size));
}

/// `meal` is the hunger that the step's food takes away.
void live_by_needs(const CountRates& rates, const CountedSpecies& kind, const Ledger& ledger, double meal,
                   double area, double seconds, Stock& stock) {
    /// Of its capacity, and at most half an animal: fewer have died out.
    constexpr double last_share = 0.01;
    const double hunger = stock.hunger;
    const double pace = starved / kind.needs.starve;
    const double fed = soft_step((kind.breeding.fed - hunger) / rates.hunger_scatter);
    const double births =
        rates.breeding_share * fed /
        std::max<double>(kind.breeding.interval + fed * kind.breeding.maturity, census_step);
    const double famished = soft_step((hunger - rates.famine_hunger) / rates.famine_scatter);
    // Those who grow hungry fastest die first, and leave the thrifty.
    const double burnt = pace *
                         (1 - kind.needs.thrift * soft_step((hunger - thrifty_from) / rates.hunger_scatter)) *
                         (1 - std::min(rates.hardiness * kind.needs.spread, 0.95) * famished);
    const double starving =
        std::min(1 / seconds, burnt * famished / (rates.famine_reserve * (starved - hunger) + negligible));
    // The dead were the hungriest, and the young are as well fed as their parents.
    const double sifted = starving * (starved - hunger) +
                          births * std::max(0.0, hunger - rates.parents_hunger * kind.breeding.fed);
    stock.hunger =
        static_cast<float>(std::clamp<double>(hunger + (burnt - sifted) * seconds - meal, 0, starved));

    const double change =
        births - starving - ledger.killed - growth_rate(kind) * steady_toll * ledger.pressure;
    const double standing_room =
        std::max(stock.count, area / std::max<double>(square(2 * kind.radius), 0.01));
    stock.count = std::min(standing_room, stock.count * exponential(std::max(change * seconds, -3.0)));
    if (change < 0 && stock.count < std::min(0.5, last_share * (stock.capacity > 0 ? stock.capacity : 1)))
        stock.count = 0;
}

/// Logistic growth toward what the region was stocked for, or what its prey will bear.
void live_by_capacity(const Community& community, std::size_t own, double season, double seconds) {
    Stock& stock = community.stocks[own];
    const Ledger& ledger = community.kinds[own].ledger;
    double prey = 0;
    double usual_prey = 0;
    community.each_prey(own, [&](std::size_t other) {
        if (community.stocks[other].capacity <= 0) return;
        prey += community.stocks[other].count * community.kinds[other].body.mass;
        usual_prey += community.stocks[other].capacity * community.kinds[other].body.mass;
    });
    const double room = stock.capacity * (usual_prey > 0 ? prey / usual_prey : season);
    const double crowding = std::min(stock.count / std::max(room, negligible), 3.0);
    // What it was stocked for is with its usual predators, so without them there is room for more.
    const double change = growth_rate(community.kinds[own]) *
                              (1 + ledger.usual_toll - crowding - steady_toll * ledger.pressure) -
                          ledger.killed;
    stock.count *= exponential(std::max(change * seconds, -3.0));
    if (change < 0 && stock.count < std::max(0.01, std::min(0.5, 0.05 * stock.capacity))) stock.count = 0;
}

}  // namespace

float food_in(const CarcassSettings& remains, float mass, float hunger) {
    constexpr float wasting_from = 8.5F;
    constexpr float skin_and_bone = 0.05F;
    return mass * remains.food_per_kg *
           mix(1.0F, skin_and_bone, saturate((hunger - wasting_from) / (starved - wasting_from)));
}

double natural_density(float mass) {
    constexpr double at_two_kilograms = 57;
    return at_two_kilograms * exponential(-0.75 * logarithm(std::max(mass, 2.0F) / 2));
}

void advance_counts(std::span<CountedSpecies> kinds, const GrazingArea& land, float seconds,
                    std::span<Stock> stocks, float& standing) {
    advance_counts(CountRates(), kinds, land, seconds, stocks, standing);
}

void advance_counts(const CountRates& rates, std::span<CountedSpecies> kinds, const GrazingArea& land,
                    float seconds, std::span<Stock> stocks, float& standing) {
    const Community community{kinds, stocks, land.area};
    for (std::size_t own = 0; own < kinds.size(); ++own) {
        if (!kinds[own].niche.known) kinds[own].niche = niche_of(kinds[own], kinds);
        kinds[own].ledger = open_ledger(rates, kinds[own], stocks[own]);
    }
    for (std::size_t own = 0; own < kinds.size(); ++own) {
        if (kinds[own].niche.hunt == nullptr || stocks[own].capacity <= 0) continue;
        if (!kinds[own].niche.by_needs) {
            hunt_steadily(community, own);
        } else if (stocks[own].count > 0) {
            hunt_by_needs(rates, community, own);
        }
    }

    const double all_forage = land.forage.capacity * land.area / square(land.forage.cell);
    double left = standing;
    for (std::size_t own = 0; own < kinds.size(); ++own) {
        const CountedSpecies& kind = kinds[own];
        Stock& stock = stocks[own];
        const Ledger& ledger = kind.ledger;
        if (stock.count <= 0) continue;
        if (!kind.niche.by_needs) {
            live_by_capacity(community, own, land.season, seconds);
            continue;
        }
        double grazed = 0;
        if (kind.niche.grazes && stock.capacity > 0 && all_forage > 0) {
            grazed = std::min(graze_by_needs(rates, kind, stock, ledger, land.forage, standing, seconds),
                              left * all_forage / stock.count);
            left = std::max(0.0, left - grazed * stock.count / all_forage);
        }
        live_by_needs(rates, kind, ledger, grazed * kind.needs.appetite + ledger.fed * seconds, land.area,
                      seconds, stock);
    }
    standing = static_cast<float>(left + (1 - left) *
                                             saturate<double>(land.forage.regrowth * land.season * seconds));
}

}  // namespace veld
