// Loops, one-shots and the changes between them.
#include <algorithm>
#include <limits>

#include <gmock/gmock.h>

#include "animation/build.h"
#include "animation/puppet.h"
#include "support/scene.h"

namespace veld::test {
namespace {

using ::testing::HasSubstr;

/// The diagonal of the box around a model.
float size_of(const Model& model) {
    Float3 low;
    Float3 high;
    for (const Vertex& vertex : model.minimal.vertices) {
        const Float3 at = vertex.position;
        low = {std::min(low.x, at.x), std::min(low.y, at.y), std::min(low.z, at.z)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y), std::max(high.z, at.z)};
    }
    return length(high - low);
}

float lowest_of(const std::vector<Float3>& points) {
    return std::ranges::min(points, {}, &Float3::y).y;
}

void expect_a_sound_clip(const scenario::AnimatedModel& animated, const ClipInfo& info, bool on_land) {
    const Model& model = animated.model;
    const float size = size_of(model);
    Mesh firm = model.minimal;
    std::erase_if(firm.vertices, [&](const Vertex& vertex) { return motions::gives_way(model, vertex); });
    const auto skin_at = [&](float phase) {
        return skinned(model.rig, firm, sampled(animated.animator, info.clip, phase));
    };
    const auto apart = [](const std::vector<Float3>& a, const std::vector<Float3>& b) {
        float most = 0;
        for (std::size_t i = 0; i < a.size(); ++i) most = std::max(most, length(a[i] - b[i]));
        return most;
    };
    const std::vector<Float3> first = skin_at(0);
    float moved = 0;
    float lowest = size;
    for (int sample = 1; sample <= 23; ++sample) {
        const std::vector<Float3> skin = skin_at(static_cast<float>(sample) / 23);
        moved = std::max(moved, apart(first, skin));
        lowest = std::min(lowest, lowest_of(skin));
    }
    EXPECT_GT(moved, 0.005 * size) << "a statue";
    if (info.loop) {
        EXPECT_LT(apart(first, skin_at(1)), 1e-4 * size) << "a seam";
    }
    // The edge of a foot dips as it rolls.
    if ((on_land && kind_of(info.clip) != ClipKind::aloft && info.clip != Clip::jump) ||
        info.clip == Clip::death) {
        EXPECT_GT(lowest, -0.015 * size) << "it sinks";
    }
    if (stand_in_for(info.clip) == Clip::death) {
        EXPECT_LT(lowest_of(skin_at(1)), 0.015 * size) << "it floats";
    }
}

TEST(Clips, AllMoveLoopSeamlesslyAndKeepOutOfTheGround) {
    for (const Species& species : builtin_species()) {
        const scenario::AnimatedModel& animated = costume_named(species.id, scenario::Meshes::wanted);
        const bool on_land = std::ranges::any_of(animated.animator.clips(),
                                                 [](const ClipInfo& info) { return info.stride > 0; });
        for (const ClipInfo& info : animated.animator.clips()) {
            SCOPED_TRACE(species.id + " " + name_of(info.clip));
            expect_a_sound_clip(animated, info, on_land);
        }
    }
}

TEST(Clips, BringAGrazersMuzzleToTheGrass) {
    for (const char* id : {"sheep", "deer", "zebra", "hippo", "rabbit", "wolf"}) {
        const scenario::AnimatedModel& animated = costume_named(id, scenario::Meshes::wanted);
        const Model& model = animated.model;
        Mesh head;
        std::ranges::copy_if(
            model.minimal.vertices, std::back_inserter(head.vertices), [&](const Vertex& vertex) {
                return vertex.joints[0] == model.rig.head || vertex.joints[0] == model.rig.jaw;
            });
        EXPECT_LT(lowest_of(skinned(model.rig, head, sampled(animated.animator, Clip::graze, 0))),
                  0.03 * size_of(model))
            << id;
    }
}

TEST(Clips, CrossFadeInAnyOrderWithNoPopNoStretchAndNothingUnderground) {
    constexpr std::array actions{Action::idle, Action::graze,  Action::alert, Action::crouch,
                                 Action::bite, Action::flinch, Action::sleep};
    for (const char* id : {"wolf", "sheep"}) {
        const scenario::AnimatedModel& animated = costume_named(id, scenario::Meshes::wanted);
        const float size = size_of(animated.model);
        Puppet puppet(animated.animator, 0.364);
        puppet.frame_seconds = 1.0F / 240;
        puppet.cue.yaw = 0.8F;
        puppet.frame(0);
        std::vector<Transform> last = puppet.pose;
        float fastest = 0;
        double lowest = 0;
        int frames = 0;
        const auto watch = [&] {
            fastest = std::max(fastest, farthest_move(std::exchange(last, puppet.pose), puppet.pose));
            if (++frames % 16 != 0) return;
            for (const Float3 point : skinned(animated.model.rig, animated.model.minimal, puppet.pose))
                lowest = std::min(lowest, puppet.above_ground(point));
        };
        for (const Action from : actions) {
            for (const Action to : actions) {
                puppet.cue.action = from;
                puppet.go(0.4F, 0, 0, watch);
                puppet.cue.action = to;
                puppet.go(0.15F, 0, 0, watch);
            }
        }
        puppet.cue.dead = true;
        puppet.go(2, 0, 0, watch);
        // Any of these changes made at once would move the head by a fifth of the animal's size.
        EXPECT_LT(fastest, 0.03 * size) << id;
        EXPECT_GT(lowest, -0.025 * size) << id;
        EXPECT_LT(puppet.stretch, 1e-3) << id;
        EXPECT_LT(puppet.slip, 0.01) << id;
    }
}

TEST(OneShot, NeverStepsBackAndDrawingItChangesNothing) {
    const Animator& animator = costume_named("wolf").animator;
    Puppet puppet(animator);
    puppet.cue.action = Action::bite;
    for (const auto& [told, shown] :
         {std::pair{0.1F, 0.1F}, {0.4F, 0.4F}, {0.3F, 0.4F}, {0.9F, 0.9F}, {0.05F, 0.05F}}) {
        puppet.cue.action_phase = told;
        puppet.frame(0);
        EXPECT_FLOAT_EQ(puppet.phase(Clip::bite), shown);
    }
    const std::vector<Transform> drawn = puppet.pose;
    puppet.frame_seconds = 0;
    puppet.frame(0);
    EXPECT_LT(farthest_move(drawn, puppet.pose), 1e-6);
}

float gape_of(const Animator& animator, const Animation& animation) {
    std::vector<Transform> pose(animator.rig().joints.size());
    must(animator.pose(animation, pose));
    const Quaternion jaw = pose[static_cast<std::size_t>(animator.rig().jaw)].rotation;
    return 2 * static_cast<float>(arc_tangent(jaw.x, jaw.w));
}

TEST(Bite, LandsAsTheJawsCloseAndStartlesItsVictim) {
    for (const std::uint32_t rate : {30U, 50U, 240U}) {
        Scene scene(R"({"size": [60, 60], "animals": [{"species": "wolf", "x": 28, "z": 30, "aggression": 1},
                                                       {"species": "sheep", "x": 33, "z": 30}]})",
                    {.tick_rate = rate});
        const Animator& wolves = costume_named("wolf").animator;
        Animation wolf;
        Animation sheep;
        float widest = 0;
        ASSERT_TRUE(scene.run_until(20, [&] {
            must(wolves.advance(wolf, cue_of(scene.first("wolf")), 1.0F / static_cast<float>(rate)));
            must(costume_named("sheep").animator.advance(sheep, cue_of(scene.first("sheep")),
                                                         1.0F / static_cast<float>(rate)));
            widest = std::max(widest, gape_of(wolves, wolf));
            return !scene.events(EventKind::bite).empty();
        }));
        EXPECT_EQ(wolf.clip, Clip::bite);
        EXPECT_FLOAT_EQ(wolf.phases[static_cast<std::size_t>(Clip::bite)],
                        species_named("wolf").bite.contact);
        EXPECT_NEAR(widest, 1.05, 0.08);
        EXPECT_LT(gape_of(wolves, wolf), 0.02);
        EXPECT_EQ(stand_in_for(sheep.clip), Clip::startle);
    }
}

