// A file's primitives, skinned into the rest pose.
#include <numeric>

#include <glm/gtc/type_ptr.hpp>

#include "parts.h"

namespace veld::gltf {
namespace {

constexpr std::size_t most_corners = 3'000'000;
constexpr int most_influence_sets = 4;

/// One of a skin's joints, or what carries a rigid mesh.
struct Binding {
    JointIndex joint;
    Matrix to_rest;
};

struct Influence {
    std::size_t binding;
    double weight;
};

std::vector<Binding> bindings_of(Source& source, const Skeleton& skeleton, int skin) {
    const tinygltf::Skin& found = source->skins[skin];
    const std::string key = key_of("skins", skin) + ".inverseBindMatrices";
    if (found.joints.size() > most_joints)
        source.refuse(key_of("skins", skin), "it lists a joint more than once");
    Numbers inverses;
    if (found.inverseBindMatrices != -1) {
        inverses = source.read(found.inverseBindMatrices, key, 16);
        if (inverses.size() < found.joints.size()) source.refuse(key, "there are fewer matrices than joints");
    }
    if (found.joints.empty()) source.refuse(key_of("skins", skin), "it has no joints");
    if (source.failed()) return {};
    std::vector<Binding> bindings;
    for (const int node : found.joints) {
        const Matrix unbind = inverses.size() > 0 ? glm::make_mat4(inverses[bindings.size()]) : Matrix(1);
        bindings.push_back({skeleton.carrier(node), skeleton.at_rest(node) * unbind});
    }
    return bindings;
}

class PatchReader {
public:
    PatchReader(Source& source, Patch& patch, std::span<const Binding> bindings, bool skinned)
        : source_(&source),
          patch_(&patch),
          bindings_(bindings),
          positions_(attribute("POSITION", 3)),
          normals_(attribute("NORMAL", 3)),
          colours_(attribute("COLOR_0", 3, 4)),
          uvs_(attribute(uv_name(), 2)) {
        for (int set = 0; skinned && set < most_influence_sets; ++set) {
            Numbers joints = attribute("JOINTS_" + std::to_string(set), 4);
            Numbers weights = attribute("WEIGHTS_" + std::to_string(set), 4);
            if (joints.size() > 0 && weights.size() > 0)
                sets_.emplace_back(std::move(joints), std::move(weights));
        }
        if (skinned && sets_.empty())
            source_->refuse(patch.key, "the mesh is not rigged: it has no JOINTS_0 and WEIGHTS_0");
    }

    void read(std::size_t& corners_left) {
        const std::vector<std::size_t> order = triangle_corners();
        if (order.size() > corners_left)
            return source_->refuse(patch_->key, "expected a model of at most a million triangles");
        corners_left -= order.size();
        for (std::size_t first = 0; first < order.size() && !source_->failed(); first += 3) {
            bool mirrored = false;
            for (const std::size_t index : std::span(order).subspan(first, 3))
                patch_->corners.push_back(corner(index, mirrored));
            if (mirrored) std::swap(patch_->corners[first + 1], patch_->corners[first + 2]);
        }
    }

private:
    [[nodiscard]] std::string uv_name() const {
        const auto material = static_cast<std::size_t>(patch_->primitive->material);
        const auto& materials = (*source_)->materials;
        return "TEXCOORD_" +
               std::to_string(material < materials.size()
                                  ? materials[material].pbrMetallicRoughness.baseColorTexture.texCoord
                                  : 0);
    }

    /// Empty if the primitive lacks it.
    Numbers attribute(const std::string& name, std::size_t least, std::size_t most = 0) {
        const auto found = patch_->primitive->attributes.find(name);
        if (found == patch_->primitive->attributes.end()) return {};
        const std::string key = patch_->key + ".attributes." + name;
        Numbers numbers = source_->read(found->second, key, least, most);
        if (name != "POSITION" && numbers.size() != positions_.size())
            source_->refuse(key, "expected " + std::to_string(positions_.size()) +
                                     " elements, as POSITION has, but found " +
                                     std::to_string(numbers.size()));
        return numbers;
    }

