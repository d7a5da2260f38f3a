// A farmer tames a goat, has the dog pen the sheep, and rides out over a fence.
#include <cmath>
#include <cstdio>

#include <veld/veld.hpp>

namespace {

constexpr const char* farmland = R"({
  "size": [240, 160],
  "clock": {"hour": 8, "day_seconds": 2400},
  "features": [
    {"kind": "wall", "line": [[30, 70], [42, 70], [42, 82], [30, 82], [30, 70]], "width": 0.2, "height": 1.2},
    {"kind": "gate", "name": "pen", "line": [[42, 74], [42, 78]], "width": 0.2, "height": 1.2, "open": true},
    {"kind": "wall", "line": [[90, 0], [90, 55]], "width": 0.2, "height": 0.9}
  ],
  "animals": [{"species": "sheep", "x": 140, "z": 90, "count": 20, "radius": 25, "roam_radius": 30}]
})";

struct Farm {
    veld::World world;
    veld::ActorHandle farmer = *world.add_actor({.position = {50, 0, 40}, .tags = {"player", "tamer"}});

    /// Returns whether it came within five minutes.
    bool run_until(veld::EventKind kind, veld::AnimalHandle subject) {
        for (int tick = 0; tick < 300 * 30; ++tick) {
            world.step();
            for (const veld::Event& event : world.events()) {
                if (event.kind == kind && event.subject.animal == subject) return true;
            }
        }
        return false;
    }

    bool tame_a_goat() {
        const veld::AnimalHandle goat = *world.adopt({.species = "goat", .position = {60, 0, 45}});
        if (!world.place_bait({.position = {53, 0, 40}, .food = 2.5F, .by = farmer})) return false;
        if (!run_until(veld::EventKind::trust, goat)) return false;  // It is tolerant.
        world.feed(goat, farmer, 2);                                 // It is owned, and follows.
        world.set_home(goat, {20, 0, 40});
        world.give_order(goat, {.kind = veld::OrderKind::home});
        return run_until(veld::EventKind::arrived, goat) &&
               world.animal(goat).value_or(veld::Animal()).owner.actor == farmer;
    }

    bool pen_the_sheep() {
        const veld::AnimalHandle ewe = world.find_animal(1);
        const veld::AnimalHandle dog = *world.adopt({.species = "dog", .position = {52, 0, 42}});
        world.set_owner(dog, {.actor = farmer});
        world.give_order(dog, {.kind = veld::OrderKind::herd, .position = {36, 0, 76}, .animal = ewe});
        if (!run_until(veld::EventKind::arrived, dog)) return false;
        world.give_order(dog, {.kind = veld::OrderKind::come, .actor = farmer});
        if (!run_until(veld::EventKind::arrived, dog)) return false;
        world.set_gate("pen", false);
        int penned = 0;
        for (const veld::Animal& animal : world.animals())
            penned += std::abs(animal.position.x - 36) < 6 && std::abs(animal.position.z - 76) < 6 ? 1 : 0;
        std::printf("%d sheep are penned after %.0f s\n", penned, world.time());
        return penned == 20;
    }

    bool ride_out() {
        const veld::AnimalHandle horse = *world.adopt({.species = "horse", .position = {51, 0, 38}});
        world.mount(horse, farmer);
        world.ride(horse, {.direction = {1, 0}, .speed = 8});
        // It jumps the fence, and refuses the edge of the map.
        if (!run_until(veld::EventKind::refuse, horse)) return false;
        const auto beside = world.dismount(horse);  // Put your character here.
        return beside && beside->x > 230;
    }
};

}  // namespace

int main() {
    auto world = veld::World::create(*veld::parse_map(farmland, "farm.json"));
    if (!world) return 1;
    Farm farm{*std::move(world)};
    return farm.tame_a_goat() && farm.pen_the_sheep() && farm.ride_out() ? 0 : 1;
}
