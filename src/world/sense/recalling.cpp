// What a thinking animal knows of its group's day, and of the land beyond its sight.
#include "world/sense/perception.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

std::optional<float> hour_to_live_by(const WorldState& state) {
    const Skies& skies = state.skies;
    // A host that sets only the light has no morning and no evening.
    if (skies.host_light >= 0) return std::clamp(3 + 15 * skies.host_light, 3.0F, 12.0F);
    return skies.clock.day_seconds > 0 || skies.clock_set ? std::optional(state.hour) : std::nullopt;
}

}  // namespace

const Routine& Perception::routine() {
    if (routine_) return *routine_;
    const GroupMind& mind = group_->mind;
    const Tick now = state_->now;
    const auto between = [&](Tick from, Tick to) {
        return static_cast<float>(to - std::min(from, to)) * state_->tick_seconds();
    };
    Routine& routine = routine_.emplace();
    routine.bout = mind.bout;
    routine.place = mind.bout == Bout::undecided ? group_->centre - spot_ : mind.place - spot_;
    routine.elapsed = between(mind.began, now);
    routine.left = between(now, mind.ends);
    if (mind.arrived) routine.stayed = between(mind.arrived_at, now);
    routine.luck = state_->seed + (std::uint64_t{record_->group} << 16U) + mind.bouts;
    routine.debts = mind.debts;
    for (std::size_t kind = 0; kind < recall_count; ++kind) {
        if (now < mind.places[kind].until) routine.places[kind] = mind.places[kind].at - spot_;
    }
    routine.kill_lasts = between(now, mind.places[static_cast<std::size_t>(Recall::kill)].until);
    routine.surveyed_from = mind.surveyed_from - spot_;
    routine.surveyed = mind.surveyed;
    routine.day_seconds = std::clamp(state_->skies.day_seconds(), Skies::usual_day / 2, 3 * Skies::usual_day);
    routine.origin = group_->origin - spot_;
    routine.has_circuit = group_->circuit.count > 0;
    routine.has_fold = group_->has_fold;
    routine.hour = hour_to_live_by(*state_);
    return routine;
}

Lie Perception::lie(Vec2f place) const {
    const Surface surface = state_->ground->surface(at(place, position_.y));
    if (!surface.loaded || !contains(state_->ground->bounds(), from_above(at(place, 0)))) return {};
    const bool sea =
        !state_->own_ground && surface.water_depth > 0 &&
        std::abs(surface.height + surface.water_depth - state_->terrain.landscape().sea_level()) < 0.01;
    return {true, surface.forest, sea, surface.water_depth, static_cast<float>(surface.height - position_.y)};
}

bool Perception::may_have(FeatureKind kind, Vec2f place, float range) const {
    const Heightfield& terrain = state_->terrain;
    return state_->own_ground ||
           terrain.landscape().may_have(kind, from_above(at(place, 0)) - terrain.frame().origin(), range);
}

std::optional<Vec2f> Perception::marked(FeatureKind kind, Vec2f place, float range) const {
    if (state_->own_ground) return std::nullopt;
    const Vec2 origin = state_->terrain.frame().origin();
    const std::optional<Vec2> found =
        state_->terrain.landscape().nearest_of(kind, from_above(at(place, 0)) - origin, range);
    return found ? std::optional(offset_to(*found + origin)) : std::nullopt;
}

std::optional<DriveView> Perception::drive() const {
    const DriveRole role = state_->drive_role_of(index_);
    if (role.drive == 0) return std::nullopt;
    const Drive* drive = std::ranges::find(state_->drives, role.drive, &Drive::number);
    if (drive == state_->drives.end()) return std::nullopt;
    return DriveView{.phase = drive->phase,
                     .destination = offset_to(from_above(drive->destination)),
                     .centre = offset_to(drive->centre),
                     .rally = offset_to(drive->rally),
                     .waypoints = {offset_to(drive->waypoints[0]), offset_to(drive->waypoints[1])},
                     .post = offset_to(drive->posts[role.side]),
                     .herder = offset_to(drive->herder),
                     .radius = drive->radius,
                     .pressure = drive->pressure,
                     .roused = role.roused};
}

float Perception::group_nerve() const {
    return Random(state_->seed + group_->mind.bouts, record_->group, Purpose::temper).spread(1);
}

}  // namespace veld
