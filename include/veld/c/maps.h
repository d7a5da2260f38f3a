// Maps: read from text or made in code.
#pragma once

#include "veld/c/roaming.h"
#include "veld/c/species.h"

typedef struct VeldMapSettings {
    uint32_t size;
    VELD_NULLABLE const char* id;  ///< What saves know the map by.
    /// JSON: an object of species by their ids, as in a map file. They join the built-in ones.
    VELD_NULLABLE const char* species;
    VeldVec2 origin;  ///< The corner with the lowest x and z.
    VeldVec2 extent;  ///< Metres along x and z.
    double cell;      ///< Resolution in metres.
    VeldBool has_sea;
    double sea_level;              ///< Metres. Ground below it is under water.
    uint64_t seed;                 ///< The seed of every random choice.
    float near_simulation_radius;  ///< Metres from an anchor within which animals think at full rate.
    float far_simulation_radius;   ///< Metres within which they think at a quarter. Beyond it they sleep.
    float hour;                    ///< 0 to 24.
    float day_seconds;             ///< Length of a whole day; 0 holds the hour still.
    float rain;                    ///< 0 to 1.
    VeldVec2 wind;                 ///< Metres a second.
    VELD_NULLABLE const VeldBehaviours* behaviours;  ///< The game's own, which brains may name.
    uint32_t cap;  ///< The most animals that respawns, roaming and births may make.
} VeldMapSettings;

typedef int32_t VeldShapeKind;
enum { VELD_SHAPE_KIND_ELLIPSE, VELD_SHAPE_KIND_POLYGON, VELD_SHAPE_KIND_LINE };

typedef int32_t VeldFeatureKind;
enum {
    VELD_FEATURE_KIND_FOREST,     ///< Cover.
    VELD_FEATURE_KIND_ROAD,       ///< Clears cover, and keeps derived placement away.
    VELD_FEATURE_KIND_WATER,      ///< Digs a bed `depth` below its bank and fills it.
    VELD_FEATURE_KIND_BRIDGE,     ///< A deck between its ends, arched by `height`.
    VELD_FEATURE_KIND_WALL,       ///< Solid. Bodies meet its exact outline.
    VELD_FEATURE_KIND_GATE,       ///< A wall that can be opened by `name`. It cuts the wall that it lies on.
    VELD_FEATURE_KIND_STRUCTURE,  ///< A solid building, and an anchor.
    VELD_FEATURE_KIND_KEEP_OUT,   ///< No derived placement. Animals may still walk here.
    VELD_FEATURE_KIND_RAISE,      ///< Adds `height` to the ground; a negative height digs.
    VELD_FEATURE_KIND_LEVEL,      ///< Sets the ground to `height`, or else to the lowest at its points.
    VELD_FEATURE_KIND_HILL,       ///< An ellipse that rises to `height`. Only its `crown` is walkable.
    VELD_FEATURE_KIND_RAMP,       ///< A line between the ground at its ends, walkable however steep.
    VELD_FEATURE_KIND_BLOCK,      ///< Not walkable, but no bar to sight.
    VELD_FEATURE_KIND_ROCK,       ///< A small solid that leaves roads open.
    VELD_FEATURE_KIND_TREE,       ///< A rock that counts as cover in placement.
    VELD_FEATURE_KIND_BED,        ///< Marks a place for the species with that `places.shelter`.
    VELD_FEATURE_KIND_DEN,        ///< The same.
    VELD_FEATURE_KIND_BURROW,     ///< The same.
    VELD_FEATURE_KIND_PERCH,      ///< The same.
    VELD_FEATURE_KIND_WATER_HOLE  ///< Somewhere to drink that needs no water, such as a trough.
};

