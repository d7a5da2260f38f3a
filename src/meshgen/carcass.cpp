// Eating a model down: the skin of its trunk shrinks to the spine as raw flesh, and ribs stand where it was.
#include <algorithm>

#include "anatomy/armature.h"
#include "anatomy/waves.h"

namespace veld {
namespace {

constexpr std::uint32_t flesh_colour = 0x7C1F1C;
constexpr std::uint32_t bone_colour = 0xE6D8BC;

/// The barrel of the trunk, which lies along z.
struct Barrel {
    Float3 middle{};
    Float3 half{};
};

float weight_on_trunk(const Rig& rig, const Vertex& vertex) {
    float weight = 0;
    for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot) {
        const JointIndex joint = vertex.joints[slot];
        if (joint == rig.body || joint == rig.loins || std::ranges::count(rig.spine, joint) > 0)
            weight += vertex.weights[slot];
    }
    return weight;
}

/// Between a quadruped's shoulders and hips, or else round what its body's joint moves.
std::optional<Barrel> barrel_of(const Model& model) {
    const Rig& rig = model.rig;
    const std::vector<Transform> rest = rest_pose(rig);
    const bool four = rig.legs.size() == 4;
    const float front = four ? rest[static_cast<std::size_t>(rig.legs[0].upper)].translation.z : 1e9F;
    const float back = four ? rest[static_cast<std::size_t>(rig.legs[2].upper)].translation.z : -1e9F;
    Float3 low{1e9F, 1e9F, 1e9F};
    Float3 high = -low;
    for (const Vertex& vertex : model.full.vertices) {
        const Float3 at = vertex.position;
        const bool within = four ? std::abs(2 * at.z - front - back) < 0.6F * (front - back)
                                 : weight_on_trunk(rig, vertex) > 0.9F;
        if (!within) continue;
        low = {std::min(low.x, at.x), std::min(low.y, at.y), std::min(low.z, at.z)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y), std::max(high.z, at.z)};
    }
    if (four) {
        // A foot may stand under the belly, and a fleece or a hump is no part of the ribs.
        const float hip = rest[static_cast<std::size_t>(rig.legs[2].upper)].translation.y;
        low = {low.x, std::max(low.y, high.y - 3 * std::max(high.y - hip, 0.6F * high.x)), back};
        high.z = front;
    }
    if (high.x <= low.x || high.y <= low.y || high.z <= low.z) return std::nullopt;
    return Barrel{mix(low, high, 0.5F), (high - low) * 0.5F};
}

class Scavenger {
public:
    Scavenger(Model& model, const Barrel& barrel, float share)
        : rig_(&model.rig),
          barrel_(barrel),
          share_(share),
          flesh_(add_role(model, "flesh", flesh_colour)),
          bone_(add_role(model, "bone", bone_colour)) {}

    void eat(Mesh& mesh) const {
        if (mesh.indices.empty()) return;
        const Mesh whole = mesh;
        for (Vertex& vertex : mesh.vertices) {
            const float gone = motions::ramp(depth_at(vertex), 0, 0.3F) * mix(0.25F, 0.78F, share_);
            const Float3 spine{0, barrel_.middle.y + 0.6F * barrel_.half.y, vertex.position.z};
            vertex.position = mix(vertex.position, spine, gone);
        }
        for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
            const std::span corners = std::span(mesh.indices).subspan(first, 3);
            float depth = 0;
            for (const std::uint32_t corner : corners) depth += depth_at(whole.vertices[corner]);
            if (depth <= 0) continue;
            for (std::uint32_t& corner : corners) {
                Vertex raw = mesh.vertices[corner];
                raw.role = flesh_;
                raw.shade = 0.55F + 0.45F * motions::fraction_of(static_cast<float>(corner % 97) * 0.618F);
                corner = static_cast<std::uint32_t>(mesh.vertices.size());
                mesh.vertices.push_back(raw);
            }
        }
        constexpr int ribs = 7;
        for (int rib = 0; rib < ribs; ++rib) {
            const float along = mix(-0.3F, 0.66F, static_cast<float>(rib) / (ribs - 1));
            for (const float side : {1.0F, -1.0F}) add_rib(mesh, whole, along, side);
        }
    }

private:
    static std::uint16_t add_role(Model& model, const char* name, std::uint32_t colour) {
        model.roles.push_back({name});
        for (Palette& palette : model.palettes) palette.colours.push_back(colour);
        return static_cast<std::uint16_t>(model.roles.size() - 1);
    }

    /// Above 0 in the wound, which opens at the belly and spreads over the whole trunk.
    [[nodiscard]] float depth_at(const Vertex& vertex) const {
        const Float3 off = vertex.position - barrel_.middle;
        const Float3 local{0, off.y / barrel_.half.y, off.z / barrel_.half.z};
        if (rig_->legs.size() != 4 && weight_on_trunk(*rig_, vertex) < 0.5F) return -0.1F;
        const float torn = 0.06F * motions::wave(1.7F * local.z + 1.1F * local.y);
        const float from = length(Float3{0, 0.72F * (local.y + 0.35F * (1 - share_)), local.z});
        return mix(0.42F, 1.15F, share_) + torn - from;
    }

    /// It lies just under where the skin was, and moves as the nearest of that did.
    void add_rib(Mesh& mesh, const Mesh& whole, float along, float side) const {
        constexpr std::uint32_t rings = 6;
        const float radius = 0.04F * std::min(barrel_.half.z, 2 * barrel_.half.y);
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (std::uint32_t ring = 0; ring < rings; ++ring) {
            const Float3 turn = lifted(0.15 + (0.44 + 0.06 * along) * ring);
            const Float3 out{side * turn.y, turn.z, 0};
            const Float3 axis = barrel_.middle + forward * (along * barrel_.half.z);
            const Float3 wanted = axis + Float3{out.x * barrel_.half.x, out.y * barrel_.half.y, 0};
            Vertex vertex = *std::ranges::min_element(whole.vertices, {}, [&](const Vertex& each) {
                return length(each.position - wanted) +
                       (weight_on_trunk(*rig_, each) < 0.5F ? barrel_.half.y : 0);
            });
            const float skin = dot(vertex.position - axis, unit(wanted - axis));
            const Float3 middle = axis + unit(wanted - axis) * (0.9F * std::min(skin, length(wanted - axis)));
            vertex.role = bone_;
            vertex.shade = 1;
            for (const Float3 way : {out, forward * side, -out, forward * -side}) {
                vertex.position = middle + way * (ring + 1 < rings ? radius : 0.2F * radius);
                vertex.normal = way;
                mesh.vertices.push_back(vertex);
            }
        }
        for (std::uint32_t corner = 0; corner < 4 * (rings - 1); ++corner) {
            const std::uint32_t one = first + corner;
            const std::uint32_t next = first + corner - corner % 4 + (corner + 1) % 4;
            mesh.indices.insert(mesh.indices.end(), {one, next, next + 4, one, next + 4, one + 4});
        }
    }

    const Rig* rig_;
    Barrel barrel_;
    float share_;
    std::uint16_t flesh_;
    std::uint16_t bone_;
};

}  // namespace

Model eaten_model(const Model& whole, float share) {
    Model model = whole;
    const std::optional<Barrel> barrel = share > 0 ? barrel_of(whole) : std::nullopt;
    if (!barrel) return model;
    const Scavenger scavenger(model, *barrel, std::min(share, 1.0F));
    scavenger.eat(model.full);
    scavenger.eat(model.minimal);
    return model;
}

}  // namespace veld
