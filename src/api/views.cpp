// What the host reads from a world: animals, events, selections and debug shapes, and all in its own axes.
#include "convert.h"
#include "veld/axes.h"

using namespace veld;
using namespace veld::api;

namespace {

static_assert(constant(Action::feed) == VELD_ANIMAL_ACTION_FEED);
static_assert(constant(Tier::dormant) == VELD_TIER_DORMANT);
static_assert(constant(EventKind::trapped) == VELD_EVENT_KIND_TRAPPED);
static_assert(constant(Sex::male) == VELD_SEX_MALE);
static_assert(constant(Engine::unreal) == VELD_ENGINE_UNREAL);

VeldAnimal animal_of(const Animal& animal) {
    return {.handle = to_c(animal.handle),
            .id = animal.id,
            .user = animal.user,
            .group = animal.group,
            .species = animal.species,
            .action = constant(animal.action),
            .tier = constant(animal.tier),
            .position = to_c(animal.position),
            .velocity = to_c(animal.velocity),
            .yaw = animal.yaw,
            .speed = animal.speed,
            .health = animal.health,
            .hostile = flag(animal.hostile),
            .behaviour = text_of(animal.behaviour),
            .target = to_c(animal.target),
            .control = {constant(animal.control.mover), flag(animal.control.host_damage)},
            .smooth_position = to_c(animal.smooth_position),
            .smooth_yaw = animal.smooth_yaw,
            .teleported = flag(animal.teleported),
            .airborne = flag(animal.airborne),
            .climb = animal.climb,
            .owner = to_c(animal.owner),
            .persistent = flag(animal.persistent),
            .sex = constant(animal.sex),
            .mass = animal.mass,
            .hunger = animal.hunger,
            .endurance = animal.endurance,
            .bleeding = animal.bleeding,
            .growth = animal.growth,
            .heritage = {animal.heritage.speed, animal.heritage.agility, animal.heritage.senses,
                         animal.heritage.size},
            .mood = constant(animal.mood),
            .action_phase = animal.action_phase,
            .has_attention = flag(animal.attention.has_value()),
            .attention = to_c(animal.attention.value_or(Vec3())),
            .scale = animal.scale};
}

VeldDebugLine line_of(const DebugLine& line) {
    return {to_c(line.from), to_c(line.to), line.colour};
}

VeldDebugCircle circle_of(const DebugCircle& circle) {
    return {to_c(circle.centre), circle.radius, circle.colour};
}

VeldDebugLabel label_of(const DebugLabel& label) {
    return {to_c(label.position), text_of(label.text), label.colour};
}

VeldStatus convert(const VeldAxes* axes, Vec3 (*how)(const Axes&, Vec3), VeldVec3* value, const char* key,
                   VeldError* error) {
    return guard(error, [&] { *value = to_c(how(read_axes(axes), from_c(need(value, key)))); });
}

}  // namespace

Axes veld::api::read_axes(const VeldAxes* axes) {
    const VeldAxes given = read_settings(axes, veld_axes_defaults, "axes");
    return {choice(given.engine, Engine::unreal, "axes.engine"), from_c(given.origin)};
}

VeldEvent veld::api::event_of(const Event& event) {
    return {.kind = constant(event.kind),
            .stagger = flag(event.stagger),
            .species = event.species,
            .amount = event.amount,
            .time = event.time,
            .subject = to_c(event.subject),
            .target = to_c(event.target),
            .position = to_c(event.position),
            .detail = text_of(event.detail),
            .food = event.food};
}

const char* veld_event_kind_name(VeldEventKind kind) {
    return kind >= 0 && kind <= VELD_EVENT_KIND_TRAPPED ? name_of(static_cast<EventKind>(kind)) : "unknown";
}

VeldStatus veld_world_animals(const VeldWorld* world, VeldAnimal* animals, uint32_t stride, uint32_t capacity,
                              uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(animals, stride, capacity, count).fill(world_of(world).animals(), animal_of, "animals");
    });
}

VeldStatus veld_world_animal(const VeldWorld* world, VeldAnimalHandle handle, VeldAnimal* animal,
                             uint32_t size, VeldError* error) {
    return guard(error, [&] {
        const std::optional<Animal> found = world_of(world).animal(from_c(handle));
        VeldAnimal gone{};
        gone.behaviour = text_of({});
        write_struct(animal, size, found ? animal_of(*found) : gone, "animal");
    });
}

VeldStatus veld_world_alive(const VeldWorld* world, uint32_t species, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        std::uint32_t& result = output(count, "count");
        result = world_of(world).alive(species_index(world, species));
    });
}

