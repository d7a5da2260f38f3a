// Making, filling and drawing OpenGL's objects.
#include "render/gl/objects.h"

#include <algorithm>

namespace veld::render {
namespace {

/// OpenGL takes an offset into a buffer as a pointer.
const void* as_pointer(std::size_t offset) {
    return reinterpret_cast<const void*>(offset);  // NOLINT(performance-no-int-to-ptr)
}

void attach(GLenum attachment, const Renderbuffer& buffer, GLenum format, int width, int height,
            int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
}

}  // namespace

GLuint make_object(ObjectKind kind) {
    GLuint name = 0;
    switch (kind) {
        case ObjectKind::buffer: glGenBuffers(1, &name); break;
        case ObjectKind::vertex_array: glGenVertexArrays(1, &name); break;
        case ObjectKind::texture: glGenTextures(1, &name); break;
        case ObjectKind::framebuffer: glGenFramebuffers(1, &name); break;
        case ObjectKind::renderbuffer: glGenRenderbuffers(1, &name); break;
        case ObjectKind::program: name = glCreateProgram(); break;
    }
    return name;
}

void delete_object(ObjectKind kind, GLuint name) {
    switch (kind) {
        case ObjectKind::buffer: glDeleteBuffers(1, &name); break;
        case ObjectKind::vertex_array: glDeleteVertexArrays(1, &name); break;
        case ObjectKind::texture: glDeleteTextures(1, &name); break;
        case ObjectKind::framebuffer: glDeleteFramebuffers(1, &name); break;
        case ObjectKind::renderbuffer: glDeleteRenderbuffers(1, &name); break;
        case ObjectKind::program: glDeleteProgram(name); break;
    }
}

void bind_texture(Unit unit, const TextureObject& texture, GLenum target) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(target, texture.name());
}

void fill_texture(Unit unit, const TextureObject& texture, GLenum format, std::size_t columns,
                  std::span<const std::uint8_t> bytes, GLint filter) {
    const std::size_t rows = bytes.size() / (format == GL_RED ? 1 : 4) / columns;
    bind_texture(unit, texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, format == GL_RED ? GL_R8 : GL_RGBA8, static_cast<GLsizei>(columns),
                 static_cast<GLsizei>(rows), 0, format, GL_UNSIGNED_BYTE, bytes.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void tile_texture() {
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
}

void Geometry::fill(const Buffer& buffer, std::span<const std::byte> bytes, std::size_t stride,
                    std::span<const Attribute> attributes, bool instanced) {
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(),
                 instanced ? GL_STREAM_DRAW : GL_STATIC_DRAW);
    GLuint input = instanced ? vertex_inputs_ : 0;
    for (const Attribute& attribute : attributes) {
        glEnableVertexAttribArray(input);
        glVertexAttribPointer(input, attribute.size, attribute.type,
                              attribute.type == GL_FLOAT ? GL_FALSE : GL_TRUE, static_cast<GLsizei>(stride),
                              as_pointer(attribute.offset));
        glVertexAttribDivisor(input++, instanced ? 1 : 0);
    }
    if (!instanced) vertex_inputs_ = input;
}

void Geometry::set_indices(std::span<const std::uint32_t> indices) {
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(),
                 GL_STATIC_DRAW);
    indices_count_ = indices.size();
}

void Geometry::draw_range(Tally& tally, std::size_t first, std::size_t count, std::size_t instances) const {
    if (count == 0 || instances == 0) return;
    glBindVertexArray(array_.name());
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                            as_pointer(first * sizeof(std::uint32_t)), static_cast<GLsizei>(instances));
    ++tally.draw_calls;
    tally.triangles += count / 3 * instances;
}

void Geometry::draw_unindexed(Tally& tally, std::size_t count, std::size_t instances) const {
    if (count == 0 || instances == 0) return;
    glBindVertexArray(array_.name());
    glDrawArraysInstanced(GL_TRIANGLES, 0, static_cast<GLsizei>(count), static_cast<GLsizei>(instances));
    ++tally.draw_calls;
    tally.triangles += count / 3 * instances;
}

GLuint bound_framebuffer() {
    GLint name = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &name);
    return static_cast<GLuint>(name);
}

void Target::begin(int width, int height, int samples) {
    GLint most_samples = 1;
    GLint longest = 1;
    glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &longest);
    width = std::clamp(width, 1, longest);
    height = std::clamp(height, 1, longest);
    samples = std::min(samples, most_samples);
    glBindFramebuffer(GL_FRAMEBUFFER, drawn_.name());
    glViewport(0, 0, width, height);
    if (width == width_ && height == height_ && samples == samples_) return;

    width_ = width;
    height_ = height;
    samples_ = samples;
    if (samples > 1) {
        glBindFramebuffer(GL_FRAMEBUFFER, resolved_.name());
        attach(GL_COLOR_ATTACHMENT0, resolved_colour_, GL_RGBA8, width, height, 1);
        glBindFramebuffer(GL_FRAMEBUFFER, drawn_.name());
    }
    attach(GL_COLOR_ATTACHMENT0, colour_, GL_RGBA8, width, height, samples);
    attach(GL_DEPTH_ATTACHMENT, depth_, GL_DEPTH_COMPONENT24, width, height, samples);
}

void Target::copy_to(GLuint framebuffer, int left, int bottom, int width, int height) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, drawn_.name());
    if (samples_ > 1) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_.name());
        glBlitFramebuffer(0, 0, width_, height_, 0, 0, width_, height_, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved_.name());
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, width_, height_, left, bottom, left + width, bottom + height, GL_COLOR_BUFFER_BIT,
                      width == width_ && height == height_ ? GL_NEAREST : GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

}  // namespace veld::render
