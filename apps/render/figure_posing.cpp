// From a crowd's batches to skins, shades and halos.
#include "render/figure_posing.h"

#include "render/rider_pose.h"

namespace veld::render {
namespace {

/// Pixels across.
constexpr float least_for_shade = 4;

/// A soft patch on the ground below it, which fades as it leaves the ground.
void add_footprint(const PosedFigures& scene, const GpuModel& gpu_model, const CrowdInstance& instance,
                   float below, Marks& marks) {
    const dvec3 position = scene.view.eye + dvec3(to_glm(instance.position));
    const Transform turn{instance.rotation, {}, instance.scale};
    const vec3 half = (gpu_model.high - gpu_model.low) / 2.0F;
    const float length = std::max(half.z, 0.4F * half.y);
    const auto gap = static_cast<float>(position.y - below);
    // A walker that is above the land is on a bridge or an upper floor.
    const bool afoot = !gpu_model.model->rig.legs.empty() && kind_of(instance.clip) != ClipKind::aloft;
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

void add_glow(const PosedFigures& scene, const GpuModel& gpu_model, const CrowdInstance& instance,
              const Lamp& lamp, vec3 at, Marks& marks) {
    const std::size_t colour =
        std::min(instance.palette * gpu_model.model->roles.size() + lamp.role, gpu_model.colours.size() - 1);
    const float pulse =
        0.85F +
        0.15F * static_cast<float>(std::sin(scene.frame.time * 2.6 + static_cast<double>(instance.id % 64)));
    const float radius =
        std::clamp(gpu_model.radius * 2.5F, 0.22F, 0.5F) * (gpu_model.radius > 0.6F ? 0.4F : 1.0F);
    marks.add_halo(scene.view, at, radius * instance.scale, glm::sqrt(vec3(gpu_model.colours[colour])),
                   pulse * glm::mix(0.25F, 1.0F, scene.night));
}

/// Nothing unless it is a person on a mount that is drawn.
std::optional<SeatedRider> as_rider(const PosedFigures& scene, std::span<const scenario::Figure> riders,
                                    const CrowdBatch& batch, const CrowdInstance& instance) {
    const auto rider = std::ranges::find(riders, instance.id, [](const auto& each) { return each.cue.id; });
    if (rider == riders.end()) return std::nullopt;
    const Crowd& crowd = scene.frame.wardrobe->crowd();
    const std::optional<Seat> seat = crowd.seat(rider->mount);
    if (!seat) return std::nullopt;
    const Animation* mount = crowd.animation(rider->mount);
    return seat_rider(batch.model->rig, *seat, scene.frame.camera.eye, mount != nullptr ? mount->speed : 0);
}

void add_rider(GpuModel& gpu_model, Detail detail, CrowdInstance instance, const SeatedRider& rider) {
    instance.position = rider.root.translation;
    instance.rotation = rider.root.rotation;
    Skins::add(gpu_model, detail, instance, rider.joints);
}

void add_batch(const PosedFigures& scene, std::span<const scenario::Figure> riders, const CrowdBatch& batch,
               Skins& skins, Marks& marks, Stats& stats) {
    GpuModel& gpu_model = skins.upload(*batch.model, batch.revision);
    for (const CrowdInstance& instance : batch.instances) {
        const vec3 at = to_glm(instance.position);
        const dvec3 position = scene.view.eye + dvec3(at);
        const Spot below = scene.relief.at(plan_of(position));
        const float depth = below.water - static_cast<float>(position.y) - gpu_model.high.y * instance.scale;
        const std::span<const Transform> pose = batch.pose_of(instance);
        const std::optional<SeatedRider> rider = as_rider(scene, riders, batch, instance);
        rider ? add_rider(gpu_model, batch.detail, instance, *rider)
              : Skins::add(gpu_model, batch.detail, instance, pose, std::max(depth, 0.0F));
        // One that is changing its mesh is in both batches.
        if (instance.dither_from > 0) continue;
        ++(batch.detail == Detail::minimal ? stats.minimal_figures : stats.full_figures);
        if (rider) continue;
        if (glm::distance(gpu_model.low, gpu_model.high) * instance.scale * scene.view.focal >
            least_for_shade * glm::length(at))
            add_footprint(scene, gpu_model, instance, below.height, marks);
        if (const std::optional<Lamp>& lamp = gpu_model.lamp) {
            const Transform place =
                compose({instance.rotation, instance.position, instance.scale}, pose[lamp->joint]);
            add_glow(scene, gpu_model, instance, *lamp,
                     to_glm(transform_point(place, to_float3(lamp->position))), marks);
        }
    }
}

}  // namespace

void pose_figures(const PosedFigures& scene, Skins& skins, Marks& marks, Stats& stats) {
    constexpr float horizon = 1e6F;
    const Frame& frame = scene.frame;
    const View& view = scene.view;
    if (frame.wardrobe == nullptr) return;
    std::vector<scenario::Figure> unfogged;
    if (frame.fog != nullptr)
        std::ranges::copy_if(
            frame.figures, std::back_inserter(unfogged),
            [&](const scenario::Figure& figure) { return frame.fog->shows(figure.cue.position); });
    const std::span<const scenario::Figure> figures = frame.fog != nullptr ? unfogged : frame.figures;

    const CrowdCamera camera{.position = frame.camera.eye,
                             .forward = to_float3(view.forward),
                             .up = to_float3(view.up),
                             .field_of_view = static_cast<float>(frame.camera.field_of_view),
                             .width = view.pixels.x,
                             .height = view.pixels.y,
                             .range = horizon,
                             .origin = frame.camera.eye};
    CrowdSettings settings;
    settings.full_pixels /= scene.quality.detail;
    if (scene.quality.shadow_map == 0) settings.margin = 0;
    // The scene has already told of any model that cannot be made.
    frame.wardrobe->show(figures, frame.ground, frame.time, camera, settings);
    std::vector<scenario::Figure> riders;
    std::ranges::copy_if(figures, std::back_inserter(riders),
                         [](const scenario::Figure& figure) { return figure.mount != 0; });
    for (const CrowdBatch& batch : frame.wardrobe->crowd().batches())
        add_batch(scene, riders, batch, skins, marks, stats);
    stats.under_fog = static_cast<std::uint32_t>(frame.figures.size() - figures.size());
    stats.out_of_view =
        static_cast<std::uint32_t>(figures.size()) - stats.full_figures - stats.minimal_figures;
}

}  // namespace veld::render
