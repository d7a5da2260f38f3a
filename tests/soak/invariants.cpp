#include "soak/invariants.h"

#include <algorithm>
#include <numbers>

#include <fmt/format.h>

#include "scenario/geometry.h"
#include "soak/invention.h"

namespace veld::test {
namespace {

/// Metres by which fixed point may lengthen a step.
constexpr double step_rounding = 3.0 / 8192;
constexpr double yaw_rounding = 1e-3;
/// Seconds that an animal may stand about before it answers an order with `unreachable`.
constexpr double longest_hesitation = 15;

bool all_finite(std::initializer_list<double> values) {
    return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

double sum_of(Vec3 at) {
    return at.x + at.y + at.z;
}

bool is_sound(const Animal& a) {
    return all_finite({sum_of(a.position),
                       sum_of(a.smooth_position),
                       sum_of(a.attention.value_or(Vec3())),
                       a.velocity.x,
                       a.velocity.z,
                       a.yaw,
                       a.smooth_yaw,
                       a.speed,
                       a.climb,
                       a.health,
                       a.mass,
                       a.hunger,
                       a.endurance,
                       a.bleeding,
                       a.growth,
                       a.action_phase,
                       a.scale,
                       a.heritage.speed,
                       a.heritage.agility,
                       a.heritage.senses,
                       a.heritage.size});
}

Breach blame(Invariant invariant, const Animal& animal, const std::string& what) {
    return {invariant, fmt::format("animal {} of species {}, at ({:.3f}, {:.3f}, {:.3f}) in `{}`, {}",
                                   animal.id, animal.species, animal.position.x, animal.position.y,
                                   animal.position.z, animal.behaviour, what)};
}

std::optional<Breach> check_limits(const Species& species, const Animal& was, const Animal& now,
                                   double tick) {
    // A chase need not be the leading row, and lasts until the next think though its quarry has gone.
    const bool chases = was.target.animal || was.target.actor || now.target.animal || now.target.actor ||
                        was.behaviour == "chase" || now.behaviour == "chase" ||
                        std::ranges::count(species.brain, "chase", &BrainRow::behaviour) > 0;
    const float burst = chases ? species.needs.burst : 1;
    const double top =
        std::max(species.traits.move_speed, species.traits.flee_speed * burst) * now.heritage.speed;
    const double step = scenario::distance(was.position, now.position);
    if (now.control.mover == Mover::veld && step > top * tick + step_rounding)
        return blame(Invariant::speed, now, fmt::format("went {:.3f} m/s of {:.3f}", step / tick, top));
    const double rise = now.position.y - was.position.y;
    if (species.habitat() != Habitat::land && rise > species.body.climb_rate * tick + step_rounding)
        return blame(Invariant::speed, now,
                     fmt::format("rose {:.3f} m/s of {:.3f}", rise / tick, species.body.climb_rate));
    const double turn = std::abs(std::remainder(now.yaw - was.yaw, 2 * std::numbers::pi));
    const double agility = species.body.turn_rate * now.heritage.agility;
    if (turn > agility * tick + yaw_rounding)
        return blame(Invariant::turn, now,
                     fmt::format("turned {:.3f} rad/s of {:.3f}", turn / tick, agility));
    return std::nullopt;
}

/// By a look at every cell, on the level nearest to `height`.
bool has_any_place(const Map& map, const Ground& ground, const Species& species, double height) {
    const Bounds bounds = ground.bounds();
    const double grain = grain_of(map);
    for (int z = 0; bounds.low.z + (z + 0.5) * grain < bounds.high.z; ++z) {
        for (int x = 0; bounds.low.x + (x + 0.5) * grain < bounds.high.x; ++x) {
            if (ground.is_open(species.passability,
                               at_height(bounds.low + Vec2{x + 0.5, z + 0.5} * grain, height)))
                return true;
        }
    }
    return false;
}

bool is_all_finite(const CreatureSample& seen) {
    const auto event = [](const Event& e) {
        return all_finite({sum_of(e.position), e.amount, e.time, e.food});
    };
    const auto proposal = [](const MoveProposal& p) {
        return all_finite(
            {p.velocity.x, p.velocity.z, p.yaw, sum_of(p.goal), p.speed, p.arrival_radius, p.climb});
    };
    const auto carcass = [](const Carcass& c) {
        return all_finite({sum_of(c.position), c.yaw, c.mass, c.food, c.seconds_left});
    };
    return std::ranges::all_of(seen.animals, is_sound) && std::ranges::all_of(seen.events, event) &&
           std::ranges::all_of(seen.proposals, proposal) && std::ranges::all_of(seen.carcasses, carcass);
}

}  // namespace

CreatureSample::CreatureSample(const World& world)
    : events(world.events().begin(), world.events().end()),
      proposals(world.move_proposals().begin(), world.move_proposals().end()),
      carcasses(world.carcasses({})),
      counters(world.counters()),
      time(world.time()) {
    static_cast<void>(world.carcasses(carcasses));
    animals.reserve(world.animals().size());
    for (const Animal& animal : world.animals()) animals.push_back(animal);
}

std::optional<Breach> Invariants::check(const Map& map, const World& world, const HostBooks& books,
                                        const CreatureSample& before, const CreatureSample& after) {
    if (!is_all_finite(after)) return Breach{Invariant::finite, "a value is not finite"};
    const auto slot = [](const Animal& animal) { return animal.handle.index; };
    for (const Animal& animal : after.animals) {
        const auto was = std::ranges::lower_bound(before.animals, slot(animal), {}, slot);
        // One that was stranded is moved clear in one jump, once there is a place for it.
        const bool may_jump = stranded_.contains(animal.id);
        std::optional<Breach> breach = check_element(map, world, animal);
        const bool known = was != before.animals.end() && was->id == animal.id;
        // A patch drops every goal, so one that travels at the end of two ticks may have stood between them.
        if (known && !scenario::StallTimer::is_travelling(*was)) travels_.observe(*was, before.time, false);
        if (!breach && !may_jump && known)
            breach = check_limits(map.species[animal.species], *was, animal, 1.0 / world.tick_rate());
        if (!breach) breach = check_progress(books, animal, after.time);
        if (breach) return breach;
    }
    return check_ledger(map, world, books, after);
}

std::optional<Breach> Invariants::check_element(const Map& map, const World& world, const Animal& animal) {
    const Species& species = map.species[animal.species];
    if (animal.control.mover != Mover::veld) return std::nullopt;
    // On a ground with roofs, a point that has a floor below it may still be inside one.
    const Vec3 inside = at_height(from_above(animal.position), animal.position.y + 0.101);
    const bool buried = map.ground && !map.ground->sees(inside, inside);
    if (!buried && scenario::is_in_its_element(world.ground(), species, animal.position)) {
        stranded_.erase(animal.id);
        return std::nullopt;
    }
    // An edit may leave a species nowhere to be, as when the last pond is filled. Its animals then lie still.
    const auto known = stranded_.find(animal.id);
    if (known != stranded_.end() && scenario::distance(known->second, animal.position) == 0)
        return std::nullopt;
    if (species.habitat() == Habitat::air || has_any_place(map, world.ground(), species, animal.position.y))
        return blame(Invariant::element, animal, "is where its species cannot be");
    stranded_[animal.id] = animal.position;
    return std::nullopt;
}

std::optional<Breach> Invariants::check_progress(const HostBooks& books, const Animal& animal, double time) {
    const bool own = animal.control.mover == Mover::veld;
    if (travels_.observe(animal, time, own && scenario::StallTimer::is_travelling(animal)) >
        scenario::Audit::longest_allowed_stall)
        return blame(Invariant::stall, animal, "is travelling and getting nowhere");
    if (errands_.observe(animal, time, own && books.sent.contains(animal.id)) > longest_hesitation)
        return blame(Invariant::stall, animal, "neither follows its order nor says that it cannot");
    return std::nullopt;
}

std::optional<Breach> Invariants::check_ledger(const Map& map, const World& world, const HostBooks& books,
                                               const CreatureSample& after) {
    const auto wrong = [](const std::string& what) { return Breach{Invariant::ledger, what}; };
    for (const Event& event : after.events) {
        const std::uint64_t id = event.subject.id;
        const bool comes = event.kind == EventKind::spawn || event.kind == EventKind::birth;
        const bool goes = event.kind == EventKind::death || event.kind == EventKind::removed ||
                          event.kind == EventKind::despawn;
        if (comes && !(ever_.insert(id).second && living_.insert(id).second))
            return wrong(fmt::format("the id {} is used twice", id));
        if (goes && living_.erase(id) == 0) return wrong(fmt::format("animal {} has gone twice", id));
    }
    for (const std::uint64_t id : books.unloaded) {
        travels_.forget(id);
        errands_.forget(id);
    }
    const Counters& sums = after.counters;
    std::vector<std::uint64_t> ids(books.unloaded.begin(), books.unloaded.end());
    for (const Animal& animal : after.animals) ids.push_back(animal.id);
    std::ranges::sort(ids);
    if (sums.spawns + sums.births - sums.deaths - sums.removals - sums.despawns != ids.size())
        return wrong(fmt::format("the counters do not add up to the {} that live", ids.size()));
    if (!std::ranges::equal(ids, living_)) return wrong("the living are not those that the events tell of");
    for (std::size_t index = 0; index < map.species.size(); ++index) {
        const auto species = static_cast<std::uint16_t>(index);
        if (world.alive(species) != std::ranges::count(after.animals, species, &Animal::species))
            return wrong(fmt::format("`alive` is wrong for species {}", species));
        if (!all_finite({world.counted(species)})) return Breach{Invariant::finite, "a count is not finite"};
    }
    return std::nullopt;
}

}  // namespace veld::test
