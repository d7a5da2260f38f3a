// Checks of critters. Each keeps their paths, and counts those that have the right shape.
#include <algorithm>
#include <array>
#include <map>
#include <numbers>
#include <set>
#include <utility>

#include "scenario/check.h"
#include "scenario/geometry.h"

namespace veld::scenario {
namespace {

struct CreatureSample {
    double time = 0;
    Creature seen;
    double above_ground = 0;
    std::optional<Vec2> person;  ///< The nearest.
};

struct CritterPath {
    Habits habits;
    std::vector<CreatureSample> samples;

    [[nodiscard]] std::size_t size() const { return samples.size(); }
    [[nodiscard]] Vec2 at(std::size_t i) const { return flat(samples[i].seen.position); }
    [[nodiscard]] double height(std::size_t i) const { return samples[i].seen.position.y; }
    [[nodiscard]] double seconds() const { return samples.back().time - samples.front().time; }

    /// Of the triangle between a point and the step that ends at `i`. Its sign is the way round.
    [[nodiscard]] double swept(Vec2 centre, std::size_t i) const {
        const Vec2 from = between(centre, at(i - 1));
        const Vec2 to = between(centre, at(i));
        return (from.x * to.z - from.z * to.x) / 2;
    }

    /// Metres from a point to the step that ends at `i`.
    [[nodiscard]] double miss(Vec2 point, std::size_t i) const {
        const Vec2 step = between(at(i - 1), at(i));
        const Vec2 gap = between(at(i - 1), point);
        const double size = step.x * step.x + step.z * step.z;
        const double share = size > 0 ? std::clamp((gap.x * step.x + gap.z * step.z) / size, 0.0, 1.0) : 0;
        return distance(along(at(i - 1), step, share), point);
    }
};

using Waypoints = std::vector<Waypoint>;

bool flew_eights(const CritterPath& path, const Waypoints& /*waypoints*/) {
    constexpr double crossing = 0.01;
    constexpr double least_area = 0.01;
    std::vector<double> loops;
    double area = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        area += path.swept(path.at(0), i);
        if (std::abs(area) < least_area || path.miss(path.at(0), i) > crossing) continue;
        if (!loops.empty() && std::abs(area + loops.back()) > 0.02 * std::abs(area)) return false;
        loops.push_back(std::exchange(area, 0));
    }
    return loops.size() >= 4;
}

bool flew_circle(const CritterPath& path, const Waypoints& /*waypoints*/) {
    Bounds box{path.at(0), path.at(0)};
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Vec2 at = path.at(i);
        box = {{std::min(box.low.x, at.x), std::min(box.low.z, at.z)},
               {std::max(box.high.x, at.x), std::max(box.high.z, at.z)}};
    }
    const Vec2 centre = along(box.low, between(box.low, box.high), 0.5);
    const double radius = distance(centre, path.at(0));
    double area = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (std::abs(distance(centre, path.at(i)) - radius) > 0.02 * radius ||
            std::abs(path.height(i) - path.height(0)) > 0.01)
            return false;
        area += path.swept(centre, i);
    }
    return radius >= 0.5 && std::abs(area) >= 2 * std::numbers::pi * radius * radius;
}

bool climbed_away(const CritterPath& path, const Waypoints& /*waypoints*/) {
    const std::size_t last = path.size() - 1;
    const double early = path.height(last / 2) - path.height(0);
    const double late = path.height(last) - path.height(last / 2);
    return distance(path.at(0), path.at(last)) >= 20 && early > 0 && late >= 2 * early && early + late >= 3;
}

bool hovered(const CritterPath& path, const Waypoints& /*waypoints*/) {
    constexpr double within_ten_degrees = 0.985;
    std::set<std::pair<bool, bool>> quarters;
    // It is placed before it has seen anyone.
    for (std::size_t i = 2; i < path.size(); ++i) {
        const CreatureSample& sample = path.samples[i];
        if (!sample.person || distance(path.at(i), path.at(2)) > 2.5 || sample.above_ground < 0.1)
            return false;
        const Vec2 way = between(path.at(i), *sample.person);
        if (way.x * std::sin(sample.seen.yaw) + way.z * std::cos(sample.seen.yaw) <
            within_ten_degrees * size_of(way))
            return false;
        quarters.emplace(way.x > 0, way.z > 0);
    }
    return quarters.size() >= 3;
}

