// Scores a jittered lattice of candidates by a species' preferences, and keeps the best that are far apart.
#include "ecology/placement.h"

#include <algorithm>
#include <array>

#include "base/float_mode.h"
#include "base/hasher.h"
#include "base/random.h"
#include "base/text.h"
#include "document/reader.h"
#include "ground/outline.h"
#include "map/map_check.h"
#include "veld/placement.h"

namespace veld {
namespace {

// Metres, unless a name says otherwise.
constexpr double edge_margin = 6;
constexpr double least_step = 6;
constexpr double steps_across = 14;
constexpr double most_candidates = 4096;
constexpr float jitter_share = 0.4F;
constexpr float score_noise = 0.12F;
constexpr double spacing_in_roam_radii = 1.7;
constexpr double water_clearance = 3.5;
constexpr double road_clearance = 2.5;
constexpr double structure_clearance = 24;
constexpr double actor_clearance = 15;
constexpr double cover_reach = 26;
constexpr double trees_for_full_cover = 12;
constexpr double full_room = 90;
/// The amount of cover that makes the best fringe, and how fast a fringe worsens away from it.
constexpr double ideal_fringe = 0.28;
constexpr double fringe_falloff = 1.6;

/// In the order of `Objection`.
enum Rule : std::uint8_t { blocked, water, road, structure, actor, keep_out, rule_count };

constexpr std::array<std::string_view, rule_count> rule_names{
    "where it cannot walk or swim", "within 3.5 m of water",   "within 2.5 m of a road",
    "within 24 m of a structure",   "within 15 m of an actor", "inside a keep-out zone"};

/// 1 where land and water meet, falling to 0 at 40 m from there on either side.
double nearness_to_shore(const Ground& ground, Vec2 at) {
    constexpr int rings = 8;
    constexpr int probes = 12;
    constexpr double ring_width = 5;
    const auto is_wet = [&](Vec2 place) {
        return ground.surface(at_height(place, ground.default_level())).water_depth > 0;
    };
    const bool wet = is_wet(at);
    for (int ring = 1; ring <= rings; ++ring) {
        for (int probe = 0; probe < probes; ++probe) {
            const Vec2 way = widened(facing(full_turn * static_cast<float>(probe) / probes));
            if (is_wet(at + way * (ring * ring_width)) != wet) return 1 - (ring - 1.0) / rings;
        }
    }
    return 0;
}

/// What is around one candidate.
class Site {
public:
    Site(const Map& map, const Ground& ground, const Species& species, Vec2 at) : at_(at) {
        const Passability& body = species.passability;
        slack_.fill(full_room);
        for (const Feature& feature : map.terrain.features) note(feature);
        for (const ScriptedActor& person : map.staging.actors) {
            if (person.kind != ActorKind::marker) note_neighbour(actor, person.position, actor_clearance);
        }
        if (species.placement.shore != 0) shore_ = nearness_to_shore(ground, at);
        if (body.least_depth > 0 || species.placement.shore > 0) {
            slack_[water] = full_room;
        } else if (map.terrain.sea_level || map.ground || map.terrain.source.fill != nullptr) {
            note_shore(ground);
        }
        // Water is the more telling of the two reasons.
        if (!breaks(water) && !ground.is_open(body, at_height(at, ground.default_level())))
            slack_[blocked] = -1;
    }

    [[nodiscard]] bool breaks(std::size_t rule) const { return slack_[rule] < 0; }
    /// Metres that it could move and still keep every rule.
    [[nodiscard]] double slack() const { return std::ranges::min(slack_); }

    [[nodiscard]] SiteScore scored(const PlacementSettings& liking) const {
        const double cover = saturate(std::max(cover_, trees_ / trees_for_full_cover));
        const double fringe = std::max(0.0, 1 - fringe_falloff * std::abs(cover - ideal_fringe));
        SiteScore site{.position = at_};
        const auto weigh = [&](float PlacementSettings::* term, double measure) {
            site.terms.*term = static_cast<float>(liking.*term * measure);
            site.score += liking.*term * measure;
        };
        weigh(&PlacementSettings::cover, cover);
        weigh(&PlacementSettings::fringe, fringe);
        weigh(&PlacementSettings::relief, relief_);
        weigh(&PlacementSettings::room, room_);
        weigh(&PlacementSettings::shore, shore_);
        for (std::size_t rule = 0; rule < rule_count; ++rule) {
            if (breaks(rule)) site.objections.push_back(static_cast<Objection>(rule));
        }
        return site;
    }

private:
    void limit(Rule rule, double slack) { slack_[rule] = std::min(slack_[rule], slack); }

