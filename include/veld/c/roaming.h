// Groups that appear around moving players, and the host's say in it.
#pragma once

#include "veld/c/basics.h"

/// How a population's groups appear out of the players' view, and leave when they are far off.
typedef struct VeldRoaming {
    uint32_t size;
    uint32_t around_count;
    VELD_NULLABLE VELD_ARRAY(around_count)
    const char* const* around;  ///< Tags of the actors that they appear around. With none it is `player`.
    uint32_t most;              ///< None appears while this many of the species are alive.
    float interval;             ///< Mean seconds between tries.
    float nearest;              ///< Metres from every such actor.
    float farthest;             ///< Metres from one of them.
    float leave;                ///< Metres from all of them at which a group leaves.
    float open_range;           ///< A place from which it cannot get this many metres away is an enclosure.
    float notice;               ///< Seconds that the host has in which to veto one.
    VeldInterval light;         ///< The light in which they may appear: 0 is night and 1 is noon.
} VeldRoaming;

/// A roaming group that is about to appear, unless the host vetoes it.
typedef struct VeldSpawnProposal {
    uint64_t number;
    uint32_t species;  ///< An index into the map's species.
    uint32_t count;    ///< Members.
    VeldVec3 position;
    uint64_t due;  ///< The tick in which it appears.
} VeldSpawnProposal;

/// A box in which no group appears by roaming.
typedef struct VeldExclusion {
    VeldVec3 low;
    VeldVec3 high;
} VeldExclusion;

VELD_API void veld_roaming_defaults(VeldRoaming* roaming, uint32_t size);

VELD_API VeldStatus veld_world_spawn_proposals(const VeldWorld* world, VeldSpawnProposal* proposals,
                                               uint32_t stride, uint32_t capacity, uint32_t* count,
                                               VeldError* error);
VELD_API VeldStatus veld_world_veto_spawn(VeldWorld* world, uint64_t number, VeldError* error);
/// Replaces those set before. A map's keep-out features exclude too.
VELD_API VeldStatus veld_world_set_exclusions(VeldWorld* world,
                                              VELD_ARRAY(count) const VeldExclusion* exclusions,
                                              uint32_t stride, uint32_t count, VeldError* error);
/// A persistent animal never despawns, nor does one with an owner, orders, rows or tags of its own, or one
/// that the host moves.
VELD_API VeldStatus veld_world_set_persistent(VeldWorld* world, VeldAnimalHandle animal, VeldBool persistent,
                                              VeldError* error);
