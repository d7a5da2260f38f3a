// An engine's axes and units.
#pragma once

#include "veld/c/basics.h"

typedef int32_t VeldEngine;
enum {
    VELD_ENGINE_GODOT,  ///< Veld's own axes. Yaw is radians about +Y, for models that face +Z.
    VELD_ENGINE_UNITY,  ///< Left-handed, Y up, +Z forward, metres. Yaw is degrees about +Y.
    VELD_ENGINE_UNREAL  ///< Left-handed, Z up, +X forward, centimetres. Yaw is degrees about +Z.
};

typedef struct VeldAxes {
    uint32_t size;
    VeldEngine engine;
    VeldVec3 origin;  ///< The point of Veld's world that is the engine's (0, 0, 0).
} VeldAxes;

VELD_API void veld_axes_defaults(VeldAxes* axes, uint32_t size);
// Each converts in place. The origin does not affect vectors: velocities and offsets.
VELD_API VeldStatus veld_point_to_engine(const VeldAxes* axes, VELD_INOUT VeldVec3* point, VeldError* error);
VELD_API VeldStatus veld_point_from_engine(const VeldAxes* axes, VELD_INOUT VeldVec3* point,
                                           VeldError* error);
VELD_API VeldStatus veld_vector_to_engine(const VeldAxes* axes, VELD_INOUT VeldVec3* vector,
                                          VeldError* error);
VELD_API VeldStatus veld_vector_from_engine(const VeldAxes* axes, VELD_INOUT VeldVec3* vector,
                                            VeldError* error);
VELD_API VeldStatus veld_yaw_to_engine(const VeldAxes* axes, VELD_INOUT double* yaw, VeldError* error);
VELD_API VeldStatus veld_yaw_from_engine(const VeldAxes* axes, VELD_INOUT double* yaw, VeldError* error);

/// Sets a map's origin, extent and heights from a terrain in an engine's axes and units, with `columns`
/// samples along the engine's x. `corner` is where the first sample lies if it is 0. `extent` reaches from
/// there to the last, and upward is what a sample of 1 stands for.
VELD_API VeldStatus veld_map_set_engine_heights(VeldMap* map, const VeldAxes* axes, VeldVec3 corner,
                                                VeldVec3 extent, VELD_ARRAY(count) const float* samples,
                                                uint32_t count, uint32_t columns, VeldError* error);
