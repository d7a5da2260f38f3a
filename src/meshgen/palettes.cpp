// The colours of each coat, and which coat an animal wears.
#include "meshgen/palettes.h"

#include <algorithm>

#include "base/random.h"

namespace veld {
namespace {

std::uint32_t mixed_colour(std::uint32_t from, std::uint32_t to, float share) {
    std::uint32_t colour = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const float channel =
            mix(static_cast<float>((from >> shift) & 255U), static_cast<float>((to >> shift) & 255U), share);
        colour |= static_cast<std::uint32_t>(nearest(channel)) << shift;
    }
    return colour;
}

Palette worked_out(const Species& species, const Coat& coat, std::span<const Hue> hues) {
    std::array<std::uint32_t, hue_settings.size()> colours{species.colour & 0xFFFFFFU};
    for (std::size_t index = 0; index < colours.size(); ++index) {
        const HueSetting& hue = hue_settings[index];
        colours[index] = mixed_colour(colours[static_cast<std::size_t>(hue.from)], hue.toward, hue.share);
        for (const std::vector<Tint>* tints : {&species.look.colours, &coat.colours}) {
            const auto given = std::ranges::find(*tints, hue.key, &Tint::role);
            if (given != tints->end()) colours[index] = given->colour;
        }
    }
    Palette palette{coat.name, coat.weight};
    for (const Hue hue : hues) palette.colours.push_back(colours[static_cast<std::size_t>(hue)]);
    return palette;
}

}  // namespace

std::vector<Palette> palettes_of(const Species& species, std::span<const Hue> hues) {
    std::vector<Coat> coats = species.look.coats;
    if (species.critter && !species.critter->variants.empty()) {
        coats.clear();
        for (const Variant& variant : species.critter->variants) {
            Coat& coat = coats.emplace_back(Coat{variant.name, variant.weight});
            for (const Coat& given : species.look.coats) {
                if (same_word(given.name, variant.name)) coat.colours = given.colours;
            }
        }
    }
    if (coats.empty()) coats.push_back({"plain"});
    std::vector<Palette> palettes;
    palettes.reserve(coats.size());
    for (const Coat& coat : coats) palettes.push_back(worked_out(species, coat, hues));
    return palettes;
}

std::uint32_t palette_of(const Model& model, std::uint64_t id) {
    double total = 0;
    for (const Palette& palette : model.palettes) total += std::max(0.0F, palette.weight);
    // A seed that no map is likely to have keeps a coat apart from what an animal inherits.
    double drawn = Random(0xC0A7C0A7C0A7, id, Purpose::heredity).unit() * total;
    for (std::uint32_t index = 0; index < model.palettes.size(); ++index) {
        drawn -= std::max(0.0F, model.palettes[index].weight);
        if (drawn < 0) return index;
    }
    return 0;
}

}  // namespace veld
