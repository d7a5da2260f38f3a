// Reading what a map holds.
#include "convert.h"

using namespace veld;
using namespace veld::api;

namespace {

static_assert(constant(ActorKind::marker) == VELD_ACTOR_KIND_MARKER);
static_assert(sizeof(Vec2) == sizeof(VeldVec2), "a feature's points are lent as they lie");

}  // namespace

VeldFeature veld::api::feature_of(const Feature& feature, std::uint32_t size) {
    const Shape& shape = feature.shape;
    return {.size = std::min<std::uint32_t>(size, sizeof(VeldFeature)),
            .kind = constant(feature.kind),
            .shape = constant(shape.kind),
            .point_count = static_cast<std::uint32_t>(shape.points.size()),
            .points = reinterpret_cast<const VeldVec2*>(shape.points.data()),
            .radii = to_c(shape.radii),
            .rotation = shape.rotation,
            .width = shape.width,
            .has_height = flag(feature.height.has_value()),
            .open = flag(feature.open),
            .height = feature.height.value_or(0),
            .depth = feature.depth,
            .edge = feature.edge,
            .crown = to_c(feature.crown),
            .name = feature.name.c_str(),
            .dig = flag(feature.dig)};
}

VeldStatus veld_map_info(const VeldMap* map, VeldMapInfo* info, uint32_t size, VeldError* error) {
    return guard(error, [&] {
        const Map& own = map_of(map);
        const Terrain& land = own.terrain;
        const Bounds bounds =
            own.ground ? own.ground->bounds()
                       : Bounds{land.origin, {land.origin.x + land.size.x, land.origin.z + land.size.z}};
        write_struct(
            info, size,
            {text_of(own.id), text_of(own.name), to_c(bounds), land.cell, own.unit, own.wildlife.seed},
            "info");
    });
}

VeldStatus veld_map_features(const VeldMap* map, VeldFeature* features, uint32_t stride, uint32_t capacity,
                             uint32_t* count, VeldError* error) {
    const auto convert = [&](const Feature& feature) { return feature_of(feature, stride); };
    return guard(error, [&] {
        results(features, stride, capacity, count).fill(map_of(map).terrain.features, convert, "features");
    });
}

VeldStatus veld_map_groups(const VeldMap* map, VeldPlacedGroup* groups, uint32_t stride, uint32_t capacity,
                           uint32_t* count, VeldError* error) {
    const auto convert = [](const PlacedGroup& group) {
        return VeldPlacedGroup{text_of(group.species), to_c(group.home), group.count, group.radius,
                               text_of(group.owner)};
    };
    return guard(error, [&] {
        results(groups, stride, capacity, count).fill(map_of(map).animals, convert, "groups");
    });
}

VeldStatus veld_map_spawn_areas(const VeldMap* map, const char* species, VeldSpawnArea* areas,
                                uint32_t stride, uint32_t capacity, uint32_t* count, VeldError* error) {
    const auto convert = [](const SpawnArea& area) { return VeldSpawnArea{to_c(area.centre), area.radius}; };
    return guard(error, [&] {
        const std::vector<Population>& all = map_of(map).wildlife.populations;
        const auto found =
            std::ranges::find(all, species_named(map->map.species, species).id, &Population::species);
        results(areas, stride, capacity, count)
            .fill(found != all.end() ? found->spawn_areas : std::span<const SpawnArea>(), convert, "areas");
    });
}

VeldStatus veld_map_scripted_actors(const VeldMap* map, VeldScriptedActor* actors, uint32_t stride,
                                    uint32_t capacity, uint32_t* count, VeldError* error) {
    const auto convert = [](const ScriptedActor& actor) {
        return VeldScriptedActor{text_of(actor.name), constant(actor.kind), actor.strength,
                                 to_c(actor.position)};
    };
    return guard(error, [&] {
        results(actors, stride, capacity, count).fill(map_of(map).staging.actors, convert, "actors");
    });
}
