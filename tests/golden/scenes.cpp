// This runs in the host's floating-point mode, so its own arithmetic is all exact.
#include "scenes.h"

#include <array>
#include <bit>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>

#include "veld/veld.hpp"
#include "veld/voxels.h"

namespace veld::golden {
namespace {

using Lines = std::vector<std::string>;

void must(const Status& status) {
    if (!status) fail(describe(status.error()));
}

template <class T>
T must(Result<T> result) {
    if (!result) fail(describe(result.error()));
    return *std::move(result);
}

Map map_of(std::string_view json) {
    return must(parse_map(json, "golden.json"));
}

/// FNV-1a over whole words.
class Digest {
public:
    void add(std::uint64_t word) { value_ = (std::rotl(value_, 29) ^ word) * 0x100000001B3; }
    void add_reals(std::initializer_list<double> reals) {
        for (const double real : reals) add(std::bit_cast<std::uint64_t>(real));
    }
    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0xCBF29CE484222325;
};

/// A world, and a record of what it has shown its host.
class Play {
public:
    Play(const char* name, Map map, const WorldSettings& settings, Lines& lines)
        : name_(name),
          settings_(settings),
          map_(std::move(map)),
          world_(must(World::create(map_, settings))),
          lines_(lines) {
        if (!map_.warnings.empty()) fail(describe(map_.warnings.front()));
        digest_.add(content_hash(map_));
    }

    World* operator->() { return &world_; }

    /// Calls `host` with the tick's number before each tick, and ends with a checkpoint.
    template <class Host>
    void run(std::uint32_t seconds, const Host& host) {
        for (std::uint32_t left = seconds * settings_.tick_rate; left > 0; --left) {
            host(static_cast<int>(world_.ticks()));
            must(world_.step());
            for (const Event& event : world_.events()) {
                digest_.add(static_cast<std::uint64_t>(event.kind));
                digest_.add(event.subject.id);
                digest_.add_reals({event.time, event.amount, event.position.x, event.position.z});
            }
        }
        checkpoint();
    }
    void run(std::uint32_t seconds) {
        run(seconds, [](int /*tick*/) {});
    }

    /// Goes on from a save, whose bytes must also be the same everywhere.
    void save_and_load() {
        const std::string bytes = must(save_game(world_));
        for (const char byte : bytes) digest_.add(static_cast<unsigned char>(byte));
        world_ = must(load_game(map_, bytes, settings_)).world;
    }

    /// Keeps a change of tuning from quietly emptying the scene.
    void needs(std::uint64_t Counters::* counter, const char* what) const {
        if (world_.counters().*counter == 0) fail(name_ + " no longer has " + what);
    }

private:
    void checkpoint() {
        for (const Animal& animal : world_.animals()) {
            digest_.add(animal.id);
            digest_.add_reals({animal.position.x, animal.position.y, animal.position.z, animal.velocity.x,
                               animal.velocity.z, animal.yaw, animal.speed, animal.health});
        }
        std::array<char, 80> line{};
        static_cast<void>(std::snprintf(line.data(), line.size(),
                                        "%-8s %5" PRIu64 " %016" PRIx64 " %016" PRIx64, name_.c_str(),
                                        world_.ticks(), world_.hash(), digest_.value()));
        lines_.emplace_back(line.data());
    }