    std::vector<std::size_t> triangle_corners() {
        const tinygltf::Primitive& primitive = *patch_->primitive;
        std::vector<std::size_t> indices(positions_.size());
        std::iota(indices.begin(), indices.end(), std::size_t{0});
        if (primitive.indices != -1) {
            indices.clear();
            for (const double index : source_->read(primitive.indices, patch_->key + ".indices", 1).values) {
                indices.push_back(below(index, positions_.size(), ".indices", "vertices"));
                if (source_->failed()) return {};
            }
        }
        if (primitive.mode == TINYGLTF_MODE_TRIANGLES) {
            indices.resize(indices.size() / 3 * 3);
            return indices;
        }
        std::vector<std::size_t> corners;
        for (std::size_t i = 2; i < indices.size() && corners.size() <= most_corners; ++i) {
            if (primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN)
                corners.insert(corners.end(), {indices[0], indices[i - 1], indices[i]});
            else
                corners.insert(corners.end(), {indices[i - 2], indices[i - 1 + i % 2], indices[i - i % 2]});
        }
        return corners;
    }

    std::size_t below(double index, std::size_t count, const char* key, const char* what) const {
        if (index >= 0 && index < static_cast<double>(count)) return static_cast<std::size_t>(index);
        source_->refuse(patch_->key + key,
                        "an index is past the " + std::to_string(count) + " " + what + " that there are");
        return 0;
    }

    /// The four strongest, adding up to 1.
    [[nodiscard]] std::vector<Influence> influences(std::size_t index) const {
        std::vector<Influence> found;
        for (const auto& [joints, weights] : sets_) {
            for (std::size_t slot = 0; slot < 4; ++slot) {
                if (weights[index][slot] > 0)
                    found.push_back(
                        {below(joints[index][slot], bindings_.size(), ".attributes.JOINTS_0", "joints"),
                         weights[index][slot]});
            }
        }
        if (found.empty()) return {{0, 1}};
        std::ranges::stable_sort(found, std::greater(), &Influence::weight);
        found.resize(std::min<std::size_t>(found.size(), 4));
        double sum = 0;
        for (const Influence& each : found) sum += each.weight;
        for (Influence& each : found) each.weight /= sum;
        return found;
    }

    Corner corner(std::size_t index, bool& mirrored) const {
        Corner corner;
        Vertex& vertex = corner.vertex;
        Matrix blend(0);
        std::size_t slot = 0;
        for (const auto& [binding, weight] : influences(index)) {
            blend += bindings_[binding].to_rest * weight;
            vertex.joints[slot] = static_cast<std::uint8_t>(bindings_[binding].joint);
            vertex.weights[slot++] = static_cast<float>(weight);
        }
        const Point position(blend * glm::dvec4(glm::make_vec3(positions_[index]), 1));
        if (!(glm::length(position) < 1e12))
            source_->refuse(patch_->key, "vertex " + std::to_string(index) + " is impossibly far away");
        vertex.position = plain(position);
        const glm::dmat3 axes(blend);
        mirrored = glm::determinant(axes) < 0;
        if (normals_.size() > 0) {
            const Point normal = glm::normalize(glm::make_vec3(normals_[index]) * glm::inverse(axes));
            if (std::isfinite(normal.x + normal.y + normal.z)) vertex.normal = plain(normal);
        }
        if (uvs_.size() > 0)
            vertex.uv = {static_cast<float>(uvs_[index][0]), static_cast<float>(uvs_[index][1])};
        if (colours_.size() > 0) corner.colour = plain(glm::clamp(glm::make_vec3(colours_[index]), 0.0, 1.0));
        return corner;
    }

