// A model's rig is worked out from its shape and its names, however it was made.
#include "veld/rigging.h"

#include <numbers>

#include <gmock/gmock.h>

#include "anatomy/geometry.h"
#include "gltf/mannequin.h"
#include "gltf/sample.h"
#include "scenario/builtin_maps.h"
#include "support/reading.h"
#include "veld/animator.h"
#include "veld/authoring.h"
#include "veld/editing.h"

namespace veld::test {
namespace {

using testing::HasSubstr;

Quaternion turned_by(Float3 axis, float degrees) {
    const float half = degrees * std::numbers::pi_v<float> / 360;
    return {axis.x * std::sin(half), axis.y * std::sin(half), axis.z * std::sin(half), std::cos(half)};
}

/// As they come from tools: turned about, with Z up, in centimetres, and at an odd angle.
std::vector<Disguise> disguises() {
    return {{true, turned_by({0, 1, 0}, 180), 1},
            {true, turned_by({1, 0, 0}, 90), 100},
            {true, turned_by({0, 1, 0}, -90), 0.01F},
            {true, turned_by({0, 1, 0}, 145), 7},
            {true, turned_by({1, 0, 0}, 90) * turned_by({0, 1, 0}, 90), 1}};
}

Result<Rigging> rigged(const std::string& file, const RigSettings& settings = {},
                       const std::string& name = "thing.gltf") {
    const Folder folder;
    folder.write(name, file);
    return rig_model(folder.path(name), settings);
}

/// The body, the neck, the head, the tail's root, each leg's joints, and the root of each wing and arm.
std::vector<JointIndex> main_roles(const Rig& rig) {
    std::vector<JointIndex> joints{rig.body, rig.head, rig.neck, rig.tail.empty() ? no_joint : rig.tail[0]};
    for (const RigLeg& leg : rig.legs) joints.insert(joints.end(), {leg.upper, leg.lower, leg.foot});
    for (const std::vector<RigLimb>* limbs : {&rig.wings, &rig.arms}) {
        for (const RigLimb& limb : *limbs) joints.push_back(limb.root);
    }
    return joints;
}

std::string role_names(const Rig& rig) {
    std::string names;
    for (const JointIndex joint : main_roles(rig))
        names += (joint == no_joint ? "-" : rig.joints[joint].name) + " ";
    return names;
}

/// Its height, and how far it is from the body. The origin lies between the toes, which a rig map may give.
Float3 place_of(const Rig& rig, JointIndex joint) {
    const std::vector<Transform> rest = rest_pose(rig);
    Float3 place = rest[joint].translation;
    place.z -= rest[rig.body].translation.z;
    return place;
}

/// The same roles, in the same places.
void expect_same_rig(const Rig& found, const Rig& known, float height) {
    const std::vector<JointIndex> ours = main_roles(found);
    const std::vector<JointIndex> theirs = main_roles(known);
    EXPECT_EQ(found.plan, known.plan);
    ASSERT_EQ(ours.size(), theirs.size()) << role_names(found) << "\n" << role_names(known);
    for (std::size_t role = 0; role < ours.size(); ++role) {
        ASSERT_EQ(ours[role] == no_joint, theirs[role] == no_joint) << role_names(found) << "\n"
                                                                    << role_names(known);
        if (ours[role] == no_joint) continue;
        ASSERT_LT(gap(place_of(found, ours[role]), place_of(known, theirs[role])), 0.03F * height)
            << known.joints[theirs[role]].name << "\n"
            << role_names(found) << "\n"
            << role_names(known);
    }
}

void expect_known_in_disguise(const std::string& file, const Model& known) {
    const auto [low, high] =
        std::ranges::minmax(known.full.vertices, {}, [](const Vertex& vertex) { return vertex.position.y; });
    const float height = high.position.y - low.position.y;
    for (const Disguise& disguise : disguises()) {
        SCOPED_TRACE(fmt::format("scale {}, turn {}", disguise.scale, disguise.turn.w));
        const Result<Rigging> found = rigged(disguised(file, disguise), {.height = height});
        ASSERT_TRUE(found) << describe(found.error());
        expect_same_rig(found->model.rig, known.rig, height);
    }
}

class BakedInDisguise : public testing::TestWithParam<std::string> {};

TEST_P(BakedInDisguise, HasItsOwnRigFoundWithNoNames) {
    const Species species = must(look_up_species({}, GetParam()));
    Model model = must(build_model(species));
    // The lighter mesh is quicker, but a small animal's has lost its legs.
    if (model.minimal.indices.size() > 3000) model.full = model.minimal;
    const Baked baked = must(bake_model(species, model));
    RigMap map = must(parse_rig_map(baked.rig_map, {}));
    map.centre = true;
    // A frog has no tail to find, and a beetle's wings lie shut on its back.
    if (GetParam() == "frog") map.tail.clear();
    if (GetParam() == "beetle") map.wings.clear();
    expect_known_in_disguise(baked.glb, must(parse_model(baked.glb, "known.glb", map)));
}

INSTANTIATE_TEST_SUITE_P(Species, BakedInDisguise,
                         testing::Values("deer", "wolf", "hippo", "rabbit", "chicken", "hawk", "shark",
                                         "pixie", "sheep", "lion", "frog", "fish", "zebra", "dove", "beetle"),
                         [](const auto& each) { return each.param; });

class RealModels : public testing::TestWithParam<std::string> {};

TEST_P(RealModels, HaveTheSameRigWithNoNames) {
    const std::string path = real_input("models/" + GetParam() + ".glb");
    if (path.empty()) GTEST_SKIP() << "the models are not beside the checkout";
    const Rigging named = must(rig_model(path));
    EXPECT_EQ(in_words(named.warnings), "");
    EXPECT_EQ(std::ranges::count(named.findings, Certainty::guessed, &RigFinding::certainty), 0);
    expect_known_in_disguise(must(read_file(path)), named.model);
}

INSTANTIATE_TEST_SUITE_P(Shared, RealModels,
                         testing::Values("Fox", "quaternius/Wolf", "quaternius/Horse", "quaternius/Cow",
                                         "quaternius/Fish1"),
                         [](const auto& each) { return each.param.substr(each.param.find('/') + 1); });

/// Its forelegs have two bones, and its hooves are IK bones under the root.
Mannequin blender_pony() {
    return {{{"Root", "", {}, {}},
             {"Back", "Root", {0, 1, -0.5F}, {0, 1, 0}, 0.2F},
             {"Torso", "Back", {0, 1, 0}, {0, 1, 0.55F}, 0.2F},
             {"Neck", "Torso", {0, 1.05F, 0.5F}, {0, 1.4F, 0.75F}, 0.09F},
             {"Tail", "Back", {0, 1.1F, -0.55F}, {0, 0.7F, -0.8F}, 0.03F},
             {"FrontShoulder.?", "Torso", {0.04F, 0.95F, 0.45F}, {}},
             {"FrontUpperLeg.?", "FrontShoulder.?", {0.15F, 0.95F, 0.45F}, {0.15F, 0.48F, 0.48F}, 0.05F},
             {"FrontLowerLeg.?", "FrontUpperLeg.?", {0.15F, 0.48F, 0.48F}, {0.15F, 0.1F, 0.45F}, 0.035F},
             {"BackLeg.?", "Back", {0.15F, 1, -0.4F}, {0.15F, 0.7F, -0.3F}, 0.07F},
             {"BackUpperLeg.?", "BackLeg.?", {0.15F, 0.7F, -0.3F}, {0.15F, 0.42F, -0.52F}, 0.05F},
             {"BackLowerLeg.?", "BackUpperLeg.?", {0.15F, 0.42F, -0.52F}, {0.15F, 0.1F, -0.5F}, 0.035F},
             {"IKFront.?", "", {0.15F, 0.1F, 0.45F}, {0.15F, 0, 0.45F}, 0.045F},
             {"IKBack.?", "", {0.15F, 0.1F, -0.5F}, {0.15F, 0, -0.5F}, 0.045F},
             {"Pole.?", "Root", {0.15F, 0.5F, 2}, {}},
             {"Head", "Neck", {0, 1.4F, 0.75F}, {0, 1.3F, 1.1F}, 0.09F}}};
}

/// In centimetres, with its arms held out, and hips that carry no skin.
Mannequin mixamo_biped() {
    return {{{"mixamorig:Hips", "", {0, 100, 0}, {}},
             {"mixamorig:Spine", "mixamorig:Hips", {0, 102, 0}, {0, 125, 0}, 13},
             {"mixamorig:Spine1", "mixamorig:Spine", {0, 125, 0}, {0, 150, 0}, 14},
             {"mixamorig:Neck", "mixamorig:Spine1", {0, 150, 0}, {0, 158, 1}, 5},
             {"mixamorig:?Shoulder", "mixamorig:Spine1", {5, 145, 0}, {17, 145, 0}, 5},
             {"mixamorig:?Arm", "mixamorig:?Shoulder", {17, 145, 0}, {45, 145, 0}, 4},
             {"mixamorig:?ForeArm", "mixamorig:?Arm", {45, 145, 0}, {70, 145, 0}, 3.5F},
             {"mixamorig:?Hand", "mixamorig:?ForeArm", {70, 145, 0}, {86, 145, 0}, 3},
             {"mixamorig:?UpLeg", "mixamorig:Hips", {9, 96, 0}, {9, 52, 1}, 7},
             {"mixamorig:?Leg", "mixamorig:?UpLeg", {9, 52, 1}, {9, 10, -2}, 5},
             {"mixamorig:?Foot", "mixamorig:?Leg", {9, 10, -2}, {9, 4, 10}, 4},
             {"mixamorig:?ToeBase", "mixamorig:?Foot", {9, 3, 10}, {9, 3, 18}, 3},
             {"mixamorig:Head", "mixamorig:Neck", {0, 158, 1}, {0, 180, 2}, 9}},
            {"Left", "Right"}};
}

/// Its forelegs hang from the neck, as in 3ds Max, and have two bones like its hind legs.
Mannequin max_pig() {
    return {{{"Bip01", "", {0, 0.5F, -0.3F}, {}},
             {"Bip01 Pelvis", "Bip01", {0, 0.5F, -0.3F}, {0, 0.5F, 0}, 0.17F},
             {"Bip01 Spine", "Bip01 Pelvis", {0, 0.5F, 0}, {0, 0.5F, 0.3F}, 0.17F},
             {"Bip01 Neck", "Bip01 Spine", {0, 0.52F, 0.3F}, {0, 0.55F, 0.36F}, 0.1F},
             {"Bip01 Neck1", "Bip01 Neck", {0, 0.55F, 0.36F}, {0, 0.58F, 0.45F}, 0.1F},
             {"Bip01 ? Clavicle", "Bip01 Neck", {0.03F, 0.5F, 0.28F}, {}},
             {"Bip01 ? UpperArm", "Bip01 ? Clavicle", {0.12F, 0.45F, 0.25F}, {0.12F, 0.24F, 0.21F}, 0.05F},
             {"Bip01 ? Forearm", "Bip01 ? UpperArm", {0.12F, 0.24F, 0.21F}, {0.12F, 0, 0.23F}, 0.035F},
             {"Bip01 ? Thigh", "Bip01 Pelvis", {0.12F, 0.45F, -0.25F}, {0.12F, 0.24F, -0.21F}, 0.06F},
             {"Bip01 ? Calf", "Bip01 ? Thigh", {0.12F, 0.24F, -0.21F}, {0.12F, 0, -0.23F}, 0.035F},
             {"Bip01 Head", "Bip01 Neck1", {0, 0.58F, 0.45F}, {0, 0.58F, 0.7F}, 0.12F}}};
}

/// Rigid parts, side by side under one root.
Mannequin rigid_pet() {
    return {.limbs = {{"root", "", {}, {}},
                      {"body", "root", {0, 0.5F, -0.4F}, {0, 0.5F, 0.4F}, 0.22F},
                      {"leg-front-?", "root", {0.14F, 0.32F, 0.28F}, {0.14F, 0, 0.28F}, 0.06F},
                      {"leg-back-?", "root", {0.14F, 0.32F, -0.28F}, {0.14F, 0, -0.28F}, 0.06F},
                      {"head", "root", {0, 0.7F, 0.38F}, {0, 0.7F, 0.7F}, 0.16F}},
            .sides = {"left", "right"},
            .rigid = true};
}

std::string parent_name(const Rig& rig, const std::string& joint) {
    return rig.joints[std::ranges::find(rig.joints, joint, &Joint::name)->parent].name;
}

/// The heights of the lowest and the highest of its skin, and the greatest stretch of an edge, in a clip.
struct Extremes {
    float lowest = 1e9F;
    float highest = -1e9F;
    float stretch = 0;  ///< Metres.
};

Extremes extremes_of(const Model& model, const Animator& animator, Clip clip, float phase) {
    std::vector<Transform> pose(model.rig.joints.size());
    must(animator.sample(clip, phase, pose));
    to_model_space(model.rig, pose);
    const std::vector<Transform> rest = rest_pose(model.rig);
    Extremes extremes;
    std::vector<Float3> points;
    for (const Vertex& vertex : model.full.vertices) {
        Float3 point;
        for (std::size_t slot = 0; slot < 4; ++slot) {
            const std::size_t joint = vertex.joints[slot];
            point = point + transform_point(compose(pose[joint], inverse(rest[joint])), vertex.position) *
                                vertex.weights[slot];
        }
        points.push_back(point);
        extremes = {std::min(extremes.lowest, point.y), std::max(extremes.highest, point.y)};
    }
    for (std::size_t corner = 0; corner < model.full.indices.size(); corner += 3) {
        const std::uint32_t one = model.full.indices[corner];
        const std::uint32_t other = model.full.indices[corner + 1];
        extremes.stretch = std::max(
            extremes.stretch, gap(points[one], points[other]) - gap(model.full.vertices[one].position,
                                                                    model.full.vertices[other].position));
    }
    return extremes;
}

/// With generated clips it keeps its feet on the ground, neither on stilts nor sunk, and no foot is left
/// behind.
void expect_sound_gaits(const Species& species, Model model) {
    model.clips.clear();
    const Animator animator = must(Animator::create(species, model));
    const float height = extremes_of(model, animator, Clip::idle, 0).highest;
    EXPECT_NEAR(height / species.passability.height, 1, 0.06);
    for (const Clip clip : {Clip::idle, Clip::walk}) {
        for (const float phase : {0.0F, 0.2F, 0.4F, 0.6F, 0.8F}) {
            const Extremes extremes = extremes_of(model, animator, clip, phase);
            EXPECT_NEAR(extremes.lowest / height, 0, 0.04) << name_of(clip) << phase;
            EXPECT_LT(extremes.stretch / height, 0.12) << name_of(clip) << phase;
        }
    }
}

TEST(Rigging, HangsIkFeetOnTheirLegsAndAddsAnElbowAboveAWrist) {
    const Rigging pony = must(rigged(blender_pony().text()));
    const Rig& rig = pony.model.rig;
    EXPECT_THAT(
        role_names(rig),
        HasSubstr(
            "Back Head Neck Tail FrontUpperLeg.L FrontUpperLeg.L_lower FrontLowerLeg.L FrontUpperLeg.R"));
    EXPECT_THAT(role_names(rig), HasSubstr("BackLeg.R BackUpperLeg.R BackLowerLeg.R"));
    EXPECT_EQ(parent_name(rig, "IKFront.L"), "FrontLowerLeg.L");
    EXPECT_EQ(parent_name(rig, "IKBack.R"), "BackLowerLeg.R");
    expect_sound_gaits(pony.species, pony.model);
    expect_known_in_disguise(blender_pony().text(), pony.model);
}

TEST(Rigging, TakesARigMapThatNamesIkBonesAsFeet) {
    const RigMap map = must(parse_rig_map(R"({"body": "Back", "neck": "Neck", "head": "Head", "legs": [
        {"upper": "FrontUpperLeg.L", "lower": "FrontLowerLeg.L", "foot": "IKFront.L"},
        {"upper": "FrontUpperLeg.R", "lower": "FrontLowerLeg.R", "foot": "IKFront.R"},
        {"upper": "BackUpperLeg.L", "lower": "BackLowerLeg.L", "foot": "IKBack.L"},
        {"upper": "BackUpperLeg.R", "lower": "BackLowerLeg.R", "foot": "IKBack.R"}]})",
                                          {}));
    Species species = must(look_up_species({}, "zebra"));
    species.passability.height = 1.49F;
    expect_sound_gaits(species, must(parse_model(blender_pony().text(), "pony.gltf", map)));
}

