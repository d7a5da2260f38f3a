// Keeps an even sample of each kind of event, and counts heads at even intervals.
#include "cli/report/event_log.h"

#include <algorithm>

namespace veld::cli::report {
namespace {

constexpr std::size_t most_events_of_a_kind = 600;
constexpr std::size_t most_deaths = 2000;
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

bool is_listed(const LoggedEvent& logged, const Recording& recording) {
    return logged.event.kind == EventKind::death || recording.keeps(logged.subject);
}

RunLog::RunLog(const scenario::Stage& stage, std::uint64_t ticks)
    : last_tick_(stage.world().ticks() + ticks), census_seconds_(seconds_between_censuses(stage, ticks)) {
    take_census(stage);
}

void RunLog::observe(const scenario::Stage& stage, const std::vector<scenario::SceneEvent>& happenings,
                     Recording& recording) {
    for (const scenario::SceneEvent& happening : happenings) note(stage, happening, recording);
    // On the world's own seconds, as population.csv is, even if a save was made between two.
    const std::uint64_t tick = stage.world().ticks();
    if (tick % (census_seconds_ * stage.tick_rate()) == 0 || tick == last_tick_) take_census(stage);
}

void RunLog::take_census(const scenario::Stage& stage) {
    PopulationSample& census = censuses_.emplace_back();
    census.time = stage.world().time();
    for (const std::uint16_t species : stage.species_present()) {
        census.alive.push_back(stage.alive(species));
        census.counted.push_back(stage.world().counted(species));
    }
}

void RunLog::note(const scenario::Stage& stage, const scenario::SceneEvent& happening, Recording& recording) {
    EventLog& log = logs_[happening.kind];
    ++log.total;
    LoggedEvent logged{happening, recording.subject_of(stage, happening), std::nullopt};
    if (logged.subject.body.kind == BodyKind::actor) ++log.of_people;
    if (!is_listed(logged, recording) || log.listable++ % log.stride != 0) return;
    logged.target = recording.target_of(stage, happening);
    logged.event.subject = shortened(happening.subject, longest_name);
    logged.event.target = shortened(happening.target, longest_name);
    logged.event.detail = shortened(happening.detail, longest_sentence);
    log.kept.push_back(std::move(logged));

    const std::size_t most = happening.kind == EventKind::death ? most_deaths : most_events_of_a_kind;
    if (log.kept.size() <= most) return;
    std::erase_if(log.kept, [&](const LoggedEvent& each) { return !is_listed(each, recording); });
    if (log.kept.size() <= most) return;
    for (std::size_t i = 2; i < log.kept.size(); i += 2) log.kept[i / 2] = std::move(log.kept[i]);
    log.kept.resize((log.kept.size() + 1) / 2);
    log.stride *= 2;
}

}  // namespace veld::cli::report
