// What reading a map has to say, in words.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "support/scene.h"

namespace veld::test {

/// For `real_input`.
inline constexpr std::array real_maps{"maps/map_battle_ticino.json", "maps/map_battle_trasimene.json",
                                      "maps/map_battle_trebia.json", "maps/map_crossing_rhone.json",
                                      "maps/map_forest.json",        "maps/map_iron_sepulcher_watch.json",
                                      "maps/map_mountain.json",      "maps/map_tutorial.json"};
inline constexpr const char* no_real_maps = "the Standard of Iron maps are not beside the checkout";

/// The error from reading a map as `test.json`, or nothing if it reads.
inline std::string refusal_of(const std::string& json) {
    const Result<Map> map = parse_map(json, "test.json");
    return map ? std::string() : describe(map.error());
}

/// One to a line.
inline std::string in_words(const std::vector<Warning>& warnings) {
    std::string text;
    for (const Warning& warning : warnings) text += describe(warning) + "\n";
    return text;
}

inline bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

}  // namespace veld::test
