// Wolves raid a village's flock every night. On the second night it has a tower.
#include <algorithm>
#include <cstdio>
#include <vector>

#include <veld/veld.hpp>

namespace {

constexpr const char* frontier = R"({
  "size": [300, 200],
  "clock": {"hour": 18, "day_seconds": 1200},
  "features": [{"kind": "structure", "rect": [236, 120, 246, 130]}],
  "animals": [{"species": "sheep", "x": 230, "z": 100, "count": 12}],
  "wildlife": {"wolves": {"groups": 0, "waves": [
    {"hour": 22, "repeat": true, "x": 40, "z": 40, "toward": [230, 100], "stay": 90, "label": "Wolves are coming."}
  ]}}
})";

/// Once a second it shoots the nearest animal within 30 m that is in a fight, or that is about to start one.
void shoot_from_tower(veld::World& world, veld::ActorHandle tower) {
    std::vector<veld::AnimalHandle> near(32);
    near.resize(std::min(near.size(), world.find_in_radius({225, 105}, 30, near)));
    for (const veld::AnimalHandle handle : near) {
        const veld::Animal animal = world.animal(handle).value_or(veld::Animal());
        const bool raider = animal.behaviour == "raid" || animal.activity == veld::AnimalActivity::hunt;
        if (!raider && !world.is_legal_target(handle, veld::Engagement::automatic)) continue;
        world.hurt(handle, {.amount = 30, .by = tower});
        return;
    }
}

/// Returns how many sheep were killed.
int play_a_day(veld::World& world, veld::ActorHandle tower) {
    int lost = 0;
    for (int tick = 0; tick < 1200 * 30; ++tick) {
        if (tower && tick % 30 == 0) shoot_from_tower(world, tower);
        world.step();
        for (const veld::Event& event : world.events()) {
            if (event.kind == veld::EventKind::wave)
                std::printf("%.*s\n", static_cast<int>(event.detail.size()), event.detail.data());
            if (event.kind == veld::EventKind::death && event.detail == "bite") ++lost;
        }
    }
    return lost;
}

}  // namespace

int main() {
    auto world = veld::World::create(*veld::parse_map(frontier, "frontier.json"));
    if (!world) return 1;
    const int unguarded = play_a_day(*world, {});
    const int guarded = play_a_day(*world, *world->add_actor({.position = {225, 6, 105}, .strength = 0.4F}));
    std::printf("%d sheep were lost with no tower, and %d with one\n", unguarded, guarded);
    return unguarded > guarded && world->counters().waves == 2 ? 0 : 1;
}
