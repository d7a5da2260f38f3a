// Biota. docs/guides/biota.md is the manual.
#pragma once

#include "veld/c/basics.h"
#include "veld/c/species.h"

typedef struct VeldBiota VeldBiota;

typedef int32_t VeldBiome;
enum {
    VELD_BIOME_WATER,
    VELD_BIOME_ICE,
    VELD_BIOME_TUNDRA,
    VELD_BIOME_BOREAL_FOREST,
    VELD_BIOME_COLD_DESERT,
    VELD_BIOME_GRASSLAND,
    VELD_BIOME_SHRUBLAND,
    VELD_BIOME_TEMPERATE_FOREST,
    VELD_BIOME_TEMPERATE_RAINFOREST,
    VELD_BIOME_DESERT,
    VELD_BIOME_SAVANNA,
    VELD_BIOME_SEASONAL_FOREST,
    VELD_BIOME_RAINFOREST,
    VELD_BIOME_WETLAND
};

typedef int32_t VeldLifeKind;
enum { VELD_LIFE_KIND_FLORA, VELD_LIFE_KIND_FAUNA, VELD_LIFE_KIND_FUNGA };

typedef int32_t VeldSizeClass;
enum {
    VELD_SIZE_CLASS_TINY,
    VELD_SIZE_CLASS_SMALL,
    VELD_SIZE_CLASS_MEDIUM,
    VELD_SIZE_CLASS_BIG,
    VELD_SIZE_CLASS_HUGE
};

typedef int32_t VeldLifeRole;
enum {
    VELD_LIFE_ROLE_TREE,
    VELD_LIFE_ROLE_SHRUB,
    VELD_LIFE_ROLE_GRASS,
    VELD_LIFE_ROLE_HERB,
    VELD_LIFE_ROLE_SUCCULENT,
    VELD_LIFE_ROLE_CLIMBER,
    VELD_LIFE_ROLE_MOSS,
    VELD_LIFE_ROLE_HERBIVORE,
    VELD_LIFE_ROLE_OMNIVORE,
    VELD_LIFE_ROLE_INSECTIVORE,
    VELD_LIFE_ROLE_CARNIVORE,
    VELD_LIFE_ROLE_DECOMPOSER,
    VELD_LIFE_ROLE_MYCORRHIZAL,
    VELD_LIFE_ROLE_PARASITE,
    VELD_LIFE_ROLE_LICHEN
};

typedef int32_t VeldBodyPlan;
enum {
    VELD_BODY_PLAN_NONE,
    VELD_BODY_PLAN_QUADRUPED,
    VELD_BODY_PLAN_HOPPER,
    VELD_BODY_PLAN_BIRD,
    VELD_BODY_PLAN_BAT,
    VELD_BODY_PLAN_FISH,
    VELD_BODY_PLAN_INSECT,
    VELD_BODY_PLAN_CRAWLER,
    VELD_BODY_PLAN_SERPENT
};

/// docs/guides/biota.md gives the range and meaning of each.
typedef struct VeldBiotaSettings {
    uint32_t size;
    float flora_temperature_min;
    float flora_temperature_best;
    float flora_moisture;
    float fauna_productivity;
    float carnivore_prey_min;
    float carnivore_scale;
    float funga_moisture;
    float funga_flora_weight;
    float funga_temperature_min;
    float region_bonus;
    uint32_t flora_slots;
    uint32_t fauna_slots;
    uint32_t funga_slots;
    uint32_t flora_points;
    uint32_t fauna_points;
    uint32_t funga_points;
} VeldBiotaSettings;

typedef struct VeldCellClimate {
    float temperature;   ///< The year's mean in degrees Celsius, from -100 to 100.
    float moisture;      ///< 0 to 1.
    VeldBool has_biome;  ///< Without one, the biome follows from the other two.
    VeldBiome biome;
} VeldCellClimate;

/// Whole cell indices.
typedef struct VeldGridPlace {
    int32_t x;
    int32_t z;
} VeldGridPlace;

/// What follows from the climate of a cell. Densities run from 0 to 1.
typedef struct VeldBiotaCell {
    VeldBiome biome;
    float flora;
    float fauna;
    float funga;
    float prey;  ///< The mean fauna density of the cell and of its neighbours that are not water.
} VeldBiotaCell;

