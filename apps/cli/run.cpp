// `veld run`.
#include <algorithm>
#include <cmath>
#include <fstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/atomic_files.h"
#include "cli/census_files.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/report/report.h"
#include "cli/summary.h"
#include "cli/tables.h"
#include "scenario/builtin_maps.h"
#include "scenario/scenario_runner.h"
#include "veld/authoring.h"

namespace veld::cli {
namespace {

/// Everything that watches a run.
struct Recorders {
    Tables tables;
    Census census;
    std::optional<Report> report{};
    std::optional<scenario::Audit> audit{};
    std::optional<scenario::Ethogram> ethogram{};
    scenario::Timing timing{};

    void observe(const scenario::Stage& stage) {
        const std::vector<scenario::SceneEvent> happenings = stage.happenings();
        tables.observe(stage, happenings);
        census.observe(stage.world());
        if (report) report->observe(stage, happenings);
        if (audit) audit->observe(stage);
        if (ethogram) ethogram->observe(stage);
        timing.add(stage.tick_microseconds());
    }
};

Result<scenario::Stage> open_stage(Map map, const scenario::StageSettings& settings, const std::string& save,
                                   std::vector<Warning>& warnings) {
    if (save.empty()) return scenario::Stage::open(std::move(map), settings, &warnings);
    constexpr std::size_t largest_save = std::size_t{2} << 30U;
    const Result<std::string> bytes = read_file(save, largest_save);
    if (!bytes) return bytes.error();
    Result<scenario::Stage> stage = scenario::Stage::load(std::move(map), *bytes, settings, &warnings);
    if (!stage && stage.error().code >= ErrorCode::damaged)
        return Error{stage.error().code, stage.error().message, {save}};
    return stage;
}

/// A save has its own seed and tick rate, and a run can go on from it only with those.
void warn_of_overruled_flags(const RunOptions& options, const World& world, std::vector<Warning>& warnings) {
    if (options.load.empty()) return;
    const auto overruled = [&](const char* flag, const char* what, std::uint64_t value) {
        warnings.push_back(
            {fmt::format("this is ignored with --load: the save keeps its {}, {}", what, value), {flag}});
    };
    if (options.stage.seed) overruled("--seed", "seed", world.seed());
    if (options.stage.tick_rate > 0) overruled("--tick-rate", "tick rate", world.tick_rate());
}

/// A save replaces only another save, or an empty file, so that a mistyped name destroys nothing.
Status check_save_target(const std::string& path) {
    constexpr std::string_view save_mark = "VELDSAVE";
    const std::filesystem::path target = resolved_path(native_path(path));
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(target, unknown) || std::filesystem::is_empty(target, unknown))
        return {};
    std::string start(save_mark.size(), '\0');
    std::ifstream(target, std::ios::binary).read(start.data(), std::ssize(start));
    if (start == save_mark) return {};
    return Error{
        ErrorCode::file,
        "--save would replace this file, which is not a save; choose another name, or delete it first",
        {path}};
}

/// Finds out before the run whether all that is written after it can be. Returns the save's stream, or null.
Result<std::ostream*> prepare_outputs(const RunOptions& options, AtomicFiles& outputs) {
    const std::filesystem::path folder = native_path(options.out);
    std::ostream* save =
        options.save.empty() ? nullptr : &outputs.open(native_path(options.save), options.load);
    outputs.plan(folder / "summary.json");
    plan_census_tables(outputs, folder);
    if (options.ethogram) outputs.plan(folder / "ethogram.csv");
    if (!options.no_report) {
        outputs.plan(folder / "report.html");
        outputs.plan(folder / "map.png");
        plan_census_pictures(outputs, folder);
    }
    Status status = outputs.status();
    if (status && save != nullptr) status = check_save_target(options.save);
    if (!status) return status.error();
    return save;
}

Result<Census> open_census(const scenario::Stage& stage, const RunOptions& options, double seconds) {
    Result<CensusFilter> filter =
        parse_census_filter(fmt::to_string(fmt::join(options.census, " ")), stage.map().species);
    if (!filter)
        return Error{ErrorCode::bad_input, filter.error().message, {"--census", 0, filter.error().place.key}};
    // A long run fills its heat maps with fewer looks.
    constexpr double looks = 1800;
    constexpr double longest_interval = 4;
    const double interval = std::clamp(std::floor(seconds / looks), 1.0, longest_interval);
    return Census::create(stage.map(), stage.world(),
                          {.filter = *std::move(filter),
                           .cells = options.heat_cells,
                           .interval = static_cast<float>(interval)});
}

Status simulate(scenario::Stage& stage, std::uint64_t ticks, Recorders& recorders, AtomicFiles& outputs) {
    ProgressBar progress;
    for (std::uint64_t done = 0; done < ticks && !AtomicFiles::interrupted(); ++done) {
        if (Status written = outputs.status(); !written) return written;
        if (Status stepped = stage.step(); !stepped) return stepped;
        recorders.observe(stage);
        progress.show(static_cast<double>(done + 1) / static_cast<double>(ticks));
    }
    return {};
}

void print_outcome(const scenario::Stage& stage, const Recorders& recorders, const CensusTally& total,
                   const RunOptions& options) {
    std::vector<std::string> alive;
    std::vector<std::string> counted;
    for (const std::uint16_t species : stage.species_present()) {
        alive.push_back(fmt::format("{} {}", stage.map().species[species].id, stage.alive(species)));
        if (const double count = stage.world().counted(species); count > 0)
            counted.push_back(fmt::format("{} {:.0f}", stage.map().species[species].id, count));
    }
    if (alive.empty()) alive.emplace_back("none");
    const Counters counters = stage.world().counters();
    print_line(fmt::format("{}: {:g} s in {} ticks, hash {:016x}", stage.map().name, stage.world().time(),
                           stage.world().ticks(), stage.world().hash()));
    print_line(fmt::format("  alive   {}", fmt::join(alive, ", ")));
    if (!counted.empty()) print_line(fmt::format("  counted {}", fmt::join(counted, ", ")));
    print_line(fmt::format("  events  {} flights, {} hunts, {} bites, {} deaths, {} respawns, {} waves",
                           counters.flee_events, counters.hunt_events, counters.bites, counters.deaths,
                           counters.respawns, counters.waves));
    print_line(fmt::format("  lives   {} births, {} kills, {} starvations, {} despawns", counters.births,
                           counters.kills, counters.starvations, counters.despawns));
    const std::string filter = describe(recorders.census.filter());
    print_line(fmt::format("  census  {} animals in {} groups, {:.0f} kg{}", total.alive, total.groups,
                           total.mass, filter.empty() ? "" : " (" + filter + ")"));
    print_line(fmt::format("  tick    {:.1f} us median, {:.1f} us p99", recorders.timing.percentile(0.5),
                           recorders.timing.percentile(0.99)));
    if (const auto& audit = recorders.audit) {
        print_line(fmt::format("  audit   {} times in a blocked cell, longest stall {:.1f} s",
                               audit->trespasses(), audit->longest_stall()));
    }
    print_line(fmt::format(
        "  wrote   {}",
        (native_path(options.out) / (options.no_report ? "summary.json" : "report.html")).string()));
}

}  // namespace

