// The markings of a hide.
#include <algorithm>

#include "anatomy/waves.h"
#include "base/random.h"
#include "meshgen/plans/plans.h"

namespace veld::skin {
namespace {

/// Blotches with wandering edges, on the shoulder, the ribs, the haunch and the neck.
void paint_patches(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const float depth = frame.depth;
    const Sdf sdf(body.masses);
    const auto blotch = [&](Float3 inside, Float3 way, float radius) {
        return Knot{sdf.surface(inside, way), radius * depth * body.parts.patches};
    };
    const Float3 middle = frame[body.rig.body];
    const std::array blotches{
        blotch(middle + forward * (0.75F * frame.reach), {1, -0.25F, 0}, 0.5F),
        blotch(middle + forward * (0.05F * frame.reach), {1, 0.9F, 0}, 0.68F),
        blotch(middle - forward * (0.3F * frame.reach), {1, -0.6F, 0}, 0.3F),
        blotch(middle - forward * frame.reach, {1, 0.55F, -0.1F}, 0.55F),
        blotch(mix(frame[body.rig.neck], frame[body.rig.head], 0.65F), {1, 0.6F, 0}, 0.42F)};
    body.paint(Hue::marking, [=](Float3 at) {
        float nearest = 1;
        for (const Knot& each : blotches) nearest = std::min(nearest, length(at - each.at) - each.radius);
        return nearest +
               0.1F * depth *
                   (motions::wave(1.1F * at.z / depth) + motions::wave((1.2F * at.y + 0.6F * at.z) / depth));
    });
}

/// The cells round points that are strewn evenly over the skin, each shrunk to leave a line between them.
void paint_network(SkinRecipe& body, const Head& head) {
    constexpr int tries = 1500;
    const Armature& frame = body.frame;
    const float spacing = 0.125F * std::max(body.parts.network, 0.6F);
    const float lowest = 0.8F * (frame[body.rig.body].y - frame.depth);
    const Sdf sdf(body.masses);
    Random chance(0, 0, Purpose::spawn);
    std::vector<Float3> seeds;
    for (int each = 0; each < tries; ++each) {
        Float3 at{chance.between(0, sdf.high.x), chance.between(lowest, sdf.high.y),
                  chance.between(sdf.low.z, sdf.high.z)};
        for (int step = 0; step < 3; ++step) at = at - sdf.normal(at, 0.01F) * sdf(at);
        if (at.x >= 0 &&
            std::ranges::none_of(seeds, [&](Float3 seed) { return length(seed - at) < spacing; }))
            seeds.push_back(at);
    }
    body.paint(Hue::marking, [=, whole = head.whole](Float3 at) {
        float first = 1e3F;
        float second = 1e3F;
        for (const Float3 seed : seeds) {
            const float apart = dot(at - seed, at - seed);
            second = std::min(second, std::max(first, apart));
            first = std::min(first, apart);
        }
        return std::max(
            {0.1F * spacing - (std::sqrt(second) - std::sqrt(first)) / 2, lowest - at.y, 0.02F - whole(at)});
    });
}

void paint_flank(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const float depth = frame.depth;
    const float reach = frame.reach;
    const float level = frame[body.rig.body].y - 0.3F * depth;
    const float half = 0.2F * depth * body.parts.flank;
    body.paint(Hue::marking, [=](Float3 at) {
        const float along = at.z / (0.62F * reach);
        return std::abs(at.y - level + 0.15F * depth * along) - half * (1 - square(square(along)));
    });
}

}  // namespace

void paint_hide(SkinRecipe& body, const Head& head) {
    if (body.parts.patches > 0) paint_patches(body);
    if (body.parts.network > 0) paint_network(body, head);
    if (body.parts.flank > 0) paint_flank(body);
    paint_collar(body);
}

void paint_collar(SkinRecipe& body) {
    if (body.parts.collar == 0) return;
    const Armature& frame = body.frame;
    const Float3 neck = frame[body.rig.head] - frame[body.rig.neck];
    const Plane ring{frame[body.rig.neck] + neck * 0.72F, unit(neck)};
    const float half = 0.045F * length(neck) * body.parts.collar;
    const float girth = 1.3F * frame.neck_radius;
    body.paint(Hue::belly, [=](Float3 at) {
        return std::max(std::abs(ring.above(at)) - half, length(at - ring.through) - girth);
    });
}

}  // namespace veld::skin
