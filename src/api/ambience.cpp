// Birds, critters, and the host's fog of war.
#include <cmath>

#include "convert.h"

using namespace veld;
using namespace veld::api;

namespace {

static_assert(constant(Activity::dormant) == VELD_ACTIVITY_DORMANT);

struct Fog {
    VeldVisibilityHook is_visible;
    void* user;
};

bool ask_fog(void* user, Vec3 position) {
    const auto* fog = static_cast<const Fog*>(user);
    const VeldVec3 at = to_c(position);
    return fog->is_visible(fog->user, &at) != 0;
}

VeldCreature creature_of(const Creature& creature) {
    return {.id = creature.id,
            .group = creature.group,
            .species = creature.species,
            .activity = constant(creature.activity),
            .detailed = flag(creature.detailed),
            .position = to_c(creature.position),
            .yaw = creature.yaw,
            .pitch = creature.pitch,
            .roll = creature.roll,
            .speed = creature.speed,
            .phase = creature.phase,
            .variant = creature.variant};
}

VeldVariant variant_of(const Variant& variant) {
    return {text_of(variant.name), variant.weight};
}

std::optional<float> given_if(bool given, float value) {
    return given ? std::optional(value) : std::nullopt;
}

/// NaN is passed on, to be refused.
std::optional<float> unless_negative(float value) {
    return given_if(!(value < 0), value);
}

CritterTrigger trigger_of(const char* species, const VeldCritterTrigger* trigger) {
    const VeldCritterTrigger given = read_settings(trigger, veld_critter_trigger_defaults, "trigger");
    return {.species = std::string(required_text(species, "species")),
            .position = from_c(given.position),
            .height = unless_negative(given.height),
            .speed = given_if(given.has_speed != 0, given.speed),
            .direction = given_if(given.has_direction != 0, given.direction),
            .variant =
                given.variant < 0 ? std::nullopt : std::optional(static_cast<std::uint32_t>(given.variant)),
            .radius = unless_negative(given.radius),
            .climb = unless_negative(given.climb),
            .roam = given.roam,
            .level = given_if(given.has_level != 0, given.level)};
}

}  // namespace

void veld_critter_trigger_defaults(VeldCritterTrigger* trigger, uint32_t size) {
    VeldCritterTrigger defaults{};
    defaults.variant = -1;
    defaults.height = defaults.radius = defaults.climb = -1;
    write_defaults(trigger, size, defaults);
}

VeldStatus veld_map_add_critter(VeldMap* map, const char* species, const VeldCritterTrigger* trigger,
                                VeldError* error) {
    return guard(error, [&] {
        CritterTrigger added = trigger_of(species, trigger);
        const Species* known = map_of(map).find_species(added.species);
        if (known == nullptr || !known->critter) refuse("species", "a species with a `critter` block");
        map_of(map).critters.push_back(std::move(added));
    });
}

VeldStatus veld_map_add_waypoint(VeldMap* map, VeldVec2 position, float height, VeldError* error) {
    return guard(error, [&] {
        if (!std::isfinite(position.x + position.z)) refuse("position", "finite coordinates");
        if (!std::isfinite(height)) refuse("height", "a finite number");
        map_of(map).waypoints.push_back({from_c(position), unless_negative(height)});
    });
}

VeldStatus veld_map_variants(const VeldMap* map, uint32_t species, VeldVariant* variants, uint32_t stride,
                             uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        if (species >= map_of(map).species.size()) refuse("species", "an index into the map's species");
        const std::optional<Critter>& critter = map_of(map).species[species].critter;
        results(variants, stride, capacity, count)
            .fill(critter ? std::span(critter->variants) : std::span<const Variant>(), variant_of,
                  "variants");
    });
}

VeldStatus veld_ambience_create(const VeldMap* map, const VeldWorld* world, VeldAmbience** ambience,
                                VeldError* error) {
    return guard(error, [&] {
        VeldAmbience*& result = output(ambience, "ambience");
        std::vector<Warning> warnings;
        Ambience made = must(Ambience::create(map_of(map), world_of(world), &warnings));
        result = new VeldAmbience{std::move(made), lines_of(warnings)};
    });
}

void veld_ambience_destroy(VeldAmbience* ambience) {
    delete ambience;
}

const char* veld_ambience_warnings(const VeldAmbience* ambience) {
    return ambience == nullptr ? "" : ambience->warnings.c_str();
}

VeldStatus veld_ambience_advance(VeldAmbience* ambience, const VeldWorld* world, double seconds,
                                 VeldVec2 focus, VeldError* error) {
    return guard(error, [&] {
        must(need(ambience, "ambience").ambience.advance(world_of(world), seconds, from_c(focus)));
    });
}

VeldStatus veld_ambience_add_critter(VeldAmbience* ambience, const VeldWorld* world, const char* species,
                                     const VeldCritterTrigger* trigger, uint64_t* id, VeldError* error) {
    return guard(error, [&] {
        std::uint64_t& result = output(id, "id");
        result = must(
            need(ambience, "ambience").ambience.add_critter(world_of(world), trigger_of(species, trigger)));
    });
}

VeldStatus veld_ambience_remove_critter(VeldAmbience* ambience, uint64_t id, VeldError* error) {
    return guard(error, [&] { must(need(ambience, "ambience").ambience.remove_critter(id)); });
}

VeldStatus veld_ambience_creatures(const VeldAmbience* ambience, VeldCreature* creatures, uint32_t stride,
                                   uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(creatures, stride, capacity, count)
            .fill(need(ambience, "ambience").ambience.creatures(), creature_of, "creatures");
    });
}

VeldStatus veld_ambience_visible_creatures(VeldAmbience* ambience, VeldVisibilityHook is_visible, void* user,
                                           VeldCreature* creatures, uint32_t stride, uint32_t capacity,
                                           uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        Fog fog{is_visible, user};
        const Visibility visibility{is_visible == nullptr ? nullptr : ask_fog, &fog};
        results(creatures, stride, capacity, count)
            .fill(need(ambience, "ambience").ambience.visible_creatures(visibility), creature_of,
                  "creatures");
    });
}

VeldStatus veld_ambience_events(const VeldAmbience* ambience, VeldEvent* events, uint32_t stride,
                                uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(events, stride, capacity, count)
            .fill(need(ambience, "ambience").ambience.events(), event_of, "events");
    });
}

VeldStatus veld_ambience_counters(const VeldAmbience* ambience, VeldAmbienceCounters* counters, uint32_t size,
                                  VeldError* error) {
    return guard(error, [&] {
        const AmbienceCounters from = need(ambience, "ambience").ambience.counters();
        write_struct(counters, size,
                     {from.near_thinks, from.far_thinks, from.dormant_skips, from.scatter_events,
                      from.flyovers, from.flyovers_completed},
                     "counters");
    });
}