    void note_neighbour(Rule rule, Vec2 position, double clearance) {
        limit(rule, length(position - at_) - clearance);
        room_ = std::min(room_, length(position - at_) / full_room);
    }

    void note(const Feature& feature) {
        const Outline outline = Outline::of(feature.shape);
        // 1 in its middle, falling to 0 at `reach` metres outside it.
        const auto nearness = [&](double reach) {
            const double deepest =
                outline.kind == ShapeKind::line ? outline.width / 2 : outline.inset(outline.centre());
            return saturate((outline.inset(at_) + reach) / (std::max(deepest, 1.0) + reach));
        };
        switch (feature.kind) {
            case FeatureKind::water: limit(water, -outline.inset(at_) - water_clearance); break;
            case FeatureKind::road: limit(road, -outline.inset(at_) - road_clearance); break;
            case FeatureKind::keep_out: limit(keep_out, -outline.inset(at_)); break;
            case FeatureKind::structure:
                note_neighbour(structure, outline.centre(), structure_clearance);
                break;
            case FeatureKind::forest: cover_ = std::max(cover_, nearness(cover_reach)); break;
            case FeatureKind::tree: trees_ += length(outline.centre() - at_) <= cover_reach ? 1 : 0; break;
            case FeatureKind::hill:
            case FeatureKind::raise:
                if (feature.height.value_or(0) > 0) relief_ = std::max(relief_, nearness(0));
                break;
            default: break;
        }
    }

    /// The sea and the host's water have no outline, so their shores are felt for.
    void note_shore(const Ground& ground) {
        constexpr int probes = 8;
        for (const double rings : {1.0, 2.0, 3.0}) {
            for (int probe = 0; probe < probes; ++probe) {
                const Vec2 way = widened(facing(full_turn * static_cast<float>(probe) / probes));
                if (ground.surface(at_height(at_ + way * (rings * water_clearance), ground.default_level()))
                        .water_depth > 0) {
                    return limit(water, (rings - 2) * water_clearance);
                }
            }
        }
    }