TEST(Rigging, LowersTheArmsOfABipedInCentimetres) {
    const Rigging biped = must(rigged(mixamo_biped().text()));
    const Rig& rig = biped.model.rig;
    EXPECT_EQ(rig.plan, Anatomy::figure);
    EXPECT_NEAR(biped.map.height, 1.8, 0.02);
    EXPECT_EQ(
        role_names(rig),
        "mixamorig:Hips mixamorig:Head mixamorig:Neck - mixamorig:LeftUpLeg mixamorig:LeftLeg "
        "mixamorig:LeftFoot "
        "mixamorig:RightUpLeg mixamorig:RightLeg mixamorig:RightFoot mixamorig:LeftArm mixamorig:RightArm ");
    EXPECT_LT(rest_pose(rig)[rig.arms[0].tip].translation.y, 1.2F);
    for (const Vertex& vertex : biped.model.full.vertices) ASSERT_LT(std::abs(vertex.position.x), 0.4F);
    expect_sound_gaits(biped.species, biped.model);
    expect_known_in_disguise(mixamo_biped().text(), biped.model);
}

TEST(Rigging, GivesFeetToLegsOfTwoBones) {
    const Rigging pig = must(rigged(max_pig().text()));
    EXPECT_THAT(
        role_names(pig.model.rig),
        HasSubstr(
            "Bip01 Pelvis Bip01 Head Bip01 Neck1 - Bip01 L UpperArm Bip01 L Forearm Bip01 L UpperArm_foot"));
    expect_sound_gaits(pig.species, pig.model);
    expect_known_in_disguise(max_pig().text(), pig.model);
}

