// Where files are read from, for a game that keeps them in a pack or behind paths such as `res://`.
#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "veld/result.h"

namespace veld {

/// With no `read` it is the disk. A name in a file is joined to that file's folder, unless it is absolute or
/// begins with a scheme.
struct FileSource {
    /// A whole file's bytes, or an error that says why not. The path is UTF-8.
    Result<std::string> (*read)(void* user, const std::string& path) = nullptr;
    void* user = nullptr;
    std::shared_ptr<const void> owner{};  ///< If set, whatever has a copy of the source keeps it alive.
};

/// A whole file's bytes, unless it has more than `most_bytes`.
[[nodiscard]] Result<std::string> read_file(const FileSource& files, const std::string& path,
                                            std::size_t most_bytes = std::size_t{64} << 20U);

}  // namespace veld
