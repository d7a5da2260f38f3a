// What a figure wears, carries or has grown: headgear, arms, a pack, wings and a tail.
#include "meshgen/plans/plans.h"

namespace veld::skin {
namespace {

void add_hats(SkinRecipe& body) {
    const Basis& skull = body.frame.skull;
    const JointIndex head = body.rig.head;
    const auto ring = [&](float rise, float radius, Hue hue) {
        return Ring{skull(0, rise, -0.03F), radius * skull.unit, hue, head};
    };
    if (body.parts.helmet > 0) {
        body.add(
            Tube{{ring(0.2F, 0, Hue::metal), ring(0.16F, 1.16F, Hue::metal), ring(0.32F, 1.03F, Hue::metal),
                  ring(0.75F, 0.86F, Hue::metal), ring(1.05F, 0.5F, Hue::metal), ring(1.16F, 0, Hue::metal)},
                 leftward,
                 0.94F * body.shape.head_width,
                 upward},
            10, 6, Count::one);
        const Solid guard = body.add({{{skull(0, 0.1F, -0.05F), 0.98F * skull.unit, head},
                                       {skull(0, -0.5F, -0.05F), 0.88F * skull.unit, head}},
                                      0,
                                      0.93F * body.shape.head_width,
                                      0,
                                      2,
                                      Plane{skull(0, 0, 0.35F), forward}});
        body.paint_near(Hue::metal, guard, 0.003F);
        Leaf plume{skull(0, 1.1F, -0.1F),       {skull.origin},     head,
                   {{1, Hue::comb, Hue::comb}}, 0.25F * skull.unit, 0.25F * skull.unit};
        for (int point = 0; point < 7; ++point) {
            const Float3 way = lifted(0.95 + 0.3 * point) * (1.1F + 0.7F * body.parts.helmet);
            plume.outline.push_back(skull(0, way.y, way.z));
        }
        body.add(plume, 1, Count::one);
    } else if (const float brim = body.parts.hat; brim > 0) {
        body.add(Tube{{ring(0.55F, 0, Hue::horn), ring(0.4F, 1.1F + 0.75F * brim, Hue::horn),
                       ring(0.62F, 1.02F, Hue::leather), ring(0.8F, 0.95F, Hue::horn),
                       ring(1.22F, 0.68F, Hue::horn), ring(1.34F, 0, Hue::horn)},
                      leftward,
                      body.shape.head_width,
                      upward},
                 10, 6, Count::one);
    }
}

void add_gear(SkinRecipe& body, Float3 hand) {
    const Armature& frame = body.frame;
    if (const float size = body.parts.shield; size > 0) {
        const Float3 middle = mix(frame[body.rig.arms[0].tip], hand, 0.5F) + Float3{0.035F, 0, 0.035F};
        body.add(Leaf{middle,
                      oval(middle, upward * (0.19F * size), Float3{-0.6F, 0, 0.8F} * (0.15F * size), 12),
                      body.rig.arms[0].tip,
                      {{0.22F, Hue::metal, Hue::leather},
                       {0.88F, Hue::marking, Hue::leather},
                       {1, Hue::metal, Hue::metal}},
                      0.03F,
                      0.002F},
                 1, Count::one);
    }
    if (const float size = body.parts.spear; size > 0) {
        const JointIndex arm = body.rig.arms[1].tip;
        const auto ring = [&](float along, float radius, Hue hue) {
            return Ring{Float3{-hand.x, hand.y, hand.z} + Float3{-0.07F, 1, 0.16F} * (along * size), radius,
                        hue, arm};
        };
        body.add(Tube{{ring(-0.33F, 0, Hue::leather), ring(-0.32F, 0.009F, Hue::leather),
                       ring(0.66F, 0.009F, Hue::metal), ring(0.7F, 0.024F, Hue::metal),
                       ring(0.82F, 0, Hue::metal)}},
                 5, 3, Count::one);
    }
    if (const float size = body.parts.pack; size > 0) {
        const JointIndex trunk = body.rig.body;
        const Float3 top = frame[trunk] + Float3{0, 0.72F * frame.reach, -frame.depth - 0.025F * size};
        const Solid pack =
            body.add({{{top, 0.05F * size, trunk}, {top - upward * (0.09F * size), 0.055F * size, trunk}},
                      0,
                      1.35F,
                      0.8F});
        body.paint_near(Hue::leather, pack, 0.003F);
        const float strap = 0.6F * frame.width;
        const float low = frame[trunk].y + 0.2F * frame.reach;
        const float high = frame[body.rig.neck].y + 0.012F;
        body.paint(Hue::leather, [=](Float3 at) {
            return std::max({std::abs(at.x - strap) - 0.011F, low - at.y, at.y - high});
        });
    }
}

void add_fairy_wings(SkinRecipe& body) {
    if (body.rig.wings.empty()) return;
    const JointIndex joint = body.rig.wings[0].root;
    const Hue hue = body.parts.lantern > 0 ? Hue::glow : Hue::wing;
    for (const auto& [way, half] :
         {std::pair{Float3{0.76F, 0.58F, -0.3F}, 0.25F}, {Float3{0.74F, -0.56F, -0.36F}, 0.16F}}) {
        const float size = half * body.parts.wings;
        const Float3 side = unit(cross(forward, way)) * (0.45F * size * body.shape.chord);
        Leaf wing{body.frame[joint] + way * size,
                  {},
                  joint,
                  {{0.86F, hue, hue}, {1, Hue::coat, Hue::coat}},
                  0.003F,
                  0.003F};
        // Narrow at its root.
        for (const Float3 round : oval({}, forward, leftward, 12))
            wing.outline.push_back(wing.middle + way * (size * round.z) +
                                   side * (round.x * (0.85F + 0.45F * round.z)));
        body.add(wing, 2);
    }
}

void add_barb(SkinRecipe& body) {
    if (body.rig.tail.empty()) return;
    const Armature& frame = body.frame;
    const JointIndex base = body.rig.tail[0];
    const JointIndex tip = body.rig.tail[1];
    const Float3 end = frame.tail_end;
    const Float3 bow = mix(frame[tip], end, 0.45F) + Float3{0, -0.03F, -0.045F};
    body.add(Tube{{{frame[base] + forward * 0.02F, 0.02F, Hue::coat, base},
                   {mix(frame[base], frame[tip], 0.5F) - upward * 0.02F, 0.015F, Hue::coat, base},
                   {frame[tip], 0.013F, Hue::coat, tip},
                   {bow, 0.011F, Hue::coat, tip},
                   {end, 0.009F, Hue::coat, tip}}},
             5, 3, Count::one);
    const Float3 along = unit(end - bow);
    body.add(Tube{{{end, 0, Hue::tip, tip},
                   {end - along * 0.015F, 0.04F, Hue::tip, tip},
                   {end + along * 0.085F, 0, Hue::tip, tip}},
                  leftward,
                  0.6F,
                  along},
             4, 4, Count::one);
}

}  // namespace

void add_outfit(SkinRecipe& body, Float3 hand) {
    add_hats(body);
    add_gear(body, hand);
    add_fairy_wings(body);
    add_barb(body);
}

}  // namespace veld::skin
