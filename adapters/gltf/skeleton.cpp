// Walking a file's nodes, and turning their matrices into joints.
#include "skeleton.h"

#include <glm/gtc/type_ptr.hpp>

#include "exact.h"
#include "mending.h"

namespace veld::gltf {
namespace {

constexpr std::size_t most_nodes = 16384;
constexpr double largest_value = 1e12;
constexpr double least_scale = 1e-3;  // Of a joint that an animation shrinks away.

Placement placement_of(const Source& source, const tinygltf::Node& node, const std::string& key) {
    const auto given = [&](const std::vector<double>& values, std::size_t count, const char* name) {
        const auto is_wild = [](double value) { return !(std::abs(value) < largest_value); };
        if (!values.empty() && (values.size() != count || std::ranges::any_of(values, is_wild)))
            source.refuse(key + name, "expected " + std::to_string(count) + " numbers of a sensible size");
        return !values.empty() && !source.failed();
    };
    Placement placement;
    if (given(node.matrix, 16, ".matrix")) placement.fixed = glm::make_mat4(node.matrix.data());
    if (given(node.translation, 3, ".translation"))
        placement.translation = glm::make_vec3(node.translation.data());
    if (given(node.scale, 3, ".scale")) placement.scale = glm::make_vec3(node.scale.data());
    if (given(node.rotation, 4, ".rotation")) {
        const std::vector<double>& turn = node.rotation;
        placement.rotation = glm::normalize(Turn(turn[3], turn[0], turn[1], turn[2]));
    }
    return placement;
}

/// The nearest that has no shear and one scale.
Transform similarity_of(const Matrix& matrix) {
    const glm::dmat3 axes(matrix);
    const double scale = cube_root(std::abs(glm::determinant(axes)));
    Transform transform{{}, plain(Point(matrix[3])), static_cast<float>(std::max(scale, least_scale))};
    const Point x = glm::normalize(axes[0]);
    const Point z = glm::normalize(glm::cross(x, axes[1]));
    if (std::isfinite(z.x + z.y + z.z))
        transform.rotation = plain(glm::normalize(glm::quat_cast(glm::dmat3(x, glm::cross(z, x), z))));
    if (std::abs(scale - 1) < 1e-4) transform.scale = 1;
    return transform;
}

std::string name_of_node(const Source& source, int node) {
    const std::string& name = source->nodes[node].name;
    return name.empty() ? "node_" + std::to_string(node) : name;
}

std::vector<int> parents_of(const Source& source) {
    const std::vector<tinygltf::Node>& nodes = source->nodes;
    std::vector<int> parents(nodes.size(), -1);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const std::string key = key_of("nodes", node) + ".children";
        for (const int child : nodes[node].children) {
            if (source.item(nodes, child, key) == nullptr) return {};
            if (std::exchange(parents[child], static_cast<int>(node)) != -1)
                source.refuse(key, key_of("nodes", child) + " has two parents");
        }
    }
    return parents;
}

void mark_moving_parts(const Source& source, const std::vector<bool>& in_scene, std::vector<bool>& wanted) {
    for (const tinygltf::Animation& animation : source->animations) {
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            const auto node = static_cast<std::size_t>(channel.target_node);
            if (node >= wanted.size() || !in_scene[node] || channel.target_path == "weights") continue;
            if (source->nodes[node].mesh != -1 && source->nodes[node].skin == -1) wanted[node] = true;
        }
    }
}

/// With no skin, each mesh and each node above one is a joint, if there is more than one mesh or it is moved.
void mark_rigid_parts(const Source& source, std::span<const int> nodes, std::span<const int> parents,
                      std::vector<bool>& wanted) {
    std::size_t meshes = 0;
    for (const int node : nodes) {
        if (source->nodes[node].mesh == -1) continue;
        ++meshes;
        for (int above = node; above != -1 && !wanted[above]; above = parents[above]) wanted[above] = true;
    }
    const auto moves_one = [&](const tinygltf::AnimationChannel& channel) {
        const auto node = static_cast<std::size_t>(channel.target_node);
        return node < wanted.size() && wanted[node] && channel.target_path != "weights";
    };
    const auto moves = [&](const tinygltf::Animation& animation) {
        return std::ranges::any_of(animation.channels, moves_one);
    };
    if (meshes > 1 || std::ranges::any_of(source->animations, moves)) return;
    const auto morphs = [](const tinygltf::Mesh& mesh) {
        return !mesh.primitives.empty() && !mesh.primitives[0].targets.empty();
    };
    source.refuse({}, std::string("the model is not rigged: ") +
                          (std::ranges::any_of(source->meshes, morphs)
                               ? "it moves only by morph targets, which Veld does not play"
                               : "it has no skin, and no parts that move") +
                          ". Export it with an armature");
}

}  // namespace

Skeleton::Skeleton(const Source& source) : source_(&source) {
    const std::vector<tinygltf::Node>& nodes = source->nodes;
    if (nodes.size() > most_nodes)
        source.refuse("nodes", "expected at most 16384 nodes, but found " + std::to_string(nodes.size()));
    parents_ = parents_of(source);
    if (source.failed()) return;
    order_nodes();
    for (std::size_t node = 0; node < nodes.size(); ++node)
        placements_.push_back(placement_of(source, nodes[node], key_of("nodes", node)));
    rest_ = in_file_space(placements_);

    const std::vector<bool> wanted = wanted_as_joints();
    if (const auto count = static_cast<std::size_t>(std::ranges::count(wanted, true)); count > most_joints) {
        source.refuse("skins", "expected at most " + std::to_string(most_joints) + " joints, but found " +
                                   std::to_string(count) + "; export only the bones that deform it");
    }
    if (source.failed()) return;
    carriers_.resize(nodes.size(), no_joint);
    for (const int node : order_) {
        if (parents_[node] != -1) carriers_[node] = carriers_[parents_[node]];
        if (!wanted[node]) continue;
        joints_.push_back({name_of_node(source, node), carriers_[node]});
        carriers_[node] = static_cast<JointIndex>(joint_nodes_.size());
        joint_nodes_.push_back(node);
    }
    tell_names_apart();
}

