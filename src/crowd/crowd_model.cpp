// Sampling a species' clips into its table of poses.
#include "crowd/crowd_model.h"

namespace veld {
namespace {

constexpr float poses_a_second = 12;
constexpr float fewest_poses = 32;
constexpr float most_poses = 64;
/// The share of a carcass that is gone when each stage begins, and that its model shows.
constexpr std::array<float, eaten_stages> stage_onsets{0, 0.02F, 0.3F, 0.65F};
constexpr std::array<float, eaten_stages> stage_shares{0, 0.15F, 0.55F, 1};

}  // namespace

std::uint8_t stage_of(float eaten) {
    std::uint8_t stage = 0;
    while (stage + 1 < eaten_stages && eaten >= stage_onsets[stage + 1U]) ++stage;
    return stage;
}

CrowdModel::CrowdModel(Model made, Animator of_it, std::uint32_t number)
    : model(std::move(made)), animator(std::move(of_it)), binds_(rest_pose(model.rig)) {
    for (Transform& bind : binds_) bind = inverse(bind);
    measure();
    std::vector<Transform> pose(binds_.size());
    for (const ClipInfo& info : animator.clips()) {
        const auto count =
            static_cast<std::uint16_t>(std::clamp(info.seconds * poses_a_second, fewest_poses, most_poses));
        rows_[motions::at(info.clip)] = {static_cast<std::uint16_t>(pose_count()), count};
        // A one-shot's last pose is its end.
        const auto spans = static_cast<float>(info.loop ? count : count - 1);
        for (int row = 0; row < count; ++row) {
            static_cast<void>(animator.sample(info.clip, static_cast<float>(row) / spans, pose));
            locals_.insert(locals_.end(), pose.begin(), pose.end());
            add_pose(pose);
        }
    }
    fixed_poses_ = pose_count();
    skins_.reserve(skins_.size() + first_room * binds_.size());
    stages[0].revision = number;
    for (std::vector<CrowdInstance>& each : stages[0].instances) each.reserve(first_room);
}

void CrowdModel::prepare_stage(std::uint8_t stage, std::uint32_t& revisions) {
    if (stages[stage].revision != 0) return;
    stages[stage].eaten = std::make_unique<Model>(eaten_model(model, stage_shares[stage]));
    stages[stage].revision = ++revisions;
}

void CrowdModel::measure() {
    size = radius = clip_set().build.length;
    glows = std::ranges::any_of(model.roles, &ColourRole::glows);
    if (model.full.vertices.empty()) return;
    Float3 low = model.full.vertices.front().position;
    Float3 high = low;
    float farthest = 0;
    for (const Vertex& vertex : model.full.vertices) {
        const Float3 at = vertex.position;
        low = {std::min(low.x, at.x), std::min(low.y, at.y), std::min(low.z, at.z)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y), std::max(high.z, at.z)};
        farthest = std::max(farthest, length(at));
    }
    size = length(high - low);
    radius = 1.5F * farthest;
}

void CrowdModel::mix_in(ClipTime time, float share, std::span<Transform> pose) const {
    const Rows rows = rows_[motions::at(time.clip)];
    const std::uint32_t before = fixed_pose(time);
    const std::uint32_t wrapped = motions::is_one_shot(time.clip) ? before : rows.first;
    const std::uint32_t after = before + 1 < std::uint32_t{rows.first} + rows.count ? before + 1 : wrapped;
    const float between = motions::fraction_of(time.phase * rows.count);
    for (std::size_t joint = 0; joint < binds_.size(); ++joint) {
        const Transform keyed = motions::blend(locals_[before * binds_.size() + joint],
                                               locals_[after * binds_.size() + joint], between);
        pose[joint] = share >= 1 ? keyed : motions::blend(pose[joint], keyed, share);
    }
}

void CrowdModel::begin_frame() {
    skins_.resize(locals_.size());
    for (CrowdStage& stage : stages) {
        for (std::vector<CrowdInstance>& each : stage.instances) each.clear();
    }
}

std::uint32_t CrowdModel::add_pose(std::span<Transform> pose) {
    to_model_space(model.rig, pose);
    for (std::size_t joint = 0; joint < binds_.size(); ++joint)
        skins_.push_back(compose(pose[joint], binds_[joint]));
    return pose_count() - 1;
}

}  // namespace veld
