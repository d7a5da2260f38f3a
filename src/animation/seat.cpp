// Finds a rider's seat on a model: the top of the trunk's cross-section, just behind the withers.
#include "animation/seat.h"

namespace veld::motions {
namespace {

/// The share of the way from the shoulders to the hips at which a rider sits.
constexpr float behind_shoulders = 0.38F;
/// Where that is a neck or a fin, the seat moves back by this share of the body's length, up to so many
/// times.
constexpr float seat_shift = 0.025F;
constexpr int most_seat_shifts = 6;
/// The cosine of the steepest skin that can be sat on.
constexpr float steepest_seat = 0.8F;
/// For a rig with no mesh, in hip heights: from the hips up to the back, and from the spine to the flank.
constexpr float usual_back_rise = 0.25F;
constexpr float usual_half_width = 0.22F;

/// Where an edge of the mesh crosses a plane.
struct EdgeCrossing {
    const Vertex* from = nullptr;
    const Vertex* to = nullptr;
    float share = 0;

    [[nodiscard]] Float3 point() const { return mix(from->position, to->position, share); }
};

/// Where a triangle does.
struct SectionEdge {
    std::array<EdgeCrossing, 2> ends{};
    bool level = false;  ///< Whether it could be sat on.
};

struct SectionTop {
    SeatBinding binding{};  ///< It has no influences unless the section passes over the middle.
    bool level = false;
};

/// For each joint, whether it is of a part that may hang over the back or beside it.
std::vector<bool> appendages_of(const Rig& rig) {
    std::vector<JointIndex> roots{rig.neck, rig.head};
    if (!rig.tail.empty()) roots.push_back(rig.tail[0]);
    for (const RigLeg& leg : rig.legs) roots.push_back(leg.lower);
    for (const RigLimb& wing : rig.wings) roots.push_back(wing.root);
    for (const RigLimb& arm : rig.arms) roots.push_back(arm.root);
    std::vector<bool> found(rig.joints.size());
    for (std::size_t joint = 0; joint < found.size(); ++joint) {
        const auto own = static_cast<JointIndex>(joint);
        found[joint] = own == rig.folded_wings || std::ranges::any_of(roots, [&](JointIndex root) {
                           return hangs_from(rig, own, root);
                       });
    }
    return found;
}

float appendage_weight(const Vertex& vertex, const std::vector<bool>& appendages) {
    float sum = 0;
    for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot) {
        if (vertex.weights[slot] > 0 && appendages[vertex.joints[slot]]) sum += vertex.weights[slot];
    }
    return sum;
}

/// The outline of the trunk in the plane at `z`.
std::vector<SectionEdge> trunk_section(const Mesh& mesh, const std::vector<bool>& appendages, float z) {
    std::vector<SectionEdge> section;
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        SectionEdge edge;
        std::size_t crossings = 0;
        float foreign = 0;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Vertex& from = mesh.vertices[mesh.indices[first + corner]];
            const Vertex& to = mesh.vertices[mesh.indices[first + (corner + 1) % 3]];
            foreign += appendage_weight(from, appendages) / 3;
            if ((from.position.z < z) != (to.position.z < z))
                edge.ends[crossings++] = {&from, &to,
                                          (z - from.position.z) / (to.position.z - from.position.z)};
        }
        if (crossings != edge.ends.size() || foreign >= 0.5F) continue;
        const auto at_corner = [&](std::size_t corner) {
            return mesh.vertices[mesh.indices[first + corner]].position;
        };
        edge.level =
            std::abs(unit(cross(at_corner(1) - at_corner(0), at_corner(2) - at_corner(0))).y) > steepest_seat;
        section.push_back(edge);
    }
    return section;
}

void add_influences(const Vertex& vertex, float share, std::vector<SeatInfluence>& influences) {
    for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot) {
        const float weight = share * vertex.weights[slot];
        if (!(weight > 0)) continue;
        const JointIndex joint = vertex.joints[slot];
        auto found = std::ranges::find(influences, joint, &SeatInfluence::joint);
        if (found == influences.end()) found = influences.insert(found, {joint});
        found->weight += weight;
        found->point = mix(found->point, vertex.position, weight / found->weight);
    }
}

SectionTop top_of_section(std::span<const SectionEdge> section, float middle) {
    SectionTop top;
    SeatBinding& binding = top.binding;
    float highest = 0;
    for (const SectionEdge& edge : section) {
        const auto& [one, other] = edge.ends;
        const Float3 from = one.point();
        const Float3 to = other.point();
        binding.half_width =
            std::max({binding.half_width, std::abs(from.x - middle), std::abs(to.x - middle)});
        if ((from.x < middle) == (to.x < middle)) continue;
        const float share = (middle - from.x) / (to.x - from.x);
        const float height = mix(from.y, to.y, share);
        if (!binding.influences.empty() && height <= highest) continue;
        highest = height;
        top.level = edge.level;
        binding.influences.clear();
        for (const auto& [end, part] : {std::pair{one, 1 - share}, {other, share}}) {
            add_influences(*end.from, part * (1 - end.share), binding.influences);
            add_influences(*end.to, part * end.share, binding.influences);
        }
    }
    return top;
}

/// At `place`, or at the first level skin a little behind it.
SeatBinding bind_to_back(const Mesh& mesh, const std::vector<bool>& appendages, Float3 place, float length) {
    const auto top_after = [&](int shifts) {
        const float z = place.z - static_cast<float>(shifts) * seat_shift * length;
        return top_of_section(trunk_section(mesh, appendages, z), place.x);
    };
    for (int shifts = 0; shifts <= most_seat_shifts; ++shifts) {
        if (SectionTop top = top_after(shifts); top.level) return std::move(top.binding);
    }
    return top_after(0).binding;
}

}  // namespace

SeatBinding bind_seat(const Model& model, const Build& build) {
    if (build.style.upright) return {};
    Float3 place = build.pivot;
    if (build.legs.size() > 2)
        place.z = mix(build.legs.front().shape.hip.z, build.legs.back().shape.hip.z, behind_shoulders);
    const std::vector<bool> appendages = appendages_of(model.rig);
    SeatBinding binding = bind_to_back(model.full, appendages, place, build.length);
    const Rig& rig = model.rig;
    binding.body = rig.body;
    if (binding.influences.empty()) {
        place.y += usual_back_rise * build.size;
        binding.influences = {{rig.body, place, 1}};
        binding.half_width = usual_half_width * build.size;
    }
    for (SeatInfluence& influence : binding.influences) {
        const JointIndex joint = influence.joint;
        influence.turns = !appendages[at(joint)] && joint != rig.neck_base &&
                          std::ranges::count(rig.legs, joint, &RigLeg::upper) == 0;
    }
    return binding;
}

}  // namespace veld::motions
