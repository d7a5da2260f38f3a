// What two machines compare to know that they have the same map.
#include "base/hasher.h"
#include "map/reflection.h"
#include "species/ambient.h"

namespace veld {

std::vector<WorldSpecies> for_a_world(std::span<const Species> all) {
    std::vector<WorldSpecies> needed;
    needed.reserve(all.size());
    for (const Species& species : all)
        needed.push_back({species, species.ambient(), sought_by_ambient(species)});
    return needed;
}

std::uint64_t hash_of_setting(const Map& map) {
    const Wildlife& wildlife = map.wildlife;
    std::uint64_t hash =
        hash_of(map.terrain, std::uint64_t{map.ground ? 1U : 0U}, map.clock, map.weather, wildlife.enabled,
                wildlife.near_simulation_radius, wildlife.far_simulation_radius, wildlife.cap,
                wildlife.populations, map.animals);
    hash = hash_of(hash, map.forage, map.regions, map.signs);
    if (const std::optional<ClimateGrid>& grid = map.regions.climate) {
        for (const BiotaParam& param : biota_params(map.regions.biota)) hash = hash_of(hash, param.value);
        for (const CellClimate& cell : grid->climate.cells)
            hash = hash_of(hash, cell.temperature, cell.moisture, cell.biome);
        for (const GridPlace place : grid->places) hash = hash_of(hash, place.x, place.z);
    }
    for (const CustomBehaviour& behaviour : map.behaviours)
        hash = hash_of(hash, behaviour.name, behaviour.parameters);
    return hash;
}

SettingHashes hashes_of_parts(const Map& map) {
    SettingHashes hashes{hash_of(map.terrain), hash_of(map.clock), hash_of(map.weather)};
    // A sum, so that their order does not count.
    const auto add_cosmetic = [&](const auto& entries) {
        for (const auto& entry : entries)
            hashes.cosmetic += map.find_species(entry.species)->ambient() ? hash_of(entry) : 0;
    };
    add_cosmetic(map.wildlife.populations);
    add_cosmetic(map.animals);
    return hashes;
}

namespace {

/// Takes a `Look` or a `FormLook`.
std::uint64_t with_solid_look(std::uint64_t hash, const auto& look) {
    hash = hash_of(hash, look.proportions, look.parts);
    for (const HitPose& pose : look.hit_shape) {
        if (pose.fitted) continue;
        hash = hash_of(hash, pose.clip, pose.neck, pose.head);
        for (const HitCapsule& capsule : pose.capsules)
            hash = hash_of(hash, capsule.part, capsule.from, capsule.to, capsule.width);
    }
    return hash;
}

}  // namespace

std::uint64_t content_hash(const Map& map) {
    std::uint64_t hash = hash_of(hash_of_setting(map), for_a_world(map.species), map.wildlife.seed, map.unit);
    if (map.ground) hash = hash_of(hash, map.ground->content_hash());
    for (const ScriptedActor& actor : map.staging.actors) hash = hash_of(hash, actor.kind, actor.position);
    // Rays hit the shape that a look gives.
    for (const Species& species : map.species) {
        if (species.ambient()) continue;
        const Look& look = species.look;
        hash = with_solid_look(hash_of(hash, look.plan), look);
        for (const FormLook* form : {&look.female, &look.male, &look.young})
            hash = with_solid_look(hash, *form);
    }
    return hash;
}

}  // namespace veld
