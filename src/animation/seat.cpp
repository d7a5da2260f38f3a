// Finds a rider's seat on a model: the top of the trunk's cross-section, just behind the withers.
#include "animation/seat.h"

namespace veld::motions {
namespace {

/// The share of the way from the shoulders to the hips at which a rider sits.
constexpr float behind_shoulders = 0.38F;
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

using SectionEdge = std::array<EdgeCrossing, 2>;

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
        found[joint] = own == rig.folded_wings ||
                       std::ranges::any_of(roots, [&](JointIndex root) { return hangs_from(rig, own, root); });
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
std::vector<SectionEdge> trunk_section(const Model& model, float z) {
    const Mesh& mesh = model.full;
    const std::vector<bool> appendages = appendages_of(model.rig);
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
                edge[crossings++] = {&from, &to, (z - from.position.z) / (to.position.z - from.position.z)};
        }
        if (crossings == edge.size() && foreign < 0.5F) section.push_back(edge);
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

/// It has no influences unless the section passes over `middle`.
SeatBinding bind_to_section(std::span<const SectionEdge> section, float middle) {
    SeatBinding binding;
    float highest = 0;
    for (const auto& [one, other] : section) {
        const Float3 from = one.point();
        const Float3 to = other.point();
        binding.half_width = std::max({binding.half_width, std::abs(from.x - middle), std::abs(to.x - middle)});
        if ((from.x < middle) == (to.x < middle)) continue;
        const float share = (middle - from.x) / (to.x - from.x);
        const float height = mix(from.y, to.y, share);
        if (!binding.influences.empty() && height <= highest) continue;
        highest = height;
        binding.influences.clear();
        for (const auto& [end, part] : {std::pair{one, 1 - share}, {other, share}}) {
            add_influences(*end.from, part * (1 - end.share), binding.influences);
            add_influences(*end.to, part * end.share, binding.influences);
        }
    }
    return binding;
}

}  // namespace

SeatBinding bind_seat(const Model& model, const Build& build) {
    if (build.style.upright) return {};
    Float3 place = build.pivot;
    if (build.legs.size() > 2)
        place.z = mix(build.legs.front().shape.hip.z, build.legs.back().shape.hip.z, behind_shoulders);
    SeatBinding binding = bind_to_section(trunk_section(model, place.z), place.x);
    if (!binding.influences.empty()) return binding;
    place.y += usual_back_rise * build.size;
    return {{{model.rig.body, place, 1}}, usual_half_width * build.size};
}

}  // namespace veld::motions
