// A model as a .glb file: its joints, its two meshes, and a material for each role in each coat.
#include <sstream>

#include <glm/gtc/type_ptr.hpp>

#include "extensions.h"
#include "for_godot.h"
#include "packer.h"
#include "source.h"
#include "spaces.h"
#include "veld/gltf.h"

namespace veld {
namespace gltf {
namespace {

using tinygltf::Value;

std::string toe_name(std::size_t leg, std::size_t legs) {
    std::string name = "toe_";
    if (legs > 2) name += leg + 2 >= legs ? 'h' : std::string_view("fm")[leg / 2];
    return name + (leg % 2 == 0 ? 'l' : 'r');
}

Status check_bakeable(const Model& model, const BakeSettings& settings) {
    if (!model.texture.pixels.empty()) return refusal({}, "a model with a texture cannot be baked");
    const auto is_whole = [&](const Palette& palette) {
        return palette.colours.size() == model.roles.size();
    };
    if (settings.palette >= model.palettes.size() || !std::ranges::all_of(model.palettes, is_whole))
        return refusal("palettes", "expected the one to wear among them, and a colour for each role in each");
    for (const Mesh* mesh : {&model.full, &model.minimal}) {
        const auto is_sound = [&](std::uint32_t index) {
            return index < mesh->vertices.size() && mesh->vertices[index].role < model.roles.size();
        };
        const auto is_bound = [&](const Vertex& vertex) {
            return std::ranges::max(vertex.joints) < model.rig.joints.size();
        };
        if (mesh->indices.empty() || mesh->indices.size() % 3 != 0 ||
            !std::ranges::all_of(mesh->indices, is_sound) || !std::ranges::all_of(mesh->vertices, is_bound)) {
            return refusal(
                {}, "expected two meshes of whole triangles, whose vertices, joints and roles are all there");
        }
    }
    return {};
}

/// The vertices of one primitive, attribute by attribute.
struct Columns {
    std::vector<float> positions;
    std::vector<float> normals;
    std::vector<std::uint8_t> shades;
    std::vector<std::uint8_t> joints;
    std::vector<float> weights;

    void add(const Vertex& vertex) {
        const Float3 normal = plain(glm::normalize(point_of(vertex.normal)));
        positions.insert(positions.end(), {vertex.position.x, vertex.position.y, vertex.position.z});
        normals.insert(normals.end(), {normal.x, normal.y, normal.z});
        const auto shade = static_cast<std::uint8_t>(std::lround(255 * std::clamp(vertex.shade, 0.0F, 1.0F)));
        shades.insert(shades.end(), {shade, shade, shade, 255});
        // glTF wants each joint once, and joint 0 wherever there is no weight.
        std::map<std::uint8_t, double> shares;
        double sum = 0;
        for (std::size_t slot = 0; slot < vertex.joints.size(); ++slot) {
            if (!(vertex.weights[slot] > 0)) continue;
            shares[vertex.joints[slot]] += vertex.weights[slot];
            sum += vertex.weights[slot];
        }
        // The strongest go first, for engines that keep only two.
        std::vector<std::pair<std::uint8_t, double>> strongest(shares.begin(), shares.end());
        std::ranges::stable_sort(strongest, std::greater(), [](const auto& share) { return share.second; });
        strongest.resize(vertex.joints.size());
        for (const auto& [joint, share] : strongest) {
            joints.push_back(joint);
            weights.push_back(static_cast<float>(share / sum));
        }
    }
};

class Baker {
public:
    Baker(const Model& model, const BakeSettings& settings)
        : model_(&model), settings_(settings), packer_(file_) {}

