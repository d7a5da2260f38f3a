// Gives the parties to each event a key at its very tick, so that jumping to it shows them however few
// frames are left.
#include "cli/report/replay.h"

namespace veld::cli::report {

Replay assemble_replay(const Recording& recording, const RunLog& run_log, const CarcassLog& carcasses) {
    Replay replay{recording.tracks(), run_log.logs(), carcasses.wanted(recording, run_log)};
    const auto add = [&](const Body& body, const Key& key) {
        insert_key(replay.tracks[body].keys, key, recording.interval());
    };
    for (auto& [kind, log] : replay.logs) {
        const bool ends_a_carcass = kind == EventKind::carcass_gone;
        std::erase_if(log.kept, [&](const LoggedEvent& event) {
            return ends_a_carcass ? !replay.remains.contains(event.subject.body)
                                  : !is_listed(event, recording);
        });
        if (ends_a_carcass) continue;
        for (const LoggedEvent& event : log.kept) {
            add(event.subject.body, event.subject.key);
            if (event.target && (kind == EventKind::death || recording.keeps(*event.target)))
                add(event.target->body, event.target->key);
        }
    }
    for (const auto& [body, remains] : replay.remains) add(body, remains.fall);
    return replay;
}

}  // namespace veld::cli::report
