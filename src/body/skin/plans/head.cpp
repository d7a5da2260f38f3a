// The head of a quadruped or a hopper, in units of its skull's radius.
#include <algorithm>

#include "body/skin/plans/plans.h"

namespace veld::skin {
namespace {

/// The height of the line between the lips.
constexpr float lips = -0.5F;

struct Muzzle {
    float tip;     ///< How far ahead it ends.
    float radius;  ///< Of its end.
    float width;

    explicit Muzzle(const BodyShape& shape)
        : tip(0.9F + 1.35F * shape.muzzle), radius(0.36F * shape.muzzle_girth), width(shape.muzzle_width) {}

    /// The middle of its end.
    [[nodiscard]] Float3 end(const Basis& skull) const { return skull(0, lips + 0.55F * radius, tip - radius); }
    /// From the jaw's hinge.
    [[nodiscard]] float chin() const { return tip - 0.27F; }
};

Float3 mound_of(const Sculpture& body) {
    return body.frame.skull(0.5F * body.shape.head_width, 0.52F + 0.1F * body.parts.eye_mounds, 0.38F);
}

void add_nose(Sculpture& body, const Muzzle& muzzle) {
    const Basis& skull = body.frame.skull;
    const Clay clay(body.masses);
    const JointIndex head = body.rig.head;
    if (body.parts.nose == 0) {
        const Float3 at = clay.surface(muzzle.end(skull), skull.way({0.5F * muzzle.width, 0.6F, 0.7F}));
        const float size = 0.15F * muzzle.radius * skull.unit;
        Tube nostril = ball(at - clay.normal(at, size) * (0.3F * size), size, Hue::nose, head);
        nostril.width = 1.3F;
        return body.add(nostril, 5);
    }
    const Float3 at = clay.surface(muzzle.end(skull), skull.way({0, 0.55F, 0.85F}));
    const float size = 0.19F * body.parts.nose * skull.unit;
    const auto ring = [&](float y, float z, float radius) {
        return Ring{at + skull.way({0, y, z}) * size, radius * size, Hue::nose, head};
    };
    // It narrows to the lip.
    body.add(Tube{{ring(0.55F, -0.55F, 0), ring(0.42F, -0.4F, 0.8F), ring(-0.05F, -0.2F, 0.9F), ring(-0.65F, 0.05F, 0.45F),
                   ring(-1, 0.2F, 0)},
                  leftward, 1.3F, skull.way(-upward)},
             6, 4, Count::one);
}

void add_teeth(Sculpture& body, const Muzzle& muzzle) {
    const Basis& skull = body.frame.skull;
    const Basis jaw = jaw_basis(body);
    const float unit = skull.unit;
    const float side = 0.56F * muzzle.radius * muzzle.width;
    const float chin = muzzle.chin() - 0.5F * muzzle.radius;
    if (const float size = body.parts.teeth; size > 0) {
        for (const auto& [back, height] : {std::pair{0.0F, 0.33F}, {0.22F, 0.14F}, {0.42F, 0.17F}}) {
            const float x = side * (1 + 0.55F * back);
            const float upper = mix(muzzle.tip - 0.75F * muzzle.radius, 0.6F, back);
            const float lower = mix(chin - 0.1F, 0.5F, back);
            const float radius = (0.05F + 0.12F * height) * unit;
            body.add(spike(skull(x, lips + 0.08F, upper), skull(x, lips - height * size, upper), radius, Hue::teeth, body.rig.head), 4);
            body.add(spike(jaw(0.7F * x, -0.06F, lower), jaw(0.7F * x, 0.8F * height * size, lower), 0.9F * radius, Hue::teeth, body.rig.jaw), 4);
        }
    }
    if (const float size = body.parts.tusks; size > 0) {
        // Above 1 they stand outside the lips.
        const float out = std::max(size - 1, 0.0F);
        const Float3 root{side * (1.05F + 0.3F * out), -0.08F, chin - 0.25F * out};
        const auto ring = [&](float x, float y, float z, float radius) {
            return Ring{jaw(root.x + x * out, root.y + y * size, root.z + z * size), radius * unit, Hue::teeth, body.rig.jaw};
        };
        body.add(Tube{{ring(-0.1F, 0, 0, 0.11F), ring(0.3F, 0.22F, 0.03F, 0.09F), ring(0.4F, 0.55F, -0.05F, 0)}}, 5, out > 0 ? 3 : 0);
        body.add(spike(jaw(0.35F * side, -0.06F, chin + 0.1F), jaw(0.35F * side, 0.2F, chin + 0.17F), 0.07F * unit, Hue::teeth, body.rig.jaw), 4);
    }
    if (body.parts.teeth == 0 && body.parts.tusks == 0) return;
    const Float3 middle = jaw(0, 0.02F, 0.55F * chin + 0.2F);
    body.add(Leaf{middle, oval(middle, jaw.ahead * (0.36F * chin * unit), leftward * (0.7F * side * unit), 8), body.rig.jaw,
                  {{1, Hue::tongue, Hue::tongue}}, 0.1F * unit},
             0, Count::one);
}

void add_antlers(Sculpture& body) {
    const float size = body.parts.antlers;
    if (size == 0) return;
    const Basis& skull = body.frame.skull;
    const Float3 burr = skull(0.4F * body.shape.head_width, 0.7F, 0.05F);
    const auto ring = [&](Float3 at, float radius) {
        return Ring{burr + at * (size * skull.unit), radius * std::sqrt(size) * skull.unit, Hue::horn, body.rig.head};
    };
    const std::array<Float3, 5> beam{{{}, {0.4F, 0.85F, -0.35F}, {1.15F, 1.75F, -0.8F}, {1.6F, 2.75F, -0.75F}, {1.4F, 3.9F, -0.2F}}};
    body.add(Tube{{ring(beam[0], 0.19F), ring(beam[1], 0.15F), ring(beam[2], 0.14F), ring(beam[3], 0.11F), ring(beam[4], 0)}}, 5, 3);
    const std::array<Float3, 3> tines{{{0, 0.65F, 1.15F}, {-0.2F, 1, 1.15F}, {0.55F, 0.9F, -0.65F}}};
    for (std::size_t tine = 0; tine < tines.size(); ++tine) {
        const Float3 fork = beam[tine + 1];
        body.add(Tube{{ring(fork, 0.11F), ring(fork + tines[tine] * 0.6F - upward * 0.18F, 0.09F), ring(fork + tines[tine], 0)}}, 4, 3);
    }
}

void paint_face(Sculpture& body, const Muzzle& muzzle) {
    const Basis skull = body.frame.skull;
    const float span = std::max(1.0F, body.shape.head_width);
    const Solid head(Mass{{{skull(0, -0.1F, 0.3F), 1.15F * skull.unit}, {skull(0, -0.7F, muzzle.tip - 0.3F), 1.3F * skull.unit}}, 0, span});
    const auto within = [=](Float3 at) { return head(at) / skull.unit; };
    if (const float size = body.parts.mask; size > 0) {
        body.paint(Hue::saddle, [=](Float3 at) {
            const Float3 local = skull.local(at);
            return std::max({within(at), local.x - size * (0.62F - 0.36F * local.z), 0.1F - local.y});
        });
        body.paint(Hue::belly, [=](Float3 at) {
            const Float3 local = skull.local(at);
            return std::max(within(at) - 0.3F, local.y + 0.5F - size * (0.55F - 0.2F * std::abs(local.z - 0.55F)));
        });
    } else if (body.parts.belly > 0 && body.parts.mane == 0) {
        const Basis jaw = jaw_basis(body);
        body.paint(Hue::belly, [=](Float3 at) { return std::max(within(at), jaw.local(at).y + 0.02F); });
    }
    if (body.parts.mask == 0 && body.parts.belly * body.parts.nose + body.parts.stripes > 0 && body.shape.plan == Anatomy::quadruped) {
        const Solid end(Mass{{{skull(0, lips - 0.5F, muzzle.tip), (0.75F + 0.6F * muzzle.radius) * skull.unit}}, 0, 1.5F * muzzle.width});
        body.paint_near(Hue::muzzle, end, 0);
    }
    paint_mouth(body, 0.72F, muzzle.tip + 0.2F, 0.02F);
}

}  // namespace

void mould_head(Sculpture& body) {
    const Basis& skull = body.frame.skull;
    const float unit = skull.unit;
    const JointIndex head = body.rig.head;
    const Muzzle muzzle(body.shape);
    const float boxy = saturate(0.25F + 0.35F * (body.shape.muzzle_girth - 1));
    body.gape = 0.42F;
    const Basis jaw = jaw_basis(body);

    body.add({{{skull(0, 0.03F, -0.12F), 0.92F * unit, head}, {skull(0, 0.08F, 0.2F), 0.85F * unit, head}},
              0.45F * unit, 0.95F * body.shape.head_width, 0.15F, 4});
    body.add({{{skull(0, -0.12F, 0.6F), 0.6F * unit, head}, {muzzle.end(skull), muzzle.radius * unit, head}},
              0.3F * unit, muzzle.width * 0.95F, boxy, 3, Plane{skull(0, lips, 0), skull.way(-upward)}});
    const float chin = 0.78F * muzzle.radius;
    body.add({{{jaw(0, -0.02F, 0.25F), 0.48F * unit, body.rig.jaw}, {jaw(0, 0, muzzle.chin() - chin), chin * unit, body.rig.jaw}},
              0.14F * unit, muzzle.width * 1.05F, boxy, 2, Plane{jaw.origin, jaw.way(upward)}});
    if (const float size = body.parts.eye_mounds; size > 0) {
        body.add({{{mound_of(body), (0.17F + 0.14F * size) * unit, head}}, 0.15F * unit, 1, 0, 3});
        if (body.parts.tusks > 0)
            body.add({{{muzzle.end(skull) + skull.way({0.42F * muzzle.width, 0.66F, 0.45F}) * (muzzle.radius * unit), 0.2F * unit, head}}, 0.15F * unit});
    }
}

void dress_head(Sculpture& body) {
    const Basis& skull = body.frame.skull;
    const Muzzle muzzle(body.shape);
    paint_face(body, muzzle);
    const bool hunts = body.parts.teeth > 0;
    Eye eye{skull(0, 0.1F, 0.15F), skull.way(hunts ? Float3{0.58F, 0.3F, 0.8F} : Float3{0.85F, 0.26F, 0.5F}),
            0.135F * body.shape.eyes * skull.unit, 1.2F};
    if (body.parts.eye_mounds > 0) {
        eye.from = mound_of(body);
        eye.way = skull.way({0.8F, 0.3F, 0.6F});
    }
    add_eyes(body, eye);
    add_nose(body, muzzle);
    add_teeth(body, muzzle);
    add_ears(body, body.frame[body.rig.ears[0]], body.rig.ears[0], 0.3F, body.shape.plan == Anatomy::hopper ? 0.9F : 0.5F, 1);
    add_antlers(body);
    add_horns(body);
}

}  // namespace veld::skin
