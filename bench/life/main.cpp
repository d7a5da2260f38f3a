// Judges the shipped species by the bands of docs/guides/life.md.
#include <cstdlib>

#include <fmt/format.h>

#include "scenario/ethogram/bands.h"
#include "veld/text.h"

namespace veld::scenario {
namespace {

struct Options {
    BandRun run;
    std::vector<std::string_view> chosen;
};

std::optional<Options> read_options(std::span<char*> words) {
    Options options;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string_view word = words[at];
        if (word == "fear" || word == "day" || word == "hunts") {
            options.chosen.push_back(word);
            continue;
        }
        const std::uint32_t number =
            ++at < words.size() ? parse_number<std::uint32_t>(words[at]).value_or(0) : 0;
        if (number == 0 || (word != "--first" && word != "--seeds")) return std::nullopt;
        if (word == "--first") options.run.first_seed = number;
        if (word == "--seeds") options.run.seeds = number;
    }
    return options;
}

/// Returns whether all hold.
bool print(const Result<std::vector<BandResult>>& results) {
    if (!results) {
        fmt::print(stderr, "{}\n", describe(results.error()));
        return false;
    }
    for (const BandResult& result : *results) {
        fmt::print("{} {:<18} {:<20} {:>7}  {}\n", result.holds() ? "PASS" : "FAIL", result.subject,
                   result.measure, result.value ? fmt::format("{:.3g}", *result.value) : "none",
                   result.high >= 1e9 ? fmt::format("{:g} or more", result.low)
                                      : fmt::format("{:g} to {:g}", result.low, result.high));
    }
    return std::ranges::all_of(*results, &BandResult::holds);
}

}  // namespace
}  // namespace veld::scenario

int main(int count, char** words) {
    using namespace veld::scenario;
    constexpr int bad_usage = 2;
    const std::optional<Options> options =
        read_options(std::span(words, static_cast<std::size_t>(count)).subspan(1));
    if (!options) {
        fmt::print(stderr, "usage: veld_life [fear] [day] [hunts] [--first SEED] [--seeds N]\n");
        return bad_usage;
    }
    bool all_hold = true;
    for (const auto& [name, judge] :
         {std::pair("fear", &fear_bands), std::pair("day", &day_bands), std::pair("hunts", &hunt_bands)}) {
        if (options->chosen.empty() || std::ranges::count(options->chosen, std::string_view(name)) > 0)
            all_hold = print(judge(options->run)) && all_hold;
    }
    return all_hold ? EXIT_SUCCESS : EXIT_FAILURE;
}