/// The members of one family that have one size and one role. Its text lasts as long as the program.
typedef struct VeldArchetype {
    VeldText taxon_class;
    VeldText order;
    VeldText family;
    VeldLifeKind kind;
    VeldSizeClass size_class;
    VeldLifeRole role;
    VeldBodyPlan body_plan;
    uint32_t biomes;  ///< Bit n is for the biome with the value n.
    float coldest;    ///< Degrees Celsius.
    float hottest;
    float driest;  ///< Moisture, 0 to 1.
    float wettest;
} VeldArchetype;

/// An archetype in a cell, with its duplicates added up.
typedef struct VeldInhabitant {
    uint32_t archetype;  ///< Its index among the archetypes.
    uint32_t count;      ///< The slots that it fills.
    uint32_t points;     ///< What they cost together.
    VeldText label;      ///< Lasts as long as the biota.
} VeldInhabitant;

VELD_API void veld_biota_settings_defaults(VeldBiotaSettings* settings, uint32_t size);
/// The table grows only at the end, so an index means the same in every version.
VELD_API VeldStatus veld_archetypes(VeldArchetype* archetypes, uint32_t stride, uint32_t capacity,
                                    uint32_t* count, VeldError* error);

/// On any graph. The cells around cell `i` are `neighbours[starts[i]]` up to `neighbours[starts[i + 1]]`, so
/// `starts` has `count + 1` items. There is no population until one is generated or loaded.
VELD_API VeldStatus veld_biota_create(VELD_ARRAY(count) const VeldCellClimate* cells, uint32_t stride,
                                      uint32_t count, VELD_ARRAY(count + 1) const uint32_t* starts,
                                      VELD_ARRAY(starts[count]) const uint32_t* neighbours,
                                      VELD_NULLABLE const VeldBiotaSettings* settings, VeldBiota** biota,
                                      VeldError* error);
/// On a full grid, in which cell `z * columns + x` touches the eight around it.
VELD_API VeldStatus veld_biota_create_grid(VELD_ARRAY(columns* rows) const VeldCellClimate* cells,
                                           uint32_t stride, uint32_t columns, uint32_t rows,
                                           VELD_NULLABLE const VeldBiotaSettings* settings, VeldBiota** biota,
                                           VeldError* error);
/// From a climate file's bytes. Its cells are in order of z and then x. `file` is for messages.
VELD_API VeldStatus veld_biota_create_from_csv(const void* data, size_t length,
                                               VELD_NULLABLE const char* file,
                                               VELD_NULLABLE const VeldBiotaSettings* settings,
                                               VeldBiota** biota, VeldError* error);
VELD_API void veld_biota_destroy(VeldBiota* biota);
/// Warnings from reading its climate file, one on each line.
VELD_API VELD_LINES const char* veld_biota_warnings(const VeldBiota* biota);
/// Where each cell of a climate file lies. Any other biota has none.
VELD_API VeldStatus veld_biota_places(const VeldBiota* biota, VeldGridPlace* places, uint32_t stride,
                                      uint32_t capacity, uint32_t* count, VeldError* error);

/// Replaces the climate of the cells from `first` on. Densities follow at once, and the population stays.
VELD_API VeldStatus veld_biota_set_climate(VeldBiota* biota, uint32_t first,
                                           VELD_ARRAY(count) const VeldCellClimate* cells, uint32_t stride,
                                           uint32_t count, VeldError* error);
/// Replaces the settings. Densities follow at once, and the population stays.
VELD_API VeldStatus veld_biota_set_settings(VeldBiota* biota, const VeldBiotaSettings* settings,
                                            VeldError* error);
VELD_API VeldStatus veld_biota_cells(const VeldBiota* biota, VeldBiotaCell* cells, uint32_t stride,
                                     uint32_t capacity, uint32_t* count, VeldError* error);

/// Replaces the population.
VELD_API VeldStatus veld_biota_generate(VeldBiota* biota, uint64_t seed, VeldError* error);
/// True once a population has been generated or loaded. Null gives false.
VELD_API VeldBool veld_biota_has_population(const VeldBiota* biota);
/// Flora, then fauna, then funga.
VELD_API VeldStatus veld_biota_inhabitants(VeldBiota* biota, uint32_t cell, VeldInhabitant* inhabitants,
                                           uint32_t stride, uint32_t capacity, uint32_t* count,
                                           VeldError* error);
/// The population alone. No population gives no bytes.
VELD_API VeldStatus veld_biota_save(const VeldBiota* biota, VeldBytes** save, VeldError* error);
/// Takes a save made on the same graph. No bytes give no population.
VELD_API VeldStatus veld_biota_load(VeldBiota* biota, const void* data, size_t length, VeldError* error);
