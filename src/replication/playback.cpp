// Playing received cues a little behind the server, so that there are always two to interpolate between.
#include <algorithm>
#include <map>

#include "anatomy/geometry.h"
#include "replication/packets.h"

namespace veld {
namespace {

/// Seconds. One that is not heard of for this long is dropped, and a clock that is this far out is set again.
constexpr double patience = 1;
/// The share of its error that the clock makes up in a second.
constexpr double clock_pull = 0.5;
constexpr std::size_t most_samples = 64;
constexpr std::size_t most_tracks = 1U << 16U;

/// The samples are in order of time, and the first is not after `time`.
Cue cue_at(std::span<const TimedCue> samples, double time) {
    if (samples.size() == 1) return samples[0].cue;
    const auto& [from, before] = samples[0];
    const auto& [to, after] = samples[1];
    Cue cue = cue_between(before, after, static_cast<float>((time - from) / (to - from)));
    cue.velocity = offset_between(before.position, after.position) *
                   static_cast<float>(after.teleported ? 0 : 1 / (to - from));
    return cue;
}

}  // namespace

struct CuePlayback::State {
    double delay = 0;
    double time = 0;
    std::optional<double> latest{};  ///< The server's time in the newest packet.
    std::map<std::uint64_t, std::vector<TimedCue>> tracks{};
    std::vector<Cue> cues{};
};

CuePlayback::CuePlayback(float delay)
    : state_(std::make_unique<State>(State{delay > 0 ? std::min(delay, 10.0F) : 0})) {}
CuePlayback::CuePlayback(CuePlayback&& other) noexcept = default;
CuePlayback& CuePlayback::operator=(CuePlayback&& other) noexcept = default;
CuePlayback::~CuePlayback() = default;

Status CuePlayback::receive(std::string_view packets) {
    State& state = *state_;
    const Result<std::vector<TimedCue>> received = unpack_cues(packets);
    if (!received) return received;
    for (const TimedCue& sample : *received) {
        // The server has loaded a game, or has not been heard from for a while.
        if (!state.latest || std::abs(sample.time - *state.latest) > patience) {
            state.tracks.clear();
            state.latest = sample.time;
            state.time = sample.time - state.delay;
        }
        // A server that is paused sends the same time again.
        if (sample.time >= *state.latest) state.time = std::min(state.time, sample.time);
        state.latest = std::max(*state.latest, sample.time);
        if (state.tracks.size() >= most_tracks && !state.tracks.contains(sample.cue.id)) continue;
        std::vector<TimedCue>& track = state.tracks[sample.cue.id];
        const auto place = std::ranges::lower_bound(track, sample.time, {}, &TimedCue::time);
        if (place == track.end() || place->time != sample.time) track.insert(place, sample);
        if (track.size() > most_samples) track.erase(track.begin());
    }
    return {};
}

Status CuePlayback::advance(double seconds) {
    if (!(seconds >= 0 && seconds < 1e9))
        return Error{ErrorCode::bad_input, "expected a finite time of 0 or more", {{}, 0, "seconds"}};
    State& state = *state_;
    if (!state.latest) return {};
    // With nothing to go on to, it runs on freely until all have been dropped.
    const double error = state.time < *state.latest ? *state.latest - state.delay - state.time : 0;
    state.time += seconds + std::max(error * std::min(clock_pull * seconds, 1.0), -seconds / 2);
    std::erase_if(state.tracks,
                  [&](const auto& track) { return track.second.back().time < state.time - patience; });
    state.cues.clear();
    for (auto& [id, track] : state.tracks) {
        while (track.size() > 1 && track[1].time <= state.time) track.erase(track.begin());
        if (track[0].time <= state.time) state.cues.push_back(cue_at(track, state.time));
    }
    return {};
}

std::span<const Cue> CuePlayback::cues() const {
    return state_->cues;
}

}  // namespace veld
