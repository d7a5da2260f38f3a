// A jumper plans its way as if low solids were not there, but the mover still stops it at them. It gets over
// one only here: along an arc, from open ground to open ground, on a line that nothing taller crosses.
#include "world/move/jumping.h"

#include <algorithm>

#include "ground/open_ground.h"
#include "world/move/travel.h"
#include "world/ops/crossing.h"
#include "world/ops/placing.h"

namespace veld {
namespace {

constexpr float gravity = 9.81F;
/// Metres by which its feet clear the top.
constexpr float spare_height = 0.1F;
/// Metres short of touching at which one that is all but standing takes off.
constexpr float least_run_up = 0.25F;
/// Cosine of the angle off its way within which it is heading there.
constexpr float on_course = 0.9F;
/// Radians off its heading that it tries. A fence that it meets at a slant is too wide straight ahead.
constexpr std::array veers{0.0F, 0.45F, -0.45F, 0.9F, -0.9F, 1.35F, -1.35F};

float seconds_aloft(float height) {
    return 2 * std::sqrt(2 * (height + spare_height) / gravity);
}

/// A solid across a line, in metres along it between which a body would touch it.
struct Hurdle {
    float near = 0;
    float far = 0;
    float height = 0;
};

class TakeOff {
public:
    TakeOff(const WorldState& state, std::uint32_t index)
        : state_(&state),
          spec_(&state.species_of(index)),
          index_(index),
          from_(state.position(index)),
          speed_(state.animals.speed[index]),
          reach_(least_run_up + speed_ * seconds_aloft(spec_->body.jump) / 2) {}

