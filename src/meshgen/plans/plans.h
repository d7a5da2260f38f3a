// The body plans' skins, and the features that they share. Their numbers are an artist's measures, in each
// plan's own units.
#pragma once

#include "meshgen/skin_recipe.h"

namespace veld::skin {

/// Each gives its plan's skin.
namespace plans {
#define VELD_DECLARE_PLAN(name, NAME) void name(SkinRecipe& body);
VELD_BODY_PLANS(VELD_DECLARE_PLAN)
#undef VELD_DECLARE_PLAN
}  // namespace plans

/// The slope of a wing up to its leading edge. It keeps a wing from vanishing when it is seen from ahead.
inline constexpr float incidence = 0.13F;
/// Flattens a sole.
inline constexpr Plane underfoot{{0, -0.002F, 0}, {0, -1, 0}};

/// A beast's head, as regions to paint.
struct Head {
    Sdf whole;
    Solid jaw;
};

/// Its skull, muzzle and jaw. A `boxy` one is a machine's.
Head mould_head(SkinRecipe& body, bool boxy = false);
/// Its colours, eyes, nose, teeth, ears and horns. All the distance field must be there by now.
void dress_head(SkinRecipe& body, const Head& head);
/// Antlers, horns and ossicones, each if it has them.
void add_crown(SkinRecipe& body);
/// An elephant's, with its tusks.
void mould_trunk_and_tusks(SkinRecipe& body);
/// Its nose or snout, its beard and its whiskers.
void dress_muzzle(SkinRecipe& body);
/// A quadruped's patches, network and flank band.
void paint_hide(SkinRecipe& body, const Head& head);
/// A pale ring round the neck.
void paint_collar(SkinRecipe& body);
/// A fleece, a ruff, a mane, a crest and locks, each if it has one.
void mould_fur(SkinRecipe& body);
/// A quadruped's stripes.
void paint_stripes(SkinRecipe& body, const Head& head);
/// A quadruped that is a machine.
void sculpt_clockwork(SkinRecipe& body);
/// What makes a figure a fairy or an imp: wings, petals, tresses, spines, claws and a tail. `hand` is its
/// left.
void add_fancies(SkinRecipe& body, Float3 hand);
/// What a figure wears and carries. `hand` is its left.
void add_outfit(SkinRecipe& body, Float3 hand);

struct Eye {
    Float3 from{};  ///< Inside the head.
    Float3 way{};   ///< Toward the eye.
    float radius = 0;
    float width = 1;
    float pupil = 0.55F;  ///< Share of the radius.
    Hue iris = Hue::eye;
    float slant = 0;  ///< How far its outer corner is lifted.
};

void add_eyes(SkinRecipe& body, const Eye& eye);
/// `lean` is radians outward from upright, and `turn` is radians outward from facing ahead.
void add_ears(SkinRecipe& body, Float3 base, JointIndex joint, float lean, float turn, float size);
void add_horns(SkinRecipe& body);
/// A cone, such as a tooth or a claw.
[[nodiscard]] Tube spike(Float3 base, Float3 tip, float radius, Hue hue, JointIndex joint);
[[nodiscard]] Tube ball(Float3 middle, float radius, Hue hue, JointIndex joint);
/// Points round an ellipse, from the end of `first` toward the end of `second`.
[[nodiscard]] std::vector<Float3> oval(Float3 middle, Float3 first, Float3 second, unsigned points);

/// The axes of the open jaw, from its hinge, in the skull's unit.
[[nodiscard]] Basis jaw_basis(const SkinRecipe& body);
/// Paints the gap between the open jaws, from `from` to `to` ahead of the hinge in the skull's unit.
void paint_mouth(SkinRecipe& body, float from, float to, float lip, Hue hue = Hue::mouth);
/// Negative in bands, `period` apart along `distance`, that cover `share` of it.
[[nodiscard]] float banded(float distance, float period, float share);
/// Paints spots over the back and the flanks of what lies round the line between two points.
void paint_spots(SkinRecipe& body, Float3 from, Float3 to, unsigned count, float radius);

}  // namespace veld::skin
