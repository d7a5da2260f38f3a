// Two peers that send each other only their inputs. The second joins late, from a save of the first.
#include <cstdio>

#include <veld/veld.hpp>

namespace {

/// What a player's input does at a tick. Each peer applies the same inputs, in the same order.
void apply_inputs(veld::World& world, veld::ActorHandle hero) {
    const auto tick = static_cast<double>(world.ticks());
    world.move_actor(hero, {40 + 0.04 * tick, 0, 100});
    if (world.ticks() % 300 == 0) world.make_noise({90, 0, 90}, 40);
}

}  // namespace

int main() {
    constexpr const char* text =
        R"({"id": "duel", "size": [200, 200], "wildlife": {"sheep": {"spawn_areas": [{"x": 100, "z": 100}]},
                                     "wolves": {"spawn_areas": [{"x": 125, "z": 100, "radius": 5}]}}})";
    const auto host_map = veld::parse_map(text, "host.json");
    const auto guest_map = veld::parse_map(text, "guest.json");
    // In the lobby.
    if (!host_map || !guest_map || content_hash(*host_map) != content_hash(*guest_map)) return 1;

    auto host = veld::World::create(*host_map);
    if (!host) return 1;
    const auto hero = host->add_actor({.position = {40, 0, 100}});
    if (!hero) return 1;
    while (host->ticks() < 1000) {
        apply_inputs(*host, *hero);
        host->step();
    }

    // The save crosses the network. Handles mean the same on both sides.
    const auto save = veld::save_game(*host);
    if (!save) return 1;
    auto guest = veld::load_game(*guest_map, *save);
    if (!guest) return std::puts(describe(guest.error()).c_str()), 1;

    while (host->ticks() < 3000) {
        for (veld::World* peer : {&*host, &guest->world}) {
            apply_inputs(*peer, *hero);
            peer->step();
        }
        if (host->hash() != guest->world.hash())
            return std::printf("out of step at %.2f s\n", host->time()), 1;
    }
    std::printf("in step for %.0f s, after joining from a save of %zu bytes\n", host->time(), save->size());
    return 0;
}
