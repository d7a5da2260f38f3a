// Scores a jittered lattice of candidates by a species' preferences, and keeps the best that are far apart.
#include "ecology/placement.h"

#include <algorithm>
#include <array>

#include "base/hasher.h"
#include "base/random.h"
#include "base/text.h"
#include "ground/outline.h"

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
        if (species.preferences.shore != 0) shore_ = nearness_to_shore(ground, at);
        if (body.least_depth > 0 || species.preferences.shore > 0) {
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

    [[nodiscard]] double score(const Preferences& liking) const {
        const double cover = saturate(std::max(cover_, trees_ / trees_for_full_cover));
        const double fringe = std::max(0.0, 1 - fringe_falloff * std::abs(cover - ideal_fringe));
        return liking.cover * cover + liking.fringe * fringe + liking.relief * relief_ + liking.room * room_ +
               liking.shore * shore_;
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

struct Candidate {
    double score = 0;
    SpawnArea area;
};

}  // namespace

std::vector<SpawnArea> spawn_areas_for(const Map& map, const Ground& ground, const Population& population,
                                       std::vector<Warning>* warnings) {
    if (!population.spawn_areas.empty() || population.stocking.groups == 0) return population.spawn_areas;
    const Species& species = *map.find_species(population.species);
    Random random(map.wildlife.seed, hash_bytes(species.id.data(), species.id.size()), Purpose::placement);

    const std::vector<Vec2> points = lattice(map, random);
    // A metre, rounded up to what a file can hold.
    const double least_radius = -tidied(-1, map.unit);
    std::vector<Candidate> candidates;
    std::array<std::uint32_t, rule_count> rejections{};
    for (const Vec2 point : points) {
        const Site site(map, ground, species, point);
        const double score = site.score(species.preferences) + random.between(0, score_noise);
        for (std::size_t rule = 0; rule < rule_count; ++rule) rejections[rule] += site.breaks(rule) ? 1 : 0;
        if (site.slack() < 0) continue;
        // Small enough that a home anywhere in it keeps the rules too.
        const double radius =
            tidied(std::min<double>(site.slack(), population.traits.roam_radius / 2), map.unit);
        candidates.push_back(
            {score, {point, static_cast<float>(std::max(radius, least_radius)), population.place}});
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);

    std::vector<SpawnArea> areas;
    for (const Candidate& candidate : candidates) {
        const auto crowds = [&](const SpawnArea& taken) {
            return length(taken.centre - candidate.area.centre) <
                   spacing_in_roam_radii * population.traits.roam_radius;
        };
        if (areas.size() < population.stocking.groups && std::ranges::none_of(areas, crowds))
            areas.push_back(candidate.area);
    }
    if (areas.empty() && warnings != nullptr) {
        auto* const worst = std::ranges::max_element(rejections);
        warnings->push_back(
            {"found nowhere for " + in_quotes(species.id) + " to live: " + std::to_string(*worst) + " of " +
                 std::to_string(points.size()) + " candidates lie " +
                 std::string(rule_names[worst - rejections.begin()]) + "; give it `spawn_areas`",
             population.place});
    }
    return areas;
}

}  // namespace veld
