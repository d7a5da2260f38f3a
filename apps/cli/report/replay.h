// What the page replays: the tracks, the events and the dead, made to fit each other.
#pragma once

#include "cli/report/carcass_log.h"

namespace veld::cli::report {

/// The subject of every event in `logs` is in `tracks` at the tick of that event, or lies in `remains`.
struct Replay {
    Tracks tracks;
    std::map<EventKind, EventLog> logs;
    std::map<Body, Remains> remains;
};

[[nodiscard]] Replay assemble_replay(const Recording& recording, const RunLog& run_log,
                                     const CarcassLog& carcasses);

}  // namespace veld::cli::report
