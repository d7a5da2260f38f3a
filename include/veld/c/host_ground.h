// The host's own ground. Give a map at most one of these: land, a ground, voxels or a navmesh.
#pragma once

#include "veld/c/ground.h"
#include "veld/c/worlds.h"

/// Bits.
typedef uint8_t VeldCover;
enum { VELD_COVER_NONE = 0, VELD_COVER_FOREST = 1, VELD_COVER_ROAD = 2, VELD_COVER_BLOCKED = 4 };

/// A rectangle of cells to fill in, at most 36 by 36. Each array has a zero for each cell, row by row.
typedef struct VeldLandPatch {
    int32_t column;  ///< The first cell's column, counted along x from the map's origin.
    int32_t row;     ///< The first cell's row, counted along z from the origin.
    uint32_t columns;
    uint32_t rows;
    float* heights;       ///< Metres, at the cell's centre: the land, or the bed under water.
    float* water_depths;  ///< Metres of water above the height.
    float* obstacles;     ///< Metres that something solid stands above the height.
    VeldCover* cover;
} VeldLandPatch;

/// Returns false if any of the patch is not loaded.
typedef VeldBool (*VeldLandHook)(void* user, const VeldLandPatch* patch);

/// Land that a world pulls in a patch at a time, and keeps until it is told that the ground has changed.
typedef struct VeldLandSource {
    uint32_t size;
    VeldBool thread_safe;   ///< Whether `fill` may be called from inside a task.
    uint64_t content_hash;  ///< Stands for the land in the map's content hash.
    void* user;
    VeldLandHook fill;
    VELD_NULLABLE VeldFinishedHook finished;
} VeldLandSource;

// Each answers for the `veld_world_` function of its name, into a result that starts as zeros.
typedef void (*VeldSurfaceHook)(void* user, const VeldVec3* at, VeldSurface* surface);
typedef void (*VeldSweepHook)(void* user, const VeldSweep* sweep, VeldSweepResult* result);
typedef VeldBool (*VeldIsOpenHook)(void* user, const VeldPassability* body, const VeldVec3* at);
typedef double (*VeldFreeRunHook)(void* user, const VeldSweep* sweep);
typedef VeldBool (*VeldSeesHook)(void* user, const VeldVec3* eye, const VeldVec3* target);
typedef VeldBool (*VeldConnectedHook)(void* user, const VeldPassability* body, const VeldVec3* from,
                                      const VeldVec3* to);
typedef void (*VeldFindPathHook)(void* user, const VeldPathRequest* request,
                                 VELD_ARRAY(capacity) VeldVec3* corners, uint32_t capacity, VeldPath* path);

/// A ground that the host answers for. The same question must get the same answer until the world is told
/// that the ground has changed. Only `surface` and `sweep` are needed: Veld can work out the rest from them.
typedef struct VeldHostGround {
    uint32_t size;
    VeldBool thread_safe;   ///< Whether the hooks may run on several threads at once.
    uint64_t content_hash;  ///< Stands for the ground in the map's content hash.
    VeldBounds bounds;
    double default_level;  ///< Metres: the y of a place that is given with none, such as a spawn area.
    void* user;
    VeldSurfaceHook surface;
    VeldSweepHook sweep;
    VELD_NULLABLE VeldIsOpenHook is_open;
    VELD_NULLABLE VeldFreeRunHook free_run;
    VELD_NULLABLE VeldSeesHook sees;
    VELD_NULLABLE VeldConnectedHook connected;
    VELD_NULLABLE VeldFindPathHook find_path;
    VELD_NULLABLE VeldFinishedHook finished;
} VeldHostGround;

typedef uint8_t VeldBlock;
enum {
    VELD_BLOCK_AIR,
    VELD_BLOCK_SOLID,
    VELD_BLOCK_WATER,    ///< Waded if the column of it is no deeper than the species' wading depth.
    VELD_BLOCK_FOLIAGE,  ///< Forest for whoever stands in it. No bar to sight.
    VELD_BLOCK_BARRIER   ///< A solid that nothing stands on: a fence, a cactus or lava.
};

