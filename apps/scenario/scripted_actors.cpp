// Patrols, soldiers who strike back and civilians who run.
#include "scenario/scripted_actors.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <unordered_map>
#include <unordered_set>

#include "scenario/animal_index.h"
#include "scenario/geometry.h"

namespace veld::scenario {
namespace {

// Metres and seconds.
constexpr double strike_interval = 0.8;
constexpr float strike_damage = 20;
constexpr double strike_height = 0.5;
constexpr double reeling_time = 0.3;
constexpr double running_time = 4;
constexpr double running_speed = 3;
constexpr double look_interval = 0.5;
/// How near a chaser comes to the animal that it follows.
constexpr double chase_gap = 1;
/// How long one that has gone through a flock flies on.
constexpr double overshoot_time = 6;
/// How near to its middle it stops steering.
constexpr double commitment = 6;
/// Metres a second, by `Pace`.
constexpr std::array steered_speeds{1.0, 2.2, 5.0};
constexpr float unarmed_strength = 0.3F;
/// That an actor may have.
constexpr std::size_t most_actor_tags = 8;

/// In whole degrees, so that no platform's own arc tangent can show in a hash.
float bearing_of(Vec2 step) {
    constexpr double degree = std::numbers::pi / 180;
    return static_cast<float>(std::round(std::atan2(step.x, step.z) / degree) * degree);
}

Vec3 on_surface(const World& world, const ScriptedActor& role, Vec2 at) {
    return {at.x, world.ground().surface({at.x, 0, at.z}).height + role.height, at.z};
}

/// Moves `at` toward `goal`, and returns what is left of `stride`.
double walk(Vec2& at, Vec2 goal, double stride) {
    const double gap = distance(at, goal);
    at = gap <= stride ? goal : along(at, between(at, goal), stride / gap);
    return std::max(0.0, stride - gap);
}

Vec2 patrol(Person& person, double stride) {
    const std::vector<Vec2>& path = person.role.path;
    Vec2 at = flat(person.position);
    // A loop comes back through its start. Once round is the most in a tick, since a loop may have no length.
    const std::size_t stops = path.size() + (person.role.loop ? 1 : 0);
    for (std::size_t passed = 0; person.waypoint < stops && passed < stops && stride > 0; ++passed) {
        stride =
            walk(at, person.waypoint < path.size() ? path[person.waypoint] : person.role.position, stride);
        if (stride > 0 && ++person.waypoint == stops && person.role.loop) person.waypoint = 0;
    }
    return at;
}

Vec2 run_away(const Person& person, const World& world, double seconds) {
    static constexpr Passability runner;
    Vec2 way = between(person.running_from, flat(person.position));
    if (size_of(way) == 0) way = {0, 1};
    const Sweep sweep{&runner, person.position, along({}, way, running_speed * seconds / size_of(way))};
    SweepResult result;
    world.ground().sweep({&sweep, 1}, {&result, 1});
    return flat(result.position);
}

Vec3 steered_position(const Person& person, const Steering& steering, const World& world, double seconds) {
    static constexpr Passability player{.height = 1.8F, .drop = 2, .slope = 0.8F, .wading_depth = 0.9F};
    if (size_of(steering.way) == 0 || world.time() < person.reeling_until) return person.position;
    const double stride = steered_speeds[static_cast<std::size_t>(steering.pace)] * seconds;
    const Sweep sweep{&player, person.position, along({}, steering.way, stride / size_of(steering.way))};
    SweepResult result;
    world.ground().sweep({&sweep, 1}, {&result, 1});
    return result.loaded ? result.position : person.position;
}

/// Makes for the middle of an ambient species and flies on through it. With `loop` it then comes round again.
Vec2 stoop(Person& person, const Ambience& ambience, std::uint16_t species, double now, double stride) {
    Vec2 at = flat(person.position);
    if (person.next_look > 0 && (now < person.next_look || !person.role.loop)) {
        const Vec2 way = between(person.running_from, at);
        return now < person.next_look && size_of(way) > 0 ? along(at, way, stride / size_of(way)) : at;
    }
    Centroid flock;
    for (const Creature& creature : ambience.creatures()) {
        if (creature.species == species) flock.add(creature.position);
    }
    if (flock.count() == 0) return at;
    walk(at, flat(flock.mean()), stride);
    if (distance(at, flat(flock.mean())) < commitment) {
        person.running_from = flat(person.position);
        person.next_look = now + overshoot_time;
    }
    return at;
}

/// `roll` is made by the first who needs it in a tick.
Vec2 next_position(Person& person, const Map& map, const World& world, const Ambience& ambience,
                   double seconds, std::optional<AnimalIndex>& roll) {
    const ScriptedActor& role = person.role;
    const double now = world.time();
    Vec2 at = flat(person.position);
    if (now < person.reeling_until) return at;
    if (now < person.running_until) return run_away(person, world, seconds);
    if (now < role.start) return at;
    const std::string& hunted = role.attack.empty() ? role.chase : role.attack;
    if (hunted.empty()) return patrol(person, role.speed * seconds);
    if (const std::uint16_t species = species_index(map, hunted);
        species < map.species.size() && map.species[species].ambient())
        return stoop(person, ambience, species, now, role.speed * seconds);

    if (now >= person.next_look) {
        person.next_look = now + look_interval;
        if (!roll) roll.emplace(world);
        person.quarry = roll->nearest(species_index(map, hunted), at).handle;
    }
    const std::optional<Animal> quarry = world.animal(person.quarry);
    if (!quarry) return patrol(person, role.speed * seconds);
    walk(at, flat(quarry->position),
         std::clamp(distance(at, flat(quarry->position)) - chase_gap, 0.0, role.speed * seconds));
    return at;
}

/// A placed group is known by its species and its home: its first member is the nearest to there.
Status hand_animals_to(const std::unordered_map<std::string_view, ActorHandle>& owners, const Map& map,
                       World& world) {
    std::optional<AnimalIndex> roll;
    std::unordered_map<std::uint32_t, ActorHandle> by_group;
    for (const PlacedGroup& placed : map.animals) {
        const auto owner = owners.find(placed.owner);
        if (owner == owners.end()) continue;
        if (!roll) roll.emplace(world);
        by_group[roll->nearest(species_index(map, placed.species), placed.home).group] = owner->second;
    }
    if (by_group.empty()) return {};
    for (const Animal& animal : world.animals()) {
        const auto owner = by_group.find(animal.group);
        if (owner == by_group.end() || animal.health <= 0) continue;
        if (Status owned = world.set_owner(animal.handle, {.actor = owner->second}); !owned) return owned;
    }
    return {};
}

bool can_strike(const Person& person, const World& world, AnimalHandle handle, Engagement engagement) {
    const std::optional<Animal> animal = world.animal(handle);
    if (!animal || !world.is_legal_target(handle, engagement)) return false;
    const auto raised = [](Vec3 at) { return Vec3{at.x, at.y + strike_height, at.z}; };
    return distance(person.position, animal->position) <= strike_reach &&
           world.ground().sees(raised(person.position), raised(animal->position));
}

void land_blow(Person& person, const Animal& victim, World& world) {
    if (!world.hurt(victim.handle, {.amount = strike_damage, .by = person.handle})) return;
    person.yaw = bearing_of(between(flat(person.position), flat(victim.position)));
}

void begin_swing(Person& person, const World& world) {
    // A little short, so that rounding never makes it wait a tick longer.
    person.next_strike = world.time() + strike_interval - 1e-6;
}

Actor actor_of(const Person& person) {
    const ScriptedActor& role = person.role;
    std::vector<std::string> tags = role.tags;
    tags.emplace_back(name_of(role.kind));
    if (person.unarmed && tags.size() < most_actor_tags) tags.emplace_back("tamer");
    const bool sneaking = !person.mount && person.steering && person.steering->pace == Pace::sneak;
    return {.position = person.position,
            .tags = std::move(tags),
            .strength = person.unarmed ? std::min(role.strength, unarmed_strength) : role.strength,
            .anchor = role.kind != ActorKind::campfire,
            .perceptible = role.kind != ActorKind::marker,
            .yaw = person.yaw,
            .stealth = sneaking ? std::max(role.stealth, sneaking_stealth) : role.stealth,
            .view = {role.view_angle, role.view_range}};
}

Result<Person> bring_on(const ScriptedActor& role, World& world) {
    Person person{.role = role, .position = on_surface(world, role, role.position), .health = role.health};
    const Result<ActorHandle> handle = world.add_actor(actor_of(person));
    if (!handle) return handle.error();
    person.handle = *handle;
    return person;
}

Status hold_reins(const Person& rider, const Map& map, World& world) {
    const std::optional<Animal> mount = world.animal(rider.mount);
    if (!mount || mount->health <= 0 || mount->rider != rider.handle) return {};
    const Steering steering = rider.steering.value_or(Steering());
    const float speed = size_of(steering.way) > 0 ? speed_of(steering.gait, map.species[mount->species]) : 0;
    return world.ride(rider.mount, {steering.way, speed});
}

/// The world sets down one who is thrown, or whose mount has died.
void keep_with_mount(Person& rider, const World& world) {
    const std::optional<Animal> mount = world.animal(rider.mount);
    if (mount && mount->rider == rider.handle) {
        rider.position = mount->position;
        rider.yaw = mount->yaw;
        return;
    }
    rider.mount = {};
    if (const Result<Vec3> down = world.actor_position(rider.handle)) rider.position = *down;
}

}  // namespace

float speed_of(RidingGait gait, const Species& mount) {
    // Of its top speed, by `RidingGait`.
    constexpr std::array shares{0.0F, 0.31F, 0.62F, 1.0F};
    return std::max(mount.traits.move_speed,
                    shares[static_cast<std::size_t>(gait)] * mount.traits.flee_speed);
}

std::uint16_t species_index(const Map& map, const std::string& id) {
    return static_cast<std::uint16_t>(std::ranges::find(map.species, id, &Species::id) - map.species.begin());
}

Status ScriptedActors::enter(const Map& map, World& world) {
    std::unordered_set<std::string> present;
    for (const Person& person : people_) present.insert(person.role.name);
    forget_injuries();
    std::unordered_map<std::string_view, ActorHandle> newcomers;
    for (const ScriptedActor& role : map.staging.actors) {
        if (present.contains(role.name)) continue;
        Result<Person> person = bring_on(role, world);
        if (!person) return person.error();
        if (!role.name.empty()) newcomers.emplace(role.name, person->handle);
        people_.push_back(*std::move(person));
    }
    return hand_animals_to(newcomers, map, world);
}

Status ScriptedActors::join(const ScriptedActor& role, World& world) {
    Result<Person> person = bring_on(role, world);
    if (!person) return person.error();
    forget_injuries();
    const auto vacant = std::ranges::find(people_, ActorHandle(), &Person::handle);
    (vacant != people_.end() ? *vacant : people_.emplace_back()) = *std::move(person);
    return {};
}

void ScriptedActors::dismiss(std::string_view name, World& world) {
    if (const Person* person = living(name)) world.remove_actor(person->handle);
    forget_injuries();
    for (Person& person : people_) {
        if (person.role.name == name) person = {.role = {.kind = ActorKind::marker}};
    }
}

Status ScriptedActors::steer(std::string_view name, const Steering& steering, World& world) {
    Person* person = living(name);
    if (person == nullptr) return {};
    person->steering = steering;
    return world.update_actor(person->handle, actor_of(*person));
}

void ScriptedActors::swing(std::string_view name, World& world) {
    Person* person = living(name);
    if (person == nullptr || world.time() < person->next_strike) return;
    begin_swing(*person, world);
    std::vector<AnimalHandle> nearby(8);
    static_cast<void>(world.find_in_radius(flat(person->position), strike_reach, nearby));
    const auto victim = std::ranges::find_if(
        nearby, [&](AnimalHandle handle) { return can_strike(*person, world, handle, Engagement::ordered); });
    if (const std::optional<Animal> animal = world.animal(victim != nearby.end() ? *victim : AnimalHandle()))
        land_blow(*person, *animal, world);
}

Status ScriptedActors::set_unarmed(std::string_view name, bool unarmed, World& world) {
    Person* person = living(name);
    if (person == nullptr) return {};
    person->unarmed = unarmed;
    return world.update_actor(person->handle, actor_of(*person));
}

Status ScriptedActors::mount(std::string_view name, AnimalHandle animal, World& world) {
    Person* person = living(name);
    if (person == nullptr) return {};
    if (Status mounted = world.mount(animal, person->handle); !mounted) return mounted;
    person->mount = animal;
    keep_with_mount(*person, world);
    return world.update_actor(person->handle, actor_of(*person));
}

Status ScriptedActors::dismount(std::string_view name, World& world) {
    Person* person = living(name);
    if (person == nullptr || !person->mount) return {};
    const Result<Vec3> beside = world.dismount(person->mount);
    if (!beside) return beside.error();
    person->mount = {};
    person->position = *beside;
    return world.update_actor(person->handle, actor_of(*person));
}

Person* ScriptedActors::living(std::string_view name) {
    const auto found = std::ranges::find_if(
        people_, [&](const Person& person) { return person.alive() && person.role.name == name; });
    return found == people_.end() ? nullptr : &*found;
}

void ScriptedActors::strike(Person& person, World& world) const {
    if (world.time() < person.next_strike) return;
    AnimalHandle victim;
    if (person.role.kind == ActorKind::soldier) {
        const auto hostile = std::ranges::find_if(hostiles_, [&](AnimalHandle handle) {
            return can_strike(person, world, handle, Engagement::automatic);
        });
        if (hostile != hostiles_.end()) victim = *hostile;
    }
    if (!victim && !person.role.attack.empty() &&
        can_strike(person, world, person.quarry, Engagement::ordered))
        victim = person.quarry;
    if (const std::optional<Animal> animal = world.animal(victim)) {
        begin_swing(person, world);
        land_blow(person, *animal, world);
    }
}

Status ScriptedActors::act(const Map& map, World& world, const Ambience& ambience, double seconds) {
    std::erase_if(hostiles_,
                  [&](AnimalHandle handle) { return !world.is_legal_target(handle, Engagement::automatic); });
    moves_.clear();
    std::optional<AnimalIndex> roll;
    for (Person& person : people_) {
        if (!person.alive()) continue;
        if (person.mount) {
            if (Status ridden = hold_reins(person, map, world); !ridden) return ridden;
            // Only its view turns: the world moves it.
            moves_.push_back({person.handle, person.position, person.yaw});
            continue;
        }
        const Vec3 next =
            person.steering
                ? steered_position(person, *person.steering, world, seconds)
                : on_surface(world, person.role, next_position(person, map, world, ambience, seconds, roll));
        const Vec2 step = between(flat(person.position), flat(next));
        person.position = next;
        moves_.push_back({person.handle, person.position});
        if (size_of(step) == 0) continue;
        person.yaw = bearing_of(step);
        if (person.role.view_range > 0) moves_.back().yaw = person.yaw;
    }
    Status moved = world.move_actors(moves_);
    for (Person& person : people_) {
        if (person.alive()) strike(person, world);
    }
    return moved;
}

void ScriptedActors::suffer(World& world) {
    injuries_.clear();
    for (const Event& event : world.events()) {
        if (!event.target.actor || (event.kind != EventKind::bite && event.kind != EventKind::bite_start))
            continue;
        if (std::ranges::find(hostiles_, event.subject.animal) == hostiles_.end())
            hostiles_.push_back(event.subject.animal);
        const auto bitten = std::ranges::find(people_, event.target.actor, &Person::handle);
        if (event.kind != EventKind::bite || bitten == people_.end()) continue;
        Person& victim = *bitten;
        if (!victim.alive()) continue;
        victim.health = std::max(0.0F, victim.health - event.amount);
        injuries_.push_back({&victim, event.subject.id, !victim.alive()});
        if (event.stagger) victim.reeling_until = event.time + reeling_time;
        if (victim.role.kind == ActorKind::civilian) {
            victim.running_until = event.time + reeling_time + running_time;
            victim.running_from = flat(event.position);
        }
    }
    for (const Injury& injury : injuries_) {
        if (injury.fatal) world.remove_actor(injury.victim->handle);
    }
    for (Person& person : people_) {
        if (person.mount) keep_with_mount(person, world);
    }
}

const Person* ScriptedActors::find(std::string_view name) const {
    const auto found =
        std::ranges::find_if(people_, [&](const Person& person) { return person.role.name == name; });
    return found == people_.end() ? nullptr : &*found;
}

const Person* ScriptedActors::find(ActorHandle handle) const {
    const auto found = handle ? std::ranges::find(people_, handle, &Person::handle) : people_.end();
    return found == people_.end() ? nullptr : &*found;
}

}  // namespace veld::scenario
