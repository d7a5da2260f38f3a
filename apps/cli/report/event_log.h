// A run's events and head counts, thinned to stay within a budget.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "cli/report/recording.h"

namespace veld::cli::report {

/// The most bytes that the page keeps of a name, and of a label or a warning.
constexpr std::size_t longest_name = 120;
constexpr std::size_t longest_sentence = 600;

/// `text`, or its first whole characters within `bytes` and an ellipsis.
[[nodiscard]] std::string shortened(std::string_view text, std::size_t bytes);

struct LoggedEvent {
    scenario::SceneEvent event;
    Sighting subject;
    std::optional<Sighting> target;
};

/// Whether the page may list it. Any death can be shown; another event needs its subject to be replayed.
[[nodiscard]] bool is_listed(const LoggedEvent& logged, const Recording& recording);

/// The events of one kind. Each kind has its own budget, so that many bites do not crowd out one wave.
struct EventLog {
    std::uint64_t total = 0;
    std::uint64_t of_people = 0;  ///< Those of `total` whose subject is a person.
    std::uint64_t listable = 0;   ///< Those of `total` that could be listed when they happened.
    std::uint64_t stride = 1;     ///< One in this many of the listable is kept.
    std::vector<LoggedEvent> kept;
};

struct PopulationSample {
    double time = 0;                   ///< Seconds.
    std::vector<std::uint32_t> alive;  ///< For each of the stage's species that are present.
    std::vector<double> counted;       ///< Likewise.
};

class RunLog {
public:
    /// Takes the first census of a run that will last `ticks` more.
    RunLog(const scenario::Stage& stage, std::uint64_t ticks);

    void observe(const scenario::Stage& stage, const std::vector<scenario::SceneEvent>& happenings,
                 Recording& recording);

    [[nodiscard]] const std::map<EventKind, EventLog>& logs() const { return logs_; }
    [[nodiscard]] const std::vector<PopulationSample>& censuses() const { return censuses_; }
    [[nodiscard]] std::uint64_t census_seconds() const { return census_seconds_; }

private:
    void note(const scenario::Stage& stage, const scenario::SceneEvent& happening, Recording& recording);
    void take_census(const scenario::Stage& stage);

    std::uint64_t last_tick_;
    std::uint64_t census_seconds_;
    std::map<EventKind, EventLog> logs_;
    std::vector<PopulationSample> censuses_;
};

}  // namespace veld::cli::report
