// Keeps a figure for each body on the stage, from its first cue until it has gone.
#include "scenario/animated_scene.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "scenario/geometry.h"
#include "scenario/people_looks.h"
#ifdef VELD_HAS_GLTF
#include "veld/gltf.h"
#endif

namespace veld::scenario {
namespace {

constexpr std::array people_kinds{ActorKind::soldier, ActorKind::player, ActorKind::civilian};
/// Seconds for which one that leaves no carcass lies there.
constexpr double lying_time = 4;
/// Seconds that a person's blow takes.
constexpr float blow_time = 0.55F;

std::uint64_t key_of(FigureKind kind, std::uint64_t id) {
    return id * 4 + static_cast<std::uint64_t>(kind);
}

float turned_toward(float from, float to, float share) {
    return from + std::remainder(to - from, 2 * std::numbers::pi_v<float>) * share;
}

Cue cue_between(const Cue& before, Cue now, float share) {
    if (now.teleported || now.dead) return now;
    const auto mixed = [&](auto from, auto to) { return from + (to - from) * share; };
    now.position = {mixed(before.position.x, now.position.x), mixed(before.position.y, now.position.y),
                    mixed(before.position.z, now.position.z)};
    now.yaw = turned_toward(before.yaw, now.yaw, share);
    now.pitch = mixed(before.pitch, now.pitch);
    now.roll = mixed(before.roll, now.roll);
    if (before.action == now.action && before.action_phase >= 0 && before.action_phase < now.action_phase)
        now.action_phase = mixed(before.action_phase, now.action_phase);
    if (before.cycle >= 0 && now.cycle >= 0)
        now.cycle =
            std::fmod(mixed(before.cycle, now.cycle + (now.cycle < before.cycle ? 1.0F : 0.0F)), 1.0F);
    return now;
}

Result<Model> model_of(const Species& species, Meshes meshes) {
    if (species.look.model.empty()) {
        if (meshes == Meshes::wanted) return build_model(species);
        Result<Rig> rig = build_rig(species);
        if (!rig) return rig.error();
        return Model{.rig = *std::move(rig), .palettes = {{}}};
    }
#ifdef VELD_HAS_GLTF
    return load_model(species);
#else
    return Error{ErrorCode::bad_input, "this build of Veld cannot read glTF", {species.look.model}};
#endif
}

}  // namespace

Result<AnimatedModel> AnimatedModel::of(const Species& species, Meshes meshes) {
    Result<Model> model = model_of(species, meshes);
    if (!model) return model.error();
    Result<Animator> animator = Animator::create(species, *model);
    if (!animator) return animator.error();
    return AnimatedModel{*std::move(model), *std::move(animator)};
}

ModelLibrary::ModelLibrary(std::vector<Species> species, Meshes meshes)
    : species_(std::move(species)), meshes_(meshes) {
    for (const ActorKind kind : people_kinds) {
        species_.push_back(figure_for(kind));
        species_.back().bite = {.damage = 1, .duration = blow_time, .contact = 0.3F};
        species_.back().body.flinch = 0.35F;
    }
    made_.resize(species_.size());
}

std::optional<std::uint32_t> ModelLibrary::index_of(ActorKind kind) const {
    const auto found = std::ranges::find(people_kinds, kind);
    if (found == people_kinds.end()) return std::nullopt;
    return size() - static_cast<std::uint32_t>(people_kinds.end() - found);
}

Result<const AnimatedModel*> ModelLibrary::animated(std::uint32_t index) {
    if (index >= size()) return Error{ErrorCode::bad_input, "expected one of the model library's species"};
    std::unique_ptr<Result<AnimatedModel>>& made = made_[index];
    if (!made) made = std::make_unique<Result<AnimatedModel>>(AnimatedModel::of(species_[index], meshes_));
    if (!*made) return made->error();
    return &**made;
}

AnimatedScene::FigureState* AnimatedScene::track(const Figure& figure, const Cue& cue,
                                                 std::optional<std::uint32_t> palette) {
    if (radius_ && distance(flat(cue.position), centre_) > *radius_) return nullptr;
    const std::uint64_t key = key_of(figure.kind, figure.id);
    auto place = places_.find(key);
    if (place == places_.end()) {
        const Result<const AnimatedModel*> animated = model_library_->animated(figure.animated);
        if (!animated) {
            error_ = animated.error();
            return nullptr;
        }
        const Model& model = (*animated)->model;
        place = places_.emplace(key, figures_.size()).first;
        figures_.push_back(figure);
        figures_.back().palette =
            palette && *palette < model.palettes.size() ? *palette : palette_of(model, figure.id);
        states_.push_back({.animator = &(*animated)->animator, .now = cue});
    }
    figures_[place->second].detailed = figure.detailed;
    FigureState& state = states_[place->second];
    state.before = std::exchange(state.now, cue);
    if (cue.dead) state.now.scale = state.before.scale;
    state.seen = true;
    return &state;
}

void AnimatedScene::track_people(const Stage& stage) {
    constexpr float turn_each_tick = 0.35F;
    const std::vector<Person>& people = stage.cast().people();
    for (std::size_t index = 0; index < people.size(); ++index) {
        const Person& person = people[index];
        const std::optional<std::uint32_t> animated = model_library_->index_of(person.role.kind);
        if (!animated || person.role.height > 0) continue;
        FigureState* state = track(
            {FigureKind::person, index, *animated},
            {.id = index, .position = person.position, .health = person.health, .dead = !person.alive()},
            std::nullopt);
        if (state == nullptr) continue;
        // A person faces the way that it goes, or else whom it strikes.
        Vec2 way = between(flat(state->before.position), flat(person.position));
        if (person.next_strike > stage.world().time()) {
            state->now.action = Action::bite;
            if (person.next_strike != state->next_strike) state->struck_at = stage.world().time();
            state->now.action_phase =
                std::min(1.0F, static_cast<float>(stage.world().time() - state->struck_at) / blow_time);
            for (const Event& event : stage.world().events()) {
                if (event.kind == EventKind::hurt && event.target.actor == person.handle)
                    state->foe = flat(event.position);
            }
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
        const auto known = places_.find(key_of(FigureKind::animal, carcass.id));
        if (carcass.species && (known == places_.end() || !states_[known->second].seen))
            track({FigureKind::animal, carcass.id, *carcass.species}, cue_of(carcass), std::nullopt);
    }
    for (const Event& event : world.events()) {
        const auto known = places_.find(key_of(FigureKind::animal, event.subject.id));
        if (event.kind != EventKind::death || known == places_.end()) continue;
        FigureState& state = states_[known->second];
        state.now.dead = true;
        state.stays_until = world.time() + lying_time;
    }
}

void AnimatedScene::drop_the_unseen(double time) {
    for (std::size_t index = figures_.size(); index-- > 0;) {
        if (std::exchange(states_[index].seen, false) || time < states_[index].stays_until) continue;
        places_[key_of(figures_.back().kind, figures_.back().id)] = index;
        places_.erase(key_of(figures_[index].kind, figures_[index].id));
        figures_[index] = figures_.back();
        states_[index] = states_.back();
        figures_.pop_back();
        states_.pop_back();
    }
}

Status AnimatedScene::observe(const Stage& stage) {
    error_ = {};
    for (const Animal& animal : stage.world().animals())
        track({FigureKind::animal, animal.id, animal.species}, cue_of(animal), std::nullopt);
    for (const Creature& creature : stage.ambience().creatures()) {
        if (creature.activity == Activity::dormant) continue;
        const std::optional<Critter>& critter = stage.map().species[creature.species].critter;
        const bool varies = creature.group == 0 && critter && !critter->variants.empty();
        track({FigureKind::creature, creature.id, creature.species, 0, creature.detailed}, cue_of(creature),
              varies ? std::optional(creature.variant) : std::nullopt);
    }
    track_people(stage);
    track_the_dead(stage.world());
    drop_the_unseen(stage.world().time());
    return error_;
}

void AnimatedScene::advance(const Ground& ground, double seconds, float between) {
    const Floor floor = floor_under(ground);
    for (std::size_t index = 0; index < figures_.size(); ++index) {
        const FigureState& state = states_[index];
        // A cue that is refused leaves the figure as it was.
        state.animator->advance(figures_[index].animation, cue_between(state.before, state.now, between),
                                static_cast<float>(seconds), floor);
    }
}

Status AnimatedScene::follow(const Stage& stage) {
    Status observed = observe(stage);
    advance(stage.world().ground(), 1.0 / stage.tick_rate());
    return observed;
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