typedef struct VeldFeature {
    uint32_t size;
    VeldFeatureKind kind;
    VeldShapeKind shape;
    uint32_t point_count;
    VELD_ARRAY(point_count)
    const VeldVec2* points;  ///< An ellipse's centre, a polygon's corners or a line's vertices.
    VeldVec2 radii;          ///< Ellipse: its semi-axes in metres, before rotation.
    double rotation;         ///< Ellipse: radians that turn its x axis toward +z.
    double width;            ///< Line: its full width in metres.
    VeldBool has_height;     ///< Without one, solids are 2 metres tall.
    VeldBool open;           ///< Gate: stands open. Level: also lifts earlier blocks.
    double height;           ///< Metres.
    double depth;            ///< Water: metres from the surface to the bed.
    double edge;             ///< Metres of slope just inside the outline; 0 is sheer.
    VeldVec2 crown;          ///< Hill: semi-axes of its flat top, in metres.
    VELD_NULLABLE const char* name;
    /// Water: if 0 the ground is left as it is, and the surface is at `height`, or else level with its bank.
    VeldBool dig;
} VeldFeature;

/// One group, put exactly where it is wanted.
typedef struct VeldGroup {
    uint32_t size;
    uint32_t count;  ///< Members.
    VeldVec2 home;
    float radius;  ///< Metres from home within which the members start.
    VeldTraits traits;
    VeldBool respawn;
    float respawn_delay;  ///< Seconds for each animal that it regains. Negative for the species' own.
    VeldBool has_y;
    double y;  ///< Metres. Where the ground has several levels, home is on the one nearest to this.
    uint32_t circuit_count;
    uint32_t tag_count;
    VELD_NULLABLE VELD_ARRAY(circuit_count)
    const VeldVec2* circuit;  ///< Waypoints for a `circuit` row. With none they are derived.
    VELD_NULLABLE VELD_ARRAY(tag_count)
    const char* const* tags;  ///< Up to 8 tags that each member has besides its species'.
} VeldGroup;

/// A disc in which a group makes its home.
typedef struct VeldSpawnArea {
    VeldVec2 centre;
    float radius;  ///< Metres.
} VeldSpawnArea;

/// Groups that Veld places. A negative number, the default, stands for the species' own.
typedef struct VeldPopulation {
    uint32_t size;
    int32_t groups;
    int32_t group_size_min;
    int32_t group_size_max;
    int32_t respawn;             ///< 0 or 1.
    float respawn_delay;         ///< Seconds for each animal that a group regains.
    float flyover_interval_min;  ///< Birds: seconds between flyovers.
    float flyover_interval_max;  ///< Birds: seconds; 0 makes the flocks resident.
    VeldTraits traits;
    uint32_t area_count;
    VELD_NULLABLE VELD_ARRAY(area_count)
    const VeldSpawnArea* areas;  ///< Groups take them in turn. With none they are derived from the land.
    VELD_NULLABLE VELD_ARRAY(circuit_count)
    const VeldVec2* circuit;  ///< Waypoints for a `circuit` row. With none they are derived.
    uint32_t circuit_count;
    uint32_t cap;  ///< The most of the species that respawns, roaming and births may make.
    VELD_NULLABLE const VeldRoaming* roaming;  ///< How its groups appear around players; null if they do not.
    uint32_t counted;  ///< How many more live as counts, spread evenly over the regions.
} VeldPopulation;

/// A group that is released once, at a set time.
typedef struct VeldWave {
    uint32_t size;
    uint32_t pack_size;
    double timing;  ///< Seconds from the start.
    VeldSpawnArea den;
    VELD_NULLABLE const char* label;  ///< The announcement.
    VeldVec2 toward;                  ///< The place that it raids, before it goes back to its den.
    VeldBool has_toward;
    float stay;  ///< Seconds that it stays there; at most a quarter of a day.
    VeldBool has_hour;
    float hour;       ///< In place of `timing`: it comes when the clock next reads this, 0 to 24.
    VeldBool repeat;  ///< If set it comes every day at the same hour.
} VeldWave;

typedef struct VeldNumberOverride {
    /// A path as errors give it, such as `species.lion.needs.starve`. The file need not have the key.
    const char* key;
    double value;
} VeldNumberOverride;

