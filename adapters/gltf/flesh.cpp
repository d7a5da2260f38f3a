// Measuring the skin by joint, and joining up a skeleton by it.
#include "flesh.h"

#include <array>

namespace veld::gltf {
namespace {

/// A joint above the body that has this share of the skin is a part of the animal, so the body is misnamed.
constexpr double trunk_share = 0.04;

/// For each pair of joints, how much skin they have in common.
std::vector<double> affinities_of(const Mesh& mesh, std::size_t joints) {
    std::vector<double> shared(joints * joints);
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const Vertex& one = mesh.vertices[mesh.indices[corner]];
        const Vertex& next = mesh.vertices[mesh.indices[corner % 3 == 2 ? corner - 2 : corner + 1]];
        for (std::size_t pair = 0; pair < 16; ++pair) {
            const double both = one.weights[pair / 4] * next.weights[pair % 4];
            shared[one.joints[pair / 4] * joints + next.joints[pair % 4]] += both;
            shared[next.joints[pair % 4] * joints + one.joints[pair / 4]] += both;
        }
    }
    return shared;
}

std::vector<int> strays_of(const Tree& tree, int body, std::span<const Lump> lumps) {
    const std::vector<Lump> totals = tree.totals(lumps);
    const auto is_fleshed = [&](int joint) { return totals[joint].share > least_flesh; };
    std::vector<int> strays;
    std::vector<int> waiting = tree.children(-1);
    while (!waiting.empty()) {
        const int joint = waiting.back();
        waiting.pop_back();
        if (joint == body || !is_fleshed(joint)) continue;
        const std::vector<int> below = tree.children(joint);
        const bool above_body = tree.within(body, joint);
        if (above_body && lumps[joint].share > trunk_share) continue;
        if (above_body || (lumps[joint].share <= least_flesh && std::ranges::count_if(below, is_fleshed) > 1))
            waiting.insert(waiting.end(), below.begin(), below.end());
        else
            strays.push_back(joint);
    }
    return strays;
}

}  // namespace

Box box_of(const Mesh& mesh) {
    Box box;
    for (const Vertex& vertex : mesh.vertices) box.add(point_of(vertex.position));
    return box;
}

double area_of(const Mesh& mesh, std::size_t first_corner) {
    const auto at = [&](std::size_t corner) {
        return point_of(mesh.vertices[mesh.indices[first_corner + corner]].position);
    };
    return glm::length(glm::cross(at(1) - at(0), at(2) - at(0))) / 2;
}

void Lump::add(const Lump& other) {
    share += other.share;
    moment += other.moment;
    if (other.box.empty()) return;
    box.add(other.box.low);
    box.add(other.box.high);
}

std::vector<Lump> lumps_of(const Mesh& mesh, std::size_t joints) {
    double whole = 1e-300;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) whole += area_of(mesh, first);
    std::vector<Lump> lumps(joints);
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const double third = area_of(mesh, first) / whole / 3;
        for (const std::uint32_t index : std::span(mesh.indices).subspan(first, 3)) {
            const Vertex& vertex = mesh.vertices[index];
            lumps[vertex.joints[0]].box.add(point_of(vertex.position));
            for (std::size_t slot = 0; slot < 4; ++slot) {
                lumps[vertex.joints[slot]].share += third * vertex.weights[slot];
                lumps[vertex.joints[slot]].moment +=
                    point_of(vertex.position) * (third * vertex.weights[slot]);
            }
        }
    }
    return lumps;
}

Tree Tree::of(std::span<const Joint> joints) {
    Tree tree;
    for (const Joint& joint : joints) tree.parents.push_back(joint.parent);
    return tree;
}

bool Tree::within(int one, int other) const {
    while (one != -1 && one != other) one = parents[one];
    return one != -1;
}

std::vector<int> Tree::children(int joint) const {
    std::vector<int> found;
    for (int child = 0; child < size(); ++child) {
        if (parents[child] == joint) found.push_back(child);
    }
    return found;
}

std::vector<int> Tree::path(int top, int joint) const {
    if (!within(joint, top)) return {};
    std::vector<int> joints{joint};
    while (joints.back() != top) joints.push_back(parents[joints.back()]);
    std::ranges::reverse(joints);
    return joints;
}

std::vector<Lump> Tree::totals(std::span<const Lump> lumps) const {
    std::vector<Lump> sums(lumps.size());
    for (int joint = 0; joint < size(); ++joint) {
        for (int above = joint; above != -1; above = parents[above]) sums[above].add(lumps[joint]);
    }
    return sums;
}

void graft_strays(Tree& tree, int body, const Mesh& mesh, std::span<const Transform> rest) {
    const std::vector<Lump> lumps = lumps_of(mesh, rest.size());
    std::vector<int> strays = strays_of(tree, body, lumps);
    if (strays.empty()) return;
    const std::vector<double> shared = affinities_of(mesh, rest.size());
    // The most skin in common, or else the nearest, or else the largest.
    std::vector<std::array<double, 3>> fits(rest.size() * rest.size());
    for (std::size_t pair = 0; pair < strays.size() * rest.size(); ++pair) {
        const int stray = strays[pair / rest.size()];
        const std::size_t onto = pair % rest.size();
        const Box& box = lumps[onto].box;
        const Point place = point_of(rest[stray].translation);
        const Point nearest =
            box.empty() ? point_of(rest[onto].translation) : glm::clamp(place, box.low, box.high);
        std::array<double, 3>& fit = fits[stray * rest.size() + onto];
        fit = {0, -glm::distance(place, nearest), lumps[onto].share};
        for (int joint = 0; joint < tree.size(); ++joint)
            fit[0] += tree.within(joint, stray) ? shared[joint * rest.size() + onto] : 0;
    }
    while (!strays.empty()) {
        std::pair best{strays.front(), body};
        const auto fit_of = [&](std::pair<int, int> pair) {
            return fits[pair.first * rest.size() + pair.second];
        };
        for (int onto = 0; onto < tree.size(); ++onto) {
            if (lumps[onto].share <= least_flesh || !tree.within(onto, body)) continue;
            for (const int stray : strays) {
                if (fit_of({stray, onto}) > fit_of(best)) best = {stray, onto};
            }
        }
        tree.parents[best.first] = best.second;
        std::erase(strays, best.first);
    }
}

}  // namespace veld::gltf
