// Critters: their kinds, their posts and what each remembers.
#pragma once

#include <optional>

#include "base/random.h"
#include "base/reflect.h"
#include "veld/ambience.h"
#include "world/store/state.h"

namespace veld {

/// A species' `Critter`, in the ambience's own memory.
struct CritterKind {
    std::uint64_t name = 0;  ///< A hash of the species' id, by which a save knows it.
    std::uint16_t species = 0;
    Motion motion = Motion::eight;
    Habits habits;
    Run weights;  ///< Of its variants.
    Run watches;  ///< In the ambience's tags.
    float step_up = 0;
    float wading_depth = 0;
};

/// A trigger, with what it left out filled in.
struct Post {
    static constexpr std::uint32_t any_variant = UINT32_MAX;

    std::uint64_t id = 0;
    std::uint64_t name = 0;  ///< Its kind's.
    std::uint32_t kind = 0;  ///< Follows from the name.
    std::uint32_t variant = any_variant;
    bool by_game = false;
    bool directed = false;
    Vec3 foot;  ///< On the ground.
    float height = 0;
    float speed = 0;
    float direction = 0;
    float radius = 0;
    float climb = 0;
    float roam = 0;

    static void list(auto& self, auto& visit) {
        visit("id", self.id);
        visit("name", self.name);
        visit("variant", self.variant);
        visit("by_game", self.by_game);
        visit("directed", self.directed);
        visit("foot", self.foot);
        visit("height", self.height);
        visit("speed", self.speed);
        visit("direction", self.direction);
        visit("radius", self.radius);
        visit("climb", self.climb);
        visit("roam", self.roam);
    }
};

struct Attitude {
    Vec3 position;
    float yaw = 0;
    float pitch = 0;
    float roll = 0;
    float phase = 0;

    static void list(auto& self, auto& visit) {
        visit("position", self.position);
        visit("yaw", self.yaw);
        visit("pitch", self.pitch);
        visit("roll", self.roll);
        visit("phase", self.phase);
    }
};

/// One critter, or one slot of a pool.
struct CritterInstance {
    Post post;                 ///< A free slot has no id.
    std::uint64_t stream = 0;  ///< Keys its chances. Its id would not do, since flyovers take ids too.
    std::uint32_t draws = 0;
    std::uint64_t steps = 0;  ///< That it has been awake for.
    bool awake = false;
    Activity activity = Activity::idle;
    Attitude before;  ///< A step ago, as `now` and with the bob.
    Attitude now;
    Vec3 spot;  ///< On its path.
    Vec3 way;   ///< The direction of its leg.
    float speed = 0;
    float left = 0;    ///< Metres of its leg or its climb.
    float rested = 0;  ///< Seconds, which travel adds to as well.
    float idle_max = 0;
    float bob_phase = 0;
    float bob_seconds = 1;
    bool travelled = false;  ///< Whether it has begun a leg yet.
    bool mirrored = false;   ///< Which way an eight turns first.

    static void list(auto& self, auto& visit) {
        visit("post", self.post);
        visit("stream", self.stream);
        visit("draws", self.draws);
        visit("steps", self.steps);
        visit("awake", self.awake);
        visit("activity", self.activity);
        visit("before", self.before);
        visit("now", self.now);
        visit("spot", self.spot);
        visit("way", self.way);
        visit("speed", self.speed);
        visit("left", self.left);
        visit("rested", self.rested);
        visit("idle_max", self.idle_max);
        visit("bob_phase", self.bob_phase);
        visit("bob_seconds", self.bob_seconds);
        visit("travelled", self.travelled);
        visit("mirrored", self.mirrored);
    }
};

/// One critter's step.
struct Moment {
    AmbienceState& state;
    const WorldState& world;
    const CritterKind& kind;
    CritterInstance& self;
    Random& random;

    /// The middle of the nearest body that it watches, within `radius` metres seen from above.
    [[nodiscard]] std::optional<Vec3> watched(Vec3 from, float radius) const;
    [[nodiscard]] std::uint32_t pick_variant() const;
};

/// Metres within which a critter minds which way the one that it watches lies.
inline constexpr float watching_distance = 100;

// critters.cpp: placing, stepping and showing them.
[[nodiscard]] bool load_kinds(AmbienceState& state, const Map& map);
/// The trigger must be valid. Gives its id, or nothing when memory runs out.
[[nodiscard]] std::optional<std::uint64_t> place_critter(AmbienceState& state, const WorldState& world,
                                                         std::uint32_t kind, const CritterTrigger& trigger,
                                                         bool by_game);
/// Gives a pooled kind its slots, unless it has them.
[[nodiscard]] bool open_pool(AmbienceState& state, std::uint32_t kind);
void step_critters(AmbienceState& state, const WorldState& world);
/// `share` runs from 0 at the step before to 1 at the last.
void show_critters(AmbienceState& state, double share);

// flight_patterns.cpp: the motions that follow from a critter's age.
void trace_eight(const Moment& moment);
void trace_circle(const Moment& moment);
void trace_hover(const Moment& moment);
/// Starts a free slot from a perch near the viewer, if chance allows. Gives whether it did.
bool launch(const Moment& moment);
void climb_away(const Moment& moment);

// waypoints.cpp
void start_among_waypoints(const Moment& moment);
void follow_waypoints(const Moment& moment);

}  // namespace veld
