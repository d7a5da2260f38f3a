// What is measured of a group's hunts.
#include "scenario/ethogram/watchers.h"

namespace veld::scenario {

void HuntWatcher::see(const GroupSighting& group) {
    /// Seconds with none hunting that end a hunt.
    constexpr int lull = 10;
    if (group.species.bite.damage <= 0) return;
    group.record.add(Measure::kills, std::exchange(new_kills_, 0) * group.day_seconds);
    if (kill_) see_meal(group, *kill_);
    float fastest = 0;
    for (const Animal& animal : group.members) {
        if (animal.activity == AnimalActivity::hunt) fastest = std::max(fastest, animal.speed);
    }
    if (group.count(AnimalActivity::hunt) > 0) {
        hunting_ = true;
        quiet_ = 0;
        run_ += fastest >= 2 * group.species.traits.move_speed ? fastest : 0;
    } else if (hunting_ && ++quiet_ >= lull) {
        group.record.note(Measure::hunt_success, std::exchange(kills_, 0) > 0);
        if (run_ > 0) group.record.add(Measure::chase_length, std::exchange(run_, 0));
        hunting_ = false;
    }
}

void HuntWatcher::see_kill(SpeciesRecord& record, Vec2 place, double struggle, bool frail) {
    record.add(Measure::struggle, struggle);
    record.note(Measure::frail_victims, frail);
    if (kill_) record.note(Measure::fed_on, fed_ >= 3);
    ++kills_;
    ++new_kills_;
    kill_ = place;
    fed_ = rested_ = undisturbed_ = 0;
}

void HuntWatcher::see_meal(const GroupSighting& group, Vec2 kill) {
    /// Seconds with no feeding and no resting that end its time at a kill.
    constexpr int lull = 40;
    const auto within = [&](const Animal& animal, double metres) {
        return distance(flat(animal.position), kill) <= metres;
    };
    const bool feeding = std::ranges::any_of(group.members, [&](const Animal& each) {
        return each.activity == AnimalActivity::feed && within(each, 6);
    });
    const auto resting = std::ranges::count_if(
        group.members, [&](const Animal& each) { return is_resting(each) && within(each, 30); });
    const bool rests = fed_ > 0 && 2 * resting >= std::ssize(group.members);
    fed_ += feeding && rested_ < lull ? 1 : 0;
    rested_ += rests ? 1 : 0;
    undisturbed_ = feeding || rests ? 0 : undisturbed_ + 1;
    if (undisturbed_ < lull) return;
    group.record.note(Measure::fed_on, fed_ >= 3);
    if (fed_ >= 3) {
        group.record.add(Measure::meal_length, fed_);
        group.record.add(Measure::rest_by_kill, rested_);
    }
    kill_.reset();
}

}  // namespace veld::scenario
