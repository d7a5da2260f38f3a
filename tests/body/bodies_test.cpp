// What holds for every generated body.
#include <gmock/gmock.h>

#include "animation/build.h"
#include "base/random.h"
#include "body/meshes.h"
#include "scenario/people_looks.h"
#include "species/look_tables.h"

namespace veld::test {
namespace {

std::vector<Species> every_body() {
    std::vector<Species> all = builtin_species();
    for (const ActorKind kind : {ActorKind::soldier, ActorKind::player, ActorKind::civilian})
        all.push_back(scenario::figure_for(kind));
    return all;
}

bool is_sound(const Vertex& vertex, const Model& model) {
    const float total = std::accumulate(vertex.weights.begin(), vertex.weights.end(), 0.0F);
    return std::isfinite(length(vertex.position)) && std::abs(length(vertex.normal) - 1) < 1e-4F &&
           std::abs(total - 1) < 1e-5F && std::ranges::min(vertex.weights) >= 0 &&
           std::ranges::max(vertex.joints) < model.rig.joints.size() && vertex.role < model.roles.size() &&
           vertex.shade > 0 && vertex.shade <= 1;
}

void expect_sound_mesh(const Model& model, const Mesh& mesh, std::size_t budget) {
    EXPECT_LE(triangles_in(mesh), budget);
    ASSERT_TRUE(
        std::ranges::all_of(mesh.vertices, [&](const Vertex& vertex) { return is_sound(vertex, model); }));
    for (std::size_t at = 0; at < mesh.indices.size(); ++at)
        ASSERT_EQ(mesh.vertices.at(mesh.indices[at]).role, mesh.vertices[mesh.indices[at - at % 3]].role);
    const Mesh skin = pieces_of(mesh).at(0);
    EXPECT_EQ(open_edges_of(skin), 0U);
    EXPECT_GT(volume_of(skin), 0);
}

void expect_sound_model(const Model& model) {
    expect_sound_mesh(model, model.full, 3600);
    expect_sound_mesh(model, model.minimal, 1600);
    const auto moves_something = [&](JointIndex joint) {
        return std::ranges::any_of(model.full.vertices, [&](const Vertex& vertex) {
            return motions::hangs_from(model.rig, vertex.joints[0], joint);
        });
    };
    EXPECT_TRUE(std::ranges::any_of(
        model.full.vertices, [&](const Vertex& vertex) { return vertex.joints[0] == model.rig.head; }));
    for (const RigLeg& leg : model.rig.legs) EXPECT_TRUE(moves_something(leg.foot));
    for (const Palette& palette : model.palettes) EXPECT_EQ(palette.colours.size(), model.roles.size());
}

/// What both meshes cover, as a share of what either does.
double overlap_of(const Model& model, float Float3::* across) {
    const Extent box = extent_of(model.full);
    const Shadow full = shadow_of(model.full, box, across, &Float3::y);
    const Shadow minimal = shadow_of(model.minimal, box, across, &Float3::y);
    return static_cast<double>((full & minimal).count()) / static_cast<double>((full | minimal).count());
}

void expect_feet_on_the_ground(const Model& model) {
    const float height = extent_of(model.full).size().y;
    for (const RigLeg& leg : model.rig.legs) {
        EXPECT_EQ(leg.toe.y, 0);
        const float sole = extent_of(triangles_where(model.full, [&](const Vertex& at) {
                               return motions::hangs_from(model.rig, at.joints[0], leg.foot);
                           })).low.y;
        EXPECT_GE(sole, 0);
        EXPECT_LT(sole, 0.01F * height);
    }
}

void expect_no_leg_moves_the_other_side(const Model& model) {
    for (const RigLeg& leg : model.rig.legs) {
        const auto dragged = [&](const Vertex& vertex) {
            for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot) {
                if (vertex.weights[slot] > 0 &&
                    (vertex.joints[slot] == leg.upper || vertex.joints[slot] == leg.lower))
                    return vertex.position.x * leg.toe.x <= 0;
            }
            return false;
        };
        EXPECT_EQ(std::ranges::count_if(model.full.vertices, dragged), 0);
    }
}

class EveryBody : public testing::TestWithParam<std::size_t> {};

TEST_P(EveryBody, IsOneClosedSkinWithinItsBudgetsThatStandsAndKeepsItsSilhouette) {
    const Model model = must(build_model(every_body().at(GetParam())));
    expect_sound_model(model);
    expect_feet_on_the_ground(model);
    expect_no_leg_moves_the_other_side(model);
    // The smallest meshes leave off legs, beaks and feelers.
    const double least = triangles_in(model.minimal) > 1000 ? 0.9 : 0.65;
    for (const auto& [view, across] : {std::pair{"side", &Float3::z}, {"front", &Float3::x}}) {
        const double overlap = overlap_of(model, across);
        RecordProperty(view, std::to_string(overlap));
        EXPECT_GT(overlap, least) << view;
    }
}

INSTANTIATE_TEST_SUITE_P(Bodies, EveryBody, testing::Range<std::size_t>(0, every_body().size()),
                         [](const auto& each) { return every_body()[each.param].id; });

/// Each number at one end of its range. A part is as likely to be left off.
template <class Owner>
std::vector<Parameter> extremes_of(Table<Owner> table, auto high) {
    std::vector<Parameter> numbers;
    for (const Field<Owner>& field : table) {
        const Setting& setting = field.setting;
        numbers.push_back(
            {std::string(setting.key),
             static_cast<float>((high() ? setting.range.high : setting.range.low) * setting.scale())});
    }
    return numbers;
}

class EveryPlan : public testing::TestWithParam<std::size_t> {};

TEST_P(EveryPlan, IsSoundAtTheEndsOfEveryRange) {
    for (std::uint64_t trial = 0; trial < 5; ++trial) {
        SCOPED_TRACE(trial);
        Random random(trial, GetParam(), Purpose::spawn);
        const auto high = [&] { return trial < 2 ? trial == 1 : random.chance(0.5F); };
        Species species;
        species.look = {static_cast<Anatomy>(GetParam()), extremes_of<Proportions>(proportion_fields, high),
                        extremes_of<Parts>(part_fields, high)};
        expect_sound_model(must(build_model(species)));
    }
}

INSTANTIATE_TEST_SUITE_P(Bodies, EveryPlan, testing::Range<std::size_t>(0, anatomy_names.size()),
                         [](const auto& each) { return std::string(anatomy_names[each.param]); });

TEST(Bodies, ARigHasNoTurnsAtRestAndABeastKeepsItsNamedJoints) {
    for (const Species& species : every_body()) {
        SCOPED_TRACE(species.id);
        const Rig rig = must(build_rig(species));
        for (const Joint& joint : rig.joints)
            EXPECT_TRUE(joint.rest.rotation.w == 1 && joint.rest.scale == 1);
        if (rig.plan > Anatomy::hopper) continue;
        std::string names;
        for (const Joint& joint : rig.joints) names += joint.name + " ";
        EXPECT_THAT(names,
                    testing::StartsWith("root body fl_upper fl_lower fl_foot fr_upper fr_lower fr_foot loins "
                                        "hl_upper hl_lower hl_foot hr_upper hr_lower hr_foot neck head jaw "
                                        "ear_l ear_r tail_base tail_tip eyelids "));
    }
}

TEST(Bodies, APlanFollowsFromHowASpeciesLives) {
    const auto plan_of = [](const std::string& json) { return must(build_rig(species_from(json))).plan; };
    EXPECT_EQ(plan_of("{}"), Anatomy::quadruped);
    EXPECT_EQ(plan_of(R"({"census": {"body": "hopper"}})"), Anatomy::hopper);
    EXPECT_EQ(plan_of(R"({"body": {"flies": true}})"), Anatomy::bird);
    EXPECT_EQ(plan_of(R"({"flight": {}})"), Anatomy::bird);
    EXPECT_EQ(plan_of(R"({"habitat": {"least_depth": 1}})"), Anatomy::fish);
    EXPECT_EQ(plan_of(R"({"body": {"height": 0.02}, "critter": {"motion": "eight"}})"), Anatomy::insect);
    EXPECT_EQ(plan_of(R"({"flight": {}, "look": {"plan": "figure"}})"), Anatomy::figure);
}

TEST(Bodies, OneWithNoLookTakesItsHeightAndItsColour) {
    const Model model =
        model_from(R"({"colour": "#123456", "body": {"height": 2.5}, "look": {"parts": {"ears": 0}}})");
    expect_sound_model(model);
    EXPECT_NEAR(extent_of(model.full).high.y, 2.5, 0.08);
    EXPECT_EQ(model.roles.at(0).name, "coat");
    EXPECT_EQ(model.palettes.at(0).colours[0], 0x123456U);
}

TEST(Bodies, TheSameSpeciesGivesTheSameMeshAndTheSameRigAlone) {
    const Species species = species_from(R"({"extends": "frog"})");
    const Model one = must(build_model(species));
    const Model other = must(build_model(species));
    EXPECT_EQ(one.full.indices, other.full.indices);
    EXPECT_TRUE(
        std::ranges::equal(one.full.vertices, other.full.vertices, [](const Vertex& a, const Vertex& b) {
            return length(a.position - b.position) == 0 && a.weights == b.weights;
        }));
    EXPECT_TRUE(std::ranges::equal(
        one.rig.joints, must(build_rig(species)).joints,
        [](const Joint& a, const Joint& b) { return length(a.rest.translation - b.rest.translation) == 0; }));
}

TEST(Bodies, AFarStarlingIsAtMostEightyTriangles) {
    EXPECT_LE(triangles_in(model_from(R"({"extends": "starling"})").minimal), 80U);
}

TEST(Bodies, ALanternGlowsFromAfar) {
    for (const std::string id : {"firefly", "fairy"}) {
        const Model model = model_from(R"({"extends": ")" + id + R"("})");
        const Mesh lit =
            triangles_where(model.minimal, [&](const Vertex& at) { return model.roles[at.role].glows; });
        EXPECT_GT(triangles_in(lit), 0U) << id;
        EXPECT_LT(triangles_in(lit), triangles_in(model.minimal) / 2) << id;
    }
}

TEST(Coats, FollowTheirWeightsAndDependOnlyOnTheId) {
    const Model model{.palettes = {{"common", 6}, {"never", 0}, {"rare", 1}, {"usual", 3}}};
    std::array<int, 4> worn{};
    for (std::uint64_t id = 1; id <= 10000; ++id) ++worn.at(palette_of(model, id));
    EXPECT_NEAR(worn[0], 6000, 200);
    EXPECT_EQ(worn[1], 0);
    EXPECT_NEAR(worn[2], 1000, 120);
    EXPECT_NEAR(worn[3], 3000, 200);
    // A saved game's animals keep their coats from one release to the next.
    std::string first;
    for (std::uint64_t id = 1; id <= 16; ++id) first += std::to_string(palette_of(model, id));
    EXPECT_EQ(first, "0020300200000000");
}

TEST(Coats, GoInTheOrderOfACrittersVariants) {
    const Model model = model_from(
        R"({"extends": "beetle", "critter": {"variants": ["Green", {"name": "gold", "weight": 3}, "red"]},
                                       "look": {"colours": {"coat": "#aa8800"}}})");
    ASSERT_EQ(model.palettes.size(), 3U);
    EXPECT_EQ(model.palettes[0].colours[0], 0x2F9E52U);
    EXPECT_EQ(model.palettes[1].colours[0], 0xAA8800U);
    EXPECT_EQ(model.palettes[1].weight, 3);
    EXPECT_EQ(model.palettes[2].colours[0], 0xD0301FU);
}

}  // namespace
}  // namespace veld::test
