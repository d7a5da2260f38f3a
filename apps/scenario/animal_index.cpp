// The search spreads along x from the place, until nothing farther along could be nearer.
#include "scenario/animal_index.h"

#include <algorithm>
#include <limits>

#include "scenario/geometry.h"

namespace veld::scenario {
namespace {

std::pair<std::uint16_t, double> place_in_roll(const AnimalIndex::Entry& entry) {
    return {entry.species, entry.position.x};
}

}  // namespace

AnimalIndex::AnimalIndex(const World& world) {
    for (const Animal& animal : world.animals()) {
        if (animal.health > 0)
            entries_.push_back({animal.species, flat(animal.position), animal.handle, animal.group});
    }
    std::ranges::stable_sort(entries_, {}, place_in_roll);
}

AnimalIndex::Entry AnimalIndex::nearest(std::uint16_t species, Vec2 to) const {
    Entry found;
    double least = std::numeric_limits<double>::max();
    const auto spread = [&](auto entry, const auto& end) {
        for (; entry != end && entry->species == species && std::abs(entry->position.x - to.x) < least;
             ++entry) {
            if (distance(entry->position, to) >= least) continue;
            least = distance(entry->position, to);
            found = *entry;
        }
    };
    const auto middle = std::ranges::lower_bound(entries_, std::pair(species, to.x), {}, place_in_roll);
    spread(middle, entries_.end());
    spread(std::make_reverse_iterator(middle), entries_.rend());
    return found;
}

AnimalHandle middle_of_species(const World& world, std::uint16_t species) {
    Centroid middle;
    for (const Animal& animal : world.animals()) {
        if (animal.species == species) middle.add(animal.position);
    }
    return middle.count() > 0 ? AnimalIndex(world).nearest(species, flat(middle.mean())).handle
                              : AnimalHandle();
}

}  // namespace veld::scenario
