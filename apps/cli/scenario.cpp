// `veld scenario`.
#include <fmt/format.h>

#include "cli/commands.h"
#include "scenario/builtin_maps.h"
#include "scenario/scenario_runner.h"

namespace veld::cli {
namespace {

struct NamedMap {
    std::string name;
    Map map;
};

/// The maps that were named, or else all that are built in.
Result<std::vector<NamedMap>> open_all(const ScenarioOptions& options) {
    std::vector<std::string> names = options.names;
    if (names.empty()) {
        for (const scenario::BuiltinMap& builtin : scenario::builtin_maps()) names.emplace_back(builtin.name);
    }
    std::vector<NamedMap> maps;
    for (const std::string& name : names) {
        Result<Map> map = scenario::open_map(name);
        if (!map) return map.error();
        const bool judged = !map->staging.expectations.empty();
        if (!judged && !options.names.empty()) {
            return Error{ErrorCode::bad_input,
                         "expected a list of expectations, but there are none to judge",
                         {name, 1, "expect"}};
        }
        if (judged || options.list) maps.push_back({name, *std::move(map)});
    }
    return maps;
}

void list(const std::vector<NamedMap>& maps) {
    for (const auto& [name, map] : maps) {
        print_line(fmt::format("{:<28} {}{}", name, map.name,
                               map.staging.expectations.empty() ? " (a map to run, not to judge)" : ""));
    }
}

void print_verdicts(const std::string& title, const std::vector<scenario::Verdict>& verdicts) {
    constexpr std::array marks{"ok  ", "FAIL", "info"};
    print_line(fmt::format("{} {}", scenario::all_passed(verdicts) ? "PASS" : "FAIL", title));
    for (const auto& [what, finding] : verdicts) {
        print_line(fmt::format("  {} {}: {}", marks[static_cast<std::size_t>(finding.outcome)], what,
                               finding.detail));
    }
}

}  // namespace

int scenario(const ScenarioOptions& options) {
    if (options.names.empty() && !options.all && !options.list) {
        return refuse({ErrorCode::bad_input, "expected the names of scenarios, --all or --list"});
    }
    const Result<std::vector<NamedMap>> maps = open_all(options);
    if (!maps) return refuse(maps.error());
    if (options.list) {
        list(*maps);
        return exit_done;
    }

    std::size_t failed = 0;
    for (const auto& [name, map] : *maps) {
        warn(map.warnings);
        scenario::StageSettings settings = options.stage;
        for (std::uint32_t number = 0; number < options.seeds; ++number) {
            const std::uint64_t seed = options.stage.seed.value_or(map.wildlife.seed) + number;
            settings.seed = seed;
            const Result<std::vector<scenario::Verdict>> verdicts =
                options.render ? render_scenario(map, settings, options.film)
                               : scenario::run_scenario(map, settings);
            if (!verdicts) return refuse(verdicts.error(), name);
            const bool passed = scenario::all_passed(*verdicts);
            failed += passed ? 0 : 1;
            if (!passed || number == 0) print_verdicts(fmt::format("{} (seed {})", name, seed), *verdicts);
        }
    }
    print_line(fmt::format("{} passed, {} failed", maps->size() * options.seeds - failed, failed));
    return failed == 0 ? exit_done : exit_unmet;
}

}  // namespace veld::cli
