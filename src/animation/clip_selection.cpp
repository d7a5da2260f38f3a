// Which clips play, and how much of each.
#include "anatomy/waves.h"
#include "animation/progress.h"

namespace veld::motions {
namespace {

constexpr float cross_fade = 0.22F;
/// Seconds that a head takes to go down to the grass or come up, and a body to lie down or rise.
constexpr float bow_fade = 0.7F;
constexpr float lying_fade = 1;
constexpr float graze_linger = 1.2F;
/// The share of its onset below which the first gait is left, and any other.
constexpr float halting = 0.55F;
constexpr float slowing = 0.8F;
/// The Froude number beyond which nothing can creep.
constexpr float fastest_stalk = 1.4F;
/// A fall of phase that is a new action, and not the same one drawn again.
constexpr float restart = 0.25F;
/// Seconds of a flier's round of flapping and gliding, and the least of either.
constexpr float bout_seconds = 4;
constexpr float least_bout = 0.5F;

Clip standing_clip(const ClipSet& clip_set, const Cue& cue, float seconds, LoopChoice& choice) {
    const Clip eating = standing_loop(Action::feed, Mood::calm, clip_set.has(Clip::peck));
    Clip clip = standing_loop(cue.action, cue.mood, clip_set.has(Clip::peck));
    choice.linger = clip == eating ? graze_linger : std::max(0.0F, choice.linger - seconds);
    if (clip == Clip::idle && (cue.action == Action::bite || cue.action == Action::flinch)) {
        clip = choice.loop == Clip::crouch ? Clip::crouch : Clip::alert;
    } else if (clip == Clip::idle && choice.loop == eating && choice.linger > 0) {
        clip = eating;
    }
    return clip_set.has(clip) ? clip : Clip::idle;
}

std::optional<Clip> gait_for(const ClipSet& clip_set, const Cue& cue, const LoopChoice& choice) {
    const GaitTable& table = clip_set.gaits;
    const GaitPlan* current = table.find(choice.loop);
    if (current != nullptr && current->clip == Clip::stalk) current = table.gaits.data();
    const float root = std::sqrt(cue.scale);
    // A nudge from a neighbour does not lift a grazer's head, or wake a sleeper: its feet just shuffle.
    const Action action = cue.action;
    const bool settled = action == Action::graze || action >= Action::sleep;
    const float least = settled ? 0.4F * clip_set.cruise : 0;

    const GaitPlan* chosen = nullptr;
    for (const GaitPlan& gait : table.gaits) {
        float onset = std::max(std::min(gait.onset * root, gait.latest_onset), least);
        if (current != nullptr && &gait <= current) onset *= &gait == table.gaits.data() ? halting : slowing;
        if (choice.speed > onset && (gait.clip != Clip::stalk || table.gaits.size() == 1)) chosen = &gait;
    }
    if (chosen == nullptr) return std::nullopt;
    const float limit = fastest_stalk * gravity * clip_set.build.size * cue.scale;
    if (cue.mood == Mood::stalking && clip_set.has(Clip::stalk) &&
        square(choice.speed) < limit * (choice.loop == Clip::stalk ? 1 : square(slowing)))
        return Clip::stalk;
    return chosen->clip;
}

Clip flying_clip(const ClipSet& clip_set, const Cue& cue, float seconds, LoopChoice& choice) {
    if (!clip_set.has(Clip::glide)) return Clip::flap;
    choice.bout = fraction_of(choice.bout + seconds / bout_seconds);
    choice.linger -= seconds;
    const Clip current = choice.loop;
    if (choice.linger > 0 && (current == Clip::flap || current == Clip::glide)) return current;

    const float speed = choice.speed;
    const float rise = choice.climb / std::max(speed, 0.1F);
    const bool labouring = rise > 0.12F || speed < 0.45F * clip_set.cruise || cue.mood == Mood::frightened;
    const bool glides = !labouring && (rise < -0.2F || choice.bout < clip_set.gliding_share);
    const Clip clip = glides ? Clip::glide : Clip::flap;
    choice.linger = clip == current ? 0 : least_bout;
    return clip;
}

Clip base_clip(Moment& moment) {
    const Animation& animation = moment.animation;
    Progress& progress = moment.progress;
    if (moment.cue.dead && !moment.fresh && moment.clip_set.has(animation.base)) return animation.base;
    LoopChoice choice{animation.base, animation.speed, progress.velocity.y, progress.linger, progress.bout};
    choose_loop(moment.clip_set, moment.cue, moment.seconds, choice);
    progress.linger = choice.linger;
    progress.bout = choice.bout;
    return choice.loop;
}

float fade_seconds(const Moment& moment, Clip to) {
    const std::array<float, clip_count>& weights = moment.animation.weights;
    const bool hurried = moment.cue.mood == Mood::frightened || to == Clip::alert || to > Clip::walk;
    const bool lies = to == Clip::sleep || (weights[at(Clip::sleep)] > 0 && to != Clip::walk);
    const bool bows = to == Clip::graze || (weights[at(Clip::graze)] > 0 && to != Clip::walk);
    if (hurried || (!lies && !bows)) return to == Clip::hop ? cross_fade / 2 : cross_fade;
    return lies ? lying_fade : bow_fade;
}

void fade_to(Moment& moment, Clip base) {
    std::array<float, clip_count>& weights = moment.animation.weights;
    float others = 0;
    for (std::size_t clip = 0; clip < at(Clip::bite); ++clip) others += clip == at(base) ? 0 : weights[clip];
    const float left =
        moment.fresh ? 0 : std::max(0.0F, others - moment.seconds / fade_seconds(moment, base));
    for (std::size_t clip = 0; clip < at(Clip::bite); ++clip)
        weights[clip] = left > 0 ? weights[clip] * (left / others) : 0;
    weights[at(base)] = 1 - left;
}

/// `told` is the phase that the simulation gives, if it does.
void play_once(Moment& moment, Clip clip, bool wanted, bool anew, float told) {
    Animation& animation = moment.animation;
    Progress& progress = moment.progress;
    const auto bit = static_cast<std::uint8_t>(1U << (at(clip) - at(Clip::bite)));
    float& phase = animation.phases[at(clip)];
    float& weight = animation.weights[at(clip)];
    const float seconds = moment.clip_set.seconds_of(clip);
    const bool was_playing = (progress.playing & bit) != 0;
    const bool begins = wanted && (!was_playing || anew || (told >= 0 && told < phase - restart));
    if (begins) {
        if (clip != Clip::death && weight > 0) progress.echoes[at(clip) - at(Clip::bite)] = {phase, weight};
        phase = weight = 0;
    }
    if (wanted && told >= 0) {
        phase = std::max(phase, saturate(told));
    } else if (!begins && (was_playing || weight > 0)) {
        phase = std::min(1.0F, phase + moment.seconds / seconds);
    }
    progress.playing = static_cast<std::uint8_t>(wanted ? progress.playing | bit : progress.playing & ~bit);

    // Each is wholly in before its first extreme.
    const float onset = clip == Clip::bite ? 0.5F * moment.clip_set.contact() : 0.15F;
    const bool showing = wanted || (clip == Clip::startle && weight > 0 && phase < 1 && !moment.cue.dead);
    weight = showing ? std::max(weight, saturate((phase + 1e-3F) / (onset + 1e-3F)))
                     : std::max(0.0F, weight - moment.seconds / cross_fade);
    if (showing && (phase < 1 || clip == Clip::death)) animation.clip = clip;
}

}  // namespace

void choose_loop(const ClipSet& clip_set, const Cue& cue, float seconds, LoopChoice& choice) {
    if (clip_set.swims()) {
        const float onset = 0.1F * clip_set.cruise * (choice.loop == Clip::swim ? halting : 1);
        choice.loop = choice.speed > onset ? Clip::swim : Clip::idle;
    } else if (clip_set.is_aloft(cue)) {
        choice.loop = flying_clip(clip_set, cue, seconds, choice);
    } else {
        const Clip standing = standing_clip(clip_set, cue, seconds, choice);
        choice.loop = gait_for(clip_set, cue, choice).value_or(standing);
    }
}

void choose_clips(Moment& moment) {
    Animation& animation = moment.animation;
    Progress& progress = moment.progress;
    const Cue& cue = moment.cue;
    animation.clip = animation.base = base_clip(moment);
    fade_to(moment, animation.base);

    for (FadingOneShot& echo : progress.echoes)
        echo.weight = std::max(0.0F, echo.weight - moment.seconds / cross_fade);
    // Blood is lost in steps, which may be some way apart.
    const bool hurt = progress.begun != 0 && !cue.dead && progress.health - cue.health > cue.bleeding;
    const bool flinching = cue.action == Action::flinch && !cue.dead;
    const bool biting = cue.action == Action::bite && !cue.dead && moment.clip_set.has(Clip::bite);
    progress.health = cue.health;
    play_once(moment, Clip::startle, hurt || flinching, hurt && !flinching,
              flinching ? cue.action_phase : -1);
    play_once(moment, Clip::bite, biting, cue.action_phase < 0 && animation.phases[at(Clip::bite)] >= 1,
              cue.action_phase);
    play_once(moment, Clip::death, cue.dead, false, progress.begun == 0 ? 1 : -1);
}

}  // namespace veld::motions
