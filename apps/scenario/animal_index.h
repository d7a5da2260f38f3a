// A world's living animals at one moment, sorted so that many can ask which is nearest.
#pragma once

#include "veld/world.h"

namespace veld::scenario {

class AnimalIndex {
public:
    struct Entry {
        std::uint16_t species = 0;
        Vec2 position{};
        AnimalHandle handle{};
        std::uint32_t group = 0;
    };

    explicit AnimalIndex(const World& world);

    /// An entry with no handle, and in no group, if the species has none.
    [[nodiscard]] Entry nearest(std::uint16_t species, Vec2 to) const;

private:
    std::vector<Entry> entries_;  ///< By species, and then along x.
};

/// The living member that is nearest to the middle of them all. None if there is none.
[[nodiscard]] AnimalHandle middle_of_species(const World& world, std::uint16_t species);

}  // namespace veld::scenario
