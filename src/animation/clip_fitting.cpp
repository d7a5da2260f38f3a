// Fits the clips to one body: a muzzle just reaches the grass, a sleeper lies on its belly, and nothing
// sinks.
#include <algorithm>
#include <utility>

#include "animation/clip_set.h"

namespace veld::motions {
namespace {

BodyPart part_of(const Rig& rig, JointIndex joint) {
    for (const RigLeg& leg : rig.legs) {
        if (hangs_from(rig, joint, leg.upper))
            return hangs_from(rig, joint, leg.lower) ? BodyPart::shanks : BodyPart::thighs;
    }
    const bool has_loose_tail = !rig.tail.empty() && !rig.legs.empty() && rig.plan != Anatomy::insect;
    if (has_loose_tail && hangs_from(rig, joint, rig.tail[0])) return BodyPart::tail;
    return hangs_from(rig, joint, rig.neck) ? BodyPart::head : BodyPart::trunk;
}

/// The skin, for asking how low a pose comes.
class Hull {
public:
    Hull(const Model& model, const ClipSet& clip_set) : clip_set_(&clip_set), pose_(model.rig.joints.size()) {
        // The lighter mesh may have lost a beak or the end of a tail.
        constexpr std::size_t most_vertices = 5000;
        const bool small = !model.full.vertices.empty() && model.full.vertices.size() <= most_vertices;
        for (const Vertex& vertex : (small ? model.full : hull_of(model)).vertices) {
            if (!gives_way(model, vertex)) add(vertex);
        }
        // The corners of the lighter mesh stand out from its true skin. They may sink, but only a
        // little.
        for (Vertex vertex : model.minimal.vertices) {
            const bool bird = model.rig.plan == Anatomy::bird;
            const bool on_chest = vertex.position.x == 0 && model.rig.legs.size() == 4 &&
                                  vertex.position.y < clip_set.build.pivot.y;
            vertex.position.y += (bird ? 0.07F : 0.025F) * clip_set.build.size;
            if (small && (bird || on_chest) && !gives_way(model, vertex)) add(vertex);
        }
        if (!parts_[0].empty()) return;
        // With no mesh, each joint stands for a little flesh below it.
        for (std::size_t joint = at(model.rig.body); joint < pose_.size(); ++joint) {
            const Float3 place = clip_set.build.joints[joint].rest.translation;
            for (const Float3 way : {Float3{0, -1, 0}, Float3{1, 0, 0}, Float3{-1, 0, 0}})
                add({.position = place + way * (0.08F * clip_set.build.size),
                     .joints = {static_cast<std::uint8_t>(joint)}});
        }
    }

    void take_pose(Clip clip, float phase) {
        write_clip(*clip_set_, clip, phase, pose_);
        to_model_space(clip_set_->rig, pose_);
        heights_.clear();
        for (std::size_t joint = 0; joint < pose_.size(); ++joint) {
            const Transform skin = compose(pose_[joint], inverse(clip_set_->build.joints[joint].rest));
            heights_.push_back({rotated(reversed(skin.rotation), {0, skin.scale, 0}), skin.translation.y});
        }
    }

    /// The least height of these parts in that pose, in the build's size.
    [[nodiscard]] float lowest(std::initializer_list<BodyPart> parts) const {
        float least = 1;
        for (const BodyPart part : parts)
            least =
                std::min(least, lowest_of(parts_[static_cast<std::size_t>(part)]) / clip_set_->build.size);
        return least;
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
        const bool on_shoulders =
            joint == rig.neck && rig.head != no_joint && is_behind_neck(vertex.position);
        parts_[static_cast<std::size_t>(on_shoulders ? BodyPart::trunk : part_of(rig, joint))].push_back(
            vertex);
    }

    /// Skin there goes with the neck, but raising the head does not lift it.
    [[nodiscard]] bool is_behind_neck(Float3 point) const {
        const Build& build = clip_set_->build;
        const Float3 base = build.joints[at(clip_set_->rig.neck)].rest.translation;
        return dot(point - base, build.eyes - base) < 0.3F * dot(build.eyes - base, build.eyes - base);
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
    std::array<std::vector<Vertex>, 5> parts_;  ///< By `BodyPart`.
    std::vector<Transform> pose_;
    std::vector<Height> heights_;
};

void fit_clearance(Hull& hull, Clip clip, ClipFit& fit) {
    using enum BodyPart;
    // What plays once is quick, so it is tried between the keys as well.
    const std::size_t tries = is_one_shot(clip) ? 2 : 1;
    const bool down = is_lying(clip) || is_death(clip) || clip == Clip::sit || clip == Clip::lie_down ||
                      clip == Clip::get_up;
    for (std::size_t step = 0; step <= ClipFit::spans * tries; ++step) {
        const float phase = static_cast<float>(step) / static_cast<float>(ClipFit::spans * tries);
        // Legs that are on the ground straighten as the body rises, so they may need a few rounds.
        for (int round = 0; round < 4; ++round) {
            hull.take_pose(clip, phase);
            float sunk = -hull.lowest({trunk, head, tail}) - (down ? 0.01F : 0);
            if (down) sunk = std::max(sunk, -hull.lowest({thighs}) - 0.035F);
            if (is_death(clip)) sunk = std::max(sunk, -hull.lowest({shanks}) - 0.035F);
            if (sunk <= 1e-3F) break;
            fit.clearance[(step + tries - 1) / tries] += sunk * (step % tries == 0 ? 1.0F : 2.0F);
        }
    }
    if (!is_one_shot(clip)) fit.clearance.back() = fit.clearance.front();
}

/// A body that topples has some part on the ground all the way down.
void keep_grounded(Hull& hull, Clip clip, ClipFit& fit) {
    using enum BodyPart;
    for (std::size_t key = 1; key < ClipFit::spans; ++key) {
        const auto gap = [&] {
            hull.take_pose(clip, static_cast<float>(key) / ClipFit::spans);
            return hull.lowest({trunk, head, tail, thighs, shanks});
        };
        // A foot goes down only so far, and its leg then folds. The body need come no lower than that.
        constexpr float step = 0.02F;
        for (float now = gap(); now > step / 2;) {
            fit.clearance[key] -= step;
            if (const float before = std::exchange(now, gap()); before - now < step / 10) break;
        }
    }
}

}  // namespace

void fit_to_ground(const Model& model, ClipSet& clip_set) {
    Hull hull(model, clip_set);
    const bool grounded = !clip_set.swims() && !clip_set.always_aloft;
    for (std::size_t index = 0; index < clip_count; ++index) {
        const auto clip = static_cast<Clip>(index);
        const bool aloft = facts_of(clip).kind == ClipKind::aloft || clip == Clip::jump;
        if (!clip_set.has(clip) || aloft || (!grounded && clip != Clip::death)) continue;
        ClipFit& fit = clip_set.fits[index];
        if (clip == Clip::lie_down || clip == Clip::get_up) fit.depths = clip_set.fits[at(Clip::rest)].depths;
        fit_depths(clip_set.build, clip, fit.depths, [&](float phase, BodyPart part) {
            hull.take_pose(clip, phase);
            return hull.lowest({part});
        });
        if (is_death(clip) && grounded) keep_grounded(hull, clip, fit);
        fit_clearance(hull, clip, fit);
    }
}

}  // namespace veld::motions
