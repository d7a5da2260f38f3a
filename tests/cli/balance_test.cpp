// `veld balance`, run through a POSIX shell.
#ifndef _WIN32

#include <algorithm>
#include <filesystem>
#include <sstream>
#include <thread>

#include "cli/balance/findings.h"
#include "cli/program.h"
#include "support/reading.h"

namespace veld::test {
namespace {

/// The wolves catch every sheep, unless they are mild.
constexpr const char* pen = R"({"size": [40, 40], "tick_rate": 10, "seconds": 90,
    "species": {"wolf": {"needs": {"digest": 0}}}, "animals": [
    {"species": "sheep", "x": 20, "z": 20, "count": 2}, {"species": "wolf", "x": 15, "z": 15, "count": 5}]})";

using Row = std::vector<std::string>;

class Balance : public Program {
public:
    Balance() { folder.write("map.json", pen); }

    [[nodiscard]] std::vector<Row> rows(const std::string& name) const {
        std::vector<Row> table;
        std::istringstream lines(folder.read(name));
        for (std::string line; std::getline(lines, line);) {
            std::istringstream cells(line + ",");
            Row& row = table.emplace_back();
            for (std::string cell; std::getline(cells, cell, ',');) row.push_back(cell);
        }
        return table;
    }

    [[nodiscard]] std::ptrdiff_t runs_in(const std::string& out) const {
        return std::ranges::count_if(folder.names(out + "/runs"),
                                     [](const std::string& name) { return name.ends_with(".run"); });
    }

    void expect_same_files(const std::string& one, const std::string& other) const {
        for (const char* name : {"/runs.csv", "/points.csv", "/bands.csv", "/balance.html", "/sweep.txt"})
            EXPECT_TRUE(folder.read(one + name) == folder.read(other + name)) << name;
        EXPECT_EQ(folder.names(one + "/runs"), folder.names(other + "/runs"));
    }

    std::string sweep = "balance map.json --seed 4 --seeds 3 --vary animals.1.aggression=0:1:2";
};

TEST_F(Balance, ReportsWhatSingleRunsShow) {
    ASSERT_EQ(veld(sweep + " --out all"), 0) << errors();
    const std::vector<Row> runs = rows("all/runs.csv");
    ASSERT_EQ(runs.size(), 1U + 2 * 3 * 2);
    const auto cell = [&](const char* aggression, const char* species, const char* column) {
        const auto row = std::ranges::find_if(runs, [&](const Row& each) {
            return each[1] == aggression && each[2] == "5" && each[3] == species;
        });
        return runs.at(row - runs.begin()).at(std::ranges::find(runs[0], column) - runs[0].begin());
    };
    std::string fierce = pen;
    folder.write("fierce.json", fierce.insert(fierce.size() - 3, R"(, "aggression": 1)"));
    ASSERT_EQ(veld("run fierce.json --seed 5 --no-report"), 0) << errors();
    EXPECT_PRED2(has, folder.read("out/summary.json"), cell("1", "wolf", "hash"));
    const auto hunts =
        std::ranges::count_if(rows("out/events.csv"), [](const Row& row) { return row[1] == "hunt"; });
    EXPECT_EQ(cell("1", "wolf", "hunts"), std::to_string(hunts));
    EXPECT_EQ(cell("1", "wolf", "kills"), "2");
    const std::vector<Row> population = rows("out/population.csv");
    const auto gone = std::ranges::find_if(population, [](const Row& row) { return row[2] == "0"; });
    EXPECT_EQ(cell("1", "sheep", "extinct_at"), population.at(gone - population.begin())[0]);
    EXPECT_EQ(cell("0", "sheep", "extinct_at"), "");
    EXPECT_PRED2(has, folder.read("all/points.csv"), "\n1,0,sheep,3,0,,2,2,2,2,2,2,2,2,0,0,,3,3\n");
    EXPECT_PRED2(has, folder.read("all/bands.csv"), "\n1,0,wolf,90,5,5,5,5,5\n");
}

TEST_F(Balance, SaysWhichValuesKeptAllAliveAndWhatNeverAppeared) {
    folder.write("map.json", R"({"size": [40, 40], "tick_rate": 10, "seconds": 90,
        "species": {"wolf": {"needs": {"digest": 0}}}, "animals": [{"species": "sheep", "x": 20, "z": 20, "count": 2}],
        "wildlife": {"wolves": {"groups": 1, "group_size_min": 5, "group_size_max": 5, "spawn_areas": [{"x": 15, "z": 15}]}}})");
    ASSERT_EQ(veld("balance map.json --seeds 2 --vary wildlife.wolves.aggression=0,1 --vary "
                   "wildlife.wolves.groups=0,1 --out all"),
              0)
        << errors();
    std::vector<Row> wolves;
    for (const Row& row : rows("all/points.csv")) {
        if (row[3] == "wolf") wolves.emplace_back(row.end() - 2, row.end());
    }
    EXPECT_EQ(wolves, (std::vector<Row>{{"0", "0"}, {"2", "2"}, {"0", "0"}, {"2", "0"}}));
    const std::string printed = folder.read("stdout");
    EXPECT_PRED2(has, printed, "died out in 0 of 4 (never appeared in 4 more)");
    EXPECT_PRED2(has, printed,
                 "at 1 of 4 points\n             wildlife.wolves.aggression=0 wildlife.wolves.groups=1\n");
}

