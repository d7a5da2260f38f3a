// The parts of a species that make it cosmetic.
#pragma once

#include <array>

#include "document/settings.h"
#include "veld/species.h"

namespace veld {

inline constexpr auto flight_fields = std::to_array<Field<Flight>>({
    {&Flight::acceleration, {"acceleration", "m/s²", {0.5, 200}, "Doubled when scattering"}},
    {&Flight::climb_rate, {"climb_rate", "m/s", {0.2, 50}, "Fastest climb or descent"}},
    {&Flight::wingbeats, {"wingbeats", "1/s", {0, 100}, "Half as many again when scattering"}},
    {&Flight::orbit_radius, {"orbit_radius", "m", {0.5, 100}, "Of residents around their flock's target"}},
    {&Flight::retarget_min, {"retarget_min", "s", {0.5, 600}, "Shortest stay at one target"}},
    {&Flight::retarget_max, {"retarget_max", "s", {0.5, 600}, "Longest stay at one target"}},
    {&Flight::landing_chance, {"landing_chance", "", {0, 1}, "For a resident at its target, each second"}},
    {&Flight::landed_min, {"landed_min", "s", {0, 600}, "Shortest time on the ground"}},
    {&Flight::landed_max, {"landed_max", "s", {0, 600}, "Longest time on the ground"}},
    {&Flight::scatter_min, {"scatter_min", "s", {0.1, 600}, "Shortest scatter"}},
    {&Flight::scatter_max, {"scatter_max", "s", {0.1, 600}, "Longest scatter"}},
    {&Flight::scatter_distance, {"scatter_distance", "m", {1, 200}, "How far a bird bursts away"}},
    {&Flight::scatter_height, {"scatter_height", "", {1, 10}, "How high, in flight heights"}},
    {&Flight::rank_back, {"rank_back", "m", {0, 50}, "Between the ranks of a flyover's V"}},
    {&Flight::rank_out, {"rank_out", "m", {0, 50}, "How much wider each rank is"}},
    {&Flight::detail_distance, {"detail_distance", "m", {0, 10000}, "From the viewer, for small parts"}},
    {&Flight::draw_distance, {"draw_distance", "m", {0, 10000}, "From the viewer, to be drawn at all"}},
});

inline constexpr std::uint32_t most_neighbours = 7;

inline constexpr auto murmuration_fields = std::to_array<Field<Murmuration>>({
    {&Murmuration::neighbours,
     {"neighbours", "", {1, most_neighbours}, "How many of the nearest each follows"}},
    {&Murmuration::spacing, {"spacing", "m", {0.2, 20}, "Within which neighbours push apart"}},
    {&Murmuration::separation, {"separation", "m/s²", {0, 50}, "Of that push"}},
    {&Murmuration::alignment, {"alignment", "1/s", {0, 8}, "How quickly it matches their velocity"}},
    {&Murmuration::cohesion, {"cohesion", "1/s²", {0, 10}, "Pull toward their middle"}},
    {&Murmuration::guidance, {"guidance", "1/s", {0.2, 5}, "How quickly it takes up the flock's course"}},
    {&Murmuration::swirl, {"swirl", "", {0, 1}, "Of the waves that fold the flock, as a share of its speed"}},
    {&Murmuration::turn_rate, {"turn_rate", "°/s", {5, 90}, "Fastest turn of the whole flock"}},
    {&Murmuration::fright, {"fright", "s", {0.1, 30}, "How long a bird flees once the threat has passed"}},
    {&Murmuration::clearance, {"clearance", "m", {0.5, 50}, "Above the ground, at which a bird pulls up"}},
});

inline constexpr std::array<std::string_view, 5> motion_names{"eight", "waypoints", "climb", "circle",
                                                              "hover"};
inline constexpr std::size_t most_variants = 64;
inline constexpr Setting variant_weight_setting{"weight", "", {0, 1e6}, "How often this look is picked"};

inline constexpr Range critter_speed_range{-50, 50};
inline constexpr Range critter_height_range{0, 1000};
inline constexpr Setting critter_radius_setting{"radius", "m", {0, 500}, "Of a circle, or of a hover's ring"};
inline constexpr Setting critter_climb_setting{
    "climb", "1/s", {0, 10}, "Slope that a climb gains each second"};

inline constexpr auto habit_fields = std::to_array<Field<Habits>>({
    {&Habits::speed,
     {"speed", "m/s", critter_speed_range, "Along its path; for a circle, signed radians a second"}},
    {&Habits::height, {"height", "m", critter_height_range, "Above the ground, unless it crawls"}},
    {&Habits::activation_distance,
     {"activation_distance", "m", {0, 1e6}, "From the viewer, to move and be drawn"}},
    {&Habits::detail_distance, {"detail_distance", "m", {0, 1e6}, "From the viewer, for small parts"}},
    {&Habits::cycle, {"cycle", "s", {0.04, 60}, "One wingbeat, stride or hop"}},
    {&Habits::variety, {"variety", "", {0, 1}, "Share by which each one's speed and rest may differ"}},
    {&Habits::game_only, {"game_only", "", {0, 1}, "Whether only the game can place it"}},
    {&Habits::bob_height, {"bob_height", "m", {0, 10}, "How far it bobs either way"}},
    {&Habits::bob_min, {"bob_min", "s", {0.1, 60}, "Shortest bob"}},
    {&Habits::bob_max, {"bob_max", "s", {0.1, 60}, "Longest bob"}},
    {&Habits::turn_rate, {"turn_rate", "°/s", {1, 720}, "Round an eight, or a hover's ring"}},
    {&Habits::radius, critter_radius_setting},
    {&Habits::stand_off, {"stand_off", "m", {0, 20}, "How far a hover keeps behind its post"}},
    {&Habits::leg_min, {"leg_min", "m", {0.05, 200}, "Nearest waypoint that it goes to"}},
    {&Habits::leg_max, {"leg_max", "m", {0.05, 200}, "Farthest waypoint that it goes to"}},
    {&Habits::shun_angle,
     {"shun_angle", "°", {0, 180}, "Either side of whom it watches, with no waypoint picked"}},
    {&Habits::idle_max, {"idle_max", "s", {0, 3600}, "Longest rest; travel uses it up"}},
    {&Habits::crawls, {"crawls", "", {0, 1}, "Whether it keeps to the ground"}},
    {&Habits::aligns, {"aligns", "", {0, 1}, "Whether a crawler tilts with the slope"}},
    {&Habits::hops, {"hops", "", {0, 1}, "Whether it moves in whole cycles"}},
    {&Habits::start_within, {"start_within", "m", {0, 1000}, "It starts at a random waypoint this near"}},
    {&Habits::flee_distance, {"flee_distance", "m", {0, 100}, "At which it runs; 0 for never"}},
    {&Habits::flee_speed, {"flee_speed", "m/s", {0.05, 50}, "When it runs"}},
    {&Habits::push_distance,
     {"push_distance", "m", {0, 100}, "Within which a runner also veers straight away"}},
    {&Habits::stroll_speed, {"stroll_speed", "m/s", {0.05, 50}, "Of one that flees, when it is calm"}},
    {&Habits::stroll_chance, {"stroll_chance", "", {0, 1}, "That one that flees strolls after a rest"}},
    {&Habits::peck_chance, {"peck_chance", "", {0, 1}, "That it pecks instead"}},
    {&Habits::slots, {"slots", "", {1, 256}, "Climbing birds that all triggers share"}},
    {&Habits::launch_chance, {"launch_chance", "", {0, 1}, "For a free slot, 30 times a second"}},
    {&Habits::run_up, {"run_up", "m", {0, 200}, "How far behind its trigger a climb starts"}},
    {&Habits::spread, {"spread", "m", {0, 50}, "How far to either side"}},
    {&Habits::climb, critter_climb_setting},
    {&Habits::range_min, {"range_min", "m", {1, 2000}, "Shortest climb"}},
    {&Habits::range_max, {"range_max", "m", {1, 2000}, "Longest climb"}},
});

/// Only a circle can be flown backwards.
constexpr bool suits(Motion motion, float speed) {
    return speed >= 0 || motion == Motion::circle;
}
inline constexpr const char* unsuited_speed = "expected a speed of at least 0: only a circle's has a sign";

void read_ambient(Members& members, Species& species);
[[nodiscard]] Status check_ambient(const Species& species);
/// The tags that it looks for among the world's bodies.
[[nodiscard]] std::vector<std::string> sought_by_ambient(const Species& species);

}  // namespace veld
