// Making an Ambience, running it and reading it.
#include "veld/ambience.h"

#include "ambience/state.h"
#include "base/float_mode.h"
#include "map/critter_section.h"
#include "map/map_check.h"

namespace veld {
namespace {

/// Seconds. A longer frame is cut short.
constexpr double longest_frame = 1;
/// Seconds by which frames may add up to more than a step without taking the next.
constexpr double rounding_slack = 1e-9;

/// A critter has no such distance: it is drawn while it is awake.
bool in_sight(const AmbienceState& state, const Creature& creature) {
    if (creature.activity == Activity::dormant) return false;
    if (creature.group == 0) return true;
    const std::uint32_t index = creature.group - 1;
    const float reach = index < state.flocks.size()
                            ? state.flocks[index].wings.draw_distance
                            : state.boid_flocks[index - state.flocks.size()].draw_distance;
    return length(from_above(creature.position) - state.focus) <= reach;
}

}  // namespace

const char* name_of(Activity activity) {
    constexpr std::array names{"flyover", "orbit", "land", "peck", "scatter", "wheel",  "idle",
                               "walk",    "hop",   "fly",  "flee", "hover",   "dormant"};
    return names[static_cast<std::size_t>(activity)];
}

void show(AmbienceState& state) {
    state.shown.clear();
    for (const Creature& bird : state.birds) {
        state.shown.push(bird).detailed = length(from_above(bird.position) - state.focus) <=
                                          state.flocks[bird.group - 1].wings.detail_distance;
    }
    show_motes(state);
    show_critters(state, saturate(1 - state.ahead / ambient_step));
}

Result<Ambience> Ambience::create(const Map& map, const World& world, std::vector<Warning>* warnings) {
    const StandardFloats floats;
    if (const Status valid = check_values(map); !valid) return valid.error();
    const Allocator& allocator = world.state_->memory.allocator();
    Ambience ambience(Memory(allocator).make<AmbienceState>(allocator));
    if (ambience.state_ == nullptr) return out_of_memory();
    AmbienceState& state = *ambience.state_;
    state.seed = map.wildlife.seed;
    state.time = world.time();
    state.focus = map.terrain.origin + map.terrain.size * 0.5;
    if (!stock_ambience(state, map, *world.state_, warnings)) return out_of_memory();
    lift_motes(state, *world.state_);
    show(state);
    return ambience;
}

Ambience::Ambience(Ambience&& other) noexcept : state_(std::exchange(other.state_, nullptr)) {}

Ambience& Ambience::operator=(Ambience&& other) noexcept {
    std::swap(state_, other.state_);
    return *this;
}

Ambience::~Ambience() {
    destroy_owner(state_);
}

Status Ambience::advance(const World& world, double seconds, Vec2 focus) {
    const StandardFloats floats;
    if (!(seconds >= 0) || !std::isfinite(seconds) || !is_coordinate(focus)) {
        return Error{ErrorCode::bad_input,
                     "expected a finite focus, and seconds that are finite and not negative"};
    }
    AmbienceState& state = *state_;
    state.events.clear();
    state.focus = focus;
    state.time = world.time();
    seconds = std::min(seconds, longest_frame);
    run_flocks(state, *world.state_, seconds);
    state.ahead -= seconds;
    while (state.ahead < -rounding_slack) {
        step_clouds(state, *world.state_);
        step_critters(state, *world.state_);
        state.ahead += ambient_step;
    }
    lift_motes(state, *world.state_);
    show(state);
    return {};
}

Result<std::uint64_t> Ambience::add_critter(const World& world, const CritterTrigger& trigger) {
    const StandardFloats floats;
    AmbienceState& state = *state_;
    const std::optional<std::uint32_t> index = state.kind_ids.find(trigger.species);
    if (!index) {
        return Error{ErrorCode::bad_input,
                     "expected a species with a `critter` block, but found " + in_quotes(trigger.species),
                     {{}, 0, "critter.species"}};
    }
    const CritterKind& kind = state.kinds[*index];
    if (const Status valid = check_trigger(trigger, kind.motion, kind.weights.count, "critter"); !valid)
        return valid.error();
    const std::optional<std::uint64_t> id = place_critter(state, *world.state_, *index, trigger, true);
    if (!id) return out_of_memory();
    // Only the critters are shown again, since a murmuration may be large.
    state.shown.truncate(state.birds.size() + state.boids.size());
    show_critters(state, saturate(1 - state.ahead / ambient_step));
    return *id;
}

Status Ambience::remove_critter(std::uint64_t id) {
    AmbienceState& state = *state_;
    const Post* perch = std::ranges::find(state.perches, id, &Post::id);
    if (perch != state.perches.end()) {
        state.perches.remove(static_cast<std::uint32_t>(perch - state.perches.begin()), 1);
        return {};
    }
    CritterInstance* instance =
        std::ranges::find(state.instances, id, [](const CritterInstance& each) { return each.post.id; });
    if (id == 0 || instance == state.instances.end())
        return Error{ErrorCode::stale_handle, "no critter has the id " + std::to_string(id)};
    if (state.kinds[instance->post.kind].motion == Motion::climb) {
        instance->post.id = 0;
    } else {
        state.instances.remove(static_cast<std::uint32_t>(instance - state.instances.begin()), 1);
    }
    const Creature* shown = std::ranges::find(state.shown, id, &Creature::id);
    if (shown != state.shown.end())
        state.shown.remove(static_cast<std::uint32_t>(shown - state.shown.begin()), 1);
    return {};
}

std::span<const Creature> Ambience::creatures() const {
    return state_->shown.part(0, state_->shown.size());
}

std::span<const Creature> Ambience::visible_creatures(const Visibility& visibility) {
    AmbienceState& state = *state_;
    state.visible.clear();
    for (const Creature& creature : state.shown) {
        if (in_sight(state, creature) &&
            (visibility.is_visible == nullptr || visibility.is_visible(visibility.user, creature.position)))
            state.visible.push(creature);
    }
    return state.visible.part(0, state.visible.size());
}

std::span<const Event> Ambience::events() const {
    return state_->events.part(0, state_->events.size());
}

AmbienceCounters Ambience::counters() const {
    return state_->counters;
}

}  // namespace veld
