// Sending models and poses to the GPU.
#include "render/skins.h"

namespace veld::render {
namespace {

struct SkinVertex {
    vec3 position;
    vec3 normal;
    Bytes joints;
    std::array<float, 4> weights;
    vec4 surface;
};

std::size_t texels_each(const GpuModel& gpu_model) {
    return 1 + 2 * gpu_model.binds.size();
}

/// The heights of the belly and the spine: of the skin that hangs on the body's own joint, or else of all.
vec2 trunk_span(const GpuModel& gpu_model) {
    vec2 span(1e9F, -1e9F);
    for (const Vertex& vertex : gpu_model.model->full.vertices) {
        if (vertex.joints[0] == gpu_model.model->rig.body && vertex.weights[0] > 0.5F)
            span = {std::min(span.x, vertex.position.y), std::max(span.y, vertex.position.y)};
    }
    return span.x < span.y ? span : vec2(gpu_model.low.y, gpu_model.high.y + 1e-4F);
}

void upload_skin(const Mesh& mesh, vec2 trunk, Geometry& geometry) {
    constexpr float belly_shade = 0.74F;
    constexpr float spine_shade = 1.08F;
    std::vector<SkinVertex> vertices;
    vertices.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices) {
        const float shade =
            vertex.shade * glm::mix(belly_shade, spine_shade, ramp(trunk.x, trunk.y, vertex.position.y));
        vertices.push_back({to_glm(vertex.position), to_glm(vertex.normal), vertex.joints, vertex.weights,
                            vec4(vertex.uv[0], vertex.uv[1], shade, vertex.role)});
    }
    constexpr std::array<Attribute, 5> attributes{{{3, GL_FLOAT, 0},
                                                   {3, GL_FLOAT, offsetof(SkinVertex, normal)},
                                                   {4, GL_UNSIGNED_BYTE, offsetof(SkinVertex, joints)},
                                                   {4, GL_FLOAT, offsetof(SkinVertex, weights)},
                                                   {4, GL_FLOAT, offsetof(SkinVertex, surface)}}};
    geometry.set_vertices<SkinVertex>(vertices, attributes);
    geometry.set_indices(mesh.indices);
}

std::optional<Lamp> lamp_of(const Model& model) {
    Lamp lamp;
    float count = 0;
    for (const Vertex& vertex : model.full.vertices) {
        if (vertex.role >= model.roles.size() || !model.roles[vertex.role].glows) continue;
        if (count == 0) lamp = {vertex.role, vertex.joints[0]};
        if (vertex.role != lamp.role) continue;
        lamp.position += (to_glm(vertex.position) - lamp.position) / ++count;
    }
    return count > 0 ? std::optional(lamp) : std::nullopt;
}

}  // namespace

GpuModel::GpuModel(const Model& of) : model(&of), lamp(lamp_of(of)), binds(rest_pose(of.rig)) {
    for (Transform& bind : binds) bind = inverse(bind);
    if (!of.full.vertices.empty()) low = high = to_glm(of.full.vertices.front().position);
    for (const Vertex& vertex : of.full.vertices) {
        low = glm::min(low, to_glm(vertex.position));
        high = glm::max(high, to_glm(vertex.position));
        radius = std::max(radius, 1.3F * glm::length(to_glm(vertex.position)));
    }
    for (const Palette& palette : of.palettes) {
        for (std::size_t role = 0; role < of.roles.size(); ++role)
            colours.emplace_back(linear(role < palette.colours.size() ? palette.colours[role] : 0xFFFFFF),
                                 of.roles[role].glows ? 1 : 0);
    }
    if (colours.empty()) colours.emplace_back(1, 1, 1, 0);
    if (of.texture.columns > 0) {
        fill_texture(Unit::colours, texture, GL_RGBA, of.texture.columns, of.texture.pixels);
        tile_texture();
    }
    const vec2 trunk = trunk_span(*this);
    upload_skin(of.full, trunk, levels[0].geometry);
    upload_skin(of.minimal.indices.empty() ? of.full : of.minimal, trunk, levels[1].geometry);
}

GpuModel& Skins::upload(const Model& model, std::uint32_t revision) {
    std::erase_if(models_,
                  [&](const auto& known) { return known->model == &model && known->revision != revision; });
    const auto found = std::ranges::find(models_, &model, &GpuModel::model);
    if (found != models_.end()) return **found;
    models_.emplace_back(std::make_unique<GpuModel>(model))->revision = revision;
    return *models_.back();
}

void Skins::clear() {
    for (const std::unique_ptr<GpuModel>& gpu_model : models_) {
        for (GpuModel::Level& level : gpu_model->levels) level.poses.clear();
    }
}

void Skins::add(GpuModel& gpu_model, Detail detail, const CrowdInstance& instance,
                std::span<const Transform> pose, float depth) {
    const Model& model = *gpu_model.model;
    std::vector<vec4>& poses = gpu_model.levels[static_cast<std::size_t>(detail)].poses;
    poses.emplace_back(instance.palette < model.palettes.size() ? instance.palette * model.roles.size() : 0,
                       0.45F * depth / (depth + 4), instance.dither_from, instance.dither_to);
    const Transform root{instance.rotation, instance.position, instance.scale};
    for (const Transform& joint : pose) {
        const Transform skin = compose(root, joint);
        poses.emplace_back(skin.rotation.x, skin.rotation.y, skin.rotation.z, skin.rotation.w);
        poses.emplace_back(to_glm(skin.translation), skin.scale);
    }
}

void Skins::send() {
    texels_.assign(1, vec4(0));
    for (const std::unique_ptr<GpuModel>& gpu_model : models_) {
        const auto palettes = static_cast<float>(texels_.size());
        texels_.insert(texels_.end(), gpu_model->colours.begin(), gpu_model->colours.end());
        for (GpuModel::Level& level : gpu_model->levels) {
            level.first = texels_.size();
            texels_.insert(texels_.end(), level.poses.begin(), level.poses.end());
            for (std::size_t at = level.first; at < texels_.size(); at += texels_each(*gpu_model))
                texels_[at].x += palettes;
        }
    }
    glBindBuffer(GL_TEXTURE_BUFFER, buffer_.name());
    glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(texels_.size() * sizeof(vec4)), texels_.data(),
                 GL_STREAM_DRAW);
    bind_texture(Unit::poses, texture_, GL_TEXTURE_BUFFER);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer_.name());
}

void Skins::draw(Painter& painter) const {
    for (const std::unique_ptr<GpuModel>& gpu_model : models_) {
        const bool textured = gpu_model->model->texture.columns > 0;
        for (const GpuModel::Level& level : gpu_model->levels) {
            if (level.poses.empty()) continue;
            painter.use("figure", textured ? with::texture : 0);
            if (textured) bind_texture(Unit::colours, gpu_model->texture);
            painter.set_part(vec4(level.first, texels_each(*gpu_model), 0, 0));
            level.geometry.draw(painter.tally, level.poses.size() / texels_each(*gpu_model));
        }
    }
}

}  // namespace veld::render
