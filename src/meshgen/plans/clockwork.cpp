// A machine on a quadruped's rig: a boiler on jointed rods, wound by a key.
#include "meshgen/plans/plans.h"

namespace veld::skin {
namespace {

/// A short cylinder with a boss on its far end.
Tube drum(Float3 middle, Float3 half, float radius, Hue hue, Hue boss, JointIndex joint) {
    return {{{middle - half, 0, hue, joint},
             {middle - half, radius, hue, joint},
             {middle + half, radius, hue, joint},
             {middle + half * 1.05F, 0.55F * radius, boss, joint},
             {middle + half * 1.3F, 0, boss, joint}},
            {0.6F, 0.8F, 0},
            1,
            half};
}

void build_leg(SkinRecipe& body, const RigLeg& leg) {
    const Armature& frame = body.frame;
    const float girth = body.shape.leg_girth;
    const Float3 out = leftward * (frame.width + 0.02F - frame[leg.upper].x);
    const Float3 upper = frame[leg.upper] + out;
    const Float3 lower = frame[leg.lower] + out * 0.8F;
    const Float3 foot = frame[leg.foot] + out * 0.35F;
    const auto rod = [&](Float3 from, Float3 to, float thick, float thin, Hue hue, JointIndex joint) {
        body.add(Tube{{{from, thick * girth, hue, joint}, {to, thin * girth, hue, joint}}, leftward, 0.65F},
                 6, 4);
    };
    rod(upper, lower, 0.085F, 0.05F, Hue::saddle, leg.upper);
    rod(lower, foot, 0.052F, 0.036F, Hue::coat, leg.lower);
    rod(foot, leg.toe + upward * 0.04F, 0.03F, 0.03F, Hue::metal, leg.foot);
    body.add(drum(upper, leftward * (0.058F * girth), 0.11F * girth, Hue::metal, Hue::coat, leg.upper), 10,
             6);
    body.add(drum(lower, leftward * (0.04F * girth), 0.06F * girth, Hue::metal, Hue::coat, leg.lower), 8);
    body.add(drum(foot, leftward * (0.03F * girth), 0.045F * girth, Hue::metal, Hue::coat, leg.foot), 6);
    body.add(Tube{{{leg.toe, 0, Hue::coat, leg.foot},
                   {leg.toe, 0.07F * girth, Hue::coat, leg.foot},
                   {leg.toe + upward * 0.045F, 0.06F * girth, Hue::coat, leg.foot},
                   {leg.toe + upward * 0.08F, 0, Hue::coat, leg.foot}},
                  leftward,
                  0.85F,
                  upward},
             6, 4);
}

void build_works(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const JointIndex trunk = body.rig.body;
    const Float3 back = frame[trunk] + upward * (0.9F * frame.depth);
    const Float3 key = back + Float3{0, 0.2F, 0.1F * frame.reach};
    body.add(Tube{{{key - upward * 0.22F, 0.022F, Hue::metal, trunk},
                   {key + upward * 0.03F, 0.022F, Hue::metal, trunk},
                   {key + upward * 0.04F, 0, Hue::metal, trunk}}},
             6, 3, Count::one);
    for (const float side : {-1.0F, 1.0F}) {
        const Float3 bow =
            key + Float3{0.4F, 0.25F, 0.9F} * 0.085F * side + upward * (side < 0 ? 0.0425F : 0);
        body.add(Leaf{bow,
                      oval(bow, Float3{0.4F, 0, 0.9F} * 0.085F, upward * 0.075F, 10),
                      trunk,
                      {{0.42F, Hue::metal, Hue::metal}, {1, Hue::coat, Hue::coat}},
                      0.014F,
                      0.014F},
                 2, Count::one);
    }
    const Float3 stack = back + Float3{0.45F * frame.width, -0.05F, -0.75F * frame.reach};
    const auto flue = [&](float rise, float radius, Hue hue) {
        return Ring{stack + Float3{0, rise, -0.3F * rise}, radius, hue, trunk};
    };
    body.add(Tube{{flue(0, 0.032F, Hue::saddle), flue(0.17F, 0.032F, Hue::coat),
                   flue(0.22F, 0.05F, Hue::pupil), flue(0.2F, 0, Hue::pupil)},
                  leftward,
                  1,
                  {0, 1, -0.3F}},
             6, 4);
    body.add(drum(frame[trunk] + leftward * (0.97F * frame.width), leftward * 0.02F, 0.4F * frame.depth,
                  Hue::metal, Hue::glow, trunk),
             10, 6);
    if (body.parts.tail == 0) return;
    const JointIndex base = body.rig.tail[0];
    const JointIndex tip = body.rig.tail[1];
    body.add(Tube{{{frame[base] + forward * 0.05F, 0.02F, Hue::metal, base},
                   {frame[tip], 0.015F, Hue::metal, tip},
                   {frame.tail_end, 0.012F, Hue::metal, tip}}},
             5, 3, Count::one);
    body.add(ball(frame.tail_end, 0.04F, Hue::coat, tip), 6, 4, Count::one);
}

}  // namespace

void sculpt_clockwork(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const Rig& rig = body.rig;
    const Basis& skull = frame.skull;
    const float reach = frame.reach;
    const Float3 middle = frame[rig.body];
    body.add({{{middle + forward * (0.8F * reach), frame.depth, rig.body},
               {middle - forward * (0.8F * reach), 0.92F * frame.depth, rig.body}},
              0,
              frame.width / frame.depth,
              0.55F});
    const Solid neck = body.add({{{frame[rig.neck], 0.11F * body.shape.neck_girth, rig.neck},
                                  {frame[rig.head], 0.1F * body.shape.neck_girth, rig.head}}});
    body.paint_near(Hue::metal, neck, 0.004F);
    body.paint_near(Hue::saddle, mould_head(body, true).jaw, 0.004F);
    body.paint(Hue::saddle, [=](Float3 at) { return std::abs(std::abs(at.z) - 0.45F * reach) - 0.028F; });
    paint_mouth(body, 0.8F, 1.2F + 1.35F * body.shape.muzzle, 0.04F, Hue::metal);

    const Float3 lamp = Sdf(body.masses).surface(skull(0.45F, 0.42F, 0), skull.way({0.15F, 0, 1}));
    body.add(drum(lamp, skull.way({0.2F, 0, 1}) * (0.14F * skull.unit), 0.33F * skull.unit * body.shape.eyes,
                  Hue::metal, Hue::glow, rig.head),
             8, 4);
    add_ears(body, frame[rig.ears[0]], rig.ears[0], 0.25F, 0.3F, 0.9F);
    build_leg(body, rig.legs[0]);
    build_leg(body, rig.legs[2]);
    build_works(body);
}

}  // namespace veld::skin
