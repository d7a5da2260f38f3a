// Counts trespasses and times stalls.
#include "scenario/audit.h"

#include <algorithm>

#include "scenario/geometry.h"

namespace veld::scenario {
namespace {

/// In the air over something that it can jump, or in deep water with its head above it.
bool is_crossing(const Ground& ground, const Species& species, Vec3 at) {
    const Surface below = ground.surface(at);
    Passability body = species.passability;
    if (species.body.swim_speed > 0) {
        body.draught = species.body.draught * body.height;
        body.wading_depth = 500;
        if (ground.is_open(body, at)) return at.y + body.height >= below.height + below.water_depth;
    }
    body.jump = species.body.jump;
    return body.jump > 0 && at.y > below.height &&
           (ground.is_open(body, at) ||
            (below.obstacle > 0 && at.y >= below.height + std::min(below.obstacle, body.jump) / 2));
}

}  // namespace

bool is_in_its_element(const Ground& ground, const Species& species, Vec3 at) {
    constexpr double rounding = 0.01;
    if (species.habitat() == Habitat::land)
        return ground.is_open(species.passability, at) || is_crossing(ground, species, at);
    const Surface surface = ground.surface(at);
    if (species.habitat() == Habitat::water)
        return ground.is_open(species.passability, at) && at.y >= surface.height - rounding &&
               at.y <= surface.height + surface.water_depth;
    const Bounds map = ground.bounds();
    // The nearest surface may be the top of a roof that it is under, so it looks lower too.
    const auto has_floor_below = [&](double gaps) {
        return at.y < surface.height &&
               ground.surface({at.x, at.y - gaps * (surface.height - at.y), at.z}).height <= at.y + rounding;
    };
    const bool clear = at.y >= surface.height + std::max(surface.obstacle, surface.water_depth) - rounding ||
                       has_floor_below(2) || has_floor_below(32);
    return clear && at.x >= map.low.x && at.x <= map.high.x && at.z >= map.low.z && at.z <= map.high.z;
}

double StallTimer::observe(const Animal& animal, double time, bool bound_somewhere) {
    constexpr double real_progress = 0.25;
    const auto [entry, first] = progress_.try_emplace(animal.id);
    Progress& last = entry->second;
    // Setting out is no change of mind.
    if (last.behaviour.empty()) last.behaviour = animal.behaviour;
    if (!last.changed_at && last.behaviour != animal.behaviour) last.changed_at = animal.position;
    const auto has_left = [&](Vec3 spot) {
        return std::max(distance(spot, animal.position), std::abs(spot.y - animal.position.y)) >=
               real_progress;
    };
    if (first || !bound_somewhere || has_left(last.position) ||
        has_left(last.changed_at.value_or(last.position)))
        last = {animal.position, time, std::string(bound_somewhere ? animal.behaviour : ""), std::nullopt};
    return time - last.time;
}

void Audit::observe(const Stage& stage) {
    const World& world = stage.world();
    for (const Animal& animal : world.animals()) {
        if (!is_in_its_element(world.ground(), stage.map().species[animal.species], animal.position))
            ++trespasses_;
        longest_stall_ = std::max(longest_stall_,
                                  stalls_.observe(animal, world.time(), StallTimer::is_travelling(animal)));
    }
    for (const Event& event : world.events()) {
        if (event.kind == EventKind::death || event.kind == EventKind::despawn)
            stalls_.forget(event.subject.id);
    }
}

}  // namespace veld::scenario
