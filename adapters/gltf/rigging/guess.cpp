// From an open file to a rig map, or to the reason that it can have none.
#include "rigging/guess.h"

#include "veld/c/body_plans.h"

namespace veld::gltf {
namespace {

#define VELD_PLAN_WORD(name, NAME) #name,
constexpr std::array plan_words{VELD_BODY_PLANS(VELD_PLAN_WORD)};
#undef VELD_PLAN_WORD

/// The others change only the shape of the skin, by morph targets.
std::vector<std::string> animations_of_nodes(const Source& source) {
    const std::vector<std::string> all = animation_names(source);
    std::vector<std::string> names;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (std::ranges::any_of(source->animations[index].channels,
                                [](const auto& channel) { return channel.target_path != "weights"; }))
            names.push_back(all[index]);
    }
    return names;
}

/// Empty if it is an animal.
std::string why_not(const Specimen& specimen, const RigMap& map, std::optional<Anatomy> hint) {
    if (!map.legs.empty()) return {};
    const auto fleshed =
        std::ranges::count_if(specimen.own, [](const Lump& lump) { return lump.share > least_flesh; });
    if (fleshed < 2 && map.clips.empty())
        return "all of its skin hangs on one joint, \"" + map.body.name + "\". Weight it to its other bones";
    if (specimen.branch_says(specimen.body, "thigh* leg legs hoof* paw") && map.wings.empty())
        return "it has joints that are named as legs, but no pair of them mirror each other and hang down. "
               "Export it standing, with its skin weighted to them";
    if (map.plan == Anatomy::serpent) {
        return map.spine.size() >= 3
                   ? ""
                   : "a serpent needs a chain of four bones or more, from its front to its tail";
    }
    if (map.tail.empty() && map.wings.empty() && map.clips.empty())
        return "it has no pair of legs that reach the ground, no wings, and no tail to swim with";
    if (map.plan == Anatomy::fish &&
        (hint == Anatomy::quadruped || hint == Anatomy::hopper || hint == Anatomy::figure))
        return "it should walk, but no pair of its joints carry legs that reach the ground";
    return {};
}

}  // namespace

Guess guess_rig(Source& source, Skeleton& skeleton, const Hints& hints) {
    Guess guess;
    omit_extras(source, skeleton, guess);
    std::vector<Patch> patches = read_patches(source, skeleton, guess.map);
    if (!source.failed()) drop_unseen(source, patches);
    Mesh skin = weld(patches, false);
    if (!source.failed()) skeleton.fit(Matrix(1));
    if (source.failed()) return guess;
    const Specimen as_filed = Specimen::of(skeleton.joints(), std::move(skin));
    if (!as_filed.is_fleshed(as_filed.body)) {
        source.refuse({}, "the model cannot be rigged: its triangles have no area");
        return guess;
    }
    const Specimen specimen = find_bearing(as_filed, guess);
    const std::optional<Anatomy> hint = plan_by_name(hints);
    find_legs(specimen, guess);
    find_roles(specimen, hint, guess);
    std::ranges::find(guess.findings, "plan", &RigFinding::topic)->verdict =
        plan_words[static_cast<std::size_t>(guess.map.plan)];
    match_clips(animations_of_nodes(source), guess);
    find_kind(hints, specimen.box.height(), guess);
    if (const std::string reason = why_not(specimen, guess.map, hint); !reason.empty())
        source.refuse({}, "the model cannot be rigged: " + reason);
    trim_clips(source, skeleton, guess.map);
    return guess;
}

}  // namespace veld::gltf
