// Picking, and choosing what to look at.
#include "studio/logic/subjects.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "scenario/geometry.h"

namespace veld::studio {
namespace {

using Kind = Subject::Kind;

/// Metres.
constexpr double person_height = 1.8;
constexpr double creature_radius = 0.25;

struct Body {
    Subject self;
    Subject group;
    SubjectBounds ball;
    std::optional<std::uint16_t> species{};
    double appeal = 0;  ///< How much it adds to a sight.
};

template <class Visit>
void each_body(const scenario::Stage& stage, const Visit& visit) {
    constexpr double sleeper_appeal = 0.01;
    constexpr double creature_appeal = 0.002;
    for (const Animal& animal : stage.world().animals()) {
        const Species& species = stage.map().species[animal.species];
        const double height = species.passability.height * animal.scale;
        const double radius = std::max<double>(height / 2, species.passability.radius * animal.scale);
        const bool plain = animal.tier != Tier::dormant && species.habitat() == Habitat::land;
        visit(Body{{Kind::animal, animal.id},
                   {Kind::herd, animal.group},
                   {lifted(animal.position, height / 2), radius},
                   animal.species,
                   height * (plain ? 1 : sleeper_appeal)});
    }
    for (const Creature& creature : stage.ambience().creatures()) {
        const Subject self{Kind::creature, creature.id};
        visit(Body{self,
                   creature.group > 0 ? Subject{Kind::flock, creature.group} : self,
                   {creature.position, creature_radius},
                   creature.species,
                   creature_appeal});
    }
    for (const scenario::Person& person : stage.cast().people()) {
        if (!person.alive() || person.role.kind == ActorKind::marker) continue;
        const double radius = person_height / 2;
        visit(Body{{Kind::person, 0, person.role.name}, {}, {lifted(person.position, radius), radius}});
    }
}

/// A group's stragglers would pull the view off the rest, so this goes by the nearer three quarters.
SubjectBounds around(std::vector<SubjectBounds> balls) {
    scenario::Centroid centroid;
    for (const SubjectBounds& ball : balls) centroid.add(ball.centre);
    const auto reach = [&](const SubjectBounds& ball) {
        return scenario::distance(ball.centre, centroid.mean()) + ball.radius;
    };
    const auto edge = balls.begin() + static_cast<std::ptrdiff_t>(balls.size() * 3 / 4);
    std::ranges::nth_element(balls, edge, {}, reach);
    return {centroid.mean(), reach(*edge)};
}

}  // namespace

std::optional<SubjectBounds> locate(const scenario::Stage& stage, const Subject& subject) {
    if (!subject) return std::nullopt;
    std::vector<SubjectBounds> balls;
    each_body(stage, [&](const Body& body) {
        if (body.self == subject || body.group == subject) balls.push_back(body.ball);
    });
    if (balls.empty()) return std::nullopt;
    return around(std::move(balls));
}

Subject pick(const scenario::Stage& stage, const Lens& lens, Pixel pixel, float slack,
             const std::function<bool(Vec3)>& shows) {
    Subject best;
    double least = 1;
    each_body(stage, [&](const Body& body) {
        const std::optional<Pixel> at = lens.project(body.ball.centre);
        if (!at || (shows && !shows(body.ball.centre))) return;
        const double reach = body.ball.radius / lens.metres_per_pixel(body.ball.centre) + slack;
        const double miss = std::hypot(at->x - pixel.x, at->y - pixel.y) / reach;
        if (miss >= least) return;
        least = miss;
        best = body.self;
    });
    return best;
}

std::vector<Subject> sights(const scenario::Stage& stage, std::optional<std::uint16_t> species) {
    std::map<std::pair<Kind, std::uint64_t>, double> appeals;
    each_body(stage, [&](const Body& body) {
        if (body.group && (!species || body.species == species))
            appeals[{body.group.kind, body.group.id}] += body.appeal;
    });
    std::vector<Subject> found;
    found.reserve(appeals.size());
    for (const auto& [key, appeal] : appeals) found.push_back({key.first, key.second});
    std::ranges::stable_sort(found, std::greater(),
                             [&](const Subject& each) { return appeals[{each.kind, each.id}]; });
    return found;
}

Viewpoint view_of(const SubjectBounds& subject, const Ground& ground) {
    constexpr int sides = 16;
    // Level with what swims, so as to be under the surface too.
    const double pitch = is_submerged(ground, subject.centre) ? 0.02 : 0.19;
    constexpr double elbow_room = 0.8;
    const Bounds bounds = ground.bounds();
    const Vec2 inward =
        scenario::between(scenario::flat(subject.centre),
                          scenario::along(bounds.low, scenario::between(bounds.low, bounds.high), 0.5));
    Viewpoint best{subject.centre, distance_to_show(subject.radius + elbow_room), 0, pitch};
    double best_score = -1e9;
    for (int side = 0; side < sides; ++side) {
        render::Camera camera{.yaw = 2 * std::numbers::pi * side / sides, .pitch = pitch};
        camera.orbit(subject.centre, best.distance);
        const Surface under = ground.surface(camera.eye);
        const bool clear = under.loaded && !under.forest && under.height + under.obstacle < camera.eye.y &&
                           ground.sees(camera.eye, subject.centre);
        const double score = (clear ? 3 : 0) + std::cos(camera.yaw - std::atan2(inward.x, inward.z));
        if (score <= best_score) continue;
        best_score = score;
        best.yaw = camera.yaw;
    }
    return best;
}

}  // namespace veld::studio
