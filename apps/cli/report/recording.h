// Where every body was through a run, thinned as it goes to stay within a budget.
#pragma once

#include <cstdint>
#include <optional>
#include <set>

#include "cli/report/poses.h"

namespace veld::cli::report {

/// A party to an event, at the tick of the event.
struct Sighting {
    Body body;
    std::uint32_t rank = 0;  ///< That of its track.
    Key key;
};

class Recording {
public:
    /// Records the first frame of a run that will last `ticks` more.
    Recording(const scenario::Stage& stage, std::uint64_t ticks);

    void observe(const scenario::Stage& stage);

    /// For an event of the last tick. An animal that has left the world is put where the event was.
    [[nodiscard]] Sighting subject_of(const scenario::Stage& stage, const scenario::SceneEvent& event);
    /// Nothing for nobody, or for one that has left the world.
    [[nodiscard]] std::optional<Sighting> target_of(const scenario::Stage& stage,
                                                    const scenario::SceneEvent& event);
    /// Whether its body is one of those that are recorded. Once false, it stays false.
    [[nodiscard]] bool keeps(const Sighting& seen) const { return seen.rank <= highest_rank_; }

    [[nodiscard]] const Tracks& tracks() const { return tracks_; }
    [[nodiscard]] const PoseReader& poses() const { return poses_; }
    [[nodiscard]] std::uint64_t first_tick() const { return poses_.first_tick(); }
    [[nodiscard]] std::uint64_t ticks() const { return ticks_; }
    /// Ticks from one frame to the next.
    [[nodiscard]] std::uint64_t interval() const { return interval_; }
    [[nodiscard]] bool frames_thinned() const { return interval_ > finest_interval_; }
    [[nodiscard]] bool bodies_thinned() const { return highest_rank_ < UINT32_MAX || bird_stride_ > 1; }

private:
    [[nodiscard]] std::uint32_t rank_of(const Body& body, std::uint32_t group) const;
    [[nodiscard]] bool is_sampled(const Creature& creature) const;
    [[nodiscard]] std::optional<Sighting> sight(const scenario::Stage& stage, const Party& party,
                                                std::uint64_t tick);
    [[nodiscard]] std::optional<Sighting> sight_flock(const scenario::Stage& stage, std::uint64_t bird,
                                                      std::uint64_t tick);
    template <class Subject>
    void add(const Body& body, std::uint32_t group, const Subject& subject);
    [[nodiscard]] bool can_spare_frames() const;
    void thin_frames();
    void thin_bodies();

    PoseReader poses_;
    std::uint64_t ticks_;
    std::uint64_t finest_interval_;
    std::uint64_t interval_;
    std::uint32_t highest_rank_ = UINT32_MAX;  ///< Of the bodies that are kept.
    std::set<std::uint32_t> great_flocks_;
    std::uint32_t bird_stride_ = 1;  ///< Of a great flock, one bird in so many is kept.
    std::size_t keys_ = 0;
    Tracks tracks_;
};

}  // namespace veld::cli::report
