// Culling and posing figures.
#include "render/figure_posing.h"

namespace veld::render {
namespace {

/// Pixels across, at a quality's `detail` of 1.
constexpr float least_for_full = 70;
constexpr float least_to_show = 1.2F;

/// A soft patch on the ground below it, which fades as it leaves the ground.
void add_footprint(const PosedFigures& scene, const GpuModel& gpu_model, const Animation& animation,
                   float below, Marks& marks) {
    const dvec3 position = to_glm(animation.position);
    const Transform turn{animation.rotation, {}, animation.scale};
    const vec3 half = (gpu_model.high - gpu_model.low) / 2.0F;
    const float length = std::max(half.z, 0.4F * half.y);
    const auto gap = static_cast<float>(position.y - below);
    // A walker that is above the land is on a bridge or an upper floor.
    const bool afoot = std::ranges::any_of(animation.feet, &Foot::planted);
    const float darkness =
        (scene.quality.shadow_map > 0 ? 0.3F : 0.55F) * (afoot ? 1 : ramp(14 * length + 1, 0, gap));
    if (darkness < 0.02F) return;
    const auto laid = [&](vec3 axis) {
        axis = to_glm(transform_point(turn, to_float3(axis)));
        axis.y = std::clamp(scene.relief.at(plan_of(position + dvec3(axis))).height - below, -length, length);
        return afoot && gap > 0.3F ? vec3(axis.x, 0, axis.z) : axis;
    };
    marks.add_shade({scene.view.from_eye(position) + vec3(0, 0.02F * length - (afoot ? 0 : gap), 0),
                     laid({1.9F * std::max(std::min(half.x, length), 0.35F * length), 0, 0}),
                     laid({0, 0, 1.4F * length}), to_bytes(rgb(0x0C1818), darkness)});
}

void add_glow(const PosedFigures& scene, const GpuModel& gpu_model, const scenario::Figure& figure,
              const Lamp& lamp, vec3 at, Marks& marks) {
    const std::size_t colour =
        std::min(figure.palette * gpu_model.model->roles.size() + lamp.role, gpu_model.colours.size() - 1);
    const float pulse =
        0.85F +
        0.15F * static_cast<float>(std::sin(scene.frame.time * 2.6 + static_cast<double>(figure.id % 64)));
    const float radius =
        std::clamp(gpu_model.radius * 2.5F, 0.22F, 0.5F) * (gpu_model.radius > 0.6F ? 0.4F : 1.0F);
    marks.add_halo(scene.view, at, radius * figure.animation.scale,
                   glm::sqrt(vec3(gpu_model.colours[colour])), pulse * glm::mix(0.25F, 1.0F, scene.night));
}

}  // namespace

void pose_figures(const PosedFigures& scene, Crowd& crowd, Marks& marks, Stats& stats) {
    const Frame& frame = scene.frame;
    const View& view = scene.view;
    if (frame.wardrobe == nullptr) return;
    std::array<Transform, most_joints> joints;
    for (const scenario::Figure& figure : frame.figures) {
        const Animation& animation = figure.animation;
        if (frame.fog != nullptr && !frame.fog->shows(animation.position)) {
            ++stats.under_fog;
            continue;
        }
        const Result<const scenario::AnimatedModel*> animated = frame.wardrobe->animated(figure.animated);
        if (!animated) continue;
        GpuModel& gpu_model = crowd.upload((*animated)->model);
        const vec3 at = view.from_eye(to_glm(animation.position));
        const float radius = gpu_model.radius * animation.scale;
        const float pixels = glm::distance(gpu_model.low, gpu_model.high) * animation.scale * view.focal /
                             (glm::length(at) + 1e-3F);
        const bool near = view.sees(at, radius * (scene.quality.shadow_map > 0 ? 2.5F : 1));
        if (!near || pixels < least_to_show) {
            if (near && gpu_model.lamp) add_glow(scene, gpu_model, figure, *gpu_model.lamp, at, marks);
            ++stats.out_of_view;
            continue;
        }
        const std::span<Transform> pose = std::span(joints).first(gpu_model.binds.size());
        if (!(*animated)->animator.pose(animation, pose)) continue;
        const bool minimal = !figure.detailed || pixels * scene.quality.detail < least_for_full;
        ++(minimal ? stats.minimal_figures : stats.full_figures);
        const Spot below = scene.relief.at(plan_of(to_glm(animation.position)));
        const float depth =
            below.water - static_cast<float>(animation.position.y) - gpu_model.high.y * animation.scale;
        Crowd::add(gpu_model, minimal, figure.palette, {animation.rotation, to_float3(at), animation.scale},
                   pose, std::max(depth, 0.0F));
        if (pixels > 4) add_footprint(scene, gpu_model, animation, below.height, marks);
        if (const std::optional<Lamp>& lamp = gpu_model.lamp)
            add_glow(scene, gpu_model, figure, *lamp,
                     to_glm(transform_point(pose[lamp->joint], to_float3(lamp->position))), marks);
    }
}

}  // namespace veld::render