TEST_F(Balance, ShardsUnderGnuParallelMergeToTheBytesOfOneRun) {
    ASSERT_EQ(veld(sweep + " --threads 3 --out whole"), 0) << errors();
    const std::string parallel =
        "export PARALLEL_HOME=\"$PWD\"; parallel --plain --halt now,fail=1 -j 4 -q '" VELD_CLI "' " + sweep +
        " --shard {1}/4 --out {2} ";
    ASSERT_EQ(
        veld("balance --merge a b --out merged", parallel + "::: 1 2 3 4 :::+ a a b a >log 2>&1 || exit 9;"),
        0)
        << folder.read("log");
    expect_same_files("whole", "merged");
    EXPECT_EQ(runs_in("b"), 1);
    EXPECT_EQ(veld("balance --merge a --out partial"), 2);
    EXPECT_PRED2(has, errors(), "1 are missing (3)");
    EXPECT_TRUE(folder.names("partial").empty());
}

TEST_F(Balance, GoesOnAfterAKill) {
    const std::string longer = "balance map.json --seeds 30 --seconds 300 --threads 1 --out ";
    for (const int stop : {SIGKILL, SIGINT}) {
        const std::ptrdiff_t before = runs_in("broken");
        const pid_t child = start(longer + "broken");
        while (runs_in("broken") == before) {
            ASSERT_EQ(waitpid(child, nullptr, WNOHANG), 0) << errors();
            std::this_thread::yield();
        }
        kill(child, stop);
        ASSERT_EQ(finish(child), stop == SIGKILL ? -1 : 130);
        EXPECT_EQ(folder.names("broken"), (Row{"runs", "sweep.txt"}));
    }
    const std::ptrdiff_t kept = runs_in("broken") - 1;
    const std::string first = "broken/runs/" + folder.names("broken/runs").front();
    folder.write(first, folder.read(first).substr(0, 200));
    folder.write(first + ".part7", "half");
    ASSERT_EQ(veld(longer + "broken"), 0) << errors();
    EXPECT_PRED2(has, errors(), "damaged");
    EXPECT_PRED2(has, folder.read("stdout"), " and " + std::to_string(kept) + " before");
    ASSERT_EQ(veld(longer + "whole"), 0);
    expect_same_files("whole", "broken");
}

TEST_F(Balance, RefusesToMixSweeps) {
    ASSERT_EQ(veld(sweep + " --seconds 2 --out a"), 0);
    const std::string before = folder.read("a/runs.csv");
    ASSERT_EQ(veld(sweep + " --seconds 3 --out b"), 0);
    folder.write("map.json", std::string(pen).insert(
                                 1, R"("script": [{"at": 1.5, "noise": {"x": 1, "z": 1, "radius": 9}}],)"));
    for (const std::string& arguments :
         {sweep + " --seconds 2 --out a", std::string("balance --merge a b --out c"),
          std::string("balance --merge b --out a"), std::string("balance valley --out a")}) {
        EXPECT_EQ(veld(arguments), 2) << arguments;
        EXPECT_PRED2(has, errors(), "a different sweep");
    }
    std::filesystem::remove(folder.path("a/sweep.txt"));
    EXPECT_EQ(veld(sweep + " --out a"), 2);
    EXPECT_EQ(folder.read("a/runs.csv"), before);
    EXPECT_EQ(runs_in("a"), 6);
}

TEST_F(Balance, WarnsOfAKeyThatChangesNothing) {
    ASSERT_EQ(veld(sweep + " --seconds 5 --vary species.shark.body.mass=100,200"), 0) << errors();
    EXPECT_PRED2(has, errors(), "species.shark.body.mass: its values changed no figure");
    EXPECT_FALSE(has(errors(), "aggression"));
}

TEST_F(Balance, BadInputIsNamedAndWritesNothing) {
    for (const auto& [arguments, hint] :
         {std::pair{"valley --vary species.wolf.needs.starv=1,2", "mean \"starve\""},
          {"map.json --vary animals.1.aggression=0,2", "from 0 to 1"},
          {"map.json --vary animals.1.count=1:2:3", "whole number"},
          {"map.json --vary cell=1:2", "FROM:TO:COUNT"},
          {"map.json --vary cell=1,nan", "numbers"},
          {"map.json --vary cell=1 --vary CELL=2", "each key once"},
          {"map.json --vary cell=1:2:999 --vary sea_level=1:2:999", "at most"},
          {"map.json --shard 0/2", "--shard"},
          {"map.json --merge a", "excludes"},
          {"--merge absent", "no sweep.txt"},
          {"", "expected a map"}}) {
        EXPECT_EQ(veld(std::string("balance ") + arguments), 2) << arguments;
        EXPECT_PRED2(has, errors(), hint);
        EXPECT_EQ(folder.names(), (Row{"map.json", "stderr", "stdout"}));
    }
}

TEST(Findings, PercentilesLieBetweenTheNearestRuns) {
    using namespace cli::sweep;
    const cli::sweep::Sweep plan{.seeds = 3, .species = {{}}, .points = {{}}};
    std::vector<Outcome> outcomes(1);  // The species never appears in the first.
    for (const std::uint64_t count : {30, 10})
        outcomes.push_back(
            {0, {{.high = count, .hunts = count, .kills = 5, .series = std::vector(spans + 1, count)}}});
    const Findings findings(plan, outcomes);
    EXPECT_EQ(findings.band(0, 0).back(), (Spread{0, 2, 10, 26, 30}));
    EXPECT_EQ(findings.overall(0).success(), 0.25);
    EXPECT_EQ(findings.overall(0).extinctions, 0U);
    EXPECT_EQ(must(parse_axis("k=0.1:0.4:4")).values, (std::vector{0.1, 0.2, 0.3, 0.4}));
}

}  // namespace
}  // namespace veld::test

#endif