    std::string name_;
    WorldSettings settings_;
    Map map_;
    World world_;
    Digest digest_;
    Lines& lines_;
};

/// Slopes, water, walls and cover, homes derived from them, and edits to them.
void terrain(std::string_view simd, Lines& lines) {
    Play play("terrain", map_of(R"({"size": [64, 64], "features": [
        {"kind": "raise", "ellipse": [16, 14, 19.3, 12.7], "rotation": 23, "height": 4.1, "edge": 11},
        {"kind": "water", "line": [[0, 33], [30, 30.4], [64, 35]], "width": 4.2, "edge": 1.3},
        {"kind": "bridge", "line": [[28, 25], [28.6, 36]], "width": 3.5, "height": 0.7},
        {"kind": "wall", "line": [[10, 44], [26, 46.2]], "width": 0.3},
        {"kind": "gate", "name": "fold", "line": [[26, 46.2], [32, 46]], "width": 0.4},
        {"kind": "forest", "polygon": [[44, 44], [62, 41], [60, 62], [41, 58]]}],
      "wildlife": {"seed": 11, "sheep": {"groups": 1}},
      "animals": [{"species": "sheep", "x": 22, "z": 20, "count": 13}, {"species": "sheep", "x": 20, "z": 51, "count": 9},
                  {"species": "wolf", "x": 33, "z": 40, "count": 3, "aggression": 1}]})"),
              {.simd = simd}, lines);
    play.run(6);
    must(play->set_gate("fold", true));
    must(play->add_feature({.kind = FeatureKind::structure, .shape = Shape::rect({20, 18}, {24, 22})}));
    must(play->make_noise({20, 0, 48}, 30));
    // Whichever bank they are on, one of them has the river to cross.
    auto animal = play->animals().begin();
    for (const Vec3 goal : {Vec3{8, 0, 56}, Vec3{56, 0, 8}})
        must(play->give_order((*animal++).handle,
                              {.kind = OrderKind::go, .position = goal, .fearless = true}));
    play.run(9);
    play.needs(&Counters::path_searches, "path searches");
    play.needs(&Counters::flee_events, "flight");
}

/// A pack falls on the host's characters, who strike back, and the game is saved in the thick of it.
void fight(std::string_view simd, Lines& lines) {
    Play play("fight", map_of(R"({"size": [48, 48], "origin": [-24, -24],
      "animals": [{"species": "wolf", "x": 6, "z": 0, "count": 6, "aggression": 1},
                  {"species": "sheep", "x": -14, "z": 14, "count": 5}]})"),
              {.simd = simd}, lines);
    const ActorHandle soldier = must(play->add_actor({.position = {-2, 0, 0}}));
    const ActorHandle farmer = must(play->add_actor({.position = {0, 0, -4}, .strength = 0.3F}));
    const auto host = [&](int tick) {
        must(play->move_actor(farmer, {tick / 64.0, 0, -4}));
        if (tick % 16 != 15) return;
        for (const Animal& animal : play->animals()) {
            if (!play->is_legal_target(animal.handle, Engagement::automatic)) continue;
            must(play->hurt(animal.handle, {.amount = 13.7F, .by = soldier}));
            break;
        }
    };
    play.run(5, host);
    play.needs(&Counters::bites, "bites");
    play.save_and_load();
    play.run(10, host);
    play.needs(&Counters::deaths, "deaths");
}

/// An anchor crosses the map, so groups wake and sleep, while a wave comes and losses are made good.
void tiers(std::string_view simd, Lines& lines) {
    Play play(
        "tiers",
        map_of(
            R"({"size": [128, 32], "wildlife": {"seed": 7, "near_simulation_radius": 20, "far_simulation_radius": 45,
        "sheep": {"groups": 4, "respawn_delay": 2, "spawn_areas": [{"x": 12, "z": 16, "radius": 5}, {"x": 45, "z": 16, "radius": 5},
                                                                   {"x": 80, "z": 16, "radius": 5}, {"x": 115, "z": 16, "radius": 5}]},
        "wolves": {"groups": 0, "waves": [{"timing": 4.3, "x": 60, "z": 8, "radius": 3}]}}})"),
        {.tick_rate = 20, .simd = simd}, lines);
    const ActorHandle camera = must(play->add_actor({.position = {0, 0, 16}, .perceptible = false}));
    const auto host = [&](int tick) {
        must(play->move_actor(camera, {tick * 0.375, 0, 16}));
        if (tick % 50 == 10) must(play->hurt((*play->animals().begin()).handle, {.amount = 1000}));
    };
    play.run(3, host);
    play.save_and_load();
    play.run(13, host);
    play.needs(&Counters::far_thinks, "far animals");
    play.needs(&Counters::dormant_skips, "sleeping animals");
    play.needs(&Counters::waves, "a wave");
    play.needs(&Counters::respawns, "respawns");
}

