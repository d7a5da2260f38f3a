// Each limit takes what is at it, and refuses what is past it by name. scripts/limits.sh measures the cost.
#include <filesystem>

#include <gtest/gtest.h>

#include "support/folder.h"
#include "support/reading.h"
#include "veld/authoring.h"
#include "veld/files.h"

namespace veld::test {
namespace {

std::string times(std::size_t count, const std::string& text) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

TEST(Limits, OnListsAreNamed) {
    const std::string native = R"({"size": [50, 50], )";
    for (const auto& [opening, most, closing] :
         {std::tuple{native + R"("features": [)", 100000, "]}"},
          {native + R"("features": [{"kind": "forest", "polygon": [)", 10000, "]}]}"},
          {native + R"("animals": [)", 100000, "]}"},
          {native + R"("critters": [)", 100000, "]}"},
          {native + R"("script": [)", 100000, "]}"},
          {native + R"("wildlife": {"wolf": {"waves": [)", 100000, "]}}}"},
          {native + R"("actors": [)", 10000, "]}"},
          {native + R"("waypoints": [)", 10000, "]}"},
          {std::string(R"({"grid": {}, "terrain": [)"), 2000, "]}"}}) {
        EXPECT_PRED2(has, refusal_of(opening + times(most + 1, "0,") + closing),
                     "a list of at most " + std::to_string(most) + ",");
    }
    EXPECT_EQ(refusal_of(native + R"("waypoints": [)" + times(10000, "[1, 1],") + "]}"), "");
}

std::string map_with_chain(int length, bool parents_first,
                           const std::string& first = R"({"extends": "wolf"})") {
    std::string chain = R"("s1": )" + first + ",";
    for (int link = 2; link <= length; ++link) {
        chain.insert(parents_first ? chain.size() : 0, "\"s" + std::to_string(link) + R"(": {"extends": "s)" +
                                                           std::to_string(link - 1) + "\"},");
    }
    return R"({"size": [50, 50], "species": {)" + chain + "}}";
}

TEST(Limits, OnAChainOfSpeciesHoldInEitherOrder) {
    for (const bool parents_first : {false, true}) {
        EXPECT_EQ(refusal_of(map_with_chain(32, parents_first)), "");
        for (const int length : {33, 900})
            EXPECT_PRED2(has, refusal_of(map_with_chain(length, parents_first)),
                         "a chain of at most 32 species");
    }
}

TEST(Limits, OnSpeciesDoNotCountTheBuiltInOnes) {
    const auto map_with = [](int count) {
        std::string species;
        for (int index = 0; index < count; ++index) species += "\"s" + std::to_string(index) + "\": {},";
        return R"({"size": [50, 50], "species": {)" + species + "}}";
    };
    EXPECT_EQ(refusal_of(map_with(1024)), "");
    EXPECT_PRED2(has, refusal_of(map_with(1025)), "at most 1024 species");
}

TEST(Limits, CountWhatASpeciesInherits) {
    const std::string wordy = R"({"description": ")" + std::string(300'000, 'a') + "\"}";
    EXPECT_EQ(refusal_of(map_with_chain(27, true, wordy)), "");
    EXPECT_PRED2(has, refusal_of(map_with_chain(28, true, wordy)),
                 "species.s28: expected at most 8 MiB of species");
}

TEST(Limits, OnNestingGoByBracketsAndNotByWhatIsQuoted) {
    const std::string deep(70, '[');
    EXPECT_EQ(
        refusal_of(R"({"size": [9, 9], "name": "\\\")" + deep + "\" /*" + deep + "*/ //" + deep + "\r}"), "");
    EXPECT_EQ(refusal_of("{\r\n\"a\":\r" + deep), "test.json:3: expected at most 64 levels of nesting");
}

TEST(Limits, OnAFilesSizeHoldBeforeItIsRead) {
    const Folder folder;
    folder.write("vast", "");
    std::filesystem::resize_file(folder.path("vast"), std::uintmax_t{1} << 32U);
    EXPECT_PRED2(has, read_file(folder.path("vast"), std::size_t{1} << 31U).error().message,
                 "at most 2048 MiB");
    EXPECT_PRED2(has, load_climate(folder.path("vast")).error().message, "at most 100 MiB");
}

TEST(Limits, OnTablesAndMeshesAreNamed) {
    EXPECT_PRED2(has, parse_climate(std::string(5'000'001, '\r')).error().message, "at most 5000000 lines");
    const std::string corners = "v 0 0 0\nv 0 0 1\nv 1 0 0\nf";
    EXPECT_EQ(must(decode_obj(corners + times(1024, " 1"))).indices.size(), 3U * 1022);
    EXPECT_PRED2(has, decode_obj(corners + times(1025, " 1")).error().message, "at most 1024 corners");
}

}  // namespace
}  // namespace veld::test
