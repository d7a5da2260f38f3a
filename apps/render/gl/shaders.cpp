// Compiling the shaders. One file holds both stages of a program, and `common` goes before each.
#include "render/gl/shaders.h"

#include <algorithm>
#include <array>

namespace veld::render {
namespace {

constexpr std::array feature_macros{"DEPTH_ONLY", "RICH",  "SHADOWS",  "FIRES",
                                    "FOG",        "DRAPE", "TEXTURED", "NIGHT"};
constexpr std::array sampler_names{"colours", "noise_map", "shadow_map", "fog_map", "drape_map", "poses"};

std::string source_of(std::string_view name, unsigned features, GLenum stage) {
    std::string text = "#version 330 core\n";
    text += stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "#define FRAGMENT\n";
    for (std::size_t bit = 0; bit < feature_macros.size(); ++bit) {
        if ((features >> bit & 1U) != 0) text += std::string("#define ") + feature_macros[bit] + "\n";
    }
    for (const std::string_view file : {std::string_view("common"), name})
        text += std::ranges::find(shader_files(), file, &ShaderFile::name)->text;
    return text;
}

}  // namespace

void Shaders::build(Program& program, std::string_view name, unsigned features) {
    const GLuint object = program.object.name();
    std::string complaints;
    std::array<char, 2048> log{};
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const GLuint shader = glCreateShader(stage);
        const std::string source = source_of(name, features, stage);
        const char* text = source.c_str();
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        complaints += log.data();
        glAttachShader(object, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(object);
    GLint linked = GL_FALSE;
    glGetProgramiv(object, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        glGetProgramInfoLog(object, log.size(), nullptr, log.data());
        if (status_) {
            status_ = Error{ErrorCode::bad_input, "this OpenGL driver cannot compile the shader `" +
                                                      std::string(name) + "`: " + complaints + log.data()};
        }
        return;
    }
    glUseProgram(object);
    for (std::size_t unit = 0; unit < sampler_names.size(); ++unit)
        glUniform1i(glGetUniformLocation(object, sampler_names[unit]), static_cast<GLint>(unit));
    program.part = glGetUniformLocation(object, "part");
}

GLint Shaders::use(std::string_view name, unsigned features) {
    const auto [entry, fresh] = programs_.try_emplace({name, features});
    if (fresh) build(entry->second, name, features);
    glUseProgram(entry->second.object.name());
    return entry->second.part;
}

}  // namespace veld::render
