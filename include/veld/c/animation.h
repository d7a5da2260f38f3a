// From a small record of each animal to its motion and its pose. It needs no world, and changes no result.
//
//   motion only    advance, and drive your own blend tree from the motions and the blends;
//   foot locking   pose your own clips from those, and then lock the feet;
//   whole pose     advance, and then pose.
#pragma once

#include "veld/c/animals.h"
#include "veld/c/models.h"

/// How one species moves. It never changes, so any number of threads may share it.
typedef struct VeldAnimator VeldAnimator;
/// One animal's motion.
typedef struct VeldAnimation VeldAnimation;

/// All that animation needs to know of an animal at one moment: what a server replicates.
typedef struct VeldCue {
    uint64_t id;  ///< The animal's id, which keeps its loops out of step with others'.
    VeldVec3 position;
    uint32_t species;  ///< An index into the map's species, for the host to choose an animator by.
    float yaw;         ///< Radians: 0 faces +z and a quarter turn faces +x.
    float pitch;       ///< Radians, after the yaw: positive lifts its nose. With `oriented`.
    float roll;        ///< Radians, after the pitch: positive lifts its left side. With `oriented`.
    float scale;
    float health;          ///< Health in any unit. A drop in it plays `startle`.
    float bleeding;        ///< Health a second that it loses with no new hurt.
    float action_phase;    ///< How far a bite or a flinch has gone, 0 to 1. Below 0, the animator times it.
    float cycle;           ///< The phase of a wingbeat or a hop. Below 0, the animator keeps it.
    VeldFloat3 attention;  ///< From `position` to what it attends to, in the world's axes; 0 for nothing.
    VeldAnimalAction action;
    VeldMood mood;
    VeldBool airborne;
    VeldBool oriented;    ///< If not, its pitch and roll follow from its path.
    VeldBool teleported;  ///< Whether it came here in one jump.
    VeldBool dead;
    VeldFloat3
        velocity;  ///< Metres a second, so that one that comes into a crowd's view is already in its stride.
    int32_t variant;    ///< A critter's, which picks its palette in a crowd. If it is negative, the id does.
    VeldBool detailed;  ///< False for one that is to have its minimal mesh however large it looks.
    double eaten;       ///< The share of a dead one that is gone, 0 to 1.
    VeldBool swimming;  ///< Whether a walker is afloat. Its position is then its draught under water.
    float jump_phase;   ///< How far a jump has gone: above 0 and up to 1, or 0 if it is not jumping.
    VeldBodyForm form;  ///< Which of its species' bodies it has in a crowd, by its sex and its age.
} VeldCue;

/// The height of the surface nearest to a point, or the point's own y where that is not known.
typedef double (*VeldFloorHook)(void* user, double x, double y, double z);

/// What feet stand on. With neither, it is the level plane through the animal's position.
typedef struct VeldFloorSource {
    uint32_t size;
    VELD_NULLABLE const VeldWorld* world;  ///< Feet stand on this world's ground.
    VELD_NULLABLE VeldFloorHook height;    ///< If set, it is asked in place of a world.
    void* user;
} VeldFloorSource;

typedef struct VeldAnimatorSettings {
    uint32_t size;
    VeldBool fixed_strides;  ///< Set this if you play clips yourself. If not, strides lengthen with speed.
} VeldAnimatorSettings;

typedef struct VeldClipInfo {
    VeldClip clip;
    VeldBool loop;
    float seconds;
    float speed;    ///< A gait's: metres a second at which it plays as it is sampled.
    float stride;   ///< A gait's: metres that the body travels in one cycle.
    float stance;   ///< A gait's: share of the cycle that a foot is planted.
    float contact;  ///< A bite's: the phase at which the jaws close.
} VeldClipInfo;

typedef struct VeldMotion {
    VeldVec3 position;  ///< From model space to the world: scale, turn, and then move here.
    VeldRotation rotation;
    float scale;
    VeldClip clip;     ///< The one selected: a one-shot if any is playing, and else `base`.
    VeldClip base;     ///< The gait, or the standing loop.
    float phase;       ///< How far through `clip` it is, 0 to 1.
    float speed;       ///< Metres a second, smoothed. It drives both the gait and its phase.
    float look_yaw;    ///< Radians that the head is turned to its left.
    float look_pitch;  ///< Radians that it is lifted.
    uint32_t planted;  ///< A bit for each leg that is down, from the lowest.
    uint32_t landed;   ///< A bit for each that came down in the last advance: the cue for a footstep.
} VeldMotion;

/// A clip that shows. The weights of those before the bite add up to 1, and one-shots lie over them.
typedef struct VeldBlend {
    VeldClip clip;
    float weight;
    float phase;  ///< 0 to 1.
} VeldBlend;

typedef struct VeldFoot {
    VeldVec3 position;  ///< The toe's position in the world.
    VeldBool planted;
    VeldBool landed;
} VeldFoot;

/// Where a rider's hips go: on the skin of the posed back, between the shoulders and the hips.
typedef struct VeldSeat {
    VeldVec3 position;      ///< In the world.
    VeldRotation rotation;  ///< Takes +Y to the back's up and +Z to its forward, in the world.
    float half_width;       ///< Metres from the spine to the flank, for the rider's legs; 0 for no seat.
} VeldSeat;