TEST(Rigging, JoinsRigidPartsAndKeepsThemRigidInTheirOwnClips) {
    Mannequin pet = rigid_pet();
    pet.animations = {"idle"};
    const Rigging rigging = must(rigged(pet.text()));
    EXPECT_THAT(role_names(rigging.model.rig),
                HasSubstr("root head - - leg-front-left leg-front-left_lower"));
    const Animator animator = must(Animator::create(rigging.species, rigging.model));
    const Extremes nodding = extremes_of(rigging.model, animator, Clip::idle, 0.5F);
    EXPECT_NEAR(nodding.stretch, 0, 1e-4);
    EXPECT_NEAR(nodding.lowest, 0, 1e-4);
    expect_sound_gaits(rigging.species, rigging.model);
}

TEST(Rigging, MatchesAnimationsToClipsByTheirWords) {
    Mannequin pony = blender_pony();
    pony.animations = {"Rig|Idle_HitReact_Left", "Rig|Idle_2",      "Rig|Idle",   "Rig|Walk_Backward",
                       "Rig|Pony_WalkCycle",     "Rig|Gallop_Jump", "Rig|Gallop", "Rig|Jump_ToIdle",
                       "Rig|SleepStart",         "Rig|Die",         "Rig|Dance"};
    const Rigging rigging = must(rigged(pony.text()));
    std::vector<std::string> clips;
    clips.reserve(rigging.map.clips.size());
    for (const MappedClip& clip : rigging.map.clips)
        clips.push_back(name_of(clip.clip) + clip.animation.name.substr(3));
    std::erase(clips, "jump|Gallop_Jump");
    EXPECT_THAT(clips, testing::UnorderedElementsAre("idle|Idle", "walk|Pony_WalkCycle", "run|Gallop",
                                                     "startle|Idle_HitReact_Left", "death|Die"));
    EXPECT_THAT(rigging.unused_animations, testing::Contains("Rig|Dance"));
}