    Result<std::string> bake(const std::string& name, const Animator& animator) {
        file_.asset.generator = "Veld";
        file_.defaultScene = 0;
        file_.scenes.emplace_back().name = name;
        add_skeleton(name);
        add_mesh("full", model_->full, settings_.shown != Shown::minimal);
        add_mesh("minimal", model_->minimal, settings_.shown != Shown::full);
        if (model_->palettes.size() > 1 && !settings_.for_godot) add_variants();
        bake_clips(animator, *model_, packer_, file_);
        if (settings_.for_godot) suit_godot(*model_, settings_, packer_, file_);
        packer_.finish();
        std::ostringstream stream;
        const Status written = call_tinygltf([&]() -> Status {
            if (tinygltf::TinyGLTF().WriteGltfSceneToStream(&file_, stream, false, true)) return {};
            return refusal({}, "the file could not be put together");
        });
        if (!written) return written.error();
        return std::move(stream).str();
    }

private:
    int add_node(const std::string& name, int parent, const Transform& place = {}) {
        const auto index = static_cast<int>(file_.nodes.size());
        tinygltf::Node& node = file_.nodes.emplace_back();
        node.name = name;
        const Turn turn = glm::normalize(turn_of(place.rotation));
        if (point_of(place.translation) != Point(0))
            node.translation = {place.translation.x, place.translation.y, place.translation.z};
        if (turn.w != 1) node.rotation = {turn.x, turn.y, turn.z, turn.w};
        if (place.scale != 1) node.scale.assign(3, place.scale);
        (parent == no_joint ? file_.scenes.front().nodes : file_.nodes[parent].children).push_back(index);
        return index;
    }

    void add_skeleton(const std::string& name) {
        const Rig& rig = model_->rig;
        const std::vector<Transform> rest = rest_pose(rig);
        tinygltf::Skin& skin = file_.skins.emplace_back();
        skin.name = name;
        std::vector<float> inverses;
        for (const Joint& joint : rig.joints) {
            const glm::mat4 unbind(glm::inverse(matrix_of(rest[skin.joints.size()])));
            inverses.insert(inverses.end(), glm::value_ptr(unbind), glm::value_ptr(unbind) + 16);
            inverses.back() = 1;
            skin.joints.push_back(add_node(joint.name, joint.parent, joint.rest));
        }
        skin.inverseBindMatrices = packer_.add(inverses, 16, Packer::Use::other);
        for (std::size_t index = 0; index < rig.legs.size() && !settings_.for_godot; ++index) {
            const RigLeg& leg = rig.legs[index];
            add_node(toe_name(index, rig.legs.size()), leg.foot,
                     {{}, transform_point(inverse(rest[leg.foot]), leg.toe)});
        }
        // Importers make this node the armature. A skinned mesh stands beside it, as glTF asks.
        std::vector<int> roots = std::exchange(file_.scenes.front().nodes, {});
        skin.skeleton = add_node("armature", no_joint);
        file_.nodes.back().children = std::move(roots);
    }

    int material_for(std::size_t role, std::size_t palette) {
        const std::uint32_t colour = model_->palettes[palette].colours[role];
        const auto [known, added] = materials_.try_emplace({role, colour}, file_.materials.size());
        if (!added) return known->second;
        const Point light = glm::round(linear_light(colour) * 1e5) / 1e5;
        tinygltf::Material& material = file_.materials.emplace_back();
        material.name = model_->roles[role].name;
        if (palette != settings_.palette) material.name += "_" + model_->palettes[palette].name;
        material.pbrMetallicRoughness.baseColorFactor = {light.x, light.y, light.z, 1};
        material.pbrMetallicRoughness.metallicFactor = 0;
        material.pbrMetallicRoughness.roughnessFactor = coat_roughness;
        if (model_->roles[role].glows) material.emissiveFactor = {light.x, light.y, light.z};
        return known->second;
    }

    void dress(tinygltf::Primitive& primitive, std::size_t role) {
        if (settings_.for_godot) {
            primitive.material = static_cast<int>(role);
            return;
        }
        primitive.material = material_for(role, settings_.palette);
        if (model_->palettes.size() == 1) return;
        std::map<int, Value::Array> wearers;
        for (std::size_t palette = 0; palette < model_->palettes.size(); ++palette)
            wearers[material_for(role, palette)].emplace_back(static_cast<int>(palette));
        Value::Array mappings;
        for (const auto& [material, variants] : wearers)
            mappings.emplace_back(
                Value::Object{{"material", Value(material)}, {"variants", Value(variants)}});
        primitive.extensions[variants_extension] = Value(Value::Object{{"mappings", Value(mappings)}});
    }

    /// For Godot there are two: the first for all that do not glow.
    [[nodiscard]] std::size_t surface_of(std::size_t role) const {
        if (!settings_.for_godot) return role;
        return model_->roles[role].glows ? 1 : 0;
    }

