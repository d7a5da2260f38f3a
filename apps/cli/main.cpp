// The command line: its arguments and its help.
#include <charconv>
#include <cstdio>
#include <exception>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/formats.h"

namespace {

using namespace veld::cli;

constexpr const char* map_help =
    "A Veld or Standard of Iron map file, or the name of a built-in map or scenario";

/// All of the text, in decimal, with no sign where the type has none.
template <class Number>
std::optional<Number> parsed(std::string_view text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

/// An option whose value must be a number from `low` to `high`.
template <class Number, class Target>
void add_number(CLI::App& command, const std::string& name, const std::string& form, Target& target,
                Number low, Number high, const std::string& help) {
    const auto take = [&target, name, low, high](const CLI::results_t& given) {
        const std::string& text = given.front();
        const std::optional<Number> value = parsed<Number>(text);
        if (!value || !(*value >= low) || *value > high) {
            throw CLI::ValidationError(
                name, fmt::format("expected a {}number from {} to {}, but found \"{}\"",
                                  std::is_integral_v<Number> ? "whole " : "", low, high, text));
        }
        target = value.value_or(low);
        return true;
    };
    command.add_option(name, CLI::callback_t(take), help)->type_name(form);
}

void add_stage_options(CLI::App& command, veld::stage::StageSettings& settings,
                       const std::string& threads = "Threads to use (default 1)") {
    add_number<std::uint64_t>(command, "--seed", "N", settings.seed, 0, UINT64_MAX,
                              "In place of the map's seed");
    add_number(command, "--threads", "N", settings.threads, 1U, 256U,
               threads + "; results do not depend on it");
    add_number(command, "--tick-rate", "HZ", settings.tick_rate, 5U, 240U,
               "Ticks a second, 5 to 240 (default: the map's `tick_rate`, or 30)");
    command
        .add_option("--simd", settings.simd,
                    fmt::format("One of {} (default: the first)", fmt::join(veld::simd_targets(), ", ")))
        ->type_name("NAME");
    command.add_flag("--all-near", settings.all_near,
                     "Every animal thinks at full rate, wherever the anchors are");
}

veld::Vec2 parse_focus(const std::string& text) {
    const std::size_t comma = text.find(',');
    const auto x = parsed<double>(std::string_view(text).substr(0, comma));
    const auto z =
        comma == std::string::npos ? std::nullopt : parsed<double>(std::string_view(text).substr(comma + 1));
    if (!x || !z || !(std::abs(*x) + std::abs(*z) < 1e9)) {
        throw CLI::ValidationError("--focus", "expected two numbers as X,Z, but found \"" + text + "\"");
    }
    return {*x, *z};
}

CLI::App* add_run(CLI::App& app, RunOptions& options) {
    CLI::App* command = app.add_subcommand("run", "Simulate a map, and write a report and tables");
    command->add_option("map", options.map, std::string(map_help) + " (default: valley)")->type_name("");
    add_number(*command, "--seconds", "N", options.seconds, 0.0, 1e7,
               "Simulated time (default: the map's `seconds`, or 120)");
    command->add_option("--out", options.out, "Folder to write to (default: out)")->type_name("DIR");
    add_number(*command, "--trace", "TICKS", options.trace, 1U, UINT32_MAX,
               "Also write every body's state, once in this many ticks");
    const auto take_focus = [&options](const CLI::results_t& given) {
        options.stage.focus = parse_focus(given.front());
        return true;
    };
    command
        ->add_option("--focus", CLI::callback_t(take_focus),
                     "Where the camera looks, for the birds (default: the middle)")
        ->type_name("X,Z");
    command->add_option("--save", options.save, "Write a save at the end")->type_name("FILE");
    command->add_option("--load", options.load, "Go on from a save of this map, with its seed and tick rate")
        ->type_name("FILE");
    add_stage_options(*command, options.stage);
    command->add_flag("--audit", options.audit,
                      "Exit with 1 if an animal is ever in a blocked cell, or stalls for over 3 s");
    command
        ->add_option(
            "--census", options.census,
            "Count and map only these animals, such as type=predator or species=zebra,lion; may be repeated. "
            "Keys: species, body, sex, habitat, category, type, diet, social")
        ->type_name("FILTER")
        ->allow_extra_args(false);
    add_number(*command, "--heat-cells", "N", options.heat_cells, 1U, 512U,
               "Cells along the longer side of the heat maps (default 128)");
    command->add_flag("--no-report", options.no_report, "Leave out report.html and the pictures");
    command->footer("Example:\n  veld run my_map.json --seconds 600 --trace 15");
    return command;
}

CLI::App* add_scenario(CLI::App& app, ScenarioOptions& options) {
    CLI::App* command = app.add_subcommand("scenario", "Run maps that have an `expect` list, and judge them");
    CLI::Option* names =
        command->add_option("names", options.names, "Built-in scenarios, or map files")->type_name("");
    command->add_flag("--all", options.all, "Run every built-in scenario")->excludes(names);
    command->add_flag("--list", options.list, "List the built-in maps and scenarios");
    add_number(*command, "--seeds", "N", options.seeds, 1U, 100000U,
               "Run each with this many seeds in a row (default 1)");
    add_stage_options(*command, options.stage);
    command->footer("Example:\n  veld scenario wildlife_wolf_hunt --seeds 20");
    return command;
}

CLI::App* add_biota(CLI::App& app, BiotaOptions& options) {
    CLI::App* command = app.add_subcommand("biota", "Generate flora, fauna and funga from a climate");
    command
        ->add_option("climate", options.climate,
                     "A CSV file with x, z, temperature, and moisture or rainfall")
        ->required()
        ->type_name("");
    command->add_option("--out", options.out, "Folder to write to (default: out)")->type_name("DIR");
    add_number<std::uint64_t>(*command, "--seed", "N", options.seed, 0, UINT64_MAX,
                              "Of the population (default 1)");
    command->add_option("--settings", options.settings, "A JSON object of knobs")->type_name("FILE");
    command->add_option("--set", options.knobs, "Set one knob; may be repeated")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    command->footer(biota_knob_help() +
                    "\nExample:\n  veld biota climate.csv --out life --set fauna_slots=6");
    return command;
}

void parse_shard(const std::string& text, BalanceOptions& options) {
    const std::size_t slash = std::min(text.find('/'), text.size());
    options.shard = parsed<std::uint32_t>(text.substr(0, slash)).value_or(0);
    options.shards = parsed<std::uint32_t>(text.substr(std::min(slash + 1, text.size()))).value_or(0);
    if (options.shard < 1 || options.shard > options.shards)
        throw CLI::ValidationError("--shard", "expected I/N with I from 1 to N, but found \"" + text + "\"");
}

CLI::App* add_balance(CLI::App& app, BalanceOptions& options) {
    CLI::App* command = app.add_subcommand(
        "balance", "Run a map over seeds and ranges of its numbers, and report how its species fare");
    command->add_option("map", options.map, map_help)->type_name("");
    command
        ->add_option(
            "--vary", options.axes,
            "A number of the map or of a species, as KEY=FROM:TO:COUNT or KEY=A,B,C; may be repeated")
        ->type_name("KEY=VALUES")
        ->allow_extra_args(false);
    add_number(*command, "--seeds", "N", options.seeds, 1U, 100000U,
               "Run each combination with this many seeds in a row (default 10)");
    add_number(*command, "--seconds", "N", options.seconds, 0.0, 1e7,
               "Simulated time of each run (default: the map's `seconds`, or 120)");
    add_stage_options(*command, options.stage, "Runs at a time (default: one for each core)");
    const auto take_shard = [&options](const CLI::results_t& given) {
        parse_shard(given.front(), options);
        return true;
    };
    command
        ->add_option("--shard", CLI::callback_t(take_shard), "Do only every Nth run, from run I; I is 1 to N")
        ->type_name("I/N");
    CLI::Option* merge =
        command->add_option("--merge", options.merge, "Report the shards in these folders")->type_name("DIR");
    for (const char* name :
         {"map", "--vary", "--seeds", "--seconds", "--seed", "--tick-rate", "--all-near", "--shard"})
        merge->excludes(name);
    command->add_option("--out", options.out, "Folder to write to, or to go on from (default: out/balance)")
        ->type_name("DIR");
    command->footer(
        "Examples:\n  veld balance my_map.json --vary species.lion.needs.starve=200:400:3 --seeds 20\n"
        "  parallel veld balance my_map.json --shard {}/4 --out part{} ::: 1 2 3 4\n"
        "  veld balance --merge part1 part2 part3 part4");
    options.version = VELD_VERSION;
    return command;
}

int dispatch(int argc, char** argv) {
    CLI::App app("Veld: wildlife for games. With no command, it runs the built-in valley.", "veld");
    app.set_version_flag("--version", "veld " VELD_VERSION);
    app.require_subcommand(0, 1);
    app.footer(
        "Exit status: 0 done, 1 an expectation failed, 2 bad input.\nSee `veld COMMAND --help` for more.");
    app.get_formatter()->column_width(24);

    RunOptions run_options;
    add_run(app, run_options);
    std::string map;
    CLI::App* check_command =
        app.add_subcommand("check", "Validate a map or a species file, and warn of likely mistakes");
    check_command->add_option("map", map, map_help)->required()->type_name("");
    std::string out;
    CLI::App* place_command =
        app.add_subcommand("place", "Write a map again with its derived spawn areas filled in");
    place_command->add_option("map", map, map_help)->required()->type_name("");
    place_command->add_option("--out", out, "File to write, which may be the map itself")
        ->required()
        ->type_name("FILE");
    ScenarioOptions scenario_options;
    const CLI::App* scenario_command = add_scenario(app, scenario_options);
    BiotaOptions biota_options;
    const CLI::App* biota_command = add_biota(app, biota_options);
    std::string name;
    CLI::App* species_command = app.add_subcommand("species", "List the species, or print one whole as JSON");
    species_command->add_option("id", name, "The species to print")->type_name("");
    species_command->add_option("--map", map, "Take the species as this map has them")->type_name("MAP");
    CLI::App* schema_command = app.add_subcommand("schema", "Print a JSON Schema, or the reference page");
    schema_command->add_option("what", name, "map, species or reference")->required()->type_name("");
    BalanceOptions balance_options;
    const CLI::App* balance_command = add_balance(app, balance_options);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_done : exit_bad_input;
    }
    if (*species_command) return species(name, map);
    if (*schema_command) return schema(name);
    if (*check_command) return names_species_file(map) ? check_species_file(map) : check(map);
    if (*place_command) return place(map, out);
    if (*scenario_command) return scenario(scenario_options);
    if (*biota_command) return biota(biota_options);
    if (*balance_command) return balance(balance_options);
    return run(run_options);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return dispatch(argc, argv);
    } catch (const std::exception& error) {
        static_cast<void>(std::fprintf(stderr, "error: %s\n", error.what()));
        return exit_bad_input;
    }
}
