// Fits the clips to one body: a muzzle just reaches the grass, a sleeper lies on its belly, and nothing
// sinks.
#include <algorithm>

#include "animation/clip_set.h"

namespace veld::motions {
namespace {

/// The skin, for asking how low a pose comes.
class Hull {
public:
    Hull(const Model& model, const ClipSet& clip_set) : clip_set_(&clip_set), pose_(model.rig.joints.size()) {
        for (const Vertex& vertex : hull_of(model).vertices) add(vertex);
        if (!trunk_.empty()) return;
        // With no mesh, each joint stands for a little flesh below it.
        for (std::size_t joint = at(model.rig.body); joint < pose_.size(); ++joint) {
            const Float3 place = clip_set.build.joints[joint].rest.translation;
            for (const Float3 way : {Float3{0, -1, 0}, Float3{1, 0, 0}, Float3{-1, 0, 0}})
                add({.position = place + way * (0.08F * clip_set.build.size),
                     .joints = {static_cast<std::uint8_t>(joint)}});
        }
    }

    /// The least height of the skin in a clip, with or without the legs.
    float lowest(Clip clip, float phase, bool with_legs) {
        write_clip(*clip_set_, clip, phase, pose_);
        to_model_space(clip_set_->rig, pose_);
        heights_.clear();
        for (std::size_t joint = 0; joint < pose_.size(); ++joint) {
            const Transform skin = compose(pose_[joint], inverse(clip_set_->build.joints[joint].rest));
            heights_.push_back({rotated(reversed(skin.rotation), {0, skin.scale, 0}), skin.translation.y});
        }
        return with_legs ? std::min(lowest_of(trunk_), lowest_of(legs_)) : lowest_of(trunk_);
    }

private:
    /// The row of a joint's skinning matrix that gives the height.
    struct Height {
        Float3 up;
        float lift;
    };

    void add(const Vertex& vertex) {
        const Rig& rig = clip_set_->rig;
        const JointIndex joint = vertex.joints[static_cast<std::size_t>(
            std::ranges::max_element(vertex.weights) - vertex.weights.begin())];
        const bool of_leg = std::ranges::any_of(
            rig.legs, [&](const RigLeg& leg) { return hangs_from(rig, joint, leg.upper); });
        (of_leg ? legs_ : trunk_).push_back(vertex);
    }

    [[nodiscard]] float lowest_of(const std::vector<Vertex>& vertices) const {
        float least = clip_set_->build.size;
        for (const Vertex& vertex : vertices) {
            float height = 0;
            for (std::size_t i = 0; i < 4; ++i) {
                if (vertex.weights[i] <= 0) continue;
                const Height& row = heights_[vertex.joints[i]];
                height += vertex.weights[i] * (dot(row.up, vertex.position) + row.lift);
            }
            least = std::min(least, height);
        }
        return least;
    }

    const ClipSet* clip_set_;
    std::vector<Vertex> trunk_;
    std::vector<Vertex> legs_;
    std::vector<Transform> pose_;
    std::vector<Height> heights_;
};

/// The greatest depth at which the clip stays above the ground.
void fit_depth(Hull& hull, Clip clip, float size, ClipFit& fit) {
    // A peck is deepest in its jabs.
    constexpr std::array phases{0.0F, 0.28F, 0.58F, 0.75F};
    const auto clear = [&] {
        return std::ranges::all_of(phases, [&](float phase) {
            return hull.lowest(clip, phase, false) >= 0.005F * size &&
                   (clip != Clip::sleep || hull.lowest(clip, phase, true) >= -0.03F * size);
        });
    };
    if (clear()) return;
    float low = 0;
    float high = 1;
    for (int round = 0; round < 8; ++round) {
        fit.depth = (low + high) / 2;
        (clear() ? low : high) = fit.depth;
    }
    fit.depth = low;
}

void fit_death(Hull& hull, float size, ClipFit& fit) {
    const float on_its_cheek = hull.lowest(Clip::death, 1, false);
    fit.depth = antlered_depth;
    if (hull.lowest(Clip::death, 1, false) < on_its_cheek + 0.1F * size) fit.depth = 1;
}

void fit_clearance(Hull& hull, Clip clip, float size, ClipFit& fit) {
    // A fall is quick, so it is tried between the keys as well.
    const std::size_t tries = clip == Clip::death ? 2 : 1;
    for (std::size_t step = 0; step <= ClipFit::spans * tries; ++step) {
        const float phase = static_cast<float>(step) / static_cast<float>(ClipFit::spans * tries);
        // Legs that are on the ground straighten as the body rises, so they may need a few rounds.
        for (int round = 0; round < 4; ++round) {
            float sunk = -hull.lowest(clip, phase, false);
            if (clip == Clip::death) sunk = std::max(sunk, -hull.lowest(clip, phase, true) - 0.025F * size);
            if (sunk <= 1e-3F * size) break;
            fit.clearance[(step + tries - 1) / tries] += sunk / size * (step % tries == 0 ? 1.0F : 2.0F);
        }
    }
    if (!is_one_shot(clip)) fit.clearance.back() = fit.clearance.front();
}

}  // namespace

void fit_to_ground(const Model& model, ClipSet& clip_set) {
    Hull hull(model, clip_set);
    const float size = clip_set.build.size;
    const bool grounded = !clip_set.swims() && !clip_set.always_aloft;
    for (std::size_t index = 0; index < clip_count; ++index) {
        const auto clip = static_cast<Clip>(index);
        const bool aloft = clip >= Clip::flap && clip <= Clip::swim;
        if (!clip_set.has(clip) || aloft || (!grounded && clip != Clip::death)) continue;
        if (clip == Clip::graze || clip == Clip::peck || clip == Clip::crouch || clip == Clip::sleep)
            fit_depth(hull, clip, size, clip_set.fits[index]);
        if (clip == Clip::death) fit_death(hull, size, clip_set.fits[index]);
        fit_clearance(hull, clip, size, clip_set.fits[index]);
    }
}

}  // namespace veld::motions
