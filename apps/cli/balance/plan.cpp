// Turns the command's options into a sweep, and checks all of it.
#include <algorithm>

#include <fmt/format.h>

#include "cli/balance/trial.h"
#include "scenario/builtin_maps.h"
#include "scenario/scenario_runner.h"

namespace veld::cli::sweep {
namespace {

/// One spelling for the ways in which a path can be typed.
std::string plain_path(std::string key) {
    std::erase(key, ']');
    for (char& letter : key) {
        if (letter == '[') letter = '.';
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return key;
}

/// Returns the number of points.
Result<std::size_t> read_axes(const BalanceOptions& options, std::vector<Axis>& axes) {
    std::size_t points = 1;
    for (const std::string& text : options.axes) {
        Result<Axis> axis = parse_axis(text);
        if (!axis) return axis.error();
        const std::string path = plain_path(axis->key);
        if (path == "wildlife.seed")
            return Error{ErrorCode::bad_input,
                         "expected another key; --seed and --seeds set this",
                         {{}, 0, axis->key}};
        if (std::ranges::any_of(axes, [&](const Axis& other) { return plain_path(other.key) == path; }))
            return Error{ErrorCode::bad_input, "expected each key once", {{}, 0, axis->key}};
        points = std::min(points * axis->values.size(), most_points + 1);
        axes.push_back(*std::move(axis));
    }
    if (points <= most_points && points * options.seeds <= most_runs) return points;
    return Error{ErrorCode::bad_input,
                 fmt::format("expected at most {} combinations of values, and {} runs in all", most_points,
                             most_runs)};
}

Result<std::uint64_t> hash_of_first_second(const Plan& plan, std::vector<Warning>& warnings) {
    const Sweep& sweep = plan.sweep;
    Result<Map> map =
        parse_map_with_overrides(plan.bytes, plan.path, sweep.overrides(0), scenario::map_loaders());
    if (!map) return map.error();
    Result<scenario::Stage> stage = scenario::Stage::open(*std::move(map),
                                                          {.tick_rate = sweep.tick_rate,
                                                           .seed = sweep.first_seed,
                                                           .simd = plan.simd,
                                                           .all_near = sweep.all_near},
                                                          &warnings);
    if (!stage) return stage.error();
    for (std::uint32_t tick = 0; tick < stage->tick_rate(); ++tick) {
        if (const Status stepped = stage->step(); !stepped) return stepped.error();
    }
    return stage->world().hash();
}

}  // namespace

Result<Plan> plan_sweep(const BalanceOptions& options, std::vector<Warning>& warnings) {
    Result<std::string> bytes = scenario::read_map_bytes(options.map);
    if (!bytes) return bytes.error();
    const Result<Map> map = parse_map(*bytes, options.map, scenario::map_loaders());
    if (!map) return map.error();
    warnings = map->warnings;

    Plan plan{{.version = options.version,
               .name = map->name,
               .first_seed = options.stage.seed.value_or(map->wildlife.seed),
               .seeds = options.seeds,
               .tick_rate = options.stage.tick_rate,
               .all_near = options.stage.all_near},
              options.map,
              *std::move(bytes),
              options.stage.simd};
    Sweep& sweep = plan.sweep;
    for (const Species& species : map->species) sweep.species.push_back({species.id, species.colour});
    const Result<std::size_t> points = read_axes(options, sweep.axes);
    if (!points) return points.error();
    for (std::size_t point = 0; point < *points; ++point) {
        const Result<Map> variant =
            parse_map_with_overrides(plan.bytes, plan.path, sweep.overrides(point), scenario::map_loaders());
        if (!variant) return variant.error();
        sweep.points.push_back(
            {content_hash(*variant),
             options.seconds.value_or(variant->staging.seconds.value_or(scenario::default_seconds))});
    }
    const Result<std::uint64_t> first_second = hash_of_first_second(plan, warnings);
    if (!first_second) return first_second.error();
    sweep.probe = digest_of(plan.bytes) ^ *first_second;
    return plan;
}

}  // namespace veld::cli::sweep
