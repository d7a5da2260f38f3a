// `veld shot`, `veld preview` and `veld scenario --render`, as a user runs them.
#include <gmock/gmock.h>

#include "cli/program.h"
#include "support/scene.h"
#include "veld/files.h"

namespace veld::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Pictures : public Program {
public:
    [[nodiscard]] std::pair<std::size_t, std::size_t> size_of(const std::string& name) const {
        const GreyImage image = must(decode_png(folder.read(name)));
        return {image.columns, image.samples.size() / image.columns};
    }

    [[nodiscard]] std::size_t count_in(const std::string& name, std::string_view mark) const {
        const std::string bytes = folder.read(name);
        std::size_t count = 0;
        for (std::size_t at = bytes.find(mark); at != std::string::npos; at = bytes.find(mark, at + 1))
            ++count;
        return count;
    }
};

TEST_F(Pictures, AShotIsAStillOrAFilm) {
    const std::string shot = "shot wildlife_pack_takedown --at 1 --size 64x48 --quality low ";
    ASSERT_EQ(veld(shot + "--out new/a.png", "unset DISPLAY WAYLAND_DISPLAY;"), 0) << errors();
    EXPECT_EQ(size_of("new/a.png"), std::pair(64UL, 48UL));
    ASSERT_EQ(veld(shot + "--seconds 1 --fps 3 --out b.png"), 0) << errors();
    EXPECT_EQ(count_in("b.png", "fcTL"), 3U);
    EXPECT_EQ(must(decode_png(folder.read("b.png"))).samples,
              must(decode_png(folder.read("new/a.png"))).samples);
}

TEST_F(Pictures, APreviewWrapsItsSamplesIntoRows) {
    folder.write("cub.json", R"({"extends": "wolf"})");
    ASSERT_EQ(veld("preview cub.json --clip walk --samples 20 --view side,front --size 32x24 --out p"), 0)
        << errors();
    EXPECT_THAT(folder.names("p"), ElementsAre("cub_walk_front.png", "cub_walk_side.png"));
    EXPECT_EQ(size_of("p/cub_walk_side.png"), std::pair(5 * 34 - 2UL, 30 + 4 * 26 - 2UL));

    ASSERT_EQ(veld("preview sheep --clip run --samples 3 --size 32x24 --animate gif"), 0) << errors();
    EXPECT_TRUE(folder.read("out/sheep_run_quarter.gif").starts_with("GIF89a"));
    EXPECT_EQ(count_in("out/sheep_run_quarter.gif", "\x21\xF9\x04"), 3U);
}

TEST_F(Pictures, ARenderedScenarioReportsABudgetThatItMissesAndStillPasses) {
    folder.write(
        "m.json",
        R"({"veld": 1, "size": [40, 40], "seconds": 1, "animals": [{"species": "sheep", "x": 20, "z": 20}],
                               "expect": [{"kind": "frame_budget", "milliseconds": 0.001}]})");
    ASSERT_EQ(veld("scenario m.json --render --size 64x48 --fps 4"), 0) << errors();
    EXPECT_THAT(folder.read("stdout"),
                testing::ContainsRegex("info frames: 4 at 64 x 48 .* of a budget of 0.001 ms"));
}

TEST_F(Pictures, BadArgumentsSayWhatWasExpectedAndWriteNothing) {
    for (const auto& [arguments, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"shot valley --size 640", "expected WIDTHxHEIGHT"},
             {"shot valley --quality best", "expected one of low, medium, high"},
             {"shot valley --out a.bmp", "a.bmp: expected a name that ends in .png"},
             {"shot valley --seconds 2 --out a.jpg", "for a picture that moves"},
             {"shot valley --seconds 600 --out a.gif", "lower --seconds"},
             {"shot valley --follow wolff", "--follow"},
             {"shot species_fish --at 0 --size 16x16 --follow lion", "there is no lion on the map at 0 s"},
             {"preview", "expected a species or --all"},
             {"preview fish --clip gallop", "--clip: expected one of "},
             {"preview wolf --coat tartan", "--coat: expected "},
             {"scenario species_fish --fps 5", "--render"}}) {
        EXPECT_EQ(veld(arguments), 2) << arguments;
        EXPECT_THAT(errors(), HasSubstr(message));
        EXPECT_THAT(folder.names(), ElementsAre("stderr", "stdout"));
    }
}

TEST_F(Pictures, WithNoOpenGlDrawingSaysWhatToInstallAndTheRestWorks) {
    const std::string no_driver = "export SDL_VIDEODRIVER=dummy;";
    EXPECT_EQ(veld("shot species_fish", no_driver), 2);
    EXPECT_THAT(errors(), HasSubstr("libgl1-mesa-dri"));
    EXPECT_EQ(veld("check species_fish", no_driver), 0);
}

}  // namespace
}  // namespace veld::test
