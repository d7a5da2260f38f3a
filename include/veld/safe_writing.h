// For tools that write files: surviving a power cut, and knowing which files they must not write over.
// Paths are UTF-8. `write_file` in veld/authoring.h is the short way for one file that is held in memory.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "veld/result.h"

namespace veld {

struct FileReplacement {
    std::string temporary{};    ///< A finished, closed file in the destination's folder.
    std::string destination{};  ///< It need not exist.
};

/// Flushes all the temporary files to disk, renames each over its destination, and flushes their folders. A
/// power cut therefore leaves each destination whole, old or new. If a file cannot be flushed, none is
/// renamed.
[[nodiscard]] Status replace_files(std::span<const FileReplacement> files);

/// Flushes a folder's list of names to disk, where the system has a way to. Call it for the parent of a new
/// one.
[[nodiscard]] Status flush_folder(const std::string& path);

/// Whether two paths lead to one existing file, through any links.
[[nodiscard]] bool is_same_file(const std::string& one, const std::string& other);

/// While it lives, it lists each file that Veld opens for reading on this thread: a map's heightmap and
/// species files, a model's textures, and all the rest. Make it a local variable.
class FileReadLog {
public:
    FileReadLog();
    FileReadLog(const FileReadLog&) = delete;
    FileReadLog& operator=(const FileReadLog&) = delete;
    ~FileReadLog();

    /// Each spelling once, as it was given.
    [[nodiscard]] const std::vector<std::string>& paths() const { return paths_; }

    /// Adds a path to every log that lives on this thread.
    static void note(const std::string& path);

private:
    std::vector<std::string> paths_;  ///< Sorted.
    FileReadLog* outer_;
};

}  // namespace veld
