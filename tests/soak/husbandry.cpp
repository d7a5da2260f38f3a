// The soak's host as a hunter, a tamer, a rider and a shepherd.
#include <algorithm>

#include "soak/soak.h"
#include "support/scene.h"

namespace veld::test {

void Soak::hunt(const Animal& animal) {
    const SignSettings signs{.most = dice_.one_of({0U, 5U, 200U, 4000U}),
                             .print_seconds = dice_.scale(1, 100)};
    const Lure lure{somewhere(), made_.map.species[animal.species].id, dice_.scale(5, 200),
                    dice_.scale(1, 60)};
    const bool lures = dice_.chance(0.5F);
    must(both([&](World& world) { return lures ? world.play_lure(lure) : world.set_sign_settings(signs); }));
    static_cast<void>(world_.find_signs(flat(lure.position), lure.radius));
}

void Soak::tame(const Animal& animal) {
    if (people_.empty()) return;
    const ActorHandle person = dice_.among(people_).handle;
    const Vec3 home = somewhere();
    const float amount = dice_.unit();
    const std::uint32_t choice = dice_.whole(0, 2);
    both([&](World& world) {
        if (choice == 0) return world.set_home(animal.handle, home);
        return choice == 1 ? world.set_trust(animal.handle, person, amount)
                           : world.feed(animal.handle, person, 30 * amount);
    });
    if (must(world_.order(animal.handle)).kind != OrderKind::go) books_.sent.erase(animal.id);
}

void Soak::ride(const Animal& /*animal*/) {
    if (people_.empty()) return;
    const ActorHandle person = dice_.among(people_).handle;
    const Reins reins{dice_.near({}, 1), dice_.one_of({0.0F, 2.0F, 6.0F, 50.0F})};
    const bool gets_off = dice_.chance(0.2F);
    const auto mount = std::ranges::find_if(seen_.animals, [&](const Animal& each) {
        return each.rider == person || world_.can_mount(each.handle, person);
    });
    if (mount == seen_.animals.end()) return;
    books_.sent.erase(mount->id);
    must(both([&](World& world) -> Status {
        if (!mount->rider) must(world.mount(mount->handle, person));
        return gets_off ? Status(world.dismount(mount->handle)) : world.ride(mount->handle, reins);
    }));
}

void Soak::herd(const Animal& animal) {
    const Order order{.kind = OrderKind::herd, .position = somewhere(), .range = dice_.scale(1, 100)};
    for (const Animal& member : seen_.animals) {
        Order about = order;
        about.animal = member.handle;
        if (!both([&](World& world) { return world.give_order(animal.handle, about); })) continue;
        books_.sent.erase(animal.id);
        return;
    }
}

}  // namespace veld::test