/// A hunt through a packed herd, where a float could not tell positions a centimetre apart.
void distant(std::string_view simd, Lines& lines) {
    Play play("distant", map_of(R"({"size": [48, 48], "origin": [400000.3, -700000.7],
      "features": [{"kind": "raise", "circle": [400020, -699980, 14], "height": 2.3, "edge": 12}],
      "animals": [{"species": "sheep", "x": 400024, "z": -699976, "count": 45},
                  {"species": "wolf", "x": 400034, "z": -699970, "count": 3, "aggression": 1}]})"),
              {.simd = simd}, lines);
    play.run(8);
    play.needs(&Counters::hunt_events, "a hunt");
}

/// Each hurt depends on where a ray meets a body, as it grazes, walks and runs.
void shots(std::string_view simd, Lines& lines) {
    Play play(
        "shots",
        map_of(
            R"({"size": [64, 64], "features": [{"kind": "raise", "circle": [30, 30, 20], "height": 2, "edge": 18}],
      "animals": [{"species": "deer", "x": 24, "z": 30, "count": 4}, {"species": "hippo", "x": 40, "z": 40},
                  {"species": "chicken", "x": 40, "z": 16, "count": 3}]})"),
        {.simd = simd}, lines);
    play.run(10, [&](int tick) {
        const Vec3 from{tick / 8.0, 9, 2};
        for (const Animal& animal : play->animals()) {
            const Vec3 at = animal.position;
            const std::optional<RayHit> hit =
                play->cast_ray(from, {at.x - from.x, at.y + (tick % 8) / 8.0 - from.y, at.z - from.z}, 100);
            if (hit && hit->animal == animal.handle)
                must(
                    play->hurt(hit->animal,
                               {.amount = static_cast<float>(static_cast<int>(hit->distance * 4096)) / 262144,
                                .zone = hit->zone}));
        }
    });
    play.needs(&Counters::deaths, "deaths");
}

/// The host gives orders, moves an animal itself, and rolls back.
void control(std::string_view simd, Lines& lines) {
    Play play(
        "control",
        map_of(
            R"({"size": [40, 40], "features": [{"kind": "wall", "line": [[20, 6], [21, 30]], "width": 0.5}],
      "animals": [{"species": "sheep", "x": 10, "z": 20, "count": 6}]})"),
        {.simd = simd}, lines);
    const ActorHandle shepherd = must(play->add_actor({.position = {8, 0, 8}, .strength = 0}));
    const AnimalHandle dog = must(play->adopt({.species = "wolf", .position = {5.1, 0, 4.3}, .yaw = 0.7F}));
    const AnimalHandle stray = must(play->adopt({.species = "sheep", .position = {14.2, 0, 12.9}}));
    const AnimalHandle led = must(play->adopt(
        {.species = "sheep", .position = {9, 0, 14}, .control = {.mover = Mover::host_velocity}}));
    must(play->give_order(dog, {.kind = OrderKind::follow, .actor = shepherd, .distance = 1.7F}));
    must(play->give_order(stray, {.kind = OrderKind::go, .position = {30.3, 0, 18.1}, .speed = 2.9F}));
    const auto host = [&](int tick) {
        must(play->move_actor(shepherd, {8, 0, 8 + tick / 16.0}));
        must(play->report_moves(std::array{MoveReport{led, {9 + tick / 64.0, 0, 14}}}));
    };
    play.run(3, host);
    Snapshot snapshot;
    must(play->take_snapshot(snapshot));
    must(play->teleport(stray, {20.4, 0, 15.3}, 2.1F));
    play.run(2, host);
    must(play->restore(snapshot));
    play.run(5, host);
    play.needs(&Counters::path_searches, "path searches");
}

