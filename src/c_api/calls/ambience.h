// Birds, critters, and the host's fog of war.
#pragma once

#include <cmath>

#include "c_api/objects.h"

namespace veld::c_api {

inline Status map_add_critter(VeldMap& map, const char* species, CritterTrigger trigger) {
    const Species* known = map.cpp.find_species(species);
    if (known == nullptr || !known->critter) return expected({"species"}, "a species with a `critter` block");
    trigger.species = species;
    map.cpp.critters.push_back(std::move(trigger));
    return {};
}

inline Status map_add_waypoint(VeldMap& map, Vec2 position, float height) {
    if (!std::isfinite(position.x + position.z)) return expected({"position"}, "finite coordinates");
    if (!std::isfinite(height)) return expected({"height"}, "a finite number");
    map.cpp.waypoints.push_back({position, as_cpp<std::optional<float>>(height)});
    return {};
}

inline std::span<const Variant> map_variants(const VeldMap& map, std::uint16_t species) {
    const std::optional<Critter>& critter = map.cpp.species[species].critter;
    return critter ? critter->variants : std::span<const Variant>();
}

inline auto ambience_create(const VeldMap& map, const VeldWorld& world) {
    std::vector<Warning> warnings;
    return then(Ambience::create(map.cpp, world.cpp, &warnings),
                [&](Ambience ambience) { return VeldAmbience{std::move(ambience), lines_of(warnings)}; });
}

inline auto ambience_add_critter(VeldAmbience& ambience, const VeldWorld& world, const char* species,
                                 CritterTrigger trigger) {
    trigger.species = species;
    return ambience.cpp.add_critter(world.cpp, trigger);
}

inline auto ambience_visible_creatures(VeldAmbience& ambience, VeldVisibilityHook is_visible, void* user) {
    std::pair fog(is_visible, user);
    const auto ask = [](void* given, Vec3 position) {
        const auto [hook, hook_user] = *static_cast<decltype(fog)*>(given);
        const auto at = as_c<VeldVec3>(position);
        return hook(hook_user, &at) != 0;
    };
    return ambience.cpp.visible_creatures({is_visible == nullptr ? nullptr : +ask, &fog});
}

}  // namespace veld::c_api
