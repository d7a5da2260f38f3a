// A snake, lying straight. The unit is about a usual snake's length.
#include <algorithm>

#include "anatomy/waves.h"
#include "meshgen/plans/plans.h"

namespace veld::skin {
namespace {

/// Against the greatest, `along` of the way from the neck to the tip of the tail.
float serpent_girth(const BodyShape& shape, float along) {
    const float neck = std::min(0.62F * shape.neck_girth, 1.0F);
    return mix(neck, 1.0F, motions::ramp(along, 0, 0.3F)) *
           (1 - 0.85F * square(saturate((along - 0.55F) / 0.45F)));
}

void add_forked_tongue(SkinRecipe& body) {
    const Basis& skull = body.frame.skull;
    const float tip = Muzzle(body.shape).tip;
    const auto ring = [&](float x, float y, float z, float radius) {
        return Ring{skull(x, Muzzle::lips + y, tip + z), radius * skull.unit, Hue::tongue, body.rig.head};
    };
    body.add(
        Tube{{ring(0.02F, 0, -0.4F, 0.07F), ring(0.02F, 0.02F, 0.3F, 0.06F), ring(0.2F, 0.08F, 0.7F, 0)}}, 4);
}

void paint_serpent(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const Parts& parts = body.parts;
    const float depth = frame.depth;
    const float neck = frame[body.rig.neck].z;
    if (parts.belly > 0)
        body.paint(Hue::belly, [top = 0.55F * depth * parts.belly](Float3 at) { return at.y - top; });
    if (parts.stripes > 0)
        body.paint(Hue::marking, [=, period = 0.08F * parts.stripes](Float3 at) {
            return std::max(banded(at.z, period, 0.4F), at.z - neck);
        });
    if (parts.spots > 0) {
        // Diamonds down the back.
        body.paint(Hue::marking, [=, period = 0.055F * std::max(parts.spots, 0.5F)](Float3 at) {
            return std::max(
                {banded(at.z, period, 1) + at.x * period / (1.9F * depth), 0.9F * depth - at.y, at.z - neck});
        });
    }
}

}  // namespace

void plans::serpent(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const Rig& rig = body.rig;
    const float depth = frame.depth;
    body.least_triangles = 380;
    Mass coils{{{frame[rig.head], serpent_girth(body.shape, 0) * depth, rig.neck},
                {frame[rig.body], serpent_girth(body.shape, 0) * depth, rig.body}},
               0,
               frame.width / depth};
    for (std::size_t joint = 0; joint < rig.spine.size(); ++joint) {
        const float along = static_cast<float>(joint + 1) / static_cast<float>(rig.spine.size() + 1);
        const float radius = serpent_girth(body.shape, along) * depth;
        const Float3 place = frame[rig.spine[joint]];
        coils.knots.push_back({{0, along < 0.3F ? mix(depth, radius, along / 0.3F) : radius, place.z},
                               radius,
                               rig.spine[joint]});
    }
    coils.knots.push_back({{0, 0.2F * depth, frame.tail_end.z}, 0.1F * depth, rig.spine.back()});
    body.add(coils);
    const Head head = mould_head(body);
    body.paint(Hue::face, [whole = head.whole, depth](Float3 at) { return whole(at) - 0.1F * depth; });
    paint_serpent(body);
    dress_head(body, head);
    add_forked_tongue(body);
}

}  // namespace veld::skin
