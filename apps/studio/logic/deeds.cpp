// Each deed is a call or two on the world or on its people.
#include "studio/logic/deeds.h"

#include "studio/logic/gates.h"

namespace veld::studio {
namespace {

struct DeedPerformer {
    World& world;
    scenario::ScriptedActors& cast;

    Status operator()(const Noise& noise) const { return world.make_noise(noise.position, noise.radius); }
    Status operator()(const SwingGate& deed) const { return swing_gate(world, deed.gate); }
    Status operator()(const Clock& clock) const { return world.set_clock(clock); }
    Status operator()(const Weather& weather) const { return world.set_weather(weather); }
    Status operator()(const SignSettings& settings) const { return world.set_sign_settings(settings); }
    Status operator()(const Lure& lure) const { return world.play_lure(lure); }
    Status operator()(const Steer& deed) const { return cast.steer(deed.name, deed.steering, world); }
    Status operator()(const GoUnarmed& deed) const {
        return cast.set_unarmed(deed.name, deed.unarmed, world);
    }
    Status operator()(const MountUp& deed) const { return cast.mount(deed.name, deed.animal, world); }
    Status operator()(const Dismount& deed) const { return cast.dismount(deed.name, world); }
    Status operator()(const HandFeed& deed) const { return world.feed(deed.animal, deed.by, deed.food); }
    Status operator()(const GiveOrder& deed) const { return world.give_order(deed.animal, deed.order); }
    Status operator()(const MoveHome& deed) const { return world.set_home(deed.animal, deed.position); }
    Status operator()(const TakeOwnership& deed) const { return world.set_trust(deed.animal, deed.owner, 1); }

    Status operator()(const Join& deed) const {
        cast.dismiss(deed.role.name, world);
        return cast.join(deed.role, world);
    }
    Status operator()(const Dismiss& deed) const {
        cast.dismiss(deed.name, world);
        return {};
    }
    Status operator()(const Swing& deed) const {
        cast.swing(deed.name, world);
        return {};
    }
    Status operator()(const Bait& bait) const {
        const Result<std::uint64_t> placed = world.place_bait(bait);
        return placed ? Status() : placed.error();
    }
    Status operator()(const BringAnimal& deed) const {
        const Result<AnimalHandle> animal = world.adopt(deed.adoption);
        return animal ? world.set_owner(*animal, {.actor = deed.owner}) : animal.error();
    }
};

}  // namespace

Status perform_deed(scenario::Stage& stage, const Deed& deed) {
    return std::visit(DeedPerformer{stage.world(), stage.cast()}, deed);
}

}  // namespace veld::studio
