// A fish, or with `gills` a shark. The unit is about a usual fish's length.
#include <algorithm>

#include "meshgen/plans/plans.h"

namespace veld::skin {
namespace {

/// A fin that stands on the middle line. `outline` is x ahead and y up from `base`, in `size`s.
void add_keel(SkinRecipe& body, Float3 base, float size, std::initializer_list<Vec2f> outline, Vec2f middle,
              JointIndex joint, Hue hue, std::size_t step) {
    const auto at = [&](Vec2f point) { return base + Float3{0, point.z, point.x} * size; };
    const float thickness = std::abs(size) * (0.03F + 0.06F * body.parts.gills);
    Leaf fin{at(middle), {}, joint, {{1, hue, hue}}, thickness, thickness};
    for (const Vec2f point : outline) fin.outline.push_back(at(point));
    body.add(fin, step, Count::one);
}

void add_fins(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const Rig& rig = body.rig;
    const float depth = frame.depth;
    const float stiff = body.parts.gills;
    const Sdf sdf(body.masses);
    const auto rim = [&](float along, float side) {
        return sdf.surface(forward * (along * frame.reach), upward * side);
    };
    if (const float size = body.parts.dorsal * depth * 0.8F; size > 0 && stiff > 0) {
        add_keel(body, rim(0.12F, 1), size,
                 {{0.62F, -0.2F},
                  {0.2F, 0.5F},
                  {-0.2F, 0.9F},
                  {-0.52F, 1.05F},
                  {-0.42F, 0.5F},
                  {-0.45F, 0.12F},
                  {-0.7F, -0.15F}},
                 {0, 0}, rig.body, Hue::wing, 1);
        add_keel(body, rim(-0.62F, 1), 0.3F * size, {{0.7F, -0.2F}, {-0.7F, 0.85F}, {-0.7F, -0.4F}},
                 {-0.1F, 0}, rig.tail[1], Hue::wing, 0);
    } else if (size > 0) {
        add_keel(body, rim(0.02F, 1), size,
                 {{0.85F, -0.2F},
                  {0.35F, 0.62F},
                  {-0.15F, 0.62F},
                  {-0.7F, 0.4F},
                  {-1.15F, 0.05F},
                  {-0.85F, -0.45F}},
                 {0, -0.05F}, rig.body, Hue::wing, 1);
    }
    add_keel(body, rim(-0.58F, -1), depth * (0.6F - 0.2F * stiff),
             {{0.7F, 0.1F}, {-0.35F, -0.75F}, {-0.8F, -0.4F}, {-0.6F, 0.5F}}, {0, 0}, rig.tail[1], Hue::wing,
             0);
    if (body.parts.tail > 0) {
        const float notch = -1.15F + 0.68F * body.shape.tail_fork;
        const float lower = 1 - 0.35F * stiff;
        add_keel(body, frame.tail_end + forward * (0.25F * depth), depth * body.parts.tail,
                 {{0.3F, 0},
                  {0.05F, 0.18F},
                  {-0.5F, 0.72F},
                  {-1.2F, 1.05F + 0.15F * stiff},
                  {mix(-1.2F, notch, 0.6F), 0.42F},
                  {notch, 0},
                  {mix(-1.2F * lower, notch, 0.6F), -0.42F * lower},
                  {-1.2F * lower, -1.05F * lower},
                  {-0.5F * lower, -0.72F * lower},
                  {0.05F, -0.18F}},
                 {-0.15F, 0}, rig.tail[2], Hue::tail, 1);
    }

    const JointIndex fin = rig.wings[0].root;
    const Float3 root = frame[fin];
    const Float3 out = Float3{0.8F, -0.35F, -0.55F} * (0.72F * depth * body.shape.span);
    const Float3 chord = forward * (0.2F * depth * body.shape.chord * (1 + stiff));
    const float blunt = 1.3F * (1 - body.shape.sweep);
    body.add(Leaf{root + out * 0.3F,
                  {root + chord - leftward * 0.02F, root + out * 0.55F + chord * 0.95F, root + out,
                   root + out * 0.8F - chord * blunt, root - chord - leftward * 0.02F},
                  fin,
                  {{1, Hue::wing, stiff > 0 ? Hue::belly : Hue::wing}},
                  0.01F,
                  0.006F},
             1);
    const Float3 hip = sdf.surface(forward * (-0.2F * frame.reach), {0.4F, -1, 0});
    body.add(Leaf{hip,
                  {hip + Float3{0, 0.1F, 0.3F} * depth, hip + Float3{0.22F, -0.3F, -0.38F} * depth,
                   hip + Float3{0, 0.15F, -0.25F} * depth},
                  rig.tail[0],
                  {{1, Hue::wing, Hue::wing}},
                  0.004F,
                  0.004F},
             0);
}

/// Rows of teeth round both jaws.
void add_jaws(SkinRecipe& body, float chin) {
    const Basis lower = jaw_basis(body);
    const Basis upper{lower.origin, lower.unit, body.frame.skull.ahead};
    const float size = 0.2F * body.parts.teeth;
    const float wide = 0.62F * body.frame.width / body.frame.depth;
    for (int tooth = 0; tooth < 5; ++tooth) {
        const Float3 round = lifted(0.16 + 0.3 * tooth);
        const float x = wide * round.y;
        const float z = mix(0.55F, chin - 0.15F, round.z);
        body.add(spike(upper(1.1F * x, 0.05F, z + 0.06F), upper(1.05F * x, -size, z), 0.085F * upper.unit,
                       Hue::teeth, body.rig.head),
                 3);
        body.add(spike(lower(0.9F * x, -0.05F, z - 0.04F), lower(0.9F * x, size, z - 0.06F),
                       0.075F * upper.unit, Hue::teeth, body.rig.jaw),
                 3);
    }
}

void paint_scales(SkinRecipe& body) {
    const Parts parts = body.parts;
    const float depth = body.frame.depth;
    const float reach = body.frame.reach;
    const float gill = body.frame[body.rig.head].z;
    if (parts.stripes > 0) {
        body.paint(Hue::marking, [=](Float3 at) {
            return std::max({banded(at.z, 0.16F * parts.stripes, 0.5F) + 0.035F * (0.5F - at.y / depth),
                             at.z - gill + 0.03F, -0.8F * reach - at.z});
        });
    }
    paint_spots(body, forward * gill, forward * (-0.7F * reach), 9, 0.02F);
    const auto taper = [=](Float3 at) { return 1 - 0.75F * square(saturate(std::abs(at.z / reach - 0.1F))); };
    if (parts.saddle > 0)
        body.paint(Hue::saddle,
                   [=](Float3 at) { return depth * (1 - 0.48F * parts.saddle) * taper(at) - at.y; });
    if (parts.belly > 0)
        body.paint(Hue::belly,
                   [=](Float3 at) { return at.y + depth * (1 - 0.58F * parts.belly) * taper(at); });
    const float slits = parts.gills > 0 ? 0.75F * depth : 0;
    body.paint(parts.gills > 0 ? Hue::marking : Hue::saddle, [=](Float3 at) {
        const float bowed = at.z - gill - 0.35F * slits - 0.4F * square(at.y) / depth;
        const float line = slits > 0 ? std::max(banded(bowed, slits / 4, 0.32F), std::abs(bowed) - slits / 2)
                                     : std::abs(bowed) - 0.006F;
        return std::max(line, std::abs(at.y - 0.05F * depth) - (slits > 0 ? 0.33F : 0.55F) * depth);
    });
}

}  // namespace

void plans::fish(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const Rig& rig = body.rig;
    const Basis& skull = frame.skull;
    const float depth = frame.depth;
    const float reach = frame.reach;
    const float wide = frame.width / depth;
    const float snout = 0.1F + 1.02F * body.shape.muzzle;
    body.least_triangles = 70;
    body.add({{{forward * (0.42F * reach), 0.88F * depth, rig.body},
               {forward * (0.12F * reach), depth, rig.body},
               {frame[rig.tail[0]], 0.92F * depth * body.shape.waist, rig.tail[0]},
               {frame[rig.tail[1]], 0.55F * depth, rig.tail[1]},
               {frame[rig.tail[2]], 0.22F * depth, rig.tail[2]},
               {frame.tail_end, 0.15F * depth, rig.tail[2]}},
              0,
              wide});

    body.gape = 0.4F;
    const Basis jaw = jaw_basis(body);
    const float chin = snout * (0.98F - 0.25F * body.parts.gills);
    const float nose = 0.42F - 0.24F * body.parts.gills;
    body.add(
        {{{forward * (0.42F * reach), 0.86F * depth, rig.head},
          {skull(0, 0.03F, 0.1F), 0.92F * skull.unit, rig.head},
          {skull(0, -0.22F + 0.22F * body.parts.gills, snout - 0.5F * nose), nose * skull.unit, rig.head}},
         0.01F,
         wide,
         0,
         2,
         Plane{jaw.origin, -upward}});
    body.add({{{frame[rig.head] + upward * (-0.1F * depth), 0.75F * depth, rig.jaw},
               {jaw(0, 0.1F, 0.2F), 0.62F * skull.unit, rig.jaw},
               {jaw(0, 0.06F, chin - 0.15F), 0.26F * skull.unit, rig.jaw}},
              0.012F,
              1.2F * wide,
              0,
              2,
              Plane{jaw.origin, jaw.way(upward)}});

    paint_scales(body);
    paint_mouth(body, 0.62F - 0.3F * body.parts.gills, chin + 0.05F, 0.02F);
    if (body.parts.teeth > 0) add_jaws(body, chin);
    add_eyes(
        body,
        {skull(0, 0.15F, 0.48F * snout), {1, 0.15F, 0.15F}, 0.19F * body.shape.eyes * skull.unit, 1, 0.62F});
    add_fins(body);
}

}  // namespace veld::skin
