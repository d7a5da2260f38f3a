// Rays against the very triangles that are drawn.
#include "crowd/state.h"

namespace veld {
namespace {

Float3 skinned(const Vertex& vertex, std::span<const Transform> pose) {
    Float3 sum;
    for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot) {
        if (vertex.weights[slot] > 0)
            sum = sum + transform_point(pose[vertex.joints[slot]], vertex.position) * vertex.weights[slot];
    }
    return sum;
}

/// By Möller and Trumbore's test, from either side.
std::optional<float> pierces(Float3 from, Float3 way, const std::array<Float3, 3>& corners) {
    const Float3 first = corners[1] - corners[0];
    const Float3 second = corners[2] - corners[0];
    const Float3 normal = cross(way, second);
    const float area = dot(first, normal);
    if (area == 0) return std::nullopt;
    const Float3 offset = from - corners[0];
    const Float3 edge = cross(offset, first);
    const float u = dot(offset, normal) / area;
    const float v = dot(way, edge) / area;
    const float distance = dot(second, edge) / area;
    return u >= 0 && v >= 0 && u + v <= 1 && distance >= 0 ? std::optional(distance) : std::nullopt;
}

Zone zone_of(const CrowdModel& model, const Vertex& vertex) {
    const Rig& rig = model.model.rig;
    const JointIndex joint = vertex.joints[static_cast<std::size_t>(std::ranges::max_element(vertex.weights) -
                                                                    vertex.weights.begin())];
    if (motions::hangs_from(rig, joint, rig.head)) return Zone::head;
    if (std::ranges::any_of(rig.legs,
                            [&](const RigLeg& leg) { return motions::hangs_from(rig, joint, leg.lower); }))
        return Zone::legs;
    return vertex.position.z >= model.clip_set().build.pivot.z ? Zone::chest : Zone::belly;
}

/// The ray is in model space.
std::optional<std::pair<float, Zone>> meet_mesh(const CrowdModel& model, std::span<const Transform> pose,
                                                Float3 from, Float3 way) {
    const Mesh& mesh = model.model.full;
    const auto horn =
        std::ranges::find(model.model.roles, "horn", &ColourRole::name) - model.model.roles.begin();
    std::optional<std::pair<float, Zone>> first;
    for (std::size_t corner = 0; corner + 2 < mesh.indices.size(); corner += 3) {
        const auto vertex = [&](std::size_t which) -> const Vertex& {
            return mesh.vertices[mesh.indices[corner + which]];
        };
        if (vertex(0).role == horn && !model.model.roles.empty()) continue;
        const auto met = pierces(
            from, way, {skinned(vertex(0), pose), skinned(vertex(1), pose), skinned(vertex(2), pose)});
        if (met && (!first || *met < first->first)) first = {*met, zone_of(model, vertex(0))};
    }
    return first;
}

}  // namespace

std::optional<CrowdHit> Crowd::cast_ray(Vec3 origin, Vec3 direction, double reach) const {
    const Float3 way = unit(offset_between({}, direction), {});
    const Float3 from = offset_between(state_->frame.origin, origin);
    if (!(std::abs(length(way) - 1) < 0.01F && length(from) < 1e9F)) return std::nullopt;
    std::optional<CrowdHit> hit;
    for (const CrowdBatch& batch : state_->batches) {
        const CrowdModel& model = *state_->species[batch.species].model(batch.form);
        for (const CrowdInstance& instance : batch.instances) {
            const float radius = model.radius * instance.scale;
            const float abreast = std::max(dot(instance.position - from, way), 0.0F);
            if (abreast - radius > reach || length(from + way * abreast - instance.position) > radius)
                continue;
            const float start = std::max(abreast - radius, 0.0F);
            const Transform into = inverse({instance.rotation, instance.position, instance.scale});
            const auto met =
                meet_mesh(model, batch.pose_of(instance), transform_point(into, from + way * start),
                          rotated(into.rotation, way));
            if (!met || !(start + met->first * instance.scale <= reach)) continue;
            const float distance = start + met->first * instance.scale;
            reach = distance;
            hit = {instance.id,
                   batch.species,
                   motions::is_death(instance.clip),
                   met->second,
                   beside(origin, way * distance),
                   distance};
        }
    }
    return hit;
}

}  // namespace veld
