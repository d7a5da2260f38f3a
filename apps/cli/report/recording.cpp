// Records the replay. Over budget it gives up frames first, and bodies once few frames are left.
#include "cli/report/recording.h"

#include <algorithm>
#include <utility>

#include "cli/report/scatter.h"
#include "scenario/geometry.h"

namespace veld::cli::report {
namespace {

/// A key is about 12 bytes of the page.
constexpr std::size_t most_keys = 300000;
constexpr std::size_t most_bodies = 5000;
constexpr std::uint64_t fewest_frames = 150;
constexpr std::uint32_t frames_per_second = 10;
/// Looking at an animal takes time even when nothing of it is kept.
constexpr std::uint64_t most_sightings = 20 * most_keys;

/// Flocks of more birds than this are sampled evenly, so that they cannot crowd out the animals.
constexpr std::uint32_t great_flock = 64;
constexpr std::uint32_t most_sampled_birds = 900;

Body body_of(const Animal& animal) {
    return {BodyKind::animal, animal.id, animal.species};
}

Body body_of(const Creature& creature) {
    return {creature.group == 0 ? BodyKind::critter : BodyKind::bird, creature.id, creature.species};
}

}  // namespace

Recording::Recording(const scenario::Stage& stage, std::uint64_t ticks)
    : poses_(stage),
      ticks_(ticks),
      finest_interval_(std::max(1U, stage.tick_rate() / frames_per_second)),
      interval_(finest_interval_) {
    while (can_spare_frames() && stage.world().animals().size() * (ticks_ / interval_) > most_sightings) {
        interval_ *= 2;
    }
    std::map<std::uint32_t, std::uint32_t> sizes;
    for (const Creature& creature : stage.ambience().creatures()) ++sizes[creature.group];
    std::uint32_t birds = 0;
    for (const auto& [flock, size] : sizes) {
        if (flock == 0 || size <= great_flock) continue;
        great_flocks_.insert(flock);
        birds += size;
    }
    bird_stride_ = std::max(1U, (birds + most_sampled_birds - 1) / most_sampled_birds);
    observe(stage);
}

/// Neighbours in a group share a rank, so that herds stay whole. A track keeps the rank that it began with,
/// whatever group its body joins.
std::uint32_t Recording::rank_of(const Body& body, std::uint32_t group) const {
    constexpr std::uint64_t neighbours = 32;
    constexpr std::uint32_t actors_favour = 16;
    if (const auto found = tracks_.find(body); found != tracks_.end()) return found->second.rank;
    if (body.kind == BodyKind::actor) return scatter(0, body.id) / actors_favour;
    return scatter(group, body.id / neighbours);
}

bool Recording::is_sampled(const Creature& creature) const {
    return creature.id % bird_stride_ == 0 || !great_flocks_.contains(creature.group);
}

template <class Subject>
void Recording::add(const Body& body, std::uint32_t group, const Subject& subject) {
    const std::uint32_t rank = rank_of(body, group);
    if (rank > highest_rank_) return;
    Track& track = tracks_[body];
    track.rank = rank;
    keys_ -= track.keys.size();
    append_key(track.keys, {poses_.now(), poses_.pose_of(subject)});
    keys_ += track.keys.size();
    while (tracks_.size() > most_bodies) thin_bodies();
}

void Recording::observe(const scenario::Stage& stage) {
    if (poses_.now() % interval_ != 0 && poses_.now() != ticks_) return;
    for (const Animal& animal : stage.world().animals()) add(body_of(animal), animal.group, animal);
    for (const Creature& creature : stage.ambience().creatures()) {
        if (is_sampled(creature)) add(body_of(creature), creature.group, creature);
    }
    const std::vector<scenario::Person>& people = stage.cast().people();
    for (std::size_t i = 0; i < people.size(); ++i) {
        if (people[i].alive()) add({BodyKind::actor, i}, 0, people[i]);
    }
    while (keys_ > most_keys) {
        if (can_spare_frames()) {
            thin_frames();
        } else {
            thin_bodies();
        }
    }
}

std::optional<Sighting> Recording::sight(const scenario::Stage& stage, const Party& party,
                                         std::uint64_t tick) {
    if (const scenario::Person* person = stage.cast().find(party.actor)) {
        const Body body{BodyKind::actor, static_cast<std::uint64_t>(person - stage.cast().people().data())};
        return Sighting{body, rank_of(body, 0), {tick, poses_.pose_of(*person)}};
    }
    if (party.id == 0) return std::nullopt;
    const World& world = stage.world();
    const std::optional<Animal> animal =
        world.animal(party.animal ? party.animal : world.find_animal(party.id));
    if (!animal) return std::nullopt;
    const Body body = body_of(*animal);
    return Sighting{body, rank_of(body, animal->group), {tick, poses_.pose_of(*animal)}};
}

/// The bird with that id may be outside the sample, so the nearest of its flock that is inside stands for it.
std::optional<Sighting> Recording::sight_flock(const scenario::Stage& stage, std::uint64_t bird,
                                               std::uint64_t tick) {
    const std::span<const Creature> creatures = stage.ambience().creatures();
    const auto named = std::ranges::find(creatures, bird, &Creature::id);
    if (named == creatures.end()) return std::nullopt;
    const Creature& nearest = *std::ranges::min_element(creatures, {}, [&](const Creature& other) {
        const bool recorded = other.group == named->group && is_sampled(other) &&
                              rank_of(body_of(other), other.group) <= highest_rank_;
        return std::pair(!recorded,
                         scenario::distance(scenario::flat(other.position), scenario::flat(named->position)));
    });
    const Body body = body_of(nearest);
    return Sighting{body, rank_of(body, nearest.group), {tick, poses_.pose_of(nearest)}};
}

Sighting Recording::subject_of(const scenario::Stage& stage, const scenario::SceneEvent& event) {
    const Party& party = event.subject_party;
    const std::uint64_t tick = poses_.tick_at(event.time);
    const bool of_birds = event.kind == EventKind::scatter || event.kind == EventKind::flyover;
    if (event.kind != EventKind::carcass_gone) {
        if (const auto seen = of_birds ? sight_flock(stage, party.id, tick) : sight(stage, party, tick))
            return *seen;
    }
    // Its group is no longer known, so without a track it is kept only while all are.
    Sighting seen{{of_birds ? BodyKind::bird : BodyKind::animal, party.id, event.species},
                  UINT32_MAX,
                  {tick, poses_.pose_at(event.position, 0)}};
    if (const auto found = tracks_.find(seen.body); found != tracks_.end()) {
        const Pose place = std::exchange(seen.key.pose, found->second.keys.back().pose);
        seen.key.pose.x = place.x;
        seen.key.pose.z = place.z;
        seen.rank = found->second.rank;
    }
    return seen;
}

std::optional<Sighting> Recording::target_of(const scenario::Stage& stage,
                                             const scenario::SceneEvent& event) {
    return sight(stage, event.target_party, poses_.tick_at(event.time));
}

bool Recording::can_spare_frames() const {
    return ticks_ / interval_ >= 2 * fewest_frames;
}

void Recording::thin_frames() {
    interval_ *= 2;
    keys_ = 0;
    for (auto& [body, track] : tracks_) {
        track.keys = resampled(track.keys, interval_);
        keys_ += track.keys.size();
    }
}

void Recording::thin_bodies() {
    highest_rank_ = highest_rank_ / 4 * 3;
    std::erase_if(tracks_, [&](const auto& entry) { return entry.second.rank > highest_rank_; });
    keys_ = 0;
    for (const auto& [body, track] : tracks_) keys_ += track.keys.size();
}

}  // namespace veld::cli::report
