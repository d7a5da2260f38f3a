// Made by scripts/bindings.sh from the C headers. Do not edit.
#pragma once

#include "description.h"

namespace veld::godot::api {

inline constexpr std::array<Slot, 13> actor_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldActor, size)},
    Slot{.name = "tag_count", .role = Role::length, .kind = Kind::u32, .offset = offsetof(VeldActor, tag_count), .help = "Up to 8 tags for brains to look for. Every actor also has [code]actor[/code]."},
    Slot{.name = "tags", .role = Role::array, .kind = Kind::text, .offset = offsetof(VeldActor, tags), .length = 1, .nullable = true},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldActor, position)},
    Slot{.name = "user", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldActor, user), .help = "The host's own value, which comes back in events."},
    Slot{.name = "radius", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldActor, radius), .help = "Metres."},
    Slot{.name = "height", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldActor, height), .help = "Metres."},
    Slot{.name = "strength", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldActor, strength), .help = "1 is an armed person or squad, 0.3 a civilian, 0 a thing."},
    Slot{.name = "anchor", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldActor, anchor), .help = "Whether animals near it are kept awake."},
    Slot{.name = "perceptible", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldActor, perceptible), .help = "False for a camera or a marker."},
    Slot{.name = "yaw", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldActor, yaw), .help = "Radians."},
    Slot{.name = "stealth", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldActor, stealth), .help = "The share, 0 to 1, that it takes off the range at which it is seen."},
    Slot{.name = "view", .role = Role::value, .kind = Kind::record, .type = 113, .offset = offsetof(VeldActor, view)},
};

inline constexpr std::array<Slot, 4> actor_move_fields{
    Slot{.name = "actor", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldActorMove, actor)},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldActorMove, position)},
    Slot{.name = "has_yaw", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldActorMove, has_yaw), .help = "Without one it faces as it did."},
    Slot{.name = "yaw", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldActorMove, yaw), .help = "Radians."},
};

inline constexpr std::array<Slot, 7> adoption_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldAdoption, size)},
    Slot{.name = "group", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldAdoption, group), .help = "A group of that species to join, or 0 for a new one with its home here."},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldAdoption, position)},
    Slot{.name = "user", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldAdoption, user), .help = "The host's own value."},
    Slot{.name = "yaw", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldAdoption, yaw), .help = "Radians."},
    Slot{.name = "health", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldAdoption, health), .help = "Points. Negative, the default, for full health."},
    Slot{.name = "control", .role = Role::value, .kind = Kind::record, .type = 35, .offset = offsetof(VeldAdoption, control)},
};

inline constexpr std::array<Slot, 6> ambience_counters_fields{
    Slot{.name = "near_thinks", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldAmbienceCounters, near_thinks)},
    Slot{.name = "far_thinks", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldAmbienceCounters, far_thinks)},
    Slot{.name = "dormant_skips", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldAmbienceCounters, dormant_skips)},
    Slot{.name = "scatter_events", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldAmbienceCounters, scatter_events)},
    Slot{.name = "flyovers", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldAmbienceCounters, flyovers), .help = "Flyovers that have begun."},
    Slot{.name = "flyovers_completed", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldAmbienceCounters, flyovers_completed), .help = "Flyovers that reached the far side of the map."},
};

inline constexpr std::array<Slot, 44> animal_fields{
    Slot{.name = "handle", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldAnimal, handle)},
    Slot{.name = "id", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldAnimal, id), .help = "Never used twice."},
    Slot{.name = "user", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldAnimal, user), .help = "The host's own value."},
    Slot{.name = "group", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldAnimal, group), .help = "The number of its group, from 1."},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldAnimal, species), .help = "An index into the map's species."},
    Slot{.name = "action", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldAnimal, action)},
    Slot{.name = "tier", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldAnimal, tier)},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldAnimal, position)},
    Slot{.name = "velocity", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldAnimal, velocity), .help = "Metres a second over the last tick."},
    Slot{.name = "yaw", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldAnimal, yaw), .help = "Radians: 0 faces +z and a quarter turn faces +x."},
    Slot{.name = "speed", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldAnimal, speed), .help = "The length of [code]velocity[/code]."},
    Slot{.name = "health", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldAnimal, health), .help = "Points."},
    Slot{.name = "hostile", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldAnimal, hostile), .help = "Whether it is in a fight with the host's characters."},
    Slot{.name = "behaviour", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldAnimal, behaviour)},
    Slot{.name = "target", .role = Role::value, .kind = Kind::record, .type = 79, .offset = offsetof(VeldAnimal, target), .help = "Its quarry, or whoever it menaces or follows."},
    Slot{.name = "control", .role = Role::value, .kind = Kind::record, .type = 35, .offset = offsetof(VeldAnimal, control)},
    Slot{.name = "smooth_position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldAnimal, smooth_position), .help = "Where to draw it: between the last two ticks."},
    Slot{.name = "smooth_yaw", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldAnimal, smooth_yaw), .help = "Radians."},
    Slot{.name = "teleported", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldAnimal, teleported), .help = "Whether it appeared or moved in one jump, so that nothing should blend."},
    Slot{.name = "airborne", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldAnimal, airborne)},
    Slot{.name = "climb", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldAnimal, climb), .help = "Metres a second upward over the last tick."},
    Slot{.name = "owner", .role = Role::value, .kind = Kind::record, .type = 79, .offset = offsetof(VeldAnimal, owner)},
    Slot{.name = "persistent", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldAnimal, persistent)},
    Slot{.name = "sex", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldAnimal, sex)},
    Slot{.name = "mass", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldAnimal, mass), .help = "Kilograms."},
    Slot{.name = "hunger", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldAnimal, hunger), .help = "0 to 10."},
    Slot{.name = "endurance", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldAnimal, endurance), .help = "1 down to 0."},
    Slot{.name = "bleeding", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldAnimal, bleeding), .help = "Points of health a second."},
    Slot{.name = "growth", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldAnimal, growth), .help = "How grown it is, from 0 at birth to 1."},
    Slot{.name = "heritage", .role = Role::value, .kind = Kind::record, .type = 57, .offset = offsetof(VeldAnimal, heritage)},
    Slot{.name = "mood", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldAnimal, mood)},
    Slot{.name = "action_phase", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldAnimal, action_phase), .help = "How far a bite or a flinch has gone at the moment to draw, 0 to 1."},
    Slot{.name = "has_attention", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldAnimal, has_attention)},
    Slot{.name = "attention", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldAnimal, attention), .help = "The head of its target, or else the place that its group is alarmed by."},
    Slot{.name = "scale", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldAnimal, scale), .help = "Its size against its species', from its growth and its heritage."},
    Slot{.name = "mother", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldAnimal, mother), .help = "Her id, while it is young and follows her."},
    Slot{.name = "activity", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldAnimal, activity)},
    Slot{.name = "fear", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldAnimal, fear), .help = "0 when calm, 1 where it runs and 2 in a panic."},
    Slot{.name = "swimming", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldAnimal, swimming), .help = "Whether a walker is afloat. Its position is then its draught under water."},
    Slot{.name = "jump_phase", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldAnimal, jump_phase), .help = "How far a jump has gone: above 0 and up to 1, or 0 if it is not jumping."},
    Slot{.name = "trusted_actor", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldAnimal, trusted_actor), .help = "The one person whom it is coming to trust, if any."},
    Slot{.name = "trust", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldAnimal, trust), .help = "0 to 1."},
    Slot{.name = "tameness", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldAnimal, tameness)},
    Slot{.name = "rider", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldAnimal, rider), .help = "Whoever is mounted on it, if anyone."},
};

inline constexpr std::array<Slot, 12> archetype_fields{
    Slot{.name = "taxon_class", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldArchetype, taxon_class)},
    Slot{.name = "order", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldArchetype, order)},
    Slot{.name = "family", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldArchetype, family)},
    Slot{.name = "kind", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldArchetype, kind)},
    Slot{.name = "size_class", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldArchetype, size_class)},
    Slot{.name = "role", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldArchetype, role)},
    Slot{.name = "body_plan", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldArchetype, body_plan)},
    Slot{.name = "biomes", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldArchetype, biomes), .help = "Bit n is for the biome with the value n."},
    Slot{.name = "coldest", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldArchetype, coldest), .help = "Degrees Celsius."},
    Slot{.name = "hottest", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldArchetype, hottest)},
    Slot{.name = "driest", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldArchetype, driest), .help = "Moisture, 0 to 1."},
    Slot{.name = "wettest", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldArchetype, wettest)},
};

inline constexpr std::array<Slot, 3> axes_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldAxes, size)},
    Slot{.name = "engine", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldAxes, engine)},
    Slot{.name = "origin", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldAxes, origin), .help = "The point of Veld's world that is the engine's (0, 0, 0)."},
};

inline constexpr std::array<Slot, 7> bait_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldBait, size)},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldBait, position)},
    Slot{.name = "food", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBait, food)},
    Slot{.name = "seconds", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBait, seconds), .help = "Seconds until it is gone."},
    Slot{.name = "tag", .role = Role::text, .kind = Kind::text, .offset = offsetof(VeldBait, tag), .nullable = true},
    Slot{.name = "appeal", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldBait, appeal), .help = "Times the usual trust that its food wins."},
    Slot{.name = "by", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldBait, by), .help = "Who offers it, if anyone. An animal that eats it comes to trust them."},
};

inline constexpr std::array<Slot, 5> biota_cell_fields{
    Slot{.name = "biome", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldBiotaCell, biome)},
    Slot{.name = "flora", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBiotaCell, flora)},
    Slot{.name = "fauna", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBiotaCell, fauna)},
    Slot{.name = "funga", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBiotaCell, funga)},
    Slot{.name = "prey", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBiotaCell, prey), .help = "The mean fauna density of the cell and of its neighbours that are not water."},
};

inline constexpr std::array<Slot, 17> biota_settings_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldBiotaSettings, size)},
    Slot{.name = "flora_temperature_min", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBiotaSettings, flora_temperature_min)},
    Slot{.name = "flora_temperature_best", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBiotaSettings, flora_temperature_best)},
    Slot{.name = "flora_moisture", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBiotaSettings, flora_moisture)},
    Slot{.name = "fauna_productivity", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBiotaSettings, fauna_productivity)},
    Slot{.name = "carnivore_prey_min", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBiotaSettings, carnivore_prey_min)},
    Slot{.name = "carnivore_scale", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBiotaSettings, carnivore_scale)},
    Slot{.name = "funga_moisture", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBiotaSettings, funga_moisture)},
    Slot{.name = "funga_flora_weight", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBiotaSettings, funga_flora_weight)},
    Slot{.name = "funga_temperature_min", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBiotaSettings, funga_temperature_min)},
    Slot{.name = "region_bonus", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBiotaSettings, region_bonus)},
    Slot{.name = "flora_slots", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldBiotaSettings, flora_slots)},
    Slot{.name = "fauna_slots", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldBiotaSettings, fauna_slots)},
    Slot{.name = "funga_slots", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldBiotaSettings, funga_slots)},
    Slot{.name = "flora_points", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldBiotaSettings, flora_points)},
    Slot{.name = "fauna_points", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldBiotaSettings, fauna_points)},
    Slot{.name = "funga_points", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldBiotaSettings, funga_points)},
};

inline constexpr std::array<Slot, 2> block_box_fields{
    Slot{.name = "first", .role = Role::value, .kind = Kind::record, .type = 26, .offset = offsetof(VeldBlockBox, first)},
    Slot{.name = "extent", .role = Role::value, .kind = Kind::record, .type = 26, .offset = offsetof(VeldBlockBox, extent)},
};

inline constexpr std::array<Slot, 3> block_index_fields{
    Slot{.name = "x", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldBlockIndex, x)},
    Slot{.name = "y", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldBlockIndex, y)},
    Slot{.name = "z", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldBlockIndex, z)},
};

inline constexpr std::array<Slot, 22> brain_row_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldBrainRow, size)},
    Slot{.name = "priority", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldBrainRow, priority)},
    Slot{.name = "behaviour", .role = Role::text, .kind = Kind::text, .offset = offsetof(VeldBrainRow, behaviour)},
    Slot{.name = "targets", .role = Role::array, .kind = Kind::text, .offset = offsetof(VeldBrainRow, targets), .length = 7, .help = "Tags, or [code]kin[/code], [code]attacker[/code], [code]owner[/code] and [code]owner_attacker[/code]."},
    Slot{.name = "excluded", .role = Role::array, .kind = Kind::text, .offset = offsetof(VeldBrainRow, excluded), .length = 8, .help = "A body with any of these is no target."},
    Slot{.name = "parameters", .role = Role::array, .kind = Kind::record, .type = 78, .offset = offsetof(VeldBrainRow, parameters), .length = 9, .help = "The behaviour's own; the rest keep their defaults."},
    Slot{.name = "points", .role = Role::array, .kind = Kind::vec2, .offset = offsetof(VeldBrainRow, points), .length = 10, .help = "The waypoints of a [code]follow_path[/code] row."},
    Slot{.name = "target_count", .role = Role::length, .kind = Kind::u32, .offset = offsetof(VeldBrainRow, target_count)},
    Slot{.name = "excluded_count", .role = Role::length, .kind = Kind::u32, .offset = offsetof(VeldBrainRow, excluded_count)},
    Slot{.name = "parameter_count", .role = Role::length, .kind = Kind::u32, .offset = offsetof(VeldBrainRow, parameter_count)},
    Slot{.name = "point_count", .role = Role::length, .kind = Kind::u32, .offset = offsetof(VeldBrainRow, point_count)},
    Slot{.name = "has_range", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldBrainRow, has_range), .help = "Without one, it is the behaviour's own."},
    Slot{.name = "range", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBrainRow, range), .help = "Metres."},
    Slot{.name = "has_angle", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldBrainRow, has_angle), .help = "Without one, it is the species' own."},
    Slot{.name = "angle", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBrainRow, angle), .help = "Radians either side of the heading."},
    Slot{.name = "light", .role = Role::value, .kind = Kind::record, .type = 62, .offset = offsetof(VeldBrainRow, light), .help = "0 is night and 1 is noon."},
    Slot{.name = "health", .role = Role::value, .kind = Kind::record, .type = 62, .offset = offsetof(VeldBrainRow, health), .help = "Share of full health."},
    Slot{.name = "aggression", .role = Role::value, .kind = Kind::record, .type = 62, .offset = offsetof(VeldBrainRow, aggression)},
    Slot{.name = "hunger", .role = Role::value, .kind = Kind::record, .type = 62, .offset = offsetof(VeldBrainRow, hunger), .help = "0 to 10."},
    Slot{.name = "weight", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldBrainRow, weight), .help = "Its say in the way that the animal goes, against the other rows'."},
    Slot{.name = "last", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldBrainRow, last), .help = "Whether firing ends the visit."},
    Slot{.name = "hour", .role = Role::value, .kind = Kind::record, .type = 62, .offset = offsetof(VeldBrainRow, hour), .help = "0 to 24. If [code]low[/code] is the greater, it runs through midnight."},
};

inline constexpr std::array<Slot, 13> carcass_fields{
    Slot{.name = "id", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCarcass, id), .help = "The animal's own. Bait gets a new one."},
    Slot{.name = "has_species", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldCarcass, has_species), .help = "False for bait."},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCarcass, species), .help = "An index into the map's species."},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldCarcass, position)},
    Slot{.name = "yaw", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCarcass, yaw), .help = "Radians."},
    Slot{.name = "mass", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCarcass, mass), .help = "Kilograms that are left."},
    Slot{.name = "food", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCarcass, food)},
    Slot{.name = "seconds_left", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCarcass, seconds_left)},
    Slot{.name = "kept", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldCarcass, kept), .help = "True if the carcass never rots and is never eaten."},
    Slot{.name = "scale", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCarcass, scale), .help = "The size that the animal had, against its species'."},
    Slot{.name = "sex", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldCarcass, sex)},
    Slot{.name = "growth", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCarcass, growth), .help = "How grown the animal was, 0 to 1."},
    Slot{.name = "eaten", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCarcass, eaten), .help = "The share of its mass that is gone, 0 to 1."},
};

inline constexpr std::array<Slot, 4> cell_climate_fields{
    Slot{.name = "temperature", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCellClimate, temperature), .help = "The year's mean in degrees Celsius, from -100 to 100."},
    Slot{.name = "moisture", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCellClimate, moisture), .help = "0 to 1."},
    Slot{.name = "has_biome", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldCellClimate, has_biome), .help = "Without one, the biome follows from the other two."},
    Slot{.name = "biome", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldCellClimate, biome)},
};

inline constexpr std::array<Slot, 5> census_group_fields{
    Slot{.name = "group", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCensusGroup, group)},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCensusGroup, species)},
    Slot{.name = "members", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCensusGroup, members)},
    Slot{.name = "mass", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldCensusGroup, mass)},
    Slot{.name = "centre", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldCensusGroup, centre)},
};

inline constexpr std::array<Slot, 7> census_member_fields{
    Slot{.name = "handle", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCensusMember, handle)},
    Slot{.name = "id", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCensusMember, id)},
    Slot{.name = "group", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCensusMember, group)},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCensusMember, species)},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldCensusMember, position)},
    Slot{.name = "mass", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldCensusMember, mass), .help = "Kilograms."},
    Slot{.name = "sex", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldCensusMember, sex), .help = "Its sex, as a filter spells it."},
};

inline constexpr std::array<Slot, 6> census_settings_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldCensusSettings, size)},
    Slot{.name = "cells", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCensusSettings, cells), .help = "Along the area's longer side, 1 to 2,048."},
    Slot{.name = "area", .role = Role::value, .kind = Kind::bounds, .offset = offsetof(VeldCensusSettings, area), .help = "The area that the heat maps cover. All zeros stands for the map's terrain."},
    Slot{.name = "interval", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCensusSettings, interval), .help = "Least seconds between looks at the animals."},
    Slot{.name = "budget", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCensusSettings, budget), .help = "Most animals to look at for each simulated second."},
    Slot{.name = "most_samples", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCensusSettings, most_samples), .help = "Of the ratio. When there would be more, every other one is dropped."},
};

inline constexpr std::array<Slot, 5> census_tally_fields{
    Slot{.name = "alive", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCensusTally, alive)},
    Slot{.name = "groups", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCensusTally, groups)},
    Slot{.name = "mass", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldCensusTally, mass), .help = "Kilograms, of those alive."},
    Slot{.name = "counted", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldCensusTally, counted), .help = "How many more live as counts in regions."},
    Slot{.name = "counted_mass", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldCensusTally, counted_mass), .help = "At their species' mass."},
};

inline constexpr std::array<Slot, 2> clock_fields{
    Slot{.name = "hour", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldClock, hour), .help = "0 to 24, at this moment."},
    Slot{.name = "day_seconds", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldClock, day_seconds), .help = "Length of a whole day; 0 holds the hour still."},
};

inline constexpr std::array<Slot, 2> control_fields{
    Slot{.name = "mover", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldControl, mover)},
    Slot{.name = "host_damage", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldControl, host_damage), .help = "If set, a bite on it is only an event, which the host may confirm as a hurt."},
};

inline constexpr std::array<Slot, 18> counters_fields{
    Slot{.name = "near_thinks", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, near_thinks)},
    Slot{.name = "far_thinks", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, far_thinks)},
    Slot{.name = "dormant_skips", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, dormant_skips), .help = "Thinks that sleeping animals would have had if near."},
    Slot{.name = "flee_events", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, flee_events)},
    Slot{.name = "hunt_events", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, hunt_events)},
    Slot{.name = "bites", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, bites), .help = "Bites that landed."},
    Slot{.name = "spawns", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, spawns)},
    Slot{.name = "respawns", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, respawns), .help = "Also counted in [code]spawns[/code]."},
    Slot{.name = "deaths", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, deaths)},
    Slot{.name = "removals", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, removals)},
    Slot{.name = "waves", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, waves)},
    Slot{.name = "stall_releases", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, stall_releases)},
    Slot{.name = "path_searches", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, path_searches)},
    Slot{.name = "path_work", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, path_work), .help = "Pathfinding work in nodes, as [code]path_budget[/code] counts it."},
    Slot{.name = "despawns", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, despawns)},
    Slot{.name = "births", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, births), .help = "Not counted in [code]spawns[/code]."},
    Slot{.name = "kills", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, kills), .help = "Deaths by a bite."},
    Slot{.name = "starvations", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCounters, starvations)},
};

inline constexpr std::array<Slot, 12> creature_fields{
    Slot{.name = "id", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCreature, id), .help = "Never used twice, nor by an animal."},
    Slot{.name = "group", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCreature, group), .help = "The number of its flock, from 1; 0 for a critter."},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCreature, species), .help = "An index into the map's species."},
    Slot{.name = "activity", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldCreature, activity)},
    Slot{.name = "detailed", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldCreature, detailed), .help = "False when too far from the viewer for small parts to matter."},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldCreature, position)},
    Slot{.name = "yaw", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCreature, yaw), .help = "Radians."},
    Slot{.name = "pitch", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCreature, pitch), .help = "Radians, after the yaw: positive lifts its nose."},
    Slot{.name = "roll", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCreature, roll), .help = "Radians, after the pitch: positive lifts its left side."},
    Slot{.name = "speed", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCreature, speed), .help = "Metres a second."},
    Slot{.name = "phase", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCreature, phase), .help = "How far through the activity's clip it is, 0 to 1."},
    Slot{.name = "variant", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCreature, variant), .help = "An index into its critter's variants; 0 in a flock."},
};

inline constexpr std::array<Slot, 13> critter_trigger_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldCritterTrigger, size)},
    Slot{.name = "variant", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldCritterTrigger, variant), .help = "Negative for a random one."},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldCritterTrigger, position)},
    Slot{.name = "height", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCritterTrigger, height), .help = "Metres above the ground. Negative for the species' own."},
    Slot{.name = "has_speed", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldCritterTrigger, has_speed)},
    Slot{.name = "speed", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCritterTrigger, speed), .help = "Metres a second; for a circle, signed radians a second."},
    Slot{.name = "has_direction", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldCritterTrigger, has_direction)},
    Slot{.name = "direction", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCritterTrigger, direction), .help = "Radians."},
    Slot{.name = "radius", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCritterTrigger, radius), .help = "Metres, of a circle or a hover's ring. Negative for the species' own."},
    Slot{.name = "climb", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCritterTrigger, climb), .help = "Slope that a climb gains each second. Negative for the species' own."},
    Slot{.name = "roam", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCritterTrigger, roam), .help = "Metres within which it picks its own spots. With 0 or less it uses the waypoints."},
    Slot{.name = "has_level", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldCritterTrigger, has_level)},
    Slot{.name = "level", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCritterTrigger, level), .help = "Metres. Where the ground has several levels, the one nearest to this is meant."},
};

inline constexpr std::array<Slot, 9> crowd_batch_fields{
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCrowdBatch, species), .help = "An index into the map's species."},
    Slot{.name = "detail", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldCrowdBatch, detail)},
    Slot{.name = "revision", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCrowdBatch, revision), .help = "Each model has its own. A new one is the time to upload it."},
    Slot{.name = "joint_count", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCrowdBatch, joint_count)},
    Slot{.name = "pose_count", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCrowdBatch, pose_count)},
    Slot{.name = "fixed_poses", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCrowdBatch, fixed_poses), .help = "This many at the start change only with the revision."},
    Slot{.name = "instance_count", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCrowdBatch, instance_count)},
    Slot{.name = "form", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldCrowdBatch, form)},
    Slot{.name = "eaten", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCrowdBatch, eaten), .help = "The stage of a carcass: 0 is whole, and 3 is bones."},
};

inline constexpr std::array<Slot, 10> crowd_camera_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldCrowdCamera, size)},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldCrowdCamera, position)},
    Slot{.name = "forward", .role = Role::value, .kind = Kind::float3, .offset = offsetof(VeldCrowdCamera, forward)},
    Slot{.name = "up", .role = Role::value, .kind = Kind::float3, .offset = offsetof(VeldCrowdCamera, up)},
    Slot{.name = "field_of_view", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCrowdCamera, field_of_view), .help = "Radians from the top of the picture to the bottom."},
    Slot{.name = "orthographic_height", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCrowdCamera, orthographic_height), .help = "Metres from the top to the bottom. Above 0 it has no perspective."},
    Slot{.name = "width", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCrowdCamera, width), .help = "Pixels."},
    Slot{.name = "height", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCrowdCamera, height), .help = "Pixels."},
    Slot{.name = "range", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCrowdCamera, range), .help = "Metres at which animals have faded out."},
    Slot{.name = "origin", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldCrowdCamera, origin), .help = "What instances' positions are measured from. Far from 0, give the camera's position."},
};

inline constexpr std::array<Slot, 6> crowd_hit_fields{
    Slot{.name = "id", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCrowdHit, id), .help = "Of an animal, a carcass or a creature; 0 for a miss."},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCrowdHit, species), .help = "An index into the map's species."},
    Slot{.name = "dead", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldCrowdHit, dead)},
    Slot{.name = "zone", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldCrowdHit, zone)},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldCrowdHit, position)},
    Slot{.name = "distance", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldCrowdHit, distance), .help = "Metres."},
};

inline constexpr std::array<Slot, 11> crowd_instance_fields{
    Slot{.name = "position", .role = Role::value, .kind = Kind::float3, .offset = offsetof(VeldCrowdInstance, position), .help = "From the camera's [code]origin[/code]."},
    Slot{.name = "scale", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCrowdInstance, scale)},
    Slot{.name = "rotation", .role = Role::value, .kind = Kind::rotation, .offset = offsetof(VeldCrowdInstance, rotation)},
    Slot{.name = "pose", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCrowdInstance, pose), .help = "An index into its batch's poses."},
    Slot{.name = "palette", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCrowdInstance, palette), .help = "An index into its model's palettes."},
    Slot{.name = "dither_from", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCrowdInstance, dither_from), .help = "Draw the pixels whose dither value, 0 to 1, lies from this up to [code]dither_to[/code]."},
    Slot{.name = "dither_to", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCrowdInstance, dither_to), .help = "While it changes mesh it is in two batches, which share the pixels."},
    Slot{.name = "id", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCrowdInstance, id)},
    Slot{.name = "speed", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCrowdInstance, speed), .help = "Metres a second."},
    Slot{.name = "clip", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldCrowdInstance, clip)},
    Slot{.name = "animated", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldCrowdInstance, animated), .help = "Whether it is near, and has planted feet."},
};

inline constexpr std::array<Slot, 8> crowd_settings_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldCrowdSettings, size)},
    Slot{.name = "full_pixels", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCrowdSettings, full_pixels), .help = "From this size it has its full mesh."},
    Slot{.name = "near_pixels", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCrowdSettings, near_pixels), .help = "From this size it is near: it has an animator, with planted feet, in every frame."},
    Slot{.name = "least_pixels", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCrowdSettings, least_pixels), .help = "Below this size it is not drawn, unless it glows."},
    Slot{.name = "most_near", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCrowdSettings, most_near), .help = "The largest on the screen get those places."},
    Slot{.name = "margin", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCrowdSettings, margin), .help = "Metres outside the view within which it is kept, for its shadow."},
    Slot{.name = "surround", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCrowdSettings, surround), .help = "Metres from the camera within which it is kept even behind it."},
    Slot{.name = "fade_seconds", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCrowdSettings, fade_seconds), .help = "Seconds that a change of detail takes."},
};

inline constexpr std::array<Slot, 25> cue_fields{
    Slot{.name = "id", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldCue, id), .help = "The animal's id, which keeps its loops out of step with others'."},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldCue, position)},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldCue, species), .help = "An index into the map's species, for the host to choose an animator by."},
    Slot{.name = "yaw", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCue, yaw), .help = "Radians: 0 faces +z and a quarter turn faces +x."},
    Slot{.name = "pitch", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCue, pitch), .help = "Radians, after the yaw: positive lifts its nose. With [code]oriented[/code]."},
    Slot{.name = "roll", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCue, roll), .help = "Radians, after the pitch: positive lifts its left side. With [code]oriented[/code]."},
    Slot{.name = "scale", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCue, scale)},
    Slot{.name = "health", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCue, health), .help = "Health in any unit. A drop in it plays [code]startle[/code]."},
    Slot{.name = "bleeding", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCue, bleeding), .help = "Health a second that it loses with no new hurt."},
    Slot{.name = "action_phase", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCue, action_phase), .help = "How far a bite or a flinch has gone, 0 to 1. Below 0, the animator times it."},
    Slot{.name = "cycle", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCue, cycle), .help = "The phase of a wingbeat or a hop. Below 0, the animator keeps it."},
    Slot{.name = "attention", .role = Role::value, .kind = Kind::float3, .offset = offsetof(VeldCue, attention), .help = "From [code]position[/code] to what it attends to, in the world's axes; 0 for nothing."},
    Slot{.name = "action", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldCue, action)},
    Slot{.name = "mood", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldCue, mood)},
    Slot{.name = "airborne", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldCue, airborne)},
    Slot{.name = "oriented", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldCue, oriented), .help = "If not, its pitch and roll follow from its path."},
    Slot{.name = "teleported", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldCue, teleported), .help = "Whether it came here in one jump."},
    Slot{.name = "dead", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldCue, dead)},
    Slot{.name = "velocity", .role = Role::value, .kind = Kind::float3, .offset = offsetof(VeldCue, velocity), .help = "Metres a second, so that one that comes into a crowd's view is already in its stride."},
    Slot{.name = "variant", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldCue, variant), .help = "A critter's, which picks its palette in a crowd. If it is negative, the id does."},
    Slot{.name = "detailed", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldCue, detailed), .help = "False for one that is to have its minimal mesh however large it looks."},
    Slot{.name = "eaten", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldCue, eaten), .help = "The share of a dead one that is gone, 0 to 1."},
    Slot{.name = "swimming", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldCue, swimming), .help = "Whether a walker is afloat. Its position is then its draught under water."},
    Slot{.name = "jump_phase", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldCue, jump_phase), .help = "How far a jump has gone: above 0 and up to 1, or 0 if it is not jumping."},
    Slot{.name = "form", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldCue, form), .help = "Which of its species' bodies it has in a crowd, by its sex and its age."},
};

