// Gaits: feet that hold, the order in which they fall, and the speed that drives them.
#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "animation/puppet.h"
#include "support/scene.h"

namespace veld::test {
namespace {

using ::testing::ElementsAre;

constexpr double steep = 0.364;  // 20°.
constexpr std::array walkers{"sheep", "wolf",      "deer",   "zebra",   "lion",
                             "hippo", "automaton", "rabbit", "chicken", "soldier"};
constexpr std::array trotters{"sheep", "wolf", "deer", "zebra", "lion", "hippo", "automaton"};

/// Sets off, speeds up to the top through bends, stops dead, and turns on the spot.
void put_through_its_paces(Puppet& puppet, const Species& species) {
    const float top = species.traits.flee_speed;
    puppet.go(0.3F, 0);
    for (int frame = 0; frame < nearest(5 / puppet.frame_seconds); ++frame) {
        const float time = static_cast<float>(frame) * puppet.frame_seconds;
        puppet.frame(top * square(time / 5), static_cast<float>(sine(1.5 * time)));
    }
    puppet.go(1, top, 0.5F * species.body.turn_rate);
    puppet.go(0.8F, 0);
    puppet.go(1, 0, species.body.turn_rate);
    puppet.go(0.6F, top);
    puppet.go(1.5F, species.traits.move_speed, -1);
}

void expect_feet_to_hold(const char* id, double rise, float scale, float frame_seconds) {
    SCOPED_TRACE(std::string(id) + " at rise " + std::to_string(rise) + ", scale " + std::to_string(scale));
    const Animator& animator = costume_named(id).animator;
    Puppet puppet(animator, rise);
    puppet.cue.scale = scale;
    puppet.frame_seconds = frame_seconds;
    put_through_its_paces(puppet, species_named(id));
    EXPECT_LT(puppet.slip, 0.01);
    EXPECT_LT(puppet.hover, 0.01);
    EXPECT_LT(puppet.stretch, 1e-3);
    // Feet that were never down could not slip.
    EXPECT_GT(puppet.planted / (puppet.seconds * static_cast<double>(animator.rig().legs.size())), 0.25);
}

TEST(Feet, SlipUnderACentimetreAtAnySpeedSlopeSizeAndFrameRate) {
    for (const char* id : walkers) {
        expect_feet_to_hold(id, 0, 1, 1.0F / 144);
        expect_feet_to_hold(id, steep, 1, 1.0F / 30);
        expect_feet_to_hold(id, -steep, 0.5F, 1.0F / 60);
        expect_feet_to_hold(id, steep, 2, 1.0F / 60);
    }
}

TEST(Feet, ComeToRestUnderAnAnimalThatStops) {
    for (const char* id : walkers) {
        const Animator& animator = costume_named(id).animator;
        Puppet puppet(animator);
        puppet.go(1.13F, species_named(id).traits.flee_speed);
        puppet.go(2.5F, 0);
        const std::size_t steps = puppet.footfalls.size();
        puppet.go(2, 0);
        EXPECT_EQ(puppet.footfalls.size(), steps) << id;
        for (std::size_t leg = 0; leg < animator.rig().legs.size(); ++leg) {
            EXPECT_TRUE(puppet.animation.feet[leg].planted) << id;
            EXPECT_LT(length(toe_in(animator.rig(), puppet.pose, leg) - animator.rig().legs[leg].toe),
                      0.15 * species_named(id).passability.height)
                << id;
        }
    }
}

const ClipInfo& info_of(const Animator& animator, Clip clip) {
    return *std::ranges::find(animator.clips(), clip, &ClipInfo::clip);
}

/// The legs in the order that they land, from the hind left.
std::vector<std::size_t> footfalls_in(const char* id, Clip clip) {
    const Animator& animator = costume_named(id).animator;
    Puppet puppet(animator);
    puppet.frame_seconds = 1.0F / 240;
    puppet.cue.mood = clip == Clip::stalk ? Mood::stalking : Mood::calm;
    puppet.go(3, info_of(animator, clip).speed);
    EXPECT_EQ(puppet.animation.clip, clip);
    puppet.footfalls.clear();
    puppet.go(10 * info_of(animator, clip).seconds, info_of(animator, clip).speed);
    EXPECT_NEAR(puppet.footfalls.size(), 40, 1) << "travel in a cycle is the stride";
    const auto first = std::ranges::find(puppet.footfalls, 2);
    return {first, first + 4};
}

TEST(Gait, WalksAndStalksInLateralSequenceAndGallopsTransversely) {
    enum Legs : std::uint8_t { fore_left, fore_right, hind_left, hind_right };
    for (const char* id : {"sheep", "wolf", "zebra"}) {
        EXPECT_THAT(footfalls_in(id, Clip::walk), ElementsAre(hind_left, fore_left, hind_right, fore_right));
        EXPECT_THAT(footfalls_in(id, Clip::stalk), ElementsAre(hind_left, fore_left, hind_right, fore_right));
        EXPECT_THAT(footfalls_in(id, Clip::run), ElementsAre(hind_left, hind_right, fore_left, fore_right));
    }
}

TEST(Gait, TrotsOnDiagonalPairs) {
    const Animator& animator = costume_named("wolf").animator;
    Puppet puppet(animator);
    puppet.go(3, info_of(animator, Clip::trot).speed);
    puppet.go(2, info_of(animator, Clip::trot).speed, 0, [&] {
        const std::array<Foot, most_legs>& feet = puppet.animation.feet;
        EXPECT_EQ(feet[0].planted, feet[3].planted);
        EXPECT_EQ(feet[1].planted, feet[2].planted);
        EXPECT_FALSE(feet[0].planted && feet[1].planted);
    });
}

struct Change {
    Clip clip;
    float speed;
};

std::vector<Change> changes_in_a_ramp(const char* id, float scale) {
    Puppet puppet(costume_named(id).animator);
    puppet.cue.scale = scale;
    std::vector<Change> changes{{Clip::idle, 0}};
    for (int frame = 0; frame < 1260; ++frame) {
        const float share = std::max(0.0F, 1 - std::abs(static_cast<float>(frame) / 600 - 1));
        // A speed that wavers must not make the gait flicker.
        puppet.frame(species_named(id).traits.flee_speed * share * (frame % 14 < 7 ? 1.08F : 0.92F));
        if (puppet.animation.clip != changes.back().clip)
            changes.push_back({puppet.animation.clip, puppet.animation.speed});
    }
    return changes;
}

TEST(Gait, EachOccursOnceEachWayInASpeedRampWithHysteresis) {
    for (const char* id : trotters) {
        for (const float scale : {0.5F, 1.0F, 2.0F}) {
            const std::vector<Change> changes = changes_in_a_ramp(id, scale);
            std::vector<Clip> clips(changes.size());
            std::ranges::transform(changes, clips.begin(), &Change::clip);
            ASSERT_THAT(clips, ElementsAre(Clip::idle, Clip::walk, Clip::trot, Clip::run, Clip::trot,
                                           Clip::walk, Clip::idle))
                << id;
            for (std::size_t up = 1; up <= 3; ++up)
                EXPECT_LT(changes[7 - up].speed, 0.85 * changes[up].speed) << id;
        }
    }
}

TEST(Gait, IsChosenByTheFroudeNumber) {
    const float small = changes_in_a_ramp("zebra", 0.5F)[2].speed;
    EXPECT_NEAR(changes_in_a_ramp("zebra", 2)[2].speed / small, 2, 0.15);
}

TEST(Gait, KeepsItsCadenceAsTheGameAgesAndAfterABite) {
    const auto cycles_in_a_second = [](Puppet& puppet) {
        float cycles = 0;
        float last = puppet.phase(Clip::trot);
        puppet.go(1, 2.2F, 0, [&] {
            const float step = puppet.phase(Clip::trot) - std::exchange(last, puppet.phase(Clip::trot));
            cycles += step - std::floor(step);
        });
        return cycles;
    };
    const Animator& animator = costume_named("wolf").animator;
    Puppet puppet(animator);
    puppet.go(2, 2.2F);
    const float young = cycles_in_a_second(puppet);
    for (int second = 0; second < 36'000; ++second) {
        puppet.cue.position.z += 2.2;
        must(animator.advance(puppet.animation, puppet.cue, 1));
    }
    EXPECT_NEAR(cycles_in_a_second(puppet), young, 0.002);
    puppet.cue.action = Action::bite;
    puppet.go(1.08F, 0);
    puppet.cue.action = Action::travel;
    EXPECT_LE(cycles_in_a_second(puppet), young);
    EXPECT_NEAR(cycles_in_a_second(puppet), young, 0.002);
}

TEST(Gait, InPlaceSweepsAPlantedToeBackAtTheClipsSpeed) {
    for (const char* id : walkers) {
        const Animator& animator = costume_named(id).animator;
        for (const ClipInfo& info : animator.clips()) {
            if (info.stride == 0) continue;
            EXPECT_NEAR(info.stride, info.speed * info.seconds, 1e-4);
            constexpr int samples = 200;
            const std::size_t sound = info.clip == Clip::limp ? 1 : 0;
            int down = 0;
            Float3 last = toe_in(animator.rig(), sampled(animator, info.clip, 0), sound);
            for (int i = 1; i <= samples; ++i) {
                const Float3 toe = toe_in(
                    animator.rig(), sampled(animator, info.clip, static_cast<float>(i) / samples), sound);
                if (std::max(toe.y, last.y) < 1e-5F &&
                    std::abs(last.z - toe.z - info.stride / samples) < 0.02 * info.stride / samples)
                    ++down;
                last = toe;
            }
            EXPECT_NEAR(static_cast<float>(down) / samples, info.stance, 0.02)
                << id << " " << name_of(info.clip);
        }
    }
}

TEST(Gait, TakesItsStrideAndStanceFromTheLook) {
    Species sheep = species_named("sheep");
    sheep.look.gaits.walk = {.stride = 0.5F, .stance = 0.7F};
    const Animator animator =
        must(Animator::create(sheep, costume_named("sheep").model, {.fixed_strides = true}));
    EXPECT_FLOAT_EQ(info_of(animator, Clip::walk).stance, 0.7F);
    Puppet puppet(animator);
    puppet.go(2, 0.4F);
    puppet.footfalls.clear();
    puppet.go(12.5F, 0.4F);
    EXPECT_NEAR(puppet.footfalls.size(), 40, 1);
}

TEST(Body, LeansIntoATurnAndStaysUprightAcrossASlope) {
    const auto left_side_of = [](double rise, float turning) {
        const Animator& animator = costume_named("wolf").animator;
        Puppet puppet(animator, rise);
        puppet.go(2, 4.5F, turning);
        const Quaternion body = puppet.pose[static_cast<std::size_t>(animator.rig().body)].rotation;
        return rotated(puppet.animation.rotation * body, {1, 0, 0}).y;
    };
    EXPECT_LT(left_side_of(0, 1.2F), -0.2);
    EXPECT_GT(left_side_of(0, -1.2F), 0.2);
    EXPECT_NEAR(left_side_of(steep, 0), 0, 0.08);
}

TEST(Flier, FlapsToClimbGlidesToDescendAndLandsOnItsFeet) {
    Puppet hawk(costume_named("hawk").animator);
    hawk.cue.airborne = true;
    const auto clips_while = [&](double climb) {
        std::set<Clip> clips;
        hawk.go(1, 7, 0, [&] { hawk.cue.position.y += climb * hawk.frame_seconds; });
        hawk.go(8, 7, 0, [&] {
            hawk.cue.position.y += climb * hawk.frame_seconds;
            clips.insert(hawk.animation.clip);
        });
        return clips;
    };
    EXPECT_THAT(clips_while(3), ElementsAre(Clip::flap));
    EXPECT_THAT(clips_while(0), ElementsAre(Clip::flap, Clip::glide));
    EXPECT_THAT(clips_while(-3), ElementsAre(Clip::glide));
    hawk.cue.airborne = false;
    hawk.cue.action = Action::graze;
    hawk.go(2, 0);
    EXPECT_EQ(hawk.animation.clip, Clip::peck);
    EXPECT_TRUE(hawk.animation.feet[0].planted && hawk.animation.feet[1].planted);
}

}  // namespace
}  // namespace veld::test
