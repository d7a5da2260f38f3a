// A species' body: its joints, its meshes and its coats. Model space is in metres, with +Y up, +Z forward and
// +X to the animal's left. A walker stands on y = 0.
#pragma once

#include "veld/c/axes.h"
#include "veld/c/species.h"

/// Its destroy function accepts null. Nothing that is made from it needs it to last.
typedef struct VeldModel VeldModel;

typedef struct VeldFloat3 {
    float x;
    float y;
    float z;
} VeldFloat3;

/// A quaternion.
typedef struct VeldRotation {
    float x;
    float y;
    float z;
    float w;
} VeldRotation;

/// Scales, then turns, then moves. It never grows, so its arrays take no stride.
typedef struct VeldJointPose {
    VeldRotation rotation;
    VeldFloat3 translation;
    float scale;
} VeldJointPose;

/// The motions that an animator chooses among.
typedef int32_t VeldClip;
enum {
    VELD_CLIP_IDLE,
    VELD_CLIP_GRAZE,
    VELD_CLIP_ALERT,
    VELD_CLIP_CROUCH,
    VELD_CLIP_SLEEP,
    VELD_CLIP_PECK,
    VELD_CLIP_WALK,
    VELD_CLIP_STALK,
    VELD_CLIP_TROT,
    VELD_CLIP_RUN,
    VELD_CLIP_HOP,
    VELD_CLIP_FLAP,
    VELD_CLIP_GLIDE,
    VELD_CLIP_SWIM,
    VELD_CLIP_BITE,
    VELD_CLIP_STARTLE,
    VELD_CLIP_DEATH,
    VELD_CLIP_REST,
    VELD_CLIP_DRINK,
    VELD_CLIP_EAT,
    VELD_CLIP_CALL,
    VELD_CLIP_JUMP,
    VELD_CLIP_LIMP,
    VELD_CLIP_SIT,
    VELD_CLIP_LIE_DOWN,
    VELD_CLIP_GET_UP,
    VELD_CLIP_TURN_LEFT,
    VELD_CLIP_TURN_RIGHT,
    VELD_CLIP_SHAKE,
    VELD_CLIP_GROOM,
    VELD_CLIP_POUNCE,
    VELD_CLIP_KICK,
    VELD_CLIP_COLLAPSE
};

/// What a joint is to the animator. Only the body is needed, and every other role lies below it.
typedef int32_t VeldJointRole;
enum {
    VELD_JOINT_ROLE_NONE,
    VELD_JOINT_ROLE_BODY,
    VELD_JOINT_ROLE_NECK,
    VELD_JOINT_ROLE_HEAD,
    VELD_JOINT_ROLE_JAW,
    VELD_JOINT_ROLE_EAR,
    VELD_JOINT_ROLE_TAIL,
    VELD_JOINT_ROLE_UPPER_LEG,  ///< The hip or the shoulder.
    VELD_JOINT_ROLE_LOWER_LEG,  ///< The knee or the elbow.
    VELD_JOINT_ROLE_FOOT,       ///< The hock, the wrist or the ankle.
    VELD_JOINT_ROLE_WING,       ///< A wing, or a fish's side fin.
    VELD_JOINT_ROLE_WING_TIP,
    VELD_JOINT_ROLE_ARM,
    VELD_JOINT_ROLE_ARM_TIP,
    VELD_JOINT_ROLE_LOINS,         ///< The middle of the back, from which the hind legs and the tail hang.
    VELD_JOINT_ROLE_NECK_BASE,     ///< It turns half as far as the neck.
    VELD_JOINT_ROLE_EYELIDS,       ///< It is scaled down to shut the eyes.
    VELD_JOINT_ROLE_FOLDED_WINGS,  ///< It is scaled up to take the spread wings' place.
    VELD_JOINT_ROLE_TRUNK,         ///< A joint of an elephant's trunk.
    VELD_JOINT_ROLE_SPINE          ///< A joint of a serpent's back.
};

/// Which of its species' bodies an animal has. The common one is the look with nothing laid over it.
typedef int32_t VeldBodyForm;
enum { VELD_BODY_FORM_COMMON, VELD_BODY_FORM_FEMALE, VELD_BODY_FORM_MALE, VELD_BODY_FORM_YOUNG };