inline constexpr std::array<Slot, 3> debug_circle_fields{
    Slot{.name = "centre", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldDebugCircle, centre)},
    Slot{.name = "radius", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldDebugCircle, radius), .help = "Metres."},
    Slot{.name = "colour", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldDebugCircle, colour)},
};

inline constexpr std::array<Slot, 3> debug_label_fields{
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldDebugLabel, position)},
    Slot{.name = "text", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldDebugLabel, text)},
    Slot{.name = "colour", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldDebugLabel, colour)},
};

inline constexpr std::array<Slot, 7> debug_layers_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldDebugLayers, size)},
    Slot{.name = "bodies", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldDebugLayers, bodies), .help = "Draw each body's outline and heading, coloured by its LOD tier."},
    Slot{.name = "paths", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldDebugLayers, paths), .help = "The way to its goal."},
    Slot{.name = "targets", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldDebugLayers, targets), .help = "A line to its target."},
    Slot{.name = "senses", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldDebugLayers, senses), .help = "Draw each animal's alert radius."},
    Slot{.name = "groups", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldDebugLayers, groups), .help = "Draw each group's home and range."},
    Slot{.name = "labels", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldDebugLayers, labels), .help = "Label each animal with its behaviour."},
};

inline constexpr std::array<Slot, 3> debug_line_fields{
    Slot{.name = "from", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldDebugLine, from)},
    Slot{.name = "to", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldDebugLine, to)},
    Slot{.name = "colour", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldDebugLine, colour)},
};

inline constexpr std::array<Slot, 11> event_fields{
    Slot{.name = "kind", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldEvent, kind)},
    Slot{.name = "stagger", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldEvent, stagger), .help = "Bite: whether the victim should reel."},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldEvent, species), .help = "The subject's species, as an index into the map's."},
    Slot{.name = "amount", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldEvent, amount), .help = "Points of health, or kilograms for a death."},
    Slot{.name = "time", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldEvent, time), .help = "Seconds."},
    Slot{.name = "subject", .role = Role::value, .kind = Kind::record, .type = 79, .offset = offsetof(VeldEvent, subject)},
    Slot{.name = "target", .role = Role::value, .kind = Kind::record, .type = 79, .offset = offsetof(VeldEvent, target)},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldEvent, position)},
    Slot{.name = "detail", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldEvent, detail)},
    Slot{.name = "food", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldEvent, food), .help = "Death: the food value of the body."},
    Slot{.name = "zone", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldEvent, zone), .help = "Hurt: the part of the body."},
};

inline constexpr std::array<Slot, 2> exclusion_fields{
    Slot{.name = "low", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldExclusion, low)},
    Slot{.name = "high", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldExclusion, high)},
};

inline constexpr std::array<Slot, 16> feature_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldFeature, size)},
    Slot{.name = "kind", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldFeature, kind)},
    Slot{.name = "shape", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldFeature, shape)},
    Slot{.name = "point_count", .role = Role::length, .kind = Kind::u32, .offset = offsetof(VeldFeature, point_count)},
    Slot{.name = "points", .role = Role::array, .kind = Kind::vec2, .offset = offsetof(VeldFeature, points), .length = 3, .help = "An ellipse's centre, a polygon's corners or a line's vertices."},
    Slot{.name = "radii", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldFeature, radii), .help = "Ellipse: its semi-axes in metres, before rotation."},
    Slot{.name = "rotation", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldFeature, rotation), .help = "Ellipse: radians that turn its x axis toward +z."},
    Slot{.name = "width", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldFeature, width), .help = "Line: its full width in metres."},
    Slot{.name = "has_height", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldFeature, has_height), .help = "Without one, solids are 2 metres tall."},
    Slot{.name = "open", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldFeature, open), .help = "Gate: stands open. Level: also lifts earlier blocks."},
    Slot{.name = "height", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldFeature, height), .help = "Metres."},
    Slot{.name = "depth", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldFeature, depth), .help = "Water: metres from the surface to the bed."},
    Slot{.name = "edge", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldFeature, edge), .help = "Metres of slope just inside the outline; 0 is sheer."},
    Slot{.name = "crown", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldFeature, crown), .help = "Hill: semi-axes of its flat top, in metres."},
    Slot{.name = "name", .role = Role::text, .kind = Kind::text, .offset = offsetof(VeldFeature, name), .nullable = true},
    Slot{.name = "dig", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldFeature, dig), .help = "Water: if 0 the ground is left as it is, and the surface is at [code]height[/code], or else level with its bank."},
};

inline constexpr std::array<Slot, 4> footstep_fields{
    Slot{.name = "id", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldFootstep, id)},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldFootstep, species), .help = "An index into the map's species."},
    Slot{.name = "speed", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldFootstep, speed), .help = "The animal's, in metres a second."},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldFootstep, position)},
};

inline constexpr std::array<Slot, 4> forage_settings_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldForageSettings, size)},
    Slot{.name = "cell", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldForageSettings, cell), .help = "Metres."},
    Slot{.name = "capacity", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldForageSettings, capacity), .help = "Food in a full cell."},
    Slot{.name = "regrowth", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldForageSettings, regrowth), .help = "The share, each second."},
};

inline constexpr std::array<Slot, 2> grid_place_fields{
    Slot{.name = "x", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldGridPlace, x)},
    Slot{.name = "z", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldGridPlace, z)},
};

inline constexpr std::array<Slot, 13> group_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldGroup, size)},
    Slot{.name = "count", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldGroup, count), .help = "Members."},
    Slot{.name = "home", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldGroup, home)},
    Slot{.name = "radius", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldGroup, radius), .help = "Metres from home within which the members start."},
    Slot{.name = "traits", .role = Role::value, .kind = Kind::record, .type = 108, .offset = offsetof(VeldGroup, traits)},
    Slot{.name = "respawn", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldGroup, respawn)},
    Slot{.name = "respawn_delay", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldGroup, respawn_delay), .help = "Seconds for each animal that it regains. Negative for the species' own."},
    Slot{.name = "has_y", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldGroup, has_y)},
    Slot{.name = "y", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldGroup, y), .help = "Metres. Where the ground has several levels, home is on the one nearest to this."},
    Slot{.name = "circuit_count", .role = Role::length, .kind = Kind::u32, .offset = offsetof(VeldGroup, circuit_count)},
    Slot{.name = "tag_count", .role = Role::length, .kind = Kind::u32, .offset = offsetof(VeldGroup, tag_count)},
    Slot{.name = "circuit", .role = Role::array, .kind = Kind::vec2, .offset = offsetof(VeldGroup, circuit), .length = 9, .nullable = true, .help = "Waypoints for a [code]circuit[/code] row. With none they are derived."},
    Slot{.name = "tags", .role = Role::array, .kind = Kind::text, .offset = offsetof(VeldGroup, tags), .length = 10, .nullable = true, .help = "Up to 8 tags that each member has besides its species'."},
};

inline constexpr std::array<Slot, 4> heat_grid_fields{
    Slot{.name = "origin", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldHeatGrid, origin)},
    Slot{.name = "cell", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldHeatGrid, cell), .help = "Metres."},
    Slot{.name = "columns", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldHeatGrid, columns)},
    Slot{.name = "rows", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldHeatGrid, rows)},
};

inline constexpr std::array<Slot, 4> heritage_fields{
    Slot{.name = "speed", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldHeritage, speed)},
    Slot{.name = "agility", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldHeritage, agility), .help = "Multiplies its turn rate."},
    Slot{.name = "senses", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldHeritage, senses), .help = "Multiplies its alert radius."},
    Slot{.name = "size", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldHeritage, size), .help = "Multiplies its mass."},
};

inline constexpr std::array<Slot, 7> hurt_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldHurt, size)},
    Slot{.name = "amount", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldHurt, amount), .help = "Points of health."},
    Slot{.name = "by", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldHurt, by), .help = "Who is blamed, if anyone."},
    Slot{.name = "by_animal", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldHurt, by_animal), .help = "The animal whose bite this confirms, if no actor is to blame."},
    Slot{.name = "has_from", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldHurt, has_from)},
    Slot{.name = "from", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldHurt, from), .help = "Where it came from, when there is no actor."},
    Slot{.name = "zone", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldHurt, zone)},
};

inline constexpr std::array<Slot, 2> influence_fields{
    Slot{.name = "joint", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldInfluence, joint)},
    Slot{.name = "weight", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldInfluence, weight)},
};

inline constexpr std::array<Slot, 4> inhabitant_fields{
    Slot{.name = "archetype", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldInhabitant, archetype), .help = "Its index among the archetypes."},
    Slot{.name = "count", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldInhabitant, count), .help = "The slots that it fills."},
    Slot{.name = "points", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldInhabitant, points), .help = "What they cost together."},
    Slot{.name = "label", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldInhabitant, label), .help = "Lasts as long as the biota."},
};

inline constexpr std::array<Slot, 28> insight_fields{
    Slot{.name = "traits", .role = Role::value, .kind = Kind::record, .type = 108, .offset = offsetof(VeldInsight, traits), .help = "This animal's traits, after its heritage, its wounds and its hunger."},
    Slot{.name = "sight", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldInsight, sight), .help = "Metres: what the light and its sleep leave of its alert radius, in the open."},
    Slot{.name = "smell", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldInsight, smell), .help = "Metres at which it scents a body that is straight upwind, in this weather."},
    Slot{.name = "has_goal", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldInsight, has_goal)},
    Slot{.name = "has_ring_slot", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldInsight, has_ring_slot)},
    Slot{.name = "goal", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldInsight, goal), .help = "Where it is walking to."},
    Slot{.name = "ring_slot", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldInsight, ring_slot), .help = "Its place on the ring around its target."},
    Slot{.name = "ring_radius", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldInsight, ring_radius), .help = "Metres."},
    Slot{.name = "group_size", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldInsight, group_size)},
    Slot{.name = "group_full_size", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldInsight, group_full_size), .help = "The size that respawns and births bring the group back to."},
    Slot{.name = "group_resting", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldInsight, group_resting), .help = "Whether it starts no hunt for now."},
    Slot{.name = "group_home", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldInsight, group_home)},
    Slot{.name = "group_centre", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldInsight, group_centre)},
    Slot{.name = "group_alarm", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldInsight, group_alarm), .help = "The place that it is alarmed by, if [code]group_alarmed[/code]."},
    Slot{.name = "group_alarmed", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldInsight, group_alarmed)},
    Slot{.name = "group_danger", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldInsight, group_danger), .help = "A place that it shuns."},
    Slot{.name = "group_kill", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldInsight, group_kill), .help = "Where one of it was hurt, or where it last fed on a carcass."},
    Slot{.name = "group_water", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldInsight, group_water), .help = "Where it drinks."},
    Slot{.name = "group_cover", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldInsight, group_cover), .help = "The nearest trees that it knows of."},
    Slot{.name = "group_shelter", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldInsight, group_shelter), .help = "Its den, its perch or its last bed."},
    Slot{.name = "has_group_danger", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldInsight, has_group_danger)},
    Slot{.name = "has_group_kill", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldInsight, has_group_kill)},
    Slot{.name = "has_group_water", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldInsight, has_group_water)},
    Slot{.name = "has_group_cover", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldInsight, has_group_cover)},
    Slot{.name = "has_group_shelter", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldInsight, has_group_shelter)},
    Slot{.name = "group_bout", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldInsight, group_bout)},
    Slot{.name = "group_thirst", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldInsight, group_thirst), .help = "It goes to drink at 1."},
    Slot{.name = "group_tiredness", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldInsight, group_tiredness), .help = "Seconds of rest that it is owed."},
};

inline constexpr std::array<Slot, 2> interval_fields{
    Slot{.name = "low", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldInterval, low)},
    Slot{.name = "high", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldInterval, high)},
};

inline constexpr std::array<Slot, 6> joint_fields{
    Slot{.name = "name", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldJoint, name)},
    Slot{.name = "parent", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldJoint, parent), .help = "The index of a joint before this one, or -1."},
    Slot{.name = "rest", .role = Role::value, .kind = Kind::record, .type = 64, .offset = offsetof(VeldJoint, rest), .help = "Its rest pose in its parent's space. The meshes are modelled in that pose."},
    Slot{.name = "role", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldJoint, role)},
    Slot{.name = "limb", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldJoint, limb), .help = "Which ear, leg, wing, arm or joint of the tail: left and then right, front to back."},
    Slot{.name = "toe", .role = Role::value, .kind = Kind::float3, .offset = offsetof(VeldJoint, toe), .help = "A foot's: where it touches the ground, in model space at rest; 0 to find it."},
};

inline constexpr std::array<Slot, 3> joint_pose_fields{
    Slot{.name = "rotation", .role = Role::value, .kind = Kind::rotation, .offset = offsetof(VeldJointPose, rotation)},
    Slot{.name = "translation", .role = Role::value, .kind = Kind::float3, .offset = offsetof(VeldJointPose, translation)},
    Slot{.name = "scale", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldJointPose, scale)},
};

inline constexpr std::array<Slot, 2> json_setting_fields{
    Slot{.name = "path", .role = Role::text, .kind = Kind::text, .offset = offsetof(VeldJsonSetting, path)},
    Slot{.name = "json", .role = Role::text, .kind = Kind::text, .offset = offsetof(VeldJsonSetting, json)},
};

inline constexpr std::array<Slot, 6> json_value_fields{
    Slot{.name = "kind", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldJsonValue, kind)},
    Slot{.name = "flag", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldJsonValue, flag), .help = "The value as a map's reader would take a flag; false if it is none."},
    Slot{.name = "number", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldJsonValue, number), .help = "As a map's reader takes it, so \"12\" is 12; NaN for what is no number."},
    Slot{.name = "key", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldJsonValue, key), .help = "Its key, if it is a member of an object."},
    Slot{.name = "text", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldJsonValue, text), .help = "A string's content, or any other scalar's spelling."},
    Slot{.name = "json", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldJsonValue, json), .help = "The value as JSON, on one line and with no comments. Empty if it is absent."},
};

inline constexpr std::array<Slot, 6> keyed_clip_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldKeyedClip, size)},
    Slot{.name = "clip", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldKeyedClip, clip)},
    Slot{.name = "seconds", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldKeyedClip, seconds)},
    Slot{.name = "stride", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldKeyedClip, stride), .help = "Metres that the body travels in one cycle of a gait; with 0 it is measured."},
    Slot{.name = "frames", .role = Role::array, .kind = Kind::record, .type = 64, .offset = offsetof(VeldKeyedClip, frames), .length = 5, .help = "Every joint in its parent's space, at even times from start to end."},
    Slot{.name = "transform_count", .role = Role::length, .kind = Kind::u32, .offset = offsetof(VeldKeyedClip, transform_count), .help = "The joints times the frames, which are two or more."},
};

inline constexpr std::array<Slot, 4> level_info_fields{
    Slot{.name = "bounds", .role = Role::value, .kind = Kind::bounds, .offset = offsetof(VeldLevelInfo, bounds)},
    Slot{.name = "cell", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldLevelInfo, cell), .help = "Metres."},
    Slot{.name = "layered", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldLevelInfo, layered), .help = "Whether it takes a navmesh to hold it: one floor that can be reached lies over another, or it was given where to walk. Its terrain then has only the highest."},
    Slot{.name = "obstacles", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldLevelInfo, obstacles), .help = "The features in its terrain."},
};

inline constexpr std::array<Slot, 5> lure_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldLure, size)},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldLure, position)},
    Slot{.name = "species", .role = Role::text, .kind = Kind::text, .offset = offsetof(VeldLure, species), .help = "The id of the species that it imitates."},
    Slot{.name = "radius", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldLure, radius), .help = "Metres that it carries, times each animal's hearing."},
    Slot{.name = "seconds", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldLure, seconds), .help = "Seconds for which they go on looking for the caller."},
};

inline constexpr std::array<Slot, 6> map_info_fields{
    Slot{.name = "id", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldMapInfo, id), .help = "What saves know the map by."},
    Slot{.name = "name", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldMapInfo, name)},
    Slot{.name = "bounds", .role = Role::value, .kind = Kind::bounds, .offset = offsetof(VeldMapInfo, bounds), .help = "The extent of its land, or of the ground that takes its place."},
    Slot{.name = "cell", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldMapInfo, cell), .help = "The land's resolution in metres."},
    Slot{.name = "unit", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldMapInfo, unit), .help = "Metres in one unit of the file's coordinates."},
    Slot{.name = "seed", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldMapInfo, seed)},
};

inline constexpr std::array<Slot, 17> map_settings_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldMapSettings, size)},
    Slot{.name = "id", .role = Role::text, .kind = Kind::text, .offset = offsetof(VeldMapSettings, id), .nullable = true, .help = "What saves know the map by."},
    Slot{.name = "species", .role = Role::text, .kind = Kind::text, .offset = offsetof(VeldMapSettings, species), .nullable = true, .help = "JSON: an object of species by their ids, as in a map file. They join the built-in ones."},
    Slot{.name = "origin", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldMapSettings, origin), .help = "The corner with the lowest x and z."},
    Slot{.name = "extent", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldMapSettings, extent), .help = "Metres along x and z."},
    Slot{.name = "cell", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldMapSettings, cell), .help = "Resolution in metres."},
    Slot{.name = "has_sea", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldMapSettings, has_sea)},
    Slot{.name = "sea_level", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldMapSettings, sea_level), .help = "Metres. Ground below it is under water."},
    Slot{.name = "seed", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldMapSettings, seed), .help = "The seed of every random choice."},
    Slot{.name = "near_simulation_radius", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldMapSettings, near_simulation_radius), .help = "Metres from an anchor within which animals think at full rate."},
    Slot{.name = "far_simulation_radius", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldMapSettings, far_simulation_radius), .help = "Metres within which they think at a quarter. Beyond it they sleep."},
    Slot{.name = "hour", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldMapSettings, hour), .help = "0 to 24."},
    Slot{.name = "day_seconds", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldMapSettings, day_seconds), .help = "Length of a whole day; 0 holds the hour still."},
    Slot{.name = "rain", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldMapSettings, rain), .help = "0 to 1."},
    Slot{.name = "wind", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldMapSettings, wind), .help = "Metres a second."},
    Slot{.name = "behaviours", .role = Role::object, .kind = Kind::hidden, .offset = offsetof(VeldMapSettings, behaviours), .nullable = true, .help = "The game's own, which brains may name."},
    Slot{.name = "cap", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldMapSettings, cap), .help = "The most animals that respawns, roaming and births may make."},
};

inline constexpr std::array<Slot, 5> model_info_fields{
    Slot{.name = "plan", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldModelInfo, plan)},
    Slot{.name = "joint_count", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldModelInfo, joint_count)},
    Slot{.name = "leg_count", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldModelInfo, leg_count)},
    Slot{.name = "texture_columns", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldModelInfo, texture_columns), .help = "0 if it has no texture."},
    Slot{.name = "texture_rows", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldModelInfo, texture_rows)},
};

inline constexpr std::array<Slot, 10> move_proposal_fields{
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldMoveProposal, animal)},
    Slot{.name = "user", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldMoveProposal, user)},
    Slot{.name = "velocity", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldMoveProposal, velocity), .help = "Metres a second for the coming tick, with its neighbours' push."},
    Slot{.name = "yaw", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldMoveProposal, yaw), .help = "Radians."},
    Slot{.name = "has_goal", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldMoveProposal, has_goal), .help = "False when it wants to stand."},
    Slot{.name = "goal", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldMoveProposal, goal)},
    Slot{.name = "speed", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldMoveProposal, speed), .help = "Metres a second toward the goal."},
    Slot{.name = "arrival_radius", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldMoveProposal, arrival_radius), .help = "Metres from the goal that count as there."},
    Slot{.name = "order", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldMoveProposal, order), .help = "Changes when the goal does, which is the time to plan again."},
    Slot{.name = "climb", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldMoveProposal, climb), .help = "Metres a second upward, for a flier or a swimmer."},
};

inline constexpr std::array<Slot, 3> move_report_fields{
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldMoveReport, animal)},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldMoveReport, position)},
    Slot{.name = "outcome", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldMoveReport, outcome)},
};

inline constexpr std::array<Slot, 6> navmesh_settings_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldNavmeshSettings, size)},
    Slot{.name = "radius", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldNavmeshSettings, radius), .help = "Metres that the mesh keeps from walls and edges."},
    Slot{.name = "height", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldNavmeshSettings, height), .help = "Metres of headroom."},
    Slot{.name = "step_up", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldNavmeshSettings, step_up), .help = "Tallest ledge, metres."},
    Slot{.name = "slope", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldNavmeshSettings, slope), .help = "Steepest ground, radians."},
    Slot{.name = "cell", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldNavmeshSettings, cell), .help = "Resolution in metres."},
};

inline constexpr std::array<Slot, 9> order_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldOrder, size)},
    Slot{.name = "kind", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldOrder, kind)},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldOrder, position)},
    Slot{.name = "actor", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldOrder, actor)},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldOrder, animal)},
    Slot{.name = "speed", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldOrder, speed), .help = "Metres a second. With 0 it walks, and runs to catch up with whom it follows."},
    Slot{.name = "distance", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldOrder, distance), .help = "Metres at which it follows."},
    Slot{.name = "fearless", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldOrder, fearless), .help = "If set, not even survival comes before the order."},
    Slot{.name = "range", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldOrder, range), .help = "Metres from [code]animal[/code] within which those of its species are gathered."},
};

inline constexpr std::array<Slot, 2> palette_fields{
    Slot{.name = "name", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldPalette, name)},
    Slot{.name = "weight", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldPalette, weight), .help = "How often it is picked, against the others."},
};

inline constexpr std::array<Slot, 2> parameter_fields{
    Slot{.name = "key", .role = Role::text, .kind = Kind::text, .offset = offsetof(VeldParameter, key)},
    Slot{.name = "value", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldParameter, value), .help = "An angle is in radians, though a file gives degrees."},
};

inline constexpr std::array<Slot, 4> party_fields{
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldParty, animal)},
    Slot{.name = "actor", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldParty, actor)},
    Slot{.name = "id", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldParty, id), .help = "The animal's id; 0 for anyone else."},
    Slot{.name = "user", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldParty, user), .help = "The host's own value for it."},
};

inline constexpr std::array<Slot, 8> passability_fields{
    Slot{.name = "radius", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldPassability, radius), .help = "Metres that its centre keeps from walls."},
    Slot{.name = "height", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldPassability, height), .help = "Metres."},
    Slot{.name = "step_up", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldPassability, step_up), .help = "Tallest ledge that it climbs, metres."},
    Slot{.name = "drop", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldPassability, drop), .help = "Tallest ledge that it steps off, metres."},
    Slot{.name = "slope", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldPassability, slope), .help = "Steepest ground that it walks, radians."},
    Slot{.name = "wading_depth", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldPassability, wading_depth), .help = "Deepest water that it enters, metres."},
    Slot{.name = "forest", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldPassability, forest), .help = "Whether it enters forest."},
    Slot{.name = "least_depth", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldPassability, least_depth), .help = "Above 0 it swims, and goes only where the water is this many metres deep."},
};

inline constexpr std::array<Slot, 10> phase_times_fields{
    Slot{.name = "upkeep", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldPhaseTimes, upkeep), .help = "Freeing what nothing uses."},
    Slot{.name = "tiers", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldPhaseTimes, tiers), .help = "Waking groups, choosing their level of detail and noticing stuck animals."},
    Slot{.name = "vitals", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldPhaseTimes, vitals), .help = "Hunger, endurance, wounds and births."},
    Slot{.name = "regions", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldPhaseTimes, regions), .help = "The counts, and turning them into groups and back."},
    Slot{.name = "index", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldPhaseTimes, index), .help = "Sorting bodies and carcasses into their grids."},
    Slot{.name = "think", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldPhaseTimes, think), .help = "Perception and decisions."},
    Slot{.name = "route", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldPhaseTimes, route), .help = "Pathfinding."},
    Slot{.name = "move", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldPhaseTimes, move), .help = "Steering, separation and collision with the ground."},
    Slot{.name = "contact", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldPhaseTimes, contact), .help = "Bites and deaths."},
    Slot{.name = "population", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldPhaseTimes, population), .help = "Respawns, waves and roaming groups."},
};

inline constexpr std::array<Slot, 5> placed_group_fields{
    Slot{.name = "species", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldPlacedGroup, species)},
    Slot{.name = "home", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldPlacedGroup, home)},
    Slot{.name = "count", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldPlacedGroup, count)},
    Slot{.name = "radius", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldPlacedGroup, radius), .help = "Metres from home within which the members start."},
    Slot{.name = "owner", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldPlacedGroup, owner), .help = "The name of a scripted actor, or empty. A world does not act on it."},
};

inline constexpr std::array<Slot, 3> placement_candidate_fields{
    Slot{.name = "site", .role = Role::value, .kind = Kind::record, .type = 100, .offset = offsetof(VeldPlacementCandidate, site)},
    Slot{.name = "luck", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldPlacementCandidate, luck), .help = "Drawn from the map's seed, and added to the score."},
    Slot{.name = "fate", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldPlacementCandidate, fate)},
};

inline constexpr std::array<Slot, 5> placement_settings_fields{
    Slot{.name = "cover", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldPlacementSettings, cover), .help = "Deep among trees."},
    Slot{.name = "fringe", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldPlacementSettings, fringe), .help = "In the open beside trees."},
    Slot{.name = "relief", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldPlacementSettings, relief), .help = "On high ground."},
    Slot{.name = "room", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldPlacementSettings, room), .help = "Far from buildings and people."},
    Slot{.name = "shore", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldPlacementSettings, shore), .help = "At the water's edge."},
};

inline constexpr std::array<Slot, 16> population_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldPopulation, size)},
    Slot{.name = "groups", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldPopulation, groups)},
    Slot{.name = "group_size_min", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldPopulation, group_size_min)},
    Slot{.name = "group_size_max", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldPopulation, group_size_max)},
    Slot{.name = "respawn", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldPopulation, respawn), .help = "0 or 1."},
    Slot{.name = "respawn_delay", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldPopulation, respawn_delay), .help = "Seconds for each animal that a group regains."},
    Slot{.name = "flyover_interval_min", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldPopulation, flyover_interval_min), .help = "Birds: seconds between flyovers."},
    Slot{.name = "flyover_interval_max", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldPopulation, flyover_interval_max), .help = "Birds: seconds; 0 makes the flocks resident."},
    Slot{.name = "traits", .role = Role::value, .kind = Kind::record, .type = 108, .offset = offsetof(VeldPopulation, traits)},
    Slot{.name = "area_count", .role = Role::length, .kind = Kind::u32, .offset = offsetof(VeldPopulation, area_count)},
    Slot{.name = "areas", .role = Role::array, .kind = Kind::record, .type = 101, .offset = offsetof(VeldPopulation, areas), .length = 9, .nullable = true, .help = "Groups take them in turn. With none they are derived from the land."},
    Slot{.name = "circuit", .role = Role::array, .kind = Kind::vec2, .offset = offsetof(VeldPopulation, circuit), .length = 12, .nullable = true, .help = "Waypoints for a [code]circuit[/code] row. With none they are derived."},
    Slot{.name = "circuit_count", .role = Role::length, .kind = Kind::u32, .offset = offsetof(VeldPopulation, circuit_count)},
    Slot{.name = "cap", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldPopulation, cap), .help = "The most of the species that respawns, roaming and births may make."},
    Slot{.name = "roaming", .role = Role::in, .kind = Kind::record, .type = 92, .offset = offsetof(VeldPopulation, roaming), .nullable = true, .help = "How its groups appear around players; null if they do not."},
    Slot{.name = "counted", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldPopulation, counted), .help = "How many more live as counts, spread evenly over the regions."},
};

inline constexpr std::array<Slot, 3> ratio_sample_fields{
    Slot{.name = "time", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldRatioSample, time)},
    Slot{.name = "predators", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldRatioSample, predators)},
    Slot{.name = "prey", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldRatioSample, prey)},
};

inline constexpr std::array<Slot, 5> ray_hit_fields{
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldRayHit, animal), .help = "None for a miss, and for a carcass."},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldRayHit, position)},
    Slot{.name = "distance", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldRayHit, distance), .help = "Metres."},
    Slot{.name = "zone", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldRayHit, zone)},
    Slot{.name = "carcass", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldRayHit, carcass), .help = "Its id, if the ray met one."},
};

inline constexpr std::array<Slot, 3> region_info_fields{
    Slot{.name = "bounds", .role = Role::value, .kind = Kind::bounds, .offset = offsetof(VeldRegionInfo, bounds)},
    Slot{.name = "live", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldRegionInfo, live), .help = "Whether an anchor is near, so that its counts have become animals."},
    Slot{.name = "count", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldRegionInfo, count), .help = "How many of the given species live there as a count."},
};