    /// Nothing unless this is the moment.
    [[nodiscard]] std::optional<Jump> plan() const {
        const Vec2f heading = state_->animals.heading(index_);
        if (state_->animals.clear[index_] >= reach_) return std::nullopt;
        const float ahead = free_metres(spec_->passability, from_, heading, reach_);
        if (ahead >= reach_ || ahead >= free_metres(spec_->jumping, from_, heading, reach_))
            return std::nullopt;
        const std::optional<float> bound_for = metres_to_go(heading);
        if (!bound_for) return std::nullopt;
        for (const float veer : veers) {
            const Vec2f way = turned(heading, facing(veer));
            const std::optional<Hurdle> hurdle = hurdle_along(way);
            if (!hurdle) continue;
            const float middle = (hurdle->near + hurdle->far) / 2;
            // It swerves only at the last moment.
            const bool due = hurdle->near <= least_run_up + speed_ * state_->tick_seconds() ||
                             (veer == 0 && middle <= speed_ * seconds_aloft(hurdle->height) / 2);
            if (!due) return std::nullopt;
            if (const std::optional<Jump> jump = arc_over(*hurdle, way, *bound_for)) return jump;
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] Vec3 along(Vec2f way, float metres) const {
        return at_height(from_above(from_) + widened(way * metres), from_.y);
    }

    [[nodiscard]] float free_metres(const Passability& body, Vec3 from, Vec2f way, float most) const {
        return most * static_cast<float>(state_->terrain.free_run(body, from, widened(way * most)));
    }

    /// How far it means to go. Nothing if it is still turning, or will stop on this side.
    [[nodiscard]] std::optional<float> metres_to_go(Vec2f heading) const {
        const Animals& animals = state_->animals;
        const AnimalRecord& record = animals.records[index_];
        if (animals.pace[index_] <= 0) return 4 * reach_;  // Forces draw it on.
        const Vec2f way = animals.aim(index_) - animals.spot(index_);
        const float distance = length(way);
        const float looked = std::min(distance, 2 * reach_);
        if (dot(way, heading) <= on_course * distance ||
            free_metres(spec_->passability, from_, direction_of(way), looked) >= looked)
            return std::nullopt;
        if (record.travel == Travel::walking && animals.aim(index_) != record.goal) return 4 * reach_;
        if (!state_->terrain.is_open(spec_->swimming, along(way, 1))) return std::nullopt;
        return distance;
    }

    [[nodiscard]] std::optional<Hurdle> hurdle_along(Vec2f way) const {
        constexpr int samples = 32;
        Hurdle hurdle{.near = free_metres(spec_->passability, from_, way, reach_)};
        if (hurdle.near >= reach_) return std::nullopt;
        const auto berth = static_cast<float>(clearance_of(spec_->passability));
        const float widest = 1.5F * (spec_->body.jump + 2 * berth);
        // The first that is tried lies inside the thinnest of fences.
        for (int sample = 0; sample <= samples; ++sample) {
            hurdle.far = hurdle.near + berth + widest * static_cast<float>(sample) / samples;
            const Vec3 there = along(way, hurdle.far);
            if (state_->terrain.is_open(spec_->passability, there)) {
                if (sample == 0) return std::nullopt;  // It only brushes past.
                hurdle.far += 0.2F * berth;
                return hurdle;
            }
            hurdle.height =
                std::clamp(state_->terrain.surface(there).obstacle, hurdle.height, spec_->body.jump);
        }
        return std::nullopt;
    }

    /// The height of the lowest arc between two points that keeps above the ground.
    [[nodiscard]] float bulge_under(Vec2f way, float metres, float climb) const {
        constexpr int samples = 32;
        float bulge = 0;
        for (int sample = 1; sample < samples; ++sample) {
            const float share = static_cast<float>(sample) / samples;
            const auto ground =
                static_cast<float>(state_->terrain.surface(along(way, metres * share)).height - from_.y);
            bulge = std::max(bulge, (ground - climb * share) / (4 * share * (1 - share)));
        }
        return bulge;
    }

    /// It lands as far beyond the hurdle as it took off before it, if there is room.
    [[nodiscard]] std::optional<Jump> arc_over(const Hurdle& hurdle, Vec2f way, float bound_for) const {
        const float wanted = std::clamp(bound_for - hurdle.far, 0.0F, hurdle.near);
        const float metres =
            hurdle.far + 0.95F * free_metres(spec_->passability, along(way, hurdle.far), way, wanted);
        const Vec3 to = along(way, metres);
        if (!state_->terrain.is_open(spec_->passability, to) ||
            free_metres(spec_->jumping, from_, way, metres) < metres)
            return std::nullopt;
        const auto climb = static_cast<float>(state_->terrain.surface(to).height - from_.y);
        const float bulge = bulge_under(way, metres, climb);
        if (bulge > spec_->body.jump) return std::nullopt;
        const float top = std::clamp((hurdle.near + hurdle.far) / (2 * metres), 0.3F, 0.7F);
        const float seconds =
            std::max(seconds_aloft(hurdle.height + bulge), metres / state_->animals.top_speed[index_]);
        const Jump jump{.animal = state_->animals.ref(index_),
                        .span = {way * metres, climb},
                        .height = bulge + (hurdle.height + spare_height) / (4 * top * (1 - top)),
                        .seconds = static_cast<float>(state_->ticks(seconds) + 1) * state_->tick_seconds()};
        // A second solid may stand close behind the first.
        return can_finish(*state_, index_, jump) ? std::optional(jump) : std::nullopt;
    }

    const WorldState* state_;
    const SpeciesRuntime* spec_;
    std::uint32_t index_;
    Vec3 from_;
    float speed_;
    float reach_;  ///< Metres ahead within which a solid may call for a jump now.
};

/// In place of the turn that steering has given it.
void turn_in_the_air(const WorldState& state, std::uint32_t index, Vec2f way) {
    const Animals& animals = state.animals;
    const Vec2f before{animals.push_x[index], animals.push_z[index]};
    const Vec2f turn = facing(std::min(0.99F * animals.turn_rate[index] * state.tick_seconds(), 1.0F));
    const Vec2f left = turned(before, turn);
    const Vec2f right = turned(before, {-turn.x, turn.z});
    Vec2f heading = dot(left, way) > dot(right, way) ? left : right;
    heading = direction_of(dot(before, way) >= turn.z ? way : heading);
    animals.heading_x[index] = heading.x;
    animals.heading_z[index] = heading.z;
}

/// Replaces the step that the mover has given it. Returns whether it is still in the air.
bool fly_on(WorldState& state, std::uint32_t index, Jump& jump) {
    Animals& animals = state.animals;
    const SpeciesRuntime& spec = state.species_of(index);
    const Fixed3 from{animals.x[index] - animals.step_x[index], animals.y[index] - animals.step_y[index],
                      animals.z[index] - animals.step_z[index]};
    const float stride = state.tick_seconds() / jump.seconds;
    const float phase = jump.phase + stride > 1 - stride / 2 ? 1 : jump.phase + stride;
    const Vec3f step = jump.offset_at(phase) - jump.offset_at(jump.phase);
    jump.phase = phase;

    Vec3 at = state.frame().metres(from);
    // Something may have been built in its way.
    const bool stopped = state.terrain.free_run(spec.jumping, at, widened(step.flat())) < 1;
    if (!stopped) at = at_height(from_above(at) + widened(step.flat()), at.y + step.y);
    at.y = std::max(at.y, state.terrain.surface(at).height);
    const bool lands = stopped || phase >= 1;
    stand_on(state, index, {.position = at});
    if (lands && state.terrain.is_open(spec.swimming, at)) {
        SweepResult landed = settle(state.terrain, spec.swimming, at);
        landed.position = at_height(from_above(at), landed.position.y);
        landed.clear = 0;
        if (landed.loaded) stand_on(state, index, landed);
    }
    animals.step_x[index] = animals.x[index] - from.x;
    animals.step_y[index] = animals.y[index] - from.y;
    animals.step_z[index] = animals.z[index] - from.z;
    animals.speed[index] = length(jump.span.flat()) / jump.seconds;
    animals.set(index, flag::bumped, false);
    turn_in_the_air(state, index, direction_of(jump.span.flat()));
    return !lands;
}

void land(WorldState& state, std::uint32_t index) {
    move_clear(state, index);
    // It may have passed a corner of its path.
    const AnimalRecord& record = state.animals.records[index];
    if (record.travel == Travel::walking && state.animals.aim(index) != record.goal)
        set_off(state, index, record.goal, false);
}

void start_jumps(WorldState& state) {
    Animals& animals = state.animals;
    const float lowest = state.terrain.stamps().lowest_solid();
    if (state.own_ground || state.species_table.highest_jump() < lowest) return;
    for (std::uint32_t index = 0; index < animals.awake(); ++index) {
        if (state.species_of(index).jumping.jump < lowest || animals.speed[index] <= 0 ||
            (animals.pace[index] <= 0 && !animals.has(index, flag::steered)) ||
            animals.has(index, flag::hosted | flag::stumbling | flag::wading_deep) ||
            jump_of(state, index) != nullptr)
            continue;
        const std::optional<Jump> jump = TakeOff(state, index).plan();
        if (jump && state.jumps.append(*jump)) animals.clear[index] = 0;
    }
}

}  // namespace

void update_jumps(WorldState& state) {
    for (std::uint32_t number = state.jumps.size(); number-- > 0;) {
        const std::uint32_t index = state.animals.find(state.jumps[number].animal);
        const bool moved_here = index != none && !state.own_ground && !state.animals.has(index, flag::hosted);
        if (moved_here && (index >= state.animals.awake() || fly_on(state, index, state.jumps[number])))
            continue;
        state.jumps.remove(number, 1);
        if (moved_here) land(state, index);
    }
    start_jumps(state);
}

}  // namespace veld
