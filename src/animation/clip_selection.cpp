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
/// Seconds of a round in which an idle animal grooms itself twice and shakes itself once.
constexpr float fidget_seconds = 50;
/// The share of its speed that must come of turning for it to be turning on the spot.
constexpr float least_pivot = 0.8F;

bool is_bowed(Clip clip) {
    return facts_of(clip).stand_in == Clip::graze || clip == Clip::peck;
}

/// `idle`, until it is time to break that.
Clip idle_clip(const Cue& cue, float seconds, LoopChoice& choice) {
    if (choice.loop != Clip::idle || cue.action != Action::idle || dot(cue.attention, cue.attention) > 0)
        return Clip::idle;
    const auto third = [&] { return static_cast<int>(3 * choice.bout); };
    const int before = third();
    choice.bout = fraction_of(choice.bout + seconds / fidget_seconds);
    if (third() == before) return Clip::idle;
    return before == 0 ? Clip::shake : Clip::groom;
}

Clip standing_clip(const ClipSet& clip_set, const Cue& cue, float seconds, LoopChoice& choice) {
    Clip clip = standing_loop(clip_set.build, cue.action, cue.mood);
    choice.linger = is_bowed(clip) ? graze_linger : std::max(0.0F, choice.linger - seconds);
    if (clip == Clip::idle && (cue.action == Action::bite || cue.action == Action::flinch)) {
        clip = choice.loop == Clip::crouch ? Clip::crouch : Clip::alert;
    } else if (clip == Clip::idle) {
        clip = is_bowed(choice.loop) && choice.linger > 0 ? choice.loop : idle_clip(cue, seconds, choice);
    }
    if (!clip_set.has(clip)) clip = facts_of(clip).stand_in;
    return clip_set.has(clip) ? clip : Clip::idle;
}

/// The passage that leads to a standing or a lying loop, or that loop. One that is frightened has no time for
/// any.
Clip by_way_of_passage(const ClipSet& clip_set, const Cue& cue, Clip wanted, const LoopChoice& choice) {
    const Clip now = choice.loop;
    if (choice.fresh || cue.mood == Mood::frightened || cue.action == Action::bite) return wanted;
    if (is_one_shot(now) && choice.passage < 1) {
        const bool fidgets = now == Clip::shake || now == Clip::groom;
        if (fidgets ? wanted == Clip::idle : now == (is_lying(wanted) ? Clip::lie_down : Clip::get_up))
            return now;
    }
    const bool down = is_lying(now) || now == Clip::lie_down;
    const Clip passage = down ? Clip::get_up : Clip::lie_down;
    return down != is_lying(wanted) && now != Clip::sit && clip_set.has(passage) ? passage : wanted;
}

/// A wounded animal limps, and one that goes nowhere turns on the spot.
Clip varied_gait(const ClipSet& clip_set, const Cue& cue, const LoopChoice& choice, Clip gait) {
    const Clip turn = choice.turning > 0 ? Clip::turn_left : Clip::turn_right;
    Clip clip = gait;
    if (gait == Clip::walk && std::abs(choice.turning) > least_pivot * (choice.loop == turn ? slowing : 1)) {
        clip = turn;
    } else if (gait == Clip::walk && cue.bleeding > 0) {
        clip = Clip::limp;
    }
    return clip_set.has(clip) ? clip : gait;
}

