// What the host does to a world: its own characters, and the animals that it shares.
#include "convert.h"

using namespace veld;
using namespace veld::api;

namespace {

static_assert(constant(Engagement::automatic) == VELD_ENGAGEMENT_AUTOMATIC);
static_assert(constant(Zone::legs) == VELD_ZONE_LEGS);
static_assert(constant(Mover::host_orders) == VELD_MOVER_HOST_ORDERS);
static_assert(constant(MoveOutcome::unreachable) == VELD_MOVE_OUTCOME_UNREACHABLE);
static_assert(constant(OrderKind::follow) == VELD_ORDER_KIND_FOLLOW);

Control control_of(VeldControl control) {
    return {choice(control.mover, Mover::host_orders, "control.mover"), control.host_damage != 0};
}

VeldMoveProposal proposal_of(const MoveProposal& proposal) {
    return {.animal = to_c(proposal.animal),
            .user = proposal.user,
            .velocity = to_c(proposal.velocity),
            .yaw = proposal.yaw,
            .has_goal = flag(proposal.has_goal),
            .goal = to_c(proposal.goal),
            .speed = proposal.speed,
            .arrival_radius = proposal.arrival_radius,
            .order = proposal.order,
            .climb = proposal.climb};
}

ActorMove move_of(const VeldActorMove& move) {
    return {from_c(move.actor), from_c(move.position),
            move.has_yaw != 0 ? std::optional(move.yaw) : std::nullopt};
}

Actor read_actor(const VeldActor* actor) {
    const VeldActor given = read_settings(actor, veld_actor_defaults, "actor");
    return {.position = from_c(given.position),
            .tags = read_words(given.tags, given.tag_count, "actor.tags"),
            .radius = given.radius,
            .height = given.height,
            .strength = given.strength,
            .anchor = given.anchor != 0,
            .perceptible = given.perceptible != 0,
            .user = given.user,
            .yaw = given.yaw,
            .stealth = given.stealth,
            .view = {given.view.angle, given.view.range}};
}

MoveReport report_of(const VeldMoveReport& report) {
    return {from_c(report.animal), from_c(report.position),
            choice(report.outcome, MoveOutcome::unreachable, "reports.outcome")};
}

}  // namespace

void veld_actor_defaults(VeldActor* actor, uint32_t size) {
    const Actor plain;
    VeldActor defaults{};
    defaults.radius = plain.radius;
    defaults.height = plain.height;
    defaults.strength = plain.strength;
    defaults.anchor = flag(plain.anchor);
    defaults.perceptible = flag(plain.perceptible);
    defaults.view = {plain.view.angle, plain.view.range};
    write_defaults(actor, size, defaults);
}

void veld_hurt_defaults(VeldHurt* hurt, uint32_t size) {
    write_defaults(hurt, size, {});
}

void veld_order_defaults(VeldOrder* order, uint32_t size) {
    VeldOrder defaults{};
    defaults.distance = Order{}.distance;
    write_defaults(order, size, defaults);
}

void veld_adoption_defaults(VeldAdoption* adoption, uint32_t size) {
    VeldAdoption defaults{};
    defaults.health = -1;
    write_defaults(adoption, size, defaults);
}

VeldStatus veld_world_add_actor(VeldWorld* world, const VeldActor* actor, VeldActorHandle* handle,
                                VeldError* error) {
    return guard(error, [&] {
        VeldActorHandle& result = output(handle, "handle");
        result = to_c(must(world_of(world).add_actor(read_actor(actor))));
    });
}

VeldStatus veld_world_remove_actor(VeldWorld* world, VeldActorHandle actor, VeldError* error) {
    return guard(error, [&] { must(world_of(world).remove_actor(from_c(actor))); });
}

VeldStatus veld_world_update_actor(VeldWorld* world, VeldActorHandle handle, const VeldActor* actor,
                                   VeldError* error) {
    return guard(error, [&] { must(world_of(world).update_actor(from_c(handle), read_actor(actor))); });
}

VeldStatus veld_world_report_attack(VeldWorld* world, VeldActorHandle victim, VeldActorHandle by,
                                    VeldError* error) {
    return guard(error, [&] { must(world_of(world).report_attack(from_c(victim), from_c(by))); });
}

VeldStatus veld_world_move_actor(VeldWorld* world, VeldActorHandle actor, VeldVec3 position,
                                 VeldError* error) {
    return guard(error, [&] { must(world_of(world).move_actor(from_c(actor), from_c(position))); });
}

VeldStatus veld_world_move_actors(VeldWorld* world, const VeldActorMove* moves, uint32_t stride,
                                  uint32_t count, VeldError* error) {
    return guard(error, [&] {
        read_array(moves, stride, count, "moves", need(world, "world").moves, move_of);
        must(world->world.move_actors(world->moves));
    });
}

