// Moves the chosen clips on, and mixes them into one posture or one pose.
#include "anatomy/waves.h"
#include "animation/progress.h"

namespace veld::motions {
namespace {

using namespace channel;

/// How far it stays upright on a slope, along and across it.
constexpr float upright_along = 0.5F;
constexpr float upright_across = 0.85F;
constexpr float steepest_lean = 0.35F;
/// In the time that `pendulum_seconds` gives.
constexpr float lean_lag = 0.7F;
/// The most cycles that a frame may take a loop on by.
constexpr float most_cycles = 1000;

/// Calls `visit(clip, weight)` for each loop that shows, eased so that a fade starts and ends gently.
void each_loop(const Animation& animation, const auto& visit) {
    std::array<Clip, clip_count> shown{};
    std::size_t showing = 0;
    float total = 0;
    for (std::size_t clip = 0; clip < clip_count; ++clip) {
        if (!(animation.weights[clip] > 0) || is_overlay(static_cast<Clip>(clip))) continue;
        shown[showing++] = static_cast<Clip>(clip);
        total += ramp(animation.weights[clip], 0, 1);
    }
    for (const Clip clip : std::span(shown).first(showing)) {
        if (const float eased = ramp(animation.weights[at(clip)], 0, 1); eased > 0)
            visit(clip, eased / total);
    }
}

/// Calls `visit(clip, phase, weight)` for each one-shot that shows, from the lowest layer.
void each_one_shot(const Animation& animation, const Progress& progress, const auto& visit) {
    for (std::size_t layer = 0; layer < overlays.size(); ++layer) {
        if (layer < progress.echoes.size() && progress.echoes[layer].weight > 0) {
            const FadingOneShot& echo = progress.echoes[layer];
            visit(overlays[layer][echo.varied & 1U], echo.phase, ramp(echo.weight, 0, 1));
        }
        for (const Clip clip : overlays[layer]) {
            const float weight = animation.weights[at(clip)];
            if (weight > 0) visit(clip, animation.phases[at(clip)], ramp(weight, 0, 1));
        }
    }
}

Pace blended_pace(const Moment& moment) {
    const Animation& animation = moment.animation;
    const GaitTable& table = moment.clip_set.gaits;
    Pace sum;
    float total = 0;
    for (const GaitPlan& gait : table.gaits) {
        const float weight = animation.weights[at(gait.clip)];
        if (weight <= 0) continue;
        const Pace pace = pace_of(table, gait, animation.speed, animation.scale);
        for (float Pace::* part : {&Pace::stride, &Pace::stance, &Pace::sweep, &Pace::step_height,
                                   &Pace::vigour, &Pace::hop, &Pace::lame})
            sum.*part = mix(sum.*part, pace.*part, weight / (total + weight));
        total += weight;
    }
    return total > 0 ? sum : pace_of(table, table.gaits.front(), animation.speed, animation.scale);
}

void turn_gait(Moment& moment) {
    Animation& animation = moment.animation;
    const GaitTable& table = moment.clip_set.gaits;
    moment.pace = blended_pace(moment);
    const float before = animation.phases[at(table.gaits.front().clip)];
    moment.turned =
        std::min(animation.speed * moment.seconds / (moment.pace.stride * animation.scale), most_cycles);
    if (moment.pace.hop > 0 && moment.cue.cycle >= 0) {
        moment.turned = fraction_of(moment.cue.cycle - before);
        moment.pace = pace_of(table, table.gaits.front(), table.gaits.front().speed, 1);
    } else if (moment.pace.hop > 0 && !is_moving(animation)) {
        // It comes down from the last hop, and the next starts from the ground.
        moment.turned =
            before == 0 ? 0 : std::min(moment.seconds / moment.clip_set.seconds_of(Clip::hop), 1 - before);
    }
    for (const GaitPlan& gait : table.gaits)
        animation.phases[at(gait.clip)] = fraction_of(before + moment.turned);
}

/// Keeps it upright on a slope, and leans it into a turn, as if about its feet.
void lean(Moment& moment, Posture& p) {
    Progress& progress = moment.progress;
    const Build& build = moment.clip_set.build;
    const float standing = saturate(1 - p[lying] - p[carry]);
    if (build.legs.empty() || build.style.stiff) return;
    const float inward =
        std::clamp(0.6F * progress.turning * moment.animation.speed / gravity, -steepest_lean, steepest_lean);
    progress.lean.follow(inward, moment.seconds, lean_lag * pendulum_seconds(build, moment.animation));
    if (standing <= 0) return;
    // With its nose or its rump to the ground, it keeps to the slope.
    float bowed = 0;
    for (const Clip clip : {Clip::graze, Clip::peck, Clip::drink, Clip::eat, Clip::sit})
        bowed += moment.animation.weights[at(clip)];
    const float over = standing * (upright_across * progress.roll.value + progress.lean.value);
    const float ahead = standing * (build.legs.size() == 2 ? 1 : upright_along) * progress.pitch.value;
    p[roll] -= over * (1 - 0.5F * bowed);
    p[sway] += 0.6F * over;
    p[surge] += 0.6F * ahead;
    if (build.legs.size() == 2) p[pitch] -= ahead * (1 - bowed);
}

}  // namespace

void turn_phases(Moment& moment) {
    const ClipSet& clip_set = moment.clip_set;
    Animation& animation = moment.animation;
    const float tempo = moment.seconds * (1 + moment.progress.pace_bias);
    for (std::size_t index = 0; index < clip_count; ++index) {
        const auto clip = static_cast<Clip>(index);
        if (animation.weights[index] <= 0 || is_gait(clip) || is_one_shot(clip)) continue;
        float cycles = tempo / clip_set.seconds_of(clip);
        if (clip == Clip::swim)
            cycles *= 0.25F + 0.75F * std::sqrt(animation.speed / (clip_set.cruise * animation.scale));
        float& phase = animation.phases[index];
        phase = clip == Clip::flap && moment.cue.cycle >= 0 ? moment.cue.cycle * clip_set.beats_per_cycle
                                                            : phase + std::min(cycles, most_cycles);
        phase = fraction_of(phase);
    }
    if (!clip_set.gaits.gaits.empty()) turn_gait(moment);
}

void mix_posture(Moment& moment) {
    const ClipSet& clip_set = moment.clip_set;
    const Animation& animation = moment.animation;
    Posture p{};
    each_loop(animation, [&](Clip clip, float weight) {
        add(p, posture_of(clip_set, clip, animation.phases[at(clip)], moment.pace), weight);
    });
    // A stoop draws the wings in, and a turn bends the back and the tail.
    p[wing_sweep] +=
        0.7F * animation.weights[at(Clip::glide)] * ramp(-moment.progress.pitch.value, 0.25F, 0.8F);
    moment.progress.curve.follow(std::clamp(0.07F * moment.progress.turning, -0.3F, 0.3F), moment.seconds,
                                 lean_lag * pendulum_seconds(clip_set.build, animation));
    const float curve = moment.progress.curve.value;
    p[bend] += curve * clip_set.build.manner.flex;
    p[tail_0] += curve;
    p[tail_1] += curve;

    each_one_shot(animation, moment.progress, [&](Clip clip, float phase, float weight) {
        for (std::size_t i = first_replaced(clip); i < count; ++i) p[i] *= 1 - weight;
        add(p, posture_of(clip_set, clip, phase, {}), weight);
    });
    // Halfway between lying and standing, limbs would cut the corner through the ground.
    if (!moment.cue.dead) p[lift] += 0.1F * saturate(p[lying]) * saturate(1 - p[lying]);
    // So would a tail, as it is wound round for sleep.
    const float asleep = animation.weights[at(Clip::sleep)];
    if (clip_set.build.leg_count == 4) p[tail_lift] += asleep * (1 - asleep);
    turn_head({animation.look_yaw, animation.look_pitch}, p);
    lean(moment, p);
    moment.progress.posture = p;
}

void mix_keyed_pose(const ClipSet& clip_set, const Animation& animation, const Progress& progress,
                    std::span<Transform> joints) {
    float total = 0;
    for (std::size_t joint = 0; joint < clip_set.rig.joints.size(); ++joint)
        joints[joint] = clip_set.rig.joints[joint].rest;
    each_loop(animation, [&](Clip clip, float weight) {
        total += weight;
        mix_keys(clip_set, clip, animation.phases[at(clip)], weight / total, joints);
    });
    each_one_shot(animation, progress, [&](Clip clip, float phase, float weight) {
        mix_keys(clip_set, clip, phase, weight, joints);
    });
    Posture p{};
    turn_head({animation.look_yaw, animation.look_pitch}, p);
    turn_joint(clip_set.build, clip_set.rig.neck, attitude(p[neck_yaw], p[neck_pitch]), joints);
    turn_joint(clip_set.build, clip_set.rig.head, attitude(p[head_yaw], p[head_pitch]), joints);
}

}  // namespace veld::motions
