// Reading a world's animals and events.
#pragma once

#include "veld/c/actors.h"
#include "veld/c/control.h"

/// What a body is doing, for choosing its animation.
typedef int32_t VeldAnimalAction;
enum {
    VELD_ANIMAL_ACTION_IDLE,
    VELD_ANIMAL_ACTION_TRAVEL,
    VELD_ANIMAL_ACTION_GRAZE,
    VELD_ANIMAL_ACTION_ALERT,
    VELD_ANIMAL_ACTION_CROUCH,
    VELD_ANIMAL_ACTION_BITE,
    VELD_ANIMAL_ACTION_FLINCH,
    VELD_ANIMAL_ACTION_SLEEP,
    VELD_ANIMAL_ACTION_FEED,
    VELD_ANIMAL_ACTION_REST,  ///< Lying awake.
    VELD_ANIMAL_ACTION_DRINK,
    VELD_ANIMAL_ACTION_HIDE,  ///< In its burrow: do not draw it.
    VELD_ANIMAL_ACTION_SIT,   ///< One that cannot sit stands.
    VELD_ANIMAL_ACTION_CALL
};

/// What an onlooker would say that an animal is doing.
typedef int32_t VeldAnimalActivity;
enum {
    VELD_ANIMAL_ACTIVITY_IDLE,
    VELD_ANIMAL_ACTIVITY_FEED,
    VELD_ANIMAL_ACTIVITY_DRINK,
    VELD_ANIMAL_ACTIVITY_REST,
    VELD_ANIMAL_ACTIVITY_SLEEP,
    VELD_ANIMAL_ACTIVITY_WATCH,
    VELD_ANIMAL_ACTIVITY_TRAVEL,
    VELD_ANIMAL_ACTIVITY_FLEE,
    VELD_ANIMAL_ACTIVITY_HUNT,
    VELD_ANIMAL_ACTIVITY_FIGHT,
    VELD_ANIMAL_ACTIVITY_HIDDEN
};

/// How it carries itself, whatever it is doing.
typedef int32_t VeldMood;
enum { VELD_MOOD_CALM, VELD_MOOD_FRIGHTENED, VELD_MOOD_STALKING };

/// The AI's level of detail (LOD), by the group's distance from the nearest anchor.
typedef int32_t VeldTier;
enum { VELD_TIER_NEAR_ANCHOR, VELD_TIER_FAR_FROM_ANCHOR, VELD_TIER_DORMANT };

/// How tame an animal is.
typedef int32_t VeldTameness;
enum {
    VELD_TAMENESS_WARY,      ///< It treats the person as any other, but lets them nearer as its trust grows.
    VELD_TAMENESS_TOLERANT,  ///< It neither fears nor attacks the person.
    VELD_TAMENESS_OWNED      ///< The person is its owner.
};

/// An animal, an actor or nobody.
typedef struct VeldParty {
    VeldAnimalHandle animal;
    VeldActorHandle actor;
    uint64_t id;    ///< The animal's id; 0 for anyone else.
    uint64_t user;  ///< The host's own value for it.
} VeldParty;

/// One animal's traits, as multiples of its species'.
typedef struct VeldHeritage {
    float speed;
    float agility;  ///< Multiplies its turn rate.
    float senses;   ///< Multiplies its alert radius.
    float size;     ///< Multiplies its mass.
} VeldHeritage;

