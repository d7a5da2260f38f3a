// What a beast has at the end of its face, in units of its skull's radius.
#include <algorithm>

#include "meshgen/plans/plans.h"

namespace veld::skin {
namespace {

void add_nose(SkinRecipe& body, const Muzzle& muzzle) {
    const Basis& skull = body.frame.skull;
    const Sdf sdf(body.masses);
    const JointIndex head = body.rig.head;
    if (body.parts.nose == 0) {
        const Float3 at = sdf.surface(muzzle.end(skull), skull.way({0.5F * muzzle.width, 0.6F, 0.7F}));
        const float size = 0.15F * muzzle.radius * skull.unit;
        Tube nostril = ball(at - sdf.normal(at, size) * (0.3F * size), size, Hue::nose, head);
        nostril.width = 1.3F;
        return body.add(nostril, 5);
    }
    const Float3 at = sdf.surface(muzzle.end(skull), skull.way({0, 0.55F, 0.85F}));
    const float size = 0.19F * body.parts.nose * skull.unit;
    const auto ring = [&](float y, float z, float radius) {
        return Ring{at + skull.way({0, y, z}) * size, radius * size, Hue::nose, head};
    };
    // It narrows to the lip.
    body.add(Tube{{ring(0.55F, -0.55F, 0), ring(0.42F, -0.4F, 0.8F), ring(-0.05F, -0.2F, 0.9F),
                   ring(-0.65F, 0.05F, 0.45F), ring(-1, 0.2F, 0)},
                  leftward,
                  1.3F,
                  skull.way(-upward)},
             6, 4, Count::one);
}

void add_snout(SkinRecipe& body, const Muzzle& muzzle) {
    const Basis& skull = body.frame.skull;
    const JointIndex head = body.rig.head;
    const float radius = 0.85F * muzzle.radius * body.parts.snout;
    const float middle = Muzzle::lips + 0.7F * muzzle.radius;
    const auto ring = [&](float ahead, float share) {
        return Ring{skull(0, middle, muzzle.tip + ahead), share * radius * skull.unit, Hue::nose, head};
    };
    body.add(Tube{{ring(-0.4F, 0.85F), ring(0.06F, 1), ring(0.14F, 0.88F), ring(0.15F, 0)},
                  leftward,
                  1.15F,
                  skull.ahead},
             8, 5, Count::one);
    body.add(ball(skull(0.42F * radius, middle, muzzle.tip + 0.09F), 0.22F * radius * skull.unit, Hue::pupil,
                  head),
             5);
}

void add_beard(SkinRecipe& body, const Muzzle& muzzle) {
    const float size = body.parts.beard;
    const Basis jaw = jaw_basis(body);
    const auto ring = [&](float down, float radius) {
        return Ring{jaw(0, -0.1F - down * size, muzzle.chin() - 0.6F + 0.35F * down * size),
                    radius * jaw.unit, Hue::whisker, body.rig.jaw};
    };
    body.add(Tube{{ring(0, 0.2F), ring(0.45F, 0.26F), ring(1.25F, 0)}, leftward, 0.7F}, 5, 3, Count::one);
}

void add_whiskers(SkinRecipe& body, const Muzzle& muzzle) {
    const Basis& skull = body.frame.skull;
    const Float3 root =
        muzzle.end(skull) + skull.way({0.7F * muzzle.width, -0.1F, 0.4F}) * (muzzle.radius * skull.unit);
    for (const float rise : {-0.25F, 0.0F, 0.25F})
        body.add(spike(root, root + skull.way({1, rise, -0.15F}) * (body.parts.whiskers * skull.unit),
                       0.02F * skull.unit, Hue::whisker, body.rig.head),
                 3);
}

}  // namespace

void mould_trunk_and_tusks(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const Basis& skull = frame.skull;
    const std::vector<JointIndex>& chain = body.rig.trunk;
    const float root = 0.95F * frame.muzzle.radius;
    Mass nose{{{skull(0, 0.1F, 0.55F), 0.68F * skull.unit, body.rig.head}}, 0.15F * skull.unit, 1, 0, 1.5F};
    for (std::size_t link = 0; link < chain.size(); ++link)
        nose.knots.push_back(
            {frame[chain[link]], root * (1 - 0.16F * static_cast<float>(link)), chain[link]});
    nose.knots.push_back({frame.trunk_end, 0.4F * root, chain.back()});
    body.add(nose);
    const float size = body.parts.tusks;
    if (size == 0) return;
    const Float3 socket = skull(0.5F, -0.45F, Muzzle(body.shape).tip - 0.75F);
    const auto ring = [&](Float3 along, float radius) {
        return Ring{socket + along * (size * skull.unit), radius * std::sqrt(size) * skull.unit, Hue::teeth,
                    body.rig.head};
    };
    body.add(Tube{{ring({}, 0.12F), ring({0.1F, -0.42F, 0.28F}, 0.11F), ring({0.15F, -0.66F, 0.68F}, 0.08F),
                   ring({0.1F, -0.68F, 1.12F}, 0)}},
             6, 3);
}

void dress_muzzle(SkinRecipe& body) {
    const Muzzle muzzle(body.shape);
    if (body.parts.snout > 0) {
        add_snout(body, muzzle);
    } else if (body.rig.trunk.empty()) {
        add_nose(body, muzzle);
    }
    if (body.parts.beard > 0) add_beard(body, muzzle);
    if (body.parts.whiskers > 0) add_whiskers(body, muzzle);
}

}  // namespace veld::skin