TEST(Rigging, IsNotMisledByAWordInsideAnother) {
    Mannequin pony = blender_pony();
    pony.limbs.insert(pony.limbs.end() - 1,
                      {"FurSwing.?", "FrontLowerLeg.?", {0.15F, 0.4F, 0.45F}, {0.15F, 0.3F, 0.4F}, 0.02F});
    pony.animations = {"Creature_Walk", "Ear_Flick"};
    const Rigging rigging = must(rigged(pony.text()));
    EXPECT_EQ(rigging.model.rig.legs.size(), 4U);
    EXPECT_THAT(rigging.unused_animations, testing::ElementsAre("Ear_Flick"));
}

TEST(Rigging, PassesOverAnAnimationOfMorphTargets) {
    Mannequin pony = blender_pony();
    pony.animations = {"Bark", "Idle"};
    std::string file = pony.text();
    file.replace(file.find(R"("rotation")"), 10, R"("weights")");
    EXPECT_THAT(must(rigged(file)).unused_animations, testing::ElementsAre("Bark"));
}

TEST(Rigging, LeavesOutOnlyACopyForADistanceThatHasAFinerOne) {
    const auto omitted = [](const std::vector<std::string>& names) {
        Mannequin pet = rigid_pet();
        for (const std::string& name : names)
            pet.limbs.push_back({name, "body", {0, 0.75F, -0.1F}, {0, 0.75F, 0.1F}, 0.05F});
        std::string all;
        for (const Mention& mesh : must(rigged(pet.text())).map.omit) all += mesh.name + " ";
        return all;
    };
    EXPECT_EQ(omitted({"Pack_LOD0.001", "Pack_LOD1.001", "Pack_LOD12"}), "Pack_LOD1.001 Pack_LOD12 ");
    EXPECT_EQ(omitted({"Pack", "Pack_LOD1"}), "Pack_LOD1 ");
    EXPECT_EQ(omitted({"Pack_LOD1"}), "");
}

