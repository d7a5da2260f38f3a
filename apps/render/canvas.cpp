// Reading pictures back from OpenGL.
#include "render/canvas.h"

#include <algorithm>

#include <epoxy/gl.h>

namespace veld::render {

Canvas::Canvas(int width, int height) : width_(width), height_(height) {
    glGenFramebuffers(1, &framebuffer_);
    glGenRenderbuffers(1, &colour_);
    glBindRenderbuffer(GL_RENDERBUFFER, colour_);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    bind();
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colour_);
}

Canvas::~Canvas() {
    glDeleteFramebuffers(1, &framebuffer_);
    glDeleteRenderbuffers(1, &colour_);
}

void Canvas::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
}

Image Canvas::read() const {
    bind();
    return read_pixels(width_, height_);
}

Image read_pixels(int width, int height) {
    const auto columns = static_cast<std::size_t>(width);
    std::vector<std::uint8_t> rgba(columns * height * 4);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    Image image{width, height, std::vector<std::uint8_t>(columns * height * 3)};
    std::uint8_t* to = image.rgb.data();
    for (int row = height - 1; row >= 0; --row) {
        for (std::size_t column = 0; column < columns; ++column)
            to = std::copy_n(&rgba[(row * columns + column) * 4], 3, to);
    }
    return image;
}

}  // namespace veld::render
