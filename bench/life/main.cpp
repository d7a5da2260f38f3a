// Judges the shipped species by the bands of docs/guides/life.md.
#include <cstdlib>

#include <fmt/format.h>

#include "scenario/ethogram/bands.h"
#include "veld/text.h"

int main(int count, char** words) {
    using namespace veld::scenario;
    constexpr int bad_usage = 2;
    BandRun run;
    std::vector<std::string_view> chosen;
    for (int at = 1; at < count; ++at) {
        const std::string_view word = words[at];
        if (word == "fear" || word == "day" || word == "hunts") {
            chosen.push_back(word);
            continue;
        }
        const double number = ++at < count ? veld::parse_decimal(words[at]).value_or(0) : 0;
        if (number < 1 || number > 1e9 || (word != "--first" && word != "--seeds")) {
            fmt::print(stderr, "usage: veld_life [fear] [day] [hunts] [--first SEED] [--seeds N]\n");
            return bad_usage;
        }
        if (word == "--first") run.first_seed = static_cast<std::uint64_t>(number);
        if (word == "--seeds") run.seeds = static_cast<std::uint32_t>(number);
    }

    bool all_hold = true;
    for (const auto& [name, judge] :
         {std::pair("fear", &fear_bands), std::pair("day", &day_bands), std::pair("hunts", &hunt_bands)}) {
        if (!chosen.empty() && std::ranges::count(chosen, std::string_view(name)) == 0) continue;
        const veld::Result<std::vector<BandResult>> results = judge(run);
        if (!results) {
            fmt::print(stderr, "{}\n", describe(results.error()));
            return EXIT_FAILURE;
        }
        for (const BandResult& result : *results) {
            all_hold = all_hold && result.holds();
            fmt::print("{} {:<18} {:<20} {:>7}  {}\n", result.holds() ? "PASS" : "FAIL", result.subject,
                       result.measure, result.value ? fmt::format("{:.3g}", *result.value) : "none",
                       result.high >= 1e9 ? fmt::format("{:g} or more", result.low)
                                          : fmt::format("{:g} to {:g}", result.low, result.high));
        }
    }
    return all_hold ? EXIT_SUCCESS : EXIT_FAILURE;
}
