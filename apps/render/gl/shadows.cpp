// Fitting and drawing the shadow map.
#include "render/gl/shadows.h"

namespace veld::render {
namespace {

/// How far toward the light things still cast shadows, in radii.
constexpr float shadow_depth = 4;

mat4 seen_from_light(vec3 light, const View& view, const Cascade& cascade, int side) {
    const dvec3 way(light);
    const dvec3 across = glm::normalize(glm::cross(dvec3(0, 1, 0.01), way));
    const dvec3 over = glm::cross(way, across);
    // Moving by whole texels keeps the edges of shadows from crawling.
    const double texel = 2.0 * cascade.radius / side;
    const auto shift = [&](dvec3 axis) {
        return (glm::dot(axis, view.eye) - std::round(glm::dot(axis, cascade.centre) / texel) * texel) /
               cascade.radius;
    };
    const double depth = shadow_depth * cascade.radius;
    mat4 matrix(1);
    for (int axis = 0; axis < 3; ++axis)
        matrix[axis] =
            vec4(across[axis] / cascade.radius, over[axis] / cascade.radius, -way[axis] / depth, 0);
    matrix[3] = vec4(shift(across), shift(over), glm::dot(way, cascade.centre - view.eye) / depth, 1);
    return matrix;
}

}  // namespace

void ShadowMap::resize(int side) {
    side_ = side;
    bind_texture(Unit::shadows, depths_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, side * static_cast<int>(cascade_count), side, 0,
                 GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths_.name(), 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

void ShadowMap::cast(Painter& painter, const View& view, std::span<const Cascade> cascades, int side,
                     const std::function<void(std::size_t)>& draw) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    if (side != side_) resize(side);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_CLAMP);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 4);
    const unsigned features = std::exchange(painter.features, with::depth_only);
    Uniforms& uniforms = painter.uniforms;
    for (std::size_t index = 0; index < cascades.size(); ++index) {
        const auto column = static_cast<int>(index);
        uniforms.to_clip = uniforms.to_shadow[index] =
            seen_from_light(vec3(uniforms.light_way), view, cascades[index], side);
        uniforms.shadow_texels[column] = 2 * cascades[index].radius / static_cast<float>(side);
        painter.commit();
        glViewport(column * side, 0, side, side);
        draw(index);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_DEPTH_CLAMP);
    uniforms.shadow_texels.z = 1 / static_cast<float>(side);
    uniforms.to_clip = view.to_clip;
    painter.features = features | with::shadows;
    bind_texture(Unit::shadows, depths_);
}

}  // namespace veld::render
