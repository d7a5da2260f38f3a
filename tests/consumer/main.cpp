// A game at its smallest. However it came by Veld, and whatever its own flags, it prints the same hash.
#include <cinttypes>
#include <cstdio>

#include <veld/veld.hpp>

namespace {

int fail(const veld::Error& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", veld::describe(error).c_str()));
    return 1;
}

}  // namespace

int main() {
    const auto map = veld::parse_map(R"({"size": [60, 60], "animals": [
        {"species": "sheep", "x": 25, "z": 30, "count": 12}, {"species": "wolf", "x": 38, "z": 30, "count": 3}]})",
                                     "pasture.json");
    if (!map) return fail(map.error());
    auto world = veld::World::create(*map);
    if (!world) return fail(world.error());
    for (int tick = 0; tick < 300; ++tick) {
        if (const veld::Status status = world->step(); !status) return fail(status.error());
    }
    std::printf("hash %016" PRIx64 "\n", world->hash());
    return 0;
}
