// Every number and word of a species' life in an ecosystem, declared once.
#pragma once

#include <array>

#include "document/settings.h"
#include "veld/life.h"

namespace veld {

// In the order of their enumerators.
inline constexpr auto births_names = std::to_array<std::string_view>({"none", "refill", "free"});
inline constexpr auto body_names = std::to_array<std::string_view>(
    {"none", "quadruped", "hopper", "bird", "bat", "fish", "insect", "crawler", "serpent"});
inline constexpr auto category_names = std::to_array<std::string_view>(
    {"mammal", "bird", "fish", "reptile", "amphibian", "insect", "machine", "other"});
inline constexpr auto standing_names = std::to_array<std::string_view>({"prey", "predator", "neutral"});
inline constexpr auto diet_names =
    std::to_array<std::string_view>({"herbivore", "carnivore", "omnivore", "none"});
inline constexpr auto grouping_names =
    std::to_array<std::string_view>({"solitary", "herd", "pack", "school", "flock"});

inline constexpr auto needs_fields = std::to_array<Field<Needs>>({
    {&Needs::starve, {"starve", "s", {0, 1e7}, "From fed to dead of hunger; 0 for never hungry"}},
    {&Needs::spread, {"spread", "", {0, 0.9}, "Share by which that pace differs between animals"}},
    {&Needs::thrift, {"thrift", "", {0, 0.95}, "Share by which hunger slows above 6"}},
    {&Needs::keenness,
     {"keenness", "", {0, 10}, "Share that a hunger of 10 adds to the range at which it finds food"}},
    {&Needs::haste, {"haste", "", {0, 10}, "Share that a hunger of 10 adds to `move_speed`"}},
    {&Needs::weak_from, {"weak_from", "", {0, 10}, "Hunger above which its endurance ebbs away"}},
    {&Needs::intake, {"intake", "1/s", {0.0001, 1000}, "Food that it eats in a second"}},
    {&Needs::appetite, {"appetite", "", {0.001, 10000}, "Hunger that one of food takes away"}},
    {&Needs::sprint, {"sprint", "s", {0, 86400}, "Sprinting that uses up its endurance; 0 for tireless"}},
    {&Needs::recovery, {"recovery", "s", {0.1, 86400}, "Rest that brings all of it back"}},
});

inline constexpr auto breeding_fields = std::to_array<Field<Breeding>>({
    word_field<Breeding, &Breeding::policy>(
        "policy", births_names,
        "`refill` makes up a group's losses; `free` follows the number of fed adults"),
    {&Breeding::interval,
     {"interval", "s", {0.1, 1e7}, "For one birth: in a group that refills, or to each fed adult"}},
    {&Breeding::below, {"below", "", {0, 1}, "Share of its size under which a group starts to refill"}},
    {&Breeding::fed, {"fed", "", {0, 10}, "Hunger under which an adult breeds freely"}},
    {&Breeding::split, {"split", "", {1.2, 100}, "Times its first size at which a free group splits"}},
    {&Breeding::maturity, {"maturity", "s", {0, 1e7}, "Time in which a newborn grows up"}},
    {&Breeding::variation,
     {"variation", "", {0, 0.5}, "Share by which each trait strays from the group's mean"}},
    {&Breeding::bounds, {"bounds", "", {0, 0.9}, "Most that a trait may come to differ from the species'"}},
});

inline constexpr auto wounds_fields = std::to_array<Field<Wounds>>({
    {&Wounds::slowing,
     {"slowing", "", {0, 0.95}, "Share of its speed lost by death's door; a leg wound counts double"}},
    {&Wounds::bleeding, {"bleeding", "", {0, 100}, "Share of a hurt that it bleeds away besides"}},
    {&Wounds::clotting, {"clotting", "s", {0.5, 3600}, "Time in which the bleeding falls to a third"}},
    {&Wounds::healing, {"healing", "1/min", {0, 100}, "Share of its health that comes back"}},
    {&Wounds::head, {"head", "", {0, 1000}, "Times a hurt to the head"}},
    {&Wounds::chest, {"chest", "", {0, 1000}, "Times a hurt to the chest"}},
    {&Wounds::belly, {"belly", "", {0, 1000}, "Times a hurt to the belly"}},
    {&Wounds::legs, {"legs", "", {0, 1000}, "Times a hurt to the legs"}},
});

inline constexpr auto carcass_fields = std::to_array<Field<CarcassSettings>>({
    {&CarcassSettings::seconds, {"seconds", "s", {0, 1e6}, "How long its carcass lasts; 0 for none"}},
    {&CarcassSettings::food_per_kg, {"food_per_kg", "", {0, 1000}, "Food value of each kilogram"}},
});

inline constexpr std::array census_fields{
    word_field<CensusClasses, &CensusClasses::body>("body", body_names, "How it is built"),
    word_field<CensusClasses, &CensusClasses::category>("category", category_names, "Its class of animal"),
    word_field<CensusClasses, &CensusClasses::type>("type", standing_names, "Its place in the food chain"),
    word_field<CensusClasses, &CensusClasses::diet>("diet", diet_names, "What it eats"),
    word_field<CensusClasses, &CensusClasses::social>("social", grouping_names, "How it groups")};

}  // namespace veld
