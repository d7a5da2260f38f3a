// Which clips a body can play, and which family makes each.
#include "anatomy/gestures.h"
#include "anatomy/slithering.h"

namespace veld::motions {

namespace {

Posture family_posture(const Carriage& build, Clip clip, float phase, const Playing& playing) {
    if (build.style.slithers) return serpent_posture(clip, phase, playing.contact);
    if (is_death(clip)) return dying_posture(build, clip, phase, playing.depths);
    if (is_overlay(clip)) return fighting_posture(build, clip, phase, playing.contact);
    if (is_lying(clip) || clip == Clip::sit || clip == Clip::lie_down || clip == Clip::get_up)
        return lying_posture(build, clip, phase, playing.depths);
    if (is_gait(clip) || facts_of(clip).kind == ClipKind::aloft || clip == Clip::jump)
        return travel_posture(build, clip, phase, playing.pace);
    return standing_posture(build, clip, phase, playing.depths.head);
}

/// A hoofed beast must reach its foreleg.
bool can_groom(const Manner& manner) {
    return manner.gallops() && !manner.long_necked && !(manner.hoofed && manner.short_necked);
}

}  // namespace

bool suits(const Carriage& build, Clip clip) {
    if (build.style.slithers) return clip == Clip::alert || is_lying(clip);
    if (build.leg_count == 0 || build.style.stiff) return false;
    const Manner& manner = build.manner;
    const bool beast = build.leg_count == 4;
    const bool strides = beast && !build.style.hops;
    switch (clip) {
        case Clip::graze: return beast;
        case Clip::peck: return build.style.perches;
        case Clip::drink:
        case Clip::call: return beast || build.style.perches;
        case Clip::shake: return (beast || build.style.perches) && manner.sprawl < 0.5F;
        case Clip::groom: return beast ? can_groom(manner) : build.style.perches && manner.gallops();
        case Clip::eat: return manner.tears && (beast || build.style.perches);
        case Clip::sit: return strides && !manner.hoofed && manner.flex > 0 && manner.sprawl == 0;
        case Clip::pounce: return strides && manner.pounce > 0;
        case Clip::kick: return strides && manner.hoofed;
        case Clip::lie_down:
        case Clip::get_up: return strides;
        case Clip::collapse: return strides && manner.sprawl < 0.5F;
        default: return clip == Clip::alert || clip == Clip::crouch || is_lying(clip);
    }
}

Posture posture_in(const Carriage& build, Clip clip, float phase, const Playing& playing) {
    Posture p = family_posture(build, clip, phase, playing);
    // A grazer's mouth is small, and a crocodile's opens upward.
    if (build.manner.hoofed) p[channel::jaw] *= 0.45F;
    // A beak is short, and has to open wide to show.
    if (build.style.perches) p[channel::jaw] = std::min(1.6F * p[channel::jaw], 1.0F);
    if (build.manner.sprawl > 0.5F && !is_death(clip)) p[channel::head_pitch] += 0.7F * p[channel::jaw];
    return p;
}

Clip standing_loop(const Carriage& build, Action action, Mood mood) {
    const Clip cropping = build.style.perches ? Clip::peck : Clip::graze;
    switch (action) {
        case Action::graze: return cropping;
        case Action::feed: return suits(build, Clip::eat) ? Clip::eat : cropping;
        case Action::drink: return Clip::drink;
        case Action::rest: return Clip::rest;
        case Action::sleep:
        case Action::hide: return Clip::sleep;
        case Action::call: return Clip::call;
        case Action::sit: return Clip::sit;
        default: break;
    }
    if (action == Action::crouch || mood == Mood::stalking) return Clip::crouch;
    return action == Action::alert || mood == Mood::frightened ? Clip::alert : Clip::idle;
}

}  // namespace veld::motions
