// Flocks and their birds, and what they can see of the world.
#pragma once

#include <optional>

#include "base/random.h"
#include "base/reflect.h"
#include "veld/ambience.h"
#include "world/store/state.h"

namespace veld {

/// Metres from its spot within which a bird touches down.
inline constexpr float touchdown = 0.25F;

/// The numbers of a species' `Flight`, in the ambience's own memory.
struct Wings {
    float acceleration;
    float climb_rate;
    float wingbeats;
    float orbit_radius;
    Interval retarget;
    float landing_chance;
    Interval landed;
    Interval scatter;
    float scatter_distance;
    float scatter_height;
    float rank_back;
    float rank_out;
    float detail_distance;
    float draw_distance;
    Run threats;  ///< In the ambience's tags.
    Passability footing;
};

/// What only the simulation needs of a bird.
struct Flier {
    Vec3 velocity;
    Vec2f slot;       ///< Its place in the flock: beside and behind the leader, or on the orbit.
    float lift = 0;   ///< Metres above the flock's height.
    Vec2 goal;        ///< Where it scatters to, or lands.
    float timer = 0;  ///< Seconds left of scattering or pecking.

    static void list(auto& self, auto& visit) {
        visit("velocity", self.velocity);
        visit("slot_x", self.slot.x);
        visit("slot_z", self.slot.z);
        visit("lift", self.lift);
        visit("goal", self.goal);
        visit("timer", self.timer);
    }
};

struct Flock {
    Traits traits;
    Stocking stocking;
    Wings wings;
    std::uint16_t species = 0;
    Run birds;  ///< None while a flyover waits.
    std::uint32_t draws = 0;
    float think_in = 0;  ///< Seconds.
    float wait = 0;      ///< Seconds until the next flyover, or a resident's next target.
    float age = 0;       ///< Seconds since a flyover set out.
    float height = 0;    ///< Metres above the ground.
    Vec2 home;
    Vec2 lead;       ///< A flyover's leading point, or a resident's target.
    Vec2f course;    ///< A flyover's direction; none for a resident.
    float left = 0;  ///< Metres of a flyover still to go.

    [[nodiscard]] bool resident() const { return stocking.flyover_interval_max == 0; }

    /// The rest comes from the map.
    static void list(auto& self, auto& visit) {
        visit("birds_first", self.birds.first);
        visit("birds_count", self.birds.count);
        visit("draws", self.draws);
        visit("think_in", self.think_in);
        visit("wait", self.wait);
        visit("age", self.age);
        visit("height", self.height);
        visit("home", self.home);
        visit("lead", self.lead);
        visit("course_x", self.course.x);
        visit("course_z", self.course.z);
        visit("left", self.left);
    }
};

template <>
struct Reflect<Creature> {
    static void list(auto& self, auto& visit) {
        visit("id", self.id);
        visit("behaviour", self.activity);
        visit("position", self.position);
        visit("yaw", self.yaw);
        visit("pitch", self.pitch);
        visit("speed", self.speed);
        visit("phase", self.phase);
    }
};

/// One flock's turn.
struct Sky {
    AmbienceState& state;
    const WorldState& world;
    Flock& flock;
    std::uint32_t number;  ///< The flock's, from 1.
    Random& random;

    [[nodiscard]] std::span<Creature> birds() const;
    [[nodiscard]] std::span<Flier> fliers() const;
    [[nodiscard]] float between(Interval band) const { return random.between(band.low, band.high); }
    /// The top of whatever lies at a place: land, water or a roof.
    [[nodiscard]] double floor_at(Vec2 at) const;
    void report(EventKind kind, const Creature& bird) const;
};

// flock.cpp: what a flock decides.
/// Adds one flock of a population, with its first birds if it is resident. False when memory runs out.
[[nodiscard]] bool add_flock(AmbienceState& state, const WorldState& world, const Species& species,
                             const Population& population, Vec2 home);
void run_flocks(AmbienceState& state, const WorldState& world, double seconds);
/// After a load, tells each bird its flock. False unless each is in exactly one.
[[nodiscard]] bool regather(AmbienceState& state);

// flight.cpp: how each bird gets where its flock wants it.
void fly(const Sky& sky, Creature& bird, Flier& flier, float seconds);
/// From a flyover's leading point to a bird's place.
[[nodiscard]] Vec2 place_in_formation(const Flock& flock, const Flier& flier);

}  // namespace veld
