// A rider's seat lies on the very skin that a crowd draws.
#include <gtest/gtest.h>

#include "anatomy/geometry.h"
#include "support/scene.h"
#include "veld/authoring.h"
#include "veld/crowd.h"
#ifdef VELD_HAS_GLTF
#include "veld/gltf.h"
#include "veld/rigging.h"
#endif

namespace veld::test {
namespace {

constexpr CrowdSettings all_near{.full_pixels = 0, .near_pixels = 0};
constexpr CrowdSettings all_far{.full_pixels = 1e6F, .near_pixels = 1e6F};

/// One animal on a slope of 30°, far from the world's origin, with a camera behind it.
class Followed {
public:
    Followed(const Map& map, const std::string& id, ModelLoader loader = nullptr) : crowd(map, loader) {
        cue.species = static_cast<std::uint16_t>(map.find_species(id) - map.species.data());
    }

    void go(int frames, float speed, float turning = 0) {
        constexpr float seconds = 1.0F / 60;
        const Floor slope{[](const void* /*user*/, Vec3 near) { return 0.58 * near.x; }};
        for (; frames > 0; --frames) {
            cue.yaw += turning * seconds;
            const Vec2 place = from_above(cue.position) + widened(facing(cue.yaw) * (speed * seconds));
            cue.position = at_height(place, slope.height(nullptr, at_height(place, 0)));
            const Vec3 eye = beside(cue.position, Float3{0, 1, -8} * cue.scale);
            must(crowd.update({&cue, 1}, {.position = eye, .origin = eye}, seconds, slope));
        }
    }

    [[nodiscard]] Seat seat() const { return crowd.seat(cue.id).value_or(Seat()); }

    /// A ray that comes down on the seat meets the skin there.
    void expect_seat_on_skin() const {
        const Seat found = seat();
        const Float3 up = rotated(found.rotation, {0, 1, 0});
        const float above = 0.4F * found.half_width;
        // A hair to one side, since a ray down the very seam of the back can pass between two triangles.
        const Float3 aside = rotated(found.rotation, {1e-4F * cue.scale, 0, 0});
        const auto hit =
            crowd.cast_ray(beside(found.position, up * above + aside), beside({}, -up), 2 * above);
        EXPECT_NEAR(hit ? hit->distance : 1e3, above, 0.002 * cue.scale);
    }

    void expect_seat_on_skin_in_every_motion() {
        for (const float speed : {0.0F, 1.5F, 4.0F, 13.0F}) {
            SCOPED_TRACE(speed);
            for (int look = 0; look < 4; ++look) {
                go(11, speed, 0.7F);
                expect_seat_on_skin();
            }
        }
        for (const float phase : {0.2F, 0.5F, 0.9F, 0.0F}) {
            cue.jump_phase = phase;
            cue.swimming = phase == 0;
            go(15, 4);
            expect_seat_on_skin();
        }
        cue.swimming = false;
    }

