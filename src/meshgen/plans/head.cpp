// The head of a quadruped or a hopper, in units of its skull's radius.
#include <algorithm>

#include "meshgen/plans/plans.h"

namespace veld::skin {
namespace {

constexpr float lips = Muzzle::lips;

Float3 mound_of(const SkinRecipe& body) {
    return body.frame.skull(0.5F * body.shape.head_width,
                            lips + (1.06F + 0.12F * body.parts.eye_mounds) * body.shape.skull_depth, 0.38F);
}

/// How far ahead of the jaw's hinge the lips part.
float mouth_corner(const SkinRecipe& body, const Muzzle& muzzle) {
    return body.parts.hooves > 0 ? std::max(0.68F * muzzle.chin(), 0.72F) : 0.72F;
}

void add_teeth(SkinRecipe& body, const Muzzle& muzzle) {
    const Basis& skull = body.frame.skull;
    const Basis jaw = jaw_basis(body);
    const float unit = skull.unit;
    const float side = 0.62F * muzzle.radius * muzzle.width;
    const float chin = muzzle.chin() - 0.5F * muzzle.radius;
    if (const float size = body.parts.teeth; size > 0) {
        // A reptile's show outside its lips.
        const float bare = body.parts.scutes > 0 ? 1.5F : 1;
        for (const auto& [back, height] : {std::pair{0.04F, 0.22F}, {0.26F, 0.12F}, {0.44F, 0.14F}}) {
            const float x = side * bare * (1 + 0.55F * back / square(bare));
            const float upper = mix(muzzle.tip - 0.15F - 0.65F * muzzle.radius, 0.6F, back);
            const float lower = mix(chin - 0.1F, 0.5F, back);
            const float radius = (0.05F + 0.12F * height) * unit;
            body.add(spike(skull(x, lips + 0.08F, upper), skull(x, lips - height * size, upper), radius,
                           Hue::teeth, body.rig.head),
                     4);
            body.add(spike(jaw(0.7F * x, -0.06F, lower), jaw(0.7F * x, 0.8F * height * size, lower),
                           0.9F * radius, Hue::teeth, body.rig.jaw),
                     4);
        }
    }
    if (const float size = body.parts.tusks; size > 0 && body.rig.trunk.empty()) {
        // Above 1 they stand outside the lips.
        const float out = std::max(size - 1, 0.0F);
        const Float3 root{side * (1.05F + 0.3F * out), -0.08F, chin - 0.25F * out};
        const auto ring = [&](float x, float y, float z, float radius) {
            return Ring{jaw(root.x + x * out, root.y + y * size, root.z + z * size), radius * unit,
                        Hue::teeth, body.rig.jaw};
        };
        body.add(
            Tube{{ring(-0.1F, 0, 0, 0.11F), ring(0.3F, 0.22F, 0.03F, 0.09F), ring(0.4F, 0.55F, -0.05F, 0)}},
            5, out > 0 ? 3 : 0);
        body.add(spike(jaw(0.35F * side, -0.06F, chin + 0.1F), jaw(0.35F * side, 0.2F, chin + 0.17F),
                       0.07F * unit, Hue::teeth, body.rig.jaw),
                 4);
    }
    if (body.parts.teeth == 0 && body.parts.tusks == 0) return;
    const Float3 middle = jaw(0, 0.02F, 0.55F * chin + 0.2F);
    body.add(Leaf{middle,
                  oval(middle, jaw.ahead * (0.36F * chin * unit), leftward * (0.7F * side * unit), 8),
                  body.rig.jaw,
                  {{1, Hue::tongue, Hue::tongue}},
                  0.1F * unit},
             0, Count::one);
}

void paint_face(SkinRecipe& body, const Head& head, const Muzzle& muzzle) {
    const Basis skull = body.frame.skull;
    const Basis jaw = jaw_basis(body);
    const Parts& parts = body.parts;
    const auto within = [=](Float3 at) { return head.whole(at) / skull.unit - 0.25F; };
    if (const float size = parts.mask; size > 0) {
        body.paint(Hue::saddle, [=](Float3 at) {
            const Float3 local = skull.local(at);
            return std::max({within(at), local.x - size * (0.6F - 0.3F * local.z), -0.1F - local.y});
        });
        body.paint(Hue::belly, [=](Float3 at) {
            const Float3 local = skull.local(at);
            return std::max(within(at) - 0.35F,
                            local.y + 0.5F - size * (0.58F - 0.2F * std::abs(local.z - 0.45F)));
        });
    } else if (parts.belly > 0 && parts.mane == 0) {
        body.paint_near(Hue::belly, head.jaw, 0.07F * skull.unit);
    }
    if (parts.mask == 0 && (parts.belly * parts.nose > 0 || parts.stripes > 0) && body.pale_muzzle) {
        // A hunter's is pale below the nose, and a grazer's is a ring.
        const float from = muzzle.tip - 0.3F - 0.85F * muzzle.radius;
        const float top = parts.teeth > 0 ? lips + 0.85F * muzzle.radius : 2;
        body.paint(Hue::muzzle, [=](Float3 at) {
            const Float3 local = skull.local(at);
            const float ahead = head.jaw(at) < 0.1F * skull.unit ? jaw.local(at).z + 0.15F : local.z;
            return std::max(
                {within(at), from - ahead + 0.6F * square(std::max(local.y - lips, 0.0F)), local.y - top});
        });
    }
    if (const float size = parts.blaze; size > 0)
        body.paint(Hue::belly, [=](Float3 at) {
            const Float3 local = skull.local(at);
            return std::max({within(at), local.x - size * (0.17F + 0.1F * std::abs(local.z - 1.1F)),
                             0.25F - local.z, local.z - muzzle.tip + 0.35F, lips + 0.25F - local.y});
        });
    paint_mouth(body, mouth_corner(body, muzzle), body.rig.trunk.empty() ? muzzle.tip + 0.2F : muzzle.chin(),
                0.02F);
}

}  // namespace

Head mould_head(SkinRecipe& body, bool boxy) {
    const Basis& skull = body.frame.skull;
    const float unit = skull.unit;
    const JointIndex head = body.rig.head;
    const Muzzle muzzle(body.shape);
    const float blunt = boxy ? 1 : saturate(0.4F + 0.25F * (body.shape.muzzle_girth - 1));
    const float soft = boxy ? 0 : unit;
    body.gape = 0.42F;
    const Basis jaw = jaw_basis(body);
    const auto first = std::ssize(body.masses);

    const float deep = body.shape.skull_depth;
    body.add({{{skull(0, lips + 0.53F * deep, -0.12F), 0.92F * deep * unit, head},
               {skull(0, lips + 0.6F * deep, 0.2F), 0.85F * deep * unit, head}},
              0.45F * soft,
              0.95F * body.shape.head_width / deep,
              boxy ? 1 : 0.15F,
              4});
    // A grazer's face runs straight from its brow, and a hunter's has a stop.
    const float bridge = (body.parts.hooves > 0 ? 0.64F : 0.52F) * deep;
    body.add({{{skull(0, bridge + lips - 0.24F * deep, 0.6F), bridge * unit, head},
               {muzzle.end(skull), muzzle.radius * unit, head}},
              0.22F * soft,
              muzzle.width * 0.95F,
              blunt,
              3,
              Plane{skull(0, lips, 0), skull.way(-upward)}});
    const float chin = 0.72F * muzzle.radius;
    const Solid lower = body.add({{{jaw(0, -0.02F, 0.25F), 0.48F * deep * unit, body.rig.jaw},
                                   {jaw(0, 0, muzzle.chin() - chin), chin * unit, body.rig.jaw}},
                                  0.14F * soft,
                                  muzzle.width * 1.08F,
                                  blunt,
                                  2,
                                  Plane{jaw.origin, jaw.way(upward)}});
    if (body.parts.hooves > 0) {
        // A grazer's cheeks close the back of its mouth.
        const float corner = mouth_corner(body, muzzle);
        const auto cheek = [&](float ahead, float radius) {
            const Basis between{jaw.origin, unit, skull.way(lifted(-body.gape / 2))};
            return Knot{between(0, 0, ahead), radius * unit, head};
        };
        body.add({{cheek(0.4F, 0.5F * deep), cheek(corner - 0.3F, 0.3F + 0.3F * muzzle.radius)},
                  0.1F * soft,
                  muzzle.width,
                  0,
                  2});
    }
    if (const float size = body.parts.eye_mounds; size > 0) {
        body.add({{{mound_of(body), (0.17F + 0.14F * size) * unit, head}}, 0.15F * unit, 1, 0, 3});
        if (body.parts.tusks > 0)
            body.add({{{muzzle.end(skull) +
                            skull.way({0.42F * muzzle.width, 0.66F, 0.45F}) * (muzzle.radius * unit),
                        0.2F * unit, head}},
                      0.15F * unit});
    }
    if (!body.rig.trunk.empty()) mould_trunk_and_tusks(body);
    return {Sdf({body.masses.begin() + first, body.masses.end()}), lower};
}

void dress_head(SkinRecipe& body, const Head& head) {
    const Basis& skull = body.frame.skull;
    const Muzzle muzzle(body.shape);
    paint_face(body, head, muzzle);
    const bool hunts = body.parts.teeth > 0;
    Eye eye{skull(0, lips + 0.6F * body.shape.skull_depth, 0.15F),
            skull.way(hunts ? Float3{0.55F, 0.34F, 0.8F} : Float3{0.85F, 0.26F, 0.5F}),
            (hunts ? 0.11F : 0.13F) * body.shape.eyes * skull.unit,
            hunts ? 1.6F : 1.2F,
            0.55F,
            Hue::eye,
            hunts ? 0.38F : 0};
    if (body.parts.eye_mounds > 0) {
        eye.from = mound_of(body);
        eye.width = 1;
        eye.way = skull.way({0.8F, 0.3F, 0.6F});
    }
    add_eyes(body, eye);
    dress_muzzle(body);
    add_teeth(body, muzzle);
    if (!body.rig.ears.empty())
        add_ears(body, body.frame[body.rig.ears[0]], body.rig.ears[0], 0.3F, body.ear_turn, 1);
    add_crown(body);
}

}  // namespace veld::skin
