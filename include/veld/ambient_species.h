// The data of cosmetic life, which lives in an `Ambience` and not in a `World`.
// docs/guides/ambience.md gives the file format and every range.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "veld/result.h"
#include "veld/vector.h"

namespace veld {

/// How each bird of a great flock follows its nearest neighbours. Rates are for each second.
struct Murmuration {
    std::uint32_t neighbours = 7;
    float spacing = 1.6F;  ///< Metres within which neighbours push apart.
    float separation = 6;
    float alignment = 4;
    float cohesion = 0.6F;
    float guidance = 1.6F;    ///< How quickly a bird takes up the whole flock's course.
    float swirl = 0.4F;       ///< Strength of the waves that fold the flock, as a share of its speed.
    float turn_rate = 0.45F;  ///< Radians a second, of the whole flock.
    float fright = 3.5F;      ///< Seconds that a bird keeps fleeing once the threat has passed.
    float clearance = 4;      ///< Metres above the ground at which a bird pulls up.
};

/// How a flock flies. Distances are metres, times are seconds and chances run from 0 to 1.
struct Flight {
    float acceleration = 6;
    float climb_rate = 4.5F;
    float wingbeats = 5.4F;  ///< Wingbeats a second.
    float orbit_radius = 3.4F;
    float retarget_min = 4;
    float retarget_max = 9;
    float landing_chance = 0.28F;
    float landed_min = 4;
    float landed_max = 9.5F;
    float scatter_min = 2;
    float scatter_max = 3.6F;
    float scatter_distance = 16;
    float scatter_height = 2.1F;  ///< Times the flight height.
    float rank_back = 1.6F;       ///< Between the ranks of a flyover's V.
    float rank_out = 1.15F;
    float detail_distance = 30;  ///< Metres from the viewer beyond which small parts need not be drawn.
    float draw_distance = 100;
    std::vector<std::string> threats{};        ///< Tags that scatter the flock.
    std::optional<Murmuration> murmuration{};  ///< Set for residents that wheel as one cloud and never land.
};

enum class Motion : std::uint8_t {
    eight,      ///< Two level loops that meet at the trigger.
    waypoints,  ///< From one of the map's waypoints to another, with rests.
    climb,      ///< A few shared birds, which pass over the triggers and climb away.
    circle,     ///< A level ring through the trigger.
    hover,      ///< Beside the trigger, facing whoever it watches.
};

/// A critter's numbers. Distances are metres, times are seconds and angles are radians.
struct Habits {
    float speed = 1;                 ///< Metres a second; for a circle, radians a second.
    float height = 1;                ///< Above the ground, unless it crawls.
    float activation_distance = 20;  ///< From the viewer, beyond which it stands still and is not drawn.
    float detail_distance = 10;
    float cycle = 0.5F;      ///< Seconds for one wingbeat, stride or hop.
    float variety = 0;       ///< Share by which each one's `speed` and `idle_max` may differ.
    bool game_only = false;  ///< Whether only `Ambience::add_critter` can place it.
    float bob_height = 0;
    float bob_min = 0.4F;
    float bob_max = 1;
    float turn_rate = 0.6981317F;  ///< Radians a second round an eight or a hover's ring.
    float radius = 5;              ///< Metres: the radius of a circle, or of a hover's ring.
    float stand_off = 0;           ///< How far a hover keeps behind its post.

    // Waypoints.
    float leg_min = 1.58F;
    float leg_max = 7;
    float shun_angle = 0.6108652F;  ///< Either side of whoever it watches, in which it picks no waypoint.
    float idle_max = 5;
    bool crawls = false;
    bool aligns = false;
    bool hops = false;
    float start_within = 0;
    float flee_distance = 0;  ///< 0 for one that never flees.
    float flee_speed = 4;
    float push_distance = 1.41F;
    float stroll_speed = 1.2F;
    float stroll_chance = 0.5F;
    float peck_chance = 0.2F;

    // Climbing.
    std::uint32_t slots = 4;
    float launch_chance = 0.6F;
    float run_up = 10;
    float spread = 1;
    float climb = 0.06F;  ///< Slope gained each second.
    float range_min = 25;
    float range_max = 75;
};

/// One of a critter's looks.
struct Variant {
    std::string name{};
    float weight = 1;
};

/// How a small creature moves and looks.
struct Critter {
    Motion motion = Motion::eight;
    Habits habits{};
    std::vector<Variant> variants{};     ///< Its looks. If empty, it has just one.
    std::vector<std::string> watches{};  ///< Tags of the bodies that it shuns, flees or faces.
};

/// Where a map or a game puts a critter. What is not set comes from the species, or from chance.
struct CritterTrigger {
    std::string species{};
    Vec2 position{};
    std::optional<float> height{};           ///< Metres above the ground.
    std::optional<float> speed{};            ///< Overrides the species' speed. A circle's may be negative.
    std::optional<float> direction{};        ///< Radians: 0 faces +z and π/2 faces +x.
    std::optional<std::uint32_t> variant{};  ///< An index into the species' variants.
    std::optional<float> radius{};           ///< Overrides the species' own.
    std::optional<float> climb{};            ///< Overrides the species' own.
    std::optional<float> roam{};  ///< Metres within which it picks spots of its own, in place of waypoints.
    std::optional<float>
        level{};  ///< Where the ground has several levels, the one nearest to this y is meant.
    Place place{};
};

/// A point that critters walk or fly to.
struct Waypoint {
    Vec2 position{};
    std::optional<float> height{};  ///< Metres above the ground. With none, each flier keeps its own.
};

}  // namespace veld
