// Eyes, ears, horns, mouths and markings, for any plan.
#include <algorithm>

#include "meshgen/plans/plans.h"

namespace veld::skin {

Tube spike(Float3 base, Float3 tip, float radius, Hue hue, JointIndex joint) {
    return {{{base, radius, hue, joint}, {tip, 0, hue, joint}}};
}

Tube ball(Float3 middle, float radius, Hue hue, JointIndex joint) {
    Tube tube;
    for (const auto& [along, out] :
         {std::pair{-1.0F, 0.0F}, {-0.68F, 0.74F}, {0.0F, 1.0F}, {0.68F, 0.74F}, {1.0F, 0.0F}})
        tube.rings.push_back({middle + forward * (along * radius), out * radius, hue, joint});
    return tube;
}

std::vector<Float3> oval(Float3 middle, Float3 first, Float3 second, unsigned points) {
    std::vector<Float3> outline;
    for (unsigned point = 0; point < points; ++point) {
        const Float3 turn = lifted(2 * pi * point / points);
        outline.push_back(middle + first * turn.z + second * turn.y);
    }
    return outline;
}

void add_eyes(SkinRecipe& body, const Eye& eye) {
    const Sdf sdf(body.masses);
    const Float3 at = sdf.surface(eye.from, eye.way);
    const Float3 out = sdf.normal(at, eye.radius);
    // The eyelids' joint draws the eye into the skull, which leaves the line of the lids under it.
    const JointIndex head = body.rig.eyelids == no_joint ? body.rig.head : body.rig.eyelids;
    const auto ring = [&](float rise, float radius, Hue hue) {
        return Ring{at + out * (rise * eye.radius), radius * eye.radius, hue, head};
    };
    const Float3 up = body.frame.skull.way(upward);
    const Float3 level = unit(cross(up, out) + up * eye.slant);
    body.add(Tube{{ring(-0.7F, 1.15F, Hue::pupil), ring(0.08F, 0.94F, eye.iris),
                   ring(0.32F, eye.pupil, Hue::pupil), ring(0.44F, 0, Hue::pupil)},
                  level,
                  eye.width,
                  out},
             8);
    const Float3 glint = at + (cross(out, level) * 0.36F - level * 0.24F + out * 0.36F) * eye.radius;
    body.add(spike(glint, glint + out * (0.1F * eye.radius), 0.2F * eye.radius, Hue::teeth, head), 4);
    if (body.rig.eyelids == no_joint) return;
    const Float3 down = cross(out, level) * (dot(cross(out, level), up) > 0 ? -1.0F : 1.0F);
    Tube lids;
    for (const float across : {-1.0F, -0.45F, 0.45F, 1.0F}) {
        const Float3 near =
            at + (level * (0.92F * across * eye.width) + down * (0.3F - 0.4F * square(across))) * eye.radius;
        lids.rings.push_back({near - out * sdf(near), std::abs(across) < 1 ? 0.19F * eye.radius : 0,
                              Hue::pupil, body.rig.head});
    }
    body.add(lids, 4);
}

namespace {

/// An elephant's stands out from the head like a sail, broad at the top and with a lobe below.
void add_great_ear(SkinRecipe& body, Float3 base, JointIndex joint) {
    const float half = 0.5F * body.parts.ears * body.frame.skull.unit;
    const Float3 out = unit({0.8F, 0, -0.6F});
    Leaf ear{base + out * (0.7F * half) - upward * (0.1F * half),       {},           joint,
             {{0.75F, Hue::ear, Hue::face}, {1, Hue::face, Hue::face}}, 0.06F * half, 0.1F * half};
    for (const Float3 round : oval({}, forward, upward, 12))
        ear.outline.push_back(
            ear.middle + out * (half * round.z * (0.9F + 0.3F * round.y)) +
            upward * (0.55F * body.shape.ear_width * half * round.y * (round.y < 0 ? 1.25F : 0.85F)));
    body.add(ear, 2);
}

}  // namespace

void add_ears(SkinRecipe& body, Float3 base, JointIndex joint, float lean, float turn, float size) {
    if (body.parts.ears == 0) return;
    if (!body.rig.trunk.empty()) return add_great_ear(body, base, joint);
    const Basis& skull = body.frame.skull;
    const Float3 along = ear_direction(skull, body.shape, lean);
    const Float3 turned = skull.way({lifted(turn).y, 0, lifted(turn).z});
    const Float3 facing = unit(turned - along * dot(turned, along));
    const Float3 side = cross(along, facing);
    const float long_way = size * body.parts.ears * skull.unit;
    const float half = 0.4F * body.shape.ear_width * long_way * (1 - 0.35F * body.shape.ear_roundness);

    struct Station {
        float along;
        float pointed;
        float round;
    };
    constexpr std::array<Station, 5> stations{{{-0.3F, 0.8F, 0.25F},
                                               {0.1F, 1.05F, 0.55F},
                                               {0.4F, 0.8F, 1.25F},
                                               {0.72F, 0.42F, 1.3F},
                                               {0.93F, 0.13F, 0.75F}}};
    const auto spine = [&](float share) {
        const float hang = body.shape.ear_flop * square(std::max(share, 0.0F));
        return base + (along * (share - 0.45F * hang) + (facing * 0.6F - upward * 0.35F) * hang) * long_way;
    };
    const auto edge = [&](const Station& station, float sign) {
        const float out = half * mix(station.pointed, station.round, body.shape.ear_roundness);
        return spine(station.along) + side * (sign * out) + facing * (0.35F * out);
    };
    Leaf ear{spine(0.36F) + facing * (0.25F * half),
             {},
             joint,
             {{0.68F, Hue::ear, Hue::face}, {1, Hue::face, Hue::face}},
             -0.12F * half,
             0.75F * half};
    ear.outline.push_back(spine(1));
    for (std::size_t left = stations.size(); left > 0; --left)
        ear.outline.push_back(edge(stations[left - 1], -1));
    ear.outline.push_back(base - along * (0.35F * long_way));
    for (const Station& station : stations) ear.outline.push_back(edge(station, 1));
    body.add(ear, 2);
}

Basis jaw_basis(const SkinRecipe& body) {
    const Basis& skull = body.frame.skull;
    return {body.frame[body.rig.jaw], skull.unit, skull.way(lifted(-body.gape))};
}

void paint_mouth(SkinRecipe& body, float from, float to, float lip, Hue hue) {
    const Basis lower = jaw_basis(body);
    const Basis upper{lower.origin, lower.unit, body.frame.skull.ahead};
    const float throat =
        motion_style_of(body.shape.plan).swims ? 0.5F * body.frame.width / body.frame.depth : 0.55F;
    body.paint(hue, [=](Float3 at) {
        const Float3 local = upper.local(at);
        // The throat lies further back than the corners of the lips.
        const float back = from - 1.5F * std::max(throat - local.x, 0.0F);
        return std::max(
            {local.y - lip, -lower.local(at).y - lip, std::max(back, 0.1F) - local.z, local.z - to});
    });
}

float banded(float distance, float period, float share) {
    const float phase = distance / period;
    return (std::abs(phase - static_cast<float>(floor_of(phase)) - 0.5F) - share / 2) * period;
}

void paint_spots(SkinRecipe& body, Float3 from, Float3 to, unsigned count, float radius) {
    if (body.parts.spots == 0) return;
    constexpr float golden = 0.618034F;
    const Sdf sdf(body.masses);
    std::vector<Knot> spots;
    for (unsigned spot = 0; spot < count; ++spot) {
        const float along = (static_cast<float>(spot) + 0.5F) / static_cast<float>(count);
        const float turns = static_cast<float>(spot) * golden;
        const float round = turns - static_cast<float>(floor_of(turns));
        const Float3 way = lifted(0.35 + 1.05 * round);
        spots.push_back({sdf.surface(mix(from, to, along), {way.y, way.z, 0.6F * (1 - 2 * along)}),
                         radius * body.parts.spots * (0.85F + 0.3F * round)});
    }
    body.paint(Hue::marking, [spots](Float3 at) {
        float nearest = 1;
        for (const Knot& spot : spots) nearest = std::min(nearest, length(at - spot.at) - spot.radius);
        return nearest;
    });
}

}  // namespace veld::skin
