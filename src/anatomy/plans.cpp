// Each body plan's joints, solids and way of moving. Their numbers are an artist's measures.
#include <algorithm>

#include "anatomy/armature.h"

namespace veld {
namespace {

/// A quadruped's or a hopper's.
void add_muzzle(Armature& frame, const BodyShape& shape) {
    const Muzzle muzzle(shape);
    frame.muzzle = {muzzle.end(frame.skull), 1.15F * muzzle.radius * frame.skull.unit};
}

/// An elephant's hangs from the end of its muzzle, and at its usual length nearly reaches the ground.
void add_trunk(Armature& frame, const BodyShape& shape) {
    Float3 place = frame.muzzle.middle;
    const float step = std::max(0.21F * place.y, 0.03F) * std::min(shape.parts.trunk, 1.1F);
    for (const double hang : {-58.0, -82.0, -92.0, -92.0}) {
        std::vector<JointIndex>& chain = frame.rig.trunk;
        chain.push_back(frame.add("trunk_" + std::to_string(chain.size() + 1),
                                  chain.empty() ? frame.rig.head : chain.back(), place));
        place = place + lifted(hang * degree) * step;
    }
    frame.trunk_end = place;
}

/// The unit is about its height at the withers.
Armature quadruped_armature(const BodyShape& shape) {
    Armature frame;
    const float clear = 0.52F * shape.legs;
    const float depth = frame.depth = 0.23F * shape.girth;
    const float reach = frame.reach = 0.42F * shape.length;
    frame.width = 0.74F * depth * shape.width;
    const float middle = clear + depth;
    frame.begin({0, middle, 0});

    const bool hoofed = shape.parts.hooves > 0;
    const float side = std::max(0.6F * frame.width, 0.05F * shape.leg_girth + 0.015F);
    const float stride = std::min(clear, 0.6F);
    const float fall = frame.fall = 0.7F * shape.slope * depth;
    const float splay = shape.sprawl;
    const float track = side + splay * (0.7F * clear + 0.6F * frame.width);
    const Float3 shoulder{side, middle + (0.05F - 0.3F * splay) * depth, reach};
    const Float3 wrist{track, clear * (hoofed ? 0.54F : 0.3F + 0.15F * splay), reach - 0.11F * stride};
    frame.add_legs(
        "f?", shoulder,
        knee_between(shoulder, wrist, 0.45F, {splay, splay, -1}, standing_extension - 0.06F * splay), wrist,
        {track, 0, wrist.z + (hoofed ? 0.03F : 0.09F) * stride});
    frame.add_loins({0, middle + 0.35F * depth - fall / 2, 0});
    const Float3 hip{side, middle + (0.25F - 0.4F * splay) * depth - fall, -reach};
    const Float3 hock{track, std::min(clear * (hoofed ? 0.64F : 0.5F), 0.6F * hip.y),
                      -reach - 0.23F * stride};
    frame.add_legs(
        "h?", hip,
        knee_between(hip, hock, 0.5F, {splay, splay, 1}, standing_extension - 0.015F - 0.06F * splay), hock,
        {track, 0, hock.z + 0.1F * stride});

    add_neck_and_head(frame, {0, middle - 0.05F * depth, reach - 0.06F},
                      lifted(42 * degree + shape.neck_angle) * (0.4F * shape.neck), 0.115F * shape.head,
                      -14 * degree + shape.head_angle);
    add_ears_and_tail(frame, shape,
                      {0, middle + (0.55F - 0.4F * shape.tail_taper) * depth - fall,
                       -reach - (shape.parts.fleece > 0 ? 0.72F : 0.42F) * depth},
                      0.55F, 55 * degree);
    const float back = middle + depth;
    const float waist = (0.52F + 0.44F * shape.waist) * depth;
    const float haunch = 0.8F * shape.haunch * depth;
    const float wool = 1 + 0.22F * saturate(shape.parts.fleece);
    frame.trunk = {{{{0, middle, 0.62F * reach}, wool * depth},
                    {{0, back - waist - 0.05F * depth - fall / 2, 0}, wool * waist},
                    {{0, back - haunch - 0.03F * depth - fall, -0.86F * reach}, wool * haunch}}};
    frame.neck_radius = std::min(0.135F * shape.neck_girth + 0.1F * depth, 0.85F * depth);
    frame.shank_radius = 0.032F * shape.leg_girth;
    add_muzzle(frame, shape);
    add_eyelids(frame);
    frame.rig.neck_base = frame.add("neck_base", frame.rig.body, frame[frame.rig.neck]);
    if (shape.parts.trunk > 0)
        add_trunk(frame, shape);
    else if (!hoofed && shape.flex > 0 && splay == 0 && shape.parts.clockwork == 0)
        frame.add_paws({0, 0.04F * shape.leg_girth, -0.02F / std::max(shape.leg_girth, 1.0F)});
    return frame;
}

/// The unit is about its height.
Armature hopper_armature(const BodyShape& shape) {
    Armature frame;
    const float clear = 0.1F * shape.legs;
    const float depth = frame.depth = 0.3F * shape.girth;
    const float reach = frame.reach = 0.25F * shape.length;
    const float width = frame.width = 0.85F * depth * shape.width;
    const float middle = clear + depth;
    const float splay = shape.sprawl;
    frame.begin({0, middle, 0});

    const Float3 shoulder{0.5F * width, middle, reach + 0.04F};
    const Float3 wrist{width * (0.45F + 0.5F * splay), 0.06F, reach + 0.07F};
    frame.add_legs("f?", shoulder,
                   knee_between(shoulder, wrist, 0.5F, {splay, 0, -1}, standing_extension - 0.03F), wrist,
                   {wrist.x, 0, wrist.z + 0.06F});
    frame.add_loins({0, middle + 0.2F * depth, 0});
    // It sits on folded hind legs, which have the whole of a leap in them.
    const Float3 hip{0.55F * width, middle - 0.25F * depth * splay, -reach};
    const Float3 hock{width * (0.9F + 0.12F * splay), 0.055F, -reach - 0.13F};
    const Float3 knee{width * (1.02F + 0.53F * splay), 0.6F * middle, -reach + 0.2F + 0.1F * splay};
    frame.add_legs("h?", hip, knee, hock, {hock.x + 0.24F * splay, 0, hock.z + 0.32F});

    add_neck_and_head(frame, {0, middle + 0.1F * depth, reach - 0.03F},
                      lifted(48 * degree + shape.neck_angle) * (0.3F * shape.neck), 0.165F * shape.head,
                      -20 * degree + shape.head_angle);
    add_ears_and_tail(frame, shape, {0, middle - 0.25F * depth, -reach - 0.6F * depth}, 0.1F, -20 * degree);
    frame.trunk = {{{{0, middle, 0.6F * reach}, 0.85F * depth},
                    {{0, middle, 0}, depth},
                    {{0, middle, -0.6F * reach}, depth}}};
    frame.neck_radius = 0.6F * depth;
    frame.shank_radius = 0.04F * shape.leg_girth;
    add_muzzle(frame, shape);
    add_eyelids(frame);
    return frame;
}

/// The unit is about its length.
Armature bird_armature(const BodyShape& shape) {
    Armature frame;
    const float clear = 0.15F * shape.legs;
    const float depth = frame.depth = 0.17F * shape.girth;
    const float reach = frame.reach = 0.24F * shape.length;
    const float width = frame.width = 0.92F * depth * shape.width;
    const float middle = clear + depth;
    frame.begin({0, middle, 0});
    add_neck_and_head(frame, {0, middle + 0.05F * depth, 0.5F * reach},
                      lifted(36 * degree + shape.neck_angle) * (0.19F * shape.neck), 0.11F * shape.head,
                      -6 * degree + shape.head_angle);
    // A beak hinges where it leaves the face.
    frame.places[static_cast<std::size_t>(frame.rig.jaw)] = frame.skull(0, -0.22F, 0.8F);
    const Float3 dock{0, middle + 0.2F * depth, -reach};
    frame.add_tail({dock}, dock + lifted(pi - shape.tail_angle) * (0.1F + 0.3F * shape.parts.tail));
    const Float3 shoulder{1.03F * width, middle + 0.25F * depth, 0.4F * reach};
    frame.add_limbs(frame.rig.wings, "wing_?", shoulder, shoulder + Float3{0.25F * shape.span, 0, 0});
    const Float3 hip{0.42F * width, middle - 0.25F * depth, 0};
    const Float3 ankle{hip.x, 0.6F * clear, -0.02F};
    frame.add_legs("leg_?", hip, knee_between(hip, ankle, 0.4F, forward, standing_extension - 0.015F), ankle,
                   {hip.x, 0, 0.02F});
    frame.trunk = {
        {{{0, middle, 0.35F * reach}, depth}, {{0, middle, -0.2F * reach}, depth}, {dock, 0.5F * depth}}};
    frame.neck_radius = 0.65F * depth;
    frame.shank_radius = 0.014F * shape.leg_girth;
    frame.muzzle = {frame.skull(0, -0.15F, 1.2F), 0.3F * frame.skull.unit};
    add_eyelids(frame);
    frame.rig.folded_wings = frame.add("folded_wings", frame.rig.body, frame[frame.rig.body]);
    return frame;
}

/// The unit is about a usual fish's length.
Armature fish_armature(const BodyShape& shape) {
    Armature frame;
    Rig& rig = frame.rig;
    const float depth = frame.depth = 0.17F * shape.girth;
    const float reach = frame.reach = 0.42F * shape.length;
    frame.width = 0.55F * depth * shape.width;
    frame.height = 2 * depth;
    frame.begin({});
    rig.head = frame.add("head", rig.body, {0, 0, 0.42F * reach});
    frame.skull = {{0, 0, 0.62F * reach}, 0.76F * depth * std::sqrt(shape.head)};
    rig.jaw = frame.add("jaw", rig.head, frame.skull(0, -0.4F, 0.05F));
    frame.add_tail({{0, 0, -0.12F * reach}, {0, 0, -0.55F * reach}, {0, 0, -0.92F * reach}},
                   {0, 0, -1.1F * reach});
    frame.add_limbs(rig.wings, "fin_?", {0.78F * frame.width, -0.42F * depth, 0.34F * reach});
    frame.trunk = {{{{0, 0, 0.3F * reach}, 0.95F * depth},
                    {{0, 0, -0.12F * reach}, depth},
                    {frame.tail_end, 0.35F * depth}}};
    frame.muzzle = {{0, 0, 0.9F * reach}, 0.3F * depth};
    return frame;
}

/// The unit is about its length.
Armature insect_armature(const BodyShape& shape) {
    Armature frame;
    Rig& rig = frame.rig;
    const float depth = frame.depth = 0.17F * shape.girth;
    const float reach = frame.reach = 0.16F * shape.length;
    const float width = frame.width = depth * shape.width;
    const float middle = 0.14F * shape.legs + depth;
    frame.height = middle + depth;
    frame.begin({0, middle, 0});
    rig.head = frame.add("head", rig.body, {0, middle, reach + 0.4F * depth});
    const float skull = 0.13F * shape.head;
    frame.skull = {frame[rig.head] + forward * (0.7F * skull), skull};
    const Float3 waist{0, middle, -reach};
    frame.add_tail({waist}, waist + lifted(pi - shape.tail_angle) * (0.1F + 0.45F * shape.parts.tail));
    frame.add_limbs(rig.wings, "wing_?", {0.45F * width, middle + 0.7F * depth, 0.45F * reach});
    if (shape.parts.hind_wings > 0 || shape.parts.sails > 0)
        frame.add_limbs(rig.wings, "hind_wing_?", {0.45F * width, middle + 0.62F * depth, -0.55F * reach});
    frame.trunk = {{{{0, middle, 0.5F * reach}, depth}, {waist, depth}, {frame.tail_end, 0.6F * depth}}};
    frame.shank_radius = 0.02F * shape.leg_girth;
    if (!shape.walks) return frame;
    // Under wing cases a thigh is long and low, so that the knee is outside their rim.
    const float cased = saturate(shape.parts.shell);
    for (const auto& [name, row] : {std::pair{"f?", 1.0F}, {"m?", 0.0F}, {"h?", -1.0F}}) {
        const Float3 upper{0.6F * width, middle - (0.4F + 0.45F * cased) * depth, (row - 0.3F) * reach};
        const Float3 foot{width + 0.3F + 0.05F * cased - 0.05F * square(row), 0.06F - 0.02F * cased,
                          upper.z + 0.24F * row - 0.03F};
        frame.add_legs(name, upper,
                       knee_between(upper, foot, 0.5F + 0.18F * cased, {0, 1, 0},
                                    standing_extension - 0.03F + 0.035F * cased),
                       foot, {foot.x + 0.05F, 0, foot.z + 0.05F * row});
    }
    return frame;
}

/// The unit is about a usual person's height.
Armature figure_armature(const BodyShape& shape) {
    Armature frame;
    Rig& rig = frame.rig;
    const float hips = 0.47F * shape.legs;
    const float trunk = frame.reach = 0.3F * shape.length;
    frame.depth = 0.07F * shape.girth;
    const float width = frame.width = 1.4F * frame.depth * shape.width;
    frame.begin({0, hips + 0.02F, 0});
    const float skull = 0.075F * shape.head;
    rig.neck = frame.add("neck", rig.body, {0, hips + trunk + 0.02F, 0});
    rig.head = frame.add("head", rig.neck, frame[rig.neck] + Float3{0, 0.045F * shape.neck, 0.003F});
    frame.skull = {frame[rig.head] + Float3{0, 0.95F * skull, 0.1F * skull}, skull};
    frame.height = frame.skull.origin.y + skull;

    const Float3 hip{std::max(0.54F * width, 0.04F * shape.leg_girth + 0.008F), hips, 0};
    const Float3 ankle{hip.x + 0.008F, 0.05F, -0.015F};
    // A person stands straighter than a beast.
    frame.add_legs("leg_?", hip, knee_between(hip, ankle, 0.5F, forward, 0.965F), ankle,
                   {ankle.x, 0, 0.025F});
    const Float3 shoulder{width + 0.018F, hips + trunk - 0.025F, 0};
    frame.add_limbs(rig.arms, "arm_?", shoulder, shoulder + Float3{0.042F, -0.5F * trunk, -0.012F});
    if (shape.parts.wings > 0)
        frame.add_limbs(rig.wings, "wing_?", {0.02F, hips + 0.75F * trunk, -0.95F * frame.depth});
    if (shape.parts.barb > 0) {
        const Float3 dock{0, hips + 0.02F, -0.7F * frame.depth};
        const float size = shape.parts.barb;
        frame.add_tail({dock, dock + Float3{0, -0.12F * hips, -0.2F} * size},
                       dock + Float3{0, 0.15F, -0.33F} * size);
    }
    frame.trunk = {{{{0, hips + 0.8F * trunk, 0}, 1.1F * frame.depth},
                    {{0, hips + 0.4F * trunk, 0}, frame.depth},
                    {{0, hips + 0.02F, 0}, frame.depth}}};
    frame.neck_radius = 0.5F * skull;
    frame.shank_radius = 0.028F * shape.leg_girth;
    add_eyelids(frame);
    return frame;
}

/// It lies straight. The unit is about a usual snake's length.
Armature serpent_armature(const BodyShape& shape) {
    constexpr int vertebrae = 22;
    Armature frame;
    Rig& rig = frame.rig;
    const float depth = frame.depth = 0.019F * shape.girth;
    const float reach = frame.reach = 0.5F * shape.length;
    const float step = 2 * reach / (vertebrae + 2.5F);
    frame.width = depth * shape.width;
    frame.begin({0, depth, reach - 1.5F * step});
    add_neck_and_head(frame, {0, depth, reach - step}, forward * (0.7F * step), 0.85F * depth * shape.head,
                      0);
    frame.height = 2 * depth;
    for (int joint = 1; joint <= vertebrae; ++joint)
        rig.spine.push_back(frame.add("spine_" + std::to_string(joint),
                                      joint == 1 ? rig.body : rig.spine.back(),
                                      frame[rig.body] - forward * (static_cast<float>(joint) * step)));
    frame.tail_end = {0, depth, -reach};
    frame.trunk = {
        {{frame[rig.body], depth}, {{0, depth, 0}, depth}, {{0, depth, -0.7F * reach}, 0.6F * depth}}};
    frame.neck_radius = 0.7F * depth;
    add_muzzle(frame, shape);
    return frame;
}

struct PlanAnatomy {
    Armature (*armature)(const BodyShape& shape);
    MotionStyle motion;
};

constexpr PlanAnatomy quadruped{quadruped_armature, {}};
constexpr PlanAnatomy hopper{hopper_armature, {.hops = true}};
constexpr PlanAnatomy bird{bird_armature, {.perches = true, .glides = true}};
constexpr PlanAnatomy fish{fish_armature, {.swims = true}};
constexpr PlanAnatomy insect{insect_armature, {.paired_wings = true, .stiff = true}};
constexpr PlanAnatomy figure{figure_armature, {.upright = true}};
constexpr PlanAnatomy serpent{serpent_armature, {.slithers = true}};

#define VELD_PLAN_ANATOMY(name, NAME) name,
constexpr std::array anatomies{VELD_BODY_PLANS(VELD_PLAN_ANATOMY)};
#undef VELD_PLAN_ANATOMY

}  // namespace

Armature armature_of(const BodyShape& shape) {
    return anatomies[static_cast<std::size_t>(shape.plan)].armature(shape);
}

const MotionStyle& motion_style_of(Anatomy plan) {
    return anatomies[static_cast<std::size_t>(plan)].motion;
}

}  // namespace veld
