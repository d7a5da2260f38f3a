// Pictures as files, still or moving.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "render/canvas.h"
#include "veld/result.h"

namespace veld::render {

enum class Format : std::uint8_t { png, jpeg, gif };

/// By a file's extension, in any letter case. With `moving` it must be one that can move.
[[nodiscard]] Result<Format> format_of(std::string_view path, bool moving);

/// One frame makes a still picture, and more of one size make a loop: an APNG or a GIF.
[[nodiscard]] Result<std::string> encode(std::span<const Image> frames, Format format,
                                         double frames_a_second = 20);

/// gif.cpp
[[nodiscard]] Result<std::string> encode_gif(std::span<const Image> frames, double frames_a_second);

}  // namespace veld::render
