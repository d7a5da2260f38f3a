// What grows on top of a head.
#include <algorithm>

#include "meshgen/plans/plans.h"

namespace veld::skin {
namespace {

void add_antlers(SkinRecipe& body) {
    const float size = body.parts.antlers;
    if (size == 0) return;
    const Basis& skull = body.frame.skull;
    const Float3 burr = skull(0.4F * body.shape.head_width, 0.7F, 0.05F);
    const auto ring = [&](Float3 at, float radius) {
        return Ring{burr + at * (size * skull.unit), radius * std::sqrt(size) * skull.unit, Hue::horn,
                    body.rig.head};
    };
    const std::array<Float3, 5> beam{
        {{}, {0.45F, 0.8F, -0.45F}, {1.35F, 1.6F, -1.15F}, {1.95F, 2.6F, -1.3F}, {1.7F, 3.9F, -0.7F}}};
    body.add(Tube{{ring(beam[0], 0.19F), ring(beam[1], 0.15F), ring(beam[2], 0.14F), ring(beam[3], 0.11F),
                   ring(beam[4], 0)}},
             5, 3);
    const std::array<Float3, 3> tines{{{0, 0.7F, 1.3F}, {-0.2F, 1.25F, 1.35F}, {0.5F, 0.95F, -0.95F}}};
    for (std::size_t tine = 0; tine < tines.size(); ++tine) {
        const Float3 fork = beam[tine + 1];
        body.add(Tube{{ring(fork, 0.11F), ring(fork + tines[tine] * 0.6F - upward * 0.18F, 0.09F),
                       ring(fork + tines[tine], 0)}},
                 4, 3);
    }
}

void add_ossicones(SkinRecipe& body) {
    const float size = body.parts.ossicones;
    if (size == 0) return;
    const Basis& skull = body.frame.skull;
    const auto ring = [&](float rise, float radius, Hue hue) {
        return Ring{skull(0.36F + 0.1F * rise, 0.7F + rise * size, -0.15F - 0.45F * rise * size),
                    radius * skull.unit, hue, body.rig.head};
    };
    body.add(Tube{{ring(0, 0.26F, Hue::face), ring(0.85F, 0.15F, Hue::tip), ring(1.05F, 0.22F, Hue::tip),
                   ring(1.25F, 0, Hue::tip)}},
             6, 3);
}

}  // namespace

void add_horns(SkinRecipe& body) {
    const float size = body.parts.horns;
    if (size == 0) return;
    constexpr int rings = 8;
    const Basis& skull = body.frame.skull;
    Float3 at = skull(0.42F * body.shape.head_width, 0.6F, 0.25F);
    Tube horn;
    for (int ring = 0; ring < rings; ++ring) {
        const float share = static_cast<float>(ring) / (rings - 1);
        horn.rings.push_back(
            {at, (0.17F + 0.09F * size) * body.shape.horn_girth * skull.unit * (1 - square(share)), Hue::horn,
             body.rig.head});
        const double curl = 1.35 + body.shape.horn_curl * square(size) * (0.15 + 0.8 * share) +
                            0.5 * std::max(1 - std::abs(body.shape.horn_curl), 0.0F);
        // A spreading horn starts out to the side, and then turns up.
        const float out = body.shape.horn_spread * (1.15F - share);
        const Float3 way =
            lifted(curl) * (1 / (1 + square(out))) + leftward * (0.35F + out / (1 + std::abs(out)));
        at = at + skull.way(way) * ((0.08F + 0.16F * size) * skull.unit);
    }
    body.add(horn, 6, 3);
}

void add_crown(SkinRecipe& body) {
    add_antlers(body);
    add_horns(body);
    add_ossicones(body);
}

}  // namespace veld::skin
