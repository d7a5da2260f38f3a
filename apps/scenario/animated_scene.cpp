// Keeps a figure for each body on the stage, from its first cue until it has gone.
#include "scenario/animated_scene.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "scenario/geometry.h"
#include "scenario/people_looks.h"

namespace veld::scenario {
namespace {

/// Seconds for which one that leaves no carcass lies there.
constexpr double lying_time = 4;

/// A person's cue has this plus its index for an id, which no animal or creature will reach.
constexpr std::uint64_t first_person = std::uint64_t{1} << 62U;

float turned_toward(float from, float to, float share) {
    return from + std::remainder(to - from, 2 * std::numbers::pi_v<float>) * share;
}

/// Where a person's blow fell in the last tick, if one did.
std::optional<Vec2> blow_of(const Person& person, const World& world) {
    std::optional<Vec2> fell;
    for (const Event& event : world.events()) {
        if (event.kind == EventKind::hurt && event.target.actor == person.handle) fell = flat(event.position);
    }
    return fell;
}

}  // namespace

AnimatedScene::FigureState* AnimatedScene::track(const Figure& figure) {
    const Cue& cue = figure.cue;
    if (radius_ && distance(flat(cue.position), centre_) > *radius_) return nullptr;
    auto place = places_.find(cue.id);
    if (place == places_.end()) {
        if (const Status made = model_library_->crowd().model(cue.species); !made) {
            error_ = made;
            return nullptr;
        }
        place = places_.emplace(cue.id, figures_.size()).first;
        figures_.push_back(figure);
        states_.push_back({.now = cue});
    }
    FigureState& state = states_[place->second];
    state.before = std::exchange(state.now, cue);
    state.seen = true;
    return &state;
}

void AnimatedScene::track_people(const Stage& stage) {
    constexpr float turn_each_tick = 0.35F;
    const std::vector<Person>& people = stage.cast().people();
    for (std::size_t index = 0; index < people.size(); ++index) {
        const Person& person = people[index];
        const std::optional<std::uint16_t> animated = model_library_->index_of(person.role.kind);
        if (!animated || person.role.height > 0) continue;
        FigureState* state = track({FigureKind::person,
                                    index,
                                    {.id = first_person + index,
                                     .position = person.position,
                                     .health = person.health,
                                     .dead = !person.alive(),
                                     .species = *animated}});
        if (state == nullptr) continue;
        const std::optional<Animal> mount = stage.world().animal(person.mount);
        figures_[places_[state->now.id]].mount = mount ? mount->id : 0;
        if (mount) {
            state->now.yaw = mount->yaw;
            continue;
        }
        // A person faces the way that it goes, or else whom it strikes.
        Vec2 way = between(flat(state->before.position), flat(person.position));
        const auto rate = static_cast<double>(stage.tick_rate());
        state->now.velocity = {static_cast<float>(way.x * rate), 0, static_cast<float>(way.z * rate)};
        if (person.next_strike > stage.world().time()) {
            state->now.action = Action::bite;
            if (person.next_strike != state->next_strike) state->struck_at = stage.world().time();
            state->now.action_phase =
                std::min(1.0F, static_cast<float>(stage.world().time() - state->struck_at) / blow_time);
            state->foe = blow_of(person, stage.world()).value_or(state->foe);
            if (size_of(way) == 0) way = between(flat(person.position), state->foe);
        }
        state->next_strike = person.next_strike;
        state->now.yaw = size_of(way) > 0
                             ? turned_toward(state->before.yaw, static_cast<float>(std::atan2(way.x, way.z)),
                                             turn_each_tick)
                             : state->before.yaw;
    }
}

void AnimatedScene::track_the_dead(const World& world) {
    carcasses_.resize(world.carcasses({}));
    carcasses_.resize(world.carcasses(carcasses_));
    for (const Carcass& carcass : carcasses_) {
        const auto known = places_.find(carcass.id);
        if (carcass.species && (known == places_.end() || !states_[known->second].seen))
            track({FigureKind::animal, carcass.id, cue_of(carcass)});
    }
    for (const Event& event : world.events()) {
        const auto known = places_.find(event.subject.id);
        if (event.kind != EventKind::death || known == places_.end()) continue;
        FigureState& state = states_[known->second];
        state.now.dead = true;
        state.stays_until = world.time() + lying_time;
    }
}

void AnimatedScene::drop_the_unseen(double time) {
    for (std::size_t index = figures_.size(); index-- > 0;) {
        if (std::exchange(states_[index].seen, false) || time < states_[index].stays_until) continue;
        places_[figures_.back().cue.id] = index;
        places_.erase(figures_[index].cue.id);
        figures_[index] = figures_.back();
        states_[index] = states_.back();
        figures_.pop_back();
        states_.pop_back();
    }
}

Status AnimatedScene::observe(const Stage& stage) {
    error_ = {};
    for (const Animal& animal : stage.world().animals())
        track({FigureKind::animal, animal.id, cue_of(animal)});
    for (const Creature& creature : stage.ambience().creatures()) {
        if (creature.activity != Activity::dormant)
            track({FigureKind::creature, creature.id, cue_of(creature)});
    }
    track_people(stage);
    track_the_dead(stage.world());
    drop_the_unseen(stage.world().time());
    interpolate(1);
    return error_;
}

void AnimatedScene::interpolate(float between) {
    for (std::size_t index = 0; index < figures_.size(); ++index)
        figures_[index].cue = cue_between(states_[index].before, states_[index].now, between);
}

void AnimatedScene::confine(Vec2 centre, double radius) {
    centre_ = centre;
    radius_ = radius;
}

void AnimatedScene::clear() {
    figures_.clear();
    states_.clear();
    places_.clear();
}

}  // namespace veld::scenario
