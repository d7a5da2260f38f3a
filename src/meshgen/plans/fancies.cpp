// What makes a figure a fairy or an imp.
#include "meshgen/plans/plans.h"

namespace veld::skin {
namespace {

/// A web between three fingers.
void add_bat_wings(SkinRecipe& body) {
    const JointIndex joint = body.rig.wings[0].root;
    const auto place = [&](float out, float up) {
        return body.frame[joint] + Float3{out, up, -0.35F * out} * (0.5F * body.parts.wings);
    };
    body.add(
        Leaf{place(0.42F, 0.28F),
             {place(0, 0), place(0.1F, -0.25F), place(0.25F, -0.08F), place(0.45F, -0.3F), place(0.58F, 0),
              place(0.85F, -0.12F), place(0.82F, 0.22F), place(1.05F, 0.3F), place(0.42F, 0.55F)},
             joint,
             {{1, Hue::tip, Hue::tip}},
             0.002F,
             0.002F},
        1);
    body.add(Tube{{{place(0, 0), 0.013F, Hue::coat, joint},
                   {place(0.42F, 0.55F), 0.011F, Hue::coat, joint},
                   {place(1.05F, 0.3F), 0, Hue::coat, joint}}},
             4);
    for (const Float3 tip : {place(0.45F, -0.3F), place(0.85F, -0.12F)})
        body.add(spike(place(0.42F, 0.55F), tip, 0.008F, Hue::coat, joint), 3);
}

void add_fairy_wings(SkinRecipe& body) {
    const JointIndex joint = body.rig.wings[0].root;
    const Hue hue = body.parts.lantern > 0 ? Hue::glow : Hue::wing;
    for (const auto& [way, half] :
         {std::pair{Float3{0.76F, 0.58F, -0.3F}, 0.25F}, {Float3{0.74F, -0.56F, -0.36F}, 0.16F}}) {
        const float size = half * body.parts.wings;
        const Float3 side = unit(cross(forward, way)) * (0.45F * size * body.shape.chord);
        Leaf wing{body.frame[joint] + way * size,
                  {},
                  joint,
                  {{0.3F, Hue::belly, Hue::belly}, {0.92F, hue, hue}, {1, Hue::belly, Hue::belly}},
                  0.003F,
                  0.003F};
        // Narrow at its root, and drawn out to a point.
        for (const Float3 round : oval({}, forward, leftward, 12))
            wing.outline.push_back(wing.middle + way * (size * round.z * (round.z > 0.99F ? 1.3F : 1)) +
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

/// Half of a ring of petals. Each goes `out` from the ring, and `up`.
void add_petal_ring(SkinRecipe& body, Float3 middle, Vec2f radii, float out, float up, JointIndex joint,
                    Hue hue, int count) {
    for (int petal = 0; petal < count; ++petal) {
        const Float3 round = lifted(pi * (petal + 0.5) / count);
        const Float3 root = middle + Float3{radii.x * round.y, 0, radii.z * round.z};
        const Float3 along = Float3{out * round.y, up, out * round.z};
        const Float3 side = Float3{round.z, 0, -round.y} * (0.3F * length(along));
        const Float3 belly = root + along * 0.45F + Float3{round.y, 0.3F, round.z} * (0.14F * length(along));
        body.add(Leaf{belly,
                      {root, belly - side, root + along, belly + side},
                      joint,
                      {{1, hue, hue}},
                      0.004F,
                      0.004F},
                 count > 3 ? 1 : 0);
    }
}

/// A skirt, a collar, and a flower in its hair.
void add_petals(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const Rig& rig = body.rig;
    const float size = body.parts.ruff;
    const Float3 waist = frame[rig.body] + upward * (0.2F * frame.reach);
    const Vec2f girth{0.8F * frame.width, 0.8F * frame.depth};
    add_petal_ring(body, waist, girth, 0.11F * size, -0.19F * size, rig.body, Hue::coat, 4);
    add_petal_ring(body, waist + upward * 0.005F, girth, 0.1F * size, -0.09F * size, rig.body, Hue::belly, 3);
    add_petal_ring(body, frame[rig.neck], {0.025F, 0.025F}, 0.07F * size, -0.035F * size, rig.body,
                   Hue::belly, 3);
    add_petal_ring(body, frame.skull(0, 1.22F, -0.1F), {0.004F, 0.004F}, 0.85F * frame.skull.unit,
                   -0.3F * frame.skull.unit, rig.head, Hue::coat, 3);
    body.add(spike(frame.skull(0, 1.1F, -0.1F), frame.skull(0, 1.75F, -0.35F), 0.12F * frame.skull.unit,
                   Hue::leather, rig.head),
             4, 0, Count::one);
}

void add_tresses(SkinRecipe& body) {
    const Basis& skull = body.frame.skull;
    const float size = body.parts.locks;
    for (const auto& [x, z, fall] :
         {std::tuple{0.82F, 0.3F, 0.75F}, {0.68F, -0.5F, 1.0F}, {0.22F, -0.8F, 1.15F}}) {
        const auto ring = [&](float spread, float y, float radius) {
            return Ring{skull(x * spread * body.shape.head_width, y, z * spread), radius * skull.unit,
                        Hue::mane, body.rig.head};
        };
        const float girth = z > 0 ? 0.17F : 0.34F;
        body.add(Tube{{ring(0.8F, 0.55F, girth), ring(1.05F, -0.2F, girth),
                       ring(0.98F, -0.3F - 0.7F * fall * size, 0.75F * girth),
                       ring(1.3F, -0.3F - 1.25F * fall * size, 0)}},
                 5);
    }
}

/// Over its crown and down its back.
void add_spines(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const Sdf sdf(body.masses);
    const auto spine = [&](Float3 inside, Float3 way, float size, JointIndex joint) {
        const Float3 root = sdf.surface(inside, way) - way * (0.2F * size);
        Tube blade = spike(root, root + way * (size * body.parts.crest), 0.4F * size, Hue::tip, joint);
        blade.width = 0.4F;
        body.add(blade, 4, 0, Count::one);
    };
    for (const double angle : {1.2, 1.7, 2.2, 2.7})
        spine(frame.skull.origin, lifted(angle), 0.55F * frame.skull.unit, body.rig.head);
    for (const float share : {0.25F, 0.5F, 0.75F})
        spine(frame[body.rig.body] + upward * (share * frame.reach), lifted(2.8), 0.05F, body.rig.body);
}

void add_digits(SkinRecipe& body, Float3 hand) {
    const bool claws = body.parts.teeth > 0;
    const float size = (claws ? 0.075F : 0.05F) * body.parts.fingers;
    const Hue skin = body.parts.tunic > 0 ? Hue::face : Hue::coat;
    const JointIndex arm = body.rig.arms[0].tip;
    for (const Float3 way :
         {Float3{0, -1, -0.3F}, {0.05F, -1.1F, 0.15F}, {0, -0.9F, 0.6F}, {-0.4F, -0.25F, 0.7F}})
        body.add(Tube{{{hand, 0.2F * size, skin, arm},
                       {hand + way * (0.7F * size), 0.13F * size, claws ? Hue::horn : skin, arm},
                       {hand + way * size - leftward * (0.2F * size), 0, skin, arm}}},
                 3);
    const RigLeg& leg = body.rig.legs[0];
    for (const float aside : {-0.014F, 0.014F})
        body.add(spike(leg.toe + Float3{claws ? aside : 0, 0.012F, 0.035F},
                       leg.toe + Float3{claws ? 2 * aside : 0, claws ? 0.004F : 0.035F, 0.095F}, 0.013F,
                       claws ? Hue::horn : Hue::feet, leg.foot),
                 4);
}

}  // namespace

void add_fancies(SkinRecipe& body, Float3 hand) {
    if (!body.rig.wings.empty()) (body.rig.tail.empty() ? add_fairy_wings : add_bat_wings)(body);
    add_barb(body);
    if (body.parts.ruff > 0) add_petals(body);
    if (body.parts.locks > 0) add_tresses(body);
    if (body.parts.crest > 0) add_spines(body);
    if (body.parts.fingers > 0) add_digits(body, hand);
}

}  // namespace veld::skin