inline constexpr std::array<Slot, 6> region_settings_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldRegionSettings, size)},
    Slot{.name = "side", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldRegionSettings, side), .help = "Metres."},
    Slot{.name = "migration", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldRegionSettings, migration), .help = "Times the usual rate at which counts spread to emptier neighbours."},
    Slot{.name = "year_seconds", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldRegionSettings, year_seconds), .help = "0 for no seasons."},
    Slot{.name = "seasonality", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldRegionSettings, seasonality), .help = "Share by which what the coldest land supports swings over a year."},
    Slot{.name = "abundance", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldRegionSettings, abundance), .help = "With a climate: times the densities of real animals."},
};

inline constexpr std::array<Slot, 3> reins_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldReins, size)},
    Slot{.name = "speed", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldReins, speed), .help = "Metres a second. With 0 it stops, and turns on the spot to [code]direction[/code]."},
    Slot{.name = "direction", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldReins, direction), .help = "Of any length. With none it keeps its heading."},
};

inline constexpr std::array<Slot, 4> replay_fields{
    Slot{.name = "ticks", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldReplay, ticks), .help = "At the end, or at the first difference."},
    Slot{.name = "hash", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldReplay, hash), .help = "At that tick."},
    Slot{.name = "first_difference", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldReplay, first_difference), .help = "The first tick whose hash is not the recorded one, if [code]differs[/code]."},
    Slot{.name = "differs", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldReplay, differs)},
};

inline constexpr std::array<Slot, 11> roaming_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldRoaming, size)},
    Slot{.name = "around_count", .role = Role::length, .kind = Kind::u32, .offset = offsetof(VeldRoaming, around_count)},
    Slot{.name = "around", .role = Role::array, .kind = Kind::text, .offset = offsetof(VeldRoaming, around), .length = 1, .nullable = true, .help = "Tags of the actors that they appear around. With none it is [code]player[/code]."},
    Slot{.name = "most", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldRoaming, most), .help = "None appears while this many of the species are alive."},
    Slot{.name = "interval", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldRoaming, interval), .help = "Mean seconds between tries."},
    Slot{.name = "nearest", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldRoaming, nearest), .help = "Metres from every such actor."},
    Slot{.name = "farthest", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldRoaming, farthest), .help = "Metres from one of them."},
    Slot{.name = "leave", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldRoaming, leave), .help = "Metres from all of them at which a group leaves."},
    Slot{.name = "open_range", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldRoaming, open_range), .help = "A place from which it cannot get this many metres away is an enclosure."},
    Slot{.name = "notice", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldRoaming, notice), .help = "Seconds that the host has in which to veto one."},
    Slot{.name = "light", .role = Role::value, .kind = Kind::record, .type = 62, .offset = offsetof(VeldRoaming, light), .help = "The light in which they may appear: 0 is night and 1 is noon."},
};

inline constexpr std::array<Slot, 4> scripted_actor_fields{
    Slot{.name = "name", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldScriptedActor, name)},
    Slot{.name = "kind", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldScriptedActor, kind)},
    Slot{.name = "strength", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldScriptedActor, strength), .help = "1 is an armed person."},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldScriptedActor, position)},
};

inline constexpr std::array<Slot, 3> seat_fields{
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldSeat, position), .help = "In the world."},
    Slot{.name = "rotation", .role = Role::value, .kind = Kind::rotation, .offset = offsetof(VeldSeat, rotation), .help = "Takes +Y to the back's up and +Z to its forward, in the world."},
    Slot{.name = "half_width", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldSeat, half_width), .help = "Metres from the spine to the flank, for the rider's legs; 0 for no seat."},
};

inline constexpr std::array<Slot, 2> setting_choice_fields{
    Slot{.name = "word", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldSettingChoice, word)},
    Slot{.name = "meaning", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldSettingChoice, meaning), .help = "May be empty."},
};

inline constexpr std::array<Slot, 12> setting_info_fields{
    Slot{.name = "key", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldSettingInfo, key)},
    Slot{.name = "kind", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldSettingInfo, kind)},
    Slot{.name = "list", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldSettingInfo, list), .help = "Whether it is a list of values of that kind."},
    Slot{.name = "meaning", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldSettingInfo, meaning)},
    Slot{.name = "takes", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldSettingInfo, takes), .help = "Its values in words, such as [code]0 to 120 m[/code]."},
    Slot{.name = "unit", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldSettingInfo, unit), .help = "As files have it, so angles are in degrees. Empty for a plain number."},
    Slot{.name = "fallback", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldSettingInfo, fallback), .help = "Its default as JSON. Empty if that follows from something else."},
    Slot{.name = "low", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldSettingInfo, low), .help = "The least that a number may be, or any of the numbers in a list."},
    Slot{.name = "high", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldSettingInfo, high)},
    Slot{.name = "table", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldSettingInfo, table)},
    Slot{.name = "count", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldSettingInfo, count)},
    Slot{.name = "needed", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldSettingInfo, needed)},
};

inline constexpr std::array<Slot, 2> settings_table_fields{
    Slot{.name = "name", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldSettingsTable, name), .help = "As in docs/reference/files.md: [code]map[/code], [code]species[/code], [code]row[/code], [code]do_graze[/code] and so on."},
    Slot{.name = "about", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldSettingsTable, about)},
};

inline constexpr std::array<Slot, 10> sign_fields{
    Slot{.name = "id", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldSign, id), .help = "The id of the animal that left it."},
    Slot{.name = "kind", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldSign, kind)},
    Slot{.name = "gait", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldSign, gait)},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldSign, position)},
    Slot{.name = "time", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldSign, time), .help = "Seconds of the world's time at which it was left."},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldSign, species), .help = "An index into the map's species."},
    Slot{.name = "yaw", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldSign, yaw), .help = "Radians: the way that the animal was going."},
    Slot{.name = "scale", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldSign, scale), .help = "The animal's size against its species'."},
    Slot{.name = "age", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldSign, age), .help = "Seconds since it was left."},
    Slot{.name = "freshness", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldSign, freshness), .help = "From 1 when it is new to 0, at which it is gone. Rain wears it down faster."},
};

inline constexpr std::array<Slot, 7> sign_settings_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldSignSettings, size)},
    Slot{.name = "most", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldSignSettings, most), .help = "Five eighths of this room is for prints, and an eighth for each other kind."},
    Slot{.name = "print_seconds", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldSignSettings, print_seconds), .help = "How long a print lasts in dry weather."},
    Slot{.name = "dropping_seconds", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldSignSettings, dropping_seconds), .help = "The same for droppings."},
    Slot{.name = "bed_seconds", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldSignSettings, bed_seconds), .help = "The same for a bed."},
    Slot{.name = "blood_seconds", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldSignSettings, blood_seconds), .help = "The same for blood."},
    Slot{.name = "rain_wear", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldSignSettings, rain_wear), .help = "Times as fast that all of them fade in a downpour."},
};

inline constexpr std::array<Slot, 4> site_score_fields{
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldSiteScore, position)},
    Slot{.name = "score", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldSiteScore, score), .help = "The sum of [code]terms[/code]."},
    Slot{.name = "terms", .role = Role::value, .kind = Kind::record, .type = 84, .offset = offsetof(VeldSiteScore, terms), .help = "Each of the species' preferences, times how far the site meets it."},
    Slot{.name = "objections", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldSiteScore, objections), .help = "The rules that the site breaks. With any, no group is placed here."},
};

inline constexpr std::array<Slot, 2> spawn_area_fields{
    Slot{.name = "centre", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldSpawnArea, centre)},
    Slot{.name = "radius", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldSpawnArea, radius), .help = "Metres."},
};

inline constexpr std::array<Slot, 5> spawn_proposal_fields{
    Slot{.name = "number", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldSpawnProposal, number)},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldSpawnProposal, species), .help = "An index into the map's species."},
    Slot{.name = "count", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldSpawnProposal, count), .help = "Members."},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldSpawnProposal, position)},
    Slot{.name = "due", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldSpawnProposal, due), .help = "The tick in which it appears."},
};

inline constexpr std::array<Slot, 9> species_fields{
    Slot{.name = "id", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldSpecies, id)},
    Slot{.name = "colour", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldSpecies, colour), .help = "0xRRGGBB."},
    Slot{.name = "ambient", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldSpecies, ambient), .help = "Whether it lives only in an ambience, and not in a world."},
    Slot{.name = "description", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldSpecies, description)},
    Slot{.name = "habitat", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldSpecies, habitat)},
    Slot{.name = "has_plan", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldSpecies, has_plan), .help = "If false, its body plan follows from how it lives."},
    Slot{.name = "plan", .role = Role::value, .kind = Kind::i32, .offset = offsetof(VeldSpecies, plan)},
    Slot{.name = "model", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldSpecies, model), .help = "The path of a glTF file that takes the generated body's place, or empty."},
    Slot{.name = "rig_map", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldSpecies, rig_map), .help = "The path of that model's rig map, or empty."},
};

inline constexpr std::array<Slot, 8> surface_fields{
    Slot{.name = "loaded", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldSurface, loaded), .help = "False where the ground cannot answer; nothing else is then set."},
    Slot{.name = "height", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldSurface, height), .help = "Metres, of what a foot would touch: the land, a deck or the bed under water."},
    Slot{.name = "water_depth", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldSurface, water_depth), .help = "Metres of water above [code]height[/code]."},
    Slot{.name = "obstacle", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldSurface, obstacle), .help = "Metres that a wall, building, rock or tree stands above [code]height[/code]."},
    Slot{.name = "forest", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldSurface, forest)},
    Slot{.name = "road", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldSurface, road)},
    Slot{.name = "bridge", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldSurface, bridge)},
    Slot{.name = "blocked", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldSurface, blocked), .help = "Closed to every walker."},
};

inline constexpr std::array<Slot, 3> sweep_fields{
    Slot{.name = "body", .role = Role::value, .kind = Kind::record, .type = 80, .offset = offsetof(VeldSweep, body)},
    Slot{.name = "from", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldSweep, from)},
    Slot{.name = "step", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldSweep, step), .help = "Metres."},
};

inline constexpr std::array<Slot, 6> sweep_result_fields{
    Slot{.name = "loaded", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldSweepResult, loaded), .help = "False where the ground cannot answer; the body then stays where it is."},
    Slot{.name = "touched", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldSweepResult, touched), .help = "Whether something turned the body aside or stopped it."},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldSweepResult, position), .help = "Where the body ends, on the surface."},
    Slot{.name = "clear", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldSweepResult, clear), .help = "Metres that it can go on in any direction, on the plane below, unchecked."},
    Slot{.name = "rise_x", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldSweepResult, rise_x), .help = "Metres that the surface gains for each metre along x."},
    Slot{.name = "rise_z", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldSweepResult, rise_z), .help = "Metres that the surface gains for each metre along z."},
};

inline constexpr std::array<Slot, 3> tint_fields{
    Slot{.name = "role", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldTint, role), .help = "What it colours, such as [code]coat[/code] or [code]belly[/code]."},
    Slot{.name = "colour", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldTint, colour), .help = "0xRRGGBB, in sRGB."},
    Slot{.name = "glows", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldTint, glows), .help = "Whether it gives its own light."},
};

inline constexpr std::array<Slot, 6> traits_fields{
    Slot{.name = "move_speed", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldTraits, move_speed), .help = "Metres a second when calm."},
    Slot{.name = "flee_speed", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldTraits, flee_speed), .help = "Metres a second when fleeing or chasing."},
    Slot{.name = "alert_radius", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldTraits, alert_radius), .help = "Metres within which it notices threats."},
    Slot{.name = "roam_radius", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldTraits, roam_radius), .help = "Metres from home within which the group stays."},
    Slot{.name = "aggression", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldTraits, aggression), .help = "0 never hunts; 1 takes on the worst odds."},
    Slot{.name = "flight_height", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldTraits, flight_height), .help = "Birds: metres above the ground."},
};

inline constexpr std::array<Slot, 3> triangle_fields{
    Slot{.name = "a", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldTriangle, a)},
    Slot{.name = "b", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldTriangle, b)},
    Slot{.name = "c", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldTriangle, c)},
};

inline constexpr std::array<Slot, 3> unloaded_region_fields{
    Slot{.name = "box", .role = Role::value, .kind = Kind::bounds, .offset = offsetof(VeldUnloadedRegion, box)},
    Slot{.name = "animals", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldUnloadedRegion, animals)},
    Slot{.name = "carcasses", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldUnloadedRegion, carcasses)},
};

inline constexpr std::array<Slot, 2> variant_fields{
    Slot{.name = "name", .role = Role::value, .kind = Kind::view, .offset = offsetof(VeldVariant, name)},
    Slot{.name = "weight", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldVariant, weight), .help = "How often it is picked."},
};

inline constexpr std::array<Slot, 10> vertex_fields{
    Slot{.name = "position", .role = Role::value, .kind = Kind::float3, .offset = offsetof(VeldVertex, position)},
    Slot{.name = "normal", .role = Role::value, .kind = Kind::float3, .offset = offsetof(VeldVertex, normal)},
    Slot{.name = "first", .role = Role::value, .kind = Kind::record, .type = 59, .offset = offsetof(VeldVertex, first), .help = "The four weights add up to 1."},
    Slot{.name = "second", .role = Role::value, .kind = Kind::record, .type = 59, .offset = offsetof(VeldVertex, second)},
    Slot{.name = "third", .role = Role::value, .kind = Kind::record, .type = 59, .offset = offsetof(VeldVertex, third)},
    Slot{.name = "fourth", .role = Role::value, .kind = Kind::record, .type = 59, .offset = offsetof(VeldVertex, fourth)},
    Slot{.name = "u", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldVertex, u), .help = "Across the texture."},
    Slot{.name = "v", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldVertex, v), .help = "Down the texture."},
    Slot{.name = "shade", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldVertex, shade), .help = "Times its tint, in linear light, 0 to 1."},
    Slot{.name = "tint", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldVertex, tint), .help = "An index into a palette's tints. A triangle has only one."},
};

inline constexpr std::array<Slot, 2> view_fields{
    Slot{.name = "angle", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldView, angle), .help = "Radians either side of the actor's yaw."},
    Slot{.name = "range", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldView, range), .help = "Metres; 0 for no view."},
};

inline constexpr std::array<Slot, 7> voxel_settings_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldVoxelSettings, size)},
    Slot{.name = "extent", .role = Role::value, .kind = Kind::record, .type = 26, .offset = offsetof(VeldVoxelSettings, extent), .help = "Blocks: at most 262144 along x and z, and 4096 along y."},
    Slot{.name = "origin", .role = Role::value, .kind = Kind::vec3, .offset = offsetof(VeldVoxelSettings, origin), .help = "The lowest corner of block (0, 0, 0)."},
    Slot{.name = "block", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldVoxelSettings, block), .help = "Metres along a block's edge, 0.1 to 16."},
    Slot{.name = "allocate", .role = Role::hook, .kind = Kind::hidden, .offset = offsetof(VeldVoxelSettings, allocate), .nullable = true, .help = "Set both or neither. They must outlast the voxels, and every map and world that has them."},
    Slot{.name = "release", .role = Role::hook, .kind = Kind::hidden, .offset = offsetof(VeldVoxelSettings, release), .nullable = true},
    Slot{.name = "allocator_user", .role = Role::opaque, .kind = Kind::hidden, .offset = offsetof(VeldVoxelSettings, allocator_user)},
};

inline constexpr std::array<Slot, 11> wave_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldWave, size)},
    Slot{.name = "pack_size", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldWave, pack_size)},
    Slot{.name = "timing", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldWave, timing), .help = "Seconds from the start."},
    Slot{.name = "den", .role = Role::value, .kind = Kind::record, .type = 101, .offset = offsetof(VeldWave, den)},
    Slot{.name = "label", .role = Role::text, .kind = Kind::text, .offset = offsetof(VeldWave, label), .nullable = true, .help = "The announcement."},
    Slot{.name = "toward", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldWave, toward), .help = "The place that it raids, before it goes back to its den."},
    Slot{.name = "has_toward", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldWave, has_toward)},
    Slot{.name = "stay", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldWave, stay), .help = "Seconds that it stays there; at most a quarter of a day."},
    Slot{.name = "has_hour", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldWave, has_hour)},
    Slot{.name = "hour", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldWave, hour), .help = "In place of [code]timing[/code]: it comes when the clock next reads this, 0 to 24."},
    Slot{.name = "repeat", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldWave, repeat), .help = "If set it comes every day at the same hour."},
};

inline constexpr std::array<Slot, 2> weather_fields{
    Slot{.name = "rain", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldWeather, rain), .help = "0 to 1."},
    Slot{.name = "wind", .role = Role::value, .kind = Kind::vec2, .offset = offsetof(VeldWeather, wind), .help = "Metres a second."},
};

inline constexpr std::array<Slot, 7> world_info_fields{
    Slot{.name = "ticks", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldWorldInfo, ticks)},
    Slot{.name = "time", .role = Role::value, .kind = Kind::f64, .offset = offsetof(VeldWorldInfo, time), .help = "Seconds."},
    Slot{.name = "tick_rate", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldWorldInfo, tick_rate), .help = "Ticks a second."},
    Slot{.name = "animals", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldWorldInfo, animals), .help = "How many animals are alive."},
    Slot{.name = "memory_used", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldWorldInfo, memory_used), .help = "Bytes held from the allocator."},
    Slot{.name = "bounds", .role = Role::value, .kind = Kind::bounds, .offset = offsetof(VeldWorldInfo, bounds), .help = "The extent of the ground."},
    Slot{.name = "seed", .role = Role::value, .kind = Kind::u64, .offset = offsetof(VeldWorldInfo, seed)},
};

inline constexpr std::array<Slot, 13> world_settings_fields{
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32, .offset = offsetof(VeldWorldSettings, size)},
    Slot{.name = "tick_rate", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldWorldSettings, tick_rate), .help = "Ticks a second, 5 to 240."},
    Slot{.name = "path_budget", .role = Role::value, .kind = Kind::u32, .offset = offsetof(VeldWorldSettings, path_budget), .help = "Work for path searches in a simulated second, in nodes."},
    Slot{.name = "max_catch_up", .role = Role::value, .kind = Kind::f32, .offset = offsetof(VeldWorldSettings, max_catch_up), .help = "Most seconds that one advance simulates; the rest is dropped."},
    Slot{.name = "simd", .role = Role::text, .kind = Kind::text, .offset = offsetof(VeldWorldSettings, simd), .nullable = true, .help = "One of [code]Veld.simd_targets[/code], or null for the best."},
    Slot{.name = "allocate", .role = Role::hook, .kind = Kind::hidden, .offset = offsetof(VeldWorldSettings, allocate), .nullable = true, .help = "Set both or neither. They serve the world, its ambience and its snapshots, so must outlast all three."},
    Slot{.name = "release", .role = Role::hook, .kind = Kind::hidden, .offset = offsetof(VeldWorldSettings, release), .nullable = true},
    Slot{.name = "allocator_user", .role = Role::opaque, .kind = Kind::hidden, .offset = offsetof(VeldWorldSettings, allocator_user)},
    Slot{.name = "run_tasks", .role = Role::hook, .kind = Kind::hidden, .offset = offsetof(VeldWorldSettings, run_tasks), .nullable = true, .help = "Results are the same with any number of threads."},
    Slot{.name = "tasks_user", .role = Role::opaque, .kind = Kind::hidden, .offset = offsetof(VeldWorldSettings, tasks_user)},
    Slot{.name = "log", .role = Role::hook, .kind = Kind::hidden, .offset = offsetof(VeldWorldSettings, log), .nullable = true, .help = "Hears of what does not stop a call, on the thread that made the call."},
    Slot{.name = "log_user", .role = Role::opaque, .kind = Kind::hidden, .offset = offsetof(VeldWorldSettings, log_user)},
    Slot{.name = "time_phases", .role = Role::value, .kind = Kind::flag, .offset = offsetof(VeldWorldSettings, time_phases), .help = "If true, each tick reads the clock, for [code]VeldWorld.phase_times[/code]."},
};

inline constexpr std::array<Slot, 0> version_params{
};

inline constexpr std::array<Slot, 4> write_file_params{
    Slot{.name = "path", .role = Role::text, .kind = Kind::text},
    Slot{.name = "data", .role = Role::bytes, .kind = Kind::bytes, .length = 2},
    Slot{.name = "length", .role = Role::length, .kind = Kind::size},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_add_actor_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "actor", .role = Role::in, .kind = Kind::record, .type = 15},
    Slot{.name = "handle", .role = Role::out, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_remove_actor_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "actor", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_update_actor_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "handle", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "actor", .role = Role::in, .kind = Kind::record, .type = 15},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_report_attack_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "victim", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "by", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_actor_position_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "actor", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "position", .role = Role::out, .kind = Kind::vec3},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_move_actor_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "actor", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_move_actors_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "moves", .role = Role::array, .kind = Kind::record, .type = 16, .length = 3},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_is_legal_target_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "engagement", .role = Role::value, .kind = Kind::i32},
    Slot{.name = "legal", .role = Role::out, .kind = Kind::flag},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_hurt_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "hurt", .role = Role::in, .kind = Kind::record, .type = 58},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_make_noise_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "radius", .role = Role::value, .kind = Kind::f32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> world_spawn_proposals_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "proposals", .role = Role::results, .kind = Kind::record, .type = 102},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_veto_spawn_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "number", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_set_exclusions_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "exclusions", .role = Role::array, .kind = Kind::record, .type = 50, .length = 3},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_set_persistent_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "persistent", .role = Role::value, .kind = Kind::flag},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> map_species_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "species", .role = Role::results, .kind = Kind::record, .type = 103},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> map_add_species_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "data", .role = Role::bytes, .kind = Kind::bytes, .length = 2},
    Slot{.name = "length", .role = Role::length, .kind = Kind::size},
    Slot{.name = "path", .role = Role::text, .kind = Kind::text},
    Slot{.name = "warnings", .role = Role::made, .kind = Kind::bytes_lines, .nullable = true},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> is_species_file_params{
    Slot{.name = "data", .role = Role::bytes, .kind = Kind::bytes, .length = 1},
    Slot{.name = "length", .role = Role::length, .kind = Kind::size},
    Slot{.name = "answer", .role = Role::out, .kind = Kind::flag},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> map_species_tags_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "tags", .role = Role::results, .kind = Kind::view},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> map_species_setting_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "key", .role = Role::text, .kind = Kind::text},
    Slot{.name = "value", .role = Role::out, .kind = Kind::f64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> map_set_species_setting_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "key", .role = Role::text, .kind = Kind::text},
    Slot{.name = "value", .role = Role::value, .kind = Kind::f64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> map_passability_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "body", .role = Role::out, .kind = Kind::record, .type = 80},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> map_create_params{
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 71},
    Slot{.name = "map", .role = Role::made, .kind = Kind::object, .type = 0},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> map_set_seed_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "seed", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> map_set_heights_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "heights", .role = Role::array, .kind = Kind::f32, .length = 2, .rows = 3},
    Slot{.name = "columns", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "rows", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> map_add_feature_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "feature", .role = Role::in, .kind = Kind::record, .type = 51},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> map_add_group_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "species", .role = Role::text, .kind = Kind::text},
    Slot{.name = "group", .role = Role::in, .kind = Kind::record, .type = 55},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> map_set_population_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "species", .role = Role::text, .kind = Kind::text},
    Slot{.name = "population", .role = Role::in, .kind = Kind::record, .type = 85},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> map_add_wave_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "species", .role = Role::text, .kind = Kind::text},
    Slot{.name = "wave", .role = Role::in, .kind = Kind::record, .type = 115},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> map_content_hash_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "hash", .role = Role::out, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> map_check_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "warnings", .role = Role::made, .kind = Kind::bytes_lines},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> map_place_wildlife_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "placed", .role = Role::made, .kind = Kind::object, .type = 0},
    Slot{.name = "warnings", .role = Role::made, .kind = Kind::bytes_lines, .nullable = true},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> map_write_spawn_areas_params{
    Slot{.name = "placed", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "data", .role = Role::bytes, .kind = Kind::bytes, .length = 2},
    Slot{.name = "length", .role = Role::length, .kind = Kind::size},
    Slot{.name = "written", .role = Role::made, .kind = Kind::bytes},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> map_write_species_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "species", .role = Role::text, .kind = Kind::text},
    Slot{.name = "written", .role = Role::made, .kind = Kind::bytes},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_spawn_group_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "species", .role = Role::text, .kind = Kind::text},
    Slot{.name = "group", .role = Role::in, .kind = Kind::record, .type = 55},
    Slot{.name = "number", .role = Role::out, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_adopt_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "species", .role = Role::text, .kind = Kind::text},
    Slot{.name = "adoption", .role = Role::in, .kind = Kind::record, .type = 17},
    Slot{.name = "handle", .role = Role::out, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_remove_animal_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_teleport_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "yaw", .role = Role::value, .kind = Kind::f32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_set_user_value_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "user", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_give_order_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "order", .role = Role::in, .kind = Kind::record, .type = 76},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_order_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "order", .role = Role::out, .kind = Kind::record, .type = 76},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_set_control_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "control", .role = Role::value, .kind = Kind::record, .type = 35},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> world_move_proposals_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "proposals", .role = Role::results, .kind = Kind::record, .type = 73},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_report_moves_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "reports", .role = Role::array, .kind = Kind::record, .type = 74, .length = 3},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 1> event_kind_name_params{
    Slot{.name = "kind", .role = Role::value, .kind = Kind::i32},
};

inline constexpr std::array<Slot, 6> world_animals_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animals", .role = Role::results, .kind = Kind::record, .type = 19},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_animal_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "handle", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "animal", .role = Role::out, .kind = Kind::record, .type = 19},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_alive_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::out, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> world_events_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "events", .role = Role::results, .kind = Kind::record, .type = 49},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_find_animal_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "id", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "handle", .role = Role::out, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 8> world_find_in_radius_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "centre", .role = Role::value, .kind = Kind::vec2},
    Slot{.name = "radius", .role = Role::value, .kind = Kind::f64},
    Slot{.name = "found", .role = Role::results, .kind = Kind::u64},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> world_cast_ray_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "origin", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "direction", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "reach", .role = Role::value, .kind = Kind::f64},
    Slot{.name = "hit", .role = Role::out, .kind = Kind::record, .type = 87},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> world_pick_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "origin", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "direction", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "reach", .role = Role::value, .kind = Kind::f64},
    Slot{.name = "hit", .role = Role::out, .kind = Kind::record, .type = 87},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_is_clear_shot_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "from", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "to", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "is_clear", .role = Role::out, .kind = Kind::flag},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> map_add_critter_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "species", .role = Role::text, .kind = Kind::text},
    Slot{.name = "trigger", .role = Role::in, .kind = Kind::record, .type = 38},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> map_add_waypoint_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec2},
    Slot{.name = "height", .role = Role::value, .kind = Kind::f32, .fallback = -1},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> map_variants_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "variants", .role = Role::results, .kind = Kind::record, .type = 111},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> ambience_create_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "ambience", .role = Role::made, .kind = Kind::object, .type = 2},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 1> ambience_warnings_params{
    Slot{.name = "ambience", .role = Role::object, .kind = Kind::object, .type = 2},
};

