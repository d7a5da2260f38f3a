// A four-legged beast. The unit is about its height at the withers.
#include <algorithm>

#include "meshgen/plans/plans.h"

namespace veld::skin {
namespace {

void mould_trunk(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const Rig& rig = body.rig;
    const BodyShape& shape = body.shape;
    const float depth = frame.depth;
    const float back = frame[rig.body].y + depth;
    const auto under_back = [&](float along, float radius, float dip) {
        return Knot{
            {0, back - (radius + dip) * depth - frame.fall * (0.5F - 0.55F * along), along * frame.reach},
            radius * depth,
            rig.body};
    };
    body.add(
        {{under_back(0.8F, 0.8F, 0.24F), under_back(0.48F, 1.02F, -0.04F),
          under_back(0.05F, 0.52F + 0.44F * shape.waist, 0.1F - 0.2F * saturate(4 * (shape.waist - 1))),
          under_back(-0.42F, 0.86F * shape.waist, 0.07F), under_back(-0.82F, 0.74F * shape.haunch, 0.01F)},
         0,
         frame.width / depth});

    if (shape.hump > 0)
        body.add({{under_back(0.62F, 0.6F, -0.24F * shape.hump), under_back(0.2F, 0.5F, 0.05F)},
                  0.06F,
                  0.85F * frame.width / depth});

    // Three stretches, so that it bows as it bends.
    const Float3 base = frame[rig.neck] + Float3{0, 0.2F, -0.1F} * depth;
    const Float3 poll = frame[rig.head];
    const float root = std::min(0.135F * shape.neck_girth + 0.1F * depth, 0.85F * depth);
    const float top = std::min(0.088F * shape.neck_girth, 1.1F * frame.skull.unit);
    body.add({{{base, root, rig.neck},
               {mix(base, poll, 0.4F) - upward * 0.008F, mix(root, top, 0.5F), rig.neck},
               {mix(base, poll, 0.75F), mix(root, top, 0.85F), rig.neck},
               {poll - upward * 0.01F, top, rig.head}},
              0.06F,
              0.74F + 0.1F * shape.width * saturate(shape.neck_girth - 0.5F)});
}

/// Returns the height at which the skin ends.
float add_hoof(SkinRecipe& body, const RigLeg& leg) {
    const float radius = 0.036F * body.shape.leg_girth * std::sqrt(body.parts.hooves) + 0.004F;
    const float cleft = body.parts.cleft;
    const float height = 1.45F * radius;
    const auto hoof = [&](float aside, float width) {
        const Float3 sole = leg.toe + leftward * (aside * radius);
        return Tube{{{sole, 0, Hue::feet, leg.foot},
                     {sole + forward * (0.1F * radius), 1.15F * radius, Hue::feet, leg.foot},
                     {sole + Float3{-0.3F * aside * radius, height, -0.25F * radius}, 0.92F * radius,
                      Hue::feet, leg.foot},
                     {leg.toe + Float3{0.4F * aside * radius, 1.3F * height, -0.3F * radius}, 0, Hue::feet,
                      leg.foot}},
                    leftward,
                    width,
                    upward};
    };
    if (cleft > 0) {
        for (const float aside : {-0.56F, 0.56F}) body.add(hoof(aside * cleft, 1 - 0.48F * cleft), 6);
    } else {
        body.add(hoof(0, 0.95F), 8);
    }
    body.trim(body.minimal, shell_of(hoof(0, 1), 4));
    return height;
}

void mould_foot(SkinRecipe& body, const RigLeg& leg, Mass& limb) {
    const float girth = body.shape.leg_girth;
    if (body.parts.hooves > 0) {
        const float top = add_hoof(body, leg);
        const Float3 fetlock = leg.toe + Float3{0, top + 0.045F, -0.022F};
        limb.knots.push_back({mix(body.frame[leg.foot], fetlock, 0.3F), 0.026F * girth, leg.foot});
        limb.knots.push_back({mix(body.frame[leg.foot], fetlock, 0.8F), 0.024F * girth, leg.foot});
        limb.knots.push_back({fetlock, 0.032F * girth, leg.foot});
        limb.knots.push_back({leg.toe + Float3{0, top, -0.008F}, 0.028F * girth, leg.foot});
        body.add(limb);
        return;
    }
    const float pad = 0.038F * girth;
    const float out = 0.03F / std::max(girth, 1.0F);

    limb.knots.push_back({leg.toe + Float3{0, 1.2F * pad, -out}, 0.031F * girth, leg.foot});
    body.add(limb);
    const std::vector<JointIndex>& paws = body.frame.paws;
    const JointIndex paw = paws.empty() ? leg.foot : paws[leg.foot == body.rig.legs[0].foot ? 0 : 2];
    body.add({{{leg.toe + Float3{0, 0.7F * pad, -0.5F * out}, pad, paw},
               {leg.toe + Float3{0, 0.5F * pad, out}, 0.88F * pad, paw}},
              0.015F,
              1.1F,
              0.25F,
              1,
              underfoot});
}

void mould_legs(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const float depth = frame.depth;
    const float girth = body.shape.leg_girth;
    const float brawn = std::sqrt(girth);
    const auto outward = [&](Float3 at, float radius) {
        return Float3{std::max(at.x, frame.width - 0.62F * radius), at.y, at.z};
    };

    // Girdles, which show only where thick legs stand wide of a thin trunk.
    for (const std::size_t pair : {0U, 2U}) {
        const Float3 socket = frame[body.rig.legs[pair].upper];
        body.add(
            {{{{0, socket.y, 0.85F * socket.z}, 0.3F * depth, body.rig.body},
              {socket - Float3{0.2F * frame.width, 0, 0.05F * socket.z}, 0.25F * depth, body.rig.body}}});
    }

    const RigLeg& fore = body.rig.legs[0];
    const Float3 elbow = frame[fore.lower] + forward * (0.045F * brawn);
    const Float3 blade = frame[fore.upper] + Float3{-0.3F * frame.width, 0.45F * depth, -0.5F * depth};
    body.add({{{blade, 0.36F * depth, body.rig.body},
               {outward(frame[fore.upper] + Float3{0, -0.15F, -0.25F} * depth, 0.5F * depth), 0.48F * depth,
                fore.upper},
               {elbow, 0.072F * brawn, fore.upper}},
              0.035F,
              0.62F});
    Mass foreleg{{{elbow, 0.058F * girth, fore.lower},
                  {mix(elbow, frame[fore.foot], 0.75F), 0.033F * girth, fore.lower},
                  {frame[fore.foot], 0.035F * girth, fore.foot}},
                 0.02F,
                 0.88F};
    mould_foot(body, fore, foreleg);
    // The skin of a knee that is folded double comes to a point. This lies under it, and keeps it round.
    if (body.parts.hooves > 0)
        body.add(ball(frame[fore.foot], 0.03F * girth,
                      body.parts.socks > 0.8F || body.parts.fleece > 0 ? Hue::legs : Hue::coat, fore.lower),
                 6);

    const RigLeg& hind = body.rig.legs[2];
    const float thigh = 0.62F * depth * body.shape.haunch;
    const Float3 knee = frame[hind.lower] - forward * (0.045F * brawn);
    const Float3 hock = frame[hind.foot];
    body.add({{{outward(frame[hind.upper] + Float3{0, -0.22F * depth, 0.02F}, thigh), thigh, hind.upper},
               {knee + leftward * 0.008F, 0.092F * brawn, hind.upper}},
              0.035F,
              0.62F});
    Mass hind_leg{{{knee, 0.075F * brawn * std::max(1.0F, 0.85F * brawn), hind.lower},
                   {mix(knee, hock, 0.72F), 0.038F * girth, hind.lower},
                   {hock - forward * 0.004F, 0.039F * girth, hind.foot}},
                  0.02F,
                  0.82F};
    mould_foot(body, hind, hind_leg);
}

void add_corkscrew(SkinRecipe& body) {
    constexpr int rings = 10;
    const JointIndex base = body.rig.tail[0];
    const Float3 root =
        Sdf(body.masses).surface(body.frame[base] + forward * (0.3F * body.frame.depth), {0, 0.25F, -1});
    const float size = 0.1F * body.parts.tail;
    Tube tail;
    for (int ring = 0; ring <= rings; ++ring) {
        const float share = static_cast<float>(ring) / rings;
        const Float3 round = lifted(8.5 * share);
        tail.rings.push_back({root + Float3{0.8F * share, 1 - round.z, 0.2F - round.y - 2.2F * share} * size,
                              0.04F * body.shape.tail_girth * (1 - square(square(share))), Hue::tail, base});
    }
    body.add(tail, 4, 0, Count::one);
}

/// Returns what of it is the tail's colour.
Region mould_tail(SkinRecipe& body) {
    if (body.parts.tail > 0 && body.shape.tail_curl > 2) add_corkscrew(body);
    if (body.parts.tail == 0 || body.shape.tail_curl > 2) return {};
    const Armature& frame = body.frame;
    const Sdf rump(body.masses);
    const JointIndex base = body.rig.tail[0];
    const JointIndex tip = body.rig.tail[1];
    const float girth = 0.04F * body.shape.tail_girth;
    const float taper = body.shape.tail_taper;
    const auto thick = [&](float usual, float tapered) { return mix(usual, tapered * frame.depth, taper); };
    const Float3 end = frame.tail_end;
    // It curves round its middle joint.
    const Float3 near = mix(frame[base], frame[tip], 0.3F) - forward * 0.025F;
    const Float3 corner = frame[tip] - forward * 0.015F;
    const Float3 far = mix(frame[tip], end, 0.6F);
    const auto curve = [&](float share) {
        return mix(mix(near, corner, share), mix(corner, far, share), share);
    };
    const Solid tail =
        body.add({{{frame[base] + forward * (0.2F * frame.depth), thick(0.012F + 0.5F * girth, 0.76F), base},
                   {near, thick(0.005F + 0.75F * girth, 0.68F), base},
                   {curve(0.27F), thick(0.002F + 0.88F * girth, 0.59F), base},
                   {curve(0.53F), thick(girth, 0.5F), tip},
                   {curve(0.78F), thick(0.97F * girth, 0.4F), tip},
                   {far, thick(0.88F * girth, 0.28F), tip},
                   {end, thick(0.3F * girth, 0.08F), tip}},
                  0.015F + 0.05F * taper,
                  0.9F});
    if (const float size = body.parts.tuft; size > 0)
        body.add(
            {{{mix(frame[tip], end, 0.78F), 0.036F * size, tip}, {mix(frame[tip], end, 1.2F), 0.008F, tip}},
             0.03F});
    return [=](Float3 at) { return std::max(tail(at) - 0.03F, 0.012F - rump(at)); };
}

void mould_udder(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const float radius = 0.36F * frame.depth * std::sqrt(body.parts.udder);
    const Float3 groin =
        Sdf(body.masses).surface(frame[body.rig.body] - forward * (0.58F * frame.reach), -upward);
    const Float3 middle = groin + upward * (0.1F * radius);
    body.paint_near(Hue::udder, body.add({{{middle, radius, body.rig.body}}, 0.015F, 0.9F}), 0.008F);
    for (const float ahead : {-0.3F, 0.45F}) {
        const auto ring = [&](float down, float girth) {
            return Ring{middle + Float3{0.38F, -down, ahead} * radius, girth * radius, Hue::udder,
                        body.rig.body};
        };
        body.add(Tube{{ring(0.65F, 0.16F), ring(1.25F, 0.11F), ring(1.35F, 0)}}, 4);
    }
}

/// Two rows on each side of the back, and one along the tail.
void add_scutes(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const Sdf sdf(body.masses);
    const float size = 0.2F * frame.depth * body.parts.scutes;
    const auto row = [&](Float3 from, Float3 to, JointIndex joint, int count, float aside, float height) {
        for (int each = 0; each < count; ++each) {
            const Float3 at = sdf.surface(
                mix(from, to, (static_cast<float>(each) + 0.5F) / static_cast<float>(count)), {aside, 1, 0});
            Tube plate = spike(at - upward * (0.3F * size), at + Float3{0.3F * aside, height, -0.3F} * size,
                               1.1F * size, Hue::saddle, joint);
            plate.width = 0.6F;
            body.add(plate, 4);
        }
    };
    const std::vector<JointIndex>& tail = body.rig.tail;
    for (const float aside : {0.25F, 0.85F})
        row(frame[body.rig.neck], frame[tail[0]], body.rig.body, 11, aside, 0.7F);
    if (body.parts.tail == 0) return;
    row(frame[tail[0]], frame[tail[1]], tail[0], 7, 0.4F, 1);
    row(frame[tail[1]], frame.tail_end, tail[1], 7, 0.12F, 1.3F);
}

void paint_coat(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const Parts& parts = body.parts;
    const float depth = frame.depth;
    const Float3 middle = frame[body.rig.body];
    const float tuck = 1.76F * depth * (1 - body.shape.waist);
    const Basis& skull = frame.skull;

    if (parts.belly > 0) {
        const float size = parts.belly;
        const float wide = frame.width / depth;
        body.paint_near(
            Hue::belly,
            Solid({{{middle + Float3{0, -1.05F * depth, 0.3F * frame.reach}, 0.62F * depth * size},
                    {middle + Float3{0, tuck - 0.85F * depth, -0.55F * frame.reach}, 0.6F * depth * size}},
                   0,
                   1.25F * wide}),
            0);
        if (parts.mask > 0 || parts.rump > 0) {
            const Float3 breast = middle + Float3{0, -0.45F * depth, frame.reach + 0.6F * depth};
            const Float3 throat = skull(0, -1.1F, -0.3F);
            body.paint_near(Hue::belly,
                            Solid({{{parts.mask > 0 ? breast : mix(throat, breast, 0.12F),
                                     0.5F * depth * size * (parts.mask > 0 ? 1 : 0.5F)},
                                    {throat, 0.85F * skull.unit * size * (parts.mask > 0 ? 1.1F : 0.75F)}}}),
                            0);
        }
    }
    if (parts.saddle > 0) {
        const auto over = [&](float along, float radius) {
            return Knot{
                middle + Float3{0, 1.1F * depth - frame.fall * (0.5F - 0.55F * along), along * frame.reach},
                radius * depth * parts.saddle};
        };
        body.paint_near(
            Hue::saddle,
            Solid({{{mix(frame[body.rig.neck], frame[body.rig.head], 0.6F) + Float3{0, 0.13F, -0.1F},
                     0.4F * depth * parts.saddle},
                    over(0.5F, 1.05F),
                    over(-0.15F, 0.82F),
                    over(-0.8F, 0.72F),
                    {frame[body.rig.tail[0]] + Float3{0, 0.04F, -0.07F}, 0.07F},
                    {frame[body.rig.tail[1]] + Float3{0, 0.04F, -0.06F}, 0.06F}},
                   0,
                   1.3F}),
            0);
    }
    if (parts.rump > 0)
        body.paint_near(
            Hue::belly,
            Solid({{{middle + Float3{0, -0.05F * depth - frame.fall, -frame.reach - 0.85F * depth},
                     0.6F * depth * parts.rump}},
                   0,
                   0.95F}),
            0);
    paint_spots(body, middle + forward * (0.7F * frame.reach), middle - forward * frame.reach, 14, 0.028F);
}

void paint_extremities(SkinRecipe& body) {
    const Armature& frame = body.frame;
    const Parts& parts = body.parts;
    const float clear = frame[body.rig.body].y - frame.depth;
    const float rear = frame[body.rig.legs[2].foot].z - 0.06F * body.shape.leg_girth;
    const float front = frame.reach + 0.07F * body.shape.leg_girth;
    const float side = frame[body.rig.legs[0].foot].x;
    // A low belly is no leg.
    const float belly = 0.45F * frame.reach;
    // Higher on the inside of a leg, by `slope`.
    const auto below = [=](float height, float slope) {
        return [=](Float3 at) {
            return std::max({at.y - height + slope * (at.x - side), at.y - 0.93F * clear,
                             belly - std::abs(at.z), rear - at.z, at.z - front});
        };
    };
    if (parts.socks > 0) body.paint(Hue::legs, below(0.68F * clear * parts.socks, 2.2F));
    if (parts.hooves == 0) body.paint(Hue::feet, below(0.05F + 0.015F * body.shape.leg_girth, 0));
    if (parts.tail == 0 || parts.fleece > 0 || body.shape.tail_curl > 2) return;
    const Float3 bend = frame[body.rig.tail[1]];
    const float girth = 0.04F * std::max(body.shape.tail_girth, parts.tuft) + 0.02F +
                        0.3F * body.shape.tail_taper * frame.depth;
    const Solid tip({{{mix(bend, frame.tail_end, 0.5F), girth}, {mix(bend, frame.tail_end, 1.2F), girth}},
                     0,
                     1,
                     0,
                     1,
                     Plane{mix(bend, frame.tail_end, 0.5F), unit(bend - frame.tail_end)}});
    body.paint_near(Hue::tip, tip, 0);
}

}  // namespace

void plans::quadruped(SkinRecipe& body) {
    body.pale_muzzle = true;
    body.least_triangles = 300;
    if (body.parts.clockwork > 0) return sculpt_clockwork(body);
    mould_trunk(body);
    mould_legs(body);
    const Region tail = mould_tail(body);
    if (body.parts.fleece == 0 && tail) body.paint(Hue::tail, tail);
    const Head head = mould_head(body);
    body.paint(Hue::face, [whole = head.whole](Float3 at) { return whole(at) - 0.025F; });
    paint_coat(body);
    paint_hide(body, head);
    if (body.parts.fleece > 0) {
        // What the wool leaves bare.
        const float chest = body.frame[body.rig.body].y - 0.6F * body.frame.depth;
        const float back = body.frame[body.rig.legs[2].foot].z - 0.06F;
        body.paint(Hue::legs, [=](Float3 at) { return std::max(at.y - chest, back - at.z); });
    }
    mould_fur(body);
    // A tail that hangs across a pale rump keeps its colour.
    const bool crosses_rump = body.parts.rump > 0 && body.parts.tail > 0.35F;
    if ((body.parts.fleece > 0 || crosses_rump) && tail) body.paint(Hue::tail, tail);
    if (body.parts.udder > 0) mould_udder(body);
    if (body.parts.scutes > 0) add_scutes(body);
    if (body.parts.stripes > 0) paint_stripes(body, head);
    paint_extremities(body);
    dress_head(body, head);
}

}  // namespace veld::skin
