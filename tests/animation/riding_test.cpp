// A mount's back moves smoothly and its feet hold, however it is ridden.
#include <algorithm>

#include <gtest/gtest.h>

#include "animation/puppet.h"
#include "support/scene.h"

namespace veld::test {
namespace {

constexpr double thirty_degrees = 0.58;
constexpr float uphill = full_turn / 4;
/// The most by which the seat's move in a frame may differ from the last one's, in metres and in radians, at
/// 60 frames a second. A quarter of the frame may have a quarter of that, which a pop would not keep to.
constexpr double hardest_jolt = 0.025;
constexpr double hardest_twist = 0.025;

/// A puppet that is ridden to its species' limits, and what its rider feels.
class Ride {
public:
    Ride(const Animator& animator, double rise, float yaw, float frames_a_second)
        : puppet(animator, rise), animator_(animator) {
        puppet.cue.yaw = yaw;
        puppet.frame_seconds = 1 / frames_a_second;
        puppet.poser = [this](Puppet& self, std::span<Transform> joints) { pose(self, joints); };
    }

    /// `rein` is a share of the tightest turn to the left.
    void go(float seconds, float speed, float rein = 0) {
        const auto& body = species->body;
        const float frame = puppet.frame_seconds;
        for (int left = nearest(seconds / frame); left > 0; --left) {
            speed_ =
                std::clamp(speed, speed_ - 2 * body.acceleration * frame, speed_ + body.acceleration * frame);
            rein_ = std::clamp(rein, rein_ - 5 * frame, rein_ + 5 * frame);
            puppet.frame(speed_,
                         rein_ * std::min(body.turn_rate, 1.5F * body.acceleration / std::max(speed_, 1.0F)));
        }
    }

    /// Sets off, swerves each way, halts, turns on the spot, and sets off and halts in a turn.
    void go_round(float speed) {
        go(0.3F, 0);
        go(3.5F, speed);
        go(1.5F, speed, 1);
        go(1.5F, speed, -1);
        go(1.8F, 0);
        go(1, 0, 1);
        go(1.2F, speed, -1);
        go(1.2F, 0, 1);
        go(1, 0);
    }

    void expect_comfort() const {
        EXPECT_LT(puppet.slip, 0.01);
        EXPECT_LT(puppet.hover, 0.01);
        // Feet that were never down could not slip.
        EXPECT_GT(puppet.planted / (4 * puppet.seconds), 0.25);
        EXPECT_LT(jolt, hardest_jolt * 60 * puppet.frame_seconds);
        EXPECT_LT(twist, hardest_twist * 60 * puppet.frame_seconds);
    }

    Puppet puppet;
    const Species* species = &species_named("horse");
    bool own_clips = false;  ///< Whether it blends baked clips and locks their feet, as a host would.
    Seat seat;
    float jolt = 0;
    float twist = 0;

private:
    void pose(Puppet& self, std::span<Transform> joints) {
        if (own_clips) {
            must(animator_.sample(self.animation.base, self.phase(self.animation.base), joints));
            must(animator_.lock_feet(self.animation, joints, self.floor()));
        } else {
            must(animator_.pose(self.animation, joints));
        }
        seat = must(animator_.seat(self.animation, joints));
        const Float3 place = offset_between(self.cue.position, seat.position);
        const Float3 up = rotated(seat.rotation, {0, 1, 0});
        if (++frames_ > 2) {
            jolt = std::max(jolt, length(place - places_[0] * 2 + places_[1]));
            twist = std::max(twist, length(up - ups_[0] * 2 + ups_[1]));
        }
        places_ = {place, places_[0]};
        ups_ = {up, ups_[0]};
    }

