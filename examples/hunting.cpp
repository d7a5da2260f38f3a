// A hunter calls a deer in, wounds it, and follows its blood to where it lies.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <optional>

#include <veld/veld.hpp>

namespace {

constexpr const char* woods = R"({
  "size": [600, 600],
  "signs": {},
  "features": [{"kind": "forest", "circle": [480, 300, 80]}],
  "animals": [{"species": "deer", "x": 300, "z": 300, "count": 4}]
})";

double distance(veld::Vec3 a, veld::Vec3 b) {
    return std::hypot(a.x - b.x, a.z - b.z);
}

struct Hunt {
    veld::World world;
    veld::Vec3 position{190, 0, 300};
    veld::ActorHandle hunter = *world.add_actor({.position = position, .tags = {"player"}, .stealth = 0.7F});

    void wait(double seconds) {
        for (const double end = world.time() + seconds; world.time() < end;) world.step();
    }

    void walk_to(veld::Vec3 goal) {
        for (double left = distance(position, goal); left > 0.1; left = distance(position, goal)) {
            position.x += (goal.x - position.x) / left * 0.05;
            position.z += (goal.z - position.z) / left * 0.05;
            world.move_actor(hunter, position);
            world.step();
        }
    }

    /// Returns the first deer to come within 30 m.
    std::optional<veld::Animal> call_in() {
        world.play_lure({.position = position, .species = "deer", .radius = 150});
        for (int tick = 0; tick < 120 * 30; ++tick) {
            world.step();
            for (const veld::Event& event : world.events()) {
                if (event.kind == veld::EventKind::contact_call && event.detail == "answer")
                    std::printf("a deer answers from %.0f m\n", distance(event.position, position));
            }
            for (const veld::Animal& deer : world.animals()) {
                if (distance(deer.position, position) < 30) return deer;
            }
        }
        return std::nullopt;
    }

    /// Goes from each drop of blood to the newest in sight, until there is none newer.
    void follow_blood() {
        for (double last = 0;;) {
            const auto signs = world.find_signs({position.x, position.z}, 8);  // Newest first.
            const auto blood = std::ranges::find(*signs, veld::SignKind::blood, &veld::Sign::kind);
            if (blood == signs->end() || blood->time <= last) return;
            last = blood->time;
            walk_to(blood->position);
        }
    }
};

}  // namespace

int main() {
    auto world = veld::World::create(*veld::parse_map(woods, "woods.json"));
    if (!world) return 1;
    Hunt hunt{*std::move(world)};
    const std::optional<veld::Animal> deer = hunt.call_in();
    if (!deer) return 1;
    hunt.world.hurt(deer->handle, {.amount = 21, .by = hunt.hunter, .zone = veld::Zone::belly});
    hunt.wait(90);
    hunt.walk_to(deer->position);
    hunt.follow_blood();

    veld::Carcass found;
    if (hunt.world.carcasses({&found, 1}) == 0) return 1;
    std::printf("it ran %.0f m, and the trail ends %.1f m from it\n",
                distance(found.position, deer->position), distance(found.position, hunt.position));
    return distance(found.position, hunt.position) < 8 ? 0 : 1;
}
