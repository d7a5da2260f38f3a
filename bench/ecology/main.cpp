// The long statistical runs of the ecosystem, each with a verdict. docs/internals/cycles.md is the manual.
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include <fmt/format.h>

#include "scenario/builtin_maps.h"
#include "scenario/trial.h"

namespace veld::scenario {
namespace {

constexpr std::string_view usage =
    "usage: veld_ecology [cycles] [speed] [sprints] [counts] [--first SEED] [--seeds N] [--variant-seeds N]\n"
    "                    [--tick-rate HZ]\n";
constexpr std::array<std::string_view, 4> checks{"cycles", "speed", "sprints", "counts"};

struct Options {
    std::uint32_t first = 101;
    std::uint32_t seeds = 20;
    std::uint32_t variant_seeds = 5;
    std::uint32_t tick_rate = 0;
    std::vector<std::string_view> chosen;

    [[nodiscard]] bool wants(std::string_view check) const {
        return chosen.empty() || std::ranges::count(chosen, check) > 0;
    }
};

std::optional<Options> read_options(std::span<char*> words) {
    Options options;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string_view word = words[at];
        if (std::ranges::count(checks, word) > 0) {
            options.chosen.push_back(word);
            continue;
        }
        std::uint32_t* number = nullptr;
        if (word == "--first") number = &options.first;
        if (word == "--seeds") number = &options.seeds;
        if (word == "--variant-seeds") number = &options.variant_seeds;
        if (word == "--tick-rate") number = &options.tick_rate;
        if (number == nullptr || ++at == words.size()) return std::nullopt;
        const std::string_view digits = words[at];
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), *number);
        if (error != std::errc() || end != digits.data() + digits.size() || *number == 0) return std::nullopt;
    }
    return options;
}

/// What several seeds of one map come to.
struct Tally {
    std::uint32_t cycled = 0;
    double prey = 0;
    double predators = 0;
    double speed_gain = 0;
    std::uint64_t sprints = 0;
    std::uint64_t kills = 0;

    [[nodiscard]] double success() const {
        return static_cast<double>(kills) / static_cast<double>(std::max<std::uint64_t>(1, sprints));
    }
};

class Examiner {
public:
    explicit Examiner(Options options) : options_(std::move(options)) {}

    /// Returns the exit status.
    int examine(const Map& map) {
        const Tally tally = run("individuals", map, options_.seeds);
        if (options_.wants("cycles")) {
            judge(10 * tally.cycled >= 9 * options_.seeds,
                  fmt::format("cycles: {} of {} seeds; 90% must", tally.cycled, options_.seeds));
        }
        if (options_.wants("sprints")) judge_sprints("predator_prey_cycles", tally);
        if (options_.wants("sprints")) {
            if (const Result<Map> savanna = open_map("savanna"))
                judge_sprints("savanna", run("savanna", *savanna, options_.seeds, savanna_seconds));
            else
                fmt::print("SKIP sprints on savanna: {}\n", describe(savanna.error()));
        }
        if (options_.wants("counts")) judge_counts("the scenario", map, tally);
        if (options_.wants("speed")) {
            const double alone = run("no lions", without(map, "lion"), options_.seeds).speed_gain;
            judge(tally.speed_gain >= 0.02 && std::abs(alone) < 0.015,
                  fmt::format("speed: {:+.1f}% with lions, at least 2%; {:+.1f}% without, under 1.5%",
                              100 * tally.speed_gain, 100 * alone));
        }
        if (options_.wants("counts")) {
            for (const auto& [name, variant] : held_out_variants(map))
                judge_counts(name, variant, run(name, variant, options_.variant_seeds));
        }
        return failed_ ? EXIT_FAILURE : EXIT_SUCCESS;
    }

private:
    static constexpr double savanna_seconds = 3600;

    Tally run(std::string_view name, const Map& map, std::uint32_t seeds, double seconds = 0) {
        Tally tally;
        for (std::uint64_t seed = options_.first; seed < std::uint64_t{options_.first} + seeds; ++seed) {
            const Result<Trial> trial =
                run_trial(map, {.seed = seed, .tick_rate = options_.tick_rate, .seconds = seconds});
            if (!trial) {
                judge(false, describe(trial.error()));
                break;
            }
            const Cycles cycles = trial->cycles();
            const bool cycled = cycles.holds(4) && trial->prey.back() > 0 && trial->predators.back() > 0;
            tally.cycled += cycled ? 1 : 0;
            tally.prey += mean_of(trial->prey) / seeds;
            tally.predators += mean_of(trial->predators) / seeds;
            tally.speed_gain += trial->speed_gain / seeds;
            tally.sprints += trial->sprints;
            tally.kills += trial->kills;
            fmt::print(
                "  {}, seed {}: {}, peaks {}/{}, period {:.0f} s, dip {:.2f}, rebound {:.2f}, lag {:.2f} at "
                "{:.2f}; "
                "zebra {:.0f}, lions {:.0f} (least {:.0f}); speed {:+.1f}%; {} kills in {} sprints\n",
                name, seed, cycled ? "cycles" : "no cycle", cycles.prey_peaks, cycles.predator_peaks,
                cycles.period, cycles.dip, cycles.rebound, cycles.lag, cycles.correlation,
                mean_of(trial->prey), mean_of(trial->predators), std::ranges::min(trial->predators),
                100 * trial->speed_gain, trial->kills, trial->sprints);
            static_cast<void>(std::fflush(stdout));
        }
        return tally;
    }

    void judge_sprints(std::string_view name, const Tally& tally) {
        judge(tally.success() >= 0.1 && tally.success() <= 0.4,
              fmt::format("sprints on {}: {:.1f}% of {} kill; 10-40% must", name, 100 * tally.success(),
                          tally.sprints));
    }

    void judge_counts(std::string_view name, const Map& map, const Tally& animals) {
        // Counts draw no random numbers, so one seed serves.
        const Tally counts = run("counts", as_counts(map, static_cast<float>(map.terrain.size.x)), 1);
        const double prey = counts.prey / animals.prey - 1;
        const double predators = counts.predators / animals.predators - 1;
        judge(std::abs(prey) <= 0.25 && std::abs(predators) <= 0.25,
              fmt::format("counts, {}: zebra {:.0f} for {:.0f} ({:+.0f}%), lions {:.0f} for {:.0f} "
                          "({:+.0f}%); within 25%",
                          name, counts.prey, animals.prey, 100 * prey, counts.predators, animals.predators,
                          100 * predators));
    }

    void judge(bool passed, const std::string& text) {
        failed_ = failed_ || !passed;
        fmt::print("{} {}\n", passed ? "PASS" : "FAIL", text);
    }

    Options options_;
    bool failed_ = false;
};

}  // namespace
}  // namespace veld::scenario

int main(int count, char** words) {
    using namespace veld::scenario;
    constexpr int bad_usage = 2;
    const std::optional<Options> options =
        read_options(std::span(words, static_cast<std::size_t>(count)).subspan(1));
    const veld::Result<veld::Map> map = open_map("predator_prey_cycles");
    if (options && map) return Examiner(*options).examine(*map);
    fmt::print(stderr, "{}", map ? std::string(usage) : describe(map.error()) + "\n");
    return bad_usage;
}
