// What holds for the skin of every species, in each of its forms and all of its clips. Limits are shares of
// the body's standing height.
#include <gtest/gtest.h>

#include "animation/build.h"
#include "animation/puppet.h"
#include "body/meshes.h"
#include "species/look_file.h"

namespace veld::test {
namespace {

constexpr float deepest_sink = 0.05F;
constexpr float highest_hover = 0.03F;
/// An edge may grow to twice its length, and by this much more.
constexpr float most_stretch = 0.12F;
constexpr int skin_phases = 16;

class PosedSkin {
public:
    explicit PosedSkin(const Species& species)
        : model_(must(build_model(species))), animator_(must(Animator::create(species, model_))) {
        const Float3 size = extent_of(model_.full).size();
        // What is long and low is judged by its length.
        unit_ = std::max(species.passability.height, 0.25F * size.z);
    }

    void check(const ClipInfo& info) const {
        Worst worst;
        for (int step = 0; step <= skin_phases; ++step)
            measure(info, static_cast<float>(step) / skin_phases, worst);
        EXPECT_LT(worst.stretch, most_stretch) << "at the joint " << worst.stretched;
        EXPECT_LT(worst.sink, deepest_sink) << "at the joint " << worst.sunk;
        EXPECT_LT(worst.hover, highest_hover);
        EXPECT_LT(worst.trunk, highest_hover);
        EXPECT_LT(worst.head, 2 * highest_hover);
    }

    [[nodiscard]] std::span<const ClipInfo> clips() const { return animator_.clips(); }

private:
    struct Worst {
        float stretch = 0;
        float sink = 0;
        float hover = 0;
        float trunk = 0;  ///< Above the ground, when it should lie on it.
        float head = 0;
        std::string stretched;
        std::string sunk;
    };

    [[nodiscard]] bool hangs(const Vertex& vertex, JointIndex top) const {
        return motions::hangs_from(model_.rig, vertex.joints[0], top);
    }
    [[nodiscard]] bool is_trunk(const Vertex& vertex) const {
        return !hangs(vertex, model_.rig.head) &&
               std::ranges::none_of(model_.rig.legs,
                                    [&](const RigLeg& leg) { return hangs(vertex, leg.lower); }) &&
               (model_.rig.tail.empty() || model_.rig.plan == Anatomy::insect ||
                !hangs(vertex, model_.rig.tail[0]));
    }

    void measure_stretch(std::span<const Float3> posed, Worst& worst) const {
        const Mesh& mesh = model_.full;
        for (std::size_t at = 0; at < mesh.indices.size(); ++at) {
            const std::uint32_t from = mesh.indices[at];
            const std::uint32_t to = mesh.indices[at - at % 3 + (at + 1) % 3];
            // Folded wings are modelled small.
            if (hangs(mesh.vertices[from], model_.rig.folded_wings)) continue;
            const float grown = length(posed[from] - posed[to]) -
                                2 * length(mesh.vertices[from].position - mesh.vertices[to].position);
            if (grown / unit_ <= worst.stretch) continue;
            worst.stretch = grown / unit_;
            worst.stretched = model_.rig.joints[mesh.vertices[from].joints[0]].name;
        }
    }

    void measure(const ClipInfo& info, float phase, Worst& worst) const {
        const Clip clip = info.clip;
        const std::vector<Float3> posed = skinned(model_.rig, model_.full, sampled(animator_, clip, phase));
        measure_stretch(posed, worst);
        const bool dead = stand_in_for(clip) == Clip::death && phase == 1;
        const bool walks = model_.rig.plan != Anatomy::fish && animator_.clips().front().clip == Clip::idle;
        if (kind_of(clip) == ClipKind::aloft || clip == Clip::jump || (!walks && !dead)) return;

        float lowest = 1;
        float trunk = 1;
        float head = 1;
        for (std::size_t index = 0; index < posed.size(); ++index) {
            const Vertex& vertex = model_.full.vertices[index];
            const float height = posed[index].y / unit_;
            if (motions::gives_way(model_, vertex)) continue;
            if (-height > worst.sink) worst.sunk = model_.rig.joints[vertex.joints[0]].name;
            worst.sink = std::max(worst.sink, -height);
            lowest = std::min(lowest, height);
            if (is_trunk(vertex)) trunk = std::min(trunk, height);
            if (hangs(vertex, model_.rig.head)) head = std::min(head, height);
        }
        const bool leaps = clip == Clip::pounce || (kind_of(clip) == ClipKind::gait && info.stance < 0.5F);
        if (!leaps) worst.hover = std::max(worst.hover, lowest);
        if (kind_of(clip) == ClipKind::lying || clip == Clip::sit || dead)
            worst.trunk = std::max(worst.trunk, trunk);
        if (model_.rig.legs.size() == 4 && (dead || lays_head_down(clip)))
            worst.head = std::max(worst.head, head);
    }

    /// A long neck is held up in sleep.
    [[nodiscard]] bool lays_head_down(Clip clip) const {
        return clip == Clip::sleep &&
               length(model_.rig.joints[model_.rig.head].rest.translation) <= 0.4F * unit_;
    }

    Model model_;
    Animator animator_;
    float unit_ = 1;
};

class EverySkin : public testing::TestWithParam<std::size_t> {};

TEST_P(EverySkin, NeitherSinksHoversNorTearsInAnyClip) {
    const Species species = builtin_species().at(GetParam());
    for (const BodyForm form : {BodyForm::common, BodyForm::female, BodyForm::male, BodyForm::young}) {
        if (distinct_form(species.look, form) != form) continue;
        const PosedSkin skin(in_form(species, form));
        for (const ClipInfo& info : skin.clips()) {
            SCOPED_TRACE(std::string(name_of(info.clip)) + ", form " +
                         std::to_string(static_cast<int>(form)));
            skin.check(info);
        }
    }
}

TEST(Paws, StayLevelAsTheLegLiesDown) {
    for (const Species& species : builtin_species()) {
        if (species.id != "dog" && species.id != "bear" && species.id != "cat") continue;
        const Model model = must(build_model(species));
        const std::vector<Transform> pose = sampled(must(Animator::create(species, model)), Clip::rest, 0);
        int paws = 0;
        for (std::size_t joint = 0; joint < pose.size(); ++joint) {
            if (!model.rig.joints[joint].name.ends_with("_paw")) continue;
            ++paws;
            EXPECT_LT(std::abs(rotated(pose[joint].rotation, {0, 0, 1}).y), 0.35) << species.id << joint;
        }
        EXPECT_EQ(paws, 4) << species.id;
    }
}

INSTANTIATE_TEST_SUITE_P(Bodies, EverySkin, testing::Range<std::size_t>(0, builtin_species().size()),
                         [](const auto& each) { return builtin_species()[each.param].id; });

}  // namespace
}  // namespace veld::test
