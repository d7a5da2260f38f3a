// What is on disk at each flush, which is what a power cut could leave. This program's own `fsync` takes the
// place of the C library's, and looks before it passes the call on.
#ifdef __linux__

#include <csignal>
#include <filesystem>
#include <functional>

#include <gmock/gmock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "cli/atomic_files.h"
#include "editing/recovery.h"
#include "support/folder.h"
#include "support/reading.h"
#include "veld/authoring.h"

namespace veld::test {
namespace {

/// Is given the path of what is being flushed, and returns the error to fail with, or 0.
std::function<int(const std::filesystem::path&)>* flush_watcher = nullptr;

}  // namespace
}  // namespace veld::test

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's name is reserved
extern "C" int fsync(int descriptor) {
    if (const auto* watcher = veld::test::flush_watcher) {
        errno = (*watcher)(std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor)));
        if (errno != 0) return -1;
    }
    return static_cast<int>(syscall(SYS_fsync, descriptor));
}

namespace veld::test {
namespace {

using testing::ElementsAre;

class PowerCut : public testing::Test {
protected:
    void SetUp() override {
        folder.write("a", "old");
        flush_watcher = &watcher_;
    }

    void TearDown() override {
        flush_watcher = nullptr;
        // Drafts catch these.
        for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGXFSZ, SIGPIPE})
            static_cast<void>(std::signal(signal, SIG_DFL));
    }

    Folder folder;
    /// For each flush: a file's bytes or a folder's name, and what the file `a` then held.
    std::vector<std::string> flushes;
    std::map<std::size_t, int> failures;  ///< By the number of the flush, from 1.

private:
    std::function<int(const std::filesystem::path&)> watcher_ = [this](const std::filesystem::path& path) {
        const std::string what = std::filesystem::is_directory(path)
                                     ? "folder " + std::filesystem::relative(path, folder.path()).string()
                                     : "file " + must(read_file(path.string()));
        flushes.push_back(what + ", a is " + folder.read("a"));
        return failures[flushes.size()];
    };
};

TEST_F(PowerCut, TheNewFileIsFlushedWholeBeforeTheRenameAndItsFolderAfter) {
    must(write_file(folder.path("a"), "new"));
    EXPECT_THAT(flushes, ElementsAre("file new, a is old", "folder ., a is new"));
}

TEST_F(PowerCut, ThroughALinkItIsTheRealFilesFolderThatIsFlushed) {
    folder.write("links/keep", "");
    std::filesystem::create_symlink(folder.path("a"), folder.path("links/a"));
    must(write_file(folder.path("links/a"), "new"));
    EXPECT_THAT(flushes, ElementsAre("file new, a is old", "folder ., a is new"));
}

TEST_F(PowerCut, AFailedFlushIsAnErrorAndKeepsTheOldFile) {
    failures = {{1, EIO}};
    EXPECT_PRED2(has, describe(write_file(folder.path("a"), "new").error()),
                 "a: cannot write it: Input/output error");
    EXPECT_EQ(folder.read("a"), "old");
    EXPECT_THAT(folder.names(), ElementsAre("a"));
}

TEST_F(PowerCut, AnInterruptedFlushIsTriedAgainAndAnUnsupportedOneIsNoError) {
    failures = {{1, EINTR}, {3, EINVAL}};
    must(write_file(folder.path("a"), "new"));
    EXPECT_THAT(flushes, ElementsAre("file new, a is old", "file new, a is old", "folder ., a is new"));
}

TEST_F(PowerCut, ACommandsFilesAreAllFlushedBeforeAnyIsRenamed) {
    const cli::Inputs inputs;
    cli::AtomicFiles outputs(inputs);
    outputs.open(folder.path("a")) << "new";
    outputs.open(folder.path("x/y/b")) << "more";
    must(outputs.commit());
    EXPECT_THAT(flushes, ElementsAre("file new, a is old", "file more, a is old", "folder ., a is new",
                                     "folder x/y, a is new", "folder x, a is new", "folder ., a is new"));
}

TEST_F(PowerCut, NoneOfACommandsFilesIsRenamedIfOneCannotBeFlushed) {
    failures = {{2, ENOSPC}};
    {
        const cli::Inputs inputs;
        cli::AtomicFiles outputs(inputs);
        outputs.open(folder.path("a")) << "new";
        outputs.open(folder.path("x/b")) << "more";
        EXPECT_PRED2(has, describe(outputs.commit().error()), "x/b: cannot write it: No space left");
    }
    EXPECT_EQ(folder.read("a"), "old");
    EXPECT_THAT(folder.names(), ElementsAre("a"));
}

TEST_F(PowerCut, TheStudiosMapsAndUnsavedWorkAreFlushed) {
    folder.write("map.json", R"({"size": [50, 50]})");
    editing::MapDocument document = must(editing::MapDocument::open(folder.path("map.json")));
    must(document.edit("Set", [](editing::Draft& draft) { draft.set("cell", "2"); }));
    editing::Recovery recovery(folder.path());
    must(recovery.keep(document));
    must(document.save());
    const std::string folder_flush = "folder ., a is old";
    EXPECT_THAT(flushes, ElementsAre(testing::HasSubstr("Veld recovery"), folder_flush,
                                     "file " + folder.read("map.json") + ", a is old", folder_flush));
}

}  // namespace
}  // namespace veld::test

#endif
