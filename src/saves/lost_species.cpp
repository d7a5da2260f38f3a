// Dropping from a save all that belongs to species that the map no longer has. The species still have the
// save's numbers, and nothing has been derived yet.
#include <algorithm>

#include "base/sorting.h"
#include "saves/migration.h"
#include "saves/region_bytes.h"
#include "world/ops/components.h"
#include "world/store/state.h"

namespace veld {
namespace {

constexpr std::size_t most_ids_named = 24;

/// What one species has lost.
struct Dropped {
    std::vector<std::uint64_t> ids;
    std::uint32_t living = 0;
    std::uint32_t unloaded = 0;
    std::uint32_t carcasses = 0;
    double counted = 0;
    bool was_in_use = false;
};

std::string dropped_in_words(Dropped& dropped) {
    std::string words;
    const auto add = [&](std::int64_t count, const char* what) {
        if (count > 0) words += (words.empty() ? "" : ", ") + std::to_string(count) + what;
    };
    add(dropped.living, " living");
    add(dropped.unloaded, " unloaded");
    add(static_cast<std::int64_t>(std::ceil(dropped.counted - 0.5)), " counted");
    add(dropped.carcasses, " dead");
    if (words.empty()) return "none was alive";
    sort_range(dropped.ids);
    for (std::size_t at = 0; at < std::min(dropped.ids.size(), most_ids_named); ++at)
        words += (at == 0 ? "; ids " : ", ") + std::to_string(dropped.ids[at]);
    if (dropped.ids.size() > most_ids_named)
        words += " and " + std::to_string(dropped.ids.size() - most_ids_named) + " more";
    return "these were dropped: " + words;
}

template <class T, class Goes>
void erase_from(Buffer<T>& buffer, const Goes& goes) {
    const auto gone = std::ranges::remove_if(buffer, goes);
    buffer.truncate(buffer.size() - gone.size());
}

class SpeciesDropper {
public:
    SpeciesDropper(WorldState& state, std::span<const std::uint16_t> numbers)
        : state_(state), numbers_(numbers), dropped_(numbers.size()) {}

    std::vector<Dropped> run() && {
        drop_unloaded();
        drop_groups();
        drop_counts();
        erase_from(state_.carcasses, [&](const CarcassRecord& carcass) {
            if (!is_lost(carcass.species)) return false;
            ++dropped_[carcass.species].carcasses;
            return true;
        });
        erase_from(state_.newcomers,
                   [&](const SpawnProposal& newcomer) { return is_lost(newcomer.species); });
        erase_from(state_.ledger.arrivals, [&](const Arrival& arrival) { return is_lost(arrival.species); });
        for (const Source& source : state_.ledger.sources) {
            if (is_lost(source.species)) dropped_[source.species].was_in_use = true;
        }
        return std::move(dropped_);
    }

private:
    [[nodiscard]] bool is_lost(std::uint16_t species) const {
        return species != no_species && numbers_[species] == no_species;
    }

    void drop_unloaded() {
        Unloaded& unloaded = state_.unloaded;
        const std::vector<std::uint32_t> unrecorded = unrecorded_away(state_);
        std::vector<std::uint32_t> unrecorded_slots = unrecorded_parked_slots(state_);
        // Version 1 did not note whose slots these are. An animal that finds its own gone takes another.
        for (std::uint32_t group = 0; group < state_.groups.size(); ++group) {
            for (std::uint32_t left = is_lost(state_.groups[group].species) ? unrecorded[group] : 0; left > 0;
                 --left) {
                release_parked_slot(state_, unrecorded_slots.back());
                unrecorded_slots.pop_back();
            }
        }
        std::uint32_t next = 0;
        std::uint32_t kept = 0;
        for (UnloadedBox& box : unloaded.boxes) {
            for (std::uint32_t left = box.animals; left > 0; --left) {
                const UnloadedRecord animal = unloaded.animals[next++];
                const std::uint16_t species = state_.groups[animal.group].species;
                if (!is_lost(species)) {
                    unloaded.animals[kept++] = animal;
                    continue;
                }
                dropped_[species].ids.push_back(animal.id);
                release_parked_slot(state_, animal.slot);
                --box.animals;
            }
        }
        unloaded.animals.truncate(kept);
    }

    void drop_groups() {
        for (std::uint32_t group_index = 0; group_index < state_.groups.size(); ++group_index) {
            Group& group = state_.groups[group_index];
            if (group.lifetime == GroupLifetime::disbanded || !is_lost(group.species)) continue;
            Dropped& dropped = dropped_[group.species];
            dropped.was_in_use = true;
            dropped.living += group.size;
            dropped.unloaded += group.away;
            state_.counters.removals += group.away;
            each_member(state_.animals, group, [&](std::uint32_t index) {
                // One that has been killed is among the deaths already.
                state_.counters.removals += state_.animals.has(index, flag::dying) ? 0 : 1;
                dropped.ids.push_back(state_.animals.records[index].id);
                clear_components(state_, state_.animals.records[index].slot);
                state_.animals.remove(index);
            });
            group = {};
            group.tier = Tier::dormant;
            group.lifetime = GroupLifetime::disbanded;
            static_cast<void>(state_.disbanded_groups.append(group_index));  // There is room for every group.
        }
        const auto is_gone = [&](std::uint32_t group_index) {
            return state_.groups[group_index].lifetime == GroupLifetime::disbanded;
        };
        erase_from(state_.awake_groups, is_gone);
        erase_from(state_.depleted_groups, is_gone);
        erase_from(state_.raids, [&](const Raid& raid) { return is_gone(raid.group); });
    }

    void drop_counts() {
        RegionGrid& regions = state_.regions;
        std::uint32_t kept = 0;
        for (std::uint32_t at = 0; at < regions.stocks.size(); ++at) {
            const std::uint16_t species = regions.counted[at % regions.counted.size()].species;
            if (is_lost(species)) {
                dropped_[species].counted += regions.stocks[at].count;
                dropped_[species].was_in_use = true;
            } else {
                regions.stocks[kept++] = regions.stocks[at];
            }
        }
        regions.stocks.truncate(kept);
        erase_from(regions.counted, [&](const Counted& kind) { return is_lost(kind.species); });
        if (!regions.counted.empty()) return;
        regions.areas.clear();
        regions.live.clear();
    }

    WorldState& state_;
    std::span<const std::uint16_t> numbers_;
    std::vector<Dropped> dropped_;
};

}  // namespace

void drop_lost_species(WorldState& state, const SaveHeader& header, std::span<const std::uint16_t> numbers,
                       Changes& changes) {
    std::vector<Dropped> dropped = SpeciesDropper(state, numbers).run();
    for (std::size_t species = 0; species < dropped.size(); ++species) {
        const std::string& id = header.species[species].id;
        const bool cosmetic = state.species_table.find(id).has_value();
        const bool lost_any = dropped[species].was_in_use || dropped[species].carcasses > 0;
        if (numbers[species] != no_species || (cosmetic && !lost_any)) continue;
        changes.note("the species " + in_quotes(id) +
                     (cosmetic ? " has become cosmetic" : " is no longer in the map") + ", and " +
                     dropped_in_words(dropped[species]));
    }
}

}  // namespace veld
