// One pass's view of the world, and the block of uniforms that all shaders share. Positions reach the GPU
// as metres from the eye, so that nothing shakes far from the origin.
#pragma once

#include "render/camera.h"
#include "render/gl/maths.h"
#include "render/gl/shaders.h"

namespace veld::render {

inline constexpr std::size_t most_fire_lights = 4;
inline constexpr std::size_t cascade_count = 2;

/// `Scene` in common.glsl, which says what each holds.
struct Uniforms {
    mat4 to_clip{1};
    std::array<mat4, cascade_count> to_shadow{mat4(1), mat4(1)};
    vec4 shadow_texels{};
    vec4 light_way{};
    vec4 light{};
    vec4 sky_light{};
    vec4 ground_light{};
    vec4 zenith{};
    vec4 horizon{};
    vec4 afterglow{};
    vec4 sun{};
    vec4 moon{};
    vec4 haze{};
    vec4 anchor{};
    vec4 weather{};
    vec4 right{};
    vec4 up{};
    vec4 forward{};
    vec4 fog_box{};
    vec4 drape_box{};
    std::array<vec4, most_fire_lights> fires{};
};

class View {
public:
    View(const Camera& camera, double near_plane, double far_plane);

    [[nodiscard]] vec3 from_eye(dvec3 point) const { return {point - eye}; }
    /// Whether any of a ball may be in the picture. The near and far planes do not count.
    [[nodiscard]] bool sees(vec3 centre, float radius) const {
        return std::ranges::all_of(sides_, [&](vec3 inward) { return glm::dot(inward, centre) >= -radius; });
    }
    /// The same for a box, given by its middle and half its size.
    [[nodiscard]] bool sees(vec3 centre, vec3 half) const {
        return std::ranges::all_of(sides_, [&](vec3 inward) {
            return glm::dot(inward, centre) + glm::dot(glm::abs(inward), half) >= 0;
        });
    }
    void fill(Uniforms& uniforms) const;

    dvec3 eye;
    vec3 right;
    vec3 up;
    vec3 forward;
    vec2 spread;  ///< Half the picture's width and height, at a metre from the eye.
    vec2 pixels;
    float focal;  ///< Pixels that a metre covers, at a metre from the eye.
    float nearest;
    mat4 to_clip{0};

private:
    std::array<vec3, 4> sides_{};
};

/// What everything that draws shares.
class Painter {
public:
    Painter();

    /// Sends `uniforms` to the GPU.
    void commit();
    /// Chooses the program, with the frame's features and these.
    void use(std::string_view shader, unsigned extra = 0) { part_ = shaders.use(shader, features | extra); }
    /// With only these.
    void use_plain(std::string_view shader, unsigned only = 0) { part_ = shaders.use(shader, only); }
    void set_part(vec4 part) const { glUniform4f(part_, part.x, part.y, part.z, part.w); }

    Shaders shaders;
    Uniforms uniforms;
    unsigned features = 0;
    Tally tally;
    Geometry nothing;  ///< For shaders that make up their own vertices.

private:
    Buffer block_;
    TextureObject noise_;
    GLint part_ = -1;
};

/// How what follows meets what is already drawn. Only `solid` writes depth.
enum class Blend : std::uint8_t { solid, over, add };

void set_blend(Blend blend);
/// Undoes whatever a user interface may have left set.
void begin_drawing();
/// Leaves things as a user interface expects them.
void end_drawing();

}  // namespace veld::render
