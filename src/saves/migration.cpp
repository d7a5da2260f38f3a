// Lets a player's save outlive a patch to the map or its species.
#include "saves/migration.h"

#include <map>

#include "behaviour/orders.h"
#include "ground/open_ground.h"
#include "saves/reconciling.h"
#include "world/host/derived.h"
#include "world/host/species_reload.h"
#include "world/ops/capacity.h"
#include "world/ops/components.h"
#include "world/ops/crossing.h"
#include "world/population/source_plans.h"

namespace veld {
namespace {

constexpr const char* terrain_setting = "the terrain";
/// Metres from the surface within which a walker is on it.
constexpr double on_the_surface = 0.5;

std::string roaming_setting(std::string_view species) {
    return "the roaming of " + in_quotes(species);
}

std::string cap_setting(std::string_view species) {
    return "the cap on " + in_quotes(species);
}

void renumber_species(WorldState& state, const SaveHeader& header, Changes& changes) {
    std::vector<std::uint16_t> numbers;
    std::vector<Traits> before;
    for (const SavedSpecies& saved : header.species) {
        const std::optional<std::uint16_t> found = state.species_table.find(saved.id);
        numbers.push_back(found && !state.species_table[*found].ambient ? *found : no_species);
        before.push_back(saved.traits);
    }
    drop_lost_species(state, header, numbers, changes);
    renumber_groups(state, numbers, before);
}

/// A behaviour that is new starts with zeros, and the notes of one that is gone are dropped.
bool renumber_memory(WorldState& state, const SaveHeader& header) {
    const std::vector<BehaviourState> saved(state.behaviour_memory.begin(), state.behaviour_memory.end());
    const std::size_t before = header.behaviours.size();
    const std::size_t slots = before > 0 ? saved.size() / before : 0;
    state.behaviour_memory.clear();
    if (!state.behaviour_memory.resize(slots * state.registry.custom().size())) return false;
    for (const Behaviour& behaviour : state.registry.custom()) {
        const auto old = static_cast<std::size_t>(std::ranges::find(header.behaviours, behaviour.name) -
                                                  header.behaviours.begin());
        for (std::uint32_t slot = 0; slot < slots && old < before; ++slot)
            state.memory_of(slot)[behaviour.custom] = saved[slot * before + old];
    }
    return true;
}

/// Positions are held from the map's corner, which has moved.
void move_to_new_origin(WorldState& state, const SaveHeader& header) {
    const Frame old_frame(header.origin);
    const auto moved = [&](Fixed2 at) { return state.frame().spot(old_frame.metres(at)); };
    const auto move = [&](std::int32_t& x, std::int32_t& z) {
        const Fixed2 at = moved({x, z});
        x = at.x;
        z = at.z;
    };
    for (Group& group : state.groups) {
        move(group.home.x, group.home.z);
        group.centre = moved(group.centre);
        group.alarm = moved(group.alarm);
        group.origin = moved(group.origin);
        GroupMind::each_place(group.mind, [&](Fixed2& at) { at = moved(at); });
    }
    Actors& actors = state.actors;
    for (std::uint32_t index = 0; index < actors.size(); ++index) {
        move(actors.x[index], actors.z[index]);
        actors.records[index].last_spot = actors.spot(index);
        actors.records[index].has_searched = false;
    }
    Animals& animals = state.animals;
    for (std::uint32_t index = 0; index < animals.size(); ++index) {
        const PositionSample before = PositionSample::at(animals.spot(index));
        move(animals.x[index], animals.z[index]);
        animals.records[index].history.shift(before, PositionSample::at(animals.spot(index)));
    }
    for (CarcassRecord& carcass : state.carcasses) move(carcass.at.x, carcass.at.z);
    for (const SignKind kind : sign_kinds) {
        for (SignRecord& sign : state.signs.ring(kind).all()) move(sign.at.x, sign.at.z);
    }
    state.forage.clear();
}

/// Returns whether any was off it.
bool bring_onto_map(WorldState& state) {
    Animals& animals = state.animals;
    bool any = false;
    for (std::uint32_t index = 0; index < animals.size(); ++index) {
        const Fixed2 at = state.frame().spot(from_above(onto_map(state, state.position(index))));
        if (at == animals.spot(index) || animals.has(index, flag::hosted)) continue;
        animals.x[index] = at.x;
        animals.z[index] = at.z;
        any = true;
    }
    return any;
}

/// Returns whether the terrain is among them.
bool note_settings(const WorldState& state, const SaveHeader& header, bool new_bounds, Changes& changes) {
    std::map<std::string, std::pair<std::uint64_t, std::uint64_t>> hashes;
    for (const SavedSetting& setting : header.settings) hashes[setting.name].first = setting.hash;
    for (const SavedSetting& setting : settings_of(state)) hashes[setting.name].second = setting.hash;
    const bool terrain = hashes[terrain_setting].first != hashes[terrain_setting].second;
    if (terrain && !new_bounds)
        changes.note(
            "the terrain has changed, and animals that stood where they may not have been moved clear");
    hashes.erase(terrain_setting);
    // The loss of a species has a warning of its own.
    for (const SavedSpecies& species : header.species) {
        if (state.species_table.find(species.id)) continue;
        hashes.erase(roaming_setting(species.id));
        hashes.erase(cap_setting(species.id));
    }
    for (const auto& [name, both] : hashes) {
        if (both.first != both.second) changes.note(setting_changed(name));
    }
    return terrain;
}

void note_species(const WorldState& state, const SaveHeader& header, Changes& changes) {
    std::vector<bool> in_use(state.species_table.size());
    for (const Group& group : state.groups) {
        if (group.lifetime != GroupLifetime::disbanded) in_use[group.species] = true;
    }
    for (const Counted& kind : state.regions.counted) in_use[kind.species] = true;
    for (const SavedSpecies& saved : header.species) {
        const std::optional<std::uint16_t> species = state.species_table.find(saved.id);
        if (!species || !in_use[*species]) continue;
        const bool changed = header.simulation == simulation_version
                                 ? state.species_hashes[*species] != saved.hash
                                 : hash_of(state.species_table[*species].traits) != hash_of(saved.traits);
        if (changed) changes.note("the species " + in_quotes(saved.id) + species_changed);
    }
}

/// Whether an animal is somewhere, or in some condition, that the map does not allow.
bool is_misfit(const WorldState& state, std::uint32_t index) {
    const SpeciesRuntime& spec = state.species_of(index);
    const Animals& animals = state.animals;
    if (animals.records[index].health > spec.body.health) return true;
    if (animals.has(index, flag::airborne)) return !spec.body.flies;
    const Vec3 at = state.position(index);
    const Surface surface = state.ground->surface(at);
    if (animals.has(index, flag::hosted) || !surface.loaded || jump_of(state, index) != nullptr) return false;
    return !state.ground->is_open(spec.swimming, at) ||
           (!spec.aloft() && !(spec.floats() && animals.is_afloat(index)) &&
            std::abs(surface.height - at.y) > on_the_surface);
}

/// Whether the map's own terrain, and not an edit made in play, leaves a walker's or a swimmer's home with no
/// open ground near it.
bool has_closed_a_home(WorldState& state, const Map& map) {
    constexpr double slack = 3;  // Metres.
    const auto is_closed = [&](const Ground& ground, const Group& group) {
        const SpeciesRuntime& spec = state.species_table[group.species];
        return group.source != 0 && !spec.body.flies &&
               !nearest_open(ground, spec.passability, state.frame().metres(group.home),
                             state.search_spacing(), slack);
    };
    const auto is_closed_now = [&](const Group& group) { return is_closed(*state.ground, group); };
    if (state.own_ground || std::ranges::none_of(state.groups, is_closed_now)) return false;
    Heightfield unedited(state.memory);
    return unedited.load(map.terrain) && std::ranges::any_of(state.groups, [&](const Group& group) {
               return is_closed_now(group) && is_closed(unedited, group);
           });
}

/// For a save from another simulation version, in which nothing shows that the map has changed. The animals
/// carry on, but trust nothing that they have learnt of the ground.
void distrust_ground(WorldState& state) {
    bool any_misfit = false;
    for (std::uint32_t index = 0; index < state.animals.size(); ++index) {
        state.animals.clear[index] = 0;
        any_misfit = any_misfit || is_misfit(state, index);
    }
    if (any_misfit) take_up_new_rules(state);
}

}  // namespace

Status renumber(WorldState& state, const SaveHeader& header, Changes& changes) {
    if (!renumber_memory(state, header)) return out_of_memory();
    renumber_species(state, header, changes);
    for (std::uint32_t index = 0; index < state.animals.size(); ++index) {
        if (!add_components(state, index)) return out_of_memory();
        // Its rows may be fewer now, or others.
        std::uint8_t& rule = state.animals.records[index].rule;
        const bool other_version = header.simulation != simulation_version;
        if (rule != order_rule && rule != raid_rule &&
            (other_version || rule >= state.brain(index).rules.count))
            rule = no_rule;
        if (other_version) state.animals.records[index].goal_rule = no_rule;
    }
    return {};
}

Vec3 onto_map(const WorldState& state, Vec3 at) {
    const Bounds map = state.ground->bounds();
    if (contains(map, from_above(at))) return at;
    const Bounds inside =
        grown(map, -std::min({1.0, (map.high.x - map.low.x) / 4, (map.high.z - map.low.z) / 4}));
    return {std::clamp(at.x, inside.low.x, inside.high.x), at.y,
            std::clamp(at.z, inside.low.z, inside.high.z)};
}

std::uint64_t rules_and_ground(const WorldState& state) {
    return state.own_ground ? hash_of(state.rules(), state.own_ground->content_hash()) : state.rules();
}

std::vector<SavedSetting> settings_of(const WorldState& state) {
    const SettingHashes& parts = state.setting_parts;
    std::vector<SavedSetting> settings{
        {terrain_setting, hash_of(parts.terrain, state.own_ground ? state.own_ground->content_hash() : 0)},
        {clock_setting, parts.clock},
        {weather_setting, parts.weather},
        {"the cosmetic flocks", parts.cosmetic},
        {"the forage", hash_of(state.forage.rules())},
        {"the simulation radii", hash_of(state.near_radius, state.far_radius)},
        {"the cap on all animals", state.cap},
        {"the regions' migration", hash_of(state.migration)},
        {"the length of the year", hash_of(state.year_seconds)}};
    for (const Cap& cap : state.caps) {
        if (cap.most != Population().cap)
            settings.push_back({cap_setting(state.species_table.id(cap.species)), hash_of(cap.most)});
    }
    for (const Roamer& roamer : state.roamers) {
        settings.push_back({roaming_setting(state.species_table.id(roamer.species)),
                            hash_of(roamer.around, roamer.light, roamer.most, roamer.interval,
                                    roamer.distance, roamer.leave, roamer.open_range, roamer.notice)});
    }
    return settings;
}

Status fit_to_map(WorldState& state, const Map& map, const SaveHeader& header, Changes& changes) {
    const bool edited = header.rules != rules_and_ground(state);
    const bool has_ledger = header.simulation > 1;
    if (!edited && has_ledger) return {};
    const Bounds land = state.ground->bounds();
    const bool new_origin = length(header.origin - state.frame().origin()) > 0;
    if (new_origin) move_to_new_origin(state, header);
    const bool displaced = (edited && bring_onto_map(state)) || new_origin;
    if (displaced) derive(state);
    const bool new_bounds = displaced || (has_ledger && length(header.size - (land.high - land.low)) > 0);
    if (new_bounds) changes.note(bounds_changed);

    const std::vector<SourcePlan> plans = plan_sources(state, map, nullptr);
    if (!has_ledger && !infer_ledger(state, header, plans, edited, changes)) return out_of_memory();
    if (!edited) return {};
    // Another version may hash the same map differently, so only what it shows of a change is told.
    const bool comparable = header.simulation == simulation_version;
    const bool new_terrain = comparable && note_settings(state, header, new_bounds, changes);
    if (comparable) note_species(state, header, changes);
    if (!reconcile_sources(state, plans, changes)) return out_of_memory();
    if (Status counted = reconcile_counts(state, map, header, changes); !counted) return counted;
    // The shipped species change from one version to the next, which is no reason to start afresh.
    const bool as_it_was = !comparable && changes.warnings().empty() && !has_closed_a_home(state, map);
    if (!comparable) note_species(state, header, changes);
    if (as_it_was) {
        distrust_ground(state);
        return {};
    }
    state.newcomers.clear();
    take_up_new_rules(state);
    if (new_terrain || !comparable) reconcile_homes(state, changes);
    return {};
}

}  // namespace veld
