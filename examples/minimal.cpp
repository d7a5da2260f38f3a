// The least that a game needs: a map, a world, its player as an actor, and a frame loop.
#include <cstdio>

#include <veld/veld.hpp>

int main() {
    const auto map = veld::parse_map(
        R"({"size": [200, 200], "animals": [{"species": "sheep", "x": 100, "z": 100, "count": 8}]})",
        "meadow");
    if (!map) return std::puts(describe(map.error()).c_str()), 1;
    auto world = veld::World::create(*map);
    if (!world) return std::puts(describe(world.error()).c_str()), 1;

    veld::Vec3 player{70, 0, 100};
    const auto hero = world->add_actor({.position = player, .tags = {"player"}});
    if (!hero) return 1;

    constexpr double frame_seconds = 1.0 / 60;
    for (int frame = 0; frame < 20 * 60; ++frame) {
        player.x += 1.5 * frame_seconds;
        world->move_actor(*hero, player);
        world->advance(frame_seconds);
        for (const veld::Event& event : world->events()) {
            if (event.kind == veld::EventKind::alarm)
                std::printf("%.1f s: a sheep raises the alarm\n", event.time);
        }
    }
    // A game would draw these every frame.
    for (const veld::Animal& animal : world->animals()) {
        std::printf("sheep at (%.1f, %.1f), facing %.2f\n", animal.smooth_position.x,
                    animal.smooth_position.z, animal.smooth_yaw);
    }
    return world->counters().flee_events >= 8 ? 0 : 1;
}
