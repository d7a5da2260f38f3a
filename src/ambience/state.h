// Everything in an ambience.
#pragma once

#include "ambience/critter.h"
#include "ambience/flock.h"
#include "ambience/murmuration.h"
#include "base/names.h"

namespace veld {

/// Critters and murmurations move in steps of this many seconds, so that no frame rate can change a path.
inline constexpr double ambient_step = 1.0 / 30;
inline constexpr auto ambient_step_f = static_cast<float>(ambient_step);

struct AmbienceState {
    /// Ids start here, clear of any animal's unless a world spawns a billion.
    static constexpr std::uint64_t first_id = 1'000'000'000;

    explicit AmbienceState(const Allocator& allocator) : memory(allocator) {}

    Memory memory;

    // From the map.
    std::uint64_t seed = 0;
    std::uint64_t layout = 0;  ///< A hash of all in the map that shapes critters and murmurations.
    std::size_t most_birds = 0;
    Buffer<CritterKind> kinds{memory};
    Names kind_ids{memory};  ///< In step with `kinds`.
    Buffer<float> weights{memory};
    Buffer<Waypoint> waypoints{memory};  ///< By x.
    Buffer<std::uint64_t> tags{memory};  ///< The hashes of those that its species watch or fear.

    std::uint64_t last_id = 0;
    std::uint64_t last_stream = 0;
    double time = 0;
    double ahead = 0;  ///< Seconds by which the last step lies beyond the moment that is shown.
    Vec2 focus;
    Buffer<Flock> flocks{memory};
    Buffer<Creature> birds{memory};  ///< Each flock's are together.
    Buffer<Flier> fliers{memory};    ///< In step with `birds`.
    Buffer<BoidFlock> boid_flocks{memory};
    Buffer<Boid> boids{memory};             ///< Each cloud's are together.
    Buffer<BoidState> boid_states{memory};  ///< In step with `boids`.
    Buffer<CritterInstance> instances{memory};
    Buffer<Post> perches{memory};  ///< The triggers of pooled species.
    AmbienceCounters counters;

    // For the host, and for a step's own use.
    Buffer<Creature> shown{memory};
    Buffer<Creature> visible{memory};
    Buffer<Event> events{memory};
    Neighbourhood neighbourhood{memory};

    std::uint64_t next_id() { return first_id + ++last_id; }

    /// Where these tags lie in `tags`, to which they are added unless they are there. Nothing without room.
    [[nodiscard]] std::optional<Run> store_tags(std::span<const std::string> names) {
        const auto same = [](std::uint64_t hash, const std::string& name) { return hash == hash_of(name); };
        const auto first =
            static_cast<std::uint32_t>(std::ranges::search(tags, names, same).begin() - tags.begin());
        if (first == tags.size()) {
            if (!tags.reserve_more(names.size())) return std::nullopt;
            for (const std::string& name : names) tags.push(hash_of(name));
        }
        return Run{first, static_cast<std::uint32_t>(names.size())};
    }
    [[nodiscard]] TagList tags_in(Run run) const { return tags.part(run.first, run.count); }

    /// So that no frame allocates.
    [[nodiscard]] bool reserve_results(std::size_t more_critters = 0) {
        const std::size_t critters = instances.size() + more_critters;
        const std::size_t most = most_birds + boids.size() + critters;
        return shown.reserve(most) && visible.reserve(most) &&
               events.reserve(2 * (critters + flocks.size() + boid_flocks.size()));
    }

    static void list(auto& self, auto& visit) {
        visit("layout", self.layout);
        visit("last_id", self.last_id);
        visit("last_stream", self.last_stream);
        visit("time", self.time);
        visit("ahead", self.ahead);
        visit("focus", self.focus);
        visit("flocks", self.flocks);
        visit("birds", self.birds);
        visit("fliers", self.fliers);
        visit("clouds", self.boid_flocks);
        visit("motes", self.boids);
        visit("minds", self.boid_states);
        visit("dwellers", self.instances);
        visit("perches", self.perches);
        visit("counters_near_thinks", self.counters.near_thinks);
        visit("counters_far_thinks", self.counters.far_thinks);
        visit("counters_dormant_skips", self.counters.dormant_skips);
        visit("counters_scatter_events", self.counters.scatter_events);
        visit("counters_flyovers", self.counters.flyovers);
        visit("counters_flyovers_completed", self.counters.flyovers_completed);
    }
};

/// Fills a new ambience from its map. False when memory runs out.
[[nodiscard]] bool stock_ambience(AmbienceState& state, const Map& map, const WorldState& world,
                                  std::vector<Warning>* warnings);
/// Writes `shown` afresh.
void show(AmbienceState& state);

}  // namespace veld
