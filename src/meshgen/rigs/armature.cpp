// Putting an armature together, and taking a rig from it.
#include "meshgen/rigs/armature.h"

#include <algorithm>

#include "base/float_mode.h"

namespace veld {
namespace {

constexpr std::array sides{std::pair{'l', 1.0F}, std::pair{'r', -1.0F}};

std::string sided(std::string_view name, char letter) {
    std::string text(name);
    std::ranges::replace(text, '?', letter);
    return text;
}

Float3 on_side(Float3 left, float sign) {
    return {left.x * sign, left.y, left.z};
}

}  // namespace

void Armature::begin(Anatomy plan, Float3 middle) {
    rig.plan = plan;
    rig.body = add("body", add("root", no_joint, {}), middle);
}

JointIndex Armature::add(std::string name, JointIndex parent, Float3 place) {
    const auto index = static_cast<JointIndex>(places.size());
    rig.joints.push_back({std::move(name), parent});
    places.push_back(place);
    across.push_back(index);
    return index;
}

void Armature::pair_last(std::size_t count) {
    const auto right = across.end() - static_cast<std::ptrdiff_t>(count);
    std::swap_ranges(right, across.end(), right - static_cast<std::ptrdiff_t>(count));
}

void Armature::add_legs(std::string_view name, Float3 upper, Float3 lower, Float3 foot, Float3 toe) {
    for (const auto& [letter, sign] : sides) {
        RigLeg leg{.toe = on_side(toe, sign)};
        leg.upper = add(sided(name, letter) + "_upper", rig.body, on_side(upper, sign));
        leg.lower = add(sided(name, letter) + "_lower", leg.upper, on_side(lower, sign));
        leg.foot = add(sided(name, letter) + "_foot", leg.lower, on_side(foot, sign));
        rig.legs.push_back(leg);
    }
    pair_last(3);
}

void Armature::add_limbs(std::vector<RigLimb>& limbs, std::string_view name, Float3 root,
                         std::optional<Float3> tip) {
    for (const auto& [letter, sign] : sides) {
        RigLimb limb{add(sided(name, letter), rig.body, on_side(root, sign))};
        if (tip) limb.tip = add(sided(name, letter) + "_tip", limb.root, on_side(*tip, sign));
        limbs.push_back(limb);
    }
    pair_last(tip ? 2 : 1);
}

void Armature::add_ears(Float3 place) {
    for (const auto& [letter, sign] : sides)
        rig.ears.push_back(add(sided("ear_?", letter), rig.head, on_side(place, sign)));
    pair_last(1);
}

void Armature::add_tail(std::initializer_list<Float3> chain, Float3 end) {
    for (const Float3 place : chain) {
        const bool first = rig.tail.empty();
        const bool last = rig.tail.size() + 1 == chain.size();
        const char* name = last ? "tail_tip" : "tail_middle";
        if (first) name = last ? "tail" : "tail_base";
        rig.tail.push_back(add(name, first ? rig.body : rig.tail.back(), place));
    }
    tail_end = end;
}

Float3 knee_between(Float3 upper, Float3 foot, float share, Float3 way, float extension) {
    const float straight = length(foot - upper);
    const Float3 along = unit(foot - upper);
    const float both = straight / extension;
    const float first = (both + (square(share) - square(1 - share)) * square(straight) / both) / 2;
    const float out = std::sqrt(std::max(square(first) - square(share * straight), 0.0F));
    return mix(upper, foot, share) + unit(way - along * dot(way, along)) * out;
}

Rig rig_of(const Armature& armature, const BodyShape& shape) {
    const float scale = shape.height / armature.height;
    Rig rig = armature.rig;
    for (std::size_t index = 1; index < rig.joints.size(); ++index) {
        Joint& joint = rig.joints[index];
        joint.rest.translation = (armature.places[index] - armature[joint.parent]) * scale;
    }
    for (RigLeg& leg : rig.legs) leg.toe = leg.toe * scale;
    return rig;
}

Result<Rig> build_rig(const Species& species) {
    const StandardFloats floats;
    const Result<BodyShape> shape = shape_of(species);
    if (!shape) return shape.error();
    return rig_of(armature_of(*shape), *shape);
}

}  // namespace veld
