// Putting a picture on disk.
#pragma once

#include "cli/atomic_files.h"
#include "cli/commands.h"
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
        AtomicFiles outputs(inputs);
        outputs.open(native_path(path)) << *bytes;
        written = outputs.commit();
    }
    if (written) print_line(path);
    AtomicFiles::announce_stops();
    return written;
}

}  // namespace veld::cli
