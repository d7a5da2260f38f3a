// Which overlays are on, and their data, which is worked out again only when it is stale.
#pragma once

#include "studio/logic/biota_map.h"
#include "studio/logic/marks.h"
#include "studio/logic/reach.h"
#include "studio/logic/session.h"

namespace veld::studio {

/// The heat maps are in the order of `HeatKind`, and the densities in that of `LifeKind`.
enum class LandLayer : std::uint8_t {
    none,
    presence,
    routes,
    kills,
    mass,
    placement,
    reach,
    biomes,
    flora,
    fauna,
    funga
};

[[nodiscard]] constexpr bool is_heat(LandLayer layer) {
    return layer >= LandLayer::presence && layer <= LandLayer::mass;
}
[[nodiscard]] constexpr bool is_biota(LandLayer layer) {
    return layer >= LandLayer::biomes;
}

class Overlays {
public:
    MarkLayers marks;
    LandLayer land = LandLayer::none;
    std::string placed_species;
    std::string walking_species;        ///< Whose reach is shown.
    std::optional<std::uint32_t> cell;  ///< Of the biota's lattice: the one whose life is listed.

    // Call `remake_biota` after changing these.
    BiotaSettings params;
    CellClimate assumed{12, 0.3F};  ///< For a map with no climate.

    /// Takes the parameters and the seed of a map that has been opened, and forgets the population.
    void start(const Session& session);
    /// Call in every frame. If it fails, the land's layer is turned off.
    Status refresh(const Session& session);
    void remake_biota() { biota_.reset(); }
    /// The first is with the map's seed, and each later one with the next.
    Status generate_biota(const Session& session);

    /// The start of a way to test, then its goal, and then another start.
    void add_way_end(Vec3 at);
    void clear_way();
    [[nodiscard]] const std::vector<Vec3>& way_ends() const { return way_ends_; }
    /// Null until it has both ends.
    [[nodiscard]] const WayTest* way() const { return way_ ? &*way_ : nullptr; }

    /// Null when the land is not coloured.
    [[nodiscard]] const LandTint* tint() const { return tint_ ? &*tint_ : nullptr; }
    /// Null unless they are shown.
    [[nodiscard]] const PlacementView* placement() const;
    /// Null until it is first needed.
    [[nodiscard]] const BiotaMap* biota() const { return biota_ ? &*biota_ : nullptr; }
    [[nodiscard]] std::optional<std::uint64_t> biota_seed() const { return seed_; }

private:
    /// What the reach was worked out for.
    struct ReachTerms {
        std::string species{};
        std::array<double, 4> window{};
        std::vector<bool> open_gates{};

        bool operator==(const ReachTerms&) const = default;
    };

    Status make_reach(const Session& session);
    Status make_biota(const Session& session);
    Status make_tint(const Session& session);

    std::uint64_t edition_ = 0;
    std::optional<LandTint> tint_;
    LandLayer tinted_ = LandLayer::none;
    std::uint64_t tinted_at_ = 0;
    const Census* tinted_census_ = nullptr;
    std::optional<PlacementView> placement_;
    std::string scored_species_;
    ReachTerms reach_terms_;
    std::vector<Vec3> way_ends_;
    std::optional<WayTest> way_;
    std::optional<BiotaMap> biota_;
    std::optional<std::uint64_t> seed_;
};

}  // namespace veld::studio
