// What all critters share: being placed, waking near the viewer, bobbing, and being shown between steps.
#include <algorithm>

#include "ambience/state.h"
#include "ambience/surroundings.h"
#include "base/hasher.h"
#include "base/sorting.h"

namespace veld {
namespace {

constexpr float half_turn = full_turn / 2;

float within_half_turn(float angle) {
    return angle - full_turn * std::floor((angle + half_turn) / full_turn);
}

bool in_activation(const AmbienceState& state, const CritterInstance& instance) {
    const CritterKind& kind = state.kinds[instance.post.kind];
    // A climber is never left hanging in the sky. A figure goes by its post, or it could fly out of range and
    // stick.
    if (kind.motion == Motion::climb) return true;
    const Vec3 at = kind.motion == Motion::waypoints ? instance.spot : instance.post.foot;
    return length(from_above(at) - state.focus) <= kind.habits.activation_distance;
}

/// Puts it on its spot, with its bob, and out of the ground.
void take_up_spot(const Moment& moment) {
    CritterInstance& self = moment.self;
    self.now.position = self.spot;
    if (moment.kind.habits.crawls && moment.kind.motion == Motion::waypoints) return;
    double& y = self.now.position.y;
    y += moment.kind.habits.bob_height * sine(self.bob_phase * full_turn);
    y = std::max(y, top_at(*moment.world.ground, self.spot, y));
}

void beat_and_bob(const Moment& moment) {
    CritterInstance& self = moment.self;
    const Habits& habits = moment.kind.habits;
    if (self.activity != Activity::hop) self.now.phase += ambient_step_f / habits.cycle;
    self.now.phase -= std::floor(self.now.phase);
    self.bob_phase += ambient_step_f / self.bob_seconds;
    if (self.bob_phase < 1) return;
    self.bob_phase -= std::floor(self.bob_phase);
    self.bob_seconds = moment.random.between(habits.bob_min, habits.bob_max);
}

void move_on(const Moment& moment) {
    switch (moment.kind.motion) {
        case Motion::eight: return trace_eight(moment);
        case Motion::waypoints: return follow_waypoints(moment);
        case Motion::climb: return climb_away(moment);
        case Motion::circle: return trace_circle(moment);
        case Motion::hover: return trace_hover(moment);
    }
}

void begin_life(const Moment& moment, bool own_speed) {
    CritterInstance& self = moment.self;
    Random& random = moment.random;
    const Habits& habits = moment.kind.habits;
    if (self.post.variant == Post::any_variant) self.post.variant = moment.pick_variant();
    if (!self.post.directed) self.post.direction = random.spread(half_turn);
    if (!own_speed) self.post.speed *= 1 + random.spread(habits.variety);
    self.idle_max = habits.idle_max * (1 + random.spread(habits.variety));
    self.mirrored = random.chance(0.5F);
    self.now.phase = random.unit();
    self.bob_phase = random.unit();
    self.bob_seconds = random.between(habits.bob_min, habits.bob_max);
    if (moment.kind.motion == Motion::waypoints) {
        start_among_waypoints(moment);
    } else {
        move_on(moment);
    }
    take_up_spot(moment);
    self.before = self.now;
}

void live_a_step(const Moment& moment) {
    CritterInstance& self = moment.self;
    if (self.post.id == 0) {
        if (!launch(moment)) return;
        take_up_spot(moment);
        self.before = self.now;
    }
    ++self.steps;
    beat_and_bob(moment);
    move_on(moment);
    take_up_spot(moment);
}

template <class Live>
void with_moment(AmbienceState& state, const WorldState& world, CritterInstance& instance, const Live& live) {
    Random random(state.seed, instance.stream, Purpose::critter, instance.draws);
    live(Moment{state, world, state.kinds[instance.post.kind], instance, random});
    instance.draws = random.draws();
}

Attitude blended(const Attitude& from, const Attitude& to, double share) {
    const auto part = static_cast<float>(share);
    const float phase = mix(from.phase, to.phase < from.phase ? to.phase + 1 : to.phase, part);
    return {{mix(from.position.x, to.position.x, share), mix(from.position.y, to.position.y, share),
             mix(from.position.z, to.position.z, share)},
            within_half_turn(from.yaw + within_half_turn(to.yaw - from.yaw) * part),
            mix(from.pitch, to.pitch, part),
            mix(from.roll, to.roll, part),
            phase - std::floor(phase)};
}

}  // namespace

std::optional<Vec3> Moment::watched(Vec3 from, float radius) const {
    std::optional<Vec3> found;
    const Vec2 centre = from_above(from);
    each_presence(world, centre, radius, state.tags_in(kind.watches), [&](const Presence& body) {
        if (!found || length(from_above(body.position) - centre) < length(from_above(*found) - centre))
            found = body.position;
    });
    return found;
}

std::uint32_t Moment::pick_variant() const {
    const std::span<const float> weights = state.weights.part(kind.weights.first, kind.weights.count);
    std::uint32_t picked = 0;
    float total = 0;
    for (std::uint32_t index = 0; index < weights.size(); ++index) {
        total += weights[index];
        if (weights[index] > 0 && random.chance(weights[index] / total)) picked = index;
    }
    return picked;
}

bool load_kinds(AmbienceState& state, const Map& map) {
    for (const Species& species : map.species) {
        if (!species.critter) continue;
        const Critter& critter = *species.critter;
        const std::optional<Run> watches = state.store_tags(critter.watches);
        if (!watches) return false;
        const CritterKind kind{hash_of(species.id),
                               static_cast<std::uint16_t>(&species - map.species.data()),
                               critter.motion,
                               critter.habits,
                               {state.weights.size(), static_cast<std::uint32_t>(critter.variants.size())},
                               *watches,
                               species.passability.step_up,
                               species.passability.wading_depth};
        if (!state.kinds.append(kind) || !state.kind_ids.add(species.id)) return false;
        for (const Variant& variant : critter.variants) {
            if (!state.weights.append(variant.weight)) return false;
        }
    }
    if (!state.waypoints.append(map.waypoints)) return false;
    sort_range(state.waypoints, {}, [](const Waypoint& waypoint) {
        return std::array<double, 3>{waypoint.position.x, waypoint.position.z, waypoint.height.value_or(-1)};
    });
    return true;
}

bool open_pool(AmbienceState& state, std::uint32_t kind) {
    if (std::ranges::any_of(state.instances,
                            [&](const CritterInstance& each) { return each.post.kind == kind; }))
        return true;
    const std::uint32_t slots = state.kinds[kind].habits.slots;
    if (!state.instances.reserve_more(slots) || !state.reserve_results(slots)) return false;
    for (std::uint32_t slot = 0; slot < slots; ++slot) {
        CritterInstance& free = state.instances.push({});
        free.post.name = state.kinds[kind].name;
        free.post.kind = kind;
        free.stream = ++state.last_stream;
    }
    return true;
}

std::optional<std::uint64_t> place_critter(AmbienceState& state, const WorldState& world, std::uint32_t kind,
                                           const CritterTrigger& trigger, bool by_game) {
    const Habits& habits = state.kinds[kind].habits;
    const bool pooled = state.kinds[kind].motion == Motion::climb;
    const bool room = pooled ? state.perches.reserve_more(1) && open_pool(state, kind)
                             : state.instances.reserve_more(1) && state.reserve_results(1);
    if (!room) return std::nullopt;

    const double level = trigger.level ? *trigger.level : world.ground->default_level();
    const Post post{
        .id = state.next_id(),
        .name = state.kinds[kind].name,
        .kind = kind,
        .variant = trigger.variant.value_or(Post::any_variant),
        .by_game = by_game,
        .directed = trigger.direction.has_value(),
        .foot = at_height(trigger.position, top_at(*world.ground, at_height(trigger.position, level), level)),
        .height = trigger.height.value_or(habits.height),
        .speed = trigger.speed.value_or(habits.speed),
        .direction = trigger.direction.value_or(0),
        .radius = trigger.radius.value_or(habits.radius),
        .climb = trigger.climb.value_or(habits.climb),
        .roam = trigger.roam.value_or(0)};
    if (pooled) return state.perches.push(post).id;
    CritterInstance& instance = state.instances.push({});
    instance.post = post;
    instance.stream = ++state.last_stream;
    with_moment(state, world, instance,
                [&](const Moment& moment) { begin_life(moment, trigger.speed.has_value()); });
    instance.awake = in_activation(state, instance);
    return post.id;
}

void step_critters(AmbienceState& state, const WorldState& world) {
    for (CritterInstance& instance : state.instances) {
        instance.before = instance.now;
        instance.awake = in_activation(state, instance);
        if (instance.awake) with_moment(state, world, instance, live_a_step);
    }
}

void show_critters(AmbienceState& state, double share) {
    for (const CritterInstance& instance : state.instances) {
        if (instance.post.id == 0) continue;
        const CritterKind& kind = state.kinds[instance.post.kind];
        const Attitude attitude = blended(instance.before, instance.now, share);
        state.shown.push(
            {.id = instance.post.id,
             .species = kind.species,
             .activity = instance.awake ? instance.activity : Activity::dormant,
             .detailed = length(from_above(attitude.position) - state.focus) <= kind.habits.detail_distance,
             .position = attitude.position,
             .yaw = attitude.yaw,
             .pitch = attitude.pitch,
             .roll = attitude.roll,
             .speed = instance.awake ? instance.speed : 0,
             .phase = attitude.phase,
             .variant = instance.post.variant});
    }
}

}  // namespace veld
