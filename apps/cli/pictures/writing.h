// Putting a picture on disk.
#pragma once

#include "cli/commands.h"
#include "cli/drafts.h"
#include "render/pictures/encoding.h"
#include "veld/authoring.h"

namespace veld::cli {

/// Of all the frames of one picture, which are held in memory.
inline constexpr double most_pixels = 4e8;

/// Makes its folder, replaces the file whole, and prints its name.
inline Status write_picture(const Inputs& inputs, const std::string& path,
                            std::span<const render::Image> frames, double frames_a_second = 20) {
    const Result<render::Format> format = render::format_of(path, frames.size() > 1);
    if (!format) return format.error();
    const Result<std::string> bytes = render::encode(frames, *format, frames_a_second);
    if (!bytes) return bytes.error();
    Status written;
    {
        Drafts drafts(inputs);
        drafts.open(native_path(path)) << *bytes;
        written = drafts.commit();
    }
    if (written) print_line(path);
    Drafts::announce_stops();
    return written;
}

}  // namespace veld::cli
