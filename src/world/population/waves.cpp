// A wave that goes by the clock is `stocked` from when it fires until its hours have passed.
#include "world/population/waves.h"

#include <algorithm>

#include "ecology/homes.h"
#include "world/ops/capacity.h"
#include "world/ops/events.h"
#include "world/ops/membership.h"
#include "world/ops/waking.h"
#include "world/population/raids.h"
#include "world/population/source_plans.h"

namespace veld {
namespace {

/// Hours after its own in which a wave still comes, as when a game skips its clock forward.
constexpr float hours_of_grace = 2;

/// The group that is left of a wave's last coming, or `none`.
std::uint32_t survivors_of(const WorldState& state, const PendingWave& wave) {
    if (!wave.repeats) return none;
    const Group* found = std::ranges::find_if(state.groups, [&](const Group& group) {
        return group.source == wave.source && group.size + group.away > 0;
    });
    return found != state.groups.end() ? static_cast<std::uint32_t>(found - state.groups.begin()) : none;
}

/// New members appear at the den. There must be room for them.
void make_up_wave(WorldState& state, std::uint32_t group, const GroupSpec& pack, Random& random) {
    wake_group(state, group, 0);
    const Passability& body = state.species_table[pack.species].passability;
    for (std::uint32_t member = 0; member < pack.size; ++member) {
        add_member(state, group,
                   member_place(*state.ground, body, pack.home, pack.radius, member, pack.size, random),
                   {.kind = EventKind::spawn, .detail = "wave"});
    }
    state.groups[group].full_size = std::max(state.groups[group].full_size, state.groups[group].size);
}

/// Returns false for want of memory, and may then be tried again.
bool fire_wave(WorldState& state, const PendingWave& wave, std::uint32_t attempt) {
    std::uint32_t group = survivors_of(state, wave);
    GroupSpec pack = wave.pack;
    if (group != none) pack.size -= std::min(pack.size, state.groups[group].size + state.groups[group].away);
    pack.size = std::min(pack.size, room_under_caps(state, pack.species));
    const auto circuit =
        store_circuit(state.waypoints, state.wave_circuits.part(pack.circuit.first, pack.circuit.count));
    if (!circuit || !make_room_for(state, pack.species, pack.size, 1) ||
        !state.raids.reserve_more(wave.toward ? 1 : 0))
        return false;
    Random random = stream_for_next_group(state, attempt);
    const auto home = find_home(*state.ground, state.species_table[pack.species].passability, wave.den,
                                wave.radius, random);
    state.ledger.sources[wave.source - 1].stocked = true;
    ++state.counters.waves;
    pack.home = home.value_or(at_height(wave.den, 0));
    pack.size = home ? pack.size : 0;
    pack.radius = starting_radius(state, pack.species, pack.size);
    pack.circuit = *circuit;
    std::uint32_t leader = state.animals.awake();
    if (group != none) {
        make_up_wave(state, group, pack, random);
        leader = state.groups[group].size > 0
                     ? state.animals.slots().index_of(state.groups[group].first_member)
                     : none;
    } else if (pack.size > 0) {
        group = found_group(state, pack, "wave", random);
        state.groups[group].source = wave.source;
    }
    const Event event{.kind = EventKind::wave,
                      .species = pack.species,
                      .time = state.time(),
                      .position = at_height(wave.den, 0),
                      .detail = state.texts[wave.label]};
    if (group == none || leader == none) {
        static_cast<void>(state.events.append(event));
        return true;
    }
    report(state, leader, none, event);
    if (wave.toward) start_raid(state, group, pack.home, wave);
    return true;
}

void release_hourly_wave(WorldState& state, const PendingWave& wave) {
    const float late = state.hour - wave.hour.value_or(0);
    const bool is_time = late + (late < 0 ? 24.0F : 0) < hours_of_grace;
    bool& stocked = state.ledger.sources[wave.source - 1].stocked;
    if (!is_time && wave.repeats) stocked = false;
    if (is_time && !stocked && state.age() >= wave.at) fire_wave(state, wave, wave.source);
}

}  // namespace

bool add_waves(WorldState& state, const Population& population, std::uint16_t species) {
    for (const Wave& wave : population.waves) {
        const auto label = state.texts.add(
            wave.label.empty() ? "A " + population.species + " pack has appeared." : wave.label);
        const std::optional<Run> circuit = store_circuit(state.wave_circuits, population.circuit);
        prepare_ground(state, species, wave.den.centre);
        if (!label || !circuit) return false;
        const double timing = wave.hour ? 0 : wave.timing;
        PendingWave pending{
            .at = static_cast<std::uint64_t>(std::ceil(timing * state.tick_rate - 1e-6)),
            // The waves are the first entries of the ledger, in this order.
            .source = state.waves.size() + state.hourly_waves.size() + 1,
            .label = *label,
            .pack = {.species = species,
                     .traits = traits_of_wave(population, wave),
                     .size = wave.pack_size,
                     .respawn_delay = wave.repeat ? -1 : respawn_delay_of(population.stocking),
                     .circuit = *circuit},
            .den = wave.den.centre,
            .radius = wave.den.radius,
            .hour = wave.hour,
            .repeats = wave.repeat,
            .toward = wave.toward,
            .stay = wave.stay};
        if (wave.repeat && !wave.hour) pending.hour = static_cast<float>(state.skies.hour(timing));
        if (!(pending.hour ? state.hourly_waves : state.waves).append(pending)) return false;
    }
    return true;
}

void release_waves(WorldState& state) {
    for (; state.waves_fired < state.waves.size() && state.waves[state.waves_fired].at <= state.age();
         ++state.waves_fired) {
        const PendingWave& wave = state.waves[state.waves_fired];
        if (!state.ledger.sources[wave.source - 1].stocked && !fire_wave(state, wave, state.waves_fired))
            return;
    }
    for (const PendingWave& wave : state.hourly_waves) release_hourly_wave(state, wave);
}

}  // namespace veld