/// A hunt over steps and under a roof, on blocks that change.
void blocks(std::string_view simd, Lines& lines) {
    const auto voxels = must(Voxels::create({.size = {32, 12, 32}}));
    must(voxels->fill({{0, 0, 0}, {32, 1, 32}}, Block::solid));
    must(voxels->fill({{12, 1, 0}, {20, 1, 32}}, Block::solid));
    must(voxels->fill({{16, 2, 8}, {8, 1, 16}}, Block::solid));
    must(voxels->fill({{18, 6, 10}, {4, 1, 12}}, Block::solid));
    must(voxels->fill({{9, 1, 12}, {1, 3, 7}}, Block::barrier));
    Map map = map_of(R"({"size": [32, 32], "animals": [{"species": "sheep", "x": 14, "z": 16, "count": 7},
        {"species": "wolf", "x": 5, "z": 20, "count": 3, "aggression": 1}]})");
    map.ground = voxels;
    Play play("blocks", std::move(map), {.simd = simd}, lines);
    play.run(3);
    const BlockBox wall{{26, 2, 4}, {1, 3, 20}};
    must(voxels->fill(wall, Block::solid));
    must(play->ground_changed(voxels->bounds_of(wall)));
    play.run(6);
    play.needs(&Counters::hunt_events, "a hunt");
    play.needs(&Counters::path_searches, "path searches");
}

/// Forces, water and air at dusk, with one animal rewired and packs that come and go.
void elements(std::string_view simd, Lines& lines) {
    Play play(
        "elements",
        map_of(R"({"size": [96, 96], "clock": {"hour": 18, "day_seconds": 120}, "weather": {"wind": [3, 1]},
      "features": [{"kind": "water", "circle": [24, 24, 20], "depth": 6, "edge": 9}, {"kind": "structure", "rect": [60, 50, 66, 56], "height": 9}],
      "wildlife": {"night_wolf": {"roaming": {"interval": 0.5, "nearest": 12, "farthest": 25, "leave": 40, "most": 4}}},
      "animals": [{"species": "fish", "x": 22, "z": 24, "count": 9}, {"species": "shark", "x": 30, "z": 26},
                  {"species": "dove", "x": 56, "z": 46, "count": 6}, {"species": "hawk", "x": 70, "z": 30}]})"),
        {.simd = simd}, lines);
    const ActorHandle player =
        must(play->add_actor({.position = {60, 0, 75}, .tags = {"player"}, .view = {0.5F, 60}}));
    const AnimalHandle guard = must(play->adopt({.species = "automaton", .position = {55, 0, 70}}));
    must(play->set_owner(guard, {.actor = player}));
    std::vector<BrainRow> rows = must(play->brain(guard));
    rows.insert(rows.begin(), {.behaviour = "evade", .targets = {"rival"}});
    must(play->set_brain(guard, rows));
    play.run(5);
    play.save_and_load();
    play.run(6);
    play.needs(&Counters::bites, "bites");
}

/// Counts that come to life, go hungry, hunt, breed, and are unloaded and folded away.
void ecosystem(std::string_view simd, Lines& lines) {
    Play play("life", map_of(R"({"size": [600, 80], "regions": {"size": 80, "year_seconds": 60},
      "climate": {"temperature": [[24, 9]], "rainfall": [[1100, 900]]},
      "species": {"zebra": {"needs": {"starve": 30}, "breeding": {"policy": "free", "interval": 20}, "brain": [{"do": "forage"}]},
                  "lion": {"needs": {"starve": 20}}},
      "wildlife": {"near_simulation_radius": 20, "far_simulation_radius": 40, "zebra": {"counted": 60}},
      "animals": [{"species": "lion", "x": 40, "z": 40, "count": 2}]})"),
              {.tick_rate = 15, .simd = simd}, lines);
    const ActorHandle eye = must(play->add_actor({.position = {40, 0, 40}, .perceptible = false}));
    play.run(10);
    must(play->load_region(must(play->unload_region({{0, 0}, {50, 80}}))));
    play.save_and_load();
    must(play->move_actor(eye, {560, 0, 40}));
    play.run(20);
    play.needs(&Counters::births, "births");
    play.needs(&Counters::despawns, "folding");
}

