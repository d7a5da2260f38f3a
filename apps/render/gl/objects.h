// OpenGL's objects, each deleted with its owner.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include <epoxy/gl.h>

namespace veld::render {

enum class ObjectKind : std::uint8_t { buffer, vertex_array, texture, framebuffer, renderbuffer, program };

[[nodiscard]] GLuint make_object(ObjectKind kind);
void delete_object(ObjectKind kind, GLuint name);

/// It is made when it is first asked for.
template <ObjectKind Kind>
class Object {
public:
    Object() = default;
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object() {
        if (name_ != 0) delete_object(Kind, name_);
    }

    [[nodiscard]] GLuint name() const { return name_ != 0 ? name_ : name_ = make_object(Kind); }

private:
    mutable GLuint name_ = 0;
};

using Buffer = Object<ObjectKind::buffer>;
using TextureObject = Object<ObjectKind::texture>;
using Framebuffer = Object<ObjectKind::framebuffer>;
using Renderbuffer = Object<ObjectKind::renderbuffer>;

/// The texture unit of each sampler in the shaders.
enum class Unit : std::uint8_t { colours, noise, shadows, fog, drape, poses };

void bind_texture(Unit unit, const TextureObject& texture, GLenum target = GL_TEXTURE_2D);
/// Fills a texture with bytes, and leaves it bound to its unit. `format` is `GL_RED` or `GL_RGBA`.
void fill_texture(Unit unit, const TextureObject& texture, GLenum format, std::size_t columns,
                  std::span<const std::uint8_t> bytes, GLint filter = GL_LINEAR);
/// Makes the texture that was last filled repeat, with mipmaps.
void tile_texture();

/// One input of a vertex shader. Bytes arrive as 0 to 1.
struct Attribute {
    GLint size = 3;
    GLenum type = GL_FLOAT;
    std::size_t offset = 0;
};

/// What a frame has drawn so far.
struct Tally {
    std::uint32_t draw_calls = 0;
    std::uint64_t triangles = 0;
};

/// Triangles. A shader's inputs are numbered in the order of the attributes: the vertices', then the
/// instances'.
class Geometry {
public:
    template <class Item>
    void set_vertices(std::span<const Item> vertices, std::span<const Attribute> attributes) {
        fill(vertices_, std::as_bytes(vertices), sizeof(Item), attributes, false);
    }
    template <class Item>
    void set_instances(std::span<const Item> instances, std::span<const Attribute> attributes) {
        fill(instances_, std::as_bytes(instances), sizeof(Item), attributes, true);
    }
    void set_indices(std::span<const std::uint32_t> indices);

    void draw(Tally& tally, std::size_t instances = 1) const {
        draw_range(tally, 0, indices_count_, instances);
    }
    void draw_range(Tally& tally, std::size_t first, std::size_t count, std::size_t instances = 1) const;
    /// Takes the vertices in order, or leaves the shader to make them up.
    void draw_unindexed(Tally& tally, std::size_t count, std::size_t instances = 1) const;

private:
    void fill(const Buffer& buffer, std::span<const std::byte> bytes, std::size_t stride,
              std::span<const Attribute> attributes, bool instanced);

    Object<ObjectKind::vertex_array> array_;
    Buffer vertices_;
    Buffer instances_;
    Buffer indices_;
    std::size_t indices_count_ = 0;
    GLuint vertex_inputs_ = 0;
};

[[nodiscard]] GLuint bound_framebuffer();

/// Colour and depth to draw into, before the picture is copied to where it is wanted.
class Target {
public:
    /// Binds it, and makes it again if it has changed.
    void begin(int width, int height, int samples);
    /// Stretches it over a rectangle of a framebuffer, which it leaves bound.
    void copy_to(GLuint framebuffer, int left, int bottom, int width, int height) const;

private:
    int width_ = 0;
    int height_ = 0;
    int samples_ = 0;
    Framebuffer drawn_;
    Framebuffer resolved_;
    Renderbuffer colour_;
    Renderbuffer depth_;
    Renderbuffer resolved_colour_;
};

}  // namespace veld::render
