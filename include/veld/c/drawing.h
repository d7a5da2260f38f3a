// Debug drawing. Colours are 0xRRGGBB.
#pragma once

#include "veld/c/basics.h"

typedef struct VeldDebugLayers {
    uint32_t size;
    VeldBool bodies;   ///< Draw each body's outline and heading, coloured by its LOD tier.
    VeldBool paths;    ///< The way to its goal.
    VeldBool targets;  ///< A line to its target.
    VeldBool senses;   ///< Draw each animal's alert radius.
    VeldBool groups;   ///< Draw each group's home and range.
    VeldBool labels;   ///< Label each animal with its behaviour.
} VeldDebugLayers;

typedef struct VeldDebugLine {
    VeldVec3 from;
    VeldVec3 to;
    uint32_t colour;
} VeldDebugLine;

/// A horizontal circle.
typedef struct VeldDebugCircle {
    VeldVec3 centre;
    float radius;  ///< Metres.
    uint32_t colour;
} VeldDebugCircle;

typedef struct VeldDebugLabel {
    VeldVec3 position;
    VeldText text;
    uint32_t colour;
} VeldDebugLabel;

VELD_API void veld_debug_layers_defaults(VeldDebugLayers* layers, uint32_t size);
/// Draws the animals within `radius` metres of `centre`. The next three functions read the shapes.
VELD_API VeldStatus veld_world_draw(VeldWorld* world, const VeldDebugLayers* layers, VeldVec2 centre,
                                    double radius, VeldError* error);
VELD_API VeldStatus veld_world_debug_lines(const VeldWorld* world, VeldDebugLine* lines, uint32_t stride,
                                           uint32_t capacity, uint32_t* count, VeldError* error);
VELD_API VeldStatus veld_world_debug_circles(const VeldWorld* world, VeldDebugCircle* circles,
                                             uint32_t stride, uint32_t capacity, uint32_t* count,
                                             VeldError* error);
VELD_API VeldStatus veld_world_debug_labels(const VeldWorld* world, VeldDebugLabel* labels, uint32_t stride,
                                            uint32_t capacity, uint32_t* count, VeldError* error);
