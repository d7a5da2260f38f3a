// The values that several parts of the C API pass, in both of their forms.
#pragma once

#include <span>

#include "boundary.h"
#include "objects.h"
#include "veld/axes.h"

namespace veld::api {

inline Vec2 from_c(VeldVec2 v) {
    return {v.x, v.z};
}
inline VeldVec2 to_c(Vec2 v) {
    return {v.x, v.z};
}
inline Vec3 from_c(VeldVec3 v) {
    return {v.x, v.y, v.z};
}
inline VeldVec3 to_c(Vec3 v) {
    return {v.x, v.y, v.z};
}
inline Bounds from_c(VeldBounds box) {
    return {from_c(box.low), from_c(box.high)};
}
inline VeldBounds to_c(Bounds box) {
    return {to_c(box.low), to_c(box.high)};
}
inline AnimalHandle from_c(VeldAnimalHandle handle) {
    return {handle.index, handle.generation};
}
inline VeldAnimalHandle to_c(AnimalHandle handle) {
    return {handle.index, handle.generation};
}
inline ActorHandle from_c(VeldActorHandle handle) {
    return {handle.index, handle.generation};
}
inline VeldActorHandle to_c(ActorHandle handle) {
    return {handle.index, handle.generation};
}

inline VeldPassability to_c(const Passability& body) {
    return {body.radius, body.height,       body.step_up,      body.drop,
            body.slope,  body.wading_depth, flag(body.forest), body.least_depth};
}
inline VeldTraits to_c(const Traits& traits) {
    return {traits.move_speed,  traits.flee_speed, traits.alert_radius,
            traits.roam_radius, traits.aggression, traits.flight_height};
}
inline VeldPreferences to_c(const PlacementSettings& likes) {
    return {likes.cover, likes.fringe, likes.relief, likes.room, likes.shore};
}
inline VeldParty to_c(const Party& party) {
    return {to_c(party.animal), to_c(party.actor), party.id, party.user};
}
inline Interval from_c(VeldBand band) {
    return {band.low, band.high};
}
inline VeldBand to_c(Interval band) {
    return {band.low, band.high};
}

inline std::vector<Vec2> read_points(const VeldVec2* points, std::uint32_t count, const char* key) {
    std::vector<Vec2> read;
    read_array(points, sizeof(VeldVec2), count, key, read, [](VeldVec2 point) { return from_c(point); });
    return read;
}

inline World& world_of(VeldWorld* world) {
    return need(world, "world").world;
}
inline const World& world_of(const VeldWorld* world) {
    return need(world, "world").world;
}
inline Map& map_of(VeldMap* map) {
    return need(map, "map").map;
}
inline const Map& map_of(const VeldMap* map) {
    return need(map, "map").map;
}

inline std::uint16_t species_index(const VeldWorld* world, std::uint32_t species) {
    check_index(species, need(world, "world").species.size(), "species");
    return static_cast<std::uint16_t>(species);
}

/// Null has none.
inline std::span<const CustomBehaviour> list_of(const VeldBehaviours* behaviours) {
    return behaviours == nullptr ? std::span<const CustomBehaviour>() : behaviours->list;
}

/// For a call whose one result is the text that `make` returns.
template <class Make>
VeldStatus give_bytes(VeldBytes** bytes, const char* key, VeldError* error, const Make& make) {
    return guard(error, [&] {
        VeldBytes*& result = output(bytes, key);
        result = new VeldBytes{make()};
    });
}

const Species& species_named(std::span<const Species> known, const char* name);
std::vector<Parameter> read_parameters(const VeldParameter* parameters, std::uint32_t count, const char* key);
Roaming read_roaming(const VeldRoaming* roaming);
BiotaSettings params_of(const VeldBiotaSettings* settings);
Axes read_axes(const VeldAxes* axes);
/// In the world's own buffer, which the next call fills again.
std::vector<Carcass>& carcasses_of(VeldWorld* world);
VeldEvent event_of(const Event& event);
Feature read_feature(const VeldFeature* feature);
/// Its points and name are lent. `size` is that of the caller's struct.
VeldFeature feature_of(const Feature& feature, std::uint32_t size);
PlacedGroup read_group(std::span<const Species> known, const char* species, const VeldGroup* group);

}  // namespace veld::api
