// Running a trial, and the variants of a map that it is compared with.
#include "scenario/trial.h"

#include <algorithm>
#include <numeric>

#include "scenario/scenario_runner.h"

namespace veld::scenario {
namespace {

double mean_inherited_speed(const World& world, std::uint16_t species) {
    std::vector<double> speeds;
    for (const Animal& animal : world.animals()) {
        if (animal.species == species) speeds.push_back(animal.heritage.speed);
    }
    return speeds.empty() ? 1 : mean_of(speeds);
}

bool hunts_as_a_pack(const Species& species) {
    return std::ranges::any_of(species.brain, [](const BrainRow& row) {
        return std::ranges::any_of(
            row.parameters, [](const Parameter& each) { return each.key == "pack" && each.value > 0; });
    });
}

/// Whether a packmate with a lower id is after the same quarry, so that the two are in one sprint.
bool joins_a_sprint(const World& world, const Event& hunt) {
    const std::uint32_t group = world.animal(hunt.subject.animal).value_or(Animal()).group;
    return std::ranges::any_of(world.animals(), [&](const Animal& mate) {
        return mate.group == group && mate.id < hunt.subject.id && mate.target.id == hunt.target.id;
    });
}

void count_hunts(const World& world, std::uint16_t predator, bool pack, Trial& trial) {
    for (const Event& event : world.events()) {
        if (event.kind == EventKind::hunt && event.species == predator &&
            !(pack && joins_a_sprint(world, event)))
            ++trial.sprints;
        if (event.kind != EventKind::death || event.detail != "bite") continue;
        const std::optional<Animal> killer = world.animal(event.target.animal);
        trial.kills += killer && killer->species == predator ? 1 : 0;
    }
}

}  // namespace

Result<Trial> run_trial(Map map, const TrialSettings& settings) {
    for (const std::string& id : {settings.prey, settings.predator}) {
        if (map.find_species(id) == nullptr) return Error{ErrorCode::bad_input, "no species is named " + id};
    }
    const auto prey = static_cast<std::uint16_t>(map.find_species(settings.prey) - map.species.data());
    const auto predator =
        static_cast<std::uint16_t>(map.find_species(settings.predator) - map.species.data());
    map.wildlife.seed = settings.seed;
    const std::uint32_t rate = settings.tick_rate > 0
                                   ? settings.tick_rate
                                   : map.staging.tick_rate.value_or(WorldSettings().tick_rate);
    Result<World> world = World::create(map, {.tick_rate = rate});
    if (!world) return world.error();

    const auto population = [&](std::uint16_t species) {
        return world->alive(species) + world->counted(species);
    };
    const bool pack = hunts_as_a_pack(map.species[predator]);
    const bool hunted = population(predator) > 0;
    const double first_speed = mean_inherited_speed(*world, prey);
    const auto seconds = static_cast<std::size_t>(
        settings.seconds > 0 ? settings.seconds : map.staging.seconds.value_or(default_seconds));
    Trial trial{std::vector<double>(seconds), std::vector<double>(seconds)};
    for (std::size_t second = 0; second < seconds; ++second) {
        if (population(prey) <= 0 || (hunted && population(predator) <= 0)) break;
        for (std::uint32_t tick = 0; tick < rate; ++tick) {
            if (const Status stepped = world->step(); !stepped) return stepped.error();
            count_hunts(*world, predator, pack, trial);
        }
        trial.prey[second] = population(prey);
        trial.predators[second] = population(predator);
    }
    trial.speed_gain = mean_inherited_speed(*world, prey) / first_speed - 1;
    return trial;
}

Map without(Map map, const std::string& species) {
    std::erase_if(map.wildlife.populations, [&](const Population& own) { return own.species == species; });
    std::erase_if(map.animals, [&](const PlacedGroup& group) { return group.species == species; });
    return map;
}

Map as_counts(Map map, float region_size) {
    map.regions.size = region_size;
    for (Population& population : map.wildlife.populations) {
        Stocking& stocking = population.stocking;
        population.counted += stocking.groups * (stocking.group_size_min + stocking.group_size_max) / 2;
        stocking.groups = 0;
    }
    return map;
}

std::vector<NamedMap> held_out_variants(const Map& cycles) {
    std::vector<NamedMap> variants{
        {"short sprints", cycles}, {"lean zebra", cycles}, {"hardy lions", cycles}};
    const auto species = [&](std::size_t variant, std::string_view id) -> Species& {
        return *std::ranges::find(variants[variant].map.species, id, &Species::id);
    };
    species(0, "lion").needs.sprint = 8;
    species(0, "lion").needs.appetite = 0.33F;

    species(1, "zebra").needs.starve = 380;
    species(1, "zebra").needs.intake = 0.2F;
    species(1, "lion").breeding.fed = 4.5F;

    species(2, "lion").needs.thrift = 0.58F;
    species(2, "lion").breeding.interval = 160;
    variants[2].map.forage.capacity = 5;
    return variants;
}

double mean_of(std::span<const double> values) {
    return values.empty()
               ? 0
               : std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

}  // namespace veld::scenario
