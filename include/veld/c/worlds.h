// Making a world and running it.
#pragma once

#include "veld/c/basics.h"

typedef int32_t VeldLogLevel;
enum { VELD_LOG_LEVEL_NOTE, VELD_LOG_LEVEL_WARNING, VELD_LOG_LEVEL_ERROR };

/// Returns null when there is no memory.
typedef void* (*VeldAllocateHook)(void* user, size_t bytes, size_t alignment);
typedef void (*VeldReleaseHook)(void* user, void* block, size_t bytes, size_t alignment);
typedef void (*VeldTask)(void* context, uint32_t index);
/// Must call `task(context, i)` once for each `i` below `count`, on any threads, and wait for them all.
typedef void (*VeldTasksHook)(void* user, uint32_t count, VeldTask task, void* context);
/// `message` lasts only for the call.
typedef void (*VeldLogHook)(void* user, VeldLogLevel level, const char* message);

/// How a world runs, and the host's memory, threads and log.
typedef struct VeldWorldSettings {
    uint32_t size;
    uint32_t tick_rate;              ///< Ticks a second, 5 to 240.
    uint32_t path_budget;            ///< Work for path searches in a simulated second, in nodes.
    float max_catch_up;              ///< Most seconds that one advance simulates; the rest is dropped.
    VELD_NULLABLE const char* simd;  ///< One of `veld_simd_targets`, or null for the best.
    /// Set both or neither. They serve the world, its ambience and its snapshots, so must outlast all three.
    VELD_NULLABLE VeldAllocateHook allocate;
    VELD_NULLABLE VeldReleaseHook release;
    void* allocator_user;
    VELD_NULLABLE VeldTasksHook run_tasks;  ///< Results are the same with any number of threads.
    void* tasks_user;
    VELD_NULLABLE VeldLogHook log;  ///< Hears of what does not stop a call, on the thread that made the call.
    void* log_user;
    VeldBool time_phases;  ///< If true, each tick reads the clock, for `veld_world_phase_times`.
} VeldWorldSettings;

typedef struct VeldWorldInfo {
    uint64_t ticks;
    double time;           ///< Seconds.
    uint32_t tick_rate;    ///< Ticks a second.
    uint32_t animals;      ///< How many animals are alive.
    uint64_t memory_used;  ///< Bytes held from the allocator.
    VeldBounds bounds;     ///< The extent of the ground.
    uint64_t seed;
} VeldWorldInfo;

/// Totals since the world was made.
typedef struct VeldCounters {
    uint64_t near_thinks;
    uint64_t far_thinks;
    uint64_t dormant_skips;  ///< Thinks that sleeping animals would have had if near.
    uint64_t flee_events;
    uint64_t hunt_events;
    uint64_t bites;  ///< Bites that landed.
    uint64_t spawns;
    uint64_t respawns;  ///< Also counted in `spawns`.
    uint64_t deaths;
    uint64_t removals;
    uint64_t waves;
    uint64_t stall_releases;
    uint64_t path_searches;
    uint64_t path_work;  ///< Pathfinding work in nodes, as `path_budget` counts it.
    uint64_t despawns;
    uint64_t births;  ///< Not counted in `spawns`.
    uint64_t kills;   ///< Deaths by a bite.
    uint64_t starvations;
} VeldCounters;

/// Seconds spent in each phase of a tick, summed since the world was made.
typedef struct VeldPhaseTimes {
    double upkeep;      ///< Freeing what nothing uses.
    double tiers;       ///< Waking groups, choosing their level of detail and noticing stuck animals.
    double vitals;      ///< Hunger, endurance, wounds and births.
    double regions;     ///< The counts, and turning them into groups and back.
    double index;       ///< Sorting bodies and carcasses into their grids.
    double think;       ///< Perception and decisions.
    double route;       ///< Pathfinding.
    double move;        ///< Steering, separation and collision with the ground.
    double contact;     ///< Bites and deaths.
    double population;  ///< Respawns, waves and roaming groups.
} VeldPhaseTimes;

VELD_API void veld_world_settings_defaults(VeldWorldSettings* settings, uint32_t size);
/// The instruction sets that can be used here, best first, one on each line. All give the same results.
VELD_API VeldStatus veld_simd_targets(VELD_LINES VeldBytes** names, VeldError* error);

/// Spawns the first population. The world does not need the map afterwards.
VELD_API VeldStatus veld_world_create(const VeldMap* map, VELD_NULLABLE const VeldWorldSettings* settings,
                                      VeldWorld** world, VeldError* error);
VELD_API void veld_world_destroy(VeldWorld* world);
/// What could not be placed when it was made or loaded, one on each line. Null gives empty text.
VELD_API VELD_LINES const char* veld_world_warnings(const VeldWorld* world);

/// Runs one tick. It fails only for want of memory, and the tick is then run without what needed it.
VELD_API VeldStatus veld_world_step(VeldWorld* world, VeldError* error);
/// Runs as many whole ticks as `seconds` and the remainder from earlier calls make up.
VELD_API VeldStatus veld_world_advance(VeldWorld* world, double seconds, VeldError* error);

/// Takes the species of a map that has been read again. Indices then follow that map, so make any ambience
/// anew. It fails if a species in use is missing. Earlier snapshots can no longer be restored.
VELD_API VeldStatus veld_world_reload_species(VeldWorld* world, const VeldMap* map, VeldError* error);

/// `size`, here and wherever one struct is written, is its sizeof.
VELD_API VeldStatus veld_world_info(const VeldWorld* world, VeldWorldInfo* info, uint32_t size,
                                    VeldError* error);
VELD_API VeldStatus veld_world_counters(const VeldWorld* world, VeldCounters* counters, uint32_t size,
                                        VeldError* error);
/// All zeros unless the world was made with `time_phases`.
VELD_API VeldStatus veld_world_phase_times(const VeldWorld* world, VeldPhaseTimes* times, uint32_t size,
                                           VeldError* error);
/// Equal inputs at equal ticks give equal hashes on every machine.
VELD_API VeldStatus veld_world_hash(const VeldWorld* world, uint64_t* hash, VeldError* error);
