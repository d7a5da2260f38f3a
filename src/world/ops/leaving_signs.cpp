// Where and when an animal leaves a print, droppings or blood.
#include "world/ops/leaving_signs.h"

#include "world/ops/crossing.h"
#include "world/ops/traits.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

/// By the Froude number, which is the same for animals of any size.
SignGait gait_in_sign(const WorldState& state, std::uint32_t index) {
    constexpr float gravity_at_hip = 9.81F * 0.55F;  // Times its height.
    constexpr float trots_from = 0.5F;
    constexpr float runs_from = 2.5F;
    constexpr float lame_from = 0.1F;
    const float speed = state.animals.speed[index];
    if (speed <= 0) return SignGait::stand;
    if (state.vitals_of(index).lameness > lame_from) return SignGait::limp;
    const float froude = square(speed) / (gravity_at_hip * state.species_of(index).passability.height);
    if (froude >= runs_from) return SignGait::run;
    return froude >= trots_from ? SignGait::trot : SignGait::walk;
}

bool is_on_dry_ground(const WorldState& state, std::uint32_t index) {
    return !state.animals.has(index, flag::airborne | flag::wading | flag::wading_deep) &&
           !state.species_of(index).swims() && jump_of(state, index) == nullptr;
}

/// Whether a step has crossed one of a set of lines that lie square to the axis that it is nearer to. Each
/// animal has its own set, or a flock would leave stripes.
bool crosses_print_line(Fixed2 from, Fixed2 to, float spacing, std::uint64_t id) {
    constexpr float mean_share = 0.9F;  // Of a step that lies along that axis.
    const std::int64_t gap = std::max(1, to_units(mean_share * spacing));
    const auto shift = static_cast<std::int64_t>(Random(0, id, Purpose::sign).bits() >> 32U);
    const auto line = [&](std::int32_t at) { return (shift + at - INT32_MIN) / gap; };
    return std::abs(to.x - from.x) > std::abs(to.z - from.z) ? line(from.x) != line(to.x)
                                                             : line(from.z) != line(to.z);
}

void leave_droppings(WorldState& state, std::uint32_t index) {
    const float interval = state.species_of(index).trail.droppings;
    const AnimalRecord& record = state.animals.records[index];
    const bool at_ease = record.action == Action::graze || record.action == Action::idle;
    if (interval > 0 && at_ease && state.mind_of(index).fear < 1 &&
        Random(state.seed + state.age(), record.id, Purpose::sign).chance(1 / interval))
        leave_sign(state, index, SignKind::droppings);
}

}  // namespace

Sign view_of(const WorldState& state, SignKind kind, const SignRecord& sign) {
    return {.kind = kind,
            .gait = sign.gait,
            .species = sign.species,
            .id = sign.id,
            .position = state.frame().metres(sign.at),
            .yaw = sign.yaw,
            .scale = sign.scale,
            .time = static_cast<double>(sign.left_at) / state.tick_rate,
            .age = state.seconds_since(sign.left_at),
            .freshness = state.signs.freshness(kind, sign)};
}

void leave_sign(WorldState& state, std::uint32_t index, SignKind kind) {
    if (!leaves_signs(state) || !is_on_dry_ground(state, index)) return;
    const SignRecord sign{.id = state.animals.records[index].id,
                          .left_at = state.age(),
                          .wear = state.signs.wear,
                          .at = state.animals.point(index),
                          .yaw = yaw_of(state.animals.heading(index)),
                          .scale = scale_of(state, index),
                          .species = state.animals.species[index],
                          .gait = gait_in_sign(state, index)};
    state.signs.ring(kind).add(sign);
    static_cast<void>(state.new_signs.append(view_of(state, kind, sign)));  // The step tells of a refusal.
}

void leave_prints(WorldState& state, std::uint32_t index, Fixed2 from) {
    /// Of its full health, each second: from this it bleeds at every print.
    constexpr float streaming = 0.01F;
    /// Metres a second below which it is only being jostled.
    constexpr float stepping = 0.1F;
    const SpeciesRuntime& spec = state.species_of(index);
    if (spec.trail.spacing <= 0 || state.animals.speed[index] < stepping ||
        !crosses_print_line(from, state.animals.spot(index), spec.trail.spacing,
                            state.animals.records[index].id))
        return;
    leave_sign(state, index, SignKind::print);
    const float flow = state.vitals_of(index).bleeding / (streaming * spec.body.health);
    if (flow > 0 &&
        Random(state.seed + state.age(), state.animals.records[index].id, Purpose::sign, 1).chance(flow))
        leave_sign(state, index, SignKind::blood);
}

void update_signs(WorldState& state) {
    if (!leaves_signs(state)) return;
    Signs& signs = state.signs;
    if (signs.are_kept())
        signs.wear += state.tick_seconds() * mix(1.0F, signs.settings.rain_wear, state.skies.weather.rain);
    const Animals& animals = state.animals;
    const bool new_second = state.age() % state.tick_rate == 0;
    for (std::uint32_t index = 0; index < animals.awake(); ++index) {
        // The step of one that the host moves is only proposed.
        if ((animals.step_x[index] | animals.step_z[index]) != 0 && !animals.has(index, flag::hosted))
            leave_prints(
                state, index,
                {animals.x[index] - animals.step_x[index], animals.z[index] - animals.step_z[index]});
        if (new_second) leave_droppings(state, index);
    }
}

}  // namespace veld
