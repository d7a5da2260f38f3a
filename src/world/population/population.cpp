// What the map stocks the world with: the first population, respawns and waves, under its caps.
#include "world/population/population.h"

#include <algorithm>

#include "base/sorting.h"
#include "ecology/homes.h"
#include "world/ops/capacity.h"
#include "world/ops/components.h"
#include "world/ops/events.h"
#include "world/ops/family.h"
#include "world/ops/membership.h"
#include "world/ops/tagging.h"
#include "world/ops/waking.h"
#include "world/population/arrivals.h"
#include "world/population/regions.h"
#include "world/population/rehoming.h"
#include "world/population/source_plans.h"
#include "world/population/waves.h"
#include "world/sense/sensing.h"

namespace veld {
namespace {

constexpr float never = -1;
/// Seconds after which a respawn that was in a player's view is tried again.
constexpr float second_look = 1;
/// The least seconds after which one that found no open ground is.
constexpr float second_search = 10;

void warn_homeless(std::vector<Warning>* warnings, const std::string& species, const Place& place) {
    if (warnings == nullptr) return;
    warnings->push_back(
        {"found no open ground for a group of " + in_quotes(species) + " here, so it is left out", place});
}

/// Returns whether the herd has had its turn: it has not if there was no ground for it.
bool stock_herd(WorldState& state, const SourcePlan& plan, std::uint32_t number,
                std::vector<Warning>* warnings) {
    const Source& source = plan.source;
    if (!source.enabled || !source.has_area()) return false;
    const std::optional<Run> circuit = store_circuit(state.waypoints, plan.circuit);
    Random random = stream_for_next_group(state, plan.number);
    const std::uint32_t size =
        std::min(random.whole(source.least, source.most), room_under_caps(state, source.species));
    if (size == 0) return true;
    const std::optional<Vec3> home = find_source_home(state, source, random);
    if (!home) warn_homeless(warnings, plan.population->species, plan.area_place);
    if (!home || !circuit || !make_room_for(state, source.species, size, 1)) return false;
    const std::uint32_t index = found_group(state,
                                            {source.species, plan.traits, size, source.respawn_delay, *home,
                                             starting_radius(state, source.species, size), *circuit},
                                            "start", random);
    Group& group = state.groups[index];
    group.source = number;
    // Groups that share a circuit start at different points of it.
    group.waypoint =
        static_cast<std::uint16_t>(plan.number * circuit->count / plan.population->stocking.groups);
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

void respawn(WorldState& state, std::uint32_t index) {
    Group& group = state.groups[index];
    group.respawn_at = state.after(group.respawn_delay);
    const Passability& body = state.species_table[group.species].passability;
    if (room_under_caps(state, group.species) == 0) return;
    const std::optional<Vec3> home = refill_place(state, index);
    if (!home) group.respawn_at = state.after(std::max(group.respawn_delay, second_search));
    if (!home || !make_room_for(state, group.species, 1, 0)) return;
    Random random(state.seed, state.last_id + 1, Purpose::group);
    const Vec3 place = member_place(*state.ground, body, *home, starting_radius(state, group.species, 1),
                                    random.whole(0, 15), 16, random);
    if (in_view(state, state.frame().point(place).spot(), 2 * body.radius)) {
        group.respawn_at = state.after(second_look);
        return;
    }
    wake_group(state, index, 0);
    constexpr float within_call = 40;  // Metres.
    adopt(state, add_member(state, index, place, {.kind = EventKind::spawn, .detail = "respawn"}),
          group.full_size, within_call);
    ++state.counters.respawns;
}

/// Reserves at once for all that the map can ever have, so that nothing grows later.
bool make_room_for_map(WorldState& state, const Map& map) {
    std::size_t animals = 0;
    std::size_t groups = map.animals.size();
    for (const PlacedGroup& placed : map.animals)
        animals += state.species_table[species_number(map, placed.species)].ambient ? 0 : placed.count;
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

bool schedule(WorldState& state, const Map& map) {
    state.cap = map.wildlife.cap;
    for (const Population& population : map.wildlife.populations) {
        const std::uint16_t species = species_number(map, population.species);
        if (!map.wildlife.enabled || state.species_table[species].ambient) continue;
        if (!add_waves(state, population, species) || !add_roamer(state, population, species) ||
            !state.caps.append({species, population.cap})) {
            return false;
        }
    }
    sort_range(state.waves, {}, [](const PendingWave& wave) { return std::pair(wave.at, wave.label); });
    return true;
}

Status populate(WorldState& state, const Map& map, std::vector<Warning>* warnings) {
    if (!make_room_for_map(state, map)) return out_of_memory();
    const std::vector<SourcePlan> plans = plan_sources(state, map, warnings);
    if (!state.ledger.sources.reserve(plans.size())) return out_of_memory();
    for (const SourcePlan& plan : plans) {
        Source& source = state.ledger.sources.push(plan.source);
        const std::uint32_t number = state.ledger.sources.size();
        if (source.kind == SourceKind::herd) source.stocked = stock_herd(state, plan, number, warnings);
        if (source.kind != SourceKind::placed) continue;
        const PlacedGroup& placed = map.animals[plan.number];
        const Result<std::uint32_t> group = add_placed_group(state, placed, source.species, "start");
        if (!group) return group.error();
        source.stocked = *group != none;
        if (source.stocked) {
            state.groups[*group].source = number;
        } else {
            warn_homeless(warnings, placed.species, placed.place);
        }
    }
    release_waves(state);
    if (Status stocked = stock_regions(state, map); !stocked) return stocked;
    return state.memory.refusals() == 0 ? Status() : out_of_memory();
}

Result<std::uint32_t> add_placed_group(WorldState& state, const PlacedGroup& placed, std::uint16_t species,
                                       std::string_view why) {
    if (!make_room_for(state, species, placed.count, 1) || !state.events.reserve_more(placed.count) ||
        !state.waypoints.reserve_more(placed.circuit.size()) ||
        !state.host_data.reserve(placed.tags.empty() ? 0 : state.animals.capacity())) {
        return out_of_memory();
    }
    const auto home = find_placed_home(*state.ground, state.species_table[species].passability, placed);
    if (!home) return none;
    const Result<std::uint32_t> brain_override =
        state.overrides.add({.tags = placed.tags}, state.species_table, state.registry);
    if (!brain_override) return brain_override.error();

    Random random = stream_for_next_group(state);
    return found_group(state,
                       {species, placed.traits, placed.count, placed.respawn ? placed.respawn_delay : never,
                        *home, placed.radius, store_circuit(state.waypoints, placed.circuit).value_or(Run()),
                        GroupLifetime::settled, *brain_override},
                       why, random);
}

void update_population(WorldState& state) {
    Buffer<std::uint32_t>& depleted = state.depleted_groups;
    for (std::uint32_t at = depleted.size(); at-- > 0;) {
        const std::uint32_t index = depleted[at];
        Group& group = state.groups[index];
        if (state.now < group.respawn_at) continue;
        shed_surplus(group);
        if (group.size < group.full_size) respawn(state, index);
        if (state.groups[index].size == state.groups[index].full_size) depleted.remove_unordered(at);
    }
    admit_arrivals(state);
    release_waves(state);
}

}  // namespace veld
