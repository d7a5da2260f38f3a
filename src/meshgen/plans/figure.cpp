// A person, a fairy or an imp. The unit is about a usual person's height.
#include <algorithm>

#include "meshgen/plans/plans.h"

namespace veld::skin {
namespace {

Float3 hand_of(const SkinRecipe& body) {
    return body.frame[body.rig.arms[0].tip] + Float3{0.018F, -0.55F * body.frame.reach, 0.035F};
}

void mould_torso(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const Rig& rig = body.rig;
    const Float3 pelvis = frame[rig.body];
    const float depth = frame.depth;
    const float wide = frame.width / depth;
    body.add({{{pelvis, 0.92F * depth, rig.body},
               {pelvis + upward * (0.3F * frame.reach), 0.82F * depth * body.shape.waist, rig.body},
               {pelvis + Float3{0, 0.72F * frame.reach, 0.004F}, depth, rig.body}},
              0,
              wide,
              0.2F});
    body.add(
        {{{frame[rig.neck] - upward * 0.05F, 0.04F, rig.body}, {frame[rig.arms[0].root], 0.033F, rig.body}},
         0.02F});
    body.add({{{frame[rig.neck] - upward * 0.01F, 0.028F * body.shape.neck_girth, rig.neck},
               {frame[rig.head] + upward * 0.02F, 0.026F * body.shape.neck_girth, rig.head}},
              0.01F});
    const Basis& skull = frame.skull;
    body.add({{{skull(0, 0.08F, 0), 0.92F * skull.unit, rig.head},
               {skull(0, -0.55F, 0.25F), 0.56F * skull.unit, rig.head}},
              0.008F,
              0.9F * body.shape.head_width,
              0,
              4});
}

void mould_limbs(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const float girth = body.shape.leg_girth;
    const RigLeg& leg = body.rig.legs[0];
    const Float3 knee = frame[leg.lower] - forward * 0.025F;
    body.add({{{frame[leg.upper], 0.05F * girth, leg.upper},
               {knee, 0.035F * girth, leg.lower},
               {mix(knee, frame[leg.foot], 0.35F) - forward * 0.006F, 0.035F * girth, leg.lower},
               {frame[leg.foot], 0.023F * girth, leg.foot}},
              0.012F,
              0.92F});
    body.add({{{{leg.toe.x, 0.022F, -0.018F}, 0.028F * girth, leg.foot},
               {leg.toe + Float3{0.004F, 0.012F, 0.035F}, 0.022F * girth, leg.foot}},
              0.012F,
              1.1F,
              0.3F,
              1,
              underfoot});
    const RigLimb& arm = body.rig.arms[0];
    const Float3 hand = hand_of(body);
    body.add({{{frame[arm.root], 0.034F * girth, arm.root},
               {frame[arm.tip], 0.025F * girth, arm.tip},
               {mix(frame[arm.tip], hand, 0.8F), 0.018F * girth, arm.tip}},
              0.008F});
    body.add({{{hand, 0.026F * std::sqrt(girth), arm.tip}}, 0.008F, 0.8F});
}

void clothe(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const Rig& rig = body.rig;
    const Float3 pelvis = frame[rig.body];
    const float skirt = body.parts.tunic;
    if (skirt == 0) {
        const float size = 0.62F * frame.depth * body.parts.belly;
        if (size > 0)
            body.paint_near(Hue::belly,
                            Solid({{{pelvis + Float3{0, 0.35F * frame.reach, frame.depth}, size}}}), 0);
        return body.paint(Hue::feet, [](Float3 at) { return at.y - 0.06F; });
    }
    const float hem = pelvis.y * (1 - 0.24F * skirt);
    const float side = frame[rig.legs[0].upper].x;
    const Plane edge{upward * hem, -upward};
    const JointIndex thigh = rig.legs[0].upper;
    body.add({{{pelvis + Float3{0.35F * side, 0.04F, 0}, 0.88F * frame.depth, thigh},
               {{0.8F * side, hem, 0.012F}, (0.95F + 0.17F * skirt) * frame.depth, thigh}},
              0.01F,
              1,
              0,
              1,
              edge});

    const RigLimb& arm = rig.arms[0];
    const Solid forearm({{{mix(frame[arm.root], frame[arm.tip], 0.95F), 0.04F}, {hand_of(body), 0.04F}}});
    const float belt = pelvis.y + 0.2F * frame.reach;
    const float boot = 0.3F * pelvis.y;
    body.paint(Hue::legs, [=](Float3 at) { return at.y - hem - 0.002F; });
    body.paint(Hue::feet, [=](Float3 at) { return at.y - boot; });
    body.paint(Hue::leather, [=](Float3 at) { return std::abs(at.y - belt) - 0.013F; });
    const float flank = frame.width + 0.012F;
    body.paint(Hue::face, [=](Float3 at) { return std::max(forearm(at), flank - at.x); });
    const float collar = frame[rig.neck].y;
    body.paint(Hue::face, [=](Float3 at) {
        return collar - 0.004F + 1.2F * std::max(at.x - 0.03F, 0.0F) * saturate(1 - (at.y - collar) * 40) -
               0.4F * std::max(at.z, 0.0F) - at.y;
    });
}

void add_face(SkinRecipe& body) {
    const Basis skull = body.frame.skull;
    const JointIndex head = body.rig.head;
    const Parts& parts = body.parts;
    const bool imp = parts.lantern > 0 && (parts.wings == 0 || parts.barb > 0);
    add_eyes(body, {skull(0.3F * body.shape.head_width, -0.08F, 0),
                    {0.12F, 0, 1},
                    0.105F * body.shape.eyes * skull.unit,
                    0.85F,
                    imp ? 0.3F : 0.6F,
                    imp ? Hue::glow : Hue::eye});
    body.add(spike(skull(0, -0.22F, 0.72F), skull(0, -0.38F, 0.85F + 0.2F * body.shape.muzzle),
                   0.2F * skull.unit, Hue::face, head),
             4, 0, Count::one);
    const Sdf sdf(body.masses);
    // An imp scowls.
    const float scowl = 0.22F * std::min(parts.teeth, 1.0F) - 0.04F;
    const auto brow = [&](float x, float y, float radius) {
        return Ring{sdf.surface(skull(x * body.shape.head_width, y + 0.11F * body.shape.eyes, 0), forward),
                    radius * skull.unit, Hue::mane, head};
    };
    body.add(Tube{{brow(0.16F, 0.05F - scowl / 2, 0), brow(0.34F, 0.08F, 0.035F + 0.04F * parts.teeth),
                   brow(0.58F, scowl, 0)}},
             3);
    const float grin = 0.2F + 0.2F * parts.teeth;
    Tube mouth;
    for (const float across : {-1.0F, -0.5F, 0.0F, 0.5F, 1.0F}) {
        Float3 at =
            sdf.surface(skull(std::abs(across) * grin, -0.64F + 0.4F * grin * square(across), 0.3F), forward);
        at.x *= across < 0 ? -1 : 1;
        mouth.rings.push_back({at, (0.035F + 0.04F * parts.teeth) * skull.unit * (1 - square(across)),
                               parts.teeth > 0 ? Hue::teeth : Hue::mouth, head});
    }
    body.add(mouth, 4, 0, Count::one);
    if (parts.helmet == 0)
        add_ears(body, skull(0.8F * body.shape.head_width, -0.2F, -0.05F), head, 0.55F, 0.7F, 0.33F);
    add_horns(body);
    if (parts.hair == 0 || parts.helmet > 0) return;
    const Plane hairline{skull(0, 0.02F, 0.25F), unit({0, -0.75F, 0.66F})};
    const Solid hair = body.add({{{skull(0, 0.14F, -0.04F), (0.94F + 0.08F * parts.hair) * skull.unit, head},
                                  {skull(0, -0.25F, -0.25F), 0.8F * skull.unit, head}},
                                 0,
                                 0.92F * body.shape.head_width,
                                 0,
                                 2,
                                 hairline});
    body.paint_near(Hue::mane, hair, 0.003F);
    if (parts.hair > 1)
        body.paint_near(
            Hue::mane,
            body.add({{{skull(0, 1.05F, -0.55F), 0.9F * (parts.hair - 1) * skull.unit, head}}, 0.005F}),
            0.005F);
}

}  // namespace

void plans::figure(SkinRecipe& body) {
    body.least_triangles = 260;
    mould_torso(body);
    mould_limbs(body);
    clothe(body);
    add_face(body);
    add_outfit(body, hand_of(body));
    add_fancies(body, hand_of(body));
}

}  // namespace veld::skin
