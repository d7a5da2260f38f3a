// How an animal moves and lies, found from its cues alone.
#include "anatomy/waves.h"
#include "animation/progress.h"

namespace veld::motions {
namespace {

// Seconds by which each lags.
constexpr float speed_lag = 0.12F;
constexpr float velocity_lag = 0.06F;
constexpr float tilt_lag = 0.12F;
constexpr float look_lag = 0.16F;

/// Metres a second beyond which a change of place is a jump.
constexpr float fastest = 100;

/// Metres that the floor rises for each metre along a level way.
float slope_along(const Moment& moment, Float3 way) {
    const float ahead = floor_at(moment.floor, moment.animation, way);
    const float behind = floor_at(moment.floor, moment.animation, -way);
    // At a ledge the gentler side is the one that it stands on.
    const float run = length(way);
    float rise = (ahead - behind) / 2;
    if (std::abs(ahead + behind) > run) rise = std::abs(ahead) < std::abs(behind) ? ahead : -behind;
    return std::clamp(rise / run, -1.0F, 1.0F);
}

/// The arc tangent, to a thousandth, for up to 1 either way.
float angle_of(float ratio) {
    const float squared = square(std::clamp(ratio, -1.0F, 1.0F));
    return std::clamp(ratio, -1.0F, 1.0F) *
           (0.9992F + squared * (-0.3212F + squared * (0.1463F - 0.039F * squared)));
}

struct Tilt {
    float pitch = 0;
    float roll = 0;
};

Tilt tilt_of_ground(Moment& moment, Vec2f ahead) {
    if (moment.floor.height == nullptr)
        return moment.cue.oriented ? Tilt{moment.cue.pitch, moment.cue.roll} : Tilt();
    const Build& build = moment.clip_set.build;
    const float reach = std::max(0.3F * build.length, build.half_width) * moment.cue.scale;
    // The floor is asked again only once the animal has gone some way, or has stood for a while.
    Progress& progress = moment.progress;
    progress.staleness += moment.seconds * (2 + 4 * moment.animation.speed / reach);
    if (moment.fresh || !(progress.staleness < 1)) {
        progress.staleness = 0;
        progress.slope = {slope_along(moment, {reach, 0, 0}), slope_along(moment, {0, 0, reach})};
    }
    const float pitch = angle_of(dot(progress.slope, ahead));
    const float across = angle_of(dot(progress.slope, Vec2f{ahead.z, -ahead.x}));
    // The roll comes after the pitch, about an axis that is no longer level.
    return {pitch, across * near_sine(quarter_turn - std::abs(pitch))};
}

Tilt tilt_of_path(const Moment& moment) {
    if (moment.cue.dead) return {};
    if (moment.cue.oriented) return {moment.cue.pitch, moment.cue.roll};
    const Progress& progress = moment.progress;
    const float level = length(Vec2f{progress.velocity.x, progress.velocity.z});
    const float pitch = elevation_of({0, progress.velocity.y, level + 0.5F * moment.clip_set.cruise});
    const float bank = -progress.turning * level / gravity;
    return {pitch, bank / (1 + std::abs(bank))};
}

/// A slope stays where it is as an animal turns on it, so its pitch and its roll trade places with no lag.
void turn_on_slope(Progress& progress, float radians) {
    const float sine = wave(radians / full_turn);
    const float cosine =
        std::copysign(std::sqrt(saturate(1 - square(sine))), quarter_turn - std::abs(radians));
    for (float Spring::* part : {&Spring::value, &Spring::rate}) {
        const float pitch = progress.pitch.*part;
        progress.pitch.*part = pitch * cosine + progress.roll.*part * sine;
        progress.roll.*part = progress.roll.*part * cosine - pitch * sine;
    }
}

/// A dead flier drops to where its carcass lies.
Vec3 place_of(Moment& moment) {
    Vec3 place = moment.cue.position;
    if (!moment.cue.dead || moment.fresh || moment.animation.position.y <= place.y) return place;
    float& fall = moment.progress.fall;
    fall = moment.clip_set.swims() ? 0.5F : fall + gravity * moment.seconds;
    place.y = std::max(place.y, moment.animation.position.y - fall * moment.seconds);
    return place;
}

}  // namespace

float floor_at(const Floor& floor, const Animation& animation, Float3 offset) {
    if (floor.height == nullptr) return offset.y;
    const auto height = static_cast<float>(floor.height(floor.user, beside(animation.position, offset)) -
                                           animation.position.y);
    return std::abs(height) < 1e6F ? height : offset.y;
}

void track(Moment& moment) {
    Animation& animation = moment.animation;
    Progress& progress = moment.progress;
    const Cue& cue = moment.cue;
    const Vec3 place = place_of(moment);
    const Float3 moved = offset_between(animation.position, place);
    const float yaw = signed_phase(cue.yaw / full_turn) * full_turn;
    const float turned = signed_phase((yaw - progress.yaw) / full_turn) * full_turn;
    moment.fresh = moment.fresh || !(length(moved) <= fastest * moment.seconds + 1);
    animation.position = place;
    animation.scale = cue.scale;
    progress.yaw = yaw;
    progress.seconds += moment.seconds;
    if (moment.fresh) {
        progress.locks_begun = 0;
        return;
    }
    moment.yawed = turned;
    for (Step& step : progress.steps) step.anchor = step.anchor - moved;
    for (Lock& lock : progress.locks) lock.anchor = lock.anchor - moved;
    if (moment.seconds < 1e-6F) return;

    const float quick = catch_up(moment.seconds, velocity_lag);
    progress.velocity = mix(progress.velocity, moved * (1 / moment.seconds), quick);
    progress.turning = mix(progress.turning, turned / moment.seconds, quick);
    // An animal that turns on the spot must step as well.
    const float arc = moment.aloft ? 0 : turned * turning_radius(moment);
    const float speed = cue.dead ? 0 : std::sqrt(dot(moved, moved) + arc * arc) / moment.seconds;
    animation.speed = mix(animation.speed, speed, catch_up(moment.seconds, speed_lag));
    // What dies away is stopped before it is denormal, which is slow.
    if (animation.speed < 1e-6F) {
        animation.speed = progress.turning = 0;
        progress.velocity = {};
    }
}

void orient(Moment& moment) {
    Progress& progress = moment.progress;
    const float turns = progress.yaw / full_turn;
    Tilt tilt;
    if (!moment.clip_set.is_off_its_feet(moment.cue))
        tilt =
            moment.aloft ? tilt_of_path(moment) : tilt_of_ground(moment, {wave(turns), wave(turns + 0.25F)});
    if (moment.fresh) {
        progress.pitch = {tilt.pitch};
        progress.roll = {tilt.roll};
    } else {
        if (!moment.aloft && moment.floor.height != nullptr) turn_on_slope(progress, moment.yawed);
        progress.pitch.follow(tilt.pitch, moment.seconds, tilt_lag);
        progress.roll.follow(tilt.roll, moment.seconds, tilt_lag);
    }
    moment.animation.rotation = normalised(attitude(progress.yaw, progress.pitch.value, progress.roll.value));
}

void attend(Moment& moment) {
    Animation& animation = moment.animation;
    const Cue& cue = moment.cue;
    HeadTurn turn{std::clamp(0.18F * moment.progress.turning, -0.5F, 0.5F)};
    if (dot(cue.attention, cue.attention) > 0)
        turn = head_turn_toward(moment.clip_set.build, to_model(animation, cue.attention), turn);
    float freedom = 1;
    for (std::size_t clip = 0; clip < clip_count; ++clip)
        freedom -= (1 - clip_facts[clip].head_freedom) * animation.weights[clip];
    freedom = cue.dead ? 0 : saturate(freedom);
    if (moment.clip_set.rig.neck == no_joint) freedom *= 0.15F;
    const float share = moment.fresh ? 1 : catch_up(moment.seconds, look_lag);
    for (auto [look, wanted] :
         {std::pair{&animation.look_yaw, turn.yaw * freedom}, {&animation.look_pitch, turn.pitch * freedom}})
        *look = std::abs(wanted - *look) < 1e-6F ? wanted : mix(*look, wanted, share);
}

}  // namespace veld::motions
