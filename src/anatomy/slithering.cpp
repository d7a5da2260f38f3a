// How a serpent lies, slithers, coils, strikes and dies.
#include "anatomy/slithering.h"

namespace veld::motions {
namespace {

using namespace channel;

Posture waving(float phase, float size) {
    Posture p{};
    p[cycle_sine] = size * wave(phase);
    p[cycle_cosine] = size * wave(phase + 0.25F);
    return p;
}

/// `raised` is how far its forebody stands up out of the coil.
Posture coiled(float phase, float raised) {
    Posture p{};
    // The coil loosens with each breath.
    p[coil] = 0.99F + 0.01F * wave(phase);
    p[rear] = raised * (1 + 0.05F * wave(phase));
    p[head_yaw] = 0.2F * square(raised) * wave(phase + 0.2F);
    p[lying] = 1;
    return p;
}

/// It is added to a loop.
Posture striking(float phase, float contact) {
    Posture p{};
    contact = std::clamp(contact, 0.01F, 0.99F);
    const float lunge = bump(phase, 0.45F * contact, contact, 1);
    p[rear] = 0.3F * bump(phase, 0, 0.4F * contact, contact) - 0.05F * lunge;
    p[surge] = 0.22F * lunge;
    p[cycle_cosine] = -0.6F * lunge;
    p[jaw] = 1.1F * bump(phase, 0.1F * contact, 0.75F * contact, contact);
    p[head_pitch] = 0.4F * p[jaw];
    return p;
}

Posture writhing(float phase) {
    const float limp = ramp(phase, 0.1F, 0.9F);
    Posture p = waving(1.5F * limp, mix(1.15F, 0.6F, limp));
    p[coil] = 0.12F * limp;
    p[roll] = 0.97F * half_turn * limp;
    p[jaw] = 0.4F * ramp(phase, 0, 0.3F);
    p[lying] = 1;
    return p;
}

}  // namespace

Posture serpent_posture(Clip clip, float phase, float contact) {
    if (is_gait(clip) || clip == Clip::swim) {
        Posture p = waving(phase, 1);
        p[rear] = 0.15F;
        return p;
    }
    Posture p{};
    switch (clip) {
        case Clip::bite: return striking(phase, contact);
        case Clip::death: return writhing(phase);
        case Clip::alert: return coiled(phase, 1);
        case Clip::rest: return coiled(phase, 0.45F);
        case Clip::sleep: return coiled(phase, 0.1F);
        case Clip::startle:
            p[rear] = 0.4F * bump(phase, 0, 0.2F, 1);
            p[jaw] = p[rear];
            return p;
        default:
            p = waving(0.02F * wave(phase), 1.2F);
            p[rear] = 0.35F + 0.04F * wave(2 * phase);
            p[head_yaw] = 0.3F * wave(phase + 0.1F);
            return p;
    }
}

}  // namespace veld::motions
