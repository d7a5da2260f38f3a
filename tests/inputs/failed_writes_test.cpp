// Every command that writes leaves earlier files whole when it cannot, and says why.
#include <filesystem>
#include <map>

#include <fcntl.h>
#include <sys/stat.h>

#include "cli/program.h"
#include "support/reading.h"
#include "veld/authoring.h"

namespace veld::test {
namespace {

struct Writer {
    const char* name;
    const char* arguments;
};

class FailedWrites : public Program, public testing::WithParamInterface<Writer> {
public:
    void SetUp() override {
        folder.write("map.json", R"({"size": [60, 60]})" + std::string(2000, ' '));
        folder.write("climate.csv", "x,z,temperature,rainfall\n0,0,15,900\n");
        folder.write("out/mine.txt", "mine");
    }

    [[nodiscard]] std::map<std::string, std::string> results() const {
        std::map<std::string, std::string> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path("out"))) {
            if (entry.is_regular_file())
                files[entry.path().string()] = must(read_file(entry.path().string()));
        }
        return files;
    }
};

TEST_P(FailedWrites, LeaveEarlierFilesWhole) {
    ASSERT_EQ(veld(GetParam().arguments), 0) << errors();
    const auto earlier = results();
    EXPECT_EQ(veld(GetParam().arguments, "ulimit -f 1;"), 2);
    EXPECT_PRED2(has, errors(), "cannot write it: File too large");
    EXPECT_TRUE(results() == earlier);
}

const std::vector<Writer> writers{
    {"run", "run map.json --seconds 1 --no-report --save out/game.veld"},
    {"place", "place map.json --out out/map.json"},
    {"biota", "biota climate.csv --out out"},
    {"balance", "balance map.json --seconds 1 --seeds 1 --out out"},
#ifdef VELD_HAS_GLTF
    {"bake", "bake fish --out out"},
#endif
};

INSTANTIATE_TEST_SUITE_P(Of, FailedWrites, testing::ValuesIn(writers),
                         [](const auto& each) { return std::string(each.param.name); });

using Stops = Program;

TEST_F(Stops, BeforeAnythingIsWrittenAreToldOf) {
    ASSERT_EQ(mkfifo(folder.path("slow").c_str(), 0600), 0);
    for (const char* arguments : {"run slow", "place slow --out out", "biota slow", "balance slow"}) {
        const pid_t child = start(arguments);
        // This returns once the program is reading.
        const int pipe = open(folder.path("slow").c_str(), O_WRONLY);
        kill(child, SIGINT);
        EXPECT_EQ(finish(child), 130) << arguments;
        close(pipe);
        EXPECT_PRED2(has, errors(), "interrupted: nothing was written");
    }
    EXPECT_EQ(folder.names(), (std::vector<std::string>{"slow", "stderr", "stdout"}));
}

TEST_F(Stops, AFullStandardOutputIsAnError) {
    folder.write("map.json", R"({"size": [60, 60]})");
    EXPECT_EQ(veld("check map.json", "ln -s /dev/full stdout &&"), 2);
    EXPECT_PRED2(has, errors(), "cannot write to standard output");
}

TEST(WriteFile, KeepsTheFilesPermissions) {
    using std::filesystem::perms;
    const Folder folder;
    folder.write("a", "old");
    std::filesystem::permissions(folder.path("a"), perms::owner_read | perms::owner_write);
    must(write_file(folder.path("a"), "new"));
    EXPECT_EQ(std::filesystem::status(folder.path("a")).permissions(),
              perms::owner_read | perms::owner_write);
}

}  // namespace
}  // namespace veld::test