    Source* source_;
    Patch* patch_;
    std::span<const Binding> bindings_;
    Numbers positions_;
    Numbers normals_;
    Numbers colours_;
    Numbers uvs_;
    std::vector<std::pair<Numbers, Numbers>> sets_;  ///< Joints and their weights.
};

enum class Use : std::uint8_t { full, minimal, omitted };

/// For each of the file's meshes. One answers to its own name, and to that of a node that shows it.
std::vector<Use> uses_of(const Source& source, const Skeleton& skeleton, const RigMap& map) {
    std::vector<std::string_view> names;
    for (const tinygltf::Mesh& mesh : source->meshes) names.emplace_back(mesh.name);
    std::vector<std::size_t> meshes(names.size());
    std::iota(meshes.begin(), meshes.end(), std::size_t{0});
    for (const int node : skeleton.nodes()) {
        const tinygltf::Node& found = source->nodes[node];
        if (found.mesh == -1) continue;
        const tinygltf::Mesh* mesh = source.item(source->meshes, found.mesh, key_of("nodes", node) + ".mesh");
        if (mesh == nullptr || mesh->name == found.name) continue;
        names.emplace_back(found.name);
        meshes.push_back(found.mesh);
    }
    std::vector<Use> uses(source->meshes.size(), Use::full);
    for (std::size_t index = 0; index < names.size() && map.minimal.empty(); ++index) {
        if (names[index] == "minimal") uses[meshes[index]] = Use::minimal;
    }
    const auto mark = [&](const Mention& mesh, Use use) {
        const Result<std::size_t> index = find_mention(mesh, names, "mesh");
        if (source.check(index)) uses[meshes[*index]] = use;
    };
    for (const Mention& mesh : map.minimal) mark(mesh, Use::minimal);
    for (const Mention& mesh : map.omit) mark(mesh, Use::omitted);
    return uses;
}

/// A mesh where it stands.
struct Instance {
    int mesh;
    int skin;
    int node;
};

/// The scene's. A level of detail that stands in no scene takes the first skin.
std::vector<Instance> instances_of(const Source& source, const Skeleton& skeleton,
                                   std::span<const Use> uses) {
    std::vector<Instance> instances;
    std::vector<bool> shown(uses.size());
    int first_skin = -1;
    for (const int node : skeleton.nodes()) {
        const tinygltf::Node& found = source->nodes[node];
        if (found.mesh == -1) continue;
        if (first_skin == -1) first_skin = found.skin;
        shown[found.mesh] = true;
        if (uses[found.mesh] == Use::omitted) continue;
        if (found.skin != -1 || skeleton.carrier(node) != no_joint)
            instances.push_back({found.mesh, found.skin, node});
        else
            source.warn(key_of("nodes", node), "the mesh \"" + found.name +
                                                   "\" has no skin and hangs on no joint, so it is left out");
    }
    for (int mesh = 0; mesh < std::ssize(uses); ++mesh) {
        if (!shown[mesh] &&
            (uses[mesh] == Use::minimal || (uses[mesh] == Use::full && source->meshes[mesh].name == "full")))
            instances.push_back({mesh, first_skin, -1});
    }
    return instances;
}

}  // namespace

std::vector<Patch> read_patches(Source& source, const Skeleton& skeleton, const RigMap& map) {
    const std::vector<Use> uses = uses_of(source, skeleton, map);
    if (source.failed()) return {};
    std::vector<Patch> patches;
    std::size_t corners_left = most_corners;
    for (const auto& [mesh, skin, node] : instances_of(source, skeleton, uses)) {
        const std::vector<Binding> bindings =
            skin != -1 ? bindings_of(source, skeleton, skin)
                       : std::vector<Binding>{{skeleton.carrier(node), skeleton.at_rest(node)}};
        if (source.failed()) return {};
        const std::vector<tinygltf::Primitive>& primitives = source->meshes[mesh].primitives;
        for (std::size_t index = 0; index < primitives.size(); ++index) {
            const tinygltf::Primitive& primitive = primitives[index];
            if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN ||
                !primitive.attributes.contains("POSITION"))
                continue;
            Patch patch{&primitive, key_of(key_of("meshes", mesh) + ".primitives", index),
                        uses[mesh] == Use::minimal};
            PatchReader(source, patch, bindings, skin != -1).read(corners_left);
            if (!patch.corners.empty()) patches.push_back(std::move(patch));
        }
    }
    if (std::ranges::all_of(patches, &Patch::minimal))
        source.refuse("meshes", "the model has no triangles to draw close up");
    return patches;
}

}  // namespace veld::gltf
