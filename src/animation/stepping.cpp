// The feet. A planted foot is fixed in the world, so it cannot slide. It lifts when the gait says so, when
// the leg reaches no farther, or when a standing animal has been shifted off it.
#include "anatomy/waves.h"
#include "animation/progress.h"

namespace veld::motions {
namespace {

/// The most that a foot's place in the cycle may shift for each cycle, so that it never runs backward.
constexpr float reordering = 0.5F;
/// The share of its hip height by which a standing foot may be off its place.
constexpr float slack = 0.16F;

class Stepper {
public:
    explicit Stepper(Moment& moment)
        : moment_(moment),
          build_(moment.clip_set.build),
          animation_(moment.animation),
          progress_(moment.progress),
          gait_(moment.clip_set.gaits.find(animation_.base)),
          phase_(animation_.phases[at(moment.clip_set.gaits.gaits.front().clip)]),
          ahead_(progress_.posture[channel::leap_ahead] * build_.size) {}

    void plant_all() {
        for (std::size_t leg = 0; leg < build_.legs.size(); ++leg) {
            progress_.steps[leg] = {
                .landing = (gait_ != nullptr ? *gait_ : moment_.clip_set.gaits.gaits.front()).landings[leg]};
            plant(leg, build_.legs[leg].shape.toe);
        }
        const std::array<float, most_legs> drops = drops_for(build_, progress_.posture, progress_.holds);
        progress_.crouch.follow(build_, animation_, std::ranges::max(drops), moment_.seconds);
        lower_body(std::ranges::max(drops));
    }

    void step_all() {
        for (std::size_t leg = 0; leg < build_.legs.size(); ++leg) move(leg);
        const std::array<float, most_legs> drops = drops_for(build_, progress_.posture, progress_.holds);
        progress_.crouch.follow(build_, animation_, std::ranges::max(drops), moment_.seconds);
        // A hopper's body goes where its legs put it.
        if (moment_.pace.hop > 0) progress_.crouch = {{std::ranges::max(drops)}};
        float needed = 0;
        for (std::size_t leg = 0; leg < build_.legs.size(); ++leg) {
            if (progress_.steps[leg].swinging == 0 && keep_down(leg, drops[leg]))
                needed = std::max(needed, drops[leg]);
        }
        lower_body(needed);
    }

private:
    /// Lifts a planted foot that cannot stay, and returns whether it stays.
    bool keep_down(std::size_t leg, float drop) {
        bool& landed = animation_.feet[leg].landed;
        const bool possible = drop <= deepest_drop(build_) && !is_astray(leg);
        // Only a foot that has been standing pulls the body down with it.
        if (possible && (drop <= progress_.crouch.depth.value || (gait_ == nullptr && !landed))) return true;
        if (possible && landed) {
            progress_.steps[leg].swinging = 1;  // It lands once the body is low enough.
        } else {
            lift(leg);
        }
        landed = false;
        return false;
    }

    void lower_body(float needed) {
        Posture& posture = progress_.posture;
        progress_.crouch.reach(std::min(needed, deepest_drop(build_)));
        const float standing = saturate(1 - posture[channel::lying] - posture[channel::carry]);
        settle(build_, {std::max(needed, standing * progress_.crouch.depth.value)}, posture);
    }

    void plant(std::size_t leg, Float3 toe) {
        Step& step = progress_.steps[leg];
        step.anchor = on_floor(toe, 0);
        step.swinging = 0;
        progress_.holds[leg] = {to_model(animation_, step.anchor)};
    }

    void lift(std::size_t leg) {
        Step& step = progress_.steps[leg];
        step.from = at_most(off_place(leg), build_.legs[leg].shape.reach);
        step.progress = 0;
        step.swinging = 1;
    }

    /// A place in model space, put `height` above the floor, in the world's axes.
    [[nodiscard]] Float3 on_floor(Float3 place, float height) const {
        const float rest = build_.legs[0].shape.toe.y;
        Float3 offset = from_model(animation_, {place.x, 0, place.z});
        // Beyond a ledge it keeps to what the leg can do.
        const float limit = 0.45F * build_.size * animation_.scale + 0.5F * length(Vec2f{offset.x, offset.z});
        offset.y =
            std::clamp(floor_at(moment_.floor, animation_, offset), offset.y - limit, offset.y + limit);
        offset.y += (rest + height) * animation_.scale;
        return offset;
    }

    [[nodiscard]] Vec2f off_place(std::size_t leg) const {
        const Float3 off = progress_.holds[leg].toe - build_.legs[leg].shape.toe;
        return {off.x, off.z - ahead_};
    }

    /// Whether a planted foot has been left where the leg would cross another, or stand awkwardly.
    [[nodiscard]] bool is_astray(std::size_t leg) const {
        const Vec2f off = off_place(leg);
        const float longest = moment_.clip_set.gaits.longest_sweep;
        if (std::abs(off.x) > 0.45F * build_.size || std::abs(off.z) > 0.75F * longest + 0.1F * build_.size)
            return true;
        if (gait_ != nullptr || dot(off, off) < square(slack * build_.size)) return false;
        // Standing, it moves one foot at a time, or a diagonal pair.
        for (std::size_t other = 0; other < build_.legs.size(); ++other) {
            if (progress_.steps[other].swinging != 0 && (other + other / 2) % 2 != (leg + leg / 2) % 2)
                return false;
        }
        return true;
    }

