// A host's ground, land and behaviours that answer nonsense. It counts as no answer, and the world goes on.
#include <gtest/gtest.h>

#include "misuse/farm.h"
#include "support/layout.h"

namespace veld::test {
namespace {

enum class Lie : std::uint8_t {
    bounds,
    level,
    height,
    depth,
    obstacle,
    x,
    y,
    clear,
    rise,
    run,
    corner,
    points,
    work,
    none
};

/// Flat, with a pond and a wall, and truthful but for one part of its answers.
class Liar final : public Ground {
public:
    Liar(Lie lie, double value) : lie_(lie), value_(value) {}

    bool lying = true;

    [[nodiscard]] Bounds bounds() const override { return {{0, 0}, {told(Lie::bounds, 60), 60}}; }
    [[nodiscard]] double default_level() const override { return told(Lie::level, 0); }
    [[nodiscard]] Surface surface(Vec3 near) const override {
        const double depth = near.x > 40 && near.z > 40 ? 3 : 0;
        return {.loaded = true,
                .height = told(Lie::height, -depth),
                .water_depth = static_cast<float>(told(Lie::depth, depth)),
                .obstacle = static_cast<float>(told(Lie::obstacle, 0)),
                .blocked = std::abs(near.x - 26) < 1 && near.z < 24};
    }
    void sweep(std::span<const Sweep> sweeps, std::span<SweepResult> results) const override {
        for (std::size_t i = 0; i < sweeps.size(); ++i) {
            const auto [body, from, step] = sweeps[i];
            const Vec3 to{from.x + step.x, from.y, from.z + step.z};
            const bool open =
                is_open(*body, to) && is_open(*body, {from.x + step.x / 2, 0, from.z + step.z / 2});
            const Vec3 end = open ? to : from;
            results[i] = {
                .loaded = true,
                .touched = !open,
                .position = {told(Lie::x, end.x), told(Lie::y, body->least_depth > 0 ? -3 : 0), end.z},
                .clear = static_cast<float>(told(Lie::clear, 0)),
                .rise_x = static_cast<float>(told(Lie::rise, 0))};
        }
    }
    [[nodiscard]] double free_run(const Passability& body, Vec3 from, Vec2 step) const override {
        // With no straight way, it has to ask for a path.
        return lie_ >= Lie::corner && lie_ < Lie::none ? 0
                                                       : told(Lie::run, Ground::free_run(body, from, step));
    }
    [[nodiscard]] Path find_path(const Passability& body, Vec3 from, Vec3 to, std::uint32_t /*budget*/,
                                 std::span<Vec3> corners) const override {
        Path path = Ground::find_path(body, from, to, 100, corners);
        corners[0].x = told(Lie::corner, corners[0].x);
        if (lying && lie_ == Lie::points) path.points = value_ > 0 ? UINT32_MAX : corners.size() + 1;
        if (lying && lie_ == Lie::work) path.work = UINT32_MAX;
        return path;
    }

private:
    [[nodiscard]] double told(Lie part, double truth) const { return lying && part == lie_ ? value_ : truth; }

