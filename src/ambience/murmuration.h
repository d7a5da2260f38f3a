// Murmurations. A cloud is one such flock, and a boid is one of its birds.
#pragma once

#include "ambience/neighbourhood.h"
#include "base/reflect.h"
#include "veld/ambience.h"
#include "world/store/state.h"

namespace veld {

/// What only a boid itself needs. Heights are metres above its cloud's home.
struct BoidState {
    Vec3f push;        ///< Metres a second, each second, until it next steers.
    float fright = 0;  ///< 0 to 1.
    Neighbours neighbours{};
    float floor = 0;  ///< The higher of the ground under it and ahead of it, when it last looked.
    float bank = 0;   ///< Radians.
    float lift = 0;   ///< Metres by which it is shown higher, to be out of the ground.

    static void list(auto& self, auto& visit) {
        visit("push", self.push);
        visit("fright", self.fright);
        visit("neighbours", self.neighbours);
        visit("floor", self.floor);
        visit("bank", self.bank);
        visit("lift", self.lift);
    }
};

/// A wave that runs through a cloud and pushes its birds to and fro.
struct Ripple {
    float bearing = 0;  ///< Radians.
    float phase = 0;    ///< 0 to 1.

    static void list(auto& self, auto& visit) {
        visit("bearing", self.bearing);
        visit("phase", self.phase);
    }
};

struct BoidFlock {
    // From the map.
    Traits traits;
    Murmuration rules;
    float acceleration = 0;
    float climb_rate = 0;
    float wingbeats = 0;
    float detail_distance = 0;
    float draw_distance = 0;
    float radius = 0;  ///< Metres that its birds fill at rest, seen from above.
    Run threats;       ///< In the ambience's tags.
    std::uint16_t species = 0;
    Run boids;

    std::uint64_t first_id = 0;
    std::uint64_t steps = 0;
    std::uint32_t draws = 0;
    bool awake = true;
    Vec3 home;  ///< On the ground.
    Vec3f centre;
    float extent = 0;        ///< Metres from the centre to the farthest bird, seen from above.
    float heading = 0;       ///< Radians.
    float turning = 0;       ///< Radians a second.
    float wander_force = 0;  ///< The turning that it tends to while near home.
    float rise = 0;          ///< Metres above its flight height that it tends to.
    float whim_left = 0;     ///< Seconds.
    float calm = 0;          ///< Seconds since a bird was last in a threat's way.
    Vec3f cleft;             ///< The level direction along which it last parted.
    std::array<Ripple, 3> ripples{};

    [[nodiscard]] std::uint32_t neighbours() const { return std::min(rules.neighbours, boids.count - 1); }
    [[nodiscard]] Vec3 in_world(Vec3f place) const {
        return {home.x + place.x, home.y + place.y, home.z + place.z};
    }

    static void list(auto& self, auto& visit) {
        visit("first_id", self.first_id);
        visit("steps", self.steps);
        visit("draws", self.draws);
        visit("awake", self.awake);
        visit("home", self.home);
        visit("centre", self.centre);
        visit("extent", self.extent);
        visit("heading", self.heading);
        visit("turning", self.turning);
        visit("whim", self.wander_force);
        visit("rise", self.rise);
        visit("whim_left", self.whim_left);
        visit("calm", self.calm);
        visit("cleft", self.cleft);
        visit("ripples", self.ripples);
    }
};

/// Its depth over its width, at rest.
inline constexpr float cloud_flatness = 0.4F;

/// Seconds of calm after which a fright is a new event.
inline constexpr float calm_between_frights = 3;
/// Seconds of calm after which nothing of a fright is left.
inline constexpr float full_calm = 40;

/// A threat, from a flock's home.
struct BoidThreat {
    Vec3f place;
    Vec3f sweep;  ///< Where it will soon be from there, as the birds see it.
};

/// What every boid of a cloud steers by in one step.
struct Guidance {
    struct Wave {
        Vec3f along;  ///< Cycles for each metre.
        Vec3f push;   ///< Metres a second.
        float phase = 0;
    };

    Vec3f course;  ///< Metres a second.
    std::array<Wave, 3> waves{};
    std::array<BoidThreat, 8> raiders{};
    std::uint32_t raider_count = 0;
};

// murmuration.cpp: what a cloud decides.
[[nodiscard]] bool add_cloud(AmbienceState& state, const WorldState& world, const Species& species,
                             const Population& population, Vec2 home);
void step_clouds(AmbienceState& state, const WorldState& world);

// boid_steering.cpp: how each boid flies.
/// Sets the push of a run of the cloud's boids, to last `seconds`. Gives one that is in a threat's way, if
/// any is.
std::optional<std::uint32_t> steer_boids(const BoidFlock& boid_flock, const Guidance& guidance,
                                         std::span<const Boid> boids, std::span<BoidState> boid_states,
                                         Run turn, float seconds);
/// Moves them all by a step, and measures the cloud.
void move_boids(BoidFlock& boid_flock, std::span<Boid> boids, std::span<const BoidState> boid_states);
/// Sets each boid's lift for the moment that is to be shown.
void lift_motes(AmbienceState& state, const WorldState& world);
void show_motes(AmbienceState& state);

}  // namespace veld
