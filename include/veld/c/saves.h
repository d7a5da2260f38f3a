// Saves, snapshots and replays.
#pragma once

#include "veld/c/worlds.h"

typedef struct VeldReplay {
    uint64_t ticks;             ///< At the end, or at the first difference.
    uint64_t hash;              ///< At that tick.
    uint64_t first_difference;  ///< The first tick whose hash is not the recorded one, if `differs`.
    VeldBool differs;
} VeldReplay;

/// `ambience` may be null. `host` is the game's own data, which may be null if it has no length.
VELD_API VeldStatus veld_save_game(const VeldWorld* world, VELD_NULLABLE const VeldAmbience* ambience,
                                   VELD_NULLABLE const void* host, size_t host_length, VeldBytes** save,
                                   VeldError* error);
/// Makes a new world, in which the handles that were valid at the save are valid again. `map` must have the
/// id that it had, but may have been edited.
VELD_API VeldStatus veld_load_game(const VeldMap* map, const void* data, size_t length,
                                   VELD_NULLABLE const VeldWorldSettings* settings, VeldWorld** world,
                                   VELD_NULLABLE VeldAmbience** ambience, VELD_NULLABLE VeldBytes** host,
                                   VeldError* error);
/// The same for a save whose map had another id, as after a map with no `id` has been renamed.
VELD_API VeldStatus veld_load_game_any_map_id(const VeldMap* map, const void* data, size_t length,
                                              VELD_NULLABLE const VeldWorldSettings* settings,
                                              VeldWorld** world, VELD_NULLABLE VeldAmbience** ambience,
                                              VELD_NULLABLE VeldBytes** host, VeldError* error);

/// For rollback within one process. Once a snapshot has been used, taking it again allocates nothing.
VELD_API VeldStatus veld_snapshot_create(VeldSnapshot** snapshot, VeldError* error);
VELD_API void veld_snapshot_destroy(VeldSnapshot* snapshot);
VELD_API VeldStatus veld_world_take_snapshot(const VeldWorld* world, VeldSnapshot* snapshot,
                                             VeldError* error);
/// The snapshot must be of a world with the same content and tick rate.
VELD_API VeldStatus veld_world_restore(VeldWorld* world, const VeldSnapshot* snapshot, VeldError* error);
/// The birds and critters alone, to keep beside a snapshot, which holds none.
VELD_API VeldStatus veld_ambience_snapshot(const VeldAmbience* ambience, VeldBytes** snapshot,
                                           VeldError* error);
/// Makes a new one from those bytes. `map` is the one that it was made from. Restore the world first.
VELD_API VeldStatus veld_ambience_restore(const VeldMap* map, const VeldWorld* world, const void* data,
                                          size_t length, VeldAmbience** ambience, VeldError* error);

/// Logs every change from now on, with the hash once in `hash_interval` ticks.
VELD_API VeldStatus veld_world_start_recording(VeldWorld* world, VELD_DEFAULT(1) uint32_t hash_interval,
                                               VeldError* error);
VELD_API VeldStatus veld_world_stop_recording(VeldWorld* world, VeldBytes** log, VeldError* error);
/// Runs a log again.
VELD_API VeldStatus veld_replay(const VeldMap* map, const void* data, size_t length,
                                VELD_NULLABLE const VeldWorldSettings* settings, VeldReplay* replay,
                                uint32_t size, VeldError* error);
