// The names of biomes and of living things.
#include <array>
#include <bit>

#include "species/life_tables.h"
#include "veld/biota.h"

namespace veld {
namespace {

/// An archetype of this many biomes is a generalist.
constexpr int generalist_biomes = 6;

template <class Enum, std::size_t count>
const char* word_for(Enum value, const std::array<std::string_view, count>& words) {
    const auto index = static_cast<std::size_t>(value);
    return index < count ? words[index].data() : "";
}

std::string capitalised(std::string_view word) {
    std::string text(word);
    if (!text.empty()) text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

}  // namespace

const char* name_of(Biome biome) {
    static constexpr std::array<std::string_view, biome_count> words{"water",
                                                                     "ice",
                                                                     "tundra",
                                                                     "boreal_forest",
                                                                     "cold_desert",
                                                                     "grassland",
                                                                     "shrubland",
                                                                     "temperate_forest",
                                                                     "temperate_rainforest",
                                                                     "desert",
                                                                     "savanna",
                                                                     "seasonal_forest",
                                                                     "rainforest",
                                                                     "wetland"};
    return word_for(biome, words);
}

const char* name_of(LifeKind kind) {
    static constexpr auto words = std::to_array<std::string_view>({"flora", "fauna", "funga"});
    return word_for(kind, words);
}

const char* name_of(SizeClass size) {
    static constexpr auto words = std::to_array<std::string_view>({"tiny", "small", "medium", "big", "huge"});
    return word_for(size, words);
}

const char* name_of(LifeRole role) {
    static constexpr auto words = std::to_array<std::string_view>(
        {"tree", "shrub", "grass", "herb", "succulent", "climber", "moss", "herbivore", "omnivore",
         "insectivore", "carnivore", "decomposer", "mycorrhizal", "parasite", "lichen"});
    return word_for(role, words);
}

const char* name_of(BodyPlan plan) {
    return word_for(plan, body_names);
}

std::string archetype_label(const Archetype& archetype, Biome biome) {
    static constexpr std::array<std::string_view, biome_count> adjectives{
        "",        "",        "Tundra ", "Boreal ",  "Desert ", "Grassland ",  "Scrub ",
        "Forest ", "Forest ", "Desert ", "Savanna ", "Forest ", "Rainforest ", "Marsh "};
    std::string label(std::popcount(archetype.biomes) >= generalist_biomes ? word_for(biome, adjectives)
                                                                           : "");
    label += archetype.family;
    return label + " (" + capitalised(name_of(archetype.size)) + ", " + capitalised(name_of(archetype.role)) +
           ")";
}

std::string lineage_of(const Archetype& archetype) {
    return std::string(archetype.taxon_class) + " > " + std::string(archetype.order) + " > " +
           std::string(archetype.family);
}

}  // namespace veld
