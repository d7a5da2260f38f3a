// Wool, manes and stripes: what a quadruped wears.
#include <algorithm>

#include "base/random.h"
#include "meshgen/plans/plans.h"

namespace veld::skin {
namespace {

/// The top of the neck, `share` of the way from the withers to the poll.
Float3 nape(const SkinRecipe& body, const Sdf& sdf, float share) {
    const Float3 base = body.frame[body.rig.neck] + Float3{0, 0.3F, -0.5F} * body.frame.depth;
    const Float3 poll = body.frame[body.rig.head];
    const Float3 along = unit(poll - base);
    return sdf.surface(mix(base, poll, share), {0, along.z, -along.y});
}

JointIndex along_neck(const SkinRecipe& body, float share) {
    const Rig& rig = body.rig;
    if (share * length(body.frame[rig.head] - body.frame[rig.neck]) < 0.08F) return rig.neck_base;
    return share < 0.9F ? rig.neck : rig.head;
}

void mould_fleece(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const Rig& rig = body.rig;
    const float size = body.parts.fleece;
    const float depth = frame.depth;
    const Float3 middle = frame[rig.body];
    Random chance(0, 0, Purpose::spawn);
    // A barrel of uneven rings, with a skirt that hangs over the tops of the legs.
    body.add({{{middle + Float3{0, -0.01F, 0.68F * frame.reach}, 0.97F * depth, rig.body},
               {middle + Float3{0, -0.028F, 0}, 1.03F * depth, rig.body},
               {middle + Float3{0, -0.02F, -0.85F * frame.reach}, depth, rig.body}},
              0.03F,
              frame.width / depth});
    const Sdf shorn(body.masses);
    const auto clump = [&](Float3 inside, Float3 way, float radius) {
        radius *= chance.between(0.88F, 1.15F);
        const Float3 at = shorn.surface(inside, way);
        // What lies ahead of the withers and above the brisket goes down with the neck.
        const Float3 past = at - frame[rig.neck];
        const bool nods = past.y > -0.1F * depth && past.z > 0.1F * depth;
        body.add({{{at - unit(way) * (radius * (0.78F - 0.3F * size)), radius, nods ? rig.neck : rig.body}},
                  0.006F});
    };
    const int rows = std::clamp(nearest(3 * frame.reach / depth), 3, 8);
    for (int step = 0; step < 5; ++step) {
        // Like bricks. The lowest course is the skirt.
        const float shift = step % 2 == 0 ? 0 : 0.5F;
        for (int row = 0; row <= rows - step % 2; ++row) {
            const float along =
                1 - 2 * (static_cast<float>(row) + shift + chance.spread(0.12F)) / static_cast<float>(rows);
            const Float3 way = lifted(step == 0 ? 0 : 0.57 * step + chance.spread(0.08F));
            clump(middle + forward * ((0.88F * along - 0.1F) * frame.reach), {way.y, way.z, 0.2F * along},
                  depth * (0.37F + 0.06F * std::abs(along)));
        }
    }
    const RigLeg& hind = rig.legs[2];
    body.add({{{mix(frame[hind.upper], frame[hind.lower], 0.9F) + Float3{0.02F, 0, -0.06F}, 0.45F * depth,
                hind.upper}},
              0.012F,
              0.8F});
    if (body.parts.tail > 0)
        body.add({{{frame[rig.tail[1]], 0.07F, rig.tail[1]}, {frame.tail_end, 0.055F, rig.tail[1]}}, 0.012F});
    for (const float end : {-1.0F, 1.0F}) {
        for (const Float3 way : {Float3{0.6F, 0.3F, 0.8F}, Float3{0.55F, -0.45F, 0.8F}})
            clump(middle + forward * ((0.76F * end - 0.08F) * frame.reach), {way.x, way.y, end * way.z},
                  0.4F * depth);
    }
    clump(middle + forward * (0.68F * frame.reach), {0, -0.4F, 1}, 0.4F * depth);
    for (int ring = 0; ring < 2; ++ring) {
        const Float3 at = mix(frame[rig.neck], frame[rig.head], 0.6F + 0.24F * static_cast<float>(ring));
        const Basis neck{at, 1, unit(frame[rig.head] - frame[rig.neck])};
        for (int step = 0; step < 4 - ring; ++step) {
            const Float3 way = lifted(pi / 3 * (step + 0.5 * ring));
            clump(at, neck.way({std::max(way.y, 0.0F), way.z, -0.1F}),
                  (0.3F - 0.04F * static_cast<float>(ring)) * depth);
        }
    }
    const Basis& skull = frame.skull;
    for (const Float3 at : {Float3{0, 0.72F, 0.22F}, Float3{0.36F, 0.66F, -0.15F}, Float3{0, 0.6F, -0.55F}})
        body.add({{{skull(at.x, at.y, at.z), 0.46F * skull.unit, rig.head}}, 0.008F, 1, 0, 1.5F});
}

/// Thick fur that sweeps back from the cheeks and down the throat.
void mould_ruff(SkinRecipe& body) {
    const Basis& skull = body.frame.skull;
    const Rig& rig = body.rig;
    const float size = body.parts.ruff;
    const float unit = skull.unit;
    const float wide = body.shape.head_width;
    body.add({{{skull(0.4F * wide, -0.3F, -0.05F), 0.55F * unit, rig.head},
               {skull((0.68F + 0.18F * size) * wide, -0.45F, -0.6F), (0.22F + 0.1F * size) * unit, rig.head}},
              0.25F * unit,
              1,
              0,
              1.5F});
    const Float3 root = body.frame[rig.neck];
    const Float3 poll = body.frame[rig.head];
    const Float3 under = Basis{{}, 1, veld::unit(poll - root)}.way(-upward) * (0.3F * size * unit);
    const float girth = body.frame.neck_radius;
    body.add({{{mix(root, poll, 0.42F) + under, 0.9F * girth, rig.neck},
               {mix(root, poll, 0.8F) + under, std::min(0.8F * girth, unit), rig.neck}},
              0.25F * unit,
              0.9F});
}

void mould_mane(SkinRecipe& body) {
    const Basis& skull = body.frame.skull;
    const Rig& rig = body.rig;
    const float unit = skull.unit;
    const float bulk = 1 + 0.6F * body.parts.mane;
    const Float3 chest = mix(body.frame[rig.neck], body.frame[rig.head], 0.15F);
    // It comes further forward over the brow than under the chin.
    const Plane face{skull(0, 0, -0.16F), skull.way(lifted(-0.3))};
    body.add({{{chest + forward * 0.03F, 1.02F * bulk * unit, rig.neck},
               {skull(0, -0.2F, -0.85F), bulk * unit, rig.neck}},
              0.03F,
              0.92F,
              0,
              1,
              face});
    for (int layer = 0; layer < 2; ++layer) {
        for (int step = 0; step < 7 - layer; ++step) {
            const Float3 turn = lifted(pi / 6 * (step + 0.5 * layer));
            const Float3 out = skull.way({std::max(0.92F * turn.y, 0.0F), turn.z, 0});
            const Float3 middle =
                layer == 0 ? skull(0, -0.25F, -0.62F) : mix(skull(0, -0.2F, -0.85F), chest, 0.62F);
            const Float3 root = middle + out * ((bulk - (layer == 0 ? 0.52F : 0.42F)) * unit);
            const Float3 hang =
                skull.way({0, -0.35F, -0.85F - 0.3F * turn.z}) + out * (layer == 0 ? 0.9F : 0.75F);
            // What is behind the brow goes with it, or the ears would sink in.
            const JointIndex joint = layer == 0 && step < 3 ? rig.head : rig.neck;
            body.add(
                {{{root, 0.56F * unit, joint}, {root + hang * unit, 0.05F * unit, joint}}, 0.05F * unit});
        }
    }
}

void mould_crest(SkinRecipe& body) {
    const Sdf plain(body.masses);
    const float rise = 0.06F * body.parts.crest;
    if (body.parts.hooves > 0) {
        Mass crest{{}, 0.012F, 0.36F, 0.5F};
        for (const auto& [share, height] :
             {std::pair{0.1F, 0.35F}, {0.4F, 0.9F}, {0.7F, 1.0F}, {0.95F, 0.95F}})
            crest.knots.push_back({nape(body, plain, share), rise * height, along_neck(body, share)});
        crest.knots.push_back({body.frame.skull(0, 0.85F, -0.15F), 0.7F * rise, body.rig.head});
        body.add(crest);
        for (Knot& knot : crest.knots) knot.at = knot.at + Float3{0, 0.55F, -0.4F} * knot.radius;
        // Its edge is dark, whatever its sides are.
        body.paint(Hue::mane, [plain, fringe = Solid(crest), rise](Float3 at) {
            return fringe(at) > 0.02F ? 1 : 0.72F * rise - plain(at);
        });
        return;
    }
    // Hackles, which are thickest over the withers.
    Mass hackles{{}, 0.03F, 1};
    for (const auto& [share, height] : {std::pair{0.0F, 0.5F}, {0.25F, 1.0F}, {0.55F, 0.8F}, {0.85F, 0.2F}})
        hackles.knots.push_back(
            {nape(body, plain, share) + upward * (height * rise - 0.06F), 0.06F, along_neck(body, share)});
    body.add(hackles);
}

/// A mane that falls down the sides of the neck, and a forelock.
void mould_locks(SkinRecipe& body) {
    const Sdf plain(body.masses);
    const Basis& skull = body.frame.skull;
    const float size = body.parts.locks;
    Mass ridge{{}, 0.01F, 0.8F};
    constexpr int count = 11;
    for (int lock = 0; lock < count; ++lock) {
        const float share = mix(0.26F, 0.97F, static_cast<float>(lock) / (count - 1));
        const JointIndex joint = along_neck(body, share);
        const Float3 top = nape(body, plain, share);
        ridge.knots.push_back({top, 0.036F * std::sqrt(size), joint});
        const Float3 end = plain.surface(top - Float3{0, lock % 2 == 0 ? 0.115F : 0.09F, -0.04F} *
                                                   (size * std::min(0.2F + 1.6F * share, 1.0F)),
                                         leftward);
        body.add({{{top + Float3{0.02F, -0.015F, 0}, 0.045F, joint}, {end, 0.02F, joint}}, 0.008F});
    }
    body.add(ridge);
    body.add({{{skull(0, 0.82F, -0.3F), 0.3F * skull.unit, body.rig.head},
               {skull(0, 0.88F, 0.2F + 0.35F * size), 0.12F * skull.unit, body.rig.head}},
              0.005F,
              1.1F,
              0,
              2});
}

/// Paints the masses that `mould` adds, where they stand out from those that were there.
void mould_in_colour(SkinRecipe& body, Hue hue, void (*mould)(SkinRecipe&)) {
    const Sdf before(body.masses);
    const auto count = std::ssize(body.masses);
    mould(body);
    const Sdf added({body.masses.begin() + count, body.masses.end()});
    body.paint(hue, [=](Float3 at) { return added(at) > 0.05F ? 1 : added(at) - before(at); });
}

}  // namespace

void mould_fur(SkinRecipe& body) {
    if (body.parts.ruff > 0) mould_ruff(body);
    // A stag's is a dark mane, all round its neck.
    if (body.parts.ruff > 0 && body.parts.hooves > 0) {
        const Float3 poll = body.frame[body.rig.head];
        const Float3 root = mix(body.frame[body.rig.neck], poll, 0.45F);
        body.paint_near(Hue::mane,
                        Solid({{{root, 1.15F * body.frame.neck_radius}, {poll, body.frame.neck_radius}}}), 0);
    }
    if (body.parts.crest > 0 && body.parts.stripes > 0) mould_crest(body);
    if (body.parts.crest > 0 && body.parts.stripes == 0) mould_in_colour(body, Hue::mane, mould_crest);
    if (body.parts.locks > 0) mould_in_colour(body, Hue::mane, mould_locks);
    if (body.parts.mane > 0) mould_in_colour(body, Hue::mane, mould_mane);
    if (body.parts.fleece > 0) mould_in_colour(body, Hue::coat, mould_fleece);
}

void paint_stripes(SkinRecipe& body, const Head& head) {
    const Armature& frame = body.frame;
    const float period = 0.108F * body.parts.stripes;
    const float depth = frame.depth;
    const float reach = frame.reach;
    const float middle = frame[body.rig.body].y;
    const Basis skull = frame.skull;
    const Float3 flank{0, middle - 0.85F * depth, -0.3F * reach};
    const float elbow = frame[body.rig.legs[0].lower].z + 0.05F;
    const float tail = frame[body.rig.tail[0]].z - 0.07F;
    const auto on_head = [=](Float3 at) {
        return std::max(head.whole(at) - 0.012F, (-0.35F - skull.local(at).z) * skull.unit);
    };
    // The foreleg's rings rise into the shoulder as chevrons.
    const auto chevron = [=](Float3 at) {
        return at.y + 1.3F * std::abs(at.z - elbow) * saturate((at.y - middle + 1.3F * depth) / depth);
    };
    const auto on_foreleg = [=](Float3 at) {
        return std::max(chevron(at) - middle, std::abs(at.z - elbow) - 0.14F);
    };

    body.paint(Hue::marking, [=](Float3 at) {
        const float behind = flank.z - at.z;
        const float above = at.y - flank.y;
        // Upright on the ribs, square to the neck, and fanning round the flank to lie level on the hind leg.
        float along = -behind + 0.8F * (at.y - middle) *
                                    static_cast<float>(s_curve(saturate((at.z - 0.1F * reach) / reach)));
        if (behind > 0)
            along = -0.25F * static_cast<float>(arc_tangent(behind, std::max(above, 0.0F))) +
                    1.25F * std::min(above, 0.0F);
        const float belly = std::min(middle - 0.88F * depth - at.y, at.z + 0.55F * reach);
        const float pivot = 0.035F - length(Float3{0, above, behind});
        const float switched = std::min(tail - at.z, 0.04F - at.x);
        return std::max({banded(along, period, 0.5F), belly, pivot, switched, -on_foreleg(at), -on_head(at)});
    });
    body.paint(Hue::marking, [=](Float3 at) {
        const float between_legs = std::min(0.07F - at.x, at.y - middle + 1.15F * depth);
        return std::max({banded(chevron(at) - middle, 0.8F * period, 0.45F), on_foreleg(at), between_legs});
    });
    body.paint(Hue::marking, [=](Float3 at) {
        const Float3 local = skull.local(at);
        const float along = (local.z - 0.55F * local.y +
                             0.9F * std::max(0.5F - local.x, 0.0F) * saturate(local.y * 3 + 0.6F)) *
                            skull.unit;
        return std::max(banded(along, 0.5F * period, 0.42F), on_head(at));
    });
}

}  // namespace veld::skin