TEST(Startle, PlaysOnceForAnyHurtButNotForBleeding) {
    Puppet hippo(costume_named("hippo").animator);
    hippo.cue.health = 600;
    hippo.cue.bleeding = 0.5F;
    hippo.go(2, 0, 0, [&] {
        hippo.cue.health -= 0.5F * hippo.frame_seconds;
        EXPECT_EQ(hippo.animation.clip, Clip::idle);
    });
    hippo.cue.health -= 1;
    int frames = 0;
    hippo.go(2, 0, 0, [&] { frames += hippo.animation.clip == Clip::startle ? 1 : 0; });
    EXPECT_NEAR(frames, 0.4 * 60, 1);
}

TEST(Standing, AFrightenedAnimalIsAlertAndAHaltedStalkerCrouches) {
    for (const auto& [mood, clip] : {std::pair{Mood::calm, Clip::idle},
                                     {Mood::frightened, Clip::alert},
                                     {Mood::stalking, Clip::crouch}}) {
        Puppet puppet(costume_named("wolf").animator);
        puppet.cue.action = Action::travel;
        puppet.cue.mood = mood;
        puppet.go(1, 1);
        puppet.go(1, 0);
        EXPECT_EQ(puppet.animation.clip, clip);
    }
}

TEST(Standing, APennedSheepWatchesTheSoldierOutside) {
    Scene scene(R"({"size": [40, 40], "animals": [{"species": "sheep", "x": 20.5, "z": 20.5, "radius": 0}],
        "features": [{"kind": "wall", "line": [[18.5, 18.5], [22.5, 18.5], [22.5, 22.5], [18.5, 22.5], [18.5, 18.5]], "width": 0.1, "height": 0.6}],
        "actors": [{"name": "guard", "kind": "soldier", "x": 26, "z": 20}]})");
    Animation sheep;
    int alert = 0;
    scene.run(15, [&] {
        must(costume_named("sheep").animator.advance(sheep, cue_of(scene.first("sheep")), 1.0F / 30));
        alert += sheep.clip == Clip::alert ? 1 : 0;
        if (scene.time() > 1.5) {
            EXPECT_THAT(sheep.clip, ::testing::Not(::testing::AnyOf(Clip::idle, Clip::graze)));
        }
    });
    EXPECT_GT(alert, 60);
    EXPECT_NEAR(scene.first("sheep").attention.value_or(Vec3()).x, 26, 0.5);
}

