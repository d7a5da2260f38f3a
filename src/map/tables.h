// Every number in a map that is not a coordinate or a species' own, declared once.
#pragma once

#include <array>

#include "base/fixed.h"
#include "species/tables.h"
#include "veld/map.h"

namespace veld {

inline constexpr std::uint32_t max_animals = 4'000'000;

inline constexpr Range size_range{1, max_extent};
/// Leaves room for the whole map, and what flies around it, to have valid coordinates.
inline constexpr Range origin_range{0.999 * coordinate_range.low, 0.999 * coordinate_range.high};
inline constexpr Range cell_range{0.05, 100};
inline constexpr Range altitude_range{-max_altitude, max_altitude};
inline constexpr Range extent_range{0.001, 2 * max_extent};  ///< A shape's radius or width.
inline constexpr Range distance_range{0, 2 * max_extent};
inline constexpr Range time_range{0, 1e7};
inline constexpr Range hour_range{0, 24};
inline constexpr Range tick_rate_range{5, 240};
inline constexpr Range area_radius_range{1, 220};
inline constexpr Range pack_size_range{1, 64};

/// Metres by which the far radius exceeds the near one, at least.
inline constexpr float least_tier_gap = 12;

inline constexpr auto wildlife_fields = std::to_array<Field<Wildlife>>({
    {&Wildlife::enabled, {"enabled", "", {0, 1}, "Whether anything in the block lives"}},
    {&Wildlife::near_simulation_radius, {"near_simulation_radius", "m", {12, 1e9}, "Of full-rate thinking"}},
    {&Wildlife::far_simulation_radius, {"far_simulation_radius", "m", {24, 1e9}, "Of any thinking"}},
    {&Wildlife::cap,
     {"cap", "", {0, max_animals}, "Most animals that respawns, roaming and births may make"}},
});

inline constexpr std::size_t max_own_tags = 8;
inline constexpr std::size_t max_circuit = 1024;

inline constexpr auto population_fields = std::to_array<Field<Population>>({
    {&Population::cap,
     {"cap", "", {0, max_animals}, "Most of the species that respawns, roaming and births may make"}},
    {&Population::counted,
     {"counted", "", {0, 1e9}, "How many more live as counts, spread over the regions"}},
});

inline constexpr auto roaming_fields = std::to_array<Field<Roaming>>({
    {&Roaming::most, {"most", "", {1, 100000}, "No group appears while this many of the species are alive"}},
    {&Roaming::interval, {"interval", "s", {0.01, 86400}, "Mean time between tries"}},
    {&Roaming::nearest,
     {"nearest", "m", {1, 10000}, "Least distance from every actor that they appear around"}},
    {&Roaming::farthest, {"farthest", "m", {1, 10000}, "Greatest distance from one of them"}},
    {&Roaming::leave, {"leave", "m", {1, 100000}, "Distance from all of them at which a group leaves"}},
    {&Roaming::open_range,
     {"open_range", "m", {0, 1000}, "A place that it cannot get this far from is an enclosure"}},
    {&Roaming::notice, {"notice", "s", {0, 60}, "How long the host has in which to veto a group"}},
});

inline constexpr auto placed_group_fields = std::to_array<Field<PlacedGroup>>({
    {&PlacedGroup::count, {"count", "", {1, 1'000'000}, "Members"}},
    {&PlacedGroup::radius, {"radius", "m", {0, 10000}, "From home, within which the members start"}},
    {&PlacedGroup::respawn, respawn_setting},
    {&PlacedGroup::respawn_delay, respawn_delay_setting},
});

inline constexpr auto clock_fields = std::to_array<Field<Clock>>({
    {&Clock::hour, {"hour", "h", {0, 24}, "At the start"}},
    {&Clock::day_seconds, {"day_seconds", "s", {0, 1e7}, "Length of a day; 0 holds the hour still"}},
});

inline constexpr auto forage_fields = std::to_array<Field<Forage>>({
    {&Forage::cell, {"cell", "m", {4, 1000}, "Side of a cell"}},
    {&Forage::capacity, {"capacity", "", {0, 1e6}, "Food that a cell holds"}},
    {&Forage::regrowth, {"regrowth", "1/s", {0, 1}, "Share of what a cell lacks that grows back"}},
});

inline constexpr auto sign_fields = std::to_array<Field<SignSettings>>({
    {&SignSettings::most, {"most", "", {0, 1U << 20U}, "How many are kept; five eighths of them are prints"}},
    {&SignSettings::print_seconds, {"print_seconds", "s", {1, 1e7}, "How long a print lasts in dry weather"}},
    {&SignSettings::dropping_seconds, {"dropping_seconds", "s", {1, 1e7}, "The same for droppings"}},
    {&SignSettings::bed_seconds, {"bed_seconds", "s", {1, 1e7}, "The same for a bed"}},
    {&SignSettings::blood_seconds, {"blood_seconds", "s", {1, 1e7}, "The same for blood"}},
    {&SignSettings::rain_wear, {"rain_wear", "", {1, 1000}, "Times as fast that they fade in a downpour"}},
});

inline constexpr auto wave_fields = std::to_array<Field<Wave>>({
    {&Wave::repeat, {"repeat", "", {0, 1}, "Whether it comes again every day, at the same hour"}},
    {&Wave::stay, {"stay", "s", {0, 86400}, "How long it stays at `toward`; at most a quarter of a day"}},
});

inline constexpr std::uint32_t max_regions = 1U << 18U;
/// Regions times counted species. Each count takes 16 bytes.
inline constexpr std::uint32_t max_counts = 1U << 25U;
inline constexpr Setting abundance_setting{"abundance", "", {0, 1e4}, "Times the densities of real animals"};

inline constexpr auto region_fields = std::to_array<Field<Regions>>({
    {&Regions::size, {"size", "m", {32, 2e5}, "Side of a region"}},
    {&Regions::migration, {"migration", "", {0, 100}, "Times the usual rate at which counts spread"}},
    {&Regions::year_seconds, {"year_seconds", "s", {0, 1e9}, "Length of a year; 0 for no seasons"}},
    {&Regions::seasonality,
     {"seasonality", "", {0, 0.95}, "Share by which the coldest land's capacity swings in a year"}},
});

/// In the order of `EventKind`.
inline constexpr auto event_names = std::to_array<std::string_view>(
    {"spawn",        "flee",        "hunt",    "give_up", "alarm",   "call",         "bite_start",
     "bite",         "hurt",        "death",   "wave",    "scatter", "flyover",      "removed",
     "arrived",      "unreachable", "despawn", "birth",   "blood",   "carcass_gone", "trapped",
     "contact_call", "trust",       "shy",     "refuse"});

inline constexpr Range strength_range{0, 1000};
inline constexpr Range damage_range{0, 1e9};

inline constexpr auto scripted_order_fields = std::to_array<Field<Order>>({
    {&Order::speed,
     {"speed", "m/s", {0, 1000}, "With 0 they walk, and run to catch up with whom they follow"}},
    {&Order::distance, {"distance", "m", {0.1, 1000}, "At which they follow"}},
    {&Order::fearless, {"fearless", "", {0, 1}, "Whether they keep to the order even when threatened"}},
    {&Order::range,
     {"range", "m", {0, 1000}, "For `herd`: how far from the middle one the flock is gathered"}},
});

inline constexpr auto actor_fields = std::to_array<Field<ScriptedActor>>({
    {&ScriptedActor::speed, {"speed", "m/s", {0, 1000}, "Along its path"}},
    {&ScriptedActor::start, {"start", "s", time_range, "When it sets off"}},
    {&ScriptedActor::loop, {"loop", "", {0, 1}, "Whether it walks its path again and again"}},
    {&ScriptedActor::strength, {"strength", "", strength_range, "How much of a threat it is"}},
    {&ScriptedActor::health, {"health", "", {0.01, 1e30}, "Damage that kills it"}},
    {&ScriptedActor::stealth,
     {"stealth", "", {0, 1}, "Share that it takes off the range at which it is seen"}},
    {&ScriptedActor::view_angle,
     {"view_angle", "°", {0, 180}, "Its view, either side of the way that it walks"}},
    {&ScriptedActor::view_range,
     {"view_range", "m", {0, 10000}, "How far that view reaches; nothing appears or vanishes in it"}},
});

}  // namespace veld
