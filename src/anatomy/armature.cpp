// Putting an armature together, and taking a rig from it.
#include "anatomy/armature.h"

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

}  // namespace

void Armature::begin(Float3 middle) {
    rig.body = add("body", add("root", no_joint, {}), middle);
}

JointIndex Armature::add(std::string name, JointIndex parent, Float3 place) {
    const auto index = static_cast<JointIndex>(places.size());
    rig.joints.push_back({std::move(name), parent});
    places.push_back(place);
    across.push_back(index);
    return index;
}

void Armature::add_loins(Float3 place) {
    rig.loins = add("loins", rig.body, place);
}

void Armature::pair_last(std::size_t count) {
    const auto right = across.end() - static_cast<std::ptrdiff_t>(count);
    std::swap_ranges(right, across.end(), right - static_cast<std::ptrdiff_t>(count));
}

void Armature::add_legs(std::string_view name, Float3 upper, Float3 lower, Float3 foot, Float3 toe) {
    for (const auto& [letter, sign] : sides) {
        RigLeg leg{.toe = on_side(toe, sign)};
        leg.upper = add(sided(name, letter) + "_upper", hindmost(), on_side(upper, sign));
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

void Armature::add_paws(Float3 offset) {
    for (const RigLeg& leg : rig.legs) {
        const std::string foot = rig.joints[static_cast<std::size_t>(leg.foot)].name;
        paws.push_back(add(foot.substr(0, foot.find('_')) + "_paw", leg.foot, leg.toe + offset));
        if (paws.size() % 2 == 0) pair_last(1);
    }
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
        rig.tail.push_back(add(name, first ? hindmost() : rig.tail.back(), place));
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
    rig.plan = shape.plan;
    for (std::size_t index = 1; index < rig.joints.size(); ++index) {
        Joint& joint = rig.joints[index];
        joint.rest.translation = (armature.places[index] - armature[joint.parent]) * scale;
    }
    for (RigLeg& leg : rig.legs) leg.toe = leg.toe * scale;
    return rig;
}

void add_neck_and_head(Armature& frame, Float3 base, Float3 to_head, float radius, double pitch) {
    Rig& rig = frame.rig;
    rig.neck = frame.add("neck", rig.body, base);
    rig.head = frame.add("head", rig.neck, base + to_head);
    frame.skull = {base + to_head + lifted(pitch) * (0.45F * radius), radius, lifted(pitch)};
    rig.jaw = frame.add("jaw", rig.head, frame.skull(0, -0.5F, 0.15F));
    frame.height = std::max(frame.skull.origin.y + radius, frame[rig.body].y + frame.depth);
}

void add_eyelids(Armature& frame) {
    frame.rig.eyelids = frame.add("eyelids", frame.rig.head, frame.skull.origin);
}

Float3 ear_direction(const Basis& skull, const BodyShape& shape, float lean) {
    const Float3 leaning = lifted(lean + shape.ear_angle);
    // An ear stands nearer to upright than the head is carried, and an elephant's lies back.
    return unit(skull.way({leaning.y, leaning.z, -0.07F * shape.parts.ears}) +
                forward * (shape.parts.trunk > 0 ? -0.9F : 0.9F * skull.ahead.y));
}

void add_ears_and_tail(Armature& frame, const BodyShape& shape, Float3 dock, float tail, double droop) {
    const Float3 lean = lifted(0.55 + 0.55 * shape.ear_angle);
    frame.add_ears(
        frame.skull(0.85F * lean.y * shape.head_width, 0.85F * lean.z, shape.parts.mane > 0 ? 0.12F : -0.3F));
    // A tail leaves the rump nearer to level than it ends, and stops short of the ground.
    const double angle = pi + droop - shape.tail_angle;
    const float half = std::max(tail * shape.parts.tail, 0.02F) / 2;
    const auto beyond = [&](Float3 from, double elevation, float lowest) {
        const float rise = std::max(lifted(elevation).y * half, lowest - from.y);
        return from + Float3{0, rise,
                             std::copysign(std::sqrt(std::max(square(half) - square(rise), 0.0F)),
                                           lifted(elevation).z)};
    };
    const Float3 bend = beyond(dock, angle - 0.12, 0.45F * dock.y);
    const Float3 end = beyond(bend, angle + 0.2 - 0.7 * std::min(shape.tail_curl, 2.0F), 0.25F * dock.y);
    frame.add_tail({dock, bend}, end);
}

}  // namespace veld