/// A block's place, counted from the origin; or a count of blocks along each axis.
typedef struct VeldBlockIndex {
    int32_t x;
    int32_t y;
    int32_t z;
} VeldBlockIndex;

typedef struct VeldBlockBox {
    VeldBlockIndex first;
    VeldBlockIndex extent;
} VeldBlockBox;

typedef struct VeldVoxelSettings {
    uint32_t size;
    VeldBlockIndex extent;  ///< Blocks: at most 262144 along x and z, and 4096 along y.
    VeldVec3 origin;        ///< The lowest corner of block (0, 0, 0).
    double block;           ///< Metres along a block's edge, 0.1 to 16.
    /// Set both or neither. They must outlast the voxels, and every map and world that has them.
    VELD_NULLABLE VeldAllocateHook allocate;
    VELD_NULLABLE VeldReleaseHook release;
    void* allocator_user;
} VeldVoxelSettings;

/// The body that a navmesh is built for. Every species on it goes where this one can.
typedef struct VeldNavmeshSettings {
    uint32_t size;
    float radius;   ///< Metres that the mesh keeps from walls and edges.
    float height;   ///< Metres of headroom.
    float step_up;  ///< Tallest ledge, metres.
    float slope;    ///< Steepest ground, radians.
    float cell;     ///< Resolution in metres.
} VeldNavmeshSettings;

VELD_API void veld_navmesh_settings_defaults(VeldNavmeshSettings* settings, uint32_t size);
VELD_API void veld_land_source_defaults(VeldLandSource* source, uint32_t size);
VELD_API void veld_host_ground_defaults(VeldHostGround* ground, uint32_t size);
VELD_API void veld_voxel_settings_defaults(VeldVoxelSettings* settings, uint32_t size);

// Each replaces the one that the map had. If the call fails, `finished` is not called.
/// The land takes the place of the map's heights. Features lie on top.
VELD_API VeldStatus veld_map_set_land(VeldMap* map, const VeldLandSource* source, VeldError* error);
VELD_API VeldStatus veld_map_set_ground(VeldMap* map, const VeldHostGround* ground, VeldError* error);
/// The map and its worlds share the voxels, and keep them alive.
VELD_API VeldStatus veld_map_set_voxels(VeldMap* map, const VeldVoxels* voxels, VeldError* error);
/// Builds one from a level's triangles, which also block sight. Each has three indices, anticlockwise seen
/// from the side that is walked on. It fails in a library that was built without Recast.
VELD_API VeldStatus veld_map_set_navmesh(VeldMap* map, VELD_ARRAY(vertex_count) const VeldVec3* vertices,
                                         uint32_t vertex_count,
                                         VELD_ARRAY(index_count) const uint32_t* indices,
                                         uint32_t index_count,
                                         VELD_NULLABLE const VeldNavmeshSettings* settings, VeldError* error);

/// All air, which takes no memory. A column with nothing solid in it counts as not loaded.
VELD_API VeldStatus veld_voxels_create(const VeldVoxelSettings* settings, VeldVoxels** voxels,
                                       VeldError* error);
VELD_API void veld_voxels_destroy(VeldVoxels* voxels);
/// Change blocks only between ticks, and then pass the box's bounds to `veld_world_ground_changed`.
VELD_API VeldStatus veld_voxels_fill(VeldVoxels* voxels, const VeldBlockBox* box, VeldBlock block,
                                     VeldError* error);
/// One block for each in the box. x varies fastest, then z, then y.
VELD_API VeldStatus veld_voxels_set_blocks(VeldVoxels* voxels, const VeldBlockBox* box,
                                           VELD_ARRAY(count) const VeldBlock* blocks, size_t count,
                                           VeldError* error);
/// Air outside the ground.
VELD_API VeldStatus veld_voxels_block(const VeldVoxels* voxels, VeldBlockIndex at, VeldBlock* block,
                                      VeldError* error);
/// In metres, with the blocks around it, whose ways a change in the box may open or close.
VELD_API VeldStatus veld_voxels_bounds_of(const VeldVoxels* voxels, const VeldBlockBox* box,
                                          VeldBounds* bounds, VeldError* error);
VELD_API VeldStatus veld_voxels_memory_used(const VeldVoxels* voxels, uint64_t* bytes, VeldError* error);