TEST(Head, TurnsToWhatItAttendsTo) {
    const Animator& animator = costume_named("deer").animator;
    for (const float side : {-1.0F, 1.0F}) {
        Puppet puppet(animator);
        puppet.cue.yaw = 2;
        const Vec2f way = facing(2 + side * 0.9F) * 30;
        puppet.cue.attention = {way.x, 1.2F, way.z};
        puppet.cue.action = Action::crouch;
        puppet.go(1.5F, 0);
        const Float3 gaze =
            rotated(puppet.pose[static_cast<std::size_t>(animator.rig().head)].rotation, {0, 0, 1});
        EXPECT_NEAR(yaw_of({gaze.x, gaze.z}), side * 0.9F, 0.1);
    }
}

TEST(Animator, RefusesWhatIsNotFiniteAndChangesNothing) {
    const Animator& animator = costume_named("sheep").animator;
    Puppet puppet(animator);
    puppet.go(1, 1);
    const auto memory = puppet.animation.memory;
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    for (const Cue& cue :
         {Cue{.position = {nan, 0, 0}}, Cue{.yaw = nan}, Cue{.scale = 0}, Cue{.cycle = 1e20F}})
        EXPECT_THAT(describe(animator.advance(puppet.animation, cue, 0.1F).error()), HasSubstr("cue."));
    EXPECT_FALSE(animator.advance(puppet.animation, {}, -1));
    EXPECT_FALSE(animator.advance(puppet.animation, {}, nan));
    EXPECT_EQ(puppet.animation.memory, memory);
    std::vector<Transform> few(20);
    EXPECT_THAT(animator.pose(puppet.animation, few).error().message, HasSubstr("24 joints"));
    EXPECT_THAT(animator.sample(Clip::swim, 0, puppet.pose).error().message, HasSubstr("`swim`"));
}

TEST(Animator, SaysWhichPartOfAModelIsUnsound) {
    const auto fault_of = [](const std::function<void(Model&)>& spoil) {
        Model model = costume_named("sheep").model;
        spoil(model);
        const Result<Animator> animator = Animator::create(species_named("sheep"), model);
        return animator ? std::string() : animator.error().place.key;
    };
    EXPECT_EQ(fault_of([](Model& model) { model.rig.joints[3].parent = 9; }), "rig.joints[3]");
    EXPECT_EQ(fault_of([](Model& model) { model.rig.body = no_joint; }), "rig.body");
    EXPECT_EQ(fault_of([](Model& model) { model.rig.legs[1].foot = model.rig.head; }), "rig.legs[1].foot");
    EXPECT_EQ(fault_of([](Model& model) { model.rig.legs.pop_back(); }), "rig.legs");
    EXPECT_EQ(fault_of([](Model& model) { model.full.vertices = {{.joints = {99}}}; }), "full.vertices[0]");
    EXPECT_EQ(fault_of([](Model& model) { model.clips = {{.frames = {{}}}}; }), "clips[0]");
}

}  // namespace
}  // namespace veld::test