int run(const RunOptions& options) {
    AtomicFiles::announce_stops();
    Inputs inputs;
    Result<Map> map = scenario::open_map(options.map);
    if (!map) return refuse(map.error());
    inputs.add_models_of(map->species);
    std::vector<Warning> warnings = map->warnings;
    scenario::StageSettings settings = options.stage;
    settings.list_signs = options.trace > 0;
    if (settings.focus) settings.focus = Vec2{settings.focus->x * map->unit, settings.focus->z * map->unit};
    const double seconds = options.seconds.value_or(map->staging.seconds.value_or(scenario::default_seconds));
    Result<scenario::Stage> stage = open_stage(*std::move(map), settings, options.load, warnings);
    if (stage) warn_of_overruled_flags(options, stage->world(), warnings);
    warn(warnings);
    if (!stage) return refuse(stage.error(), options.map);
    Result<Census> census = open_census(*stage, options, seconds);
    if (!census) return refuse(census.error(), options.map);

    const std::filesystem::path folder = native_path(options.out);
    AtomicFiles outputs(inputs);
    Recorders recorders{Tables(outputs, folder, *stage, options.trace), *std::move(census)};
    const Result<std::ostream*> save_file = prepare_outputs(options, outputs);
    if (!save_file) return refuse(save_file.error());
    if (!options.no_report) recorders.report.emplace(*stage, seconds);
    if (options.audit) recorders.audit.emplace();
    if (options.ethogram) recorders.ethogram.emplace();
    if (const Status ran = simulate(*stage, stage->ticks_in(seconds), recorders, outputs); !ran)
        return refuse(ran.error(), options.map);
    if (AtomicFiles::interrupted()) return AtomicFiles::abandon();

    if (*save_file != nullptr) {
        const Result<std::string> save = stage->save();
        if (!save) return refuse(save.error(), options.save);
        **save_file << *save;
    }
    const Headcount heads = recorders.census.count(stage->world());
    write_census_tables(outputs, folder, *stage, recorders.census, heads);
    const scenario::Ethogram* ethogram = recorders.ethogram ? &*recorders.ethogram : nullptr;
    write_ethogram(outputs, folder, ethogram);
    outputs.open(folder / "summary.json")
        << summary_json(*stage, recorders.timing, recorders.census, heads.total,
                        recorders.audit ? &*recorders.audit : nullptr);
    if (recorders.report) {
        const Report::Files files =
            recorders.report->finish(*stage, recorders.timing, warnings, recorders.census, heads, ethogram);
        outputs.open(folder / "report.html") << files.page;
        outputs.open(folder / "map.png") << files.picture;
        write_census_pictures(outputs, folder, *stage, recorders.census);
    } else if (std::error_code ignored; std::filesystem::exists(folder / "report.html", ignored)) {
        // A map.png with no report beside it is not a run's: it may well be a heightmap.
        outputs.retire(folder / "report.html");
        outputs.retire(folder / "map.png");
        retire_census_pictures(outputs, folder);
    }
    if (const Status written = outputs.commit(); !written) return refuse(written.error());
    print_outcome(*stage, recorders, heads.total, options);
    return !recorders.audit || recorders.audit->passed() ? exit_done : exit_unmet;
}

}  // namespace veld::cli
