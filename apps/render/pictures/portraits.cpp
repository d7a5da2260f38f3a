// Framing, lighting and drawing a preview.
#include "render/pictures/portraits.h"

#include "render/daylight.h"

namespace veld::render {
namespace {

/// Yaw and pitch, by `Side`. From the side it faces right.
constexpr std::array<std::pair<float, float>, 3> viewpoints{
    {{half_turn / 2, 0.13F}, {2.32F, 0.3F}, {half_turn, 0.14F}}};
constexpr double portrait_lens = 0.26;

/// Radians to its left in a cycle of a turn on the spot: those that keep a planted hind foot still.
Result<float> turn_of(const PreviewPose& posed) {
    constexpr float while_planted = 0.4F;
    const Rig& rig = posed.animated->model.rig;
    const Clip clip = posed.clip.clip;
    if (posed.loops || rig.legs.size() != 4 || (clip != Clip::turn_left && clip != Clip::turn_right))
        return 0.0F;
    std::vector<Transform> pose(rig.joints.size());
    std::array<vec3, 2> places{};
    for (std::size_t end = 0; end < places.size(); ++end) {
        const Status sampled = posed.animated->animator.sample(clip, end == 0 ? 0 : while_planted, pose);
        if (!sampled) return sampled.error();
        to_model_space(rig, pose);
        const auto foot = static_cast<std::size_t>(rig.legs[2].foot);
        const Transform skin = compose(pose[foot], inverse(rest_pose(rig)[foot]));
        places[end] = to_glm(transform_point(skin, rig.legs[2].toe)) * vec3(1, 0, 1);
    }
    const float swept =
        std::atan2(glm::length(glm::cross(places[0], places[1])), glm::dot(places[0], places[1]));
    return (clip == Clip::turn_left ? swept : -swept) / while_planted;
}

/// It is square to the view in the middle of a turn.
Quaternion heading_at(float turn, float phase) {
    const float half = turn * (phase - 0.5F) / 2;
    return {0, std::sin(half), 0, std::cos(half)};
}

/// Every vertex, at several phases of a clip.
Result<std::vector<vec3>> swept_skin(const PreviewPose& posed, const GpuModel& gpu_model, float turn) {
    constexpr int phases = 12;
    const Model& model = posed.animated->model;
    std::vector<Transform> pose(gpu_model.binds.size());
    std::vector<vec3> points;
    for (int step = 0; step <= phases; ++step) {
        const Status sampled =
            posed.animated->animator.sample(posed.clip.clip, static_cast<float>(step) / phases, pose);
        if (!sampled) return sampled.error();
        to_model_space(model.rig, pose);
        std::ranges::transform(pose, gpu_model.binds, pose.begin(), compose);
        const Transform heading{.rotation = heading_at(turn, static_cast<float>(step) / phases)};
        for (Transform& joint : pose) joint = compose(heading, joint);
        for (const Vertex& vertex : model.full.vertices) {
            vec3& point = points.emplace_back(0);
            for (std::size_t index = 0; index < vertex.joints.size(); ++index) {
                if (vertex.weights[index] > 0)
                    point += to_glm(transform_point(pose[vertex.joints[index]], vertex.position)) *
                             vertex.weights[index];
            }
        }
    }
    if (points.empty()) return Error{ErrorCode::bad_input, "expected a model with a mesh"};
    return points;
}

}  // namespace

Status Portraits::seat(const PreviewPose& posed) {
    sitting_ = posed;
    const GpuModel& gpu_model = skins_.upload(posed.animated->model);
    const Result<float> turn = turn_of(posed);
    if (!turn) return turn.error();
    turn_ = *turn;
    const Result<std::vector<vec3>> points = swept_skin(posed, gpu_model, turn_);
    if (!points) return points.error();
    const auto [yaw, pitch] = viewpoints[static_cast<std::size_t>(posed.side)];
    camera_ = {
        .yaw = yaw, .pitch = pitch, .field_of_view = portrait_lens, .width = width_, .height = height_};
    const View axes(camera_, 1, 2);
    vec3 low(1e9F);
    vec3 high(-1e9F);
    float lowest = 1e9F;
    for (const vec3 point : *points) {
        const vec3 seen(glm::dot(point, axes.right), glm::dot(point, axes.up), glm::dot(point, axes.forward));
        low = glm::min(low, seen);
        high = glm::max(high, seen);
        lowest = std::min(lowest, point.y);
    }
    reach_ = std::max(glm::distance(low, high) / 2, 1e-3F);
    const Clip clip = posed.clip.clip;
    const bool never_lands = posed.animated->animator.clips().front().clip == Clip::flap;
    const bool aloft = kind_of(clip) == ClipKind::aloft || clip == Clip::jump ||
                       (never_lands && clip != Clip::death) ||
                       posed.animated->model.rig.plan == Anatomy::fish;
    floor_ = aloft ? std::min(lowest - 0.25F * reach_, 0.0F) : 0;
    // The labels need some room above it, and the floor some below.
    const vec3 middle = (low + high) / 2.0F;
    const vec2 half = vec2(high - low) / 2.0F * vec2(1.1F, 1.3F) / axes.spread;
    middle_ = dvec3(axes.right * middle.x + axes.up * middle.y + axes.forward * middle.z);
    camera_.orbit(to_vec3(middle_), std::max(half.x, half.y) + 0.3F * (high.z - low.z));
    return {};
}

void Portraits::look_from(double yaw) {
    constexpr double lens = 0.45;
    camera_.yaw = yaw;
    camera_.field_of_view = lens;
    camera_.orbit(to_vec3(middle_), 0.85 * reach_ / std::sin(lens / 2));
}

void Portraits::light_the_floor(const View& view) {
    Uniforms& uniforms = painter_.uniforms;
    set_daylight(uniforms, 10.5, {});
    view.fill(uniforms);
    uniforms.light_way = {glm::normalize(vec3(0, 1.15F, 0) + view.right * 0.55F - view.forward * 0.6F), 0};
    uniforms.light = vec4(0.95F, 0.88F, 0.76F, 0);
    uniforms.sky_light = vec4(0.42F, 0.46F, 0.53F, 0);
    uniforms.horizon = vec4(0.66F, 0.74F, 0.8F, 0);
    uniforms.haze = vec4(0);
    painter_.features = 0;
}

Result<Image> Portraits::draw(float phase) {
    constexpr int shadow_side = 512;
    GpuModel& gpu_model = skins_.upload(sitting_.animated->model);
    std::vector<Transform> pose(gpu_model.binds.size());
    if (const Status sampled = sitting_.animated->animator.sample(sitting_.clip.clip, phase, pose); !sampled)
        return sampled.error();
    const double range = glm::distance(middle_, to_glm(camera_.eye));
    const View view(camera_, range / 20, range * 20);
    begin_drawing();
    light_the_floor(view);
    skins_.clear();
    to_model_space(gpu_model.model->rig, pose);
    std::ranges::transform(pose, gpu_model.binds, pose.begin(), compose);
    Skins::add(gpu_model, sitting_.minimal ? Detail::minimal : Detail::full,
               {.position = to_float3(view.from_eye({})),
                .rotation = heading_at(turn_, phase),
                .palette = sitting_.palette},
               pose);
    skins_.send();
    const std::array<Cascade, cascade_count> cascades{{{middle_, 1.1F * reach_}, {middle_, 4 * reach_}}};
    shadows_.cast(painter_, view, cascades, shadow_side, [&](std::size_t cascade) {
        if (cascade == 0) skins_.draw(painter_);
    });

    // A stride is a whole number of the floor's patterns, so that a loop has no jump.
    const float stride = sitting_.clip.stride;
    const float pattern = 0.8F * glm::distance(gpu_model.low, gpu_model.high);
    const float tile =
        (stride > 0.1F * pattern ? stride / std::max(std::round(stride / pattern), 1.0F) : pattern) / 4;
    painter_.uniforms.anchor = {4 * reach_, 0, stride * phase, 0};
    painter_.commit();
    target_.begin(width_, height_, 4);
    const vec3 backdrop(painter_.uniforms.horizon);
    const vec3 shown = glm::sqrt(backdrop / glm::sqrt(1.0F + 0.3F * backdrop * backdrop));
    glClearColor(shown.r, shown.g, shown.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    skins_.draw(painter_);
    painter_.use("floor");
    painter_.set_part({view.from_eye({0, floor_, 0}), tile});
    painter_.nothing.draw_unindexed(painter_.tally, 6);
    end_drawing();
    canvas_.bind();
    target_.copy_to(bound_framebuffer(), 0, 0, width_, height_);
    if (!painter_.shaders.status()) return painter_.shaders.status().error();
    return canvas_.read();
}

}  // namespace veld::render
