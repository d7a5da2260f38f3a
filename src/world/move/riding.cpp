// The reins say where a mount is wanted. It keeps its own turning and its own footing.
#include "world/move/riding.h"

#include "world/ops/crossing.h"
#include "world/ops/events.h"
#include "world/ops/halting.h"
#include "world/ops/orders.h"

namespace veld {
namespace {

// Seconds: that a shy lasts, and from one chance of it to the next.
constexpr float shy_seconds = 0.9F;
constexpr float steadied_seconds = 8;

class Mount {
public:
    Mount(WorldState& state, std::uint32_t index, std::uint32_t actor)
        : state_(state),
          animals_(state.animals),
          spec_(state.species_of(index)),
          ride_(state.actors.records[actor].ride),
          index_(index),
          rider_(actor | Ref::actor_bit),
          heading_(animals_.heading(index)),
          speed_(animals_.speed[index]) {}

    void steer() {
        if (jump_of(state_, index_) != nullptr) return aim_along(heading_, speed_);
        const bool rammed = stop_if_rammed();
        take_fright();
        const bool shying = ride_.shies && state_.seconds_since(ride_.frightened_at) < shy_seconds;
        const Vec2f asked = shying ? ride_.shy_way : direction_of(ride_.way, heading_);
        const float top = animals_.top_speed[index_];
        const float wanted = shying ? std::max(0.7F * speed_, 0.3F * top) : std::min(ride_.speed, top);
        const Vec2f way = wanted > 0 ? way_round(asked) : asked;
        const Vec2f next = turned_toward(way);
        const float safe = is_wedged(rammed) ? 0 : safe_speed(next);
        if (wanted <= 0 || safe >= top) ride_.refusing = false;
        if (!shying && wanted > 0 && safe <= 0 && dot(next, way) > facing_its_way &&
            !std::exchange(ride_.refusing, true))
            report(state_, index_, rider_, {.kind = EventKind::refuse});
        aim_along(next, std::min(eased(wanted * share_for_turn(dot(next, way))), safe));
    }

private:
    /// The cosine of the angle within which it has turned as it was asked.
    static constexpr float facing_its_way = 0.98F;

    /// Metres a second, each second, with some in hand. Steering allows twice its acceleration.
    [[nodiscard]] float braking() const { return 1.6F * animals_.acceleration[index_]; }
    /// Metres from its middle to its muzzle, less what the ground keeps from solids anyway.
    [[nodiscard]] float overhang() const { return 1.2F * animals_.radius[index_]; }
    /// Metres ahead that it minds its footing.
    [[nodiscard]] float lookahead() const {
        constexpr float forethought = 0.25F;  // Seconds.
        return square(speed_) / (2 * braking()) + forethought * speed_ + 2 * overhang();
    }
    [[nodiscard]] float open_metres(Vec2f way, float most) const {
        const Passability& body = body_to_plan(state_, index_, true);
        return most * static_cast<float>(
                          state_.ground->free_run(body, state_.position(index_), widened(way * most)));
    }

    /// It swerves round a tree, and runs along a fence that it meets at a slant.
    [[nodiscard]] Vec2f way_round(Vec2f asked) const {
        constexpr std::array swerves{0.15F, 0.3F, 0.5F, 0.75F};  // Radians.
        if (open_metres(asked, lookahead()) >= lookahead()) return asked;
        // A way that only meets the same wall a little later is no way round.
        const float enough = 2 * lookahead();
        const float side = cross(asked, heading_) < 0 ? -1.0F : 1.0F;
        for (const float swerve : swerves) {
            for (const float sign : {side, -side}) {
                const Vec2f way = turned(asked, facing(swerve * sign));
                if (open_metres(way, enough) >= enough) return way;
            }
        }
        return asked;
    }

    /// The faster it goes, the wider it turns. It leans into a turn and out of it, and does not snap.
    Vec2f turned_toward(Vec2f way) {
        constexpr float leaning = 0.2F;  // Seconds from straight to its tightest turn.
        const float seconds = state_.tick_seconds();
        const float most =
            std::min(animals_.turn_rate[index_], spec_.riding.cornering / std::max(speed_, 0.01F));
        const auto left = static_cast<float>(arc_tangent(cross(heading_, way), dot(heading_, way)));
        const float size =
            std::min({most, std::sqrt(most / leaning * std::abs(left)), 0.5F * std::abs(left) / seconds});
        const float change = most * seconds / leaning;
        ride_.turn = std::clamp(
            std::clamp(std::copysign(size, left), ride_.turn - change, ride_.turn + change), -most, most);
        return turned(heading_, facing(ride_.turn * seconds));
    }

