// The table of archetypes. Saves hold its indices: add rows only at the end, and remove none.
//
// Biomes and tolerances are model-labelled: plausible for a game, and not taken from a survey.
#include <array>

#include "veld/biota.h"

namespace veld {
namespace archetype_table {
namespace {

using enum SizeClass;
using enum LifeRole;
using enum BodyPlan;

constexpr std::uint32_t only(Biome biome) {
    return 1U << static_cast<std::uint32_t>(biome);
}

constexpr std::uint32_t tundra = only(Biome::tundra);
constexpr std::uint32_t boreal = only(Biome::boreal_forest);
constexpr std::uint32_t cold_dry = only(Biome::cold_desert);
constexpr std::uint32_t steppe = only(Biome::grassland);
constexpr std::uint32_t scrub = only(Biome::shrubland);
constexpr std::uint32_t temperate = only(Biome::temperate_forest);
constexpr std::uint32_t mossy = only(Biome::temperate_rainforest);
constexpr std::uint32_t hot_dry = only(Biome::desert);
constexpr std::uint32_t savanna = only(Biome::savanna);
constexpr std::uint32_t monsoon = only(Biome::seasonal_forest);
constexpr std::uint32_t jungle = only(Biome::rainforest);
constexpr std::uint32_t marsh = only(Biome::wetland);
constexpr std::uint32_t deserts = cold_dry | hot_dry;
constexpr std::uint32_t open = steppe | scrub | savanna;
constexpr std::uint32_t woods = temperate | mossy;
constexpr std::uint32_t tropics = monsoon | jungle;

/// From and to in °C, and then from and to in hundredths of full moisture.
constexpr ClimateTolerance at(float coldest, float hottest, float driest, float wettest) {
    return {coldest, hottest, driest / 100, wettest / 100};
}

// clang-format off
constexpr std::array<Archetype, 195> rows{{
    {"Pinopsida", "Pinales", "Pinaceae", huge, tree, boreal | woods | scrub, at(-6, 16, 15, 100)},
    {"Pinopsida", "Pinales", "Pinaceae", medium, tree, tundra | boreal | scrub, at(-9, 18, 10, 80)},
    {"Pinopsida", "Cupressales", "Cupressaceae", huge, tree, woods, at(5, 17, 50, 100)},
    {"Pinopsida", "Cupressales", "Cupressaceae", small, shrub, tundra | boreal | steppe | scrub | cold_dry, at(-8, 18, 5, 50)},
    {"Pinopsida", "Araucariales", "Araucariaceae", huge, tree, woods | monsoon, at(7, 21, 50, 100)},
    {"Pinopsida", "Araucariales", "Podocarpaceae", big, tree, woods | jungle, at(5, 22, 55, 100)},
    {"Cycadopsida", "Cycadales", "Zamiaceae", small, shrub, savanna | tropics, at(17, 29, 30, 100)},
    {"Gnetopsida", "Ephedrales", "Ephedraceae", small, shrub, deserts | steppe, at(2, 24, 0, 20)},
    {"Magnoliopsida", "Fagales", "Fagaceae", huge, tree, woods | scrub, at(5, 21, 30, 100)},
    {"Magnoliopsida", "Fagales", "Nothofagaceae", big, tree, woods | boreal, at(1, 14, 35, 100)},
    {"Magnoliopsida", "Fagales", "Betulaceae", medium, tree, boreal | woods | marsh, at(-6, 13, 20, 100)},
    {"Magnoliopsida", "Fagales", "Betulaceae", small, shrub, tundra | boreal, at(-13, 2, 10, 100)},
    {"Magnoliopsida", "Fagales", "Juglandaceae", big, tree, temperate, at(8, 19, 35, 85)},
    {"Magnoliopsida", "Malpighiales", "Salicaceae", medium, tree, boreal | temperate | steppe | marsh, at(-5, 18, 20, 100)},
    {"Magnoliopsida", "Malpighiales", "Salicaceae", tiny, shrub, tundra, at(-15, 0, 5, 100)},
    {"Magnoliopsida", "Malpighiales", "Euphorbiaceae", medium, succulent, hot_dry | savanna | scrub, at(16, 30, 3, 40)},
    {"Magnoliopsida", "Malpighiales", "Rhizophoraceae", big, tree, marsh, at(20, 30, 40, 100)},
    {"Magnoliopsida", "Malpighiales", "Passifloraceae", small, climber, tropics, at(18, 29, 55, 100)},
    {"Magnoliopsida", "Sapindales", "Sapindaceae", big, tree, woods | monsoon, at(3, 25, 35, 100)},
    {"Magnoliopsida", "Sapindales", "Meliaceae", huge, tree, tropics, at(20, 29, 60, 100)},
    {"Magnoliopsida", "Sapindales", "Burseraceae", medium, tree, hot_dry | savanna | monsoon, at(19, 30, 10, 75)},
    {"Magnoliopsida", "Sapindales", "Anacardiaceae", medium, tree, scrub | savanna | monsoon, at(13, 29, 18, 85)},
    {"Magnoliopsida", "Fabales", "Fabaceae", huge, tree, tropics, at(20, 29, 65, 100)},
    {"Magnoliopsida", "Fabales", "Fabaceae", medium, tree, savanna | hot_dry | scrub, at(15, 31, 7, 65)},
    {"Magnoliopsida", "Fabales", "Fabaceae", tiny, herb, steppe | scrub | temperate | savanna | tundra, at(-8, 26, 10, 80)},
    {"Magnoliopsida", "Malvales", "Malvaceae", huge, tree, savanna | tropics, at(20, 30, 25, 100)},
    {"Magnoliopsida", "Malvales", "Dipterocarpaceae", huge, tree, tropics, at(22, 29, 75, 100)},
    {"Magnoliopsida", "Malvales", "Cistaceae", small, shrub, scrub, at(11, 20, 15, 50)},
    {"Magnoliopsida", "Ericales", "Lecythidaceae", huge, tree, jungle, at(23, 29, 85, 100)},
    {"Magnoliopsida", "Ericales", "Ericaceae", small, shrub, tundra | boreal | woods | scrub | marsh, at(-12, 16, 15, 100)},
    {"Magnoliopsida", "Rosales", "Moraceae", big, tree, tropics, at(18, 29, 55, 100)},
    {"Magnoliopsida", "Rosales", "Rosaceae", small, shrub, boreal | woods | steppe | scrub, at(-4, 18, 15, 100)},
    {"Magnoliopsida", "Laurales", "Lauraceae", big, tree, mossy | tropics, at(11, 27, 60, 100)},
    {"Magnoliopsida", "Myrtales", "Myrtaceae", big, tree, scrub | savanna | woods | monsoon, at(9, 27, 20, 100)},
    {"Magnoliopsida", "Myrtales", "Melastomataceae", small, shrub, tropics | savanna, at(15, 28, 55, 100)},
    {"Magnoliopsida", "Myrtales", "Combretaceae", medium, tree, savanna | monsoon, at(19, 30, 22, 80)},
    {"Magnoliopsida", "Gentianales", "Rubiaceae", small, shrub, tropics, at(17, 29, 60, 100)},
    {"Magnoliopsida", "Lamiales", "Bignoniaceae", medium, climber, tropics, at(19, 29, 55, 100)},
    {"Magnoliopsida", "Lamiales", "Lamiaceae", small, shrub, scrub | steppe, at(8, 23, 12, 50)},
    {"Magnoliopsida", "Proteales", "Proteaceae", medium, shrub, scrub | savanna, at(11, 24, 15, 60)},
    {"Magnoliopsida", "Asterales", "Asteraceae", small, shrub, deserts | steppe | scrub, at(-3, 24, 2, 35)},
    {"Magnoliopsida", "Asterales", "Asteraceae", tiny, herb, open | deserts | temperate | tundra, at(-10, 29, 0, 80)},
    {"Magnoliopsida", "Caryophyllales", "Cactaceae", big, succulent, hot_dry | scrub, at(14, 29, 4, 28)},
    {"Magnoliopsida", "Caryophyllales", "Cactaceae", small, succulent, deserts | scrub | steppe, at(5, 30, 0, 28)},
    {"Magnoliopsida", "Caryophyllales", "Amaranthaceae", small, shrub, deserts | steppe, at(-2, 30, 0, 22)},
    {"Magnoliopsida", "Caryophyllales", "Aizoaceae", tiny, succulent, hot_dry, at(13, 28, 0, 18)},
    {"Magnoliopsida", "Caryophyllales", "Caryophyllaceae", tiny, herb, tundra | cold_dry | steppe, at(-15, 10, 0, 60)},
    {"Magnoliopsida", "Caryophyllales", "Droseraceae", tiny, herb, marsh, at(-3, 27, 35, 100)},
    {"Magnoliopsida", "Zygophyllales", "Zygophyllaceae", medium, shrub, deserts, at(9, 31, 1, 20)},
    {"Magnoliopsida", "Saxifragales", "Saxifragaceae", tiny, herb, tundra | boreal, at(-15, 5, 5, 100)},
    {"Magnoliopsida", "Ranunculales", "Ranunculaceae", tiny, herb, tundra | boreal | woods | steppe | marsh, at(-12, 16, 15, 100)},
    {"Magnoliopsida", "Brassicales", "Brassicaceae", tiny, herb, deserts | steppe | tundra, at(-14, 23, 0, 40)},
    {"Magnoliopsida", "Nymphaeales", "Nymphaeaceae", small, herb, marsh, at(3, 29, 25, 100)},
    {"Liliopsida", "Poales", "Poaceae", tiny, grass, open | deserts | tundra | boreal | marsh, at(-13, 31, 1, 100)},
    {"Liliopsida", "Poales", "Poaceae", small, grass, open | marsh, at(2, 30, 15, 100)},
    {"Liliopsida", "Poales", "Poaceae", big, grass, tropics | mossy, at(10, 28, 60, 100)},
    {"Liliopsida", "Poales", "Cyperaceae", tiny, grass, tundra | boreal | marsh, at(-14, 28, 12, 100)},
    {"Liliopsida", "Poales", "Typhaceae", medium, herb, marsh, at(1, 28, 10, 100)},
    {"Liliopsida", "Poales", "Bromeliaceae", tiny, herb, tropics | mossy, at(12, 29, 60, 100)},
    {"Liliopsida", "Arecales", "Arecaceae", big, tree, tropics | savanna | marsh, at(18, 30, 40, 100)},
    {"Liliopsida", "Asparagales", "Orchidaceae", tiny, herb, tropics | woods, at(7, 29, 50, 100)},
    {"Liliopsida", "Asparagales", "Asparagaceae", medium, succulent, hot_dry | scrub, at(12, 28, 4, 35)},
    {"Liliopsida", "Alismatales", "Araceae", small, climber, tropics, at(19, 29, 75, 100)},
    {"Liliopsida", "Zingiberales", "Heliconiaceae", medium, herb, jungle, at(20, 29, 85, 100)},
    {"Polypodiopsida", "Cyatheales", "Cyatheaceae", medium, tree, mossy | jungle, at(9, 25, 80, 100)},
    {"Polypodiopsida", "Polypodiales", "Dryopteridaceae", small, herb, boreal | woods | jungle, at(-2, 24, 35, 100)},
    {"Polypodiopsida", "Equisetales", "Equisetaceae", tiny, herb, boreal | marsh | temperate, at(-7, 18, 25, 100)},
    {"Sphagnopsida", "Sphagnales", "Sphagnaceae", tiny, moss, tundra | boreal | mossy | marsh, at(-12, 12, 20, 100)},
    {"Polytrichopsida", "Polytrichales", "Polytrichaceae", tiny, moss, tundra | boreal | woods, at(-15, 15, 10, 100)},

    {"Mammalia", "Proboscidea", "Elephantidae", huge, herbivore, savanna | tropics, at(18, 30, 20, 100), quadruped},
    {"Mammalia", "Perissodactyla", "Rhinocerotidae", huge, herbivore, savanna | monsoon, at(18, 29, 22, 90), quadruped},
    {"Mammalia", "Perissodactyla", "Equidae", big, herbivore, open | cold_dry, at(-2, 29, 7, 60), quadruped},
    {"Mammalia", "Perissodactyla", "Tapiridae", big, herbivore, tropics | marsh, at(16, 29, 65, 100), quadruped},
    {"Mammalia", "Artiodactyla", "Hippopotamidae", huge, herbivore, savanna | marsh, at(19, 30, 35, 100), quadruped},
    {"Mammalia", "Artiodactyla", "Giraffidae", huge, herbivore, savanna, at(19, 30, 18, 60), quadruped},
    {"Mammalia", "Artiodactyla", "Bovidae", huge, herbivore, steppe | savanna | boreal | temperate, at(-4, 29, 15, 75), quadruped},
    {"Mammalia", "Artiodactyla", "Bovidae", big, herbivore, tundra | steppe | savanna, at(-15, 29, 5, 65), quadruped},
    {"Mammalia", "Artiodactyla", "Bovidae", medium, herbivore, open | deserts, at(-4, 30, 3, 60), quadruped},
    {"Mammalia", "Artiodactyla", "Cervidae", big, herbivore, tundra | boreal | woods | marsh, at(-13, 15, 12, 100), quadruped},
    {"Mammalia", "Artiodactyla", "Cervidae", medium, herbivore, woods | scrub | tropics, at(2, 28, 25, 100), quadruped},
    {"Mammalia", "Artiodactyla", "Camelidae", big, herbivore, deserts | steppe, at(-1, 30, 1, 28), quadruped},
    {"Mammalia", "Artiodactyla", "Antilocapridae", medium, herbivore, steppe | cold_dry, at(3, 17, 7, 28), quadruped},
    {"Mammalia", "Artiodactyla", "Suidae", medium, omnivore, woods | scrub | savanna | monsoon | marsh, at(4, 29, 25, 100), quadruped},
    {"Mammalia", "Artiodactyla", "Tayassuidae", medium, omnivore, tropics | scrub | savanna, at(16, 29, 18, 100), quadruped},
    {"Mammalia", "Carnivora", "Felidae", big, carnivore, savanna | tropics | scrub | marsh, at(12, 30, 18, 100), quadruped},
    {"Mammalia", "Carnivora", "Felidae", medium, carnivore, boreal | woods | open | jungle, at(-7, 28, 12, 100), quadruped},
    {"Mammalia", "Carnivora", "Felidae", small, carnivore, deserts | open | tropics, at(2, 30, 4, 100), quadruped},
    {"Mammalia", "Carnivora", "Canidae", medium, carnivore, tundra | boreal | woods | open, at(-14, 28, 10, 100), quadruped},
    {"Mammalia", "Carnivora", "Canidae", small, carnivore, tundra | deserts | open | temperate, at(-15, 30, 2, 80), quadruped},
    {"Mammalia", "Carnivora", "Hyaenidae", medium, carnivore, savanna | hot_dry, at(17, 30, 8, 60), quadruped},
    {"Mammalia", "Carnivora", "Ursidae", big, omnivore, tundra | boreal | woods, at(-10, 18, 20, 100), quadruped},
    {"Mammalia", "Carnivora", "Mustelidae", small, carnivore, tundra | boreal | woods | steppe | marsh | jungle, at(-12, 27, 12, 100), quadruped},
    {"Mammalia", "Carnivora", "Herpestidae", small, carnivore, savanna | scrub | monsoon, at(16, 30, 15, 85), quadruped},
    {"Mammalia", "Carnivora", "Procyonidae", small, omnivore, temperate | tropics | marsh, at(7, 28, 35, 100), quadruped},
    {"Mammalia", "Rodentia", "Muridae", tiny, omnivore, open | deserts | woods | tropics | marsh, at(0, 31, 0, 100), quadruped},
    {"Mammalia", "Rodentia", "Cricetidae", tiny, herbivore, tundra | boreal | woods | open | cold_dry | marsh, at(-15, 25, 2, 100), quadruped},
    {"Mammalia", "Rodentia", "Sciuridae", small, herbivore, boreal | woods | steppe | tropics, at(-6, 28, 15, 100), quadruped},
    {"Mammalia", "Rodentia", "Castoridae", medium, herbivore, boreal | temperate | marsh, at(-5, 16, 25, 100), quadruped},
    {"Mammalia", "Rodentia", "Caviidae", medium, herbivore, savanna | marsh | monsoon, at(16, 29, 45, 100), quadruped},
    {"Mammalia", "Rodentia", "Dasyproctidae", small, herbivore, tropics, at(19, 29, 60, 100), quadruped},
    {"Mammalia", "Rodentia", "Chinchillidae", small, herbivore, cold_dry | steppe, at(0, 17, 2, 30), hopper},
    {"Mammalia", "Rodentia", "Dipodidae", tiny, herbivore, deserts, at(2, 29, 0, 16), hopper},
    {"Mammalia", "Lagomorpha", "Leporidae", small, herbivore, tundra | boreal | temperate | open | deserts, at(-14, 28, 3, 80), hopper},
    {"Mammalia", "Lagomorpha", "Ochotonidae", tiny, herbivore, tundra | cold_dry | steppe, at(-12, 6, 4, 50), quadruped},
    {"Mammalia", "Diprotodontia", "Macropodidae", medium, herbivore, open | hot_dry, at(12, 28, 8, 55), hopper},
    {"Mammalia", "Didelphimorphia", "Didelphidae", small, omnivore, temperate | tropics, at(10, 28, 40, 100), quadruped},
    {"Mammalia", "Primates", "Cebidae", small, omnivore, tropics, at(20, 29, 65, 100), quadruped},
    {"Mammalia", "Primates", "Atelidae", medium, herbivore, tropics, at(20, 29, 75, 100), quadruped},
    {"Mammalia", "Primates", "Cercopithecidae", medium, omnivore, savanna | tropics, at(16, 29, 28, 100), quadruped},
    {"Mammalia", "Pilosa", "Bradypodidae", small, herbivore, jungle, at(22, 29, 85, 100), quadruped},
    {"Mammalia", "Pilosa", "Myrmecophagidae", medium, insectivore, savanna | tropics, at(19, 29, 40, 100), quadruped},
    {"Mammalia", "Cingulata", "Dasypodidae", small, insectivore, open | monsoon, at(13, 28, 22, 90), quadruped},
    {"Mammalia", "Eulipotyphla", "Soricidae", tiny, insectivore, tundra | boreal | woods | marsh, at(-10, 20, 18, 100), quadruped},
    {"Mammalia", "Chiroptera", "Phyllostomidae", tiny, omnivore, tropics, at(19, 29, 55, 100), bat},
    {"Mammalia", "Chiroptera", "Vespertilionidae", tiny, insectivore, woods | scrub | hot_dry | marsh, at(4, 28, 5, 100), bat},
    {"Aves", "Accipitriformes", "Accipitridae", medium, carnivore, open | boreal | woods | tropics | marsh, at(-8, 29, 10, 100), bird},
    {"Aves", "Falconiformes", "Falconidae", small, carnivore, tundra | open | deserts, at(-14, 29, 2, 65), bird},
    {"Aves", "Strigiformes", "Strigidae", small, carnivore, tundra | boreal | woods | monsoon | deserts, at(-14, 28, 5, 100), bird},
    {"Aves", "Struthioniformes", "Struthionidae", big, herbivore, savanna | hot_dry, at(16, 30, 5, 40), bird},
    {"Aves", "Rheiformes", "Rheidae", medium, omnivore, open, at(5, 26, 10, 70), bird},
    {"Aves", "Galliformes", "Phasianidae", small, herbivore, tundra | boreal | temperate | open | monsoon, at(-14, 28, 10, 90), bird},
    {"Aves", "Anseriformes", "Anatidae", small, herbivore, tundra | marsh, at(-14, 28, 10, 100), bird},
    {"Aves", "Pelecaniformes", "Ardeidae", medium, carnivore, marsh, at(4, 29, 15, 100), bird},
    {"Aves", "Columbiformes", "Columbidae", small, herbivore, open | temperate | tropics | hot_dry, at(5, 30, 5, 100), bird},
    {"Aves", "Psittaciformes", "Psittacidae", small, herbivore, tropics | savanna, at(17, 29, 35, 100), bird},
    {"Aves", "Piciformes", "Ramphastidae", small, omnivore, tropics, at(18, 28, 75, 100), bird},
    {"Aves", "Piciformes", "Picidae", small, insectivore, boreal | woods | monsoon, at(-4, 27, 25, 100), bird},
    {"Aves", "Apodiformes", "Trochilidae", tiny, herbivore, tropics | mossy | scrub, at(8, 28, 25, 100), bird},
    {"Aves", "Passeriformes", "Corvidae", small, omnivore, tundra | boreal | woods | steppe | scrub | cold_dry, at(-12, 23, 5, 100), bird},
    {"Aves", "Passeriformes", "Fringillidae", tiny, herbivore, boreal | woods | scrub, at(-6, 19, 15, 100), bird},
    {"Aves", "Passeriformes", "Alaudidae", tiny, omnivore, steppe | deserts | tundra, at(-10, 30, 1, 35), bird},
    {"Reptilia", "Crocodylia", "Crocodylidae", huge, carnivore, marsh | jungle, at(21, 30, 40, 100), crawler},
    {"Reptilia", "Testudines", "Testudinidae", small, herbivore, hot_dry | savanna | scrub, at(15, 30, 4, 60), crawler},
    {"Reptilia", "Squamata", "Iguanidae", small, herbivore, tropics | hot_dry, at(20, 31, 4, 100), crawler},
    {"Reptilia", "Squamata", "Varanidae", medium, carnivore, savanna | hot_dry | monsoon, at(20, 31, 8, 90), crawler},
    {"Reptilia", "Squamata", "Gekkonidae", tiny, insectivore, hot_dry | savanna | tropics, at(16, 32, 0, 100), crawler},
    {"Reptilia", "Squamata", "Liolaemidae", tiny, insectivore, deserts | steppe | scrub, at(3, 21, 0, 35), crawler},
    {"Reptilia", "Squamata", "Boidae", big, carnivore, tropics | marsh, at(21, 29, 60, 100), serpent},
    {"Reptilia", "Squamata", "Viperidae", small, carnivore, hot_dry | open | temperate | tropics, at(6, 31, 3, 100), serpent},
    {"Amphibia", "Anura", "Hylidae", tiny, insectivore, tropics | woods | marsh, at(9, 29, 50, 100), hopper},
    {"Amphibia", "Anura", "Ranidae", tiny, insectivore, boreal | woods | marsh, at(-3, 25, 25, 100), hopper},
    {"Amphibia", "Caudata", "Plethodontidae", tiny, insectivore, woods, at(6, 19, 50, 100), crawler},
    {"Actinopterygii", "Salmoniformes", "Salmonidae", small, carnivore, boreal | mossy | marsh, at(-6, 12, 30, 100), fish},
    {"Actinopterygii", "Cypriniformes", "Cyprinidae", small, omnivore, marsh, at(4, 28, 10, 100), fish},
    {"Actinopterygii", "Characiformes", "Characidae", tiny, omnivore, jungle | marsh, at(20, 29, 65, 100), fish},
    {"Insecta", "Hymenoptera", "Formicidae", tiny, omnivore, open | deserts | woods | tropics | boreal, at(-2, 33, 0, 100), insect},
    {"Insecta", "Hymenoptera", "Apidae", tiny, herbivore, open | temperate | monsoon | tundra, at(-8, 28, 10, 90), insect},
    {"Insecta", "Blattodea", "Termitidae", tiny, herbivore, savanna | tropics | hot_dry, at(18, 32, 7, 100), insect},
    {"Insecta", "Orthoptera", "Acrididae", tiny, herbivore, open | deserts, at(2, 32, 2, 60), insect},
    {"Insecta", "Lepidoptera", "Nymphalidae", tiny, herbivore, woods | tropics | steppe, at(3, 29, 20, 100), insect},
    {"Insecta", "Coleoptera", "Tenebrionidae", tiny, omnivore, deserts, at(0, 34, 0, 18), insect},
    {"Insecta", "Odonata", "Libellulidae", tiny, insectivore, marsh | jungle, at(4, 30, 20, 100), insect},
    {"Arachnida", "Scorpiones", "Buthidae", tiny, insectivore, hot_dry | savanna, at(15, 34, 0, 40), crawler},

    {"Agaricomycetes", "Agaricales", "Agaricaceae", small, decomposer, open | temperate | monsoon | deserts, at(0, 29, 7, 95)},
    {"Agaricomycetes", "Agaricales", "Amanitaceae", medium, mycorrhizal, boreal | woods | scrub | monsoon, at(-4, 26, 22, 100)},
    {"Agaricomycetes", "Agaricales", "Cortinariaceae", small, mycorrhizal, tundra | boreal | woods, at(-11, 15, 15, 100)},
    {"Agaricomycetes", "Agaricales", "Inocybaceae", tiny, mycorrhizal, tundra | boreal | temperate | marsh, at(-13, 17, 12, 100)},
    {"Agaricomycetes", "Agaricales", "Marasmiaceae", tiny, decomposer, tropics | woods | steppe, at(4, 29, 25, 100)},
    {"Agaricomycetes", "Agaricales", "Mycenaceae", tiny, decomposer, boreal | woods | tropics | marsh, at(-4, 28, 30, 100)},
    {"Agaricomycetes", "Agaricales", "Physalacriaceae", huge, parasite, boreal | woods | jungle, at(-1, 25, 30, 100)},
    {"Agaricomycetes", "Agaricales", "Pleurotaceae", medium, decomposer, woods | tropics, at(4, 28, 35, 100)},
    {"Agaricomycetes", "Agaricales", "Hygrophoraceae", small, decomposer, steppe | woods | marsh, at(-1, 19, 20, 100)},
    {"Agaricomycetes", "Agaricales", "Lyophyllaceae", big, decomposer, savanna | monsoon, at(19, 30, 30, 95)},
    {"Agaricomycetes", "Agaricales", "Psathyrellaceae", tiny, decomposer, open | marsh | temperate, at(0, 29, 12, 100)},
    {"Agaricomycetes", "Boletales", "Boletaceae", big, mycorrhizal, boreal | woods | scrub | monsoon, at(-4, 25, 25, 100)},
    {"Agaricomycetes", "Boletales", "Suillaceae", medium, mycorrhizal, boreal | temperate, at(-7, 15, 15, 90)},
    {"Agaricomycetes", "Boletales", "Sclerodermataceae", small, mycorrhizal, scrub | savanna | hot_dry, at(11, 29, 7, 65)},
    {"Agaricomycetes", "Russulales", "Russulaceae", medium, mycorrhizal, tundra | boreal | woods | tropics, at(-9, 27, 20, 100)},
    {"Agaricomycetes", "Cantharellales", "Hydnaceae", small, mycorrhizal, boreal | woods | monsoon, at(-2, 25, 30, 100)},
    {"Agaricomycetes", "Polyporales", "Polyporaceae", big, decomposer, boreal | woods | tropics | savanna | marsh, at(-4, 29, 25, 100)},
    {"Agaricomycetes", "Polyporales", "Fomitopsidaceae", big, decomposer, boreal | woods, at(-6, 16, 20, 100)},
    {"Agaricomycetes", "Hymenochaetales", "Hymenochaetaceae", huge, parasite, woods | tropics, at(4, 29, 40, 100)},
    {"Agaricomycetes", "Auriculariales", "Auriculariaceae", small, decomposer, tropics | woods, at(8, 29, 45, 100)},
    {"Agaricomycetes", "Phallales", "Phallaceae", medium, decomposer, tropics | temperate, at(9, 29, 45, 100)},
    {"Agaricomycetes", "Geastrales", "Geastraceae", small, decomposer, open | deserts, at(2, 28, 4, 55)},
    {"Pucciniomycetes", "Pucciniales", "Pucciniaceae", tiny, parasite, open | marsh | cold_dry, at(-3, 28, 6, 100)},
    {"Ustilaginomycetes", "Ustilaginales", "Ustilaginaceae", tiny, parasite, steppe | savanna, at(2, 30, 10, 70)},
    {"Glomeromycetes", "Glomerales", "Glomeraceae", tiny, mycorrhizal, open | deserts | tropics | temperate | marsh, at(-2, 33, 1, 100)},
    {"Pezizomycetes", "Pezizales", "Morchellaceae", small, decomposer, boreal | temperate | scrub, at(-1, 17, 20, 80)},
    {"Pezizomycetes", "Pezizales", "Tuberaceae", small, mycorrhizal, temperate | scrub, at(8, 18, 25, 70)},
    {"Pezizomycetes", "Pezizales", "Pezizaceae", small, mycorrhizal, hot_dry | scrub, at(13, 28, 3, 25)},
    {"Pezizomycetes", "Pezizales", "Sarcoscyphaceae", tiny, decomposer, jungle | mossy, at(7, 29, 70, 100)},
    {"Sordariomycetes", "Hypocreales", "Ophiocordycipitaceae", tiny, parasite, tropics, at(18, 29, 70, 100)},
    {"Sordariomycetes", "Xylariales", "Xylariaceae", small, decomposer, tropics | woods, at(6, 29, 45, 100)},
    {"Lecanoromycetes", "Lecanorales", "Cladoniaceae", small, lichen, tundra | boreal | marsh, at(-15, 8, 8, 100)},
    {"Lecanoromycetes", "Lecanorales", "Parmeliaceae", small, lichen, tundra | boreal | woods | scrub | cold_dry, at(-14, 19, 5, 100)},
    {"Lecanoromycetes", "Teloschistales", "Teloschistaceae", tiny, lichen, deserts | tundra | steppe, at(-15, 28, 0, 40)},
    {"Lecanoromycetes", "Acarosporales", "Acarosporaceae", tiny, lichen, deserts, at(-6, 33, 0, 18)},
    {"Lecanoromycetes", "Umbilicariales", "Umbilicariaceae", tiny, lichen, tundra | cold_dry | boreal, at(-15, 8, 2, 100)},
    {"Lecanoromycetes", "Peltigerales", "Peltigeraceae", medium, lichen, tundra | boreal | mossy, at(-11, 13, 18, 100)},

    {"Magnoliopsida", "Caryophyllales", "Polygonaceae", small, shrub, deserts | steppe, at(-3, 27, 1, 25)},
    {"Magnoliopsida", "Apiales", "Apiaceae", small, herb, cold_dry | steppe | tundra, at(-8, 14, 3, 50)},
    {"Bryopsida", "Grimmiales", "Grimmiaceae", tiny, moss, cold_dry | tundra, at(-15, 14, 0, 70)},
    {"Eurotiomycetes", "Verrucariales", "Verrucariaceae", tiny, lichen, deserts | tundra, at(-14, 30, 0, 45)},
    {"Dothideomycetes", "Pleosporales", "Pleosporaceae", tiny, decomposer, deserts | open, at(0, 32, 1, 60)},
}};
// clang-format on

}  // namespace
}  // namespace archetype_table

std::span<const Archetype> archetypes() {
    return archetype_table::rows;
}

}  // namespace veld
