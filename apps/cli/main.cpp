// The command line: its arguments and its help.
#include <cstdio>
#include <exception>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.h"
#include "cli/formats.h"
#include "cli/models.h"
#include "cli/rigging.h"
#include "studio/studio.h"
#include "veld/text.h"

namespace {

using namespace veld::cli;

constexpr const char* map_help =
    "A Veld or Standard of Iron map file, the name of a built-in map or scenario, or a .glb model";

/// An option whose value must be a number from `low` to `high`.
template <class Number, class Target>
void add_number(CLI::App& command, const std::string& name, const std::string& form, Target& target,
                Number low, Number high, const std::string& help) {
    const auto take = [&target, name, low, high](const CLI::results_t& given) {
        const std::string& text = given.front();
        const std::optional<Number> value = veld::parse_number<Number>(text);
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

void add_stage_options(CLI::App& command, veld::scenario::StageSettings& settings,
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

void add_form(CLI::App& command, veld::cli::FormOptions& form) {
    const auto take = [&form](const CLI::results_t& given) {
        form.sex = given.front();
        if (form.sex != "female" && form.sex != "male")
            throw CLI::ValidationError("--sex", "expected female or male, but found \"" + form.sex + "\"");
        return true;
    };
    command
        .add_option("--sex", CLI::callback_t(take),
                    "female or male (default: the look with neither laid over it)")
        ->type_name("SEX");
    command.add_flag("--young", form.young, "A young one, which is the same in both sexes");
}

veld::Vec2 parse_focus(const std::string& text) {
    const std::size_t comma = text.find(',');
    const auto x = veld::parse_number<double>(std::string_view(text).substr(0, comma));
    const auto z = comma == std::string::npos
                       ? std::nullopt
                       : veld::parse_number<double>(std::string_view(text).substr(comma + 1));
    if (!x || !z || !(std::abs(*x) + std::abs(*z) < 1e9)) {
        throw CLI::ValidationError("--focus", "expected two numbers as X,Z, but found \"" + text + "\"");
    }
    return {*x, *z};
}

void add_focus(CLI::App& command, std::optional<veld::Vec2>& focus, const std::string& help) {
    const auto take = [&focus](const CLI::results_t& given) {
        focus = parse_focus(given.front());
        return true;
    };
    command.add_option("--focus", CLI::callback_t(take), help)->type_name("X,Z");
}

void add_size(CLI::App& command, PictureSize& size, const std::string& of) {
    const auto take = [&size](const CLI::results_t& given) {
        const std::string& text = given.front();
        const std::size_t cross = std::min(text.find('x'), text.size());
        size = {veld::parse_number<int>(text.substr(0, cross)).value_or(0),
                veld::parse_number<int>(text.substr(std::min(cross + 1, text.size()))).value_or(0)};
        if (std::min(size.width, size.height) >= 16 && std::max(size.width, size.height) <= 4096) return true;
        throw CLI::ValidationError("--size",
                                   "expected WIDTHxHEIGHT, each from 16 to 4096, but found \"" + text + "\"");
    };
    command
        .add_option("--size", CLI::callback_t(take),
                    fmt::format("Pixels of {} (default {}x{})", of, size.width, size.height))
        ->type_name("WxH");
}

/// An option whose values must be among `words`.
template <class Target>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Target& target,
                        const std::vector<std::string>& words, const std::string& help) {
    const auto check = [words](const std::string& given) {
        return std::ranges::count(words, given) > 0
                   ? std::string()
                   : fmt::format("expected one of {}, but found \"{}\"", fmt::join(words, ", "), given);
    };
    return command.add_option(name, target, fmt::format("{} ({})", fmt::join(words, ", "), help))
        ->check(check)
        ->type_name("NAME");
}

void add_film_options(CLI::App& command, FilmOptions& options, const std::string& usual_quality) {
    add_size(command, options.size, "a frame");
    add_choice(command, "--quality", options.quality, {"low", "medium", "high"}, "default: " + usual_quality);
    add_number(command, "--fps", "N", options.frames_a_second, 1.0, 50.0,
               fmt::format("Frames for each simulated second (default {})", options.frames_a_second));
}

CLI::App* add_shot(CLI::App& app, ShotOptions& options) {
    CLI::App* command = app.add_subcommand("shot", "Draw a map in 3D, as a still or a moving picture");
    FilmOptions& film = options.film;
    command->add_option("map", options.map, std::string(map_help) + " (default: valley)")->type_name("");
    add_number(*command, "--at", "SECONDS", options.at, 0.0, 1e7, "The simulated time to draw (default 5)");
    command->add_option("--out", options.out, "A .png, .jpg or .gif file (default: shot.png)")
        ->type_name("FILE");
    add_number(*command, "--seconds", "N", options.seconds, 0.0, 600.0,
               "Make a GIF or an APNG that lasts this long");
    add_film_options(*command, film, "high");
    add_focus(*command, film.focus, "The place to look at (default: the liveliest animals)");
    CLI::Option* follow = command->add_option("--follow", film.follow, "Look at a group of this species")
                              ->type_name("SPECIES")
                              ->excludes("--focus");
    command->add_flag("--overview", film.overview, "Look at the whole map")
        ->excludes(follow)
        ->excludes("--focus");
    add_number(*command, "--distance", "METRES", film.distance, 0.05, 1e6,
               "From the subject (default: to fit it)");
    add_number(*command, "--yaw", "DEGREES", film.yaw, -360.0, 360.0,
               "The way to look: 0 is along +z, and 90 along +x");
    add_number(*command, "--pitch", "DEGREES", film.pitch, -89.0, 90.0,
               "Below the level: 90 is straight down");
    add_number(*command, "--fov", "DEGREES", film.field_of_view, 5.0, 120.0,
               "From the top of the picture to the bottom (default 38)");
    add_number(*command, "--lift", "METRES", film.lift, -1e4, 1e4, "Aim this far above the subject");
    add_number(*command, "--hour", "H", film.hour, 0.0, 24.0,
               "Light it as at this hour; the animals keep the map's");
    add_number(*command, "--rain", "SHARE", film.rain, 0.0F, 1.0F, "In place of the map's, from 0 to 1");
    add_stage_options(*command, options.stage);
    command->footer(
        "Examples:\n  veld shot valley --at 30 --hour 17 --out valley.png\n"
        "  veld shot wildlife_pack_takedown --at 0 --seconds 6 --size 480x270 --out hunt.gif");
    return command;
}

CLI::App* add_preview(CLI::App& app, PreviewOptions& options) {
    CLI::App* command =
        app.add_subcommand("preview", "Draw a species' clips as strips, as loops or in a gallery");
    CLI::Option* species =
        command->add_option("species", options.species, "Ids of species, species files or .glb models")
            ->type_name("");
    command->add_flag("--all", options.all, "Draw every species")->excludes(species);
    command->add_option("--map", options.map, "Take the species as this map has them")->type_name("MAP");
    command->add_option("--out", options.out, "Folder to write to (default: out)")->type_name("DIR");
    command->add_option("--clip", options.clips, "Such as walk, or walk,run (default: every clip)")
        ->type_name("NAME")
        ->delimiter(',')
        ->allow_extra_args(false);
    add_choice(*command, "--view", options.views, {"side", "quarter", "front"},
               "default: all for a strip, and else quarter")
        ->delimiter(',')
        ->allow_extra_args(false);
    add_number(*command, "--samples", "N", options.samples, 1U, 240U,
               "Phases to draw (default 8, or 25 a second in a loop)");
    add_number(*command, "--columns", "N", options.columns, 1U, 64U, "The most in a row");
    add_size(*command, options.size, "each sample");
    command->add_option("--coat", options.coat, "The coat to wear, or all (default: its first)")
        ->type_name("NAME");
    add_form(*command, options.form);
    add_number(*command, "--eaten", "SHARE", options.eaten, 0.0, 1.0,
               "Show it eaten down this far, as a carcass is");
    command->add_flag("--minimal", options.minimal, "Draw the mesh that is used at a distance");
    CLI::Option* animate =
        add_choice(*command, "--animate", options.animate, {"gif", "apng"}, "a loop, in place of a strip");
    command->add_flag("--gallery", options.gallery, "Write one sheet, gallery.png, with one picture of each")
        ->excludes(animate)
        ->excludes("--samples");
    command->footer(
        "Examples:\n  veld preview wolf --clip run --samples 24 --view side\n"
        "  veld preview sheep --clip graze --animate gif\n  veld preview --all --gallery");
    return command;
}

CLI::App* add_studio(CLI::App& app, veld::studio::Options& options, PictureSize& size) {
    CLI::App* command = app.add_subcommand("studio", "Open a map in 3D, to watch, play, ask why and edit");
    command->add_option("map", options.map, std::string(map_help) + " (default: valley)")->type_name("");
    add_size(*command, size, "the window");
    command->get_option("--size")->description("Of the window (default: to suit the display)");
    add_choice(*command, "--mode", options.mode, {"watch", "play", "edit"}, "default: watch");
    add_choice(*command, "--camera", options.camera, {"orbit", "fly", "top", "follow"},
               "default: follow, or top for edit");
    add_choice(*command, "--quality", options.quality, {"auto", "low", "medium", "high"},
               "default: auto, which is low on software OpenGL");
    command->add_flag("--paused", options.paused, "Start with time standing still");
    add_number(*command, "--frames", "N", options.frames, 1U, UINT32_MAX,
               "End after this many frames, and print how long they took");
    command->add_flag("--verbose", options.verbose,
                      "Print where the view and the map's corners are, in pixels");
    command->add_flag("--print-controls", options.print_controls,
                      "Print the controls and the words of each frame, as a line of JSON");
    command->footer("Example:\n  veld studio my_map.json --mode edit");
    return command;
}

int studio([[maybe_unused]] veld::studio::Options options, [[maybe_unused]] PictureSize size) {
#ifdef VELD_HAS_STUDIO
    options.width = size.width;
    options.height = size.height;
    const veld::Status ended = veld::studio::run(options);
    return ended ? exit_done : refuse(ended.error());
#else
    return refuse({veld::ErrorCode::bad_input,
                   "this build of Veld has no studio, which needs SDL2, OpenGL and Dear ImGui 1.86"});
#endif
}

CLI::App* add_run(CLI::App& app, RunOptions& options) {
    CLI::App* command = app.add_subcommand("run", "Simulate a map, and write a report and tables");
    command->add_option("map", options.map, std::string(map_help) + " (default: valley)")->type_name("");
    add_number(*command, "--seconds", "N", options.seconds, 0.0, 1e7,
               "Simulated time (default: the map's `seconds`, or 120)");
    command->add_option("--out", options.out, "Folder to write to (default: out)")->type_name("DIR");
    add_number(*command, "--trace", "TICKS", options.trace, 1U, UINT32_MAX,
               "Also write every body's state, once in this many ticks");
    add_focus(*command, options.stage.focus, "Where the camera looks, for the birds (default: the middle)");
    command->add_option("--save", options.save, "Write a save at the end; it replaces only another save")
        ->type_name("FILE");
    command->add_option("--load", options.load, "Go on from a save of this map, with its seed and tick rate")
        ->type_name("FILE");
    add_stage_options(*command, options.stage);
    command->add_flag("--ethogram", options.ethogram,
                      "Measure how each species lives, in ethogram.csv and in the report");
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
    CLI::Option* render =
        command->add_flag("--render", options.render, "Also draw it, and report how long its frames take");
    add_film_options(*command, options.film, "low on software OpenGL, and else high");
    for (const char* name : {"--size", "--quality", "--fps"}) command->get_option(name)->needs(render);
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
    command->add_option("--settings", options.settings, "A JSON object of parameters")->type_name("FILE");
    command->add_option("--set", options.params, "Set one parameter; may be repeated")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    command->footer(biota_params_help() +
                    "\nExample:\n  veld biota climate.csv --out life --set fauna_slots=6");
    return command;
}

void parse_shard(const std::string& text, BalanceOptions& options) {
    const std::size_t slash = std::min(text.find('/'), text.size());
    options.shard = veld::parse_number<std::uint32_t>(text.substr(0, slash)).value_or(0);
    options.shards =
        veld::parse_number<std::uint32_t>(text.substr(std::min(slash + 1, text.size()))).value_or(0);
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

CLI::App* add_bake(CLI::App& app, BakeOptions& options) {
    CLI::App* command = app.add_subcommand("bake", "Write a species as a skinned, animated glTF file");
    CLI::Option* species =
        command->add_option("species", options.species, "Ids of species, or species files")->type_name("");
    command->add_flag("--all", options.all, "Bake every species")->excludes(species);
    command->add_flag("--godot", options.godot,
                      "Suit Godot's importer: one surface, every coat, and clips that loop");
    command->add_option("--map", options.map, "Take the species as this map has them")->type_name("MAP");
    command->add_option("--out", options.out, "Folder to write to (default: out)")->type_name("DIR");
    command
        ->add_option("--show", options.show,
                     "The mesh that stands in the scene: full (default), minimal or both")
        ->type_name("MESH");
    add_form(*command, options.form);
    command
        ->add_option("--coat", options.coat,
                     "The coat that it wears unless a variant is chosen (default: its first)")
        ->type_name("NAME");
    command->footer("Example:\n  veld bake wolf sheep --out models");
    return command;
}

CLI::App* add_rig(CLI::App& app, RigOptions& options) {
    CLI::App* command =
        app.add_subcommand("rig", "Work out a model's rig map, and write a species that wears it");
    command->add_option("model", options.model, "A .glb or a .gltf file")->required()->type_name("");
    command->add_option("--out", options.out, "Folder to write to (default: out)")->type_name("DIR");
    command
        ->add_option("--like", options.like, "The species that it lives as (default: by its name and shape)")
        ->type_name("SPECIES");
    add_number(*command, "--height", "METRES", options.height, 0.001F, 100.0F,
               "From its lowest point to its highest (default: worked out)");
    command
        ->add_option("--rig-map", options.rig_map, "Keep this rig map, such as one that you have corrected")
        ->type_name("FILE");
    command->add_option("--map", options.map, "Choose among the species as this map has them")
        ->type_name("MAP");
    command->add_flag("--force", options.force, "Replace files that are there and differ");
    command->footer("Example:\n  veld rig Wolf.glb --out species");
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
        app.add_subcommand("check", "Validate a map, a species file or a model, and warn of likely mistakes");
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
    schema_command->add_option("what", name, "map, species, rig_map or reference")->required()->type_name("");
    ShotOptions shot_options;
    const CLI::App* shot_command = add_shot(app, shot_options);
    PreviewOptions preview_options;
    const CLI::App* preview_command = add_preview(app, preview_options);
    veld::studio::Options studio_options;
    PictureSize window{0, 0};
    const CLI::App* studio_command = add_studio(app, studio_options, window);
    BalanceOptions balance_options;
    const CLI::App* balance_command = add_balance(app, balance_options);
    BakeOptions bake_options;
    const CLI::App* bake_command = add_bake(app, bake_options);
    RigOptions rig_options;
    const CLI::App* rig_command = add_rig(app, rig_options);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? exit_done : exit_bad_input;
    }
    if (*species_command) return species(name, map);
    if (*schema_command) return schema(name);
    if (*check_command) return names_species_file(map) ? check_species_file(map) : check(map);
    if (*shot_command) return shot(shot_options);
    if (*preview_command) return preview(preview_options);
    if (*studio_command) return studio(studio_options, window);
    if (*place_command) return place(map, out);
    if (*scenario_command) return scenario(scenario_options);
    if (*biota_command) return biota(biota_options);
    if (*bake_command) return bake(bake_options);
    if (*rig_command) return rig(rig_options);
    if (*balance_command) return balance(balance_options);
    return run(run_options);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const int status = dispatch(argc, argv);
        if (status != exit_done || (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)) return status;
        return refuse({veld::ErrorCode::file, "cannot write to standard output"});
    } catch (const std::exception& error) {
        static_cast<void>(std::fprintf(stderr, "error: %s\n", error.what()));
        return exit_bad_input;
    }
}
