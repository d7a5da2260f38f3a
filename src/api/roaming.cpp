// Groups that appear around moving players, and the host's say in it.
#include "convert.h"

using namespace veld;
using namespace veld::api;

namespace {

VeldSpawnProposal newcomer_of(const SpawnProposal& proposal) {
    return {proposal.number, proposal.species, proposal.count, to_c(proposal.position), proposal.due};
}

Exclusion exclusion_of(const VeldExclusion& box) {
    return {from_c(box.low), from_c(box.high)};
}

}  // namespace

Roaming veld::api::read_roaming(const VeldRoaming* roaming) {
    const VeldRoaming given = read_settings(roaming, veld_roaming_defaults, "roaming");
    Roaming read{.most = given.most,
                 .interval = given.interval,
                 .nearest = given.nearest,
                 .farthest = given.farthest,
                 .leave = given.leave,
                 .open_range = given.open_range,
                 .notice = given.notice,
                 .light = from_c(given.light)};
    if (given.around_count > 0) read.around = read_words(given.around, given.around_count, "roaming.around");
    return read;
}

void veld_roaming_defaults(VeldRoaming* roaming, uint32_t size) {
    const Roaming plain;
    write_defaults(roaming, size,
                   {size, 0, nullptr, plain.most, plain.interval, plain.nearest, plain.farthest, plain.leave,
                    plain.open_range, plain.notice, to_c(plain.light)});
}

VeldStatus veld_world_spawn_proposals(const VeldWorld* world, VeldSpawnProposal* proposals, uint32_t stride,
                                      uint32_t capacity, uint32_t* count, VeldError* error) {
    return guard(error, [&] {
        results(proposals, stride, capacity, count)
            .fill(world_of(world).spawn_proposals(), newcomer_of, "proposals");
    });
}

VeldStatus veld_world_veto_spawn(VeldWorld* world, uint64_t number, VeldError* error) {
    return guard(error, [&] { must(world_of(world).veto_spawn(number)); });
}

VeldStatus veld_world_set_exclusions(VeldWorld* world, const VeldExclusion* exclusions, uint32_t stride,
                                     uint32_t count, VeldError* error) {
    return guard(error, [&] {
        read_array(exclusions, stride, count, "exclusions", need(world, "world").exclusions, exclusion_of);
        must(world->world.set_exclusions(world->exclusions));
    });
}

VeldStatus veld_world_set_persistent(VeldWorld* world, VeldAnimalHandle animal, VeldBool persistent,
                                     VeldError* error) {
    return guard(error, [&] { must(world_of(world).set_persistent(from_c(animal), persistent != 0)); });
}
