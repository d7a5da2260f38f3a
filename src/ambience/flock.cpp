// What a flock decides: when to cross the sky, where to gather, when to land and when to scatter.
#include "ambience/flock.h"

#include <algorithm>

#include "ambience/state.h"
#include "ambience/surroundings.h"
#include "ground/open_ground.h"

namespace veld {
namespace {

constexpr float think_interval = 0.45F;
constexpr float far_think_factor = 4;
/// Seconds. A longer frame is taken in several steps.
constexpr double longest_step = 0.05;

/// Radians either side of straight away.
constexpr float burst_spread = 0.9F;

// A flyover. Lengths are metres and times are seconds.
constexpr float first_wait_share = 0.55F;
constexpr float most_off_focus = 14;
constexpr float length_in_near_radii = 2.2F;
constexpr float beyond_the_map = 48;
constexpr float shortest_flyover = 70;
constexpr float longest_flyover = 600;
constexpr Interval height_share{0.9F, 1.45F};
constexpr float flyover_timeout = 150;

Wings wings_of(const Species& species, const Flight& flight, Run threats) {
    Passability footing = species.passability;
    footing.radius = std::max(footing.radius, 1.2F * touchdown);
    return {flight.acceleration,
            flight.climb_rate,
            flight.wingbeats,
            flight.orbit_radius,
            {flight.retarget_min, flight.retarget_max},
            flight.landing_chance,
            {flight.landed_min, flight.landed_max},
            {flight.scatter_min, flight.scatter_max},
            flight.scatter_distance,
            flight.scatter_height,
            flight.rank_back,
            flight.rank_out,
            flight.detail_distance,
            flight.draw_distance,
            threats,
            footing};
}

void add_birds(const Sky& sky, Activity activity) {
    AmbienceState& state = sky.state;
    const Stocking& stocking = sky.flock.stocking;
    sky.flock.birds = {state.birds.size(),
                       sky.random.whole(stocking.group_size_min, stocking.group_size_max)};
    for (std::uint32_t i = 0; i < sky.flock.birds.count; ++i) {
        state.birds.push({.id = state.next_id(),
                          .group = sky.number,
                          .species = sky.flock.species,
                          .activity = activity,
                          .phase = sky.random.unit()});
        state.fliers.push({}).lift = sky.random.spread(std::min(0.6F, 0.15F * sky.flock.height));
    }
}

void put(const Sky& sky, Creature& bird, Vec2 at) {
    bird.position = at_height(at, sky.floor_at(at) + sky.flock.height);
}

void wait_for_flyover(const Sky& sky, float share) {
    const Stocking& stocking = sky.flock.stocking;
    sky.flock.wait = share * sky.random.between(stocking.flyover_interval_min, stocking.flyover_interval_max);
}

void set_out(const Sky& sky) {
    Flock& flock = sky.flock;
    const Bounds map = sky.world.ground->bounds();
    const float longest =
        std::min(static_cast<float>(length(map.high - map.low)) + beyond_the_map, longest_flyover);
    flock.left = std::max(std::min(length_in_near_radii * sky.world.near_radius, longest), shortest_flyover);
    flock.course = sky.random.direction();
    flock.lead =
        sky.state.focus + widened(turned({sky.random.spread(most_off_focus), -flock.left / 2}, flock.course));
    flock.height = flock.traits.flight_height * sky.between(height_share);
    flock.age = 0;
    add_birds(sky, Activity::flyover);
    for (std::uint32_t i = 0; i < flock.birds.count; ++i) {
        const std::uint32_t rank = (i + 1) / 2;
        const Vec2f even =
            Vec2f{i % 2 == 0 ? flock.wings.rank_out : -flock.wings.rank_out, -flock.wings.rank_back} *
            static_cast<float>(rank);
        Flier& flier = sky.fliers()[i];
        flier.slot = even + sky.random.within(0.3F * flock.wings.rank_out);
        flier.velocity = at_height(widened(flock.course * flock.traits.move_speed), 0);
        put(sky, sky.birds()[i], place_in_formation(flock, flier));
    }
    // The last rank has to leave too.
    flock.left -= sky.fliers().back().slot.z;
    ++sky.state.counters.flyovers;
    sky.report(EventKind::flyover, sky.birds().front());
}

void end_flyover(const Sky& sky) {
    AmbienceState& state = sky.state;
    const Run gone = std::exchange(sky.flock.birds, {});
    state.birds.remove(gone.first, gone.count);
    state.fliers.remove(gone.first, gone.count);
    for (Flock& other : state.flocks) {
        if (other.birds.first > gone.first) other.birds.first -= gone.count;
    }
    if (sky.flock.left <= 0) ++state.counters.flyovers_completed;
    wait_for_flyover(sky, 1);
}

void cross_the_sky(const Sky& sky, float seconds) {
    Flock& flock = sky.flock;
    const float distance = flock.traits.move_speed * seconds;
    flock.lead = flock.lead + widened(flock.course * distance);
    flock.left -= distance;
    flock.age += seconds;
    if (flock.left <= 0 || flock.age >= flyover_timeout) end_flyover(sky);
}

Vec2 held_over_map(const Sky& sky, Vec2 at) {
    const Bounds map = sky.world.ground->bounds();
    return {std::clamp(at.x, map.low.x, map.high.x), std::clamp(at.z, map.low.z, map.high.z)};
}

void retarget(const Sky& sky, Vec2 at) {
    sky.flock.lead = held_over_map(sky, at);
    sky.flock.wait = sky.between(sky.flock.wings.retarget);
}

/// The offset from a bird to the nearest threat within its alert radius.
std::optional<Vec2f> threat_to(const Sky& sky, const Creature& bird) {
    std::optional<Vec2f> nearest_threat;
    each_tagged(sky.world, from_above(bird.position), sky.flock.traits.alert_radius,
                sky.state.tags_in(sky.flock.wings.threats), [&](std::uint32_t /*body*/, Vec2f offset) {
                    if (!nearest_threat || length(offset) < length(*nearest_threat)) nearest_threat = offset;
                });
    return nearest_threat;
}

void scatter(const Sky& sky, const Creature& witness, Vec2f threat) {
    const Wings& wings = sky.flock.wings;
    const Vec2 danger = from_above(witness.position) + widened(threat);
    for (std::size_t i = 0; i < sky.birds().size(); ++i) {
        Creature& bird = sky.birds()[i];
        Flier& flier = sky.fliers()[i];
        const Vec2f away = direction_of(narrowed(from_above(bird.position) - danger), sky.random.direction());
        const Vec2f burst = turned(away, facing(sky.random.spread(burst_spread))) * wings.scatter_distance;
        flier.timer = sky.between(wings.scatter);
        flier.goal = from_above(bird.position) + widened(burst * (sky.flock.resident() ? 1 : 0.5F));
        bird.activity = Activity::scatter;
    }
    if (sky.flock.resident()) {
        retarget(sky, danger + widened(direction_of(-threat) *
                                       (sky.flock.traits.alert_radius + wings.scatter_distance / 2)));
    }
    ++sky.state.counters.scatter_events;
    sky.report(EventKind::scatter, witness);
}

void consider_landing(const Sky& sky, Creature& bird, Flier& flier, float seconds) {
    const Wings& wings = sky.flock.wings;
    const bool at_target = length(from_above(bird.position) - sky.flock.lead) < 2 * wings.orbit_radius;
    if (bird.activity != Activity::orbit || !at_target || !sky.random.chance(wings.landing_chance * seconds))
        return;
    const Vec2 spot = sky.flock.lead + widened(sky.random.within(wings.orbit_radius));
    if (!sky.world.ground->is_open(wings.footing, at_height(spot, sky.floor_at(spot)))) return;
    bird.activity = Activity::land;
    flier.goal =
        from_above(settle(*sky.world.ground, wings.footing, at_height(spot, sky.floor_at(spot))).position);
    flier.timer = sky.between(wings.landed);
}

void think(const Sky& sky, float since_last) {
    const bool calm = std::ranges::none_of(
        sky.birds(), [](const Creature& bird) { return bird.activity == Activity::scatter; });
    if (!calm) return;
    for (const Creature& bird : sky.birds()) {
        // One that is still up where it last scattered to is out of harm's way.
        const double height = bird.position.y - sky.floor_at(from_above(bird.position));
        if (height >
            mix(sky.flock.height, sky.flock.traits.flight_height * sky.flock.wings.scatter_height, 0.5F) + 1)
            continue;
        if (const std::optional<Vec2f> threat = threat_to(sky, bird)) return scatter(sky, bird, *threat);
    }
    if (!sky.flock.resident()) return;
    for (std::size_t i = 0; i < sky.birds().size(); ++i)
        consider_landing(sky, sky.birds()[i], sky.fliers()[i], since_last);
    if (sky.flock.wait <= 0)
        retarget(sky, sky.flock.home + widened(sky.random.within(sky.flock.traits.roam_radius)));
}

void settle_flock(const Sky& sky) {
    Flock& flock = sky.flock;
    flock.think_in = sky.random.between(0, think_interval);
    if (!flock.resident()) return wait_for_flyover(sky, first_wait_share);
    flock.height = flock.traits.flight_height;
    if (!sky.world.own_ground) sky.world.terrain.prepare(flock.wings.footing, flock.home);
    retarget(sky, flock.home);
    add_birds(sky, Activity::orbit);
    for (std::uint32_t i = 0; i < flock.birds.count; ++i) {
        const Vec2f way = sky.random.direction();
        sky.fliers()[i].slot = way * (flock.wings.orbit_radius * sky.random.between(0.7F, 1.2F));
        put(sky, sky.birds()[i], flock.lead + widened(sky.fliers()[i].slot));
    }
}

void run_flock(const Sky& sky, float seconds) {
    Flock& flock = sky.flock;
    AmbienceCounters& counters = sky.state.counters;
    flock.wait -= seconds;
    if (!flock.resident() && flock.birds.count > 0) cross_the_sky(sky, seconds);
    if (flock.birds.count == 0 && flock.wait <= 0) set_out(sky);
    if (flock.birds.count == 0) return;

    // A flyover is never dormant, or a camera that moved away would leave it hanging in the sky.
    const double distance = length(from_above(sky.birds().front().position) - sky.state.focus);
    const bool dormant =
        flock.resident() &&
        distance > std::max(sky.world.far_radius, flock.wings.draw_distance + flock.traits.roam_radius);
    const bool near = distance <= sky.world.near_radius;
    flock.think_in -= seconds;
    if (flock.think_in <= 0) {
        const float interval = think_interval * (near || dormant ? 1 : far_think_factor);
        flock.think_in += interval;
        std::uint64_t& thinks = near ? counters.near_thinks : counters.far_thinks;
        (dormant ? counters.dormant_skips : thinks) += flock.birds.count;
        if (!dormant) think(sky, interval);
    }
    if (dormant) return;
    for (std::size_t i = 0; i < sky.birds().size(); ++i) fly(sky, sky.birds()[i], sky.fliers()[i], seconds);
}

template <class Turn>
void take_turn(AmbienceState& state, const WorldState& world, std::uint32_t index, const Turn& turn) {
    Flock& flock = state.flocks[index];
    Random random(state.seed, index, Purpose::flock, flock.draws);
    turn(Sky{state, world, flock, index + 1, random});
    flock.draws = random.draws();
}

}  // namespace

std::span<Creature> Sky::birds() const {
    return {state.birds.data() + flock.birds.first, flock.birds.count};
}

std::span<Flier> Sky::fliers() const {
    return {state.fliers.data() + flock.birds.first, flock.birds.count};
}

double Sky::floor_at(Vec2 at) const {
    return top_at(*world.ground, at_height(at, 0), 0);
}

void Sky::report(EventKind kind, const Creature& bird) const {
    static_cast<void>(state.events.append({.kind = kind,
                                           .species = bird.species,
                                           .time = state.time,
                                           .subject = {.id = bird.id},
                                           .position = bird.position}));
}

bool regather(AmbienceState& state) {
    for (Creature& bird : state.birds) bird.group = 0;
    for (std::uint32_t index = 0; index < state.flocks.size(); ++index) {
        const Flock& flock = state.flocks[index];
        const Run run = flock.birds;
        if (run.count > flock.stocking.group_size_max ||
            std::uint64_t{run.first} + run.count > state.birds.size())
            return false;
        for (Creature& bird : std::span(state.birds.data() + run.first, run.count)) {
            if (std::exchange(bird.group, index + 1) != 0 || bird.activity > Activity::scatter) return false;
            bird.species = flock.species;
        }
    }
    return state.fliers.size() == state.birds.size() &&
           std::ranges::count(state.birds, 0, &Creature::group) == 0;
}

bool add_flock(AmbienceState& state, const WorldState& world, const Species& species,
               const Population& population, Vec2 home) {
    const Flight flight = species.flight.value_or(Flight());
    const std::optional<Run> threats = state.store_tags(flight.threats);
    if (!threats) return false;
    Flock flock{};
    flock.traits = population.traits;
    flock.stocking = population.stocking;
    flock.wings = wings_of(species, flight, *threats);
    flock.species = world.species_table.find(species.id).value_or(0);
    flock.home = home;
    state.most_birds += population.stocking.group_size_max;
    if (!state.flocks.append(flock) || !state.birds.reserve(state.most_birds) ||
        !state.fliers.reserve(state.most_birds))
        return false;
    take_turn(state, world, state.flocks.size() - 1, settle_flock);
    return true;
}

void run_flocks(AmbienceState& state, const WorldState& world, double seconds) {
    const double steps = std::ceil(seconds / longest_step);
    for (auto left = static_cast<int>(steps); left > 0; --left) {
        for (std::uint32_t index = 0; index < state.flocks.size(); ++index)
            take_turn(state, world, index,
                      [&](const Sky& sky) { run_flock(sky, static_cast<float>(seconds / steps)); });
    }
}

}  // namespace veld
