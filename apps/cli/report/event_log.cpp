// Keeps an even sample of each kind of event, and counts heads at even intervals.
#include "cli/report/event_log.h"

#include <algorithm>

namespace veld::cli::report {
namespace {

constexpr std::size_t most_events_of_a_kind = 600;
constexpr std::uint64_t most_censuses = 1800;
/// Over all censuses and species.
constexpr std::uint64_t most_counts = 50000;

std::uint64_t seconds_between_censuses(const scenario::Stage& stage, std::uint64_t ticks) {
    const std::uint64_t censuses =
        std::clamp<std::uint64_t>(most_counts / (stage.species_present().size() + 1), 1, most_censuses);
    return std::max<std::uint64_t>(1, (ticks / stage.tick_rate() + censuses - 1) / censuses);
}

}  // namespace

std::string shortened(std::string_view text, std::size_t bytes) {
    if (text.size() <= bytes) return std::string(text);
    const auto continues = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
    while (bytes > 0 && continues(text[bytes])) --bytes;
    return std::string(text.substr(0, bytes)) + "…";
}

RunLog::RunLog(const scenario::Stage& stage, std::uint64_t ticks)
    : first_tick_(stage.world().ticks()),
      ticks_(ticks),
      census_seconds_(seconds_between_censuses(stage, ticks)) {
    observe(stage, {});
}

void RunLog::observe(const scenario::Stage& stage, const std::vector<scenario::SceneEvent>& happenings) {
    for (const scenario::SceneEvent& happening : happenings) note(happening);
    const std::uint64_t tick = stage.world().ticks() - first_tick_;
    if (tick % (census_seconds_ * stage.tick_rate()) != 0 && tick != ticks_) return;
    PopulationSample& census = censuses_.emplace_back();
    census.time = stage.world().time();
    for (const std::uint16_t species : stage.species_present()) {
        census.alive.push_back(stage.alive(species));
        census.counted.push_back(stage.world().counted(species));
    }
}

void RunLog::note(const scenario::SceneEvent& happening) {
    EventLog& log = logs_[happening.kind];
    if (log.total++ % log.stride != 0) return;
    log.kept.push_back({happening.time, happening.kind, shortened(happening.subject, longest_name),
                        shortened(happening.target, longest_name), happening.position,
                        shortened(happening.detail, longest_sentence)});
    if (log.kept.size() <= most_events_of_a_kind) return;
    for (std::size_t i = 2; i < log.kept.size(); i += 2) log.kept[i / 2] = std::move(log.kept[i]);
    log.kept.resize((log.kept.size() + 1) / 2);
    log.stride *= 2;
}

}  // namespace veld::cli::report