TEST(Rigging, LeavesOutAFloorButNotAWideSolid) {
    const auto omitted = [](float thickness) {
        Mannequin pet = rigid_pet();
        pet.limbs.push_back({"stage", "root", {0, -thickness, -2}, {0, -thickness, 2}, thickness});
        return must(rigged(pet.text())).map.omit.size();
    };
    EXPECT_EQ(omitted(0.01F), 1U);
    EXPECT_EQ(omitted(0.2F), 0U);
}

TEST(Rigging, DoesNotMeasureAPartThatCannotBeSeen) {
    Mannequin pet = rigid_pet();
    const Rigging plain = must(rigged(pet.text()));
    pet.limbs.push_back({"halo", "head", {0, 1.5F, 0.4F}, {0, 1.5F, 0.7F}, 0.2F});
    JsonFile file = must(JsonFile::parse(pet.text()));
    must(file.set("materials",
                  R"([{"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0]}}])"));
    must(file.set(
        JsonPath("meshes") / (file.at("meshes").children().size() - 1) / "primitives" / 0 / "material", "0"));
    const Rigging haloed = must(rigged(file.bytes()));
    EXPECT_EQ(haloed.model.full.indices.size(), plain.model.full.indices.size());
    EXPECT_FLOAT_EQ(haloed.species.passability.height, plain.species.passability.height);
}

