// Finds what is valid in a map, and yet surely not what was meant.
#include "map/advice.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/hasher.h"
#include "map/daylight.h"
#include "map/reflection.h"
#include "map/sections.h"
#include "species/ambient.h"
#include "species/brain_file.h"
#include "species/species_file.h"

namespace veld {
namespace {

void note_tags(Value value, std::vector<TagUse>& uses) {
    for (const Value tag : value.kind() == ValueKind::list ? value.children() : std::vector{value}) {
        if (tag) uses.push_back({std::string(tag.text()), tag.place()});
    }
}

std::vector<std::string_view> tags_held(const TagUses& uses, const Map& map) {
    std::vector<std::string_view> held{"animal", "actor", "bait", "fodder", tamer_tag};
    const auto note = [&](const auto& tags) { held.insert(held.end(), tags.begin(), tags.end()); };
    note(role::names);
    note(actor_kinds());
    note(uses.declared);
    for (const Species& species : map.species) {
        held.emplace_back(species.id);
        note(species.tags);
    }
    for (const TagUse& use : uses.given) held.emplace_back(use.tag);
    return held;
}

/// Whether they differ in letter case alone, or are long and differ by one letter or one swap.
bool is_slip(std::string_view typed, std::string_view meant) {
    constexpr std::size_t shortest = 6;
    return same_word(typed, meant) || (meant.size() >= shortest && is_one_slip_from(typed, meant));
}

std::string unheld_tag(const std::string& tag, std::span<const std::string_view> held) {
    const std::string nearest = suggestion(tag, held);
    const bool by_case =
        std::ranges::any_of(held, [&](std::string_view other) { return same_word(tag, other); });
    return "nothing has the tag " + in_quotes(tag) +
           (by_case ? " (letter case matters in a tag)" : " (list the game's own in the map's `tags`)") +
           nearest;
}

std::vector<TagUse> tags_sought(const TagUses& uses, const Map& map) {
    std::vector<TagUse> sought = uses.sought;
    sought.push_back({std::string(tamer_tag), {}});
    for (const Species& species : map.species) {
        for (const std::string& tag : sought_by_ambient(species)) sought.push_back({tag, {}});
        for (const BrainRow& row : species.brain) {
            for (const std::string& tag : row.targets) sought.push_back({tag, row.place});
            for (const std::string& tag : row.excluded) sought.push_back({tag, row.place});
        }
    }
    return sought;
}

void advise_on_tags(const TagUses& uses, Map& map) {
    const std::vector<TagUse> sought = tags_sought(uses, map);
    const std::vector<std::string_view> held = tags_held(uses, map);
    const std::set<std::string_view> is_held(held.begin(), held.end());
    // Each guess at what was meant looks at every other tag, so there are only so many.
    constexpr std::size_t most_guesses = 256;
    std::set<std::string_view> wanted;
    std::set<std::string_view> in_use(uses.declared.begin(), uses.declared.end());
    std::set<std::string> said;  // A species that extends another has the same rows.
    for (const auto& [tag, place] : sought) {
        in_use.insert(tag);
        if (place.line == 0 || is_held.contains(tag)) {
            if (wanted.size() < most_guesses) wanted.insert(tag);
        } else if (said.insert(describe(Warning{tag, place})).second) {
            map.warnings.push_back(
                {unheld_tag(tag, std::span(held).first(said.size() <= most_guesses ? held.size() : 0)),
                 place});
        }
    }
    for (const TagUse& use : uses.given) {
        if (in_use.contains(use.tag)) continue;
        const auto meant =
            std::ranges::find_if(wanted, [&](std::string_view tag) { return is_slip(use.tag, tag); });
        if (meant == wanted.end()) continue;
        map.warnings.push_back(
            {"nothing looks for the tag " + in_quotes(use.tag) + "; did you mean " + in_quotes(*meant) + "?",
             use.place});
    }
}

/// Nothing if the clock runs.
std::optional<float> still_light(const Map& map) {
    return map.clock.day_seconds > 0 ? std::nullopt : std::optional(daylight(map.clock.hour));
}

/// One for each way in which the map places the species.
std::vector<BrainContext> circumstances_of(const Species& species, const Map& map) {
    std::vector<BrainContext> all;
    for (const Population& population : map.wildlife.populations) {
        if (population.species == species.id) all.push_back({population.traits.aggression, still_light(map)});
    }
    for (const PlacedGroup& group : map.animals) {
        if (group.species == species.id) all.push_back({group.traits.aggression, still_light(map)});
    }
    return all;
}

/// A brain replaces another whole, so one that changes a row of a built-in species repeats all the rest.
/// Those that wait for another aggression or another hour are no mistake of its author's.
bool is_idle_as_built_in(const BrainRow& row, const BehaviourRegistry& registry, std::optional<float> light) {
    const std::uint64_t hash = hash_of(row);
    return std::ranges::any_of(shared_builtin_species(), [&](const Species& species) {
        return std::ranges::any_of(species.brain, [&](const BrainRow& own) {
            return own.behaviour == row.behaviour && hash_of(own) == hash &&
                   !why_never_fires(species, own, registry, {species.traits.aggression, light}).empty();
        });
    });
}

/// A row that several species inherit is of use if it can fire for any of them.
void advise_on_rows(const BehaviourRegistry& registry, Map& map) {
    std::map<std::pair<std::string, std::string>, Warning> verdicts;
    for (const Species& species : map.species) {
        const std::vector<BrainContext> placed = circumstances_of(species, map);
        for (const BrainRow& row : species.brain) {
            if (row.place.line == 0) continue;
            // Whoever places it later chooses its light and its aggression.
            const BrainContext unplaced{
                std::clamp(species.traits.aggression, row.aggression.low, row.aggression.high), std::nullopt};
            for (const BrainContext& circumstances :
                 placed.empty() ? std::span(&unplaced, 1) : std::span(placed)) {
                const std::string why = why_never_fires(species, row, registry, circumstances);
                Warning& verdict =
                    verdicts.try_emplace({row.place.file, row.place.key}, Warning{why, row.place})
                        .first->second;
                if (why.empty() || is_idle_as_built_in(row, registry, circumstances.still_light))
                    verdict.message.clear();
            }
        }
    }
    for (const auto& [where, verdict] : verdicts) {
        if (!verdict.message.empty())
            map.warnings.push_back({"this row can never fire: " + verdict.message, verdict.place});
    }
}

void advise_on_hunger(Map& map) {
    const auto feeds = [](const BrainRow& row) {
        constexpr std::array<std::string_view, 4> meals{"graze", "forage", "stoop", "land"};
        const auto is_bait = [](const std::string& tag) { return tag == "bait" || tag == "fodder"; };
        return std::ranges::count(meals, row.behaviour) > 0 ||
               (row.behaviour == "feed" && !std::ranges::all_of(row.targets, is_bait));
    };
    for (const Species& species : map.species) {
        if (species.needs.starve <= 0 || !map.behaviours.empty() || std::ranges::any_of(species.brain, feeds))
            continue;
        map.warnings.push_back(
            {"it grows hungry, but has no row that finds it food; unless the game feeds it, add `graze`, "
             "`forage` or `feed`",
             {{}, 0, "species." + species.id + ".needs.starve"}});
    }
}

void advise_on_roaming(Map& map) {
    const std::optional<float> light = still_light(map);
    for (const Population& population : map.wildlife.populations) {
        if (!light || !population.roaming) continue;
        if (const std::string why = why_never_lit(population.roaming->light, *light); !why.empty())
            map.warnings.push_back({"no roaming group can appear: " + why, population.place});
    }
}

void advise_on_waves(Map& map) {
    for (const Population& population : map.wildlife.populations) {
        for (const Wave& wave : population.waves) {
            if (map.clock.day_seconds > 0 ||
                (!wave.repeat && wave.hour.value_or(map.clock.hour) == map.clock.hour))
                continue;
            map.warnings.push_back(
                {"this wave goes by the clock, which stands still; unless the game sets the "
                 "clock, set `clock.day_seconds`",
                 wave.den.place});
        }
    }
}

void advise_on_expectations(const BehaviourRegistry& registry, Map& map) {
    const std::vector<std::string_view> names = registry.names();
    for (const Expectation& expectation : map.staging.expectations) {
        if (expectation.kind != "behaviour_observed" || std::ranges::count(names, expectation.behaviour) > 0)
            continue;
        map.warnings.push_back(
            {"no row can do " + in_quotes(expectation.behaviour) + suggestion(expectation.behaviour, names),
             expectation.place});
    }
}

}  // namespace

bool is_one_slip_from(std::string_view typed, std::string_view meant) {
    while (!typed.empty() && same_word(typed.substr(0, 1), meant.substr(0, 1))) {
        typed.remove_prefix(1);
        meant.remove_prefix(1);
    }
    while (!typed.empty() && !meant.empty() &&
           same_word(typed.substr(typed.size() - 1), meant.substr(meant.size() - 1))) {
        typed.remove_suffix(1);
        meant.remove_suffix(1);
    }
    const bool swapped =
        typed.size() == 2 && meant.size() == 2 && typed[0] == meant[1] && typed[1] == meant[0];
    // `team_1` and `team_2` are two names.
    return (swapped || std::max(typed.size(), meant.size()) == 1) &&
           typed.find_first_of("0123456789") == std::string_view::npos;
}

void TagUses::note_species(Value species) {
    note_tags(species.member("tags"), given);
    note_tags(species.member("flight").member("threats"), sought);
    note_tags(species.member("critter").member("watches"), sought);
}

void TagUses::note_map(Value root) {
    for (const char* list : {"animals", "actors"}) {
        for (const Value item : root.member(list).children()) note_tags(item.member("tags"), given);
    }
    for (const Value population : root.member("wildlife").children())
        note_tags(population.member("roaming").member("around"), sought);
}

void advise(const TagUses& uses, Map& map) {
    Memory memory;
    BehaviourRegistry registry(memory);
    if (!registry.load(map.behaviours)) return;
    advise_on_tags(uses, map);
    advise_on_rows(registry, map);
    advise_on_roaming(map);
    advise_on_waves(map);
    advise_on_hunger(map);
    advise_on_expectations(registry, map);
}

}  // namespace veld
