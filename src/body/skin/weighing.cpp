// Skin weights, spread along the surface as heat would be.
#include <algorithm>

#include "body/skin/stages.h"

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

}  // namespace

void weigh(Shell& shell, const Clay& clay, const Armature& armature, float cell) {
    std::vector<std::vector<std::uint32_t>> neighbours(shell.points.size());
    for (const Face& face : shell.faces) {
        for (std::size_t corner = 0; corner < 3; ++corner)
            neighbours[face.corners[corner]].push_back(face.corners[(corner + 1) % 3]);
    }
    std::vector<float> rates;
    rates.reserve(shell.points.size());
    for (Point& point : shell.points) {
        const Solid::Nearest nearest = clay.nearest(point.at);
        point = bound_to(point.at, nearest.joint);
        point.care = nearest.care * cell / std::max(nearest.radius, 3 * cell);
        rates.push_back(std::min(square(nearest.radius / (fastest_radius * cell)), 1.0F));
    }
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (std::size_t index = 0; index < shell.points.size(); ++index) {
            Point& point = shell.points[index];
            Weights sum{};
            for (const std::uint32_t other : neighbours[index])
                std::ranges::transform(sum, shell.points[other].weights, sum.begin(), std::plus());
            const float each = 1 / static_cast<float>(neighbours[index].size());
            const float rate = rates[index];
            for (std::size_t joint = 0; joint < sum.size(); ++joint)
                point.weights[joint] = mix(point.weights[joint], sum[joint] * each, rate) + 1 - 1;  // No denormals.
            if (point.at.x == 0) free_from_limbs(point.weights, armature);
        }
    }
}

}  // namespace veld::skin