    const Animator& animator_;
    float speed_ = 0;
    float rein_ = 0;
    int frames_ = 0;
    std::array<Float3, 2> places_{};
    std::array<Float3, 2> ups_{};
};

const scenario::AnimatedModel& mount_named(const std::string& id) {
    return costume_named(id, scenario::Meshes::wanted);
}

void expect_comfort_on_every_slope(const Animator& animator, float speed, float frames_a_second,
                                   const char* id = "horse") {
    for (const auto& [rise, yaw] : {std::pair{0.0, 0.0F},
                                    {thirty_degrees, uphill},
                                    {thirty_degrees, -uphill},
                                    {thirty_degrees, 0.0F}}) {
        SCOPED_TRACE(testing::Message() << speed << " m/s, rise " << rise << ", yaw " << yaw << ", "
                                        << frames_a_second << " frames a second");
        Ride ride(animator, rise, yaw, frames_a_second);
        ride.species = &species_named(id);
        ride.go_round(speed);
        ride.expect_comfort();
    }
}

TEST(Mount, KeepsItsFeetPlantedAndItsSeatSmoothAtEveryGaitOnEverySlope) {
    for (const float speed : {1.5F, 4.0F, 8.0F, 13.0F}) {
        expect_comfort_on_every_slope(mount_named("horse").animator, speed, 60);
        expect_comfort_on_every_slope(mount_named("horse").animator, speed, 240);
    }
}

TEST(Mount, OfAnotherLargeSpeciesDoesSoToo) {
    for (const char* id : {"zebra", "elk", "cow", "bear", "elephant"}) {
        SCOPED_TRACE(id);
        for (const float speed : {1.5F, 4.0F, species_named(id).traits.flee_speed})
            expect_comfort_on_every_slope(mount_named(id).animator, speed, 60, id);
    }
}

TEST(Mount, WithKeyedClipsDoesSoToo) {
    const scenario::AnimatedModel& horse = mount_named("horse");
    Model model = horse.model;
    std::vector<Transform> pose(model.rig.joints.size());
    for (const ClipInfo& info : horse.animator.clips()) {
        if (info.stride == 0) continue;
        KeyedClip& own = model.clips.emplace_back(KeyedClip{info.clip, info.seconds, info.stride});
        for (int key = 0; key <= 60; ++key) {
            must(horse.animator.sample(info.clip, static_cast<float>(key) / 60, pose));
            own.frames.insert(own.frames.end(), pose.begin(), pose.end());
        }
    }
    const Animator animator = must(Animator::create(species_named("horse"), model));
    for (const float speed : {1.5F, 4.0F, 8.0F}) expect_comfort_on_every_slope(animator, speed, 60);
}

TEST(Mount, JumpsAndSwimsWithNoPopInItsSeat) {
    for (const double rise : {0.0, thirty_degrees}) {
        Ride ride(mount_named("horse").animator, rise, uphill, 240);
        ride.go(2, 8);
        for (int frame = 1; frame <= 180; ++frame) {
            ride.puppet.cue.jump_phase = static_cast<float>(frame) / 180;
            ride.go(1.0F / 240, 8);
        }
        EXPECT_EQ(ride.puppet.animation.clip, Clip::jump);
        ride.puppet.cue.jump_phase = 0;
        ride.go(1.5F, 1);
        ride.puppet.cue.swimming = true;
        ride.go(1.5F, 1);
        EXPECT_EQ(ride.puppet.animation.clip, Clip::swim);
        ride.puppet.cue.swimming = false;
        ride.go(1.5F, 1);
        ride.expect_comfort();
    }
}

TEST(Seat, LeansIntoATurnPitchesWithASlopeAndStaysUprightAcrossIt) {
    const auto seat_axis = [](double rise, float yaw, float rein, Float3 axis) {
        Ride ride(mount_named("horse").animator, rise, yaw, 60);
        ride.go(2, 4, rein);
        return rotated(ride.seat.rotation, axis);
    };
    EXPECT_LT(seat_axis(0, 0, 1, {1, 0, 0}).y, -0.25);
    EXPECT_GT(seat_axis(0, 0, -1, {1, 0, 0}).y, 0.25);
    EXPECT_NEAR(seat_axis(thirty_degrees, uphill, 0, {0, 0, 1}).y, 0.5, 0.05);
    EXPECT_NEAR(seat_axis(thirty_degrees, uphill, 0, {0, 0, 1}).x, 0.866, 0.05);
    EXPECT_NEAR(seat_axis(thirty_degrees, 0, 0, {1, 0, 0}).y, 0, 0.12);
}

TEST(Seat, FollowsAHostsOwnPoseOfARigWithNoMesh) {
    const Model bare{.rig = mount_named("horse").model.rig};
    const Animator animator = must(Animator::create(species_named("horse"), bare, {.fixed_strides = true}));
    Ride own(animator, 0, 0, 60);
    own.own_clips = true;
    own.go(2, 1.5F);
    Ride skinned(mount_named("horse").animator, 0, 0, 60);
    skinned.go(2, 1.5F);
    EXPECT_LT(distance(own.seat.position, skinned.seat.position), 0.1);
    EXPECT_NEAR(own.seat.half_width, skinned.seat.half_width, 0.1);

    std::vector<Transform> joints(bare.rig.joints.size());
    must(animator.pose(own.puppet.animation, joints));
    const double before = must(animator.seat(own.puppet.animation, joints)).position.y;
    joints[static_cast<std::size_t>(bare.rig.body)].translation.y += 0.5F;
    EXPECT_NEAR(must(animator.seat(own.puppet.animation, joints)).position.y, before + 0.5, 1e-4);
}

TEST(Seat, IsRefusedForTooFewJointsOrAnUprightBody) {
    const std::vector<Transform> joints(most_joints);
    EXPECT_FALSE(mount_named("horse").animator.seat({}, std::span(joints).first(3)));
    EXPECT_FALSE(costume_named("soldier").animator.seat({}, joints));
}

}  // namespace
}  // namespace veld::test
