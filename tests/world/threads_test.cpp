// Worlds on threads, and threads in a world. ThreadSanitizer runs this too.
#include <array>
#include <thread>
#include <vector>

#include <gtest/gtest.h>

#include "scenario/thread_pool.h"
#include "support/scene.h"

namespace veld::test {
namespace {

TEST(Threads, TwoWorldsShareNothing) {
    const Map map = map_of(
        R"({"size": [900, 900], "animals": [{"species": "sheep", "x": 450, "z": 450, "count": 1200, "radius": 150},
        {"species": "wolf", "x": 450, "z": 450, "count": 40, "radius": 150}], "features": [{"kind": "wall", "line": [[300, 400], [600, 430]], "width": 1, "height": 0.5}]})");
    std::array<std::uint64_t, 2> hashes{};
    const auto run = [&](std::uint32_t which) {
        Scene scene(map, {.threads = which + 1});
        scene.run(10);
        hashes.at(which) = scene.world().hash();
    };
    std::thread other(run, 1);
    run(0);
    other.join();
    EXPECT_EQ(hashes[0], hashes[1]);
}

TEST(Threads, APoolRunsEachTaskOnce) {
    const auto visit = [](void* visits, std::uint32_t index) {
        ++static_cast<std::vector<int>*>(visits)->at(index);
    };
    for (const std::uint32_t threads : {2U, 3U, 7U}) {
        scenario::ThreadPool pool(threads);
        const TaskRunner runner = pool.runner();
        for (std::uint32_t loop = 0; loop < 400; ++loop) {
            const std::uint32_t count = loop % 23;
            std::vector<int> visits(count);
            runner.run(runner.user, count, visit, &visits);
            ASSERT_EQ(visits, std::vector<int>(count, 1)) << threads << " threads";
        }
    }
}

}  // namespace
}  // namespace veld::test
