// Every number and word of a species' life in an ecosystem, declared once.
#pragma once

#include <array>

#include "document/settings.h"
#include "veld/life.h"

namespace veld {

// In the order of their enumerators.
inline constexpr auto births_names = std::to_array<std::string_view>({"none", "refill", "free"});
inline constexpr auto shelter_names =
    std::to_array<std::string_view>({"bed", "den", "burrow", "perch", "water"});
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
    {&Needs::burst, {"burst", "", {1, 3}, "Its speed in a `chase`, as a multiple of `flee_speed`"}},
    {&Needs::digest,
     {"digest", "s", {0, 1e7}, "With no `starve`: from a meal until it hunts again; it never starves"}},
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
    {&Breeding::males, {"males", "", {0, 0.9}, "Share of a group that is male"}},
    {&Breeding::young,
     {"young", "", {0, 0.5}, "Share of a new group that is still growing; it needs `maturity`"}},
    {&Breeding::follow,
     {"follow", "m", {0, 100}, "Distance within which a young one keeps to its mother; 0 for no bond"}},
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
    {&Wounds::struggle,
     {"struggle", "s", {0, 600}, "Least time in which hunters that `grip` it can kill it"}},
});

inline constexpr auto fear_fields = std::to_array<Field<FearSettings>>({
    {&FearSettings::notice,
     {"notice", "", {1, 5}, "Distance at which it looks up, as a multiple of `alert_radius`"}},
    {&FearSettings::spread,
     {"spread", "", {0, 0.6}, "Share by which its nerve differs, between animals and from time to time"}},
    {&FearSettings::fade, {"fade", "s", {0.1, 3600}, "Time in which fear falls to a third"}},
    {&FearSettings::trot,
     {"trot", "", {0.1, 1}, "Share of `flee_speed` at which it runs when only just frightened"}},
    {&FearSettings::lag, {"lag", "s", {0, 10}, "Most that it takes to join its group's flight"}},
    {&FearSettings::scan,
     {"scan", "", {0, 0.5}, "Share of its calm time that it looks about, in a group of six"}},
    {&FearSettings::huddle, {"huddle", "", {0, 0.9}, "Share by which an uneasy group closes up"}},
    {&FearSettings::memory, {"memory", "s", {0, 86400}, "How long its group shuns a place of danger"}},
    {&FearSettings::hunted_days,
     {"hunted_days", "", {0, 30}, "Days for which its group shuns ground that people have hunted hard"}},
});

inline constexpr auto day_fields = std::to_array<Field<DaySettings>>({
    {&DaySettings::dawn, {"dawn", "", {0, 1}, "Share of its time that it is up and about, around 6:00"}},
    {&DaySettings::noon, {"noon", "", {0, 1}, "The same, from 9:00 to 15:00"}},
    {&DaySettings::dusk, {"dusk", "", {0, 1}, "The same, around 18:00"}},
    {&DaySettings::night, {"night", "", {0, 1}, "The same, from 21:00 to 3:00"}},
    {&DaySettings::travel,
     {"travel", "", {0, 1}, "Share of that time in which it travels; it feeds in the rest"}},
    {&DaySettings::rest, {"rest", "s", {1, 3600}, "Length of a rest"}},
    {&DaySettings::drinks, {"drinks", "", {0, 24}, "Drinks in a day, with water close by"}},
    {&DaySettings::spacing, {"spacing", "m", {0.1, 100}, "Distance between neighbours at peace"}},
    {&DaySettings::home_from,
     {"home_from", "h", {0, 24}, "Hour at which its group goes to its fold, if it has one"}},
    {&DaySettings::home_until,
     {"home_until", "h", {0, 24}, "Hour at which it comes out again; with the same hour it never goes"}},
});

inline constexpr auto trail_fields = std::to_array<Field<TrailSettings>>({
    {&TrailSettings::spacing, {"spacing", "m", {0, 100}, "Distance between prints; 0 for none"}},
    {&TrailSettings::droppings, {"droppings", "s", {0, 1e6}, "Mean time between droppings; 0 for none"}},
});

inline constexpr auto taming_fields = std::to_array<Field<TamingSettings>>({
    {&TamingSettings::food,
     {"food", "", {0, 1e6}, "Food that wins all of its trust; 0 if it cannot be tamed"}},
    {&TamingSettings::company,
     {"company", "s", {1, 1e7}, "Calm company that is worth as much; company alone stops at 0.9"}},
    {&TamingSettings::harm,
     {"harm", "", {0, 100}, "Times the trust that a hurt from that person takes away"}},
    {&TamingSettings::forget,
     {"forget", "s", {1, 1e7}, "Time apart in which it would lose all of its trust, unless it is owned"}},
});

inline constexpr auto riding_fields = std::to_array<Field<RidingSettings>>({
    {&RidingSettings::rideable, {"rideable", "", {0, 1}, "Whether a walker can be ridden"}},
    {&RidingSettings::trust,
     {"trust", "", {0, 1}, "Trust that it needs in a rider; with 0 anyone may mount"}},
    {&RidingSettings::shy, {"shy", "", {0, 1}, "Chance that it shies at a fright; full trust halves that"}},
    {&RidingSettings::cornering,
     {"cornering", "m/s²", {0.5, 200}, "Hardest that it pulls sideways in a turn"}},
});

inline constexpr auto place_fields = std::to_array<Field<PlaceSettings>>({
    word_field<PlaceSettings, &PlaceSettings::shelter>("shelter", shelter_names,
                                                       "Where it rests; a feature of that kind marks one"),
    {&PlaceSettings::reach,
     {"reach", "m", {0, 500}, "How far it goes for water, cover or prey, whatever its `roam_radius`"}},
    {&PlaceSettings::bed_cover, {"bed_cover", "", {-10, 10}, "Liking for resting among trees"}},
    {&PlaceSettings::bed_relief, {"bed_relief", "", {-10, 10}, "Liking for resting on high ground"}},
    {&PlaceSettings::feed_cover, {"feed_cover", "", {-10, 10}, "Liking for feeding among trees"}},
    {&PlaceSettings::feed_relief, {"feed_relief", "", {-10, 10}, "Liking for feeding on high ground"}},
    {&PlaceSettings::refuge,
     {"refuge", "m", {0, 300}, "Distance that it would best run to reach cover; 0 if it does not seek any"}},
});

inline constexpr auto climate_fields = std::to_array<Field<ClimateSettings>>({
    {&ClimateSettings::coldest, {"coldest", "", {-60, 60}, "Lowest mean temperature of the year, in °C"}},
    {&ClimateSettings::warmest, {"warmest", "", {-60, 60}, "Highest mean temperature of the year, in °C"}},
    {&ClimateSettings::driest, {"driest", "mm", {0, 20000}, "Least rain in a year"}},
    {&ClimateSettings::wettest, {"wettest", "mm", {0, 20000}, "Most rain in a year"}},
    {&ClimateSettings::water, {"water", "m", {0, 500}, "Distance within which it needs water; 0 for none"}},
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