std::optional<Clip> gait_for(const ClipSet& clip_set, const Cue& cue, const LoopChoice& choice) {
    const GaitTable& table = clip_set.gaits;
    const GaitPlan* current = table.find(choice.loop);
    if (current != nullptr && !is_speed_gait(current->clip)) current = table.gaits.data();
    const float root = std::sqrt(cue.scale);
    // A nudge from a neighbour does not lift a grazer's head, or wake a sleeper: its feet just shuffle.
    const Action action = cue.action;
    const bool settled = action == Action::graze || action >= Action::sleep;
    const float least = settled ? 0.4F * clip_set.cruise : 0;

    const GaitPlan* chosen = nullptr;
    for (const GaitPlan& gait : table.gaits) {
        float onset = std::max(std::min(gait.onset * root, gait.latest_onset), least);
        if (current != nullptr && &gait <= current) onset *= &gait == table.gaits.data() ? halting : slowing;
        if (choice.speed > onset && is_speed_gait(gait.clip)) chosen = &gait;
    }
    if (chosen == nullptr) return std::nullopt;
    const float limit = fastest_stalk * gravity * clip_set.build.size * cue.scale;
    if (cue.mood == Mood::stalking && clip_set.has(Clip::stalk) &&
        square(choice.speed) < limit * (choice.loop == Clip::stalk ? 1 : square(slowing)))
        return Clip::stalk;
    return varied_gait(clip_set, cue, choice, chosen->clip);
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
    const bool passing = is_one_shot(animation.base);
    LoopChoice choice{.loop = animation.base,
                      .speed = animation.speed,
                      .climb = progress.velocity.y,
                      .linger = progress.linger,
                      .bout = progress.bout,
                      .passage = passing ? animation.phases[at(animation.base)] : 0,
                      .turning = progress.turning * turning_radius(moment) / std::max(animation.speed, 1e-4F),
                      .fresh = moment.fresh};
    choose_loop(moment.clip_set, moment.cue, moment.seconds, choice);
    progress.linger = choice.linger;
    progress.bout = choice.bout;
    // A passage that still shows from the last time goes on from where it is.
    const bool resumes =
        choice.loop != animation.base && choice.loop != Clip::jump && animation.weights[at(choice.loop)] > 0;
    if (is_one_shot(choice.loop) && !resumes) moment.animation.phases[at(choice.loop)] = choice.passage;
    return choice.loop;
}

float fade_seconds(const Moment& moment, Clip to) {
    const std::array<float, clip_count>& weights = moment.animation.weights;
    if (to == Clip::hop || to == Clip::jump || weights[at(Clip::jump)] > 0) return cross_fade / 2;
    const bool calm = moment.cue.mood != Mood::frightened && to != Clip::alert &&
                      (facts_of(to).kind <= ClipKind::lying || is_one_shot(to));
    if (!calm) return cross_fade;
    const auto shows = [&](Clip clip) { return clip == to || weights[at(clip)] > 0; };
    if (shows(Clip::sleep) || shows(Clip::rest)) return is_one_shot(to) ? bow_fade : lying_fade;
    return std::ranges::any_of(std::array{Clip::graze, Clip::drink, Clip::eat, Clip::sit}, shows)
               ? bow_fade
               : cross_fade;
}

void fade_to(Moment& moment, Clip base) {
    std::array<float, clip_count>& weights = moment.animation.weights;
    const auto fades = [&](std::size_t clip) {
        return weights[clip] > 0 && clip != at(base) && !is_overlay(static_cast<Clip>(clip));
    };
    float others = 0;
    for (std::size_t clip = 0; clip < clip_count; ++clip) others += fades(clip) ? weights[clip] : 0;
    float left = 0;
    if (others > 0) {
        left = moment.fresh ? 0 : std::max(0.0F, others - moment.seconds / fade_seconds(moment, base));
        for (std::size_t clip = 0; clip < clip_count; ++clip)
            weights[clip] *= fades(clip) ? left / others : 1;
    }
    weights[at(base)] = 1 - left;
}

/// What a cue asks of one of the `overlays`.
struct OverlayCue {
    bool wanted = false;
    bool anew = false;    ///< Whether it starts again, if it is playing.
    bool varied = false;  ///< Whether it would start as its variant.
    float told = -1;      ///< The phase that the simulation gives, if it does.
};

enum OverlayLayer : std::uint8_t { attack_layer, flinch_layer, death_layer };

/// Which of a layer's two clips it last began.
Clip overlay_on(const Progress& progress, std::size_t layer) {
    return overlays[layer][progress.varied >> layer & 1U];
}

void begin_overlay(Moment& moment, std::size_t layer, bool varied) {
    Animation& animation = moment.animation;
    Progress& progress = moment.progress;
    const Clip before = overlay_on(progress, layer);
    const float weight = std::exchange(animation.weights[at(before)], 0);
    if (layer < progress.echoes.size() && weight > 0)
        progress.echoes[layer] = {animation.phases[at(before)], weight,
                                  static_cast<std::uint8_t>(before != overlays[layer][0])};
    const unsigned bit = 1U << layer;
    progress.varied = static_cast<std::uint8_t>(
        varied && moment.clip_set.has(overlays[layer][1]) ? progress.varied | bit : progress.varied & ~bit);
    animation.phases[at(overlay_on(progress, layer))] = 0;
}

