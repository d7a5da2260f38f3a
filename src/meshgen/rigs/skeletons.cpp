// Where the joints of each body plan lie. The numbers are measures of a usual animal, in the plan's own
// units.
#include <algorithm>

#include "meshgen/rigs/armature.h"

namespace veld {
namespace {

/// Share of its two bones' length at which a leg stands.
constexpr float standing = 0.915F;

/// Adds the neck, the head and the jaw. The skull lies just ahead of the head's joint.
void add_neck_and_head(Armature& frame, Float3 base, Float3 to_head, float radius, double pitch) {
    Rig& rig = frame.rig;
    rig.neck = frame.add("neck", rig.body, base);
    rig.head = frame.add("head", rig.neck, base + to_head);
    frame.skull = {base + to_head + lifted(pitch) * (0.45F * radius), radius, lifted(pitch)};
    rig.jaw = frame.add("jaw", rig.head, frame.skull(0, -0.5F, 0.15F));
    frame.height = std::max(frame.skull.origin.y + radius, frame[rig.body].y + frame.depth);
}

void add_ears_and_tail(Armature& frame, const BodyShape& shape, Float3 dock, float tail, double droop) {
    const Float3 lean = lifted(0.55 + 0.55 * shape.ear_angle);
    frame.add_ears(
        frame.skull(0.85F * lean.y * shape.head_width, 0.85F * lean.z, shape.parts.mane > 0 ? 0.12F : -0.3F));
    // A tail leaves the rump nearer to level than it ends, and stops short of the ground.
    const double angle = pi + droop - shape.tail_angle;
    const float half = std::max(tail * shape.parts.tail, 0.02F) / 2;
    Float3 bend = dock + lifted(angle - 0.12) * half;
    bend.y = std::max(bend.y, 0.45F * dock.y);
    Float3 end = bend + lifted(angle + 0.2) * half;
    end.y = std::max(end.y, 0.25F * dock.y);
    frame.add_tail({dock, bend}, end);
}

Armature quadruped_armature(const BodyShape& shape) {
    Armature frame;
    const float clear = 0.52F * shape.legs;
    const float depth = frame.depth = 0.23F * shape.girth;
    const float reach = frame.reach = 0.42F * shape.length;
    frame.width = 0.74F * depth * shape.width;
    const float middle = clear + depth;
    frame.begin(Anatomy::quadruped, {0, middle, 0});

    const bool hoofed = shape.parts.hooves > 0;
    const float side = std::max(0.6F * frame.width, 0.05F * shape.leg_girth + 0.015F);
    const float stride = std::min(clear, 0.6F);
    const Float3 shoulder{side, middle + 0.05F * depth, reach};
    const Float3 wrist{side, clear * (hoofed ? 0.54F : 0.3F), reach - 0.11F * stride};
    frame.add_legs("f?", shoulder, knee_between(shoulder, wrist, 0.45F, -forward, standing), wrist,
                   {side, 0, wrist.z + (hoofed ? 0.03F : 0.09F) * stride});
    const Float3 hip{side, middle + 0.25F * depth, -reach};
    const Float3 hock{side, clear * (hoofed ? 0.64F : 0.5F), -reach - 0.23F * stride};
    frame.add_legs("h?", hip, knee_between(hip, hock, 0.5F, forward, standing - 0.015F), hock,
                   {side, 0, hock.z + 0.1F * stride});

    add_neck_and_head(frame, {0, middle - 0.05F * depth, reach - 0.06F},
                      lifted(42 * degree + shape.neck_angle) * (0.4F * shape.neck), 0.115F * shape.head,
                      -14 * degree + shape.head_angle);
    add_ears_and_tail(frame, shape,
                      {0, middle + 0.55F * depth, -reach - (shape.parts.fleece > 0 ? 0.72F : 0.42F) * depth},
                      0.55F, 55 * degree);
    return frame;
}

Armature hopper_armature(const BodyShape& shape) {
    Armature frame;
    const float clear = 0.1F * shape.legs;
    const float depth = frame.depth = 0.3F * shape.girth;
    const float reach = frame.reach = 0.25F * shape.length;
    const float width = frame.width = 0.85F * depth * shape.width;
    const float middle = clear + depth;
    const float splay = shape.sprawl;
    frame.begin(Anatomy::hopper, {0, middle, 0});

    const Float3 shoulder{0.5F * width, middle, reach + 0.04F};
    const Float3 wrist{width * (0.45F + 0.5F * splay), 0.06F, reach + 0.07F};
    frame.add_legs("f?", shoulder, knee_between(shoulder, wrist, 0.5F, {splay, 0, -1}, standing - 0.03F),
                   wrist, {wrist.x, 0, wrist.z + 0.06F});
    // It sits on folded hind legs, which have the whole of a leap in them.
    const Float3 hip{0.55F * width, middle - 0.25F * depth * splay, -reach};
    const Float3 hock{width * (0.72F + 0.3F * splay), 0.055F, -reach - 0.13F};
    const Float3 knee{width * (0.8F + 0.75F * splay), 0.6F * middle, -reach + 0.2F + 0.1F * splay};
    frame.add_legs("h?", hip, knee, hock, {hock.x + 0.24F * splay, 0, hock.z + 0.32F});

    add_neck_and_head(frame, {0, middle + 0.1F * depth, reach - 0.03F},
                      lifted(48 * degree + shape.neck_angle) * (0.3F * shape.neck), 0.165F * shape.head,
                      -20 * degree + shape.head_angle);
    add_ears_and_tail(frame, shape, {0, middle - 0.25F * depth, -reach - 0.6F * depth}, 0.1F, -20 * degree);
    return frame;
}

Armature bird_armature(const BodyShape& shape) {
    Armature frame;
    const float clear = 0.15F * shape.legs;
    const float depth = frame.depth = 0.17F * shape.girth;
    const float reach = frame.reach = 0.24F * shape.length;
    const float width = frame.width = 0.92F * depth * shape.width;
    const float middle = clear + depth;
    frame.begin(Anatomy::bird, {0, middle, 0});
    add_neck_and_head(frame, {0, middle + 0.05F * depth, 0.5F * reach},
                      lifted(36 * degree + shape.neck_angle) * (0.19F * shape.neck), 0.11F * shape.head,
                      -6 * degree + shape.head_angle);
    const Float3 dock{0, middle + 0.2F * depth, -reach};
    frame.add_tail({dock}, dock + lifted(pi - shape.tail_angle) * (0.1F + 0.3F * shape.parts.tail));
    const Float3 shoulder{1.03F * width, middle + 0.25F * depth, 0.4F * reach};
    frame.add_limbs(frame.rig.wings, "wing_?", shoulder, shoulder + Float3{0.25F * shape.span, 0, 0});
    const Float3 hip{0.42F * width, middle - 0.25F * depth, 0};
    const Float3 ankle{hip.x, 0.6F * clear, -0.02F};
    frame.add_legs("leg_?", hip, knee_between(hip, ankle, 0.4F, forward, standing - 0.015F), ankle,
                   {hip.x, 0, 0.02F});
    return frame;
}

Armature fish_armature(const BodyShape& shape) {
    Armature frame;
    Rig& rig = frame.rig;
    const float depth = frame.depth = 0.17F * shape.girth;
    const float reach = frame.reach = 0.42F * shape.length;
    frame.width = 0.55F * depth * shape.width;
    frame.height = 2 * depth;
    frame.begin(Anatomy::fish, {});
    rig.head = frame.add("head", rig.body, {0, 0, 0.42F * reach});
    frame.skull = {{0, 0, 0.62F * reach}, 0.76F * depth * std::sqrt(shape.head)};
    rig.jaw = frame.add("jaw", rig.head, frame.skull(0, -0.4F, 0.05F));
    frame.add_tail({{0, 0, -0.12F * reach}, {0, 0, -0.55F * reach}, {0, 0, -0.92F * reach}},
                   {0, 0, -1.1F * reach});
    frame.add_limbs(rig.wings, "fin_?", {0.78F * frame.width, -0.42F * depth, 0.34F * reach});
    return frame;
}

Armature insect_armature(const BodyShape& shape) {
    Armature frame;
    Rig& rig = frame.rig;
    const float depth = frame.depth = 0.17F * shape.girth;
    const float reach = frame.reach = 0.16F * shape.length;
    const float width = frame.width = depth * shape.width;
    const float middle = 0.14F * shape.legs + depth;
    frame.height = middle + depth;
    frame.begin(Anatomy::insect, {0, middle, 0});
    rig.head = frame.add("head", rig.body, {0, middle, reach + 0.4F * depth});
    const float skull = 0.13F * shape.head;
    frame.skull = {frame[rig.head] + forward * (0.7F * skull), skull};
    const Float3 waist{0, middle, -reach};
    frame.add_tail({waist}, waist + lifted(pi - shape.tail_angle) * (0.1F + 0.45F * shape.parts.tail));
    frame.add_limbs(rig.wings, "wing_?", {0.45F * width, middle + 0.7F * depth, 0.45F * reach});
    if (shape.parts.hind_wings > 0 || shape.parts.sails > 0)
        frame.add_limbs(rig.wings, "hind_wing_?", {0.45F * width, middle + 0.62F * depth, -0.55F * reach});
    if (!shape.walks) return frame;
    for (const auto& [name, row] : {std::pair{"f?", 1.0F}, {"m?", 0.0F}, {"h?", -1.0F}}) {
        const Float3 upper{0.6F * width, middle - 0.4F * depth, (row - 0.3F) * reach};
        const Float3 foot{width + 0.3F - 0.05F * square(row), 0.06F, upper.z + 0.24F * row - 0.03F};
        frame.add_legs(name, upper, knee_between(upper, foot, 0.5F, {0, 1, 0}, standing - 0.03F), foot,
                       {foot.x + 0.05F, 0, foot.z + 0.05F * row});
    }
    return frame;
}

Armature figure_armature(const BodyShape& shape) {
    Armature frame;
    Rig& rig = frame.rig;
    const float hips = 0.47F * shape.legs;
    const float trunk = frame.reach = 0.3F * shape.length;
    frame.depth = 0.07F * shape.girth;
    const float width = frame.width = 1.4F * frame.depth * shape.width;
    frame.begin(Anatomy::figure, {0, hips + 0.02F, 0});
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
    return frame;
}

}  // namespace

Armature armature_of(const BodyShape& shape) {
    switch (shape.plan) {
        case Anatomy::hopper: return hopper_armature(shape);
        case Anatomy::bird: return bird_armature(shape);
        case Anatomy::fish: return fish_armature(shape);
        case Anatomy::insect: return insect_armature(shape);
        case Anatomy::figure: return figure_armature(shape);
        default: return quadruped_armature(shape);
    }
}

}  // namespace veld
