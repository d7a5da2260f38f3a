// A beast that sits on long, folded hind legs: a rabbit, or with `sprawl` a frog.
#include <algorithm>

#include "meshgen/plans/plans.h"

namespace veld::skin {
namespace {

/// With `sprawl`, three spread toes.
void add_toes(SkinRecipe& body, const RigLeg& leg) {
    if (body.shape.sprawl < 0.5F) return;
    const Float3 heel = body.frame[leg.foot];
    const Float3 ahead = unit({leg.toe.x - heel.x, 0, leg.toe.z - heel.z});
    // A long foot pushes off from the ends of its toes.
    const Float3 ball = leg.toe - ahead * (0.36F * length(leg.toe - heel));
    const Float3 toe = ball + upward * 0.026F;
    for (const float aside : {-0.8F, 0.0F, 0.8F}) {
        const Float3 end = ball + unit(ahead + cross(upward, ahead) * aside) * 0.15F + upward * 0.02F;
        body.add(Tube{{{toe, 0.024F, Hue::feet, leg.foot},
                       {mix(toe, end, 0.7F), 0.014F, Hue::feet, leg.foot},
                       {end, 0.024F, Hue::feet, leg.foot},
                       {mix(toe, end, 1.15F), 0, Hue::feet, leg.foot}}},
                 4);
    }
}

/// The shin and the foot lie against the thigh at rest, and would melt into it if they were distance field.
void add_hind_shank(SkinRecipe& body) {
    const RigLeg& leg = body.rig.legs[2];
    const float girth = body.shape.leg_girth;
    const Float3 knee = body.frame[leg.lower];
    const Float3 hock = body.frame[leg.foot];
    const auto shin = [&](float along, float radius) {
        return Ring{mix(knee, hock, along), radius * girth, Hue::coat, leg.lower};
    };
    body.add(Tube{{shin(-0.15F, 0), shin(-0.05F, 0.06F), shin(0.35F, 0.088F), shin(0.8F, 0.066F),
                   shin(1.05F, 0.056F), shin(1.14F, 0)}},
             7, 4);
    const float pad = (0.052F - 0.02F * body.shape.sprawl) * girth;
    const auto foot = [&](float along, float radius) {
        return Ring{mix(hock, leg.toe + upward * (0.7F * pad), along), radius * pad, Hue::feet, leg.foot};
    };
    body.add(Tube{{foot(-0.12F, 0), foot(0, 0.85F), foot(0.5F, 0.88F), foot(0.9F, 1.08F), foot(1.08F, 0.8F),
                   foot(1.14F, 0)}},
             6, 4);
    body.add(ball(hock, 1.2F * pad, Hue::coat, leg.foot), 6);
    add_toes(body, leg);
}

void mould_haunches(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const float girth = body.shape.leg_girth;
    const float spread = body.shape.sprawl;
    const RigLeg& fore = body.rig.legs[0];
    const Float3 elbow = frame[fore.lower] + forward * 0.03F;
    body.add({{{frame[fore.upper], 0.1F * girth, fore.upper},
               {elbow, 0.062F * girth, fore.lower},
               {frame[fore.foot], 0.04F * girth, fore.foot}},
              0.03F,
              0.9F});
    const float pad = 0.043F * girth;
    body.add({{{frame[fore.foot], pad, fore.foot},
               {fore.toe + upward * (0.6F * pad), pad * (1.05F - 0.3F * spread), fore.foot}},
              0.015F,
              1.05F,
              0,
              1,
              underfoot});
    add_toes(body, fore);

    const RigLeg& hind = body.rig.legs[2];
    const float thigh =
        std::min(frame.depth * body.shape.haunch * (0.72F - 0.2F * spread), 1.5F * frame.reach);
    const Float3 knee = frame[hind.lower];
    // The haunch stays with the rump as the thigh swings out of it.
    const Float3 hip = frame[hind.upper] + Float3{0.2F * frame.width, -0.05F, 0};
    body.add({{{hip, thigh, body.rig.body}}, 0.02F, 0.68F + 0.32F * spread});
    body.add({{{mix(hip, knee, 0.3F), 0.8F * thigh, hind.upper},
               {knee, 0.1F * girth * (1.1F - 0.35F * spread), hind.upper}},
              0.02F,
              0.68F + 0.32F * spread});
    add_hind_shank(body);
}

}  // namespace

void plans::hopper(SkinRecipe& body) {
    body.ear_turn = 0.9F;
    const Armature& frame = body.frame;
    const Rig& rig = body.rig;
    const float depth = frame.depth;
    const float spread = body.shape.sprawl;
    const Float3 middle = frame[rig.body];
    body.least_triangles = 240;
    // A rabbit's back arches over its haunches, and a frog's slopes down to them.
    const Float3 chest = middle + Float3{0, (0.02F + 0.2F * spread) * depth, 0.85F * frame.reach};
    const Float3 rump = middle + Float3{0, -0.35F * spread * depth, -0.8F * frame.reach};
    body.add({{{chest, (0.72F + 0.12F * spread) * depth, rig.body},
               {mix(chest, rump, 0.6F), 0.98F * depth * body.shape.waist, rig.body},
               {rump, (0.98F - 0.3F * spread) * depth, rig.body}},
              0,
              frame.width / depth});
    body.add({{{frame[rig.neck], std::min(0.17F * body.shape.neck_girth, 0.8F * depth), rig.neck},
               {frame[rig.head], frame.skull.unit * std::min(0.75F * body.shape.neck_girth, 1.0F), rig.head}},
              0.06F,
              0.95F * body.shape.head_width});
    mould_haunches(body);
    const Head head = mould_head(body);

    if (const float size = body.parts.belly; size > 0) {
        body.paint_near(Hue::belly,
                        Solid({{{frame.skull(0, -1.2F, 0.1F), 0.5F * frame.skull.unit * size},
                                {chest + Float3{0, -0.45F, 0.7F} * depth, 0.45F * depth * size},
                                {middle - upward * (1.1F * depth), 0.55F * depth * size}},
                               0,
                               frame.width / depth}),
                        0);
    }
    paint_spots(body, chest, rump, 6, 0.05F);
    body.paint(Hue::feet, [=](Float3 at) { return at.y - 0.075F + 0.03F * spread; });
    if (body.parts.tail > 0) {
        const float radius = 0.095F * body.shape.tail_girth;
        const Solid scut = body.add({{{frame[rig.tail[0]], 0.7F * radius, rig.tail[0]},
                                      {frame[rig.tail[1]], 0.8F * radius, rig.tail[1]},
                                      {frame.tail_end, radius, rig.tail[1]}},
                                     0.01F});
        body.paint_near(Hue::tail, scut, 0.008F);
    }
    dress_head(body, head);
}

}  // namespace veld::skin
