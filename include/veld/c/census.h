// The census. docs/guides/census.md is the manual.
#pragma once

#include "veld/c/animals.h"
#include "veld/c/species.h"

typedef struct VeldCensus VeldCensus;

typedef int32_t VeldHeatKind;
enum {
    VELD_HEAT_KIND_PRESENCE,  ///< The mean number of animals in a cell.
    VELD_HEAT_KIND_ROUTES,    ///< Metres travelled in it.
    VELD_HEAT_KIND_KILLS,     ///< Deaths by a bite in it, where the victim or the killer matches.
    VELD_HEAT_KIND_MASS       ///< The mean kilograms in it.
};

typedef struct VeldCensusSettings {
    uint32_t size;
    uint32_t cells;         ///< Along the area's longer side, 1 to 2,048.
    VeldBounds area;        ///< The area that the heat maps cover. All zeros stands for the map's terrain.
    float interval;         ///< Least seconds between looks at the animals.
    uint32_t budget;        ///< Most animals to look at for each simulated second.
    uint32_t most_samples;  ///< Of the ratio. When there would be more, every other one is dropped.
} VeldCensusSettings;

typedef struct VeldCensusMember {
    VeldAnimalHandle handle;
    uint64_t id;
    uint32_t group;
    uint32_t species;
    VeldVec3 position;
    double mass;   ///< Kilograms.
    VeldText sex;  ///< Its sex, as a filter spells it.
} VeldCensusMember;

/// Totals for the members of one group that match the filter.
typedef struct VeldCensusGroup {
    uint32_t group;
    uint32_t species;
    uint32_t members;
    double mass;
    VeldVec2 centre;
} VeldCensusGroup;

typedef struct VeldCensusTally {
    uint32_t alive;
    uint32_t groups;
    double mass;          ///< Kilograms, of those alive.
    double counted;       ///< How many more live as counts in regions.
    double counted_mass;  ///< At their species' mass.
} VeldCensusTally;

/// Predators and prey at one time. Both include the animals that live as counts.
typedef struct VeldRatioSample {
    double time;
    double predators;
    double prey;
} VeldRatioSample;

/// Square cells, along x and then z.
typedef struct VeldHeatGrid {
    VeldVec2 origin;
    double cell;  ///< Metres.
    uint32_t columns;
    uint32_t rows;
} VeldHeatGrid;

VELD_API void veld_census_settings_defaults(VeldCensusSettings* settings, uint32_t size);
/// `filter` is text such as `type=predator habitat=land,water`, or null for every animal. The census keeps no
/// reference to the map or the world.
VELD_API VeldStatus veld_census_create(const VeldMap* map, const VeldWorld* world,
                                       VELD_NULLABLE const char* filter,
                                       VELD_NULLABLE const VeldCensusSettings* settings, VeldCensus** census,
                                       VeldError* error);
VELD_API void veld_census_destroy(VeldCensus* census);

/// Counts the matching animals now, and keeps them for the next three calls.
VELD_API VeldStatus veld_census_count(VeldCensus* census, const VeldWorld* world, VeldCensusTally* total,
                                      uint32_t size, VeldError* error);
/// The animals that were counted, in order of id.
VELD_API VeldStatus veld_census_members(const VeldCensus* census, VeldCensusMember* members, uint32_t stride,
                                        uint32_t capacity, uint32_t* count, VeldError* error);
/// The groups that were counted, in order of number.
VELD_API VeldStatus veld_census_groups(const VeldCensus* census, VeldCensusGroup* groups, uint32_t stride,
                                       uint32_t capacity, uint32_t* count, VeldError* error);
/// A tally for each of the map's species.
VELD_API VeldStatus veld_census_species(const VeldCensus* census, VeldCensusTally* tallies, uint32_t stride,
                                        uint32_t capacity, uint32_t* count, VeldError* error);

/// For the ratio and the heat maps, call it after every step or advance.
VELD_API VeldStatus veld_census_observe(VeldCensus* census, const VeldWorld* world, VeldError* error);
VELD_API VeldStatus veld_census_ratios(const VeldCensus* census, VeldRatioSample* samples, uint32_t stride,
                                       uint32_t capacity, uint32_t* count, VeldError* error);
VELD_API VeldStatus veld_census_grid(const VeldCensus* census, VeldHeatGrid* grid, uint32_t size,
                                     VeldError* error);
/// A value for each cell of the grid.
VELD_API VeldStatus veld_census_heat(const VeldCensus* census, VeldHeatKind kind, double* values,
                                     uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error);