VELD_API void veld_map_settings_defaults(VeldMapSettings* settings, uint32_t size);
VELD_API void veld_feature_defaults(VeldFeature* feature, uint32_t size);
VELD_API void veld_group_defaults(VeldGroup* group, uint32_t size);
VELD_API void veld_population_defaults(VeldPopulation* population, uint32_t size);
VELD_API void veld_wave_defaults(VeldWave* wave, uint32_t size);

VELD_API VeldStatus veld_map_load(const char* path, VeldMap** map, VeldError* error);
/// `path` names the text in messages, and the files that it refers to lie beside it.
VELD_API VeldStatus veld_map_parse(const void* data, size_t length, const char* path, VeldMap** map,
                                   VeldError* error);
/// These two read a map whose brains name the game's own behaviours.
VELD_API VeldStatus veld_map_load_with(const char* path, VELD_NULLABLE const VeldBehaviours* behaviours,
                                       VeldMap** map, VeldError* error);
VELD_API VeldStatus veld_map_parse_with(const void* data, size_t length, const char* path,
                                        VELD_NULLABLE const VeldBehaviours* behaviours, VeldMap** map,
                                        VeldError* error);
/// As if the file had those numbers. A key that the format lacks and a number that would be clamped are
/// errors.
VELD_API VeldStatus veld_map_parse_with_overrides(const void* data, size_t length, const char* path,
                                                  VELD_NULLABLE const VeldBehaviours* behaviours,
                                                  VELD_ARRAY(count) const VeldNumberOverride* overrides,
                                                  uint32_t stride, uint32_t count, VeldMap** map,
                                                  VeldError* error);
/// Flat, empty land. Ranges, here and in what is added, are checked when a world is made.
VELD_API VeldStatus veld_map_create(const VeldMapSettings* settings, VeldMap** map, VeldError* error);
VELD_API void veld_map_destroy(VeldMap* map);

VELD_API VeldStatus veld_map_set_seed(VeldMap* map, uint64_t seed, VeldError* error);
/// Metres, row by row, stretched over the land: the first is at its origin and the last at the far corner.
VELD_API VeldStatus veld_map_set_heights(VeldMap* map, VELD_ARRAY(columns* rows) const float* heights,
                                         uint32_t columns, uint32_t rows, VeldError* error);
VELD_API VeldStatus veld_map_add_feature(VeldMap* map, const VeldFeature* feature, VeldError* error);
VELD_API VeldStatus veld_map_add_group(VeldMap* map, const char* species, const VeldGroup* group,
                                       VeldError* error);
/// Replaces the species' population, if it has one, but keeps its waves.
VELD_API VeldStatus veld_map_set_population(VeldMap* map, const char* species,
                                            const VeldPopulation* population, VeldError* error);
VELD_API VeldStatus veld_map_add_wave(VeldMap* map, const char* species, const VeldWave* wave,
                                      VeldError* error);

/// Of everything that shapes the simulation, for a lobby to compare.
VELD_API VeldStatus veld_map_content_hash(const VeldMap* map, uint64_t* hash, VeldError* error);
/// Likely mistakes, such as a misspelt key or a den in a river, one on each line.
VELD_API VeldStatus veld_map_check(const VeldMap* map, VELD_LINES VeldBytes** warnings, VeldError* error);
/// A copy in which each population has the spawn areas that a world would derive.
VELD_API VeldStatus veld_map_place_wildlife(const VeldMap* map, VeldMap** placed,
                                            VELD_NULLABLE VELD_LINES VeldBytes** warnings, VeldError* error);
/// `data`, the file that `placed` came from, with the spawn areas that it lacks. Nothing else changes.
VELD_API VeldStatus veld_map_write_spawn_areas(const VeldMap* placed, const void* data, size_t length,
                                               VeldBytes** written, VeldError* error);
/// A species file with every value of one of the map's species in it, which extends nothing.
VELD_API VeldStatus veld_map_write_species(const VeldMap* map, const char* species, VeldBytes** written,
                                           VeldError* error);
