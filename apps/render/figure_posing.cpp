// Culling and posing figures.
#include "render/figure_posing.h"

namespace veld::render {
namespace {

/// Pixels across, at a quality's `detail` of 1.
constexpr float least_for_full = 70;
constexpr float least_to_show = 1.2F;

/// A soft patch on the ground below it, which fades as it leaves the ground.
void add_footprint(const PosedFigures& casting, const Outfit& outfit, const Animation& animation, float below,
                   Marks& marks) {
    const dvec3 position = to_glm(animation.position);
    const Transform turn{animation.rotation, {}, animation.scale};
    const vec3 half = (outfit.high - outfit.low) / 2.0F;
    const float length = std::max(half.z, 0.4F * half.y);
    const auto gap = static_cast<float>(position.y - below);
    // A walker that is above the land is on a bridge or an upper floor.
    const bool afoot = std::ranges::any_of(animation.feet, &Foot::planted);
    const float darkness =
        (casting.quality.shadow_map > 0 ? 0.3F : 0.55F) * (afoot ? 1 : ramp(14 * length + 1, 0, gap));
    if (darkness < 0.02F) return;
    const auto laid = [&](vec3 axis) {
        axis = to_glm(transform_point(turn, to_float3(axis)));
        axis.y =
            std::clamp(casting.relief.at(plan_of(position + dvec3(axis))).height - below, -length, length);
        return afoot && gap > 0.3F ? vec3(axis.x, 0, axis.z) : axis;
    };
    marks.add_shade({casting.view.from_eye(position) + vec3(0, 0.02F * length - (afoot ? 0 : gap), 0),
                     laid({1.9F * std::max(std::min(half.x, length), 0.35F * length), 0, 0}),
                     laid({0, 0, 1.4F * length}), to_bytes(rgb(0x0C1818), darkness)});
}

void add_glow(const PosedFigures& casting, const Outfit& outfit, const stage::Figure& figure,
              const Lamp& lamp, vec3 at, Marks& marks) {
    const std::size_t colour =
        std::min(figure.palette * outfit.model->roles.size() + lamp.role, outfit.colours.size() - 1);
    const float pulse =
        0.85F +
        0.15F * static_cast<float>(std::sin(casting.frame.time * 2.6 + static_cast<double>(figure.id % 64)));
    const float radius = std::clamp(outfit.radius * 2.5F, 0.22F, 0.5F) * (outfit.radius > 0.6F ? 0.4F : 1.0F);
    marks.add_halo(casting.view, at, radius * figure.animation.scale, glm::sqrt(vec3(outfit.colours[colour])),
                   pulse * glm::mix(0.25F, 1.0F, casting.night));
}

}  // namespace

void cast_figures(const PosedFigures& casting, Crowd& crowd, Marks& marks, Stats& stats) {
    const Frame& frame = casting.frame;
    const View& view = casting.view;
    if (frame.model_library == nullptr) return;
    std::array<Transform, most_joints> joints;
    for (const stage::Figure& figure : frame.figures) {
        const Animation& animation = figure.animation;
        if (frame.fog != nullptr && !frame.fog->shows(animation.position)) {
            ++stats.under_fog;
            continue;
        }
        const Result<const stage::AnimatedModel*> animated = frame.model_library->animated(figure.animated);
        if (!animated) continue;
        Outfit& outfit = crowd.outfit_of((*animated)->model);
        const vec3 at = view.from_eye(to_glm(animation.position));
        const float radius = outfit.radius * animation.scale;
        const float pixels =
            glm::distance(outfit.low, outfit.high) * animation.scale * view.focal / (glm::length(at) + 1e-3F);
        const bool near = view.sees(at, radius * (casting.quality.shadow_map > 0 ? 2.5F : 1));
        if (!near || pixels < least_to_show) {
            if (near && outfit.lamp) add_glow(casting, outfit, figure, *outfit.lamp, at, marks);
            ++stats.out_of_view;
            continue;
        }
        const std::span<Transform> pose = std::span(joints).first(outfit.binds.size());
        if (!(*animated)->animator.pose(animation, pose)) continue;
        const bool minimal = !figure.detailed || pixels * casting.quality.detail < least_for_full;
        ++(minimal ? stats.minimal_figures : stats.full_figures);
        const Spot below = casting.relief.at(plan_of(to_glm(animation.position)));
        const float depth =
            below.water - static_cast<float>(animation.position.y) - outfit.high.y * animation.scale;
        Crowd::add(outfit, minimal, figure.palette, {animation.rotation, to_float3(at), animation.scale},
                   pose, std::max(depth, 0.0F));
        if (pixels > 4) add_footprint(casting, outfit, animation, below.height, marks);
        if (const std::optional<Lamp>& lamp = outfit.lamp)
            add_glow(casting, outfit, figure, *lamp,
                     to_glm(transform_point(pose[lamp->joint], to_float3(lamp->position))), marks);
    }
}

}  // namespace veld::render