    /// It slows for a turn of more than 45°, and all but stops to turn about.
    static float share_for_turn(float cosine) { return std::clamp((cosine + 0.7F) / 1.4F, 0.1F, 1.0F); }

    /// It does not throw its rider for being asked to slow down.
    [[nodiscard]] float eased(float wanted) const {
        return std::max(wanted, speed_ - 1.2F * animals_.acceleration[index_] * state_.tick_seconds());
    }

    /// The most from which it can stop short of whatever lies ahead.
    [[nodiscard]] float safe_speed(Vec2f way) const {
        const float open = open_metres(way, lookahead());
        if (open >= lookahead()) return animals_.top_speed[index_];
        const float room = open - overhang() - speed_ * state_.tick_seconds();
        return room > 0.1F * overhang() ? std::sqrt(2 * braking() * room) : 0;
    }

    /// At a low solid that it meant to jump and could not, or in a gap that looked wide enough.
    bool stop_if_rammed() {
        constexpr float balked_seconds = 3;
        if (!animals_.has(index_, flag::bumped)) return false;
        animals_.set(index_, flag::bumped, false);
        speed_ = animals_.speed[index_] = std::min(speed_, length(velocity_of(state_, index_)));
        group().balked_until = state_.after(balked_seconds);
        return true;
    }

    /// Once it has been brought to a stand, it does not try that way again at once.
    [[nodiscard]] bool is_wedged(bool rammed) const {
        constexpr float standing = 0.1F;   // Metres a second.
        constexpr float straight = 0.05F;  // Radians a second.
        return speed_ < standing && std::abs(ride_.turn) < straight &&
               (rammed || (ride_.refusing && state_.now < group().balked_until));
    }

    [[nodiscard]] Group& group() const { return state_.groups[animals_.records[index_].group]; }

    void take_fright() {
        if (state_.now >= group().alarm_until ||
            (ride_.frightened_at > 0 && state_.seconds_since(ride_.frightened_at) < steadied_seconds))
            return;
        const Trust trust = state_.trust_of(index_);
        const float steadiness = trust.person == ref_of(state_, rider_) ? trust.level / 2 : 0;
        Random luck(state_.seed + state_.age(), animals_.records[index_].id, Purpose::shy);
        ride_.frightened_at = state_.age();
        ride_.shies = luck.chance(spec_.riding.shy * (1 - steadiness));
        if (!ride_.shies) return;
        // Sideways, and away from the fright.
        const float bearing = cross(heading_, group().alarm - animals_.spot(index_)) + luck.spread(0.1F);
        ride_.shy_way = turned(heading_, facing(bearing > 0 ? -1.2F : 1.2F));
        report(state_, index_, rider_, {.kind = EventKind::shy});
    }

    void aim_along(Vec2f way, float pace) {
        constexpr float far_ahead = 30;  // Metres.
        AnimalRecord& record = animals_.records[index_];
        halt(state_, index_, pace > 0 ? Travel::walking : Travel::still);
        // It never arrives, and never stalls: its aim is only a corner on a way with no end.
        animals_.aim_at(index_, animals_.spot(index_) + way * far_ahead);
        record.goal = animals_.spot(index_) + way * (far_ahead + 1);
        record.goal_speed = animals_.pace[index_] = pace;
        record.path = PathKind::partial;
        record.history.count = 0;
        record.stall = Stall::no;
        animals_.set(index_, flag::through | flag::facing, true);
    }

    WorldState& state_;
    Animals& animals_;
    const SpeciesRuntime& spec_;
    Ride& ride_;
    std::uint32_t index_;
    std::uint32_t rider_;
    Vec2f heading_;
    float speed_;
};

}  // namespace

void steer_mounts(WorldState& state) {
    for (std::uint32_t actor = 0; actor < state.actors.size(); ++actor) {
        const std::uint32_t index = find_body(state, state.actors.records[actor].ride.mount);
        if (index == none) continue;
        if (will_carry(state, index, actor)) {
            Mount(state, index, actor).steer();
        } else {
            report(state, index, actor | Ref::actor_bit, {.kind = EventKind::shy, .detail = "threw"});
            end_ride(state, actor);
            set_order(state, index, OrderKind::release);
        }
    }
}

void carry_riders(WorldState& state) {
    for (std::uint32_t actor = 0; actor < state.actors.size(); ++actor) {
        const Ref mount = state.actors.records[actor].ride.mount;
        if (!mount) continue;
        if (const std::uint32_t index = state.animals.find(mount); index != none) {
            seat_rider(state, actor, index);
        } else {
            end_ride(state, actor);
        }
    }
}

}  // namespace veld
