// Sharing an animal with the host.
#pragma once

#include "veld/c/maps.h"

typedef int32_t VeldMover;
enum {
    VELD_MOVER_VELD,           ///< Veld moves it.
    VELD_MOVER_HOST_VELOCITY,  ///< Veld finds the way and proposes a velocity.
    VELD_MOVER_HOST_ORDERS     ///< Veld proposes a goal, for the host's own pathfinder.
};

typedef struct VeldControl {
    VeldMover mover;
    VeldBool host_damage;  ///< If set, a bite on it is only an event, which the host may confirm as a hurt.
} VeldControl;

/// What an animal that the host moves would like to do.
typedef struct VeldMoveProposal {
    VeldAnimalHandle animal;
    uint64_t user;
    VeldVec2 velocity;  ///< Metres a second for the coming tick, with its neighbours' push.
    float yaw;          ///< Radians.
    VeldBool has_goal;  ///< False when it wants to stand.
    VeldVec3 goal;
    float speed;           ///< Metres a second toward the goal.
    float arrival_radius;  ///< Metres from the goal that count as there.
    uint32_t order;        ///< Changes when the goal does, which is the time to plan again.
    float climb;           ///< Metres a second upward, for a flier or a swimmer.
} VeldMoveProposal;

typedef int32_t VeldMoveOutcome;
enum { VELD_MOVE_OUTCOME_MOVING, VELD_MOVE_OUTCOME_ARRIVED, VELD_MOVE_OUTCOME_UNREACHABLE };

/// Where the host has put an animal.
typedef struct VeldMoveReport {
    VeldAnimalHandle animal;
    VeldVec3 position;
    VeldMoveOutcome outcome;
} VeldMoveReport;

typedef int32_t VeldOrderKind;
enum {
    VELD_ORDER_KIND_RELEASE,  ///< End any order, and follow its own brain again.
    VELD_ORDER_KIND_GO,       ///< Go to `position`, and then hold.
    VELD_ORDER_KIND_HOLD,     ///< Stand still.
    VELD_ORDER_KIND_FOLLOW,   ///< Keep near `actor`, or else `animal`, until that one is gone.
    VELD_ORDER_KIND_HERD,     ///< Gather the flock of `animal`, drive it to `position`, and keep it there.
    VELD_ORDER_KIND_COME,     ///< Run to within `distance` of `actor`, or else `animal`, and then hold.
    VELD_ORDER_KIND_HOME      ///< Go to its group's home, and then follow its own brain again.
};

typedef struct VeldOrder {
    uint32_t size;
    VeldOrderKind kind;
    VeldVec3 position;
    VeldActorHandle actor;
    VeldAnimalHandle animal;
    float speed;        ///< Metres a second. With 0 it walks, and runs to catch up with whom it follows.
    float distance;     ///< Metres at which it follows.
    VeldBool fearless;  ///< If set, not even survival comes before the order.
    double range;       ///< Metres from `animal` within which those of its species are gathered.
} VeldOrder;

typedef struct VeldAdoption {
    uint32_t size;
    uint32_t group;  ///< A group of that species to join, or 0 for a new one with its home here.
    VeldVec3 position;
    uint64_t user;  ///< The host's own value.
    float yaw;      ///< Radians.
    float health;   ///< Points. Negative, the default, for full health.
    VeldControl control;
} VeldAdoption;

VELD_API void veld_order_defaults(VeldOrder* order, uint32_t size);
VELD_API void veld_adoption_defaults(VeldAdoption* adoption, uint32_t size);

VELD_API VeldStatus veld_world_spawn_group(VeldWorld* world, const char* species, const VeldGroup* group,
                                           uint32_t* number, VeldError* error);
/// Takes in one animal that the host has placed.
VELD_API VeldStatus veld_world_adopt(VeldWorld* world, const char* species, const VeldAdoption* adoption,
                                     VeldAnimalHandle* handle, VeldError* error);
/// Takes an animal out of the world. Its group does not replace it.
VELD_API VeldStatus veld_world_remove_animal(VeldWorld* world, VeldAnimalHandle animal, VeldError* error);
/// Goes to the nearest open ground, unless the host moves this animal.
VELD_API VeldStatus veld_world_teleport(VeldWorld* world, VeldAnimalHandle animal, VeldVec3 position,
                                        float yaw, VeldError* error);
VELD_API VeldStatus veld_world_set_user_value(VeldWorld* world, VeldAnimalHandle animal, uint64_t user,
                                              VeldError* error);
VELD_API VeldStatus veld_world_give_order(VeldWorld* world, VeldAnimalHandle animal, const VeldOrder* order,
                                          VeldError* error);
/// The order that it is under, or `release`. One that is done has become `hold`.
VELD_API VeldStatus veld_world_order(const VeldWorld* world, VeldAnimalHandle animal, VeldOrder* order,
                                     uint32_t size, VeldError* error);
VELD_API VeldStatus veld_world_set_control(VeldWorld* world, VeldAnimalHandle animal, VeldControl control,
                                           VeldError* error);
/// One for each awake animal that the host moves, from the last tick.
VELD_API VeldStatus veld_world_move_proposals(const VeldWorld* world, VeldMoveProposal* proposals,
                                              uint32_t stride, uint32_t capacity, uint32_t* count,
                                              VeldError* error);
/// Answers proposals. An animal that is not reported has stayed where it was.
VELD_API VeldStatus veld_world_report_moves(VeldWorld* world, VELD_ARRAY(count) const VeldMoveReport* reports,
                                            uint32_t stride, uint32_t count, VeldError* error);
