// An insect: a head, a thorax and an abdomen, with wings, wing cases or a lantern.
#include <algorithm>

#include "meshgen/plans/plans.h"

namespace veld::skin {
namespace {

/// A level wing. `outline` is x outward and z ahead, in `size`s from its root.
Leaf level_wing(const SkinRecipe& body, JointIndex joint, Vec2f size, std::initializer_list<Vec2f> outline,
                Vec2f middle) {
    const auto at = [&](Vec2f point) {
        return body.frame[joint] + Float3{point.x * size.x, incidence * point.z * size.z, point.z * size.z};
    };
    Leaf wing{at(middle), {}, joint, {}, 0.002F, 0.002F};
    for (const Vec2f point : outline) wing.outline.push_back(at(point));
    return wing;
}

void add_sails(SkinRecipe& body) {
    const float size = 1.15F * body.parts.sails * body.shape.span;
    const Vec2f sizes{size, size * body.shape.chord};
    std::array wings{level_wing(body, body.rig.wings[0].root, sizes,
                                {{0, 0.04F},
                                 {0.2F, 0.32F},
                                 {0.52F, 0.58F},
                                 {0.85F, 0.68F},
                                 {1.02F, 0.6F},
                                 {1, 0.38F},
                                 {0.88F, 0.14F},
                                 {0.78F, -0.08F},
                                 {0.4F, -0.1F},
                                 {0, -0.06F}},
                                {0.48F, 0.2F}),
                     level_wing(body, body.rig.wings[2].root, sizes,
                                {{0, 0.08F},
                                 {0.35F, 0.08F},
                                 {0.68F, 0.04F},
                                 {0.78F, -0.16F},
                                 {0.72F, -0.4F},
                                 {0.54F, -0.58F},
                                 {0.32F, -0.62F},
                                 {0.16F, -0.48F},
                                 {0.06F, -0.26F},
                                 {0, -0.06F}},
                                {0.35F, -0.2F})};
    for (Leaf& wing : wings) {
        wing.zones = {{0.76F, Hue::wing, Hue::wing}, {1, Hue::tip, Hue::tip}};
        body.add(wing, 1);
        for (std::size_t point = 3; point < 8; ++point) {
            const Float3 at =
                mix(wing.middle, mix(wing.outline[point - 1], wing.outline[point], 0.7F), 0.88F);
            // A bead, so that it shows on both sides.
            body.add(Leaf{at,
                          oval(at, Float3{0, incidence, 1} * (0.034F * size), leftward * (0.034F * size), 5),
                          wing.joint,
                          {{1, Hue::marking, Hue::marking}},
                          0.012F,
                          0.012F},
                     0);
        }
    }
}

void add_clear_wings(SkinRecipe& body) {
    for (std::size_t pair = 0; pair < body.rig.wings.size(); pair += 2) {
        const float size = 0.62F * body.shape.span * (pair > 0 ? 0.95F * body.parts.hind_wings : 1);
        const float swept =
            (body.rig.wings.size() > 2 && pair == 0 ? 0.17F : -0.2F) - 0.4F * body.shape.sweep;
        const float half = 0.13F * body.shape.chord;
        const auto at = [&](float out, float ahead) {
            return Vec2f{out * size, swept * out * size + ahead * half};
        };
        Leaf wing = level_wing(body, body.rig.wings[pair].root, {1, 1},
                               {at(0, 0), at(0.2F, 0.55F), at(0.55F, 0.8F), at(0.88F, 0.7F), at(1, 0),
                                at(0.88F, -0.9F), at(0.55F, -1.25F), at(0.2F, -0.95F)},
                               at(0.55F, 0));
        wing.zones = {{0.88F, Hue::wing, Hue::wing}, {1, Hue::tip, Hue::tip}};
        body.add(wing, 2);
    }
}

void add_six_legs(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const float girth = 0.02F * body.shape.leg_girth;
    for (std::size_t pair = 0; pair < body.rig.legs.size(); pair += 2) {
        const RigLeg& leg = body.rig.legs[pair];
        body.add(Tube{{{frame[leg.upper], girth, Hue::legs, leg.upper},
                       {frame[leg.lower], 1.2F * girth, Hue::legs, leg.lower},
                       {frame[leg.foot], 0.8F * girth, Hue::legs, leg.foot},
                       {leg.toe + upward * (0.5F * girth), 0.7F * girth, Hue::legs, leg.foot},
                       {leg.toe + unit(leg.toe) * 0.03F, 0, Hue::legs, leg.foot}},
                      forward},
                 4, 3);
    }
    if (!body.rig.legs.empty()) return;
    // They hang folded in flight.
    const JointIndex thorax = body.rig.body;
    for (const float row : {1.0F, 0.0F, -1.0F}) {
        const Float3 hip =
            frame[thorax] + Float3{0.4F * frame.width, -0.6F * frame.depth, 0.7F * row * frame.reach};
        const Float3 knee = hip + Float3{0.08F, -0.06F, 0.05F + 0.04F * row};
        body.add(Tube{{{hip, 0.6F * girth, Hue::legs, thorax},
                       {knee, 0.6F * girth, Hue::legs, thorax},
                       {{knee.x - 0.02F, 0, knee.z - 0.08F}, 0, Hue::legs, thorax}}},
                 3);
    }
}

void add_senses(SkinRecipe& body) {
    const Basis& skull = body.frame.skull;
    const JointIndex head = body.rig.head;
    const float eye = 0.36F * body.shape.eyes;
    body.add(ball(skull(0.75F - 0.3F * eye, 0.28F, 0.45F), eye * skull.unit, Hue::eye, head), 6);
    const float size = body.parts.antennae;
    if (size == 0) return;
    const auto ring = [&](Float3 at, float radius) {
        return Ring{skull(0.25F, 0.55F, 0.55F) + at * size, radius, Hue::whisker, head};
    };
    body.add(Tube{{ring({}, 0.011F), ring({0.04F, 0.1F, 0.12F}, 0.008F), ring({0.12F, 0.14F, 0.25F}, 0.008F),
                   ring({0.14F, 0.145F, 0.28F}, 0.02F), ring({0.16F, 0.15F, 0.31F}, 0)}},
             4);
}

}  // namespace

void plans::insect(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const Rig& rig = body.rig;
    const Parts& parts = body.parts;
    const float depth = frame.depth;
    const Float3 middle = frame[rig.body];
    const JointIndex abdomen = rig.tail[0];
    const Float3 waist = frame[abdomen];
    const Float3 end = frame.tail_end;
    body.least_triangles = 56;
    const Solid thorax = body.add({{{middle + forward * (0.45F * frame.reach), 0.92F * depth, rig.body},
                                    {middle - forward * (0.4F * frame.reach), depth, rig.body}},
                                   0,
                                   frame.width / depth});
    const Solid head = body.add({{{frame[rig.head], 0.5F * frame.skull.unit, rig.head},
                                  {frame.skull.origin, 0.9F * frame.skull.unit, rig.head}},
                                 0.01F,
                                 1.1F * body.shape.head_width,
                                 0,
                                 1.5F});
    const float girth = 0.13F * body.shape.tail_girth;
    body.add({{{waist, 0.5F * depth + 0.25F * girth, abdomen},
               {mix(waist, end, 0.35F), girth, abdomen},
               {mix(waist, end, 0.7F), 0.92F * girth, abdomen},
               {mix(waist, end, 0.92F), 0.55F * girth, abdomen}},
              0.015F});
    if (parts.stripes > 0)
        body.paint(Hue::marking, [=](Float3 at) {
            return std::max(banded(at.z, 0.2F * parts.stripes, 0.28F), at.z - waist.z);
        });
    if (parts.lantern > 0) {
        const Solid lantern = body.add(
            {{{mix(waist, end, 0.72F) - upward * 0.02F, 1.12F * girth * std::sqrt(parts.lantern), abdomen}},
             0.02F});
        body.paint_near(Hue::glow, lantern, 0.02F);
    }
    body.paint_near(Hue::face, head, 0.02F);
    if (parts.shell > 0) {
        const float dome = 0.35F * parts.shell;
        const Float3 centre = waist - forward * (0.42F * dome) - upward * (0.35F * depth);
        body.paint_near(Hue::face, thorax, 0.02F);
        const Solid cases = body.add({{{centre + forward * 0.06F, dome, abdomen},
                                       {centre - forward * (0.3F * dome), 0.94F * dome, abdomen}},
                                      0.008F,
                                      0.9F * body.shape.width,
                                      0,
                                      1.5F,
                                      Plane{centre - upward * 0.04F, -upward}});
        body.paint(Hue::coat,
                   [=](Float3 at) { return std::max(cases(at) - 0.006F, centre.y - 0.025F - at.y); });
        paint_spots(body, centre + forward * 0.22F, centre - forward * (0.85F * dome), 4, 0.062F);
        body.paint(Hue::marking, [=](Float3 at) { return std::max(at.x - 0.009F, cases(at) - 0.006F); });
    }
    add_senses(body);
    add_six_legs(body);
    // One that walks keeps its wings under its cases.
    if (parts.sails > 0) return add_sails(body);
    if (parts.shell == 0 || !body.shape.walks) add_clear_wings(body);
}

}  // namespace veld::skin
