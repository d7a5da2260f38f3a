// Writes the data that the page shows. Positions are in metres from the map's origin.
#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/format.h>

#include "cli/report/json.h"
#include "cli/summary.h"

namespace veld::cli::report {
namespace {

constexpr std::size_t most_warnings = 100;

void write_outcome(Json& json, const Findings& findings) {
    const scenario::Stage& stage = findings.stage;
    json.key("name").text(shortened(stage.map().name, longest_sentence));
    json.key("seed").text(std::to_string(stage.map().wildlife.seed));
    json.key("hash").text(fmt::format("{:016x}", stage.world().hash()));
    json.key("tickRate").Uint(stage.tick_rate());
    json.key("firstTick").Uint64(findings.recording.first_tick());
    json.key("lastTick").Uint64(stage.world().ticks());
    json.key("tickMedian").Double(findings.timing.percentile(0.5));
    json.key("tickP99").Double(findings.timing.percentile(0.99));
    auto first = findings.first_counters.begin();
    json.key("counters").objects(named_counters(stage), [&](const auto& counter) {
        json.key("name").text(counter.first);
        json.key("count").Uint64(counter.second);
        // A new world has counted its first spawns already, and they are events of this run.
        json.key("before").Uint64(findings.recording.first_tick() > 0 ? first->second : 0);
        ++first;
    });
    json.key("warningCount").Uint64(findings.warnings.size());
    json.key("warnings")
        .list(std::span(findings.warnings).first(std::min(most_warnings, findings.warnings.size())),
              [&](const Warning& warning) { json.text(shortened(describe(warning), longest_sentence)); });
}

void write_map(Json& json, const Findings& findings) {
    const Map& map = findings.stage.map();
    json.key("origin").pair(map.terrain.origin);
    json.key("size").pair(map.terrain.size);
    json.key("unit").Double(map.unit);
    json.key("relief").text(base64(findings.relief));
    json.key("sceneryThinned").Bool(findings.scenery.thinned);
    json.key("marks").list(findings.scenery.marks, [&](const Mark& mark) {
        json.StartArray();
        json.Uint(mark.paint.rgb() << 8U | static_cast<std::uint32_t>(mark.opacity * 255));
        json.Uint64(static_cast<std::uint64_t>(mark.since * findings.stage.tick_rate()));
        json.Int64(mark.until == never ? -1
                                       : static_cast<std::int64_t>(mark.until * findings.stage.tick_rate()));
        json.centimetres(mark.figure.width > 0 ? std::max(mark.figure.width, 0.01) : 0);
        for (const Vec2 point : mark.figure.points) {
            json.centimetres(point.x);
            json.centimetres(point.z);
        }
        json.EndArray();
    });
}

void write_population(Json& json, const Findings& findings) {
    const std::vector<PopulationSample>& censuses = findings.run_log.censuses();
    json.key("censusSeconds").Uint64(findings.run_log.census_seconds());
    json.key("censusTimes").list(censuses, [&](const PopulationSample& census) { json.Double(census.time); });
    json.key("countedAtEnd")
        .Double(std::reduce(censuses.back().counted.begin(), censuses.back().counted.end()));
    const std::vector<std::uint32_t> inks = species_inks(findings.stage);
    std::size_t column = 0;
    json.key("species").objects(findings.stage.species_present(), [&](std::uint16_t index) {
        const Species& species = findings.stage.map().species[index];
        json.key("index").Uint(index);
        json.key("id").text(shortened(species.id, longest_name));
        json.key("colour").Uint(species.colour);
        json.key("ink").Uint(inks[column]);
        json.key("ambient").Bool(species.ambient());
        json.key("radius").Double(species.passability.radius);
        json.key("health").Double(species.body.health);
        json.key("body").text(name_of(species.census.body));
        json.key("hunts").Bool(species.census.type == Standing::predator);
        const Critter critter = species.critter.value_or(Critter());
        json.key("crawls").Bool(critter.habits.crawls);
        json.key("wheels").Bool(species.flight && species.flight->murmuration);
        json.key("alive").list(censuses,
                               [&](const PopulationSample& census) { json.Uint(census.alive[column]); });
        const bool counts = std::ranges::any_of(
            censuses, [&](const PopulationSample& census) { return census.counted[column] > 0; });
        json.key("counted").list(
            std::span(censuses).first(counts ? censuses.size() : 0),
            [&](const PopulationSample& census) { json.Int64(std::llround(census.counted[column])); });
        ++column;
    });
}

}  // namespace

std::string run_json(const Findings& findings) {
    rapidjson::StringBuffer buffer;
    Json json(buffer);
    json.SetMaxDecimalPlaces(6);
    json.StartObject();
    write_outcome(json, findings);
    write_map(json, findings);
    write_population(json, findings);
    write_census(json, findings);
    write_replay(json, findings);
    json.EndObject();
    return {buffer.GetString(), buffer.GetSize()};
}

}  // namespace veld::cli::report
