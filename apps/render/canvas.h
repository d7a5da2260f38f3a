// A framebuffer in memory, and the picture in it.
#pragma once

#include <cstdint>
#include <vector>

namespace veld::render {

struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb{};  ///< Three bytes for each pixel, row by row from the top.
};

/// It is bound when it is made.
class Canvas {
public:
    Canvas(int width, int height);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    void bind() const;
    [[nodiscard]] Image read() const;

private:
    int width_;
    int height_;
    unsigned framebuffer_ = 0;
    unsigned colour_ = 0;
};

/// Of the framebuffer that is bound, such as a window's.
[[nodiscard]] Image read_pixels(int width, int height);

}  // namespace veld::render
