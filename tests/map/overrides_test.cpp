// Maps read with some of their numbers changed.
#include "veld/overrides.h"

#include <array>

#include <gtest/gtest.h>

#include "support/folder.h"
#include "support/scene.h"

namespace veld::test {
namespace {

constexpr const char* plain = R"({"name": "x", "size": [80, 60], // A comment.
    "species": {"cub": {"extends": "lion"}}, "wildlife": {"wolves": {"groups": 1},},
    "animals": [{"species": "sheep", "x": 9, "z": 9}]})";

Result<Map> variant_of(const std::string& key, double value, const char* text = plain) {
    return parse_map_with_overrides(text, "map.json", std::array{NumberOverride{key, value}});
}

TEST(Variants, SetKeysThatTheFileHasAndKeysThatItLacks) {
    EXPECT_EQ(must(variant_of("size[1]", 70)).terrain.size.z, 70);
    EXPECT_EQ(must(variant_of("animals.0.count", 7)).animals[0].count, 7U);
    EXPECT_EQ(must(variant_of("forage.capacity", 2.5)).forage.capacity, 2.5);
    EXPECT_EQ(must(variant_of("wildlife.wolf.groups", 3)).wildlife.populations[0].stocking.groups, 3U);
    EXPECT_EQ(must(variant_of("wildlife.cap", 100000)).wildlife.cap, 100000U);
    const Map hungry = must(variant_of("species.lion.needs.starve", 200));
    EXPECT_EQ(hungry.find_species("cub")->needs.starve, 200);
    EXPECT_EQ(hungry.find_species("lion")->needs.sprint, map_of(plain).find_species("lion")->needs.sprint);
}

TEST(Variants, ReachIntoInheritedBrainsAndSpeciesFiles) {
    const Map keen = must(variant_of("species.cub.brain[3].range", 33));
    EXPECT_EQ(keen.find_species("cub")->brain.at(3).range, 33);
    EXPECT_EQ(keen.find_species("cub")->brain.size(), keen.find_species("lion")->brain.size());
    EXPECT_NE(keen.find_species("lion")->brain.at(3).range, 33);

    const Folder folder;
    folder.write("goat.json", R"({"extends": "sheep", "body": {"health": 77}})");
    const Map map = must(parse_map_with_overrides(R"({"size": [80, 60], "species": {"goat": "goat.json"}})",
                                                  folder.path("map.json"),
                                                  std::array{NumberOverride{"species.goat.body.mass", 41}}));
    EXPECT_EQ(map.find_species("goat")->body.mass, 41);
    EXPECT_EQ(map.find_species("goat")->body.health, 77);
}

TEST(Variants, RefuseWhatWouldNotBeTakenAsItWasMeant) {
    for (const auto& [key, hint] : {std::pair{"species.lion.needs.starv", "mean \"starve\""},
                                    {"species.lion.neds.starve", "mean \"needs\""},
                                    {"species.lien.needs.starve", "mean \"lion\""},
                                    {"animls[0].count", "mean \"animals\""},
                                    {"animals[1].count", "a list of 1"},
                                    {"name", "path of a number"},
                                    {"size[0].x", "to end at"},
                                    {"a..b", "a path such as"},
                                    {"wildlife.wolves.aggression", "from 0 to 1"},
                                    {"species.lion.needs.spread", "from 0 to 0.9"}})
        EXPECT_NE(variant_of(key, 5).error().message.find(hint), std::string::npos) << key;
    EXPECT_FALSE(variant_of("wildlife.sheep.groups", 2, R"({"size": [80, 60]})"));
}

}  // namespace
}  // namespace veld::test