typedef struct VeldAnimal {
    VeldAnimalHandle handle;
    uint64_t id;       ///< Never used twice.
    uint64_t user;     ///< The host's own value.
    uint32_t group;    ///< The number of its group, from 1.
    uint32_t species;  ///< An index into the map's species.
    VeldAnimalAction action;
    VeldTier tier;
    VeldVec3 position;
    VeldVec2 velocity;  ///< Metres a second over the last tick.
    float yaw;          ///< Radians: 0 faces +z and a quarter turn faces +x.
    float speed;        ///< The length of `velocity`.
    float health;       ///< Points.
    VeldBool hostile;   ///< Whether it is in a fight with the host's characters.
    VeldText behaviour;
    VeldParty target;  ///< Its quarry, or whoever it menaces or follows.
    VeldControl control;
    VeldVec3 smooth_position;  ///< Where to draw it: between the last two ticks.
    float smooth_yaw;          ///< Radians.
    VeldBool teleported;       ///< Whether it appeared or moved in one jump, so that nothing should blend.
    VeldBool airborne;
    float climb;  ///< Metres a second upward over the last tick.
    VeldParty owner;
    VeldBool persistent;
    VeldSex sex;
    float mass;       ///< Kilograms.
    float hunger;     ///< 0 to 10.
    float endurance;  ///< 1 down to 0.
    float bleeding;   ///< Points of health a second.
    float growth;     ///< How grown it is, from 0 at birth to 1.
    VeldHeritage heritage;
    VeldMood mood;
    float action_phase;  ///< How far a bite or a flinch has gone at the moment to draw, 0 to 1.
    VeldBool has_attention;
    VeldVec3 attention;  ///< The head of its target, or else the place that its group is alarmed by.
    float scale;         ///< Its size against its species', from its growth and its heritage.
    uint64_t mother;     ///< Her id, while it is young and follows her.
    VeldAnimalActivity activity;
    float fear;         ///< 0 when calm, 1 where it runs and 2 in a panic.
    VeldBool swimming;  ///< Whether a walker is afloat. Its position is then its draught under water.
    float jump_phase;   ///< How far a jump has gone: above 0 and up to 1, or 0 if it is not jumping.
    VeldActorHandle trusted_actor;  ///< The one person whom it is coming to trust, if any.
    float trust;                    ///< 0 to 1.
    VeldTameness tameness;
    VeldActorHandle rider;  ///< Whoever is mounted on it, if anyone.
} VeldAnimal;

typedef int32_t VeldEventKind;
enum {
    VELD_EVENT_KIND_SPAWN,        ///< Detail: `start`, `respawn`, `wave`, `roaming`, `region` or `host`.
    VELD_EVENT_KIND_FLEE,         ///< The subject began to run, from the target if there is one.
    VELD_EVENT_KIND_HUNT,         ///< The subject chose the target as its quarry.
    VELD_EVENT_KIND_GIVE_UP,      ///< The subject left a quarry that still lives.
    VELD_EVENT_KIND_ALARM,        ///< The subject set its herd running.
    VELD_EVENT_KIND_CALL,         ///< The subject called its pack against the target.
    VELD_EVENT_KIND_BITE_START,   ///< The subject began a bite: the cue for its sound.
    VELD_EVENT_KIND_BITE,         ///< It landed. Veld applies `amount`, unless the host keeps that health.
    VELD_EVENT_KIND_HURT,         ///< The subject lost `amount` of health to the target.
    VELD_EVENT_KIND_DEATH,        ///< `amount` is its mass. Detail: `bite`, `host`, `hunger` or `bleeding`.
    VELD_EVENT_KIND_WAVE,         ///< A timed wave was released, led by the subject. Detail: its label.
    VELD_EVENT_KIND_SCATTER,      ///< Ambience: a flock burst away from a threat.
    VELD_EVENT_KIND_FLYOVER,      ///< Ambience: a flock set out.
    VELD_EVENT_KIND_REMOVED,      ///< The host took the subject out of the world.
    VELD_EVENT_KIND_ARRIVED,      ///< The subject has reached the place that it was ordered to.
    VELD_EVENT_KIND_UNREACHABLE,  ///< The subject can get no nearer to the place that it was ordered to.
    VELD_EVENT_KIND_DESPAWN,      ///< The subject left, far from every player. Detail: `roaming` or `region`.
    VELD_EVENT_KIND_BIRTH,        ///< The subject was born beside the target.
    VELD_EVENT_KIND_BLOOD,        ///< The subject has bled `amount` here. It comes about once a second.
    VELD_EVENT_KIND_CARCASS_GONE,  ///< The subject's id names the carcass. Detail: `eaten` or `rotted`.
    VELD_EVENT_KIND_TRAPPED,  ///< The subject cannot get 12 m away. It comes once, until it has been freed.
    VELD_EVENT_KIND_CONTACT_CALL,  ///< The subject called out. Detail: `answer`, if to a lure.
    VELD_EVENT_KIND_TRUST,  ///< Its tameness toward the target is now the detail. `amount` is its trust.
    VELD_EVENT_KIND_SHY,    ///< The subject, a mount, has shied. Detail: `threw`, if that ended the ride.
    VELD_EVENT_KIND_REFUSE  ///< The subject, a mount, has stopped short of where it is asked to go.
};