/// What the joints of a pose are given in.
typedef int32_t VeldPoseSpace;
enum {
    VELD_POSE_SPACE_PARENT,  ///< Each in its parent's space, as an engine's bones are.
    VELD_POSE_SPACE_MODEL,
    VELD_POSE_SPACE_SKIN  ///< From a vertex at rest to its place in model space, as a shader needs.
};

VELD_API void veld_cue_defaults(VeldCue* cue, uint32_t size);
VELD_API void veld_floor_source_defaults(VeldFloorSource* floor, uint32_t size);
VELD_API void veld_animator_settings_defaults(VeldAnimatorSettings* settings, uint32_t size);

/// A cue for each living animal, in the order of `veld_world_animals`.
VELD_API VeldStatus veld_world_cues(const VeldWorld* world, VeldCue* cues, uint32_t stride, uint32_t capacity,
                                    uint32_t* count, VeldError* error);
/// Of the carcasses but for bait. Each has its animal's id, so that the same animation goes on into death.
VELD_API VeldStatus veld_world_carcass_cues(VeldWorld* world, VeldCue* cues, uint32_t stride,
                                            uint32_t capacity, uint32_t* count, VeldError* error);
/// A cue for each creature, in the order of `veld_ambience_creatures`.
VELD_API VeldStatus veld_ambience_cues(const VeldAmbience* ambience, VeldCue* cues, uint32_t stride,
                                       uint32_t capacity, uint32_t* count, VeldError* error);

/// Makes the animator of a species, given by its index, for a model.
VELD_API VeldStatus veld_animator_create(const VeldMap* map, uint32_t species, const VeldModel* model,
                                         VELD_NULLABLE const VeldAnimatorSettings* settings,
                                         VeldAnimator** animator, VeldError* error);
VELD_API void veld_animator_destroy(VeldAnimator* animator);
/// The clips that it plays.
VELD_API VeldStatus veld_animator_clips(const VeldAnimator* animator, VeldClipInfo* clips, uint32_t stride,
                                        uint32_t capacity, uint32_t* count, VeldError* error);
/// One of them alone, in place on the plane y = 0, with each joint in its parent's space.
VELD_API VeldStatus veld_animator_sample(const VeldAnimator* animator, VeldClip clip, float phase,
                                         VELD_ARRAY(joint_count) VeldJointPose* joints, uint32_t joint_count,
                                         VeldError* error);

VELD_API VeldStatus veld_animation_create(const VeldAnimator* animator, VeldAnimation** animation,
                                          VeldError* error);
VELD_API void veld_animation_destroy(VeldAnimation* animation);
/// Makes it as it was when it was created, for another animal.
VELD_API VeldStatus veld_animation_reset(VeldAnimation* animation, VeldError* error);
/// Makes it the same as another, for a rollback.
VELD_API VeldStatus veld_animation_copy(VeldAnimation* animation, const VeldAnimation* from,
                                        VeldError* error);
/// The clips whose weight is above 0.
VELD_API VeldStatus veld_animation_blends(const VeldAnimation* animation, VeldBlend* blends, uint32_t stride,
                                          uint32_t capacity, uint32_t* count, VeldError* error);
/// Each foot, in the order of the legs.
VELD_API VeldStatus veld_animation_feet(const VeldAnimation* animation, VeldFoot* feet, uint32_t stride,
                                        uint32_t capacity, uint32_t* count, VeldError* error);
/// The seat on a pose in parents' space, Veld's or your own. It is an error for a body that stands upright.
VELD_API VeldStatus veld_animation_seat(const VeldAnimation* animation,
                                        VELD_ARRAY(joint_count) const VeldJointPose* joints,
                                        uint32_t joint_count, VeldSeat* seat, uint32_t size,
                                        VeldError* error);

// These take `count` animations of any species, and allocate nothing. `joints` holds each one's pose after
// the last one's, and `floor` may be null.

/// Moves each on to its cue. One whose cue is refused stays as it was, and the others still move.
VELD_API VeldStatus veld_animations_advance(VELD_ARRAY(count) VeldAnimation* const* animations,
                                            uint32_t count, VELD_ARRAY(count) const VeldCue* cues,
                                            uint32_t stride, float seconds,
                                            VELD_NULLABLE const VeldFloorSource* floor, VeldError* error);
VELD_API VeldStatus veld_animations_motions(VELD_ARRAY(count) VeldAnimation* const* animations,
                                            uint32_t count, VELD_ARRAY(count) VeldMotion* motions,
                                            uint32_t stride, VeldError* error);
/// Writes each animation's joints after the last one's. It changes nothing else.
VELD_API VeldStatus veld_animations_pose(VELD_ARRAY(count) VeldAnimation* const* animations, uint32_t count,
                                         VeldPoseSpace space, VELD_ARRAY(joint_count) VeldJointPose* joints,
                                         uint32_t joint_count, VeldError* error);
/// Bends the legs of your own poses, in parents' space, so that a foot that is down stays where it landed.
VELD_API VeldStatus veld_animations_lock_feet(VELD_ARRAY(count) VeldAnimation* const* animations,
                                              uint32_t count,
                                              VELD_INOUT VELD_ARRAY(joint_count) VeldJointPose* joints,
                                              uint32_t joint_count,
                                              VELD_NULLABLE const VeldFloorSource* floor, VeldError* error);