VeldStatus veld_world_is_legal_target(const VeldWorld* world, VeldAnimalHandle animal,
                                      VeldEngagement engagement, VeldBool* legal, VeldError* error) {
    return guard(error, [&] {
        const Engagement why = choice(engagement, Engagement::automatic, "engagement");
        output(legal, "legal") = flag(world_of(world).is_legal_target(from_c(animal), why));
    });
}

VeldStatus veld_world_hurt(VeldWorld* world, VeldAnimalHandle animal, const VeldHurt* hurt,
                           VeldError* error) {
    return guard(error, [&] {
        const VeldHurt given = read_settings(hurt, veld_hurt_defaults, "hurt");
        Hurt read{.amount = given.amount,
                  .by = from_c(given.by),
                  .by_animal = from_c(given.by_animal),
                  .zone = choice(given.zone, Zone::legs, "hurt.zone")};
        if (given.has_from != 0) read.from = from_c(given.from);
        must(world_of(world).hurt(from_c(animal), read));
    });
}

VeldStatus veld_world_make_noise(VeldWorld* world, VeldVec3 position, float radius, VeldError* error) {
    return guard(error, [&] { must(world_of(world).make_noise(from_c(position), radius)); });
}

VeldStatus veld_world_spawn_group(VeldWorld* world, const char* species, const VeldGroup* group,
                                  uint32_t* number, VeldError* error) {
    return guard(error, [&] {
        std::uint32_t& result = output(number, "number");
        const PlacedGroup read = read_group(need(world, "world").species, species, group);
        result = must(world->world.spawn_group(read));
    });
}

VeldStatus veld_world_adopt(VeldWorld* world, const char* species, const VeldAdoption* adoption,
                            VeldAnimalHandle* handle, VeldError* error) {
    return guard(error, [&] {
        VeldAnimalHandle& result = output(handle, "handle");
        const VeldAdoption given = read_settings(adoption, veld_adoption_defaults, "adoption");
        const Adoption read{.species = std::string(required_text(species, "species")),
                            .position = from_c(given.position),
                            .yaw = given.yaw,
                            .group = given.group,
                            .health = given.health < 0 ? std::nullopt : std::optional(given.health),
                            .user = given.user,
                            .control = control_of(given.control)};
        result = to_c(must(world_of(world).adopt(read)));
    });
}

VeldStatus veld_world_remove_animal(VeldWorld* world, VeldAnimalHandle animal, VeldError* error) {
    return guard(error, [&] { must(world_of(world).remove_animal(from_c(animal))); });
}

VeldStatus veld_world_teleport(VeldWorld* world, VeldAnimalHandle animal, VeldVec3 position, float yaw,
                               VeldError* error) {
    return guard(error, [&] { must(world_of(world).teleport(from_c(animal), from_c(position), yaw)); });
}

VeldStatus veld_world_set_user_value(VeldWorld* world, VeldAnimalHandle animal, uint64_t user,
                                     VeldError* error) {
    return guard(error, [&] { must(world_of(world).set_user_value(from_c(animal), user)); });
}

VeldStatus veld_world_give_order(VeldWorld* world, VeldAnimalHandle animal, const VeldOrder* order,
                                 VeldError* error) {
    return guard(error, [&] {
        const VeldOrder given = read_settings(order, veld_order_defaults, "order");
        const Order read{.kind = choice(given.kind, OrderKind::follow, "order.kind"),
                         .position = from_c(given.position),
                         .actor = from_c(given.actor),
                         .animal = from_c(given.animal),
                         .speed = given.speed,
                         .distance = given.distance,
                         .fearless = given.fearless != 0};
        must(world_of(world).give_order(from_c(animal), read));
    });
}

VeldStatus veld_world_set_control(VeldWorld* world, VeldAnimalHandle animal, VeldControl control,
                                  VeldError* error) {
    return guard(error, [&] { must(world_of(world).set_control(from_c(animal), control_of(control))); });
}

VeldStatus veld_world_move_proposals(const VeldWorld* world, VeldMoveProposal* proposals, uint32_t stride,
                                     uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(proposals, stride, capacity, count)
            .fill(world_of(world).move_proposals(), proposal_of, "proposals");
    });
}

VeldStatus veld_world_report_moves(VeldWorld* world, const VeldMoveReport* reports, uint32_t stride,
                                   uint32_t count, VeldError* error) {
    return guard(error, [&] {
        read_array(reports, stride, count, "reports", need(world, "world").reports, report_of);
        must(world->world.report_moves(world->reports));
    });
}
