// One object that turns a world into a frame's draw calls: it culls, picks each animal's level of detail and
// poses it. It changes no result. docs/guides/crowds.md is the manual.
#pragma once

#include "veld/c/ambience.h"
#include "veld/c/animation.h"

/// Everything that one camera sees. It needs neither the map nor the world to last.
typedef struct VeldCrowd VeldCrowd;

typedef struct VeldCrowdCamera {
    uint32_t size;
    VeldVec3 position;
    VeldFloat3 forward;
    VeldFloat3 up;
    float field_of_view;        ///< Radians from the top of the picture to the bottom.
    float orthographic_height;  ///< Metres from the top to the bottom. Above 0 it has no perspective.
    float width;                ///< Pixels.
    float height;               ///< Pixels.
    float range;                ///< Metres at which animals have faded out.
    VeldVec3
        origin;  ///< What instances' positions are measured from. Far from 0, give the camera's position.
} VeldCrowdCamera;

/// An animal's size on the screen is that of the diagonal of the box round it.
typedef struct VeldCrowdSettings {
    uint32_t size;
    float full_pixels;  ///< From this size it has its full mesh.
    float near_pixels;  ///< From this size it is near: it has an animator, with planted feet, in every frame.
    float least_pixels;  ///< Below this size it is not drawn, unless it glows.
    uint32_t most_near;  ///< The largest on the screen get those places.
    float margin;        ///< Metres outside the view within which it is kept, for its shadow.
    float surround;      ///< Metres from the camera within which it is kept even behind it.
    float fade_seconds;  ///< Seconds that a change of detail takes.
} VeldCrowdSettings;

/// One animal to draw: skin the mesh by its pose, scale it, turn it, and move it to `position`.
typedef struct VeldCrowdInstance {
    VeldFloat3 position;  ///< From the camera's `origin`.
    float scale;
    VeldRotation rotation;
    uint32_t pose;      ///< An index into its batch's poses.
    uint32_t palette;   ///< An index into its model's palettes.
    float dither_from;  ///< Draw the pixels whose dither value, 0 to 1, lies from this up to `dither_to`.
    float dither_to;    ///< While it changes mesh it is in two batches, which share the pixels.
    uint64_t id;
    float speed;  ///< Metres a second.
    VeldClip clip;
    VeldBool animated;  ///< Whether it is near, and has planted feet.
} VeldCrowdInstance;

/// All that are drawn with one mesh. The batches of one form of a species share their poses.
typedef struct VeldCrowdBatch {
    uint32_t species;  ///< An index into the map's species.
    VeldDetail detail;
    uint32_t revision;  ///< Each model has its own. A new one is the time to upload it.
    uint32_t joint_count;
    uint32_t pose_count;
    uint32_t fixed_poses;  ///< This many at the start change only with the revision.
    uint32_t instance_count;
    VeldBodyForm form;
    uint32_t eaten;  ///< The stage of a carcass: 0 is whole, and 3 is bones.
} VeldCrowdBatch;

/// A near animal's foot has come down.
typedef struct VeldFootstep {
    uint64_t id;
    uint32_t species;  ///< An index into the map's species.
    float speed;       ///< The animal's, in metres a second.
    VeldVec3 position;
} VeldFootstep;

typedef struct VeldCrowdHit {
    uint64_t id;       ///< Of an animal, a carcass or a creature; 0 for a miss.
    uint32_t species;  ///< An index into the map's species.
    VeldBool dead;
    VeldZone zone;
    VeldVec3 position;
    double distance;  ///< Metres.
} VeldCrowdHit;

VELD_API void veld_crowd_camera_defaults(VeldCrowdCamera* camera, uint32_t size);
VELD_API void veld_crowd_settings_defaults(VeldCrowdSettings* settings, uint32_t size);

VELD_API VeldStatus veld_crowd_create(const VeldMap* map, VeldCrowd** crowd, VeldError* error);
VELD_API void veld_crowd_destroy(VeldCrowd* crowd);
VELD_API VeldStatus veld_crowd_set_settings(VeldCrowd* crowd, const VeldCrowdSettings* settings,
                                            VeldError* error);
