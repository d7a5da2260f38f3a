// Input changes a goal, and the pose eases toward it.
#include "studio/logic/cameras.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "scenario/geometry.h"

namespace veld::studio {
namespace {

constexpr double half_turn = std::numbers::pi;
constexpr double lowest_pitch = 0.02;
constexpr double steepest_pitch = 1.5;
// Metres.
constexpr double least_distance = 0.6;
constexpr double eye_clearance = 0.35;
constexpr double flying_look_ahead = 20;
/// A subject that moves farther than this in a frame is another one, or has jumped.
constexpr double longest_stride = 12;
/// Seconds in which a glide covers all but a third of its way.
constexpr double glide_time = 0.14;
/// The same for coming down again, after a hill has been passed.
constexpr double sinking_time = 1.2;

render::Camera seen_from(const Viewpoint& viewpoint) {
    render::Camera camera{.yaw = viewpoint.yaw, .pitch = viewpoint.pitch};
    camera.orbit(viewpoint.target, viewpoint.distance);
    return camera;
}

/// Metres that the view spans from bottom to top, a metre away.
double view_span() {
    return 2 * std::tan(render::Camera().field_of_view / 2);
}

/// The land, or the bed under water.
double bed_at(const Ground& ground, Vec2 at) {
    const Vec3 top = top_at(ground, at);
    const Surface surface = ground.surface(top);
    return surface.loaded ? surface.height : top.y;
}

/// The least from which nothing hides the target. Trees and low walls do not count: the camera would bob at
/// each of them.
double pitch_to_see(const Viewpoint& view, const Ground& ground) {
    constexpr int samples = 32;
    constexpr double tall = 2.5;
    constexpr double margin = 0.05;
    double least = 0;
    for (int sample = 1; sample <= samples; ++sample) {
        const double out = view.distance * sample / samples;
        const Vec2 at = toward(scenario::flat(view.target), view.yaw + half_turn, out);
        const Surface surface = ground.surface({at.x, view.target.y, at.z});
        const double top =
            surface.height + (surface.obstacle >= tall && !surface.forest ? surface.obstacle : 0);
        if (!surface.loaded || top <= view.target.y) continue;
        // An eye that is nearer than this, once it has risen so far, is not behind it.
        least = std::max(
            least, std::min(std::atan2(top - view.target.y, out) + margin, std::acos(out / view.distance)));
    }
    return std::min(least, steepest_pitch);
}

}  // namespace

double distance_to_show(double radius) {
    constexpr double margin = 1.15;
    return std::max(least_distance, 2 * radius * margin / view_span());
}

void Cameras::set_kind(CameraKind kind, const Ground& ground) {
    if (kind == kind_) return;
    if (kind_ == CameraKind::top) {
        // From much farther off than before, a low view would be all horizon.
        constexpr double overlooking = 0.7;
        const bool farther = goal_.distance > 4 * before_top_.distance;
        goal_ = {goal_.target, goal_.distance / 2, farther ? goal_.yaw : before_top_.yaw,
                 farther ? overlooking : before_top_.pitch};
    } else if (kind_ == CameraKind::fly) {
        const render::Camera eye = seen_from(now_);
        const std::optional<Vec3> spot = strike_ground(ground, {eye.eye, eye.forward()});
        if (spot) {
            const double distance = std::hypot(scenario::distance(*spot, eye.eye), spot->y - eye.eye.y);
            goal_ = now_ = {*spot, distance, now_.yaw, now_.pitch};
        }
        goal_.pitch = std::max(goal_.pitch, lowest_pitch);
    }
    kind_ = kind;
    followed_.reset();
    if (kind == CameraKind::top) {
        before_top_ = goal_;
        glide_to({goal_.target, 2 * goal_.distance});
    } else if (kind == CameraKind::fly) {
        now_.target = moved(now_.target, seen_from(now_).forward(), flying_look_ahead - now_.distance);
        now_.distance = flying_look_ahead;
        goal_ = now_;
    }
}

void Cameras::turn(double right, double down) {
    if (kind_ == CameraKind::top) return;
    const bool flying = kind_ == CameraKind::fly;
    for (Viewpoint* viewpoint : {&now_, &goal_}) {
        const Vec3 eye = seen_from(*viewpoint).eye;
        viewpoint->yaw -= right;
        viewpoint->pitch =
            std::clamp(viewpoint->pitch + down, flying ? -steepest_pitch : lowest_pitch, steepest_pitch);
        if (flying) viewpoint->target = moved(eye, seen_from(*viewpoint).forward(), viewpoint->distance);
    }
}

void Cameras::move(double right, double forward, double up) {
    if (right == 0 && forward == 0 && up == 0) return;
    if (kind_ == CameraKind::follow) kind_ = CameraKind::orbit;
    const render::Camera level{.yaw = now_.yaw, .pitch = kind_ == CameraKind::fly ? now_.pitch : 0};
    const Vec3 step = moved(moved({0, up, 0}, level.right(), right), level.forward(), forward);
    now_.target = moved(now_.target, step, 1);
    goal_.target = moved(goal_.target, step, 1);
}

void Cameras::drag(double right, double down, int view_height) {
    constexpr double most_foreshortening = 0.35;
    const double metres = now_.distance * view_span() / std::max(view_height, 1);
    if (kind_ == CameraKind::fly) return move(-right * metres, 0, down * metres);
    move(-right * metres, down * metres / std::max(std::sin(now_.pitch), most_foreshortening), 0);
}

void Cameras::zoom(double times, std::optional<Vec3> pivot) {
    if (kind_ == CameraKind::fly) {
        goal_.target = moved(goal_.target, seen_from(goal_).forward(), -std::log(times) * pace());
        return;
    }
    times = std::max(times, least_distance / goal_.distance);
    goal_.distance *= times;
    if (pivot && kind_ != CameraKind::follow && times < 1) goal_.target = blend(*pivot, goal_.target, times);
}

void Cameras::glide_to(const Viewpoint& viewpoint) {
    goal_ = viewpoint;
    if (kind_ == CameraKind::top) goal_ = {viewpoint.target, viewpoint.distance, half_turn, half_turn / 2};
    followed_.reset();
}

void Cameras::look_at(Vec3 centre, double radius) {
    if (kind_ == CameraKind::fly) kind_ = CameraKind::orbit;
    glide_to({centre, distance_to_show(radius), goal_.yaw, std::max(goal_.pitch, lowest_pitch)});
}

void Cameras::look_over(const Ground& ground, double aspect) {
    set_kind(CameraKind::top, ground);
    const Bounds bounds = ground.bounds();
    const Vec2 size = scenario::between(bounds.low, bounds.high);
    look_at(top_at(ground, scenario::along(bounds.low, size, 0.5)), std::max(size.z, size.x / aspect) / 2);
}

void Cameras::update(double seconds, const Ground& ground, std::optional<Vec3> followed, bool in_step) {
    constexpr double least_reach = 100;
    const Bounds bounds = ground.bounds();
    const double reach = std::max(least_reach, distance_to_show(scenario::distance(bounds.low, bounds.high)));
    goal_.distance = std::min(goal_.distance, reach);
    if (kind_ == CameraKind::follow && followed) {
        if (in_step && followed_ && scenario::distance(*followed_, *followed) < longest_stride)
            now_.target = moved(now_.target, {followed->x - followed_->x, 0, followed->z - followed_->z}, 1);
        goal_.target = *followed;
    } else if (kind_ == CameraKind::fly) {
        const Vec3 eye = seen_from(goal_).eye;
        const Vec2 over = held_within(
            {{bounds.low.x - reach, bounds.low.z - reach}, {bounds.high.x + reach, bounds.high.z + reach}},
            scenario::flat(eye));
        const double floor = bed_at(ground, over) + eye_clearance;
        altitude_ = std::clamp(eye.y - floor, 0.0, reach);
        goal_.target = moved(goal_.target, moved({over.x, floor + altitude_, over.z}, eye, -1), 1);
    } else {
        goal_.target = top_at(ground, held_within(bounds, scenario::flat(goal_.target)));
    }
    followed_ = followed;

    const double share = 1 - std::exp(-seconds / glide_time);
    const double distance = now_.distance * std::pow(goal_.distance / now_.distance, share);
    now_ = {blend(now_.target, goal_.target, share), distance,
            now_.yaw + std::remainder(goal_.yaw - now_.yaw, 2 * half_turn) * share,
            now_.pitch + (goal_.pitch - now_.pitch) * share};
    const double needed = kind_ == CameraKind::follow && followed ? pitch_to_see(now_, ground) : 0;
    const bool lingers = kind_ == CameraKind::follow && needed < least_pitch_;
    least_pitch_ += (needed - least_pitch_) * (lingers ? 1 - std::exp(-seconds / sinking_time) : share);
}

double Cameras::pace() const {
    constexpr double slowest_flight = 10;
    return kind_ == CameraKind::fly ? slowest_flight + altitude_ : now_.distance;
}

render::Camera Cameras::camera(const Ground& ground, int width, int height) const {
    const bool flying = kind_ == CameraKind::fly;
    render::Camera camera = seen_from(
        {now_.target, now_.distance, now_.yaw, flying ? now_.pitch : std::max(now_.pitch, least_pitch_)});
    const bool dives = flying || (kind_ == CameraKind::follow && is_submerged(ground, now_.target));
    const Vec2 under = scenario::flat(camera.eye);
    const double floor = (dives ? bed_at(ground, under) : top_at(ground, under).y) + eye_clearance;
    if (camera.eye.y < floor) {
        camera.eye.y = floor;
        if (!flying)
            camera.pitch = std::atan2(floor - now_.target.y, scenario::distance(camera.eye, now_.target));
    }
    camera.width = std::max(width, 1);
    camera.height = std::max(height, 1);
    return camera;
}

}  // namespace veld::studio
