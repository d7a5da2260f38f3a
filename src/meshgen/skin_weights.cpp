// Skin weights, spread along the surface as heat would be.
#include <algorithm>

#include "anatomy/waves.h"
#include "meshgen/stages.h"

namespace veld::skin {
namespace {

constexpr int sweeps = 24;
/// The radius, in cells, of a mass across which weights spread as fast as they can. A thinner one bends over
/// a shorter stretch.
constexpr float fastest_radius = 8;

/// A point on the middle line is on both sides, so no leg or ear may move it.
void free_from_limbs(Weights& weights, const Armature& armature) {
    for (std::size_t joint = armature.across.size(); joint-- > 0;) {
        if (static_cast<std::size_t>(armature.across[joint]) == joint) continue;
        weights[static_cast<std::size_t>(armature.rig.joints[joint].parent)] += weights[joint];
        weights[joint] = 0;
    }
}

struct Site {
    std::vector<std::uint32_t> neighbours;
    std::size_t joint = 0;  ///< The one that it starts with.
    float rate = 0;
    bool stirred = false;  ///< Whether another joint has reached it or a neighbour.
};

void relax(Shell& shell, std::vector<Site>& sites, std::size_t index) {
    const Site& site = sites[index];
    Weights sum{};
    for (const std::uint32_t other : site.neighbours)
        std::ranges::transform(sum, shell.points[other].weights, sum.begin(), std::plus());
    const float each = 1 / static_cast<float>(site.neighbours.size());
    Weights weights = shell.points[index].weights;
    // Adding 1 and taking it away drops what is too small to be worked on quickly.
    for (std::size_t joint = 0; joint < sum.size(); ++joint)
        weights[joint] = mix(weights[joint], sum[joint] * each, site.rate) + 1 - 1;
    shell.points[index].weights = weights;
    if (weights[site.joint] > 0.98F) return;
    for (const std::uint32_t other : site.neighbours) sites[other].stirred = true;
}

/// A neck that goes down to graze opens the nape by a third of a turn, so a long stretch of that shares the
/// bend.
void share_at_the_neck(Point& point, const Armature& armature, bool soft) {
    const Rig& rig = armature.rig;
    float& body = point.weights[static_cast<std::size_t>(rig.body)];
    float& base = point.weights[static_cast<std::size_t>(rig.neck_base)];
    float& neck = point.weights[static_cast<std::size_t>(rig.neck)];
    const float whole = body + base + neck;
    if (whole <= 0) return;
    const Float3 bone = armature[rig.head] - armature[rig.neck];
    const Basis axes{armature[rig.neck], armature.depth, unit(bone)};
    const Float3 local = axes.local(point.at);
    const float withers = axes.local(axes.origin + Float3{0, 1, -1} * armature.depth).z - 0.3F;
    // Skin far up a steep neck would stay behind as a hump.
    const float farthest = std::min(0.45F + 1.15F * axes.ahead.z, 0.85F * length(bone) / armature.depth);
    const float end = std::max(std::min(withers + 1.9F, farthest), withers + 0.5F);
    const float share = mix((neck + base / 2) / whole, saturate((local.z - withers) / (end - withers)),
                            soft ? motions::ramp(local.y, 0, 0.7F) : 0);
    body = whole * std::max(1 - 2 * share, 0.0F);
    neck = whole * std::max(2 * share - 1, 0.0F);
    base = std::max(whole - body - neck, 0.0F);
}

}  // namespace

void weigh(Shell& shell, const Sdf& sdf, const Armature& armature, float cell) {
    std::vector<Site> sites(shell.points.size());
    for (std::size_t index = 0; index < sites.size(); ++index) {
        Point& point = shell.points[index];
        const Solid::Nearest nearest = sdf.nearest(point.at);
        point = bound_to(point.at, nearest.joint);
        point.care = nearest.care * cell / std::max(nearest.radius, 3 * cell);
        sites[index] = {{},
                        static_cast<std::size_t>(nearest.joint),
                        std::min(square(nearest.radius / (fastest_radius * cell)), 1.0F),
                        point.at.x == 0};
        sites[index].neighbours.reserve(8);
    }
    for (const Face& face : shell.faces) {
        for (std::size_t corner = 0; corner < 3; ++corner) {
            Site& site = sites[face.corners[corner]];
            site.neighbours.push_back(face.corners[(corner + 1) % 3]);
            site.stirred = site.stirred || sites[site.neighbours.back()].joint != site.joint;
        }
    }
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (std::size_t index = 0; index < sites.size(); ++index) {
            if (sites[index].stirred) relax(shell, sites, index);
            if (shell.points[index].at.x == 0) free_from_limbs(shell.points[index].weights, armature);
        }
    }
}

void share_weights(Shell& shell, const Armature& armature, bool soft) {
    const Rig& rig = armature.rig;
    const float bend = 0.6F * armature.reach;
    for (Point& point : shell.points) {
        const auto weight = [&](JointIndex joint) -> float& {
            return point.weights[static_cast<std::size_t>(joint)];
        };
        if (rig.neck_base != no_joint) share_at_the_neck(point, armature, soft);
        // A haunch goes whole with its thigh, or it would crumple when the beast sits.
        if (soft && !armature.paws.empty()) {
            const RigLeg& leg = rig.legs[2];
            const float share = motions::ramp(weight(leg.upper), 0.1F, 0.78F);
            for (const JointIndex other : {rig.body, leg.lower}) {
                weight(leg.upper) += share * weight(other);
                weight(other) *= 1 - share;
            }
        }
        if (rig.loins != no_joint) {
            const float moved =
                weight(rig.body) * motions::ramp(armature[rig.loins].z - point.at.z, -bend, bend);
            weight(rig.body) -= moved;
            weight(rig.loins) += moved;
        }
    }
}

}  // namespace veld::skin
