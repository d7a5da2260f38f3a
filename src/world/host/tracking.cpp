// The host's calls about hunting: signs, lures and hunted ground.
#include <algorithm>

#include "base/float_mode.h"
#include "base/sorting.h"
#include "world/host/commands.h"
#include "world/host/input_checks.h"
#include "world/ops/hunting_pressure.h"
#include "world/ops/leaving_signs.h"
#include "world/ops/waking.h"
#include "world/store/bodies.h"

namespace veld {
namespace {

constexpr std::uint32_t most_lures = 64;

}  // namespace

Status World::set_sign_settings(const SignSettings& settings) {
    if (Status valid = check_fields(sign_fields, settings, "signs"); !valid) return valid;
    if (!state_->signs.configure(settings)) return out_of_memory();
    state_->signs.set_by_host = true;
    return log_command<&World::set_sign_settings>(*state_, settings);
}

Result<std::vector<Sign>> World::find_signs(Vec2 centre, double radius) const {
    const StandardFloats floats;
    const WorldState& state = *state_;
    if (!state.signs.are_kept())
        return Error{ErrorCode::bad_input,
                     "this world keeps no signs; give its map a `signs` block, or call `set_sign_settings`"};
    if (!is_coordinate(centre)) return bad_value("centre", "finite coordinates");
    if (const Status valid = check_number(radius, distance_range, "radius"); !valid) return valid.error();
    std::vector<Sign> found;
    for (const SignKind kind : sign_kinds) {
        state.signs.ring(kind).each_within(state.frame().spot(centre), static_cast<float>(radius), 0,
                                           [&](const SignRecord& sign, Vec2f /*offset*/) {
                                               if (state.signs.freshness(kind, sign) > 0)
                                                   found.push_back(view_of(state, kind, sign));
                                           });
    }
    sort_range(found, {}, [](const Sign& sign) {
        return std::tuple(-sign.time, sign.id, sign.kind, sign.position.x, sign.position.z);
    });
    return found;
}

std::span<const Sign> World::new_signs() const {
    return state_->new_signs.part(0, state_->published_signs);
}

Status World::play_lure(const Lure& lure) {
    const StandardFloats floats;
    WorldState& state = *state_;
    const Result<std::uint16_t> species = ground_species(state, lure.species);
    if (!species) return species.error();
    if (!is_position(lure.position)) return bad_position();
    for (const Status& status : {check_number(lure.radius, {0, 10000}, "radius"),
                                 check_number(lure.seconds, {0, 3600}, "seconds")}) {
        if (!status) return status;
    }
    if (!state.lures.reserve_more(1)) return out_of_memory();
    if (state.lures.size() >= most_lures) state.lures.remove(0, 1);
    state.lures.push(
        {from_above(lure.position), state.age(), state.age_after(lure.seconds), lure.radius, *species});
    const Fixed2 source = state.frame().point(lure.position).spot();
    for (const std::uint32_t number :
         groups_near(state, source, lure.radius * state.species_table.keenest_hearing())) {
        const Group& group = state.groups[number];
        const SpeciesRuntime& spec = state.species_table[group.species];
        if (spec.brain.answers &&
            length(group.centre - source) - group.spread <= lure.radius * spec.senses.hearing)
            wake_group(state, number, lure.seconds);
    }
    return log_command<&World::play_lure>(state, lure);
}

float World::hunting_pressure(Vec2 at) const {
    const StandardFloats floats;
    float most = 0;
    for (const HuntedGround& ground : state_->hunted_grounds) {
        if (length(ground.centre - at) <= HuntedGround::radius)
            most = std::max(most, pressure_on(*state_, ground));
    }
    return most;
}

}  // namespace veld
