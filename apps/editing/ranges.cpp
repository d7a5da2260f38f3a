// Groups take their population's ranges in turn, so the number of groups has to follow the ranges.
#include "editing/ranges.h"

#include <algorithm>

#include "editing/elements.h"
#include "veld/authoring.h"
#include "veld/settings_tables.h"

namespace veld::editing {
namespace {

constexpr std::size_t most_groups = 64;

void switch_on(Draft& draft, const JsonPath& flag) {
    if (!draft.at(flag).flag(true)) draft.set(flag, "true");
}

/// The game asks for both intervals to be 0.
void settle_birds(Draft& draft, const JsonPath& population) {
    draft.set(population / "flyover_interval_min", "0");
    draft.set(population / "flyover_interval_max", "0");
}

void set_groups(Draft& draft, const JsonPath& population, std::size_t groups) {
    if (groups > most_groups) return draft.fail("A species can have at most 64 ranges with a group in each.");
    draft.set(population / "groups", std::to_string(groups));
}

}  // namespace

std::string range_name(const Species& species) {
    const auto does = [&](const char* behaviour) {
        return std::ranges::count(species.brain, behaviour, &BrainRow::behaviour) > 0;
    };
    const bool flies = species.habitat() == Habitat::air;
    return in_words(species.id) + (flies ? " roost" : does("graze") ? " pasture" : " range");
}

JsonPath population_path(const JsonValue& block, const std::string& species) {
    return JsonPath("wildlife") / (block[species] ? species : population_key(species));
}

const Population* find_population(const Map& map, const std::string& species) {
    const auto found = std::ranges::find(map.wildlife.populations, species, &Population::species);
    return found == map.wildlife.populations.end() ? nullptr : &*found;
}

bool flies_over(const Map& map, const Population& population) {
    return map.find_species(population.species)->flight && population.stocking.flyover_interval_max > 0;
}

bool derives_ranges(const Map& map, const Population& population) {
    return map.wildlife.enabled && population.enabled && population.spawn_areas.empty() &&
           population.stocking.groups > 0 && !flies_over(map, population);
}

std::string why_range_is_idle(const Map& map, const Population& population, std::size_t index) {
    if (!map.wildlife.enabled) return "Wildlife is switched off in this map.";
    if (!population.enabled) return "This species is switched off in this map.";
    if (flies_over(map, population)) return "These birds are set to fly over the map, so they use no roost.";
    if (index < population.stocking.groups) return {};
    return "Groups take their ranges in turn, and there are too few for one to get this range.";
}

Result<JsonValue> with_derived_ranges(const Texts& texts, const Map& map) {
    Result<Map> placed = place_wildlife(map);
    if (!placed) return placed.error();
    for (Population& population : placed->wildlife.populations) {
        if (flies_over(map, population)) population.spawn_areas.clear();
    }
    const Result<std::string> bytes = write_spawn_areas(texts.map.bytes(), *placed);
    if (!bytes) return bytes.error();
    const Result<JsonFile> file = JsonFile::parse(*bytes);
    if (!file) return file.error();
    return file->at("wildlife");
}

void pin_ranges(Draft& draft, const std::string& species) {
    draft.keep_default_population();
    const Population* population = find_population(draft.map(), species);
    const JsonPath areas = population_path(draft.at("wildlife"), species) / "spawn_areas";
    if (population == nullptr || !derives_ranges(draft.map(), *population) || draft.at(areas)[0]) return;
    const Result<JsonValue> block = with_derived_ranges(draft.texts(), draft.map());
    if (!block) return draft.fail(block.error().message);
    if (const JsonValue derived = block->at(areas.part(1)); derived[0]) draft.set(areas, derived.json());
}

JsonPath open_population(Draft& draft, const std::string& species) {
    draft.keep_default_population();
    if (!draft.map().wildlife.enabled) draft.note("Wildlife was switched off in this map. It is now on.");
    switch_on(draft, "wildlife.enabled");
    JsonPath path = population_path(draft.at("wildlife"), species);
    if (!draft.at(path)) draft.set(path, "{\n\"enabled\": true, \"groups\": 0}");
    return path;
}

JsonPath add_range(Draft& draft, const std::string& species, std::string_view json) {
    const Map& map = draft.map();
    const Species* kind = map.find_species(species);
    if (kind == nullptr) {
        draft.fail("There is no species " + to_json(species) + ".");
        return {};
    }
    pin_ranges(draft, species);
    const JsonPath path = open_population(draft, species);
    switch_on(draft, path / "enabled");

    const Population* had = find_population(map, species);
    const Population population = had != nullptr ? *had : Population::of(*kind);
    const std::size_t groups = had != nullptr ? had->stocking.groups : 0;
    const std::size_t ranges = draft.at(path / "spawn_areas").children().size();
    // Flyovers that the designer has set are left as they are.
    const bool passing = flies_over(map, population) && draft.at(path / "flyover_interval_max");
    if (passing) {
        draft.note(why_range_is_idle(map, population, 0));
    } else if (flies_over(map, population)) {
        settle_birds(draft, path);
        if (groups > 0) draft.note("These birds flew over the map. They now live at their roosts.");
    }
    const std::size_t index = passing ? ranges : std::min(groups, ranges);
    if (!passing && (ranges > 0 || groups == 0)) set_groups(draft, path, groups + 1);
    draft.insert(path / "spawn_areas", index, json);
    return path / "spawn_areas" / index;
}

void erase_range(Draft& draft, const std::string& species, std::size_t index) {
    pin_ranges(draft, species);
    const JsonPath path = population_path(draft.at("wildlife"), species);
    const std::size_t ranges = draft.at(path / "spawn_areas").children().size();
    const Population* population = find_population(draft.map(), species);
    if (population == nullptr || index >= ranges) return draft.fail("There is no such range.");
    draft.remove(path / "spawn_areas" / index);
    const std::size_t groups = population->stocking.groups;
    // With the last range go all the groups, or Veld would choose new ranges for them.
    if (index < groups && !flies_over(draft.map(), *population))
        set_groups(draft, path, ranges == 1 ? 0 : groups - 1);
}

void put_range_to_use(Draft& draft, const std::string& species, std::size_t index) {
    const Population* population = find_population(draft.map(), species);
    if (population == nullptr) return draft.fail("There is no such range.");
    const JsonPath path = open_population(draft, species);
    switch_on(draft, path / "enabled");
    if (flies_over(draft.map(), *population)) settle_birds(draft, path);
    if (index >= population->stocking.groups) set_groups(draft, path, index + 1);
}

}  // namespace veld::editing
