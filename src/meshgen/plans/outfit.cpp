// What a figure wears or carries: headgear, arms and a pack.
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

}  // namespace

void add_outfit(SkinRecipe& body, Float3 hand) {
    add_hats(body);
    add_gear(body, hand);
}

}  // namespace veld::skin
