// Feet that hold over keyed clips: a host's own, and those of a model that Veld did not make.
#include <algorithm>

#include <gtest/gtest.h>

#include "animation/puppet.h"
#include "support/scene.h"
#ifdef VELD_HAS_GLTF
#include "veld/gltf.h"
#endif

namespace veld::test {
namespace {

constexpr double hillside = 0.364;  // 20°.

/// The wolf's feet, while a host plays its clips as they are baked.
Puppet walked_over_baked_clips(const Animator& animator, bool locked) {
    Puppet puppet(animator, hillside);
    puppet.poser = [&](Puppet& self, std::span<Transform> joints) {
        must(animator.sample(self.animation.base, self.phase(self.animation.base), joints));
        if (locked) must(animator.lock_feet(self.animation, joints, self.floor()));
    };
    puppet.go(0.5F, 0);
    puppet.go(6, 0.9F, 0.8F);
    puppet.go(3, 2.2F, -0.8F);
    puppet.poser = {};
    return puppet;
}

TEST(FootLocks, HoldAHostsOwnClipsInTurnsOnASlope) {
    const Animator animator =
        must(Animator::create(species_named("wolf"), costume_named("wolf").model, {.fixed_strides = true}));
    EXPECT_GT(walked_over_baked_clips(animator, false).slip, 0.05);
    const Puppet held = walked_over_baked_clips(animator, true);
    EXPECT_LT(held.slip, 0.01);
    EXPECT_LT(held.hover, 0.01);
    EXPECT_LT(held.stretch, 1e-3);
    EXPECT_GT(held.planted / (4 * held.seconds), 0.45);
}

TEST(OwnClips, HaveTheirStridesMeasuredAndTheRestAreMadeUp) {
    const scenario::AnimatedModel& wolf = costume_named("wolf");
    const ClipInfo walk = *std::ranges::find(wolf.animator.clips(), Clip::walk, &ClipInfo::clip);
    Model model = wolf.model;
    KeyedClip& own = model.clips.emplace_back(KeyedClip{Clip::walk, 1});
    std::vector<Transform> pose(model.rig.joints.size());
    for (int key = 0; key <= 60; ++key) {
        must(wolf.animator.sample(Clip::walk, static_cast<float>(key) / 60, pose));
        own.frames.insert(own.frames.end(), pose.begin(), pose.end());
    }
    const Animator animator = must(Animator::create(species_named("wolf"), model));
    EXPECT_NEAR(std::ranges::find(animator.clips(), Clip::walk, &ClipInfo::clip)->stride, walk.stride,
                0.05 * walk.stride);
    EXPECT_EQ(std::ranges::count(animator.clips(), Clip::run, &ClipInfo::clip), 0);
    EXPECT_LT(farthest_move(sampled(animator, Clip::death, 1), sampled(wolf.animator, Clip::death, 1)), 1e-4);
}

#ifdef VELD_HAS_GLTF
class Fox : public ::testing::Test {
protected:
    void SetUp() override {
        if (real_input("models/Fox.glb").empty())
            GTEST_SKIP() << "../shared/data/models/Fox.glb is not there";
    }

    static Map map() { return must(load_map(VELD_SOURCE_DIR "/examples/fox/slope.json")); }
};

TEST_F(Fox, LivesOnItsOwnClipsWithFeetThatHoldOnTheHillside) {
    Scene scene(map());
    const scenario::AnimatedModel fox =
        must(scenario::AnimatedModel::of(*scene.stage().map().find_species("fox")));
    const Rig& rig = fox.model.rig;
    const Ground& ground = scene.world().ground();
    Puppet puppet(fox.animator);
    std::array<Vec3, 4> landings{};
    double slip = 0;
    double hover = 0;
    int walking = 0;
    int planted = 0;
    puppet.pose.resize(rig.joints.size());
    scene.run(30, [&] {
        const std::array<Foot, most_legs> before = puppet.animation.feet;
        must(fox.animator.advance(puppet.animation, cue_of(scene.first("fox")), 1.0F / 30,
                                  floor_under(ground)));
        must(fox.animator.pose(puppet.animation, puppet.pose));
        to_model_space(rig, puppet.pose);
        const bool walks = puppet.animation.clip == Clip::walk;
        walking += walks ? 1 : 0;
        for (std::size_t leg = 0; leg < 4; ++leg) {
            const Vec3 toe = puppet.in_world(toe_in(rig, puppet.pose, leg));
            if (!before[leg].planted) landings[leg] = toe;
            if (!puppet.animation.feet[leg].planted) continue;
            slip = std::max(slip, distance(toe, landings[leg]));
            hover = std::max(hover, std::abs(toe.y - rig.legs[leg].toe.y - ground.surface(toe).height));
            planted += walks ? 1 : 0;
        }
    });
    EXPECT_GT(walking, 200);
    EXPECT_GT(planted, 0.4 * 4 * walking);
    EXPECT_LT(slip, 0.01);
    EXPECT_LT(hover, 0.01);
}

TEST_F(Fox, HoldsItsFeetUpToAGallopWithOrWithoutItsClips) {
    const Species species = *map().find_species("fox");
    Model model = must(load_model(species));
    for (const bool own_clips : {true, false}) {
        if (!own_clips) model.clips.clear();
        const Animator animator = must(Animator::create(species, model));
        Puppet puppet(animator, hillside);
        for (int frame = 0; frame < 480; ++frame)
            puppet.frame(species.traits.flee_speed * static_cast<float>(frame) / 480, 0.7F);
        EXPECT_EQ(puppet.animation.clip, Clip::run);
        EXPECT_LT(puppet.slip, 0.01);
        EXPECT_LT(puppet.hover, 0.01);
        EXPECT_GT(puppet.planted / (4 * puppet.seconds), 0.2);
    }
}
#endif

}  // namespace
}  // namespace veld::test
