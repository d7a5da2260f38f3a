// A bare world that is saved, and loaded again on a patched map.
#pragma once

#include <algorithm>
#include <numbers>

#include <gmock/gmock.h>

#include "support/layout.h"
#include "support/running.h"
#include "veld/saves.h"

namespace veld::test {

/// The angle of a view that misses nothing.
inline constexpr float all_round = std::numbers::pi_v<float>;

class PatchedGame {
public:
    explicit PatchedGame(Map first, std::uint32_t tick_rate = 10)
        : map(std::move(first)), world(must(World::create(map, {.tick_rate = tick_rate}))) {}
    PatchedGame(const Map& now, std::string_view save) : PatchedGame(now, must(load_game(now, save))) {}

    /// It also checks that a second load has nothing left to do.
    void patch(Map patched, const LoadOptions& options = {}) {
        map = std::move(patched);
        take(must(load_game(map, must(save_game(world)), {}, options)));
        const LoadedGame again = must(load_game(map, must(save_game(world))));
        EXPECT_THAT(again.warnings, testing::IsEmpty());
        EXPECT_EQ(again.world.hash(), world.hash());
    }

    void run(double seconds) {
        for (int tick = 0; tick < seconds * world.tick_rate(); ++tick) {
            must(world.step());
            for (Event event : world.events()) {
                // Its text lasts only as long as the world.
                if (event.kind == EventKind::wave) waves.emplace_back(event.time, event.detail);
                event.detail = {};
                if (event.kind == EventKind::spawn) spawns.push_back(event);
            }
        }
    }

    [[nodiscard]] std::uint16_t species(const std::string& id) const {
        return static_cast<std::uint16_t>(map.find_species(id) - map.species.data());
    }

    /// By id.
    [[nodiscard]] std::vector<Animal> animals(const std::string& id = {}) const {
        std::vector<Animal> found;
        std::ranges::copy_if(world.animals(), std::back_inserter(found), [&](const Animal& animal) {
            return id.empty() || animal.species == species(id);
        });
        std::ranges::sort(found, {}, &Animal::id);
        return found;
    }

    [[nodiscard]] std::vector<std::uint64_t> ids() const {
        std::vector<std::uint64_t> all;
        for (const Animal& animal : animals()) all.push_back(animal.id);
        return all;
    }

    /// The first `most` of a species. It forgets the spawns so far.
    void kill(const std::string& id, std::size_t most = SIZE_MAX) {
        const std::vector<Animal> all = animals(id);
        for (const Animal& animal : std::span(all).first(std::min(most, all.size())))
            must(world.hurt(animal.handle, {.amount = 1e4}));
        spawns.clear();
    }

    [[nodiscard]] std::size_t spawns_within(Vec2 centre, double radius) const {
        return std::ranges::count_if(
            spawns, [&](const Event& event) { return distance(flat(event.position), centre) <= radius; });
    }

    Map map;
    World world;
    std::vector<std::string> warnings;  ///< Of the last load.
    std::vector<Event> spawns;
    std::vector<std::pair<double, std::string>> waves;

private:
    PatchedGame(Map now, LoadedGame game) : map(std::move(now)), world(std::move(game.world)) {
        for (const Warning& warning : game.warnings) warnings.push_back(warning.message);
    }

    void take(LoadedGame game) {
        world = std::move(game.world);
        warnings.clear();
        for (const Warning& warning : game.warnings) warnings.push_back(warning.message);
    }
};

/// Matches a message that has all of these in it.
template <class... Parts>
auto says(const Parts&... parts) {
    return testing::AllOf(testing::HasSubstr(parts)..., testing::_);
}

}  // namespace veld::test
