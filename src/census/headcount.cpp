// The matching animals at one moment, by group and by species.
#include "census/headcount.h"

#include <algorithm>
#include <map>

#include "base/sorting.h"

namespace veld {

double admitted_share(const CensusFilter& filter, const Species& species) {
    if (!filter.admits(species)) return 0;
    if (species.census.category == Category::machine) return filter.admits(Sex::none) ? 1 : 0;
    return (filter.admits(Sex::female) ? 0.5 : 0) + (filter.admits(Sex::male) ? 0.5 : 0);
}

Headcount count_heads(const World& world, std::span<const Species> species, const CensusFilter& filter) {
    Headcount heads;
    heads.species.resize(species.size());
    std::vector<bool> admitted(species.size());
    for (std::size_t index = 0; index < species.size(); ++index) {
        admitted[index] = filter.admits(species[index]);
        CensusTally& tally = heads.species[index];
        tally.counted =
            admitted_share(filter, species[index]) * world.counted(static_cast<std::uint16_t>(index));
        tally.counted_mass = tally.counted * species[index].body.mass;
    }
    for (const Animal& animal : world.animals()) {
        if (animal.species >= species.size() || !admitted[animal.species] || !filter.admits(animal.sex))
            continue;
        heads.members.push_back({animal.handle, animal.id, animal.group, animal.species, animal.sex,
                                 animal.mass, animal.position});
    }
    sort_range(heads.members, {}, &CensusMember::id);

    std::map<std::uint32_t, CensusGroup> groups;
    for (const CensusMember& member : heads.members) {
        CensusGroup& group =
            groups.try_emplace(member.group, CensusGroup{member.group, member.species}).first->second;
        ++group.size;
        group.mass += member.mass;
        group.centre.x += (member.position.x - group.centre.x) / group.size;
        group.centre.z += (member.position.z - group.centre.z) / group.size;
    }
    for (const auto& [number, group] : groups) {
        heads.groups.push_back(group);
        CensusTally& tally = heads.species[group.species];
        tally.alive += group.size;
        tally.mass += group.mass;
        ++tally.groups;
    }
    for (const CensusTally& tally : heads.species) {
        heads.total.alive += tally.alive;
        heads.total.groups += tally.groups;
        heads.total.mass += tally.mass;
        heads.total.counted += tally.counted;
        heads.total.counted_mass += tally.counted_mass;
    }
    return heads;
}

}  // namespace veld
