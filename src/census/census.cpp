// Watches a world over time: the ratio of predators to prey, and the heat maps.
#include "veld/census.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "census/headcount.h"
#include "census/heat_cells.h"
#include "document/reader.h"
#include "world/ops/tagging.h"
#include "world/population/population.h"

namespace veld {
namespace {

/// Metres a second. Whatever has moved faster between two looks was teleported, and leaves no route.
constexpr double fastest_route = 60;
/// Counts change slowly.
constexpr double least_seconds_between_regions = 10;

Status check_census_settings(const CensusSettings& settings, const Bounds& area, const Map& map) {
    struct Limit {
        const char* key;
        double value;
        Range range;
    };
    constexpr Range side{0.001, 2e9};
    for (const auto& [key, value, range] :
         {Limit{"cells", static_cast<double>(settings.cells), {1, 2048}},
          {"interval", settings.interval, {0, 3600}},
          {"budget", static_cast<double>(settings.budget), {1, UINT32_MAX}},
          {"most_samples", static_cast<double>(settings.most_samples), {2, 1e6}},
          {"area's width", area.high.x - area.low.x, side},
          {"area's depth", area.high.z - area.low.z, side}}) {
        if (!range.holds(value))
            return Error{ErrorCode::bad_input,
                         "expected " + range.words() + ", but found " + spelled(value),
                         {{}, 0, key}};
    }
    for (const std::string& id : settings.filter.species) {
        if (map.find_species(id) == nullptr) {
            return Error{ErrorCode::bad_input,
                         "expected one of the map's species, but found " + in_quotes(id),
                         {{}, 0, "filter.species"}};
        }
    }
    return {};
}

std::uint64_t ticks_between_looks(const World& world, double seconds) {
    return std::max<std::uint64_t>(1, static_cast<std::uint64_t>(std::round(seconds * world.tick_rate())));
}

}  // namespace

Result<Census> Census::create(const Map& map, const World& world, const CensusSettings& settings) {
    const Vec2 origin = map.terrain.origin;
    const Bounds area = settings.area.value_or(
        Bounds{origin, {origin.x + map.terrain.size.x, origin.z + map.terrain.size.z}});
    if (const Status valid = check_census_settings(settings, area, map); !valid) return valid.error();

    Census census;
    census.settings_ = settings;
    census.species_ = map.species;
    for (const Species& species : map.species) census.admitted_.push_back(settings.filter.admits(species));
    census.grid_ = heat_grid_over(area, settings.cells);
    for (std::vector<double>* cells : {&census.animals_.heads, &census.animals_.mass, &census.counts_.heads,
                                       &census.counts_.mass, &census.routes_, &census.kills_})
        cells->resize(std::size_t{census.grid_.columns} * census.grid_.rows);
    census.ratios_.reserve(settings.most_samples + 1);
    census.ratio_ticks_ = ticks_between_looks(world, settings.interval);
    census.look(world);
    return census;
}

void Census::observe(const World& world) {
    if (world.ticks() == last_tick_) return;
    if (world.ticks() < last_tick_) {
        std::erase_if(ratios_, [&](const RatioSample& sample) { return sample.time >= world.time(); });
        tracks_.clear();
        animals_.due = counts_.due = ratio_due_ = 0;
    }
    for (const Event& event : world.events()) {
        if (event.kind == EventKind::spawn || event.kind == EventKind::birth) {
            // It may die before the next look, and its sex could then not be asked for.
            if (const std::optional<Animal> animal = world.animal(event.subject.animal))
                follow(*animal, world);
        }
    }
    for (const Event& event : world.events()) {
        if (event.kind != EventKind::death || event.detail != "bite") continue;
        const bool victim = event.species < admitted_.size() && admitted_[event.species] &&
                            (filter().sex.empty() || matches(event.subject, world));
        if (victim || matches(event.target, world))
            add_at_point(grid_, kills_, {event.position.x, event.position.z}, 1);
    }
    look(world);
}

void Census::look(const World& world) {
    last_tick_ = world.ticks();
    if (last_tick_ >= animals_.due) look_at_animals(world);
    if (last_tick_ >= counts_.due) look_at_regions(world);
    if (last_tick_ >= ratio_due_) sample_ratio(world);
}

/// Sets when the next look is, and returns the seconds that this one stands for.
double Census::schedule(Occupancy& occupancy, const World& world, double least_seconds, double work) const {
    const std::uint64_t ticks = ticks_between_looks(world, std::max(least_seconds, work / settings_.budget));
    const double seconds = static_cast<double>(ticks) / world.tick_rate();
    occupancy.due = world.ticks() + ticks;
    occupancy.seconds += seconds;
    return seconds;
}

bool Census::matches(const Animal& animal) const {
    return animal.species < admitted_.size() && admitted_[animal.species] && filter().admits(animal.sex);
}

bool Census::matches(const Party& party, const World& world) const {
    const std::uint32_t index = party.animal.index;
    if (party.id != 0 && index < tracks_.size() && tracks_[index].id == party.id)
        return tracks_[index].matches;
    const std::optional<Animal> animal = world.animal(party.animal);
    return animal && matches(*animal);
}

/// Adds the way from where it was last seen to the routes, and returns whether it matches.
bool Census::follow(const Animal& animal, const World& world) {
    if (animal.handle.index >= tracks_.size()) tracks_.resize(std::size_t{animal.handle.index} + 1);
    Track& track = tracks_[animal.handle.index];
    const Track now{animal.id, world.ticks(), {animal.position.x, animal.position.z}, matches(animal)};
    if (now.matches && track.id == now.id) {
        const Vec2 way{now.position.x - track.position.x, now.position.z - track.position.z};
        const double squared = way.x * way.x + way.z * way.z;
        const double reach = fastest_route * static_cast<double>(now.tick - track.tick) / world.tick_rate();
        if (squared > 0 && squared <= reach * reach)
            add_along_line(grid_, routes_, track.position, now.position);
    }
    track = now;
    return now.matches;
}

void Census::look_at_animals(const World& world) {
    const double seconds =
        schedule(animals_, world, settings_.interval, static_cast<double>(world.animals().size()));
    for (const Animal& animal : world.animals()) {
        if (!follow(animal, world)) continue;
        const Vec2 at{animal.position.x, animal.position.z};
        add_at_point(grid_, animals_.heads, at, seconds);
        add_at_point(grid_, animals_.mass, at, seconds * animal.mass);
    }
}

void Census::look_at_regions(const World& world) {
    std::vector<std::pair<std::uint16_t, double>> shares;
    for (std::size_t index = 0; world.region_count() > 0 && index < species_.size(); ++index) {
        const auto species = static_cast<std::uint16_t>(index);
        const double share = admitted_share(filter(), species_[index]);
        if (share > 0 && world.counted(species) > 0) shares.emplace_back(species, share);
    }
    const double seconds =
        schedule(counts_, world, std::max<double>(settings_.interval, least_seconds_between_regions),
                 static_cast<double>(shares.size()) * world.region_count());
    for (std::uint32_t index = 0; index < world.region_count(); ++index) {
        Bounds bounds;
        double heads = 0;
        double mass = 0;
        for (const auto& [species, share] : shares) {
            const RegionInfo region = world.region(index, species).value_or(RegionInfo());
            bounds = region.bounds;
            heads += share * region.count;
            mass += share * region.count * species_[species].body.mass;
        }
        if (heads <= 0) continue;
        add_over_box(grid_, counts_.heads, bounds, seconds * heads);
        add_over_box(grid_, counts_.mass, bounds, seconds * mass);
    }
}

void Census::sample_ratio(const World& world) {
    RatioSample sample{.time = world.time()};
    const auto add = [&](std::size_t species, double count) {
        const Standing type = species_[species].census.type;
        if (type != Standing::neutral) (type == Standing::predator ? sample.predators : sample.prey) += count;
    };
    const bool by_sex = !filter().sex.empty();
    for (std::size_t index = 0; index < species_.size(); ++index) {
        if (!admitted_[index]) continue;
        const auto species = static_cast<std::uint16_t>(index);
        add(index, by_sex ? 0 : world.alive(species));
        if (world.region_count() > 0)
            add(index, admitted_share(filter(), species_[index]) * world.counted(species));
    }
    if (by_sex) {
        for (const Animal& animal : world.animals()) {
            if (matches(animal)) add(animal.species, 1);
        }
    }
    ratios_.push_back(sample);
    ratio_due_ = world.ticks() + ratio_ticks_;
    if (ratios_.size() <= settings_.most_samples) return;
    // When the latest sample is one that is kept, the next is a doubled step after it.
    if (ratios_.size() % 2 == 1) ratio_due_ += ratio_ticks_;
    for (std::size_t i = 2; i < ratios_.size(); i += 2) ratios_[i / 2] = ratios_[i];
    ratios_.resize((ratios_.size() + 1) / 2);
    ratio_ticks_ *= 2;
}

std::vector<double> Census::heat(HeatKind kind) const {
    if (kind == HeatKind::routes) return routes_;
    if (kind == HeatKind::kills) return kills_;
    const auto sums = kind == HeatKind::mass ? &Occupancy::mass : &Occupancy::heads;
    std::vector<double> means(routes_.size());
    for (std::size_t cell = 0; cell < means.size(); ++cell)
        means[cell] = (animals_.*sums)[cell] / animals_.seconds + (counts_.*sums)[cell] / counts_.seconds;
    return means;
}

std::size_t Census::memory_used() const {
    std::size_t bytes = tracks_.capacity() * sizeof(Track) + ratios_.capacity() * sizeof(RatioSample);
    for (const std::vector<double>* cells :
         {&animals_.heads, &animals_.mass, &counts_.heads, &counts_.mass, &routes_, &kills_})
        bytes += cells->capacity() * sizeof(double);
    return bytes;
}

}  // namespace veld