    Vec2 at_;
    std::array<double, rule_count> slack_{};
    double cover_ = 0;
    double trees_ = 0;
    double relief_ = 0;
    double room_ = 1;
    double shore_ = 0;
};

/// To what a file would be written with, so that writing the areas out changes nothing.
double tidied(double metres, double unit) {
    return std::floor(metres / unit * 100) / 100 * unit;
}

std::vector<Vec2> lattice(const Map& map, Random& random) {
    const Vec2 origin = map.ground ? map.ground->bounds().low : map.terrain.origin;
    const Vec2 size = map.ground ? map.ground->bounds().high - origin : map.terrain.size;
    const double margin = std::min({edge_margin, size.x / 4, size.z / 4});
    const Vec2 usable = size - Vec2{margin, margin} * 2;
    const double step = std::max({least_step, std::min(usable.x, usable.z) / steps_across,
                                  std::sqrt(usable.x * usable.z / most_candidates)});
    const std::int32_t columns = std::max(1, floor_of(usable.x / step));
    const std::int32_t rows = std::max(1, floor_of(usable.z / step));
    std::vector<Vec2> points;
    for (std::int32_t row = 0; row < rows; ++row) {
        for (std::int32_t column = 0; column < columns; ++column) {
            const double x = (column + 0.5 + random.spread(jitter_share)) * usable.x / columns;
            const double z = (row + 0.5 + random.spread(jitter_share)) * usable.z / rows;
            const Vec2 at = origin + Vec2{margin + x, margin + z};
            points.push_back({tidied(at.x, map.unit), tidied(at.z, map.unit)});
        }
    }
    return points;
}

struct Candidate : PlacementCandidate {
    float radius = 0;
};

/// Whether a walker cannot get `range` metres from a place, as on a roof, a crag or in a yard.
bool is_shut_in(const Ground& ground, const Species& species, Vec2 place, double range) {
    if (species.habitat() != Habitat::land || species.ambient()) return false;
    constexpr int ways = 8;
    const Vec3 hint = at_height(place, ground.default_level());
    const Vec3 at = at_height(place, ground.surface(hint).height);
    for (int way = 0; way < ways; ++way) {
        const Vec2 end = place + widened(facing(full_turn * static_cast<float>(way) / ways)) * range;
        if (ground.connected_nearby(species.passability, at, at_height(end, at.y))) return false;
    }
    return true;
}

std::vector<Candidate> weigh_candidates(const Map& map, const Ground& ground, const Population& population) {
    const Species& species = *map.find_species(population.species);
    Random random(map.wildlife.seed, hash_bytes(species.id.data(), species.id.size()), Purpose::placement);
    // A metre, rounded up to what a file can hold.
    const double least_radius = -tidied(-1, map.unit);
    std::vector<Candidate> candidates;
    for (const Vec2 point : lattice(map, random)) {
        const Site site(map, ground, species, point);
        // Small enough that a home anywhere in it keeps the rules too.
        const double radius =
            tidied(std::min<double>(site.slack(), population.traits.roam_radius / 2), map.unit);
        candidates.push_back({{site.scored(species.placement), random.between(0, score_noise)},
                              static_cast<float>(std::max(radius, least_radius))});
    }
    std::ranges::stable_sort(candidates, std::greater(),
                             [](const Candidate& each) { return each.site.score + each.luck; });

    std::vector<Vec2> taken;
    const auto judge = [&](Candidate& candidate, bool shut_in_will_do) {
        const Vec2 at = candidate.site.position;
        const float roam = population.traits.roam_radius;
        const auto crowds = [&](Vec2 other) { return length(other - at) < spacing_in_roam_radii * roam; };
        if (std::ranges::any_of(taken, crowds)) return SiteFate::crowded;
        if (taken.size() == population.stocking.groups ||
            (!shut_in_will_do && is_shut_in(ground, species, at, roam)))
            return SiteFate::outscored;
        taken.push_back(at);
        return SiteFate::chosen;
    };
    // A place that is shut in is taken only if there is no other.
    for (const bool last_resort : {false, true}) {
        if (!taken.empty()) break;
        for (Candidate& candidate : candidates) {
            if (candidate.site.objections.empty()) candidate.fate = judge(candidate, last_resort);
        }
    }
    return candidates;
}

Result<Species> species_to_place(const Map& map, std::string_view id) {
    if (const Status valid = check_values(map); !valid) return valid.error();
    if (const Species* species = map.find_species(id)) return *species;
    return Error{ErrorCode::bad_input, "expected one of the map's species, but found " + in_quotes(id)};
}

}  // namespace

std::vector<SpawnArea> spawn_areas_for(const Map& map, const Ground& ground, const Population& population,
                                       std::vector<Warning>* warnings) {
    if (!population.spawn_areas.empty() || population.stocking.groups == 0) return population.spawn_areas;
    const std::vector<Candidate> candidates = weigh_candidates(map, ground, population);
    std::vector<SpawnArea> areas;
    std::array<std::uint32_t, rule_count> rejections{};
    for (const Candidate& candidate : candidates) {
        if (candidate.fate == SiteFate::chosen)
            areas.push_back({candidate.site.position, candidate.radius, population.place});
        for (const Objection objection : candidate.site.objections)
            ++rejections[static_cast<std::size_t>(objection)];
    }
    if (areas.empty() && warnings != nullptr) {
        const auto worst = std::ranges::max_element(rejections);
        warnings->push_back(
            {"found nowhere for " + in_quotes(population.species) + " to live: " + std::to_string(*worst) +
                 " of " + std::to_string(candidates.size()) + " candidates lie " +
                 std::string(rule_names[worst - rejections.begin()]) + "; give it `spawn_areas`",
             population.place});
    }
    return areas;
}

std::string_view describe(Objection objection) {
    const auto rule = static_cast<std::size_t>(objection);
    return rule < rule_count ? rule_names[rule] : std::string_view();
}

Result<std::vector<SiteScore>> score_sites(const Map& map, const Ground& ground, std::string_view species,
                                           std::span<const Vec2> points) {
    const StandardFloats floats;
    const Result<Species> kind = species_to_place(map, species);
    if (!kind) return kind.error();
    std::vector<SiteScore> sites;
    sites.reserve(points.size());
    for (const Vec2 point : points) {
        if (!is_coordinate(point)) return Error{ErrorCode::bad_input, "expected finite points to score"};
        sites.push_back(Site(map, ground, *kind, point).scored(kind->placement));
    }
    return sites;
}

Result<std::vector<PlacementCandidate>> survey_placement(const Map& map, const Ground& ground,
                                                         std::string_view species) {
    const StandardFloats floats;
    const Result<Species> kind = species_to_place(map, species);
    if (!kind) return kind.error();
    const auto own = std::ranges::find(map.wildlife.populations, kind->id, &Population::species);
    const std::vector<Candidate> candidates =
        weigh_candidates(map, ground, own != map.wildlife.populations.end() ? *own : Population::of(*kind));
    return std::vector<PlacementCandidate>(candidates.begin(), candidates.end());
}

}  // namespace veld
