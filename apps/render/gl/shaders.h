// The programs in shaders/, each compiled for the features that a frame needs when it is first used.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "render/gl/objects.h"
#include "veld/result.h"

namespace veld::render {

struct ShaderFile {
    std::string_view name;
    std::string_view text;
};

[[nodiscard]] std::span<const ShaderFile> shader_files();

/// Each is a macro in the shaders. Software OpenGL runs both sides of a branch, so these are not uniforms.
namespace with {
inline constexpr unsigned depth_only = 1;
inline constexpr unsigned richness = 2;
inline constexpr unsigned shadows = 4;
inline constexpr unsigned fires = 8;
inline constexpr unsigned fog = 16;
inline constexpr unsigned drape = 32;
inline constexpr unsigned texture = 64;
inline constexpr unsigned night = 128;
}  // namespace with

class Shaders {
public:
    /// Returns the location of its uniform `part`: a `vec4` that says what one draw call is of.
    GLint use(std::string_view name, unsigned features);
    /// The first failure to compile, if there has been one.
    [[nodiscard]] const Status& status() const { return status_; }

private:
    struct Program {
        Object<ObjectKind::program> object;
        GLint part = -1;
    };

    void build(Program& program, std::string_view name, unsigned features);

    std::map<std::pair<std::string_view, unsigned>, Program> programs_;
    Status status_;
};

}  // namespace veld::render
