// A stage with a past: it keeps bookmarks and all that the user has done, and so can go to any tick of it.
#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "studio/logic/deeds.h"
#include "veld/census.h"

namespace veld::studio {

/// An event that is worth going back to.
struct Moment {
    std::uint64_t tick = 0;
    EventKind kind = EventKind::death;
    Vec3 position{};
    std::string words{};
};

class Timeline {
public:
    static constexpr std::size_t default_budget = std::size_t{128} << 20U;

    /// A bookmark, and what happened from it up to the next.
    struct Chapter {
        std::uint64_t tick = 0;
        scenario::Bookmark bookmark;
        std::vector<float> populations;  ///< By species, with those that live as counts.
        std::vector<std::pair<std::uint64_t, Deed>> deeds;
        std::vector<Moment> moments;
        std::size_t bytes = 0;
    };

    /// Past `budget` bytes it forgets its oldest chapters, though never the last.
    [[nodiscard]] static Result<std::unique_ptr<Timeline>> open(Map map,
                                                                std::vector<Warning>* warnings = nullptr,
                                                                std::size_t budget = default_budget);

    /// Runs one tick, and then calls `after`. Before the end, it does again what was done then.
    Status step(const std::function<void()>& after = {});
    /// Before the end, this forgets all that came later.
    Status act(const Deed& deed);
    /// Goes to the nearest tick that it has.
    Status seek(std::uint64_t tick);
    /// The past cannot be gone back to after this.
    Status reload_species(Map map);

    [[nodiscard]] const scenario::Stage& stage() const { return *stage_; }
    /// For what changes no result: the focus, explaining, and finding the visible creatures.
    [[nodiscard]] scenario::Stage& stage() { return *stage_; }
    [[nodiscard]] std::uint64_t first() const { return chapters_.front().tick; }
    [[nodiscard]] std::uint64_t now() const { return stage_->world().ticks(); }
    [[nodiscard]] std::uint64_t last() const { return last_; }
    [[nodiscard]] bool live() const { return now() == last_; }
    [[nodiscard]] const std::deque<Chapter>& chapters() const { return chapters_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    /// Goes up with each deed that may show at once, even while time stands still.
    [[nodiscard]] std::uint64_t deeds_done() const { return deeds_done_; }
    [[nodiscard]] float population(std::uint16_t species) const;

    /// It has watched each tick once, since the start or since it was last restarted.
    [[nodiscard]] const Census& census() const { return *census_; }
    Status restart_census(CensusFilter filter);

private:
    Timeline() = default;

    Status perform(const Deed& deed);
    Status perform_recorded();
    Status begin_chapter();
    void note_moments();
    Status forget_the_future();
    void charge(std::size_t bytes);
    [[nodiscard]] const Chapter& chapter_at(std::uint64_t tick) const;

    /// Bytes that the world and its snapshots hold. It comes first, since it must outlive them.
    std::size_t allocated_ = 0;
    std::unique_ptr<scenario::Stage> stage_;
    std::unique_ptr<Census> census_;
    std::deque<Chapter> chapters_;
    std::uint64_t last_ = 0;
    std::uint64_t deeds_done_ = 0;
    std::size_t bytes_ = 0;
    std::size_t budget_ = 0;
};

/// `night_wolf` becomes `night wolf`, or with `capital`, `Night wolf`.
[[nodiscard]] std::string spoken(std::string_view id, bool capital = false);

}  // namespace veld::studio