typedef struct VeldJoint {
    VeldText name;
    int32_t parent;      ///< The index of a joint before this one, or -1.
    VeldJointPose rest;  ///< Its rest pose in its parent's space. The meshes are modelled in that pose.
    VeldJointRole role;
    uint32_t limb;   ///< Which ear, leg, wing, arm or joint of the tail: left and then right, front to back.
    VeldFloat3 toe;  ///< A foot's: where it touches the ground, in model space at rest; 0 to find it.
} VeldJoint;

typedef struct VeldModelInfo {
    VeldAnatomy plan;
    uint32_t joint_count;
    uint32_t leg_count;
    uint32_t texture_columns;  ///< 0 if it has no texture.
    uint32_t texture_rows;
} VeldModelInfo;

typedef int32_t VeldDetail;
enum { VELD_DETAIL_FULL, VELD_DETAIL_MINIMAL };

typedef struct VeldInfluence {
    uint32_t joint;
    float weight;
} VeldInfluence;

typedef struct VeldVertex {
    VeldFloat3 position;
    VeldFloat3 normal;
    VeldInfluence first;  ///< The four weights add up to 1.
    VeldInfluence second;
    VeldInfluence third;
    VeldInfluence fourth;
    float u;        ///< Across the texture.
    float v;        ///< Down the texture.
    float shade;    ///< Times its tint, in linear light, 0 to 1.
    uint32_t tint;  ///< An index into a palette's tints. A triangle has only one.
} VeldVertex;

/// Indices of vertices, anticlockwise as seen from outside.
typedef struct VeldTriangle {
    uint32_t a;
    uint32_t b;
    uint32_t c;
} VeldTriangle;

/// A breed or a pelt.
typedef struct VeldPalette {
    VeldText name;
    float weight;  ///< How often it is picked, against the others.
} VeldPalette;

typedef struct VeldTint {
    VeldText role;    ///< What it colours, such as `coat` or `belly`.
    uint32_t colour;  ///< 0xRRGGBB, in sRGB.
    VeldBool glows;   ///< Whether it gives its own light.
} VeldTint;

/// One of a studio's own animations. It plays in place.
typedef struct VeldKeyedClip {
    uint32_t size;
    VeldClip clip;
    float seconds;
    float stride;  ///< Metres that the body travels in one cycle of a gait; with 0 it is measured.
    VELD_ARRAY(transform_count)
    const VeldJointPose* frames;  ///< Every joint in its parent's space, at even times from start to end.
    uint32_t transform_count;     ///< The joints times the frames, which are two or more.
} VeldKeyedClip;

VELD_API void veld_keyed_clip_defaults(VeldKeyedClip* clip, uint32_t size);
/// A clip's name, such as `walk`, or empty for a value that is not a clip.
VELD_API const char* veld_clip_name(VeldClip clip);
/// The clip to play if you have none for this one: one from idle to death, each of which gives itself. An
/// unknown value gives idle.
VELD_API VeldClip veld_clip_stand_in(VeldClip clip);

/// A species' body, by its index: the glTF file that its look names, or else a generated one.
VELD_API VeldStatus veld_model_create(const VeldMap* map, uint32_t species, VeldModel** model,
                                      VeldError* error);
/// The same for a female, a male or a young one.
VELD_API VeldStatus veld_model_create_in_form(const VeldMap* map, uint32_t species, VeldBodyForm form,
                                              VeldModel** model, VeldError* error);
/// A .glb or a .gltf file. With a null `rig_map`, `NAME.rig.json` beside it is read, or else the rig is
/// worked out.
VELD_API VeldStatus veld_model_load(const char* path, VELD_NULLABLE const char* rig_map, VeldModel** model,
                                    VeldError* error);
/// The file of a species that wears a model, with its hit shape, for `veld_map_add_species`. It extends one
/// of the map's species, and names the model by `path`.
VELD_API VeldStatus veld_map_rig_model(const VeldMap* map, const char* path, VeldBytes** written,
                                       VeldError* error);
