// The gestures that clips share.
#include "anatomy/gestures.h"

namespace veld::motions {

using namespace channel;

Posture stirring(float phase, float breaths, float ease) {
    Posture p{};
    p[lift] = -0.008F + 0.008F * wave(breaths * phase);
    p[sway] = 0.03F * ease * wave(phase);
    p[roll] = -0.02F * ease * wave(phase - 0.05F);
    p[ear_left] = 0.7F * pulse(phase, 0.2F, 0.035F) + 0.4F * pulse(phase, 0.27F, 0.03F);
    p[ear_right] = 0.7F * pulse(phase, 0.68F, 0.04F);
    p[tail_0] = 0.16F * ease * wave(2 * phase);
    p[tail_1] = 0.2F * ease * wave(2 * phase - 0.15F);
    p[wing_fold] = 1;
    p[elbows] = 0.15F + 0.03F * wave(breaths * phase);
    return p;
}

float glance(const Carriage& build, float phase) {
    const float smooth = wave(phase);
    return build.style.perches ? 1.6F * (ramp(smooth, 0.45F, 0.7F) - ramp(-smooth, 0.45F, 0.7F)) : smooth;
}

void hold_head(const Carriage& build, Posture& p, float neck, float head, float share) {
    const float bend = std::min(neck - p[pitch] - build.neck_elevation, 0.0F) * share;
    p[neck_pitch] += bend;
    p[head_pitch] += (head - build.head_elevation) * share - p[pitch] - bend;
}

float tail_toward(const Carriage& build, float elevation, float share) {
    const float carried_high =
        build.leg_count == 4 && build.tail_elevation > 0.1F ? build.tail_elevation + 0.2F : 0;
    return std::max(elevation - build.tail_elevation, -carried_high) * share;
}

void perch(const Carriage& build, Posture& p, float rise) {
    if (!build.style.perches) return;
    p[pitch] += rise;
    p[neck_pitch] -= 0.2F * rise;
    p[head_pitch] -= 0.8F * rise;
    p[tail_lift] += 0.5F * rise;
}

HeadTurn head_turn_toward(const Carriage& build, Float3 point, HeadTurn otherwise) {
    constexpr float widest = 1.3F;
    constexpr float steepest = 0.55F;
    const Float3 way = point - build.eyes;
    const float bearing = yaw_of(Vec2f{way.x, way.z});
    // It gives up on what is right behind it, and so never snaps from one shoulder to the other.
    const float heed = 1 - ramp(std::abs(bearing), 2.2F, 2.9F);
    return {mix(otherwise.yaw, std::clamp(bearing, -widest, widest), heed),
            mix(otherwise.pitch, std::clamp(elevation_of(way), -steepest, steepest), heed)};
}

void turn_head(HeadTurn turn, Posture& p) {
    p[neck_yaw] += 0.55F * turn.yaw;
    p[head_yaw] += 0.45F * turn.yaw;
    p[neck_pitch] += 0.3F * turn.pitch;
    p[head_pitch] += 0.7F * turn.pitch;
}

}  // namespace veld::motions
