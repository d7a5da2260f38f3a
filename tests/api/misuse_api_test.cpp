// Every function of the C API that has a status is probed, and refuses each wrong argument.
#include <filesystem>

#include "api/probes.h"

namespace veld::test {
namespace {

std::vector<std::string> functions_with_a_status() {
    constexpr std::string_view mark = "VELD_API VeldStatus ";
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::recursive_directory_iterator(VELD_SOURCE_DIR "/include/veld")) {
        const std::string text =
            file.is_regular_file() ? must(read_file(file.path().string(), 1U << 20U)) : "";
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
            at += mark.size();
            names.push_back(text.substr(at, text.find('(', at) - at));
        }
    }
    return names;
}

TEST_F(CMisuse, EveryFunctionRefusesEachWrongArgumentAndChangesNothing) {
    open(R"("features": [{"kind": "gate", "name": "gate", "line": [[5, 50], [15, 50]], "width": 0.3}],
        "wildlife": {"deer": {"groups": 0, "roaming": {"interval": 1}}, "rabbit": {"groups": 0, "counted": 3}})");
    probe_actors();
    probe_animals();
    probe_brains();
    probe_keeping();
    probe_ambience();
    probe_surroundings();
    probe_views();
    probe_saves();
    probe_biota();
    probe_census();
    probe_animation(probe_models());
    probe_crowds();
    probe_maps();
    probe_editors();
    probe_stocking();
    probe_levels();
    probe_grounds();
    const std::vector<std::string> declared = functions_with_a_status();
    for (const std::string& name : declared) EXPECT_TRUE(probed.contains(name)) << name << " is not tried";
    EXPECT_EQ(declared.size(), probed.size());
}

}  // namespace
}  // namespace veld::test
