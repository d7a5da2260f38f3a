// Baked files, measured by reading them back, and `veld bake` and `veld check` as a person uses them.
#include <gmock/gmock.h>

#include "cli/program.h"
#include "gltf/sample.h"
#include "support/reading.h"
#include "veld/animator.h"
#include "veld/authoring.h"

namespace veld::test {
namespace {

using testing::HasSubstr;

Float3 toe_in(const Rig& rig, std::span<const Transform> rest, std::span<const Transform> pose,
              std::size_t leg) {
    const JointIndex foot = rig.legs[leg].foot;
    return transform_point(pose[foot], transform_point(inverse(rest[foot]), rig.legs[leg].toe));
}

/// The colour of each corner in a coat, in any order.
std::vector<std::uint32_t> colours_worn(const Model& model, std::size_t palette) {
    std::vector<std::uint32_t> colours;
    colours.reserve(model.full.indices.size());
    for (const std::uint32_t index : model.full.indices)
        colours.push_back(model.palettes.at(palette).colours[model.full.vertices[index].role]);
    std::ranges::sort(colours);
    return colours;
}

struct RoundTrip {
    explicit RoundTrip(const Species& species)
        : built(must(build_model(species))),
          animator(must(Animator::create(species, built, {.fixed_strides = true}))),
          baked(must(bake_model(species, built))),
          read(must(parse_model(baked.glb, species.id, must(parse_rig_map(baked.rig_map, {}, &warnings)),
                                &warnings))),
          rest(rest_pose(read.rig)) {}

    /// The farthest that a joint or a toe of the file is from where the animator has it.
    [[nodiscard]] float worst_error(const KeyedClip& clip) const {
        const std::vector<Transform> built_rest = rest_pose(built.rig);
        std::vector<Transform> wanted(built_rest.size());
        const std::size_t last = frame_count(read, clip) - 1;
        float worst = 0;
        for (std::size_t frame = 0; frame < last; frame += 1 + last / 100) {
            must(animator.sample(clip.clip, static_cast<float>(frame) / static_cast<float>(last), wanted));
            to_model_space(built.rig, wanted);
            const std::vector<Transform> pose = frame_of(read, clip, frame);
            for (std::size_t joint = 0; joint < pose.size(); ++joint) {
                const auto same =
                    std::ranges::find(built.rig.joints, read.rig.joints[joint].name, &Joint::name);
                worst = std::max(worst, gap(pose[joint].translation,
                                            wanted.at(same - built.rig.joints.begin()).translation));
            }
            for (std::size_t leg = 0; leg < read.rig.legs.size(); ++leg)
                worst = std::max(worst, gap(toe_in(read.rig, rest, pose, leg),
                                            toe_in(built.rig, built_rest, wanted, leg)));
        }
        return worst;
    }

    /// The farthest that a toe moves over the ground, in the `stance` share of the cycle in which it moves
    /// least.
    [[nodiscard]] float slip(const KeyedClip& clip, float stance, std::size_t leg) const {
        const std::size_t cycle = frame_count(read, clip) - 1;
        std::vector<Float3> track;
        for (std::size_t frame = 0; frame < 2 * cycle; ++frame) {
            track.push_back(toe_in(read.rig, rest, frame_of(read, clip, frame % cycle), leg));
            track.back().z += clip.stride * static_cast<float>(frame) / static_cast<float>(cycle);
        }
        const auto planted = static_cast<std::size_t>(stance * static_cast<float>(cycle)) - 1;
        float least = 1e9F;
        for (std::size_t start = 0; start < cycle; ++start) {
            float most = 0;
            for (const Float3 toe : std::span(track).subspan(start, planted + 1))
                most = std::max(most, gap(toe, {track[start].x, 0, track[start].z}));
            least = std::min(least, most);
        }
        return least;
    }

