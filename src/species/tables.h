// Every number in a species, declared once.
#pragma once

#include <array>

#include "behaviour/conditions.h"
#include "document/settings.h"
#include "species/life_tables.h"
#include "veld/species.h"

namespace veld {

inline constexpr auto trait_fields = std::to_array<Field<Traits>>({
    {&Traits::move_speed, {"move_speed", "m/s", {0.05, 24}, "Speed when calm"}},
    {&Traits::flee_speed,
     {"flee_speed", "m/s", {0.05, 24}, "Speed when fleeing or chasing, and its top speed"}},
    {&Traits::alert_radius, {"alert_radius", "m", {0, 120}, "Distance within which it notices threats"}},
    {&Traits::roam_radius, {"roam_radius", "m", {2, 220}, "Distance from home within which its group stays"}},
    {&Traits::aggression, {"aggression", "", {0, 1}, "0 never hunts; 1 takes on the worst odds"}},
    {&Traits::flight_height, {"flight_height", "m", {0, 60}, "Height at which birds fly"}},
});

inline constexpr Setting respawn_setting{"respawn", "", {0, 1}, "Whether a group regains its losses"};
inline constexpr Setting respawn_delay_setting{
    "respawn_delay", "s", {0, 3600}, "Time for each animal regained"};

inline constexpr auto stocking_fields = std::to_array<Field<Stocking>>({
    {&Stocking::groups, {"groups", "", {0, 64}, "Herds, packs or flocks"}},
    {&Stocking::group_size_min, {"group_size_min", "", {1, 64}, "Fewest members of a new group"}},
    {&Stocking::group_size_max, {"group_size_max", "", {1, 64}, "Most members of a new group"}},
    {&Stocking::respawn, respawn_setting},
    {&Stocking::respawn_delay, respawn_delay_setting},
    {&Stocking::flyover_interval_min,
     {"flyover_interval_min", "s", {0, 1800}, "Shortest wait between flyovers"}},
    {&Stocking::flyover_interval_max,
     {"flyover_interval_max", "s", {0, 1800}, "Longest wait between flyovers; 0 makes flocks resident"}},
});

inline constexpr auto body_fields = std::to_array<Field<BodySettings>>({
    {&BodySettings::mass, {"mass", "kg", {0.0001, 200000}, "Reported when it dies"}},
    {&BodySettings::health, {"health", "", {0.01, 1e9}, "Damage that kills it"}},
    {&BodySettings::strength,
     {"strength", "", {0, 1000}, "How much of a threat it is; 1 is an armed person"}},
    {&BodySettings::turn_rate, {"turn_rate", "°/s", {10, 3600}, "Fastest turn"}},
    {&BodySettings::acceleration, {"acceleration", "m/s²", {0.2, 200}, "Braking is twice as hard"}},
    {&BodySettings::flinch, {"flinch", "s", {0, 10}, "How long a hurt makes it stumble"}},
    {&BodySettings::memory,
     {"memory", "s", {0, 3600}, "How long it remembers an attacker, and stays hostile"}},
    {&BodySettings::think_interval,
     {"think_interval", "s", {0.05, 10}, "Time between thinks, plus up to half again"}},
    {&BodySettings::flies, {"flies", "", {0, 1}, "Whether it flies; its habitat is then where it can land"}},
    {&BodySettings::climb_rate, {"climb_rate", "m/s", {0.05, 50}, "Fastest rise of a flier or a swimmer"}},
    {&BodySettings::jump, {"jump", "m", {0, 10}, "Tallest and widest fence or log that a walker jumps"}},
    {&BodySettings::swim_speed,
     {"swim_speed", "m/s", {0, 24}, "Its top speed afloat; above 0 a walker swims where it cannot wade"}},
    {&BodySettings::draught,
     {"draught", "", {0.05, 1}, "Share of its height that is under water while it swims"}},
});

inline constexpr auto size_fields = std::to_array<Field<Passability>>({
    {&Passability::radius, {"radius", "m", {0.02, 10}, "Room that it takes up"}},
    {&Passability::height, {"height", "m", {0.02, 20}, "Height of its eyes and head"}},
});

inline constexpr auto habitat_fields = std::to_array<Field<Passability>>({
    {&Passability::step_up, {"step_up", "m", {0, 20}, "Tallest ledge that it climbs"}},
    {&Passability::drop, {"drop", "m", {0, 100}, "Tallest ledge that it steps off"}},
    {&Passability::slope, {"slope", "°", {1, 85}, "Steepest ground that it walks"}},
    {&Passability::wading_depth, {"wading_depth", "m", {0, 500}, "Deepest water that it enters"}},
    {&Passability::forest, {"forest", "", {0, 1}, "Whether it enters forest"}},
    {&Passability::least_depth,
     {"least_depth", "m", {0, 500}, "Above 0 it swims, in water at least this deep"}},
});

inline constexpr auto senses_fields = std::to_array<Field<SensesSettings>>({
    {&SensesSettings::angle,
     {"angle", "°", {0, 180}, "Its view either side of the heading, for rows that give none"}},
    {&SensesSettings::night, {"night", "", {0, 1}, "Share of its sight that is left in the dark"}},
    {&SensesSettings::cover, {"cover", "", {0, 1}, "Share that is left when the other is in forest"}},
    {&SensesSettings::asleep, {"asleep", "", {0, 1}, "Share that is left while it sleeps"}},
    {&SensesSettings::sight, {"sight", "m", {0, 10000}, "Distance at which it can tell who hurt it"}},
    {&SensesSettings::hearing, {"hearing", "", {0, 10}, "Times the radius of a noise"}},
    {&SensesSettings::smell,
     {"smell", "m", {0, 500}, "Distance at which it scents a body upwind, in a wind of 4 m/s"}},
    {&SensesSettings::stealth,
     {"stealth", "", {0, 1}, "Chance that a look passes over it while it creeps up on prey"}},
});

inline constexpr auto bite_fields = std::to_array<Field<Bite>>({
    {&Bite::damage, {"damage", "", {0, 1e9}, "Health that a bite takes; 0 for no bite"}},
    {&Bite::reach, {"reach", "m", {0.05, 20}, "From its centre to the victim's outline"}},
    {&Bite::interval, {"interval", "s", {0.05, 60}, "From one bite's start to the next"}},
    {&Bite::duration, {"duration", "s", {0.05, 60}, "Length of the motion"}},
    {&Bite::contact, {"contact", "", {0, 1}, "Share of the motion at which the jaws close"}},
    {&Bite::accuracy, {"accuracy", "", {0, 1}, "Chance that a bite within reach lands"}},
});

inline constexpr auto placement_fields = std::to_array<Field<PlacementSettings>>({
    {&PlacementSettings::cover, {"cover", "", {-10, 10}, "Liking for deep cover"}},
    {&PlacementSettings::fringe, {"fringe", "", {-10, 10}, "Liking for open ground beside cover"}},
    {&PlacementSettings::relief, {"relief", "", {-10, 10}, "Liking for high ground"}},
    {&PlacementSettings::room, {"room", "", {-10, 10}, "Liking for distance from buildings and people"}},
    {&PlacementSettings::shore, {"shore", "", {-10, 10}, "Liking for the water's edge"}},
});

/// The blocks of a `Species`, as a world keeps them.
struct SpeciesSettings {
    BodySettings body{};
    Passability passability{};
    Bite bite{};
    SensesSettings senses{};
    Needs needs{};
    Breeding breeding{};
    Wounds wounds{};
    CarcassSettings carcass{};
    CensusClasses census{};
    PlacementSettings placement{};
    FearSettings fear{};
    DaySettings day{};
    PlaceSettings places{};
    ClimateSettings tolerance{};
    TrailSettings trail{};
    TamingSettings taming{};
    RidingSettings riding{};
};

/// A table of settings under one key of a species file. Two in a row may share a key.
struct SettingsBlock {
    std::string_view key;
    std::string_view about;
};

/// Calls `visit(block, table, values)` for each block, in the order of a file. The reader, the checks, the
/// hash, the schema, the writer and the studio all come from this list.
void each_settings_block(auto& settings, const auto& visit) {
    const auto block = [&](const SettingsBlock& about, const auto& table, auto& values) {
        visit(about, Table<std::remove_cvref_t<decltype(values)>>(table), values);
    };
    block({"body", "Its size, toughness and agility."}, size_fields, settings.passability);
    block({"body", ""}, body_fields, settings.body);
    block({"habitat", "Where it can go."}, habitat_fields, settings.passability);
    block({"senses", "How well it sees, hears and smells."}, senses_fields, settings.senses);
    block({"bite", "Its attack."}, bite_fields, settings.bite);
    block({"placement", "What it looks for in a home, when the map gives it none."}, placement_fields,
          settings.placement);
    block({"fear", "How fear rises and fades, in a brain that has a `watch` row."}, fear_fields,
          settings.fear);
    block({"day", "How its group spends the day, in a brain that has a `rest` row."}, day_fields,
          settings.day);
    block({"places", "Where its group rests, feeds and runs to."}, place_fields, settings.places);
    block({"tolerance", "Where the regions of a map with a climate stock it."}, climate_fields,
          settings.tolerance);
    block({"needs", "Hunger, which runs from 0 to 10, and endurance."}, needs_fields, settings.needs);
    block({"breeding", "Births and heredity. A species with births does not respawn."}, breeding_fields,
          settings.breeding);
    block({"wounds", "What a hurt does besides taking health."}, wounds_fields, settings.wounds);
    block({"carcass", "What it leaves when it dies."}, carcass_fields, settings.carcass);
    block({"trail", "The signs that it leaves, in a world that keeps them."}, trail_fields, settings.trail);
    block({"taming", "How it comes to trust a person, from 0 to 1, at which it is owned."}, taming_fields,
          settings.taming);
    block({"riding", "How it carries a rider."}, riding_fields, settings.riding);
    block({"census", "What a census sorts it by, and what matches it to an archetype of the biota."},
          census_fields, settings.census);
}

inline void copy_settings(const Species& from, SpeciesSettings& to) {
    each_settings_block(
        to, [&]<class Values>(const SettingsBlock& /*block*/, const auto& /*table*/, Values& copy) {
            each_settings_block(from, [&]<class Other>(const SettingsBlock& /*block*/, const auto& /*table*/,
                                                       const Other& values) {
                if constexpr (std::is_same_v<Values, Other>) copy = values;
            });
        });
}

inline constexpr Setting row_range_setting{"range", "m", {0, 1000}, "How far it looks for a target"};
inline constexpr Setting row_weight_setting{
    "weight", "", {0, 1000}, "Its say in the way that the animal goes; 0 counts as 1"};
inline constexpr Setting row_angle_setting{"angle", "°", {0, 180}, "Its view, either side of the heading"};

}  // namespace veld