bool bobbed(const CritterPath& path, const Waypoints& /*waypoints*/) {
    constexpr double least_swing = 0.03;
    double extreme = path.height(0);
    double sense = 1;
    double swings = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const double beyond = sense * (path.height(i) - extreme);
        if (beyond > 0 || beyond < -least_swing) extreme = path.height(i);
        if (beyond >= -least_swing) continue;
        sense = -sense;
        ++swings;
    }
    return swings >= 2 * std::max(path.seconds(), 2.0);
}

bool visited_waypoints(const CritterPath& path, const Waypoints& waypoints) {
    const auto astray = [&](const CreatureSample& sample) {
        return sample.above_ground < -0.02 || (path.habits.crawls && sample.above_ground > 0.02);
    };
    const auto visited = [&](const Waypoint& waypoint) {
        for (std::size_t i = 1; i < path.size(); ++i) {
            if (path.miss(waypoint.position, i) < 0.05) return true;
        }
        return false;
    };
    return std::ranges::none_of(path.samples, astray) && std::ranges::count_if(waypoints, visited) >= 3;
}

bool hopped(const CritterPath& path, const Waypoints& /*waypoints*/) {
    std::optional<Vec2> last_rest;
    double speed = 0;
    int legs = 0;
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        speed = std::max<double>(speed, path.samples[i].seen.speed);
        if (path.samples[i].seen.speed > 0 || path.samples[i + 1].seen.speed == 0) continue;
        if (last_rest && speed > 0) {
            const double hops = distance(*last_rest, path.at(i)) / (speed * path.habits.cycle);
            if (hops < 0.5 || std::abs(hops - std::round(hops)) > 0.01) return false;
            ++legs;
        }
        last_rest = path.at(i);
        speed = 0;
    }
    return legs >= 3;
}

bool fled(const CritterPath& path, const Waypoints& /*waypoints*/) {
    constexpr double near = 2.5;
    constexpr double least_speed = 3;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const CreatureSample& start = path.samples[i];
        if (!start.person || distance(*start.person, path.at(i)) > near) continue;
        for (std::size_t j = i + 1; j < path.size() && path.samples[j].time - start.time < 2; ++j) {
            if (distance(*start.person, path.at(j)) >= distance(*start.person, path.at(i)) + 1.5 &&
                distance(path.at(i), path.at(j)) >= least_speed * (path.samples[j].time - start.time))
                return true;
        }
    }
    return false;
}

struct PathTest {
    std::string_view kind;
    bool (*holds)(const CritterPath&, const Waypoints&);
    const char* words;
};

constexpr std::array path_tests{
    PathTest{"eight_flown", flew_eights, "flew two eights through one spot"},
    PathTest{"circle_flown", flew_circle, "flew twice round a level circle"},
    PathTest{"climb_observed", climbed_away, "flew 20 m, ever more steeply"},
    PathTest{"hover_observed", hovered, "kept their post and faced someone going round"},
    PathTest{"bobbing_observed", bobbed, "bobbed at least once a second"},
    PathTest{"waypoints_visited", visited_waypoints, "reached three waypoints"},
    PathTest{"hops_observed", hopped, "went three legs or more, all in whole hops"},
    PathTest{"critters_fled", fled, "ran from someone close by"}};

class Trails final : public Check {
public:
    Trails(const Stage& stage, const Expectation& expected)
        : Check(stage, expected), waypoints_(stage.map().waypoints) {
        observe(stage);
    }

    void observe(const Stage& stage) override {
        for (const Creature& creature : stage.ambience().creatures()) {
            const std::optional<Critter>& critter = stage.map().species[creature.species].critter;
            if (creature.group != 0 || !critter || !concerns(creature.species)) continue;
            const Surface surface = stage.world().ground().surface(creature.position);
            CreatureSample sample{stage.world().time(),
                                  creature,
                                  creature.position.y - surface.height - surface.water_depth,
                                  {}};
            for (const Person& person : stage.cast().people()) {
                if (!sample.person || distance(person.position, creature.position) <
                                          distance(*sample.person, flat(creature.position)))
                    sample.person = flat(person.position);
            }
            paths_.try_emplace(creature.id, CritterPath{critter->habits, {}})
                .first->second.samples.push_back(sample);
        }
    }

    [[nodiscard]] Finding finding() const override {
        const PathTest& test = *std::ranges::find(path_tests, expectation().kind, &PathTest::kind);
        const auto holds = [&](const auto& entry) { return test.holds(entry.second, waypoints_); };
        return at_least(static_cast<std::size_t>(std::ranges::count_if(paths_, holds)), test.words);
    }

private:
    Waypoints waypoints_;
    std::map<std::uint64_t, CritterPath> paths_;
};

}  // namespace

std::unique_ptr<Check> watch_critters(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<Trails>(stage, expectation);
}

}  // namespace veld::scenario