VeldStatus veld_world_events(const VeldWorld* world, VeldEvent* events, uint32_t stride, uint32_t capacity,
                             uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(events, stride, capacity, count).fill(world_of(world).events(), event_of, "events");
    });
}

VeldStatus veld_world_find_animal(const VeldWorld* world, uint64_t id, VeldAnimalHandle* handle,
                                  VeldError* error) {
    return guard(error, [&] { output(handle, "handle") = to_c(world_of(world).find_animal(id)); });
}

VeldStatus veld_world_find_in_radius(VeldWorld* world, VeldVec2 centre, double radius,
                                     VeldAnimalHandle* found, uint32_t stride, uint32_t capacity,
                                     uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        std::vector<AnimalHandle>& handles = need(world, "world").found;
        handles.resize(std::min<std::size_t>(capacity, world->world.animals().size()));
        const std::size_t total = world->world.find_in_radius(from_c(centre), radius, handles);
        handles.resize(std::min(total, handles.size()));
        results(found, stride, capacity, count)
            .fill(handles, [](AnimalHandle handle) { return to_c(handle); }, "found");
        *count = static_cast<std::uint32_t>(total);
    });
}

VeldStatus veld_world_cast_ray(const VeldWorld* world, VeldVec3 origin, VeldVec3 direction, double reach,
                               VeldRayHit* hit, uint32_t size, VeldError* error) {
    return guard(error, [&] {
        const RayHit first =
            world_of(world).cast_ray(from_c(origin), from_c(direction), reach).value_or(RayHit{});
        write_struct(hit, size,
                     {to_c(first.animal), to_c(first.position), first.distance, constant(first.zone)}, "hit");
    });
}

void veld_debug_layers_defaults(VeldDebugLayers* layers, uint32_t size) {
    const DebugLayers plain;
    write_defaults(layers, size,
                   {size, flag(plain.bodies), flag(plain.paths), flag(plain.targets), flag(plain.senses),
                    flag(plain.groups), flag(plain.labels)});
}

VeldStatus veld_world_draw(VeldWorld* world, const VeldDebugLayers* layers, VeldVec2 centre, double radius,
                           VeldError* error) {
    return guard(error, [&] {
        const VeldDebugLayers given = read_settings(layers, veld_debug_layers_defaults, "layers");
        const DebugLayers read{given.bodies != 0, given.paths != 0,  given.targets != 0,
                               given.senses != 0, given.groups != 0, given.labels != 0};
        world_of(world).draw(read, from_c(centre), radius, world->drawing);
    });
}

VeldStatus veld_world_debug_lines(const VeldWorld* world, VeldDebugLine* lines, uint32_t stride,
                                  uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(lines, stride, capacity, count).fill(need(world, "world").drawing.lines, line_of, "lines");
    });
}

VeldStatus veld_world_debug_circles(const VeldWorld* world, VeldDebugCircle* circles, uint32_t stride,
                                    uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(circles, stride, capacity, count)
            .fill(need(world, "world").drawing.circles, circle_of, "circles");
    });
}

VeldStatus veld_world_debug_labels(const VeldWorld* world, VeldDebugLabel* labels, uint32_t stride,
                                   uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(labels, stride, capacity, count)
            .fill(need(world, "world").drawing.labels, label_of, "labels");
    });
}

void veld_axes_defaults(VeldAxes* axes, uint32_t size) {
    write_defaults(axes, size, {});
}

VeldStatus veld_point_to_engine(const VeldAxes* axes, VeldVec3* point, VeldError* error) {
    return convert(axes, point_to_engine, point, "point", error);
}

VeldStatus veld_point_from_engine(const VeldAxes* axes, VeldVec3* point, VeldError* error) {
    return convert(axes, point_from_engine, point, "point", error);
}

VeldStatus veld_vector_to_engine(const VeldAxes* axes, VeldVec3* vector, VeldError* error) {
    return convert(axes, vector_to_engine, vector, "vector", error);
}

VeldStatus veld_vector_from_engine(const VeldAxes* axes, VeldVec3* vector, VeldError* error) {
    return convert(axes, vector_from_engine, vector, "vector", error);
}

VeldStatus veld_yaw_to_engine(const VeldAxes* axes, double* yaw, VeldError* error) {
    return guard(error, [&] { *yaw = yaw_to_engine(read_axes(axes), need(yaw, "yaw")); });
}

VeldStatus veld_yaw_from_engine(const VeldAxes* axes, double* yaw, VeldError* error) {
    return guard(error, [&] { *yaw = yaw_from_engine(read_axes(axes), need(yaw, "yaw")); });
}
