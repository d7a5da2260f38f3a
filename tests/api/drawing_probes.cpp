// The calls of the C API on models, animation and crowds.
#include "api/probes.h"

namespace veld::test {

VeldModel* CMisuse::probe_models() {
    const std::uint32_t sheep = index_of("sheep");
    VeldModel** model = made(veld_model_destroy);
    VeldBytes** glb = made(veld_bytes_destroy);
    CALL(veld_model_create, map, sheep, model);
    CALL(veld_model_create_in_form, map, sheep, VELD_BODY_FORM_YOUNG, made(veld_model_destroy));
    CALL(veld_model_info, *model, ONE);
    CALL(veld_model_joints, *model, MANY);
    CALL(veld_model_bind_poses, *model, MANY);
    CALL(veld_model_vertices, *model, VELD_DETAIL_MINIMAL, MANY);
    CALL(veld_model_triangles, *model, VELD_DETAIL_MINIMAL, MANY);
    CALL(veld_model_palettes, *model, MANY);
    CALL(veld_model_tints, *model, 0, MANY);
    CALL(veld_model_palette_of, *model, 1, out);
    CALL(veld_model_texture, *model, made(veld_bytes_destroy));
    CALL(veld_model_bake, *model, map, sheep, glb);

    const std::vector<VeldJoint> joints = listed<VeldJoint>(veld_model_joints, *model);
    const auto count = static_cast<std::uint32_t>(joints.size());
    const VeldJoint& body = *std::ranges::find(joints, VELD_JOINT_ROLE_BODY, &VeldJoint::role);
    const std::string rig_map = R"({"plan": "fish", "body": ")" + string_of(body.name) + R"("})";
    const Folder folder;
    folder.write("sheep.glb", {veld_bytes_data(*glb), veld_bytes_length(*glb)});
    folder.write("sheep.rig.json", rig_map);
    VeldModel** own = made(veld_model_destroy);
    CALL(veld_model_load, folder.path("sheep.glb").c_str(), nullptr, made(veld_model_destroy));
    CALL(veld_map_rig_model, map, folder.path("sheep.glb").c_str(), made(veld_bytes_destroy));
    const VeldFileSource files = disk();
    CALL(veld_model_load_from, folder.path("sheep.glb").c_str(), nullptr, &files, made(veld_model_destroy));
    CALL(veld_model_from_joints, VELD_ANATOMY_QUADRUPED, joints.data(), sizeof(VeldJoint), count, own);
    CALL(veld_model_from_rig_map, rig_map.data(), rig_map.size(), nullptr, joints.data(), sizeof(VeldJoint),
         count, made(veld_model_destroy));
    const std::vector<VeldJointPose> frames(2 * joints.size(), body.rest);
    VeldKeyedClip clip = defaults(veld_keyed_clip_defaults);
    clip.frames = frames.data();
    clip.transform_count = 2 * count;
    CALL(veld_model_set_clip, *own, &clip);
    return *model;
}

void CMisuse::probe_animation(const VeldModel* model) {
    std::vector<VeldJointPose> pose(listed<VeldJoint>(veld_model_joints, model).size());
    const auto count = static_cast<std::uint32_t>(pose.size());
    const VeldCue cue = defaults(veld_cue_defaults);
    const VeldAxes axes = defaults(veld_axes_defaults);
    VeldAnimator** animator = made(veld_animator_destroy);
    VeldAnimation** animation = made(veld_animation_destroy);
    CALL(veld_world_cues, world, MANY);
    CALL(veld_world_carcass_cues, world, MANY);
    CALL(veld_ambience_cues, ambience, MANY);
    CALL(veld_animator_create, map, index_of("sheep"), model, nullptr, animator);
    CALL(veld_animator_clips, *animator, MANY);
    CALL(veld_animator_sample, *animator, VELD_CLIP_WALK, 0.5F, pose.data(), count);
    CALL(veld_animation_create, *animator, animation);
    CALL(veld_animations_advance, animation, 1, &cue, sizeof cue, 0.1F, nullptr);
    CALL(veld_animations_motions, animation, 1, ONE);
    CALL(veld_animations_pose, animation, 1, VELD_POSE_SPACE_PARENT, pose.data(), count);
    CALL(veld_animations_lock_feet, animation, 1, pose.data(), count, nullptr);
    CALL(veld_animation_seat, *animation, pose.data(), count, ONE);
    CALL(veld_animation_blends, *animation, MANY);
    CALL(veld_animation_feet, *animation, MANY);
    CALL(veld_animation_copy, *animation, *animation);
    CALL(veld_animation_reset, *animation);
    CALL(veld_rotation_to_engine, &axes, &pose[0].rotation);
    CALL(veld_rotation_from_engine, &axes, &pose[0].rotation);
    CALL(veld_pose_to_engine, &axes, pose.data(), count);
    CALL(veld_pose_from_engine, &axes, pose.data(), count);
}

void CMisuse::probe_crowds() {
    const VeldAnimal sheep = animal(adopt("sheep", yard));
    const VeldCrowdSettings settings = defaults(veld_crowd_settings_defaults);
    VeldCrowdCamera camera = defaults(veld_crowd_camera_defaults);
    camera.position = {20, 1, 15};
    VeldCrowd** crowd = made(veld_crowd_destroy);
    VeldModel** model = made(veld_model_destroy);
    VeldBytes** packets = made(veld_bytes_destroy);
    VeldCuePlayback** playback = made(veld_cue_playback_destroy);
    const VeldCue cue = defaults(veld_cue_defaults);
    CALL(veld_cue_packet_bytes, out);
    CALL(veld_world_pack_cues, world, nullptr, {20, 20}, 50, packets);
    CALL(veld_cue_playback_create, 0.25F, playback);
    CALL(veld_cue_playback_receive, *playback, veld_bytes_data(*packets), veld_bytes_length(*packets));
    CALL(veld_cue_playback_advance, *playback, 0.1);
    CALL(veld_cue_playback_cues, *playback, MANY);
    CALL(veld_crowd_create, map, crowd);
    CALL(veld_crowd_set_settings, *crowd, &settings);
    CALL(veld_crowd_set_visibility, *crowd, nullptr, nullptr);
    CALL(veld_crowd_reload_species, *crowd, map);
    CALL(veld_crowd_model, *crowd, sheep.species, model);
    CALL(veld_crowd_set_model, *crowd, sheep.species, *model);
    CALL(veld_crowd_update_from_cues, *crowd, &cue, sizeof cue, 1, &camera, 0.1, nullptr);
    CALL(veld_crowd_update_from_playback, *crowd, *playback, &camera, 0.1, nullptr);
    CALL(veld_crowd_clear, *crowd);
    CALL(veld_crowd_update, *crowd, world, nullptr, &camera, 0.1);
    CALL(veld_crowd_batches, *crowd, MANY);
    CALL(veld_crowd_instances, *crowd, 0, MANY);
    CALL(veld_crowd_batch_model, *crowd, 0, made(veld_model_destroy));
    CALL(veld_crowd_joints, *crowd, 0, 0, MANY);
    CALL(veld_crowd_footsteps, *crowd, MANY);
    std::vector<VeldJointPose> pose(listed<VeldJoint>(veld_model_joints, *model).size());
    CALL(veld_crowd_pose, *crowd, sheep.id, pose.data(), static_cast<std::uint32_t>(pose.size()));
    CALL(veld_crowd_seat, *crowd, sheep.id, ONE);
    ASK(veld_crowd_cast_ray, *crowd, yard, {1, 0, 0}, 5, ONE);
}

}  // namespace veld::test
