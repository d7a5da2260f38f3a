// Picks the animal that the player means, and makes a deed of it.
#include "studio/logic/keeping.h"

#include <algorithm>
#include <numbers>

#include <fmt/format.h>

#include "scenario/geometry.h"
#include "studio/logic/projection.h"

namespace veld::studio {
namespace {

Error refusal(std::string why) {
    return {ErrorCode::bad_input, std::move(why)};
}

const Species& species_of(const Timeline& timeline, const Animal& animal) {
    return timeline.stage().map().species[animal.species];
}

bool is_owned_by(const Animal& animal, const scenario::Person& person) {
    return animal.tameness == Tameness::owned && animal.trusted_actor == person.handle;
}

bool is_in_reach(const Timeline& timeline, const Animal& animal, const scenario::Person& person) {
    return scenario::distance(animal.position, person.position) <=
           handling_reach + species_of(timeline, animal).passability.radius * animal.scale;
}

bool can_be_herded(const Species& species) {
    return std::ranges::count(species.brain, "give_way", &BrainRow::behaviour) > 0;
}

/// The living that suit: the selected one, and then the rest from the nearest.
template <class Suits>
std::vector<Animal> candidates(const Timeline& timeline, const scenario::Person& player,
                               std::uint64_t selected, const Suits& suits) {
    std::vector<Animal> found;
    for (const Animal& animal : timeline.stage().world().animals()) {
        if (animal.health > 0 && suits(animal)) found.push_back(animal);
    }
    std::ranges::stable_sort(found, {}, [&](const Animal& animal) {
        return std::pair(animal.id != selected, scenario::distance(animal.position, player.position));
    });
    return found;
}

/// Makes a deed for each animal that an order is for.
template <class Make>
Status act_on_own(Timeline& timeline, std::uint64_t selected, const Make& make) {
    const Result<scenario::Person> player = living_player(timeline);
    if (!player) return player.error();
    std::vector<Animal> own = candidates(timeline, *player, selected, [&](const Animal& animal) {
        return is_owned_by(animal, *player) && !animal.rider;
    });
    if (own.empty()) return refusal("No animal takes your orders. Tame one first, or bring a dog.");
    if (own.front().id == selected) own.resize(1);
    for (const Animal& animal : own) {
        if (Status done = timeline.act(make(animal, *player)); !done) return done;
    }
    return {};
}

}  // namespace

std::vector<Animal> own_animals(const Timeline& timeline) {
    const Result<scenario::Person> player = living_player(timeline);
    if (!player) return {};
    return candidates(timeline, *player, 0,
                      [&](const Animal& animal) { return is_owned_by(animal, *player); });
}

Status switch_arms(Timeline& timeline) {
    const Result<scenario::Person> player = living_player(timeline);
    return player ? timeline.act(GoUnarmed{player->role.name, !player->unarmed}) : player.error();
}

Status feed_by_hand(Timeline& timeline, std::uint64_t selected) {
    const Result<scenario::Person> player = living_player(timeline);
    if (!player) return player.error();
    std::vector<Animal> near = candidates(timeline, *player, selected, [&](const Animal& animal) {
        return is_in_reach(timeline, animal, *player) && species_of(timeline, animal).taming.food > 0;
    });
    if (near.empty())
        return refusal(
            "No animal that can be tamed is within reach. Go unarmed, sneak up, or put down bait.");
    std::ranges::stable_partition(
        near, [&](const Animal& animal) { return animal.id == selected || !is_owned_by(animal, *player); });
    return timeline.act(HandFeed{near.front().handle, player->handle});
}

Status put_down_bait(Timeline& timeline) {
    constexpr double ahead = 1.6;  // Metres.
    const Result<scenario::Person> player = living_player(timeline);
    if (!player) return player.error();
    const Vec2 at = toward(scenario::flat(player->position), player->yaw, ahead);
    const Surface surface = timeline.stage().world().ground().surface({at.x, player->position.y, at.z});
    if (!surface.loaded || surface.obstacle > 0) return refusal("Bait needs open ground in front of you.");
    return timeline.act(
        Bait{.position = {at.x, surface.height, at.z}, .tag = "fodder", .by = player->handle});
}

Status take_ownership(Timeline& timeline, std::uint64_t selected) {
    const Result<scenario::Person> player = living_player(timeline);
    if (!player) return player.error();
    const World& world = timeline.stage().world();
    const std::optional<Animal> animal = world.animal(world.find_animal(selected));
    if (!animal) return refusal("Click an animal first.");
    if (const Species& species = species_of(timeline, *animal); species.taming.food <= 0)
        return refusal(spoken(species.id, true) + " cannot be tamed: the species has no `taming.food`.");
    return timeline.act(TakeOwnership{animal->handle, player->handle});
}

Status bring_animal(Timeline& timeline, const std::string& species) {
    constexpr double beside = 2;  // Metres.
    const Result<scenario::Person> player = living_player(timeline);
    if (!player) return player.error();
    const Vec2 at = toward(scenario::flat(player->position), player->yaw + std::numbers::pi / 2, beside);
    return timeline.act(
        BringAnimal{{species, {at.x, player->position.y, at.z}, player->yaw}, player->handle});
}

Status order_animals(Timeline& timeline, OrderKind kind, std::uint64_t selected) {
    return act_on_own(timeline, selected, [&](const Animal& animal, const scenario::Person& player) {
        const bool led = kind == OrderKind::follow || kind == OrderKind::come;
        return GiveOrder{animal.handle, {.kind = kind, .actor = led ? player.handle : ActorHandle()}};
    });
}

Status settle_animals(Timeline& timeline, std::uint64_t selected) {
    return act_on_own(timeline, selected, [](const Animal& animal, const scenario::Person& player) {
        return MoveHome{animal.handle, player.position};
    });
}

Result<Animal> mount_in_reach(const Timeline& timeline, std::uint64_t selected) {
    const Result<scenario::Person> player = living_player(timeline);
    if (!player) return player.error();
    const std::vector<Animal> near = candidates(timeline, *player, selected, [&](const Animal& animal) {
        return species_of(timeline, animal).riding.rideable && animal.growth >= 1 && !animal.rider &&
               is_in_reach(timeline, animal, *player);
    });
    if (near.empty())
        return refusal("Nothing to ride is within reach. Walk up to a grown horse, or bring one.");
    const Animal& mount = near.front();
    const Species& species = species_of(timeline, mount);
    if (timeline.stage().world().can_mount(mount.handle, player->handle)) return mount;
    return refusal(fmt::format("This {} carries only one whom it trusts to {:.0f}%. Tame it first.",
                               spoken(species.id), 100 * species.riding.trust));
}

Status mount_or_dismount(Timeline& timeline, std::uint64_t selected) {
    const Result<scenario::Person> player = living_player(timeline);
    if (!player) return player.error();
    if (player->mount) return timeline.act(Dismount{player->role.name});
    const Result<Animal> mount = mount_in_reach(timeline, selected);
    return mount ? timeline.act(MountUp{player->role.name, mount->handle}) : mount.error();
}

Result<HerdingParties> herding_parties(const Timeline& timeline, std::uint64_t selected) {
    const Result<scenario::Person> player = living_player(timeline);
    if (!player) return player.error();
    const std::vector<Animal> herders = candidates(timeline, *player, selected, [&](const Animal& animal) {
        const Species& species = species_of(timeline, animal);
        return is_owned_by(animal, *player) && !animal.rider && species.census.diet == Diet::carnivore;
    });
    if (herders.empty()) return refusal("You have no dog. Tame one, or bring one.");
    // The horse that stands by its owner is no flock.
    const std::vector<Animal> flocks = candidates(timeline, *player, selected, [&](const Animal& animal) {
        const Species& species = species_of(timeline, animal);
        return can_be_herded(species) && !animal.rider && animal.id != herders.front().id &&
               (animal.id == selected || !species.riding.rideable || !is_owned_by(animal, *player));
    });
    if (flocks.empty()) return refusal("Nothing on this map can be herded. It takes a `give_way` row.");
    return HerdingParties{herders.front(), flocks.front()};
}

Status send_herder(Timeline& timeline, Vec3 pen, std::uint64_t selected) {
    const Result<HerdingParties> parties = herding_parties(timeline, selected);
    if (!parties) return parties.error();
    return timeline.act(GiveOrder{
        parties->herder.handle, {.kind = OrderKind::herd, .position = pen, .animal = parties->flock.handle}});
}

}  // namespace veld::studio