TEST(Rigging, FindsASerpentsSpine) {
    Mannequin adder;
    for (int bone = 0; bone < 12; ++bone) {
        const float z = -0.15F * static_cast<float>(bone);
        adder.limbs.push_back({fmt::format("b{}", bone),
                               bone == 0 ? "" : fmt::format("b{}", bone - 1),
                               {0, 0.05F, z},
                               {0, 0.05F, z - 0.15F},
                               0.05F + 0.02F * z});
    }
    const Rigging rigging = must(rigged(adder.text(), {}, "adder.gltf"));
    EXPECT_EQ(rigging.like, "snake");
    EXPECT_EQ(rigging.model.rig.plan, Anatomy::serpent);
    EXPECT_EQ(rigging.model.rig.spine.size(), 11U);
}

TEST(Rigging, WarnsOfAKindThatItsBodyDoesNotSuit) {
    EXPECT_THAT(in_words(must(rigged(blender_pony().text(), {.like = "shark"})).warnings),
                HasSubstr("does not suit"));
}

TEST(Rigging, SizesAModelByItsKindAndSaysWhenItGuesses) {
    const auto certainty = [](const Rigging& rigging, const char* topic) {
        return std::ranges::find(rigging.findings, topic, &RigFinding::topic)->certainty;
    };
    const std::string huge = disguised(blender_pony().text(), {.nameless = false, .scale = 4});
    const Rigging zebra = must(rigged(huge, {}, "Plains Zebra+2.gltf"));
    EXPECT_EQ(zebra.like, "zebra");
    EXPECT_EQ(zebra.map.height, must(look_up_species({}, "zebra")).passability.height);
    EXPECT_EQ(certainty(zebra, "height"), Certainty::likely);
    EXPECT_EQ(certainty(zebra, "facing"), Certainty::sure);
    EXPECT_EQ(certainty(must(rigged(huge)), "height"), Certainty::guessed);
    EXPECT_EQ(certainty(must(rigged(huge)), "like"), Certainty::guessed);
    const Rigging asked = must(rigged(huge, {.like = "lion", .height = 2}));
    EXPECT_EQ(asked.like, "lion");
    EXPECT_EQ(asked.species.passability.height, 2);
    EXPECT_GT(asked.species.body.mass, 3 * must(look_up_species({}, "lion")).body.mass);
}

