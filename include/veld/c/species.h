// What a map says of each species.
#pragma once

#include "veld/c/basics.h"
#include "veld/c/body_plans.h"

/// How a group lives. A negative value, the default, stands for the species' own.
typedef struct VeldTraits {
    float move_speed;     ///< Metres a second when calm.
    float flee_speed;     ///< Metres a second when fleeing or chasing.
    float alert_radius;   ///< Metres within which it notices threats.
    float roam_radius;    ///< Metres from home within which the group stays.
    float aggression;     ///< 0 never hunts; 1 takes on the worst odds.
    float flight_height;  ///< Birds: metres above the ground.
} VeldTraits;

/// Where a kind of body can go.
typedef struct VeldPassability {
    float radius;        ///< Metres that its centre keeps from walls.
    float height;        ///< Metres.
    float step_up;       ///< Tallest ledge that it climbs, metres.
    float drop;          ///< Tallest ledge that it steps off, metres.
    float slope;         ///< Steepest ground that it walks, radians.
    float wading_depth;  ///< Deepest water that it enters, metres.
    VeldBool forest;     ///< Whether it enters forest.
    float least_depth;   ///< Above 0 it swims, and goes only where the water is this many metres deep.
} VeldPassability;

typedef int32_t VeldHabitat;
enum { VELD_HABITAT_LAND, VELD_HABITAT_WATER, VELD_HABITAT_AIR };

typedef int32_t VeldSex;
enum { VELD_SEX_NONE, VELD_SEX_FEMALE, VELD_SEX_MALE };

#define VELD_ANATOMY_CONSTANT(name, NAME) VELD_ANATOMY_##NAME,

/// A body plan, such as `VELD_ANATOMY_QUADRUPED`.
typedef int32_t VeldAnatomy;
enum { VELD_BODY_PLANS(VELD_ANATOMY_CONSTANT) };

/// What a species is. `veld_map_species_setting` reads its numbers.
typedef struct VeldSpecies {
    VeldText id;
    uint32_t colour;   ///< 0xRRGGBB.
    VeldBool ambient;  ///< Whether it lives only in an ambience, and not in a world.
    VeldText description;
    VeldHabitat habitat;
    VeldBool has_plan;  ///< If false, its body plan follows from how it lives.
    VeldAnatomy plan;
    VeldText model;    ///< The path of a glTF file that takes the generated body's place, or empty.
    VeldText rig_map;  ///< The path of that model's rig map, or empty.
} VeldSpecies;

/// In the order of the `species` index of animals, birds and events.
VELD_API VeldStatus veld_map_species(const VeldMap* map, VeldSpecies* species, uint32_t stride,
                                     uint32_t capacity, uint32_t* count, VeldError* error);
/// Reads a species file, which may extend the map's species and name its behaviours. The id is the file's
/// name in `path`, without its extension, and it replaces any species with that id.
VELD_API VeldStatus veld_map_add_species(VeldMap* map, const void* data, size_t length, const char* path,
                                         VELD_NULLABLE VELD_LINES VeldBytes** warnings, VeldError* error);
/// Whether a file's keys are more those of a species than those of a map.
VELD_API VeldStatus veld_is_species_file(const void* data, size_t length, VeldBool* answer, VeldError* error);
/// The tags of a species, given by its index, besides its id.
VELD_API VeldStatus veld_map_species_tags(const VeldMap* map, uint32_t species, VeldText* tags,
                                          uint32_t stride, uint32_t capacity, uint32_t* count,
                                          VeldError* error);
/// One of a species' settings, by its path and in its unit in a species file, such as `body.mass`. A flag is
/// 0 or 1, and a word is its index among the choices that the settings tables give.
VELD_API VeldStatus veld_map_species_setting(const VeldMap* map, uint32_t species, const char* key,
                                             double* value, VeldError* error);
/// Changes a species' setting. A running world takes it with `veld_world_reload_species`.
VELD_API VeldStatus veld_map_set_species_setting(VeldMap* map, uint32_t species, const char* key,
                                                 double value, VeldError* error);
/// Where a species can go, for questions to the ground.
VELD_API VeldStatus veld_map_passability(const VeldMap* map, uint32_t species, VeldPassability* body,
                                         VeldError* error);
