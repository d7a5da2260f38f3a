// A ground from a game's own colliders. docs/guides/grounds.md is the manual.
#pragma once

#include "veld/c/host_ground.h"

/// Add every static collider, survey it, and then give it to a map, or make a navmesh of it.
typedef struct VeldLevel VeldLevel;
/// A navmesh that Veld has built, on which features can come and go.
typedef struct VeldNavmesh VeldNavmesh;

typedef struct VeldLevelInfo {
    VeldBounds bounds;
    double cell;  ///< Metres.
    /// Whether it takes a navmesh to hold it: one floor that can be reached lies over another, or it was
    /// given where to walk. Its terrain then has only the highest.
    VeldBool layered;
    uint32_t obstacles;  ///< The features in its terrain.
} VeldLevelInfo;

VELD_API VeldStatus veld_level_create(VeldLevel** level, VeldError* error);
VELD_API void veld_level_destroy(VeldLevel* level);
/// Three indices for each triangle, anticlockwise seen from outside.
VELD_API VeldStatus veld_level_add_mesh(VeldLevel* level, VELD_ARRAY(vertex_count) const VeldVec3* vertices,
                                        uint32_t vertex_count,
                                        VELD_ARRAY(index_count) const uint32_t* indices, uint32_t index_count,
                                        VeldError* error);
/// The convex hull of up to 1024 points: a box, a cylinder or a rock.
VELD_API VeldStatus veld_level_add_convex(VeldLevel* level, VELD_ARRAY(count) const VeldVec3* points,
                                          uint32_t count, VeldError* error);
/// A heightmap, row by row. A sample lies at `corner`, plus its column times `column_step` and its row times
/// `row_step`, raised by its height. One that is not finite is a hole.
VELD_API VeldStatus veld_level_add_heights(VeldLevel* level, VeldVec3 corner, VeldVec3 column_step,
                                           VeldVec3 row_step, VELD_ARRAY(count) const float* heights,
                                           uint32_t count, uint32_t columns, VeldError* error);
/// The engine's navigation mesh, as `veld_level_add_mesh` takes one. Animals then walk only there, on the
/// colliders under it.
VELD_API VeldStatus veld_level_add_walkable(VeldLevel* level,
                                            VELD_ARRAY(vertex_count) const VeldVec3* vertices,
                                            uint32_t vertex_count,
                                            VELD_ARRAY(index_count) const uint32_t* indices,
                                            uint32_t index_count, VeldError* error);
/// A place where animals will be. The floor under it is ground even if it cannot be reached from the largest.
VELD_API VeldStatus veld_level_add_start(VeldLevel* level, VeldVec3 position, VeldError* error);
/// Works out what is ground, and what stands on it. With a `cell` of 0 it picks one.
VELD_API VeldStatus veld_level_survey(VeldLevel* level, VELD_DEFAULT(0) double cell, VeldLevelInfo* info,
                                      uint32_t size, VeldError* error);
/// Gives a map the terrain from a level's last survey, in place of the ground that it had. Its own features
/// lie on top.
VELD_API VeldStatus veld_map_set_level(VeldMap* map, const VeldLevel* level, VeldError* error);

/// Of a level that has been surveyed. It fails in a library that was built without Recast.
VELD_API VeldStatus veld_navmesh_create(const VeldLevel* level,
                                        VELD_NULLABLE const VeldNavmeshSettings* settings,
                                        VeldNavmesh** navmesh, VeldError* error);
VELD_API void veld_navmesh_destroy(VeldNavmesh* navmesh);
/// The map and its worlds share the navmesh, and keep it alive.
VELD_API VeldStatus veld_map_use_navmesh(VeldMap* map, const VeldNavmesh* navmesh, VeldError* error);
/// Adds a solid, a gate, water or forest under an id of your own, or replaces the one that has it. A solid or
/// forest stands on the floor at the height `y`, and water has its surface there. Pass `changed` to
/// `veld_world_ground_changed`.
VELD_API VeldStatus veld_navmesh_set_feature(VeldNavmesh* navmesh, uint64_t id, const VeldFeature* feature,
                                             double y, VeldBounds* changed, VeldError* error);
VELD_API VeldStatus veld_navmesh_remove_feature(VeldNavmesh* navmesh, uint64_t id, VeldBounds* changed,
                                                VeldError* error);