    Crowd crowd;
    Cue cue{.id = 7, .position = {50'000, 0, 50'000}};
};

Map map_with(const std::string& id) {
    return map_of(R"({"size": [100, 100], "animals": [{"species": ")" + id + R"(", "x": 50, "z": 50}]})");
}

TEST(Seat, LiesOnTheDrawnSkinInEveryMotionNearAndFar) {
    for (const char* id : {"horse", "elk", "bear", "elephant", "giraffe", "crocodile", "chicken"}) {
        SCOPED_TRACE(id);
        Followed mount(map_with(id), id);
        for (const CrowdSettings& settings : {all_near, all_far}) {
            must(mount.crowd.set_settings(settings));
            mount.expect_seat_on_skin_in_every_motion();
        }
    }
}

TEST(Seat, IsBehindTheWithersOfEveryFormAtEveryScale) {
    Followed horse(map_with("horse"), "horse");
    for (const auto& [form, scale] :
         {std::pair{BodyForm::female, 1.0F}, {BodyForm::male, 2.0F}, {BodyForm::young, 0.5F}}) {
        horse.cue.form = form;
        horse.cue.scale = scale;
        horse.go(30, 0);
        horse.expect_seat_on_skin();
        const Model& model = *must(horse.crowd.model(horse.cue.species, form));
        const Animation& animation = *horse.crowd.animation(horse.cue.id);
        const Float3 ahead = rotated(animation.rotation, {0, 0, 1});
        const float along = dot(offset_between(animation.position, horse.seat().position), ahead) / scale;
        const auto shoulder = static_cast<std::size_t>(model.rig.legs[0].upper);
        EXPECT_GT(along, 0);
        EXPECT_LT(along, rest_pose(model.rig)[shoulder].translation.z / 2);

        float flank = 0;
        for (const Vertex& vertex : model.full.vertices) {
            if (std::abs(vertex.position.z - along) < 0.08F) flank = std::max(flank, vertex.position.x);
        }
        EXPECT_NEAR(horse.seat().half_width / scale, flank, 0.03);
    }
}

TEST(Seat, KeepsOffADorsalFin) {
    Followed shark(map_with("shark"), "shark");
    shark.go(1, 0);
    EXPECT_LT(shark.seat().position.y - shark.cue.position.y, 1.5 * shark.seat().half_width);
}

TEST(Seat, InACrowdIsTheAnimatorsOwn) {
    const Map map = map_with("horse");
    Followed horse(map, "horse");
    horse.go(100, 8, 1);
    const Animator animator =
        must(Animator::create(*map.find_species("horse"), *must(horse.crowd.model(horse.cue.species))));
    std::vector<Transform> joints(animator.rig().joints.size());
    must(horse.crowd.pose(horse.cue.id, joints));
    const Seat own = must(animator.seat(*horse.crowd.animation(horse.cue.id), joints));
    EXPECT_LT(distance(own.position, horse.seat().position), 1e-4);
    EXPECT_LT(length(rotated(own.rotation, {1, 1, 1}) - rotated(horse.seat().rotation, {1, 1, 1})), 1e-4);
}

TEST(Seat, DoesNotPopAsTheDetailChanges) {
    Followed horse(map_with("horse"), "horse");
    for (const float speed : {0.0F, 1.5F, 4.0F, 8.0F, 13.0F}) {
        horse.go(90, speed);
        std::array<Float3, 3> places{};
        int animated = 0;
        std::array<float, 2> jolts{};  // With a fixed pose among the three, and with none.
        for (int frame = 0; frame < 160; ++frame) {
            const bool near = frame / 40 % 2 == 1;
            must(horse.crowd.set_settings(near ? all_near : all_far));
            horse.go(1, speed);
            places = {offset_between(horse.cue.position, horse.seat().position), places[0], places[1]};
            animated = horse.crowd.animation(horse.cue.id) != nullptr ? animated + 1 : 0;
            float& jolt = jolts[animated >= 3 ? 1 : 0];
            if (frame >= 2) jolt = std::max(jolt, length(places[0] - places[1] * 2 + places[2]));
            if (frame % 40 == 39) {
                EXPECT_EQ(animated > 0, near);
            }
        }
        EXPECT_LT(jolts[1], 0.03) << speed;
        // The far body steps from one fixed pose to the next. This is under half a pixel of the largest far
        // horse.
        EXPECT_LT(jolts[0], 0.05) << speed;
    }
}

TEST(Seat, IsOfItsOwnAnimalAndOnlyWhileThatIsDrawn) {
    Followed horses(map_with("horse"), "horse");
    std::vector<Cue> cues;
    for (const double z : {200.0, 5.0, -50.0, 280.0, 10.0, 100.0})
        cues.push_back({.id = cues.size() + 1, .position = {0, 0, z}, .species = horses.cue.species});
    must(horses.crowd.update(cues, {}, 0.1));
    for (const Cue& cue : cues) {
        const std::optional<Seat> seat = horses.crowd.seat(cue.id);
        EXPECT_EQ(seat.has_value(), cue.position.z > 0);
        EXPECT_NEAR(seat ? seat->position.z : cue.position.z, cue.position.z, 0.5);
    }
    horses.crowd.clear();
    EXPECT_FALSE(horses.crowd.seat(2));
}

#ifdef VELD_HAS_GLTF
TEST(Seat, LiesOnTheSkinOfAnImportedModel) {
    for (const std::string name : {"quaternius/Horse", "quaternius/Cow", "Fox", "kenney/animal-dog"}) {
        SCOPED_TRACE(name);
        const std::string path = real_input("models/" + name + ".glb");
        if (path.empty()) GTEST_SKIP() << "the models are not beside the checkout";
        const std::string species =
            must(write_rigged_species(must(rig_model(path, {.like = "horse"})), path));
        Followed mount(map_of(R"({"size": [100, 100], "species": {"worn": )" + species + "}}"), "worn",
                       load_model);
        must(mount.crowd.set_settings(all_near));
        mount.expect_seat_on_skin_in_every_motion();
    }
}
#endif

}  // namespace
}  // namespace veld::test