typedef struct VeldEvent {
    VeldEventKind kind;
    VeldBool stagger;  ///< Bite: whether the victim should reel.
    uint32_t species;  ///< The subject's species, as an index into the map's.
    float amount;      ///< Points of health, or kilograms for a death.
    double time;       ///< Seconds.
    VeldParty subject;
    VeldParty target;
    VeldVec3 position;
    VeldText detail;
    float food;     ///< Death: the food value of the body.
    VeldZone zone;  ///< Hurt: the part of the body.
} VeldEvent;

typedef struct VeldRayHit {
    VeldAnimalHandle animal;  ///< None for a miss, and for a carcass.
    VeldVec3 position;
    double distance;  ///< Metres.
    VeldZone zone;
    uint64_t carcass;  ///< Its id, if the ray met one.
} VeldRayHit;

/// An event's name, such as `bite_start`, or `unknown` for a value that is not a kind.
VELD_API const char* veld_event_kind_name(VeldEventKind kind);

/// The living animals, in an order that only spawns and deaths change.
VELD_API VeldStatus veld_world_animals(const VeldWorld* world, VeldAnimal* animals, uint32_t stride,
                                       uint32_t capacity, uint32_t* count, VeldError* error);
/// An animal that is gone is no error: it comes back as zeros, with a handle that names none.
VELD_API VeldStatus veld_world_animal(const VeldWorld* world, VeldAnimalHandle handle, VeldAnimal* animal,
                                      uint32_t size, VeldError* error);
/// The living members of a species, given by its index.
VELD_API VeldStatus veld_world_alive(const VeldWorld* world, uint32_t species, uint32_t* count,
                                     VeldError* error);
/// What happened in the last step or advance, and through the calls that came before it, in order.
VELD_API VeldStatus veld_world_events(const VeldWorld* world, VeldEvent* events, uint32_t stride,
                                      uint32_t capacity, uint32_t* count, VeldError* error);
/// The handle of an id from a save or from the network. It names none if no living animal has that id.
VELD_API VeldStatus veld_world_find_animal(const VeldWorld* world, uint64_t id, VeldAnimalHandle* handle,
                                           VeldError* error);
/// The animals whose bodies reach within `radius` metres, seen from above, nearest first.
VELD_API VeldStatus veld_world_find_in_radius(VeldWorld* world, VeldVec2 centre, double radius,
                                              VeldAnimalHandle* found, uint32_t stride, uint32_t capacity,
                                              uint32_t* count, VeldError* error);
/// The first animal or carcass that a shot meets within `reach` metres, unless the ground or a solid stops
/// it. A body is a few capsules, in the stance and at the place of the last tick.
VELD_API VeldStatus veld_world_cast_ray(const VeldWorld* world, VeldVec3 origin, VeldVec3 direction,
                                        double reach, VeldRayHit* hit, uint32_t size, VeldError* error);
/// The same through the ground and solids, for picking with a cursor.
VELD_API VeldStatus veld_world_pick(const VeldWorld* world, VeldVec3 origin, VeldVec3 direction, double reach,
                                    VeldRayHit* hit, uint32_t size, VeldError* error);
/// Whether neither the ground nor a solid lies between two points.
VELD_API VeldStatus veld_world_is_clear_shot(const VeldWorld* world, VeldVec3 from, VeldVec3 to,
                                             VeldBool* is_clear, VeldError* error);