    /// From its rest place to where it should land: half of the way that the ground will pass under it.
    [[nodiscard]] Vec2f lead_of(std::size_t leg) const {
        if (gait_ == nullptr) return {};
        const Float3 toe = build_.legs[leg].shape.toe;
        const Float3 going =
            to_model(animation_, progress_.velocity) + Float3{toe.z, 0, -toe.x} * progress_.turning;
        const float usual = std::max(animation_.speed / animation_.scale, 1e-4F);
        Vec2f lead =
            at_most(Vec2f{going.x, going.z} * (1 / usual), 1) * (pace_of_leg(moment_.pace, leg).sweep / 2);
        lead.x = std::clamp(lead.x, -0.25F * build_.size, 0.25F * build_.size);
        return lead;
    }

    void move(std::size_t leg) {
        Step& step = progress_.steps[leg];
        const float shift = reordering * moment_.turned;
        const GaitPlan& pattern = gait_ != nullptr ? *gait_ : moment_.clip_set.gaits.gaits.front();
        step.landing = fraction_of(
            step.landing + std::clamp(signed_phase(pattern.landings[leg] - step.landing), -shift, shift));
        const float own = fraction_of(phase_ - step.landing);
        const float stance = pace_of_leg(moment_.pace, leg).stance;
        const bool wrapped = own < moment_.turned;
        if (own < stance) step.early = 0;

        if (step.swinging == 0) {
            progress_.holds[leg] = {to_model(animation_, step.anchor)};
            if (gait_ == nullptr || own < stance || step.early != 0) return;
            lift(leg);
            // It left the ground partway through the frame.
            const float since = std::min(own - stance, moment_.turned);
            step.from = step.from + lead_of(leg) * (2 * since / stance);
            step.progress = since / (1 - own + since);
        } else {
            // However slow the gait, a foot does not hang in the air.
            const float longest = (gait_ != nullptr ? 2.2F : 1.1F) * pendulum_seconds(build_, animation_);
            const float timed = moment_.pace.hop > 0 && moment_.turned > 0 ? 0 : moment_.seconds / longest;
            const float paced = (1 - step.progress) * moment_.turned / (1 - own + moment_.turned);
            step.progress = wrapped && gait_ != nullptr && step.progress > 0.3F
                                ? 1
                                : step.progress + std::max(paced, timed);
        }
        swing(leg, own, wrapped);
    }

    void swing(std::size_t leg, float own, bool wrapped) {
        Step& step = progress_.steps[leg];
        const BuiltLeg& built = build_.legs[leg];
        const Vec2f lead = lead_of(leg);
        const Pace pace = pace_of_leg(moment_.pace, leg);
        if (step.progress >= 1) {
            const Vec2f place = wrapped ? lead * std::max(1 - 2 * own / pace.stance, -1.0F) : lead;
            plant(leg, built.shape.toe + Float3{place.x, 0, place.z + ahead_});
            step.early = own >= pace.stance ? 1 : 0;
            animation_.feet[leg].landed = true;
            return;
        }
        FootTarget hold =
            swinging_foot(built, pace, progress_.posture, step.from, lead, step.progress, build_.size);
        step.anchor = on_floor(hold.toe, hold.toe.y - built.shape.toe.y);
        hold.toe = to_model(animation_, step.anchor);
        progress_.holds[leg] = hold;
    }

    Moment& moment_;
    const Build& build_;
    Animation& animation_;
    Progress& progress_;
    const GaitPlan* gait_;
    float phase_;
    float ahead_;
};

}  // namespace

void step_feet(Moment& moment) {
    const Build& build = moment.clip_set.build;
    Progress& progress = moment.progress;
    Animation& animation = moment.animation;
    for (Foot& foot : animation.feet) foot.landed = false;
    if (moment.clip_set.gaits.gaits.empty() || progress.posture[channel::carry] >= 1) {
        progress.holds = standing_feet(build);
        progress.crouch = {};
        for (std::size_t leg = 0; leg < build.legs.size(); ++leg) {
            progress.steps[leg].anchor = from_model(animation, progress.holds[leg].toe);
            progress.steps[leg].swinging = 0;
        }
    } else if (moment.fresh || moment.aloft || progress.posture[channel::carry] > 0.5F) {
        Stepper(moment).plant_all();
    } else {
        Stepper(moment).step_all();
    }
    for (std::size_t leg = 0; leg < build.legs.size(); ++leg) {
        Foot& foot = animation.feet[leg];
        foot.position = beside(animation.position, progress.steps[leg].anchor);
        const bool was_planted = foot.planted;
        foot.planted = !moment.aloft && progress.steps[leg].swinging == 0 &&
                       folded(build.legs[leg], progress.posture) <= 0 &&
                       carried(build.legs[leg], progress.posture) <= 0;
        foot.landed = foot.planted && !moment.fresh && (foot.landed || !was_planted);
    }
}

}  // namespace veld::motions