/// Hides what is under the host's fog of war. `user` must last until this is next called.
VELD_API VeldStatus veld_crowd_set_visibility(VeldCrowd* crowd, VELD_NULLABLE VeldVisibilityHook is_visible,
                                              VELD_NULLABLE void* user, VeldError* error);
/// Follows `veld_world_reload_species`. A species that has not changed keeps its model.
VELD_API VeldStatus veld_crowd_reload_species(VeldCrowd* crowd, const VeldMap* map, VeldError* error);
/// A copy of a species' model. The crowd makes it now, if it has not yet come into view.
VELD_API VeldStatus veld_crowd_model(VeldCrowd* crowd, uint32_t species, VeldModel** model, VeldError* error);
/// A copy of the model of a batch, given by its index: its species' in that form, and as far eaten.
VELD_API VeldStatus veld_crowd_batch_model(const VeldCrowd* crowd, uint32_t batch, VeldModel** model,
                                           VeldError* error);
/// Gives a species a copy of the host's own model, for all of its forms.
VELD_API VeldStatus veld_crowd_set_model(VeldCrowd* crowd, uint32_t species, const VeldModel* model,
                                         VeldError* error);

/// Call once a frame, after `veld_world_advance`, with the same seconds. If a model cannot be made that is an
/// error, and the other species are still drawn.
VELD_API VeldStatus veld_crowd_update(VeldCrowd* crowd, const VeldWorld* world,
                                      VELD_NULLABLE const VeldAmbience* ambience,
                                      const VeldCrowdCamera* camera, double seconds, VeldError* error);
/// The same from cues, one for each id. Feet stand on the ground of `world`, or with none on the level.
VELD_API VeldStatus veld_crowd_update_from_cues(VeldCrowd* crowd, VELD_ARRAY(count) const VeldCue* cues,
                                                uint32_t stride, uint32_t count,
                                                const VeldCrowdCamera* camera, double seconds,
                                                VELD_NULLABLE const VeldWorld* world, VeldError* error);
/// Forgets every animal, for when time has jumped.
VELD_API VeldStatus veld_crowd_clear(VeldCrowd* crowd, VeldError* error);

/// Those of the last update, by species. None is empty.
VELD_API VeldStatus veld_crowd_batches(const VeldCrowd* crowd, VeldCrowdBatch* batches, uint32_t stride,
                                       uint32_t capacity, uint32_t* count, VeldError* error);
/// Those of a batch, given by its index.
VELD_API VeldStatus veld_crowd_instances(const VeldCrowd* crowd, uint32_t batch, VeldCrowdInstance* instances,
                                         uint32_t stride, uint32_t capacity, uint32_t* count,
                                         VeldError* error);
/// The joints of a batch's poses from `first_pose` on, one pose after another. A joint takes a vertex at rest
/// to its place in model space, and is two RGBA32F texels.
VELD_API VeldStatus veld_crowd_joints(const VeldCrowd* crowd, uint32_t batch, uint32_t first_pose,
                                      VeldJointPose* joints, uint32_t stride, uint32_t capacity,
                                      uint32_t* count, VeldError* error);
VELD_API VeldStatus veld_crowd_footsteps(const VeldCrowd* crowd, VeldFootstep* footsteps, uint32_t stride,
                                         uint32_t capacity, uint32_t* count, VeldError* error);
/// Writes each joint of an animal that is in view, in its parent's space, as an engine's bones are.
VELD_API VeldStatus veld_crowd_pose(const VeldCrowd* crowd, uint64_t id,
                                    VELD_ARRAY(joint_count) VeldJointPose* joints, uint32_t joint_count,
                                    VeldError* error);
/// Where a rider sits on an animal as it is drawn, near or far. There is none if it is not drawn, or stands
/// upright.
VELD_API VeldStatus veld_crowd_seat(const VeldCrowd* crowd, uint64_t id, VeldSeat* seat, uint32_t size,
                                    VeldError* error);
/// The first that a ray meets within `reach` metres, by the very triangles of its posed mesh, but for horns.
/// It knows nothing of the ground: ask `veld_world_is_clear_shot`, or your engine.
VELD_API VeldStatus veld_crowd_cast_ray(const VeldCrowd* crowd, VeldVec3 origin, VeldVec3 direction,
                                        double reach, VeldCrowdHit* hit, uint32_t size, VeldError* error);