void Skeleton::tell_names_apart() {
    const std::vector<Joint> given = joints_;
    for (std::size_t joint = 0; joint < given.size(); ++joint) {
        if (std::ranges::count(given, given[joint].name, &Joint::name) > 1)
            joints_[joint].name += "_" + std::to_string(joint_nodes_[joint]);
    }
}

void Skeleton::order_nodes() {
    const Source& source = *source_;
    std::vector<bool> in_scene(parents_.size(), source->scenes.empty());
    if (!source->scenes.empty()) {
        const tinygltf::Scene* scene =
            source.item(source->scenes, std::max(source->defaultScene, 0), "scene");
        if (scene == nullptr) return;
        for (const int node : scene->nodes) {
            if (source.item(source->nodes, node, "scenes") != nullptr) in_scene[node] = true;
        }
    }
    std::vector<bool> reached(parents_.size());
    std::vector<int> waiting;
    for (int node = static_cast<int>(parents_.size()) - 1; node >= 0; --node) {
        if (parents_[node] == -1) waiting.push_back(node);
    }
    while (!waiting.empty()) {
        const int node = waiting.back();
        waiting.pop_back();
        reached[node] = true;
        if (parents_[node] != -1) in_scene[node] = in_scene[parents_[node]];
        if (in_scene[node]) order_.push_back(node);
        const std::vector<int>& children = source->nodes[node].children;
        waiting.insert(waiting.end(), children.rbegin(), children.rend());
    }
    const auto lost = std::ranges::find(reached, false);
    if (lost != reached.end())
        source.refuse(key_of("nodes", lost - reached.begin()), "its ancestors go round in a cycle");
}

/// Those of the skins in use, and whatever an animation moves that has a rigid mesh.
std::vector<bool> Skeleton::wanted_as_joints() const {
    const Source& source = *source_;
    std::vector<bool> in_scene(parents_.size());
    std::vector<bool> skins(source->skins.size());
    for (const int node : order_) {
        in_scene[node] = true;
        const tinygltf::Node& found = source->nodes[node];
        if (found.skin == -1 || found.mesh == -1) continue;
        if (source.item(source->skins, found.skin, key_of("nodes", node) + ".skin") != nullptr)
            skins[found.skin] = true;
    }
    std::vector<bool> wanted(parents_.size());
    for (std::size_t skin = 0; skin < skins.size(); ++skin) {
        if (!skins[skin]) continue;
        const std::string key = key_of("skins", skin) + ".joints";
        for (const int node : source->skins[skin].joints) {
            if (source.item(source->nodes, node, key) == nullptr) return wanted;
            if (!in_scene[node]) source.refuse(key, key_of("nodes", node) + " is not in the scene");
            wanted[node] = true;
        }
    }
    if (std::ranges::count(wanted, true) == 0) mark_rigid_parts(source, order_, parents_, wanted);
    mark_moving_parts(source, in_scene, wanted);
    return wanted;
}

std::vector<Matrix> Skeleton::in_file_space(const std::vector<Placement>& placements) const {
    std::vector<Matrix> matrices(placements.size(), Matrix(1));
    for (const int node : order_) {
        const Placement& own = placements[node];
        matrices[node] = own.fixed * matrix_of(own.translation, own.rotation, own.scale);
        if (parents_[node] != -1) matrices[node] = matrices[parents_[node]] * matrices[node];
    }
    return matrices;
}

void Skeleton::fit(const Matrix& to_model) {
    to_model_ = to_model;
    corrections_.clear();
    for (const int node : joint_nodes_) {
        const Matrix matrix = to_model * rest_[node];
        if (!std::isnormal(glm::determinant(matrix)))
            return source_->refuse(key_of("nodes", node),
                                   "the joint \"" + name_of_node(*source_, node) + "\" has a scale of 0");
        Transform rigid = similarity_of(matrix);
        rigid.scale = 1;
        corrections_.push_back(glm::inverse(matrix) * matrix_of(rigid));
    }
    std::vector<Transform> rest = pose(placements_);
    to_parent_space(joints_, rest);
    for (std::size_t joint = 0; joint < rest.size(); ++joint) joints_[joint].rest = rest[joint];
}

std::vector<Joint> Skeleton::markers() const {
    const std::vector<Transform> rest = pose(placements_);
    std::vector<Joint> markers;
    for (const int node : order_) {
        const JointIndex joint = carriers_[node];
        if (joint == no_joint || joint_nodes_[joint] == node || (*source_)->nodes[node].name.empty())
            continue;
        const Float3 point = plain(Point(to_model_ * rest_[node][3]));
        markers.push_back(
            {name_of_node(*source_, node), joint, {{}, transform_point(inverse(rest[joint]), point)}});
    }
    return markers;
}

std::vector<Transform> Skeleton::pose(const std::vector<Placement>& placements) const {
    const std::vector<Matrix> matrices = in_file_space(placements);
    std::vector<Transform> pose;
    pose.reserve(joints_.size());
    for (std::size_t joint = 0; joint < joints_.size(); ++joint)
        pose.push_back(similarity_of(to_model_ * matrices[joint_nodes_[joint]] * corrections_[joint]));
    return pose;
}

}  // namespace veld::gltf
