// Where trees, bushes, rocks and grass stand. Each belongs to a place on a grid, so it stays put from one
// level of detail to the next.
#include "render/land/plot.h"

namespace veld::render {
namespace {

constexpr double tree_spacing = 5.5;
/// Along a plot's side. A wider plot has fewer and larger ones.
constexpr double most_trees = 48;
constexpr double widest_tree_spacing = 50;
constexpr double tuft_spacing = 0.34;

template <class Visit>
void each_site(const Box& box, double spacing, std::uint64_t salt, const Visit& visit) {
    for (std::int64_t z = whole_below(box.low.y / spacing); z <= whole_below(box.high.y / spacing); ++z) {
        for (std::int64_t x = whole_below(box.low.x / spacing); x <= whole_below(box.high.x / spacing); ++x) {
            GridRandom dice(x, z, salt);
            const dvec2 within{dice.between(0.1F, 0.9F), dice.between(0.1F, 0.9F)};
            visit((dvec2(x, z) + within) * spacing, dice);
        }
    }
}

Stand stand_at(const Plot& plot, dvec2 at, GridRandom& dice) {
    const vec2 place(at - plot.corner);
    return {{place.x, plot.height_at(place), place.y}, dice.between(0, full_turn)};
}

Plant tree_at(const Relief& relief, const Plot& plot, dvec2 at, GridRandom& dice, bool alone) {
    const CellClimate climate = relief.climate_at(at);
    const float chill = ramp(17, 0, climate.temperature);
    Plant tree{stand_at(plot, at, dice)};
    const float hue = dice.roll();
    vec3 colour = glm::mix(rgb(0x4C8438), rgb(0x86A63E), 0.6F * hue + 0.4F * noise(at / 30.0, 21));
    float height = dice.between(6, 9);
    if (climate.temperature > 18 && climate.moisture < 0.5F) {
        tree.kind = PlantKind::acacia;
        colour = glm::mix(colour, rgb(0x8A9840), 0.5F);
    } else if (patches(at, 55, 22) * 0.7F + dice.roll() * 0.3F <
               (alone ? 0.7F * chill : 0.28F + 0.62F * chill)) {
        tree.kind = PlantKind::pine;
        colour = glm::mix(rgb(0x2E6244), rgb(0x4A7C48), hue);
        height *= 1.25F;
    } else if (!alone && dice.roll() < 0.22F) {
        tree.kind = PlantKind::poplar;
        if (hue > 0.7F && climate.temperature < 18) colour = rgb(0xC2AE42);
        height *= 1.15F;
    }
    tree.stand.size = vec2(dice.between(0.9F, 1.1F), 1) * height;
    tree.stand.tint = to_bytes(colour, 0.035F);
    return tree;
}

void plant_woods(const Relief& relief, const Plot& plot, std::vector<Plant>& plants) {
    double spacing = tree_spacing;
    while (plot.side() > spacing * most_trees) spacing *= 2;
    if (spacing > widest_tree_spacing) return;
    const auto crowding = static_cast<float>(spacing / tree_spacing);
    each_site(plot.box().grown(spacing), spacing, 23, [&](dvec2 at, GridRandom& dice) {
        const float chance = dice.roll();
        const Post& nearest = plot.post_near(vec2(at - plot.corner));
        const bool stray = nearest.spot.outside > 25 && chance < 0.006F;
        if (chance > 0.9F || nearest.normal.y < 0.72F || (plot.step > 2 && !nearest.spot.forest && !stray))
            return;
        const Spot spot = relief.at(at, plot.step);
        if (!(spot.forest || stray) || spot.wet()) return;
        if (spot.outside > 0 && spot.outside < 100 &&
            std::ranges::any_of(
                relief.markings(),
                [&](const Trace& way) { return way.box.grown(2).holds(at) && way.inset(at) > -2; }))
            return;
        Plant plant = tree_at(relief, plot, at, dice, false);
        plant.stand.size *= vec2(std::pow(crowding, 0.7F), std::pow(crowding, 0.4F));
        if (chance > 0.76F && crowding == 1) {
            plant.kind = PlantKind::bush;
            plant.stand.size = vec2(dice.between(1.2F, 2), dice.between(0.8F, 1.3F));
        }
        plants.push_back(plant);
    });
}

void plant_features(const Relief& relief, const Plot& plot, std::vector<Plant>& plants) {
    for (const Trace& trace : relief.traces()) {
        const FeatureKind kind = trace.feature.kind;
        const dvec2 at = trace.box.middle();
        if ((kind != FeatureKind::tree && kind != FeatureKind::rock) ||
            !plot.box().grown(tree_spacing).holds(at))
            continue;
        GridRandom dice(whole_below(at.x * 8), whole_below(at.y * 8), 24);
        Plant plant = tree_at(relief, plot, at, dice, true);
        plant.stand.size = vec2(trace.height());
        if (kind == FeatureKind::rock) {
            plant.kind = PlantKind::rock;
            plant.stand.size.x = static_cast<float>(2 * std::max(trace.inset(at), 0.2));
            plant.stand.tint = to_bytes(glm::mix(rgb(0x8C8A86), rgb(0x9C9484), dice.roll()), 0);
        }
        plants.push_back(plant);
    }
}

Plant tuft_at(const Plot& plot, dvec2 at, vec3 ground, GridRandom& dice, float lushness) {
    constexpr std::array<std::uint32_t, 4> petals{0xF6F2E4, 0xF2CE48, 0xF6F2E4, 0xB89AE0};
    Plant plant{stand_at(plot, at, dice), PlantKind::tuft, dice.roll()};
    const float height = dice.between(0.11F, 0.18F) + 0.16F * lushness * dice.roll();
    plant.stand.size = {dice.between(0.2F, 0.3F), height};
    plant.stand.tint = to_bytes(ground * dice.between(0.92F, 1.07F), 1);
    if (dice.roll() < 0.11F * ramp(0.58, 0.8, noise(at / 5.0, 25)) + 0.003F && ground.g > ground.r * 1.08F) {
        plant.kind = PlantKind::flower;
        plant.stand.size = vec2(dice.between(0.16F, 0.24F));
        plant.stand.tint = to_bytes(rgb(petals[static_cast<std::size_t>(noise(at / 9.0, 26) * 3.99F)]), 1);
    }
    return plant;
}

}  // namespace

std::vector<Plant> plant_trees(const Relief& relief, const Plot& plot) {
    std::vector<Plant> plants;
    plant_woods(relief, plot, plants);
    plant_features(relief, plot, plants);
    return plants;
}

std::vector<Plant> plant_grass(const Relief& relief, const Plot& plot, std::span<const Bytes> texels) {
    const CellClimate climate = relief.climate_at(plot.box().middle());
    const float cover = ramp(0.04, 0.25, climate.moisture) * ramp(-7, -2, climate.temperature);
    std::vector<Plant> plants;
    each_site(plot.box(), tuft_spacing, 27, [&](dvec2 at, GridRandom& dice) {
        const vec2 place(at - plot.corner);
        const float lushness = ramp(0.3, 0.75, noise(at / 2.6, 28));
        if (!plot.box().holds(at) || dice.roll() > cover * (0.3F + 0.7F * lushness)) return;
        const Post& post = plot.post_near(place);
        const glm::ivec2 texel(place / plot.side() * (plot_texels - 1.0F) + 0.5F);
        const Bytes paint = texels[texel.y * plot_texels + texel.x];
        if (paint[3] > 110 || post.spot.wet() || post.spot.bare || post.normal.y < 0.8F ||
            post.spot.height < relief.sea_level() + 1 || paint[2] > 0.72 * paint[1])
            return;
        plants.push_back(tuft_at(plot, at, vec3(paint[0], paint[1], paint[2]) / 255.0F, dice, lushness));
    });
    std::ranges::sort(plants, {}, &Plant::rank);
    return plants;
}

}  // namespace veld::render
