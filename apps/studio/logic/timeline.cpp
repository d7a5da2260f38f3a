// Going back is a bookmark, and then the same deeds before the same ticks.
#include "studio/logic/timeline.h"

#include <algorithm>
#include <new>

#include "studio/logic/event_words.h"

namespace veld::studio {
namespace {

/// A large world's chapters are longer, so that the budget holds about this many seconds.
constexpr std::size_t seconds_wanted = 300;
constexpr std::size_t longest_chapter_seconds = 10;
constexpr std::size_t most_moments_in_a_chapter = 8;

Allocator counting_into(std::size_t& total) {
    return {[](void* user, std::size_t bytes, std::size_t alignment) {
                void* block = ::operator new(bytes, std::align_val_t{alignment}, std::nothrow);
                if (block != nullptr) *static_cast<std::size_t*>(user) += bytes;
                return block;
            },
            [](void* user, void* block, std::size_t bytes, std::size_t alignment) {
                *static_cast<std::size_t*>(user) -= bytes;
                ::operator delete(block, std::align_val_t{alignment});
            },
            &total};
}

std::size_t bytes_of(const ScriptedActor& role) {
    return role.name.size() + role.path.size() * sizeof(Vec2);
}

}  // namespace

std::string spoken(std::string_view id, bool capital) {
    std::string words(id);
    std::ranges::replace(words, '_', ' ');
    if (capital && !words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] += 'A' - 'a';
    return words;
}

Result<std::unique_ptr<Timeline>> Timeline::open(Map map, std::vector<Warning>* warnings,
                                                 std::size_t budget) {
    std::unique_ptr<Timeline> timeline(new Timeline);
    Result<scenario::Stage> stage =
        scenario::Stage::open(std::move(map), {.allocator = counting_into(timeline->allocated_)}, warnings);
    if (!stage) return stage.error();
    timeline->stage_ = std::make_unique<scenario::Stage>(*std::move(stage));
    timeline->budget_ = budget;
    if (const Status begun = timeline->begin_chapter(); !begun) return begun.error();
    if (const Status counted = timeline->restart_census({}); !counted) return counted.error();
    return timeline;
}

float Timeline::population(std::uint16_t species) const {
    return static_cast<float>(stage_->alive(species) + stage_->world().counted(species));
}

Status Timeline::restart_census(CensusFilter filter) {
    Result<Census> census = Census::create(stage_->map(), stage_->world(),
                                           {.filter = std::move(filter),
                                            .area = stage_->world().ground().bounds(),
                                            .cells = 96,
                                            .interval = 0.5F});
    if (!census) return census.error();
    census_ = std::make_unique<Census>(*std::move(census));
    return {};
}

void Timeline::charge(std::size_t bytes) {
    chapters_.back().bytes += bytes;
    bytes_ += bytes;
    for (; bytes_ > budget_ && chapters_.size() > 1; chapters_.pop_front()) bytes_ -= chapters_.front().bytes;
}

Status Timeline::begin_chapter() {
    const std::size_t before = allocated_;
    Result<scenario::Bookmark> bookmark = stage_->bookmark();
    if (!bookmark) return bookmark.error();
    Chapter& chapter = chapters_.emplace_back();
    chapter.tick = now();
    chapter.bookmark = *std::move(bookmark);
    for (std::size_t species = 0; species < stage_->map().species.size(); ++species)
        chapter.populations.push_back(population(static_cast<std::uint16_t>(species)));
    std::size_t bytes = sizeof chapter + allocated_ - before + chapter.bookmark.ambience.capacity() +
                        chapter.populations.capacity() * sizeof(float);
    for (const scenario::Person& person : stage_->cast().people())
        bytes += sizeof person + bytes_of(person.role);
    charge(bytes);
    return {};
}

void Timeline::note_moments() {
    for (const Event& event : stage_->world().events()) {
        std::vector<Moment>& moments = chapters_.back().moments;
        if (moments.size() >= most_moments_in_a_chapter && event.kind != EventKind::wave) continue;
        std::string words = moment_words(event, *stage_);
        // A pack sets off together.
        if (words.empty() || std::ranges::count(moments, words, &Moment::words) > 0) continue;
        const std::size_t bytes = sizeof(Moment) + words.size();
        moments.push_back({now(), event.kind, event.position, std::move(words)});
        charge(bytes);
    }
}

Status Timeline::step(const std::function<void()>& after) {
    if (Status stepped = stage_->step(); !stepped) return stepped;
    if (after) after();
    if (now() <= last_) return perform_recorded();
    last_ = now();
    census_->observe(stage_->world());
    note_moments();
    const Chapter& latest = chapters_.back();
    const std::size_t seconds = std::clamp<std::size_t>(
        latest.bytes * seconds_wanted / std::max<std::size_t>(budget_, 1), 1, longest_chapter_seconds);
    return now() >= latest.tick + seconds * stage_->tick_rate() ? begin_chapter() : Status();
}

Status Timeline::perform(const Deed& deed) {
    if (!std::holds_alternative<Steer>(deed)) ++deeds_done_;
    return perform_deed(*stage_, deed);
}

const Timeline::Chapter& Timeline::chapter_at(std::uint64_t tick) const {
    return *std::prev(std::ranges::upper_bound(chapters_, tick, {}, &Chapter::tick));
}

Status Timeline::perform_recorded() {
    for (const auto& [tick, deed] : chapter_at(now()).deeds) {
        if (tick != now()) continue;
        if (Status done = perform(deed); !done) return done;
    }
    return {};
}

Status Timeline::forget_the_future() {
    for (; chapters_.back().tick > now(); chapters_.pop_back()) bytes_ -= chapters_.back().bytes;
    std::erase_if(chapters_.back().deeds, [&](const auto& entry) { return entry.first > now(); });
    std::erase_if(chapters_.back().moments, [&](const Moment& moment) { return moment.tick > now(); });
    last_ = now();
    return restart_census(census_->filter());
}

Status Timeline::act(const Deed& deed) {
    if (Status done = perform(deed); !done) return done;
    Status forgotten = live() ? Status() : forget_the_future();
    auto& deeds = chapters_.back().deeds;
    // A slider that is dragged while time stands still leaves only its last value.
    const bool is_setting = std::holds_alternative<Clock>(deed) || std::holds_alternative<Weather>(deed);
    if (is_setting && !deeds.empty() && deeds.back().first == now() &&
        deeds.back().second.index() == deed.index()) {
        deeds.back().second = deed;
    } else {
        deeds.emplace_back(now(), deed);
        const auto* join = std::get_if<Join>(&deed);
        charge(sizeof deeds.back() + (join != nullptr ? bytes_of(join->role) : 0));
    }
    return forgotten;
}

Status Timeline::seek(std::uint64_t tick) {
    tick = std::clamp(tick, first(), last_);
    if (const Chapter& chapter = chapter_at(tick); tick < now() || chapter.tick > now()) {
        if (Status back = stage_->go_back(chapter.bookmark); !back) return back;
        if (Status done = perform_recorded(); !done) return done;
    }
    while (now() < tick) {
        if (Status stepped = step(); !stepped) return stepped;
    }
    return {};
}

Status Timeline::reload_species(Map map) {
    if (Status reloaded = stage_->reload_species(std::move(map)); !reloaded) return reloaded;
    last_ = now();
    if (Status begun = begin_chapter(); !begun) return begun;
    chapters_.erase(chapters_.begin(), chapters_.end() - 1);
    bytes_ = chapters_.back().bytes;
    const Status same_filter = restart_census(census_->filter());
    return same_filter ? same_filter : restart_census({});
}

}  // namespace veld::studio
