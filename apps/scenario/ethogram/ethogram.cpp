// Sorts the animals into groups, and shows each to its watchers.
#include "scenario/ethogram/ethogram.h"

namespace veld::scenario {

Vec2 GroupSighting::centre() const {
    Centroid centroid;
    for (const Animal& animal : members) centroid.add(animal.position);
    return flat(centroid.mean());
}

std::size_t GroupSighting::count(AnimalActivity activity) const {
    return static_cast<std::size_t>(std::ranges::count(members, activity, &Animal::activity));
}

bool GroupSighting::is_calm() const {
    return std::ranges::none_of(members, [&](const Animal& animal) {
        return animal.fear * species.fear.notice > 1 || animal.activity == AnimalActivity::flee ||
               animal.activity == AnimalActivity::hunt || animal.activity == AnimalActivity::fight;
    });
}

void Ethogram::start_again() {
    groups_.clear();
    bitten_.clear();
    deaths_.clear();
}

void Ethogram::see_event(const Stage& stage, const Event& event) {
    /// Seconds after which another bite is a new attack.
    constexpr double lull = 10;
    const World& world = stage.world();
    if (event.kind == EventKind::bite_start && event.target.animal) {
        const std::optional<Animal> animal = world.animal(event.target.animal);
        if (!animal) return;
        const bool frail =
            animal->growth < 1 || animal->health < 0.8F * stage.map().species[animal->species].body.health;
        const Victim fresh{event.time, event.time, frail};
        Victim& victim = bitten_.try_emplace(animal->id, fresh).first->second;
        if (event.time - std::exchange(victim.last_bitten, event.time) > lull) victim = fresh;
    } else if (event.kind == EventKind::death) {
        if (stage.map().species[event.species].carcass.seconds > 0) deaths_[event.subject.id] = event.time;
        const auto victim = bitten_.extract(event.subject.id);
        const std::optional<Animal> killer = world.animal(event.target.animal);
        if (victim.empty() || !killer || !groups_.contains(killer->group)) return;
        groups_[killer->group].hunts.see_kill(records_[stage.map().species[killer->species].id],
                                              flat(event.position), event.time - victim.mapped().first_bitten,
                                              victim.mapped().frail);
    } else if (event.kind == EventKind::carcass_gone) {
        if (const auto death = deaths_.extract(event.subject.id); !death.empty())
            records_[stage.map().species[event.species].id].add(Measure::remains,
                                                                event.time - death.mapped());
    }
}

void Ethogram::observe(const Stage& stage) {
    /// Seconds that count as a day while the clock is held still.
    constexpr double usual_day = 1200;
    const World& world = stage.world();
    for (const Event& event : world.events()) see_event(stage, event);
    if (world.ticks() % stage.tick_rate() != 0) return;

    std::map<std::uint32_t, std::vector<Animal>> awake;
    for (const Animal& animal : world.animals()) {
        if (animal.tier != Tier::dormant) awake[animal.group].push_back(animal);
    }
    std::erase_if(groups_, [&](const auto& entry) {
        const auto found = awake.find(entry.first);
        return found == awake.end() || found->second[0].species != entry.second.species;
    });
    const Clock clock = world.clock();
    for (const auto& [number, members] : awake) {
        const Species& species = stage.map().species[members[0].species];
        const GroupSighting group{stage,      species,
                                  members,    records_[species.id],
                                  clock.hour, clock.day_seconds > 0 ? clock.day_seconds : usual_day};
        Watchers& watchers = groups_.try_emplace(number, Watchers{members[0].species}).first->second;
        watchers.day.see(group);
        watchers.spacing.see(group);
        watchers.flights.see(group);
        watchers.hunts.see(group);
    }
}

}  // namespace veld::scenario