/// Deer that take fright, and make for a wood beyond a low fence and a river.
void refuge(std::string_view simd, Lines& lines) {
    Play play("refuge", map_of(R"({"size": [110, 40],
      "features": [{"kind": "wall", "line": [[34, 0], [34, 40]], "width": 0.2, "height": 1},
                   {"kind": "water", "line": [[48, 0], [48, 40]], "width": 8, "depth": 2, "edge": 2},
                   {"kind": "forest", "circle": [80, 20, 18]}],
      "animals": [{"species": "deer", "x": 24, "z": 20, "count": 4, "radius": 3}]})"),
              {.tick_rate = 15, .simd = simd}, lines);
    must(play->add_actor({.position = {16, 0, 20}}));
    play.run(20);
    play.needs(&Counters::flee_events, "flight");
}

/// A dog with a flock, a rider at a fence, a deer that is lured, wounded and fed, and a raid.
void farm(std::string_view simd, Lines& lines) {
    Play play("farm",
              map_of(R"({"size": [160, 90], "signs": {"most": 64}, "clock": {"hour": 17, "day_seconds": 120},
      "features": [{"kind": "wall", "line": [[50, 0], [50, 40]], "width": 0.2, "height": 0.9}],
      "animals": [{"species": "sheep", "x": 30, "z": 30, "count": 8, "radius": 10}],
      "wildlife": {"wolf": {"groups": 0, "waves": [{"hour": 18, "x": 150, "z": 80, "toward": [120, 70], "stay": 4}]}}})"),
              {.tick_rate = 15, .simd = simd}, lines);
    const ActorHandle farmer = must(play->add_actor({.tags = {"tamer"}}));
    const AnimalHandle dog = must(play->adopt({.species = "dog", .position = {10, 0, 30}}));
    const AnimalHandle horse = must(play->adopt({.species = "horse", .position = {20, 0, 8}}));
    const AnimalHandle deer = must(play->adopt({.species = "deer", .position = {110, 0, 55}}));
    must(play->give_order(
        dog, {.kind = OrderKind::herd, .position = {75, 0, 30}, .animal = play->find_animal(1)}));
    must(play->mount(horse, farmer));
    must(play->ride(horse, {{1, 0.125}, 8}));
    must(play->play_lure({.position = {120, 0, 80}, .species = "deer"}));
    play.run(8);
    must(play->feed(deer, farmer, 20));
    must(play->hurt(deer, {.amount = 8}));
    play.save_and_load();
    play.run(20);
    play.needs(&Counters::waves, "a raid");
}

void at_tick_rate(std::uint32_t tick_rate, std::string_view simd, Lines& lines) {
    Play play(("hz-" + std::to_string(tick_rate)).c_str(), map_of(R"({"size": [32, 32],
      "animals": [{"species": "sheep", "x": 14, "z": 16, "count": 5},
                  {"species": "wolf", "x": 22, "z": 16, "count": 2, "aggression": 1}]})"),
              {.tick_rate = tick_rate, .simd = simd}, lines);
    play.run(4);
    play.needs(&Counters::flee_events, "flight");
}

}  // namespace

std::vector<std::string> play_scenes(std::string_view simd) {
    Lines lines;
    for (const auto scene :
         {terrain, fight, tiers, distant, shots, control, blocks, elements, ecosystem, refuge, farm})
        scene(simd, lines);
    for (const std::uint32_t tick_rate : {5, 47, 240}) at_tick_rate(tick_rate, simd, lines);
    return lines;
}

void fail(const std::string& why) {
    static_cast<void>(std::fprintf(stderr, "error: %s\n", why.c_str()));
    std::exit(2);
}

}  // namespace veld::golden