    void add_primitive(const Mesh& mesh, std::size_t surface, std::vector<tinygltf::Primitive>& primitives) {
        std::vector<float> uvs;
        Columns columns;
        std::map<std::uint32_t, std::uint32_t> places;
        std::vector<std::uint32_t> indices;
        for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
            const std::size_t role = mesh.vertices[mesh.indices[corner - corner % 3]].role;
            if (surface_of(role) != surface) continue;
            const auto [place, added] = places.try_emplace(mesh.indices[corner], places.size());
            if (added) columns.add(mesh.vertices[place->first]);
            if (added) std::ranges::copy(coat_uv(*model_, role), std::back_inserter(uvs));
            indices.push_back(place->second);
        }
        if (indices.empty()) return;
        using Use = Packer::Use;
        tinygltf::Primitive& primitive = primitives.emplace_back();
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.attributes = {{"POSITION", packer_.add(columns.positions, 3, Use::positions)},
                                {"NORMAL", packer_.add(columns.normals, 3, Use::vertices)},
                                {"COLOR_0", packer_.add(columns.shades, 4, Use::vertices, true)},
                                {"JOINTS_0", packer_.add(columns.joints, 4, Use::vertices)},
                                {"WEIGHTS_0", packer_.add(columns.weights, 4, Use::vertices)}};
        primitive.indices =
            places.size() < UINT16_MAX
                ? packer_.add(std::vector<std::uint16_t>(indices.begin(), indices.end()), 1, Use::indices)
                : packer_.add(indices, 1, Use::indices);
        if (settings_.for_godot) primitive.attributes["TEXCOORD_0"] = packer_.add(uvs, 2, Use::vertices);
        dress(primitive, surface);
    }

    /// A mesh that is not shown gets no node at all: some importers show a node that is in no scene.
    void add_mesh(const char* name, const Mesh& mesh, bool shown) {
        tinygltf::Mesh& added = file_.meshes.emplace_back();
        added.name = name;
        for (std::size_t surface = 0; surface <= model_->roles.size(); ++surface)
            add_primitive(mesh, surface, added.primitives);
        if (!shown) return;
        add_node(name, no_joint);
        file_.nodes.back().mesh = static_cast<int>(file_.meshes.size()) - 1;
        file_.nodes.back().skin = 0;
    }

    void add_variants() {
        Value::Array variants;
        for (const Palette& palette : model_->palettes) {
            const Value extras(Value::Object{{"weight", Value(static_cast<double>(palette.weight))}});
            variants.emplace_back(Value::Object{{"name", Value(palette.name)}, {"extras", extras}});
        }
        file_.extensions[variants_extension] = Value(Value::Object{{"variants", Value(variants)}});
        file_.extensionsUsed.emplace_back(variants_extension);
    }

    const Model* model_;
    BakeSettings settings_;
    tinygltf::Model file_;
    Packer packer_;
    std::map<std::pair<std::size_t, std::uint32_t>, int> materials_;  ///< By role and colour.
};

RigMap baked_rig_map(const Animator& animator, bool for_godot) {
    RigMap map = rig_map_of(animator.rig());
    map.centre = false;
    for (std::size_t leg = 0; leg < map.legs.size() && !for_godot; ++leg)
        map.legs[leg].toe.name = toe_name(leg, map.legs.size());
    for (const ClipInfo& clip : animator.clips())
        map.clips.push_back({clip.clip,
                             {name_of(clip.clip) + std::string(for_godot && clip.loop ? loop_suffix : "")},
                             clip.stride});
    return map;
}

}  // namespace
}  // namespace gltf

Result<Baked> bake_model(const Species& species, const Model& model, const BakeSettings& settings) {
    if (const Status whole = gltf::check_bakeable(model, settings); !whole) return whole.error();
    const Result<Animator> animator = Animator::create(species, model, {.fixed_strides = true});
    if (!animator) return animator.error();
    Result<std::string> glb = gltf::Baker(model, settings).bake(species.id, *animator);
    if (!glb) return glb.error();
    Result<std::string> rig_map = write_rig_map(gltf::baked_rig_map(*animator, settings.for_godot));
    if (!rig_map) return rig_map.error();
    return Baked{*std::move(glb), *std::move(rig_map), animator->clips().size()};
}

}  // namespace veld
