// Records the replay. Over budget it gives up frames first, and bodies once few frames are left.
#include "cli/report/recording.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "cli/report/scatter.h"

namespace veld::cli::report {
namespace {

/// A key is about 11 bytes of the page.
constexpr std::size_t most_keys = 300000;
constexpr std::size_t most_bodies = 5000;
constexpr std::uint64_t fewest_frames = 150;
constexpr std::uint32_t frames_per_second = 10;
/// Looking at an animal takes time even when nothing of it is kept.
constexpr std::uint64_t most_sightings = 20 * most_keys;

/// Flocks of more birds than this are sampled evenly, so that they cannot crowd out the animals.
constexpr std::uint32_t great_flock = 64;
constexpr std::uint32_t most_sampled_birds = 900;

/// Bodies of low rank are kept longest. Neighbours in a group share a rank, so that herds stay whole.
std::uint32_t rank_of(const Body& body) {
    constexpr std::uint64_t neighbours = 32;
    constexpr std::uint32_t actors_favour = 16;
    if (body.kind == BodyKind::actor) return scatter(0, body.id) / actors_favour;
    return scatter(body.group, body.id / neighbours);
}

void append(std::vector<Key>& keys, const Key& key) {
    const std::size_t count = keys.size();
    if (count > 0 && keys.back().tick >= key.tick) return;
    if (count >= 2 && keys[count - 1].pose == key.pose && keys[count - 2].pose == key.pose) keys.pop_back();
    keys.push_back(key);
}

/// The keys at multiples of `interval`, and those at the two ends.
std::vector<Key> resampled(const std::vector<Key>& keys, std::uint64_t interval) {
    std::vector<Key> kept{keys.front()};
    for (std::size_t i = 1; i < keys.size(); ++i) {
        const Key& key = keys[i];
        const std::uint64_t first = (keys[i - 1].tick / interval + 1) * interval;
        const std::uint64_t last = key.tick / interval * interval;
        if (key.pose == keys[i - 1].pose && first <= last) {
            append(kept, {first, key.pose});
            append(kept, {last, key.pose});
        }
        if (last == key.tick || i + 1 == keys.size()) append(kept, key);
    }
    return kept;
}

std::int32_t rounded(double value) {
    constexpr double limit = 1e9;
    return static_cast<std::int32_t>(std::lround(std::clamp(value, -limit, limit)));
}

}  // namespace

Recording::Recording(const scenario::Stage& stage, std::uint64_t ticks)
    : origin_(stage.map().terrain.origin),
      first_tick_(stage.world().ticks()),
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

void Recording::observe(const scenario::Stage& stage) {
    const std::uint64_t tick = stage.world().ticks() - first_tick_;
    if (tick % interval_ != 0 && tick != ticks_) return;
    const auto height_of = [&](Vec3 at) {
        const Surface below = stage.world().ground().surface(at);
        return below.loaded ? at.y - below.height - below.water_depth : 0;
    };
    for (const Animal& animal : stage.world().animals()) {
        add({BodyKind::animal, animal.id, animal.group, animal.species}, tick,
            {animal.position, animal.yaw, animal.health, animal.behaviour, animal.action,
             animal.airborne ? height_of(animal.position) : 0});
    }
    for (const Creature& creature : stage.ambience().creatures()) {
        if (creature.id % bird_stride_ != 0 && great_flocks_.contains(creature.group)) continue;
        add({creature.group == 0 ? BodyKind::critter : BodyKind::bird, creature.id, creature.group,
             creature.species},
            tick,
            {creature.position, creature.yaw, 0, name_of(creature.activity), Action::idle,
             height_of(creature.position)});
    }
    const std::vector<scenario::Person>& people = stage.cast().people();
    for (std::size_t i = 0; i < people.size(); ++i) {
        if (people[i].alive()) add({BodyKind::actor, i}, tick, {people[i].position, 0, people[i].health, ""});
    }
    while (keys_ > most_keys) {
        if (can_spare_frames()) {
            thin_frames();
        } else {
            thin_bodies();
        }
    }
}

void Recording::add(const Body& body, std::uint64_t tick, const Sighting& seen) {
    if (rank_of(body) > highest_rank_) return;
    const Pose pose{.x = rounded((seen.position.x - origin_.x) * centimetres_per_metre),
                    .z = rounded((seen.position.z - origin_.z) * centimetres_per_metre),
                    .health = static_cast<std::uint32_t>(rounded(std::max(0.0F, seen.health) * 10.0)),
                    .height = static_cast<std::uint16_t>(rounded(std::clamp(2 * seen.height, 0.0, 1000.0))),
                    .yaw = static_cast<std::uint8_t>(rounded(seen.yaw * 128 / std::numbers::pi)),
                    .behaviour = behaviour_index(seen.behaviour),
                    .action = seen.action};
    std::vector<Key>& keys = tracks_[body];
    keys_ -= keys.size();
    append(keys, {tick, pose});
    keys_ += keys.size();
    while (tracks_.size() > most_bodies) thin_bodies();
}

std::uint8_t Recording::behaviour_index(std::string_view name) {
    const auto index = std::ranges::find(behaviours_, name) - behaviours_.begin();
    if (index == std::ssize(behaviours_)) behaviours_.emplace_back(name);
    return static_cast<std::uint8_t>(index);
}

bool Recording::can_spare_frames() const {
    return ticks_ / interval_ >= 2 * fewest_frames;
}

void Recording::thin_frames() {
    interval_ *= 2;
    keys_ = 0;
    for (auto& [body, keys] : tracks_) {
        keys = resampled(keys, interval_);
        keys_ += keys.size();
    }
}

void Recording::thin_bodies() {
    highest_rank_ = highest_rank_ / 4 * 3;
    std::erase_if(tracks_, [&](const auto& track) { return rank_of(track.first) > highest_rank_; });
    keys_ = 0;
    for (const auto& [body, keys] : tracks_) keys_ += keys.size();
}

}  // namespace veld::cli::report
