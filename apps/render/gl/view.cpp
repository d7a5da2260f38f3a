// Projection, the shared uniforms and the noise that the shaders sample.
#include "render/gl/view.h"

#include <vector>

namespace veld::render {
namespace {

constexpr int noise_side = 256;

/// It tiles. Red is billowing, green is fine, and blue and alpha are two smooth fields.
std::vector<std::uint8_t> noise_bytes() {
    std::vector<std::uint8_t> bytes;
    for (int z = 0; z < noise_side; ++z) {
        for (int x = 0; x < noise_side; ++x) {
            const auto octave = [&](int count, std::uint64_t salt) {
                return noise(dvec2(x, z) * (static_cast<double>(count) / noise_side) +
                                 0.37 * static_cast<double>(salt),
                             salt, count);
            };
            const float billows =
                0.5F * octave(8, 1) + 0.27F * octave(16, 2) + 0.15F * octave(32, 3) + 0.08F * octave(64, 4);
            const Bytes texel =
                to_bytes({billows, (octave(64, 5) + octave(128, 6)) / 2, octave(32, 7)}, octave(32, 8));
            bytes.insert(bytes.end(), texel.begin(), texel.end());
        }
    }
    return bytes;
}

}  // namespace

View::View(const Camera& camera, double near_plane, double far_plane)
    : eye(to_glm(camera.eye)),
      right(to_glm(camera.right())),
      up(to_glm(camera.up())),
      forward(to_glm(camera.forward())),
      spread(vec2(static_cast<float>(camera.width) / static_cast<float>(camera.height), 1) *
             static_cast<float>(std::tan(camera.field_of_view / 2))),
      pixels(camera.width, camera.height),
      focal(pixels.y / 2 / spread.y),
      nearest(static_cast<float>(near_plane)) {
    const auto depth = static_cast<float>((far_plane + near_plane) / (far_plane - near_plane));
    for (int axis = 0; axis < 3; ++axis)
        to_clip[axis] = {right[axis] / spread.x, up[axis] / spread.y, forward[axis] * depth, forward[axis]};
    to_clip[3].z = static_cast<float>(-2 * far_plane * near_plane / (far_plane - near_plane));
    sides_ = {glm::normalize(forward * spread.x + right), glm::normalize(forward * spread.x - right),
              glm::normalize(forward * spread.y + up), glm::normalize(forward * spread.y - up)};
}

void View::fill(Uniforms& uniforms) const {
    uniforms.to_clip = to_clip;
    uniforms.right = {right, spread.x};
    uniforms.up = {up, spread.y};
    uniforms.forward = {forward, focal};
}

Painter::Painter() {
    fill_texture(Unit::noise, noise_, GL_RGBA, noise_side, noise_bytes());
    tile_texture();
}

void Painter::commit() {
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, block_.name());
    glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
    bind_texture(Unit::noise, noise_);
}

void set_blend(Blend blend) {
    glDepthMask(blend == Blend::solid ? GL_TRUE : GL_FALSE);
    if (blend == Blend::solid) return glDisable(GL_BLEND);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFuncSeparate(GL_SRC_ALPHA, blend == Blend::add ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

void begin_drawing() {
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    set_blend(Blend::solid);
}

void end_drawing() {
    set_blend(Blend::solid);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glBindVertexArray(0);
    glUseProgram(0);
    glActiveTexture(GL_TEXTURE0);
}

}  // namespace veld::render
