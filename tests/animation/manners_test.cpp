// The clips that lead from one thing to another, and those that vary the usual ones.
#include <set>

#include <gmock/gmock.h>

#include "animation/puppet.h"

namespace veld::test {
namespace {

using testing::ElementsAre;

Puppet dressed_as(const std::string& id) {
    Puppet puppet(costume_named(id, scenario::Meshes::wanted).animator);
    puppet.go(0.3F, 0);
    return puppet;
}

/// The clips that it selects over a time, in order.
std::vector<std::string> clips_over(Puppet& puppet, float seconds, float speed = 0, float turning = 0) {
    std::vector<std::string> names;
    puppet.go(seconds, speed, turning, [&] {
        if (names.empty() || names.back() != name_of(puppet.animation.clip))
            names.emplace_back(name_of(puppet.animation.clip));
    });
    return names;
}

TEST(Manners, ACalmAnimalLiesDownAndGetsUpWithNoJump) {
    for (const std::string id : {"deer", "wolf"}) {
        Puppet puppet = dressed_as(id);
        puppet.cue.action = Action::rest;
        EXPECT_THAT(clips_over(puppet, 4), ElementsAre("lie_down", "rest"));
        puppet.cue.action = Action::sleep;
        EXPECT_THAT(clips_over(puppet, 2), ElementsAre("sleep"));
        puppet.cue.action = Action::graze;
        EXPECT_THAT(clips_over(puppet, 3), ElementsAre("get_up", "graze"));

        std::vector<Transform> before = puppet.pose;
        for (const Action action : {Action::sleep, Action::idle, Action::rest, Action::idle}) {
            puppet.cue.action = action;
            puppet.go(action == Action::rest ? 0.8F : 3, 0, 0, [&] {
                EXPECT_LT(farthest_move(before, puppet.pose), 0.06F)
                    << id << " " << name_of(puppet.animation.clip);
                before = puppet.pose;
            });
        }
    }
}

TEST(Manners, AHoofedBeastGoesDownKneesFirstAndAHunterRumpFirst) {
    const auto shoulder_over_hip = [](const std::string& id) {
        const Animator& animator = costume_named(id, scenario::Meshes::wanted).animator;
        const std::vector<Transform> pose = sampled(animator, Clip::lie_down, 0.4F);
        const std::vector<RigLeg>& legs = animator.rig().legs;
        return pose[static_cast<std::size_t>(legs[0].upper)].translation.y -
               pose[static_cast<std::size_t>(legs[2].upper)].translation.y;
    };
    EXPECT_LT(shoulder_over_hip("deer"), -0.15F);
    EXPECT_GT(shoulder_over_hip("wolf"), 0.15F);
}

TEST(Manners, OneThatIsFirstSeenAsleepOrIsFrightenedSkipsThePassage) {
    Puppet puppet(costume_named("deer").animator);
    puppet.cue.action = Action::sleep;
    EXPECT_THAT(clips_over(puppet, 1), ElementsAre("sleep"));
    puppet.cue.action = Action::alert;
    puppet.cue.mood = Mood::frightened;
    EXPECT_THAT(clips_over(puppet, 1), ElementsAre("alert"));
}

TEST(Manners, AnIdleAnimalShakesAndGroomsItselfNowAndThen) {
    Puppet puppet = dressed_as("dog");
    const std::vector<std::string> names = clips_over(puppet, 65);
    EXPECT_THAT(std::set(names.begin(), names.end()), ElementsAre("groom", "idle", "shake"));
    EXPECT_LE(names.size(), 9U);
}

/// Where the fore pair's last joints are.
std::pair<Float3, Float3> forefeet(const std::string& id, Clip clip, float phase) {
    const Animator& animator = costume_named(id, scenario::Meshes::wanted).animator;
    const std::vector<Transform> pose = sampled(animator, clip, phase);
    const std::vector<RigLeg>& legs = animator.rig().legs;
    return {pose[static_cast<std::size_t>(legs[0].foot)].translation,
            pose[static_cast<std::size_t>(legs[1].foot)].translation};
}

TEST(Manners, ALionLiftsOnePawToLickIt) {
    const auto [left, right] = forefeet("lion", Clip::groom, 0.5F);
    EXPECT_NEAR(left.y, forefeet("lion", Clip::idle, 0).first.y, 0.03F);
    EXPECT_GT(right.y - left.y, 0.1F);
}

TEST(Manners, AHorsesForelegsPassEachOtherAsItTurns) {
    for (const Clip clip : {Clip::turn_left, Clip::turn_right}) {
        for (int step = 0; step < 40; ++step) {
            const auto [left, right] = forefeet("horse", clip, static_cast<float>(step) / 40);
            EXPECT_GT(length(left - right), 0.07F) << name_of(clip) << " at " << step;
        }
    }
}

TEST(Manners, EachActionHasItsClip) {
    for (const auto& [id, action, clip] : {std::tuple{"wolf", Action::feed, Clip::eat},
                                           {"sheep", Action::feed, Clip::graze},
                                           {"deer", Action::drink, Clip::drink},
                                           {"wolf", Action::call, Clip::call},
                                           {"dog", Action::sit, Clip::sit},
                                           {"horse", Action::sit, Clip::idle}}) {
        Puppet puppet = dressed_as(id);
        puppet.cue.action = action;
        puppet.go(1, 0);
        EXPECT_EQ(puppet.weight(clip), 1) << id << " " << name_of(clip);
    }
}

TEST(Manners, OneThatBleedsLimpsAndSparesItsLeftForefoot) {
    Puppet puppet = dressed_as("deer");
    puppet.cue.bleeding = 0.5F;
    puppet.go(2, 0.9F);
    std::array<int, 2> down{};
    puppet.go(6, 0.9F, 0, [&] {
        for (std::size_t leg = 0; leg < down.size(); ++leg)
            down[leg] += puppet.animation.feet[leg].planted ? 1 : 0;
    });
    EXPECT_EQ(puppet.animation.clip, Clip::limp);
    EXPECT_LT(down[0], 0.7 * down[1]);
    EXPECT_LT(puppet.slip, 0.01);
}

TEST(Manners, OneThatTurnsOnTheSpotStepsRound) {
    for (const auto& [turning, clip] : {std::pair{1.2F, Clip::turn_left}, {-1.2F, Clip::turn_right}}) {
        Puppet puppet = dressed_as("horse");
        puppet.go(3, 0, turning);
        EXPECT_EQ(puppet.animation.clip, clip);
        EXPECT_GT(puppet.footfalls.size(), 4U);
        EXPECT_LT(puppet.slip, 0.01);
    }
}

TEST(Manners, AJumpKeepsToItsCueAndASwimmerHasNoFootDown) {
    Puppet puppet = dressed_as("deer");
    puppet.cue.jump_phase = 0.5F;
    puppet.go(0.2F, 5);
    EXPECT_EQ(puppet.weight(Clip::jump), 1);
    EXPECT_EQ(puppet.phase(Clip::jump), 0.5F);
    puppet.cue.jump_phase = 0;
    puppet.cue.swimming = true;
    puppet.go(0.5F, 1);
    EXPECT_EQ(puppet.weight(Clip::swim), 1);
    EXPECT_TRUE(std::ranges::none_of(puppet.animation.feet, &Foot::planted));
}

TEST(Manners, AHorseKicksAtWhatHurtsItFromBehindAndACatPouncesOutOfACrouch) {
    for (const auto& [ahead, clip] : {std::pair{-2.0F, Clip::kick}, {2.0F, Clip::startle}}) {
        Puppet horse = dressed_as("horse");
        horse.cue.attention = rotated(horse.animation.rotation, {0, 0, ahead});
        horse.cue.health -= 0.5F;
        horse.go(0.1F, 0);
        EXPECT_EQ(horse.animation.clip, clip);
    }
    for (const auto& [before, clip] :
         {std::pair{Action::crouch, Clip::pounce}, {Action::alert, Clip::bite}}) {
        Puppet cat = dressed_as("cat");
        cat.cue.action = before;
        cat.go(0.5F, 0);
        cat.cue.action = Action::bite;
        cat.go(0.1F, 0);
        EXPECT_EQ(cat.animation.clip, clip);
    }
}

TEST(Manners, AHerdDiesInMoreThanOneWayWithItsEyesShut) {
    std::set<Clip> deaths;
    const Animator& animator = costume_named("sheep").animator;
    for (std::uint64_t id = 1; id <= 6; ++id) {
        Puppet puppet(animator);
        puppet.cue = {.id = id, .dead = true};
        puppet.go(0.1F, 0);
        deaths.insert(puppet.animation.clip);
        EXPECT_FLOAT_EQ(puppet.pose[static_cast<std::size_t>(animator.rig().eyelids)].scale, shut_eyelids);
    }
    EXPECT_THAT(deaths, ElementsAre(Clip::death, Clip::collapse));
}

TEST(Manners, AGallopFlexesTheBackOfAllButAStiffBeast) {
    const auto flexion = [](const std::string& id) {
        const Animator& animator = costume_named(id).animator;
        std::vector<Transform> pose(animator.rig().joints.size());
        float most = 0;
        for (const float phase : {0.0F, 0.25F, 0.5F, 0.75F}) {
            EXPECT_TRUE(animator.sample(Clip::run, phase, pose));
            most =
                std::max(most, 2 * std::abs(pose[static_cast<std::size_t>(animator.rig().loins)].rotation.x));
        }
        return most;
    };
    EXPECT_GT(flexion("wolf"), 0.3F);
    EXPECT_GT(flexion("wolf"), 1.5F * flexion("horse"));
    EXPECT_EQ(flexion("hippo"), 0);
}

}  // namespace
}  // namespace veld::test
