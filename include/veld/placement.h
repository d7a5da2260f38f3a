// Why derived placement puts a species where it does, for an editor to show. docs/guides/maps.md gives the
// rules.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "veld/map.h"

namespace veld {

/// A rule of placement that a site breaks.
enum class Objection : std::uint8_t { blocked, water, road, structure, actor, keep_out };

/// An objection in words, such as `within 2.5 m of a road`.
[[nodiscard]] std::string_view describe(Objection objection);

struct SiteScore {
    Vec2 position{};
    double score = 0;           ///< The sum of `terms`.
    PlacementSettings terms{};  ///< Each of the species' preferences, times how far the site meets it.
    std::vector<Objection>
        objections{};  ///< The rules that the site breaks. With any, no group is placed here.
};

enum class SiteFate : std::uint8_t {
    chosen,
    rejected,   ///< It has objections.
    crowded,    ///< It is too near a better site that was chosen.
    outscored,  ///< Every group had a better site.
};

struct PlacementCandidate {
    SiteScore site{};
    double luck = 0;  ///< Drawn from the map's seed, and added to the score.
    SiteFate fate = SiteFate::rejected;
};

// In both, `ground` is that of a world made from `map`.

/// Scores any points for a species.
[[nodiscard]] Result<std::vector<SiteScore>> score_sites(const Map& map, const Ground& ground,
                                                         std::string_view species,
                                                         std::span<const Vec2> points);

/// The sites that placement weighs for a species, best first, and what becomes of each. It goes by the
/// species' population, as if that had no spawn areas, or with none by the species' own numbers.
[[nodiscard]] Result<std::vector<PlacementCandidate>> survey_placement(const Map& map, const Ground& ground,
                                                                       std::string_view species);

}  // namespace veld
