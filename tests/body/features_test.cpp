// What makes a sheep a sheep and a wolf a wolf, measured on their meshes.
#include <gtest/gtest.h>

#include "body/meshes.h"

namespace veld::test {
namespace {

class Specimen {
public:
    explicit Specimen(const std::string& id, const std::string& parts = "")
        : model(model_from(R"({"extends": ")" + id + R"(", "look": {"parts": {)" + parts + "}}}")),
          rig(model.rig) {}

    /// The triangles of one role, or of any, that a joint moves most, or any.
    [[nodiscard]] Mesh part(const std::string& role, JointIndex joint = no_joint,
                            Mesh Model::* mesh = &Model::full) const {
        return triangles_where(model.*mesh, [&](const Vertex& vertex) {
            return (role.empty() || model.roles[vertex.role].name == role) &&
                   (joint == no_joint || vertex.joints[0] == joint);
        });
    }

    [[nodiscard]] Float3 place(JointIndex joint) const {
        return rest_pose(rig)[static_cast<std::size_t>(joint)].translation;
    }

    /// Of the trunk, `share` of the way from the shoulders to the hips.
    [[nodiscard]] Extent girth(float share) const {
        const float z = mix(place(rig.legs[0].upper).z, place(rig.legs[2].upper).z, share);
        return extent_of(triangles_where(model.full, [&](const Vertex& vertex) {
            return std::abs(vertex.position.z - z) < 0.03F &&
                   (vertex.joints[0] == rig.body || vertex.joints[0] == rig.loins ||
                    vertex.joints[0] == rig.neck_base || vertex.joints[0] == rig.legs[2].upper);
        }));
    }

    /// Red, green and blue.
    [[nodiscard]] Float3 colour(const std::string& coat, const std::string& role) const {
        const auto palette = std::ranges::find(model.palettes, coat, &Palette::name) - model.palettes.begin();
        const auto index = std::ranges::find(model.roles, role, &ColourRole::name) - model.roles.begin();
        const std::uint32_t value =
            model.palettes.at(static_cast<std::size_t>(palette)).colours.at(static_cast<std::size_t>(index));
        return {static_cast<float>(value >> 16U), static_cast<float>((value >> 8U) & 255U),
                static_cast<float>(value & 255U)};
    }

    /// How often the line of its back rises and falls again, between its hips and its shoulders.
    [[nodiscard]] int humps(const Mesh& mesh) const {
        Extent box = extent_of(mesh);
        box.low = {0, place(rig.body).y, place(rig.legs[2].upper).z - 0.1F};
        box.high.z = place(rig.legs[0].upper).z;
        const Shadow shadow = shadow_of(mesh, box, &Float3::y, &Float3::z);
        int count = 0;
        std::size_t last = 0;
        bool rising = false;
        for (std::size_t row = 0; row < shadow_side; ++row) {
            const std::size_t height =
                ((shadow >> (row * shadow_side)) << (shadow.size() - shadow_side)).count();
            count += rising && height < last ? 1 : 0;
            rising = height == last ? rising : height > last;
            last = height;
        }
        return count;
    }

