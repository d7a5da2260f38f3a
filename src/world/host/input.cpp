// What the host does to a world between ticks. Each call checks, reserves and only then changes anything.
#include "base/float_mode.h"
#include "map/map_check.h"
#include "world/host/commands.h"
#include "world/host/input_checks.h"
#include "world/life/combat.h"
#include "world/ops/capacity.h"
#include "world/ops/events.h"
#include "world/ops/think_requests.h"
#include "world/ops/waking.h"
#include "world/population/population.h"
#include "world/store/bodies.h"
#include "world/store/state.h"

namespace veld {
namespace {

/// Seconds for which a noise alarms a group.
constexpr float noise_alarm = 3.5F;

}  // namespace

Status World::hurt(AnimalHandle animal, const Hurt& hurt) {
    const StandardFloats floats;
    WorldState& state = *state_;
    const Ref victim{animal.index, animal.generation};
    if (!is_legal_target(animal, Engagement::ordered)) return stale("animal");
    if (hurt.by && actor_index(state, hurt.by) == none) return stale("actor");
    if (hurt.from && !is_position(*hurt.from)) return bad_position();
    if (Status valid = check_number(hurt.amount, damage_range, "amount"); !valid) return valid;
    constexpr std::size_t most_events = 3;
    if (hurt.zone > Zone::legs) return bad_value("zone", "a known zone");
    if (!state.events.reserve_more(most_events) ||
        !make_room_for_carcasses(state, state.carcasses.size() + 1))
        return out_of_memory();

    wake_group(state, state.animals.records[state.animals.find(victim)].group, 0);
    // The biter may have died while the host made up its mind, and is then not blamed.
    const std::uint32_t by =
        hurt.by ? actor_index(state, hurt.by) | Ref::actor_bit
                : find_body(state, {hurt.by_animal.index & ~Ref::actor_bit, hurt.by_animal.generation});
    const auto from = hurt.from ? std::optional(state.frame().point(*hurt.from).spot()) : std::nullopt;
    wound(state, state.animals.find(victim), hurt.amount, by, from, hurt.by_animal ? "bite" : "host",
          hurt.zone);
    return log_command<&World::hurt>(state, animal, hurt);
}

Status World::make_noise(Vec3 position, float radius) {
    const StandardFloats floats;
    WorldState& state = *state_;
    if (!is_position(position)) return bad_position();
    if (Status valid = check_number(radius, distance_range, "radius"); !valid) return valid;
    const Fixed2 source = state.frame().point(position).spot();
    const std::span<const std::uint32_t> groups =
        groups_near(state, source, radius * state.species_table.keenest_hearing());
    if (!state.events.reserve_more(groups.size())) return out_of_memory();
    for (const std::uint32_t group : groups) {
        Ref hearer;
        each_member(state.animals, state.groups[group], [&](std::uint32_t index) {
            if (length(state.animals.spot(index) - source) <= radius * state.species_of(index).senses.hearing)
                hearer = state.animals.ref(index);
        });
        if (hearer && raise_alarm(state, group, source, noise_alarm)) {
            report(state, state.animals.find(hearer), none, {.kind = EventKind::alarm, .detail = "noise"});
        }
    }
    return log_command<&World::make_noise>(state, position, radius);
}

Result<std::uint32_t> World::spawn_group(const PlacedGroup& group) {
    const StandardFloats floats;
    WorldState& state = *state_;
    const Result<std::uint16_t> species = ground_species(state, group.species);
    if (!species) return species.error();
    if (const Status valid = check_group(group, "group"); !valid) return valid.error();
    if (const Status valid = check_number(
            group.count, {1, static_cast<double>(max_animals - state.animals.size())}, "group.count");
        !valid) {
        return valid.error();
    }
    Result<std::uint32_t> index = add_placed_group(state, group, *species, "host");
    if (!index) return index;
    if (*index == none)
        return Error{ErrorCode::bad_input, "expected a place near open ground", {{}, 0, "group.home"}};
    log_command<&World::spawn_group>(state, group);
    return *index + 1;
}

Status World::set_light(std::optional<float> light) {
    const StandardFloats floats;
    if (Status valid = check_number(light.value_or(0), share_range, "light"); !valid) return valid;
    state_->skies.host_light = light.value_or(-1);
    state_->read_clock();
    return log_command<&World::set_light>(*state_, light);
}

Status World::set_clock(const Clock& clock) {
    const StandardFloats floats;
    if (Status valid = check_fields(clock_fields, clock, "clock"); !valid) return valid;
    Skies& skies = state_->skies;
    skies.clock = clock;
    skies.clock.hour = static_cast<float>(skies.hour(-state_->time()));
    skies.clock_set = true;
    state_->read_clock();
    return log_command<&World::set_clock>(*state_, clock);
}

Status World::set_weather(const Weather& weather) {
    if (Status valid = check_number(weather.rain, share_range, "rain"); !valid) return valid;
    if (!is_coordinate(weather.wind)) return bad_value("wind", "finite speeds");
    state_->skies.weather = weather;
    state_->skies.weather_set = true;
    return log_command<&World::set_weather>(*state_, weather);
}

Status World::veto_spawn(std::uint64_t number) {
    Buffer<SpawnProposal>& newcomers = state_->newcomers;
    const SpawnProposal* found = std::ranges::find(newcomers, number, &SpawnProposal::number);
    if (found == newcomers.end()) return stale("proposal");
    newcomers.remove(static_cast<std::uint32_t>(found - newcomers.begin()), 1);
    return log_command<&World::veto_spawn>(*state_, number);
}

Status World::set_exclusions(std::span<const Exclusion> exclusions) {
    for (const auto& [low, high] : exclusions) {
        if (!is_position(low) || !is_position(high) || low.x > high.x || low.y > high.y || low.z > high.z)
            return bad_value("exclusions", "finite corners, the low one first");
    }
    if (!state_->exclusions.reserve(exclusions.size())) return out_of_memory();
    state_->exclusions.clear();
    for (const Exclusion& exclusion : exclusions) state_->exclusions.push(exclusion);
    return log_command<&World::set_exclusions>(*state_, exclusions);
}

}  // namespace veld
