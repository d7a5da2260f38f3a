// Changing a world's ground, and asking it questions.
#pragma once

#include "veld/c/maps.h"

/// Names a feature of a running world, through saves and patches to the map.
typedef struct VeldFeatureHandle {
    uint64_t id;  ///< 0 names none.
} VeldFeatureHandle;

typedef struct VeldSurface {
    VeldBool loaded;    ///< False where the ground cannot answer; nothing else is then set.
    double height;      ///< Metres, of what a foot would touch: the land, a deck or the bed under water.
    float water_depth;  ///< Metres of water above `height`.
    float obstacle;     ///< Metres that a wall, building, rock or tree stands above `height`.
    VeldBool forest;
    VeldBool road;
    VeldBool bridge;
    VeldBool blocked;  ///< Closed to every walker.
} VeldSurface;

/// A body's attempt to move.
typedef struct VeldSweep {
    VeldPassability body;
    VeldVec3 from;
    VeldVec2 step;  ///< Metres.
} VeldSweep;

typedef struct VeldSweepResult {
    VeldBool loaded;    ///< False where the ground cannot answer; the body then stays where it is.
    VeldBool touched;   ///< Whether something turned the body aside or stopped it.
    VeldVec3 position;  ///< Where the body ends, on the surface.
    float clear;        ///< Metres that it can go on in any direction, on the plane below, unchecked.
    float rise_x;       ///< Metres that the surface gains for each metre along x.
    float rise_z;       ///< Metres that the surface gains for each metre along z.
} VeldSweepResult;

typedef int32_t VeldPathKind;
enum {
    VELD_PATH_KIND_WHOLE,       ///< Ends at the goal.
    VELD_PATH_KIND_PARTIAL,     ///< Ends on the way to the goal: ask again from there.
    VELD_PATH_KIND_UNREACHABLE  ///< Ends as near to the goal as the search came.
};

typedef struct VeldPathRequest {
    VeldPassability body;
    uint32_t budget;  ///< The search stops after about this many nodes.
    VeldVec3 from;
    VeldVec3 to;
} VeldPathRequest;

typedef struct VeldPath {
    VeldPathKind kind;
    uint32_t points;  ///< Corners written. The start is not one.
    uint32_t work;    ///< Nodes visited.
} VeldPath;

/// Tells of a change to the host's own ground, or that part of it has been loaded or unloaded.
VELD_API VeldStatus veld_world_ground_changed(VeldWorld* world, VeldBounds box, VeldError* error);
/// Changes the terrain, so it fails for a map with a ground of its own. Animals in the way are moved clear.
VELD_API VeldStatus veld_world_add_feature(VeldWorld* world, const VeldFeature* feature, VeldError* error);
/// As `veld_world_add_feature`, and gives the handle by which the feature is changed or removed.
VELD_API VeldStatus veld_world_create_feature(VeldWorld* world, const VeldFeature* feature,
                                              VeldFeatureHandle* handle, VeldError* error);
/// Takes away a feature that was added, or one of the map's. The ground is then as if it had never been.
VELD_API VeldStatus veld_world_remove_feature(VeldWorld* world, VeldFeatureHandle handle, VeldError* error);
/// Replaces a feature. It keeps its handle, and its place in the order in which features apply.
VELD_API VeldStatus veld_world_change_feature(VeldWorld* world, VeldFeatureHandle handle,
                                              const VeldFeature* feature, VeldError* error);
/// Opens or shuts every gate of that name.
VELD_API VeldStatus veld_world_set_gate(VeldWorld* world, const char* name, VeldBool open, VeldError* error);

/// Fails with `VELD_STATUS_STALE_HANDLE` if it is gone. Its points and name last until this is next called
/// for the world. It may be edited, and given to `veld_world_change_feature`.
VELD_API VeldStatus veld_world_feature(VeldWorld* world, VeldFeatureHandle handle, VeldFeature* feature,
                                       uint32_t size, VeldError* error);
/// The features of that name, in the order in which they apply.
VELD_API VeldStatus veld_world_find_features(const VeldWorld* world, const char* name,
                                             VeldFeatureHandle* found, uint32_t stride, uint32_t capacity,
                                             uint32_t* count, VeldError* error);
/// The features whose bounds overlap a box, in the same order.
VELD_API VeldStatus veld_world_features_in(const VeldWorld* world, VeldBounds box, VeldFeatureHandle* found,
                                           uint32_t stride, uint32_t capacity, uint32_t* count,
                                           VeldError* error);

/// The surface nearest in height to `at`.
VELD_API VeldStatus veld_world_surface(const VeldWorld* world, VeldVec3 at, VeldSurface* surface,
                                       uint32_t size, VeldError* error);
/// Whether the body may stand here.
VELD_API VeldStatus veld_world_is_open(const VeldWorld* world, const VeldPassability* body, VeldVec3 at,
                                       VeldBool* open, VeldError* error);
/// Moves a body as far as it can go, sliding along what it meets.
VELD_API VeldStatus veld_world_sweep(const VeldWorld* world, const VeldSweep* sweep, VeldSweepResult* result,
                                     uint32_t size, VeldError* error);
/// The share of the step, 0 to 1, that the body can walk in a straight line.
VELD_API VeldStatus veld_world_free_run(const VeldWorld* world, const VeldSweep* sweep, double* share,
                                        VeldError* error);
/// Whether nothing solid lies between two points.
VELD_API VeldStatus veld_world_sees(const VeldWorld* world, VeldVec3 eye, VeldVec3 target, VeldBool* sees,
                                    VeldError* error);
/// Whether the body can walk between two points without a very long way round.
VELD_API VeldStatus veld_world_connected(const VeldWorld* world, const VeldPassability* body, VeldVec3 from,
                                         VeldVec3 to, VeldBool* connected, VeldError* error);
/// `capacity` is at least 1.
VELD_API VeldStatus veld_world_find_path(VeldWorld* world, const VeldPathRequest* request,
                                         VELD_ARRAY(capacity) VeldVec3* corners, uint32_t stride,
                                         uint32_t capacity, VeldPath* path, VeldError* error);
