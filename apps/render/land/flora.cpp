// The meshes of trees, bushes, rocks, grass and hearths.
#include "render/land/carving.h"

namespace veld::render {
namespace {

constexpr std::uint32_t bark = 0x6A5038;

/// A rough ball of leaves, darker below.
void add_crown(Carving& tree, vec3 middle, vec2 radii, std::size_t detail, float shade = 1) {
    const float wide = radii.x;
    const float tall = radii.y;
    const vec4 leaves = Carving::tinted(shade);
    if (detail == 0) {
        tree.lathe(middle,
                   {{-0.85F * tall, 0, 0.7F},
                    {-0.6F * tall, 0.72F * wide, 0.78F},
                    {0, wide, 0.95F},
                    {0.62F * tall, 0.76F * wide, 1.06F},
                    {tall, 0, 1.14F}},
                   7, 0.13F, leaves);
    } else if (detail == 1) {
        tree.lathe(middle,
                   {{-0.85F * tall, 0, 0.7F},
                    {-0.4F * tall, wide, 0.84F},
                    {0.5F * tall, 0.88F * wide, 1.04F},
                    {tall, 0, 1.12F}},
                   5, 0.12F, leaves);
    } else {
        tree.lathe(middle, {{-1.5F * tall, 0, 0.6F}, {0.1F * tall, 1.2F * wide, 0.92F}, {tall, 0, 1.1F}}, 5,
                   0, leaves);
    }
}

void add_trunk(Carving& tree, float height, float radius, std::size_t detail, std::uint32_t colour = bark) {
    if (detail == 0)
        tree.lathe({}, {{-0.1F, 1.9F * radius}, {0.06F, 1.1F * radius}, {height, 0.7F * radius}}, 5, 0.08F,
                   Carving::plain(colour));
    if (detail == 1) tree.lathe({}, {{-0.1F, 1.6F * radius}, {height, radius}}, 3, 0, Carving::plain(colour));
}

void carve_oak(Carving& tree, std::size_t detail) {
    add_trunk(tree, 0.55F, 0.036F, detail);
    if (detail > 0) return add_crown(tree, {0, 0.66F, 0}, {0.38F, 0.33F}, detail);
    add_crown(tree, {0, 0.74F, 0}, {0.29F, 0.26F}, 0, 1.04F);
    for (const vec3 bough :
         {vec3(0.22F, 0.55F, 0.06F), vec3(-0.15F, 0.52F, 0.18F), vec3(-0.09F, 0.58F, -0.21F)}) {
        tree.beam({0, 0.27F, 0}, bough, vec2(0.028F), Carving::plain(bark));
        add_crown(tree, bough, {0.2F, 0.17F}, 0, 0.92F + bough.x * 0.25F);
    }
}

void carve_pine(Carving& tree, std::size_t detail) {
    add_trunk(tree, 0.3F, 0.024F, detail);
    if (detail == 2) return tree.lathe({}, {{0.08F, 0.27F, 0.8F}, {1, 0, 1.12F}}, 4, 0, Carving::tinted());
    const int tiers = detail == 0 ? 4 : 2;
    for (int tier = 0; tier < tiers; ++tier) {
        const float share = static_cast<float>(tier) / static_cast<float>(tiers);
        const float base = 0.17F + 0.72F * share;
        const float top = tier + 1 == tiers ? 1 : base + 1.45F / static_cast<float>(tiers);
        const float radius = 0.25F * (1 - 0.75F * share);
        if (detail == 0)
            tree.lathe({}, {{base + 0.03F, 0, 0.6F}, {base, radius, 1.08F}, {top, 0, 0.85F + 0.4F * share}},
                       7, 0.12F, Carving::tinted());
        if (detail == 1) tree.lathe({}, {{base, radius}, {top, 0, 1.05F}}, 6, 0.08F, Carving::tinted());
    }
}

void carve_acacia(Carving& tree, std::size_t detail) {
    add_trunk(tree, detail == 0 ? 0.38F : 0.8F, 0.03F, std::min<std::size_t>(detail, 1));
    if (detail > 0) return add_crown(tree, {0, 0.85F, 0}, {0.52F, 0.13F}, detail);
    for (const vec3 bough :
         {vec3(0.26F, 0.8F, 0.08F), vec3(-0.24F, 0.74F, 0.16F), vec3(-0.04F, 0.9F, -0.17F)}) {
        tree.beam({0, 0.34F, 0}, bough, vec2(0.026F), Carving::plain(bark));
        add_crown(tree, bough, {0.33F, 0.09F}, 0, 0.3F + 0.85F * bough.y);
    }
}

void carve_tuft(Carving& tuft, std::size_t detail) {
    GridRandom dice(0, 0, 52);
    const int blades = detail == 0 ? 7 : 3;
    for (int blade = 0; blade < blades; ++blade) {
        const float angle = 2.4F * static_cast<float>(blade);
        const vec3 out(std::sin(angle), 0, std::cos(angle));
        const vec3 across = vec3(out.z, 0, -out.x) * (detail == 0 ? 0.075F : 0.14F);
        const vec3 root = out * dice.between(0.1F, 0.5F) - vec3(0, 0.1F, 0);
        const std::uint32_t left = tuft.add(root - across, Carving::tinted(0.82F));
        const std::uint32_t right = tuft.add(root + across, Carving::tinted(0.82F));
        const vec3 tip = root + out * dice.between(0.15F, 0.45F) + vec3(0, dice.between(0.7F, 1.15F), 0);
        tuft.join(left, right,
                  tuft.add(tip, Carving::tinted(dice.between(1.12F, 1.3F)) * vec4(1.03F, 1, 1, 1)));
    }
}

void carve_hearth(Carving& hearth) {
    constexpr int stones = 9;
    for (int index = 0; index < stones; ++index) {
        const float angle = full_turn * static_cast<float>(index) / stones;
        const vec3 out(std::sin(angle), 0, std::cos(angle));
        hearth.lathe(out * 0.55F, {{-0.1F, 0.15F}, {0.1F, 0.13F}, {0.17F, 0}}, 5, 0.2F,
                     Carving::plain(0x77726C));
        if (index % 2 == 0) hearth.beam(out * 0.42F, {0, 0.3F, 0}, vec2(0.08F), Carving::plain(0x40291C));
    }
    hearth.lathe({}, {{0.01F, 0.55F}, {0.05F, 0}}, 8, 0, Carving::plain(0x241E1C));
}

}  // namespace

Carving carve_plant(PlantKind kind, std::size_t detail) {
    Carving plant;
    switch (kind) {
        case PlantKind::oak: carve_oak(plant, detail); break;
        case PlantKind::poplar:
            add_trunk(plant, 0.4F, 0.02F, detail, 0xC4BCA8);
            add_crown(plant, {0, 0.62F, 0}, {0.2F, 0.38F}, detail);
            break;
        case PlantKind::pine: carve_pine(plant, detail); break;
        case PlantKind::acacia: carve_acacia(plant, detail); break;
        case PlantKind::bush:
            add_crown(plant, {0, 0.35F, 0}, {0.5F, 0.65F}, detail);
            if (detail == 0) add_crown(plant, {0.42F, 0.2F, 0.1F}, {0.34F, 0.45F}, 1, 1.08F);
            break;
        case PlantKind::rock:
            plant.lathe({}, {{-0.5F, 0.5F, 0.7F}, {0.3F, 0.53F, 0.92F}, {0.82F, 0.36F, 1.05F}, {1, 0, 1.1F}},
                        detail == 0 ? 6 : 4, 0.2F, Carving::tinted());
            if (detail == 0)
                plant.lathe({0.42F, 0, 0.2F}, {{-0.4F, 0.24F, 0.7F}, {0.25F, 0.2F}, {0.38F, 0}}, 5, 0.2F,
                            Carving::tinted());
            break;
        case PlantKind::tuft: carve_tuft(plant, detail); break;
        case PlantKind::flower:
            plant.face({{-0.03F, 0, 0}, {0.03F, 0, 0}, {0, 0.95F, 0}}, Carving::plain(0x5E8A3C));
            plant.lathe({}, {{0.86F, 0, 0.8F}, {1, 0.13F}, {1.03F, 0}}, detail == 0 ? 5 : 3, 0,
                        Carving::tinted());
            break;
        case PlantKind::hearth: carve_hearth(plant); break;
    }
    return plant;
}

}  // namespace veld::render
