// What is measured of a group's fear.
#include <cmath>

#include "scenario/ethogram/watchers.h"

namespace veld::scenario {
namespace {

/// The nearest person or predator.
std::optional<Vec2> threat_to(const GroupSighting& group) {
    constexpr double farthest = 200;
    const Vec2 centre = group.centre();
    std::optional<Vec2> threat;
    const auto consider = [&](Vec3 at) {
        if (distance(flat(at), centre) < (threat ? distance(*threat, centre) : farthest)) threat = flat(at);
    };
    for (const Person& person : group.stage.cast().people()) {
        if (person.alive() && person.role.strength > 0 && person.role.kind != ActorKind::marker)
            consider(person.position);
    }
    for (const Animal& other : group.stage.world().animals()) {
        if (other.species != group.members[0].species &&
            group.stage.map().species[other.species].census.type == Standing::predator)
            consider(other.position);
    }
    return threat;
}

double gap_to(const GroupSighting& group, Vec2 threat) {
    double gap = 1e9;
    for (const Animal& animal : group.members) gap = std::min(gap, distance(flat(animal.position), threat));
    return gap;
}

bool stares_at(const Animal& animal, Vec2 threat) {
    const double bearing = std::atan2(threat.x - animal.position.x, threat.z - animal.position.z);
    return animal.activity == AnimalActivity::watch && animal.fear > 0.3F &&
           std::cos(bearing - animal.yaw) > 0.85;
}

}  // namespace

void FlightWatcher::see(const GroupSighting& group) {
    if (phase_ == Phase::recovering) await_ease(group);
    if (phase_ == Phase::at_ease) await_flight(group);
    if (phase_ == Phase::running) follow_flight(group);
}

void FlightWatcher::await_flight(const GroupSighting& group) {
    if (group.is_calm()) {
        watched_ = 0;
        return;
    }
    threat_ = threat_to(group);
    if (group.count(AnimalActivity::flee) == 0) {
        if (!threat_ || std::ranges::none_of(group.members, [&, at = *threat_](const Animal& each) {
                return stares_at(each, at);
            }))
            return;
        if (watched_++ == 0) watch_distance_ = gap_to(group, *threat_);
        return;
    }
    if (threat_) {
        const double gap = gap_to(group, *threat_);
        group.record.note(Measure::watched_first, watched_ >= 2);
        group.record.add(Measure::flight_distance, gap);
        group.record.add(Measure::flight_variation, gap);
        if (watched_ > 0) group.record.add(Measure::watch_ratio, watch_distance_ / std::max(gap, 0.1));
    }
    phase_ = Phase::running;
    since_ = group.time();
    from_ = group.centre();
    all_ran_ = false;
    ran_.clear();
}

void FlightWatcher::follow_flight(const GroupSighting& group) {
    for (const Animal& animal : group.members) {
        if (animal.activity == AnimalActivity::flee && std::ranges::count(ran_, animal.id) == 0)
            ran_.push_back(animal.id);
    }
    if (!all_ran_ && ran_.size() >= group.members.size() && group.members.size() > 1) {
        all_ran_ = true;
        group.record.add(Measure::bolting, group.time() - since_);
    }
    if (group.count(AnimalActivity::flee) > 0) return;
    const auto is_sheltered = [&](const Animal& animal) {
        return animal.activity == AnimalActivity::hidden || group.in_cover(animal);
    };
    group.record.add(Measure::run_length, distance(from_, group.centre()));
    group.record.note(Measure::ends_in_cover,
                      2 * std::ranges::count_if(group.members, is_sheltered) >= std::ssize(group.members));
    phase_ = Phase::recovering;
    since_ = group.time();
    from_ = group.centre();
    eased_ = false;
    watched_ = 0;
}

void FlightWatcher::await_ease(const GroupSighting& group) {
    constexpr double turning_time = 20;
    const double seconds = group.time() - since_;
    if (group.count(AnimalActivity::flee) > 0) {
        // It is one flight, if the threat has kept after them.
        phase_ = Phase::running;
        all_ran_ = true;
        return;
    }
    if (threat_ && std::abs(seconds - turning_time) < 0.5)
        group.record.note(Measure::turns_back,
                          distance(group.centre(), *threat_) < distance(from_, *threat_) - 2);
    const std::size_t at_ease = group.count(AnimalActivity::feed) + group.count(AnimalActivity::drink) +
                                group.count(AnimalActivity::rest);
    if (!eased_ && 2 * at_ease >= group.members.size()) {
        eased_ = true;
        group.record.add(Measure::feeds_again, seconds);
    }
    if (eased_ && seconds > turning_time) phase_ = Phase::at_ease;
}

}  // namespace veld::scenario