TEST(Rigging, SaysWhyAModelCannotBeRigged) {
    const auto refusal = [](const Mannequin& mannequin, const std::string& name = "thing.gltf") {
        const Result<Rigging> rigging = rigged(mannequin.text(), {}, name);
        return rigging ? "it was rigged" : describe(rigging.error());
    };
    const Limb block{"block", "", {0, 0.5F, -0.5F}, {0, 0.5F, 0.5F}, 0.3F};
    EXPECT_THAT(refusal({.limbs = {block}, .rigid = true}),
                HasSubstr("it has no skin, and no parts that move"));
    Mannequin crowded = max_pig();
    for (int spare = 0; spare < 238; ++spare)
        crowded.limbs.push_back({fmt::format("spare{}", spare), "Bip01", {}, {}});
    EXPECT_THAT(refusal(crowded), HasSubstr("with three joints to each leg it would have 258"));
    EXPECT_THAT(refusal({{block, {"spare", "block", {}, {}}}}),
                HasSubstr("all of its skin hangs on one joint, \"block\""));
    EXPECT_THAT(refusal({{block, {"leg", "block", {0, 0.2F, 0}, {0, -0.5F, 0}, 0.1F}}}),
                HasSubstr("named as legs, but no pair"));
    EXPECT_THAT(refusal({{block, {"lid", "block", {0, 0.9F, -0.1F}, {0, 0.9F, 0.1F}, 0.1F}}}),
                HasSubstr("no pair of legs that reach the ground, no wings, and no tail"));
    EXPECT_THAT(refusal({{block, {"tail", "block", {0, 0.5F, -0.5F}, {0, 0.5F, -1.5F}, 0.1F}}}, "wolf.gltf"),
                HasSubstr("it should walk"));
}

TEST(Rigging, ASpeciesThatNamesOnlyAModelWearsItAtItsOwnHeight) {
    const Folder folder;
    folder.write("pony.gltf", disguised(blender_pony().text(), {false, turned_by({0, 1, 0}, 90), 50}));
    const Species species = must(
        parse_species(R"({"extends": "zebra", "look": {"model": "pony.gltf"}})", folder.path("pony.json")));
    std::vector<Warning> warnings;
    expect_sound_gaits(species, must(load_model(species, &warnings)));
    EXPECT_EQ(in_words(warnings), "");
}

TEST(Rigging, RaysHitTheModelOfASpeciesThatNamesOnlyThat) {
    const Folder folder;
    folder.write("pony.gltf", blender_pony().text());
    const std::string text =
        R"({"size": [20, 20], "animals": [{"species": "pony", "x": 10, "z": 10, "radius": 0}],
        "species": {"pony": {"extends": "zebra", "look": {"model": "pony.gltf"}}}})";
    const Map map = must(parse_map(text, folder.path("map.json"), {.hit_shape = load_hit_shape}));
    EXPECT_EQ(in_words(map.warnings), "");
    const Species& pony = *map.find_species("pony");
    const std::vector<HitPose> fitted = must(fit_hit_shape(pony, must(load_model(pony))));
    ASSERT_EQ(pony.look.hit_shape.size(), fitted.size());
    EXPECT_EQ(pony.look.hit_shape[0].capsules[0].from, fitted[0].capsules[0].from);

    const Species giant =
        must(parse_species(R"({"extends": "pony", "body": {"height": 3}})", folder.path("giant.json"), map));
    EXPECT_NEAR(giant.look.hit_shape.at(0).head[1] / fitted[0].head[1], 2, 0.02);

    // A server that does not read models is still in the same game.
    const Map server = must(parse_map(text, folder.path("map.json")));
    EXPECT_THAT(in_words(server.warnings), HasSubstr("rays hit the generated body of \"pony\""));
    EXPECT_EQ(content_hash(server), content_hash(map));
}

TEST(Rigging, TheAppsFitAModelAgainWhenARigMapAppearsBesideIt) {
    const Folder folder;
    folder.write("pony.gltf", blender_pony().text());
    folder.write("map.json", R"({"size": [20, 20], "animals": [],
        "species": {"pony": {"extends": "zebra", "look": {"model": "pony.gltf"}}}})");
    const auto warnings = [&] {
        return in_words(must(scenario::open_map(folder.path("map.json"))).warnings);
    };
    EXPECT_EQ(warnings(), "");
    folder.write("pony.rig.json", R"({"plan": "teapot"})");
    EXPECT_THAT(warnings(), HasSubstr("teapot"));
}

}  // namespace
}  // namespace veld::test
