// Models and animation through the C API: the same results as in C++, and every mistake refused.
#include <cstring>

#include "api/fixture.h"
#include "support/scene.h"
#include "veld/animator.h"

namespace veld::test {
namespace {

class AnimationApi : public CApi {
protected:
    void SetUp() override {
        CApi::SetUp();
        ok(veld_model_create(map, index_of("wolf"), &model, &error));
        ok(veld_animator_create(map, index_of("wolf"), model, nullptr, &animator, &error));
        for (VeldAnimation*& animation : pair) ok(veld_animation_create(animator, &animation, &error));
    }

    void TearDown() override {
        veld_model_destroy(model);
        veld_animator_destroy(animator);
        for (VeldAnimation* animation : pair) veld_animation_destroy(animation);
        CApi::TearDown();
    }

    VeldModel* model = nullptr;
    VeldAnimator* animator = nullptr;
    std::array<VeldAnimation*, 2> pair{};
};

TEST_F(AnimationApi, AHuntIsPosedBitForBitAsInCpp) {
    const Map native_map = must(parse_map(hunt, "hunt.json"));
    World native = must(World::create(native_map));
    const Species& wolf = native_map.species[index_of("wolf")];
    const Animator own = must(Animator::create(wolf, must(build_model(wolf))));
    std::array<Animation, 2> animations{};
    const std::size_t joints = own.rig().joints.size();
    std::vector<Transform> wanted(2 * joints);
    std::vector<VeldJointPose> found(2 * joints);
    VeldFloorSource floor = defaults(veld_floor_source_defaults);
    floor.world = world;
    constexpr std::size_t first_wolf = 8;
    bool stalked = false;
    for (int tick = 0; tick < 300 && native.animals().size() == 11; ++tick) {
        const std::vector<VeldCue> cues = listed<VeldCue>(veld_world_cues, world);
        const VeldAnimal seen = animals().at(first_wolf);
        ASSERT_EQ(cues.at(first_wolf).species, index_of("wolf"));
        stalked = stalked || (seen.mood == VELD_MOOD_STALKING && seen.has_attention != 0 && seen.scale > 0);
        ok(veld_animations_advance(pair.data(), 2, &cues[first_wolf], sizeof(VeldCue), 1 / 30.0F, &floor,
                                   &error));
        ok(veld_animations_pose(pair.data(), 2, VELD_POSE_SPACE_PARENT, found.data(), 2 * joints, &error));
        for (std::size_t i = 0; i < 2; ++i) {
            must(own.advance(
                animations[i],
                cue_of(*std::next(native.animals().begin(), static_cast<std::ptrdiff_t>(first_wolf + i))),
                1 / 30.0F, floor_under(native.ground())));
            must(own.pose(animations[i], std::span(wanted).subspan(i * joints, joints)));
        }
        ASSERT_EQ(std::memcmp(found.data(), wanted.data(), found.size() * sizeof(VeldJointPose)), 0)
            << tick;  // NOLINT(bugprone-suspicious-memory-comparison): the very bits
        run(1);
        must(native.step());
    }
    EXPECT_TRUE(stalked);
}

TEST_F(AnimationApi, ARefusedCueLeavesTheOthersMoving) {
    std::array cues{defaults(veld_cue_defaults), defaults(veld_cue_defaults)};
    cues[0].position = cues[1].position = {5, 0, 0};
    cues[0].mood = 9;
    bad(veld_animations_advance(pair.data(), 2, cues.data(), sizeof(VeldCue), 0.1F, nullptr, &error),
        "cues[0]: cue.mood: expected a constant");
    std::array<VeldMotion, 2> motions{};
    ok(veld_animations_motions(pair.data(), 2, motions.data(), sizeof(VeldMotion), &error));
    EXPECT_EQ(motions[0].position.x, 0);
    EXPECT_EQ(motions[1].position.x, 5);

    ok(veld_animation_copy(pair[0], pair[1], &error));
    ok(veld_animation_reset(pair[1], &error));
    ok(veld_animations_motions(pair.data(), 2, motions.data(), sizeof(VeldMotion), &error));
    EXPECT_EQ(motions[0].position.x, 5);
    EXPECT_EQ(motions[1].position.x, 0);

    // An older, shorter cue gets the defaults for the rest.
    ok(veld_animations_advance(pair.data(), 1, cues.data(), offsetof(VeldCue, scale), 0.1F, nullptr, &error));
}

TEST_F(AnimationApi, MistakesAreRefused) {
    std::vector<VeldJointPose> pose(41);
    bad(veld_animations_pose(pair.data(), 2, VELD_POSE_SPACE_SKIN, pose.data(), 41, &error),
        "joint_count: expected at least 56");
    bad(veld_animations_lock_feet(pair.data(), 1, nullptr, 21, nullptr, &error),
        "joints: expected a pointer");
    bad(veld_animations_pose(pair.data(), 1, 3, pose.data(), 41, &error), "space");
    bad(veld_animations_pose(nullptr, 1, 0, pose.data(), 41, &error), "animations");
    bad(veld_animator_sample(animator, VELD_CLIP_COLLAPSE + 1, 0, pose.data(), 41, &error), "clip");
    VeldKeyedClip clip = defaults(veld_keyed_clip_defaults);
    clip.frames = pose.data();
    clip.transform_count = 41;
    bad(veld_model_set_clip(model, &clip, &error), "two or more frames of 28 joints");
    VeldModel* other = nullptr;
    bad(veld_model_create(map, 999, &other, &error), "species");

    const auto refuse_joints = [&](const auto& alter, const std::string& words) {
        std::vector<VeldJoint> joints = listed<VeldJoint>(veld_model_joints, model);
        alter(*std::ranges::find(joints, VELD_JOINT_ROLE_FOOT, &VeldJoint::role));
        bad(veld_model_from_joints(VELD_ANATOMY_QUADRUPED, joints.data(), sizeof(VeldJoint), joints.size(),
                                   &other, &error),
            words);
        EXPECT_EQ(other, nullptr);
    };
    refuse_joints([](VeldJoint& foot) { foot.parent = 65536; }, "joints.parent");
    refuse_joints([](VeldJoint& foot) { foot.role = VELD_JOINT_ROLE_NONE; }, "each leg three");
    refuse_joints([](VeldJoint& foot) { foot.role = VELD_JOINT_ROLE_HEAD; }, "each role once");
    refuse_joints([](VeldJoint& foot) { foot.limb = 4'000'000'000; }, "joints.limb");
    refuse_joints([](VeldJoint& foot) { foot.rest.scale = 0; }, "a scale above 0");
}

}  // namespace
}  // namespace veld::test
