// What a crowd draws, and that it does so smoothly.
#include "veld/crowd.h"

#include <map>
#include <set>

#include <gtest/gtest.h>

#include "anatomy/geometry.h"
#include "support/scene.h"

namespace veld::test {
namespace {

constexpr double frame_seconds = 1.0 / 60;

/// A world that is watched.
class Watched {
public:
    explicit Watched(const std::string& animals)
        : map(map_of(R"({"size": [400, 400], "animals": [)" + animals + "]}")),
          world(must(World::create(map))),
          crowd(map) {}

    void frame() {
        must(world.advance(frame_seconds));
        must(crowd.update(world, nullptr, camera, frame_seconds));
    }

    /// Calls `visit(batch, instance)`.
    void each(const auto& visit) const {
        for (const CrowdBatch& batch : crowd.batches()) {
            for (const CrowdInstance& instance : batch.instances) visit(batch, instance);
        }
    }

    [[nodiscard]] std::map<std::uint64_t, CrowdInstance> drawn() const {
        std::map<std::uint64_t, CrowdInstance> found;
        each([&](const CrowdBatch& /*batch*/, const CrowdInstance& instance) {
            found[instance.id] = instance;
        });
        return found;
    }

    Map map;
    World world;
    Crowd crowd;
    CrowdCamera camera{.position = {200, 1.7, 185}};
};

/// Where a point of the model at rest is drawn, if it goes with one joint.
Float3 drawn_at(const CrowdBatch& batch, const CrowdInstance& instance, std::size_t joint, Float3 point) {
    return transform_point({instance.rotation, instance.position, instance.scale},
                           transform_point(batch.pose_of(instance)[joint], point));
}

Float3 head_of(const CrowdBatch& batch, const CrowdInstance& deer) {
    return drawn_at(batch, deer, static_cast<std::size_t>(batch.model->rig.head), {0, 1.2F, 0.6F});
}

TEST(Crowd, DrawsAllThatAreInViewAndFewThatAreNot) {
    Watched scene(R"({"species": "sheep", "x": 200, "z": 200, "count": 600, "radius": 150})");
    scene.camera.range = 100;
    for (int turn = 0; turn < 12; ++turn) {
        const Float3 ahead{std::sin(0.6F * static_cast<float>(turn)), 0,
                           std::cos(0.6F * static_cast<float>(turn))};
        scene.camera.forward = ahead;
        scene.frame();
        const auto drawn = scene.drawn();
        EXPECT_GT(drawn.size(), 20);
        for (const Animal& animal : scene.world.animals()) {
            const Float3 offset = offset_between(scene.camera.position, animal.smooth_position);
            const float outside =
                std::abs(cross(ahead, offset).y) - dot(offset, ahead) * std::tan(0.5F) * 16 / 9;
            if (outside < 0 && length(offset) < 95 && length(offset) > 5) {
                EXPECT_TRUE(drawn.contains(animal.id));
            } else if (outside > 8 || length(offset) > 105) {
                EXPECT_FALSE(drawn.contains(animal.id));
            }
        }
    }
}

TEST(Crowd, ChangesNoResult) {
    const std::string animals =
        R"({"species": "sheep", "x": 200, "z": 200, "count": 9}, {"species": "wolf", "x": 215, "z": 200})";
    Watched watched(animals);
    Watched unseen(animals);
    for (int frame = 0; frame < 900; ++frame) {
        watched.frame();
        must(unseen.world.advance(frame_seconds));
    }
    EXPECT_EQ(watched.world.hash(), unseen.world.hash());
}

TEST(Crowd, NothingPopsAsTheCameraComesAndGoes) {
    Watched scene(R"({"species": "deer", "x": 200, "z": 200, "count": 12, "radius": 10})");
    Crowd finest(scene.map);
    must(finest.set_settings({.full_pixels = 0, .near_pixels = 0}));
    std::map<std::uint64_t, Float3> errors;
    std::map<std::uint64_t, float> fullness;
    std::set<std::pair<bool, Detail>> tiers;
    float farthest = 0;
    for (int frame = 0; frame < 2400; ++frame) {
        scene.camera.position.z = 80 + 70 * std::cos(frame / 100.0) + 15;
        scene.frame();
        must(finest.update(scene.world, nullptr, scene.camera, frame_seconds));
        std::map<std::uint64_t, Float3> heads;
        for (const CrowdBatch& batch : finest.batches()) {
            for (const CrowdInstance& instance : batch.instances)
                heads[instance.id] = head_of(batch, instance);
        }
        std::map<std::uint64_t, float> shares;
        std::map<std::uint64_t, float> full;
        scene.each([&](const CrowdBatch& batch, const CrowdInstance& instance) {
            const Float3 at = head_of(batch, instance) - heads[instance.id];
            const float moved =
                length(at - std::exchange(errors.try_emplace(instance.id, at).first->second, at));
            const float distance = length(offset_between(scene.camera.position, {}) + instance.position);
            farthest = std::max(farthest, moved / distance * 1080);
            shares[instance.id] += instance.dither_to - instance.dither_from;
            full[instance.id] += batch.detail == Detail::full ? instance.dither_to : 0;
            tiers.emplace(instance.animated, batch.detail);
        });
        for (const auto& [id, share] : shares) {
            EXPECT_NEAR(share, 1, 1e-5) << "its two meshes share the pixels";
            EXPECT_NEAR(std::exchange(fullness.try_emplace(id, full[id]).first->second, full[id]), full[id],
                        0.07);
        }
    }
    EXPECT_EQ(tiers.size(), 3);
    EXPECT_LT(farthest, 3)
        << "pixels that a head has moved in a frame, against a crowd with no levels of detail";
}

TEST(Crowd, KeepsNearFeetPlantedAndTellsOfEachStep) {
    Watched scene(R"({"species": "deer", "x": 200, "z": 200})");
    const Animal deer = *scene.world.animals().begin();
    must(scene.world.give_order(deer.handle, {.kind = OrderKind::go, .position = {200, 0, 230}}));
    std::array<std::optional<Float3>, 4> landings;
    float slide = 0;
    std::size_t steps = 0;
    must(scene.world.advance(0.1));  // Its first tick is a jump from nowhere.

    for (int frame = 0; frame < 900; ++frame) {
        scene.frame();
        steps += scene.crowd.footsteps().size();
        const CrowdBatch& batch = scene.crowd.batches().front();
        for (std::size_t leg = 0; leg < landings.size(); ++leg) {
            const RigLeg& rig = batch.model->rig.legs[leg];
            const Float3 toe =
                drawn_at(batch, batch.instances[0], static_cast<std::size_t>(rig.foot), rig.toe);
            const bool planted = scene.crowd.animation(deer.id)->feet[leg].planted;
            landings[leg] = planted ? std::optional(landings[leg].value_or(toe)) : std::nullopt;
            slide = std::max(slide, length(toe - landings[leg].value_or(toe)));
        }
    }
    EXPECT_LT(slide, 0.01);
    EXPECT_GT(steps, 40);
}

TEST(Crowd, KeepsAnAnimalsLookThroughDeath) {
    Watched scene(R"({"species": "deer", "x": 200, "z": 200, "count": 8})");
    scene.frame();
    const auto living = scene.drawn();
    for (const auto& [id, instance] : living)
        must(scene.world.hurt(scene.world.find_animal(id), {.amount = 1e6}));
    for (int frame = 0; frame < 180; ++frame) {
        scene.frame();
        ASSERT_EQ(scene.drawn().size(), 8);
    }
    for (const auto& [id, carcass] : scene.drawn()) {
        EXPECT_EQ(stand_in_for(carcass.clip), Clip::death);
        EXPECT_EQ(carcass.scale, living.at(id).scale);
        EXPECT_EQ(carcass.palette, living.at(id).palette);
    }
}

TEST(Crowd, GivesAnimatorsToTheLargestFew) {
    Watched scene(R"({"species": "sheep", "x": 200, "z": 205, "count": 60, "radius": 10})");
    must(scene.crowd.set_settings({.most_near = 5}));
    for (int frame = 0; frame < 120; ++frame) scene.frame();
    std::multimap<float, bool> by_distance;
    for (const auto& [id, instance] : scene.drawn())
        by_distance.emplace(instance.position.z, instance.animated);
    EXPECT_EQ(std::ranges::count_if(by_distance, [](const auto& each) { return each.second; }), 5);
    EXPECT_TRUE(by_distance.begin()->second);
    EXPECT_FALSE(by_distance.rbegin()->second);
}

TEST(Replication, AClientDrawsTheServersAnimalsThroughLostPackets) {
    Watched server(R"({"species": "sheep", "x": 200, "z": 200, "count": 100, "radius": 15})");
    CuePlayback playback;
    Crowd client(server.map);
    std::map<std::uint64_t, std::vector<Vec3>> paths;
    double worst = 0;
    for (int frame = 0; frame < 600; ++frame) {
        if (frame == 200) must(server.world.make_noise({200, 0, 190}, 50));
        server.frame();
        for (const Animal& animal : server.world.animals())
            paths[animal.id].push_back(animal.smooth_position);
        // Ten times a second, of which every fifth is lost.
        if (frame % 6 == 0 && frame % 30 != 24) {
            const std::string packets = must(pack_cues(server.world, nullptr, {200, 200}, 150));
            EXPECT_LT(packets.size(), 100 * 50);
            for (std::size_t at = 0; at < packets.size(); at += cue_packet_bytes)
                must(playback.receive(std::string_view(packets).substr(at, cue_packet_bytes)));
        }
        must(playback.advance(frame_seconds));
        must(client.update(playback.cues(), server.camera, frame_seconds));
        if (frame < 60) continue;
        ASSERT_EQ(playback.cues().size(), 100);
        for (const Cue& cue : playback.cues())
            worst =
                std::max(worst, distance(cue.position, paths[cue.id][static_cast<std::size_t>(frame - 15)]));
    }
    EXPECT_LT(worst, 0.35) << "metres from where it was a quarter of a second ago";
    EXPECT_FALSE(client.batches().empty());
    must(playback.advance(2));
    EXPECT_TRUE(playback.cues().empty());
}

TEST(Replication, DamagedPacketsAreRefusedOrHarmless) {
    Watched server(R"({"species": "sheep", "x": 200, "z": 200, "count": 3})");
    const std::string packet = must(pack_cues(server.world, nullptr, {200, 200}, 50));
    for (std::size_t at = 1; at < packet.size(); ++at) {
        CuePlayback playback;
        EXPECT_FALSE(playback.receive(packet.substr(0, at)));
        std::string altered = packet;
        altered[at] = '\xff';
        if (!playback.receive(altered)) continue;
        must(playback.advance(0.3));
        const Status drawn = server.crowd.update(playback.cues(), server.camera, 0.3);
        EXPECT_TRUE(drawn || drawn.error().code == ErrorCode::mismatch) << at;
    }
}

}  // namespace
}  // namespace veld::test