inline constexpr std::array<Slot, 5> ambience_advance_params{
    Slot{.name = "ambience", .role = Role::object, .kind = Kind::object, .type = 2},
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "seconds", .role = Role::value, .kind = Kind::f64},
    Slot{.name = "focus", .role = Role::value, .kind = Kind::vec2},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> ambience_add_critter_params{
    Slot{.name = "ambience", .role = Role::object, .kind = Kind::object, .type = 2},
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "species", .role = Role::text, .kind = Kind::text},
    Slot{.name = "trigger", .role = Role::in, .kind = Kind::record, .type = 38},
    Slot{.name = "id", .role = Role::out, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> ambience_remove_critter_params{
    Slot{.name = "ambience", .role = Role::object, .kind = Kind::object, .type = 2},
    Slot{.name = "id", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> ambience_creatures_params{
    Slot{.name = "ambience", .role = Role::object, .kind = Kind::object, .type = 2},
    Slot{.name = "creatures", .role = Role::results, .kind = Kind::record, .type = 37},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> ambience_events_params{
    Slot{.name = "ambience", .role = Role::object, .kind = Kind::object, .type = 2},
    Slot{.name = "events", .role = Role::results, .kind = Kind::record, .type = 49},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> ambience_counters_params{
    Slot{.name = "ambience", .role = Role::object, .kind = Kind::object, .type = 2},
    Slot{.name = "counters", .role = Role::out, .kind = Kind::record, .type = 18},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> point_to_engine_params{
    Slot{.name = "axes", .role = Role::in, .kind = Kind::record, .type = 21},
    Slot{.name = "point", .role = Role::inout, .kind = Kind::vec3},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> point_from_engine_params{
    Slot{.name = "axes", .role = Role::in, .kind = Kind::record, .type = 21},
    Slot{.name = "point", .role = Role::inout, .kind = Kind::vec3},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> vector_to_engine_params{
    Slot{.name = "axes", .role = Role::in, .kind = Kind::record, .type = 21},
    Slot{.name = "vector", .role = Role::inout, .kind = Kind::vec3},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> vector_from_engine_params{
    Slot{.name = "axes", .role = Role::in, .kind = Kind::record, .type = 21},
    Slot{.name = "vector", .role = Role::inout, .kind = Kind::vec3},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> yaw_to_engine_params{
    Slot{.name = "axes", .role = Role::in, .kind = Kind::record, .type = 21},
    Slot{.name = "yaw", .role = Role::inout, .kind = Kind::f64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> yaw_from_engine_params{
    Slot{.name = "axes", .role = Role::in, .kind = Kind::record, .type = 21},
    Slot{.name = "yaw", .role = Role::inout, .kind = Kind::f64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 8> map_set_engine_heights_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "axes", .role = Role::in, .kind = Kind::record, .type = 21},
    Slot{.name = "corner", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "extent", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "samples", .role = Role::array, .kind = Kind::f32, .length = 5},
    Slot{.name = "count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "columns", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 1> clip_name_params{
    Slot{.name = "clip", .role = Role::value, .kind = Kind::i32},
};

inline constexpr std::array<Slot, 1> clip_stand_in_params{
    Slot{.name = "clip", .role = Role::value, .kind = Kind::i32},
};

inline constexpr std::array<Slot, 4> model_create_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "model", .role = Role::made, .kind = Kind::object, .type = 6},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> model_create_in_form_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "form", .role = Role::value, .kind = Kind::i32},
    Slot{.name = "model", .role = Role::made, .kind = Kind::object, .type = 6},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> map_rig_model_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "path", .role = Role::text, .kind = Kind::text},
    Slot{.name = "written", .role = Role::made, .kind = Kind::bytes},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> model_from_joints_params{
    Slot{.name = "plan", .role = Role::value, .kind = Kind::i32},
    Slot{.name = "joints", .role = Role::array, .kind = Kind::record, .type = 63, .length = 3},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "model", .role = Role::made, .kind = Kind::object, .type = 6},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 8> model_from_rig_map_params{
    Slot{.name = "data", .role = Role::bytes, .kind = Kind::bytes, .length = 1},
    Slot{.name = "length", .role = Role::length, .kind = Kind::size},
    Slot{.name = "path", .role = Role::text, .kind = Kind::text, .nullable = true},
    Slot{.name = "joints", .role = Role::array, .kind = Kind::record, .type = 63, .length = 5},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "model", .role = Role::made, .kind = Kind::object, .type = 6},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 1> model_warnings_params{
    Slot{.name = "model", .role = Role::object, .kind = Kind::object, .type = 6},
};

inline constexpr std::array<Slot, 3> model_set_clip_params{
    Slot{.name = "model", .role = Role::object, .kind = Kind::object, .type = 6},
    Slot{.name = "clip", .role = Role::in, .kind = Kind::record, .type = 67},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> model_info_params{
    Slot{.name = "model", .role = Role::object, .kind = Kind::object, .type = 6},
    Slot{.name = "info", .role = Role::out, .kind = Kind::record, .type = 72},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> model_joints_params{
    Slot{.name = "model", .role = Role::object, .kind = Kind::object, .type = 6},
    Slot{.name = "joints", .role = Role::results, .kind = Kind::record, .type = 63},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> model_bind_poses_params{
    Slot{.name = "model", .role = Role::object, .kind = Kind::object, .type = 6},
    Slot{.name = "poses", .role = Role::results, .kind = Kind::record, .type = 64},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> model_vertices_params{
    Slot{.name = "model", .role = Role::object, .kind = Kind::object, .type = 6},
    Slot{.name = "detail", .role = Role::value, .kind = Kind::i32, .fallback = VELD_DETAIL_FULL},
    Slot{.name = "vertices", .role = Role::results, .kind = Kind::record, .type = 112},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> model_triangles_params{
    Slot{.name = "model", .role = Role::object, .kind = Kind::object, .type = 6},
    Slot{.name = "detail", .role = Role::value, .kind = Kind::i32, .fallback = VELD_DETAIL_FULL},
    Slot{.name = "triangles", .role = Role::results, .kind = Kind::record, .type = 109},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> model_palettes_params{
    Slot{.name = "model", .role = Role::object, .kind = Kind::object, .type = 6},
    Slot{.name = "palettes", .role = Role::results, .kind = Kind::record, .type = 77},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> model_tints_params{
    Slot{.name = "model", .role = Role::object, .kind = Kind::object, .type = 6},
    Slot{.name = "palette", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "tints", .role = Role::results, .kind = Kind::record, .type = 107},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> model_palette_of_params{
    Slot{.name = "model", .role = Role::object, .kind = Kind::object, .type = 6},
    Slot{.name = "id", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "palette", .role = Role::out, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> model_texture_params{
    Slot{.name = "model", .role = Role::object, .kind = Kind::object, .type = 6},
    Slot{.name = "pixels", .role = Role::made, .kind = Kind::bytes},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> model_bake_params{
    Slot{.name = "model", .role = Role::object, .kind = Kind::object, .type = 6},
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "glb", .role = Role::made, .kind = Kind::bytes},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> rotation_to_engine_params{
    Slot{.name = "axes", .role = Role::in, .kind = Kind::record, .type = 21},
    Slot{.name = "rotation", .role = Role::inout, .kind = Kind::rotation},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> rotation_from_engine_params{
    Slot{.name = "axes", .role = Role::in, .kind = Kind::record, .type = 21},
    Slot{.name = "rotation", .role = Role::inout, .kind = Kind::rotation},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> world_cues_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "cues", .role = Role::results, .kind = Kind::record, .type = 44},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> world_carcass_cues_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "cues", .role = Role::results, .kind = Kind::record, .type = 44},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> ambience_cues_params{
    Slot{.name = "ambience", .role = Role::object, .kind = Kind::object, .type = 2},
    Slot{.name = "cues", .role = Role::results, .kind = Kind::record, .type = 44},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 2> brain_create_params{
    Slot{.name = "brain", .role = Role::made, .kind = Kind::object, .type = 5},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> brain_parse_params{
    Slot{.name = "data", .role = Role::bytes, .kind = Kind::bytes, .length = 1},
    Slot{.name = "length", .role = Role::length, .kind = Kind::size},
    Slot{.name = "behaviours", .role = Role::object, .kind = Kind::hidden, .nullable = true},
    Slot{.name = "brain", .role = Role::made, .kind = Kind::object, .type = 5},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 1> brain_warnings_params{
    Slot{.name = "brain", .role = Role::object, .kind = Kind::object, .type = 5},
};

inline constexpr std::array<Slot, 6> brain_rows_params{
    Slot{.name = "brain", .role = Role::object, .kind = Kind::object, .type = 5},
    Slot{.name = "rows", .role = Role::results, .kind = Kind::record, .type = 27},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> brain_insert_params{
    Slot{.name = "brain", .role = Role::object, .kind = Kind::object, .type = 5},
    Slot{.name = "index", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "row", .role = Role::in, .kind = Kind::record, .type = 27},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> brain_replace_params{
    Slot{.name = "brain", .role = Role::object, .kind = Kind::object, .type = 5},
    Slot{.name = "index", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "row", .role = Role::in, .kind = Kind::record, .type = 27},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> brain_remove_params{
    Slot{.name = "brain", .role = Role::object, .kind = Kind::object, .type = 5},
    Slot{.name = "index", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> brain_move_params{
    Slot{.name = "brain", .role = Role::object, .kind = Kind::object, .type = 5},
    Slot{.name = "from", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "to", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_brain_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "brain", .role = Role::made, .kind = Kind::object, .type = 5},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_set_brain_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "brain", .role = Role::object, .kind = Kind::object, .type = 5},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_reset_brain_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> world_explain_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "outcomes", .role = Role::results, .kind = Kind::i32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> world_tags_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "tags", .role = Role::results, .kind = Kind::view},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_set_tags_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "tags", .role = Role::array, .kind = Kind::text, .length = 3},
    Slot{.name = "count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_set_owner_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "owner", .role = Role::in, .kind = Kind::record, .type = 79},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> archetypes_params{
    Slot{.name = "archetypes", .role = Role::results, .kind = Kind::record, .type = 20},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 8> biota_create_params{
    Slot{.name = "cells", .role = Role::array, .kind = Kind::record, .type = 29, .length = 2},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "starts", .role = Role::array, .kind = Kind::u32},
    Slot{.name = "neighbours", .role = Role::array, .kind = Kind::u32},
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 24, .nullable = true},
    Slot{.name = "biota", .role = Role::made, .kind = Kind::object, .type = 7},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> biota_create_grid_params{
    Slot{.name = "cells", .role = Role::array, .kind = Kind::record, .type = 29, .length = 2, .rows = 3},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "columns", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "rows", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 24, .nullable = true},
    Slot{.name = "biota", .role = Role::made, .kind = Kind::object, .type = 7},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> biota_create_from_csv_params{
    Slot{.name = "data", .role = Role::bytes, .kind = Kind::bytes, .length = 1},
    Slot{.name = "length", .role = Role::length, .kind = Kind::size},
    Slot{.name = "file", .role = Role::text, .kind = Kind::text, .nullable = true},
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 24, .nullable = true},
    Slot{.name = "biota", .role = Role::made, .kind = Kind::object, .type = 7},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 1> biota_warnings_params{
    Slot{.name = "biota", .role = Role::object, .kind = Kind::object, .type = 7},
};

inline constexpr std::array<Slot, 6> biota_places_params{
    Slot{.name = "biota", .role = Role::object, .kind = Kind::object, .type = 7},
    Slot{.name = "places", .role = Role::results, .kind = Kind::record, .type = 54},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> biota_set_climate_params{
    Slot{.name = "biota", .role = Role::object, .kind = Kind::object, .type = 7},
    Slot{.name = "first", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "cells", .role = Role::array, .kind = Kind::record, .type = 29, .length = 4},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> biota_set_settings_params{
    Slot{.name = "biota", .role = Role::object, .kind = Kind::object, .type = 7},
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 24},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> biota_cells_params{
    Slot{.name = "biota", .role = Role::object, .kind = Kind::object, .type = 7},
    Slot{.name = "cells", .role = Role::results, .kind = Kind::record, .type = 23},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> biota_generate_params{
    Slot{.name = "biota", .role = Role::object, .kind = Kind::object, .type = 7},
    Slot{.name = "seed", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 1> biota_has_population_params{
    Slot{.name = "biota", .role = Role::object, .kind = Kind::object, .type = 7},
};

inline constexpr std::array<Slot, 7> biota_inhabitants_params{
    Slot{.name = "biota", .role = Role::object, .kind = Kind::object, .type = 7},
    Slot{.name = "cell", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "inhabitants", .role = Role::results, .kind = Kind::record, .type = 60},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> biota_save_params{
    Slot{.name = "biota", .role = Role::object, .kind = Kind::object, .type = 7},
    Slot{.name = "save", .role = Role::made, .kind = Kind::bytes},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> biota_load_params{
    Slot{.name = "biota", .role = Role::object, .kind = Kind::object, .type = 7},
    Slot{.name = "data", .role = Role::bytes, .kind = Kind::bytes, .length = 2},
    Slot{.name = "length", .role = Role::length, .kind = Kind::size},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> census_create_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "filter", .role = Role::text, .kind = Kind::text, .nullable = true},
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 32, .nullable = true},
    Slot{.name = "census", .role = Role::made, .kind = Kind::object, .type = 8},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> census_count_params{
    Slot{.name = "census", .role = Role::object, .kind = Kind::object, .type = 8},
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "total", .role = Role::out, .kind = Kind::record, .type = 33},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> census_members_params{
    Slot{.name = "census", .role = Role::object, .kind = Kind::object, .type = 8},
    Slot{.name = "members", .role = Role::results, .kind = Kind::record, .type = 31},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> census_groups_params{
    Slot{.name = "census", .role = Role::object, .kind = Kind::object, .type = 8},
    Slot{.name = "groups", .role = Role::results, .kind = Kind::record, .type = 30},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> census_species_params{
    Slot{.name = "census", .role = Role::object, .kind = Kind::object, .type = 8},
    Slot{.name = "tallies", .role = Role::results, .kind = Kind::record, .type = 33},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> census_observe_params{
    Slot{.name = "census", .role = Role::object, .kind = Kind::object, .type = 8},
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> census_ratios_params{
    Slot{.name = "census", .role = Role::object, .kind = Kind::object, .type = 8},
    Slot{.name = "samples", .role = Role::results, .kind = Kind::record, .type = 86},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> census_grid_params{
    Slot{.name = "census", .role = Role::object, .kind = Kind::object, .type = 8},
    Slot{.name = "grid", .role = Role::out, .kind = Kind::record, .type = 56},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> census_heat_params{
    Slot{.name = "census", .role = Role::object, .kind = Kind::object, .type = 8},
    Slot{.name = "kind", .role = Role::value, .kind = Kind::i32},
    Slot{.name = "values", .role = Role::results, .kind = Kind::f64},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> crowd_create_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "crowd", .role = Role::made, .kind = Kind::object, .type = 9},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> crowd_set_settings_params{
    Slot{.name = "crowd", .role = Role::object, .kind = Kind::object, .type = 9},
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 43},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> crowd_reload_species_params{
    Slot{.name = "crowd", .role = Role::object, .kind = Kind::object, .type = 9},
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> crowd_model_params{
    Slot{.name = "crowd", .role = Role::object, .kind = Kind::object, .type = 9},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "model", .role = Role::made, .kind = Kind::object, .type = 6},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> crowd_batch_model_params{
    Slot{.name = "crowd", .role = Role::object, .kind = Kind::object, .type = 9},
    Slot{.name = "batch", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "model", .role = Role::made, .kind = Kind::object, .type = 6},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> crowd_set_model_params{
    Slot{.name = "crowd", .role = Role::object, .kind = Kind::object, .type = 9},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "model", .role = Role::object, .kind = Kind::object, .type = 6},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> crowd_update_params{
    Slot{.name = "crowd", .role = Role::object, .kind = Kind::object, .type = 9},
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "ambience", .role = Role::object, .kind = Kind::object, .type = 2, .nullable = true},
    Slot{.name = "camera", .role = Role::in, .kind = Kind::record, .type = 40},
    Slot{.name = "seconds", .role = Role::value, .kind = Kind::f64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 8> crowd_update_from_cues_params{
    Slot{.name = "crowd", .role = Role::object, .kind = Kind::object, .type = 9},
    Slot{.name = "cues", .role = Role::array, .kind = Kind::record, .type = 44, .length = 3},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "camera", .role = Role::in, .kind = Kind::record, .type = 40},
    Slot{.name = "seconds", .role = Role::value, .kind = Kind::f64},
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1, .nullable = true},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 2> crowd_clear_params{
    Slot{.name = "crowd", .role = Role::object, .kind = Kind::object, .type = 9},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> crowd_batches_params{
    Slot{.name = "crowd", .role = Role::object, .kind = Kind::object, .type = 9},
    Slot{.name = "batches", .role = Role::results, .kind = Kind::record, .type = 39},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> crowd_instances_params{
    Slot{.name = "crowd", .role = Role::object, .kind = Kind::object, .type = 9},
    Slot{.name = "batch", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "instances", .role = Role::results, .kind = Kind::record, .type = 42},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 8> crowd_joints_params{
    Slot{.name = "crowd", .role = Role::object, .kind = Kind::object, .type = 9},
    Slot{.name = "batch", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "first_pose", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "joints", .role = Role::results, .kind = Kind::record, .type = 64},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> crowd_footsteps_params{
    Slot{.name = "crowd", .role = Role::object, .kind = Kind::object, .type = 9},
    Slot{.name = "footsteps", .role = Role::results, .kind = Kind::record, .type = 52},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> crowd_seat_params{
    Slot{.name = "crowd", .role = Role::object, .kind = Kind::object, .type = 9},
    Slot{.name = "id", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "seat", .role = Role::out, .kind = Kind::record, .type = 94},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> crowd_cast_ray_params{
    Slot{.name = "crowd", .role = Role::object, .kind = Kind::object, .type = 9},
    Slot{.name = "origin", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "direction", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "reach", .role = Role::value, .kind = Kind::f64},
    Slot{.name = "hit", .role = Role::out, .kind = Kind::record, .type = 41},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_draw_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "layers", .role = Role::in, .kind = Kind::record, .type = 47},
    Slot{.name = "centre", .role = Role::value, .kind = Kind::vec2},
    Slot{.name = "radius", .role = Role::value, .kind = Kind::f64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> world_debug_lines_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "lines", .role = Role::results, .kind = Kind::record, .type = 48},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> world_debug_circles_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "circles", .role = Role::results, .kind = Kind::record, .type = 45},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> world_debug_labels_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "labels", .role = Role::results, .kind = Kind::record, .type = 46},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> json_file_parse_params{
    Slot{.name = "data", .role = Role::bytes, .kind = Kind::bytes, .length = 1},
    Slot{.name = "length", .role = Role::length, .kind = Kind::size},
    Slot{.name = "name", .role = Role::text, .kind = Kind::text, .nullable = true},
    Slot{.name = "file", .role = Role::made, .kind = Kind::object, .type = 10},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> json_file_copy_params{
    Slot{.name = "file", .role = Role::object, .kind = Kind::object, .type = 10},
    Slot{.name = "copy", .role = Role::made, .kind = Kind::object, .type = 10},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> json_file_bytes_params{
    Slot{.name = "file", .role = Role::object, .kind = Kind::object, .type = 10},
    Slot{.name = "bytes", .role = Role::made, .kind = Kind::bytes},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> json_file_at_params{
    Slot{.name = "file", .role = Role::object, .kind = Kind::object, .type = 10},
    Slot{.name = "path", .role = Role::text, .kind = Kind::text},
    Slot{.name = "value", .role = Role::out, .kind = Kind::record, .type = 66},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> json_file_children_params{
    Slot{.name = "file", .role = Role::object, .kind = Kind::object, .type = 10},
    Slot{.name = "path", .role = Role::text, .kind = Kind::text},
    Slot{.name = "values", .role = Role::results, .kind = Kind::record, .type = 66},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> json_file_set_params{
    Slot{.name = "file", .role = Role::object, .kind = Kind::object, .type = 10},
    Slot{.name = "path", .role = Role::text, .kind = Kind::text},
    Slot{.name = "json", .role = Role::text, .kind = Kind::text},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> json_file_set_all_params{
    Slot{.name = "file", .role = Role::object, .kind = Kind::object, .type = 10},
    Slot{.name = "settings", .role = Role::array, .kind = Kind::record, .type = 65, .length = 3},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> json_file_insert_params{
    Slot{.name = "file", .role = Role::object, .kind = Kind::object, .type = 10},
    Slot{.name = "list", .role = Role::text, .kind = Kind::text},
    Slot{.name = "index", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "json", .role = Role::text, .kind = Kind::text},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> json_file_remove_params{
    Slot{.name = "file", .role = Role::object, .kind = Kind::object, .type = 10},
    Slot{.name = "path", .role = Role::text, .kind = Kind::text},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> json_file_move_params{
    Slot{.name = "file", .role = Role::object, .kind = Kind::object, .type = 10},
    Slot{.name = "list", .role = Role::text, .kind = Kind::text},
    Slot{.name = "from", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "to", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> text_to_json_params{
    Slot{.name = "text", .role = Role::text, .kind = Kind::text},
    Slot{.name = "json", .role = Role::made, .kind = Kind::bytes_text},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> number_to_json_params{
    Slot{.name = "number", .role = Role::value, .kind = Kind::f64},
    Slot{.name = "json", .role = Role::made, .kind = Kind::bytes_text},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> path_beside_params{
    Slot{.name = "file", .role = Role::text, .kind = Kind::text},
    Slot{.name = "name", .role = Role::text, .kind = Kind::text},
    Slot{.name = "path", .role = Role::made, .kind = Kind::bytes_text},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> map_load_from_params{
    Slot{.name = "path", .role = Role::text, .kind = Kind::text},
    Slot{.name = "files", .role = Role::in, .kind = Kind::files},
    Slot{.name = "behaviours", .role = Role::object, .kind = Kind::hidden, .nullable = true},
    Slot{.name = "map", .role = Role::made, .kind = Kind::object, .type = 0},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> model_load_from_params{
    Slot{.name = "path", .role = Role::text, .kind = Kind::text},
    Slot{.name = "rig_map", .role = Role::text, .kind = Kind::text, .nullable = true},
    Slot{.name = "files", .role = Role::in, .kind = Kind::files},
    Slot{.name = "model", .role = Role::made, .kind = Kind::object, .type = 6},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> map_set_forage_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 53},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_forage_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "at", .role = Role::value, .kind = Kind::vec2},
    Slot{.name = "food", .role = Role::out, .kind = Kind::f32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> world_carcasses_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "carcasses", .role = Role::results, .kind = Kind::record, .type = 28},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_harvest_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "carcass", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "mass", .role = Role::value, .kind = Kind::f32},
    Slot{.name = "taken", .role = Role::out, .kind = Kind::f32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_keep_carcass_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "carcass", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "keep", .role = Role::value, .kind = Kind::flag},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_move_carcass_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "carcass", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "yaw", .role = Role::value, .kind = Kind::f32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_remove_carcass_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "carcass", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_place_bait_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "bait", .role = Role::in, .kind = Kind::record, .type = 22},
    Slot{.name = "id", .role = Role::out, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_ground_changed_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "box", .role = Role::value, .kind = Kind::bounds},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_add_feature_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "feature", .role = Role::in, .kind = Kind::record, .type = 51},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_create_feature_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "feature", .role = Role::in, .kind = Kind::record, .type = 51},
    Slot{.name = "handle", .role = Role::out, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_remove_feature_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "handle", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_change_feature_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "handle", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "feature", .role = Role::in, .kind = Kind::record, .type = 51},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_set_gate_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "name", .role = Role::text, .kind = Kind::text},
    Slot{.name = "open", .role = Role::value, .kind = Kind::flag},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_feature_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "handle", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "feature", .role = Role::out, .kind = Kind::record, .type = 51},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> world_find_features_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "name", .role = Role::text, .kind = Kind::text},
    Slot{.name = "found", .role = Role::results, .kind = Kind::u64},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> world_features_in_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "box", .role = Role::value, .kind = Kind::bounds},
    Slot{.name = "found", .role = Role::results, .kind = Kind::u64},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_surface_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "at", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "surface", .role = Role::out, .kind = Kind::record, .type = 104},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_is_open_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "body", .role = Role::in, .kind = Kind::record, .type = 80},
    Slot{.name = "at", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "open", .role = Role::out, .kind = Kind::flag},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_sweep_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "sweep", .role = Role::in, .kind = Kind::record, .type = 105},
    Slot{.name = "result", .role = Role::out, .kind = Kind::record, .type = 106},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_free_run_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "sweep", .role = Role::in, .kind = Kind::record, .type = 105},
    Slot{.name = "share", .role = Role::out, .kind = Kind::f64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_sees_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "eye", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "target", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "sees", .role = Role::out, .kind = Kind::flag},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> world_connected_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "body", .role = Role::in, .kind = Kind::record, .type = 80},
    Slot{.name = "from", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "to", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "connected", .role = Role::out, .kind = Kind::flag},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 2> simd_targets_params{
    Slot{.name = "names", .role = Role::made, .kind = Kind::bytes_lines},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_create_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 118, .nullable = true},
    Slot{.name = "world", .role = Role::made, .kind = Kind::object, .type = 1},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 1> world_warnings_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
};

inline constexpr std::array<Slot, 2> world_step_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_advance_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "seconds", .role = Role::value, .kind = Kind::f64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_reload_species_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_info_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "info", .role = Role::out, .kind = Kind::record, .type = 117},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_counters_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "counters", .role = Role::out, .kind = Kind::record, .type = 36},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_phase_times_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "times", .role = Role::out, .kind = Kind::record, .type = 81},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_hash_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "hash", .role = Role::out, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> map_set_voxels_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "voxels", .role = Role::object, .kind = Kind::object, .type = 4},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> map_set_navmesh_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "vertices", .role = Role::array, .kind = Kind::vec3, .length = 2},
    Slot{.name = "vertex_count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "indices", .role = Role::array, .kind = Kind::u32, .length = 4},
    Slot{.name = "index_count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 75, .nullable = true},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> voxels_create_params{
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 114},
    Slot{.name = "voxels", .role = Role::made, .kind = Kind::object, .type = 4},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> voxels_fill_params{
    Slot{.name = "voxels", .role = Role::object, .kind = Kind::object, .type = 4},
    Slot{.name = "box", .role = Role::in, .kind = Kind::record, .type = 25},
    Slot{.name = "block", .role = Role::value, .kind = Kind::u8},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> voxels_set_blocks_params{
    Slot{.name = "voxels", .role = Role::object, .kind = Kind::object, .type = 4},
    Slot{.name = "box", .role = Role::in, .kind = Kind::record, .type = 25},
    Slot{.name = "blocks", .role = Role::array, .kind = Kind::u8, .length = 3},
    Slot{.name = "count", .role = Role::length, .kind = Kind::size},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> voxels_block_params{
    Slot{.name = "voxels", .role = Role::object, .kind = Kind::object, .type = 4},
    Slot{.name = "at", .role = Role::value, .kind = Kind::record, .type = 26},
    Slot{.name = "block", .role = Role::out, .kind = Kind::u8},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> voxels_bounds_of_params{
    Slot{.name = "voxels", .role = Role::object, .kind = Kind::object, .type = 4},
    Slot{.name = "box", .role = Role::in, .kind = Kind::record, .type = 25},
    Slot{.name = "bounds", .role = Role::out, .kind = Kind::bounds},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> voxels_memory_used_params{
    Slot{.name = "voxels", .role = Role::object, .kind = Kind::object, .type = 4},
    Slot{.name = "bytes", .role = Role::out, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_look_into_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "insight", .role = Role::out, .kind = Kind::record, .type = 61},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_feed_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "by", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "food", .role = Role::value, .kind = Kind::f32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_set_trust_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "person", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "trust", .role = Role::value, .kind = Kind::f32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_set_home_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_mount_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "rider", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> world_can_mount_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "rider", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "can", .role = Role::out, .kind = Kind::flag},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_ride_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "reins", .role = Role::in, .kind = Kind::record, .type = 90},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_dismount_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "animal", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "position", .role = Role::out, .kind = Kind::vec3},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 2> level_create_params{
    Slot{.name = "level", .role = Role::made, .kind = Kind::object, .type = 11},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> level_add_mesh_params{
    Slot{.name = "level", .role = Role::object, .kind = Kind::object, .type = 11},
    Slot{.name = "vertices", .role = Role::array, .kind = Kind::vec3, .length = 2},
    Slot{.name = "vertex_count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "indices", .role = Role::array, .kind = Kind::u32, .length = 4},
    Slot{.name = "index_count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> level_add_convex_params{
    Slot{.name = "level", .role = Role::object, .kind = Kind::object, .type = 11},
    Slot{.name = "points", .role = Role::array, .kind = Kind::vec3, .length = 2},
    Slot{.name = "count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 8> level_add_heights_params{
    Slot{.name = "level", .role = Role::object, .kind = Kind::object, .type = 11},
    Slot{.name = "corner", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "column_step", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "row_step", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "heights", .role = Role::array, .kind = Kind::f32, .length = 5},
    Slot{.name = "count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "columns", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> level_add_walkable_params{
    Slot{.name = "level", .role = Role::object, .kind = Kind::object, .type = 11},
    Slot{.name = "vertices", .role = Role::array, .kind = Kind::vec3, .length = 2},
    Slot{.name = "vertex_count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "indices", .role = Role::array, .kind = Kind::u32, .length = 4},
    Slot{.name = "index_count", .role = Role::length, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> level_add_start_params{
    Slot{.name = "level", .role = Role::object, .kind = Kind::object, .type = 11},
    Slot{.name = "position", .role = Role::value, .kind = Kind::vec3},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 5> level_survey_params{
    Slot{.name = "level", .role = Role::object, .kind = Kind::object, .type = 11},
    Slot{.name = "cell", .role = Role::value, .kind = Kind::f64, .fallback = 0},
    Slot{.name = "info", .role = Role::out, .kind = Kind::record, .type = 68},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> map_set_level_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "level", .role = Role::object, .kind = Kind::object, .type = 11},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> navmesh_create_params{
    Slot{.name = "level", .role = Role::object, .kind = Kind::object, .type = 11},
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 75, .nullable = true},
    Slot{.name = "navmesh", .role = Role::made, .kind = Kind::object, .type = 12},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> map_use_navmesh_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "navmesh", .role = Role::object, .kind = Kind::object, .type = 12},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> navmesh_set_feature_params{
    Slot{.name = "navmesh", .role = Role::object, .kind = Kind::object, .type = 12},
    Slot{.name = "id", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "feature", .role = Role::in, .kind = Kind::record, .type = 51},
    Slot{.name = "y", .role = Role::value, .kind = Kind::f64},
    Slot{.name = "changed", .role = Role::out, .kind = Kind::bounds},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> navmesh_remove_feature_params{
    Slot{.name = "navmesh", .role = Role::object, .kind = Kind::object, .type = 12},
    Slot{.name = "id", .role = Role::value, .kind = Kind::u64},
    Slot{.name = "changed", .role = Role::out, .kind = Kind::bounds},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> map_info_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "info", .role = Role::out, .kind = Kind::record, .type = 70},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> map_features_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "features", .role = Role::results, .kind = Kind::record, .type = 51},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> map_groups_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "groups", .role = Role::results, .kind = Kind::record, .type = 82},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> map_spawn_areas_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "species", .role = Role::text, .kind = Kind::text},
    Slot{.name = "areas", .role = Role::results, .kind = Kind::record, .type = 101},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> map_scripted_actors_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "actors", .role = Role::results, .kind = Kind::record, .type = 93},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> describe_objections_params{
    Slot{.name = "objections", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "lines", .role = Role::made, .kind = Kind::bytes_lines},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 8> map_survey_placement_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "species", .role = Role::text, .kind = Kind::text},
    Slot{.name = "candidates", .role = Role::results, .kind = Kind::record, .type = 83},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> map_set_regions_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 89},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> map_set_climate_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "data", .role = Role::bytes, .kind = Kind::bytes, .length = 2},
    Slot{.name = "length", .role = Role::length, .kind = Kind::size},
    Slot{.name = "file", .role = Role::text, .kind = Kind::text, .nullable = true},
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 24, .nullable = true},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_counted_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::out, .kind = Kind::f64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_region_count_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "count", .role = Role::out, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> world_region_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "index", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "species", .role = Role::value, .kind = Kind::u32},
    Slot{.name = "region", .role = Role::out, .kind = Kind::record, .type = 88},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_unload_region_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "box", .role = Role::value, .kind = Kind::bounds},
    Slot{.name = "bytes", .role = Role::made, .kind = Kind::bytes},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_load_region_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "data", .role = Role::bytes, .kind = Kind::bytes, .length = 2},
    Slot{.name = "length", .role = Role::length, .kind = Kind::size},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_abandon_region_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "box", .role = Role::value, .kind = Kind::bounds},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> world_unloaded_regions_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "regions", .role = Role::results, .kind = Kind::record, .type = 110},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 2> cue_packet_bytes_params{
    Slot{.name = "bytes", .role = Role::out, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> world_pack_cues_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "ambience", .role = Role::object, .kind = Kind::object, .type = 2, .nullable = true},
    Slot{.name = "centre", .role = Role::value, .kind = Kind::vec2},
    Slot{.name = "radius", .role = Role::value, .kind = Kind::f64},
    Slot{.name = "packets", .role = Role::made, .kind = Kind::bytes},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> cue_playback_create_params{
    Slot{.name = "delay", .role = Role::value, .kind = Kind::f32},
    Slot{.name = "playback", .role = Role::made, .kind = Kind::object, .type = 13},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> cue_playback_receive_params{
    Slot{.name = "playback", .role = Role::object, .kind = Kind::object, .type = 13},
    Slot{.name = "data", .role = Role::bytes, .kind = Kind::bytes, .length = 2},
    Slot{.name = "length", .role = Role::length, .kind = Kind::size},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> cue_playback_advance_params{
    Slot{.name = "playback", .role = Role::object, .kind = Kind::object, .type = 13},
    Slot{.name = "seconds", .role = Role::value, .kind = Kind::f64},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> cue_playback_cues_params{
    Slot{.name = "playback", .role = Role::object, .kind = Kind::object, .type = 13},
    Slot{.name = "cues", .role = Role::results, .kind = Kind::record, .type = 44},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> crowd_update_from_playback_params{
    Slot{.name = "crowd", .role = Role::object, .kind = Kind::object, .type = 9},
    Slot{.name = "playback", .role = Role::object, .kind = Kind::object, .type = 13},
    Slot{.name = "camera", .role = Role::in, .kind = Kind::record, .type = 40},
    Slot{.name = "seconds", .role = Role::value, .kind = Kind::f64},
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1, .nullable = true},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> save_game_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "ambience", .role = Role::object, .kind = Kind::object, .type = 2, .nullable = true},
    Slot{.name = "host", .role = Role::bytes, .kind = Kind::bytes, .length = 3, .nullable = true},
    Slot{.name = "host_length", .role = Role::length, .kind = Kind::size},
    Slot{.name = "save", .role = Role::made, .kind = Kind::bytes},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 8> load_game_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "data", .role = Role::bytes, .kind = Kind::bytes, .length = 2},
    Slot{.name = "length", .role = Role::length, .kind = Kind::size},
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 118, .nullable = true},
    Slot{.name = "world", .role = Role::made, .kind = Kind::object, .type = 1},
    Slot{.name = "ambience", .role = Role::made, .kind = Kind::object, .type = 2, .nullable = true},
    Slot{.name = "host", .role = Role::made, .kind = Kind::bytes, .nullable = true},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 8> load_game_any_map_id_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "data", .role = Role::bytes, .kind = Kind::bytes, .length = 2},
    Slot{.name = "length", .role = Role::length, .kind = Kind::size},
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 118, .nullable = true},
    Slot{.name = "world", .role = Role::made, .kind = Kind::object, .type = 1},
    Slot{.name = "ambience", .role = Role::made, .kind = Kind::object, .type = 2, .nullable = true},
    Slot{.name = "host", .role = Role::made, .kind = Kind::bytes, .nullable = true},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 2> snapshot_create_params{
    Slot{.name = "snapshot", .role = Role::made, .kind = Kind::object, .type = 3},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_take_snapshot_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "snapshot", .role = Role::object, .kind = Kind::object, .type = 3},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_restore_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "snapshot", .role = Role::object, .kind = Kind::object, .type = 3},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> ambience_snapshot_params{
    Slot{.name = "ambience", .role = Role::object, .kind = Kind::object, .type = 2},
    Slot{.name = "snapshot", .role = Role::made, .kind = Kind::bytes},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> ambience_restore_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "data", .role = Role::bytes, .kind = Kind::bytes, .length = 3},
    Slot{.name = "length", .role = Role::length, .kind = Kind::size},
    Slot{.name = "ambience", .role = Role::made, .kind = Kind::object, .type = 2},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_start_recording_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "hash_interval", .role = Role::value, .kind = Kind::u32, .fallback = 1},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_stop_recording_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "log", .role = Role::made, .kind = Kind::bytes},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> replay_params{
    Slot{.name = "map", .role = Role::object, .kind = Kind::object, .type = 0},
    Slot{.name = "data", .role = Role::bytes, .kind = Kind::bytes, .length = 2},
    Slot{.name = "length", .role = Role::length, .kind = Kind::size},
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 118, .nullable = true},
    Slot{.name = "replay", .role = Role::out, .kind = Kind::record, .type = 91},
    Slot{.name = "size", .role = Role::size, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> settings_tables_create_params{
    Slot{.name = "behaviours", .role = Role::object, .kind = Kind::hidden, .nullable = true},
    Slot{.name = "tables", .role = Role::made, .kind = Kind::object, .type = 14},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> settings_tables_list_params{
    Slot{.name = "tables", .role = Role::object, .kind = Kind::object, .type = 14},
    Slot{.name = "list", .role = Role::results, .kind = Kind::record, .type = 97},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 7> settings_tables_settings_params{
    Slot{.name = "tables", .role = Role::object, .kind = Kind::object, .type = 14},
    Slot{.name = "table", .role = Role::text, .kind = Kind::text},
    Slot{.name = "settings", .role = Role::results, .kind = Kind::record, .type = 96},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 8> settings_tables_choices_params{
    Slot{.name = "tables", .role = Role::object, .kind = Kind::object, .type = 14},
    Slot{.name = "table", .role = Role::text, .kind = Kind::text},
    Slot{.name = "key", .role = Role::text, .kind = Kind::text},
    Slot{.name = "choices", .role = Role::results, .kind = Kind::record, .type = 95},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> population_key_params{
    Slot{.name = "species", .role = Role::text, .kind = Kind::text},
    Slot{.name = "key", .role = Role::made, .kind = Kind::bytes_text},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> schema_params{
    Slot{.name = "kind", .role = Role::value, .kind = Kind::i32},
    Slot{.name = "behaviours", .role = Role::object, .kind = Kind::hidden, .nullable = true},
    Slot{.name = "schema", .role = Role::made, .kind = Kind::bytes_text},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 2> reference_page_params{
    Slot{.name = "page", .role = Role::made, .kind = Kind::bytes_text},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_set_light_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "light", .role = Role::value, .kind = Kind::f32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 2> world_reset_light_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_set_clock_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "clock", .role = Role::value, .kind = Kind::record, .type = 34},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_set_weather_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "weather", .role = Role::value, .kind = Kind::record, .type = 116},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_light_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "light", .role = Role::out, .kind = Kind::f32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_clock_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "clock", .role = Role::out, .kind = Kind::record, .type = 34},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_weather_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "weather", .role = Role::out, .kind = Kind::record, .type = 116},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_set_sign_settings_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "settings", .role = Role::in, .kind = Kind::record, .type = 99},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 8> world_find_signs_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "centre", .role = Role::value, .kind = Kind::vec2},
    Slot{.name = "radius", .role = Role::value, .kind = Kind::f64},
    Slot{.name = "signs", .role = Role::results, .kind = Kind::record, .type = 98},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 6> world_new_signs_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "signs", .role = Role::results, .kind = Kind::record, .type = 98},
    Slot{.name = "stride", .role = Role::stride, .kind = Kind::u32},
    Slot{.name = "capacity", .role = Role::capacity, .kind = Kind::u32},
    Slot{.name = "count", .role = Role::count, .kind = Kind::u32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 3> world_play_lure_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "lure", .role = Role::in, .kind = Kind::record, .type = 69},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Slot, 4> world_hunting_pressure_params{
    Slot{.name = "world", .role = Role::object, .kind = Kind::object, .type = 1},
    Slot{.name = "at", .role = Role::value, .kind = Kind::vec2},
    Slot{.name = "pressure", .role = Role::out, .kind = Kind::f32},
    Slot{.name = "error", .role = Role::error, .kind = Kind::hidden},
};

inline constexpr std::array<Class, 119> classes{
    Class{.name = "VeldMap", .help = "", .destroy = invoke<veld_map_destroy>},
    Class{.name = "VeldWorld", .help = "", .destroy = invoke<veld_world_destroy>},
    Class{.name = "VeldAmbience", .help = "", .destroy = invoke<veld_ambience_destroy>},
    Class{.name = "VeldSnapshot", .help = "", .destroy = invoke<veld_snapshot_destroy>},
    Class{.name = "VeldVoxels", .help = "", .destroy = invoke<veld_voxels_destroy>},
    Class{.name = "VeldBrain", .help = "", .destroy = invoke<veld_brain_destroy>},
    Class{.name = "VeldModel", .help = "Its destroy function accepts null. Nothing that is made from it needs it to last.", .destroy = invoke<veld_model_destroy>},
    Class{.name = "VeldBiota", .help = "", .destroy = invoke<veld_biota_destroy>},
    Class{.name = "VeldCensus", .help = "", .destroy = invoke<veld_census_destroy>},
    Class{.name = "VeldCrowd", .help = "Everything that one camera sees. It needs neither the map nor the world to last.", .destroy = invoke<veld_crowd_destroy>},
    Class{.name = "VeldJsonFile", .help = "", .destroy = invoke<veld_json_file_destroy>},
    Class{.name = "VeldLevel", .help = "Add every static collider, survey it, and then give it to a map, or make a navmesh of it.", .destroy = invoke<veld_level_destroy>},
    Class{.name = "VeldNavmesh", .help = "A navmesh that Veld has built, on which features can come and go.", .destroy = invoke<veld_navmesh_destroy>},
    Class{.name = "VeldCuePlayback", .help = "A client's side: it turns packets that come now and then into a cue for each animal in each frame.", .destroy = invoke<veld_cue_playback_destroy>},
    Class{.name = "VeldSettingsTables", .help = "The texts that it gives last as long as it does.", .destroy = invoke<veld_settings_tables_destroy>},
    Class{.name = "VeldActor", .help = "One of the host's characters, as animals perceive it.", .fields = actor_fields, .size = sizeof(VeldActor), .defaults = invoke<veld_actor_defaults>},
    Class{.name = "VeldActorMove", .help = "", .fields = actor_move_fields, .size = sizeof(VeldActorMove)},
    Class{.name = "VeldAdoption", .help = "", .fields = adoption_fields, .size = sizeof(VeldAdoption), .defaults = invoke<veld_adoption_defaults>},
    Class{.name = "VeldAmbienceCounters", .help = "", .fields = ambience_counters_fields, .size = sizeof(VeldAmbienceCounters)},
    Class{.name = "VeldAnimal", .help = "", .fields = animal_fields, .size = sizeof(VeldAnimal)},
    Class{.name = "VeldArchetype", .help = "The members of one family that have one size and one role. Its text lasts as long as the program.", .fields = archetype_fields, .size = sizeof(VeldArchetype)},
    Class{.name = "VeldAxes", .help = "", .fields = axes_fields, .size = sizeof(VeldAxes), .defaults = invoke<veld_axes_defaults>},
    Class{.name = "VeldBait", .help = "A [code]feed[/code] row finds it by the tag [code]bait[/code], or by its own.", .fields = bait_fields, .size = sizeof(VeldBait), .defaults = invoke<veld_bait_defaults>},
    Class{.name = "VeldBiotaCell", .help = "What follows from the climate of a cell. Densities run from 0 to 1.", .fields = biota_cell_fields, .size = sizeof(VeldBiotaCell)},
    Class{.name = "VeldBiotaSettings", .help = "docs/guides/biota.md gives the range and meaning of each.", .fields = biota_settings_fields, .size = sizeof(VeldBiotaSettings), .defaults = invoke<veld_biota_settings_defaults>},
    Class{.name = "VeldBlockBox", .help = "", .fields = block_box_fields, .size = sizeof(VeldBlockBox)},
    Class{.name = "VeldBlockIndex", .help = "A block's place, counted from the origin; or a count of blocks along each axis.", .fields = block_index_fields, .size = sizeof(VeldBlockIndex)},
    Class{.name = "VeldBrainRow", .help = "One line of a brain: a behaviour, and when it applies.", .fields = brain_row_fields, .size = sizeof(VeldBrainRow), .defaults = invoke<veld_brain_row_defaults>},
    Class{.name = "VeldCarcass", .help = "", .fields = carcass_fields, .size = sizeof(VeldCarcass)},
    Class{.name = "VeldCellClimate", .help = "", .fields = cell_climate_fields, .size = sizeof(VeldCellClimate)},
    Class{.name = "VeldCensusGroup", .help = "Totals for the members of one group that match the filter.", .fields = census_group_fields, .size = sizeof(VeldCensusGroup)},
    Class{.name = "VeldCensusMember", .help = "", .fields = census_member_fields, .size = sizeof(VeldCensusMember)},
    Class{.name = "VeldCensusSettings", .help = "", .fields = census_settings_fields, .size = sizeof(VeldCensusSettings), .defaults = invoke<veld_census_settings_defaults>},
    Class{.name = "VeldCensusTally", .help = "", .fields = census_tally_fields, .size = sizeof(VeldCensusTally)},
    Class{.name = "VeldClock", .help = "", .fields = clock_fields, .size = sizeof(VeldClock)},
    Class{.name = "VeldControl", .help = "", .fields = control_fields, .size = sizeof(VeldControl)},
    Class{.name = "VeldCounters", .help = "Totals since the world was made.", .fields = counters_fields, .size = sizeof(VeldCounters)},
    Class{.name = "VeldCreature", .help = "", .fields = creature_fields, .size = sizeof(VeldCreature)},
    Class{.name = "VeldCritterTrigger", .help = "", .fields = critter_trigger_fields, .size = sizeof(VeldCritterTrigger), .defaults = invoke<veld_critter_trigger_defaults>},
    Class{.name = "VeldCrowdBatch", .help = "All that are drawn with one mesh. The batches of one form of a species share their poses.", .fields = crowd_batch_fields, .size = sizeof(VeldCrowdBatch)},
    Class{.name = "VeldCrowdCamera", .help = "", .fields = crowd_camera_fields, .size = sizeof(VeldCrowdCamera), .defaults = invoke<veld_crowd_camera_defaults>},
    Class{.name = "VeldCrowdHit", .help = "", .fields = crowd_hit_fields, .size = sizeof(VeldCrowdHit)},
    Class{.name = "VeldCrowdInstance", .help = "One animal to draw: skin the mesh by its pose, scale it, turn it, and move it to [code]position[/code].", .fields = crowd_instance_fields, .size = sizeof(VeldCrowdInstance)},
    Class{.name = "VeldCrowdSettings", .help = "An animal's size on the screen is that of the diagonal of the box round it.", .fields = crowd_settings_fields, .size = sizeof(VeldCrowdSettings), .defaults = invoke<veld_crowd_settings_defaults>},
    Class{.name = "VeldCue", .help = "All that animation needs to know of an animal at one moment: what a server replicates.", .fields = cue_fields, .size = sizeof(VeldCue), .defaults = invoke<veld_cue_defaults>},
    Class{.name = "VeldDebugCircle", .help = "A horizontal circle.", .fields = debug_circle_fields, .size = sizeof(VeldDebugCircle)},
    Class{.name = "VeldDebugLabel", .help = "", .fields = debug_label_fields, .size = sizeof(VeldDebugLabel)},
    Class{.name = "VeldDebugLayers", .help = "", .fields = debug_layers_fields, .size = sizeof(VeldDebugLayers), .defaults = invoke<veld_debug_layers_defaults>},
    Class{.name = "VeldDebugLine", .help = "", .fields = debug_line_fields, .size = sizeof(VeldDebugLine)},
    Class{.name = "VeldEvent", .help = "", .fields = event_fields, .size = sizeof(VeldEvent)},
    Class{.name = "VeldExclusion", .help = "A box in which no group appears by roaming.", .fields = exclusion_fields, .size = sizeof(VeldExclusion)},
    Class{.name = "VeldFeature", .help = "", .fields = feature_fields, .size = sizeof(VeldFeature), .defaults = invoke<veld_feature_defaults>},
    Class{.name = "VeldFootstep", .help = "A near animal's foot has come down.", .fields = footstep_fields, .size = sizeof(VeldFootstep)},
    Class{.name = "VeldForageSettings", .help = "What hungry grazers eat. Each cell holds some, and regrows a share of what it lacks.", .fields = forage_settings_fields, .size = sizeof(VeldForageSettings), .defaults = invoke<veld_forage_settings_defaults>},
    Class{.name = "VeldGridPlace", .help = "Whole cell indices.", .fields = grid_place_fields, .size = sizeof(VeldGridPlace)},
    Class{.name = "VeldGroup", .help = "One group, put exactly where it is wanted.", .fields = group_fields, .size = sizeof(VeldGroup), .defaults = invoke<veld_group_defaults>},
    Class{.name = "VeldHeatGrid", .help = "Square cells, along x and then z.", .fields = heat_grid_fields, .size = sizeof(VeldHeatGrid)},
    Class{.name = "VeldHeritage", .help = "One animal's traits, as multiples of its species'.", .fields = heritage_fields, .size = sizeof(VeldHeritage)},
    Class{.name = "VeldHurt", .help = "", .fields = hurt_fields, .size = sizeof(VeldHurt), .defaults = invoke<veld_hurt_defaults>},
    Class{.name = "VeldInfluence", .help = "", .fields = influence_fields, .size = sizeof(VeldInfluence)},
    Class{.name = "VeldInhabitant", .help = "An archetype in a cell, with its duplicates added up.", .fields = inhabitant_fields, .size = sizeof(VeldInhabitant)},
    Class{.name = "VeldInsight", .help = "", .fields = insight_fields, .size = sizeof(VeldInsight)},
    Class{.name = "VeldInterval", .help = "A closed range of values.", .fields = interval_fields, .size = sizeof(VeldInterval)},
    Class{.name = "VeldJoint", .help = "", .fields = joint_fields, .size = sizeof(VeldJoint)},
    Class{.name = "VeldJointPose", .help = "Scales, then turns, then moves. It never grows, so its arrays take no stride.", .fields = joint_pose_fields, .size = sizeof(VeldJointPose)},
    Class{.name = "VeldJsonSetting", .help = "", .fields = json_setting_fields, .size = sizeof(VeldJsonSetting)},
    Class{.name = "VeldJsonValue", .help = "A value in a JSON file. Its texts last until the next call with the same file.", .fields = json_value_fields, .size = sizeof(VeldJsonValue)},
    Class{.name = "VeldKeyedClip", .help = "One of a studio's own animations. It plays in place.", .fields = keyed_clip_fields, .size = sizeof(VeldKeyedClip), .defaults = invoke<veld_keyed_clip_defaults>},
    Class{.name = "VeldLevelInfo", .help = "", .fields = level_info_fields, .size = sizeof(VeldLevelInfo)},
    Class{.name = "VeldLure", .help = "An imitation of an animal's call. Animals that have an [code]answer[/code] row for that species come to it.", .fields = lure_fields, .size = sizeof(VeldLure), .defaults = invoke<veld_lure_defaults>},
    Class{.name = "VeldMapInfo", .help = "", .fields = map_info_fields, .size = sizeof(VeldMapInfo)},
    Class{.name = "VeldMapSettings", .help = "", .fields = map_settings_fields, .size = sizeof(VeldMapSettings), .defaults = invoke<veld_map_settings_defaults>},
    Class{.name = "VeldModelInfo", .help = "", .fields = model_info_fields, .size = sizeof(VeldModelInfo)},
    Class{.name = "VeldMoveProposal", .help = "What an animal that the host moves would like to do.", .fields = move_proposal_fields, .size = sizeof(VeldMoveProposal)},
    Class{.name = "VeldMoveReport", .help = "Where the host has put an animal.", .fields = move_report_fields, .size = sizeof(VeldMoveReport)},
    Class{.name = "VeldNavmeshSettings", .help = "The body that a navmesh is built for. Every species on it goes where this one can.", .fields = navmesh_settings_fields, .size = sizeof(VeldNavmeshSettings), .defaults = invoke<veld_navmesh_settings_defaults>},
    Class{.name = "VeldOrder", .help = "", .fields = order_fields, .size = sizeof(VeldOrder), .defaults = invoke<veld_order_defaults>},
    Class{.name = "VeldPalette", .help = "A breed or a pelt.", .fields = palette_fields, .size = sizeof(VeldPalette)},
    Class{.name = "VeldParameter", .help = "", .fields = parameter_fields, .size = sizeof(VeldParameter)},
    Class{.name = "VeldParty", .help = "An animal, an actor or nobody.", .fields = party_fields, .size = sizeof(VeldParty)},
    Class{.name = "VeldPassability", .help = "Where a kind of body can go.", .fields = passability_fields, .size = sizeof(VeldPassability)},
    Class{.name = "VeldPhaseTimes", .help = "Seconds spent in each phase of a tick, summed since the world was made.", .fields = phase_times_fields, .size = sizeof(VeldPhaseTimes)},
    Class{.name = "VeldPlacedGroup", .help = "One group that is put exactly where it is wanted.", .fields = placed_group_fields, .size = sizeof(VeldPlacedGroup)},
    Class{.name = "VeldPlacementCandidate", .help = "", .fields = placement_candidate_fields, .size = sizeof(VeldPlacementCandidate)},
    Class{.name = "VeldPlacementSettings", .help = "What derived placement looks for. Each field weighs a measure that runs from 0 to 1.", .fields = placement_settings_fields, .size = sizeof(VeldPlacementSettings)},
    Class{.name = "VeldPopulation", .help = "Groups that Veld places. A negative number, the default, stands for the species' own.", .fields = population_fields, .size = sizeof(VeldPopulation), .defaults = invoke<veld_population_defaults>},
    Class{.name = "VeldRatioSample", .help = "Predators and prey at one time. Both include the animals that live as counts.", .fields = ratio_sample_fields, .size = sizeof(VeldRatioSample)},
    Class{.name = "VeldRayHit", .help = "", .fields = ray_hit_fields, .size = sizeof(VeldRayHit)},
    Class{.name = "VeldRegionInfo", .help = "", .fields = region_info_fields, .size = sizeof(VeldRegionInfo)},
    Class{.name = "VeldRegionSettings", .help = "Squares in which animals live as counts until an anchor comes near. A map has them if it has a climate, or a population that is counted.", .fields = region_settings_fields, .size = sizeof(VeldRegionSettings), .defaults = invoke<veld_region_settings_defaults>},
    Class{.name = "VeldReins", .help = "What a rider asks of a mount. It holds until the next.", .fields = reins_fields, .size = sizeof(VeldReins), .defaults = invoke<veld_reins_defaults>},
    Class{.name = "VeldReplay", .help = "", .fields = replay_fields, .size = sizeof(VeldReplay)},
    Class{.name = "VeldRoaming", .help = "How a population's groups appear out of the players' view, and leave when they are far off.", .fields = roaming_fields, .size = sizeof(VeldRoaming), .defaults = invoke<veld_roaming_defaults>},
    Class{.name = "VeldScriptedActor", .help = "One of the people who stand in for a game's. A world does not act on them, but placement keeps away.", .fields = scripted_actor_fields, .size = sizeof(VeldScriptedActor)},
    Class{.name = "VeldSeat", .help = "Where a rider's hips go: on the skin of the posed back, between the shoulders and the hips.", .fields = seat_fields, .size = sizeof(VeldSeat)},
    Class{.name = "VeldSettingChoice", .help = "", .fields = setting_choice_fields, .size = sizeof(VeldSettingChoice)},
    Class{.name = "VeldSettingInfo", .help = "One key. Where a file may give it in several ways, this is the first.", .fields = setting_info_fields, .size = sizeof(VeldSettingInfo)},
    Class{.name = "VeldSettingsTable", .help = "The keys of one sort of object.", .fields = settings_table_fields, .size = sizeof(VeldSettingsTable)},
    Class{.name = "VeldSign", .help = "A mark that an animal has left on the ground.", .fields = sign_fields, .size = sizeof(VeldSign)},
    Class{.name = "VeldSignSettings", .help = "How many signs a world keeps, and how long each kind lasts in dry weather.", .fields = sign_settings_fields, .size = sizeof(VeldSignSettings), .defaults = invoke<veld_sign_settings_defaults>},
    Class{.name = "VeldSiteScore", .help = "", .fields = site_score_fields, .size = sizeof(VeldSiteScore)},
    Class{.name = "VeldSpawnArea", .help = "A disc in which a group makes its home.", .fields = spawn_area_fields, .size = sizeof(VeldSpawnArea)},
    Class{.name = "VeldSpawnProposal", .help = "A roaming group that is about to appear, unless the host vetoes it.", .fields = spawn_proposal_fields, .size = sizeof(VeldSpawnProposal)},
    Class{.name = "VeldSpeciesInfo", .help = "What a species is. [code]VeldMap.species_setting[/code] reads its numbers.", .fields = species_fields, .size = sizeof(VeldSpecies)},
    Class{.name = "VeldSurface", .help = "", .fields = surface_fields, .size = sizeof(VeldSurface)},
    Class{.name = "VeldSweep", .help = "A body's attempt to move.", .fields = sweep_fields, .size = sizeof(VeldSweep)},
    Class{.name = "VeldSweepResult", .help = "", .fields = sweep_result_fields, .size = sizeof(VeldSweepResult)},
    Class{.name = "VeldTint", .help = "", .fields = tint_fields, .size = sizeof(VeldTint)},
    Class{.name = "VeldTraits", .help = "How a group lives. A negative value, the default, stands for the species' own.", .fields = traits_fields, .size = sizeof(VeldTraits)},
    Class{.name = "VeldTriangle", .help = "Indices of vertices, anticlockwise as seen from outside.", .fields = triangle_fields, .size = sizeof(VeldTriangle)},
    Class{.name = "VeldUnloadedRegion", .help = "A box that has been unloaded, and whose bytes have not been loaded again.", .fields = unloaded_region_fields, .size = sizeof(VeldUnloadedRegion)},
    Class{.name = "VeldVariant", .help = "", .fields = variant_fields, .size = sizeof(VeldVariant)},
    Class{.name = "VeldVertex", .help = "", .fields = vertex_fields, .size = sizeof(VeldVertex)},
    Class{.name = "VeldView", .help = "What a player can see. No animal appears or vanishes in it, even behind a wall.", .fields = view_fields, .size = sizeof(VeldView)},
    Class{.name = "VeldVoxelSettings", .help = "", .fields = voxel_settings_fields, .size = sizeof(VeldVoxelSettings), .defaults = invoke<veld_voxel_settings_defaults>},
    Class{.name = "VeldWave", .help = "A group that is released once, at a set time.", .fields = wave_fields, .size = sizeof(VeldWave), .defaults = invoke<veld_wave_defaults>},
    Class{.name = "VeldWeather", .help = "", .fields = weather_fields, .size = sizeof(VeldWeather)},
    Class{.name = "VeldWorldInfo", .help = "", .fields = world_info_fields, .size = sizeof(VeldWorldInfo)},
    Class{.name = "VeldWorldSettings", .help = "How a world runs, and the host's memory, threads and log.", .fields = world_settings_fields, .size = sizeof(VeldWorldSettings), .defaults = invoke<veld_world_settings_defaults>},
};

inline constexpr std::array<Function, 283> functions{
    Function{"version", -1, version_params, Kind::text, invoke<veld_version>, "The library's version, such as [code]0.1.0[/code]."},
    Function{"write_file", -1, write_file_params, Kind::hidden, invoke<veld_write_file>, "Replaces a file whole, or leaves it as it was."},
    Function{"add_actor", 1, world_add_actor_params, Kind::hidden, invoke<veld_world_add_actor>, ""},
    Function{"remove_actor", 1, world_remove_actor_params, Kind::hidden, invoke<veld_world_remove_actor>, ""},
    Function{"update_actor", 1, world_update_actor_params, Kind::hidden, invoke<veld_world_update_actor>, "Changes everything about it but its handle."},
    Function{"report_attack", 1, world_report_attack_params, Kind::hidden, invoke<veld_world_report_attack>, "Tells of one of the host's characters attacking another, for animals that the victim owns."},
    Function{"actor_position", 1, world_actor_position_params, Kind::hidden, invoke<veld_world_actor_position>, "Where the host last put it; or where the world has, while it rides and when a ride ends."},
    Function{"move_actor", 1, world_move_actor_params, Kind::hidden, invoke<veld_world_move_actor>, ""},
    Function{"move_actors", 1, world_move_actors_params, Kind::hidden, invoke<veld_world_move_actors>, "Makes all of the moves, or none."},
    Function{"is_legal_target", 1, world_is_legal_target_params, Kind::hidden, invoke<veld_world_is_legal_target>, ""},
    Function{"hurt", 1, world_hurt_params, Kind::hidden, invoke<veld_world_hurt>, "Takes health at once. An animal left with none is removed by the next tick."},
    Function{"make_noise", 1, world_make_noise_params, Kind::hidden, invoke<veld_world_make_noise>, "Wakes and alarms every group within [code]radius[/code] metres, times its hearing."},
    Function{"spawn_proposals", 1, world_spawn_proposals_params, Kind::hidden, invoke<veld_world_spawn_proposals>, ""},
    Function{"veto_spawn", 1, world_veto_spawn_params, Kind::hidden, invoke<veld_world_veto_spawn>, ""},
    Function{"set_exclusions", 1, world_set_exclusions_params, Kind::hidden, invoke<veld_world_set_exclusions>, "Replaces those set before. A map's keep-out features exclude too."},
    Function{"set_persistent", 1, world_set_persistent_params, Kind::hidden, invoke<veld_world_set_persistent>, "A persistent animal never despawns, nor does one with an owner, orders, rows or tags of its own, or one that the host moves."},
    Function{"species", 0, map_species_params, Kind::hidden, invoke<veld_map_species>, "In the order of the [code]species[/code] index of animals, birds and events."},
    Function{"add_species", 0, map_add_species_params, Kind::hidden, invoke<veld_map_add_species>, "Reads a species file, which may extend the map's species and name its behaviours. The id is the file's name in [code]path[/code], without its extension, and it replaces any species with that id."},
    Function{"is_species_file", -1, is_species_file_params, Kind::hidden, invoke<veld_is_species_file>, "Whether a file's keys are more those of a species than those of a map."},
    Function{"species_tags", 0, map_species_tags_params, Kind::hidden, invoke<veld_map_species_tags>, "The tags of a species, given by its index, besides its id."},
    Function{"species_setting", 0, map_species_setting_params, Kind::hidden, invoke<veld_map_species_setting>, "One of a species' settings, by its path and in its unit in a species file, such as [code]body.mass[/code]. A flag is 0 or 1, and a word is its index among the choices that the settings tables give."},
    Function{"set_species_setting", 0, map_set_species_setting_params, Kind::hidden, invoke<veld_map_set_species_setting>, "Changes a species' setting. A running world takes it with [code]VeldWorld.reload_species[/code]."},
    Function{"passability", 0, map_passability_params, Kind::hidden, invoke<veld_map_passability>, "Where a species can go, for questions to the ground."},
    Function{"create", 0, map_create_params, Kind::hidden, invoke<veld_map_create>, "Flat, empty land. Ranges, here and in what is added, are checked when a world is made."},
    Function{"set_seed", 0, map_set_seed_params, Kind::hidden, invoke<veld_map_set_seed>, ""},
    Function{"set_heights", 0, map_set_heights_params, Kind::hidden, invoke<veld_map_set_heights>, "Metres, row by row, stretched over the land: the first is at its origin and the last at the far corner."},
    Function{"add_feature", 0, map_add_feature_params, Kind::hidden, invoke<veld_map_add_feature>, ""},
    Function{"add_group", 0, map_add_group_params, Kind::hidden, invoke<veld_map_add_group>, ""},
    Function{"set_population", 0, map_set_population_params, Kind::hidden, invoke<veld_map_set_population>, "Replaces the species' population, if it has one, but keeps its waves."},
    Function{"add_wave", 0, map_add_wave_params, Kind::hidden, invoke<veld_map_add_wave>, ""},
    Function{"content_hash", 0, map_content_hash_params, Kind::hidden, invoke<veld_map_content_hash>, "Of everything that shapes the simulation, for a lobby to compare."},
    Function{"check", 0, map_check_params, Kind::hidden, invoke<veld_map_check>, "Likely mistakes, such as a misspelt key or a den in a river, one on each line."},
    Function{"place_wildlife", 0, map_place_wildlife_params, Kind::hidden, invoke<veld_map_place_wildlife>, "A copy in which each population has the spawn areas that a world would derive."},
    Function{"write_spawn_areas", 0, map_write_spawn_areas_params, Kind::hidden, invoke<veld_map_write_spawn_areas>, "[code]data[/code], the file that [code]placed[/code] came from, with the spawn areas that it lacks. Nothing else changes."},
    Function{"write_species", 0, map_write_species_params, Kind::hidden, invoke<veld_map_write_species>, "A species file with every value of one of the map's species in it, which extends nothing."},
    Function{"spawn_group", 1, world_spawn_group_params, Kind::hidden, invoke<veld_world_spawn_group>, ""},
    Function{"adopt", 1, world_adopt_params, Kind::hidden, invoke<veld_world_adopt>, "Takes in one animal that the host has placed."},
    Function{"remove_animal", 1, world_remove_animal_params, Kind::hidden, invoke<veld_world_remove_animal>, "Takes an animal out of the world. Its group does not replace it."},
    Function{"teleport", 1, world_teleport_params, Kind::hidden, invoke<veld_world_teleport>, "Goes to the nearest open ground, unless the host moves this animal."},
    Function{"set_user_value", 1, world_set_user_value_params, Kind::hidden, invoke<veld_world_set_user_value>, ""},
    Function{"give_order", 1, world_give_order_params, Kind::hidden, invoke<veld_world_give_order>, ""},
    Function{"order", 1, world_order_params, Kind::hidden, invoke<veld_world_order>, "The order that it is under, or [code]release[/code]. One that is done has become [code]hold[/code]."},
    Function{"set_control", 1, world_set_control_params, Kind::hidden, invoke<veld_world_set_control>, ""},
    Function{"move_proposals", 1, world_move_proposals_params, Kind::hidden, invoke<veld_world_move_proposals>, "One for each awake animal that the host moves, from the last tick."},
    Function{"report_moves", 1, world_report_moves_params, Kind::hidden, invoke<veld_world_report_moves>, "Answers proposals. An animal that is not reported has stayed where it was."},
    Function{"event_kind_name", -1, event_kind_name_params, Kind::text, invoke<veld_event_kind_name>, "An event's name, such as [code]bite_start[/code], or [code]unknown[/code] for a value that is not a kind."},
    Function{"animals", 1, world_animals_params, Kind::hidden, invoke<veld_world_animals>, "The living animals, in an order that only spawns and deaths change."},
    Function{"animal", 1, world_animal_params, Kind::hidden, invoke<veld_world_animal>, "An animal that is gone is no error: it comes back as zeros, with a handle that names none."},
    Function{"alive", 1, world_alive_params, Kind::hidden, invoke<veld_world_alive>, "The living members of a species, given by its index."},
    Function{"events", 1, world_events_params, Kind::hidden, invoke<veld_world_events>, "What happened in the last step or advance, and through the calls that came before it, in order."},
    Function{"find_animal", 1, world_find_animal_params, Kind::hidden, invoke<veld_world_find_animal>, "The handle of an id from a save or from the network. It names none if no living animal has that id."},
    Function{"find_in_radius", 1, world_find_in_radius_params, Kind::hidden, invoke<veld_world_find_in_radius>, "The animals whose bodies reach within [code]radius[/code] metres, seen from above, nearest first."},
    Function{"cast_ray", 1, world_cast_ray_params, Kind::hidden, invoke<veld_world_cast_ray>, "The first animal or carcass that a shot meets within [code]reach[/code] metres, unless the ground or a solid stops it. A body is a few capsules, in the stance and at the place of the last tick."},
    Function{"pick", 1, world_pick_params, Kind::hidden, invoke<veld_world_pick>, "The same through the ground and solids, for picking with a cursor."},
    Function{"is_clear_shot", 1, world_is_clear_shot_params, Kind::hidden, invoke<veld_world_is_clear_shot>, "Whether neither the ground nor a solid lies between two points."},
    Function{"add_critter", 0, map_add_critter_params, Kind::hidden, invoke<veld_map_add_critter>, "Changes the map. The numbers are checked when a world is made from it."},
    Function{"add_waypoint", 0, map_add_waypoint_params, Kind::hidden, invoke<veld_map_add_waypoint>, "[code]height[/code] is metres above the ground. If it is negative, each flier keeps its own."},
    Function{"variants", 0, map_variants_params, Kind::hidden, invoke<veld_map_variants>, "A critter's looks, in the order of a creature's [code]variant[/code]. A species with one look may have none."},
    Function{"create", 2, ambience_create_params, Kind::hidden, invoke<veld_ambience_create>, "[code]world[/code] must have been made from [code]map[/code]."},
    Function{"warnings", 2, ambience_warnings_params, Kind::bytes_lines, invoke<veld_ambience_warnings>, "What could not be placed when it was made, one on each line. Null gives empty text."},
    Function{"advance", 2, ambience_advance_params, Kind::hidden, invoke<veld_ambience_advance>, "Moves everything on by up to a second. [code]focus[/code] is the point that the camera looks at."},
    Function{"add_critter", 2, ambience_add_critter_params, Kind::hidden, invoke<veld_ambience_add_critter>, "For a pooled species the id names the trigger, and not a bird."},
    Function{"remove_critter", 2, ambience_remove_critter_params, Kind::hidden, invoke<veld_ambience_remove_critter>, ""},
    Function{"creatures", 2, ambience_creatures_params, Kind::hidden, invoke<veld_ambience_creatures>, ""},
    Function{"events", 2, ambience_events_params, Kind::hidden, invoke<veld_ambience_events>, "What happened in the last advance."},
    Function{"counters", 2, ambience_counters_params, Kind::hidden, invoke<veld_ambience_counters>, ""},
    Function{"point_to_engine", -1, point_to_engine_params, Kind::hidden, invoke<veld_point_to_engine>, ""},
    Function{"point_from_engine", -1, point_from_engine_params, Kind::hidden, invoke<veld_point_from_engine>, ""},
    Function{"vector_to_engine", -1, vector_to_engine_params, Kind::hidden, invoke<veld_vector_to_engine>, ""},
    Function{"vector_from_engine", -1, vector_from_engine_params, Kind::hidden, invoke<veld_vector_from_engine>, ""},
    Function{"yaw_to_engine", -1, yaw_to_engine_params, Kind::hidden, invoke<veld_yaw_to_engine>, ""},
    Function{"yaw_from_engine", -1, yaw_from_engine_params, Kind::hidden, invoke<veld_yaw_from_engine>, ""},
    Function{"set_engine_heights", 0, map_set_engine_heights_params, Kind::hidden, invoke<veld_map_set_engine_heights>, "Sets a map's origin, extent and heights from a terrain in an engine's axes and units, with [code]columns[/code] samples along the engine's x. [code]corner[/code] is where the first sample lies if it is 0. [code]extent[/code] reaches from there to the last, and upward is what a sample of 1 stands for."},
    Function{"clip_name", -1, clip_name_params, Kind::text, invoke<veld_clip_name>, "A clip's name, such as [code]walk[/code], or empty for a value that is not a clip."},
    Function{"clip_stand_in", -1, clip_stand_in_params, Kind::i32, invoke<veld_clip_stand_in>, "The clip to play if you have none for this one: one from idle to death, each of which gives itself. An unknown value gives idle."},
    Function{"create", 6, model_create_params, Kind::hidden, invoke<veld_model_create>, "A species' body, by its index: the glTF file that its look names, or else a generated one."},
    Function{"create_in_form", 6, model_create_in_form_params, Kind::hidden, invoke<veld_model_create_in_form>, "The same for a female, a male or a young one."},
    Function{"rig_model", 0, map_rig_model_params, Kind::hidden, invoke<veld_map_rig_model>, "The file of a species that wears a model, with its hit shape, for [code]VeldMap.add_species[/code]. It extends one of the map's species, and names the model by [code]path[/code]."},
    Function{"from_joints", 6, model_from_joints_params, Kind::hidden, invoke<veld_model_from_joints>, "The host's own skeleton, with no meshes. Each joint gives its role, and needs no name."},
    Function{"from_rig_map", 6, model_from_rig_map_params, Kind::hidden, invoke<veld_model_from_rig_map>, "The same, with the roles from a rig map's JSON. [code]path[/code] names that in messages."},
    Function{"warnings", 6, model_warnings_params, Kind::bytes_lines, invoke<veld_model_warnings>, "Likely mistakes that were found in making it, one to a line. Null has none."},
    Function{"set_clip", 6, model_set_clip_params, Kind::hidden, invoke<veld_model_set_clip>, "Replaces any of the same clip. Its frames are checked when an animator is made."},
    Function{"info", 6, model_info_params, Kind::hidden, invoke<veld_model_info>, ""},
    Function{"joints", 6, model_joints_params, Kind::hidden, invoke<veld_model_joints>, ""},
    Function{"bind_poses", 6, model_bind_poses_params, Kind::hidden, invoke<veld_model_bind_poses>, "From model space to each joint's at rest: the inverse bind poses."},
    Function{"vertices", 6, model_vertices_params, Kind::hidden, invoke<veld_model_vertices>, ""},
    Function{"triangles", 6, model_triangles_params, Kind::hidden, invoke<veld_model_triangles>, ""},
    Function{"palettes", 6, model_palettes_params, Kind::hidden, invoke<veld_model_palettes>, "A critter's go in the order of its variants."},
    Function{"tints", 6, model_tints_params, Kind::hidden, invoke<veld_model_tints>, ""},
    Function{"palette_of", 6, model_palette_of_params, Kind::hidden, invoke<veld_model_palette_of>, "Which palette an animal wears. It depends only on the id and the weights."},
    Function{"texture", 6, model_texture_params, Kind::hidden, invoke<veld_model_texture>, "Red, green, blue and alpha bytes in sRGB, row by row from the top. It multiplies the tints."},
    Function{"bake", 6, model_bake_params, Kind::hidden, invoke<veld_model_bake>, "A .glb file of a model that has no texture, with the clips that a species plays on it."},
    Function{"rotation_to_engine", -1, rotation_to_engine_params, Kind::hidden, invoke<veld_rotation_to_engine>, ""},
    Function{"rotation_from_engine", -1, rotation_from_engine_params, Kind::hidden, invoke<veld_rotation_from_engine>, ""},
    Function{"cues", 1, world_cues_params, Kind::hidden, invoke<veld_world_cues>, "A cue for each living animal, in the order of [code]VeldWorld.animals[/code]."},
    Function{"carcass_cues", 1, world_carcass_cues_params, Kind::hidden, invoke<veld_world_carcass_cues>, "Of the carcasses but for bait. Each has its animal's id, so that the same animation goes on into death."},
    Function{"cues", 2, ambience_cues_params, Kind::hidden, invoke<veld_ambience_cues>, "A cue for each creature, in the order of [code]VeldAmbience.creatures[/code]."},
    Function{"create", 5, brain_create_params, Kind::hidden, invoke<veld_brain_create>, "A list of rows, empty at first, that belongs to no animal. They are checked when an animal is given them."},
    Function{"parse", 5, brain_parse_params, Kind::hidden, invoke<veld_brain_parse>, "Reads a brain from a JSON list of rows."},
    Function{"warnings", 5, brain_warnings_params, Kind::bytes_lines, invoke<veld_brain_warnings>, "Warnings from reading its JSON, one on each line. Null gives empty text."},
    Function{"rows", 5, brain_rows_params, Kind::hidden, invoke<veld_brain_rows>, "What the rows point at lasts until the brain is next changed. A row may be altered and passed back."},
    Function{"insert", 5, brain_insert_params, Kind::hidden, invoke<veld_brain_insert>, "Before the row at [code]index[/code], which is the number of rows to add one at the end."},
    Function{"replace", 5, brain_replace_params, Kind::hidden, invoke<veld_brain_replace>, ""},
    Function{"remove", 5, brain_remove_params, Kind::hidden, invoke<veld_brain_remove>, ""},
    Function{"move", 5, brain_move_params, Kind::hidden, invoke<veld_brain_move>, "The row at [code]from[/code] ends at [code]to[/code], and the others keep their order."},
    Function{"brain", 1, world_brain_params, Kind::hidden, invoke<veld_world_brain>, "A copy of its own rows if it has been given any, and else of its species'."},
    Function{"set_brain", 1, world_set_brain_params, Kind::hidden, invoke<veld_world_set_brain>, "Gives one animal a copy of the rows."},
    Function{"reset_brain", 1, world_reset_brain_params, Kind::hidden, invoke<veld_world_reset_brain>, "Gives an animal its species' rows again."},
    Function{"explain", 1, world_explain_params, Kind::hidden, invoke<veld_world_explain>, "What would become of each of its rows if it thought now. It changes no result."},
    Function{"tags", 1, world_tags_params, Kind::hidden, invoke<veld_world_tags>, "Its own tags, besides its species'. The text lasts until this is next called for the world."},
    Function{"set_tags", 1, world_set_tags_params, Kind::hidden, invoke<veld_world_set_tags>, "Replaces an animal's own tags, up to 8. With a count of 0, [code]tags[/code] may be null."},
    Function{"set_owner", 1, world_set_owner_params, Kind::hidden, invoke<veld_world_set_owner>, "The party's actor, or else its animal, or else nobody."},
    Function{"archetypes", -1, archetypes_params, Kind::hidden, invoke<veld_archetypes>, "The table grows only at the end, so an index means the same in every version."},
    Function{"create", 7, biota_create_params, Kind::hidden, invoke<veld_biota_create>, "On any graph. The cells around cell [code]i[/code] are [code]neighbours[starts[i]][/code] up to [code]neighbours[starts[i + 1]][/code], so [code]starts[/code] has [code]count + 1[/code] items. There is no population until one is generated or loaded."},
    Function{"create_grid", 7, biota_create_grid_params, Kind::hidden, invoke<veld_biota_create_grid>, "On a full grid, in which cell [code]z * columns + x[/code] touches the eight around it."},
    Function{"create_from_csv", 7, biota_create_from_csv_params, Kind::hidden, invoke<veld_biota_create_from_csv>, "From a climate file's bytes. Its cells are in order of z and then x. [code]file[/code] is for messages."},
    Function{"warnings", 7, biota_warnings_params, Kind::bytes_lines, invoke<veld_biota_warnings>, "Warnings from reading its climate file, one on each line."},
    Function{"places", 7, biota_places_params, Kind::hidden, invoke<veld_biota_places>, "Where each cell of a climate file lies. Any other biota has none."},
    Function{"set_climate", 7, biota_set_climate_params, Kind::hidden, invoke<veld_biota_set_climate>, "Replaces the climate of the cells from [code]first[/code] on. Densities follow at once, and the population stays."},
    Function{"set_settings", 7, biota_set_settings_params, Kind::hidden, invoke<veld_biota_set_settings>, "Replaces the settings. Densities follow at once, and the population stays."},
    Function{"cells", 7, biota_cells_params, Kind::hidden, invoke<veld_biota_cells>, ""},
    Function{"generate", 7, biota_generate_params, Kind::hidden, invoke<veld_biota_generate>, "Replaces the population."},
    Function{"has_population", 7, biota_has_population_params, Kind::flag, invoke<veld_biota_has_population>, "True once a population has been generated or loaded. Null gives false."},
    Function{"inhabitants", 7, biota_inhabitants_params, Kind::hidden, invoke<veld_biota_inhabitants>, "Flora, then fauna, then funga."},
    Function{"save", 7, biota_save_params, Kind::hidden, invoke<veld_biota_save>, "The population alone. No population gives no bytes."},
    Function{"load", 7, biota_load_params, Kind::hidden, invoke<veld_biota_load>, "Takes a save made on the same graph. No bytes give no population."},
    Function{"create", 8, census_create_params, Kind::hidden, invoke<veld_census_create>, "[code]filter[/code] is text such as [code]type=predator habitat=land,water[/code], or null for every animal. The census keeps no reference to the map or the world."},
    Function{"count", 8, census_count_params, Kind::hidden, invoke<veld_census_count>, "Counts the matching animals now, and keeps them for the next three calls."},
    Function{"members", 8, census_members_params, Kind::hidden, invoke<veld_census_members>, "The animals that were counted, in order of id."},
    Function{"groups", 8, census_groups_params, Kind::hidden, invoke<veld_census_groups>, "The groups that were counted, in order of number."},
    Function{"species", 8, census_species_params, Kind::hidden, invoke<veld_census_species>, "A tally for each of the map's species."},
    Function{"observe", 8, census_observe_params, Kind::hidden, invoke<veld_census_observe>, "For the ratio and the heat maps, call it after every step or advance."},
    Function{"ratios", 8, census_ratios_params, Kind::hidden, invoke<veld_census_ratios>, ""},
    Function{"grid", 8, census_grid_params, Kind::hidden, invoke<veld_census_grid>, ""},
    Function{"heat", 8, census_heat_params, Kind::hidden, invoke<veld_census_heat>, "A value for each cell of the grid."},
    Function{"create", 9, crowd_create_params, Kind::hidden, invoke<veld_crowd_create>, ""},
    Function{"set_settings", 9, crowd_set_settings_params, Kind::hidden, invoke<veld_crowd_set_settings>, ""},
    Function{"reload_species", 9, crowd_reload_species_params, Kind::hidden, invoke<veld_crowd_reload_species>, "Follows [code]VeldWorld.reload_species[/code]. A species that has not changed keeps its model."},
    Function{"model", 9, crowd_model_params, Kind::hidden, invoke<veld_crowd_model>, "A copy of a species' model. The crowd makes it now, if it has not yet come into view."},
    Function{"batch_model", 9, crowd_batch_model_params, Kind::hidden, invoke<veld_crowd_batch_model>, "A copy of the model of a batch, given by its index: its species' in that form, and as far eaten."},
    Function{"set_model", 9, crowd_set_model_params, Kind::hidden, invoke<veld_crowd_set_model>, "Gives a species a copy of the host's own model, for all of its forms."},
    Function{"update", 9, crowd_update_params, Kind::hidden, invoke<veld_crowd_update>, "Call once a frame, after [code]VeldWorld.advance[/code], with the same seconds. If a model cannot be made that is an error, and the other species are still drawn."},
    Function{"update_from_cues", 9, crowd_update_from_cues_params, Kind::hidden, invoke<veld_crowd_update_from_cues>, "The same from cues, one for each id. Feet stand on the ground of [code]world[/code], or with none on the level."},
    Function{"clear", 9, crowd_clear_params, Kind::hidden, invoke<veld_crowd_clear>, "Forgets every animal, for when time has jumped."},
    Function{"batches", 9, crowd_batches_params, Kind::hidden, invoke<veld_crowd_batches>, "Those of the last update, by species. None is empty."},
    Function{"instances", 9, crowd_instances_params, Kind::hidden, invoke<veld_crowd_instances>, "Those of a batch, given by its index."},
    Function{"joints", 9, crowd_joints_params, Kind::hidden, invoke<veld_crowd_joints>, "The joints of a batch's poses from [code]first_pose[/code] on, one pose after another. A joint takes a vertex at rest to its place in model space, and is two RGBA32F texels."},
    Function{"footsteps", 9, crowd_footsteps_params, Kind::hidden, invoke<veld_crowd_footsteps>, ""},
    Function{"seat", 9, crowd_seat_params, Kind::hidden, invoke<veld_crowd_seat>, "Where a rider sits on an animal as it is drawn, near or far. There is none if it is not drawn, or stands upright."},
    Function{"cast_ray", 9, crowd_cast_ray_params, Kind::hidden, invoke<veld_crowd_cast_ray>, "The first that a ray meets within [code]reach[/code] metres, by the very triangles of its posed mesh, but for horns. It knows nothing of the ground: ask [code]VeldWorld.is_clear_shot[/code], or your engine."},
    Function{"draw", 1, world_draw_params, Kind::hidden, invoke<veld_world_draw>, "Draws the animals within [code]radius[/code] metres of [code]centre[/code]. The next three functions read the shapes."},
    Function{"debug_lines", 1, world_debug_lines_params, Kind::hidden, invoke<veld_world_debug_lines>, ""},
    Function{"debug_circles", 1, world_debug_circles_params, Kind::hidden, invoke<veld_world_debug_circles>, ""},
    Function{"debug_labels", 1, world_debug_labels_params, Kind::hidden, invoke<veld_world_debug_labels>, ""},
    Function{"parse", 10, json_file_parse_params, Kind::hidden, invoke<veld_json_file_parse>, "Takes what a map may have: comments, trailing commas, a byte-order mark and UTF-16. [code]name[/code] is for errors."},
    Function{"copy", 10, json_file_copy_params, Kind::hidden, invoke<veld_json_file_copy>, "Makes a cheap copy. Later edits to either leave the other alone."},
    Function{"bytes", 10, json_file_bytes_params, Kind::hidden, invoke<veld_json_file_bytes>, ""},
    Function{"at", 10, json_file_at_params, Kind::hidden, invoke<veld_json_file_at>, "A value that is not there is absent, which is no error."},
    Function{"children", 10, json_file_children_params, Kind::hidden, invoke<veld_json_file_children>, "A list's items or an object's members."},
    Function{"set_value", 10, json_file_set_params, Kind::hidden, invoke<veld_json_file_set>, "Replaces a value, or adds it with any objects on the way. A value that is equal already keeps its bytes."},
    Function{"set_all", 10, json_file_set_all_params, Kind::hidden, invoke<veld_json_file_set_all>, "Sets several values at once, none of them inside another."},
    Function{"insert", 10, json_file_insert_params, Kind::hidden, invoke<veld_json_file_insert>, "Adds an item before the one at [code]index[/code], or with a greater index at the end. A missing list is made."},
    Function{"remove", 10, json_file_remove_params, Kind::hidden, invoke<veld_json_file_remove>, "Takes out a member or an item, if it is there. Comments beside it stay."},
    Function{"move", 10, json_file_move_params, Kind::hidden, invoke<veld_json_file_move>, "Moves an item to the index [code]to[/code]. A comment that ends its line goes with it."},
    Function{"text_to_json", -1, text_to_json_params, Kind::hidden, invoke<veld_text_to_json>, "Text as a JSON string: in double quotes, with escapes."},
    Function{"number_to_json", -1, number_to_json_params, Kind::hidden, invoke<veld_number_to_json>, "The shortest spelling that reads back as [code]number[/code], in any locale."},
    Function{"path_beside", -1, path_beside_params, Kind::hidden, invoke<veld_path_beside>, "Where a file that [code]file[/code] names is looked for: in the same folder, unless [code]name[/code] is absolute."},
    Function{"load", 0, map_load_from_params, Kind::hidden, invoke<veld_map_load_from>, "Reads a map and every file that it leads to, its species' models too when they are needed."},
    Function{"load", 6, model_load_from_params, Kind::hidden, invoke<veld_model_load_from>, "As [code]VeldModel.load[/code]."},
    Function{"set_forage", 0, map_set_forage_params, Kind::hidden, invoke<veld_map_set_forage>, "Changes the map. The numbers are checked when a world is made from it."},
    Function{"forage", 1, world_forage_params, Kind::hidden, invoke<veld_world_forage>, "The food that is left in the cell at a place; 0 off the map."},
    Function{"carcasses", 1, world_carcasses_params, Kind::hidden, invoke<veld_world_carcasses>, "The carcasses and bait, oldest first."},
    Function{"harvest", 1, world_harvest_params, Kind::hidden, invoke<veld_world_harvest>, "Takes up to [code]mass[/code] kilograms. A carcass with nothing left is removed."},
    Function{"keep_carcass", 1, world_keep_carcass_params, Kind::hidden, invoke<veld_world_keep_carcass>, "A carcass that is kept neither rots nor is eaten."},
    Function{"move_carcass", 1, world_move_carcass_params, Kind::hidden, invoke<veld_world_move_carcass>, "Puts it exactly there, as when it is dragged or carried."},
    Function{"remove_carcass", 1, world_remove_carcass_params, Kind::hidden, invoke<veld_world_remove_carcass>, ""},
    Function{"place_bait", 1, world_place_bait_params, Kind::hidden, invoke<veld_world_place_bait>, "Puts down bait, and gives an id that the calls on carcasses accept."},
    Function{"ground_changed", 1, world_ground_changed_params, Kind::hidden, invoke<veld_world_ground_changed>, "Tells of a change to the host's own ground, or that part of it has been loaded or unloaded."},
    Function{"add_feature", 1, world_add_feature_params, Kind::hidden, invoke<veld_world_add_feature>, "Changes the terrain, so it fails for a map with a ground of its own. Animals in the way are moved clear."},
    Function{"create_feature", 1, world_create_feature_params, Kind::hidden, invoke<veld_world_create_feature>, "As [code]VeldWorld.add_feature[/code], and gives the handle by which the feature is changed or removed."},
    Function{"remove_feature", 1, world_remove_feature_params, Kind::hidden, invoke<veld_world_remove_feature>, "Takes away a feature that was added, or one of the map's. The ground is then as if it had never been."},
    Function{"change_feature", 1, world_change_feature_params, Kind::hidden, invoke<veld_world_change_feature>, "Replaces a feature. It keeps its handle, and its place in the order in which features apply."},
    Function{"set_gate", 1, world_set_gate_params, Kind::hidden, invoke<veld_world_set_gate>, "Opens or shuts every gate of that name."},
    Function{"feature", 1, world_feature_params, Kind::hidden, invoke<veld_world_feature>, "Fails with [code]Veld.STATUS_STALE_HANDLE[/code] if it is gone. Its points and name last until this is next called for the world. It may be edited, and given to [code]VeldWorld.change_feature[/code]."},
    Function{"find_features", 1, world_find_features_params, Kind::hidden, invoke<veld_world_find_features>, "The features of that name, in the order in which they apply."},
    Function{"features_in", 1, world_features_in_params, Kind::hidden, invoke<veld_world_features_in>, "The features whose bounds overlap a box, in the same order."},
    Function{"surface", 1, world_surface_params, Kind::hidden, invoke<veld_world_surface>, "The surface nearest in height to [code]at[/code]."},
    Function{"is_open", 1, world_is_open_params, Kind::hidden, invoke<veld_world_is_open>, "Whether the body may stand here."},
    Function{"sweep", 1, world_sweep_params, Kind::hidden, invoke<veld_world_sweep>, "Moves a body as far as it can go, sliding along what it meets."},
    Function{"free_run", 1, world_free_run_params, Kind::hidden, invoke<veld_world_free_run>, "The share of the step, 0 to 1, that the body can walk in a straight line."},
    Function{"sees", 1, world_sees_params, Kind::hidden, invoke<veld_world_sees>, "Whether nothing solid lies between two points."},
    Function{"connected", 1, world_connected_params, Kind::hidden, invoke<veld_world_connected>, "Whether the body can walk between two points without a very long way round."},
    Function{"simd_targets", -1, simd_targets_params, Kind::hidden, invoke<veld_simd_targets>, "The instruction sets that can be used here, best first, one on each line. All give the same results."},
    Function{"create", 1, world_create_params, Kind::hidden, invoke<veld_world_create>, "Spawns the first population. The world does not need the map afterwards."},
    Function{"warnings", 1, world_warnings_params, Kind::bytes_lines, invoke<veld_world_warnings>, "What could not be placed when it was made or loaded, one on each line. Null gives empty text."},
    Function{"step", 1, world_step_params, Kind::hidden, invoke<veld_world_step>, "Runs one tick. It fails only for want of memory, and the tick is then run without what needed it."},
    Function{"advance", 1, world_advance_params, Kind::hidden, invoke<veld_world_advance>, "Runs as many whole ticks as [code]seconds[/code] and the remainder from earlier calls make up."},
    Function{"reload_species", 1, world_reload_species_params, Kind::hidden, invoke<veld_world_reload_species>, "Takes the species of a map that has been read again. Indices then follow that map, so make any ambience anew. It fails if a species in use is missing. Earlier snapshots can no longer be restored."},
    Function{"info", 1, world_info_params, Kind::hidden, invoke<veld_world_info>, "[code]size[/code], here and wherever one struct is written, is its sizeof."},
    Function{"counters", 1, world_counters_params, Kind::hidden, invoke<veld_world_counters>, ""},
    Function{"phase_times", 1, world_phase_times_params, Kind::hidden, invoke<veld_world_phase_times>, "All zeros unless the world was made with [code]time_phases[/code]."},
    Function{"hash", 1, world_hash_params, Kind::hidden, invoke<veld_world_hash>, "Equal inputs at equal ticks give equal hashes on every machine."},
    Function{"set_voxels", 0, map_set_voxels_params, Kind::hidden, invoke<veld_map_set_voxels>, "The map and its worlds share the voxels, and keep them alive."},
    Function{"set_navmesh", 0, map_set_navmesh_params, Kind::hidden, invoke<veld_map_set_navmesh>, "Builds one from a level's triangles, which also block sight. Each has three indices, anticlockwise seen from the side that is walked on. It fails in a library that was built without Recast."},
    Function{"create", 4, voxels_create_params, Kind::hidden, invoke<veld_voxels_create>, "All air, which takes no memory. A column with nothing solid in it counts as not loaded."},
    Function{"fill", 4, voxels_fill_params, Kind::hidden, invoke<veld_voxels_fill>, "Change blocks only between ticks, and then pass the box's bounds to [code]VeldWorld.ground_changed[/code]."},
    Function{"set_blocks", 4, voxels_set_blocks_params, Kind::hidden, invoke<veld_voxels_set_blocks>, "One block for each in the box. x varies fastest, then z, then y."},
    Function{"block", 4, voxels_block_params, Kind::hidden, invoke<veld_voxels_block>, "Air outside the ground."},
    Function{"bounds_of", 4, voxels_bounds_of_params, Kind::hidden, invoke<veld_voxels_bounds_of>, "In metres, with the blocks around it, whose ways a change in the box may open or close."},
    Function{"memory_used", 4, voxels_memory_used_params, Kind::hidden, invoke<veld_voxels_memory_used>, ""},
    Function{"look_into", 1, world_look_into_params, Kind::hidden, invoke<veld_world_look_into>, ""},
    Function{"feed", 1, world_feed_params, Kind::hidden, invoke<veld_world_feed>, "Feeds an animal by hand. It comes to trust the actor, if it can be tamed."},
    Function{"set_trust", 1, world_set_trust_params, Kind::hidden, invoke<veld_world_set_trust>, "From 0 to 1, in place of its trust in anyone else. It fails for a species that cannot be tamed."},
    Function{"set_home", 1, world_set_home_params, Kind::hidden, invoke<veld_world_set_home>, "Moves the home of an animal's group: where it lives, goes at night and goes when it is sent home."},
    Function{"mount", 1, world_mount_params, Kind::hidden, invoke<veld_world_mount>, "From now on the world moves the actor with the animal, and the animal goes by the reins. It leaves its group, and takes no orders until it is dismounted."},
    Function{"can_mount", 1, world_can_mount_params, Kind::hidden, invoke<veld_world_can_mount>, "Whether [code]VeldWorld.mount[/code] would let this rider on."},
    Function{"ride", 1, world_ride_params, Kind::hidden, invoke<veld_world_ride>, ""},
    Function{"dismount", 1, world_dismount_params, Kind::hidden, invoke<veld_world_dismount>, "The animal stops and holds. It gives a place beside it, on open ground, where the rider has been put."},
    Function{"create", 11, level_create_params, Kind::hidden, invoke<veld_level_create>, ""},
    Function{"add_mesh", 11, level_add_mesh_params, Kind::hidden, invoke<veld_level_add_mesh>, "Three indices for each triangle, anticlockwise seen from outside."},
    Function{"add_convex", 11, level_add_convex_params, Kind::hidden, invoke<veld_level_add_convex>, "The convex hull of up to 1024 points: a box, a cylinder or a rock."},
    Function{"add_heights", 11, level_add_heights_params, Kind::hidden, invoke<veld_level_add_heights>, "A heightmap, row by row. A sample lies at [code]corner[/code], plus its column times [code]column_step[/code] and its row times [code]row_step[/code], raised by its height. One that is not finite is a hole."},
    Function{"add_walkable", 11, level_add_walkable_params, Kind::hidden, invoke<veld_level_add_walkable>, "The engine's navigation mesh, as [code]VeldLevel.add_mesh[/code] takes one. Animals then walk only there, on the colliders under it."},
    Function{"add_start", 11, level_add_start_params, Kind::hidden, invoke<veld_level_add_start>, "A place where animals will be. The floor under it is ground even if it cannot be reached from the largest."},
    Function{"survey", 11, level_survey_params, Kind::hidden, invoke<veld_level_survey>, "Works out what is ground, and what stands on it. With a [code]cell[/code] of 0 it picks one."},
    Function{"set_level", 0, map_set_level_params, Kind::hidden, invoke<veld_map_set_level>, "Gives a map the terrain from a level's last survey, in place of the ground that it had. Its own features lie on top."},
    Function{"create", 12, navmesh_create_params, Kind::hidden, invoke<veld_navmesh_create>, "Of a level that has been surveyed. It fails in a library that was built without Recast."},
    Function{"use_navmesh", 0, map_use_navmesh_params, Kind::hidden, invoke<veld_map_use_navmesh>, "The map and its worlds share the navmesh, and keep it alive."},
    Function{"set_feature", 12, navmesh_set_feature_params, Kind::hidden, invoke<veld_navmesh_set_feature>, "Adds a solid, a gate, water or forest under an id of your own, or replaces the one that has it. A solid or forest stands on the floor at the height [code]y[/code], and water has its surface there. Pass [code]changed[/code] to [code]VeldWorld.ground_changed[/code]."},
    Function{"remove_feature", 12, navmesh_remove_feature_params, Kind::hidden, invoke<veld_navmesh_remove_feature>, ""},
    Function{"info", 0, map_info_params, Kind::hidden, invoke<veld_map_info>, ""},
    Function{"features", 0, map_features_params, Kind::hidden, invoke<veld_map_features>, "Each may be given to [code]VeldMap.add_feature[/code] or [code]VeldWorld.add_feature[/code] as it is."},
    Function{"groups", 0, map_groups_params, Kind::hidden, invoke<veld_map_groups>, ""},
    Function{"spawn_areas", 0, map_spawn_areas_params, Kind::hidden, invoke<veld_map_spawn_areas>, "Those of a species' population. [code]VeldMap.place_wildlife[/code] adds any that are derived."},
    Function{"scripted_actors", 0, map_scripted_actors_params, Kind::hidden, invoke<veld_map_scripted_actors>, ""},
    Function{"describe_objections", -1, describe_objections_params, Kind::hidden, invoke<veld_describe_objections>, "The objections in words, one on each line, such as [code]within 2.5 m of a road[/code]."},
    Function{"survey_placement", 0, map_survey_placement_params, Kind::hidden, invoke<veld_map_survey_placement>, "The sites that placement weighs for a species, best first, and what becomes of each. It goes by the species' population, as if that had no spawn areas, or with none by the species' own numbers."},
    Function{"set_regions", 0, map_set_regions_params, Kind::hidden, invoke<veld_map_set_regions>, "Changes the map. The numbers are checked when a world is made from it."},
    Function{"set_climate", 0, map_set_climate_params, Kind::hidden, invoke<veld_map_set_climate>, "Stretches a climate file's bytes over the map. The biota generated from it say which species live where. [code]file[/code] is for messages."},
    Function{"counted", 1, world_counted_params, Kind::hidden, invoke<veld_world_counted>, "How many of a species, given by its index, live as counts. [code]VeldWorld.alive[/code] has the rest."},
    Function{"region_count", 1, world_region_count_params, Kind::hidden, invoke<veld_world_region_count>, ""},
    Function{"region", 1, world_region_params, Kind::hidden, invoke<veld_world_region>, "One region. Their indices go along x, and then z."},
    Function{"unload_region", 1, world_unload_region_params, Kind::hidden, invoke<veld_world_unload_region>, "Takes the animals and carcasses in a box out of the world, as bytes for the host to keep. The low edges are in the box and the high ones are not. Until they are loaded, their handles are stale, they count toward the caps, and their groups do not replace them."},
    Function{"load_region", 1, world_load_region_params, Kind::hidden, invoke<veld_world_load_region>, "Puts them back, with the same ids and handles. After a crash, newer or older bytes of the same box and game will do. Bytes that are already loaded are refused."},
    Function{"abandon_region", 1, world_abandon_region_params, Kind::hidden, invoke<veld_world_abandon_region>, "Gives up every unloaded region within a box, for when the bytes are lost. Their groups refill."},
    Function{"unloaded_regions", 1, world_unloaded_regions_params, Kind::hidden, invoke<veld_world_unloaded_regions>, "The boxes that are unloaded, oldest first."},
    Function{"cue_packet_bytes", -1, cue_packet_bytes_params, Kind::hidden, invoke<veld_cue_packet_bytes>, "The length of a full packet, which is small enough for one datagram."},
    Function{"pack_cues", 1, world_pack_cues_params, Kind::hidden, invoke<veld_world_pack_cues>, "The cues of the animals, carcasses and creatures within [code]radius[/code] metres, as packets laid end to end. Each but the last is full, and can be sent alone and unreliably."},
    Function{"create", 13, cue_playback_create_params, Kind::hidden, invoke<veld_cue_playback_create>, "It plays [code]delay[/code] seconds behind the server. Twice the time between packets, and a little, hides a lost one."},
    Function{"receive", 13, cue_playback_receive_params, Kind::hidden, invoke<veld_cue_playback_receive>, "Takes one packet or several, in any order. Bytes that are damaged change nothing."},
    Function{"advance", 13, cue_playback_advance_params, Kind::hidden, invoke<veld_cue_playback_advance>, "Moves on by a frame. An animal that has not been heard of for a second is dropped."},
    Function{"cues", 13, cue_playback_cues_params, Kind::hidden, invoke<veld_cue_playback_cues>, "By id."},
    Function{"update_from_playback", 9, crowd_update_from_playback_params, Kind::hidden, invoke<veld_crowd_update_from_playback>, "[code]VeldCrowd.update_from_cues[/code], with a playback's."},
    Function{"save_game", -1, save_game_params, Kind::hidden, invoke<veld_save_game>, "[code]ambience[/code] may be null. [code]host[/code] is the game's own data, which may be null if it has no length."},
    Function{"load_game", -1, load_game_params, Kind::hidden, invoke<veld_load_game>, "Makes a new world, in which the handles that were valid at the save are valid again. [code]map[/code] must have the id that it had, but may have been edited."},
    Function{"load_game_any_map_id", -1, load_game_any_map_id_params, Kind::hidden, invoke<veld_load_game_any_map_id>, "The same for a save whose map had another id, as after a map with no [code]id[/code] has been renamed."},
    Function{"create", 3, snapshot_create_params, Kind::hidden, invoke<veld_snapshot_create>, "For rollback within one process. Once a snapshot has been used, taking it again allocates nothing."},
    Function{"take_snapshot", 1, world_take_snapshot_params, Kind::hidden, invoke<veld_world_take_snapshot>, ""},
    Function{"restore", 1, world_restore_params, Kind::hidden, invoke<veld_world_restore>, "The snapshot must be of a world with the same content and tick rate."},
    Function{"snapshot", 2, ambience_snapshot_params, Kind::hidden, invoke<veld_ambience_snapshot>, "The birds and critters alone, to keep beside a snapshot, which holds none."},
    Function{"restore", 2, ambience_restore_params, Kind::hidden, invoke<veld_ambience_restore>, "Makes a new one from those bytes. [code]map[/code] is the one that it was made from. Restore the world first."},
    Function{"start_recording", 1, world_start_recording_params, Kind::hidden, invoke<veld_world_start_recording>, "Logs every change from now on, with the hash once in [code]hash_interval[/code] ticks."},
    Function{"stop_recording", 1, world_stop_recording_params, Kind::hidden, invoke<veld_world_stop_recording>, ""},
    Function{"replay", -1, replay_params, Kind::hidden, invoke<veld_replay>, "Runs a log again."},
    Function{"create", 14, settings_tables_create_params, Kind::hidden, invoke<veld_settings_tables_create>, "[code]behaviours[/code] get tables too."},
    Function{"list", 14, settings_tables_list_params, Kind::hidden, invoke<veld_settings_tables_list>, ""},
    Function{"settings", 14, settings_tables_settings_params, Kind::hidden, invoke<veld_settings_tables_settings>, "The settings of the table with this name."},
    Function{"choices", 14, settings_tables_choices_params, Kind::hidden, invoke<veld_settings_tables_choices>, ""},
    Function{"population_key", -1, population_key_params, Kind::hidden, invoke<veld_population_key>, "The key for a species in [code]wildlife[/code]: its id, but for the two that Standard of Iron has in the plural."},
    Function{"schema", -1, schema_params, Kind::hidden, invoke<veld_schema>, "Draft 7. Brains may name [code]behaviours[/code] as well as the built-in ones."},
    Function{"reference_page", -1, reference_page_params, Kind::hidden, invoke<veld_reference_page>, "Every key, every built-in behaviour and every built-in species, in Markdown."},
    Function{"set_light", 1, world_set_light_params, Kind::hidden, invoke<veld_world_set_light>, "Sets the light, from 0 for night to 1 for noon, in place of the clock's."},
    Function{"reset_light", 1, world_reset_light_params, Kind::hidden, invoke<veld_world_reset_light>, "Makes the light follow the clock again."},
    Function{"set_clock", 1, world_set_clock_params, Kind::hidden, invoke<veld_world_set_clock>, ""},
    Function{"set_weather", 1, world_set_weather_params, Kind::hidden, invoke<veld_world_set_weather>, ""},
    Function{"light", 1, world_light_params, Kind::hidden, invoke<veld_world_light>, ""},
    Function{"clock", 1, world_clock_params, Kind::hidden, invoke<veld_world_clock>, ""},
    Function{"weather", 1, world_weather_params, Kind::hidden, invoke<veld_world_weather>, ""},
    Function{"set_sign_settings", 1, world_set_sign_settings_params, Kind::hidden, invoke<veld_world_set_sign_settings>, "Starts keeping signs, in place of the map's [code]signs[/code]. With a [code]most[/code] of 0 it stops."},
    Function{"find_signs", 1, world_find_signs_params, Kind::hidden, invoke<veld_world_find_signs>, "The signs within [code]radius[/code] metres, newest first. It fails if the world keeps none."},
    Function{"new_signs", 1, world_new_signs_params, Kind::hidden, invoke<veld_world_new_signs>, "Those left in the last step or advance, and through the calls that came before it, in order."},
    Function{"play_lure", 1, world_play_lure_params, Kind::hidden, invoke<veld_world_play_lure>, "Wakes the groups that hear it. Of more than 64 at a time, the oldest is forgotten."},
    Function{"hunting_pressure", 1, world_hunting_pressure_params, Kind::hidden, invoke<veld_world_hunting_pressure>, "How much people have hunted about a place: 1 for each kill and its share for a wound, halved with each day since. From 2.5 the ground is hunted hard."},
};

inline constexpr std::array<Constant, 327> constants{
    Constant{"Status", "STATUS_OK", VELD_STATUS_OK, ""},
    Constant{"Status", "STATUS_BAD_INPUT", VELD_STATUS_BAD_INPUT, "A value is missing, malformed or out of range."},
    Constant{"Status", "STATUS_FILE", VELD_STATUS_FILE, "A file could not be read or written."},
    Constant{"Status", "STATUS_STALE_HANDLE", VELD_STATUS_STALE_HANDLE, "The animal, actor, carcass or proposal is gone."},
    Constant{"Status", "STATUS_OUT_OF_MEMORY", VELD_STATUS_OUT_OF_MEMORY, "The allocator refused."},
    Constant{"Status", "STATUS_DAMAGED", VELD_STATUS_DAMAGED, "A save or an input log is cut short, altered or not one at all."},
    Constant{"Status", "STATUS_TOO_NEW", VELD_STATUS_TOO_NEW, "A save, a log or a struct is from a later version of Veld."},
    Constant{"Status", "STATUS_MISMATCH", VELD_STATUS_MISMATCH, "It belongs to another map, or needs a species that this map lacks."},
    Constant{"Engagement", "ENGAGEMENT_ORDERED", VELD_ENGAGEMENT_ORDERED, "A player or a script said so: any living animal is a legal target."},
    Constant{"Engagement", "ENGAGEMENT_AUTOMATIC", VELD_ENGAGEMENT_AUTOMATIC, "Guards, towers and computer players: only hostile animals are."},
    Constant{"Zone", "ZONE_UNKNOWN", VELD_ZONE_UNKNOWN, ""},
    Constant{"Zone", "ZONE_HEAD", VELD_ZONE_HEAD, ""},
    Constant{"Zone", "ZONE_CHEST", VELD_ZONE_CHEST, ""},
    Constant{"Zone", "ZONE_BELLY", VELD_ZONE_BELLY, ""},
    Constant{"Zone", "ZONE_LEGS", VELD_ZONE_LEGS, ""},
    Constant{"Habitat", "HABITAT_LAND", VELD_HABITAT_LAND, ""},
    Constant{"Habitat", "HABITAT_WATER", VELD_HABITAT_WATER, ""},
    Constant{"Habitat", "HABITAT_AIR", VELD_HABITAT_AIR, ""},
    Constant{"Sex", "SEX_NONE", VELD_SEX_NONE, ""},
    Constant{"Sex", "SEX_FEMALE", VELD_SEX_FEMALE, ""},
    Constant{"Sex", "SEX_MALE", VELD_SEX_MALE, ""},
    Constant{"Anatomy", "ANATOMY_QUADRUPED", VELD_ANATOMY_QUADRUPED, ""},
    Constant{"Anatomy", "ANATOMY_HOPPER", VELD_ANATOMY_HOPPER, ""},
    Constant{"Anatomy", "ANATOMY_BIRD", VELD_ANATOMY_BIRD, ""},
    Constant{"Anatomy", "ANATOMY_FISH", VELD_ANATOMY_FISH, ""},
    Constant{"Anatomy", "ANATOMY_INSECT", VELD_ANATOMY_INSECT, ""},
    Constant{"Anatomy", "ANATOMY_FIGURE", VELD_ANATOMY_FIGURE, ""},
    Constant{"Anatomy", "ANATOMY_SERPENT", VELD_ANATOMY_SERPENT, ""},
    Constant{"ShapeKind", "SHAPE_KIND_ELLIPSE", VELD_SHAPE_KIND_ELLIPSE, ""},
    Constant{"ShapeKind", "SHAPE_KIND_POLYGON", VELD_SHAPE_KIND_POLYGON, ""},
    Constant{"ShapeKind", "SHAPE_KIND_LINE", VELD_SHAPE_KIND_LINE, ""},
    Constant{"FeatureKind", "FEATURE_KIND_FOREST", VELD_FEATURE_KIND_FOREST, "Cover."},
    Constant{"FeatureKind", "FEATURE_KIND_ROAD", VELD_FEATURE_KIND_ROAD, "Clears cover, and keeps derived placement away."},
    Constant{"FeatureKind", "FEATURE_KIND_WATER", VELD_FEATURE_KIND_WATER, "Digs a bed [code]depth[/code] below its bank and fills it."},
    Constant{"FeatureKind", "FEATURE_KIND_BRIDGE", VELD_FEATURE_KIND_BRIDGE, "A deck between its ends, arched by [code]height[/code]."},
    Constant{"FeatureKind", "FEATURE_KIND_WALL", VELD_FEATURE_KIND_WALL, "Solid. Bodies meet its exact outline."},
    Constant{"FeatureKind", "FEATURE_KIND_GATE", VELD_FEATURE_KIND_GATE, "A wall that can be opened by [code]name[/code]. It cuts the wall that it lies on."},
    Constant{"FeatureKind", "FEATURE_KIND_STRUCTURE", VELD_FEATURE_KIND_STRUCTURE, "A solid building, and an anchor."},
    Constant{"FeatureKind", "FEATURE_KIND_KEEP_OUT", VELD_FEATURE_KIND_KEEP_OUT, "No derived placement. Animals may still walk here."},
    Constant{"FeatureKind", "FEATURE_KIND_RAISE", VELD_FEATURE_KIND_RAISE, "Adds [code]height[/code] to the ground; a negative height digs."},
    Constant{"FeatureKind", "FEATURE_KIND_LEVEL", VELD_FEATURE_KIND_LEVEL, "Sets the ground to [code]height[/code], or else to the lowest at its points."},
    Constant{"FeatureKind", "FEATURE_KIND_HILL", VELD_FEATURE_KIND_HILL, "An ellipse that rises to [code]height[/code]. Only its [code]crown[/code] is walkable."},
    Constant{"FeatureKind", "FEATURE_KIND_RAMP", VELD_FEATURE_KIND_RAMP, "A line between the ground at its ends, walkable however steep."},
    Constant{"FeatureKind", "FEATURE_KIND_BLOCK", VELD_FEATURE_KIND_BLOCK, "Not walkable, but no bar to sight."},
    Constant{"FeatureKind", "FEATURE_KIND_ROCK", VELD_FEATURE_KIND_ROCK, "A small solid that leaves roads open."},
    Constant{"FeatureKind", "FEATURE_KIND_TREE", VELD_FEATURE_KIND_TREE, "A rock that counts as cover in placement."},
    Constant{"FeatureKind", "FEATURE_KIND_BED", VELD_FEATURE_KIND_BED, "Marks a place for the species with that [code]places.shelter[/code]."},
    Constant{"FeatureKind", "FEATURE_KIND_DEN", VELD_FEATURE_KIND_DEN, "The same."},
    Constant{"FeatureKind", "FEATURE_KIND_BURROW", VELD_FEATURE_KIND_BURROW, "The same."},
    Constant{"FeatureKind", "FEATURE_KIND_PERCH", VELD_FEATURE_KIND_PERCH, "The same."},
    Constant{"FeatureKind", "FEATURE_KIND_WATER_HOLE", VELD_FEATURE_KIND_WATER_HOLE, "Somewhere to drink that needs no water, such as a trough."},
    Constant{"Mover", "MOVER_VELD", VELD_MOVER_VELD, "Veld moves it."},
    Constant{"Mover", "MOVER_HOST_VELOCITY", VELD_MOVER_HOST_VELOCITY, "Veld finds the way and proposes a velocity."},
    Constant{"Mover", "MOVER_HOST_ORDERS", VELD_MOVER_HOST_ORDERS, "Veld proposes a goal, for the host's own pathfinder."},
    Constant{"MoveOutcome", "MOVE_OUTCOME_MOVING", VELD_MOVE_OUTCOME_MOVING, ""},
    Constant{"MoveOutcome", "MOVE_OUTCOME_ARRIVED", VELD_MOVE_OUTCOME_ARRIVED, ""},
    Constant{"MoveOutcome", "MOVE_OUTCOME_UNREACHABLE", VELD_MOVE_OUTCOME_UNREACHABLE, ""},
    Constant{"OrderKind", "ORDER_KIND_RELEASE", VELD_ORDER_KIND_RELEASE, "End any order, and follow its own brain again."},
    Constant{"OrderKind", "ORDER_KIND_GO", VELD_ORDER_KIND_GO, "Go to [code]position[/code], and then hold."},
    Constant{"OrderKind", "ORDER_KIND_HOLD", VELD_ORDER_KIND_HOLD, "Stand still."},
    Constant{"OrderKind", "ORDER_KIND_FOLLOW", VELD_ORDER_KIND_FOLLOW, "Keep near [code]actor[/code], or else [code]animal[/code], until that one is gone."},
    Constant{"OrderKind", "ORDER_KIND_HERD", VELD_ORDER_KIND_HERD, "Gather the flock of [code]animal[/code], drive it to [code]position[/code], and keep it there."},
    Constant{"OrderKind", "ORDER_KIND_COME", VELD_ORDER_KIND_COME, "Run to within [code]distance[/code] of [code]actor[/code], or else [code]animal[/code], and then hold."},
    Constant{"OrderKind", "ORDER_KIND_HOME", VELD_ORDER_KIND_HOME, "Go to its group's home, and then follow its own brain again."},
    Constant{"AnimalAction", "ANIMAL_ACTION_IDLE", VELD_ANIMAL_ACTION_IDLE, ""},
    Constant{"AnimalAction", "ANIMAL_ACTION_TRAVEL", VELD_ANIMAL_ACTION_TRAVEL, ""},
    Constant{"AnimalAction", "ANIMAL_ACTION_GRAZE", VELD_ANIMAL_ACTION_GRAZE, ""},
    Constant{"AnimalAction", "ANIMAL_ACTION_ALERT", VELD_ANIMAL_ACTION_ALERT, ""},
    Constant{"AnimalAction", "ANIMAL_ACTION_CROUCH", VELD_ANIMAL_ACTION_CROUCH, ""},
    Constant{"AnimalAction", "ANIMAL_ACTION_BITE", VELD_ANIMAL_ACTION_BITE, ""},
    Constant{"AnimalAction", "ANIMAL_ACTION_FLINCH", VELD_ANIMAL_ACTION_FLINCH, ""},
    Constant{"AnimalAction", "ANIMAL_ACTION_SLEEP", VELD_ANIMAL_ACTION_SLEEP, ""},
    Constant{"AnimalAction", "ANIMAL_ACTION_FEED", VELD_ANIMAL_ACTION_FEED, ""},
    Constant{"AnimalAction", "ANIMAL_ACTION_REST", VELD_ANIMAL_ACTION_REST, "Lying awake."},
    Constant{"AnimalAction", "ANIMAL_ACTION_DRINK", VELD_ANIMAL_ACTION_DRINK, ""},
    Constant{"AnimalAction", "ANIMAL_ACTION_HIDE", VELD_ANIMAL_ACTION_HIDE, "In its burrow: do not draw it."},
    Constant{"AnimalAction", "ANIMAL_ACTION_SIT", VELD_ANIMAL_ACTION_SIT, "One that cannot sit stands."},
    Constant{"AnimalAction", "ANIMAL_ACTION_CALL", VELD_ANIMAL_ACTION_CALL, ""},
    Constant{"AnimalActivity", "ANIMAL_ACTIVITY_IDLE", VELD_ANIMAL_ACTIVITY_IDLE, ""},
    Constant{"AnimalActivity", "ANIMAL_ACTIVITY_FEED", VELD_ANIMAL_ACTIVITY_FEED, ""},
    Constant{"AnimalActivity", "ANIMAL_ACTIVITY_DRINK", VELD_ANIMAL_ACTIVITY_DRINK, ""},
    Constant{"AnimalActivity", "ANIMAL_ACTIVITY_REST", VELD_ANIMAL_ACTIVITY_REST, ""},
    Constant{"AnimalActivity", "ANIMAL_ACTIVITY_SLEEP", VELD_ANIMAL_ACTIVITY_SLEEP, ""},
    Constant{"AnimalActivity", "ANIMAL_ACTIVITY_WATCH", VELD_ANIMAL_ACTIVITY_WATCH, ""},
    Constant{"AnimalActivity", "ANIMAL_ACTIVITY_TRAVEL", VELD_ANIMAL_ACTIVITY_TRAVEL, ""},
    Constant{"AnimalActivity", "ANIMAL_ACTIVITY_FLEE", VELD_ANIMAL_ACTIVITY_FLEE, ""},
    Constant{"AnimalActivity", "ANIMAL_ACTIVITY_HUNT", VELD_ANIMAL_ACTIVITY_HUNT, ""},
    Constant{"AnimalActivity", "ANIMAL_ACTIVITY_FIGHT", VELD_ANIMAL_ACTIVITY_FIGHT, ""},
    Constant{"AnimalActivity", "ANIMAL_ACTIVITY_HIDDEN", VELD_ANIMAL_ACTIVITY_HIDDEN, ""},
    Constant{"Mood", "MOOD_CALM", VELD_MOOD_CALM, ""},
    Constant{"Mood", "MOOD_FRIGHTENED", VELD_MOOD_FRIGHTENED, ""},
    Constant{"Mood", "MOOD_STALKING", VELD_MOOD_STALKING, ""},
    Constant{"Tier", "TIER_NEAR_ANCHOR", VELD_TIER_NEAR_ANCHOR, ""},
    Constant{"Tier", "TIER_FAR_FROM_ANCHOR", VELD_TIER_FAR_FROM_ANCHOR, ""},
    Constant{"Tier", "TIER_DORMANT", VELD_TIER_DORMANT, ""},
    Constant{"Tameness", "TAMENESS_WARY", VELD_TAMENESS_WARY, "It treats the person as any other, but lets them nearer as its trust grows."},
    Constant{"Tameness", "TAMENESS_TOLERANT", VELD_TAMENESS_TOLERANT, "It neither fears nor attacks the person."},
    Constant{"Tameness", "TAMENESS_OWNED", VELD_TAMENESS_OWNED, "The person is its owner."},
    Constant{"EventKind", "EVENT_KIND_SPAWN", VELD_EVENT_KIND_SPAWN, "Detail: [code]start[/code], [code]respawn[/code], [code]wave[/code], [code]roaming[/code], [code]region[/code] or [code]host[/code]."},
    Constant{"EventKind", "EVENT_KIND_FLEE", VELD_EVENT_KIND_FLEE, "The subject began to run, from the target if there is one."},
    Constant{"EventKind", "EVENT_KIND_HUNT", VELD_EVENT_KIND_HUNT, "The subject chose the target as its quarry."},
    Constant{"EventKind", "EVENT_KIND_GIVE_UP", VELD_EVENT_KIND_GIVE_UP, "The subject left a quarry that still lives."},
    Constant{"EventKind", "EVENT_KIND_ALARM", VELD_EVENT_KIND_ALARM, "The subject set its herd running."},
    Constant{"EventKind", "EVENT_KIND_CALL", VELD_EVENT_KIND_CALL, "The subject called its pack against the target."},
    Constant{"EventKind", "EVENT_KIND_BITE_START", VELD_EVENT_KIND_BITE_START, "The subject began a bite: the cue for its sound."},
    Constant{"EventKind", "EVENT_KIND_BITE", VELD_EVENT_KIND_BITE, "It landed. Veld applies [code]amount[/code], unless the host keeps that health."},
    Constant{"EventKind", "EVENT_KIND_HURT", VELD_EVENT_KIND_HURT, "The subject lost [code]amount[/code] of health to the target."},
    Constant{"EventKind", "EVENT_KIND_DEATH", VELD_EVENT_KIND_DEATH, "[code]amount[/code] is its mass. Detail: [code]bite[/code], [code]host[/code], [code]hunger[/code] or [code]bleeding[/code]."},
    Constant{"EventKind", "EVENT_KIND_WAVE", VELD_EVENT_KIND_WAVE, "A timed wave was released, led by the subject. Detail: its label."},
    Constant{"EventKind", "EVENT_KIND_SCATTER", VELD_EVENT_KIND_SCATTER, "Ambience: a flock burst away from a threat."},
    Constant{"EventKind", "EVENT_KIND_FLYOVER", VELD_EVENT_KIND_FLYOVER, "Ambience: a flock set out."},
    Constant{"EventKind", "EVENT_KIND_REMOVED", VELD_EVENT_KIND_REMOVED, "The host took the subject out of the world."},
    Constant{"EventKind", "EVENT_KIND_ARRIVED", VELD_EVENT_KIND_ARRIVED, "The subject has reached the place that it was ordered to."},
    Constant{"EventKind", "EVENT_KIND_UNREACHABLE", VELD_EVENT_KIND_UNREACHABLE, "The subject can get no nearer to the place that it was ordered to."},
    Constant{"EventKind", "EVENT_KIND_DESPAWN", VELD_EVENT_KIND_DESPAWN, "The subject left, far from every player. Detail: [code]roaming[/code] or [code]region[/code]."},
    Constant{"EventKind", "EVENT_KIND_BIRTH", VELD_EVENT_KIND_BIRTH, "The subject was born beside the target."},
    Constant{"EventKind", "EVENT_KIND_BLOOD", VELD_EVENT_KIND_BLOOD, "The subject has bled [code]amount[/code] here. It comes about once a second."},
    Constant{"EventKind", "EVENT_KIND_CARCASS_GONE", VELD_EVENT_KIND_CARCASS_GONE, "The subject's id names the carcass. Detail: [code]eaten[/code] or [code]rotted[/code]."},
    Constant{"EventKind", "EVENT_KIND_TRAPPED", VELD_EVENT_KIND_TRAPPED, "The subject cannot get 12 m away. It comes once, until it has been freed."},
    Constant{"EventKind", "EVENT_KIND_CONTACT_CALL", VELD_EVENT_KIND_CONTACT_CALL, "The subject called out. Detail: [code]answer[/code], if to a lure."},
    Constant{"EventKind", "EVENT_KIND_TRUST", VELD_EVENT_KIND_TRUST, "Its tameness toward the target is now the detail. [code]amount[/code] is its trust."},
    Constant{"EventKind", "EVENT_KIND_SHY", VELD_EVENT_KIND_SHY, "The subject, a mount, has shied. Detail: [code]threw[/code], if that ended the ride."},
    Constant{"EventKind", "EVENT_KIND_REFUSE", VELD_EVENT_KIND_REFUSE, "The subject, a mount, has stopped short of where it is asked to go."},
    Constant{"Activity", "ACTIVITY_FLYOVER", VELD_ACTIVITY_FLYOVER, ""},
    Constant{"Activity", "ACTIVITY_ORBIT", VELD_ACTIVITY_ORBIT, ""},
    Constant{"Activity", "ACTIVITY_LAND", VELD_ACTIVITY_LAND, ""},
    Constant{"Activity", "ACTIVITY_PECK", VELD_ACTIVITY_PECK, ""},
    Constant{"Activity", "ACTIVITY_SCATTER", VELD_ACTIVITY_SCATTER, ""},
    Constant{"Activity", "ACTIVITY_WHEEL", VELD_ACTIVITY_WHEEL, ""},
    Constant{"Activity", "ACTIVITY_IDLE", VELD_ACTIVITY_IDLE, ""},
    Constant{"Activity", "ACTIVITY_WALK", VELD_ACTIVITY_WALK, ""},
    Constant{"Activity", "ACTIVITY_HOP", VELD_ACTIVITY_HOP, ""},
    Constant{"Activity", "ACTIVITY_FLY", VELD_ACTIVITY_FLY, ""},
    Constant{"Activity", "ACTIVITY_FLEE", VELD_ACTIVITY_FLEE, ""},
    Constant{"Activity", "ACTIVITY_HOVER", VELD_ACTIVITY_HOVER, ""},
    Constant{"Activity", "ACTIVITY_DORMANT", VELD_ACTIVITY_DORMANT, ""},
    Constant{"Engine", "ENGINE_GODOT", VELD_ENGINE_GODOT, "Veld's own axes. Yaw is radians about +Y, for models that face +Z."},
    Constant{"Engine", "ENGINE_UNITY", VELD_ENGINE_UNITY, "Left-handed, Y up, +Z forward, metres. Yaw is degrees about +Y."},
    Constant{"Engine", "ENGINE_UNREAL", VELD_ENGINE_UNREAL, "Left-handed, Z up, +X forward, centimetres. Yaw is degrees about +Z."},
    Constant{"Clip", "CLIP_IDLE", VELD_CLIP_IDLE, ""},
    Constant{"Clip", "CLIP_GRAZE", VELD_CLIP_GRAZE, ""},
    Constant{"Clip", "CLIP_ALERT", VELD_CLIP_ALERT, ""},
    Constant{"Clip", "CLIP_CROUCH", VELD_CLIP_CROUCH, ""},
    Constant{"Clip", "CLIP_SLEEP", VELD_CLIP_SLEEP, ""},
    Constant{"Clip", "CLIP_PECK", VELD_CLIP_PECK, ""},
    Constant{"Clip", "CLIP_WALK", VELD_CLIP_WALK, ""},
    Constant{"Clip", "CLIP_STALK", VELD_CLIP_STALK, ""},
    Constant{"Clip", "CLIP_TROT", VELD_CLIP_TROT, ""},
    Constant{"Clip", "CLIP_RUN", VELD_CLIP_RUN, ""},
    Constant{"Clip", "CLIP_HOP", VELD_CLIP_HOP, ""},
    Constant{"Clip", "CLIP_FLAP", VELD_CLIP_FLAP, ""},
    Constant{"Clip", "CLIP_GLIDE", VELD_CLIP_GLIDE, ""},
    Constant{"Clip", "CLIP_SWIM", VELD_CLIP_SWIM, ""},
    Constant{"Clip", "CLIP_BITE", VELD_CLIP_BITE, ""},
    Constant{"Clip", "CLIP_STARTLE", VELD_CLIP_STARTLE, ""},
    Constant{"Clip", "CLIP_DEATH", VELD_CLIP_DEATH, ""},
    Constant{"Clip", "CLIP_REST", VELD_CLIP_REST, ""},
    Constant{"Clip", "CLIP_DRINK", VELD_CLIP_DRINK, ""},
    Constant{"Clip", "CLIP_EAT", VELD_CLIP_EAT, ""},
    Constant{"Clip", "CLIP_CALL", VELD_CLIP_CALL, ""},
    Constant{"Clip", "CLIP_JUMP", VELD_CLIP_JUMP, ""},
    Constant{"Clip", "CLIP_LIMP", VELD_CLIP_LIMP, ""},
    Constant{"Clip", "CLIP_SIT", VELD_CLIP_SIT, ""},
    Constant{"Clip", "CLIP_LIE_DOWN", VELD_CLIP_LIE_DOWN, ""},
    Constant{"Clip", "CLIP_GET_UP", VELD_CLIP_GET_UP, ""},
    Constant{"Clip", "CLIP_TURN_LEFT", VELD_CLIP_TURN_LEFT, ""},
    Constant{"Clip", "CLIP_TURN_RIGHT", VELD_CLIP_TURN_RIGHT, ""},
    Constant{"Clip", "CLIP_SHAKE", VELD_CLIP_SHAKE, ""},
    Constant{"Clip", "CLIP_GROOM", VELD_CLIP_GROOM, ""},
    Constant{"Clip", "CLIP_POUNCE", VELD_CLIP_POUNCE, ""},
    Constant{"Clip", "CLIP_KICK", VELD_CLIP_KICK, ""},
    Constant{"Clip", "CLIP_COLLAPSE", VELD_CLIP_COLLAPSE, ""},
    Constant{"JointRole", "JOINT_ROLE_NONE", VELD_JOINT_ROLE_NONE, ""},
    Constant{"JointRole", "JOINT_ROLE_BODY", VELD_JOINT_ROLE_BODY, ""},
    Constant{"JointRole", "JOINT_ROLE_NECK", VELD_JOINT_ROLE_NECK, ""},
    Constant{"JointRole", "JOINT_ROLE_HEAD", VELD_JOINT_ROLE_HEAD, ""},
    Constant{"JointRole", "JOINT_ROLE_JAW", VELD_JOINT_ROLE_JAW, ""},
    Constant{"JointRole", "JOINT_ROLE_EAR", VELD_JOINT_ROLE_EAR, ""},
    Constant{"JointRole", "JOINT_ROLE_TAIL", VELD_JOINT_ROLE_TAIL, ""},
    Constant{"JointRole", "JOINT_ROLE_UPPER_LEG", VELD_JOINT_ROLE_UPPER_LEG, "The hip or the shoulder."},
    Constant{"JointRole", "JOINT_ROLE_LOWER_LEG", VELD_JOINT_ROLE_LOWER_LEG, "The knee or the elbow."},
    Constant{"JointRole", "JOINT_ROLE_FOOT", VELD_JOINT_ROLE_FOOT, "The hock, the wrist or the ankle."},
    Constant{"JointRole", "JOINT_ROLE_WING", VELD_JOINT_ROLE_WING, "A wing, or a fish's side fin."},
    Constant{"JointRole", "JOINT_ROLE_WING_TIP", VELD_JOINT_ROLE_WING_TIP, ""},
    Constant{"JointRole", "JOINT_ROLE_ARM", VELD_JOINT_ROLE_ARM, ""},
    Constant{"JointRole", "JOINT_ROLE_ARM_TIP", VELD_JOINT_ROLE_ARM_TIP, ""},
    Constant{"JointRole", "JOINT_ROLE_LOINS", VELD_JOINT_ROLE_LOINS, "The middle of the back, from which the hind legs and the tail hang."},
    Constant{"JointRole", "JOINT_ROLE_NECK_BASE", VELD_JOINT_ROLE_NECK_BASE, "It turns half as far as the neck."},
    Constant{"JointRole", "JOINT_ROLE_EYELIDS", VELD_JOINT_ROLE_EYELIDS, "It is scaled down to shut the eyes."},
    Constant{"JointRole", "JOINT_ROLE_FOLDED_WINGS", VELD_JOINT_ROLE_FOLDED_WINGS, "It is scaled up to take the spread wings' place."},
    Constant{"JointRole", "JOINT_ROLE_TRUNK", VELD_JOINT_ROLE_TRUNK, "A joint of an elephant's trunk."},
    Constant{"JointRole", "JOINT_ROLE_SPINE", VELD_JOINT_ROLE_SPINE, "A joint of a serpent's back."},
    Constant{"BodyForm", "BODY_FORM_COMMON", VELD_BODY_FORM_COMMON, ""},
    Constant{"BodyForm", "BODY_FORM_FEMALE", VELD_BODY_FORM_FEMALE, ""},
    Constant{"BodyForm", "BODY_FORM_MALE", VELD_BODY_FORM_MALE, ""},
    Constant{"BodyForm", "BODY_FORM_YOUNG", VELD_BODY_FORM_YOUNG, ""},
    Constant{"Detail", "DETAIL_FULL", VELD_DETAIL_FULL, ""},
    Constant{"Detail", "DETAIL_MINIMAL", VELD_DETAIL_MINIMAL, ""},
    Constant{"PoseSpace", "POSE_SPACE_PARENT", VELD_POSE_SPACE_PARENT, "Each in its parent's space, as an engine's bones are."},
    Constant{"PoseSpace", "POSE_SPACE_MODEL", VELD_POSE_SPACE_MODEL, ""},
    Constant{"PoseSpace", "POSE_SPACE_SKIN", VELD_POSE_SPACE_SKIN, "From a vertex at rest to its place in model space, as a shader needs."},
    Constant{"Priority", "PRIORITY_SURVIVAL", VELD_PRIORITY_SURVIVAL, ""},
    Constant{"Priority", "PRIORITY_INTEREST", VELD_PRIORITY_INTEREST, ""},
    Constant{"Priority", "PRIORITY_ROUTINE", VELD_PRIORITY_ROUTINE, ""},
    Constant{"Priority", "PRIORITY_AMBIENT", VELD_PRIORITY_AMBIENT, ""},
    Constant{"RowOutcome", "ROW_OUTCOME_FIRED", VELD_ROW_OUTCOME_FIRED, ""},
    Constant{"RowOutcome", "ROW_OUTCOME_DECLINED", VELD_ROW_OUTCOME_DECLINED, "Its behaviour found no target, or nothing to do."},
    Constant{"RowOutcome", "ROW_OUTCOME_WRONG_LIGHT", VELD_ROW_OUTCOME_WRONG_LIGHT, ""},
    Constant{"RowOutcome", "ROW_OUTCOME_WRONG_STATE", VELD_ROW_OUTCOME_WRONG_STATE, "The animal's health, hunger or aggression is outside its band."},
    Constant{"RowOutcome", "ROW_OUTCOME_OUTRANKED", VELD_ROW_OUTCOME_OUTRANKED, "An earlier row has set the goal or the action."},
    Constant{"RowOutcome", "ROW_OUTCOME_NOT_REACHED", VELD_ROW_OUTCOME_NOT_REACHED, "An earlier row with [code]last[/code] has fired."},
    Constant{"Biome", "BIOME_WATER", VELD_BIOME_WATER, ""},
    Constant{"Biome", "BIOME_ICE", VELD_BIOME_ICE, ""},
    Constant{"Biome", "BIOME_TUNDRA", VELD_BIOME_TUNDRA, ""},
    Constant{"Biome", "BIOME_BOREAL_FOREST", VELD_BIOME_BOREAL_FOREST, ""},
    Constant{"Biome", "BIOME_COLD_DESERT", VELD_BIOME_COLD_DESERT, ""},
    Constant{"Biome", "BIOME_GRASSLAND", VELD_BIOME_GRASSLAND, ""},
    Constant{"Biome", "BIOME_SHRUBLAND", VELD_BIOME_SHRUBLAND, ""},
    Constant{"Biome", "BIOME_TEMPERATE_FOREST", VELD_BIOME_TEMPERATE_FOREST, ""},
    Constant{"Biome", "BIOME_TEMPERATE_RAINFOREST", VELD_BIOME_TEMPERATE_RAINFOREST, ""},
    Constant{"Biome", "BIOME_DESERT", VELD_BIOME_DESERT, ""},
    Constant{"Biome", "BIOME_SAVANNA", VELD_BIOME_SAVANNA, ""},
    Constant{"Biome", "BIOME_SEASONAL_FOREST", VELD_BIOME_SEASONAL_FOREST, ""},
    Constant{"Biome", "BIOME_RAINFOREST", VELD_BIOME_RAINFOREST, ""},
    Constant{"Biome", "BIOME_WETLAND", VELD_BIOME_WETLAND, ""},
    Constant{"LifeKind", "LIFE_KIND_FLORA", VELD_LIFE_KIND_FLORA, ""},
    Constant{"LifeKind", "LIFE_KIND_FAUNA", VELD_LIFE_KIND_FAUNA, ""},
    Constant{"LifeKind", "LIFE_KIND_FUNGA", VELD_LIFE_KIND_FUNGA, ""},
    Constant{"SizeClass", "SIZE_CLASS_TINY", VELD_SIZE_CLASS_TINY, ""},
    Constant{"SizeClass", "SIZE_CLASS_SMALL", VELD_SIZE_CLASS_SMALL, ""},
    Constant{"SizeClass", "SIZE_CLASS_MEDIUM", VELD_SIZE_CLASS_MEDIUM, ""},
    Constant{"SizeClass", "SIZE_CLASS_BIG", VELD_SIZE_CLASS_BIG, ""},
    Constant{"SizeClass", "SIZE_CLASS_HUGE", VELD_SIZE_CLASS_HUGE, ""},
    Constant{"LifeRole", "LIFE_ROLE_TREE", VELD_LIFE_ROLE_TREE, ""},
    Constant{"LifeRole", "LIFE_ROLE_SHRUB", VELD_LIFE_ROLE_SHRUB, ""},
    Constant{"LifeRole", "LIFE_ROLE_GRASS", VELD_LIFE_ROLE_GRASS, ""},
    Constant{"LifeRole", "LIFE_ROLE_HERB", VELD_LIFE_ROLE_HERB, ""},
    Constant{"LifeRole", "LIFE_ROLE_SUCCULENT", VELD_LIFE_ROLE_SUCCULENT, ""},
    Constant{"LifeRole", "LIFE_ROLE_CLIMBER", VELD_LIFE_ROLE_CLIMBER, ""},
    Constant{"LifeRole", "LIFE_ROLE_MOSS", VELD_LIFE_ROLE_MOSS, ""},
    Constant{"LifeRole", "LIFE_ROLE_HERBIVORE", VELD_LIFE_ROLE_HERBIVORE, ""},
    Constant{"LifeRole", "LIFE_ROLE_OMNIVORE", VELD_LIFE_ROLE_OMNIVORE, ""},
    Constant{"LifeRole", "LIFE_ROLE_INSECTIVORE", VELD_LIFE_ROLE_INSECTIVORE, ""},
    Constant{"LifeRole", "LIFE_ROLE_CARNIVORE", VELD_LIFE_ROLE_CARNIVORE, ""},
    Constant{"LifeRole", "LIFE_ROLE_DECOMPOSER", VELD_LIFE_ROLE_DECOMPOSER, ""},
    Constant{"LifeRole", "LIFE_ROLE_MYCORRHIZAL", VELD_LIFE_ROLE_MYCORRHIZAL, ""},
    Constant{"LifeRole", "LIFE_ROLE_PARASITE", VELD_LIFE_ROLE_PARASITE, ""},
    Constant{"LifeRole", "LIFE_ROLE_LICHEN", VELD_LIFE_ROLE_LICHEN, ""},
    Constant{"BodyPlan", "BODY_PLAN_NONE", VELD_BODY_PLAN_NONE, ""},
    Constant{"BodyPlan", "BODY_PLAN_QUADRUPED", VELD_BODY_PLAN_QUADRUPED, ""},
    Constant{"BodyPlan", "BODY_PLAN_HOPPER", VELD_BODY_PLAN_HOPPER, ""},
    Constant{"BodyPlan", "BODY_PLAN_BIRD", VELD_BODY_PLAN_BIRD, ""},
    Constant{"BodyPlan", "BODY_PLAN_BAT", VELD_BODY_PLAN_BAT, ""},
    Constant{"BodyPlan", "BODY_PLAN_FISH", VELD_BODY_PLAN_FISH, ""},
    Constant{"BodyPlan", "BODY_PLAN_INSECT", VELD_BODY_PLAN_INSECT, ""},
    Constant{"BodyPlan", "BODY_PLAN_CRAWLER", VELD_BODY_PLAN_CRAWLER, ""},
    Constant{"BodyPlan", "BODY_PLAN_SERPENT", VELD_BODY_PLAN_SERPENT, ""},
    Constant{"HeatKind", "HEAT_KIND_PRESENCE", VELD_HEAT_KIND_PRESENCE, "The mean number of animals in a cell."},
    Constant{"HeatKind", "HEAT_KIND_ROUTES", VELD_HEAT_KIND_ROUTES, "Metres travelled in it."},
    Constant{"HeatKind", "HEAT_KIND_KILLS", VELD_HEAT_KIND_KILLS, "Deaths by a bite in it, where the victim or the killer matches."},
    Constant{"HeatKind", "HEAT_KIND_MASS", VELD_HEAT_KIND_MASS, "The mean kilograms in it."},
    Constant{"JsonKind", "JSON_KIND_ABSENT", VELD_JSON_KIND_ABSENT, ""},
    Constant{"JsonKind", "JSON_KIND_NULL", VELD_JSON_KIND_NULL, ""},
    Constant{"JsonKind", "JSON_KIND_FLAG", VELD_JSON_KIND_FLAG, ""},
    Constant{"JsonKind", "JSON_KIND_NUMBER", VELD_JSON_KIND_NUMBER, ""},
    Constant{"JsonKind", "JSON_KIND_TEXT", VELD_JSON_KIND_TEXT, ""},
    Constant{"JsonKind", "JSON_KIND_LIST", VELD_JSON_KIND_LIST, ""},
    Constant{"JsonKind", "JSON_KIND_OBJECT", VELD_JSON_KIND_OBJECT, ""},
    Constant{"PathKind", "PATH_KIND_WHOLE", VELD_PATH_KIND_WHOLE, "Ends at the goal."},
    Constant{"PathKind", "PATH_KIND_PARTIAL", VELD_PATH_KIND_PARTIAL, "Ends on the way to the goal: ask again from there."},
    Constant{"PathKind", "PATH_KIND_UNREACHABLE", VELD_PATH_KIND_UNREACHABLE, "Ends as near to the goal as the search came."},
    Constant{"LogLevel", "LOG_LEVEL_NOTE", VELD_LOG_LEVEL_NOTE, ""},
    Constant{"LogLevel", "LOG_LEVEL_WARNING", VELD_LOG_LEVEL_WARNING, ""},
    Constant{"LogLevel", "LOG_LEVEL_ERROR", VELD_LOG_LEVEL_ERROR, ""},
    Constant{"Cover", "COVER_NONE", VELD_COVER_NONE, ""},
    Constant{"Cover", "COVER_FOREST", VELD_COVER_FOREST, ""},
    Constant{"Cover", "COVER_ROAD", VELD_COVER_ROAD, ""},
    Constant{"Cover", "COVER_BLOCKED", VELD_COVER_BLOCKED, ""},
    Constant{"Block", "BLOCK_AIR", VELD_BLOCK_AIR, ""},
    Constant{"Block", "BLOCK_SOLID", VELD_BLOCK_SOLID, ""},
    Constant{"Block", "BLOCK_WATER", VELD_BLOCK_WATER, "Waded if the column of it is no deeper than the species' wading depth."},
    Constant{"Block", "BLOCK_FOLIAGE", VELD_BLOCK_FOLIAGE, "Forest for whoever stands in it. No bar to sight."},
    Constant{"Block", "BLOCK_BARRIER", VELD_BLOCK_BARRIER, "A solid that nothing stands on: a fence, a cactus or lava."},
    Constant{"Bout", "BOUT_UNDECIDED", VELD_BOUT_UNDECIDED, ""},
    Constant{"Bout", "BOUT_FEED", VELD_BOUT_FEED, ""},
    Constant{"Bout", "BOUT_REST", VELD_BOUT_REST, ""},
    Constant{"Bout", "BOUT_TRAVEL", VELD_BOUT_TRAVEL, ""},
    Constant{"Bout", "BOUT_DRINK", VELD_BOUT_DRINK, ""},
    Constant{"ActorKind", "ACTOR_KIND_SOLDIER", VELD_ACTOR_KIND_SOLDIER, ""},
    Constant{"ActorKind", "ACTOR_KIND_PLAYER", VELD_ACTOR_KIND_PLAYER, ""},
    Constant{"ActorKind", "ACTOR_KIND_CIVILIAN", VELD_ACTOR_KIND_CIVILIAN, ""},
    Constant{"ActorKind", "ACTOR_KIND_CAMPFIRE", VELD_ACTOR_KIND_CAMPFIRE, ""},
    Constant{"ActorKind", "ACTOR_KIND_MARKER", VELD_ACTOR_KIND_MARKER, ""},
    Constant{"Objections", "OBJECTIONS_NONE", VELD_OBJECTIONS_NONE, ""},
    Constant{"Objections", "OBJECTIONS_BLOCKED", VELD_OBJECTIONS_BLOCKED, ""},
    Constant{"Objections", "OBJECTIONS_WATER", VELD_OBJECTIONS_WATER, ""},
    Constant{"Objections", "OBJECTIONS_ROAD", VELD_OBJECTIONS_ROAD, ""},
    Constant{"Objections", "OBJECTIONS_STRUCTURE", VELD_OBJECTIONS_STRUCTURE, ""},
    Constant{"Objections", "OBJECTIONS_ACTOR", VELD_OBJECTIONS_ACTOR, ""},
    Constant{"Objections", "OBJECTIONS_KEEP_OUT", VELD_OBJECTIONS_KEEP_OUT, ""},
    Constant{"SiteFate", "SITE_FATE_CHOSEN", VELD_SITE_FATE_CHOSEN, ""},
    Constant{"SiteFate", "SITE_FATE_REJECTED", VELD_SITE_FATE_REJECTED, "It has objections."},
    Constant{"SiteFate", "SITE_FATE_CROWDED", VELD_SITE_FATE_CROWDED, "It is too near a better site that was chosen."},
    Constant{"SiteFate", "SITE_FATE_OUTSCORED", VELD_SITE_FATE_OUTSCORED, "Every group had a better site."},
    Constant{"SettingKind", "SETTING_KIND_NUMBER", VELD_SETTING_KIND_NUMBER, ""},
    Constant{"SettingKind", "SETTING_KIND_WHOLE", VELD_SETTING_KIND_WHOLE, ""},
    Constant{"SettingKind", "SETTING_KIND_FLAG", VELD_SETTING_KIND_FLAG, ""},
    Constant{"SettingKind", "SETTING_KIND_TEXT", VELD_SETTING_KIND_TEXT, ""},
    Constant{"SettingKind", "SETTING_KIND_WORD", VELD_SETTING_KIND_WORD, "One of its choices."},
    Constant{"SettingKind", "SETTING_KIND_SPECIES", VELD_SETTING_KIND_SPECIES, "A species' id."},
    Constant{"SettingKind", "SETTING_KIND_COLOUR", VELD_SETTING_KIND_COLOUR, "[code]#rrggbb[/code]."},
    Constant{"SettingKind", "SETTING_KIND_TAGS", VELD_SETTING_KIND_TAGS, "A text, or a list of them."},
    Constant{"SettingKind", "SETTING_KIND_NUMBERS", VELD_SETTING_KIND_NUMBERS, "A list of [code]count[/code] numbers."},
    Constant{"SettingKind", "SETTING_KIND_OBJECT", VELD_SETTING_KIND_OBJECT, "With the keys of [code]table[/code]."},
    Constant{"SettingKind", "SETTING_KIND_OTHER", VELD_SETTING_KIND_OTHER, "What [code]takes[/code] describes."},
    Constant{"SchemaKind", "SCHEMA_KIND_MAP", VELD_SCHEMA_KIND_MAP, ""},
    Constant{"SchemaKind", "SCHEMA_KIND_SPECIES", VELD_SCHEMA_KIND_SPECIES, ""},
    Constant{"SchemaKind", "SCHEMA_KIND_RIG_MAP", VELD_SCHEMA_KIND_RIG_MAP, ""},
    Constant{"SignKind", "SIGN_KIND_PRINT", VELD_SIGN_KIND_PRINT, ""},
    Constant{"SignKind", "SIGN_KIND_DROPPINGS", VELD_SIGN_KIND_DROPPINGS, ""},
    Constant{"SignKind", "SIGN_KIND_BED", VELD_SIGN_KIND_BED, ""},
    Constant{"SignKind", "SIGN_KIND_BLOOD", VELD_SIGN_KIND_BLOOD, ""},
    Constant{"SignGait", "SIGN_GAIT_STAND", VELD_SIGN_GAIT_STAND, ""},
    Constant{"SignGait", "SIGN_GAIT_WALK", VELD_SIGN_GAIT_WALK, ""},
    Constant{"SignGait", "SIGN_GAIT_TROT", VELD_SIGN_GAIT_TROT, ""},
    Constant{"SignGait", "SIGN_GAIT_RUN", VELD_SIGN_GAIT_RUN, ""},
    Constant{"SignGait", "SIGN_GAIT_LIMP", VELD_SIGN_GAIT_LIMP, ""},
};

}  // namespace veld::godot::api