    std::vector<Warning> warnings;
    Model built;
    Animator animator;
    Baked baked;
    Model read;
    std::vector<Transform> rest;
};

class BakedSpecies : public testing::TestWithParam<std::string> {};

TEST_P(BakedSpecies, ReadsBackAsItWasWithFeetThatHold) {
    const RoundTrip trip(must(look_up_species({}, GetParam())));
    EXPECT_EQ(in_words(trip.warnings), "");
    EXPECT_EQ(trip.read.full.indices.size(), trip.built.full.indices.size());
    EXPECT_EQ(trip.read.minimal.indices.size(), trip.built.minimal.indices.size());
    ASSERT_EQ(trip.read.palettes.size(), trip.built.palettes.size());
    for (std::size_t palette = 0; palette < trip.built.palettes.size(); ++palette)
        EXPECT_EQ(colours_worn(trip.read, palette), colours_worn(trip.built, palette));
    for (std::uint64_t id = 1; id < 20; ++id)
        EXPECT_EQ(palette_of(trip.read, id), palette_of(trip.built, id));

    ASSERT_EQ(trip.read.clips.size(), trip.animator.clips().size());
    for (const ClipInfo& info : trip.animator.clips()) {
        SCOPED_TRACE(name_of(info.clip));
        const KeyedClip& clip = *std::ranges::find(trip.read.clips, info.clip, &KeyedClip::clip);
        EXPECT_FLOAT_EQ(clip.seconds, info.seconds);
        EXPECT_LT(trip.worst_error(clip), 0.005);
        const std::vector<Transform> first = frame_of(trip.read, clip, 0);
        const std::vector<Transform> last = frame_of(trip.read, clip, frame_count(trip.read, clip) - 1);
        for (std::size_t joint = 0; info.loop && joint < first.size(); ++joint)
            EXPECT_LT(gap(first[joint].translation, last[joint].translation), 1e-5);
        for (std::size_t leg = 0; info.stride > 0 && leg < trip.read.rig.legs.size(); ++leg) {
            const bool lame = info.clip == Clip::limp && leg == 0;
            EXPECT_LT(trip.slip(clip, info.stance * (lame ? 0.55F : 1), leg), 0.01);
        }
    }
}

std::vector<std::string> builtin_ids() {
    std::vector<std::string> ids;
    for (const Species& species : builtin_species()) ids.push_back(species.id);
    return ids;
}

INSTANTIATE_TEST_SUITE_P(Builtin, BakedSpecies, testing::ValuesIn(builtin_ids()),
                         [](const auto& each) { return each.param; });

using BakeCommand = Program;

TEST_F(BakeCommand, WritesAFileThatAnotherSpeciesCanWear) {
    folder.write("dingo.json", R"({"extends": "wolf"})");
    ASSERT_EQ(veld("bake Wolf dingo.json --out models"), 0) << errors();
    EXPECT_THAT(folder.names("models"),
                testing::ElementsAre("dingo.glb", "dingo.rig.json", "wolf.glb", "wolf.rig.json"));
    ASSERT_EQ(veld("bake wolf --out again"), 0);
    EXPECT_TRUE(folder.read("again/wolf.glb") == folder.read("models/wolf.glb"));

    folder.write("dog.json", R"({"extends": "wolf", "look": {"model": "models/wolf.glb"}})");
    for (const std::string shown : {"full", "minimal", "both"}) {
        ASSERT_EQ(veld("bake wolf --out models --show " + shown), 0);
        EXPECT_EQ(veld("check dog.json"), 0);
        EXPECT_EQ(errors(), "");
    }
}

TEST_F(BakeCommand, RefusesMistakesAndWritesNothing) {
    folder.write("dog.json", R"({"extends": "wolf", "look": {"model": "dog.glb"}})");
    for (const auto& [arguments, words] : {std::pair{"", "expected a species or --all"},
                                           {"sheep wolff", "did you mean \"wolf\"?"},
                                           {"wolf wolf", "would both be written as wolf.glb"},
                                           {"wolf --coat plaid", "the model has no coat \"plaid\""},
                                           {"wolf --show some", "expected full, minimal or both"},
                                           {"lost.json", "lost.json: cannot read it"},
                                           {"dog.json", "it has a model of its own"}}) {
        EXPECT_EQ(veld(std::string("bake --out models ") + arguments), 2) << arguments;
        EXPECT_THAT(errors(), HasSubstr(words));
        EXPECT_THAT(folder.names("models"), testing::IsEmpty());
    }
}

TEST_F(BakeCommand, CheckLoadsTheModelsOfASpeciesAndOfAMap) {
    Sample sample;
    folder.write("emu.json", R"({"extends": "chicken", "look": {"model": ")" +
                                 sample.folder.path("biped.gltf") + R"("}})");
    folder.write("farm.json", R"({"size": [50, 50], "species": {"emu": "emu.json"}, "animals": []})");
    sample.with(R"("plan")", R"("scale": 100, "plan")").write();
    EXPECT_EQ(veld("check emu.json"), 0);
    EXPECT_THAT(errors(), HasSubstr("set `height` or `scale` in the rig map"));
    sample.with(R"("body": "hips")", R"("body": "hip")").write();
    for (const std::string file : {"emu.json", "farm.json"}) {
        EXPECT_EQ(veld("check " + file), 2);
        EXPECT_THAT(
            errors(),
            HasSubstr("biped.rig.json:1: body: the model has no joint \"hip\"; did you mean \"hips\"?"));
    }
}

TEST_F(BakeCommand, TheFoxesScenarioPasses) {
    if (real_input("models/Fox.glb").empty()) GTEST_SKIP() << "the Fox is not beside the checkout";
    EXPECT_EQ(veld("check '" VELD_SOURCE_DIR "/examples/fox/slope.json'"), 0);
    EXPECT_EQ(errors(), "");
    EXPECT_EQ(veld("scenario --seeds 3 '" VELD_SOURCE_DIR "/examples/fox/slope.json'"), 0)
        << folder.read("stdout");
}

}  // namespace
}  // namespace veld::test
