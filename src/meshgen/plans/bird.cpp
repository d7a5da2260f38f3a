// A bird, level as in flight, with its wings spread. The unit is about its length.
#include <algorithm>

#include "meshgen/plans/plans.h"

namespace veld::skin {
namespace {

constexpr Float3 chordwise{0, incidence, 1};

/// Measures a wing out from its root.
class Wing {
public:
    explicit Wing(const SkinRecipe& body)
        : limb_(body.rig.wings[0]),
          root_(body.frame[limb_.root]),
          span_(0.7F * body.shape.span),
          chord_(0.32F * body.shape.chord),
          root_chord_(std::min(chord_, 1.52F * body.frame.depth)),
          sweep_(body.shape.sweep),
          wrist_((body.frame[limb_.tip].x - root_.x) / span_) {}

    [[nodiscard]] float wrist() const { return wrist_; }

    /// `depth` into the flank. It narrows there, so that the folded wing has a round shoulder.
    [[nodiscard]] Rib socket(float depth, float breadth) const {
        const Float3 middle = root_ - Float3{depth, 0, 0.08F * root_chord_};
        const Float3 half = chordwise * (breadth * root_chord_ / 2);
        return {middle + half, middle - half, limb_.root, limb_.root, 0.012F};
    }

    /// `out` of the way to the tip. `notch` shortens it, between two feathers.
    [[nodiscard]] Rib rib(float out, float notch = 0) const {
        const float arm = saturate(out / wrist_);
        const float hand = saturate((out - wrist_) / (1 - wrist_));
        const float ahead =
            0.42F * root_chord_ + 0.1F * chord_ * arm - chord_ * square(hand) * (0.38F + 0.55F * sweep_);
        const float taper =
            mix(std::sqrt(1 - 0.9F * square(hand) * hand), 1 - 0.95F * hand * (0.6F + 0.4F * hand), sweep_);
        const float chord = mix(root_chord_, chord_ * (1 - 0.1F * sweep_), arm) * taper * (1 - notch);
        const Float3 leading = root_ + leftward * (out * span_) + chordwise * ahead;
        return {leading, leading - chordwise * chord, out < wrist_ ? limb_.root : limb_.tip,
                out <= wrist_ ? limb_.root : limb_.tip, 0.018F * (1 - out)};
    }

private:
    RigLimb limb_;
    Float3 root_;
    float span_;
    float chord_;
    float root_chord_;
    float sweep_;
    float wrist_;
};

void add_wings(SkinRecipe& body) {
    const Wing wing(body);
    const float fingers = body.parts.fingers;
    const float end = 1 - 0.22F * fingers;
    const bool barred = body.parts.stripes > 0;
    const Hue below = body.parts.fingers > 0 ? Hue::belly : Hue::wing;
    constexpr std::size_t arm_ribs = 4;
    constexpr std::size_t hand_ribs = 6;
    const float wide = body.frame.width;
    constexpr std::size_t wrist = arm_ribs + 2;
    Vane vane{{wing.socket(0.45F * wide, 0.35F), wing.socket(0.28F * wide, 0.8F), wing.rib(0)},
              {0, 0.3F, 0.41F, 0.7F, 1},
              [=](std::size_t rib, std::size_t cut, bool above) {
                  // The dark of the tip runs further in along the trailing edge.
                  if (rib + std::array<std::size_t, 4>{0, 1, 2, 4}[cut] >= wrist + hand_ribs - 2)
                      return Hue::tip;
                  if (cut == 1 && barred && rib > 1 && rib <= wrist) return Hue::marking;
                  if (!above) return below;
                  return cut == 0 || rib < 2 ? Hue::coat : Hue::wing;
              }};
    for (std::size_t rib = 1; rib <= arm_ribs + hand_ribs; ++rib) {
        const float out = rib <= arm_ribs
                              ? wing.wrist() * (static_cast<float>(rib) / arm_ribs)
                              : mix(wing.wrist(), end, static_cast<float>(rib - arm_ribs) / hand_ribs);
        vane.ribs.push_back(wing.rib(out, rib % 2 == 1 ? 0.07F : 0));
    }
    body.trim(body.full, shell_of(vane));
    const Vane plain{{wing.socket(0.5F * wide, 0.9F), wing.rib(wing.wrist()), wing.rib(0.8F), wing.rib(1)},
                     {0, 1},
                     [=](std::size_t rib, std::size_t /*cut*/, bool above) {
                         return rib == 2 ? Hue::tip : (above ? Hue::wing : below);
                     }};
    body.trim(body.minimal, shell_of(plain));
    if (fingers == 0) return;
    constexpr int count = 5;
    const Rib last = vane.ribs.back();
    for (int finger = 0; finger < count; ++finger) {
        const float share = static_cast<float>(finger) / count;
        const Float3 front = mix(last.leading, last.trailing, share);
        const Float3 back = mix(last.leading, last.trailing, share + 1.0F / count);
        const Float3 out =
            Float3{1 - 0.55F * square(share), 0, 0.05F - 0.7F * share} * (0.17F * fingers * body.shape.span);
        body.trim(body.full,
                  shell_of(Vane{{{front, back, last.joint},
                                 {front + out * 0.8F, mix(front, back, 0.85F) + out * 0.8F, last.joint},
                                 {mix(front, back, 0.5F) + out, mix(front, back, 0.5F) + out, last.joint}},
                                {0, 1},
                                [](std::size_t, std::size_t, bool) { return Hue::tip; }}));
    }
}

/// It lies along the flank, and its tip crosses the rump. Until its joint is scaled up it hides in the body.
void add_folded_wing(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const JointIndex joint = body.rig.folded_wings;
    const Float3 middle = frame[joint];
    const Sdf sdf(body.masses);
    const float depth = frame.depth;
    const float shoulder = 0.22F * frame.reach + 0.45F * depth;
    const float tip = -frame.reach - 0.16F * body.shape.span * std::min(body.shape.span, 1.0F);
    const Float3 rump = frame[body.rig.tail[0]];
    const auto ring = [&](float along, float radius, Hue hue) {
        const float z = mix(shoulder, tip, along);
        const Float3 axis{0, mix(middle.y, rump.y, saturate(z / rump.z)), std::max(z, rump.z)};
        Float3 at = sdf.surface(axis, {1, 0.25F + 0.5F * square(along), 0});
        at = {at.x * mix(0.93F, 0.5F, saturate((rump.z - z) / depth)), at.y, z};
        return Ring{mix(middle, at, 1 / shown_folded_wings), radius * depth / shown_folded_wings, hue, joint};
    };
    const Hue bar = body.parts.stripes > 0 ? Hue::marking : Hue::wing;
    const Float3 outward = unit({1, 0.42F, 0});
    const Tube wing{{ring(0, 0, Hue::coat), ring(0.06F, 0.36F, Hue::coat), ring(0.2F, 0.6F, Hue::wing),
                     ring(0.36F, 0.64F, bar), ring(0.42F, 0.62F, Hue::wing), ring(0.66F, 0.44F, Hue::tip),
                     ring(0.84F, 0.24F, Hue::tip), ring(1, 0, Hue::tip)},
                    outward,
                    0.36F,
                    -forward};
    body.add(wing, 8);
    if (body.shape.walks)
        body.trim(body.minimal,
                  shell_of(Tube{{ring(0, 0, Hue::wing), ring(0.3F, 0.7F, Hue::wing), ring(1, 0, Hue::tip)},
                                outward,
                                0.4F,
                                -forward},
                           4));
}

void add_fan(SkinRecipe& body) {
    const JointIndex tail = body.rig.tail[0];
    const Float3 dock = body.frame[tail];
    const Float3 back = body.frame.tail_end - dock;
    const float half = 0.115F * body.shape.tail_girth;
    const auto rib = [&](float out, float notch) {
        const float reach = 1 - body.shape.tail_fork * 0.6F * (1 - std::abs(out)) -
                            (1 - body.shape.tail_fork) * 0.1F * square(out) - notch;
        return Rib{dock + leftward * (0.045F * out),
                   dock + back * reach + Float3{half * out, -0.35F * half * square(out), 0}, tail, tail,
                   0.008F};
    };
    const auto hue = [](std::size_t /*rib*/, std::size_t cut, bool /*above*/) {
        return cut == 0 ? Hue::tail : Hue::tip;
    };
    Vane fan{{}, {0, 0.84F, 1}, hue};
    for (int feather = -4; feather <= 4; ++feather)
        fan.ribs.push_back(rib(static_cast<float>(feather) / 4, feather % 2 == 0 ? 0 : 0.03F));
    body.trim(body.full, shell_of(fan), Count::one);
    body.trim(body.minimal, shell_of(Vane{{rib(-1, 0), rib(1, 0)}, {0, 1}, hue}), Count::one);
}

/// Feathers that rise from the rump in a fan, seen from the side.
void add_plumes(SkinRecipe& body) {
    const JointIndex tail = body.rig.tail[0];
    const Float3 dock = body.frame[tail];
    const Basis fan{dock, length(body.frame.tail_end - dock) * body.parts.plumes,
                    unit(body.frame.tail_end - dock)};
    for (int feather = 0; feather < 4; ++feather) {
        const auto rank = static_cast<float>(feather);
        const Float3 along = fan.way(lifted(-0.42 + 0.3 * feather)) + leftward * (0.06F * rank);
        const float half = (0.62F - 0.04F * rank) * fan.unit;
        const Float3 middle = dock + along * half + leftward * (0.012F + 0.008F * rank);
        body.add(Leaf{middle,
                      oval(middle, along * half, cross(leftward, along) * (0.3F * half), 8),
                      tail,
                      {{1, Hue::tail, Hue::tail}},
                      0.02F,
                      0.02F},
                 2);
    }
}

void add_beak(SkinRecipe& body) {
    const Basis& skull = body.frame.skull;
    const float tip = 0.95F + 0.85F * body.shape.muzzle;
    const float girth = 0.3F * body.shape.muzzle_girth;
    const float hook = body.parts.hook;
    const Hue end = hook > 0 ? Hue::nose : Hue::beak;
    const auto ring = [&](float y, float z, float radius, Hue hue, JointIndex joint) {
        return Ring{skull(0, y, z), radius * skull.unit, hue, joint};
    };
    const JointIndex head = body.rig.head;
    const JointIndex jaw = body.rig.jaw;
    const unsigned sides = body.shape.walks ? 4 : 0;
    if (body.parts.bill > 0) {
        const float broad = 1 + 1.3F * body.parts.bill;
        body.add(Tube{{ring(0.02F, 0.7F, 1.3F * girth, Hue::beak, head),
                       ring(-0.14F, mix(0.95F, tip, 0.3F), 0.62F * girth, Hue::beak, head),
                       ring(-0.26F, tip - 0.22F, 0.5F * girth, Hue::beak, head),
                       ring(-0.3F, tip - 0.05F, 0.34F * girth, Hue::beak, head),
                       ring(-0.3F, tip, 0, Hue::beak, head)},
                      leftward,
                      0.8F * broad * body.shape.muzzle_width},
                 8, sides, Count::one);
        return body.add(Tube{{ring(-0.34F, 0.6F, 0.5F * girth, Hue::beak, jaw),
                              ring(-0.38F, tip - 0.3F, 0.33F * girth, Hue::beak, jaw),
                              ring(-0.38F, tip - 0.1F, 0, Hue::beak, jaw)},
                             leftward,
                             broad * body.shape.muzzle_width},
                        6, 0, Count::one);
    }
    body.add(Tube{{ring(-0.02F, 0.7F, 1.1F * girth, Hue::beak, head),
                   ring(-0.05F, mix(0.95F, tip, 0.35F), 0.8F * girth, end, head),
                   ring(-0.12F - 0.06F * hook, mix(0.95F, tip, 0.75F + 0.15F * hook),
                        (0.36F + 0.2F * hook) * girth, end, head),
                   ring(-0.2F - 0.42F * hook, tip, 0, end, head)},
                  leftward,
                  body.shape.muzzle_width},
             6, sides, Count::one);
    body.add(Tube{{ring(-0.3F, 0.6F, 0.8F * girth, Hue::beak, jaw),
                   ring(-0.27F, mix(0.95F, tip, 0.35F), 0.5F * girth, Hue::beak, jaw),
                   ring(-0.25F, tip - 0.1F - 0.1F * hook, 0, Hue::beak, jaw)},
                  leftward,
                  1.2F * body.shape.muzzle_width},
             6, 0, Count::one);
}

void add_headgear(SkinRecipe& body) {
    const Basis& skull = body.frame.skull;
    const JointIndex head = body.rig.head;
    if (const float size = body.parts.crest; size > 0) {
        body.add(Tube{{{skull(0, 0.55F, 0.2F), 0.5F * skull.unit, Hue::mane, head},
                       {skull(0, 1 + 0.7F * size, -0.9F * size), 0, Hue::mane, head}},
                      leftward,
                      0.6F},
                 6, 3, Count::one);
    }
    const float size = body.parts.comb;
    if (size == 0) return;
    Leaf comb{skull(0, 0.8F, 0.2F), {}, head, {{1, Hue::comb, Hue::comb}}, 0.22F * skull.unit,
              0.22F * skull.unit};
    constexpr std::array rises{-0.1F, 0.5F, 0.32F, 0.8F, 0.45F, 0.95F, 0.5F, 0.85F, 0.3F, -0.2F};
    for (std::size_t point = 0; point < rises.size(); ++point) {
        const Float3 way = lifted(0.45 + 0.2 * static_cast<double>(point)) * (0.95F + rises[point] * size);
        comb.outline.push_back(skull(0, way.y, way.z));
    }
    comb.outline.push_back(skull.origin);
    body.add(comb, 1, Count::one);
    Tube wattle = ball(skull(0.16F, -0.5F - 0.3F * size, 0.8F), 0.36F * size * skull.unit, Hue::comb, head);
    wattle.width = 0.45F;
    body.add(wattle, 6);
}

void add_shanks(SkinRecipe& body) {
    const RigLeg& leg = body.rig.legs[0];
    const Armature& frame = body.frame;
    const float girth = 0.0105F * body.shape.leg_girth;
    const Float3 heel = leg.toe + Float3{0, girth, -0.01F};
    body.add(Tube{{{frame[leg.lower], 1.6F * girth, Hue::legs, leg.lower},
                   {frame[leg.foot], 1.15F * girth, Hue::legs, leg.foot},
                   {heel, girth, Hue::legs, leg.foot}}},
             5, body.shape.walks ? 3 : 0);
    const float toe = 0.045F + 2.5F * girth;
    for (const Float3 way :
         {Float3{0, 0, 1}, Float3{0.6F, 0, 0.72F}, Float3{-0.55F, 0, 0.72F}, Float3{0, 0, -0.6F}})
        body.add(spike(heel, heel + way * toe - upward * girth, 1.1F * girth, Hue::legs, leg.foot), 4,
                 body.shape.walks && way.z > 0 ? 3 : 0);
    if (body.parts.bill > 0) {
        const Float3 sole = heel - upward * (0.5F * girth);
        body.add(Leaf{sole + forward * (0.5F * toe),
                      {sole, sole + Float3{-0.55F, 0, 0.72F} * toe, sole + forward * toe,
                       sole + Float3{0.6F, 0, 0.72F} * toe},
                      leg.foot,
                      {{1, Hue::legs, Hue::legs}}},
                 1);
    }
    if (!body.shape.walks && body.parts.hook == 0) return;
    const Float3 drumstick = mix(frame[leg.lower], frame[leg.foot], 0.82F);
    body.add({{{mix(frame[leg.upper], frame[leg.lower], 0.5F), 0.42F * frame.depth, leg.lower},
               {drumstick, 1.7F * girth, leg.lower}},
              0.02F,
              0.85F});
}

}  // namespace

void plans::bird(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const Rig& rig = body.rig;
    const Basis skull = frame.skull;
    const float depth = frame.depth;
    const Float3 middle = frame[rig.body];
    const Float3 dock = frame[rig.tail[0]];
    body.least_triangles = body.shape.walks ? 120 : 44;
    body.add({{{middle + forward * (0.22F * frame.reach), depth, rig.body},
               {middle - forward * (0.3F * frame.reach), 0.88F * depth * body.shape.waist, rig.body},
               {dock, 0.42F * depth, rig.tail[0]},
               {mix(dock, frame.tail_end, 0.3F + 0.15F * body.parts.plumes), 0.14F * depth, rig.tail[0]}},
              0,
              frame.width / depth});
    const float throat = 0.88F * skull.unit * body.shape.neck_girth;
    const Solid neck = body.add({{{frame[rig.neck], std::min(1.45F * throat, 0.8F * depth), rig.neck},
                                  {frame[rig.head], throat, rig.head}},
                                 0.05F,
                                 0.95F});
    const Solid head = body.add({{{skull(0, 0.02F, -0.05F), 0.98F * skull.unit, rig.head},
                                  {skull(0, -0.08F, 0.55F), 0.5F * skull.unit, rig.head}},
                                 0.03F,
                                 0.9F * body.shape.head_width,
                                 0,
                                 2.5F});
    add_shanks(body);

    if (const float size = body.parts.belly; size > 0) {
        body.paint_near(Hue::belly,
                        Solid({{{skull(0, -1.15F, 0.45F), 0.62F * skull.unit * size},
                                {middle + Float3{0, -0.85F * depth, 0.22F * frame.reach + 0.5F * depth},
                                 0.75F * depth * size},
                                {dock - upward * (0.85F * depth), 0.6F * depth * size}},
                               0,
                               1.3F}),
                        0);
    }
    paint_spots(body, middle + forward * (0.4F * frame.reach), dock, 11, 0.022F);
    const Plane collar{mix(frame[rig.neck], frame[rig.head], 0.9F - 0.4F * body.parts.ruff),
                       unit(frame[rig.neck] - frame[rig.head])};
    if (body.parts.ruff > 0)
        body.paint(body.parts.comb > 0 ? Hue::face : Hue::mane,
                   [=](Float3 at) { return std::max(neck(at) - 0.04F, collar.above(at)); });
    if (body.parts.ruff > 0 || body.parts.belly == 0) body.paint_near(Hue::face, head, 0.012F);
    if (const float size = body.parts.mask; size > 0)
        body.paint(Hue::saddle, [=](Float3 at) {
            return std::max(head(at) - 0.02F, (0.85F - 0.4F * size - skull.local(at).y) * skull.unit);
        });

    paint_collar(body);

    add_eyes(body,
             {skull.origin, skull.way({0.82F, 0.24F, 0.52F}), 0.17F * body.shape.eyes * skull.unit, 1, 0.6F});
    add_beak(body);
    add_headgear(body);
    add_wings(body);
    add_folded_wing(body);
    if (body.parts.tail == 0) return;
    if (body.parts.plumes > 0) return add_plumes(body);
    add_fan(body);
}

}  // namespace veld::skin