/// The host's own skeleton, with no meshes. Each joint gives its role, and needs no name.
VELD_API VeldStatus veld_model_from_joints(VeldAnatomy plan, VELD_ARRAY(count) const VeldJoint* joints,
                                           uint32_t stride, uint32_t count, VeldModel** model,
                                           VeldError* error);
/// The same, with the roles from a rig map's JSON. `path` names that in messages.
VELD_API VeldStatus veld_model_from_rig_map(const void* data, size_t length, VELD_NULLABLE const char* path,
                                            VELD_ARRAY(count) const VeldJoint* joints, uint32_t stride,
                                            uint32_t count, VeldModel** model, VeldError* error);
VELD_API void veld_model_destroy(VeldModel* model);
/// Likely mistakes that were found in making it, one to a line. Null has none.
VELD_API VELD_LINES const char* veld_model_warnings(const VeldModel* model);
/// Replaces any of the same clip. Its frames are checked when an animator is made.
VELD_API VeldStatus veld_model_set_clip(VeldModel* model, const VeldKeyedClip* clip, VeldError* error);

VELD_API VeldStatus veld_model_info(const VeldModel* model, VeldModelInfo* info, uint32_t size,
                                    VeldError* error);
VELD_API VeldStatus veld_model_joints(const VeldModel* model, VeldJoint* joints, uint32_t stride,
                                      uint32_t capacity, uint32_t* count, VeldError* error);
/// From model space to each joint's at rest: the inverse bind poses.
VELD_API VeldStatus veld_model_bind_poses(const VeldModel* model, VeldJointPose* poses, uint32_t stride,
                                          uint32_t capacity, uint32_t* count, VeldError* error);
VELD_API VeldStatus veld_model_vertices(const VeldModel* model,
                                        VELD_DEFAULT(VELD_DETAIL_FULL) VeldDetail detail,
                                        VeldVertex* vertices, uint32_t stride, uint32_t capacity,
                                        uint32_t* count, VeldError* error);
VELD_API VeldStatus veld_model_triangles(const VeldModel* model,
                                         VELD_DEFAULT(VELD_DETAIL_FULL) VeldDetail detail,
                                         VeldTriangle* triangles, uint32_t stride, uint32_t capacity,
                                         uint32_t* count, VeldError* error);
/// A critter's go in the order of its variants.
VELD_API VeldStatus veld_model_palettes(const VeldModel* model, VeldPalette* palettes, uint32_t stride,
                                        uint32_t capacity, uint32_t* count, VeldError* error);
VELD_API VeldStatus veld_model_tints(const VeldModel* model, uint32_t palette, VeldTint* tints,
                                     uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error);
/// Which palette an animal wears. It depends only on the id and the weights.
VELD_API VeldStatus veld_model_palette_of(const VeldModel* model, uint64_t id, uint32_t* palette,
                                          VeldError* error);
/// Red, green, blue and alpha bytes in sRGB, row by row from the top. It multiplies the tints.
VELD_API VeldStatus veld_model_texture(const VeldModel* model, VeldBytes** pixels, VeldError* error);
/// A .glb file of a model that has no texture, with the clips that a species plays on it.
VELD_API VeldStatus veld_model_bake(const VeldModel* model, const VeldMap* map, uint32_t species,
                                    VeldBytes** glb, VeldError* error);

// Each converts in place. The origin does not affect them.
VELD_API VeldStatus veld_rotation_to_engine(const VeldAxes* axes, VELD_INOUT VeldRotation* rotation,
                                            VeldError* error);
VELD_API VeldStatus veld_rotation_from_engine(const VeldAxes* axes, VELD_INOUT VeldRotation* rotation,
                                              VeldError* error);
/// For a model that the engine imported from glTF. In Unreal that faces +Y, so give its component a yaw of
/// -90.
VELD_API VeldStatus veld_pose_to_engine(const VeldAxes* axes,
                                        VELD_INOUT VELD_ARRAY(count) VeldJointPose* joints, uint32_t count,
                                        VeldError* error);
VELD_API VeldStatus veld_pose_from_engine(const VeldAxes* axes,
                                          VELD_INOUT VELD_ARRAY(count) VeldJointPose* joints, uint32_t count,
                                          VeldError* error);
