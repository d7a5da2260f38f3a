// Writes summary.json.
#include "cli/summary.h"

#include <fmt/format.h>
#include <rapidjson/prettywriter.h>
#include <rapidjson/stringbuffer.h>

namespace veld::cli {

NamedCounters named_counters(const scenario::Stage& stage) {
    const Counters world = stage.world().counters();
    const AmbienceCounters birds = stage.ambience().counters();
    return {{"near_thinks", world.near_thinks},
            {"far_thinks", world.far_thinks},
            {"dormant_skips", world.dormant_skips},
            {"flee_events", world.flee_events},
            {"hunt_events", world.hunt_events},
            {"bites", world.bites},
            {"spawns", world.spawns},
            {"respawns", world.respawns},
            {"deaths", world.deaths},
            {"despawns", world.despawns},
            {"births", world.births},
            {"kills", world.kills},
            {"starvations", world.starvations},
            {"waves", world.waves},
            {"stall_releases", world.stall_releases},
            {"path_searches", world.path_searches},
            {"path_work", world.path_work},
            {"scatter_events", birds.scatter_events},
            {"flyovers", birds.flyovers},
            {"flyovers_completed", birds.flyovers_completed},
            {"bird_near_thinks", birds.near_thinks},
            {"bird_far_thinks", birds.far_thinks},
            {"bird_dormant_skips", birds.dormant_skips}};
}

bool world_counts(const scenario::Stage& stage, std::uint16_t species) {
    return stage.world().region_count() > 0 && !stage.map().species[species].ambient();
}

std::string summary_json(const scenario::Stage& stage, const scenario::Timing& timing, const Census& census,
                         const CensusTally& total, const scenario::Audit* audit) {
    rapidjson::StringBuffer buffer;
    rapidjson::PrettyWriter<rapidjson::StringBuffer> json(buffer);
    json.SetIndent(' ', 2);
    json.SetMaxDecimalPlaces(3);
    const auto key = [&](std::string_view name) -> auto& {
        json.Key(name.data(), static_cast<rapidjson::SizeType>(name.size()));
        return json;
    };
    const Map& map = stage.map();
    json.StartObject();
    key("map").String(map.name.data(), static_cast<rapidjson::SizeType>(map.name.size()));
    key("seed").Uint64(map.wildlife.seed);
    key("tick_rate").Uint(stage.tick_rate());
    key("ticks").Uint64(stage.world().ticks());
    key("seconds").Double(stage.world().time());
    key("hash").String(fmt::format("{:016x}", stage.world().hash()).c_str());
    key("alive").StartObject();
    for (const std::uint16_t species : stage.species_present())
        key(map.species[species].id).Uint(stage.alive(species));
    json.EndObject();
    key("counted").StartObject();
    for (const std::uint16_t species : stage.species_present()) {
        if (world_counts(stage, species)) key(map.species[species].id).Double(stage.world().counted(species));
    }
    json.EndObject();
    const std::string filter = describe(census.filter());
    key("census").StartObject();
    key("filter").String(filter.data(), static_cast<rapidjson::SizeType>(filter.size()));
    key("alive").Uint(total.alive);
    key("groups").Uint(total.groups);
    key("mass").Double(total.mass);
    key("counted").Double(total.counted);
    key("counted_mass").Double(total.counted_mass);
    json.EndObject();
    key("counters").StartObject();
    for (const auto& [name, count] : named_counters(stage)) key(name).Uint64(count);
    json.EndObject();
    key("timing").StartObject();
    key("tick_us_median").Double(timing.percentile(0.5));
    key("tick_us_p99").Double(timing.percentile(0.99));
    json.EndObject();
    if (audit != nullptr) {
        key("audit").StartObject();
        key("trespasses").Uint64(audit->trespasses());
        key("longest_stall").Double(audit->longest_stall());
        json.EndObject();
    }
    json.EndObject();
    return std::string(buffer.GetString()) + "\n";
}

}  // namespace veld::cli
