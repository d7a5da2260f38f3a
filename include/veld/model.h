// A species' body: its rig, its meshes and its coats. Model space is in metres, with +Y up, +Z forward and +X
// to the animal's left. A walker stands on y = 0 and a swimmer's middle is at the origin.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "veld/result.h"
#include "veld/species.h"

namespace veld {

struct Float3 {
    float x = 0;
    float y = 0;
    float z = 0;
};

struct Quaternion {
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 1;
};

/// Scales, then turns, then moves.
struct Transform {
    Quaternion rotation{};
    Float3 translation{};
    float scale = 1;
};

/// An index into a rig's joints.
using JointIndex = std::int16_t;
inline constexpr JointIndex no_joint = -1;
inline constexpr std::size_t most_joints = 256;
inline constexpr std::size_t most_legs = 6;
inline constexpr std::size_t most_chain_joints = 32;  ///< In a trunk or a spine.

struct Joint {
    std::string name{};
    JointIndex parent = no_joint;  ///< The index of an earlier joint, or `no_joint`.
    Transform rest{};  ///< Its rest pose in its parent's space. The meshes are modelled in that pose.
};

/// Each joint lies below the one before it. At rest the leg stands, bent the way that it folds.
struct RigLeg {
    JointIndex upper = no_joint;  ///< The hip or the shoulder.
    JointIndex lower = no_joint;  ///< The knee or the elbow.
    JointIndex foot = no_joint;   ///< The hock, the wrist or the ankle.
    Float3 toe{};                 ///< The point that touches the ground, in model space at rest.
};

/// A wing, a fin or an arm. At rest a wing is spread level, and an arm hangs.
struct RigLimb {
    JointIndex root = no_joint;
    JointIndex tip = no_joint;  ///< The wrist or the elbow, if it has one.
};

/// Joints, and the roles that they play. Only `body` is needed, and every other role lies below it. Pairs go
/// left and then right, from front to back.
struct Rig {
    Anatomy plan = Anatomy::quadruped;
    std::vector<Joint> joints{};
    JointIndex body = no_joint;
    JointIndex neck = no_joint;
    JointIndex head = no_joint;
    JointIndex jaw = no_joint;
    std::vector<JointIndex> ears{};  ///< At most 2.
    std::vector<JointIndex> tail{};  ///< From its root to its tip; at most 4.
    std::vector<RigLeg> legs{};      ///< 0, 2, 4 or 6.
    std::vector<RigLimb> wings{};    ///< Wings, or a fish's side fins; at most 4.
    std::vector<RigLimb> arms{};     ///< At most 2.
    JointIndex loins = no_joint;     ///< The middle of the back, from which the hind legs and the tail hang.
    /// It lies where the neck does, and turns half as far, so that the skin there keeps its bulk.
    JointIndex neck_base = no_joint;
    JointIndex eyelids = no_joint;       ///< Scaled by `shut_eyelids`, it shuts the eyes.
    JointIndex folded_wings = no_joint;  ///< Scaled by `shown_folded_wings`, it takes the spread ones' place.
    std::vector<JointIndex> trunk{};     ///< An elephant's, from its root to its tip.
    std::vector<JointIndex> spine{};     ///< A serpent's, from behind `body` to the tip of its tail.
};

inline constexpr float shut_eyelids = 0.7F;
inline constexpr float shown_folded_wings = 3;

struct Vertex {
    Float3 position{};
    Float3 normal{};
    std::array<std::uint8_t, 4> joints{};
    std::array<float, 4> weights{1, 0, 0, 0};  ///< The weight of each joint. They add up to 1.
    std::array<float, 2> uv{};                 ///< Into the model's texture, if it has one.
    float shade = 1;                           ///< Times its role's colour, in linear light, 0 to 1.
    std::uint16_t role = 0;                    ///< An index into the model's roles. A triangle has only one.
};

/// Triangles wind anticlockwise, seen from outside.
struct Mesh {
    std::vector<Vertex> vertices{};
    std::vector<std::uint32_t> indices{};
};

struct ColourRole {
    std::string name{};
    bool glows = false;  ///< Whether it gives its own light.
};

/// A coat, worked out for every role.
struct Palette {
    std::string name{};
    float weight = 1;
    std::vector<std::uint32_t> colours{};  ///< 0xRRGGBB in sRGB, one for each role.
};

/// Red, green, blue and alpha bytes in sRGB, row by row from the top. Where alpha is under a half, the
/// surface is cut out.
struct Texture {
    std::uint32_t columns = 0;
    std::vector<std::uint8_t> pixels{};
};

/// The motions that an `Animator` chooses among.
enum class Clip : std::uint8_t {
    idle,
    graze,
    alert,
    crouch,
    sleep,
    peck,
    walk,
    stalk,
    trot,
    run,
    hop,
    flap,
    glide,
    swim,
    bite,
    startle,
    death,
    rest,
    drink,
    eat,
    call,
    jump,
    limp,
    sit,
    lie_down,
    get_up,
    turn_left,
    turn_right,
    shake,
    groom,
    pounce,
    kick,
    collapse,
};

inline constexpr std::size_t clip_count = 33;

/// How a clip is played.
enum class ClipKind : std::uint8_t {
    standing,  ///< A loop in one place, on its feet or sitting.
    lying,     ///< A loop in one place, on the ground.
    gait,      ///< A loop whose phase follows the distance that it covers.
    aloft,     ///< A loop in air or water.
    passage,   ///< It plays once, in place of a loop.
    overlay,   ///< It plays once, over the loop.
};

[[nodiscard]] const char* name_of(Clip clip);
[[nodiscard]] ClipKind kind_of(Clip clip);
/// The clip to play if you have none for this one: one from `idle` to `death`, each of which gives itself.
[[nodiscard]] Clip stand_in_for(Clip clip);

/// One of a studio's own animations. It plays in place.
struct KeyedClip {
    Clip clip = Clip::idle;
    float seconds = 1;
    float stride = 0;  ///< Metres that the body travels in one cycle of a gait; with 0 it is measured.
    /// Every joint in its parent's space, at two or more even times from the start to the end, both included.
    std::vector<Transform> frames{};
};

struct Model {
    Rig rig{};
    Mesh full{};
    Mesh minimal{};  ///< For a distance. It keeps the silhouette, and loses the small parts.
    std::vector<ColourRole> roles{};
    std::vector<Palette> palettes{};  ///< At least one. A critter's go in the order of its variants.
    Texture texture{};                ///< Times the role's colour. A generated model has none.
    std::vector<KeyedClip> clips{};   ///< A generated model has none: its motions are worked out.
};

/// Generates a body from a species' `look`. The same species always gives the same model.
[[nodiscard]] Result<Model> build_model(const Species& species);
/// Builds only a species' rig, which is far quicker than its model.
[[nodiscard]] Result<Rig> build_rig(const Species& species);

/// The growth, 0 to 1, up to which an animal has its young form.
inline constexpr float young_until = 0.6F;

[[nodiscard]] constexpr BodyForm form_of(Sex sex, float growth) {
    if (growth < young_until) return BodyForm::young;
    if (sex == Sex::none) return BodyForm::common;
    return sex == Sex::female ? BodyForm::female : BodyForm::male;
}

/// The species with one form laid over its look, to make that form's model and animator from.
[[nodiscard]] Species in_form(const Species& species, BodyForm form);
/// A dead animal's model when `share` of it, 0 to 1, has been eaten: its flanks are torn open and its ribs
/// show. It has the same rig, and takes the same poses.
[[nodiscard]] Model eaten_model(const Model& whole, float share);

/// Which of a model's palettes an animal wears. It depends only on the id and the weights.
[[nodiscard]] std::uint32_t palette_of(const Model& model, std::uint64_t id);

/// `child`, which is given in the space of `parent`, in the space that `parent` is given in.
[[nodiscard]] Transform compose(const Transform& parent, const Transform& child);
[[nodiscard]] Transform inverse(const Transform& transform);
[[nodiscard]] Float3 transform_point(const Transform& transform, Float3 point);

/// Every joint at rest, in model space. Their inverses bind the meshes.
[[nodiscard]] std::vector<Transform> rest_pose(const Rig& rig);
/// Takes a pose from each joint's parent's space into model space, in place.
void to_model_space(const Rig& rig, std::span<Transform> pose);

}  // namespace veld