    Lie lie_;
    double value_;
};

/// Runs it for two seconds. Nothing may leave the map, jump or cease to be finite, and it can be saved.
void expect_to_go_on(const Map& map, World& world, Ambience& birds) {
    const auto on_map = [](Vec3 at) { return is_finite(at) && std::hypot(at.x - 30, at.z - 30) < 45; };
    must(world.give_order(world.find_animal(1), {OrderKind::go, {35, 0, 20}}));
    for (int tick = 0; tick < 20; ++tick) {
        must(world.step());
        must(birds.advance(world, 0.1, {30, 30}));
        for (const Animal& animal : world.animals())
            ASSERT_TRUE(on_map(animal.position) && std::isfinite(animal.yaw) && animal.speed < 30)
                << animal.id;
        ASSERT_TRUE(std::ranges::all_of(birds.creatures(), is_finite, &Creature::position));
    }
    const Result<LoadedGame> loaded = load_game(map, must(save_game(world, &birds)));
    EXPECT_TRUE(loaded ? loaded->world.hash() == world.hash() : loaded.error().place.key == "ground.bounds");
}

void expect_to_outlast(Lie lie, double value) {
    SCOPED_TRACE("lie " + std::to_string(static_cast<int>(lie)) + " of " + std::to_string(value));
    const auto ground = std::make_shared<Liar>(lie, value);
    Map map = farm_map();
    map.terrain.features.clear();
    map.ground = ground;
    // From the start, it may leave no place for animals, but nothing is put where it makes no sense.
    if (const Result<World> early = World::create(map)) {
        for (const Animal& animal : early->animals()) EXPECT_LT(std::abs(animal.position.x - 30), 31);
        EXPECT_TRUE(std::ranges::all_of(must(Ambience::create(map, *early)).creatures(), is_finite,
                                        &Creature::position));
    }
    ground->lying = false;
    World world = must(World::create(map, {.tick_rate = 10}));
    Ambience birds = must(Ambience::create(map, world));
    ground->lying = true;
    must(world.ground_changed({{0, 0}, {60, 60}}));
    expect_to_go_on(map, world, birds);

    // Once it is truthful again, so is the world.
    ground->lying = false;
    const AnimalHandle sheep = world.find_animal(1);
    must(world.teleport(sheep, {5, 0, 5}, 0));
    must(world.give_order(sheep,
                          {.kind = OrderKind::go, .position = {5, 0, 9}, .speed = 3, .fearless = true}));
    for (int tick = 0; tick < 30; ++tick) must(world.step());
    EXPECT_GT(world.animal(sheep).value_or(Animal()).position.z, 7);
}

TEST(Nonsense, FromAGroundNeverMovesAnAnimalAndIsOutlasted) {
    for (int lie = 0; lie <= static_cast<int>(Lie::none); ++lie) {
        for (const double value : {not_a_number, endless, -1e30, 3e5}) {
            expect_to_outlast(static_cast<Lie>(lie), value);
            if (brief) break;
        }
    }
    expect_to_outlast(Lie::x, 5000);
}

TEST(Nonsense, FromALandSourceClosesItsCells) {
    for (double value : wild_numbers) {
        SCOPED_TRACE(value);
        Map map = farm_map();
        map.terrain.source.user = &value;
        map.terrain.source.fill = [](void* user, const LandPatch* patch) {
            const auto wild = static_cast<float>(*static_cast<double*>(user));
            for (std::uint32_t cell = 0; cell < patch->columns * patch->rows; ++cell) {
                if (cell % 41 == 0) patch->heights[cell] = wild;
                if (cell % 43 == 0) patch->water_depths[cell] = wild;
                if (cell % 47 == 0) patch->obstacles[cell] = wild;
                if (cell % 53 == 0) patch->cover[cell] = 0xFF;
            }
            return true;
        };
        World world = must(World::create(map, {.tick_rate = 10}));
        Ambience birds = must(Ambience::create(map, world));
        expect_to_go_on(map, world, birds);
    }
}

TEST(Nonsense, FromABehaviourIsIgnored) {
    const auto run = [](std::optional<double> value) {
        const auto think = [](void* user, const Situation& /*situation*/, BehaviourState& /*state*/,
                              Wish& wish) {
            if (const std::optional<double> v = *static_cast<std::optional<double>*>(user)) {
                const bool bad_goal = *v > 0;
                wish = {Vec2{bad_goal ? *v : 9, 9},
                        bad_goal ? 1 : static_cast<float>(*v),
                        {*v, *v, *v},
                        std::bit_cast<Action>(std::uint8_t{200}),
                        UINT32_MAX};
            }
            return true;
        };
        Map map = farm_map();
        map.behaviours = {{"babble", think, &value}};
        for (Species& species : map.species) {
            if (!species.ambient())
                species.brain.insert(species.brain.begin(), {.behaviour = "babble", .targets = {"animal"}});
        }
        World world = must(World::create(map, {.tick_rate = 10}));
        Ambience birds = must(Ambience::create(map, world));
        expect_to_go_on(map, world, birds);
        return world.hash();
    };
    const std::uint64_t silent = run(std::nullopt);
    for (const double value : wild_numbers) EXPECT_EQ(run(value), silent) << value;
}

}  // namespace
}  // namespace veld::test