void play_once(Moment& moment, std::size_t layer, const OverlayCue& asked) {
    Animation& animation = moment.animation;
    Progress& progress = moment.progress;
    const unsigned bit = 1U << layer;
    const bool was_playing = (progress.playing & bit) != 0;
    const auto is_told = [&](Clip clip) {
        const bool outlasts = clip == Clip::kick ||
                              (clip == Clip::startle && moment.clip_set.seconds_of(clip) <= quickest_startle);
        return asked.told >= 0 && !outlasts;
    };
    const Clip last = overlay_on(progress, layer);
    const bool rewound = is_told(last) && asked.told < animation.phases[at(last)] - restart;
    const bool begins = asked.wanted && (!was_playing || asked.anew || rewound);
    if (begins) begin_overlay(moment, layer, asked.varied);
    const Clip clip = overlay_on(progress, layer);
    float& phase = animation.phases[at(clip)];
    float& weight = animation.weights[at(clip)];
    if (asked.wanted && is_told(clip)) {
        phase = std::max(phase, saturate(asked.told));
    } else if (!begins && (was_playing || weight > 0)) {
        phase = std::min(1.0F, phase + moment.seconds / moment.clip_set.seconds_of(clip));
    }
    progress.playing =
        static_cast<std::uint8_t>(asked.wanted ? progress.playing | bit : progress.playing & ~bit);

    // Each is wholly in before its first extreme.
    const Clip usual = overlays[layer][0];
    const float onset = usual == Clip::bite ? 0.5F * moment.clip_set.contact() : 0.15F;
    const bool showing =
        asked.wanted || (usual == Clip::startle && weight > 0 && phase < 1 && !moment.cue.dead);
    weight = showing ? std::max(weight, saturate((phase + 1e-3F) / (onset + 1e-3F)))
                     : std::max(0.0F, weight - moment.seconds / cross_fade);
    if (showing && (phase < 1 || usual == Clip::death)) animation.clip = clip;
}

}  // namespace

void choose_loop(const ClipSet& clip_set, const Cue& cue, float seconds, LoopChoice& choice) {
    const Clip before = choice.loop;
    if (clip_set.swims()) {
        const float onset = 0.1F * clip_set.cruise * (choice.loop == Clip::swim ? halting : 1);
        choice.loop = choice.speed > onset ? Clip::swim : Clip::idle;
    } else if (clip_set.is_aloft(cue)) {
        choice.loop = flying_clip(clip_set, cue, seconds, choice);
    } else if (clip_set.is_off_its_feet(cue)) {
        choice.loop = cue.jump_phase > 0 && clip_set.has(Clip::jump) ? Clip::jump : Clip::swim;
    } else {
        const Clip standing = standing_clip(clip_set, cue, seconds, choice);
        const std::optional<Clip> gait = gait_for(clip_set, cue, choice);
        choice.loop = gait ? *gait : by_way_of_passage(clip_set, cue, standing, choice);
    }
    if (choice.loop == Clip::jump) {
        choice.passage = saturate(cue.jump_phase);
    } else if (choice.loop == before) {
        choice.passage = std::min(choice.passage + seconds / clip_set.seconds_of(before), 1.0F);
    } else {
        // One that changes its mind on the way down, or up, goes back from where it is.
        const auto shifts = [](Clip clip) { return clip == Clip::lie_down || clip == Clip::get_up; };
        choice.passage = shifts(before) && shifts(choice.loop) ? 1 - choice.passage : 0;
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
    // It kicks at what hurts it from behind, and pounces out of a stalk.
    const bool behind = to_model(animation, cue.attention).z < 0 && !is_lying(animation.base) &&
                        !moment.clip_set.is_off_its_feet(cue);
    const bool creeping = animation.weights[at(Clip::crouch)] + animation.weights[at(Clip::stalk)] +
                              animation.weights[at(Clip::run)] >
                          0;
    play_once(moment, flinch_layer,
              {hurt || flinching, hurt && !flinching, behind, flinching ? cue.action_phase : -1});
    play_once(moment, attack_layer,
              {biting, cue.action_phase < 0 && animation.phases[at(overlay_on(progress, attack_layer))] >= 1,
               creeping, cue.action_phase});
    play_once(moment, death_layer,
              {cue.dead, false, death_of(cue.id) == Clip::collapse, progress.begun == 0 ? 1.0F : -1.0F});
}

}  // namespace veld::motions
