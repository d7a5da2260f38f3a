// What the map stocks the world with: the first population, respawns and waves, under its caps.
#include <algorithm>
#include <numeric>

#include "ecology/homes.h"
#include "ecology/placement.h"
#include "ground/open_ground.h"
#include "world/phases.h"

namespace veld {
namespace {

constexpr float never = -1;
/// Seconds after which a respawn that was in a player's view is tried again.
constexpr float second_look = 1;

std::uint16_t index_of(const Map& map, const std::string& species) {
    return static_cast<std::uint16_t>(map.find_species(species) - map.species.data());
}

Random stream_for_next_group(const WorldState& state, std::uint32_t attempt = 0) {
    return {state.seed, std::uint64_t{attempt} << 32U | state.groups.size(), Purpose::group};
}

float respawn_delay_of(const Stocking& stocking) {
    return stocking.respawn ? stocking.respawn_delay : never;
}

void warn_homeless(std::vector<Warning>* warnings, const std::string& species, const Place& place) {
    if (warnings == nullptr) return;
    warnings->push_back(
        {"found no open ground for a group of " + in_quotes(species) + " here, so it is left out", place});
}

/// Where these points lie in `store`, to which they are added unless they are there.
std::optional<Run> store_circuit(Buffer<Vec2>& store, std::span<const Vec2> points) {
    if (points.empty()) return Run{};
    const auto same = [](Vec2 a, Vec2 b) { return a.x == b.x && a.z == b.z; };
    const auto first =
        static_cast<std::uint32_t>(std::ranges::search(store, points, same).begin() - store.begin());
    if (first == store.size() && !store.append(points)) return std::nullopt;
    return Run{first, static_cast<std::uint32_t>(points.size())};
}

void stock(WorldState& state, const Map& map, const Population& population, std::uint16_t species,
           std::vector<Warning>* warnings) {
    const std::vector<SpawnArea> areas = spawn_areas_for(map, *state.ground, population, warnings);
    const Stocking& stocking = population.stocking;
    const std::optional<Run> circuit = store_circuit(state.waypoints, population.circuit);
    for (std::uint32_t number = 0; number < stocking.groups && !areas.empty() && circuit; ++number) {
        const SpawnArea& area = areas[number % areas.size()];
        Random random = stream_for_next_group(state, number);
        const std::uint32_t size = std::min(random.whole(stocking.group_size_min, stocking.group_size_max),
                                            room_under_caps(state, species));
        if (size == 0) return;
        const auto home =
            find_home(*state.ground, state.breeds[species].passability, area.centre, area.radius, random);
        if (!home) {
            warn_homeless(warnings, population.species, area.place);
        } else if (make_room_for(state, species, size, 1)) {
            const std::uint32_t group =
                found_group(state,
                            {species, population.traits, size, respawn_delay_of(stocking), *home,
                             starting_radius(state, species, size), *circuit},
                            "start", random);
            // Groups that share a circuit start at different points of it.
            state.groups[group].waypoint =
                static_cast<std::uint16_t>(number * circuit->count / stocking.groups);
        }
    }
}

bool add_waves(WorldState& state, const Population& population, std::uint16_t species) {
    for (const Wave& wave : population.waves) {
        const auto label = state.texts.add(
            wave.label.empty() ? "A " + population.species + " pack has appeared." : wave.label);
        const std::optional<Run> circuit = store_circuit(state.wave_circuits, population.circuit);
        prepare_ground(state, species, wave.den.centre);
        if (!label || !circuit) return false;
        Founding pack{.species = species,
                      .traits = population.traits,
                      .size = wave.pack_size,
                      .respawn_delay = respawn_delay_of(population.stocking),
                      .circuit = *circuit};
        pack.traits.roam_radius = std::max(pack.traits.roam_radius, wave.den.radius);
        const auto at = static_cast<Tick>(std::ceil(wave.timing * state.tick_rate - 1e-6));
        if (!state.waves.append({at, *label, pack, wave.den.centre, wave.den.radius})) return false;
    }
    return true;
}

bool add_roamer(WorldState& state, const Population& population, std::uint16_t species) {
    if (!population.roaming || !population.enabled) return true;
    const Roaming& roaming = *population.roaming;
    prepare_ground(state, species, state.ground->bounds().low);
    return state.roamers.append({species,
                                 population.traits,
                                 population.stocking,
                                 names_of(roaming.around),
                                 roaming.light,
                                 roaming.most,
                                 roaming.interval,
                                 {roaming.nearest, roaming.farthest},
                                 roaming.leave,
                                 roaming.open_range,
                                 roaming.notice}) &&
           state.newcomers.reserve(state.roamers.size());
}

void release_waves(WorldState& state) {
    for (; state.waves_fired < state.waves.size() && state.waves[state.waves_fired].at <= state.now;
         ++state.waves_fired) {
        const PendingWave& wave = state.waves[state.waves_fired];
        Founding pack = wave.pack;
        pack.size = std::min(pack.size, room_under_caps(state, pack.species));
        const auto circuit =
            store_circuit(state.waypoints, state.wave_circuits.part(pack.circuit.first, pack.circuit.count));
        if (!circuit || !make_room_for(state, pack.species, pack.size, 1)) return;
        Random random = stream_for_next_group(state, state.waves_fired);
        const auto home =
            find_home(*state.ground, state.breeds[pack.species].passability, wave.den, wave.radius, random);
        const Event event{.kind = EventKind::wave,
                          .species = pack.species,
                          .time = state.time(),
                          .position = at_height(wave.den, 0),
                          .detail = state.texts[wave.label]};
        ++state.counters.waves;
        if (!home || pack.size == 0) {
            static_cast<void>(state.events.append(event));
            continue;
        }
        pack.home = *home;
        pack.radius = starting_radius(state, pack.species, pack.size);
        pack.circuit = *circuit;
        const std::uint32_t leader = state.animals.awake();
        found_group(state, pack, "wave", random);
        report(state, leader, none, event);
    }
}

void respawn(WorldState& state, std::uint32_t index) {
    Group& group = state.groups[index];
    group.respawn_at = state.after(group.respawn_delay);
    const Passability& body = state.breeds[group.species].passability;
    // Its home may have been built over.
    const auto home = nearest_open(*state.ground, body, state.frame().metres(group.home),
                                   state.search_spacing(), group.traits.roam_radius);
    if (!home || room_under_caps(state, group.species) == 0 || !make_room_for(state, group.species, 1, 0))
        return;
    Random random(state.seed, state.last_id + 1, Purpose::group);
    const Vec3 place = member_place(*state.ground, body, *home, starting_radius(state, group.species, 1),
                                    random.whole(0, 15), 16, random);
    if (in_view(state, state.frame().point(place).spot(), 2 * body.radius)) {
        group.respawn_at = state.after(second_look);
        return;
    }
    rouse(state, index, 0);
    add_member(state, index, place, {.kind = EventKind::spawn, .detail = "respawn"});
    ++state.counters.respawns;
}

/// Reserves at once for all that the map can ever have, so that nothing grows later.
bool make_room_for_map(WorldState& state, const Map& map) {
    std::size_t animals = 0;
    std::size_t groups = map.animals.size();
    for (const PlacedGroup& placed : map.animals)
        animals += state.breeds[index_of(map, placed.species)].ambient ? 0 : placed.count;
    for (const Population& population : map.wildlife.populations) {
        if (!map.wildlife.enabled || map.find_species(population.species)->ambient()) continue;
        const std::size_t stocked = population.enabled ? population.stocking.groups : 0;
        const std::size_t roaming = population.roaming ? population.roaming->most : 0;
        animals += stocked * population.stocking.group_size_max + roaming;
        groups += stocked + population.waves.size() + roaming;
        for (const Wave& wave : population.waves) animals += wave.pack_size;
    }
    return make_room(state, animals, groups, 0) && state.events.reserve(animals);
}

}  // namespace

std::uint32_t room_under_caps(const WorldState& state, std::uint16_t species) {
    const std::uint32_t all = std::accumulate(state.away.begin(), state.away.end(), state.animals.size());
    std::uint32_t room = state.cap - std::min(state.cap, all);
    for (const Cap& cap : state.caps) {
        if (cap.species == species)
            room = std::min(room, cap.most - std::min(cap.most, state.alive[species] + state.away[species]));
    }
    return room;
}

bool schedule(WorldState& state, const Map& map) {
    state.cap = map.wildlife.cap;
    for (const Population& population : map.wildlife.populations) {
        const std::uint16_t species = index_of(map, population.species);
        if (!map.wildlife.enabled || state.breeds[species].ambient) continue;
        if (!add_waves(state, population, species) || !add_roamer(state, population, species) ||
            !state.caps.append({species, population.cap})) {
            return false;
        }
    }
    std::ranges::sort(state.waves, {},
                      [](const PendingWave& wave) { return std::pair(wave.at, wave.label); });
    return true;
}

Status populate(WorldState& state, const Map& map, std::vector<Warning>* warnings) {
    if (!make_room_for_map(state, map)) return out_of_memory();
    for (const Population& population : map.wildlife.populations) {
        const std::uint16_t species = index_of(map, population.species);
        if (map.wildlife.enabled && population.enabled && !state.breeds[species].ambient)
            stock(state, map, population, species, warnings);
    }
    for (const PlacedGroup& placed : map.animals) {
        const std::uint16_t species = index_of(map, placed.species);
        if (state.breeds[species].ambient) continue;
        const Result<std::uint32_t> group = add_placed_group(state, placed, species, "start");
        if (!group) return group.error();
        if (*group == none) warn_homeless(warnings, placed.species, placed.place);
    }
    release_waves(state);
    if (Status stocked = stock_regions(state, map); !stocked) return stocked;
    return state.memory.refusals() == 0 ? Status() : out_of_memory();
}

Result<std::uint32_t> add_placed_group(WorldState& state, const PlacedGroup& placed, std::uint16_t species,
                                       std::string_view why) {
    if (!make_room_for(state, species, placed.count, 1) || !state.events.reserve_more(placed.count) ||
        !state.waypoints.reserve_more(placed.circuit.size()) ||
        !state.charges.reserve(placed.tags.empty() ? 0 : state.animals.capacity())) {
        return out_of_memory();
    }
    const auto home = find_placed_home(*state.ground, state.breeds[species].passability, placed);
    if (!home) return none;
    const Result<std::uint32_t> fitting =
        state.fittings.add({.tags = placed.tags}, state.breeds, state.repertoire);
    if (!fitting) return fitting.error();

    Random random = stream_for_next_group(state);
    const std::uint32_t group =
        found_group(state,
                    {species, placed.traits, placed.count, placed.respawn ? placed.respawn_delay : never,
                     *home, placed.radius, store_circuit(state.waypoints, placed.circuit).value_or(Run())},
                    why, random);
    each_member(state.animals, state.groups[group], [&](std::uint32_t row) {
        const std::uint32_t slot = state.animals.mind[row].slot;
        if (*fitting == 0 || !make_charge(state, slot)) return;
        state.charges[slot].fitting = *fitting;
        state.animals.tags[row] = tags_of(state, row);
    });
    return group;
}

void replenish(WorldState& state) {
    Buffer<std::uint32_t>& depleted = state.depleted_groups;
    for (std::uint32_t at = depleted.size(); at-- > 0;) {
        const std::uint32_t index = depleted[at];
        if (state.now < state.groups[index].respawn_at) continue;
        respawn(state, index);
        if (state.groups[index].size == state.groups[index].full_size) depleted.remove_unordered(at);
    }
    release_waves(state);
}

}  // namespace veld
