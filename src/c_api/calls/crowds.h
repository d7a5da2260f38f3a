// Crowds, and the cues that are sent to them.
#pragma once

#include "c_api/calls/animation.h"

namespace veld::c_api {

inline VeldCrowd crowd_create(const VeldMap& map) {
#ifdef VELD_C_HAS_GLTF
    return {Crowd(map.cpp, load_model)};
#else
    return {Crowd(map.cpp)};
#endif
}

inline void crowd_set_visibility(VeldCrowd& crowd, VeldVisibilityHook is_visible, void* user) {
    crowd.is_visible = is_visible;
    crowd.visibility_user = user;
    const auto ask = [](void* given, Vec3 position) {
        const auto* own = static_cast<const VeldCrowd*>(given);
        const auto at = as_c<VeldVec3>(position);
        return own->is_visible(own->visibility_user, &at) != 0;
    };
    crowd.cpp.set_visibility({is_visible == nullptr ? nullptr : +ask, &crowd});
}

inline void crowd_reload_species(VeldCrowd& crowd, const VeldMap& map) {
    crowd.cpp.reload_species(map.cpp.species);
}

/// No map has a species with the greatest index.
inline std::uint16_t held_species(std::uint32_t species) {
    return static_cast<std::uint16_t>(std::min<std::uint32_t>(species, UINT16_MAX));
}

inline VeldModel copy_with_both_meshes(const Model* model) {
    VeldModel copy{*model};
    if (model->minimal.indices.empty()) copy.cpp.minimal = model->full;
    return copy;
}

inline Result<VeldModel> crowd_model(VeldCrowd& crowd, std::uint32_t species) {
    return then(crowd.cpp.model(held_species(species)), copy_with_both_meshes);
}

inline Result<VeldModel> crowd_batch_model(const VeldCrowd& crowd, std::uint32_t batch) {
    if (Checks checks; !checks.index({"batch"}, batch, crowd.cpp.batches().size())) return checks.error();
    return copy_with_both_meshes(crowd.cpp.batches()[batch].model);
}

inline Status crowd_set_model(VeldCrowd& crowd, std::uint32_t species, const VeldModel& model) {
    return crowd.cpp.set_model(held_species(species), model.cpp);
}

inline Status crowd_update(VeldCrowd& crowd, const VeldWorld& world, const VeldAmbience* ambience,
                           const CrowdCamera& camera, double seconds) {
    return crowd.cpp.update(world.cpp, ambience == nullptr ? nullptr : &ambience->cpp, camera, seconds);
}

inline Floor floor_in(const VeldWorld* world) {
    return world == nullptr ? Floor() : floor_under(world->cpp.ground());
}

inline Status crowd_update_from_cues(VeldCrowd& crowd, Strided<VeldCue> cues, const CrowdCamera& camera,
                                     double seconds, const VeldWorld* world) {
    Checks checks;
    crowd.cues =
        read_array<Cue>(checks, {"cues"}, cues.array, cues.stride, cues.count, std::move(crowd.cues));
    return checks ? crowd.cpp.update(crowd.cues, camera, seconds, floor_in(world)) : checks.error();
}

inline Status crowd_update_from_playback(VeldCrowd& crowd, const VeldCuePlayback& playback,
                                         const CrowdCamera& camera, double seconds, const VeldWorld* world) {
    return crowd.cpp.update(playback.cpp.cues(), camera, seconds, floor_in(world));
}

inline Result<std::span<const CrowdInstance>> crowd_instances(const VeldCrowd& crowd, std::uint32_t batch) {
    if (Checks checks; !checks.index({"batch"}, batch, crowd.cpp.batches().size())) return checks.error();
    return crowd.cpp.batches()[batch].instances;
}

inline Result<std::span<const Transform>> crowd_joints(const VeldCrowd& crowd, std::uint32_t batch,
                                                       std::uint32_t first_pose) {
    const std::span<const CrowdBatch> batches = crowd.cpp.batches();
    if (Checks checks; !checks.index({"batch"}, batch, batches.size()) ||
                       !checks.index({"first_pose"}, first_pose, batches[batch].pose_count + 1))
        return checks.error();
    return batches[batch].joints.subspan(std::size_t{first_pose} * batches[batch].joint_count);
}

inline Status crowd_pose(const VeldCrowd& crowd, std::uint64_t id, std::span<VeldJointPose> joints) {
    std::array<Transform, most_joints> buffer;
    const std::span pose = std::span(buffer).first(std::min(joints.size(), most_joints));
    Status posed = crowd.cpp.pose(id, pose);
    if (posed) std::ranges::transform(pose, joints.begin(), as_c<VeldJointPose, Transform>);
    return posed;
}

inline std::size_t cue_packet_bytes() {
    return veld::cue_packet_bytes;
}

inline auto world_pack_cues(const VeldWorld& world, const VeldAmbience* ambience, Vec2 centre,
                            double radius) {
    return pack_cues(world.cpp, ambience == nullptr ? nullptr : &ambience->cpp, centre, radius);
}

inline Result<CuePlayback> cue_playback_create(float delay) {
    if (!(delay >= 0 && delay <= 10)) return expected({"delay"}, "0 to 10 seconds");
    return CuePlayback(delay);
}

}  // namespace veld::c_api
