// What is measured of a group at peace: its day and its spacing.
#include <cmath>

#include "scenario/ethogram/watchers.h"

namespace veld::scenario {
namespace {

bool is_near_water(const Ground& ground, Vec3 at) {
    constexpr int ways = 16;
    for (int metres = 0; metres <= 50; metres += 5) {
        for (int way = 0; way < ways; ++way) {
            const double angle = 2 * std::numbers::pi * way / ways;
            if (ground.surface({at.x + metres * std::sin(angle), at.y, at.z + metres * std::cos(angle)})
                    .water_depth > 0)
                return true;
        }
    }
    return false;
}

void see_activity(const GroupSighting& group, const Animal& animal, bool calm) {
    using enum AnimalActivity;
    SpeciesRecord& record = group.record;
    const AnimalActivity doing = animal.activity;
    ++record.by_hour[static_cast<std::size_t>(group.hour) % 24][static_cast<std::size_t>(doing)];
    record.note(Measure::feed, doing == feed);
    record.note(Measure::drink, doing == drink);
    record.note(Measure::rest, is_resting(animal));
    record.note(Measure::watch, doing == watch);
    record.note(Measure::travel, doing == travel);
    record.note(Measure::flee, doing == flee);
    record.note(Measure::hunt, doing == hunt || doing == fight);
    record.note(Measure::idle, doing == idle);
    if (calm && !is_resting(animal)) record.note(Measure::scanning, doing == watch);
    if (doing == travel) record.note(Measure::night_travel, group.hour < 6 || group.hour >= 18);
    if (is_resting(animal)) record.note(Measure::rest_in_cover, group.in_cover(animal));
    const auto mother = std::ranges::find(group.members, animal.mother, &Animal::id);
    if (mother != group.members.end())
        record.note(Measure::with_mother,
                    distance(animal.position, mother->position) <= 3 * group.body_length());
}

/// Counts a spell that has just ended, if it was long enough.
void see_spell(const GroupSighting& group, bool goes_on, int& seconds, int least, Measure number,
               Measure length) {
    const bool counts = !goes_on && seconds >= least;
    group.record.add(number, counts ? group.day_seconds : 0);
    if (counts) group.record.add(length, seconds);
    seconds = goes_on ? seconds + 1 : 0;
}

/// Whether two capsules from rump to nose meet, by a few points along each.
bool overlaps(const GroupSighting& group, const Animal& a, const Animal& b) {
    const double width = 1.1 * group.species.passability.radius;
    const auto along = [&](const Animal& animal, double share) {
        const double metres = share * (group.body_length() - width) / 2 * animal.scale;
        return Vec2{animal.position.x + metres * std::sin(animal.yaw),
                    animal.position.z + metres * std::cos(animal.yaw)};
    };
    for (const double first : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
        for (const double second : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
            if (distance(along(a, first), along(b, second)) < width * (a.scale + b.scale) / 2) return true;
        }
    }
    return false;
}

void see_neighbours(const GroupSighting& group, const Animal& animal) {
    double nearest = 1e9;
    bool inside = false;
    for (const Animal& other : group.members) {
        if (other.id == animal.id || other.mother == animal.id || animal.mother == other.id) continue;
        const double gap = distance(animal.position, other.position);
        nearest = std::min(nearest, gap);
        inside = inside || (gap < group.body_length() && other.activity != AnimalActivity::hidden &&
                            overlaps(group, animal, other));
    }
    if (nearest >= 1e9 || animal.activity == AnimalActivity::hidden) return;
    group.record.note(Measure::overlap, inside);
    if (animal.activity != AnimalActivity::feed) return;
    group.record.add(Measure::neighbour, nearest / group.body_length());
    group.record.add(Measure::neighbour_variation, nearest);
}

void see_formation(const GroupSighting& group, bool calm) {
    const Vec2 centre = group.centre();
    double spread = 0;
    Vec2 heading;
    double moving = 0;
    for (const Animal& animal : group.members) {
        spread += distance(flat(animal.position), centre) / static_cast<double>(group.members.size());
        if (animal.speed <= moving_speed) continue;
        heading = {heading.x + std::sin(animal.yaw), heading.z + std::cos(animal.yaw)};
        ++moving;
    }
    if (calm && moving >= 2) group.record.add(Measure::alignment, size_of(heading) / moving);
    const bool threatened =
        2 * (group.count(AnimalActivity::flee) + group.count(AnimalActivity::watch)) > group.members.size();
    if (calm || threatened)
        group.record.add(calm ? Measure::calm_spread : Measure::threatened_spread, spread);
}

}  // namespace

void DayWatcher::see(const GroupSighting& group) {
    const bool calm = group.is_calm();
    for (const Animal& animal : group.members) {
        see_activity(group, animal, calm);
        Spells& spells = spells_[animal.id];
        see_spell(group, is_resting(animal), spells.resting, 30, Measure::rests, Measure::rest_length);
        see_spell(group, animal.activity == AnimalActivity::drink, spells.drinking, 4, Measure::drinks,
                  Measure::drink_length);
    }
    constexpr std::uint64_t seconds_between_looks = 10;
    if (group.hour >= 7 && group.hour < 17 &&
        static_cast<std::uint64_t>(group.time()) % seconds_between_looks == 0)
        group.record.note(Measure::near_water,
                          is_near_water(group.stage.world().ground(), group.members[0].position));
    if (group.members.size() > 1) see_lying_down(group);
}

void DayWatcher::see_lying_down(const GroupSighting& group) {
    const auto lying = static_cast<std::size_t>(std::ranges::count_if(group.members, is_resting));
    const bool all = lying == group.members.size();
    if (all && !all_have_lain_) group.record.add(Measure::lying_down, some_lying_);
    all_have_lain_ = lying > 0 && (all_have_lain_ || all);
    some_lying_ = lying > 0 ? some_lying_ + 1 : 0;
    const bool exposed = std::ranges::none_of(group.members, [&](const Animal& animal) {
        return animal.activity == AnimalActivity::hidden || group.in_cover(animal);
    });
    all_in_the_open_ = all && exposed ? all_in_the_open_ + 1 : 0;
    group.record.add(Measure::open_rest, all_in_the_open_);
}

void SpacingWatcher::see(const GroupSighting& group) {
    constexpr int window = 60;
    constexpr double least_path = 5;
    constexpr std::size_t most_compared = 64;
    const bool calm = group.is_calm();
    SpeciesRecord& record = group.record;
    if (group.members.size() > 1) see_formation(group, calm);
    for (const Animal& animal : group.members.first(std::min(group.members.size(), most_compared))) {
        if (calm) see_neighbours(group, animal);
        if (!calm) record.note(Measure::trotting, animal.speed >= 1 && animal.speed <= 2.5F);
        if (animal.speed > moving_speed)
            ++record.by_speed[std::min(static_cast<std::size_t>(100 * std::log(animal.speed / moving_speed)),
                                       record.by_speed.size() - 1)];
        const Vec2 at = flat(animal.position);
        Track& track = tracks_.try_emplace(animal.id, Track{at, at}).first->second;
        track.path += distance(std::exchange(track.last, at), at);
        if (++track.seconds < window) continue;
        if (track.path >= least_path)
            record.add(Measure::straightness, distance(track.start, at) / track.path);
        track = {at, at};
    }
}

}  // namespace veld::scenario