    Model model;
    const Rig& rig;
};

TEST(SheepBody, WearsWoolInClumpsWithASkirtAndACap) {
    const Specimen sheep("sheep");
    const Specimen shorn("sheep", R"("fleece": 0)");
    EXPECT_LE(shorn.humps(shorn.model.full), 2);
    EXPECT_GE(sheep.humps(sheep.model.full), 4);
    EXPECT_GE(sheep.humps(sheep.model.minimal), 4);
    EXPECT_GT(sheep.girth(0.5F).high.x, shorn.girth(0.5F).high.x + 0.03F);
    EXPECT_LT(sheep.girth(0.5F).low.y, shorn.girth(0.5F).low.y - 0.02F);
    EXPECT_GT(extent_of(sheep.part("coat", sheep.rig.head)).high.y,
              extent_of(sheep.part("face", sheep.rig.head)).high.y);
}

TEST(SheepBody, HasADarkFaceAndLegsClovenHoovesEarsAndEyes) {
    const Specimen sheep("sheep");
    for (const char* role : {"face", "legs"})
        EXPECT_LT(sheep.colour("white", role).y, sheep.colour("white", "coat").y / 3);
    for (const RigLeg& leg : sheep.rig.legs) {
        EXPECT_GT(triangles_in(sheep.part("legs", leg.foot)), 0U);
        const std::vector<Mesh> toes = pieces_of(sheep.part("feet", leg.foot));
        ASSERT_EQ(toes.size(), 2U);
        EXPECT_GT(std::abs(extent_of(toes[0]).low.x - extent_of(toes[1]).low.x), 0.02F);
    }
    for (const JointIndex ear : sheep.rig.ears) EXPECT_GT(triangles_in(sheep.part("ear", ear)), 0U);
    EXPECT_EQ(pieces_of(sheep.part("eye")).size(), 2U);
    EXPECT_EQ(triangles_in(sheep.part("eye", no_joint, &Model::minimal)), 0U);
}

TEST(SheepBody, ComesBrownAndBlackWithAFaceToMatch) {
    const Specimen sheep("sheep");
    for (const char* role : {"coat", "face"}) {
        EXPECT_GT(sheep.colour("brown", role).x, 1.5F * sheep.colour("brown", role).z) << role;
        EXPECT_LT(sheep.colour("black", role).x, 64) << role;
    }
}

TEST(GrazerBody, ReachesTheGroundByTurningItsNeckAndHead) {
    for (const char* id : {"sheep", "deer", "zebra", "hippo", "rabbit"}) {
        const Specimen grazer(id);
        const Float3 neck = grazer.place(grazer.rig.neck);
        const Float3 poll = grazer.place(grazer.rig.head);
        const float head = extent_of(grazer.part("", grazer.rig.jaw)).high.z - poll.z;
        EXPECT_GT(length(poll - neck) + head, 0.97F * neck.y) << id;
    }
}

TEST(WolfBody, HasANarrowChestATuckedWaistAndStrongHaunchesOnBentLegs) {
    const Specimen wolf("wolf");
    const Extent chest = wolf.girth(0.25F);
    const Extent waist = wolf.girth(0.7F);
    EXPECT_LT(2 * chest.high.x, 0.85F * chest.size().y);
    EXPECT_GT(waist.low.y, chest.low.y + 0.04F);
    EXPECT_GT(wolf.girth(1).high.x, 1.15F * waist.high.x);
    const RigLeg& hind = wolf.rig.legs[2];
    EXPECT_GT(wolf.place(hind.lower).z, wolf.place(hind.upper).z);
    EXPECT_LT(wolf.place(hind.foot).z, wolf.place(hind.upper).z);
    EXPECT_GT(hind.toe.z, wolf.place(hind.foot).z);
    for (const JointIndex joint : wolf.rig.tail) EXPECT_GT(triangles_in(wolf.part("", joint)), 20U);
}

TEST(WolfBody, IsCountershadedWithASaddleAndAMaskInEveryPelt) {
    const Specimen wolf("wolf");
    EXPECT_GT(extent_of(wolf.part("saddle", wolf.rig.body)).low.y, wolf.place(wolf.rig.body).y - 0.02F);
    EXPECT_LT(extent_of(wolf.part("belly", wolf.rig.body)).low.y, wolf.girth(0.25F).low.y + 0.01F);
    EXPECT_GT(extent_of(wolf.part("saddle", wolf.rig.head)).high.y,
              extent_of(wolf.part("belly", wolf.rig.head)).high.y);
    EXPECT_GT(triangles_in(wolf.part("belly", wolf.rig.jaw)), 0U);
    for (const char* pelt : {"grey", "brown", "black"}) {
        EXPECT_LT(wolf.colour(pelt, "saddle").y, wolf.colour(pelt, "coat").y) << pelt;
        EXPECT_GT(wolf.colour(pelt, "belly").y, wolf.colour(pelt, "coat").y) << pelt;
    }
    EXPECT_GT(wolf.colour("brown", "coat").x, 1.5F * wolf.colour("brown", "coat").z);
    EXPECT_LT(wolf.colour("black", "coat").x, 64);
}

TEST(WolfBody, HasARuffAManeAndPointedEars) {
    const Specimen wolf("wolf");
    const Specimen sleek("wolf", R"("ruff": 0, "crest": 0)");
    EXPECT_GT(extent_of(wolf.part("", wolf.rig.head)).high.x,
              1.2F * extent_of(sleek.part("", wolf.rig.head)).high.x);
    EXPECT_GT(extent_of(wolf.part("mane")).high.y, sleek.girth(0.25F).high.y + 0.02F);
    const Mesh ear = wolf.part("", wolf.rig.ears[0]);
    const Extent whole = extent_of(ear);
    Mesh top = ear;
    std::erase_if(top.vertices, [&](const Vertex& vertex) {
        return vertex.position.y < whole.high.y - 0.15F * whole.size().y;
    });
    EXPECT_LT(extent_of(top).size().x, 0.35F * whole.size().x);
}

TEST(HunterBody, HasTeethATongueAndAMouthBetweenItsJaws) {
    for (const char* id : {"wolf", "lion", "shark", "hippo"}) {
        const Specimen hunter(id);
        EXPECT_GE(pieces_of(hunter.part("teeth", hunter.rig.jaw)).size(), 4U) << id;
        EXPECT_GT(triangles_in(hunter.part("mouth", hunter.rig.head)), 0U) << id;
        EXPECT_GT(triangles_in(hunter.part("mouth", hunter.rig.jaw)), 0U) << id;
        EXPECT_EQ(triangles_in(hunter.part("tongue", hunter.rig.jaw)) > 0,
                  hunter.rig.plan == Anatomy::quadruped)
            << id;
    }
}

}  // namespace
}  // namespace veld::test
