// A small RTS that keeps its own entities, pathfinder, combat and fog. Veld only says what animals want.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <deque>
#include <utility>
#include <vector>

#include <veld/veld.hpp>

namespace {

constexpr int side = 64;  // Tiles of 1 m.
constexpr double tick_seconds = 1.0 / 30;

/// A palisade runs down the middle, with a gap.
bool is_wall(int x, int z) {
    return x < 0 || z < 0 || x >= side || z >= side || (x == 32 && (z < 36 || z > 40));
}

double distance(veld::Vec3 a, veld::Vec3 b) {
    return std::hypot(a.x - b.x, a.z - b.z);
}

/// The game's own pathfinder: a flood from the goal. The way is its tiles' centres, last first.
std::vector<veld::Vec3> find_way(veld::Vec3 from, veld::Vec3 to) {
    const auto tile = [](veld::Vec3 at) { return static_cast<int>(at.z) * side + static_cast<int>(at.x); };
    if (to.x < 0 || to.z < 0 || is_wall(static_cast<int>(to.x), static_cast<int>(to.z))) return {};
    std::vector<int> onward(std::size_t{side} * side, -1);
    onward[tile(to)] = tile(to);
    for (std::deque<int> open{tile(to)}; !open.empty() && onward[tile(from)] < 0; open.pop_front()) {
        const int x = open.front() % side;
        const int z = open.front() / side;
        for (const auto& [dx, dz] : std::array<std::array<int, 2>, 8>{
                 {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}}) {
            const int next = (z + dz) * side + x + dx;
            if (is_wall(x + dx, z + dz) || is_wall(x + dx, z) || is_wall(x, z + dz) || onward[next] >= 0)
                continue;
            onward[next] = open.front();
            open.push_back(next);
        }
    }
    if (onward[tile(from)] < 0) return {};
    std::vector<veld::Vec3> way;
    for (int at = onward[tile(from)]; at != tile(to); at = onward[at])
        way.push_back({at % side + 0.5, 0, std::floor(at / double{side}) + 0.5});
    way.push_back(to);
    std::ranges::reverse(way);
    return way;
}

struct Entity {
    veld::Vec3 position;
    float health = 0;
    veld::AnimalHandle animal{};  ///< One of these two is set.
    veld::ActorHandle actor{};
    std::uint32_t order = 0;
    std::vector<veld::Vec3> way{};
};

struct Game {
    veld::World world;
    std::vector<Entity> entities{};  ///< An entity's index is its user value in Veld.
    int bites = 0;
    int shots = 0;

    void add_animal(const char* species, veld::Vec3 at, std::uint32_t group, float health) {
        const auto animal = world.adopt({.species = species,
                                         .position = at,
                                         .group = group,
                                         .user = entities.size(),
                                         .control = {veld::Mover::host_orders, true}});
        if (animal) entities.push_back({at, health, *animal});
    }

    void add_tower(veld::Vec3 at) {
        const auto actor = world.add_actor({.position = at, .tags = {"tower"}, .user = entities.size()});
        if (actor) entities.push_back({at, 5000, {}, *actor});
    }

    void move_animals() {
        std::vector<veld::MoveReport> reports;
        for (const veld::MoveProposal& wish : world.move_proposals()) {
            Entity& entity = entities[wish.user];
            if (!wish.has_goal || entity.health <= 0) continue;
            if (std::exchange(entity.order, wish.order) != wish.order)
                entity.way = find_way(entity.position, wish.goal);
            auto outcome = entity.way.empty() ? veld::MoveOutcome::unreachable : veld::MoveOutcome::moving;
            if (distance(entity.position, wish.goal) <= wish.arrival_radius)
                outcome = veld::MoveOutcome::arrived;
            if (outcome == veld::MoveOutcome::moving) {
                const veld::Vec3 next = entity.way.back();
                const double share = std::min(
                    1.0, wish.speed * tick_seconds / std::max(distance(entity.position, next), 1e-9));
                entity.position = {std::lerp(entity.position.x, next.x, share), 0,
                                   std::lerp(entity.position.z, next.z, share)};
                if (share == 1 && entity.way.size() > 1) entity.way.pop_back();
            }
            reports.push_back({wish.animal, entity.position, outcome});
        }
        world.report_moves(reports);
    }

    /// The game's own rules: the tower has armour, and it shoots only at animals that have turned on it.
    void fight() {
        const std::vector<veld::Event> events(world.events().begin(), world.events().end());
        for (const veld::Event& event : events) {
            if (event.kind != veld::EventKind::bite) continue;
            ++bites;
            entities[event.target.user].health -= event.target.actor ? 1 : event.amount;
            if (event.target.animal)
                world.hurt(event.target.animal, {.amount = event.amount, .by_animal = event.subject.animal});
        }
        const Entity& tower = entities[0];
        std::array<veld::AnimalHandle, 16> nearby;
        const std::size_t found = world.ticks() % 30 == 0
                                      ? world.find_in_radius({tower.position.x, tower.position.z}, 6, nearby)
                                      : 0;
        for (const veld::AnimalHandle handle : std::span(nearby).first(std::min(found, nearby.size()))) {
            const auto animal = world.animal(handle);
            if (!animal || !world.is_legal_target(handle, veld::Engagement::automatic)) continue;
            ++shots;
            entities[animal->user].health -= 15;
            world.hurt(handle, {.amount = 15, .by = tower.actor});
            break;
        }
    }
};

}  // namespace

int main() {
    // Veld is told of the palisade too, so that animals neither see nor bite through it.
    const auto map = veld::parse_map(
        R"({"size": [64, 64], "features": [{"kind": "wall", "rect": [32, 0, 33, 36], "height": 0.6},
        {"kind": "wall", "rect": [32, 41, 33, 64], "height": 0.6}], "animals": [{"species": "songbird", "x": 20, "z": 20, "count": 8}]})",
        "skirmish");
    if (!map) return 1;
    auto world = veld::World::create(*map);
    if (!world) return 1;
    auto birds = veld::Ambience::create(*map, *world);
    if (!birds) return 1;

    Game game{*std::move(world)};
    game.add_tower({56, 0, 36});
    for (int i = 0; i < 3; ++i) game.add_animal("wolf", {24.5, 0, 28.5 + i}, i == 0 ? 0 : 1, 55);
    for (int i = 0; i < 2; ++i) game.add_animal("sheep", {40.5, 0, 28.5 + i}, i == 0 ? 0 : 2, 28);

    const veld::Visibility fog{
        [](void* tower, veld::Vec3 at) { return distance(static_cast<Entity*>(tower)->position, at) < 25; },
        game.entities.data()};
    std::size_t hidden = 0;
    bool agreed = true;
    for (int tick = 0; tick < 180 * 30; ++tick) {
        game.world.step();
        game.move_animals();
        game.fight();
        birds->advance(game.world, tick_seconds, {32, 32});
        hidden += birds->creatures().size() - birds->visible_creatures(fog).size();
        for (const veld::Animal& animal : game.world.animals()) {
            const Entity& entity = game.entities[animal.user];
            agreed = agreed && distance(animal.position, entity.position) < 0.001 &&
                     animal.health == std::max(entity.health, 0.0F);
        }
    }
    std::printf("%d bites, %d shots, %zu animals left; birds were under fog %zu times\n", game.bites,
                game.shots, game.world.animals().size(), hidden);
    return agreed && game.bites > 0 && game.shots > 0 && hidden > 0 ? 0 : 1;
}
