// A player roams a hilly, wooded map of 20 km for hours, among counted animals that are ordered to far
// places.
#include <cmath>
#include <random>

#include "detour_crowd.h"
#include "scenes.h"
#include "timing.h"
#include "veld/world.h"

namespace veld::bench {
namespace {

constexpr double country_side = 20000;
constexpr double roaming_speed = 7;  ///< Metres a second.
constexpr std::uint32_t ticks_an_hour = 3600 * tick_rate;

struct Countryside {
    Map map;
    std::vector<Vec2> woods;
};

class Chance {
public:
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_()) / std::mt19937::max();
    }
    Vec2 around(Vec2 centre, double nearest, double farthest) {
        const double angle = between(0, 6.2832);
        const double distance = between(nearest, farthest);
        const auto held = [](double at) { return std::clamp(at, 50.0, country_side - 50); };
        return {held(centre.x + distance * std::cos(angle)), held(centre.z + distance * std::sin(angle))};
    }

private:
    std::mt19937 engine_{20};
};

void add_river(Terrain& terrain, double along_z) {
    const auto at = [&](double x) {
        return Vec2{x, along_z + 300 * std::sin(x / 900) + 40 * std::sin(x / 130)};
    };
    std::vector<Vec2> course;
    for (int x = -40; x <= country_side + 40; x += 20) course.push_back(at(x));
    terrain.features.push_back({.kind = FeatureKind::water, .shape = Shape::line(course, 10), .edge = 2});
    for (int x = 1000; x < country_side; x += 2000) {
        const Vec2 middle = at(x);
        terrain.features.push_back(
            {FeatureKind::bridge, Shape::line({{middle.x, middle.z - 12}, {middle.x, middle.z + 12}}, 4)});
    }
}

Countryside countryside() {
    Countryside land;
    Terrain& terrain = land.map.terrain;
    terrain.size = {country_side, country_side};
    constexpr int samples = 1025;
    terrain.heightmap.columns = samples;
    for (int z = 0; z < samples; ++z) {
        for (int x = 0; x < samples; ++x) {
            terrain.heightmap.heights.push_back(static_cast<float>(
                40 * std::sin(x / 23.0) * std::cos(z / 17.0) + 9 * std::sin(x / 4.1 + z / 6.3) +
                2 * std::sin(x * 1.3) * std::sin(z * 0.9)));
        }
    }
    Chance chance;
    for (int wood = 0; wood < 300; ++wood) {
        const Vec2 centre = land.woods.emplace_back(
            Vec2{chance.between(500, country_side - 500), chance.between(500, country_side - 500)});
        terrain.features.push_back({FeatureKind::forest, Shape::circle(centre, 300)});
        for (int tree = 0; tree < 320; ++tree)
            terrain.features.push_back(
                {FeatureKind::tree, Shape::circle(chance.around(centre, 0, 150), 0.4), 9});
    }
    for (int river = 1; river <= 6; ++river) add_river(terrain, river * country_side / 7);
    for (const auto& [id, count] :
         {std::pair("deer", 60000U), {"sheep", 40000U}, {"rabbit", 40000U}, {"wolf", 6000U}}) {
        Population& population =
            land.map.wildlife.populations.emplace_back(Population::of(*land.map.find_species(id)));
        population.stocking.groups = 0;
        population.counted = count;
    }
    return land;
}

struct Tour {
    std::vector<double> ticks;      ///< Seconds of each.
    std::vector<double> megabytes;  ///< The mean of each hour.
    double most_megabytes = 0;
    double arrivals = 0;
    double refusals = 0;
};

/// Sends the nearest animal up to 3 km away.
void give_far_order(World& world, Vec2 from, Chance& chance) {
    AnimalHandle nearest;
    if (world.find_in_radius(from, 200, {&nearest, 1}) == 0) return;
    const Vec2 to = chance.around(from, 100, 3000);
    world.give_order(nearest,
                     {.kind = OrderKind::go, .position = {to.x, 0, to.z}, .speed = 3, .fearless = true});
}

Tour roam(const Countryside& land, std::uint32_t hours) {
    World world = made(World::create(land.map));
    Chance chance;
    Vec2 at = land.woods[0];
    const ActorHandle player =
        *world.add_actor({.position = {at.x, 0, at.z}, .tags = {"player"}, .view = {1, 150}});
    std::size_t next_wood = 1;
    Tour tour;
    tour.megabytes.resize(hours);
    for (std::uint32_t tick = 0; tick < hours * ticks_an_hour; ++tick) {
        const Vec2 way{land.woods[next_wood].x - at.x, land.woods[next_wood].z - at.z};
        const double share = roaming_speed / tick_rate / std::hypot(way.x, way.z);
        if (share >= 1) ++next_wood;
        at = {at.x + way.x * std::min(share, 1.0), at.z + way.z * std::min(share, 1.0)};
        const ActorMove move{player, {at.x, 0, at.z}, static_cast<float>(std::atan2(way.x, way.z))};
        tour.ticks.push_back(wall_seconds_of([&] {
            world.move_actors({&move, 1});
            if (tick % (60 * tick_rate) == 0) give_far_order(world, at, chance);
            world.step();
        }));
        const std::vector<Event> events(world.events().begin(), world.events().end());
        for (const Event& event : events) {
            if (event.kind != EventKind::arrived && event.kind != EventKind::unreachable) continue;
            ++(event.kind == EventKind::arrived ? tour.arrivals : tour.refusals);
            world.give_order(event.subject.animal, {});
        }
        const double megabytes = static_cast<double>(world.memory_used()) / 1e6;
        tour.megabytes[tick / ticks_an_hour] += megabytes / ticks_an_hour;
        tour.most_megabytes = std::max(tour.most_megabytes, megabytes);
    }
    return tour;
}

/// The argument is the simulated hours. Each tick's time is its least over two identical runs.
void roam_for_hours(benchmark::State& state) {
    const Countryside land = countryside();
    const auto hours = static_cast<std::uint32_t>(state.range(0));
    Yardstick detour;
    while (state.KeepRunning()) {
        Tour tour = roam(land, hours);
        for (int turn = 0; turn < 3; ++turn) detour.take_turn();
        std::ranges::transform(tour.ticks, roam(land, hours).ticks, tour.ticks.begin(),
                               [](double a, double b) { return std::min(a, b); });
        const double worst = std::ranges::max(tour.ticks);
        state.counters["worst_tick_us"] = 1e6 * worst;
        state.counters["worst_in_agent_steps"] = 1e9 * worst / detour.nanoseconds();
        state.counters["second_hour_mb"] = tour.megabytes[1];
        state.counters["last_hour_mb"] = tour.megabytes.back();
        state.counters["most_mb"] = tour.most_megabytes;
        state.counters["arrived"] = tour.arrivals;
        state.counters["unreachable"] = tour.refusals;
        report_spread(state, tour.ticks);
    }
}

BENCHMARK(roam_for_hours)->Arg(8)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace veld::bench
