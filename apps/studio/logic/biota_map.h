// A climate laid over the map, the life that it holds, and the list of what lives in each cell.
#pragma once

#include "studio/logic/tints.h"

namespace veld::studio {

/// An archetype in a cell, with its duplicates added up.
struct BiotaLine {
    std::string label{};  ///< It begins with the count if that is more than 1.
    std::string lineage{};
    std::uint32_t count = 0;
    std::uint32_t points = 0;
};

struct CellLife {
    CellClimate climate{};
    Biome biome = Biome::water;
    struct Kingdom {
        float density = 0;
        std::uint32_t budget = 0;  ///< Points.
        std::uint32_t spent = 0;
        std::vector<BiotaLine> lines{};
    };
    std::array<Kingdom, 3> kingdoms{};  ///< By `LifeKind`.
};

class BiotaMap {
public:
    /// From the map's own climate. A map with none gets one that is `assumed` in the open, wetter in forests
    /// and by water, and colder on high ground.
    [[nodiscard]] static Result<BiotaMap> create(const Map& map, const Ground& ground,
                                                 const BiotaSettings& settings,
                                                 const CellClimate& assumed = {});

    /// With the map's seed and settings, it is the population that stocks the map's regions.
    void generate(std::uint64_t seed) { biota_.generate(seed); }
    [[nodiscard]] bool has_population() const { return biota_.has_population(); }

    [[nodiscard]] const Lattice& lattice() const { return lattice_; }
    /// Of a cell of the lattice.
    [[nodiscard]] CellLife life_in(std::uint32_t cell) const;
    [[nodiscard]] LandTint density_tint(LifeKind kind) const;
    [[nodiscard]] LandTint biome_tint() const;

private:
    BiotaMap(Biota biota, const Lattice& lattice, std::vector<std::optional<std::uint32_t>> cells)
        : biota_(std::move(biota)), lattice_(lattice), cells_(std::move(cells)) {}

    Biota biota_;
    Lattice lattice_;
    /// The climate's cell for each of the lattice's. One that the climate does not list is water.
    std::vector<std::optional<std::uint32_t>> cells_;
};

}  // namespace veld::studio
