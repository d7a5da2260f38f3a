// Checks of critters. Each keeps their paths, and counts those that have the right shape.
#include <algorithm>
#include <array>
#include <map>
#include <numbers>
#include <set>
#include <utility>

#include "stage/check.h"
#include "stage/geometry.h"

namespace veld::stage {
namespace {

struct CreatureSample {
    double time = 0;
    Creature seen;
    double above_ground = 0;
    std::optional<Vec2> person;  ///< The nearest.
};

struct Trail {
    Habits habits;
    std::vector<CreatureSample> glimpses;

    [[nodiscard]] std::size_t size() const { return glimpses.size(); }
    [[nodiscard]] Vec2 at(std::size_t i) const { return flat(glimpses[i].seen.position); }
    [[nodiscard]] double height(std::size_t i) const { return glimpses[i].seen.position.y; }
    [[nodiscard]] double seconds() const { return glimpses.back().time - glimpses.front().time; }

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

bool flew_eights(const Trail& trail, const Waypoints& /*waypoints*/) {
    constexpr double crossing = 0.01;
    constexpr double least_area = 0.01;
    std::vector<double> loops;
    double area = 0;
    for (std::size_t i = 1; i < trail.size(); ++i) {
        area += trail.swept(trail.at(0), i);
        if (std::abs(area) < least_area || trail.miss(trail.at(0), i) > crossing) continue;
        if (!loops.empty() && std::abs(area + loops.back()) > 0.02 * std::abs(area)) return false;
        loops.push_back(std::exchange(area, 0));
    }
    return loops.size() >= 4;
}

bool flew_circle(const Trail& trail, const Waypoints& /*waypoints*/) {
    Bounds box{trail.at(0), trail.at(0)};
    for (std::size_t i = 1; i < trail.size(); ++i) {
        const Vec2 at = trail.at(i);
        box = {{std::min(box.low.x, at.x), std::min(box.low.z, at.z)},
               {std::max(box.high.x, at.x), std::max(box.high.z, at.z)}};
    }
    const Vec2 centre = along(box.low, between(box.low, box.high), 0.5);
    const double radius = distance(centre, trail.at(0));
    double area = 0;
    for (std::size_t i = 1; i < trail.size(); ++i) {
        if (std::abs(distance(centre, trail.at(i)) - radius) > 0.02 * radius ||
            std::abs(trail.height(i) - trail.height(0)) > 0.01)
            return false;
        area += trail.swept(centre, i);
    }
    return radius >= 0.5 && std::abs(area) >= 2 * std::numbers::pi * radius * radius;
}

bool climbed_away(const Trail& trail, const Waypoints& /*waypoints*/) {
    const std::size_t last = trail.size() - 1;
    const double early = trail.height(last / 2) - trail.height(0);
    const double late = trail.height(last) - trail.height(last / 2);
    return distance(trail.at(0), trail.at(last)) >= 20 && early > 0 && late >= 2 * early && early + late >= 3;
}

bool hovered(const Trail& trail, const Waypoints& /*waypoints*/) {
    constexpr double within_ten_degrees = 0.985;
    std::set<std::pair<bool, bool>> quarters;
    // It is placed before it has seen anyone.
    for (std::size_t i = 2; i < trail.size(); ++i) {
        const CreatureSample& glimpse = trail.glimpses[i];
        if (!glimpse.person || distance(trail.at(i), trail.at(2)) > 2.5 || glimpse.above_ground < 0.1)
            return false;
        const Vec2 way = between(trail.at(i), *glimpse.person);
        if (way.x * std::sin(glimpse.seen.yaw) + way.z * std::cos(glimpse.seen.yaw) <
            within_ten_degrees * size_of(way))
            return false;
        quarters.emplace(way.x > 0, way.z > 0);
    }
    return quarters.size() >= 3;
}

bool bobbed(const Trail& trail, const Waypoints& /*waypoints*/) {
    constexpr double least_swing = 0.03;
    double extreme = trail.height(0);
    double sense = 1;
    double swings = 0;
    for (std::size_t i = 1; i < trail.size(); ++i) {
        const double beyond = sense * (trail.height(i) - extreme);
        if (beyond > 0 || beyond < -least_swing) extreme = trail.height(i);
        if (beyond >= -least_swing) continue;
        sense = -sense;
        ++swings;
    }
    return swings >= 2 * std::max(trail.seconds(), 2.0);
}

bool visited_waypoints(const Trail& trail, const Waypoints& waypoints) {
    const auto astray = [&](const CreatureSample& glimpse) {
        return glimpse.above_ground < -0.02 || (trail.habits.crawls && glimpse.above_ground > 0.02);
    };
    const auto visited = [&](const Waypoint& waypoint) {
        for (std::size_t i = 1; i < trail.size(); ++i) {
            if (trail.miss(waypoint.position, i) < 0.05) return true;
        }
        return false;
    };
    return std::ranges::none_of(trail.glimpses, astray) && std::ranges::count_if(waypoints, visited) >= 3;
}

bool hopped(const Trail& trail, const Waypoints& /*waypoints*/) {
    std::optional<Vec2> last_rest;
    double speed = 0;
    int legs = 0;
    for (std::size_t i = 0; i + 1 < trail.size(); ++i) {
        speed = std::max<double>(speed, trail.glimpses[i].seen.speed);
        if (trail.glimpses[i].seen.speed > 0 || trail.glimpses[i + 1].seen.speed == 0) continue;
        if (last_rest && speed > 0) {
            const double hops = distance(*last_rest, trail.at(i)) / (speed * trail.habits.cycle);
            if (hops < 0.5 || std::abs(hops - std::round(hops)) > 0.01) return false;
            ++legs;
        }
        last_rest = trail.at(i);
        speed = 0;
    }
    return legs >= 3;
}

bool fled(const Trail& trail, const Waypoints& /*waypoints*/) {
    constexpr double near = 2.5;
    constexpr double least_speed = 3;
    for (std::size_t i = 0; i < trail.size(); ++i) {
        const CreatureSample& start = trail.glimpses[i];
        if (!start.person || distance(*start.person, trail.at(i)) > near) continue;
        for (std::size_t j = i + 1; j < trail.size() && trail.glimpses[j].time - start.time < 2; ++j) {
            if (distance(*start.person, trail.at(j)) >= distance(*start.person, trail.at(i)) + 1.5 &&
                distance(trail.at(i), trail.at(j)) >= least_speed * (trail.glimpses[j].time - start.time))
                return true;
        }
    }
    return false;
}

struct PathTest {
    std::string_view kind;
    bool (*holds)(const Trail&, const Waypoints&);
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
            CreatureSample glimpse{stage.world().time(),
                                   creature,
                                   creature.position.y - surface.height - surface.water_depth,
                                   {}};
            for (const Person& person : stage.cast().people()) {
                if (!glimpse.person || distance(person.position, creature.position) <
                                           distance(*glimpse.person, flat(creature.position)))
                    glimpse.person = flat(person.position);
            }
            trails_.try_emplace(creature.id, Trail{critter->habits, {}})
                .first->second.glimpses.push_back(glimpse);
        }
    }

    [[nodiscard]] Finding finding() const override {
        const PathTest& test = *std::ranges::find(path_tests, expectation().kind, &PathTest::kind);
        const auto holds = [&](const auto& entry) { return test.holds(entry.second, waypoints_); };
        return at_least(static_cast<std::size_t>(std::ranges::count_if(trails_, holds)), test.words);
    }

private:
    Waypoints waypoints_;
    std::map<std::uint64_t, Trail> trails_;
};

}  // namespace

std::unique_ptr<Check> watch_critters(const Stage& stage, const Expectation& expectation) {
    return std::make_unique<Trails>(stage, expectation);
}

}  // namespace veld::stage
